### The studio's Import view.

studio-import = Import
studio-import-invitation = Drop a spreadsheet here
studio-import-invitation-about = An Excel workbook or a CSV file, or cells that you copy and paste. You see what it gives before anything is made. Drop it again later, and the trail is updated with your edits kept.
studio-import-choose = Choose a file
studio-import-another = Add a file
studio-import-paste = Paste cells
studio-import-paste-here = Copy the cells in your spreadsheet, and paste them here
studio-import-pasted = pasted cells
studio-import-read = Read them
studio-import-route = Stops
studio-import-quiz = Questions
studio-import-route-about = A list of places with their distances makes the route.
studio-import-quiz-about = A bank of questions makes a quiz along the way. With no options, pupils type the answer.
studio-import-route-example =
    Town | Miles | Notes
    Franklin | 0 | The wagons gather.
    Fort Larned | 120 |
    Santa Fe | 260 | The plaza at last.
studio-import-quiz-example =
    Question | A | B | Correct
    Which river? | Ohio | Platte | B
    How many in a yoke? | | | Two
studio-import-holds = It holds
studio-import-worksheet = Sheet
studio-import-headings = Headings
studio-import-no-headings = None
studio-import-in-row = In row { $row }
studio-import-remove = Put this file away
studio-import-table = The sheet. Arrow keys move between its cells.
studio-import-row = Row
studio-import-column = What column { $column } is
studio-import-cell = Row { $row }, column { $column }
studio-import-use-row = Use row { $row }
studio-import-earlier = Earlier rows
studio-import-later = Later rows
studio-import-range = { $first } to { $last } of { $count }
studio-import-go = Go to row { $row }
studio-import-preview = As pupils get them
studio-import-route-count =
    { $count ->
        [one] 1 stop
       *[other] { $count } stops
    }
studio-import-quiz-count =
    { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
studio-import-nothing-yet = Nothing to show yet. Say what each column is, in the menus above the table.
studio-import-right = (right)
studio-import-typed = Pupils type the answer.
studio-import-shuffled = The options are shuffled.
studio-import-in-order = The options keep this order.
studio-import-why = After a miss: { $why }
studio-import-more = And { $count } more.
studio-import-doubts =
    { $count ->
        [0] Ready
        [one] 1 thing to put right
       *[other] { $count } things to put right
    }
studio-import-destination = Into
studio-import-new = A new trail
studio-import-title = Title
studio-import-language = Language
studio-import-in-en = English
studio-import-in-es = Spanish
studio-import-make = Make the trail
studio-import-update = Update the trail
studio-import-made = Your trail is made. Try it here.
studio-import-updated = The trail is updated, and your edits are kept.
studio-import-same = The trail has all of this already.
studio-import-overtaken = The trail changed while the sheet was being read. Try again.
