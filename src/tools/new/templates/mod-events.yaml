
# Something to remember for the whole journey. Scripts know it as vars.good_turns.
vars:
  good_turns: { start: 0 }

events:
  # A table of your own. After a turn it strikes with this chance, and picks one event by weight.
  wayside:
    chance: 15%
    pick:
      # A simple event needs no script.
      dropped-bundle:
        weight: 2
        says: ${party::living()[0].name} {{bundle}}
{{find}}
      # One that asks a question has a script, in scripts/.
      lost-stranger:
        weight: 1
        script: lost-stranger.rhai

# What the player reads on typing `help` at a question, by the question's id.
help:
  lost-stranger: {{stranger_help}}
