### Meters, people, and what a choice costs.

## Meters. $value is a number, a word for its level, or both.

meter-level = { $number } ({ $word })
meter-of = { $name } { $value }
meter-rises = { $meter } rises to { $value }.
meter-falls = { $meter } falls to { $value }.
meter-rises-for = { $meter } rises to { $value } for { $names }.
meter-falls-for = { $meter } falls to { $value } for { $names }.

## People.

ask-choose-leader = Who will lead?
ask-choose-companion = Who will be companion { $number } of { $total }?
advice = { $name }: "{ $words }"
joined = { $name } joins the party.
# $how is the scenario's own, such as `goes home`, or else the message below.
left = { $name } { $how }.
leaves-the-party = leaves the party

## Leave `he`, `she` and `they` in English where they stand in square brackets.

pronoun-they = { $pronouns ->
    [he] he
    [she] she
   *[they] they
}
pronoun-them = { $pronouns ->
    [he] him
    [she] her
   *[they] them
}
pronoun-their = { $pronouns ->
    [he] his
    [she] her
   *[they] their
}

## What a choice has cost.

paid = You pay { $cash }.
spent = It costs you { $things }.
# Stands in `blank-daily-use`, where a day takes no whole number.
blank-part = { $item } at a rate of { $amount }
