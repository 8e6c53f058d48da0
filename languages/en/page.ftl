# The words of the exported page. They take no arguments.

## The frame

page-loading = Loading…
page-needs-scripts = The game has not started. A preview, as on an iPad or in a school’s learning platform, runs no scripts: ask whoever gave you this page to put it on a web host, or open the file in a browser on a computer. It needs JavaScript, and Chrome 105, Firefox 113, Safari 16.4 or later.
page-cannot-start = The game could not start. The file may be damaged: get it again, or try a newer Chrome, Edge, Firefox or Safari.
page-old-browser = This browser is too old for the game, which needs Chrome 105, Firefox 113, Safari 16.4 or later.
page-no-webassembly = This browser cannot run the game, because WebAssembly is switched off in it, as it is in Lockdown Mode.
page-host-forbids = The site that holds this page forbids WebAssembly, which the game needs. Download the file and open it in a browser, or ask for it to be put on another web host.
page-story = The story
page-read-on = Read on
page-menu = Menu
page-glance = Stores and people
page-status = How things stand
page-party = The party
page-dead = dead
page-dark = Dark colours
page-close = Close
page-cancel = Cancel
page-further-reading = Further reading
page-new-tab = opens in a new tab

## Answering

page-your-answer = Your answer
page-send = Send
page-type-choice = Pick one, or type here
page-type-text = Type your answer
page-commands = At any question
page-help = Help
page-map = Map
page-journal = Journal
page-amount = Amount
page-less = Less
page-more = More
page-take-amount = OK
page-notes = Notes
page-notes-about = Your own words, for the diary. They are kept as you type, and you can change them later.
page-new-note = New note
page-add-note = Add the note
page-too-long = Too long for the diary. It is kept here until you shorten it.
page-done-writing = I have finished

## The store

page-buy = Buy
page-sell = Sell
page-back = Go back
page-you-have = You have
page-store-pays = The store pays
page-needed = You need some

## Journeys

page-new-game = New game
page-play-again = Play again
page-new-game-about = Every journey is kept. To go back to one, pick it under Journeys.
page-your-name = Your name
page-name-about = Your name goes on the diary, and tells your journey from others in this browser.
page-start = Start
page-journeys = Journeys
page-journeys-about = Pick your own. These are kept only in this browser, which may forget them, so download your diary when you stop. You can go on from a diary on any device.
page-whose-journey = This journey is saved under the name
page-not-yours = If it is not yours, press New game, and it will be kept.
page-no-name = No name
page-damaged = A damaged journey
page-downloaded = diary downloaded
page-of-another-page = begun on another page of this name
page-rename = Change the name
page-remove = Remove
page-keep = Keep it
page-remove-question = Remove it from this browser?
page-remove-downloaded = Its diary has been downloaded, and the journey can go on from that file.
page-remove-not-downloaded = Its diary has not been downloaded as it now is. The journey and its notes will be lost for good.
page-open-diary = Go on from a diary
page-bad-diary = The journey cannot go on from this file. Nothing here has been changed.
page-diary-too-large = A diary is smaller than 8 MiB.
page-no-download = If no file was saved, the site around this page forbids downloads. Copy all of the text below, and save it as plain text under this name. Next time, open the page in a tab of its own.
page-diary = Diary
page-download-diary = Download the diary
page-earlier-diaries = Earlier diaries
page-hall-of-fame = Hall of fame
page-no-scores = No journey has ended here yet.
page-won = Won
page-lost = Lost
page-quit = Gave up
page-score = Score
page-survivors = Survivors
page-days = Days
page-your-place = Place in the hall of fame

## Saving, and what can go wrong

page-saved = Your journey is saved in this browser at every question. Open this page again to go on.
page-storage-forbidden = This browser will not store the game, so it is not being saved. You can play on, but download the diary before you close the page.
page-storage-full = This browser’s storage is full, so the game is not being saved. Download the diary before you close the page, or remove old journeys under Journeys.
page-other-tab = The journey went on in another tab, and this one has caught up.
page-cannot-resume = The journey saved here cannot go on with this page. It has been left as it is, so the page that it began on can still open it. You can also start a new game.
page-fault = The scenario has a fault, and could not go on. Nothing is lost: try another answer, and show this to whoever made the trail.
page-fault-at-start = The scenario has a fault, and could not start. Show this to whoever made the trail.
page-overflow = A script went too deep, or took too much memory, for this browser.
page-preview-ended = The journey is over.
page-preview-tried = That is the end of this part.
page-preview-not-saved = A preview is not saved.
