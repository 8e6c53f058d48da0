
# A stop with `event: quiz-question` asks a question. Between stops, one comes up with this chance.
events:
  quiz-on-the-way:
    chance: 10%
    when: route::at() == ""
    pick:
      # For a reward or a forfeit, give it the `outcomes` `solved` and `failed`.
      quiz-question:
        weight: 1
        # Take this out to ask the questions again once all have been asked.
        when: except(puzzle::setting_of("quiz", "questions").keys(), vars.quiz_seen["quiz"] ?? []).len() > 0
        puzzle: quiz
