meter-level = { $number } ({ $word })
meter-of = { $name } { $value }
meter-rises = { $meter }: sube a { $value }.
meter-falls = { $meter }: baja a { $value }.
meter-rises-for = { $meter } de { $names }: sube a { $value }.
meter-falls-for = { $meter } de { $names }: baja a { $value }.

ask-choose-leader = ¿Quién irá al frente?
ask-choose-companion = ¿Quién será tu acompañante { $number } de { $total }?
advice = { $name }: «{ $words }»
joined = { $name } se une al grupo.
left = { $name } { $how }.
leaves-the-party = deja el grupo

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
pronoun-their = su

paid = Pagas { $cash }.
spent = Te cuesta { $things }.
blank-part = { $item } a razón de { $amount }
