# yaml-language-server: $schema=../../docs/schemas/test.json
# Setting out, travel, rest, trade, hunting and the clock.
scenario: oregon-1852
tests:
  a journey opens with companions, an outfit and a purpose:
    rolls: { purpose: press }
    answers: [Ann, "1", Bo, "1", Cy, "1", Di, ""]
    expect:
      says: [a printing press]
      vars: { purpose: press, errand: 3, outfit: farmer }
      asks: turn
      options: [travel, hurry, rest, hunt, store, quit]
  a merchant starts early and rich:
    answers: [Ann, "1", Bo, "1", Cy, "1", Di, merchant]
    expect: { date: 1852-05-05, items: { oxen: 8, food: 1200 }, vars: { outfit: merchant }, asks: turn }
  a hired hand starts late and poor:
    answers: [Ann, "1", Bo, "1", Cy, "1", Di, hand]
    expect: { date: 1852-05-22, items: { oxen: 5 }, vars: { outfit: hand }, asks: turn }

  a steady pace takes its days, its food and a little of the team:
    given: &last-climb { at: blue-mountains, date: 1852-09-20, items: { food: 500 }, vars: { team: 8, trust: 5 } }
    action: travel
    rolls: { columbia: no }
    expect: { date: 1852-09-25, items: { food: 460 }, vars: { team: 7 } }
  driving hard saves days, and costs the team:
    given: *last-climb
    action: hurry
    rolls: { columbia: no }
    expect: { date: 1852-09-23, vars: { team: 6 } }
  a spent team is slow:
    given: { at: blue-mountains, date: 1852-09-20, vars: { team: 3 } }
    action: travel
    rolls: { columbia: no }
    expect: { date: 1852-09-26 }
  so is a wagon that is short of hands:
    given: { at: blue-mountains, date: 1852-09-20, party: [Ann, { alive: no }, { alive: no }], vars: { day_owed: 0.5 } }
    action: travel
    rolls: { columbia: no }
    expect: { date: 1852-09-26 }
  a short team wears faster:
    given: { at: blue-mountains, items: { oxen: 3 }, vars: { team: 8, trust: 5 } }
    action: travel
    rolls: { columbia: no }
    expect: { vars: { team: 5 } }
  the back of the line gets less grass:
    given: { at: blue-mountains, vars: { team: 8, trust: 1, wear_owed: 0.1 } }
    action: travel
    rolls: { columbia: no }
    expect: { vars: { team: 6 } }
  the front of the line gets more:
    given: { at: blue-mountains, vars: { team: 8, trust: 9, wear_owed: 0.1 } }
    action: travel
    rolls: { columbia: no }
    expect: { vars: { team: 7 } }

  rest mends the team and the weakest, and tries the company:
    given: { at: fort-bridger, vars: { team: 4, trust: 5 }, party: [{ health: 2 }, { health: 1 }] }
    action: rest
    expect: { days: 2, vars: { team: 9, trust: 4 }, party: [{ health: 2 }, { health: 2 }] }
  but does less where the grass is poor:
    given: { at: fort-boise, vars: { team: 4 } }
    action: rest
    expect: { vars: { team: 6 } }

  an ox can be sold to pay the toll:
    given: { at: the-dalles, cash: 0 }
    action: store
    answers: [sell, oxen, "1"]
    expect: { cash: $15.84, items: { oxen: 5 }, asks: store }
  a camp has one swap to offer:
    given: { at: soda-springs, items: { food: 100 } }
    answers: [barter, rope]
    expect: { items: { food: 135, rope: 0 }, asks: turn, options: [travel, hurry, rest, hunt, quit] }
  looking does not use it up:
    given: { at: soda-springs, items: { food: 100 } }
    answers: [barter, none, barter, rope]
    expect: { items: { food: 135, rope: 0 }, asks: turn }
  medicine helps whoever is failing, in no time:
    given: { at: chimney-rock, party: [{ health: 2 }, { health: 1 }] }
    answers: [dose]
    expect: { days: 0, items: { medicine: 0 }, party: [{ health: 2 }, { health: 2 }], says: gets it down, asks: turn }

  there are buffalo on the plains:
    given: { at: chimney-rock, items: { food: 100 }, party: [leader, amos, eben, hattie] }
    action: hunt
    answers: [bull]
    expect: { days: 1, items: { food: 152 }, says: "for 60 lb" }
  a hunter brings more:
    given: { at: chimney-rock, items: { food: 100 }, party: [leader, lafe] }
    action: hunt
    answers: [bull]
    expect: { items: { food: 177 } }
  antelope are stalked:
    given: { at: independence-rock, items: { food: 100 }, party: [leader, amos, eben, hattie] }
    action: hunt
    skill: 100%
    expect: { items: { food: 172 }, chose: [antelope-hunt.solved] }
  one side in four is right:
    puzzle: stalk
    answers: [north]
    odds: { games: 100, solved: 14% to 36% }
  the Snake has fish:
    given: { at: salmon-falls, items: { food: 100 } }
    action: hunt
    expect: { asks: fish-hunt }
  and the mountains deer:
    given: { at: barlow-gate, items: { food: 100 } }
    action: hunt
    expect: { asks: deer-hunt }

  a steady pace with a strong team keeps the days to spare:
    given: { at: fort-boise, date: 1852-09-15, vars: { day_owed: 0.45 }, party: [leader, amos] }
    answers: [travel]
    rolls: { third-scenes: amos-north }
    expect:
      says: ["likely Oct 1, 6 days to spare", "6 days to spare, $"]
      never_says: [5 days to, 7 days to]
      asks: amos-north
  on the last day the pass is clear:
    given: { date: 1852-10-01 }
    stop: blue-mountains
    expect: { events: [clear-pass], ending: none }
  a day later it snows:
    given: { date: 1852-10-02, vars: { team: 5, trust: 5 } }
    stop: blue-mountains
    expect: { asks: snow, says: 1 day late, options: [drive, guide, strip, winter], locked: [together] }
  a guide is worth paying for, however late it is:
    given: { date: 1852-10-14, vars: { team: 1 } }
    stop: blue-mountains
    answers: [guide]
    odds: { games: 100, chose: { snow.guide.over: 10% to 32% } }
  the Barlow Road's last day is on show where it is chosen:
    given: { at: the-dalles, date: 1852-10-10, cash: $7 }
    answers: [travel, barlow-gate]
    expect: { says: shuts after Oct 25, at: barlow-gate, cash: $2, asks: turn }
  and it is shut to the late:
    given: { at: the-dalles, date: 1852-10-26 }
    action: travel
    expect: { asks: fork.the-dalles, locked: [barlow-gate] }
  a party with no food may hunt before it starves:
    given: { at: salmon-falls, items: { food: 0 } }
    action: hunt
    expect: { asks: fish-hunt, days: 1 }
