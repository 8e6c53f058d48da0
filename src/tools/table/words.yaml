# The words by which `trail new` knows headings and cells, in English and Spanish.
#
# Each list has phrases with commas between them. A phrase fits a text that has its words in a row, whatever the case,
# accents and punctuation. `^` stands for the start of the text, `$` for its end, and `_` for a number or a letter to H.

# The first rule that fits a heading gives its role. Of two columns with one role, the earlier rule's is taken.
route_headings:
  - role: depth
    phrases: depth, deep, profundidad
  - role: unused
    phrases: >
      teacher, teachers, private, profesor, profesora, docente, privado,
      elevation, elev, altitude, height, above sea, width, wide, latitude, longitude, lat, lon, population, cost, price,
      remaining, left, to go, per day, per hour, speed, ^ day $, ^ days, total days, date, year, years, time, hours,
      ^ # $, ^ no $, ^ number $, ^ row $, ^ id $, ^ order $, stop #, stop no, stop number, ^ state $, ^ country $,
      elevación, altitud, altura, anchura, latitud, población total, habitantes, precio, coste, restante, restantes,
      faltan, por día, ^ día $, ^ días, fecha, año, tiempo, horas, ^ número $, ^ orden $, ^ estado $, ^ provincia $, ^ país $
  - role: height
    phrases: feet, ft, pies
  - role: total
    phrases: >
      ^ total $, total miles, total mi, total mileage, total distance, total km, total kilometres, total kilometers,
      miles total, km total, distance total, cumulative, running total, so far, from start, from the start,
      distancia total, millas totales, km totales, kilómetros totales, total de km, total de millas, acumulado,
      acumulada, acumulados, acumuladas, desde el inicio, desde la salida, desde el origen
  - role: to-next
    phrases: to next, to the next, to following, to the following, la siguiente, la próxima, al siguiente, al próximo
  - role: leg
    phrases: >
      from previous, from the previous, from prev, from prior, from last, from the last, since last, since the last,
      from preceding, from the preceding, from the prior, from the stop before,
      since previous, between, leg miles, leg mi, leg km, leg distance, leg length, this leg, per leg, miles leg,
      distance leg, km leg, segment miles, segment distance, segment km, stage distance, stage km, miles today,
      daily miles, la anterior, el anterior, parada anterior, desde anterior, entre paradas, del tramo, tramo km,
      km tramo, por tramo, de la etapa, km etapa, etapa km, parcial, parciales
  - role: distance
    phrases: >
      mile, miles, mileage, milepost, distance, dist, ^ mi $, km, kms, kilometre, kilometres, kilometer, kilometers,
      milla, millas, distancia, kilómetro, kilómetros, kilometraje
  - role: leg
    phrases: ^ leg $, ^ legs $, ^ tramo $
  - role: from
    phrases: ^ from $, ^ start $, ^ origin $, ^ departure $, ^ desde $, ^ de $, ^ origen $, ^ salida $, ^ inicio $
  - role: kind
    phrases: kind, type, tipo
  - role: about
    phrases: >
      note, notes, about, description, comment, comments, details, fact, facts, info, happened, happens, story,
      nota, notas, descripción, comentario, comentarios, observaciones, pasó, ocurrió, sucedió
  - role: name
    phrases: stop, stops, name, place, landmark, parada, paradas, nombre, lugar
  - role: name
    phrases: >
      town, city, village, site, station, camp, location, waypoint, destination, places, landmarks, ^ to $, ^ end $,
      ^ arrival $, ciudad, pueblo, localidad, población, sitio, destino, etapa, ^ hasta $, ^ a $, ^ llegada $
  - role: distance
    phrases: mi $

# A column of names that gives way to any other.
lesser_names: ^ state name, ^ country name, ^ county name, ^ nearest, ^ closest, ^ modern
miles: mile, miles, mileage, milepost, mi, milla, millas
kilometres: km, kms, kilometre, kilometres, kilometer, kilometers, kilómetro, kilómetros, kilometraje
feet: feet, foot, ft, pie, pies
metres: m, metre, metres, meter, meters, metro, metros
other_depths: >
  cm, mm, centimetres, centimeters, inch, inches, in $, yards, yd, fathoms, centímetros, pulgadas, brazas
roughly: about, approx, approximately, around, roughly, c, ca, unos, unas, aprox
# The start of a last row that is no stop.
totals: ^ total, ^ totals, ^ sum, ^ grand total, ^ totales, ^ suma $, ^ distancia total
# The name of such a row, wherever it stands.
subtotals: total $, totals $, subtotal $, totales $
# A first line that is neither a stop nor the start of a question.
titles: ^ unit _ $, ^ lesson _ $, ^ chapter _ $, ^ period _ $, quiz $, ^ unidad _ $, ^ tema _ $, ^ lección _ $, ^ examen
footnotes: ^ source, ^ sources, ^ note, ^ notes, ^ fuente, ^ fuentes, ^ nota, ^ notas

quiz_headings:
  - role: type
    phrases: ^ type $, ^ question type, ^ _ question type, ^ tipo $, ^ tipo de pregunta
  - role: unused
    phrases: >
      ^ question # $, ^ question no $, ^ question number, ^ question id, ^ question _, ^ pregunta _,
      ^ question image, ^ # $, ^ no $, ^ number $,
      ^ time, ^ points, ^ pts $, ^ marks $, ^ score $, ^ puntuación, ^ image, ^ topic, ^ category, ^ tags, ^ difficulty, ^ student answer, ^ your answer,
      ^ note, ^ notes, ^ comment, ^ comments, ^ notas, ^ comentarios,
      ^ hint, ^ unit, ^ chapter, ^ lesson, ^ page, ^ standard, ^ level, ^ source, ^ id $, ^ pista, ^ unidad, ^ página, ^ nivel,
      ^ pregunta # $, ^ pregunta no $, ^ número $, ^ número de pregunta, ^ tiempo, ^ puntos, ^ imagen, ^ tema
  - role: explanation
    phrases: >
      ^ explanation, ^ answer explanation, ^ feedback, ^ rationale, ^ why $, ^ reason $,
      ^ explicación, ^ retroalimentación, ^ justificación, ^ por qué $
  - role: wrong
    phrases: >
      ^ incorrect, ^ wrong, ^ distractor, ^ distractors, ^ false answer,
      ^ incorrecta, ^ incorrectas, ^ respuesta incorrecta, ^ respuestas incorrectas, ^ opción incorrecta, ^ errónea
  - role: answer
    phrases: >
      ^ correct, ^ right answer, ^ right option, ^ right $, ^ answer key, ^ key $, ^ answer # $, ^ answer number,
      ^ answer letter, choose correct answer, ^ solution $, ^ correcta, ^ respuesta correcta, ^ respuestas correctas, ^ respuesta s correcta,
      ^ opción correcta, ^ solución $, ^ clave $
  - role: options
    phrases: >
      ^ option _, ^ answer _, ^ choice _, ^ answer option _, ^ answer choice _, ^ option $, ^ choice $, ^ _ $,
      ^ opción _, ^ respuesta _, ^ alternativa _, ^ opción $,
      ^ options, ^ choices, ^ answer options, ^ answer choices, ^ possible answers, ^ opciones, ^ alternativas
  - role: question
    phrases: ^ question, ^ _ question $, ^ questions, ^ prompt $, ^ q $, ^ pregunta, ^ preguntas, ^ enunciado, ^ texto de la pregunta
  - role: answer
    phrases: ^ answer, ^ answers, ^ respuesta, ^ respuestas
  - role: question
    phrases: ^ term $, ^ front $, ^ word $, ^ término $, ^ anverso $, ^ palabra $
  - role: answer
    phrases: ^ definition $, ^ back $, ^ meaning $, ^ definición $, ^ reverso $, ^ significado $

# A cell that is only this makes its row the header, whatever the other headings are.
question_headings: question, questions, question text, pregunta, preguntas, enunciado
# A first row of these alone may be the headings of flash cards.
card_headings: >
  english, spanish, french, german, italian, latin, translation, vocabulary, country, state, capital, city, event, year,
  date, name, person, place, element, symbol, description, inglés, español, francés, alemán, traducción, país, ciudad,
  suceso, año, fecha, nombre, lugar, elemento, símbolo, descripción
# In the heading of the answers: they are the numbers of options.
answer_by_number: "#, number, numbers, position, letter, at least one, número, posición, letra, al menos una"
# In a row of advice under the headings.
instructions: >
  required, optional, text of the question, text for option, the correct option, default is, leave blank,
  obligatorio, obligatoria, requerido, opcional, texto de la pregunta
# Types of question that have no right answer, or one that a quiz cannot mark.
unmarked_types: >
  poll, survey, open ended, draw, essay, word cloud, slide, match, matching, reorder,
  encuesta, abierta, dibujo, dibujar
# Types of question whose options are all right ways to type the answer.
typed_types: fill in, short answer, type answer, rellenar, completar, respuesta corta
# Options such as this make sense only in the order written.
refers_to_places: >
  the above, of these $, of them $, ^ both $, ^ neither $, anteriores $, ^ ambas $, ^ ambos $, ^ todas $, de ellas $
# Options such as this need the others' letters or numbers too.
refers_to_marks: >
  ^ _ and _, ^ _ or _, ^ _ _ and _, ^ _ _ or _, both _ and _, either _ or _, neither _ nor _, ^ only _ $, ^ _ only $,
  only _ and _, option _, options _, answers _ and, choices _ and, _ but not _,
  ^ _ y _, ^ _ o _, ^ _ _ y _, ni _ ni _, ambas _ y _, ambos _ y _, tanto _ como _, ^ solo _ $, la _ y la _, opción _, opciones _
card_labels: q, a, question, term, definition, front, back, p, r, pregunta
aiken_answer: answer, correct answer, respuesta, respuesta correcta
# Before and between the numbers of right answers.
joints: and, or, option, answer, choice, y, o, opción, respuesta
true_and_false: [["True", "False"], [Verdadero, Falso], [Cierto, Falso]]
spanish_months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
