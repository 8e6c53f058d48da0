## See the story: the graph

studio-story = Story
studio-see-the-story = See the story
studio-graph-hint = Click a box to go to its line.
studio-route = The route. The arrow keys move along it.
studio-all-events = The events. The arrow keys move among them.
studio-find-event = Find in the story
studio-jump-to = Jump to…
studio-smaller = Smaller
studio-larger = Larger
studio-no-events = This trail has no events yet. Add a dilemma under Write, and it will appear here.
studio-none-found = No event has those words.
studio-mend-to-draw = The story can be drawn once these mistakes are mended.
studio-never = never
studio-later = later

studio-node-stop = Stop
studio-node-event = Event
studio-node-choice = Choice
studio-node-outcome = Luck
studio-node-table = Table of events
studio-node-won = Win
studio-node-lost = Loss
studio-node-quit = Giving up

studio-cause-stop = { $name }
studio-cause-way = On the way: { $name }
studio-cause-action = When the player picks “{ $name }”
studio-cause-min = When { $name } is at its lowest
studio-cause-max = When { $name } is at its highest
studio-cause-rule = By the rule { $name }
studio-cause-table = By chance: { $name }
studio-cause-script = Only a script can bring these: { $name }

studio-does-condition = only if…
studio-does-puzzle = puzzle
studio-does-script = script
studio-does-cash = money ±
studio-does-time = takes time
studio-does-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
studio-does-joins = { $name } joins
studio-does-leaves = { $name } leaves
studio-does-dies = { $name } dies

## Simulated games

studio-how-often = How often does it happen?
studio-who-plays = Who plays
studio-how-many-games = Games
studio-number = { $games }
studio-player-explorer = A curious player
studio-player-random = Pure chance
studio-player-bot = The bot “{ $name }”
studio-player-solved = The best player found
studio-playing-games = Playing…
studio-games-won = Of { $games } games, { $share } were won. Each box shows how many got there.
studio-games-faulty = { $games ->
    [one] One game stopped at this mistake:
   *[other] { $games } games stopped at this mistake:
}
studio-all-reached = Every stop, event and choice was reached.
studio-never-reached = Never reached: { $count }
studio-never-hint = None of these { $games } games got here. It may be rare, or locked, or have no way in.

## The solver

studio-can-it-be-won = Can it be won?
studio-find-out = Find out
studio-stop = Stop
studio-aim-at-score = Play for the score
studio-solver-progress = The search
studio-stage-searching = Searching: { $games } games.
studio-stage-pruning = Simplifying: { $games } games.
studio-stage-testing = Testing: { $games } games.
studio-recent-wins = It won { $wins } of its last { $games }.
studio-can-be-won = Yes. The best player found won { $share } of { $games } new games.
studio-no-win = No win was found in { $games } new games. A better player may still find one.
studio-stopped = Stopped. The best player so far gets a short test.
studio-stopped-too-soon = Stopped before any way of playing was found.
studio-deaths = Companions died in { $share } of its wins.
studio-scores = Its scores run from { $lowest } to { $highest }, with { $median } in the middle.
studio-strategy = How it plays
studio-one-answer = Dilemmas with one best answer: { $count }
studio-solver-faults = Mistakes that it ran into

## Tests

studio-tests = Tests
studio-run-tests = Run tests
studio-running-tests = Running…
studio-no-tests = There are no tests yet. Play a game under Write, and keep it here.
studio-tests-passed = { $passed ->
    [one] The test passed.
   *[other] All { $passed } tests passed.
}
studio-tests-failed = { $failed } failed, and { $passed } passed.
studio-passed = Passed
studio-test-failed = Failed
studio-keep-game = Keep my game
studio-keep-game-about = The test plays { $count ->
    [one] your answer
   *[other] your { $count } answers
} again with the same luck, and tells you when an edit changes what happens.
studio-test-name = The test's name
studio-my-game = My game
studio-keep-it = Keep it
studio-game-kept = Kept as { $path }.
studio-play-first = Play a game under Write first. Then it can be kept as a test.
studio-game-outdated = The trail was edited during this game, and its answers now lead somewhere else. Start the game again, and keep that one.
studio-update-games = Accept the new results
studio-games-updated = { $count ->
    [0] Only a kept game can be brought up to date. The other tests are yours to edit.
   *[other] The kept games now expect what happens today.
}
