# yaml-language-server: $schema=../../docs/schemas/test.json
#
# All the rules together. A separate model of them gives a careful player 26% from March 28 and 0.7% from May 1.
# Each range is about three standard errors either way.
scenario: oregon-1847
tests:
  a careful player wins one time in four:
    bot: careful
    odds: { games: 2000, won: 23% to 29% }

  leaving on May 1, a careful player hardly ever wins:
    set: { start.date: 1847-05-01 }
    bot: careful
    odds: { games: 500, won: 0% to 1.8% }
