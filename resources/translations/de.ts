<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message numerus="yes">
        <source>%Ln message(s)</source>
        <translation>
            <numerusform>%Ln Nachricht</numerusform>
            <numerusform>%Ln Nachrichten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) of {name} could not be read: {cause}.</source>
        <translation>
            <numerusform>%Ln Nachricht in {name} war nicht lesbar: {cause}.</numerusform>
            <numerusform>%Ln Nachrichten in {name} waren nicht lesbar: {cause}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) · {percent}% of keys saved</source>
        <translation>
            <numerusform>%Ln Wort · {percent}&#xa0;% der Tasten gespart</numerusform>
            <numerusform>%Ln Wörter · {percent}&#xa0;% der Tasten gespart</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About TextNext</source>
        <translation>Ü&amp;ber TextNext</translation>
    </message>
    <message>
        <source>&amp;Add to my words</source>
        <translation>Wort &amp;merken</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Float over other applications</source>
        <translation>Über anderen Programmen &amp;schweben</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Ignore once</source>
        <translation>&amp;Ignorieren</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Tastatur</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Log of faults and timings</source>
        <translation>&amp;Protokoll der Fehler und Zeiten</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Pause learning</source>
        <translation>Lernen &amp;pausieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Talk</source>
        <translation>Ges&amp;präch</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>&amp;Wörter…</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln more are not shown.)</source>
        <translation>
            <numerusform>(%Ln weitere Meldung wird nicht gezeigt.)</numerusform>
            <numerusform>(%Ln weitere Meldungen werden nicht gezeigt.)</numerusform>
        </translation>
    </message>
    <message>
        <source>A better and lighter sentence model is ready. That takes one download of {size} MB.</source>
        <translation>Es gibt ein besseres und leichteres Satzmodell. Dafür ist ein Download von {size} MB nötig.</translation>
    </message>
    <message>
        <source>A big dog ran by 1,094 hills</source>
        <comment>Shows a font, with letters and digits that are easily confused</comment>
        <translation>Ida gab 1.094 Pudeln Quark</translation>
    </message>
    <message>
        <source>A character was not typed, since the application did not paste it.</source>
        <translation>Ein Zeichen wurde nicht getippt, weil das Programm es nicht eingefügt hat.</translation>
    </message>
    <message>
        <source>A draft was damaged, and was set aside as {path}.</source>
        <translation>Ein Entwurf war beschädigt und liegt jetzt unter {path}.</translation>
    </message>
    <message>
        <source>A group has {most_in_group} phrases at most.</source>
        <translation>Eine Gruppe hat höchstens {most_in_group} Sätze.</translation>
    </message>
    <message>
        <source>A group&apos;s name</source>
        <translation>Der Name einer Gruppe</translation>
    </message>
    <message>
        <source>A message of {name} could not be read: {cause}.</source>
        <translation>Eine Nachricht in {name} war nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>A model of my own…</source>
        <translation>Ein eigenes Modell…</translation>
    </message>
    <message>
        <source>A name cannot hold &lt; &gt; &quot; | ? or *</source>
        <translation>Ein Name darf &lt; &gt; &quot; | ? und * nicht enthalten</translation>
    </message>
    <message>
        <source>A natural voice</source>
        <translation>Eine natürliche Stimme</translation>
    </message>
    <message>
        <source>A natural voice is downloaded once, from Hugging Face. Your words stay on this computer.</source>
        <translation>Eine natürliche Stimme wird einmal von Hugging Face geladen. Ihre Wörter bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>A new phrase, or a new group&apos;s name</source>
        <translation>Neuer Satz oder neue Gruppe</translation>
    </message>
    <message>
        <source>A new text is saved as UTF-8</source>
        <translation>Ein neuer Text wird als UTF-8 gespeichert</translation>
    </message>
    <message>
        <source>A password field: no words are shown, and nothing is kept.</source>
        <translation>Ein Passwortfeld: Es gibt keine Vorschläge, und nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>A phrase</source>
        <translation>Ein Satz</translation>
    </message>
    <message>
        <source>A snippet has {longest_text:,} characters at most.</source>
        <translation>Ein Textbaustein hat höchstens {longest_text:,} Zeichen.</translation>
    </message>
    <message>
        <source>A space after each accepted word</source>
        <translation>Leerzeichen nach jedem gewählten Wort</translation>
    </message>
    <message>
        <source>A trigger cannot be empty, or begin or end with a space.</source>
        <translation>Ein Kürzel darf nicht leer sein und nicht mit einem Leerzeichen beginnen oder enden.</translation>
    </message>
    <message>
        <source>A trigger has {longest_trigger} characters at most.</source>
        <translation>Ein Kürzel hat höchstens {longest_trigger} Zeichen.</translation>
    </message>
    <message>
        <source>A typing assistant for people for whom every key costs effort. What you write stays on your computer.</source>
        <translation>Eine Schreibhilfe für Menschen, die jede Taste Kraft kostet. Was Sie schreiben, bleibt auf Ihrem Computer.</translation>
    </message>
    <message>
        <source>A window holds one file, so only the first was opened.</source>
        <translation>Ein Fenster hat nur eine Datei. Darum wurde nur die erste geöffnet.</translation>
    </message>
    <message>
        <source>A word has only letters, apostrophes and hyphens. For more, make a snippet.</source>
        <translation>Ein Wort hat nur Buchstaben, Apostrophe und Bindestriche. Für mehr gibt es Textbausteine.</translation>
    </message>
    <message>
        <source>About TextNext</source>
        <translation>Über TextNext</translation>
    </message>
    <message>
        <source>Accented letters</source>
        <translation>Buchstaben mit Akzent</translation>
    </message>
    <message>
        <source>Accept the best word</source>
        <translation>Das beste Wort nehmen</translation>
    </message>
    <message>
        <source>Accept the phrase, or show other words</source>
        <translation>Die Wortgruppe nehmen oder andere Wörter zeigen</translation>
    </message>
    <message>
        <source>Accept word {number}</source>
        <translation>Wort {number} nehmen</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Add TextNext to your input methods.</source>
        <translation>Fügen Sie TextNext zu Ihren Eingabemethoden hinzu.</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Gruppe anlegen</translation>
    </message>
    <message>
        <source>Add phrase</source>
        <translation>Satz anlegen</translation>
    </message>
    <message>
        <source>Add word</source>
        <translation>Wort hinzufügen</translation>
    </message>
    <message>
        <source>Add “{written}” to my words</source>
        <translation>„{written}“ zu meinen Wörtern hinzufügen</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>Hinzugefügt.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Another TextNext is downloading that voice.</source>
        <translation>Ein anderes TextNext lädt diese Stimme gerade.</translation>
    </message>
    <message>
        <source>Another TextNext is installing the sentence model.</source>
        <translation>Ein anderes TextNext installiert gerade das Satzmodell.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Eine andere Gruppe heißt schon so.</translation>
    </message>
    <message>
        <source>Another program already uses {key}.</source>
        <translation>Ein anderes Programm benutzt {key} schon.</translation>
    </message>
    <message>
        <source>Another program has changed {name} since it was opened here.</source>
        <translation>Ein anderes Programm hat {name} geändert, seit die Datei hier geöffnet wurde.</translation>
    </message>
    <message>
        <source>Another program has changed {name}.</source>
        <translation>Ein anderes Programm hat {name} geändert.</translation>
    </message>
    <message>
        <source>Another program holds it</source>
        <translation>Ein anderes Programm belegt die Datei</translation>
    </message>
    <message>
        <source>Another shortcut has {keys}. Free it in System Settings, under Shortcuts, or choose another key in TextNext&apos;s settings.</source>
        <translation>Ein anderer Kurzbefehl belegt {keys}. Geben Sie die Taste in den Systemeinstellungen unter Kurzbefehle frei, oder wählen Sie in den Einstellungen von TextNext eine andere.</translation>
    </message>
    <message>
        <source>Another snippet has that trigger.</source>
        <translation>Ein anderer Textbaustein hat schon dieses Kürzel.</translation>
    </message>
    <message>
        <source>Another voice speaks instead.</source>
        <translation>Stattdessen spricht eine andere Stimme.</translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>An encoding</comment>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>At each step</source>
        <translation>Bei jedem Schritt</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Rufen</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Automatic capitals</source>
        <translation>Großbuchstaben automatisch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back to the keys</source>
        <translation>Zurück zu den Tasten</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>An encoding</comment>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Better suggestions</source>
        <translation>Bessere Vorschläge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %Ln word(s).</source>
        <translation>
            <numerusform>Nach %Ln Wort abgebrochen.</numerusform>
            <numerusform>Nach %Ln Wörtern abgebrochen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Caps</source>
        <comment>On a key</comment>
        <translation>Feststell</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Feststelltaste</translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>An encoding</comment>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Change group</source>
        <translation>Gruppe ändern</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Taste ändern</translation>
    </message>
    <message>
        <source>Change phrase</source>
        <translation>Satz ändern</translation>
    </message>
    <message>
        <source>Change which mouse buttons are switches?</source>
        <translation>Ändern, welche Maustasten als Taster dienen?</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>Geändert.</translation>
    </message>
    <message>
        <source>Checking the sentence model: {percent}%</source>
        <translation>Das Satzmodell wird geprüft: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Choose Yes when it is framed.</source>
        <translation>Wählen Sie Ja, wenn es eingerahmt ist.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Choose an encoding</source>
        <translation>Kodierung wählen</translation>
    </message>
    <message>
        <source>Choose another encoding…</source>
        <translation>Andere Kodierung wählen…</translation>
    </message>
    <message>
        <source>Choose another key.</source>
        <translation>Wählen Sie eine andere Taste.</translation>
    </message>
    <message>
        <source>Choose the language or the keyboard layout</source>
        <translation>Sprache oder Tastaturbelegung wählen</translation>
    </message>
    <message>
        <source>Choose {letter}.</source>
        <translation>Wählen Sie {letter}.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Diese Liste leeren</translation>
    </message>
    <message>
        <source>Click an answer, rest the pointer on Dwell, or press your switch twice.</source>
        <translation>Klicken Sie auf eine Antwort, halten Sie den Zeiger auf Verweilen, oder drücken Sie zweimal Ihren Taster.</translation>
    </message>
    <message>
        <source>Click the keys, and a word as soon as you see it.</source>
        <translation>Klicken Sie auf die Tasten, und auf Ihr Wort, sobald Sie es sehen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Converting the sentence model: {percent}%</source>
        <translation>Das Satzmodell wird umgewandelt: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Copied. Paste it wherever you need it.</source>
        <translation>Kopiert. Fügen Sie es ein, wo Sie es brauchen.</translation>
    </message>
    <message>
        <source>Copy a&amp;ll</source>
        <translation>A&amp;lles kopieren</translation>
    </message>
    <message>
        <source>Copy all</source>
        <comment>On the toolbar</comment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Correct as I type</source>
        <translation>Beim Tippen korrigieren</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Creme</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>On a key</comment>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>An encoding</comment>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Cyrillic, DOS</source>
        <comment>An encoding</comment>
        <translation>Kyrillisch, DOS</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>On a key</comment>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>A key&apos;s name</comment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the snippet “{trigger}”?</source>
        <translation>Den Textbaustein „{trigger}“ löschen?</translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation>Wort löschen</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Gelöscht.</translation>
    </message>
    <message>
        <source>Digits and symbols</source>
        <translation>Ziffern und Zeichen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard and reload</source>
        <translation>Verwerfen und neu laden</translation>
    </message>
    <message>
        <source>Discard your unsaved changes, and reload {name}?</source>
        <translation>Ihre nicht gespeicherten Änderungen verwerfen und {name} neu laden?</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Ihr Speicherplatz ist aufgebraucht</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>Dismiss (%Ln more)</source>
        <translation>
            <numerusform>Schließen (noch %Ln)</numerusform>
            <numerusform>Schließen (noch %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dock at bottom</source>
        <translation>Unten andocken</translation>
    </message>
    <message>
        <source>Dock at top</source>
        <translation>Oben andocken</translation>
    </message>
    <message>
        <source>Don&apos;t offer a word again once I have typed past it</source>
        <translation>Ein Wort nicht wieder vorschlagen, wenn ich weitergetippt habe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>An arrow key</comment>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Download {megabytes} MB</source>
        <translation>{megabytes} MB laden</translation>
    </message>
    <message>
        <source>Downloading the sentence model: {percent}%</source>
        <translation>Das Satzmodell wird geladen: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Downloading: {percent}%</source>
        <translation>Wird geladen: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Verweilen</translation>
    </message>
    <message>
        <source>Dwell time</source>
        <translation>Verweildauer</translation>
    </message>
    <message>
        <source>Dwell: press by resting the pointer</source>
        <translation>Verweilen: drücken, indem der Zeiger ruht</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Each stray byte shows as a box, and is saved as it was.</source>
        <translation>Jedes fehlerhafte Byte erscheint als Kästchen und wird unverändert gespeichert.</translation>
    </message>
    <message>
        <source>Edit phrases…</source>
        <translation>Sätze bearbeiten…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>End</source>
        <comment>On a key</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>English</source>
        <comment>The name of your language, in that language</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>English spelling</source>
        <translation>Englische Schreibweise</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>On a key</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Erase everything…</source>
        <translation>Alles löschen…</translation>
    </message>
    <message>
        <source>Erase, in every language, all learned words, hidden words, snippets, sentences that you said, your changes to the quick phrases, drafts of unsaved text, and the list of recent files? This cannot be undone.</source>
        <translation>Wollen Sie in allen Sprachen alles löschen: gelernte und ausgeblendete Wörter, Textbausteine, gesprochene Sätze, Ihre Änderungen an den Schnellsätzen, Entwürfe nicht gespeicherter Texte und die Liste der letzten Dateien? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>On a key</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape-Taste</translation>
    </message>
    <message>
        <source>Every button</source>
        <translation>Alle Tasten</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>Alles wurde gelöscht.</translation>
    </message>
    <message>
        <source>Export all languages</source>
        <translation>Alle Sprachen exportieren</translation>
    </message>
    <message>
        <source>Exported to {name}. It holds your words in every language, so keep it private.</source>
        <translation>Nach {name} exportiert. Die Datei enthält Ihre Wörter in allen Sprachen. Geben Sie sie nicht weiter.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>F6 moves from the text to the buttons, and Esc comes back. Settings can change these keys.</source>
        <translation>F6 führt vom Text zu den Schaltflächen, und Esc führt zurück. In den Einstellungen können Sie diese Tasten ändern.</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Diesen Namen gibt es schon</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation>&amp;Rückwärts suchen</translation>
    </message>
    <message>
        <source>First write the line that you want to save.</source>
        <translation>Schreiben Sie zuerst die Zeile, die Sie speichern wollen.</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Schweben</translation>
    </message>
    <message>
        <source>Floating keyboard: choose</source>
        <translation>Schwebende Tastatur: wählen</translation>
    </message>
    <message>
        <source>Floating keyboard: move the frame</source>
        <translation>Schwebende Tastatur: Rahmen bewegen</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Forgotten.</source>
        <translation>Vergessen.</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>GNOME did not give TextNext the keys of its switches and hotkeys. Start TextNext again to be asked again.</source>
        <translation>GNOME hat TextNext die Tasten für Taster und Tastenkürzel nicht gegeben. Starten Sie TextNext neu, dann werden Sie wieder gefragt.</translation>
    </message>
    <message>
        <source>Get better suggestions with one download of {size} MB. Your text stays on this computer.</source>
        <translation>Bessere Vorschläge mit einem Download von {size} MB. Ihr Text bleibt auf diesem Computer.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Neu wählen</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>An encoding</comment>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>A keyboard layout</comment>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Hea&amp;r it</source>
        <translation>Anhö&amp;ren</translation>
    </message>
    <message>
        <source>Hear</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Hear nothing</source>
        <translation>Nichts anzuhören</translation>
    </message>
    <message>
        <source>Hear suggestion {number}</source>
        <translation>Vorschlag {number} anhören</translation>
    </message>
    <message>
        <source>Hear {word}</source>
        <translation>{word} anhören</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>An encoding</comment>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Hidden words</source>
        <translation>Ausgeblendete Wörter</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Hide the suggestions</source>
        <translation>Die Vorschläge ausblenden</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Hold the switch to leave a row</source>
        <translation>Taster halten, um eine Reihe zu verlassen</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>On a key</comment>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>How do you type?</source>
        <translation>Wie schreiben Sie?</translation>
    </message>
    <message>
        <source>If a keyboard layout has it, choose that in the desktop&apos;s settings.</source>
        <translation>Wenn eine Tastaturbelegung das Zeichen hat, wählen Sie diese in den Systemeinstellungen.</translation>
    </message>
    <message>
        <source>If it is your only way to press things, you will need help to get it back.</source>
        <translation>Wenn Sie nur so etwas drücken können, brauchen Sie Hilfe, um es wieder einzuschalten.</translation>
    </message>
    <message>
        <source>Ignore a repeated press within</source>
        <translation>Doppeltes Drücken ignorieren innerhalb von</translation>
    </message>
    <message>
        <source>Ignore once</source>
        <translation>Einmal ignorieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>In other applications</source>
        <translation>In anderen Programmen</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>In which encoding do its words look right?</source>
        <translation>In welcher Kodierung sehen die Wörter richtig aus?</translation>
    </message>
    <message>
        <source>In {folder}</source>
        <translation>Ordner: {folder}</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Fehler beim Lesen oder Schreiben</translation>
    </message>
    <message>
        <source>Ins</source>
        <comment>On a key</comment>
        <translation>Einfg</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Aus Ordner installieren…</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Installing the sentence model</source>
        <translation>Das Satzmodell wird installiert</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>Das ist keine normale Datei</translation>
    </message>
    <message>
        <source>It is not set up.</source>
        <translation>Nicht eingerichtet.</translation>
    </message>
    <message>
        <source>It is now among your phrases, under “{group}”.</source>
        <translation>Der Satz steht jetzt bei Ihren Sätzen, unter „{group}“.</translation>
    </message>
    <message>
        <source>It is part of this release</source>
        <translation>Es gehört zu dieser Version</translation>
    </message>
    <message>
        <source>It is set up.</source>
        <translation>Eingerichtet.</translation>
    </message>
    <message>
        <source>It learns only in fields that show what you type, and never at a password prompt.</source>
        <translation>TextNext lernt nur in Feldern, die das Getippte zeigen, und nie bei einer Passwortabfrage.</translation>
    </message>
    <message>
        <source>It needs a safety copy in {folder}, which failed: {cause}</source>
        <translation>Die nötige Sicherungskopie in {folder} ist fehlgeschlagen: {cause}</translation>
    </message>
    <message>
        <source>It reads so:

{sample}

If that looks wrong, choose another encoding.</source>
        <translation>Der Text sieht so aus:

{sample}

Wenn das falsch aussieht, wählen Sie eine andere Kodierung.</translation>
    </message>
    <message>
        <source>It reads the whole sentence, so its suggestions save more keys and it finds more mistakes. It knows only English. Your text stays on this computer.</source>
        <translation>Es liest den ganzen Satz. So sparen seine Vorschläge mehr Tasten, und es findet mehr Fehler. Es kann nur Englisch. Ihr Text bleibt auf diesem Computer.</translation>
    </message>
    <message>
        <source>Its folder cannot be written</source>
        <translation>In den Ordner kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>An encoding</comment>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Japanese, Shift JIS</source>
        <comment>An encoding</comment>
        <translation>Japanisch, Shift JIS</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Key size</source>
        <translation>Größe der Tasten</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Keyboard menu</source>
        <translation>Menü der Tastatur</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>The list of hotkeys</comment>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Unfolds the floating keyboard</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>How do you type?</comment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Keys for common words, where there is room</source>
        <translation>Tasten für häufige Wörter, wenn Platz ist</translation>
    </message>
    <message>
        <source>Korean</source>
        <comment>An encoding</comment>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Language of the menus</source>
        <translation>Sprache der Menüs</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Großer Text</translation>
    </message>
    <message>
        <source>Larger keys</source>
        <translation>Größere Tasten</translation>
    </message>
    <message>
        <source>Last said</source>
        <translation>Zuletzt gesagt</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Learn from my physical keyboard there</source>
        <translation>Dort auch von meiner echten Tastatur lernen</translation>
    </message>
    <message>
        <source>Learn from my writing</source>
        <translation>Aus meinen Texten lernen</translation>
    </message>
    <message>
        <source>Learn from my writing…</source>
        <translation>Aus meinen Texten lernen…</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message numerus="yes">
        <source>Learned from %Ln word(s).</source>
        <translation>
            <numerusform>Aus %Ln Wort gelernt.</numerusform>
            <numerusform>Aus %Ln Wörtern gelernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learned words</source>
        <translation>Gelernte Wörter</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Learning from your writing</source>
        <translation>Lernen aus Ihren Texten</translation>
    </message>
    <message>
        <source>Learning is paused in this window only.</source>
        <translation>Das Lernen pausiert nur in diesem Fenster.</translation>
    </message>
    <message>
        <source>Learning is paused until you resume it.</source>
        <translation>Das Lernen pausiert, bis Sie es wieder einschalten.</translation>
    </message>
    <message>
        <source>Learning is paused, so nothing is stored. Switch it on in the window&apos;s status bar.</source>
        <translation>Das Lernen pausiert, darum wird nichts gespeichert. Schalten Sie es unten im Fenster wieder ein.</translation>
    </message>
    <message numerus="yes">
        <source>Learning met an internal error, after %Ln word(s).</source>
        <translation>
            <numerusform>Beim Lernen gab es nach %Ln Wort einen internen Fehler.</numerusform>
            <numerusform>Beim Lernen gab es nach %Ln Wörtern einen internen Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning stays paused.</source>
        <translation>Das Lernen pausiert weiter.</translation>
    </message>
    <message>
        <source>Learning:
on</source>
        <translation>Lernen:
an</translation>
    </message>
    <message>
        <source>Learning:
paused</source>
        <translation>Lernen:
pausiert</translation>
    </message>
    <message>
        <source>Learning: on</source>
        <translation>Lernen: an</translation>
    </message>
    <message>
        <source>Learning: paused</source>
        <translation>Lernen: pausiert</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>An arrow key</comment>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Letter spacing</source>
        <translation>Buchstabenabstand</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Zeilenabstand</translation>
    </message>
    <message>
        <source>Line to speak</source>
        <translation>Zeile zum Sprechen</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Festgestellt</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Log out and in again.</source>
        <translation>Melden Sie sich ab und wieder an.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Mail from {senders} was read.</source>
        <translation>E-Mails von {senders} wurden gelesen.</translation>
    </message>
    <message>
        <source>Man, American</source>
        <translation>Mann, amerikanisch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Me</source>
        <comment>On a key</comment>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
    <message>
        <source>Menus in English</source>
        <comment>With the name of your language in place of English</comment>
        <translation>Menüs auf Deutsch</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More ({page} of {pages})</source>
        <translation>Mehr ({page} von {pages})</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Weitere Befehle</translation>
    </message>
    <message>
        <source>More for suggestion {number}</source>
        <translation>Mehr zu Vorschlag {number}</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Weitere Tasten</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Mouse buttons as switches</source>
        <translation>Maustasten als Taster</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move to bottom centre</source>
        <translation>Nach unten in die Mitte</translation>
    </message>
    <message>
        <source>Move to bottom left</source>
        <translation>Nach unten links</translation>
    </message>
    <message>
        <source>Move to bottom right</source>
        <translation>Nach unten rechts</translation>
    </message>
    <message>
        <source>Move to middle centre</source>
        <translation>In die Mitte</translation>
    </message>
    <message>
        <source>Move to middle left</source>
        <translation>In die Mitte links</translation>
    </message>
    <message>
        <source>Move to middle right</source>
        <translation>In die Mitte rechts</translation>
    </message>
    <message>
        <source>Move to top centre</source>
        <translation>Nach oben in die Mitte</translation>
    </message>
    <message>
        <source>Move to top left</source>
        <translation>Nach oben links</translation>
    </message>
    <message>
        <source>Move to top right</source>
        <translation>Nach oben rechts</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Moved.</source>
        <translation>Verschoben.</translation>
    </message>
    <message>
        <source>My details</source>
        <translation>Meine Angaben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Schmaler</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next &amp;misspelling</source>
        <translation>Nächster &amp;Fehler</translation>
    </message>
    <message>
        <source>Next screen</source>
        <translation>Anderer Bildschirm</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>No draft of your text can be kept: {cause}.</source>
        <translation>Von Ihrem Text lässt sich kein Entwurf sichern: {cause}.</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Keine Gruppen</translation>
    </message>
    <message>
        <source>No hidden words</source>
        <translation>Keine ausgeblendeten Wörter</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>No key of this keyboard layout gives {key}.</source>
        <translation>Keine Taste dieser Tastaturbelegung ergibt {key}.</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>Es wurden keine Lautsprecher oder Kopfhörer gefunden.</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <translation>Es wurden keine Fehler gefunden.</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>No more mistakes were found.</source>
        <translation>Es wurden keine weiteren Fehler gefunden.</translation>
    </message>
    <message>
        <source>No phrases here</source>
        <translation>Hier sind keine Sätze</translation>
    </message>
    <message>
        <source>No snippets yet</source>
        <translation>Noch keine Textbausteine</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Die Datei oder den Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>No suggestion</source>
        <translation>Kein Vorschlag</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>No voice was found. For English, you can download a natural one in Settings, under Speech. For any language, on Debian or Ubuntu, install one with: {command}</source>
        <translation>Es wurde keine Stimme gefunden. Für Englisch können Sie unter Einstellungen → Stimme eine natürliche herunterladen. Für jede Sprache installieren Sie unter Debian oder Ubuntu eine mit: {command}</translation>
    </message>
    <message>
        <source>No window is taking keys. Click where the text should go.</source>
        <translation>Kein Fenster nimmt Tasten an. Klicken Sie dorthin, wo der Text stehen soll.</translation>
    </message>
    <message>
        <source>No words here</source>
        <translation>Hier sind keine Wörter</translation>
    </message>
    <message>
        <source>None</source>
        <comment>No hotkey</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>None</source>
        <comment>No colour</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Das ist kein Ordner</translation>
    </message>
    <message>
        <source>Not for the language that you write</source>
        <translation>Nicht für die Sprache, in der Sie schreiben</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing is typed here. Rest the pointer on a letter to try dwell. To try one switch, choose Try scanning, and press Space or Enter, or click on this row, when the letter is framed.</source>
        <translation>Hier wird nichts getippt. Halten Sie den Zeiger auf einem Buchstaben, um das Verweilen zu testen. Für einen Taster wählen Sie Scanning testen. Wenn der Buchstabe eingerahmt ist, drücken Sie die Leertaste oder Eingabe, oder klicken Sie auf diese Reihe.</translation>
    </message>
    <message>
        <source>Nothing was exported to {name}.</source>
        <translation>Nach {name} wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Nothing was replaced: {cause}.</source>
        <translation>Es wurde nichts ersetzt: {cause}.</translation>
    </message>
    <message>
        <source>Nothing was typed</source>
        <translation>Es wurde nichts getippt</translation>
    </message>
    <message>
        <source>Nothing was typed, since Shift, Ctrl, Alt or Super is held or locked on another keyboard. Release it.</source>
        <translation>Es wurde nichts getippt, weil auf einer anderen Tastatur Umschalt, Strg, Alt oder Super gedrückt oder festgestellt ist. Lösen Sie die Taste.</translation>
    </message>
    <message>
        <source>Nothing was typed, since a switch is held. Let go of it.</source>
        <translation>Es wurde nichts getippt, weil ein Taster gedrückt ist. Lassen Sie ihn los.</translation>
    </message>
    <message>
        <source>Nothing was typed, since the keyboard layout has no free key for {key}. Choose one that has it in the desktop&apos;s settings.</source>
        <translation>Es wurde nichts getippt, weil die Tastaturbelegung keine freie Taste für {key} hat. Wählen Sie in den Systemeinstellungen eine, die das Zeichen hat.</translation>
    </message>
    <message>
        <source>Nothing was typed, since the text has a code that is no character.</source>
        <translation>Es wurde nichts getippt, weil der Text einen Code enthält, der kein Zeichen ist.</translation>
    </message>
    <message>
        <source>Nothing was typed.</source>
        <translation>Es wurde nichts getippt.</translation>
    </message>
    <message>
        <source>Nothing was typed: no key can give a control character.</source>
        <translation>Es wurde nichts getippt: Keine Taste ergibt ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>Nothing was typed: on GNOME that character needs a text field that works with input methods. Click in one, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>Es wurde nichts getippt: Unter GNOME braucht dieses Zeichen ein Textfeld, das mit Eingabemethoden arbeitet. Klicken Sie in ein solches Feld, oder schreiben Sie im Fenster von TextNext und wählen Sie Alles kopieren.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, which TextNext cannot use here.</source>
        <translation>Es wurde nichts getippt: Dieses Zeichen muss über die Zwischenablage gehen, und die kann TextNext hier nicht nutzen.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, which is no place for a password.</source>
        <translation>Es wurde nichts getippt: Dieses Zeichen muss über die Zwischenablage gehen, und dort gehört kein Passwort hin.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, whose content could not be kept. Copy a word first.</source>
        <translation>Es wurde nichts getippt: Dieses Zeichen muss über die Zwischenablage gehen, und deren Inhalt ließ sich nicht sichern. Kopieren Sie zuerst ein Wort.</translation>
    </message>
    <message>
        <source>Nothing was typed: the keyboard layout lacks a character, and has no spare key for it. Choose a layout that has it, or write in TextNext&apos;s window.</source>
        <translation>Es wurde nichts getippt: Der Tastaturbelegung fehlt ein Zeichen, und sie hat keine freie Taste dafür. Wählen Sie eine Belegung, die es hat, oder schreiben Sie im Fenster von TextNext.</translation>
    </message>
    <message>
        <source>Number of suggestions</source>
        <translation>Anzahl der Vorschläge</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Offer swear words</source>
        <translation>Schimpfwörter vorschlagen</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>On macOS, TextNext cannot type into other applications. Use its window and Copy all.</source>
        <translation>Unter macOS kann TextNext nicht in andere Programme tippen. Schreiben Sie in seinem Fenster und wählen Sie Alles kopieren.</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Bildschirmtastatur</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>Only confident suggestions</source>
        <translation>Nur sichere Vorschläge</translation>
    </message>
    <message>
        <source>Only part of the text was typed</source>
        <translation>Nur ein Teil des Textes wurde getippt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>Trotzdem öffnen</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Der Vorgang ist nicht erlaubt</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>On a key</comment>
        <translation>Opt.</translation>
    </message>
    <message>
        <source>Other apps</source>
        <translation>Andere Apps</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>Andere Wörter</translation>
    </message>
    <message>
        <source>Page colour</source>
        <translation>Farbe der Seite</translation>
    </message>
    <message>
        <source>Pages of settings</source>
        <translation>Seiten der Einstellungen</translation>
    </message>
    <message>
        <source>Pause or resume learning</source>
        <translation>Lernen pausieren oder fortsetzen</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Pfirsich</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Permission denied, or another program has it open</source>
        <translation>Keine Berechtigung, oder ein anderes Programm hat die Datei geöffnet</translation>
    </message>
    <message>
        <source>PgDn</source>
        <comment>On a key</comment>
        <translation>Bild↓</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>On a key</comment>
        <translation>Bild↑</translation>
    </message>
    <message>
        <source>Phrase or group name</source>
        <translation>Satz oder Name der Gruppe</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Pointing and pressing</source>
        <translation>Zeigen und drücken</translation>
    </message>
    <message>
        <source>Press the new key.</source>
        <translation>Drücken Sie die neue Taste.</translation>
    </message>
    <message>
        <source>Press when your answer is framed. If you have a second switch, press that.</source>
        <translation>Drücken Sie, wenn Ihre Antwort eingerahmt ist. Haben Sie einen zweiten Taster, drücken Sie diesen.</translation>
    </message>
    <message>
        <source>Press whenever what you want is framed.</source>
        <translation>Drücken Sie, sobald das Gewünschte eingerahmt ist.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>On a key</comment>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Printed to {name}.</source>
        <translation>Gedruckt auf {name}.</translation>
    </message>
    <message>
        <source>Printing failed.</source>
        <translation>Das Drucken ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Proofreading</source>
        <translation>Textprüfung</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnellsätze</translation>
    </message>
    <message>
        <source>Quick phrases</source>
        <translation>Schnellsätze</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Quit now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Read as {name}, which is a guess.</source>
        <translation>Als {name} gelesen. Das ist nur geraten.</translation>
    </message>
    <message>
        <source>Read as {name}. Your changes are not saved yet.</source>
        <translation>Als {name} gelesen. Ihre Änderungen sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>On the toolbar</comment>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove group</source>
        <translation>Gruppe löschen</translation>
    </message>
    <message>
        <source>Remove phrase</source>
        <translation>Satz löschen</translation>
    </message>
    <message>
        <source>Remove the group “{group}”, with all its phrases?</source>
        <translation>Die Gruppe „{group}“ mit all ihren Sätzen löschen?</translation>
    </message>
    <message>
        <source>Remove the phrase “{text}”?</source>
        <translation>Den Satz „{text}“ löschen?</translation>
    </message>
    <message>
        <source>Remove this voice? To use it again, you would have to download it.</source>
        <translation>Diese Stimme entfernen? Um sie wieder zu nutzen, müssen Sie sie neu laden.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Gelöscht.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Wird entfernt…</translation>
    </message>
    <message>
        <source>Reopen the file with another encoding</source>
        <translation>Die Datei mit anderer Kodierung öffnen</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Mit anderer &amp;Kodierung öffnen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Replace its changes</source>
        <translation>Seine Änderungen ersetzen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln.</source>
        <translation>
            <numerusform>%Ln Stelle ersetzt.</numerusform>
            <numerusform>%Ln Stellen ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Ruhen</translation>
    </message>
    <message>
        <source>Rest the pointer on a key or a word to press it.</source>
        <translation>Halten Sie den Zeiger auf einer Taste oder einem Wort, um zu drücken.</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Ruht</translation>
    </message>
    <message>
        <source>Resting…</source>
        <translation>Ruht…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Wieder eingeblendet.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>An arrow key</comment>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Rechte Taste</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Run `ibus restart`, or log out and in again.</source>
        <translation>Führen Sie `ibus restart` aus, oder melden Sie sich ab und wieder an.</translation>
    </message>
    <message>
        <source>Russian</source>
        <comment>A keyboard layout</comment>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>S&amp;peech</source>
        <translation>&amp;Vorlesen</translation>
    </message>
    <message>
        <source>S&amp;top speaking</source>
        <translation>Vorlesen &amp;beenden</translation>
    </message>
    <message>
        <source>SQLite failed with code {code}</source>
        <translation>SQLite meldet den Fehlercode {code}</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>On the toolbar</comment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Als UTF-8 speichern</translation>
    </message>
    <message>
        <source>Save change</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save it as UTF-8, which has every character?</source>
        <translation>Als UTF-8 speichern? Das kennt alle Zeichen.</translation>
    </message>
    <message>
        <source>Save it soon.</source>
        <translation>Speichern Sie ihn bald.</translation>
    </message>
    <message>
        <source>Save phrase</source>
        <translation>Satz merken</translation>
    </message>
    <message>
        <source>Save snippet</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>Die Änderungen an {name} speichern?</translation>
    </message>
    <message>
        <source>Save this snippet?</source>
        <translation>Diesen Textbaustein speichern?</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Saved</source>
        <comment>The name of a group of phrases</comment>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Saved. Type {trigger} to get it.</source>
        <translation>Gespeichert. Tippen Sie {trigger}, um ihn zu bekommen.</translation>
    </message>
    <message>
        <source>Scan step, with one switch</source>
        <translation>Schrittdauer, mit einem Taster</translation>
    </message>
    <message>
        <source>Scan the likeliest keys first</source>
        <translation>Die wahrscheinlichsten Tasten zuerst</translation>
    </message>
    <message>
        <source>Scanning</source>
        <comment>A keyboard layout</comment>
        <translation>Scanning</translation>
    </message>
    <message>
        <source>Scanning rests until you press your switch.</source>
        <translation>Das Scanning ruht, bis Sie Ihren Taster drücken.</translation>
    </message>
    <message>
        <source>Scroll: {name}</source>
        <translation>Blättern: {name}</translation>
    </message>
    <message>
        <source>Search, or a word to add</source>
        <translation>Suchen oder ein neues Wort</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alles &amp;markieren</translation>
    </message>
    <message>
        <source>Sentence model</source>
        <translation>Satzmodell</translation>
    </message>
    <message>
        <source>Sentence {number}. {key}</source>
        <translation>Satz {number}. {key}</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Sentences that were said</source>
        <translation>Gesprochene Sätze</translation>
    </message>
    <message>
        <source>Sentences that you say in Talk are kept here</source>
        <translation>Hier stehen die Sätze, die Sie im Gespräch sagen</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings can change this.</source>
        <translation>Das lässt sich in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>On a key</comment>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalttaste</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show the best word in grey as I type</source>
        <translation>Beim Tippen das beste Wort grau zeigen</translation>
    </message>
    <message>
        <source>Show the keyboard</source>
        <translation>Die Tastatur zeigen</translation>
    </message>
    <message>
        <source>Show the menus in {language} too?</source>
        <translation>Auch die Menüs umstellen? Neue Sprache: {language}</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <comment>An encoding</comment>
        <translation>Chinesisch, vereinfacht</translation>
    </message>
    <message>
        <source>Smaller keys</source>
        <translation>Kleinere Tasten</translation>
    </message>
    <message>
        <source>Snippet text</source>
        <translation>Text des Bausteins</translation>
    </message>
    <message>
        <source>Snippets</source>
        <translation>Bausteine</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Spanish</source>
        <comment>A keyboard layout</comment>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>Speak &amp;all the text</source>
        <translation>&amp;Ganzen Text vorlesen</translation>
    </message>
    <message>
        <source>Speak a suggestion when it is pointed at</source>
        <translation>Einen Vorschlag vorlesen, wenn ich darauf zeige</translation>
    </message>
    <message>
        <source>Speak as I type</source>
        <translation>Beim Tippen vorlesen</translation>
    </message>
    <message>
        <source>Speak the last &amp;sentence</source>
        <translation>Letzten &amp;Satz vorlesen</translation>
    </message>
    <message>
        <source>Speak the su&amp;ggestions</source>
        <translation>&amp;Vorschläge vorlesen</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Sprechtempo</translation>
    </message>
    <message>
        <source>Spelling</source>
        <comment>On the toolbar</comment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Rechtschreibung</translation>
    </message>
    <message>
        <source>Spelling cannot be checked, as this model was built without a word list.</source>
        <translation>Die Rechtschreibung lässt sich nicht prüfen, weil dieses Modell keine Wortliste hat.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>On a key</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Autostart</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Es geht los…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop offering word {number}</source>
        <translation>Wort {number} nicht mehr vorschlagen</translation>
    </message>
    <message>
        <source>Stop offering “{word}”</source>
        <translation>„{word}“ nicht mehr vorschlagen</translation>
    </message>
    <message>
        <source>Stop or resume pressing by dwell</source>
        <translation>Das Drücken durch Verweilen anhalten oder fortsetzen</translation>
    </message>
    <message>
        <source>Stop this scanning?</source>
        <translation>Dieses Scanning beenden?</translation>
    </message>
    <message>
        <source>Stopped. Another try goes on from there.</source>
        <translation>Angehalten. Der nächste Versuch macht dort weiter.</translation>
    </message>
    <message>
        <source>Suggestion {number}. {hotkey}</source>
        <translation>Vorschlag {number}. {hotkey}</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Suggestions for my physical keyboard</source>
        <translation>Vorschläge für meine echte Tastatur</translation>
    </message>
    <message>
        <source>Suggestions met an internal error ({kind}).</source>
        <translation>Bei den Vorschlägen gab es einen internen Fehler ({kind}).</translation>
    </message>
    <message>
        <source>Switch scanning</source>
        <translation>Scanning mit Tastern</translation>
    </message>
    <message>
        <source>Switch to {language}</source>
        <translation>Sprache wechseln: {language}</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Taster: wählen</translation>
    </message>
    <message>
        <source>Switch: leave the row</source>
        <translation>Taster: die Reihe verlassen</translation>
    </message>
    <message>
        <source>Switch: step on</source>
        <translation>Taster: ein Schritt weiter</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Switches and hotkeys need GNOME 48 or later. Until then, use clicks or dwell, or choose GNOME on Xorg when you log in.</source>
        <translation>Taster und Tastenkürzel brauchen GNOME 48 oder neuer. Nutzen Sie bis dahin Klicks oder Verweilen, oder wählen Sie beim Anmelden GNOME unter Xorg.</translation>
    </message>
    <message>
        <source>Switches do not work, since KDE&apos;s shortcut service does not answer. Log in again.</source>
        <translation>Die Taster gehen nicht, weil der Dienst für Kurzbefehle von KDE nicht antwortet. Melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>System dialog…</source>
        <translation>Systemdialog…</translation>
    </message>
    <message>
        <source>Tab</source>
        <comment>On a key</comment>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Tab takes the best word, and F1 to F3 any.</source>
        <translation>Tab nimmt das beste Wort, F1 bis F3 ein beliebiges.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>Talk – TextNext</source>
        <translation>Gespräch – TextNext</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Textdateien</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>TextNext cannot ask to type here. Install xdg-desktop-portal with this desktop&apos;s back end (-gnome or -kde) and PipeWire, and log in again.</source>
        <translation>TextNext kann hier nicht um Erlaubnis zum Tippen bitten. Installieren Sie xdg-desktop-portal mit dem Backend dieses Desktops (-gnome oder -kde) und PipeWire, und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>TextNext cannot reach XWayland. Check DISPLAY.</source>
        <translation>TextNext erreicht XWayland nicht. Prüfen Sie DISPLAY.</translation>
    </message>
    <message>
        <source>TextNext cannot reach sway, so switches do not work. Check SWAYSOCK, and start it again.</source>
        <translation>TextNext erreicht sway nicht, darum gehen die Taster nicht. Prüfen Sie SWAYSOCK, und starten Sie TextNext neu.</translation>
    </message>
    <message>
        <source>TextNext cannot reach the Wayland desktop. Check WAYLAND_DISPLAY, and start it again.</source>
        <translation>TextNext erreicht den Wayland-Desktop nicht. Prüfen Sie WAYLAND_DISPLAY, und starten Sie TextNext neu.</translation>
    </message>
    <message>
        <source>TextNext cannot reach the X display. Check DISPLAY.</source>
        <translation>TextNext erreicht die X-Anzeige nicht. Prüfen Sie DISPLAY.</translation>
    </message>
    <message>
        <source>TextNext cannot read other applications&apos; fields, so it cannot tell which are for passwords, and learns nothing. Install at-spi2-core, and log in again.</source>
        <translation>TextNext kann die Felder anderer Programme nicht lesen. Darum erkennt es keine Passwortfelder und lernt nichts. Installieren Sie at-spi2-core, und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>TextNext cannot type into other applications: the X server lacks {name}. Turn that extension on, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>TextNext kann nicht in andere Programme tippen: Dem X-Server fehlt {name}. Schalten Sie diese Erweiterung ein, oder schreiben Sie im Fenster von TextNext und wählen Sie Alles kopieren.</translation>
    </message>
    <message>
        <source>TextNext does not know that yet. Choose Menu and Write, and press Me there.</source>
        <translation>Das weiß TextNext noch nicht. Wählen Sie Menü, dann Schreiben, und drücken Sie dort Daten.</translation>
    </message>
    <message>
        <source>TextNext has nothing to undo here. Ctrl and then z asks the program.</source>
        <translation>TextNext kann hier nichts rückgängig machen. Mit Strg und dann z fragen Sie das Programm.</translation>
    </message>
    <message>
        <source>TextNext is under the MIT licence. It uses Qt and PySide under the LGPL, version 3. The packaged program carries the licences of all that it holds in its folder `licences`.</source>
        <translation>TextNext steht unter der MIT-Lizenz. Es nutzt Qt und PySide unter der LGPL, Version 3. Das fertige Programmpaket enthält die Lizenzen all seiner Teile im Ordner `licences`.</translation>
    </message>
    <message>
        <source>TextNext keyboard</source>
        <translation>TextNext-Tastatur</translation>
    </message>
    <message>
        <source>TextNext message</source>
        <translation>TextNext-Meldung</translation>
    </message>
    <message>
        <source>TextNext models</source>
        <translation>TextNext-Modelle</translation>
    </message>
    <message>
        <source>TextNext reads aloud only in a field that it knows to be ordinary text.</source>
        <translation>TextNext liest nur in Feldern vor, von denen es weiß, dass sie normalen Text enthalten.</translation>
    </message>
    <message>
        <source>TextNext suggestions</source>
        <translation>TextNext-Vorschläge</translation>
    </message>
    <message>
        <source>TextNext words</source>
        <translation>TextNext-Wörter</translation>
    </message>
    <message>
        <source>Thai</source>
        <comment>An encoding</comment>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>That could not be saved.</source>
        <translation>Das konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>That could not be saved. The main window says why.</source>
        <translation>Das konnte nicht gespeichert werden. Der Grund steht im Hauptfenster.</translation>
    </message>
    <message>
        <source>That group is no longer there.</source>
        <translation>Diese Gruppe gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>That is no character that a key can type.</source>
        <translation>Dieses Zeichen kann keine Taste tippen.</translation>
    </message>
    <message>
        <source>That phrase is no longer there.</source>
        <translation>Diesen Satz gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>That was not added: {cause}.</source>
        <translation>Das wurde nicht eingefügt: {cause}.</translation>
    </message>
    <message>
        <source>That was not dropped in: {cause}.</source>
        <translation>Das wurde nicht abgelegt: {cause}.</translation>
    </message>
    <message>
        <source>That was taken back: {cause}.</source>
        <translation>Das wurde zurückgenommen: {cause}.</translation>
    </message>
    <message>
        <source>That was {letter}.</source>
        <translation>Das war {letter}.</translation>
    </message>
    <message>
        <source>The X display has gone. Start TextNext again.</source>
        <translation>Die X-Anzeige ist nicht mehr da. Starten Sie TextNext neu.</translation>
    </message>
    <message>
        <source>The desktop did not let TextNext type. Click any key to be asked again.</source>
        <translation>Der Desktop hat TextNext das Tippen nicht erlaubt. Klicken Sie auf eine Taste, dann werden Sie wieder gefragt.</translation>
    </message>
    <message>
        <source>The desktop has not let TextNext type yet.</source>
        <translation>Der Desktop hat TextNext das Tippen noch nicht erlaubt.</translation>
    </message>
    <message>
        <source>The desktop has stopped TextNext&apos;s typing. Click any key to be asked again.</source>
        <translation>Der Desktop lässt TextNext nicht mehr tippen. Klicken Sie auf eine Taste, dann werden Sie wieder gefragt.</translation>
    </message>
    <message>
        <source>The desktop&apos;s service for input methods is not installed. On Debian or Ubuntu: sudo apt-get install ibus ibus-gtk3</source>
        <translation>Der Dienst für Eingabemethoden ist nicht installiert. Unter Debian oder Ubuntu: sudo apt-get install ibus ibus-gtk3</translation>
    </message>
    <message>
        <source>The download of {name} was damaged. Try again.</source>
        <translation>Der Download von {name} war beschädigt. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>The download stopped: {cause}. Another try goes on from there.</source>
        <translation>Der Download wurde unterbrochen: {cause}. Der nächste Versuch macht dort weiter.</translation>
    </message>
    <message>
        <source>The draft {path} cannot be deleted: {cause}.</source>
        <translation>Der Entwurf {path} lässt sich nicht löschen: {cause}.</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>The file of learned words was damaged, and was set aside as {kept}.</source>
        <translation>Die Datei der gelernten Wörter war beschädigt und liegt jetzt unter {kept}.</translation>
    </message>
    <message>
        <source>The first six phrases of the first group are always on the screen.</source>
        <translation>Die ersten sechs Sätze der ersten Gruppe sind immer zu sehen.</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>Der erste Schritt</translation>
    </message>
    <message>
        <source>The floating keyboard cannot start: {cause}.</source>
        <translation>Die schwebende Tastatur startet nicht: {cause}.</translation>
    </message>
    <message>
        <source>The floating keyboard is already on the screen.</source>
        <translation>Die schwebende Tastatur ist schon auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>The floating keyboard needs an X11 display, or XWayland, since a Wayland window cannot stay out of the focus. Turn XWayland on, or check DISPLAY.</source>
        <translation>Die schwebende Tastatur braucht X11 oder XWayland, weil ein Wayland-Fenster den Fokus nicht meiden kann. Schalten Sie XWayland ein, oder prüfen Sie DISPLAY.</translation>
    </message>
    <message>
        <source>The floating keyboard stopped. {cause}</source>
        <translation>Die schwebende Tastatur wurde beendet. {cause}</translation>
    </message>
    <message>
        <source>The focus moved, so the rest of the text was not typed.</source>
        <translation>Der Fokus hat gewechselt, darum wurde der Rest des Textes nicht getippt.</translation>
    </message>
    <message>
        <source>The group has that phrase already.</source>
        <translation>Die Gruppe hat diesen Satz schon.</translation>
    </message>
    <message>
        <source>The input method is installed.</source>
        <translation>Die Eingabemethode ist installiert.</translation>
    </message>
    <message>
        <source>The input method is removed. It stops when you run `ibus restart` or log out.</source>
        <translation>Die Eingabemethode ist entfernt. Sie endet, wenn Sie `ibus restart` ausführen oder sich abmelden.</translation>
    </message>
    <message>
        <source>The keyboard layout cannot be read. Update xkb-data and xkbcommon.</source>
        <translation>Die Tastaturbelegung ist nicht lesbar. Aktualisieren Sie xkb-data und xkbcommon.</translation>
    </message>
    <message>
        <source>The keyboard layout has no {name} key. Check the desktop&apos;s settings.</source>
        <translation>Die Tastaturbelegung hat keine Taste {name}. Prüfen Sie die Systemeinstellungen.</translation>
    </message>
    <message>
        <source>The left button</source>
        <translation>Die linke Maustaste</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Das Protokoll ist leer.</translation>
    </message>
    <message>
        <source>The menus stay as they are for now, since your text or your settings cannot be stored.</source>
        <translation>Die Menüs bleiben vorerst so, weil Ihr Text oder Ihre Einstellungen nicht gespeichert werden können.</translation>
    </message>
    <message>
        <source>The middle button</source>
        <translation>Die mittlere Maustaste</translation>
    </message>
    <message>
        <source>The model {path} cannot be read: {cause}.</source>
        <translation>Das Modell {path} ist nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>The model {path} is damaged: its checksum does not match.</source>
        <translation>Das Modell {path} ist beschädigt: Seine Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>The model {path} is damaged: its parts do not fit together.</source>
        <translation>Das Modell {path} ist beschädigt: Seine Teile passen nicht zusammen.</translation>
    </message>
    <message>
        <source>The model {path} is missing.</source>
        <translation>Das Modell {path} fehlt.</translation>
    </message>
    <message>
        <source>The model {path} is newer than this program: it has format {version}, and this TextNext reads format {format_version}. Update TextNext.</source>
        <translation>Das Modell {path} ist neuer als dieses Programm: Es hat das Format {version}, und dieses TextNext liest das Format {format_version}. Aktualisieren Sie TextNext.</translation>
    </message>
    <message>
        <source>The model {path} is truncated: it has only {size} bytes.</source>
        <translation>Das Modell {path} ist unvollständig: Es hat nur {size} Bytes.</translation>
    </message>
    <message>
        <source>The model {path} is truncated: it has {size:,} of {expected:,} bytes.</source>
        <translation>Das Modell {path} ist unvollständig: Es hat {size:,} von {expected:,} Bytes.</translation>
    </message>
    <message>
        <source>The model&apos;s folder</source>
        <translation>Der Ordner des Modells</translation>
    </message>
    <message>
        <source>The natural voice did not start: {cause}.</source>
        <translation>Die natürliche Stimme startet nicht: {cause}.</translation>
    </message>
    <message>
        <source>The natural voice does not answer.</source>
        <translation>Die natürliche Stimme antwortet nicht.</translation>
    </message>
    <message>
        <source>The natural voice ended unexpectedly.</source>
        <translation>Die natürliche Stimme hat unerwartet aufgehört.</translation>
    </message>
    <message>
        <source>The natural voice is not downloaded.</source>
        <translation>Die natürliche Stimme ist nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>The natural voice&apos;s files are damaged. In Settings, remove it and download it.</source>
        <translation>Die Dateien der natürlichen Stimme sind beschädigt. Entfernen Sie die Stimme in den Einstellungen, und laden Sie sie neu.</translation>
    </message>
    <message>
        <source>The rest could not be saved.</source>
        <translation>Der Rest konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>The right button</source>
        <translation>Die rechte Maustaste</translation>
    </message>
    <message>
        <source>The sentence model</source>
        <translation>Das Satzmodell</translation>
    </message>
    <message>
        <source>The sentence model cannot be mixed with a model that only ranks words.</source>
        <translation>Das Satzmodell passt nicht zu einem Modell, das Wörter nur in eine Reihenfolge bringt.</translation>
    </message>
    <message>
        <source>The sentence model cannot be read: {cause}.</source>
        <translation>Das Satzmodell ist nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>The sentence model cannot be removed: {cause}.</source>
        <translation>Das Satzmodell lässt sich nicht entfernen: {cause}.</translation>
    </message>
    <message>
        <source>The sentence model could not be downloaded, so suggestions are a little less good. Download tries again.</source>
        <translation>Das Satzmodell ließ sich nicht laden, darum sind die Vorschläge etwas schlechter. Mit Herunterladen versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>The sentence model does not start on this computer ({cause}).</source>
        <translation>Das Satzmodell startet auf diesem Computer nicht ({cause}).</translation>
    </message>
    <message>
        <source>The sentence model in {folder} is damaged. Install it again.</source>
        <translation>Das Satzmodell in {folder} ist beschädigt. Installieren Sie es neu.</translation>
    </message>
    <message>
        <source>The sentence model is installed.</source>
        <translation>Das Satzmodell ist installiert.</translation>
    </message>
    <message>
        <source>The sentence model is not installed: run textnext-cli neural install.</source>
        <translation>Das Satzmodell ist nicht installiert: Führen Sie textnext-cli neural install aus.</translation>
    </message>
    <message>
        <source>The sentence model is removed.</source>
        <translation>Das Satzmodell ist entfernt.</translation>
    </message>
    <message>
        <source>The sentence model knows only English, so it rests with this model.</source>
        <translation>Das Satzmodell kann nur Englisch, darum ruht es bei diesem Modell.</translation>
    </message>
    <message>
        <source>The sentence model met an error ({kind}).</source>
        <translation>Im Satzmodell gab es einen Fehler ({kind}).</translation>
    </message>
    <message>
        <source>The sentence model needs {needed:.0f} MB more in {folder}, and the disk has only {free:.0f} MB free.</source>
        <translation>Das Satzmodell braucht noch {needed:.0f} MB in {folder}, aber es sind nur {free:.0f} MB frei.</translation>
    </message>
    <message>
        <source>The sentence model was installed by a newer TextNext.</source>
        <translation>Das Satzmodell wurde von einem neueren TextNext installiert.</translation>
    </message>
    <message>
        <source>The sentence model was not installed: {cause}.</source>
        <translation>Das Satzmodell wurde nicht installiert: {cause}.</translation>
    </message>
    <message>
        <source>The settings file is damaged.</source>
        <translation>Die Datei der Einstellungen ist beschädigt.</translation>
    </message>
    <message>
        <source>The settings file was damaged, and was set aside as {path}.</source>
        <translation>Die Datei der Einstellungen war beschädigt und liegt jetzt unter {path}.</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read: {cause}.</source>
        <translation>Die Einstellungen in {path} sind nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>The start at login cannot be changed: {cause}.</source>
        <translation>Der Autostart lässt sich nicht ändern: {cause}.</translation>
    </message>
    <message>
        <source>The system&apos;s font</source>
        <translation>Die Schrift des Systems</translation>
    </message>
    <message>
        <source>The system&apos;s voice did not start: {cause}.</source>
        <translation>Die Stimme des Systems startet nicht: {cause}.</translation>
    </message>
    <message>
        <source>The system&apos;s voice failed, with the status {status}.</source>
        <translation>Die Stimme des Systems ist mit dem Status {status} ausgefallen.</translation>
    </message>
    <message>
        <source>The text field does not answer, so TextNext has stopped typing. Click in it again.</source>
        <translation>Das Textfeld antwortet nicht, darum tippt TextNext nicht weiter. Klicken Sie noch einmal hinein.</translation>
    </message>
    <message>
        <source>The text is not as it was, so TextNext has left it alone.</source>
        <translation>Der Text hat sich geändert, darum hat TextNext ihn so gelassen.</translation>
    </message>
    <message>
        <source>The text that it offers</source>
        <translation>Der Text, den es vorschlägt</translation>
    </message>
    <message>
        <source>The unsaved text in {path} cannot be read: {cause}.</source>
        <translation>Der nicht gespeicherte Text in {path} ist nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>The usual suggestions still work.</source>
        <translation>Die üblichen Vorschläge gehen weiterhin.</translation>
    </message>
    <message>
        <source>The voice failed ({kind}).</source>
        <translation>Die Stimme ist ausgefallen ({kind}).</translation>
    </message>
    <message>
        <source>The voice got stuck.</source>
        <translation>Die Stimme ist hängen geblieben.</translation>
    </message>
    <message>
        <source>The voice was not installed: {cause}.</source>
        <translation>Die Stimme wurde nicht installiert: {cause}.</translation>
    </message>
    <message>
        <source>The voice was not removed: {cause}.</source>
        <translation>Die Stimme wurde nicht entfernt: {cause}.</translation>
    </message>
    <message>
        <source>The whole phrase, or else other words. {hotkey}</source>
        <translation>Die ganze Wortgruppe, sonst andere Wörter. {hotkey}</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Then switch to TextNext with Super+Space, or with `ibus engine textnext`. F1 to F3 accept a word, and Shift+F1 turns suggestions off and on.</source>
        <translation>Wechseln Sie dann mit Super+Leertaste oder mit `ibus engine textnext` zu TextNext. F1 bis F3 nehmen ein Wort, und Umschalt+F1 schaltet die Vorschläge aus und an.</translation>
    </message>
    <message>
        <source>There are {most_groups} groups at most.</source>
        <translation>Es gibt höchstens {most_groups} Gruppen.</translation>
    </message>
    <message>
        <source>There is no printer. Add one in the system&apos;s settings, then print again.</source>
        <translation>Es gibt keinen Drucker. Fügen Sie in den Systemeinstellungen einen hinzu, und drucken Sie dann noch einmal.</translation>
    </message>
    <message>
        <source>There is no {path}.</source>
        <translation>{path} gibt es nicht.</translation>
    </message>
    <message>
        <source>They stay on this computer. To change them later, see Words → Snippets.</source>
        <translation>Sie bleiben auf diesem Computer. Ändern können Sie sie unter Wörter → Bausteine.</translation>
    </message>
    <message>
        <source>This Wayland desktop does not let TextNext type into other applications. Log in to GNOME, KDE Plasma, sway or an X11 session, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>Dieser Wayland-Desktop lässt TextNext nicht in andere Programme tippen. Melden Sie sich bei GNOME, KDE Plasma, sway oder einer X11-Sitzung an, oder schreiben Sie im Fenster von TextNext und wählen Sie Alles kopieren.</translation>
    </message>
    <message>
        <source>This computer is short of memory just now: the sentence model starts only when {least_free_megabytes} MB are free.</source>
        <translation>Dieser Computer hat gerade wenig Arbeitsspeicher: Das Satzmodell startet erst, wenn {least_free_megabytes} MB frei sind.</translation>
    </message>
    <message>
        <source>This computer is too slow or too busy for the sentence model just now.</source>
        <translation>Dieser Computer ist für das Satzmodell gerade zu langsam oder zu beschäftigt.</translation>
    </message>
    <message>
        <source>This desktop does not give TextNext the keys of switches and hotkeys. Use clicks or dwell, or log in to sway, KDE Plasma, GNOME or an X11 session.</source>
        <translation>Dieser Desktop gibt TextNext die Tasten für Taster und Tastenkürzel nicht. Nutzen Sie Klicks oder Verweilen, oder melden Sie sich bei sway, KDE Plasma, GNOME oder einer X11-Sitzung an.</translation>
    </message>
    <message>
        <source>This folder is empty</source>
        <translation>Dieser Ordner ist leer</translation>
    </message>
    <message>
        <source>This looks like another language: {language}.</source>
        <translation>Das sieht nach einer anderen Sprache aus: {language}.</translation>
    </message>
    <message>
        <source>This window&apos;s keyboard layout has no key for “{key}”, so that shortcut cannot be pressed. Change the layout with Super+Space.</source>
        <translation>Die Tastaturbelegung dieses Fensters hat keine Taste für „{key}“, darum geht dieses Tastenkürzel nicht. Wechseln Sie die Belegung mit Super+Leertaste.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Ticken</translation>
    </message>
    <message>
        <source>To another group…</source>
        <translation>In eine andere Gruppe…</translation>
    </message>
    <message>
        <source>To let TextNext type, allow remote control in the desktop&apos;s dialog, and choose Share.</source>
        <translation>Damit TextNext tippen darf, erlauben Sie im Dialog des Desktops die Fernsteuerung und wählen Sie Freigeben.</translation>
    </message>
    <message>
        <source>To let switches and hotkeys work, choose Add in the desktop&apos;s dialog.</source>
        <translation>Damit Taster und Tastenkürzel gehen, wählen Sie im Dialog des Desktops Hinzufügen.</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>To switch to {name}, choose Menu and then Language.</source>
        <translation>Erkannte Sprache: {name}. Zum Wechseln wählen Sie Menü und dann Sprache.</translation>
    </message>
    <message>
        <source>To turn it on, rest the pointer on Yes.</source>
        <translation>Zum Einschalten halten Sie den Zeiger auf Ja.</translation>
    </message>
    <message>
        <source>To type into any application by mouse, dwell or switch, choose Float.</source>
        <translation>Um mit Maus, Verweilen oder Taster in jedes Programm zu tippen, wählen Sie Schweben.</translation>
    </message>
    <message>
        <source>To write without keys or clicks, turn on dwell or switch scanning under Settings → Access, and try the speed under Settings → Speed.</source>
        <translation>Um ohne Tasten und Klicks zu schreiben, schalten Sie unter Einstellungen → Bedienung das Verweilen oder das Scanning ein. Unter Einstellungen → Tempo können Sie das Tempo testen.</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <comment>An encoding</comment>
        <translation>Chinesisch, traditionell</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Trigger, such as sig</source>
        <translation>Kürzel, zum Beispiel mfg</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Try it here</source>
        <translation>Hier testen</translation>
    </message>
    <message>
        <source>Try scanning</source>
        <translation>Scanning testen</translation>
    </message>
    <message>
        <source>Try the speed</source>
        <translation>Tempo testen</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>An encoding</comment>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>A keyboard layout</comment>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Turn dwell off?</source>
        <translation>Das Verweilen ausschalten?</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Zwei Taster</translation>
    </message>
    <message>
        <source>Type the folder&apos;s name below, then press New folder.</source>
        <translation>Tippen Sie unten den Namen des Ordners, und drücken Sie dann Neuer Ordner.</translation>
    </message>
    <message>
        <source>Typing there met an internal error ({kind}).</source>
        <translation>Beim Tippen dort gab es einen internen Fehler ({kind}).</translation>
    </message>
    <message>
        <source>UK</source>
        <translation>Britisch</translation>
    </message>
    <message>
        <source>US</source>
        <translation>Amerikanisch</translation>
    </message>
    <message>
        <source>US or UK</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Underline misspellings</source>
        <translation>Fehler unterstreichen</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>On a key or the toolbar</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Aufklappen</translation>
    </message>
    <message>
        <source>Unicode, Windows</source>
        <comment>An encoding</comment>
        <translation>Unicode, Windows</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>An arrow key</comment>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Ordner höher</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Umgedreht</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Use the sentence model</source>
        <translation>Das Satzmodell nutzen</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <comment>An encoding</comment>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Voice: {name}</source>
        <translation>Stimme: {name}</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Waiting to download the sentence model: {percent}%</source>
        <translation>Warten auf den Download des Satzmodells: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Western</source>
        <comment>An encoding</comment>
        <translation>Westlich</translation>
    </message>
    <message>
        <source>Western, DOS</source>
        <comment>An encoding</comment>
        <translation>Westlich, DOS</translation>
    </message>
    <message>
        <source>Western, old Mac</source>
        <comment>An encoding</comment>
        <translation>Westlich, alter Mac</translation>
    </message>
    <message>
        <source>What could be read of it still holds.</source>
        <translation>Was davon lesbar war, gilt weiter.</translation>
    </message>
    <message>
        <source>What do you want to say?</source>
        <translation>Was möchten Sie sagen?</translation>
    </message>
    <message>
        <source>What you typed here is not saved yet. Discard it?</source>
        <translation>Was Sie hier getippt haben, ist noch nicht gespeichert. Verwerfen?</translation>
    </message>
    <message>
        <source>Which of these senders are you? Only mail from the marked addresses is learned.</source>
        <translation>Welche dieser Absender sind Sie? Gelernt wird nur aus E-Mails von den markierten Adressen.</translation>
    </message>
    <message>
        <source>While it floats, offer words at the caret as I type</source>
        <translation>Beim Schweben Wörter an der Schreibmarke vorschlagen</translation>
    </message>
    <message>
        <source>While switch scanning is on</source>
        <translation>Wenn das Scanning an ist</translation>
    </message>
    <message>
        <source>While the keyboard floats</source>
        <translation>Wenn die Tastatur schwebt</translation>
    </message>
    <message>
        <source>Whole phrases</source>
        <translation>Ganze Wortgruppen</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Whose mail</source>
        <translation>Wessen E-Mails</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Breiter</translation>
    </message>
    <message>
        <source>Windows did not take the keys. The screen may be locked, or another program may be blocking input. Check the text, and try again.</source>
        <translation>Windows hat die Tasten nicht angenommen. Vielleicht ist der Bildschirm gesperrt, oder ein anderes Programm blockiert die Eingabe. Prüfen Sie den Text, und versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Windows does not let TextNext follow the keyboard. A security program may be stopping it: allow TextNext there.</source>
        <translation>Windows lässt TextNext der Tastatur nicht folgen. Vielleicht hindert es ein Sicherheitsprogramm: Erlauben Sie TextNext dort.</translation>
    </message>
    <message>
        <source>Windows has no voice for this language. Add one in its Settings, under Time &amp; language, Speech.</source>
        <translation>Windows hat keine Stimme für diese Sprache. Fügen Sie eine in den Windows-Einstellungen hinzu, unter Zeit und Sprache, Spracherkennung.</translation>
    </message>
    <message>
        <source>Windows keeps TextNext out of this window, because its program runs as administrator. Start that program in the ordinary way, or start TextNext as administrator too.</source>
        <translation>Windows lässt TextNext nicht in dieses Fenster, weil sein Programm als Administrator läuft. Starten Sie das Programm normal, oder starten Sie auch TextNext als Administrator.</translation>
    </message>
    <message>
        <source>Windows takes Ctrl+Alt+Delete from a real keyboard only.</source>
        <translation>Windows nimmt Strg+Alt+Entf nur von einer echten Tastatur an.</translation>
    </message>
    <message>
        <source>With switches</source>
        <translation>Mit Tastern</translation>
    </message>
    <message>
        <source>Woman, American</source>
        <translation>Frau, amerikanisch</translation>
    </message>
    <message>
        <source>Word: {word}</source>
        <translation>Wort: {word}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Words that look like slips wait here, and are not offered</source>
        <translation>Wörter, die nach Tippfehlern aussehen, warten hier und werden nicht vorgeschlagen</translation>
    </message>
    <message>
        <source>Words to review</source>
        <translation>Zu prüfende Wörter</translation>
    </message>
    <message>
        <source>Words · {language}</source>
        <translation>Wörter · {language}</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Write the text that the trigger should offer.</source>
        <translation>Schreiben Sie den Text, den das Kürzel vorschlagen soll.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Writing</source>
        <comment>A kind of file</comment>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>You may need help to start TextNext again. To quit, press it once more.</source>
        <translation>Vielleicht brauchen Sie Hilfe, um TextNext wieder zu starten. Zum Beenden drücken Sie noch einmal.</translation>
    </message>
    <message>
        <source>Your line in Talk has not been spoken. Close all the same?</source>
        <translation>Ihre Zeile im Gespräch wurde nicht gesprochen. Trotzdem schließen?</translation>
    </message>
    <message>
        <source>Your settings cannot be kept for next time: {cause}.</source>
        <translation>Ihre Einstellungen lassen sich nicht für das nächste Mal speichern: {cause}.</translation>
    </message>
    <message>
        <source>Your unsaved text is back.</source>
        <translation>Ihr nicht gespeicherter Text ist wieder da.</translation>
    </message>
    <message>
        <source>Your unspoken line is back.</source>
        <translation>Ihre nicht gesprochene Zeile ist wieder da.</translation>
    </message>
    <message>
        <source>Your words cannot be erased: {cause}.</source>
        <translation>Ihre Wörter lassen sich nicht löschen: {cause}.</translation>
    </message>
    <message>
        <source>Your words cannot be read: {cause}.</source>
        <translation>Ihre Wörter lassen sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>Your words cannot be saved: {cause}.</source>
        <translation>Ihre Wörter lassen sich nicht speichern: {cause}.</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>a line would have more than {most:,} characters</source>
        <translation>Eine Zeile hätte mehr als {most:,} Zeichen</translation>
    </message>
    <message>
        <source>a newer TextNext made it</source>
        <translation>Die Datei stammt von einem neueren TextNext</translation>
    </message>
    <message>
        <source>a newer TextNext wrote it</source>
        <translation>Ein neueres TextNext hat die Datei geschrieben</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>von Ihnen hinzugefügt</translation>
    </message>
    <message>
        <source>another program is holding the file</source>
        <translation>Ein anderes Programm belegt die Datei</translation>
    </message>
    <message>
        <source>as in “{example}”</source>
        <translation>wie in „{example}“</translation>
    </message>
    <message>
        <source>as {name}, it could not be saved unchanged</source>
        <translation>Als {name} ließe sich die Datei nicht unverändert speichern</translation>
    </message>
    <message>
        <source>byte {byte:,}, on line {line:,}, is not {name}</source>
        <translation>Byte {byte:,} in Zeile {line:,} ist kein {name}</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>in the text of message {number:,}, {cause}</source>
        <translation>Im Text von Nachricht {number:,}: {cause}</translation>
    </message>
    <message>
        <source>it cannot be read ({cause})</source>
        <translation>Die Datei ist nicht lesbar ({cause})</translation>
    </message>
    <message>
        <source>it has more than {most_languages} languages</source>
        <translation>Die Datei hat mehr als {most_languages} Sprachen</translation>
    </message>
    <message>
        <source>it has no message with a sender&apos;s address</source>
        <translation>Keine Nachricht darin hat eine Absenderadresse</translation>
    </message>
    <message>
        <source>it has no text of your own</source>
        <translation>Die Datei enthält keinen Text von Ihnen</translation>
    </message>
    <message>
        <source>it has no text of your own, as none of it is from {owners}</source>
        <translation>Die Datei enthält keinen Text von Ihnen, denn nichts darin kommt von {owners}</translation>
    </message>
    <message>
        <source>it holds binary data</source>
        <translation>Es sind Binärdaten enthalten</translation>
    </message>
    <message>
        <source>it holds binary data, or text in another encoding</source>
        <translation>Die Datei enthält Binärdaten oder Text in einer anderen Kodierung</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>Die Datei ist größer als {size} MB</translation>
    </message>
    <message>
        <source>it is not a Word document, or is damaged or has a password</source>
        <translation>Die Datei ist kein Word-Dokument, ist beschädigt oder hat ein Passwort</translation>
    </message>
    <message>
        <source>it is not a whole export of TextNext&apos;s words</source>
        <translation>Die Datei ist kein vollständiger Export der Wörter von TextNext</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>Das ist keine normale Datei</translation>
    </message>
    <message>
        <source>it is not known which of its mail is yours</source>
        <translation>Es ist nicht bekannt, welche E-Mails darin von Ihnen sind</translation>
    </message>
    <message>
        <source>it is not text, Markdown, .docx or mail</source>
        <translation>Die Datei ist weder Text noch Markdown, .docx oder E-Mail</translation>
    </message>
    <message>
        <source>less</source>
        <translation>weniger</translation>
    </message>
    <message>
        <source>looks like “{meant}”</source>
        <translation>sieht aus wie „{meant}“</translation>
    </message>
    <message>
        <source>macOS has no voice for this language. Add one in System Settings, under Accessibility, Spoken Content.</source>
        <translation>macOS hat keine Stimme für diese Sprache. Fügen Sie eine in den Systemeinstellungen hinzu, unter Bedienungshilfen, Gesprochene Inhalte.</translation>
    </message>
    <message>
        <source>message {number:,} is damaged</source>
        <translation>Nachricht {number:,} ist beschädigt</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>my-words.json</source>
        <comment>A file&apos;s name</comment>
        <translation>meine-woerter.json</translation>
    </message>
    <message>
        <source>no encoding was chosen</source>
        <translation>Es wurde keine Kodierung gewählt</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message numerus="yes">
        <source>said %Ln times</source>
        <translation>
            <numerusform>%Ln-mal gesagt</numerusform>
            <numerusform>%Ln-mal gesagt</numerusform>
        </translation>
    </message>
    <message>
        <source>said once</source>
        <translation>einmal gesagt</translation>
    </message>
    <message>
        <source>some of its entries are damaged</source>
        <translation>Einige Einträge sind beschädigt</translation>
    </message>
    <message>
        <source>space</source>
        <comment>On a key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>speech-dispatcher did not take the text.</source>
        <translation>speech-dispatcher hat den Text nicht angenommen.</translation>
    </message>
    <message>
        <source>sway refused a switch&apos;s key. Choose another in the settings.</source>
        <translation>sway hat die Taste eines Tasters abgelehnt. Wählen Sie in den Einstellungen eine andere.</translation>
    </message>
    <message>
        <source>the connection was closed early</source>
        <translation>Die Verbindung wurde zu früh beendet</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>Der Datenträger ist voll oder defekt</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>the file or its disk is read-only</source>
        <translation>Die Datei oder ihr Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the hub answered “{answer}”</source>
        <translation>Der Server antwortete „{answer}“</translation>
    </message>
    <message>
        <source>the hub answered “{answer}”, and asks for {minutes} min of rest</source>
        <translation>Der Server antwortete „{answer}“ und bittet um {minutes} Min. Pause</translation>
    </message>
    <message>
        <source>the hub cannot be reached ({cause})</source>
        <translation>Der Server ist nicht erreichbar ({cause})</translation>
    </message>
    <message>
        <source>the hub cannot be reached through the proxy {proxy} ({cause})</source>
        <translation>Der Server ist über den Proxy {proxy} nicht erreichbar ({cause})</translation>
    </message>
    <message>
        <source>the hub redirects without end</source>
        <translation>Der Server leitet endlos weiter</translation>
    </message>
    <message>
        <source>the text would have more than {most:,} characters</source>
        <translation>Der Text hätte mehr als {most:,} Zeichen</translation>
    </message>
    <message>
        <source>the text would have more than {most:,} lines</source>
        <translation>Der Text hätte mehr als {most:,} Zeilen</translation>
    </message>
    <message>
        <source>this computer&apos;s own</source>
        <translation>die dieses Computers</translation>
    </message>
    <message numerus="yes">
        <source>used %Ln times</source>
        <translation>
            <numerusform>%Ln-mal benutzt</numerusform>
            <numerusform>%Ln-mal benutzt</numerusform>
        </translation>
    </message>
    <message>
        <source>used once</source>
        <translation>einmal benutzt</translation>
    </message>
    <message>
        <source>{answer}?</source>
        <translation>{answer}?</translation>
    </message>
    <message>
        <source>{cause}. What was to be saved is in {new}</source>
        <translation>{cause}. Was gespeichert werden sollte, liegt in {new}</translation>
    </message>
    <message>
        <source>{feature} needs {package}, which is not installed. It is not made for every computer, or for the newest Python.</source>
        <translation>{feature} braucht {package}, und das ist nicht installiert. Es gibt das Paket nicht für jeden Computer und nicht für das neueste Python.</translation>
    </message>
    <message>
        <source>{filename} cannot be removed: {cause}.</source>
        <translation>{filename} lässt sich nicht entfernen: {cause}.</translation>
    </message>
    <message>
        <source>{filename} cannot be written: {cause}.</source>
        <translation>{filename} lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>{folder} cannot be read: {cause}.</source>
        <translation>{folder} ist nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>{folder} has no {name}.</source>
        <translation>In {folder} fehlt {name}.</translation>
    </message>
    <message>
        <source>{hits} of {tries} at this speed.</source>
        <translation>{hits} von {tries} bei diesem Tempo.</translation>
    </message>
    <message>
        <source>{key} cannot be a switch in other applications. Choose another key under Settings → Hotkeys.</source>
        <translation>{key} kann in anderen Programmen kein Taster sein. Wählen Sie unter Einstellungen → Kürzel eine andere Taste.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} ist schon die Taste für „{command}“.</translation>
    </message>
    <message>
        <source>{key} is needed to edit the text or to move about.</source>
        <translation>{key} wird zum Bearbeiten des Textes oder zum Bewegen gebraucht.</translation>
    </message>
    <message>
        <source>{key} types text. Try it with Ctrl, or an F-key.</source>
        <translation>{key} tippt Text. Versuchen Sie es mit Strg oder einer F-Taste.</translation>
    </message>
    <message>
        <source>{kind}_proxy names no HTTP, HTTPS or SOCKS5 proxy</source>
        <translation>{kind}_proxy nennt keinen HTTP-, HTTPS- oder SOCKS5-Proxy</translation>
    </message>
    <message>
        <source>{language} + sentences</source>
        <translation>{language} + Sätze</translation>
    </message>
    <message>
        <source>{layout} keys</source>
        <translation>Tastatur: {layout}</translation>
    </message>
    <message>
        <source>{name} cannot be made: {cause}.</source>
        <translation>{name} lässt sich nicht anlegen: {cause}.</translation>
    </message>
    <message>
        <source>{name} cannot be read as it is: {cause}.</source>
        <translation>{name} ist so nicht lesbar: {cause}.</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>{name} gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>{name} is not in Unicode.</source>
        <translation>{name} ist nicht in Unicode.</translation>
    </message>
    <message>
        <source>{name} was imported, into the words for {names}.</source>
        <translation>{name} wurde importiert, in die Wörter für: {names}.</translation>
    </message>
    <message>
        <source>{name} was imported.</source>
        <translation>{name} wurde importiert.</translation>
    </message>
    <message>
        <source>{name} was not imported.</source>
        <translation>{name} wurde nicht importiert.</translation>
    </message>
    <message>
        <source>{name} was not imported: {cause}.</source>
        <translation>{name} wurde nicht importiert: {cause}.</translation>
    </message>
    <message>
        <source>{name} was not written: {cause}.</source>
        <translation>{name} wurde nicht geschrieben: {cause}.</translation>
    </message>
    <message>
        <source>{name} was passed over: {cause}.</source>
        <translation>{name} wurde ausgelassen: {cause}.</translation>
    </message>
    <message>
        <source>{name} was read as {codec}.</source>
        <translation>{name} wurde als {codec} gelesen.</translation>
    </message>
    <message>
        <source>{name} was read as {encoding}, which has no “{character}”.</source>
        <translation>{name} wurde als {encoding} gelesen, und darin gibt es kein „{character}“.</translation>
    </message>
    <message>
        <source>{name} with BOM</source>
        <translation>{name} mit BOM</translation>
    </message>
    <message>
        <source>{outcome}: another window took the focus.</source>
        <translation>{outcome}: Ein anderes Fenster hat den Fokus übernommen.</translation>
    </message>
    <message>
        <source>{outcome}: the application does not answer.</source>
        <translation>{outcome}: Das Programm antwortet nicht.</translation>
    </message>
    <message>
        <source>{path} cannot be opened: {cause}.</source>
        <translation>{path} lässt sich nicht öffnen: {cause}.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {cause}. What you teach now is not kept.</source>
        <translation>{path} lässt sich nicht nutzen: {cause}. Was TextNext jetzt lernt, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>{path} is not a TextNext model.</source>
        <translation>{path} ist kein TextNext-Modell.</translation>
    </message>
    <message>
        <source>{path} is not the published {model} file.</source>
        <translation>{path} ist nicht die veröffentlichte Datei von {model}.</translation>
    </message>
    <message>
        <source>{path} was not saved: {cause}. Your text is still here. Save it somewhere else?</source>
        <translation>{path} wurde nicht gespeichert: {cause}. Ihr Text ist noch da. An einem anderen Ort speichern?</translation>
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
        <translation>{step} bewegt den Rahmen. {choose} wählt.</translation>
    </message>
    <message>
        <source>{title} ({count:,})</source>
        <translation>{title} ({count:,})</translation>
    </message>
    <message>
        <source>{title}, from Hugging Face. It takes about 230 MB of memory.</source>
        <translation>{title}, von Hugging Face. Es braucht etwa 230 MB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>{title}: {value}</source>
        <translation>{title}: {value}</translation>
    </message>
    <message>
        <source>{voice} (natural)</source>
        <translation>{voice} (natürlich)</translation>
    </message>
    <message>
        <source>{what} cannot be empty.</source>
        <translation>{what} darf nicht leer sein.</translation>
    </message>
    <message>
        <source>{what} cannot hold a control character, or half of an emoji.</source>
        <translation>{what} darf kein Steuerzeichen und kein halbes Emoji enthalten.</translation>
    </message>
    <message>
        <source>{what} has {longest:,} characters at most.</source>
        <translation>{what} hat höchstens {longest:,} Zeichen.</translation>
    </message>
    <message>
        <source>“{word}” has a word twice.</source>
        <translation>In „{word}“ steht ein Wort doppelt.</translation>
    </message>
    <message>
        <source>“{word}” is no longer offered. To get it back, add it in Words.</source>
        <translation>„{word}“ wird nicht mehr vorgeschlagen. Unter Wörter können Sie es wieder hinzufügen.</translation>
    </message>
    <message>
        <source>“{word}” is one of your words now. Words can forget it.</source>
        <translation>„{word}“ ist jetzt eines Ihrer Wörter. Unter Wörter lässt es sich vergessen.</translation>
    </message>
    <message>
        <source>“{word}” may be misspelled.</source>
        <translation>„{word}“ ist vielleicht falsch geschrieben.</translation>
    </message>
    <message>
        <source>“{word}” may be one word.</source>
        <translation>„{word}“ ist vielleicht ein Wort.</translation>
    </message>
    <message>
        <source>“{word}” may be the wrong word.</source>
        <translation>„{word}“ ist vielleicht das falsche Wort.</translation>
    </message>
    <message>
        <source>“{word}” may need a capital.</source>
        <translation>„{word}“ schreibt man vielleicht groß.</translation>
    </message>
    <message>
        <source>“{word}”, as in “{example}”, may be the wrong word.</source>
        <translation>„{word}“, wie in „{example}“, ist vielleicht das falsche Wort.</translation>
    </message>
    <message>
        <source>“{word}”, as in “{example}”.</source>
        <translation>„{word}“, wie in „{example}“.</translation>
    </message>
    <message>
        <source>“{written}” became “{correction}”. Backspace takes that back.</source>
        <translation>Aus „{written}“ wurde „{correction}“. Die Rücktaste nimmt das zurück.</translation>
    </message>
    <message>
        <source>“{written}” will be left as you type it.</source>
        <translation>„{written}“ bleibt so, wie Sie es tippen.</translation>
    </message>
    <message>
        <source>⌫ word</source>
        <comment>On a key</comment>
        <translation>⌫ Wort</translation>
    </message>
</context>
</TS>
