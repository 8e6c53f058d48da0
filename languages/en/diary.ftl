## A journey's diary, as `trail diary` prints it and as it is handed in.

diary-title = The diary of { $leader }
diary-title-with-no-leader = A diary
diary-won = { $from } to { $to }. The journey was won.
diary-lost = { $from } to { $to }. The journey was lost.
diary-quit = { $from } to { $to }. The journey was given up.
diary-unfinished = { $from } to { $to }. The journey is not finished.
diary-player = Played by { $player }.
diary-attempt = Attempt { $attempt } on this device.

diary-party = The party
diary-alive = alive
diary-died = died of { $cause }
diary-results = Results
diary-results-so-far = Results so far
diary-route = The route
diary-on-the-way = On the way to { $stop }
diary-days = Day by day
diary-note = My note:
diary-ending = How it ended

diary-can-be-replayed = Seed { $seed }. This diary holds { $answers ->
    [one] the journey's one answer
   *[other] all { $answers } of the journey's answers
}, so a teacher can replay it.
diary-cannot-be-verified = Seed { $seed }. This diary cannot be verified: the journey began in a release of trail that did not keep every answer.
diary-rules-were-edited = The rules were edited during the journey.
diary-of-another-trail = It is the diary of another trail.
