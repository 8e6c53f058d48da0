# yaml-language-server: $schema=../../docs/schemas/test.json
# What follows when something runs out, and how journeys end.
scenario: oregon-1852
tests:
  nobody dies of an illness without a decision:
    given: &jo { party: [leader, { person: hattie, name: Jo, health: 1 }, amos, wendell] }
    event: hattie-graves
    answers: [run]
    expect: { asks: sickbed, says: Jo is near death from exhaustion, options: [both, stop, dose, nurse, "on"], alive: 4 }
  one may both stop and give medicine:
    given: *jo
    event: hattie-graves
    answers: [run, both]
    rolls: { sickbed.both: lives }
    expect: { days: 3, items: { medicine: 0 }, party: [{ health: 3 }, { health: 2 }] }
  a death is told with its cause, and there is a burial:
    given: *jo
    event: hattie-graves
    answers: [run, "on", burial: cairn]
    rolls: { sickbed.on: dies }
    expect: { alive: 3, days: 1, says: [of exhaustion, careful not to prick her, Somebody will count this one] }
  a nurse cannot nurse herself:
    given: { party: [leader, { person: tabitha, health: 1 }, amos, eben] }
    event: tabitha-view
    answers: [later]
    expect: { asks: sickbed, options: [both, stop, dose, "on"] }
  one nurse can nurse another:
    given: { party: [leader, { person: tabitha, health: 1 }, wendell, eben] }
    event: tabitha-view
    answers: [later, nurse]
    rolls: { sickbed.nurse: lives }
    expect: { says: Wendell does not lie down }
  two sickbeds come one after the other:
    given: { party: [leader, { health: 1 }, { health: 1 }] }
    event: bad-water
    answers: [stop, stop]
    rolls: { sickbed.stop: lives }
    expect: { days: 6, events: [bad-water, near-death, sickbed, near-death, sickbed] }
  a second sickbed is likelier to kill:
    given: { party: [leader, { person: hattie, health: 1, traits: [frail] }] }
    event: hattie-graves
    answers: [run, "on"]
    odds: { games: 100, chose: { sickbed.on.lives: 6% to 23% } }
  the leader's death names its cause, and leaves a grave:
    given: { party: [{ health: 1 }] }
    event: snake-heat
    answers: ["on", epitaph: Mind the edge.]
    rolls: { own-sickbed.on: dies }
    expect: { ending: died, says: [You die of exhaustion, takes the box of apple trees], never_says: coffin }
  the last companion's death is the end:
    given: { party: [Ann, { name: Bo, alive: no }, { name: Cy, alive: no }, { name: Di, health: 1 }] }
    event: snake-dust
    answers: ["on", road]
    rolls: { sickbed.on: dies }
    expect: { ending: alone, says: "You have buried Bo, Cy and Di" }
  a failing leader is not asked to sit up by a grave:
    given: { party: [{ health: 1 }, { person: hattie, health: 1 }, orpha, lafe] }
    event: hattie-graves
    answers: [run, stop]
    rolls: { sickbed.stop: dies }
    expect: { asks: burial, options: [cairn, road] }

  the first empty sack has a sure way out:
    given: { at: south-pass, items: { food: 8 } }
    action: rest
    answers: [hunger: ox]
    expect: { items: { food: 70, oxen: 5 }, ending: none }
  the second can end the journey:
    given: { at: south-pass, items: { food: 8 }, chose: [hunger] }
    action: rest
    answers: [starving: roots]
    rolls: { starving.roots: starved }
    expect: { ending: starved }
  the last yoke cannot be eaten:
    given: { at: south-pass, cash: 0, items: { food: 0, oxen: 2 }, vars: { trust: 2 } }
    action: rest
    expect: { asks: hunger, options: [starve] }
  the first ox down has a sure way out:
    given: { at: grande-ronde, vars: { team: 1 } }
    event: sore-feet
    answers: [ox-down: rest]
    expect: { days: 4, vars: { team: 3 } }
  a second can strand the wagon:
    given: { at: barlow-gate, vars: { team: 1 }, chose: [ox-down] }
    event: sore-feet
    answers: [team-broken: drive]
    rolls: { team-broken.drive: down }
    expect: { ending: stranded, says: with what you can carry, never_says: another year }
  and the third is likelier to:
    given: { vars: { team: 1, crises: { team: 2, food: 0, trust: 0 } }, chose: [ox-down] }
    event: sore-feet
    answers: [drive]
    odds: { games: 100, endings: { stranded: 68% to 92% } }
  a team that is used up in sight of Oregon City has done its work:
    given: { at: barlow-gate, past: 60, vars: { team: 1, wear_owed: 0.45 }, chose: [ox-down] }
    action: travel
    expect: { ending: arrived, vars: { team: 0 } }
  the company's first meeting is a warning:
    given: { vars: { trust: 1 } }
    event: short-tempers
    answers: [cast-out: amends]
    expect: { vars: { trust: 2 }, days: 3 }
  its second can end the journey:
    given: { vars: { trust: 1 }, chose: [cast-out] }
    event: short-tempers
    answers: [expelled: plead]
    rolls: { expelled.plead: go }
    expect: { ending: cast-off }
  each is seen coming:
    given: { at: south-pass, items: { food: 30 }, vars: { team: 2, trust: 2 }, chose: [hunger, ox-down, cast-out] }
    expect: { asks: turn, says: [you may starve, you may be stranded, they may leave you] }
  a blow that comes unwarned never takes the last of anything:
    given: { items: { food: 50 }, vars: { team: 3, trust: 2 }, party: [{ health: 1 }] }
    table: wear-and-tear
    expect: { ending: none, vars: { team: 3 to 4, trust: 2 to 3 }, items: { food: 34 to 50 }, party: [{ health: 1 }] }
    odds: { games: 40, events: { snake-dust: 1% to 60% } }
  one that is foretold is given in full:
    given: { at: fort-boise, vars: { hardship: feud } }
    expect: { asks: turn, says: you will lose 3 points of trust }
  the company can be snowed in together:
    given: { date: 1852-10-05, vars: { trust: 8 } }
    stop: blue-mountains
    answers: [together]
    rolls: { snow.together: caught }
    expect: { ending: snowed-in }
  or get over together:
    given: { date: 1852-10-05, vars: { trust: 8 } }
    stop: blue-mountains
    answers: [together]
    rolls: { snow.together: over }
    expect: { says: Twenty yoke take up one wagon }
  a hardship is foretold:
    stop: fort-laramie
    rolls: { news-ahead: drought }
    expect: { says: has not rained, vars: { hardship: drought } }
  and then comes:
    given: { vars: { hardship: drought } }
    table: first-hardships
    expect: { asks: burnt-grass }

  a late party is told where the days went:
    given:
      departed: 1852-05-28
      date: 1852-10-05
      vars: { days_driven: 105, days_rested: 6, days_hunted: 2 }
    stop: blue-mountains
    answers: [winter]
    expect: { ending: wintered, says: "17 to what you met on the road, 6 to resting, 2 to hunting, and 11 to a tired team" }
  two weeks after the snow, there is no use in going on:
    given: { at: fort-hall, date: 1852-10-14 }
    action: rest
    expect: { ending: too-late }
  an arrival tells of each person, the purpose and the choices that mattered:
    given: &arrival
      date: 1852-10-15
      vars: { purpose: trees, errand: 1, trust: 5 }
      party: [leader, { person: eben, traits: [content] }, orpha, { person: lafe, alive: no }]
      chose: [trial.hang]
    stop: oregon-city
    expect:
      ending: arrived
      score: 2460 # twice 600 for lives, 200 a wish, 150 the promise, 90 health, 50 trust, 90 oxen and 50 speed
      says: [without Lafe, one lives, he is in session, eighty drawings, the shots a little longer, called for a jury]
      never_says: [gives his cattle numbers, gold mines, Almira]
  a harder outfit multiplies the score:
    set: { vars.outfit.start: hand }
    given: *arrival
    stop: oregon-city
    expect: { score: 3690 }
  a party that loses its wagon gets there in the end, without the press:
    given: { date: 1852-10-10, vars: { purpose: press }, party: [leader, orpha] }
    stop: blue-mountains
    answers: [drive]
    rolls: { snow.drive: caught }
    expect: { ending: snowed-in, items: { oxen: 0 }, says: [next summer, You have no press, Orpha mends clocks] }
  quitting has no epilogue:
    given: { chose: [trial.hang] }
    action: quit
    expect: { ending: quit, never_says: jury }
  the deacon takes no credit for a journey that failed:
    given: { date: 1852-10-10, chose: [sabbath.keep] }
    stop: blue-mountains
    answers: [winter]
    expect: { ending: wintered, never_says: Deacon Frye }
  a full purse makes up the belt:
    given: { cash: $60, vars: { purpose: belt, errand: 1 } }
    stop: oregon-city
    expect: { says: out of your own purse, never_says: three harvests }
  and a light one does not:
    given: { cash: $59, vars: { purpose: belt, errand: 1 } }
    stop: oregon-city
    expect: { says: three harvests, never_says: out of your own purse }
  a mother who has seen her daughter does not think that she is at school:
    given: { party: [leader, { person: josette, alive: no, traits: [content] }, amos, lafe] }
    stop: oregon-city
    expect: { says: is expecting Josette, never_says: at school }
  a dead companion's box is opened:
    given: { party: [leader, { person: amos, alive: no }] }
    event: belongings
    answers: [keep]
    expect: { says: ready for a sign, vars: { team: 8 } }
  a living companion mourns the dead one's own habits:
    given: { party: [leader, { person: eben, alive: no }, keziah, orpha] }
    event: grief
    answers: [sit]
    expect: { says: '"He said good night to every ox by name," she says. "I used to wish that he would stop."' }
  the load that is thrown out in the snow is gone for good:
    given: { date: 1852-10-03, vars: { purpose: press } }
    stop: blue-mountains
    answers: [strip]
    rolls: { snow.strip: over }
    expect: { says: walk up like deer, vars: { errand: 0 } }
