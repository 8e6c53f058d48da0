# An event may bring an ending whose own condition does not hold.
scenario: blank
set:
  route: { home: {}, town: { distance: 50, event: [spoiled, snow, rescue] } }
  events.story:
    after: []
    pick: { spoiled: { ending: ran-out }, snow: { ending: closed }, rescue: { ending: arrived } }
tests:
  the supplies run out by an event:
    event: spoiled
    expect: { ending: ran-out, says: has run out of supplies }

  the way closes between stops:
    given: { at: home, past: 3 }
    event: snow
    expect: { ending: closed, says: It is too late. }

  the party arrives between stops:
    given: { at: home, past: 3 }
    event: rescue
    expect: { ending: arrived, says: "You have arrived, after 0 days." }
