# Las palabras de la página exportada. No llevan argumentos.

## El marco

page-loading = Cargando…
page-needs-scripts = El juego no ha empezado. Una vista previa, como la de un iPad o la de la plataforma de un centro, no ejecuta scripts: pide a quien te dio esta página que la publique en un servidor web, o abre el archivo en el navegador de un ordenador. Necesita JavaScript y Chrome 105, Firefox 113, Safari 16.4 o posterior.
page-cannot-start = El juego no pudo empezar. Puede que el archivo esté dañado: vuelve a descargarlo o prueba con una versión más reciente de Chrome, Edge, Firefox o Safari.
page-old-browser = Este navegador es demasiado antiguo para el juego, que necesita Chrome 105, Firefox 113, Safari 16.4 o posterior.
page-no-webassembly = Este navegador no puede ejecutar el juego porque tiene WebAssembly desactivado, como ocurre en el modo de aislamiento.
page-host-forbids = El sitio que aloja esta página prohíbe WebAssembly, que el juego necesita. Descarga el archivo y ábrelo en un navegador, o pide que se publique en otro servidor.
page-story = La historia
page-read-on = Seguir leyendo
page-menu = Menú
page-glance = Provisiones y viajeros
page-status = Cómo van las cosas
page-party = El grupo
page-dead = murió
page-dark = Colores oscuros
page-close = Cerrar
page-cancel = Cancelar
page-further-reading = Para leer más
page-new-tab = se abre en otra pestaña

## Responder

page-your-answer = Tu respuesta
page-send = Enviar
page-type-choice = Elige o escribe aquí
page-type-text = Escribe tu respuesta
page-commands = En cualquier pregunta
page-help = Ayuda
page-map = Mapa
page-journal = Bitácora
page-amount = Cantidad
page-less = Menos
page-more = Más
page-take-amount = Aceptar
page-notes = Notas
page-notes-about = Tus propias palabras, para el diario. Se guardan mientras escribes y puedes cambiarlas después.
page-new-note = Nota nueva
page-add-note = Añadir la nota
page-too-long = Demasiado largo para el diario. Se conserva aquí hasta que lo acortes.
page-done-writing = He terminado

## La tienda

page-buy = Comprar
page-sell = Vender
page-back = Volver
page-you-have = Tienes
page-store-pays = La tienda paga
page-needed = Compra obligatoria

## Los viajes

page-new-game = Nueva partida
page-play-again = Jugar otra vez
page-new-game-about = Todos los viajes se conservan. Para volver a uno, elígelo en Viajes.
page-your-name = Tu nombre
page-name-about = Tu nombre aparece en el diario y distingue tu viaje de los demás en este navegador.
page-start = Empezar
page-journeys = Viajes
page-journeys-about = Elige el tuyo. Solo se guardan en este navegador, que puede olvidarlos, así que descarga tu diario al terminar. Con el diario puedes continuar en cualquier dispositivo.
page-whose-journey = Este viaje está guardado a nombre de
page-not-yours = Si no es el tuyo, pulsa Nueva partida y se conservará.
page-no-name = Sin nombre
page-damaged = Un viaje dañado
page-downloaded = diario descargado
page-of-another-page = empezado en otra página con este nombre
page-rename = Cambiar el nombre
page-remove = Eliminar
page-keep = Conservarlo
page-remove-question = ¿Eliminarlo de este navegador?
page-remove-downloaded = Su diario ya se descargó, y el viaje puede continuar desde ese archivo.
page-remove-not-downloaded = Su diario no se ha descargado tal como está ahora. El viaje y sus notas se perderán para siempre.
page-open-diary = Continuar desde un diario
page-bad-diary = El viaje no puede continuar desde este archivo. Aquí no se ha cambiado nada.
page-diary-too-large = Un diario ocupa menos de 8 MiB.
page-no-download = Si no se guardó ningún archivo, el sitio que contiene esta página prohíbe las descargas. Copia todo el texto de abajo y guárdalo como texto sin formato con este nombre. La próxima vez, abre la página en su propia pestaña.
page-diary = Diario
page-download-diary = Descargar el diario
page-earlier-diaries = Diarios anteriores
page-hall-of-fame = Salón de la fama
page-no-scores = Aquí todavía no ha terminado ningún viaje.
page-won = Victoria
page-lost = Derrota
page-quit = Abandono
page-score = Puntos
page-survivors = Con vida
page-days = Días
page-your-place = Puesto en el salón de la fama

## Guardar, y lo que puede fallar

page-saved = Tu viaje se guarda en este navegador en cada pregunta. Vuelve a abrir esta página para continuar.
page-storage-forbidden = Este navegador no permite guardar la partida. Puedes seguir jugando, pero descarga el diario antes de cerrar la página.
page-storage-full = El almacenamiento de este navegador está lleno y la partida no se está guardando. Descarga el diario antes de cerrar la página o elimina viajes antiguos en Viajes.
page-other-tab = El viaje continuó en otra pestaña y esta ya se ha puesto al día.
page-cannot-resume = El viaje guardado aquí no puede continuar en esta página. Se ha dejado como estaba, así que la página en la que empezó aún puede abrirlo. También puedes empezar una partida nueva.
page-fault = El escenario tiene un fallo y no pudo continuar. No se ha perdido nada: prueba otra respuesta y muestra esto a quien creó la ruta.
page-fault-at-start = El escenario tiene un fallo y no pudo empezar. Muestra esto a quien creó la ruta.
page-overflow = Un script se anidó demasiado o usó demasiada memoria para este navegador.
page-preview-ended = El viaje ha terminado.
page-preview-tried = Aquí termina esta parte.
page-preview-not-saved = Una vista previa no se guarda.
