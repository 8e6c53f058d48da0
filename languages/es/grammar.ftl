thousands-mark = { "." }
decimal-mark = ,
money = { $amount } { $sign }
money-named = { $amount } { $name }
percent = { $number } %

noun-form = { $count ->
    [one] one
   *[other] many
}

list-and = y, i-: e, í-: e, hi-: e, hí-: e, hia-: y, hie-: y, hio-: y
list-or = o, o-: u, ó-: u, ho-: u, hó-: u, 8-: u
article = un, -a: una, -ción: una, -sión: una, -dad: una, -tud: una, -día: un, -mapa: un, -blema: un, águila-: un,
    hacha-: un, -liebre: una, -serpiente: una, -noche: una, -mano: una, -hermano: un, -humano: un, -mujer: una

unit-distance = milla/millas
date-pattern = d de Month de yyyy

date-bc = { $date } a. C.
date-ad = { $date } d. C.
era-bce = a. e. c.
era-ce = e. c.

month-1 = enero
month-2 = febrero
month-3 = marzo
month-4 = abril
month-5 = mayo
month-6 = junio
month-7 = julio
month-8 = agosto
month-9 = septiembre
month-10 = octubre
month-11 = noviembre
month-12 = diciembre
