# yaml-language-server: $schema=../schemas/test.json
format: 1
scenario: {{name}}
tests:
  showing the way is a good turn:
    event: lost-stranger
    answers: [show-the-way]
    expect: { vars: { good_turns: 1 }, says: {{stranger_safe}} }

  going on is not:
    event: lost-stranger
    answers: [go-on]
    expect: { vars: { good_turns: 0 }, days: 0 }

  a bundle turns up about one time in ten:
    table: wayside
    odds: { games: 2000, events: { dropped-bundle: 7% to 13% } }
