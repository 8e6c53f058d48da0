## El diario de un viaje, tal como lo muestra `trail diary` y como se entrega.

diary-title = El diario de { $leader }
diary-title-with-no-leader = Un diario
diary-won = Del { $from } al { $to }. El viaje acabó en victoria.
diary-lost = Del { $from } al { $to }. El viaje acabó en derrota.
diary-quit = Del { $from } al { $to }. El viaje se abandonó.
diary-unfinished = Del { $from } al { $to }. El viaje no ha terminado.
diary-player = Partida de { $player }.
diary-attempt = Intento n.º { $attempt } en este dispositivo.

diary-party = El grupo
diary-alive = con vida
diary-died = murió de { $cause }
diary-results = Resultados
diary-results-so-far = Resultados hasta ahora
diary-route = La ruta
diary-on-the-way = De camino hacia { $stop }
diary-days = Día a día
diary-note = Mi nota:
diary-ending = Cómo terminó

diary-can-be-replayed = Semilla { $seed }. Este diario guarda { $answers ->
    [one] la única respuesta
   *[other] las { $answers } respuestas
} del viaje, así que tu docente puede reproducirlo.
diary-cannot-be-verified = Semilla { $seed }. Este diario no se puede verificar: el viaje empezó en una versión de trail que no guardaba todas las respuestas.
diary-rules-were-edited = Las reglas se modificaron durante el viaje.
diary-of-another-trail = Es el diario de otra ruta.
