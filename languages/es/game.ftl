### Al jugador se le habla de tú, y ninguna frase supone el género de nadie.
### Un lugar puede llevar artículo: por eso van «hasta», «hacia» y «desde», que no se contraen con «el».

ask-leader = ¿Cómo te llamas?
ask-companion = ¿Cómo se llama tu acompañante { $number } de { $total }?
ask-turn = ¿Qué quieres hacer?
ask-dilemma = ¿Qué haces?
ask-fork = Aquí el camino se divide. ¿Hacia dónde vas?
ask-store = ¿Qué quieres comprar?

amount-of-item = { $amount } de { $item }
days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
fork-total = { $distance }; { $total } en total hasta { $stop }
spare-name = Persona { $number }

gained = Consigues { $things }.
lost = Pierdes { $things }.
died = { $name } murió de { $cause }.
way-is-longer = El camino es más largo de lo que te dijeron. Aún tienes { $distance } hasta { $stop }.
no-way-open = No hay ningún camino abierto.
warning = Atención: { $text }
recap = Justo antes de parar:
turn-starts-over = Las preguntas han cambiado desde que se guardó la partida, así que este turno empieza de nuevo.
not-being-saved = Esta partida no se está guardando.

journal-set-out = { $names } salieron desde { $stop }.
journal-set-out-alone = { $name } salió desde { $stop }.
journal-reached = Llegamos hasta { $stop }.
journal-empty = Todavía no hay nada escrito.

needs-goods = Necesitas { $goods }.
needs-cash = Necesitas { $cash }.
needs-variable = { $variable }: necesitas { $least } o más.
needs-someone = Hace falta { $someone }.
needs-trait = Hace falta alguien con el rasgo «{ $id }».
needs-person = Necesitas a { $name }.
needs-memory = Depende de lo que haya pasado antes.
needs-from = Hasta el { $date } no se puede.
needs-until = Pasado el { $date }, ya no se puede.
needs-past = Primero tienes que llegar hasta { $stop }.
needs-before = Solo se podía antes de llegar hasta { $stop }.
needs-other = Ahora no es posible.

help-commands = { $wanted } También puedes escribir { $commands }; no cuestan nada.
help-costs = Cuesta { $costs }.
help-puzzle = Hay que resolver un acertijo.
help-odds = Lo que puede pasar: { $odds }.
help-odds-unknown = Las probabilidades dependen de a quién elijas.

label-status = Estado
label-date = Fecha
label-travelled = Recorrido
label-cash = Dinero
label-leader = Líder
label-survivors = Sobrevivientes
label-score = Puntos
label-seed = Semilla
status-unnamed = todavía faltan nombres en el grupo
no-survivors = nadie

map-row = { $stop }, a { $distance }: { $notes }.
map-passed = ya pasaste
map-here = estás aquí
map-ahead = más adelante
map-off-the-way = fuera de tu ruta
map-on-the-way = En camino
map-store = tienda
map-fork = cruce: { $ways }
map-leg = { $distance } más hasta { $stop }
map-turn-back = aquí das la vuelta
map-progress = Has recorrido { $done } y tienes { $left } por delante.
map-homeward = Vas de regreso a casa.
map-next = Hay { $distance } hasta { $stop }.

label-bill = Llevas gastado
store-leave = Salir de la tienda
store-row = { $item }: { $price } por { $pack }. Tienes { $owned } y puedes comprar { $most }.
store-row-each = { $item }: { $price } por unidad. Tienes { $owned } y puedes comprar { $most }.
store-pack = { $pack } de { $size }
store-how-many = { $item }: ¿qué cantidad?
store-how-many-units = { $item }: ¿qué cantidad de { $units }?
store-zero = Escribe 0 para volver.
store-least-or-zero = Al menos { $least }, o 0 para volver.
store-bought = Compras { $goods } por { $cost }.
store-too-dear = No te alcanza: cuesta { $cost } y tienes { $cash }.
store-no-room = Eso no cabe: puedes llevar { $amount }.
store-kept-back = Tienes que guardar { $cash } para { $items }.
store-most = Puedes comprar hasta { $amount }.
store-too-few = { $item }: compra al menos { $amount }.

note-help = Para escribir en tu diario, pon /{ $command } y tus propias palabras.
note-kept = Anotado en tu diario.
note-empty = Escribe la nota en la misma línea, así: /{ $command } Hoy estamos bien.
note-too-long = Eso es demasiado largo para una nota y no se ha guardado. Escríbelo en varias.
note-unprintable = Eso tiene caracteres que no se pueden mostrar. La nota no se ha guardado.
note-no-diary = Esta partida no tiene diario.
