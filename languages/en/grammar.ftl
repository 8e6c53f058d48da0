### How the language writes numbers, dates and lists.

thousands-mark = ,
decimal-mark = { "." }
money = { $sign }{ $amount }
# For a currency that is a word, such as `coins`.
money-named = { $amount } { $name }
percent = { $number }%

# Which form of a scenario's noun, such as `rope/ropes`, goes with a count. Leave `one` and `many` in English.
noun-form = { $count ->
    [one] one
   *[other] many
}

## The usual form, and then the form before words that start (`a-`) or end (`-a`) so. The longest that fits wins.

list-and = and
list-or = or
article = a, a-: an, e-: an, i-: an, o-: an, u-: an

## For a scenario with no `units` of its own. Leave `d`, `Month` and `yyyy` in English.

unit-distance = mile/miles
date-pattern = Month d, yyyy

## The era is shown for a year BC, for one before 1000, and where a pattern has `CE`.

date-bc = { $date } BC
date-ad = { $date } AD
era-bce = BCE
era-ce = CE

##

month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December
