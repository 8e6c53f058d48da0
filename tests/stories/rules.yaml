scenario: fixtures/caravan.yaml
tests:
  a choice that a trait opens shows whose it is:
    event: wheel
    expect: { asks: wheel, says: "Forge (Ben, a blacksmith)", locked: [] }

  the dead open nothing:
    given: { party: [ada, { person: ben, alive: no }] }
    event: wheel
    expect: { asks: wheel, options: [wait], locked: [forge], says: You need a blacksmith. }

  days lost in an event cost supplies:
    event: wheel
    answers: [wait]
    expect: { days: 2, items: { food: 288 } }

  the player picks among those who fit, by id whatever their names:
    given: { party: [ada, { person: ben, name: Bo }, cy] }
    event: river
    answers: [swim]
    expect: { asks: river.swim.swimmer, options: [ben, cy], says: "Bo, a blacksmith" }

  help gives the odds for each who could go:
    given: { party: [ada, ben, cy] }
    event: river
    answers: [help, swim, help]
    expect:
      asks: river.swim.swimmer
      says:
        - "Swim: The odds depend on who is picked."
        - "Ferry: It costs $5.00."
        - "Ben, a blacksmith: What may happen: across (50%) or drowned (50%)."
        - "Cy: What may happen: across (30%) or drowned (70%)."

  the odds in help are the true ones:
    given: { party: [ada, ben, cy] }
    event: river
    answers: [swim, cy]
    odds: { games: 1000, chose: { river.swim.across: 26% to 34% } }

  nobody is asked for where only one fits:
    given: { party: [ada, cy, di] }
    event: river
    rolls: { river.swim: across }
    answers: [swim]
    expect:
      says: Cy gets the rope across.
      party: [Ada, { person: cy, health: 2, traits: [child, swimmer, hero] }]
      chose: [river, river.swim, river.swim.across]
      later: [cough]

  a choice that cannot be cast is not offered:
    given: { party: [ada, di, { person: cy, alive: no }] }
    event: river
    expect: { asks: river, options: [ferry], locked: [] }

  a later event remembers its cast, and comes on its day:
    given: { party: [ada, ben, cy], later: { event: cough, days: 3, cast: { swimmer: cy } } }
    action: rest
    answers: [3]
    expect: { says: Cy is still coughing., party: [{ health: 2 }, { health: 4 }, { health: 2 }], later: [] }

  and not before:
    given: { later: { event: cough, days: 3 } }
    action: rest
    answers: [2]
    expect: { events: [], later: [cough] }

  a death is told, and the burial knows the dead:
    given: { party: [ada, cy, { person: di, alive: no }] }
    event: river
    rolls: { river.swim: drowned }
    answers: [swim]
    expect: { alive: 1, says: ["Warning: Cy died of drowning.", Ada digs a grave for Cy.], events: [river, burial] }

  an event that cannot be cast does not come up:
    given: { party: [{ person: ada, alive: no }, ben, cy] }
    event: river
    rolls: { river.swim: drowned }
    answers: [swim, ben]
    expect: { events: [river] }

  a role is left for the one member who fits it:
    set: { events.story.pick.cough: { cast: { swimmer: { trait: swimmer }, boy: { trait: child } } } }
    given: { party: [ada, ben, cy] }
    event: cough
    expect: { says: Ben is still coughing. }
    odds: { games: 30 }

  a stop's events happen in order:
    stop: ford
    answers: [wheel: wait, river: ferry]
    expect: { events: [wheel, river] }

  the fork gives the length as told, and the rest is found out on the way:
    given: { at: ford }
    answers: [travel, foot, map]
    expect:
      asks: turn
      distance: 100
      items: { water: 9 }
      says: [The shortcut (20 miles), longer than you were told, "Next stop: Foot, 20 miles", have 35 miles to go]

  once travelled, the map gives the true length:
    given: { at: ford, toward: foot, past: 90 }
    answers: [map]
    expect: { asks: turn, says: ["Foot, at 120 miles: you are here", "Valley, at 135 miles"] }

  the long road uses no water:
    given: { at: ford }
    answers: [travel, wells]
    turns: 1
    expect: { at: wells, days: 4, items: { water: 30 } }

  the pass is open on its last day:
    given: { at: foot, date: 1850-09-20, party: [{ person: ada, traits: [hero] }] }
    action: travel
    expect: { ending: arrived, says: Ada tells of the river }

  and closed the day after:
    given: { at: foot, date: 1850-09-21 }
    action: travel
    expect: { ending: closed, at: foot, says: Snow has closed the pass., never_says: tells of the river }

  a locked way is shown at the fork, and a hidden one is not:
    set:
      route.ford.next.wells.needs: { cash: $500 }
      route.ford.next.valley: { distance: 5, when: no }
    given: { at: ford }
    action: travel
    expect: { asks: fork.ford, options: [foot], locked: [wells], says: You need $500.00. }

  a locked action keeps its number, and is refused with its reason:
    set: { actions.rest.needs: { any: [{ items: { water: 31 } }, { from: 1850-10-01 }] } }
    given: { at: ford }
    answers: [2, rest]
    expect: { asks: turn, options: [travel, quit], locked: [rest, store], rejected: 2, says: You need 31 gallons of water. }

  goto goes on with the cast, and skips the rest of its own event:
    set:
      events.story.pick.river.ending: quit
      events.story.pick.river.choices.swim.outcomes.across.goto: cough
    given: { party: [ada, ben, cy] }
    event: river
    rolls: { river.swim: across }
    answers: [swim, cy]
    expect: { events: [river, cough], says: Cy is still coughing., ending: none }

  outcomes with conditions and no chances are if and else:
    set:
      vars.mood: { start: 2 }
      events.story.pick.cough.outcomes:
        high: { needs: { vars: { mood: 3 } } }
        middling: { needs: { vars: { mood: 1 to 2 }, not: { past: ford } }, set: { mood: 9 } }
        low: {}
    event: cough
    expect: { chose: cough.middling, vars: { mood: 9 } }

  with every choice locked the journey goes on:
    set: { events.story.pick.wheel.choices.wait.needs: { person: di } }
    given: { party: [ada, cy, { person: di, alive: no }] }
    event: wheel
    expect: { says: "Wait: You need Di.", asks: none }

  a loop through a condition is stopped:
    set: { events.story.pick.cough: { goto: cough, needs: { cash: $1 } } }
    event: cough
    expect: { error: limit }
