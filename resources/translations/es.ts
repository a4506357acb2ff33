<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message numerus="yes">
        <source>%Ln message(s)</source>
        <translation>
            <numerusform>%Ln mensaje</numerusform>
            <numerusform>%Ln mensajes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) of {name} could not be read: {cause}.</source>
        <translation>
            <numerusform>No se pudo leer %Ln mensaje de {name}: {cause}.</numerusform>
            <numerusform>No se pudieron leer %Ln mensajes de {name}: {cause}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) · {percent}% of keys saved</source>
        <translation>
            <numerusform>%Ln palabra · {percent}&#xa0;% de teclas ahorradas</numerusform>
            <numerusform>%Ln palabras · {percent}&#xa0;% de teclas ahorradas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About TextNext</source>
        <translation>&amp;Acerca de TextNext</translation>
    </message>
    <message>
        <source>&amp;Add to my words</source>
        <translation>Añadir &amp;palabra</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Listo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>&amp;Float over other applications</source>
        <translation>Teclado &amp;flotante</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Ignore once</source>
        <translation>&amp;Ignorar</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Teclado</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>A&amp;tajos de teclado</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Log of faults and timings</source>
        <translation>&amp;Registro de fallos y tiempos</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Pause learning</source>
        <translation>Pa&amp;usar el aprendizaje</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Reemplazar…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Talk</source>
        <translation>&amp;Charla</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>Tamaño &amp;normal</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Words…</source>
        <translation>&amp;Palabras…</translation>
    </message>
    <message numerus="yes">
        <source>(%Ln more are not shown.)</source>
        <translation>
            <numerusform>(Hay %Ln aviso más.)</numerusform>
            <numerusform>(Hay %Ln avisos más.)</numerusform>
        </translation>
    </message>
    <message>
        <source>A better and lighter sentence model is ready. That takes one download of {size} MB.</source>
        <translation>Hay un modelo de frases mejor y más ligero. Basta con una descarga de {size} MB.</translation>
    </message>
    <message>
        <source>A big dog ran by 1,094 hills</source>
        <comment>Shows a font, with letters and digits that are easily confused</comment>
        <translation>Inés pidió 1094 bolsas</translation>
    </message>
    <message>
        <source>A character was not typed, since the application did not paste it.</source>
        <translation>Un carácter no se escribió, porque la aplicación no lo pegó.</translation>
    </message>
    <message>
        <source>A draft was damaged, and was set aside as {path}.</source>
        <translation>Un borrador estaba dañado y se apartó como {path}.</translation>
    </message>
    <message>
        <source>A group has {most_in_group} phrases at most.</source>
        <translation>Un grupo tiene como máximo {most_in_group} frases.</translation>
    </message>
    <message>
        <source>A group&apos;s name</source>
        <translation>El nombre de un grupo</translation>
    </message>
    <message>
        <source>A message of {name} could not be read: {cause}.</source>
        <translation>No se pudo leer un mensaje de {name}: {cause}.</translation>
    </message>
    <message>
        <source>A model of my own…</source>
        <translation>Un modelo propio…</translation>
    </message>
    <message>
        <source>A name cannot hold &lt; &gt; &quot; | ? or *</source>
        <translation>Un nombre no puede contener &lt; &gt; &quot; | ? ni *</translation>
    </message>
    <message>
        <source>A natural voice</source>
        <translation>Una voz natural</translation>
    </message>
    <message>
        <source>A natural voice is downloaded once, from Hugging Face. Your words stay on this computer.</source>
        <translation>Una voz natural se descarga una sola vez, de Hugging Face. Tus palabras se quedan en este equipo.</translation>
    </message>
    <message>
        <source>A new phrase, or a new group&apos;s name</source>
        <translation>Frase nueva o grupo nuevo</translation>
    </message>
    <message>
        <source>A new text is saved as UTF-8</source>
        <translation>Un texto nuevo se guarda en UTF-8</translation>
    </message>
    <message>
        <source>A password field: no words are shown, and nothing is kept.</source>
        <translation>Campo de contraseña: no se sugieren palabras ni se guarda nada.</translation>
    </message>
    <message>
        <source>A phrase</source>
        <translation>Una frase</translation>
    </message>
    <message>
        <source>A snippet has {longest_text:,} characters at most.</source>
        <translation>Un fragmento tiene como máximo {longest_text:,} caracteres.</translation>
    </message>
    <message>
        <source>A space after each accepted word</source>
        <translation>Un espacio tras cada palabra elegida</translation>
    </message>
    <message>
        <source>A trigger cannot be empty, or begin or end with a space.</source>
        <translation>Una abreviatura no puede estar vacía, ni empezar o acabar con un espacio.</translation>
    </message>
    <message>
        <source>A trigger has {longest_trigger} characters at most.</source>
        <translation>Una abreviatura tiene como máximo {longest_trigger} caracteres.</translation>
    </message>
    <message>
        <source>A typing assistant for people for whom every key costs effort. What you write stays on your computer.</source>
        <translation>Una ayuda para escribir, para personas a las que cada tecla les cuesta esfuerzo. Lo que escribes se queda en tu equipo.</translation>
    </message>
    <message>
        <source>A window holds one file, so only the first was opened.</source>
        <translation>En una ventana cabe un solo archivo. Solo se abrió el primero.</translation>
    </message>
    <message>
        <source>A word has only letters, apostrophes and hyphens. For more, make a snippet.</source>
        <translation>Una palabra solo tiene letras, apóstrofos y guiones. Para algo más, crea un fragmento.</translation>
    </message>
    <message>
        <source>About TextNext</source>
        <translation>Acerca de TextNext</translation>
    </message>
    <message>
        <source>Accented letters</source>
        <translation>Letras con acento</translation>
    </message>
    <message>
        <source>Accept the best word</source>
        <translation>Elegir la mejor palabra</translation>
    </message>
    <message>
        <source>Accept the phrase, or show other words</source>
        <translation>Elegir la frase o ver otras palabras</translation>
    </message>
    <message>
        <source>Accept word {number}</source>
        <translation>Elegir la palabra {number}</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acceso</translation>
    </message>
    <message>
        <source>Add TextNext to your input methods.</source>
        <translation>Añade TextNext a tus métodos de entrada.</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Añadir grupo</translation>
    </message>
    <message>
        <source>Add phrase</source>
        <translation>Añadir frase</translation>
    </message>
    <message>
        <source>Add word</source>
        <translation>Añadir palabra</translation>
    </message>
    <message>
        <source>Add “{written}” to my words</source>
        <translation>Añadir «{written}» a mis palabras</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>Añadido.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Another TextNext is downloading that voice.</source>
        <translation>Otro TextNext está descargando esa voz.</translation>
    </message>
    <message>
        <source>Another TextNext is installing the sentence model.</source>
        <translation>Otro TextNext está instalando el modelo de frases.</translation>
    </message>
    <message>
        <source>Another group has that name.</source>
        <translation>Ya hay otro grupo con ese nombre.</translation>
    </message>
    <message>
        <source>Another program already uses {key}.</source>
        <translation>Otro programa ya usa {key}.</translation>
    </message>
    <message>
        <source>Another program has changed {name} since it was opened here.</source>
        <translation>Otro programa ha cambiado {name} desde que se abrió aquí.</translation>
    </message>
    <message>
        <source>Another program has changed {name}.</source>
        <translation>Otro programa ha cambiado {name}.</translation>
    </message>
    <message>
        <source>Another program holds it</source>
        <translation>Otro programa lo está usando</translation>
    </message>
    <message>
        <source>Another shortcut has {keys}. Free it in System Settings, under Shortcuts, or choose another key in TextNext&apos;s settings.</source>
        <translation>Otro atajo usa {keys}. Libéralo en Preferencias del sistema, en Atajos de teclado, o elige otra tecla en los ajustes de TextNext.</translation>
    </message>
    <message>
        <source>Another snippet has that trigger.</source>
        <translation>Otro fragmento ya tiene esa abreviatura.</translation>
    </message>
    <message>
        <source>Another voice speaks instead.</source>
        <translation>Habla otra voz en su lugar.</translation>
    </message>
    <message>
        <source>Arabic</source>
        <comment>An encoding</comment>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>At each step</source>
        <translation>En cada paso</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Llamar</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Automatic capitals</source>
        <translation>Mayúsculas automáticas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Back to the keys</source>
        <translation>Volver al teclado</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Baltic</source>
        <comment>An encoding</comment>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Better suggestions</source>
        <translation>Mejores sugerencias</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %Ln word(s).</source>
        <translation>
            <numerusform>Cancelado tras %Ln palabra.</numerusform>
            <numerusform>Cancelado tras %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Caps</source>
        <comment>On a key</comment>
        <translation>Bloq May</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Bloqueo de mayúsculas</translation>
    </message>
    <message>
        <source>Central European</source>
        <comment>An encoding</comment>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Change group</source>
        <translation>Cambiar grupo</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Cambiar tecla</translation>
    </message>
    <message>
        <source>Change phrase</source>
        <translation>Cambiar frase</translation>
    </message>
    <message>
        <source>Change which mouse buttons are switches?</source>
        <translation>¿Cambiar qué botones del ratón son pulsadores?</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>Cambiado.</translation>
    </message>
    <message>
        <source>Checking the sentence model: {percent}%</source>
        <translation>Comprobando el modelo de frases: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Choose Yes when it is framed.</source>
        <translation>Elige Sí cuando tenga el marco.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Elegir un modelo</translation>
    </message>
    <message>
        <source>Choose an encoding</source>
        <translation>Elegir codificación</translation>
    </message>
    <message>
        <source>Choose another encoding…</source>
        <translation>Elegir otra codificación…</translation>
    </message>
    <message>
        <source>Choose another key.</source>
        <translation>Elige otra tecla.</translation>
    </message>
    <message>
        <source>Choose the language or the keyboard layout</source>
        <translation>Elegir el idioma o la distribución del teclado</translation>
    </message>
    <message>
        <source>Choose {letter}.</source>
        <translation>Elige la {letter}.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Vaciar esta lista</translation>
    </message>
    <message>
        <source>Click an answer, rest the pointer on Dwell, or press your switch twice.</source>
        <translation>Haz clic en una respuesta, deja el puntero sobre Permanencia o presiona dos veces tu pulsador.</translation>
    </message>
    <message>
        <source>Click the keys, and a word as soon as you see it.</source>
        <translation>Haz clic en las teclas, y en tu palabra en cuanto la veas.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Converting the sentence model: {percent}%</source>
        <translation>Convirtiendo el modelo de frases: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Copied. Paste it wherever you need it.</source>
        <translation>Copiado. Pégalo donde lo necesites.</translation>
    </message>
    <message>
        <source>Copy a&amp;ll</source>
        <translation>Copiar t&amp;odo</translation>
    </message>
    <message>
        <source>Copy all</source>
        <comment>On the toolbar</comment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar el comando</translation>
    </message>
    <message>
        <source>Correct as I type</source>
        <translation>Corregir mientras escribo</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Crema</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>On a key</comment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <comment>An encoding</comment>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Cyrillic, DOS</source>
        <comment>An encoding</comment>
        <translation>Cirílico, DOS</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>La original</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>On a key</comment>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>A key&apos;s name</comment>
        <translation>Suprimir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the snippet “{trigger}”?</source>
        <translation>¿Eliminar el fragmento «{trigger}»?</translation>
    </message>
    <message>
        <source>Delete word</source>
        <translation>Borrar palabra</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Eliminado.</translation>
    </message>
    <message>
        <source>Digits and symbols</source>
        <translation>Números y símbolos</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Discard and reload</source>
        <translation>Descartar y recargar</translation>
    </message>
    <message>
        <source>Discard your unsaved changes, and reload {name}?</source>
        <translation>¿Descartar los cambios sin guardar y recargar {name}?</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Se ha superado tu cuota de disco</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>Dismiss (%Ln more)</source>
        <translation>
            <numerusform>Cerrar (%Ln más)</numerusform>
            <numerusform>Cerrar (%Ln más)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dock at bottom</source>
        <translation>Acoplar abajo</translation>
    </message>
    <message>
        <source>Dock at top</source>
        <translation>Acoplar arriba</translation>
    </message>
    <message>
        <source>Don&apos;t offer a word again once I have typed past it</source>
        <translation>No volver a sugerir una palabra si he seguido escribiendo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Down</source>
        <comment>An arrow key</comment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Download {megabytes} MB</source>
        <translation>Descargar {megabytes} MB</translation>
    </message>
    <message>
        <source>Downloading the sentence model: {percent}%</source>
        <translation>Descargando el modelo de frases: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Downloading: {percent}%</source>
        <translation>Descargando: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Dwell</source>
        <translation>Permanencia</translation>
    </message>
    <message>
        <source>Dwell time</source>
        <translation>Tiempo de permanencia</translation>
    </message>
    <message>
        <source>Dwell: press by resting the pointer</source>
        <translation>Permanencia: pulsar dejando quieto el puntero</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Each stray byte shows as a box, and is saved as it was.</source>
        <translation>Cada byte erróneo se ve como un cuadro y se guarda tal como estaba.</translation>
    </message>
    <message>
        <source>Edit phrases…</source>
        <translation>Editar frases…</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>End</source>
        <comment>On a key</comment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>English</source>
        <comment>The name of your language, in that language</comment>
        <translation>Español</translation>
    </message>
    <message>
        <source>English spelling</source>
        <translation>Ortografía del inglés</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>On a key</comment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Erase everything…</source>
        <translation>Borrar todo…</translation>
    </message>
    <message>
        <source>Erase, in every language, all learned words, hidden words, snippets, sentences that you said, your changes to the quick phrases, drafts of unsaved text, and the list of recent files? This cannot be undone.</source>
        <translation>¿Borrar, en todos los idiomas, las palabras aprendidas y ocultas, los fragmentos, las frases que has dicho, tus cambios en las frases rápidas, los borradores de textos sin guardar y la lista de archivos recientes? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>On a key</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>Every button</source>
        <translation>Todos los botones</translation>
    </message>
    <message>
        <source>Everything was erased.</source>
        <translation>Se ha borrado todo.</translation>
    </message>
    <message>
        <source>Export all languages</source>
        <translation>Exportar todos los idiomas</translation>
    </message>
    <message>
        <source>Exported to {name}. It holds your words in every language, so keep it private.</source>
        <translation>Exportado a {name}. Contiene tus palabras en todos los idiomas, así que no lo compartas.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>F6 moves from the text to the buttons, and Esc comes back. Settings can change these keys.</source>
        <translation>F6 pasa del texto a los botones, y Esc vuelve. Puedes cambiar estas teclas en Ajustes.</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Ese nombre ya existe</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre del archivo</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>El nombre del archivo es demasiado largo</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>El archivo es demasiado grande</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>First write the line that you want to save.</source>
        <translation>Escribe primero la línea que quieres guardar.</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Flotante</translation>
    </message>
    <message>
        <source>Floating keyboard: choose</source>
        <translation>Teclado flotante: elegir</translation>
    </message>
    <message>
        <source>Floating keyboard: move the frame</source>
        <translation>Teclado flotante: mover el marco</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Plegar</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Forgotten.</source>
        <translation>Olvidado.</translation>
    </message>
    <message>
        <source>Full stop</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>GNOME did not give TextNext the keys of its switches and hotkeys. Start TextNext again to be asked again.</source>
        <translation>GNOME no ha dado a TextNext las teclas de sus pulsadores y atajos. Reinicia TextNext para que vuelva a preguntarte.</translation>
    </message>
    <message>
        <source>Get better suggestions with one download of {size} MB. Your text stays on this computer.</source>
        <translation>Mejores sugerencias con una sola descarga de {size} MB. Tu texto se queda en este equipo.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>An encoding</comment>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Greek</source>
        <comment>A keyboard layout</comment>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Hea&amp;r it</source>
        <translation>&amp;Oír</translation>
    </message>
    <message>
        <source>Hear</source>
        <translation>Oír</translation>
    </message>
    <message>
        <source>Hear nothing</source>
        <translation>Nada que oír</translation>
    </message>
    <message>
        <source>Hear suggestion {number}</source>
        <translation>Oír la sugerencia {number}</translation>
    </message>
    <message>
        <source>Hear {word}</source>
        <translation>Oír {word}</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <comment>An encoding</comment>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ocultas</translation>
    </message>
    <message>
        <source>Hidden words</source>
        <translation>Palabras ocultas</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Hide the suggestions</source>
        <translation>Ocultar las sugerencias</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Hold the switch to leave a row</source>
        <translation>Mantener el pulsador para salir de una fila</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>On a key</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>How do you type?</source>
        <translation>¿Cómo escribes?</translation>
    </message>
    <message>
        <source>If a keyboard layout has it, choose that in the desktop&apos;s settings.</source>
        <translation>Si alguna distribución de teclado lo tiene, elígela en los ajustes del escritorio.</translation>
    </message>
    <message>
        <source>If it is your only way to press things, you will need help to get it back.</source>
        <translation>Si es tu única forma de pulsar, necesitarás ayuda para recuperarla.</translation>
    </message>
    <message>
        <source>Ignore a repeated press within</source>
        <translation>Ignorar una pulsación repetida en menos de</translation>
    </message>
    <message>
        <source>Ignore once</source>
        <translation>Ignorar una vez</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>In other applications</source>
        <translation>En otras aplicaciones</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>In which encoding do its words look right?</source>
        <translation>¿Con qué codificación se ven bien las palabras?</translation>
    </message>
    <message>
        <source>In {folder}</source>
        <translation>En {folder}</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Error de lectura o escritura</translation>
    </message>
    <message>
        <source>Ins</source>
        <comment>On a key</comment>
        <translation>Insert</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>Instalar de una carpeta…</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>Installing the sentence model</source>
        <translation>Instalando el modelo de frases</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>No es un archivo normal</translation>
    </message>
    <message>
        <source>It is not set up.</source>
        <translation>No está configurado.</translation>
    </message>
    <message>
        <source>It is now among your phrases, under “{group}”.</source>
        <translation>Ya está entre tus frases, en «{group}».</translation>
    </message>
    <message>
        <source>It is part of this release</source>
        <translation>Viene con esta versión</translation>
    </message>
    <message>
        <source>It is set up.</source>
        <translation>Está configurado.</translation>
    </message>
    <message>
        <source>It learns only in fields that show what you type, and never at a password prompt.</source>
        <translation>Solo aprende en campos que muestran lo que escribes, y nunca cuando se pide una contraseña.</translation>
    </message>
    <message>
        <source>It needs a safety copy in {folder}, which failed: {cause}</source>
        <translation>Hace falta una copia de seguridad en {folder}, y falló: {cause}</translation>
    </message>
    <message>
        <source>It reads so:

{sample}

If that looks wrong, choose another encoding.</source>
        <translation>El texto se lee así:

{sample}

Si se ve mal, elige otra codificación.</translation>
    </message>
    <message>
        <source>It reads the whole sentence, so its suggestions save more keys and it finds more mistakes. It knows only English. Your text stays on this computer.</source>
        <translation>Lee la frase entera. Así sus sugerencias ahorran más teclas y encuentra más errores. Solo sabe inglés. Tu texto se queda en este equipo.</translation>
    </message>
    <message>
        <source>Its folder cannot be written</source>
        <translation>No se puede escribir en su carpeta</translation>
    </message>
    <message>
        <source>Japanese</source>
        <comment>An encoding</comment>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Japanese, Shift JIS</source>
        <comment>An encoding</comment>
        <translation>Japonés, Shift JIS</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarla</translation>
    </message>
    <message>
        <source>Key size</source>
        <translation>Tamaño de las teclas</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Keyboard menu</source>
        <translation>Menú del teclado</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>The list of hotkeys</comment>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>Unfolds the floating keyboard</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>How do you type?</comment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Keys for common words, where there is room</source>
        <translation>Teclas para palabras comunes, si hay sitio</translation>
    </message>
    <message>
        <source>Korean</source>
        <comment>An encoding</comment>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Language of the menus</source>
        <translation>Idioma de los menús</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Texto grande</translation>
    </message>
    <message>
        <source>Larger keys</source>
        <translation>Teclas mayores</translation>
    </message>
    <message>
        <source>Last said</source>
        <translation>Lo último dicho</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Learn from my physical keyboard there</source>
        <translation>Aprender allí de mi teclado físico</translation>
    </message>
    <message>
        <source>Learn from my writing</source>
        <translation>Aprender de mis textos</translation>
    </message>
    <message>
        <source>Learn from my writing…</source>
        <translation>Aprender de mis textos…</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Aprendidas</translation>
    </message>
    <message numerus="yes">
        <source>Learned from %Ln word(s).</source>
        <translation>
            <numerusform>Se ha aprendido de %Ln palabra.</numerusform>
            <numerusform>Se ha aprendido de %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learned words</source>
        <translation>Palabras aprendidas</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Learning from your writing</source>
        <translation>Aprendiendo de tus textos</translation>
    </message>
    <message>
        <source>Learning is paused in this window only.</source>
        <translation>El aprendizaje está en pausa solo en esta ventana.</translation>
    </message>
    <message>
        <source>Learning is paused until you resume it.</source>
        <translation>El aprendizaje está en pausa hasta que lo reanudes.</translation>
    </message>
    <message>
        <source>Learning is paused, so nothing is stored. Switch it on in the window&apos;s status bar.</source>
        <translation>El aprendizaje está en pausa, así que no se guarda nada. Actívalo en la parte de abajo de la ventana.</translation>
    </message>
    <message numerus="yes">
        <source>Learning met an internal error, after %Ln word(s).</source>
        <translation>
            <numerusform>El aprendizaje tuvo un error interno tras %Ln palabra.</numerusform>
            <numerusform>El aprendizaje tuvo un error interno tras %Ln palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning stays paused.</source>
        <translation>El aprendizaje sigue en pausa.</translation>
    </message>
    <message>
        <source>Learning:
on</source>
        <translation>Aprender:
sí</translation>
    </message>
    <message>
        <source>Learning:
paused</source>
        <translation>Aprender:
en pausa</translation>
    </message>
    <message>
        <source>Learning: on</source>
        <translation>Aprender: sí</translation>
    </message>
    <message>
        <source>Learning: paused</source>
        <translation>Aprender: en pausa</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarla así</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>An arrow key</comment>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Letter spacing</source>
        <translation>Espacio entre letras</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Interlineado</translation>
    </message>
    <message>
        <source>Line to speak</source>
        <translation>Línea para decir</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Log out and in again.</source>
        <translation>Cierra la sesión y vuelve a iniciarla.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Mail from {senders} was read.</source>
        <translation>Se leyó el correo de {senders}.</translation>
    </message>
    <message>
        <source>Man, American</source>
        <translation>Hombre, estadounidense</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Me</source>
        <comment>On a key</comment>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menús</translation>
    </message>
    <message>
        <source>Menus in English</source>
        <comment>With the name of your language in place of English</comment>
        <translation>Menús en español</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>More ({page} of {pages})</source>
        <translation>Más ({page} de {pages})</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Más comandos</translation>
    </message>
    <message>
        <source>More for suggestion {number}</source>
        <translation>Opciones de la sugerencia {number}</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Más teclas</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Mouse buttons as switches</source>
        <translation>Botones del ratón como pulsadores</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move to bottom centre</source>
        <translation>Mover abajo al centro</translation>
    </message>
    <message>
        <source>Move to bottom left</source>
        <translation>Mover abajo a la izquierda</translation>
    </message>
    <message>
        <source>Move to bottom right</source>
        <translation>Mover abajo a la derecha</translation>
    </message>
    <message>
        <source>Move to middle centre</source>
        <translation>Mover al centro</translation>
    </message>
    <message>
        <source>Move to middle left</source>
        <translation>Mover al centro a la izquierda</translation>
    </message>
    <message>
        <source>Move to middle right</source>
        <translation>Mover al centro a la derecha</translation>
    </message>
    <message>
        <source>Move to top centre</source>
        <translation>Mover arriba al centro</translation>
    </message>
    <message>
        <source>Move to top left</source>
        <translation>Mover arriba a la izquierda</translation>
    </message>
    <message>
        <source>Move to top right</source>
        <translation>Mover arriba a la derecha</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Moved.</source>
        <translation>Movida.</translation>
    </message>
    <message>
        <source>My details</source>
        <translation>Mis datos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Más estrecho</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Nueva &amp;ventana</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Nueva carpeta</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next &amp;misspelling</source>
        <translation>Siguiente &amp;error</translation>
    </message>
    <message>
        <source>Next screen</source>
        <translation>Otra pantalla</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>No draft of your text can be kept: {cause}.</source>
        <translation>No se puede conservar un borrador de tu texto: {cause}.</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>No hay grupos</translation>
    </message>
    <message>
        <source>No hidden words</source>
        <translation>No hay palabras ocultas</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>No key of this keyboard layout gives {key}.</source>
        <translation>Ninguna tecla de esta distribución da {key}.</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones were found.</source>
        <translation>No se han encontrado altavoces ni auriculares.</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <translation>No se han encontrado errores.</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>No more mistakes were found.</source>
        <translation>No se han encontrado más errores.</translation>
    </message>
    <message>
        <source>No phrases here</source>
        <translation>Aquí no hay frases</translation>
    </message>
    <message>
        <source>No snippets yet</source>
        <translation>Aún no hay fragmentos</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>El disco está lleno</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>El archivo o la carpeta no existe</translation>
    </message>
    <message>
        <source>No suggestion</source>
        <translation>Sin sugerencia</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>No voice was found. For English, you can download a natural one in Settings, under Speech. For any language, on Debian or Ubuntu, install one with: {command}</source>
        <translation>No se ha encontrado ninguna voz. Para el inglés, puedes descargar una natural en Ajustes → Voz. Para cualquier idioma, en Debian o Ubuntu, instala una con: {command}</translation>
    </message>
    <message>
        <source>No window is taking keys. Click where the text should go.</source>
        <translation>Ninguna ventana recibe las teclas. Haz clic donde debe ir el texto.</translation>
    </message>
    <message>
        <source>No words here</source>
        <translation>Aquí no hay palabras</translation>
    </message>
    <message>
        <source>None</source>
        <comment>No hotkey</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>None</source>
        <comment>No colour</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>No es una carpeta</translation>
    </message>
    <message>
        <source>Not for the language that you write</source>
        <translation>No es para el idioma en que escribes</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>No se ha encontrado.</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>No instalado</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Nothing is typed here. Rest the pointer on a letter to try dwell. To try one switch, choose Try scanning, and press Space or Enter, or click on this row, when the letter is framed.</source>
        <translation>Aquí no se escribe nada. Deja el puntero sobre una letra para probar la permanencia. Para un pulsador, elige Probar el barrido. Cuando la letra tenga el marco, pulsa Espacio o Intro, o haz clic en esta fila.</translation>
    </message>
    <message>
        <source>Nothing was exported to {name}.</source>
        <translation>No se exportó nada a {name}.</translation>
    </message>
    <message>
        <source>Nothing was replaced: {cause}.</source>
        <translation>No se reemplazó nada: {cause}.</translation>
    </message>
    <message>
        <source>Nothing was typed</source>
        <translation>No se escribió nada</translation>
    </message>
    <message>
        <source>Nothing was typed, since Shift, Ctrl, Alt or Super is held or locked on another keyboard. Release it.</source>
        <translation>No se escribió nada, porque Mayús, Ctrl, Alt o Super está pulsada o bloqueada en otro teclado. Suéltala.</translation>
    </message>
    <message>
        <source>Nothing was typed, since a switch is held. Let go of it.</source>
        <translation>No se escribió nada, porque hay un pulsador presionado. Suéltalo.</translation>
    </message>
    <message>
        <source>Nothing was typed, since the keyboard layout has no free key for {key}. Choose one that has it in the desktop&apos;s settings.</source>
        <translation>No se escribió nada, porque la distribución del teclado no tiene tecla libre para {key}. Elige una que la tenga en los ajustes del escritorio.</translation>
    </message>
    <message>
        <source>Nothing was typed, since the text has a code that is no character.</source>
        <translation>No se escribió nada, porque el texto tiene un código que no es un carácter.</translation>
    </message>
    <message>
        <source>Nothing was typed.</source>
        <translation>No se escribió nada.</translation>
    </message>
    <message>
        <source>Nothing was typed: no key can give a control character.</source>
        <translation>No se escribió nada: ninguna tecla da un carácter de control.</translation>
    </message>
    <message>
        <source>Nothing was typed: on GNOME that character needs a text field that works with input methods. Click in one, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>No se escribió nada: en GNOME ese carácter necesita un campo que admita métodos de entrada. Haz clic en uno, o escribe en la ventana de TextNext y usa Copiar todo.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, which TextNext cannot use here.</source>
        <translation>No se escribió nada: ese carácter debe pasar por el portapapeles, que TextNext no puede usar aquí.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, which is no place for a password.</source>
        <translation>No se escribió nada: ese carácter debe pasar por el portapapeles, que no es lugar para una contraseña.</translation>
    </message>
    <message>
        <source>Nothing was typed: that character must go by the clipboard, whose content could not be kept. Copy a word first.</source>
        <translation>No se escribió nada: ese carácter debe pasar por el portapapeles, cuyo contenido no se pudo conservar. Copia antes una palabra.</translation>
    </message>
    <message>
        <source>Nothing was typed: the keyboard layout lacks a character, and has no spare key for it. Choose a layout that has it, or write in TextNext&apos;s window.</source>
        <translation>No se escribió nada: a la distribución del teclado le falta un carácter y no tiene tecla libre para él. Elige una que lo tenga, o escribe en la ventana de TextNext.</translation>
    </message>
    <message>
        <source>Number of suggestions</source>
        <translation>Número de sugerencias</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Offer swear words</source>
        <translation>Sugerir palabrotas</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>On macOS, TextNext cannot type into other applications. Use its window and Copy all.</source>
        <translation>En macOS, TextNext no puede escribir en otras aplicaciones. Usa su ventana y Copiar todo.</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Teclado en pantalla</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>1 pulsador</translation>
    </message>
    <message>
        <source>Only confident suggestions</source>
        <translation>Solo sugerencias seguras</translation>
    </message>
    <message>
        <source>Only part of the text was typed</source>
        <translation>Solo se escribió parte del texto</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open anyway</source>
        <translation>Abrir de todos modos</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>La operación no está permitida</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>On a key</comment>
        <translation>Opc.</translation>
    </message>
    <message>
        <source>Other apps</source>
        <translation>Otras apps</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>Otras palabras</translation>
    </message>
    <message>
        <source>Page colour</source>
        <translation>Color de la página</translation>
    </message>
    <message>
        <source>Pages of settings</source>
        <translation>Páginas de ajustes</translation>
    </message>
    <message>
        <source>Pause or resume learning</source>
        <translation>Pausar o reanudar el aprendizaje</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Salmón</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Permission denied, or another program has it open</source>
        <translation>Permiso denegado, u otro programa lo tiene abierto</translation>
    </message>
    <message>
        <source>PgDn</source>
        <comment>On a key</comment>
        <translation>AvPág</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>On a key</comment>
        <translation>RePág</translation>
    </message>
    <message>
        <source>Phrase or group name</source>
        <translation>Frase o nombre del grupo</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>Pointing and pressing</source>
        <translation>Apuntar y pulsar</translation>
    </message>
    <message>
        <source>Press the new key.</source>
        <translation>Pulsa la tecla nueva.</translation>
    </message>
    <message>
        <source>Press when your answer is framed. If you have a second switch, press that.</source>
        <translation>Pulsa cuando tu respuesta tenga el marco. Si tienes otro pulsador, presiónalo.</translation>
    </message>
    <message>
        <source>Press whenever what you want is framed.</source>
        <translation>Pulsa cuando lo que quieres tenga el marco.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Print</source>
        <comment>On a key</comment>
        <translation>Impr</translation>
    </message>
    <message>
        <source>Printed to {name}.</source>
        <translation>Impreso en {name}.</translation>
    </message>
    <message>
        <source>Printing failed.</source>
        <translation>No se pudo imprimir.</translation>
    </message>
    <message>
        <source>Proofreading</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Frases rápidas</translation>
    </message>
    <message>
        <source>Quick phrases</source>
        <translation>Frases rápidas</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Quit now</source>
        <translation>Salir ahora</translation>
    </message>
    <message>
        <source>Read as {name}, which is a guess.</source>
        <translation>Leído como {name}, sin certeza.</translation>
    </message>
    <message>
        <source>Read as {name}. Your changes are not saved yet.</source>
        <translation>Leído como {name}. Tus cambios aún no están guardados.</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>El disco es de solo lectura</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>On the toolbar</comment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove group</source>
        <translation>Quitar grupo</translation>
    </message>
    <message>
        <source>Remove phrase</source>
        <translation>Quitar frase</translation>
    </message>
    <message>
        <source>Remove the group “{group}”, with all its phrases?</source>
        <translation>¿Quitar el grupo «{group}», con todas sus frases?</translation>
    </message>
    <message>
        <source>Remove the phrase “{text}”?</source>
        <translation>¿Quitar la frase «{text}»?</translation>
    </message>
    <message>
        <source>Remove this voice? To use it again, you would have to download it.</source>
        <translation>¿Quitar esta voz? Para volver a usarla tendrías que descargarla.</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>Quitado.</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>Quitando…</translation>
    </message>
    <message>
        <source>Reopen the file with another encoding</source>
        <translation>Reabrir el archivo con otra codificación</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Reabrir con otra &amp;codificación</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Replace its changes</source>
        <translation>Reemplazar sus cambios</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln.</source>
        <translation>
            <numerusform>%Ln reemplazo.</numerusform>
            <numerusform>%Ln reemplazos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Reposo</translation>
    </message>
    <message>
        <source>Rest the pointer on a key or a word to press it.</source>
        <translation>Deja el puntero sobre una tecla o una palabra para pulsarla.</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>Resting…</source>
        <translation>En reposo…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Restaurado.</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>An arrow key</comment>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>Botón derecho</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Bien.</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Run `ibus restart`, or log out and in again.</source>
        <translation>Ejecuta `ibus restart`, o cierra la sesión y vuelve a iniciarla.</translation>
    </message>
    <message>
        <source>Russian</source>
        <comment>A keyboard layout</comment>
        <translation>Ruso</translation>
    </message>
    <message>
        <source>S&amp;peech</source>
        <translation>Vo&amp;z</translation>
    </message>
    <message>
        <source>S&amp;top speaking</source>
        <translation>&amp;Dejar de leer</translation>
    </message>
    <message>
        <source>SQLite failed with code {code}</source>
        <translation>SQLite falló con el código {code}</translation>
    </message>
    <message>
        <source>Save</source>
        <comment>On the toolbar</comment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Guardar en UTF-8</translation>
    </message>
    <message>
        <source>Save change</source>
        <translation>Guardar cambio</translation>
    </message>
    <message>
        <source>Save it as UTF-8, which has every character?</source>
        <translation>¿Guardarlo en UTF-8, que tiene todos los caracteres?</translation>
    </message>
    <message>
        <source>Save it soon.</source>
        <translation>Guárdalo pronto.</translation>
    </message>
    <message>
        <source>Save phrase</source>
        <translation>Guardar frase</translation>
    </message>
    <message>
        <source>Save snippet</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>¿Guardar los cambios en {name}?</translation>
    </message>
    <message>
        <source>Save this snippet?</source>
        <translation>¿Guardar este fragmento?</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Guardar con otro nombre…</translation>
    </message>
    <message>
        <source>Saved</source>
        <comment>The name of a group of phrases</comment>
        <translation>Guardadas</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Saved. Type {trigger} to get it.</source>
        <translation>Guardado. Escribe {trigger} para obtenerlo.</translation>
    </message>
    <message>
        <source>Scan step, with one switch</source>
        <translation>Duración del paso, con un pulsador</translation>
    </message>
    <message>
        <source>Scan the likeliest keys first</source>
        <translation>Las teclas más probables primero</translation>
    </message>
    <message>
        <source>Scanning</source>
        <comment>A keyboard layout</comment>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Scanning rests until you press your switch.</source>
        <translation>El barrido espera hasta que presiones tu pulsador.</translation>
    </message>
    <message>
        <source>Scroll: {name}</source>
        <translation>Desplazar: {name}</translation>
    </message>
    <message>
        <source>Search, or a word to add</source>
        <translation>Buscar, o palabra para añadir</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Sentence model</source>
        <translation>Modelo de frases</translation>
    </message>
    <message>
        <source>Sentence {number}. {key}</source>
        <translation>Frase {number}. {key}</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>Sentences that were said</source>
        <translation>Frases dichas</translation>
    </message>
    <message>
        <source>Sentences that you say in Talk are kept here</source>
        <translation>Aquí se guardan las frases que dices en Charla</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Configurar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Settings can change this.</source>
        <translation>Puedes cambiarlo en Ajustes.</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>On a key</comment>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show the best word in grey as I type</source>
        <translation>Mostrar la mejor palabra en gris mientras escribo</translation>
    </message>
    <message>
        <source>Show the keyboard</source>
        <translation>Mostrar el teclado</translation>
    </message>
    <message>
        <source>Show the menus in {language} too?</source>
        <translation>¿Cambiar también los menús? Nuevo idioma: {language}</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <comment>An encoding</comment>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Smaller keys</source>
        <translation>Teclas menores</translation>
    </message>
    <message>
        <source>Snippet text</source>
        <translation>Texto del fragmento</translation>
    </message>
    <message>
        <source>Snippets</source>
        <translation>Fragmentos</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Spanish</source>
        <comment>A keyboard layout</comment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Hablar</translation>
    </message>
    <message>
        <source>Speak &amp;all the text</source>
        <translation>Leer &amp;todo el texto</translation>
    </message>
    <message>
        <source>Speak a suggestion when it is pointed at</source>
        <translation>Leer una sugerencia al señalarla</translation>
    </message>
    <message>
        <source>Speak as I type</source>
        <translation>Leer mientras escribo</translation>
    </message>
    <message>
        <source>Speak the last &amp;sentence</source>
        <translation>Leer la última &amp;frase</translation>
    </message>
    <message>
        <source>Speak the su&amp;ggestions</source>
        <translation>Leer las &amp;sugerencias</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Velocidad de la voz</translation>
    </message>
    <message>
        <source>Spelling</source>
        <comment>On the toolbar</comment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Ortografía</translation>
    </message>
    <message>
        <source>Spelling cannot be checked, as this model was built without a word list.</source>
        <translation>No se puede revisar la ortografía, porque este modelo no tiene lista de palabras.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>On a key</comment>
        <translation>Sist.</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>Al iniciar</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Empezando…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop offering word {number}</source>
        <translation>No sugerir más la palabra {number}</translation>
    </message>
    <message>
        <source>Stop offering “{word}”</source>
        <translation>No sugerir más «{word}»</translation>
    </message>
    <message>
        <source>Stop or resume pressing by dwell</source>
        <translation>Parar o reanudar la pulsación por permanencia</translation>
    </message>
    <message>
        <source>Stop this scanning?</source>
        <translation>¿Parar este barrido?</translation>
    </message>
    <message>
        <source>Stopped. Another try goes on from there.</source>
        <translation>Detenido. El próximo intento seguirá desde ahí.</translation>
    </message>
    <message>
        <source>Suggestion {number}. {hotkey}</source>
        <translation>Sugerencia {number}. {hotkey}</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Suggestions for my physical keyboard</source>
        <translation>Sugerencias para mi teclado físico</translation>
    </message>
    <message>
        <source>Suggestions met an internal error ({kind}).</source>
        <translation>Las sugerencias tuvieron un error interno ({kind}).</translation>
    </message>
    <message>
        <source>Switch scanning</source>
        <translation>Barrido con pulsadores</translation>
    </message>
    <message>
        <source>Switch to {language}</source>
        <translation>Cambiar de idioma: {language}</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Pulsador: elegir</translation>
    </message>
    <message>
        <source>Switch: leave the row</source>
        <translation>Pulsador: salir de la fila</translation>
    </message>
    <message>
        <source>Switch: step on</source>
        <translation>Pulsador: avanzar</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Pulsadores</translation>
    </message>
    <message>
        <source>Switches and hotkeys need GNOME 48 or later. Until then, use clicks or dwell, or choose GNOME on Xorg when you log in.</source>
        <translation>Los pulsadores y los atajos necesitan GNOME 48 o posterior. Mientras tanto, usa clics o permanencia, o elige GNOME en Xorg al iniciar sesión.</translation>
    </message>
    <message>
        <source>Switches do not work, since KDE&apos;s shortcut service does not answer. Log in again.</source>
        <translation>Los pulsadores no funcionan, porque el servicio de atajos de KDE no responde. Vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>System dialog…</source>
        <translation>Ventana del sistema…</translation>
    </message>
    <message>
        <source>Tab</source>
        <comment>On a key</comment>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Tab takes the best word, and F1 to F3 any.</source>
        <translation>Tab elige la mejor palabra, y de F1 a F3, la que quieras.</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Charla</translation>
    </message>
    <message>
        <source>Talk – TextNext</source>
        <translation>Charla – TextNext</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Archivos de texto</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>TextNext cannot ask to type here. Install xdg-desktop-portal with this desktop&apos;s back end (-gnome or -kde) and PipeWire, and log in again.</source>
        <translation>TextNext no puede pedir permiso para escribir aquí. Instala xdg-desktop-portal con el módulo de este escritorio (-gnome o -kde) y PipeWire, y vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>TextNext cannot reach XWayland. Check DISPLAY.</source>
        <translation>TextNext no puede conectar con XWayland. Comprueba DISPLAY.</translation>
    </message>
    <message>
        <source>TextNext cannot reach sway, so switches do not work. Check SWAYSOCK, and start it again.</source>
        <translation>TextNext no puede conectar con sway, así que los pulsadores no funcionan. Comprueba SWAYSOCK y reinicia TextNext.</translation>
    </message>
    <message>
        <source>TextNext cannot reach the Wayland desktop. Check WAYLAND_DISPLAY, and start it again.</source>
        <translation>TextNext no puede conectar con el escritorio Wayland. Comprueba WAYLAND_DISPLAY y reinicia TextNext.</translation>
    </message>
    <message>
        <source>TextNext cannot reach the X display. Check DISPLAY.</source>
        <translation>TextNext no puede conectar con la pantalla X. Comprueba DISPLAY.</translation>
    </message>
    <message>
        <source>TextNext cannot read other applications&apos; fields, so it cannot tell which are for passwords, and learns nothing. Install at-spi2-core, and log in again.</source>
        <translation>TextNext no puede leer los campos de otras aplicaciones. Por eso no sabe cuáles son de contraseña y no aprende nada. Instala at-spi2-core y vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>TextNext cannot type into other applications: the X server lacks {name}. Turn that extension on, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>TextNext no puede escribir en otras aplicaciones: al servidor X le falta {name}. Activa esa extensión, o escribe en la ventana de TextNext y usa Copiar todo.</translation>
    </message>
    <message>
        <source>TextNext does not know that yet. Choose Menu and Write, and press Me there.</source>
        <translation>TextNext aún no lo sabe. Elige Menú, luego Escribir, y pulsa allí Datos.</translation>
    </message>
    <message>
        <source>TextNext has nothing to undo here. Ctrl and then z asks the program.</source>
        <translation>TextNext no tiene nada que deshacer aquí. Ctrl y luego z se lo pide al programa.</translation>
    </message>
    <message>
        <source>TextNext is under the MIT licence. It uses Qt and PySide under the LGPL, version 3. The packaged program carries the licences of all that it holds in its folder `licences`.</source>
        <translation>TextNext tiene licencia MIT. Usa Qt y PySide con licencia LGPL, versión 3. El programa empaquetado lleva las licencias de todo lo que contiene en su carpeta `licences`.</translation>
    </message>
    <message>
        <source>TextNext keyboard</source>
        <translation>Teclado de TextNext</translation>
    </message>
    <message>
        <source>TextNext message</source>
        <translation>Aviso de TextNext</translation>
    </message>
    <message>
        <source>TextNext models</source>
        <translation>Modelos de TextNext</translation>
    </message>
    <message>
        <source>TextNext reads aloud only in a field that it knows to be ordinary text.</source>
        <translation>TextNext solo lee en voz alta en campos que sabe que son de texto normal.</translation>
    </message>
    <message>
        <source>TextNext suggestions</source>
        <translation>Sugerencias de TextNext</translation>
    </message>
    <message>
        <source>TextNext words</source>
        <translation>Palabras de TextNext</translation>
    </message>
    <message>
        <source>Thai</source>
        <comment>An encoding</comment>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>That could not be saved.</source>
        <translation>No se pudo guardar.</translation>
    </message>
    <message>
        <source>That could not be saved. The main window says why.</source>
        <translation>No se pudo guardar. La ventana principal dice por qué.</translation>
    </message>
    <message>
        <source>That group is no longer there.</source>
        <translation>Ese grupo ya no existe.</translation>
    </message>
    <message>
        <source>That is no character that a key can type.</source>
        <translation>Ninguna tecla puede escribir ese carácter.</translation>
    </message>
    <message>
        <source>That phrase is no longer there.</source>
        <translation>Esa frase ya no existe.</translation>
    </message>
    <message>
        <source>That was not added: {cause}.</source>
        <translation>No se añadió: {cause}.</translation>
    </message>
    <message>
        <source>That was not dropped in: {cause}.</source>
        <translation>No se insertó: {cause}.</translation>
    </message>
    <message>
        <source>That was taken back: {cause}.</source>
        <translation>Se deshizo: {cause}.</translation>
    </message>
    <message>
        <source>That was {letter}.</source>
        <translation>Esa era la {letter}.</translation>
    </message>
    <message>
        <source>The X display has gone. Start TextNext again.</source>
        <translation>La pantalla X ya no está. Reinicia TextNext.</translation>
    </message>
    <message>
        <source>The desktop did not let TextNext type. Click any key to be asked again.</source>
        <translation>El escritorio no ha dejado escribir a TextNext. Haz clic en cualquier tecla para que vuelva a preguntarte.</translation>
    </message>
    <message>
        <source>The desktop has not let TextNext type yet.</source>
        <translation>El escritorio aún no ha dejado escribir a TextNext.</translation>
    </message>
    <message>
        <source>The desktop has stopped TextNext&apos;s typing. Click any key to be asked again.</source>
        <translation>El escritorio ya no deja escribir a TextNext. Haz clic en cualquier tecla para que vuelva a preguntarte.</translation>
    </message>
    <message>
        <source>The desktop&apos;s service for input methods is not installed. On Debian or Ubuntu: sudo apt-get install ibus ibus-gtk3</source>
        <translation>El servicio de métodos de entrada no está instalado. En Debian o Ubuntu: sudo apt-get install ibus ibus-gtk3</translation>
    </message>
    <message>
        <source>The download of {name} was damaged. Try again.</source>
        <translation>La descarga de {name} llegó dañada. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The download stopped: {cause}. Another try goes on from there.</source>
        <translation>La descarga se detuvo: {cause}. El próximo intento seguirá desde ahí.</translation>
    </message>
    <message>
        <source>The draft {path} cannot be deleted: {cause}.</source>
        <translation>No se puede eliminar el borrador {path}: {cause}.</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>El archivo es de solo lectura</translation>
    </message>
    <message>
        <source>The file of learned words was damaged, and was set aside as {kept}.</source>
        <translation>El archivo de palabras aprendidas estaba dañado y se apartó como {kept}.</translation>
    </message>
    <message>
        <source>The first six phrases of the first group are always on the screen.</source>
        <translation>Las seis primeras frases del primer grupo están siempre en pantalla.</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>El primer paso</translation>
    </message>
    <message>
        <source>The floating keyboard cannot start: {cause}.</source>
        <translation>El teclado flotante no puede iniciarse: {cause}.</translation>
    </message>
    <message>
        <source>The floating keyboard is already on the screen.</source>
        <translation>El teclado flotante ya está en pantalla.</translation>
    </message>
    <message>
        <source>The floating keyboard needs an X11 display, or XWayland, since a Wayland window cannot stay out of the focus. Turn XWayland on, or check DISPLAY.</source>
        <translation>El teclado flotante necesita X11 o XWayland, porque una ventana de Wayland no puede evitar tomar el foco. Activa XWayland o comprueba DISPLAY.</translation>
    </message>
    <message>
        <source>The floating keyboard stopped. {cause}</source>
        <translation>El teclado flotante se ha detenido. {cause}</translation>
    </message>
    <message>
        <source>The focus moved, so the rest of the text was not typed.</source>
        <translation>El foco cambió, así que el resto del texto no se escribió.</translation>
    </message>
    <message>
        <source>The group has that phrase already.</source>
        <translation>El grupo ya tiene esa frase.</translation>
    </message>
    <message>
        <source>The input method is installed.</source>
        <translation>El método de entrada está instalado.</translation>
    </message>
    <message>
        <source>The input method is removed. It stops when you run `ibus restart` or log out.</source>
        <translation>El método de entrada se ha quitado. Se detiene al ejecutar `ibus restart` o cerrar la sesión.</translation>
    </message>
    <message>
        <source>The keyboard layout cannot be read. Update xkb-data and xkbcommon.</source>
        <translation>No se puede leer la distribución del teclado. Actualiza xkb-data y xkbcommon.</translation>
    </message>
    <message>
        <source>The keyboard layout has no {name} key. Check the desktop&apos;s settings.</source>
        <translation>La distribución del teclado no tiene la tecla {name}. Comprueba los ajustes del escritorio.</translation>
    </message>
    <message>
        <source>The left button</source>
        <translation>El botón izquierdo</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>El registro está vacío.</translation>
    </message>
    <message>
        <source>The menus stay as they are for now, since your text or your settings cannot be stored.</source>
        <translation>Los menús se quedan así por ahora, porque no se pueden guardar tu texto o tus ajustes.</translation>
    </message>
    <message>
        <source>The middle button</source>
        <translation>El botón central</translation>
    </message>
    <message>
        <source>The model {path} cannot be read: {cause}.</source>
        <translation>No se puede leer el modelo {path}: {cause}.</translation>
    </message>
    <message>
        <source>The model {path} is damaged: its checksum does not match.</source>
        <translation>El modelo {path} está dañado: su suma de control no coincide.</translation>
    </message>
    <message>
        <source>The model {path} is damaged: its parts do not fit together.</source>
        <translation>El modelo {path} está dañado: sus partes no encajan.</translation>
    </message>
    <message>
        <source>The model {path} is missing.</source>
        <translation>Falta el modelo {path}.</translation>
    </message>
    <message>
        <source>The model {path} is newer than this program: it has format {version}, and this TextNext reads format {format_version}. Update TextNext.</source>
        <translation>El modelo {path} es más nuevo que este programa: tiene el formato {version}, y este TextNext lee el formato {format_version}. Actualiza TextNext.</translation>
    </message>
    <message>
        <source>The model {path} is truncated: it has only {size} bytes.</source>
        <translation>El modelo {path} está incompleto: solo tiene {size} bytes.</translation>
    </message>
    <message>
        <source>The model {path} is truncated: it has {size:,} of {expected:,} bytes.</source>
        <translation>El modelo {path} está incompleto: tiene {size:,} de {expected:,} bytes.</translation>
    </message>
    <message>
        <source>The model&apos;s folder</source>
        <translation>La carpeta del modelo</translation>
    </message>
    <message>
        <source>The natural voice did not start: {cause}.</source>
        <translation>La voz natural no arrancó: {cause}.</translation>
    </message>
    <message>
        <source>The natural voice does not answer.</source>
        <translation>La voz natural no responde.</translation>
    </message>
    <message>
        <source>The natural voice ended unexpectedly.</source>
        <translation>La voz natural se detuvo de repente.</translation>
    </message>
    <message>
        <source>The natural voice is not downloaded.</source>
        <translation>La voz natural no está descargada.</translation>
    </message>
    <message>
        <source>The natural voice&apos;s files are damaged. In Settings, remove it and download it.</source>
        <translation>Los archivos de la voz natural están dañados. En Ajustes, quítala y descárgala de nuevo.</translation>
    </message>
    <message>
        <source>The rest could not be saved.</source>
        <translation>No se pudo guardar el resto.</translation>
    </message>
    <message>
        <source>The right button</source>
        <translation>El botón derecho</translation>
    </message>
    <message>
        <source>The sentence model</source>
        <translation>El modelo de frases</translation>
    </message>
    <message>
        <source>The sentence model cannot be mixed with a model that only ranks words.</source>
        <translation>El modelo de frases no se puede combinar con un modelo que solo ordena palabras.</translation>
    </message>
    <message>
        <source>The sentence model cannot be read: {cause}.</source>
        <translation>No se puede leer el modelo de frases: {cause}.</translation>
    </message>
    <message>
        <source>The sentence model cannot be removed: {cause}.</source>
        <translation>No se puede quitar el modelo de frases: {cause}.</translation>
    </message>
    <message>
        <source>The sentence model could not be downloaded, so suggestions are a little less good. Download tries again.</source>
        <translation>No se pudo descargar el modelo de frases, así que las sugerencias son algo peores. Elige Descargar para reintentarlo.</translation>
    </message>
    <message>
        <source>The sentence model does not start on this computer ({cause}).</source>
        <translation>El modelo de frases no arranca en este equipo ({cause}).</translation>
    </message>
    <message>
        <source>The sentence model in {folder} is damaged. Install it again.</source>
        <translation>El modelo de frases de {folder} está dañado. Instálalo de nuevo.</translation>
    </message>
    <message>
        <source>The sentence model is installed.</source>
        <translation>El modelo de frases está instalado.</translation>
    </message>
    <message>
        <source>The sentence model is not installed: run textnext-cli neural install.</source>
        <translation>El modelo de frases no está instalado: ejecuta textnext-cli neural install.</translation>
    </message>
    <message>
        <source>The sentence model is removed.</source>
        <translation>El modelo de frases se ha quitado.</translation>
    </message>
    <message>
        <source>The sentence model knows only English, so it rests with this model.</source>
        <translation>El modelo de frases solo sabe inglés, así que no se usa con este modelo.</translation>
    </message>
    <message>
        <source>The sentence model met an error ({kind}).</source>
        <translation>El modelo de frases tuvo un error ({kind}).</translation>
    </message>
    <message>
        <source>The sentence model needs {needed:.0f} MB more in {folder}, and the disk has only {free:.0f} MB free.</source>
        <translation>El modelo de frases necesita {needed:.0f} MB más en {folder}, y el disco solo tiene {free:.0f} MB libres.</translation>
    </message>
    <message>
        <source>The sentence model was installed by a newer TextNext.</source>
        <translation>El modelo de frases lo instaló un TextNext más nuevo.</translation>
    </message>
    <message>
        <source>The sentence model was not installed: {cause}.</source>
        <translation>El modelo de frases no se instaló: {cause}.</translation>
    </message>
    <message>
        <source>The settings file is damaged.</source>
        <translation>El archivo de ajustes está dañado.</translation>
    </message>
    <message>
        <source>The settings file was damaged, and was set aside as {path}.</source>
        <translation>El archivo de ajustes estaba dañado y se apartó como {path}.</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read: {cause}.</source>
        <translation>No se pueden leer los ajustes de {path}: {cause}.</translation>
    </message>
    <message>
        <source>The start at login cannot be changed: {cause}.</source>
        <translation>No se puede cambiar el inicio automático: {cause}.</translation>
    </message>
    <message>
        <source>The system&apos;s font</source>
        <translation>La letra del sistema</translation>
    </message>
    <message>
        <source>The system&apos;s voice did not start: {cause}.</source>
        <translation>La voz del sistema no arrancó: {cause}.</translation>
    </message>
    <message>
        <source>The system&apos;s voice failed, with the status {status}.</source>
        <translation>La voz del sistema falló con el código {status}.</translation>
    </message>
    <message>
        <source>The text field does not answer, so TextNext has stopped typing. Click in it again.</source>
        <translation>El campo no responde, así que TextNext ha dejado de escribir. Vuelve a hacer clic en él.</translation>
    </message>
    <message>
        <source>The text is not as it was, so TextNext has left it alone.</source>
        <translation>El texto ha cambiado, así que TextNext no lo ha tocado.</translation>
    </message>
    <message>
        <source>The text that it offers</source>
        <translation>El texto que sugiere</translation>
    </message>
    <message>
        <source>The unsaved text in {path} cannot be read: {cause}.</source>
        <translation>No se puede leer el texto sin guardar de {path}: {cause}.</translation>
    </message>
    <message>
        <source>The usual suggestions still work.</source>
        <translation>Las sugerencias habituales siguen funcionando.</translation>
    </message>
    <message>
        <source>The voice failed ({kind}).</source>
        <translation>La voz falló ({kind}).</translation>
    </message>
    <message>
        <source>The voice got stuck.</source>
        <translation>La voz se ha atascado.</translation>
    </message>
    <message>
        <source>The voice was not installed: {cause}.</source>
        <translation>La voz no se instaló: {cause}.</translation>
    </message>
    <message>
        <source>The voice was not removed: {cause}.</source>
        <translation>La voz no se quitó: {cause}.</translation>
    </message>
    <message>
        <source>The whole phrase, or else other words. {hotkey}</source>
        <translation>La frase entera o, si no, otras palabras. {hotkey}</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Then switch to TextNext with Super+Space, or with `ibus engine textnext`. F1 to F3 accept a word, and Shift+F1 turns suggestions off and on.</source>
        <translation>Luego cambia a TextNext con Super+Espacio, o con `ibus engine textnext`. De F1 a F3 eligen una palabra, y Mayús+F1 desactiva y activa las sugerencias.</translation>
    </message>
    <message>
        <source>There are {most_groups} groups at most.</source>
        <translation>Hay como máximo {most_groups} grupos.</translation>
    </message>
    <message>
        <source>There is no printer. Add one in the system&apos;s settings, then print again.</source>
        <translation>No hay impresora. Añade una en los ajustes del sistema y vuelve a imprimir.</translation>
    </message>
    <message>
        <source>There is no {path}.</source>
        <translation>{path} no existe.</translation>
    </message>
    <message>
        <source>They stay on this computer. To change them later, see Words → Snippets.</source>
        <translation>Se quedan en este equipo. Para cambiarlos, ve a Palabras → Fragmentos.</translation>
    </message>
    <message>
        <source>This Wayland desktop does not let TextNext type into other applications. Log in to GNOME, KDE Plasma, sway or an X11 session, or write in TextNext&apos;s window and use Copy all.</source>
        <translation>Este escritorio Wayland no deja a TextNext escribir en otras aplicaciones. Inicia sesión en GNOME, KDE Plasma, sway o X11, o escribe en la ventana de TextNext y usa Copiar todo.</translation>
    </message>
    <message>
        <source>This computer is short of memory just now: the sentence model starts only when {least_free_megabytes} MB are free.</source>
        <translation>Este equipo tiene poca memoria ahora: el modelo de frases solo arranca con {least_free_megabytes} MB libres.</translation>
    </message>
    <message>
        <source>This computer is too slow or too busy for the sentence model just now.</source>
        <translation>Ahora este equipo va demasiado lento o está demasiado ocupado para el modelo de frases.</translation>
    </message>
    <message>
        <source>This desktop does not give TextNext the keys of switches and hotkeys. Use clicks or dwell, or log in to sway, KDE Plasma, GNOME or an X11 session.</source>
        <translation>Este escritorio no da a TextNext las teclas de pulsadores y atajos. Usa clics o permanencia, o inicia sesión en sway, KDE Plasma, GNOME o X11.</translation>
    </message>
    <message>
        <source>This folder is empty</source>
        <translation>Esta carpeta está vacía</translation>
    </message>
    <message>
        <source>This looks like another language: {language}.</source>
        <translation>Esto parece otro idioma: {language}.</translation>
    </message>
    <message>
        <source>This window&apos;s keyboard layout has no key for “{key}”, so that shortcut cannot be pressed. Change the layout with Super+Space.</source>
        <translation>La distribución de esta ventana no tiene tecla para «{key}», así que no se puede pulsar ese atajo. Cambia de distribución con Super+Espacio.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tic</translation>
    </message>
    <message>
        <source>To another group…</source>
        <translation>A otro grupo…</translation>
    </message>
    <message>
        <source>To let TextNext type, allow remote control in the desktop&apos;s dialog, and choose Share.</source>
        <translation>Para que TextNext pueda escribir, permite el control remoto en la ventana del escritorio y elige Compartir.</translation>
    </message>
    <message>
        <source>To let switches and hotkeys work, choose Add in the desktop&apos;s dialog.</source>
        <translation>Para que funcionen los pulsadores y los atajos, elige Añadir en la ventana del escritorio.</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>To switch to {name}, choose Menu and then Language.</source>
        <translation>Idioma detectado: {name}. Para cambiar, elige Menú y luego Idioma.</translation>
    </message>
    <message>
        <source>To turn it on, rest the pointer on Yes.</source>
        <translation>Para activarla, deja el puntero sobre Sí.</translation>
    </message>
    <message>
        <source>To type into any application by mouse, dwell or switch, choose Float.</source>
        <translation>Para escribir en cualquier aplicación con ratón, permanencia o pulsador, elige Flotante.</translation>
    </message>
    <message>
        <source>To write without keys or clicks, turn on dwell or switch scanning under Settings → Access, and try the speed under Settings → Speed.</source>
        <translation>Para escribir sin teclas ni clics, activa la permanencia o el barrido en Ajustes → Acceso, y prueba la velocidad en Ajustes → Velocidad.</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <comment>An encoding</comment>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Abreviatura</translation>
    </message>
    <message>
        <source>Trigger, such as sig</source>
        <translation>Abreviatura, por ejemplo atte</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Try it here</source>
        <translation>Prueba aquí</translation>
    </message>
    <message>
        <source>Try scanning</source>
        <translation>Probar el barrido</translation>
    </message>
    <message>
        <source>Try the speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>An encoding</comment>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Turkish</source>
        <comment>A keyboard layout</comment>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Turn dwell off?</source>
        <translation>¿Desactivar la permanencia?</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>2 pulsadores</translation>
    </message>
    <message>
        <source>Type the folder&apos;s name below, then press New folder.</source>
        <translation>Escribe abajo el nombre de la carpeta y pulsa Nueva carpeta.</translation>
    </message>
    <message>
        <source>Typing there met an internal error ({kind}).</source>
        <translation>Al escribir allí hubo un error interno ({kind}).</translation>
    </message>
    <message>
        <source>UK</source>
        <translation>Británica</translation>
    </message>
    <message>
        <source>US</source>
        <translation>De EE. UU.</translation>
    </message>
    <message>
        <source>US or UK</source>
        <translation>Las dos</translation>
    </message>
    <message>
        <source>Underline misspellings</source>
        <translation>Subrayar los errores</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>On a key or the toolbar</comment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Desplegar</translation>
    </message>
    <message>
        <source>Unicode, Windows</source>
        <comment>An encoding</comment>
        <translation>Unicode, Windows</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>An arrow key</comment>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Subir de carpeta</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarla</translation>
    </message>
    <message>
        <source>Use the sentence model</source>
        <translation>Usar el modelo de frases</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <comment>An encoding</comment>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Voice: {name}</source>
        <translation>Voz: {name}</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Waiting to download the sentence model: {percent}%</source>
        <translation>Esperando para descargar el modelo de frases: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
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
        <translation>Occidental, Mac antiguo</translation>
    </message>
    <message>
        <source>What could be read of it still holds.</source>
        <translation>Lo que se pudo leer sigue valiendo.</translation>
    </message>
    <message>
        <source>What do you want to say?</source>
        <translation>¿Qué quieres decir?</translation>
    </message>
    <message>
        <source>What you typed here is not saved yet. Discard it?</source>
        <translation>Lo que has escrito aquí aún no está guardado. ¿Descartarlo?</translation>
    </message>
    <message>
        <source>Which of these senders are you? Only mail from the marked addresses is learned.</source>
        <translation>¿Cuáles de estos remitentes eres tú? Solo se aprende del correo de las direcciones marcadas.</translation>
    </message>
    <message>
        <source>While it floats, offer words at the caret as I type</source>
        <translation>En modo flotante, sugerir palabras junto al cursor</translation>
    </message>
    <message>
        <source>While switch scanning is on</source>
        <translation>Con el barrido activado</translation>
    </message>
    <message>
        <source>While the keyboard floats</source>
        <translation>Con el teclado flotante</translation>
    </message>
    <message>
        <source>Whole phrases</source>
        <translation>Frases enteras</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabra entera</translation>
    </message>
    <message>
        <source>Whose mail</source>
        <translation>De quién es el correo</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Más ancho</translation>
    </message>
    <message>
        <source>Windows did not take the keys. The screen may be locked, or another program may be blocking input. Check the text, and try again.</source>
        <translation>Windows no aceptó las teclas. Puede que la pantalla esté bloqueada o que otro programa impida escribir. Revisa el texto e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Windows does not let TextNext follow the keyboard. A security program may be stopping it: allow TextNext there.</source>
        <translation>Windows no deja a TextNext seguir el teclado. Puede que lo impida un programa de seguridad: permite TextNext en él.</translation>
    </message>
    <message>
        <source>Windows has no voice for this language. Add one in its Settings, under Time &amp; language, Speech.</source>
        <translation>Windows no tiene voz para este idioma. Añade una en su Configuración, en Hora e idioma, Voz.</translation>
    </message>
    <message>
        <source>Windows keeps TextNext out of this window, because its program runs as administrator. Start that program in the ordinary way, or start TextNext as administrator too.</source>
        <translation>Windows no deja entrar a TextNext en esta ventana, porque su programa se ejecuta como administrador. Inicia ese programa de forma normal, o inicia también TextNext como administrador.</translation>
    </message>
    <message>
        <source>Windows takes Ctrl+Alt+Delete from a real keyboard only.</source>
        <translation>Windows solo acepta Ctrl+Alt+Supr de un teclado real.</translation>
    </message>
    <message>
        <source>With switches</source>
        <translation>Con pulsadores</translation>
    </message>
    <message>
        <source>Woman, American</source>
        <translation>Mujer, estadounidense</translation>
    </message>
    <message>
        <source>Word: {word}</source>
        <translation>Palabra: {word}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Words that look like slips wait here, and are not offered</source>
        <translation>Las palabras que parecen erratas esperan aquí y no se sugieren</translation>
    </message>
    <message>
        <source>Words to review</source>
        <translation>Palabras por revisar</translation>
    </message>
    <message>
        <source>Words · {language}</source>
        <translation>Palabras · {language}</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Write the text that the trigger should offer.</source>
        <translation>Escribe el texto que debe sugerir la abreviatura.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>Writing</source>
        <comment>A kind of file</comment>
        <translation>Textos</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>You may need help to start TextNext again. To quit, press it once more.</source>
        <translation>Puede que necesites ayuda para volver a iniciar TextNext. Para salir, pulsa otra vez.</translation>
    </message>
    <message>
        <source>Your line in Talk has not been spoken. Close all the same?</source>
        <translation>Tu línea de Charla no se ha dicho. ¿Cerrar de todos modos?</translation>
    </message>
    <message>
        <source>Your settings cannot be kept for next time: {cause}.</source>
        <translation>Tus ajustes no se pueden guardar para la próxima vez: {cause}.</translation>
    </message>
    <message>
        <source>Your unsaved text is back.</source>
        <translation>Tu texto sin guardar ha vuelto.</translation>
    </message>
    <message>
        <source>Your unspoken line is back.</source>
        <translation>Tu línea sin decir ha vuelto.</translation>
    </message>
    <message>
        <source>Your words cannot be erased: {cause}.</source>
        <translation>No se pueden borrar tus palabras: {cause}.</translation>
    </message>
    <message>
        <source>Your words cannot be read: {cause}.</source>
        <translation>No se pueden leer tus palabras: {cause}.</translation>
    </message>
    <message>
        <source>Your words cannot be saved: {cause}.</source>
        <translation>No se pueden guardar tus palabras: {cause}.</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>a line would have more than {most:,} characters</source>
        <translation>una línea tendría más de {most:,} caracteres</translation>
    </message>
    <message>
        <source>a newer TextNext made it</source>
        <translation>lo creó un TextNext más nuevo</translation>
    </message>
    <message>
        <source>a newer TextNext wrote it</source>
        <translation>lo escribió un TextNext más nuevo</translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>añadida por ti</translation>
    </message>
    <message>
        <source>another program is holding the file</source>
        <translation>otro programa está usando el archivo</translation>
    </message>
    <message>
        <source>as in “{example}”</source>
        <translation>como en «{example}»</translation>
    </message>
    <message>
        <source>as {name}, it could not be saved unchanged</source>
        <translation>como {name}, no se podría guardar sin cambios</translation>
    </message>
    <message>
        <source>byte {byte:,}, on line {line:,}, is not {name}</source>
        <translation>el byte {byte:,}, en la línea {line:,}, no es {name}</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>carpeta</translation>
    </message>
    <message>
        <source>in the text of message {number:,}, {cause}</source>
        <translation>en el texto del mensaje {number:,}, {cause}</translation>
    </message>
    <message>
        <source>it cannot be read ({cause})</source>
        <translation>no se puede leer ({cause})</translation>
    </message>
    <message>
        <source>it has more than {most_languages} languages</source>
        <translation>tiene más de {most_languages} idiomas</translation>
    </message>
    <message>
        <source>it has no message with a sender&apos;s address</source>
        <translation>no tiene ningún mensaje con dirección de remitente</translation>
    </message>
    <message>
        <source>it has no text of your own</source>
        <translation>no tiene ningún texto tuyo</translation>
    </message>
    <message>
        <source>it has no text of your own, as none of it is from {owners}</source>
        <translation>no tiene ningún texto tuyo, porque nada viene de {owners}</translation>
    </message>
    <message>
        <source>it holds binary data</source>
        <translation>contiene datos binarios</translation>
    </message>
    <message>
        <source>it holds binary data, or text in another encoding</source>
        <translation>contiene datos binarios, o texto en otra codificación</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is larger than {size} MB</source>
        <translation>ocupa más de {size} MB</translation>
    </message>
    <message>
        <source>it is not a Word document, or is damaged or has a password</source>
        <translation>no es un documento de Word, o está dañado o tiene contraseña</translation>
    </message>
    <message>
        <source>it is not a whole export of TextNext&apos;s words</source>
        <translation>no es una exportación completa de las palabras de TextNext</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it is not known which of its mail is yours</source>
        <translation>no se sabe qué correos son tuyos</translation>
    </message>
    <message>
        <source>it is not text, Markdown, .docx or mail</source>
        <translation>no es texto, Markdown, .docx ni correo</translation>
    </message>
    <message>
        <source>less</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>looks like “{meant}”</source>
        <translation>se parece a «{meant}»</translation>
    </message>
    <message>
        <source>macOS has no voice for this language. Add one in System Settings, under Accessibility, Spoken Content.</source>
        <translation>macOS no tiene voz para este idioma. Añade una en Ajustes del Sistema, en Accesibilidad, Contenido leído.</translation>
    </message>
    <message>
        <source>message {number:,} is damaged</source>
        <translation>el mensaje {number:,} está dañado</translation>
    </message>
    <message>
        <source>more</source>
        <translation>más</translation>
    </message>
    <message>
        <source>my-words.json</source>
        <comment>A file&apos;s name</comment>
        <translation>mis-palabras.json</translation>
    </message>
    <message>
        <source>no encoding was chosen</source>
        <translation>no se eligió ninguna codificación</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message numerus="yes">
        <source>said %Ln times</source>
        <translation>
            <numerusform>dicha %Ln vez</numerusform>
            <numerusform>dicha %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>said once</source>
        <translation>dicha una vez</translation>
    </message>
    <message>
        <source>some of its entries are damaged</source>
        <translation>algunas de sus entradas están dañadas</translation>
    </message>
    <message>
        <source>space</source>
        <comment>On a key</comment>
        <translation>espacio</translation>
    </message>
    <message>
        <source>speech-dispatcher did not take the text.</source>
        <translation>speech-dispatcher no aceptó el texto.</translation>
    </message>
    <message>
        <source>sway refused a switch&apos;s key. Choose another in the settings.</source>
        <translation>sway rechazó la tecla de un pulsador. Elige otra en los ajustes.</translation>
    </message>
    <message>
        <source>the connection was closed early</source>
        <translation>la conexión se cerró antes de tiempo</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>el disco está lleno o falla</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>no se puede abrir el archivo</translation>
    </message>
    <message>
        <source>the file or its disk is read-only</source>
        <translation>el archivo o su disco es de solo lectura</translation>
    </message>
    <message>
        <source>the hub answered “{answer}”</source>
        <translation>el servidor respondió «{answer}»</translation>
    </message>
    <message>
        <source>the hub answered “{answer}”, and asks for {minutes} min of rest</source>
        <translation>el servidor respondió «{answer}» y pide {minutes} min de espera</translation>
    </message>
    <message>
        <source>the hub cannot be reached ({cause})</source>
        <translation>no se puede conectar con el servidor ({cause})</translation>
    </message>
    <message>
        <source>the hub cannot be reached through the proxy {proxy} ({cause})</source>
        <translation>no se puede conectar con el servidor por el proxy {proxy} ({cause})</translation>
    </message>
    <message>
        <source>the hub redirects without end</source>
        <translation>el servidor redirige sin fin</translation>
    </message>
    <message>
        <source>the text would have more than {most:,} characters</source>
        <translation>el texto tendría más de {most:,} caracteres</translation>
    </message>
    <message>
        <source>the text would have more than {most:,} lines</source>
        <translation>el texto tendría más de {most:,} líneas</translation>
    </message>
    <message>
        <source>this computer&apos;s own</source>
        <translation>la de este equipo</translation>
    </message>
    <message numerus="yes">
        <source>used %Ln times</source>
        <translation>
            <numerusform>usada %Ln vez</numerusform>
            <numerusform>usada %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>used once</source>
        <translation>usada una vez</translation>
    </message>
    <message>
        <source>{answer}?</source>
        <translation>¿{answer}?</translation>
    </message>
    <message>
        <source>{cause}. What was to be saved is in {new}</source>
        <translation>{cause}. Lo que se iba a guardar está en {new}</translation>
    </message>
    <message>
        <source>{feature} needs {package}, which is not installed. It is not made for every computer, or for the newest Python.</source>
        <translation>{feature} necesita {package}, que no está instalado. No existe para todos los equipos ni para el Python más nuevo.</translation>
    </message>
    <message>
        <source>{filename} cannot be removed: {cause}.</source>
        <translation>No se puede quitar {filename}: {cause}.</translation>
    </message>
    <message>
        <source>{filename} cannot be written: {cause}.</source>
        <translation>No se puede escribir {filename}: {cause}.</translation>
    </message>
    <message>
        <source>{folder} cannot be read: {cause}.</source>
        <translation>No se puede leer {folder}: {cause}.</translation>
    </message>
    <message>
        <source>{folder} has no {name}.</source>
        <translation>En {folder} falta {name}.</translation>
    </message>
    <message>
        <source>{hits} of {tries} at this speed.</source>
        <translation>{hits} de {tries} a esta velocidad.</translation>
    </message>
    <message>
        <source>{key} cannot be a switch in other applications. Choose another key under Settings → Hotkeys.</source>
        <translation>{key} no puede ser un pulsador en otras aplicaciones. Elige otra tecla en Ajustes → Atajos.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} ya es la tecla de «{command}».</translation>
    </message>
    <message>
        <source>{key} is needed to edit the text or to move about.</source>
        <translation>{key} hace falta para editar el texto o para moverse.</translation>
    </message>
    <message>
        <source>{key} types text. Try it with Ctrl, or an F-key.</source>
        <translation>{key} escribe texto. Prueba con Ctrl o con una tecla F.</translation>
    </message>
    <message>
        <source>{kind}_proxy names no HTTP, HTTPS or SOCKS5 proxy</source>
        <translation>{kind}_proxy no indica ningún proxy HTTP, HTTPS o SOCKS5</translation>
    </message>
    <message>
        <source>{language} + sentences</source>
        <translation>{language} + frases</translation>
    </message>
    <message>
        <source>{layout} keys</source>
        <translation>Teclado: {layout}</translation>
    </message>
    <message>
        <source>{name} cannot be made: {cause}.</source>
        <translation>No se puede crear {name}: {cause}.</translation>
    </message>
    <message>
        <source>{name} cannot be read as it is: {cause}.</source>
        <translation>{name} no se puede leer tal cual: {cause}.</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>{name} ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>{name} is not in Unicode.</source>
        <translation>{name} no está en Unicode.</translation>
    </message>
    <message>
        <source>{name} was imported, into the words for {names}.</source>
        <translation>{name} se importó, en las palabras de: {names}.</translation>
    </message>
    <message>
        <source>{name} was imported.</source>
        <translation>{name} se importó.</translation>
    </message>
    <message>
        <source>{name} was not imported.</source>
        <translation>{name} no se importó.</translation>
    </message>
    <message>
        <source>{name} was not imported: {cause}.</source>
        <translation>{name} no se importó: {cause}.</translation>
    </message>
    <message>
        <source>{name} was not written: {cause}.</source>
        <translation>{name} no se escribió: {cause}.</translation>
    </message>
    <message>
        <source>{name} was passed over: {cause}.</source>
        <translation>Se omitió {name}: {cause}.</translation>
    </message>
    <message>
        <source>{name} was read as {codec}.</source>
        <translation>{name} se leyó como {codec}.</translation>
    </message>
    <message>
        <source>{name} was read as {encoding}, which has no “{character}”.</source>
        <translation>{name} se leyó como {encoding}, que no tiene «{character}».</translation>
    </message>
    <message>
        <source>{name} with BOM</source>
        <translation>{name} con BOM</translation>
    </message>
    <message>
        <source>{outcome}: another window took the focus.</source>
        <translation>{outcome}: otra ventana tomó el foco.</translation>
    </message>
    <message>
        <source>{outcome}: the application does not answer.</source>
        <translation>{outcome}: la aplicación no responde.</translation>
    </message>
    <message>
        <source>{path} cannot be opened: {cause}.</source>
        <translation>No se puede abrir {path}: {cause}.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {cause}. What you teach now is not kept.</source>
        <translation>No se puede usar {path}: {cause}. Lo que TextNext aprenda ahora no se guarda.</translation>
    </message>
    <message>
        <source>{path} is not a TextNext model.</source>
        <translation>{path} no es un modelo de TextNext.</translation>
    </message>
    <message>
        <source>{path} is not the published {model} file.</source>
        <translation>{path} no es el archivo publicado de {model}.</translation>
    </message>
    <message>
        <source>{path} was not saved: {cause}. Your text is still here. Save it somewhere else?</source>
        <translation>{path} no se guardó: {cause}. Tu texto sigue aquí. ¿Guardarlo en otro sitio?</translation>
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
        <translation>{step} mueve el marco. {choose} elige.</translation>
    </message>
    <message>
        <source>{title} ({count:,})</source>
        <translation>{title} ({count:,})</translation>
    </message>
    <message>
        <source>{title}, from Hugging Face. It takes about 230 MB of memory.</source>
        <translation>{title}, de Hugging Face. Ocupa unos 230 MB de memoria.</translation>
    </message>
    <message>
        <source>{title}: {value}</source>
        <translation>{title}: {value}</translation>
    </message>
    <message>
        <source>{voice} (natural)</source>
        <translation>{voice} (natural)</translation>
    </message>
    <message>
        <source>{what} cannot be empty.</source>
        <translation>{what} no puede quedar en blanco.</translation>
    </message>
    <message>
        <source>{what} cannot hold a control character, or half of an emoji.</source>
        <translation>{what} no puede contener un carácter de control ni medio emoji.</translation>
    </message>
    <message>
        <source>{what} has {longest:,} characters at most.</source>
        <translation>{what} tiene como máximo {longest:,} caracteres.</translation>
    </message>
    <message>
        <source>“{word}” has a word twice.</source>
        <translation>«{word}» tiene una palabra repetida.</translation>
    </message>
    <message>
        <source>“{word}” is no longer offered. To get it back, add it in Words.</source>
        <translation>«{word}» ya no se sugiere. Para recuperarla, añádela en Palabras.</translation>
    </message>
    <message>
        <source>“{word}” is one of your words now. Words can forget it.</source>
        <translation>«{word}» ya es una de tus palabras. Puedes olvidarla en Palabras.</translation>
    </message>
    <message>
        <source>“{word}” may be misspelled.</source>
        <translation>Puede que «{word}» esté mal escrita.</translation>
    </message>
    <message>
        <source>“{word}” may be one word.</source>
        <translation>Puede que «{word}» se escriba junto.</translation>
    </message>
    <message>
        <source>“{word}” may be the wrong word.</source>
        <translation>Puede que «{word}» no sea la palabra.</translation>
    </message>
    <message>
        <source>“{word}” may need a capital.</source>
        <translation>Puede que «{word}» lleve mayúscula.</translation>
    </message>
    <message>
        <source>“{word}”, as in “{example}”, may be the wrong word.</source>
        <translation>Puede que «{word}», como en «{example}», no sea la palabra.</translation>
    </message>
    <message>
        <source>“{word}”, as in “{example}”.</source>
        <translation>«{word}», como en «{example}».</translation>
    </message>
    <message>
        <source>“{written}” became “{correction}”. Backspace takes that back.</source>
        <translation>«{written}» se cambió por «{correction}». Retroceso lo deshace.</translation>
    </message>
    <message>
        <source>“{written}” will be left as you type it.</source>
        <translation>«{written}» se quedará como lo escribes.</translation>
    </message>
    <message>
        <source>⌫ word</source>
        <comment>On a key</comment>
        <translation>⌫ palabra</translation>
    </message>
</context>
</TS>
