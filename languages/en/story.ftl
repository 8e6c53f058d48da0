### Meters, people, and what a choice costs.

## Meters. $value is a number, a word for its level, or both.

meter-level = { $number } ({ $word })
meter-of = { $name } { $value }
meter-up = up { $amount }
meter-down = down { $amount }
# $change is one of those two. No verb follows the meter's name, which may be a plural.
meter-changed = { $meter }: { $change }, to { $value }.
meter-changed-for = { $meter } for { $names }: { $change }, to { $value }.
# Where $value is only a word. $count is the number of $names.
meter-now = { $count ->
    [one] { $names } is now { $value } ({ $meter } { $change }).
   *[other] { $names } are now { $value } ({ $meter } { $change }).
}

## People.

ask-choose-leader = Who will lead?
ask-choose-companion = Who will be companion { $number } of { $total }?
ask-chosen-name = You have picked { $name }. Keep that name, or type a new one.
refused-chosen-name = This question is only about what to call { $name }. To keep that name, press Enter.
advice = { $name }: "{ $words }"
joined = { $name } joins the party.
# $how is the scenario's own, such as `goes home`, or else the message below.
left = { $name } { $how }.
leaves-the-party = leaves the party
diary-left = left the party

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

## Beside a choice's label.

cost-at-least = at least { $cost }
cost-some-cash = some money
cost-some-item = some { $item }
cost-some-days = some days
cost-meter = { $meter } { $change }
cost-meter-at-least = { $meter } { $change } or more
cost-meter-may-fall = { $meter } may fall
cost-meter-may-rise = { $meter } may rise
cost-for = { $cost } for { $names }
cost-for-someone = { $cost } for someone
cost-for-everyone = { $cost } for everyone
cost-leaves = { $name } leaves
risk-to-life = a risk to life
risk-to-meter = a risk to { $meter }
risk-of-end = may end the journey
risk-to-life-known = { $chance } risk to life
risk-of-end-known = { $chance } risk of ending the journey
risk-sure-death = someone dies
risk-sure-end = the journey ends

## In the help.

help-odds-not-known = The odds are not known.
help-no-outcome = nothing
help-outcome = { $outcome }: { $costs }.
help-risk-to-life = In all, the risk to life is { $chance }.
help-risk-of-end = In all, the risk that the journey ends is { $chance }.
help-risk-not-known = Take care: { $risk }, at odds that are not known.
