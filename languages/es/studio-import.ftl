### La vista Importar del estudio.

studio-import = Importar
studio-import-invitation = Suelta aquí una hoja de cálculo
studio-import-invitation-about = Un libro de Excel, un archivo CSV o celdas que copies y pegues. Verás el resultado antes de crear nada. Si la sueltas de nuevo más tarde, la ruta se actualiza y conserva tus cambios.
studio-import-choose = Elegir un archivo
studio-import-another = Añadir un archivo
studio-import-paste = Pegar celdas
studio-import-paste-here = Copia las celdas de tu hoja de cálculo y pégalas aquí
studio-import-pasted = celdas pegadas
studio-import-read = Leerlas
studio-import-route = Paradas
studio-import-quiz = Preguntas
studio-import-route-about = Con una lista de lugares y sus distancias se hace el camino.
studio-import-quiz-about = Con un banco de preguntas se hace un cuestionario por el camino. Si no hay opciones, la respuesta se escribe.
studio-import-route-example =
    Lugar | km | Notas
    Roncesvalles | 0 | Sale el grupo.
    Pamplona | 43 |
    Logroño | 138 | Se cruza el Ebro.
studio-import-quiz-example =
    Pregunta | A | B | Correcta
    ¿Qué río? | Tajo | Ebro | B
    ¿Cuántos en una yunta? | | | Dos
studio-import-holds = Contiene
studio-import-worksheet = Hoja
studio-import-headings = Encabezados
studio-import-no-headings = No hay
studio-import-in-row = En la fila { $row }
studio-import-remove = Quitar este archivo
studio-import-table = La hoja. Las flechas pasan de una celda a otra.
studio-import-row = Fila
studio-import-column = Qué es la columna { $column }
studio-import-cell = Fila { $row }, columna { $column }
studio-import-use-row = Usar la fila { $row }
studio-import-earlier = Filas anteriores
studio-import-later = Filas siguientes
studio-import-range = De la { $first } a la { $last }, de { $count }
studio-import-go = Ir a la fila { $row }
studio-import-preview = Así lo verá la clase
studio-import-route-count =
    { $count ->
        [one] 1 parada
       *[other] { $count } paradas
    }
studio-import-quiz-count =
    { $count ->
        [one] 1 pregunta
       *[other] { $count } preguntas
    }
studio-import-nothing-yet = Aún no hay nada que mostrar. Di qué es cada columna en los menús de la tabla.
studio-import-right = (correcta)
studio-import-typed = La respuesta se escribe.
studio-import-shuffled = Las opciones se barajan.
studio-import-in-order = Las opciones van en este orden.
studio-import-why = Tras un fallo: { $why }
studio-import-more = Y { $count } más.
studio-import-doubts =
    { $count ->
        [0] Todo listo
        [one] 1 cosa por arreglar
       *[other] { $count } cosas por arreglar
    }
studio-import-destination = Destino
studio-import-new = Una ruta nueva
studio-import-title = Título
studio-import-language = Idioma
studio-import-in-en = Inglés
studio-import-in-es = Español
studio-import-make = Crear la ruta
studio-import-update = Actualizar la ruta
studio-import-made = Tu ruta está creada. Pruébala aquí.
studio-import-updated = La ruta se ha actualizado y conserva tus cambios.
studio-import-same = La ruta ya tiene todo esto.
studio-import-overtaken = La ruta ha cambiado mientras se leía la hoja. Inténtalo de nuevo.
