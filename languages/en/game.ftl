### What the game says on the way.

## Questions. A scenario's `prompts` take the place of these.

ask-leader = What is your name?
ask-companion = Who is companion { $number } of { $total }?
ask-turn = What will you do?
ask-dilemma = What do you do?
ask-fork = The way divides here. Where will you head?
ask-store = What will you buy?

## Parts of sentences.

# As in `20 kg of rice`.
amount-of-item = { $amount } of { $item }
days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
# Beside a way at a fork. $stop is where the ways meet again.
fork-total = { $distance }; { $total } in all to { $stop }
# The name that is suggested when the scenario has no more.
spare-name = Traveller { $number }

## The story.

gained = You gain { $things }.
lost = You lose { $things }.
died = { $name } died of { $cause }.
way-is-longer = The way is longer than you were told. It is still { $distance } to { $stop }.
no-way-open = No way on is open.
warning = Warning: { $text }
recap = Just before you stopped:
turn-starts-over = The questions have changed since this was saved, so this turn starts over.
not-being-saved = This game is not being saved.

journal-set-out = { $names } set out from { $stop }.
journal-set-out-alone = { $name } set out from { $stop }.
journal-reached = Reached { $stop }.
journal-empty = Nothing is written here yet.

## Why an option is locked.

needs-goods = You need { $goods }.
needs-cash = You need { $cash }.
needs-variable = { $variable } must be { $least } or more.
# $someone is how the trait reads, such as `a blacksmith`.
needs-someone = You need { $someone }.
needs-trait = You need someone with the trait "{ $id }".
needs-person = You need { $name }.
needs-memory = It depends on what went before.
needs-from = It is not open until { $date }.
needs-until = It was open only until { $date }.
needs-past = You must first have reached { $stop }.
needs-before = It was open only before { $stop }.
needs-other = It is not open to you now.

## Help.

help-commands = { $wanted } You can also type { $commands }; they cost nothing.
help-costs = It costs { $costs }.
help-puzzle = It takes a puzzle.
# As in `safe (90%) or you fall in (10%)`.
help-odds = What may happen: { $odds }.
help-odds-unknown = The odds depend on who is picked.

## The status and the results.

label-status = Status
label-date = Date
label-travelled = Travelled
label-cash = Cash
label-leader = Leader
label-survivors = Survivors
label-score = Score
label-seed = Seed
status-unnamed = the party is still being named
no-survivors = none

## The map.

map-row = { $stop }, at { $distance }: { $notes }.
map-passed = passed
map-here = you are here
map-ahead = ahead
map-off-the-way = not on your way
map-on-the-way = On the way
map-store = store
map-fork = fork: { $ways }
map-leg = { $distance } on to { $stop }
map-turn-back = turn back here
map-progress = You have come { $done } and have { $left } to go.
map-homeward = You are on the way home.
map-next = It is { $distance } to { $stop }.

## A store.

label-bill = Bill so far
store-leave = Leave the store
store-row = { $item }: { $price } per { $pack }. You have { $owned } and can buy { $most }.
store-row-each = { $item }: { $price } each. You have { $owned } and can buy { $most }.
# As in `box of 20`.
store-pack = { $pack } of { $size }
store-how-many = { $item }: how many?
store-how-many-units = { $item }: how many { $units }?
store-zero = Type 0 to go back.
store-least-or-zero = At least { $least }, or 0 to go back.
store-bought = You buy { $goods } for { $cost }.
store-too-dear = That is too dear: it costs { $cost } and you have { $cash }.
store-no-room = That will not fit: you can carry { $amount }.
store-kept-back = { $cash } is kept back for { $items }.
store-most = You can buy up to { $amount }.
store-too-few = { $item }: buy at least { $amount }.

## A player's own notes.

note-help = To write in your diary, type /{ $command } and your own words.
note-kept = Noted in your diary.
note-empty = Type the note on the same line, as in: /{ $command } We are all well.
note-too-long = That is too long for one note, and was not kept. Write it as several.
note-unprintable = That has characters that cannot be shown. The note was not kept.
note-no-diary = This game keeps no diary.
