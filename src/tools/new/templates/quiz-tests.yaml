# yaml-language-server: $schema=../schemas/test.json
format: 1
scenario: {{name}}
tests:
  a right answer counts towards the mark:
    puzzle: quiz
    skill: 100%
    expect: { solved: yes, vars: { quiz_asked: 1, quiz_right: 1 } }
    odds: { games: 20, solved: 100% to 100% }

  a wrong one does not:
    puzzle: quiz
    skill: 0%
    expect: { solved: no, vars: { quiz_asked: 1, quiz_right: 0 } }
