# yaml-language-server: $schema=../schemas/test.json
format: 1
scenario: {{name}}
tests:
  hauling needs a rope:
    event: stuck-cart
    expect: { asks: stuck-cart, locked: [haul] }

  with a rope it takes no time:
    given: { items: { rope: 1 } }
    event: stuck-cart
    answers: [haul]
    expect: { days: 0, later: [thanks] }

  digging in vain brings no thanks:
    event: stuck-cart
    answers: [dig]
    rolls: { stuck-cart.dig: stuck }
    expect: { days: 2, later: [] }

  digging works about seven times in ten:
    event: stuck-cart
    answers: [dig]
    odds: { games: 500, chose: { stuck-cart.dig.freed: 63% to 77% } }
