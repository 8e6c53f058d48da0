title: Over the Hills
start: { date: 1900-06-01, cash: $3 }
party: { size: 2, names: [Ada, Ben], fixed: yes }
route:
  home: { next: { ford: 10, bridge: 20 } }
  ford: { event: river, next: { town: 10 } }
  bridge: { next: { town: 10 } }
  town: {}
actions:
  walk: { script: route::advance(10) }
events:
  story:
    after: []
    pick:
      river:
        question: How will you cross?
        choices:
          swim: { outcomes: { over: { chance: 40% }, swept: { ending: drowned } } }
          ferry: { label: Take the <b>ferry</b>, cash: -$5 }
          wait: { days: 2, later: [{ event: thanks, stops: 1 }] }
      thanks:
        says: The river has fallen.
      ghost:
        says: Nothing leads here.
endings:
  drowned: { outcome: lost }
  arrived: { outcome: won, when: route::arrived() }
