# yaml-language-server: $schema=../../docs/schemas/test.json
# The claims of docs/trails/oregon-1852.md, over whole games.
scenario: oregon-1852
tests:
  a careful farmer wins about half the time, and loses in several ways:
    bot: careful
    odds:
      games: 300
      won: 44% to 62%
      endings: { snowed-in: 8% to 24%, cast-off: 5% to 17%, died: 3% to 13%, starved: 1% to 10%, stranded: 1% to 10% }
  leaving the encounters to chance does far worse:
    set: { rules.careful.chooses: no }
    bot: careful
    odds: { games: 200, won: 5% to 40% }
  unless one is a merchant:
    set: { rules.careful.chooses: no, rules.careful.outfit: merchant }
    bot: careful
    odds: { games: 200, won: 60% to 95% }
  a careful hired hand seldom arrives:
    set: { rules.careful.outfit: hand }
    bot: careful
    odds: { games: 100, won: 3% to 40% }
  random play seldom arrives:
    odds: { games: 100, won: 0% to 25% }
