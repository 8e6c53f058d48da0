# yaml-language-server: $schema=../../schemas/scenario.json
#
# How the quiz is played. Its questions are in questions.yaml.

# The quiz keeps its mark in these. A story can ask for it, as in `needs: { vars: { quiz_right: 5 } }`.
vars:
  quiz_asked: { start: 0 }
  quiz_right: { start: 0 }
  quiz_seen: { start: {} }

# The mark is in the results, in the diary and in `trail class`.
results:
  quiz:
    label: ${game::text("quiz-label")}
    text: '${game::text("quiz-mark", #{ right: vars.quiz_right, asked: vars.quiz_asked })}'

# It takes the place of any other puzzles.
puzzles:
  $replace: true
  quiz: { script: puzzles/quiz.rhai }
