### What only a terminal shows.

wait-for-a-key = Enter to go on

## The hint on an empty line.

hint-default = Enter for { $label }
hint-choice = a number or a word
hint-lettered = a letter or an option
hint-number = { $min } to { $max }
hint-name = a name
hint-text = a few words
# $answers is one of the hints above, and $help the word to type.
hint-or-help = { $answers }, or { $help }

## A store's table.

shelf-price = Price
shelf-owned = You have
shelf-most = You can buy
shelf-amounts = have { $owned }, can buy { $most }

## The opening menu. It comes before any scenario has named a language, so only the English is shown.

menu-welcome = Welcome to trail. Pick a number, or just press Enter to set out on number { $number }.
menu-welcome-back = Welcome back to trail. Pick a number, or just press Enter to go on with number 1.
menu-more-saves = { $welcome } `trail list` shows every saved journey.
menu-resume = Go on with { $summary }
menu-mod = Mod: { $line }
menu-scores = Hall of fame
menu-quit = Quit
menu-help = Type the number of a line and press Enter. The game saves itself at every question, so you can leave with Ctrl-C at any time and go on from this menu. On the trail, type help whenever you are unsure.

## Under the status, once.

status-mark = { $mark } marks what has changed.
