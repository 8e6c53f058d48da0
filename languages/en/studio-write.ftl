## Start

studio-welcome = Make your own trail
studio-welcome-about = Pick the places, fill them with people and hard choices, and play your journey as you write it.
studio-new-trail = New trail
studio-open-file = Open a file
studio-open-folder = Open a folder
studio-my-trail = My trail
studio-my-version = { $title }, my way
studio-name-it = What is your trail called?
studio-field-title = Its title. You can change it later.
studio-begin = Let's go
studio-your-trails = Go on with yours
studio-not-in-file = Not in a file
studio-remove-draft = Remove { $title }
studio-remove-saved = This removes the browser's copy and its earlier versions. Your file stays.
studio-remove-unsaved = This trail is not in a file. If you remove it, it is gone for good.
studio-keep = Keep it
studio-remove = Remove it
studio-draft-in-use = It is open in another tab. Close that tab first.
studio-draft-removed = { $title } is no longer in this browser.
studio-remix = Or remix a finished one
studio-remix-about = A mod holds only your changes. A copy gives you all of it.
studio-mod = Make a mod
studio-copy = Copy

## The editor

studio-parts = Parts of the trail
studio-group-stops = Route
studio-group-events = Events
studio-group-people = People
studio-group-items = Items
studio-group-pictures = Pictures
studio-group-files = Files
studio-undo = Undo
studio-redo = Redo
studio-search = Find and replace
studio-read-only = Built in: read only
studio-editor-keys = Tab indents. To leave the editor, press Escape and then Tab. Control and Space lists what may be typed.
studio-editor-Find = Find
studio-editor-Replace = Replace
studio-editor-next = next
studio-editor-previous = previous
studio-editor-all = all
studio-editor-match-case = match case
studio-editor-regexp = pattern
studio-editor-by-word = whole words
studio-editor-replace = replace
studio-editor-replace-all = replace all
studio-editor-close = close
studio-editor-Completions = Suggestions
studio-editor-Go-to-line = Go to line
studio-editor-go = go
studio-problems = Problems
studio-checking = Checking…
studio-sound = No mistakes. Ready to play!
studio-errors = { $count ->
    [one] 1 mistake to fix
   *[other] { $count } mistakes to fix
}
studio-warnings = { $count ->
    [one] It plays, but 1 thing is worth a look
   *[other] It plays, but { $count } things are worth a look
}
studio-line = line { NUMBER($line, useGrouping: "false") }
studio-whole-trail = trail

## Files

studio-new-file = New file
studio-new-file-about = A name that ends in .rhai makes a script. To use a new YAML file, name it under “include:” in your main one.
studio-example-file = forest.yaml
studio-file-exists = There is a { $name } already.
studio-this-file = Rename or delete this file
studio-rename = Rename
studio-delete = Delete
studio-make-main = Make it the main file
studio-deleted = { $name } is deleted. Earlier versions has it, if you want it back.
studio-files-placed = Put in your trail: { $names }
studio-not-shown = This file cannot be shown here. It is saved with your trail.
studio-size = { $size } kB
studio-picture-too-large = { $name } is over the limit of { $limit } MB for a picture.
studio-picture-unreadable = This browser cannot read { $name } as a picture. Save it as a JPEG or a PNG, and try again.

## Adding

studio-add = Add
studio-added = Added. Here it is in your trail.
studio-added-try = Added. Press “Try this” to play it.
studio-add-stop = Stop
studio-add-stop-title = Add a stop
studio-add-dilemma = Dilemma
studio-add-dilemma-title = Add a dilemma
studio-add-person = Person
studio-add-person-title = Add a person
studio-add-item = Item
studio-add-item-title = Add an item
studio-add-picture = Picture
studio-add-picture-title = Add a picture
studio-field-name = Name
studio-field-distance = How far from the start ({ $unit })
studio-field-arriving = What do you see when you get there?
studio-field-store = It has a store
studio-stop-between = It goes between { $before } and { $after }.
studio-stop-last = It goes after { $before }, and is the new goal.
studio-example-stop = Whispering Falls
studio-example-about = The water is so loud that you have to shout.
studio-field-happens = What happens?
studio-field-where = Where?
studio-at-stop = At { $name }
studio-by-chance = Anywhere on the way, by chance
studio-field-choice = Choice { $number }
studio-field-result = What comes of it?
studio-field-effect = And you…
studio-field-amount = How many
studio-another-choice = Another choice
studio-effect-none = just go on
studio-effect-days = lose days
studio-effect-pay = pay money
studio-effect-earn = get money
studio-effect-lose = lose: { $name }
studio-effect-gain = get: { $name }
studio-example-dilemma = A bear is asleep in the middle of the path.
studio-example-label-0 = Tiptoe past
studio-example-result-0 = It opens one eye, and shuts it again.
studio-example-label-1 = Go the long way
studio-example-result-1 = It is safe, and very muddy.
studio-field-pronouns = Pronouns
studio-pronouns-she = she, her
studio-pronouns-he = he, him
studio-pronouns-they = they, them
studio-field-who = Who are they?
studio-example-person = Rosa
studio-example-who = Rosa can mend anything with string.
studio-example-item = Lantern
studio-field-start = How many at the start
studio-field-price = Price, if stores sell it
studio-field-alt = What does it show? This is for those who cannot see it.
studio-field-shown = Where is it shown?
studio-example-alt = A rope bridge over a deep gorge.
studio-at-opening = When the game opens
studio-in-event = In the event { $name }
studio-replaces-picture = { $place } (replaces its picture)
studio-refused-unreadable = Fix the mistake in the list under your text first. Then the studio can tell where this goes.
studio-refused-distance-taken = { $detail } is at that distance already. Pick another.
studio-refused-past-the-turn = The party turns back at { $detail }. Pick a distance before it.
studio-refused-would-break = Nothing was added, because it would be a mistake: { $detail }

## Playing and exporting

studio-play = Play
studio-click-a-line = Click a line of the story to edit it.
studio-try = Try this
studio-try-about = Click inside an event or a stop in your text, and “Try this” plays just that.
studio-back-to-game = Back to my game
studio-start-again = Start again
studio-preview-waiting = Your game will be here.
studio-preview-never = Fix the mistakes, and the game will start.
studio-preview-stale = This is the last version that worked. Fix the mistakes to play the new one.
studio-no-source = The game wrote that line by itself.
studio-mend-first = Your trail has mistakes. Fix those in the list under your text first.
studio-export = Export
studio-exported-save = { $name } is among your downloads. Now press Save too: marking needs your file to list this export.
studio-exported = { $name } is among your downloads. Anyone can play it in a browser, with no network.
