# yaml-language-server: $schema=../../docs/schemas/test.json
scenario: silk-road
tests:
  a careful player usually pays the debt:
    bot: careful
    odds: { games: 100, won: 70% to 95% }
  random play seldom does:
    odds: { games: 40, won: 0% to 15% }
