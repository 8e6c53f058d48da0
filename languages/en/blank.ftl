### The words of the base `blank`.

blank-title = A Blank Trail
blank-food = Food
blank-food-unit = lb
blank-first-stop = Home
blank-last-stop = Journey's End

blank-travel = Travel
blank-rest = Rest
blank-store = Store
blank-quit = Quit
blank-travel-help = Travel: go on for up to { days }, or to the next stop.
blank-daily-use = Each day the party uses { $supplies }.
blank-rest-help = Rest: stay where you are. The days still use up supplies.
blank-store-help = Store: buy supplies. It takes no time.
blank-quit-help = Quit: give up for good. To stop only for now, just leave: the journey is saved.
blank-quit-confirm = This ends the journey for good. Are you sure?
blank-no-store = There is no store here.

blank-going-on = You go on towards { $stop }.
blank-waiting = You wait a day.
blank-ask-rest = How many days will you rest?
blank-rested = You rest for { days }.
blank-used-up = The { $item } has run out.
blank-running-short = You are running short of { $items }.

blank-next-stop = Next stop
blank-supplies = Supplies
blank-party = Party

blank-stranded = Stranded
blank-perished = Nobody is left to go on.
blank-arrived = You have reached { $stop }, after { days }.
blank-arrived-between-stops = You have arrived, after { days }.
blank-ran-out = The party has gone too long without { $item }, and can go no further.
blank-ran-out-of-supplies = The party has run out of supplies, and can go no further.
blank-closed = You have come to { $stop }, but it is too late. No way on is open.
blank-closed-between-stops = It is too late. No way on is open.
blank-gave-up = You give up, with { $distance } to go.
