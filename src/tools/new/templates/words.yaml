# The words that a player reads in a new mod, for each `{{key}}` of the templates. They go in as they are, unquoted.
en:
  mod_summary: A mod of {{base_name}}.
  trail_summary: A journey, stop by stop.
  how_hard: " Say here how hard it is."
  names: Ada, Ben, Cy
  food_unit: lb
  rope: "unit: rope/ropes"
  cart: A miller's cart is sunk to its axles in the mud. She has been digging since dawn.
  haul: Haul it out with a rope
  hauled: The cart comes out with a noise like a cork.
  dig: Stay and dig
  freed: On the second evening, the wheels turn.
  stuck: The cart only sinks deeper. She walks off to borrow a horse.
  freed_label: Freed
  stuck_label: Stuck
  pass: Go on your way
  passed: She does not look up.
  thanks: The miller has got here before you, and has been baking.
  passed_by: You sometimes wonder whether that cart is still there.
  sample_intro: The town is a long way off, and you have only just enough food.
  farm_about: You can buy what you need here.
  town_about: The church clock is striking as you come in.
  farm: Farm
  ford: Ford
  mill: Mill
  town: Town
  bundle: spots a bundle that someone has dropped.
  stranger_help: Showing the way costs you a day. Going on costs nothing.
  stranger: A stranger waves you down. He has been walking in circles since dawn.
  stranger_choice: '"What do you do?", ["show-the-way", "go-on"]'
  stranger_shown: 'It takes all day, but he is safe. That makes ${plural(vars.good_turns, "good turn", "good turns")}.'
  stranger_journal: We showed a lost stranger the way.
  stranger_left: You point over your shoulder and keep moving.
  stranger_safe: he is safe
  start: Starting Point
  start_article: the
  intro: "${route::goal().name} lies ${route::text(route::remaining())} away. Lead your party there."

es:
  mod_summary: Una variante de {{base_name}}.
  trail_summary: Un viaje, parada a parada.
  how_hard: " Explica aquí si es difícil."
  names: Ana, Luis, Inés
  food_unit: ración/raciones
  rope: "name: Cuerda, unit: cuerda/cuerdas"
  cart: El carro de una molinera se ha hundido en el barro hasta los ejes. Lleva cavando desde el amanecer.
  haul: Sacarlo con una cuerda
  hauled: El carro sale con un ruido de corcho.
  dig: Quedarse a cavar
  freed: Al caer la segunda tarde, las ruedas giran.
  stuck: El carro se hunde todavía más. Ella se va a pedir prestado un caballo.
  freed_label: El carro sale
  stuck_label: Sigue atascado
  pass: Seguir tu camino
  passed: Ella no levanta la vista.
  thanks: La molinera ha llegado antes que tú y ha hecho pan.
  passed_by: A veces te preguntas si aquel carro seguirá allí.
  sample_intro: La ciudad queda lejos y llevas la comida justa.
  farm_about: Aquí puedes comprar lo que necesites.
  town_about: El reloj de la iglesia da la hora cuando entras.
  farm: La Granja
  ford: El Vado
  mill: El Molino
  town: La Ciudad
  bundle: ve un fardo que alguien ha perdido.
  stranger_help: Mostrarle el camino te cuesta un día. Seguir no cuesta nada.
  stranger: Un desconocido te hace señas. Lleva dando vueltas desde el amanecer.
  stranger_choice: '"¿Qué haces?", [["show-the-way", "Mostrarle el camino"], ["go-on", "Seguir"]]'
  stranger_shown: 'Tardas todo el día, pero está a salvo. Ya llevas ${plural(vars.good_turns, "buena acción", "buenas acciones")}.'
  stranger_journal: Le mostramos el camino a un desconocido.
  stranger_left: Señalas hacia atrás y sigues adelante.
  stranger_safe: está a salvo
  start: Punto de Partida
  start_article: el
  intro: "${route::goal().name} está a ${route::text(route::remaining())}. Lleva a tu grupo hasta allí."
