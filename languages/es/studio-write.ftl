## Start

studio-welcome = Crea tu propia ruta
studio-welcome-about = Elige los lugares, llénalos de gente y de decisiones difíciles, y juega tu viaje mientras lo escribes.
studio-new-trail = Ruta nueva
studio-open-file = Abrir un archivo
studio-open-folder = Abrir una carpeta
studio-my-trail = Mi ruta
studio-my-version = { $title }, a mi manera
studio-name-it = ¿Cómo se llama tu ruta?
studio-field-title = Su título. Puedes cambiarlo después.
studio-begin = ¡Vamos!
studio-your-trails = Sigue con las tuyas
studio-not-in-file = Sin archivo
studio-remove-draft = Quitar { $title }
studio-remove-saved = Se quitan la copia del navegador y sus versiones anteriores. Tu archivo se queda.
studio-remove-unsaved = Esta ruta no está en un archivo. Si la quitas, se pierde para siempre.
studio-keep = Conservarla
studio-remove = Quitarla
studio-draft-in-use = Está abierta en otra pestaña. Cierra antes esa pestaña.
studio-draft-removed = { $title } ya no está en este navegador.
studio-remix = O transforma una terminada
studio-remix-about = Un mod solo lleva tus cambios. Una copia te lo da todo. Están en inglés.
studio-mod = Hacer un mod
studio-copy = Copiar

## The editor

studio-parts = Partes de la ruta
studio-group-stops = Recorrido
studio-group-events = Sucesos
studio-group-people = Personas
studio-group-items = Objetos
studio-group-pictures = Imágenes
studio-group-files = Archivos
studio-undo = Deshacer
studio-redo = Rehacer
studio-search = Buscar y reemplazar
studio-read-only = Incluido: solo lectura
studio-editor-keys = El tabulador sangra. Para salir del editor, pulsa Escape y luego el tabulador. Control y espacio muestra lo que se puede escribir.
studio-editor-Find = Buscar
studio-editor-Replace = Reemplazar
studio-editor-next = siguiente
studio-editor-previous = anterior
studio-editor-all = todos
studio-editor-match-case = mayúsculas
studio-editor-regexp = patrón
studio-editor-by-word = palabras enteras
studio-editor-replace = reemplazar
studio-editor-replace-all = reemplazar todos
studio-editor-close = cerrar
studio-editor-Completions = Sugerencias
studio-editor-Go-to-line = Ir a la línea
studio-editor-go = ir
studio-problems = Problemas
studio-checking = Comprobando…
studio-sound = Sin errores. ¡Lista para jugar!
studio-errors = { $count ->
    [one] 1 error por corregir
   *[other] { $count } errores por corregir
}
studio-warnings = { $count ->
    [one] Se puede jugar, pero conviene mirar 1 cosa
   *[other] Se puede jugar, pero conviene mirar { $count } cosas
}
studio-line = línea { NUMBER($line, useGrouping: "false") }
studio-whole-trail = ruta

## Files

studio-new-file = Archivo nuevo
studio-new-file-about = Un nombre terminado en .rhai crea un script. Para usar un archivo YAML nuevo, nómbralo en «include:» en el principal.
studio-example-file = bosque.yaml
studio-file-exists = Ya existe { $name }.
studio-this-file = Renombrar o borrar este archivo
studio-rename = Renombrar
studio-delete = Borrar
studio-make-main = Hacerlo el principal
studio-deleted = Se ha borrado { $name }. Si lo quieres recuperar, está en Versiones anteriores.
studio-files-placed = Ya está en tu ruta: { $names }
studio-not-shown = Este archivo no se puede mostrar aquí. Se guarda con tu ruta.
studio-size = { $size } kB
studio-picture-too-large = { $name } supera el límite de { $limit } MB para una imagen.
studio-picture-unreadable = Este navegador no puede leer { $name } como imagen. Guárdala como JPEG o PNG y vuelve a intentarlo.

## Adding

studio-add = Añadir
studio-added = Añadido. Aquí está, en tu ruta.
studio-added-try = Añadido. Pulsa «Probar esto» para jugarlo.
studio-add-stop = Parada
studio-add-stop-title = Añadir una parada
studio-add-dilemma = Dilema
studio-add-dilemma-title = Añadir un dilema
studio-add-person = Persona
studio-add-person-title = Añadir una persona
studio-add-item = Objeto
studio-add-item-title = Añadir un objeto
studio-add-picture = Imagen
studio-add-picture-title = Añadir una imagen
studio-field-name = Nombre
studio-field-distance = Distancia desde la salida ({ $unit })
studio-field-arriving = ¿Qué se ve al llegar?
studio-field-store = Tiene tienda
studio-stop-between = Va entre { $before } y { $after }.
studio-stop-last = Va después de { $before }, y es la nueva meta.
studio-example-stop = Cascada del Eco
studio-example-about = El agua suena tanto que hay que gritar.
studio-field-happens = ¿Qué ocurre?
studio-field-where = ¿Dónde?
studio-at-stop = En { $name }
studio-by-chance = En cualquier punto del camino, al azar
studio-field-choice = Opción { $number }
studio-field-result = ¿Qué pasa entonces?
studio-field-effect = Y tú…
studio-field-amount = Cantidad
studio-another-choice = Otra opción
studio-effect-none = sigues sin más
studio-effect-days = pierdes días
studio-effect-pay = pagas dinero
studio-effect-earn = ganas dinero
studio-effect-lose = pierdes: { $name }
studio-effect-gain = ganas: { $name }
studio-example-dilemma = Un oso duerme en mitad del camino.
studio-example-label-0 = Pasar de puntillas
studio-example-result-0 = Abre un ojo y lo vuelve a cerrar.
studio-example-label-1 = Dar un rodeo
studio-example-result-1 = Es seguro, y hay mucho barro.
studio-field-pronouns = Pronombre
studio-pronouns-she = ella
studio-pronouns-he = él
studio-pronouns-they = neutro
studio-field-who = ¿Quién es?
studio-example-person = Rosa
studio-example-who = Rosa lo arregla todo con un cordel.
studio-example-item = Farol
studio-field-start = Cantidad al empezar
studio-field-price = Precio, si se vende en tiendas
studio-field-alt = ¿Qué muestra? Es para quien no puede verla.
studio-field-shown = ¿Dónde aparece?
studio-example-alt = Un puente de cuerda sobre un barranco.
studio-at-opening = Al empezar el juego
studio-in-event = En el suceso { $name }
studio-replaces-picture = { $place } (sustituye su imagen)
studio-refused-unreadable = Corrige primero el error de la lista que hay bajo tu texto. Así el taller sabrá dónde va esto.
studio-refused-distance-taken = { $detail } ya está a esa distancia. Elige otra.
studio-refused-past-the-turn = El grupo da la vuelta en { $detail }. Elige una distancia anterior.
studio-refused-would-break = No se ha añadido nada, porque sería un error: { $detail }

## Playing and exporting

studio-play = Jugar
studio-click-a-line = Pulsa una frase para editarla.
studio-try = Probar esto
studio-try-about = Haz clic dentro de un suceso o una parada de tu texto, y «Probar esto» juega solo eso.
studio-back-to-game = Volver a mi partida
studio-start-again = Empezar de nuevo
studio-preview-waiting = Aquí aparecerá tu juego.
studio-preview-never = Corrige los errores y el juego empezará.
studio-preview-stale = Esta es la última versión que funcionaba. Corrige los errores para jugar la nueva.
studio-no-source = Esa línea la ha escrito el propio juego.
studio-mend-first = Tu ruta tiene errores. Corrige primero los de la lista que hay bajo tu texto.
studio-export = Exportar
studio-exported-save = { $name } está entre tus descargas. Pulsa también Guardar: para corregir, tu archivo debe incluir esta exportación.
studio-exported = { $name } está entre tus descargas. Cualquiera puede jugarla en un navegador, sin conexión.
