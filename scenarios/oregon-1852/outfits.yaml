# How hard the journey is. The farmer's outfit is what `start` and `items` give; the others change that.
rules:
  # `holds` is the lb of food that a store will load, and `luck` is added to the chance of coming through a crisis.
  outfits:
    farmer: { name: Farmer, score: 2, holds: 650, luck: 0%, rest_trust: -1 }
    merchant: { name: Merchant, score: 1, holds: 1,200, luck: 25%, rest_trust: 0 }
    hand: { name: Hired hand, score: 3, holds: 550, luck: 0%, rest_trust: -1 }

help:
  outfit: >
    A merchant starts two weeks early, with eight oxen, plenty of food and money, and better odds in a crisis, and
    nobody minds when a merchant stops to rest. A hired hand starts late, with five oxen and very little else. If
    this is your first journey, be a merchant or a farmer.

events:
  returns:
    pick:
      outfit:
        question: What did you do before this? It decides what you could afford to bring.
        secret: yes
        choices:
          farmer:
            label: "Farmer, with just enough of everything. Hard, and the score counts twice"
            default: yes
            says: The farm fetched one wagon, six oxen, and a purse that you can close your hand round.
          merchant:
            label: "Merchant, with plenty of everything, and an early start. Easy"
            says: You sold the shop, and kept the best of the stock. People come by just to look at your oxen.
            items: { food: 700, oxen: 2, rope: 1, medicine: 2, goods: 1 }
            cash: $210
            set: { outfit: merchant, team: 10, trust: 8 }
            script: date::set_out_on(date::today() - 14)
          hand:
            label: "Hired hand, with too little of everything. Very hard, and the score counts three times"
            says: >
              You had to work until the corn was planted. The wagon is older than you are, and so is one of the oxen.
            items: { food: -50, oxen: -1, medicine: -1 }
            cash: -$15
            set: { outfit: hand }
            script: date::set_out_on(date::today() + 3)
