### As `en.ftl`.

and = y
more = { $count } más

## Files
cannot-read = no se puede leer ({ $why })
zip-too-large = es demasiado grande: el límite de un zip y de su contenido es de { $why } MiB
zip-damaged = es un zip dañado
zip-too-many = contiene más de { $why } archivos
zip-in-a-zip = es un zip dentro de otro; descomprímelo antes
zip-cannot-read = no se puede sacar del zip ({ $why })
zip-empty = es un zip sin archivos
no-diary = { $kind ->
        [empty] está vacío
        [too-large] es demasiado grande para ser un diario
        [pdf] es un PDF, que no guarda las respuestas; pide el archivo HTML del diario
        [game-page] es la página del juego; pide el archivo que descarga su botón Diario
        [answers-left-out] lo volvió a guardar un programa que quitó sus respuestas; pide el archivo tal como se descargó
        [damaged] está dañado o incompleto
        [newer] necesita una versión más reciente de trail
       *[foreign] no es un diario
    }

## Replays
another-trail = es un diario de otra ruta, `{ $name }`
no-rules = faltan las reglas con las que se jugó, o no se pueden cargar
no-replay = sus respuestas no llevan adonde dice
lacks-answers = su viaje empezó en una versión que no guardaba todas las respuestas
no-replay-by-today = empezó en una versión cuyos diarios no llevaban sus reglas, y con las de hoy da otro resultado, así que no tiene nota; corrígelo con la página en la que se jugó, si la conservas
edited-and = el archivo se ha editado después de crearse, y { $reason }
edited = el archivo se ha editado después de crearse, a mano o con un programa como un traductor; su fila muestra lo que dan sus respuestas
rules-not-kept = se jugó con reglas cambiadas, que su versión no guardó, aunque con las tuyas da lo mismo
unknown-rules = se jugó con reglas cambiadas ({ $places }), que no son las tuyas ni consta que las hayas exportado
layout-of-files = la disposición de sus archivos

## Remarks
other-words = su texto no es el que dan sus respuestas: es de otra versión, o se ha editado
other-seed = otra semilla: { $own }, cuando la clase tenía { $seed }
identical = idéntico a { $others }: la misma semilla y las mismas respuestas, salvo los nombres
went-another-way = empezó como el mismo viaje que { $file }, y siguió por otro camino
earlier-download = es una descarga anterior del viaje de { $file }
