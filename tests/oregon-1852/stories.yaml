# yaml-language-server: $schema=../../docs/schemas/test.json
# What the road remembers.
scenario: oregon-1852
tests:
  a skill opens a choice, and without it the choice is seen locked:
    given: { party: [leader, eben, lafe, horatio] }
    event: broken-tongue
    expect: { asks: broken-tongue, options: [buy, island, ask], locked: [splice] }
  a renamed companion is called by the new name:
    given: { party: [leader, { person: orpha, name: Zed }, eben, lafe] }
    event: broken-tongue
    answers: [splice]
    expect: { says: Zed binds it, never_says: Orpha, items: { rope: 0 } }
  the dead have no skills:
    given: { party: [leader, { person: orpha, alive: no }, eben, lafe] }
    event: broken-tongue
    expect: { asks: broken-tongue, locked: [splice] }
  nor any more scenes:
    given:
      party: [leader, { person: orpha, alive: no }, eben, lafe]
      chose: [eben-boots, lafe-pistols]
    table: first-scenes
    expect: { events: [] }
  nor do their consequences come:
    given:
      party: [leader, { person: lafe, alive: no }]
      later: [{ event: lafe-shot, at: independence-rock }]
    stop: independence-rock
    expect: { events: [] }
  no child is sent into danger:
    given: { party: [leader, eben, amos, lafe] }
    event: canyon-water
    answers: [climb]
    expect: { asks: canyon-water.climb.who, options: [amos, lafe] }

  the woman by the road has a brother:
    event: left-behind
    answers: [take]
    rolls: { left-behind.take: spared }
    expect: { later: [her-brother] }
  who keeps the forge at Fort Hall:
    given: { vars: { team: 4 }, later: [{ event: her-brother, at: fort-hall }] }
    stop: fort-hall
    expect: { says: Almira Voss's brother, vars: { team: 6 } }
  care for Senator's feet saves him on the Snake:
    given: { chose: [eben-boots.boots] }
    event: eben-down
    answers: [mash]
    expect: { chose: [eben-down.mash.sound], items: { oxen: 6 } }
  and neglect of them does not:
    given: { chose: [eben-boots.work] }
    event: eben-down
    answers: [mash]
    expect: { chose: [eben-down.mash.lame], items: { oxen: 5 } }
  an ox that was sold is met again:
    given: { party: [leader, eben, { alive: no }, { alive: no }], chose: [eben-trader.trade] }
    table: third-scenes
    expect: { asks: eben-stray }
  those who were robbed of their fish will not guide you:
    given: { chose: [salmon-rock.hold], party: [leader, hattie] }
    table: fords
    expect: { asks: three-islands, options: [pilot, ford, south] }
  and those who were not see you safely over:
    given: { chose: [salmon-rock.cut] }
    event: three-islands
    answers: [shown]
    expect: { says: we are even, days: 0, alive: 4 }
  the belt can be spent:
    given: { cash: 0, vars: { purpose: belt } }
    action: belt
    expect: { cash: $30, vars: { errand: 2 } }
  the Snake's canyon is not met after the road has left it:
    given:
      at: fort-boise
      chose: [dust, cutoff-man, flour-beggar, cart, scurvy, ox-thief, hot-springs, rattler]
    table: snake
    expect: { events: [] }
  the son can be given back his father's ox:
    event: their-son
    answers: [give]
    expect: { items: { oxen: 5 }, vars: { trust: 7 } }

  companions advise, and disagree:
    given: { party: [leader, lafe, amos, tabitha] }
    event: ferry-queue
    expect:
      says: ['Tabitha: "Look at those graves', 'Amos: "Keep the money', 'Lafe: "Everybody does it']
      asks: ferry-queue
  a wish can be met by letting someone go:
    given: { party: [leader, josette, amos, lafe] }
    event: josette-mother
    answers: [home]
    expect: { alive: 3, says: Josette goes home to her mother }
  but not the last companion:
    given: { party: [leader, josette, { alive: no }, { alive: no }] }
    event: josette-mother
    expect: { asks: josette-mother, options: [go, word, "on"] }
  or at the cost of the promise:
    given: { party: [leader, orpha], vars: { purpose: press } }
    event: orpha-brake
    answers: [press]
    expect: { vars: { errand: 2 }, later: [orpha-hill] }
  strong oxen are not said to be failing:
    given: { at: fort-laramie, vars: { team: 10 } }
    event: lighten
    expect: { asks: lighten, says: doing well, never_says: breathing hard }
  the new road has its own story:
    given: { at: fort-hall, items: { food: 300 } }
    action: travel
    answers: [camas-prairie]
    rolls: { lava: lost-river }
    expect: { asks: lost-river }
  the belt can pay for the boat:
    given: { cash: 0, vars: { purpose: belt } }
    event: gorge
    answers: [belt]
    expect: { cash: $15, vars: { errand: 1 } }
