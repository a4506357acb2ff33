<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name></name>
    <message numerus="yes">
        <source>%Ln message(s)</source>
        <translation>
            <numerusform>%Ln message</numerusform>
            <numerusform>%Ln messages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) of {name} could not be read: {cause}.</source>
        <translation>
            <numerusform>%Ln message de {name} n’a pas pu être lu&#xa0;: {cause}.</numerusform>
            <numerusform>%Ln messages de {name} n’ont pas pu être lus&#xa0;: {cause}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) · {percent}% of keys saved</source>
        <translation>
            <numerusform>%Ln mot · {percent}&#xa0;% de frappes en moins</numerusform>
            <numerusform>%Ln mots · {percent}&#xa0;% de frappes en moins</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About TextNext</source>
        <translation>À &amp;propos de TextNext</translation>
    </message>
    <message>
        <source>&amp;Add to my words</source>
        <translation>A&amp;jouter le mot</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Terminer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Rechercher…</translation>
    </message>
    <message>
        <source>&amp;Float over other applications</source>
        <translation>Clavier &amp;flottant</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Ignore once</source>
        <translation>&amp;Ignorer</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Clavier</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Log of faults and timings</source>
        <translation>&amp;Journal des erreurs et des durées</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Pause learning</source>
        <translation>&amp;Suspendre l’apprentissage</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>Re&amp;mplacer…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Recherche</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Talk</source>
        <translation>&amp;Dialogue</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>&amp;Mots…</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln more are not shown.)</source>
        <translation>
            <numerusform>(%Ln autre message n’est pas affiché.)</numerusform>
            <numerusform>(%Ln autres messages ne sont pas affichés.)</numerusform>
        </translation>
    </message>
    <message>
        <source>A better and lighter sentence model is ready. That takes one download of {size} MB.</source>
        <translation>Un modèle de phrases meilleur et plus léger est prêt. Il faut télécharger {size} Mo, une seule fois.</translation>
    </message>
    <message>
        <source>A big dog ran by 1,094 hills</source>
        <comment>Shows a font, with letters and digits that are easily confused</comment>
        <translation>Il a déjà bu 1 094 bols pleins</translation>
    </message>
    <message>
        <source>A character was not typed, since the application did not paste it.</source>
        <translation>Un caractère n’a pas été tapé, car l’application ne l’a pas collé.</translation>
    </message>
    <message>
        <source>A draft was damaged, and was set aside as {path}.</source>
        <translation>Un brouillon était abîmé. Il a été mis de côté sous {path}.</translation>
    </message>
    <message>
        <source>A group has {most_in_group} phrases at most.</source>
        <translation>Un groupe a au plus {most_in_group} phrases.</translation>
    </message>
    <message>
        <source>A group&apos;s name</source>
        <translation>Le nom d’un groupe</translation>
    </message>
    <message>
        <source>A message of {name} could not be read: {cause}.</source>
        <translation>Un message de {name} n’a pas pu être lu&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>A model of my own…</source>
        <translation>Mon propre modèle…</translation>
    </message>
    <message>
        <source>A name cannot hold &lt; &gt; &quot; | ? or *</source>
        <translation>Un nom ne peut pas contenir &lt; &gt; &quot; | ? ni *</translation>
    </message>
    <message>
        <source>A natural voice</source>
        <translation>Une voix naturelle</translation>
    </message>
    <message>
        <source>A natural voice is downloaded once, from Hugging Face. Your words stay on this computer.</source>
        <translation>Une voix naturelle se télécharge une seule fois, depuis Hugging Face. Vos mots restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>A new phrase, or a new group&apos;s name</source>
        <translation>Nouvelle phrase ou nouveau groupe</translation>
    </message>
    <message>
        <source>A new text is saved as UTF-8</source>
        <translation>Un nouveau texte est enregistré en UTF-8</translation>
    </message>
    <message>
        <source>A password field: no words are shown, and nothing is kept.</source>
        <translation>Champ de mot de passe&#xa0;: aucun mot n’est proposé, et rien n’est gardé.</translation>
    </message>
    <message>
        <source>A phrase</source>
        <translation>Une phrase</translation>
    </message>
    <message>
        <source>A snippet has {longest_text:,} characters at most.</source>
        <translation>Un texte type a au plus {longest_text:,} caractères.</translation>
    </message>
    <message>
        <source>A space after each accepted word</source>
        <translation>Une espace après chaque mot choisi</translation>
    </message>
    <message>
        <source>A trigger cannot be empty, or begin or end with a space.</source>
        <translation>Une abréviation ne peut pas être vide, ni commencer ou finir par une espace.</translation>
    </message>
    <message>
        <source>A trigger has {longest_trigger} characters at most.</source>
        <translation>Une abréviation a au plus {longest_trigger} caractères.</translation>
    </message>
    <message>
        <source>A typing assistant for people for whom every key costs effort. What you write stays on your computer.</source>
        <translation>Une aide à l’écriture pour les personnes à qui chaque touche demande un effort. Ce que vous écrivez reste sur votre ordinateur.</translation>
    </message>
    <message>
        <source>A window holds one file, so only the first was opened.</source>
        <translation>Une fenêtre contient un seul fichier. Seul le premier a été ouvert.</translation>
    </message>
    <message>
        <source>A word has only letters, apostrophes and hyphens. For more, make a snippet.</source>
        <translation>Un mot n’a que des lettres, des apostrophes et des traits d’union. Sinon, créez un texte type.</translation>
    </message>
    <message>
        <source>About TextNext</source>
        <translation>À propos de TextNext</translation>
    </message>
    <message>
        <source>Accented letters</source>
        <translation>Lettres accentuées</translation>
    </message>
    <message>
        <source>Accept the best word</source>
        <translation>Choisir le meilleur mot</translation>
    </message>
    <message>
        <source>Accept the phrase, or show other words</source>
        <translation>Choisir l’expression, ou voir d’autres mots</translation>
    </message>
    <message>
        <source>Accept word {number}</source>
        <translation>Choisir le mot {number}</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Accès</translation>
    </message>
    <message>
        <source>Add TextNext to your input methods.</source>
        <translation>Ajoutez TextNext à vos méthodes de saisie.</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Créer le groupe</translation>
    </message>
    <message>
        <source>Add phrase</source>
        <translation>Créer la phrase</translation>
    </message>
    <message>
        <source>Add word</source>
        <translation>Ajouter le mot</translation>
    </message>
    <message>
        <source>Add “{written}” to my words</source>
        <translation>Ajouter «&#xa0;{written}&#xa0;» à mes mots</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>Ajouté.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Another TextNext is downloading that voice.</source>
        <translation>Un autre TextNext télécharge cette voix.</translation>
    </message>
    <message>
        <source>Another TextNext is installing the sentence model.</source>
        <translation>Un autre TextNext installe le modèle de phrases.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Un autre groupe porte déjà ce nom.</translation>
    </message>
    <message>
        <source>Another program already uses {key}.</source>
        <translation>Un autre programme utilise déjà {key}.</translation>
    </message>
    <message>
        <source>Another program has changed {name} since it was opened here.</source>
        <translation>Un autre programme a modifié {name} depuis son ouverture ici.</translation>
    </message>
    <message>
        <source>Another program has changed {name}.</source>
        <translation>Un autre programme a modifié {name}.</translation>
    </message>
    <message>
        <source>Another program holds it</source>
        <translation>Un autre programme bloque le fichier</translation>
    </message>
    <message>
        <source>Another shortcut has {keys}. Free it in System Settings, under Shortcuts, or choose another key in TextNext&apos;s settings.</source>
        <translation>Un autre raccourci utilise {keys}. Libérez-le dans la Configuration du système, sous Raccourcis, ou choisissez une autre touche dans les réglages de TextNext.</translation>
    </message>
    <message>
        <source>Another snippet has that trigger.</source>
        <translation>Un autre texte type a déjà cette abréviation.</translation>
    </message>
    <message>
        <source>Another voice speaks instead.</source>
        <translation>Une autre voix parle à sa place.</translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>An encoding</comment>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>At each step</source>
        <translation>À chaque pas</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Appeler</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Automatic capitals</source>
        <translation>Majuscules automatiques</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Back to the keys</source>
        <translation>Retour au clavier</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>An encoding</comment>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Better suggestions</source>
        <translation>De meilleures suggestions</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %Ln word(s).</source>
        <translation>
            <numerusform>Annulé après %Ln mot.</numerusform>
            <numerusform>Annulé après %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Caps</source>
        <comment>On a key</comment>
        <translation>Verr. maj</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Verrouillage des majuscules</translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>An encoding</comment>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Change group</source>
        <translation>Modifier le groupe</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Changer la touche</translation>
    </message>
    <message>
        <source>Change phrase</source>
        <translation>Modifier la phrase</translation>
    </message>
    <message>
        <source>Change which mouse buttons are switches?</source>
        <translation>Changer les boutons de la souris qui servent de contacteurs&#xa0;?</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>Modifié.</translation>
    </message>
    <message>
        <source>Checking the sentence model: {percent}%</source>
        <translation>Vérification du modèle de phrases&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Choose Yes when it is framed.</source>
        <translation>Choisissez Oui quand il est encadré.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Choisir un modèle</translation>
    </message>
    <message>
        <source>Choose an encoding</source>
        <translation>Choisir un codage</translation>
    </message>
    <message>
        <source>Choose another encoding…</source>
        <translation>Choisir un autre codage…</translation>
    </message>
    <message>
        <source>Choose another key.</source>
        <translation>Choisissez une autre touche.</translation>
    </message>
    <message>
        <source>Choose the language or the keyboard layout</source>
        <translation>Choisir la langue ou la disposition du clavier</translation>
    </message>
    <message>
        <source>Choose {letter}.</source>
        <translation>Choisissez {letter}.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Vider cette liste</translation>
    </message>
    <message>
        <source>Click an answer, rest the pointer on Dwell, or press your switch twice.</source>
        <translation>Cliquez sur une réponse, laissez le pointeur sur Survol, ou appuyez deux fois sur votre contacteur.</translation>
    </message>
    <message>
        <source>Click the keys, and a word as soon as you see it.</source>
        <translation>Cliquez sur les touches, puis sur votre mot dès que vous le voyez.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Converting the sentence model: {percent}%</source>
        <translation>Conversion du modèle de phrases&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Copied. Paste it wherever you need it.</source>
        <translation>Copié. Collez-le où vous voulez.</translation>
    </message>
    <message>
        <source>Copy a&amp;ll</source>
        <translation>&amp;Tout copier</translation>
    </message>
    <message>
        <source>Copy all</source>
        <comment>On the toolbar</comment>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copier la commande</translation>
    </message>
    <message>
        <source>Correct as I type</source>
        <translation>Corriger pendant la frappe</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Crème</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>On a key</comment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>An encoding</comment>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Cyrillic, DOS</source>
        <comment>An encoding</comment>
        <translation>Cyrillique, DOS</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>On a key</comment>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>A key&apos;s name</comment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete the snippet “{trigger}”?</source>
        <translation>Supprimer le texte type «&#xa0;{trigger}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation>Effacer le mot</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Supprimé.</translation>
    </message>
    <message>
        <source>Digits and symbols</source>
        <translation>Chiffres et symboles</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Discard and reload</source>
        <translation>Abandonner et recharger</translation>
    </message>
    <message>
        <source>Discard your unsaved changes, and reload {name}?</source>
        <translation>Abandonner vos modifications non enregistrées et recharger {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Votre quota de disque est dépassé</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>Dismiss (%Ln more)</source>
        <translation>
            <numerusform>Fermer (encore %Ln)</numerusform>
            <numerusform>Fermer (encore %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dock at bottom</source>
        <translation>Ancrer en bas</translation>
    </message>
    <message>
        <source>Dock at top</source>
        <translation>Ancrer en haut</translation>
    </message>
    <message>
        <source>Don&apos;t offer a word again once I have typed past it</source>
        <translation>Ne plus proposer un mot si j’ai continué à taper</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>An arrow key</comment>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Download {megabytes} MB</source>
        <translation>Télécharger {megabytes} Mo</translation>
    </message>
    <message>
        <source>Downloading the sentence model: {percent}%</source>
        <translation>Téléchargement du modèle de phrases&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Downloading: {percent}%</source>
        <translation>Téléchargement&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Survol</translation>
    </message>
    <message>
        <source>Dwell time</source>
        <translation>Durée du survol</translation>
    </message>
    <message>
        <source>Dwell: press by resting the pointer</source>
        <translation>Survol&#xa0;: appuyer en laissant le pointeur immobile</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>Each stray byte shows as a box, and is saved as it was.</source>
        <translation>Chaque octet erroné s’affiche comme un carré, et sera enregistré tel quel.</translation>
    </message>
    <message>
        <source>Edit phrases…</source>
        <translation>Modifier les phrases…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codage</translation>
    </message>
    <message>
        <source>End</source>
        <comment>On a key</comment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>English</source>
        <comment>The name of your language, in that language</comment>
        <translation>Français</translation>
    </message>
    <message>
        <source>English spelling</source>
        <translation>Orthographe anglaise</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>On a key</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Erase everything…</source>
        <translation>Tout effacer…</translation>
    </message>
    <message>
        <source>Erase, in every language, all learned words, hidden words, snippets, sentences that you said, your changes to the quick phrases, drafts of unsaved text, and the list of recent files? This cannot be undone.</source>
        <translation>Tout effacer, dans toutes les langues&#xa0;: les mots appris et masqués, les textes types, les phrases dites, vos modifications des phrases rapides, les brouillons des textes non enregistrés et la liste des fichiers récents&#xa0;? C’est définitif.</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>On a key</comment>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échappement</translation>
    </message>
    <message>
        <source>Every button</source>
        <translation>Tous les boutons</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>Tout a été effacé.</translation>
    </message>
    <message>
        <source>Export all languages</source>
        <translation>Exporter toutes les langues</translation>
    </message>
    <message>
        <source>Exported to {name}. It holds your words in every language, so keep it private.</source>
        <translation>Exporté vers {name}. Ce fichier contient vos mots dans toutes les langues&#xa0;: gardez-le pour vous.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>F6 moves from the text to the buttons, and Esc comes back. Settings can change these keys.</source>
        <translation>F6 passe du texte aux boutons, et Échap y ramène. Vous pouvez changer ces touches dans les Réglages.</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Ce nom existe déjà</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Le nom du fichier est trop long</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Le fichier est trop gros</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Rechercher le &amp;suivant</translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation>Rechercher le &amp;précédent</translation>
    </message>
    <message>
        <source>First write the line that you want to save.</source>
        <translation>Écrivez d’abord la ligne à garder.</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Flottant</translation>
    </message>
    <message>
        <source>Floating keyboard: choose</source>
        <translation>Clavier flottant&#xa0;: choisir</translation>
    </message>
    <message>
        <source>Floating keyboard: move the frame</source>
        <translation>Clavier flottant&#xa0;: déplacer le cadre</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Replier</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Forgotten.</source>
        <translation>Oublié.</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>GNOME did not give TextNext the keys of its switches and hotkeys. Start TextNext again to be asked again.</source>
        <translation>GNOME n’a pas donné à TextNext les touches de ses contacteurs et raccourcis. Relancez TextNext pour que la question revienne.</translation>
    </message>
    <message>
        <source>Get better suggestions with one download of {size} MB. Your text stays on this computer.</source>
        <translation>De meilleures suggestions avec un seul téléchargement de {size} Mo. Votre texte reste sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>An encoding</comment>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>A keyboard layout</comment>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Hea&amp;r it</source>
        <translation>É&amp;couter</translation>
    </message>
    <message>
        <source>Hear</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Hear nothing</source>
        <translation>Rien à écouter</translation>
    </message>
    <message>
        <source>Hear suggestion {number}</source>
        <translation>Écouter la suggestion {number}</translation>
    </message>
    <message>
        <source>Hear {word}</source>
        <translation>Écouter {word}</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>An encoding</comment>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqués</translation>
    </message>
    <message>
        <source>Hidden words</source>
        <translation>Mots masqués</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Hide the suggestions</source>
        <translation>Masquer les suggestions</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Hold the switch to leave a row</source>
        <translation>Maintenir le contacteur pour quitter une rangée</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>On a key</comment>
        <translation>Début</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>How do you type?</source>
        <translation>Comment écrivez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>If a keyboard layout has it, choose that in the desktop&apos;s settings.</source>
        <translation>Si une disposition de clavier a ce caractère, choisissez-la dans les paramètres du bureau.</translation>
    </message>
    <message>
        <source>If it is your only way to press things, you will need help to get it back.</source>
        <translation>Si c’est votre seul moyen d’appuyer, il vous faudra de l’aide pour le rétablir.</translation>
    </message>
    <message>
        <source>Ignore a repeated press within</source>
        <translation>Ignorer un appui répété en moins de</translation>
    </message>
    <message>
        <source>Ignore once</source>
        <translation>Ignorer une fois</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>In other applications</source>
        <translation>Dans les autres applications</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisée</translation>
    </message>
    <message>
        <source>In which encoding do its words look right?</source>
        <translation>Avec quel codage les mots semblent-ils corrects&#xa0;?</translation>
    </message>
    <message>
        <source>In {folder}</source>
        <translation>Dans {folder}</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Erreur de lecture ou d’écriture</translation>
    </message>
    <message>
        <source>Ins</source>
        <comment>On a key</comment>
        <translation>Inser</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Installer d’un dossier…</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installé</translation>
    </message>
    <message>
        <source>Installing the sentence model</source>
        <translation>Installation du modèle de phrases</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>C’est un dossier</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>It is not set up.</source>
        <translation>Ce n’est pas configuré.</translation>
    </message>
    <message>
        <source>It is now among your phrases, under “{group}”.</source>
        <translation>Elle est maintenant dans vos phrases, sous «&#xa0;{group}&#xa0;».</translation>
    </message>
    <message>
        <source>It is part of this release</source>
        <translation>Il fait partie de cette version</translation>
    </message>
    <message>
        <source>It is set up.</source>
        <translation>C’est configuré.</translation>
    </message>
    <message>
        <source>It learns only in fields that show what you type, and never at a password prompt.</source>
        <translation>TextNext n’apprend que dans les champs qui montrent ce que vous tapez, et jamais un mot de passe.</translation>
    </message>
    <message>
        <source>It needs a safety copy in {folder}, which failed: {cause}</source>
        <translation>Il faut une copie de secours dans {folder}, qui a échoué&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>It reads so:

{sample}

If that looks wrong, choose another encoding.</source>
        <translation>Le texte se lit ainsi&#xa0;:

{sample}

Si cela semble faux, choisissez un autre codage.</translation>
    </message>
    <message>
        <source>It reads the whole sentence, so its suggestions save more keys and it finds more mistakes. It knows only English. Your text stays on this computer.</source>
        <translation>Il lit toute la phrase. Ses suggestions évitent donc plus de frappes, et il trouve plus de fautes. Il ne connaît que l’anglais. Votre texte reste sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Its folder cannot be written</source>
        <translation>Impossible d’écrire dans son dossier</translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>An encoding</comment>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Japanese, Shift JIS</source>
        <comment>An encoding</comment>
        <translation>Japonais, Shift JIS</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Le garder</translation>
    </message>
    <message>
        <source>Key size</source>
        <translation>Taille des touches</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Keyboard menu</source>
        <translation>Menu du clavier</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>The list of hotkeys</comment>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Unfolds the floating keyboard</comment>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>How do you type?</comment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Keys for common words, where there is room</source>
        <translation>Des touches pour les mots courants, s’il y a la place</translation>
    </message>
    <message>
        <source>Korean</source>
        <comment>An encoding</comment>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Language of the menus</source>
        <translation>Langue des menus</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Texte en grand</translation>
    </message>
    <message>
        <source>Larger keys</source>
        <translation>Plus grand</translation>
    </message>
    <message>
        <source>Last said</source>
        <translation>Dernière phrase dite</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Learn from my physical keyboard there</source>
        <translation>Y apprendre aussi de mon clavier physique</translation>
    </message>
    <message>
        <source>Learn from my writing</source>
        <translation>Apprendre de mes textes</translation>
    </message>
    <message>
        <source>Learn from my writing…</source>
        <translation>Apprendre de mes textes…</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Appris</translation>
    </message>
    <message numerus="yes">
        <source>Learned from %Ln word(s).</source>
        <translation>
            <numerusform>Apprentissage fait sur %Ln mot.</numerusform>
            <numerusform>Apprentissage fait sur %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learned words</source>
        <translation>Mots appris</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Learning from your writing</source>
        <translation>Apprentissage de vos textes</translation>
    </message>
    <message>
        <source>Learning is paused in this window only.</source>
        <translation>L’apprentissage est en pause dans cette fenêtre seulement.</translation>
    </message>
    <message>
        <source>Learning is paused until you resume it.</source>
        <translation>L’apprentissage est en pause jusqu’à ce que vous le repreniez.</translation>
    </message>
    <message>
        <source>Learning is paused, so nothing is stored. Switch it on in the window&apos;s status bar.</source>
        <translation>L’apprentissage est en pause, donc rien n’est gardé. Reprenez-le en bas de la fenêtre.</translation>
    </message>
    <message numerus="yes">
        <source>Learning met an internal error, after %Ln word(s).</source>
        <translation>
            <numerusform>L’apprentissage a eu une erreur interne, après %Ln mot.</numerusform>
            <numerusform>L’apprentissage a eu une erreur interne, après %Ln mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning stays paused.</source>
        <translation>L’apprentissage reste en pause.</translation>
    </message>
    <message>
        <source>Learning:
on</source>
        <translation>Apprendre&#xa0;:
oui</translation>
    </message>
    <message>
        <source>Learning:
paused</source>
        <translation>Apprendre&#xa0;:
en pause</translation>
    </message>
    <message>
        <source>Learning: on</source>
        <translation>Apprendre&#xa0;: oui</translation>
    </message>
    <message>
        <source>Learning: paused</source>
        <translation>Apprendre&#xa0;: en pause</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Laisser ainsi</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Laisser de côté</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>An arrow key</comment>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Letter spacing</source>
        <translation>Espacement des lettres</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Interligne</translation>
    </message>
    <message>
        <source>Line to speak</source>
        <translation>Ligne à dire</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Log out and in again.</source>
        <translation>Fermez votre session, puis rouvrez-la.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspect</translation>
    </message>
    <message>
        <source>Mail from {senders} was read.</source>
        <translation>Les e-mails de {senders} ont été lus.</translation>
    </message>
    <message>
        <source>Man, American</source>
        <translation>Homme, américain</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Maj./min.</translation>
    </message>
    <message>
        <source>Me</source>
        <comment>On a key</comment>
        <translation>Infos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>Menus in English</source>
        <comment>With the name of your language in place of English</comment>
        <translation>Menus en français</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>More ({page} of {pages})</source>
        <translation>Suite ({page} sur {pages})</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Autres commandes</translation>
    </message>
    <message>
        <source>More for suggestion {number}</source>
        <translation>Options de la suggestion {number}</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Autres touches</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Mouse buttons as switches</source>
        <translation>Boutons de la souris comme contacteurs</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Move to bottom centre</source>
        <translation>Placer en bas au centre</translation>
    </message>
    <message>
        <source>Move to bottom left</source>
        <translation>Placer en bas à gauche</translation>
    </message>
    <message>
        <source>Move to bottom right</source>
        <translation>Placer en bas à droite</translation>
    </message>
    <message>
        <source>Move to middle centre</source>
        <translation>Placer au centre</translation>
    </message>
    <message>
        <source>Move to middle left</source>
        <translation>Placer au milieu à gauche</translation>
    </message>
    <message>
        <source>Move to middle right</source>
        <translation>Placer au milieu à droite</translation>
    </message>
    <message>
        <source>Move to top centre</source>
        <translation>Placer en haut au centre</translation>
    </message>
    <message>
        <source>Move to top left</source>
        <translation>Placer en haut à gauche</translation>
    </message>
    <message>
        <source>Move to top right</source>
        <translation>Placer en haut à droite</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Moved.</source>
        <translation>Déplacée.</translation>
    </message>
    <message>
        <source>My details</source>
        <translation>Mes coordonnées</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Plus étroit</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Nouvelle &amp;fenêtre</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Nouveau dossier</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Next &amp;misspelling</source>
        <translation>&amp;Faute suivante</translation>
    </message>
    <message>
        <source>Next screen</source>
        <translation>Écran suivant</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>No draft of your text can be kept: {cause}.</source>
        <translation>Aucun brouillon de votre texte ne peut être gardé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Aucun groupe</translation>
    </message>
    <message>
        <source>No hidden words</source>
        <translation>Aucun mot masqué</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune touche</translation>
    </message>
    <message>
        <source>No key of this keyboard layout gives {key}.</source>
        <translation>Aucune touche de cette disposition ne donne {key}.</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>Aucun haut-parleur ni casque n’a été trouvé.</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <translation>Aucune faute n’a été trouvée.</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Aucun modèle</translation>
    </message>
    <message>
        <source>No more mistakes were found.</source>
        <translation>Aucune autre faute n’a été trouvée.</translation>
    </message>
    <message>
        <source>No phrases here</source>
        <translation>Aucune phrase ici</translation>
    </message>
    <message>
        <source>No snippets yet</source>
        <translation>Aucun texte type</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Le disque est plein</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Le fichier ou le dossier n’existe pas</translation>
    </message>
    <message>
        <source>No suggestion</source>
        <translation>Aucune suggestion</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>No voice was found. For English, you can download a natural one in Settings, under Speech. For any language, on Debian or Ubuntu, install one with: {command}</source>
        <translation>Aucune voix n’a été trouvée. Pour l’anglais, vous pouvez télécharger une voix naturelle dans Réglages → Voix. Pour toute langue, sous Debian ou Ubuntu, installez-en une avec&#xa0;: {command}</translation>
    </message>
    <message>
        <source>No window is taking keys. Click where the text should go.</source>
        <translation>Aucune fenêtre ne reçoit les touches. Cliquez là où le texte doit aller.</translation>
    </message>
    <message>
        <source>No words here</source>
        <translation>Aucun mot ici</translation>
    </message>
    <message>
        <source>None</source>
        <comment>No hotkey</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>None</source>
        <comment>No colour</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>Not for the language that you write</source>
        <translation>Pas pour la langue que vous écrivez</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Introuvable.</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Non installé</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Nothing is typed here. Rest the pointer on a letter to try dwell. To try one switch, choose Try scanning, and press Space or Enter, or click on this row, when the letter is framed.</source>
        <translation>Rien ne s’écrit ici. Laissez le pointeur sur une lettre pour essayer le survol. Pour un contacteur, choisissez Essayer le défilement. Quand la lettre est encadrée, appuyez sur Espace ou Entrée, ou cliquez sur cette rangée.</translation>
    </message>
    <message>
        <source>Nothing was exported to {name}.</source>
        <translation>Rien n’a été exporté vers {name}.</translation>
    </message>
    <message>
        <source>Nothing was replaced: {cause}.</source>
        <translation>Rien n’a été remplacé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Nothing was typed</source>
        <translation>Rien n’a été tapé</translation>
    </message>
    <message>
        <source>Nothing was typed, since Shift, Ctrl, Alt or Super is held or locked on another keyboard. Release it.</source>
        <translation>Rien n’a été tapé, car Maj, Ctrl, Alt ou Super est enfoncée ou verrouillée sur un autre clavier. Relâchez-la.</translation>
    </message>
    <message>
        <source>Nothing was typed, since a switch is held. Let go of it.</source>
        <translation>Rien n’a été tapé, car un contacteur est enfoncé. Relâchez-le.</translation>
    </message>
    <message>
        <source>Nothing was typed, since the keyboard layout has no free key for {key}. Choose one that has it in the desktop&apos;s settings.</source>
        <translation>Rien n’a été tapé, car la disposition du clavier n’a pas de touche libre pour {key}. Choisissez-en une qui l’a dans les paramètres du bureau.</translation>
    </message>
    <message>
        <source>Nothing was typed, since the text has a code that is no character.</source>
        <translation>Rien n’a été tapé, car le texte contient un code qui n’est pas un caractère.</translation>
    </message>
    <message>
        <source>Nothing was typed.</source>
        <translation>Rien n’a été tapé.</translation>
    </message>
    <message>
        <source>Nothing was typed: no key can give a control character.</source>
        <translation>Rien n’a été tapé&#xa0;: aucune touche ne donne un caractère de contrôle.</translation>
    </message>
    <message>
        <source>Nothing was typed: on GNOME that character needs a text field that works with input methods. Click in one, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>Rien n’a été tapé&#xa0;: sous GNOME, ce caractère demande un champ qui accepte les méthodes de saisie. Cliquez dans un tel champ, ou écrivez dans la fenêtre de TextNext et utilisez Tout copier.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, which TextNext cannot use here.</source>
        <translation>Rien n’a été tapé&#xa0;: ce caractère doit passer par le presse-papiers, que TextNext ne peut pas utiliser ici.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, which is no place for a password.</source>
        <translation>Rien n’a été tapé&#xa0;: ce caractère doit passer par le presse-papiers, où un mot de passe n’a pas sa place.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, whose content could not be kept. Copy a word first.</source>
        <translation>Rien n’a été tapé&#xa0;: ce caractère doit passer par le presse-papiers, dont le contenu n’a pas pu être gardé. Copiez d’abord un mot.</translation>
    </message>
    <message>
        <source>Nothing was typed: the keyboard layout lacks a character, and has no spare key for it. Choose a layout that has it, or write in TextNext&apos;s window.</source>
        <translation>Rien n’a été tapé&#xa0;: il manque un caractère à la disposition du clavier, et aucune touche n’est libre. Choisissez une disposition qui l’a, ou écrivez dans la fenêtre de TextNext.</translation>
    </message>
    <message>
        <source>Number of suggestions</source>
        <translation>Nombre de suggestions</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Offer swear words</source>
        <translation>Proposer les gros mots</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>On macOS, TextNext cannot type into other applications. Use its window and Copy all.</source>
        <translation>Sous macOS, TextNext ne peut pas écrire dans d’autres applications. Utilisez sa fenêtre et Tout copier.</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Clavier à l’écran</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>1 contacteur</translation>
    </message>
    <message>
        <source>Only confident suggestions</source>
        <translation>Seulement les suggestions sûres</translation>
    </message>
    <message>
        <source>Only part of the text was typed</source>
        <translation>Seule une partie du texte a été tapée</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>Ouvrir quand même</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>L’opération n’est pas permise</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>On a key</comment>
        <translation>Opt.</translation>
    </message>
    <message>
        <source>Other apps</source>
        <translation>Autres applis</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>Autres mots</translation>
    </message>
    <message>
        <source>Page colour</source>
        <translation>Couleur de la page</translation>
    </message>
    <message>
        <source>Pages of settings</source>
        <translation>Pages des réglages</translation>
    </message>
    <message>
        <source>Pause or resume learning</source>
        <translation>Suspendre ou reprendre l’apprentissage</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Pêche</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Accès refusé</translation>
    </message>
    <message>
        <source>Permission denied, or another program has it open</source>
        <translation>Accès refusé, ou un autre programme a ouvert le fichier</translation>
    </message>
    <message>
        <source>PgDn</source>
        <comment>On a key</comment>
        <translation>Pg↓</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>On a key</comment>
        <translation>Pg↑</translation>
    </message>
    <message>
        <source>Phrase or group name</source>
        <translation>Phrase ou nom du groupe</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Phrases</translation>
    </message>
    <message>
        <source>Pointing and pressing</source>
        <translation>Pointer et appuyer</translation>
    </message>
    <message>
        <source>Press the new key.</source>
        <translation>Appuyez sur la nouvelle touche.</translation>
    </message>
    <message>
        <source>Press when your answer is framed. If you have a second switch, press that.</source>
        <translation>Appuyez quand votre réponse est encadrée. Si vous avez un second contacteur, appuyez dessus.</translation>
    </message>
    <message>
        <source>Press whenever what you want is framed.</source>
        <translation>Appuyez quand ce que vous voulez est encadré.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>On a key</comment>
        <translation>Impr</translation>
    </message>
    <message>
        <source>Printed to {name}.</source>
        <translation>Imprimé sur {name}.</translation>
    </message>
    <message>
        <source>Printing failed.</source>
        <translation>L’impression a échoué.</translation>
    </message>
    <message>
        <source>Proofreading</source>
        <translation>Relecture</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Phrases rapides</translation>
    </message>
    <message>
        <source>Quick phrases</source>
        <translation>Phrases rapides</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Quit now</source>
        <translation>Oui, quitter</translation>
    </message>
    <message>
        <source>Read as {name}, which is a guess.</source>
        <translation>Lu en {name}, sans certitude.</translation>
    </message>
    <message>
        <source>Read as {name}. Your changes are not saved yet.</source>
        <translation>Lu en {name}. Vos modifications ne sont pas encore enregistrées.</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Le disque est en lecture seule</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>On the toolbar</comment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Remove group</source>
        <translation>Retirer le groupe</translation>
    </message>
    <message>
        <source>Remove phrase</source>
        <translation>Retirer la phrase</translation>
    </message>
    <message>
        <source>Remove the group “{group}”, with all its phrases?</source>
        <translation>Retirer le groupe «&#xa0;{group}&#xa0;», avec toutes ses phrases&#xa0;?</translation>
    </message>
    <message>
        <source>Remove the phrase “{text}”?</source>
        <translation>Retirer la phrase «&#xa0;{text}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Remove this voice? To use it again, you would have to download it.</source>
        <translation>Supprimer cette voix&#xa0;? Pour la réutiliser, il faudra la télécharger.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Retiré.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Suppression…</translation>
    </message>
    <message>
        <source>Reopen the file with another encoding</source>
        <translation>Rouvrir le fichier avec un autre codage</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Rouvrir avec un autre &amp;codage</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Replace its changes</source>
        <translation>Remplacer ses modifications</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln.</source>
        <translation>
            <numerusform>%Ln remplacement.</numerusform>
            <numerusform>%Ln remplacements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Rest the pointer on a key or a word to press it.</source>
        <translation>Laissez le pointeur sur une touche ou un mot pour l’activer.</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Au repos</translation>
    </message>
    <message>
        <source>Resting…</source>
        <translation>Au repos…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Rétabli.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>An arrow key</comment>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Bouton droit</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Bien.</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Run `ibus restart`, or log out and in again.</source>
        <translation>Lancez `ibus restart`, ou fermez puis rouvrez votre session.</translation>
    </message>
    <message>
        <source>Russian</source>
        <comment>A keyboard layout</comment>
        <translation>Russe</translation>
    </message>
    <message>
        <source>S&amp;peech</source>
        <translation>&amp;Parole</translation>
    </message>
    <message>
        <source>S&amp;top speaking</source>
        <translation>&amp;Arrêter la lecture</translation>
    </message>
    <message>
        <source>SQLite failed with code {code}</source>
        <translation>SQLite a échoué avec le code {code}</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>On the toolbar</comment>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Enregistrer en UTF-8</translation>
    </message>
    <message>
        <source>Save change</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save it as UTF-8, which has every character?</source>
        <translation>L’enregistrer en UTF-8, qui a tous les caractères&#xa0;?</translation>
    </message>
    <message>
        <source>Save it soon.</source>
        <translation>Enregistrez-le sans tarder.</translation>
    </message>
    <message>
        <source>Save phrase</source>
        <translation>Garder la phrase</translation>
    </message>
    <message>
        <source>Save snippet</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>Enregistrer les modifications de {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Save this snippet?</source>
        <translation>Enregistrer ce texte type&#xa0;?</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Enregistrer sous un autre nom…</translation>
    </message>
    <message>
        <source>Saved</source>
        <comment>The name of a group of phrases</comment>
        <translation>Gardées</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>Saved. Type {trigger} to get it.</source>
        <translation>Enregistré. Tapez {trigger} pour l’obtenir.</translation>
    </message>
    <message>
        <source>Scan step, with one switch</source>
        <translation>Durée d’un pas, avec un contacteur</translation>
    </message>
    <message>
        <source>Scan the likeliest keys first</source>
        <translation>Les touches les plus probables d’abord</translation>
    </message>
    <message>
        <source>Scanning</source>
        <comment>A keyboard layout</comment>
        <translation>Défilement</translation>
    </message>
    <message>
        <source>Scanning rests until you press your switch.</source>
        <translation>Le défilement attend que vous appuyiez sur votre contacteur.</translation>
    </message>
    <message>
        <source>Scroll: {name}</source>
        <translation>Faire défiler&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Search, or a word to add</source>
        <translation>Recherche, ou mot à ajouter</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Tout &amp;sélectionner</translation>
    </message>
    <message>
        <source>Sentence model</source>
        <translation>Modèle de phrases</translation>
    </message>
    <message>
        <source>Sentence {number}. {key}</source>
        <translation>Phrase {number}. {key}</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Phrases</translation>
    </message>
    <message>
        <source>Sentences that were said</source>
        <translation>Phrases dites</translation>
    </message>
    <message>
        <source>Sentences that you say in Talk are kept here</source>
        <translation>Les phrases dites dans Dialogue sont gardées ici</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Configurer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Settings can change this.</source>
        <translation>Vous pouvez changer cela dans les Réglages.</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>On a key</comment>
        <translation>Maj</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Show the best word in grey as I type</source>
        <translation>Montrer le meilleur mot en gris pendant la frappe</translation>
    </message>
    <message>
        <source>Show the keyboard</source>
        <translation>Afficher le clavier</translation>
    </message>
    <message>
        <source>Show the menus in {language} too?</source>
        <translation>Changer aussi les menus&#xa0;? Nouvelle langue&#xa0;: {language}</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <comment>An encoding</comment>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Smaller keys</source>
        <translation>Plus petit</translation>
    </message>
    <message>
        <source>Snippet text</source>
        <translation>Contenu du texte type</translation>
    </message>
    <message>
        <source>Snippets</source>
        <translation>Textes types</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Spanish</source>
        <comment>A keyboard layout</comment>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Parler</translation>
    </message>
    <message>
        <source>Speak &amp;all the text</source>
        <translation>Lire &amp;tout le texte</translation>
    </message>
    <message>
        <source>Speak a suggestion when it is pointed at</source>
        <translation>Lire une suggestion quand je la pointe</translation>
    </message>
    <message>
        <source>Speak as I type</source>
        <translation>Lire pendant la frappe</translation>
    </message>
    <message>
        <source>Speak the last &amp;sentence</source>
        <translation>Lire la dernière &amp;phrase</translation>
    </message>
    <message>
        <source>Speak the su&amp;ggestions</source>
        <translation>Lire les &amp;suggestions</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Vitesse de la voix</translation>
    </message>
    <message>
        <source>Spelling</source>
        <comment>On the toolbar</comment>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Orthographe</translation>
    </message>
    <message>
        <source>Spelling cannot be checked, as this model was built without a word list.</source>
        <translation>L’orthographe ne peut pas être vérifiée, car ce modèle n’a pas de liste de mots.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>On a key</comment>
        <translation>Dém.</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Au démarrage</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Stop offering word {number}</source>
        <translation>Ne plus proposer le mot {number}</translation>
    </message>
    <message>
        <source>Stop offering “{word}”</source>
        <translation>Ne plus proposer «&#xa0;{word}&#xa0;»</translation>
    </message>
    <message>
        <source>Stop or resume pressing by dwell</source>
        <translation>Arrêter ou reprendre l’appui par survol</translation>
    </message>
    <message>
        <source>Stop this scanning?</source>
        <translation>Arrêter ce défilement&#xa0;?</translation>
    </message>
    <message>
        <source>Stopped. Another try goes on from there.</source>
        <translation>Arrêté. Un nouvel essai reprendra de là.</translation>
    </message>
    <message>
        <source>Suggestion {number}. {hotkey}</source>
        <translation>Suggestion {number}. {hotkey}</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Suggestions for my physical keyboard</source>
        <translation>Suggestions pour mon clavier physique</translation>
    </message>
    <message>
        <source>Suggestions met an internal error ({kind}).</source>
        <translation>Les suggestions ont eu une erreur interne ({kind}).</translation>
    </message>
    <message>
        <source>Switch scanning</source>
        <translation>Défilement par contacteur</translation>
    </message>
    <message>
        <source>Switch to {language}</source>
        <translation>Changer de langue&#xa0;: {language}</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Contacteur&#xa0;: choisir</translation>
    </message>
    <message>
        <source>Switch: leave the row</source>
        <translation>Contacteur&#xa0;: quitter la rangée</translation>
    </message>
    <message>
        <source>Switch: step on</source>
        <translation>Contacteur&#xa0;: avancer</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Contacteurs</translation>
    </message>
    <message>
        <source>Switches and hotkeys need GNOME 48 or later. Until then, use clicks or dwell, or choose GNOME on Xorg when you log in.</source>
        <translation>Les contacteurs et les raccourcis demandent GNOME 48 ou plus récent. En attendant, utilisez les clics ou le survol, ou choisissez GNOME sur Xorg à la connexion.</translation>
    </message>
    <message>
        <source>Switches do not work, since KDE&apos;s shortcut service does not answer. Log in again.</source>
        <translation>Les contacteurs ne marchent pas, car le service de raccourcis de KDE ne répond pas. Rouvrez votre session.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>System dialog…</source>
        <translation>Fenêtre du système…</translation>
    </message>
    <message>
        <source>Tab</source>
        <comment>On a key</comment>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Tab takes the best word, and F1 to F3 any.</source>
        <translation>Tab prend le meilleur mot, et F1 à F3 celui de votre choix.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Dialogue</translation>
    </message>
    <message>
        <source>Talk – TextNext</source>
        <translation>Dialogue – TextNext</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Fichiers texte</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>TextNext cannot ask to type here. Install xdg-desktop-portal with this desktop&apos;s back end (-gnome or -kde) and PipeWire, and log in again.</source>
        <translation>TextNext ne peut pas demander le droit d’écrire ici. Installez xdg-desktop-portal avec le module de ce bureau (-gnome ou -kde) et PipeWire, puis rouvrez votre session.</translation>
    </message>
    <message>
        <source>TextNext cannot reach XWayland. Check DISPLAY.</source>
        <translation>TextNext ne peut pas joindre XWayland. Vérifiez DISPLAY.</translation>
    </message>
    <message>
        <source>TextNext cannot reach sway, so switches do not work. Check SWAYSOCK, and start it again.</source>
        <translation>TextNext ne peut pas joindre sway, donc les contacteurs ne marchent pas. Vérifiez SWAYSOCK, puis relancez TextNext.</translation>
    </message>
    <message>
        <source>TextNext cannot reach the Wayland desktop. Check WAYLAND_DISPLAY, and start it again.</source>
        <translation>TextNext ne peut pas joindre le bureau Wayland. Vérifiez WAYLAND_DISPLAY, puis relancez TextNext.</translation>
    </message>
    <message>
        <source>TextNext cannot reach the X display. Check DISPLAY.</source>
        <translation>TextNext ne peut pas joindre l’affichage X. Vérifiez DISPLAY.</translation>
    </message>
    <message>
        <source>TextNext cannot read other applications&apos; fields, so it cannot tell which are for passwords, and learns nothing. Install at-spi2-core, and log in again.</source>
        <translation>TextNext ne peut pas lire les champs des autres applications. Il ne reconnaît donc pas les mots de passe, et n’apprend rien. Installez at-spi2-core, puis rouvrez votre session.</translation>
    </message>
    <message>
        <source>TextNext cannot type into other applications: the X server lacks {name}. Turn that extension on, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>TextNext ne peut pas écrire dans d’autres applications&#xa0;: il manque {name} au serveur X. Activez cette extension, ou écrivez dans la fenêtre de TextNext et utilisez Tout copier.</translation>
    </message>
    <message>
        <source>TextNext does not know that yet. Choose Menu and Write, and press Me there.</source>
        <translation>TextNext ne le sait pas encore. Choisissez Menu, puis Écrire, et appuyez sur Infos.</translation>
    </message>
    <message>
        <source>TextNext has nothing to undo here. Ctrl and then z asks the program.</source>
        <translation>TextNext n’a rien à annuler ici. Ctrl puis z le demande au programme.</translation>
    </message>
    <message>
        <source>TextNext is under the MIT licence. It uses Qt and PySide under the LGPL, version 3. The packaged program carries the licences of all that it holds in its folder `licences`.</source>
        <translation>TextNext est sous licence MIT. Il utilise Qt et PySide sous licence LGPL, version 3. Le programme distribué contient les licences de tous ses éléments dans son dossier `licences`.</translation>
    </message>
    <message>
        <source>TextNext keyboard</source>
        <translation>Clavier TextNext</translation>
    </message>
    <message>
        <source>TextNext message</source>
        <translation>Message de TextNext</translation>
    </message>
    <message>
        <source>TextNext models</source>
        <translation>Modèles TextNext</translation>
    </message>
    <message>
        <source>TextNext reads aloud only in a field that it knows to be ordinary text.</source>
        <translation>TextNext ne lit à voix haute que dans un champ qu’il sait être du texte ordinaire.</translation>
    </message>
    <message>
        <source>TextNext suggestions</source>
        <translation>Suggestions de TextNext</translation>
    </message>
    <message>
        <source>TextNext words</source>
        <translation>Mots TextNext</translation>
    </message>
    <message>
        <source>Thai</source>
        <comment>An encoding</comment>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>That could not be saved.</source>
        <translation>L’enregistrement a échoué.</translation>
    </message>
    <message>
        <source>That could not be saved. The main window says why.</source>
        <translation>L’enregistrement a échoué. La fenêtre principale dit pourquoi.</translation>
    </message>
    <message>
        <source>That group is no longer there.</source>
        <translation>Ce groupe n’existe plus.</translation>
    </message>
    <message>
        <source>That is no character that a key can type.</source>
        <translation>Aucune touche ne peut taper ce caractère.</translation>
    </message>
    <message>
        <source>That phrase is no longer there.</source>
        <translation>Cette phrase n’existe plus.</translation>
    </message>
    <message>
        <source>That was not added: {cause}.</source>
        <translation>Cela n’a pas été ajouté&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>That was not dropped in: {cause}.</source>
        <translation>Cela n’a pas été déposé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>That was taken back: {cause}.</source>
        <translation>Cela a été annulé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>That was {letter}.</source>
        <translation>C’était {letter}.</translation>
    </message>
    <message>
        <source>The X display has gone. Start TextNext again.</source>
        <translation>L’affichage X a disparu. Relancez TextNext.</translation>
    </message>
    <message>
        <source>The desktop did not let TextNext type. Click any key to be asked again.</source>
        <translation>Le bureau n’a pas laissé TextNext écrire. Cliquez sur une touche pour que la question revienne.</translation>
    </message>
    <message>
        <source>The desktop has not let TextNext type yet.</source>
        <translation>Le bureau n’a pas encore laissé TextNext écrire.</translation>
    </message>
    <message>
        <source>The desktop has stopped TextNext&apos;s typing. Click any key to be asked again.</source>
        <translation>Le bureau ne laisse plus TextNext écrire. Cliquez sur une touche pour que la question revienne.</translation>
    </message>
    <message>
        <source>The desktop&apos;s service for input methods is not installed. On Debian or Ubuntu: sudo apt-get install ibus ibus-gtk3</source>
        <translation>Le service des méthodes de saisie n’est pas installé. Sous Debian ou Ubuntu&#xa0;: sudo apt-get install ibus ibus-gtk3</translation>
    </message>
    <message>
        <source>The download of {name} was damaged. Try again.</source>
        <translation>Le téléchargement de {name} est abîmé. Réessayez.</translation>
    </message>
    <message>
        <source>The download stopped: {cause}. Another try goes on from there.</source>
        <translation>Le téléchargement s’est arrêté&#xa0;: {cause}. Un nouvel essai reprendra de là.</translation>
    </message>
    <message>
        <source>The draft {path} cannot be deleted: {cause}.</source>
        <translation>Le brouillon {path} ne peut pas être supprimé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>Le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>The file of learned words was damaged, and was set aside as {kept}.</source>
        <translation>Le fichier des mots appris était abîmé. Il a été mis de côté sous {kept}.</translation>
    </message>
    <message>
        <source>The first six phrases of the first group are always on the screen.</source>
        <translation>Les six premières phrases du premier groupe sont toujours à l’écran.</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>Le premier pas</translation>
    </message>
    <message>
        <source>The floating keyboard cannot start: {cause}.</source>
        <translation>Le clavier flottant ne peut pas démarrer&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The floating keyboard is already on the screen.</source>
        <translation>Le clavier flottant est déjà à l’écran.</translation>
    </message>
    <message>
        <source>The floating keyboard needs an X11 display, or XWayland, since a Wayland window cannot stay out of the focus. Turn XWayland on, or check DISPLAY.</source>
        <translation>Le clavier flottant demande X11 ou XWayland, car une fenêtre Wayland ne peut pas éviter de prendre le focus. Activez XWayland, ou vérifiez DISPLAY.</translation>
    </message>
    <message>
        <source>The floating keyboard stopped. {cause}</source>
        <translation>Le clavier flottant s’est arrêté. {cause}</translation>
    </message>
    <message>
        <source>The focus moved, so the rest of the text was not typed.</source>
        <translation>Le focus a changé, donc la fin du texte n’a pas été tapée.</translation>
    </message>
    <message>
        <source>The group has that phrase already.</source>
        <translation>Le groupe a déjà cette phrase.</translation>
    </message>
    <message>
        <source>The input method is installed.</source>
        <translation>La méthode de saisie est installée.</translation>
    </message>
    <message>
        <source>The input method is removed. It stops when you run `ibus restart` or log out.</source>
        <translation>La méthode de saisie est supprimée. Elle s’arrête quand vous lancez `ibus restart` ou fermez votre session.</translation>
    </message>
    <message>
        <source>The keyboard layout cannot be read. Update xkb-data and xkbcommon.</source>
        <translation>La disposition du clavier est illisible. Mettez à jour xkb-data et xkbcommon.</translation>
    </message>
    <message>
        <source>The keyboard layout has no {name} key. Check the desktop&apos;s settings.</source>
        <translation>La disposition du clavier n’a pas de touche {name}. Vérifiez les paramètres du bureau.</translation>
    </message>
    <message>
        <source>The left button</source>
        <translation>Le bouton gauche</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Le journal est vide.</translation>
    </message>
    <message>
        <source>The menus stay as they are for now, since your text or your settings cannot be stored.</source>
        <translation>Les menus restent ainsi pour le moment, car votre texte ou vos réglages ne peuvent pas être enregistrés.</translation>
    </message>
    <message>
        <source>The middle button</source>
        <translation>Le bouton du milieu</translation>
    </message>
    <message>
        <source>The model {path} cannot be read: {cause}.</source>
        <translation>Le modèle {path} est illisible&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The model {path} is damaged: its checksum does not match.</source>
        <translation>Le modèle {path} est abîmé&#xa0;: sa somme de contrôle est fausse.</translation>
    </message>
    <message>
        <source>The model {path} is damaged: its parts do not fit together.</source>
        <translation>Le modèle {path} est abîmé&#xa0;: ses parties ne vont pas ensemble.</translation>
    </message>
    <message>
        <source>The model {path} is missing.</source>
        <translation>Le modèle {path} est introuvable.</translation>
    </message>
    <message>
        <source>The model {path} is newer than this program: it has format {version}, and this TextNext reads format {format_version}. Update TextNext.</source>
        <translation>Le modèle {path} est plus récent que ce programme&#xa0;: il est au format {version}, et ce TextNext lit le format {format_version}. Mettez TextNext à jour.</translation>
    </message>
    <message>
        <source>The model {path} is truncated: it has only {size} bytes.</source>
        <translation>Le modèle {path} est incomplet&#xa0;: il n’a que {size} octets.</translation>
    </message>
    <message>
        <source>The model {path} is truncated: it has {size:,} of {expected:,} bytes.</source>
        <translation>Le modèle {path} est incomplet&#xa0;: il a {size:,} octets sur {expected:,}.</translation>
    </message>
    <message>
        <source>The model&apos;s folder</source>
        <translation>Le dossier du modèle</translation>
    </message>
    <message>
        <source>The natural voice did not start: {cause}.</source>
        <translation>La voix naturelle n’a pas démarré&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The natural voice does not answer.</source>
        <translation>La voix naturelle ne répond pas.</translation>
    </message>
    <message>
        <source>The natural voice ended unexpectedly.</source>
        <translation>La voix naturelle s’est arrêtée sans prévenir.</translation>
    </message>
    <message>
        <source>The natural voice is not downloaded.</source>
        <translation>La voix naturelle n’est pas téléchargée.</translation>
    </message>
    <message>
        <source>The natural voice&apos;s files are damaged. In Settings, remove it and download it.</source>
        <translation>Les fichiers de la voix naturelle sont abîmés. Dans les Réglages, supprimez-la puis téléchargez-la.</translation>
    </message>
    <message>
        <source>The rest could not be saved.</source>
        <translation>Le reste n’a pas pu être enregistré.</translation>
    </message>
    <message>
        <source>The right button</source>
        <translation>Le bouton droit</translation>
    </message>
    <message>
        <source>The sentence model</source>
        <translation>Le modèle de phrases</translation>
    </message>
    <message>
        <source>The sentence model cannot be mixed with a model that only ranks words.</source>
        <translation>Le modèle de phrases ne va pas avec un modèle qui ne fait que classer les mots.</translation>
    </message>
    <message>
        <source>The sentence model cannot be read: {cause}.</source>
        <translation>Le modèle de phrases est illisible&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The sentence model cannot be removed: {cause}.</source>
        <translation>Le modèle de phrases ne peut pas être supprimé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The sentence model could not be downloaded, so suggestions are a little less good. Download tries again.</source>
        <translation>Le modèle de phrases n’a pas pu être téléchargé, donc les suggestions sont un peu moins bonnes. Choisissez Télécharger pour réessayer.</translation>
    </message>
    <message>
        <source>The sentence model does not start on this computer ({cause}).</source>
        <translation>Le modèle de phrases ne démarre pas sur cet ordinateur ({cause}).</translation>
    </message>
    <message>
        <source>The sentence model in {folder} is damaged. Install it again.</source>
        <translation>Le modèle de phrases dans {folder} est abîmé. Réinstallez-le.</translation>
    </message>
    <message>
        <source>The sentence model is installed.</source>
        <translation>Le modèle de phrases est installé.</translation>
    </message>
    <message>
        <source>The sentence model is not installed: run textnext-cli neural install.</source>
        <translation>Le modèle de phrases n’est pas installé&#xa0;: lancez textnext-cli neural install.</translation>
    </message>
    <message>
        <source>The sentence model is removed.</source>
        <translation>Le modèle de phrases est supprimé.</translation>
    </message>
    <message>
        <source>The sentence model knows only English, so it rests with this model.</source>
        <translation>Le modèle de phrases ne connaît que l’anglais. Il ne sert donc pas avec ce modèle.</translation>
    </message>
    <message>
        <source>The sentence model met an error ({kind}).</source>
        <translation>Le modèle de phrases a eu une erreur ({kind}).</translation>
    </message>
    <message>
        <source>The sentence model needs {needed:.0f} MB more in {folder}, and the disk has only {free:.0f} MB free.</source>
        <translation>Le modèle de phrases demande encore {needed:.0f} Mo dans {folder}, et le disque n’a que {free:.0f} Mo libres.</translation>
    </message>
    <message>
        <source>The sentence model was installed by a newer TextNext.</source>
        <translation>Le modèle de phrases a été installé par un TextNext plus récent.</translation>
    </message>
    <message>
        <source>The sentence model was not installed: {cause}.</source>
        <translation>Le modèle de phrases n’a pas été installé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The settings file is damaged.</source>
        <translation>Le fichier des réglages est abîmé.</translation>
    </message>
    <message>
        <source>The settings file was damaged, and was set aside as {path}.</source>
        <translation>Le fichier des réglages était abîmé. Il a été mis de côté sous {path}.</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read: {cause}.</source>
        <translation>Les réglages dans {path} sont illisibles&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The start at login cannot be changed: {cause}.</source>
        <translation>Le lancement au démarrage ne peut pas être modifié&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The system&apos;s font</source>
        <translation>La police du système</translation>
    </message>
    <message>
        <source>The system&apos;s voice did not start: {cause}.</source>
        <translation>La voix du système n’a pas démarré&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The system&apos;s voice failed, with the status {status}.</source>
        <translation>La voix du système a échoué, avec le code {status}.</translation>
    </message>
    <message>
        <source>The text field does not answer, so TextNext has stopped typing. Click in it again.</source>
        <translation>Le champ ne répond pas, donc TextNext a cessé d’écrire. Cliquez de nouveau dedans.</translation>
    </message>
    <message>
        <source>The text is not as it was, so TextNext has left it alone.</source>
        <translation>Le texte a changé, donc TextNext n’y a pas touché.</translation>
    </message>
    <message>
        <source>The text that it offers</source>
        <translation>Le texte qu’elle propose</translation>
    </message>
    <message>
        <source>The unsaved text in {path} cannot be read: {cause}.</source>
        <translation>Le texte non enregistré dans {path} est illisible&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The usual suggestions still work.</source>
        <translation>Les suggestions habituelles marchent toujours.</translation>
    </message>
    <message>
        <source>The voice failed ({kind}).</source>
        <translation>La voix a échoué ({kind}).</translation>
    </message>
    <message>
        <source>The voice got stuck.</source>
        <translation>La voix s’est bloquée.</translation>
    </message>
    <message>
        <source>The voice was not installed: {cause}.</source>
        <translation>La voix n’a pas été installée&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The voice was not removed: {cause}.</source>
        <translation>La voix n’a pas été supprimée&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The whole phrase, or else other words. {hotkey}</source>
        <translation>L’expression entière, ou sinon d’autres mots. {hotkey}</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Then switch to TextNext with Super+Space, or with `ibus engine textnext`. F1 to F3 accept a word, and Shift+F1 turns suggestions off and on.</source>
        <translation>Passez ensuite à TextNext avec Super+Espace, ou avec `ibus engine textnext`. F1 à F3 choisissent un mot, et Maj+F1 coupe ou remet les suggestions.</translation>
    </message>
    <message>
        <source>There are {most_groups} groups at most.</source>
        <translation>Il y a au plus {most_groups} groupes.</translation>
    </message>
    <message>
        <source>There is no printer. Add one in the system&apos;s settings, then print again.</source>
        <translation>Il n’y a pas d’imprimante. Ajoutez-en une dans les paramètres du système, puis réessayez.</translation>
    </message>
    <message>
        <source>There is no {path}.</source>
        <translation>{path} n’existe pas.</translation>
    </message>
    <message>
        <source>They stay on this computer. To change them later, see Words → Snippets.</source>
        <translation>Elles restent sur cet ordinateur. Pour les modifier, voir Mots → Textes types.</translation>
    </message>
    <message>
        <source>This Wayland desktop does not let TextNext type into other applications. Log in to GNOME, KDE Plasma, sway or an X11 session, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>Ce bureau Wayland ne laisse pas TextNext écrire dans d’autres applications. Ouvrez une session GNOME, KDE Plasma, sway ou X11, ou écrivez dans la fenêtre de TextNext et utilisez Tout copier.</translation>
    </message>
    <message>
        <source>This computer is short of memory just now: the sentence model starts only when {least_free_megabytes} MB are free.</source>
        <translation>Cet ordinateur manque de mémoire en ce moment&#xa0;: le modèle de phrases ne démarre qu’avec {least_free_megabytes} Mo libres.</translation>
    </message>
    <message>
        <source>This computer is too slow or too busy for the sentence model just now.</source>
        <translation>Cet ordinateur est trop lent ou trop occupé pour le modèle de phrases en ce moment.</translation>
    </message>
    <message>
        <source>This desktop does not give TextNext the keys of switches and hotkeys. Use clicks or dwell, or log in to sway, KDE Plasma, GNOME or an X11 session.</source>
        <translation>Ce bureau ne donne pas à TextNext les touches des contacteurs et des raccourcis. Utilisez les clics ou le survol, ou ouvrez une session sway, KDE Plasma, GNOME ou X11.</translation>
    </message>
    <message>
        <source>This folder is empty</source>
        <translation>Ce dossier est vide</translation>
    </message>
    <message>
        <source>This looks like another language: {language}.</source>
        <translation>Cela ressemble à une autre langue&#xa0;: {language}.</translation>
    </message>
    <message>
        <source>This window&apos;s keyboard layout has no key for “{key}”, so that shortcut cannot be pressed. Change the layout with Super+Space.</source>
        <translation>La disposition de cette fenêtre n’a pas de touche pour «&#xa0;{key}&#xa0;», donc ce raccourci est impossible. Changez de disposition avec Super+Espace.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>To another group…</source>
        <translation>Vers un autre groupe…</translation>
    </message>
    <message>
        <source>To let TextNext type, allow remote control in the desktop&apos;s dialog, and choose Share.</source>
        <translation>Pour que TextNext puisse écrire, autorisez le contrôle à distance dans la fenêtre du bureau, et choisissez Partager.</translation>
    </message>
    <message>
        <source>To let switches and hotkeys work, choose Add in the desktop&apos;s dialog.</source>
        <translation>Pour que les contacteurs et les raccourcis marchent, choisissez Ajouter dans la fenêtre du bureau.</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>To switch to {name}, choose Menu and then Language.</source>
        <translation>Langue détectée&#xa0;: {name}. Pour changer, choisissez Menu puis Langue.</translation>
    </message>
    <message>
        <source>To turn it on, rest the pointer on Yes.</source>
        <translation>Pour l’activer, laissez le pointeur sur Oui.</translation>
    </message>
    <message>
        <source>To type into any application by mouse, dwell or switch, choose Float.</source>
        <translation>Pour écrire dans toute application à la souris, par survol ou par contacteur, choisissez Flottant.</translation>
    </message>
    <message>
        <source>To write without keys or clicks, turn on dwell or switch scanning under Settings → Access, and try the speed under Settings → Speed.</source>
        <translation>Pour écrire sans touches ni clics, activez le survol ou le défilement dans Réglages → Accès, et essayez la vitesse dans Réglages → Vitesse.</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <comment>An encoding</comment>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Abréviation</translation>
    </message>
    <message>
        <source>Trigger, such as sig</source>
        <translation>Abréviation, par exemple cdlt</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Try it here</source>
        <translation>Essayez ici</translation>
    </message>
    <message>
        <source>Try scanning</source>
        <translation>Essayer le défilement</translation>
    </message>
    <message>
        <source>Try the speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>An encoding</comment>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>A keyboard layout</comment>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Turn dwell off?</source>
        <translation>Désactiver le survol&#xa0;?</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>2 contacteurs</translation>
    </message>
    <message>
        <source>Type the folder&apos;s name below, then press New folder.</source>
        <translation>Tapez le nom du dossier ci-dessous, puis appuyez sur Nouveau dossier.</translation>
    </message>
    <message>
        <source>Typing there met an internal error ({kind}).</source>
        <translation>La frappe a eu une erreur interne ({kind}).</translation>
    </message>
    <message>
        <source>UK</source>
        <translation>Britannique</translation>
    </message>
    <message>
        <source>US</source>
        <translation>Américaine</translation>
    </message>
    <message>
        <source>US or UK</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Underline misspellings</source>
        <translation>Souligner les fautes</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>On a key or the toolbar</comment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Déplier</translation>
    </message>
    <message>
        <source>Unicode, Windows</source>
        <comment>An encoding</comment>
        <translation>Unicode, Windows</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>An arrow key</comment>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>À l’envers</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Use the sentence model</source>
        <translation>Utiliser le modèle de phrases</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <comment>An encoding</comment>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Voice: {name}</source>
        <translation>Voix&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Waiting to download the sentence model: {percent}%</source>
        <translation>En attente pour télécharger le modèle de phrases&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>An encoding</comment>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Western, DOS</source>
        <comment>An encoding</comment>
        <translation>Occidental, DOS</translation>
    </message>
    <message>
        <source>Western, old Mac</source>
        <comment>An encoding</comment>
        <translation>Occidental, ancien Mac</translation>
    </message>
    <message>
        <source>What could be read of it still holds.</source>
        <translation>Ce qui a pu en être lu reste valable.</translation>
    </message>
    <message>
        <source>What do you want to say?</source>
        <translation>Que voulez-vous dire&#xa0;?</translation>
    </message>
    <message>
        <source>What you typed here is not saved yet. Discard it?</source>
        <translation>Ce que vous avez tapé ici n’est pas encore enregistré. L’abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>Which of these senders are you? Only mail from the marked addresses is learned.</source>
        <translation>Lesquelles de ces adresses sont les vôtres&#xa0;? Seuls les e-mails des adresses marquées sont appris.</translation>
    </message>
    <message>
        <source>While it floats, offer words at the caret as I type</source>
        <translation>En mode flottant, proposer des mots près du curseur</translation>
    </message>
    <message>
        <source>While switch scanning is on</source>
        <translation>Quand le défilement est activé</translation>
    </message>
    <message>
        <source>While the keyboard floats</source>
        <translation>Quand le clavier flotte</translation>
    </message>
    <message>
        <source>Whole phrases</source>
        <translation>Expressions entières</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Mots entiers</translation>
    </message>
    <message>
        <source>Whose mail</source>
        <translation>Les e-mails de qui</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Plus large</translation>
    </message>
    <message>
        <source>Windows did not take the keys. The screen may be locked, or another program may be blocking input. Check the text, and try again.</source>
        <translation>Windows n’a pas pris les touches. L’écran est peut-être verrouillé, ou un autre programme bloque la saisie. Vérifiez le texte, puis réessayez.</translation>
    </message>
    <message>
        <source>Windows does not let TextNext follow the keyboard. A security program may be stopping it: allow TextNext there.</source>
        <translation>Windows ne laisse pas TextNext suivre le clavier. Un logiciel de sécurité le bloque peut-être&#xa0;: autorisez-y TextNext.</translation>
    </message>
    <message>
        <source>Windows has no voice for this language. Add one in its Settings, under Time &amp; language, Speech.</source>
        <translation>Windows n’a pas de voix pour cette langue. Ajoutez-en une dans ses Paramètres, sous Heure et langue, Voix.</translation>
    </message>
    <message>
        <source>Windows keeps TextNext out of this window, because its program runs as administrator. Start that program in the ordinary way, or start TextNext as administrator too.</source>
        <translation>Windows interdit cette fenêtre à TextNext, car son programme tourne en administrateur. Lancez ce programme normalement, ou lancez aussi TextNext en administrateur.</translation>
    </message>
    <message>
        <source>Windows takes Ctrl+Alt+Delete from a real keyboard only.</source>
        <translation>Windows n’accepte Ctrl+Alt+Suppr que d’un vrai clavier.</translation>
    </message>
    <message>
        <source>With switches</source>
        <translation>Avec contacteurs</translation>
    </message>
    <message>
        <source>Woman, American</source>
        <translation>Femme, américaine</translation>
    </message>
    <message>
        <source>Word: {word}</source>
        <translation>Mot&#xa0;: {word}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Words that look like slips wait here, and are not offered</source>
        <translation>Les mots qui semblent mal tapés attendent ici, sans être proposés</translation>
    </message>
    <message>
        <source>Words to review</source>
        <translation>Mots à vérifier</translation>
    </message>
    <message>
        <source>Words · {language}</source>
        <translation>Mots · {language}</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Write the text that the trigger should offer.</source>
        <translation>Écrivez le texte que l’abréviation doit proposer.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Writing</source>
        <comment>A kind of file</comment>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>You may need help to start TextNext again. To quit, press it once more.</source>
        <translation>Il vous faudra peut-être de l’aide pour relancer TextNext. Pour quitter, appuyez encore une fois.</translation>
    </message>
    <message>
        <source>Your line in Talk has not been spoken. Close all the same?</source>
        <translation>Votre ligne dans Dialogue n’a pas été dite. Fermer quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Your settings cannot be kept for next time: {cause}.</source>
        <translation>Vos réglages ne peuvent pas être gardés pour la prochaine fois&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Your unsaved text is back.</source>
        <translation>Votre texte non enregistré est de retour.</translation>
    </message>
    <message>
        <source>Your unspoken line is back.</source>
        <translation>Votre ligne non dite est de retour.</translation>
    </message>
    <message>
        <source>Your words cannot be erased: {cause}.</source>
        <translation>Vos mots ne peuvent pas être effacés&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Your words cannot be read: {cause}.</source>
        <translation>Vos mots ne peuvent pas être lus&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Your words cannot be saved: {cause}.</source>
        <translation>Vos mots ne peuvent pas être enregistrés&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Agrandir</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>a line would have more than {most:,} characters</source>
        <translation>une ligne aurait plus de {most:,} caractères</translation>
    </message>
    <message>
        <source>a newer TextNext made it</source>
        <translation>il vient d’un TextNext plus récent</translation>
    </message>
    <message>
        <source>a newer TextNext wrote it</source>
        <translation>un TextNext plus récent l’a écrit</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>ajouté par vous</translation>
    </message>
    <message>
        <source>another program is holding the file</source>
        <translation>un autre programme bloque le fichier</translation>
    </message>
    <message>
        <source>as in “{example}”</source>
        <translation>comme dans «&#xa0;{example}&#xa0;»</translation>
    </message>
    <message>
        <source>as {name}, it could not be saved unchanged</source>
        <translation>en {name}, il ne pourrait pas être enregistré tel quel</translation>
    </message>
    <message>
        <source>byte {byte:,}, on line {line:,}, is not {name}</source>
        <translation>l’octet {byte:,}, à la ligne {line:,}, n’est pas du {name}</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>dossier</translation>
    </message>
    <message>
        <source>in the text of message {number:,}, {cause}</source>
        <translation>dans le texte du message {number:,}, {cause}</translation>
    </message>
    <message>
        <source>it cannot be read ({cause})</source>
        <translation>il est illisible ({cause})</translation>
    </message>
    <message>
        <source>it has more than {most_languages} languages</source>
        <translation>il a plus de {most_languages} langues</translation>
    </message>
    <message>
        <source>it has no message with a sender&apos;s address</source>
        <translation>il n’a aucun message avec une adresse d’expéditeur</translation>
    </message>
    <message>
        <source>it has no text of your own</source>
        <translation>il ne contient aucun texte de vous</translation>
    </message>
    <message>
        <source>it has no text of your own, as none of it is from {owners}</source>
        <translation>il ne contient aucun texte de vous, car rien n’y vient de {owners}</translation>
    </message>
    <message>
        <source>it holds binary data</source>
        <translation>il contient des données binaires</translation>
    </message>
    <message>
        <source>it holds binary data, or text in another encoding</source>
        <translation>il contient des données binaires, ou du texte dans un autre codage</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>il dépasse {size} Mo</translation>
    </message>
    <message>
        <source>it is not a Word document, or is damaged or has a password</source>
        <translation>ce n’est pas un document Word, ou il est abîmé ou protégé par un mot de passe</translation>
    </message>
    <message>
        <source>it is not a whole export of TextNext&apos;s words</source>
        <translation>ce n’est pas un export complet des mots de TextNext</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>it is not known which of its mail is yours</source>
        <translation>on ne sait pas quels e-mails sont les vôtres</translation>
    </message>
    <message>
        <source>it is not text, Markdown, .docx or mail</source>
        <translation>ce n’est ni du texte, ni du Markdown, ni un .docx, ni un e-mail</translation>
    </message>
    <message>
        <source>less</source>
        <translation>moins</translation>
    </message>
    <message>
        <source>looks like “{meant}”</source>
        <translation>ressemble à «&#xa0;{meant}&#xa0;»</translation>
    </message>
    <message>
        <source>macOS has no voice for this language. Add one in System Settings, under Accessibility, Spoken Content.</source>
        <translation>macOS n’a pas de voix pour cette langue. Ajoutez-en une dans Réglages Système, sous Accessibilité, Contenu énoncé.</translation>
    </message>
    <message>
        <source>message {number:,} is damaged</source>
        <translation>le message {number:,} est abîmé</translation>
    </message>
    <message>
        <source>more</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>my-words.json</source>
        <comment>A file&apos;s name</comment>
        <translation>mes-mots.json</translation>
    </message>
    <message>
        <source>no encoding was chosen</source>
        <translation>aucun codage n’a été choisi</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pause</translation>
    </message>
    <message numerus="yes">
        <source>said %Ln times</source>
        <translation>
            <numerusform>dite %Ln fois</numerusform>
            <numerusform>dite %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>said once</source>
        <translation>dite une fois</translation>
    </message>
    <message>
        <source>some of its entries are damaged</source>
        <translation>certaines de ses entrées sont abîmées</translation>
    </message>
    <message>
        <source>space</source>
        <comment>On a key</comment>
        <translation>espace</translation>
    </message>
    <message>
        <source>speech-dispatcher did not take the text.</source>
        <translation>speech-dispatcher n’a pas pris le texte.</translation>
    </message>
    <message>
        <source>sway refused a switch&apos;s key. Choose another in the settings.</source>
        <translation>sway a refusé la touche d’un contacteur. Choisissez-en une autre dans les réglages.</translation>
    </message>
    <message>
        <source>the connection was closed early</source>
        <translation>la connexion s’est fermée trop tôt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>le disque est plein ou défaillant</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>le fichier ne peut pas être ouvert</translation>
    </message>
    <message>
        <source>the file or its disk is read-only</source>
        <translation>le fichier ou son disque est en lecture seule</translation>
    </message>
    <message>
        <source>the hub answered “{answer}”</source>
        <translation>le serveur a répondu «&#xa0;{answer}&#xa0;»</translation>
    </message>
    <message>
        <source>the hub answered “{answer}”, and asks for {minutes} min of rest</source>
        <translation>le serveur a répondu «&#xa0;{answer}&#xa0;», et demande {minutes} min de pause</translation>
    </message>
    <message>
        <source>the hub cannot be reached ({cause})</source>
        <translation>le serveur est injoignable ({cause})</translation>
    </message>
    <message>
        <source>the hub cannot be reached through the proxy {proxy} ({cause})</source>
        <translation>le serveur est injoignable par le proxy {proxy} ({cause})</translation>
    </message>
    <message>
        <source>the hub redirects without end</source>
        <translation>le serveur redirige sans fin</translation>
    </message>
    <message>
        <source>the text would have more than {most:,} characters</source>
        <translation>le texte aurait plus de {most:,} caractères</translation>
    </message>
    <message>
        <source>the text would have more than {most:,} lines</source>
        <translation>le texte aurait plus de {most:,} lignes</translation>
    </message>
    <message>
        <source>this computer&apos;s own</source>
        <translation>celle de cet ordinateur</translation>
    </message>
    <message numerus="yes">
        <source>used %Ln times</source>
        <translation>
            <numerusform>utilisé %Ln fois</numerusform>
            <numerusform>utilisé %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>used once</source>
        <translation>utilisé une fois</translation>
    </message>
    <message>
        <source>{answer}?</source>
        <translation>{answer}&#xa0;?</translation>
    </message>
    <message>
        <source>{cause}. What was to be saved is in {new}</source>
        <translation>{cause}. Ce qui devait être enregistré est dans {new}</translation>
    </message>
    <message>
        <source>{feature} needs {package}, which is not installed. It is not made for every computer, or for the newest Python.</source>
        <translation>{feature} a besoin de {package}, qui n’est pas installé. Ce paquet n’existe pas pour tous les ordinateurs, ni pour le Python le plus récent.</translation>
    </message>
    <message>
        <source>{filename} cannot be removed: {cause}.</source>
        <translation>Impossible de supprimer {filename}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{filename} cannot be written: {cause}.</source>
        <translation>Impossible d’écrire {filename}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{folder} cannot be read: {cause}.</source>
        <translation>Impossible de lire {folder}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{folder} has no {name}.</source>
        <translation>Il manque {name} dans {folder}.</translation>
    </message>
    <message>
        <source>{hits} of {tries} at this speed.</source>
        <translation>{hits} sur {tries} à cette vitesse.</translation>
    </message>
    <message>
        <source>{key} cannot be a switch in other applications. Choose another key under Settings → Hotkeys.</source>
        <translation>{key} ne peut pas servir de contacteur dans d’autres applications. Choisissez une autre touche dans Réglages → Raccourcis.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} est déjà la touche de «&#xa0;{command}&#xa0;».</translation>
    </message>
    <message>
        <source>{key} is needed to edit the text or to move about.</source>
        <translation>{key} sert à modifier le texte ou à se déplacer.</translation>
    </message>
    <message>
        <source>{key} types text. Try it with Ctrl, or an F-key.</source>
        <translation>{key} écrit du texte. Essayez avec Ctrl, ou une touche F.</translation>
    </message>
    <message>
        <source>{kind}_proxy names no HTTP, HTTPS or SOCKS5 proxy</source>
        <translation>{kind}_proxy ne désigne aucun proxy HTTP, HTTPS ou SOCKS5</translation>
    </message>
    <message>
        <source>{language} + sentences</source>
        <translation>{language} + phrases</translation>
    </message>
    <message>
        <source>{layout} keys</source>
        <translation>Clavier&#xa0;: {layout}</translation>
    </message>
    <message>
        <source>{name} cannot be made: {cause}.</source>
        <translation>Impossible de créer {name}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{name} cannot be read as it is: {cause}.</source>
        <translation>{name} est illisible tel quel&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>{name} existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is not in Unicode.</source>
        <translation>{name} n’est pas en Unicode.</translation>
    </message>
    <message>
        <source>{name} was imported, into the words for {names}.</source>
        <translation>{name} a été importé, dans les mots pour&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>{name} was imported.</source>
        <translation>{name} a été importé.</translation>
    </message>
    <message>
        <source>{name} was not imported.</source>
        <translation>{name} n’a pas été importé.</translation>
    </message>
    <message>
        <source>{name} was not imported: {cause}.</source>
        <translation>{name} n’a pas été importé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{name} was not written: {cause}.</source>
        <translation>{name} n’a pas été écrit&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{name} was passed over: {cause}.</source>
        <translation>{name} a été laissé de côté&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{name} was read as {codec}.</source>
        <translation>{name} a été lu en {codec}.</translation>
    </message>
    <message>
        <source>{name} was read as {encoding}, which has no “{character}”.</source>
        <translation>{name} a été lu en {encoding}, qui n’a pas de «&#xa0;{character}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} with BOM</source>
        <translation>{name} avec BOM</translation>
    </message>
    <message>
        <source>{outcome}: another window took the focus.</source>
        <translation>{outcome}&#xa0;: une autre fenêtre a pris le focus.</translation>
    </message>
    <message>
        <source>{outcome}: the application does not answer.</source>
        <translation>{outcome}&#xa0;: l’application ne répond pas.</translation>
    </message>
    <message>
        <source>{path} cannot be opened: {cause}.</source>
        <translation>Impossible d’ouvrir {path}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {cause}. What you teach now is not kept.</source>
        <translation>Impossible d’utiliser {path}&#xa0;: {cause}. Ce que TextNext apprend maintenant n’est pas gardé.</translation>
    </message>
    <message>
        <source>{path} is not a TextNext model.</source>
        <translation>{path} n’est pas un modèle TextNext.</translation>
    </message>
    <message>
        <source>{path} is not the published {model} file.</source>
        <translation>{path} n’est pas le fichier publié de {model}.</translation>
    </message>
    <message>
        <source>{path} was not saved: {cause}. Your text is still here. Save it somewhere else?</source>
        <translation>{path} n’a pas été enregistré&#xa0;: {cause}. Votre texte est toujours là. L’enregistrer ailleurs&#xa0;?</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>{seconds:.1f} s</source>
        <translation>{seconds:.1f} s</translation>
    </message>
    <message>
        <source>{step} moves the frame. {choose} chooses.</source>
        <translation>{step} déplace le cadre. {choose} choisit.</translation>
    </message>
    <message>
        <source>{title} ({count:,})</source>
        <translation>{title} ({count:,})</translation>
    </message>
    <message>
        <source>{title}, from Hugging Face. It takes about 230 MB of memory.</source>
        <translation>{title}, de Hugging Face. Il prend environ 230 Mo de mémoire.</translation>
    </message>
    <message>
        <source>{title}: {value}</source>
        <translation>{title}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{voice} (natural)</source>
        <translation>{voice} (naturelle)</translation>
    </message>
    <message>
        <source>{what} cannot be empty.</source>
        <translation>{what} ne peut pas être vide.</translation>
    </message>
    <message>
        <source>{what} cannot hold a control character, or half of an emoji.</source>
        <translation>{what} ne peut pas contenir de caractère de contrôle, ni un demi-émoji.</translation>
    </message>
    <message>
        <source>{what} has {longest:,} characters at most.</source>
        <translation>{what} a au plus {longest:,} caractères.</translation>
    </message>
    <message>
        <source>“{word}” has a word twice.</source>
        <translation>«&#xa0;{word}&#xa0;» a un mot en double.</translation>
    </message>
    <message>
        <source>“{word}” is no longer offered. To get it back, add it in Words.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est plus proposé. Pour le retrouver, ajoutez-le dans Mots.</translation>
    </message>
    <message>
        <source>“{word}” is one of your words now. Words can forget it.</source>
        <translation>«&#xa0;{word}&#xa0;» fait maintenant partie de vos mots. Vous pouvez l’oublier dans Mots.</translation>
    </message>
    <message>
        <source>“{word}” may be misspelled.</source>
        <translation>«&#xa0;{word}&#xa0;» est peut-être mal écrit.</translation>
    </message>
    <message>
        <source>“{word}” may be one word.</source>
        <translation>«&#xa0;{word}&#xa0;» s’écrit peut-être en un mot.</translation>
    </message>
    <message>
        <source>“{word}” may be the wrong word.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est peut-être pas le bon mot.</translation>
    </message>
    <message>
        <source>“{word}” may need a capital.</source>
        <translation>«&#xa0;{word}&#xa0;» prend peut-être une majuscule.</translation>
    </message>
    <message>
        <source>“{word}”, as in “{example}”, may be the wrong word.</source>
        <translation>«&#xa0;{word}&#xa0;», comme dans «&#xa0;{example}&#xa0;», n’est peut-être pas le bon mot.</translation>
    </message>
    <message>
        <source>“{word}”, as in “{example}”.</source>
        <translation>«&#xa0;{word}&#xa0;», comme dans «&#xa0;{example}&#xa0;».</translation>
    </message>
    <message>
        <source>“{written}” became “{correction}”. Backspace takes that back.</source>
        <translation>«&#xa0;{written}&#xa0;» est devenu «&#xa0;{correction}&#xa0;». Retour arrière l’annule.</translation>
    </message>
    <message>
        <source>“{written}” will be left as you type it.</source>
        <translation>«&#xa0;{written}&#xa0;» restera comme vous le tapez.</translation>
    </message>
    <message>
        <source>⌫ word</source>
        <comment>On a key</comment>
        <translation>⌫ mot</translation>
    </message>
</context>
</TS>
