## Guardar y reanudar.

saves-summary = { $title }: { $leader } lleva { $distance } de camino el { $date }
saves-summary-with-no-leader = { $title }: { $distance } de camino el { $date }
saves-saved = Tu viaje está guardado. Para continuarlo más tarde: { $command }
saves-behind = La partida NO está guardada hasta aquí: { $why }.
saves-not-saved = Esta partida no se guarda.
saves-cannot-write = no se puede escribir { $file }: { $cause }
saves-failing = la partida no se está guardando: { $why }. Puedes seguir jugando; se intentará guardar de nuevo en cada pregunta.
saves-working-again = Ya se puede guardar otra vez.
saves-no-data-folder = este sistema no tiene carpeta de datos, así que la partida no se guarda; indica una carpeta en TRAIL_HOME
saves-no-diary = Esta partida no se guarda, así que su diario no se conservará.

saves-going-on = Continuamos con { $summary }.
saves-cut-short = El último guardado quedó a medias, así que el viaje sigue desde justo antes.
saves-edited = El escenario ha cambiado desde que se guardó la partida ({ $files }), y el viaje sigue con las reglas nuevas.
saves-edit-waits = El escenario ha cambiado desde que se guardó. Por ahora el viaje sigue con las reglas que tenía, para que no se pierda nada de lo que has hecho.
saves-scenario-gone = No se encuentra { $scenario }, así que el viaje sigue con las reglas que lleva consigo.
saves-old-save = La partida anterior se conserva en { $file }.
saves-left-behind = Se deja atrás lo que ya no está en el escenario: { $things }.
saves-more = { $count } más
saves-lost-item = el objeto `{ $id }`
saves-lost-variable = la variable `{ $id }`
saves-lost-stop = la parada `{ $id }` (el grupo vuelve a la anterior)
saves-lost-way = el camino tomado desde `{ $id }` (el grupo vuelve a esa bifurcación)
saves-lost-event = el suceso `{ $id }`, que aún estaba por llegar
saves-lost-stop-of-event = la parada en la que iba a llegar el suceso `{ $id }`
saves-new-kind = La variable `{ $id }` guarda ahora otro tipo de valor, así que toma su valor inicial.

## Después de un final.

saves-results-added = Estos resultados se han añadido a { $file }.
saves-results-failed = no se han podido añadir los resultados a { $file }: { $cause }
saves-results-will-fail = por ahora no se pueden añadir resultados a { $file }: { $cause }
saves-rank = Este viaje ocupa el puesto { $place } en el salón de la fama. Para verlo: trail scores
saves-score-failed = no se ha podido anotar el viaje en el salón de la fama de { $folder }: { $cause }
saves-diary-kept = El diario del viaje se conserva. Para leerlo: { $command }
saves-diary-failed = no se ha podido guardar el diario en { $folder }: { $cause }
saves-diary-written = El diario está en { $file }. Ábrelo en un navegador para leerlo o imprimirlo, y entrega el archivo tal como está.
saves-kept = la partida guardada se conserva. El viaje ha terminado; cuando eso se arregle, ejecuta `{ $command }` para registrarlo.
saves-not-removed = el viaje está anotado, pero no se ha podido borrar { $file }: { $cause }
saves-encounters = Encuentros de esta ruta que has vivido entre todos tus viajes: { $met } de { $all }.
saves-encounters-failed = no se han podido anotar los encuentros de este viaje en { $folder }: { $cause }

fame-empty = Todavía no ha terminado ningún viaje.
fame-heading = Salón de la fama: { $trail }
fame-version = versión { $version }
fame-edited = reglas cambiadas durante el viaje
fame-outcome = { $outcome ->
    [won] victoria
    [quit] abandono
   *[lost] derrota
}
fame-points = { $outcome }, { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
fame-row = { $leader }: { $outcome }, { $survivors } con vida, { $days ->
    [one] { $days } día
   *[other] { $days } días
}, semilla { $seed }
