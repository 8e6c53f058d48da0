## Ver la historia: el diagrama

studio-story = Historia
studio-see-the-story = Ver la historia
studio-graph-hint = Haz clic en una caja para ir a su línea.
studio-route = La ruta. Recórrela con las flechas del teclado.
studio-all-events = Los sucesos. Recórrelos con las flechas del teclado.
studio-find-event = Buscar en la historia
studio-jump-to = Ir a…
studio-smaller = Más pequeño
studio-larger = Más grande
studio-no-events = Esta ruta aún no tiene sucesos. Añade un dilema en Escribir y aparecerá aquí.
studio-none-found = Ningún suceso tiene esas palabras.
studio-mend-to-draw = La historia se podrá dibujar cuando corrijas estos errores.
studio-never = nunca
studio-later = después

studio-node-stop = Parada
studio-node-event = Suceso
studio-node-choice = Opción
studio-node-outcome = Suerte
studio-node-table = Tabla de sucesos
studio-node-won = Victoria
studio-node-lost = Derrota
studio-node-quit = Abandono

studio-cause-stop = { $name }
studio-cause-way = Por el camino: { $name }
studio-cause-action = Al elegir «{ $name }»
studio-cause-min = Cuando { $name } llega al mínimo
studio-cause-max = Cuando { $name } llega al máximo
studio-cause-rule = Por la regla { $name }
studio-cause-table = Al azar: { $name }
studio-cause-script = Solo un script puede traer estos: { $name }

studio-does-condition = solo si…
studio-does-puzzle = acertijo
studio-does-script = script
studio-does-cash = dinero ±
studio-does-time = lleva tiempo
studio-does-days = { $days ->
    [one] 1 día
   *[other] { $days } días
}
studio-does-joins = { $name } se une
studio-does-leaves = { $name } se va
studio-does-dies = { $name } muere

## Partidas simuladas

studio-how-often = ¿Con qué frecuencia pasa?
studio-who-plays = Quién juega
studio-how-many-games = Partidas
studio-number = { $games }
studio-player-explorer = Alguien curioso
studio-player-random = El puro azar
studio-player-bot = El bot «{ $name }»
studio-player-solved = La mejor estrategia
studio-playing-games = Jugando…
studio-games-won = De { $games } partidas se ganó el { $share }. Cada caja dice cuántas llegaron a ella.
studio-games-faulty = { $games ->
    [one] Una partida se detuvo en este error:
   *[other] { $games } partidas se detuvieron en este error:
}
studio-all-reached = Se llegó a todas las paradas, sucesos y opciones.
studio-never-reached = Sin alcanzar: { $count }
studio-never-hint = Ninguna de estas { $games } partidas llegó aquí. Puede ser raro, estar bloqueado o no tener entrada.

## La búsqueda de una estrategia

studio-can-it-be-won = ¿Se puede ganar?
studio-find-out = Averiguarlo
studio-stop = Parar
studio-aim-at-score = Jugar por los puntos
studio-solver-progress = La búsqueda
studio-stage-searching = Buscando: { $games } partidas.
studio-stage-pruning = Simplificando: { $games } partidas.
studio-stage-testing = Probando: { $games } partidas.
studio-recent-wins = Ganó { $wins } de las últimas { $games }.
studio-can-be-won = Sí. La mejor estrategia hallada ganó el { $share } de { $games } partidas nuevas.
studio-no-win = No hubo ninguna victoria en { $games } partidas nuevas. Quizá una estrategia mejor lo consiga.
studio-stopped = Búsqueda detenida. La mejor estrategia hasta ahora pasa una prueba corta.
studio-stopped-too-soon = Se detuvo antes de hallar una estrategia.
studio-deaths = Murieron compañeros en el { $share } de sus victorias.
studio-scores = Sus puntuaciones van de { $lowest } a { $highest }, con { $median } en el medio.
studio-strategy = Cómo juega (en inglés)
studio-one-answer = Dilemas con una sola respuesta buena: { $count }
studio-solver-faults = Errores que encontró

## Pruebas

studio-tests = Pruebas
studio-run-tests = Probar
studio-running-tests = Probando…
studio-no-tests = Aún no hay pruebas. Juega una partida en Escribir y consérvala aquí.
studio-tests-passed = { $passed ->
    [one] La prueba salió bien.
   *[other] Las { $passed } pruebas salieron bien.
}
studio-tests-failed = Con fallos: { $failed }. Sin fallos: { $passed }.
studio-passed = Salió bien
studio-test-failed = Falló
studio-keep-game = Conservar mi partida
studio-keep-game-about = La prueba repite { $count ->
    [one] tu respuesta
   *[other] tus { $count } respuestas
} con la misma suerte, y te avisa cuando un cambio altera lo que pasa.
studio-test-name = Nombre de la prueba
studio-my-game = Mi partida
studio-keep-it = Conservarla
studio-game-kept = Se guardó como { $path }.
studio-play-first = Primero juega una partida en Escribir. Después podrás conservarla como prueba.
studio-game-outdated = La ruta cambió durante esta partida, y sus respuestas llevan ahora a otro sitio. Empieza la partida de nuevo y conserva esa.
studio-update-games = Aceptar los nuevos resultados
studio-games-updated = { $count ->
    [0] Solo se pueden actualizar las partidas conservadas. Las demás pruebas debes editarlas tú.
   *[other] Las partidas conservadas esperan ya lo que pasa ahora.
}
