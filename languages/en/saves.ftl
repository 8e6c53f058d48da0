## Saving and resuming.

saves-summary = { $title }: { $leader } is { $distance } out on { $date }
saves-summary-with-no-leader = { $title }: { $distance } out on { $date }
saves-saved = Your journey is saved. To go on with it later: { $command }
saves-behind = The game is NOT saved up to here: { $why }.
saves-not-saved = This game is not saved.
saves-cannot-write = cannot write { $file }: { $cause }
saves-failing = the game is not being saved: { $why }. You can play on, and saving is tried again at each question.
saves-working-again = Saving works again.
saves-no-data-folder = this system has no data folder, so the game is not saved; set TRAIL_HOME to a folder
saves-no-diary = This game is not saved, so its diary will not be kept.

saves-going-on = Going on with { $summary }.
saves-cut-short = The last write to the save was cut short, so the journey goes on from just before it.
saves-edited = The scenario has changed since this was saved ({ $files }), and the journey goes on by the edited rules.
saves-edit-waits = The scenario has changed since this was saved. For now the journey goes on by the rules that it had, so that nothing you have done is lost.
saves-scenario-gone = { $scenario } cannot be found, so the journey goes on by the rules that it carries.
saves-old-save = The old save is kept as { $file }.
saves-left-behind = No longer in the scenario, and so left behind: { $things }.
saves-more = { $count } more
saves-lost-item = the item `{ $id }`
saves-lost-variable = the variable `{ $id }`
saves-lost-stop = the stop `{ $id }` (the party is back at the one before)
saves-lost-way = the way taken from `{ $id }` (the party is back at that fork)
saves-lost-event = the event `{ $id }`, which was still to come
saves-lost-stop-of-event = the stop at which the event `{ $id }` was to come
saves-new-kind = The variable `{ $id }` now holds a new kind of value, and so takes its starting value.

## After an ending.

saves-results-added = These results have been added to { $file }.
saves-results-failed = the results could not be added to { $file }: { $cause }
saves-results-will-fail = as things are, no results can be added to { $file }: { $cause }
saves-rank = This journey is number { $place } in the hall of fame. To see it: trail scores
saves-score-failed = the journey could not be entered in the hall of fame in { $folder }: { $cause }
saves-diary-kept = Its diary is kept. To read it: { $command }
saves-diary-failed = the diary could not be kept in { $folder }: { $cause }
saves-diary-written = The diary is in { $file }. Open it in a browser to read or print it, and hand in the file as it is.
saves-kept = the save is kept. The journey is over; once that is mended, run `{ $command }` to record it.
saves-not-removed = the journey is recorded, but { $file } could not be removed: { $cause }
saves-encounters = { $all ->
    [one] { $met ->
        [0] You have yet to meet this trail's one encounter.
       *[other] You have met this trail's one encounter.
    }
   *[other] In all your journeys, you have met { $met } of this trail's { $all } encounters.
}
saves-encounters-failed = the encounters of this journey could not be noted in { $folder }: { $cause }

## The hall of fame.

fame-empty = No journey has been finished yet.
fame-heading = Hall of fame: { $trail }
fame-version = version { $version }
fame-edited = rules edited during the journey
fame-outcome = { $outcome ->
    [won] won
    [quit] quit
   *[lost] lost
}
fame-points = { $outcome }, { $points ->
    [one] { $points } point
   *[other] { $points } points
}
fame-row = { $leader }: { $outcome }, { $survivors } alive, { $days ->
    [one] { $days } day
   *[other] { $days } days
}, seed { $seed }
