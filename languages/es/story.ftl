meter-level = { $number } ({ $word })
meter-of = { $name } { $value }
meter-up = { $amount } más
meter-down = { $amount } menos
meter-changed = { $meter }: { $change }, ahora { $value }.
meter-changed-for = { $meter } de { $names }: { $change }, ahora { $value }.
meter-now = { $count ->
    [one] { $names } ahora está { $value } ({ $meter }: { $change }).
   *[other] { $meter } de { $names }: { $change }, ahora { $value }.
}

ask-choose-leader = ¿Quién irá al frente?
ask-choose-companion = ¿Quién será tu acompañante { $number } de { $total }?
ask-chosen-name = Has elegido a { $name }. Deja ese nombre o escribe otro.
refused-chosen-name = Esta pregunta es solo sobre cómo llamar a { $name }. Para dejar ese nombre, pulsa Enter.
advice = { $name }: «{ $words }»
joined = { $name } se une al grupo.
left = { $name } { $how }.
leaves-the-party = deja el grupo
diary-left = dejó el grupo

pronoun-they = { $pronouns ->
    [he] él
    [she] ella
   *[they] esa persona
}
pronoun-them = { $pronouns ->
    [he] lo
    [she] la
   *[they] le
}
pronoun-their = { $pronouns ->
   *[they] su
}

paid = Pagas { $cash }.
spent = Te cuesta { $things }.
blank-part = { $item } a razón de { $amount }

cost-at-least = al menos { $cost }
cost-some-cash = algo de dinero
cost-some-item = algo de { $item }
cost-some-days = algunos días
cost-meter = { $meter } { $change }
cost-meter-at-least = { $meter } { $change } o más
cost-meter-may-fall = { $meter } puede bajar
cost-meter-may-rise = { $meter } puede subir
cost-for = { $cost } para { $names }
cost-for-someone = { $cost } para alguien
cost-for-everyone = { $cost } para todo el grupo
cost-leaves = { $name } se va
risk-to-life = riesgo de muerte
risk-to-meter = { $meter } en riesgo
risk-of-end = puede acabar con el viaje
risk-to-life-known = { $chance } de riesgo de muerte
risk-of-end-known = { $chance } de riesgo de acabar el viaje
risk-sure-death = alguien muere
risk-sure-end = el viaje termina

help-odds-not-known = No se conocen las probabilidades.
help-no-outcome = nada
help-outcome = { $outcome }: { $costs }.
help-risk-to-life = En total, el riesgo de muerte es del { $chance }.
help-risk-of-end = En total, el riesgo de que el viaje termine es del { $chance }.
help-risk-not-known = Cuidado: { $risk }, con una probabilidad desconocida.
