# yaml-language-server: $schema=../../schemas/scenario.json
#
# Each question has an id of your choosing, an `ask`, and an `answer`, or a list of them of which any will do.
# With `wrong` answers it is a choice, whose options are shuffled; `in_order` lists all the options, to stay as they are.
# With neither, the answer is typed. `why` is said after a miss. Under `texts`, Yes, $5 and 45% need no quotes.
puzzles:
  quiz:
    texts:
      questions:
