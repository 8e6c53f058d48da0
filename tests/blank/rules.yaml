# yaml-language-server: $schema=../../docs/schemas/test.json
format: 1
scenario: blank
tests:
  a turn is a week of travel, and each day eats:
    answers: [Ada, travel]
    turns: 1
    expect: { days: 7, distance: 105, items: { food: 86 } }

  an empty line travels, and a stop ends the turn:
    answers: [Ada, "", ""]
    expect: { ending: arrived, days: 10 }

  everyone eats while resting:
    set: { party.size: 3 }
    action: rest
    answers: [4]
    expect: { days: 4, items: { food: 76 }, distance: 0 }

  the store takes no time:
    action: store
    answers: [food, 20, leave]
    expect: { days: 0, cash: 95, items: { food: 120 } }

  travel stops when the food runs low:
    given: { items: { food: 9 } }
    answers: [travel]
    turns: 1
    expect: { days: 2, says: running short of food }

  three days without food can be borne:
    given: { items: { food: 0 } }
    action: rest
    answers: [3]
    expect: { ending: none, says: The food has run out. }

  the fourth cannot:
    given: { items: { food: 0 } }
    action: rest
    answers: [4]
    expect: { ending: ran-out, says: without food }

  a dead party goes no further:
    given: { party: [{ alive: no }] }
    expect: { ending: perished }

  quitting:
    action: quit
    expect: { ending: quit, says: 150 miles to go }

  a pass that has closed ends the journey:
    set: { route: { foot: { next: { top: { distance: 30, needs: { until: 1850-05-02 } } } }, top: {} } }
    action: rest
    answers: [2]
    expect: { ending: closed }
