# yaml-language-server: $schema=../../docs/schemas/test.json
scenario: silk-road
tests:
  the monk can be asked about each thing once, and then joins:
    event: monk
    answers: [books, work, join]
    expect: { chose: [monk-waits.join], vars: { good_name: 2 }, says: Mingyuan joins the party }
  a stranger has nobody to swear for her:
    given: { party: [shayn, farn, vandak] }
    event: pass-office
    expect: { asks: pass-office, options: [queue, forged], locked: [friends, scribe] }
  a false pass and a poor name end the journey:
    given: { chose: [pass-office.forged], vars: { good_name: 1 } }
    event: checkpoint
    answers: [confess]
    expect: { ending: turned-back }
  the riders remember who fed the children:
    given: { chose: [stranded.share], items: { pepper: 8 } }
    event: night-riders
    answers: [name]
    expect: { items: { pepper: 8 }, says: They guard your camp }
  spent camels cost two sacks:
    given: { vars: { camels: 2 }, items: { pepper: 8 } }
    event: thirst
    answers: [people]
    expect: { items: { pepper: 6 }, vars: { camels: 2 } }
  five sacks pay the debt on the last day:
    given: { date: "August 5, 732 AD", items: { pepper: 5 } }
    event: market
    answers: [The desert.]
    expect: { ending: arrived }
  but not on the day after:
    given: { date: "August 6, 732 AD", items: { pepper: 5 } }
    event: market
    answers: [The desert.]
    expect: { ending: in-debt }
  seven in time make a fortune:
    given: { items: { pepper: 7 } }
    event: market
    answers: [The desert.]
    expect: { ending: fortune }
