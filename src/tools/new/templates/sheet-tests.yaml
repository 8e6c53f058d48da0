# yaml-language-server: $schema=../schemas/test.json
format: 1
scenario: {{name}}
tests:
  a game of random choices meets no fault:
    bot: random
    expect: { error: none }
