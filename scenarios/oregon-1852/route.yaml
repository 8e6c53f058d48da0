# The road. A way's `wear` is the team's strength lost in 100 miles. In a stop's `data`, `game` is the lb that a good
# hunt brings beyond it, `quarry` is what is hunted, and `grass` is what a rest gives the team.
kinds:
  # Where trains gather, and there is bartering.
  camp: {}

route:
  kanesville:
    store: 100%
    art: kanesville
    about: >
      Kanesville, Iowa, is one street of mud, with an auction going on in it. Everybody here is either
      leaving or selling something to someone who is.
    data: { game: 40, quarry: deer, grass: 3, days_to_store: 45 }
    next:
      missouri-river: { distance: 10, data: { wear: 0.6 } }
  missouri-river:
    name: Missouri River
    article: the
    art: missouri-river
    about: The States stop here. On the far bank are the lands of the Omaha, and then the Pawnee.
    arrive: events::roll("missouri")
    data: { game: 50, quarry: deer, grass: 3 }
    next:
      loup-fork: { distance: 85, along: [first-scenes, platte], data: { wear: 0.6 } }
  loup-fork:
    name: Loup Fork
    article: the
    art: loup-fork
    about: >
      From here the road follows the Platte, on either bank. People coming from the south side say that
      the road there is as hard as a floor. They also say that it is lined with cholera graves.
    data: { game: 100, quarry: buffalo, grass: 4 }
    next:
      wood-river:
        distance: 100
        label: "The north bank: deep sand that wears the team, but less cholera"
        along: [first-scenes]
        data: { wear: 1.1 }
      fort-kearny:
        distance: 100
        label: "The south bank: an easy road and a store, but more cholera"
        along: [first-scenes]
        data: { wear: 0.5 }
  wood-river:
    name: Wood River
    kind: camp
    art: wood-river
    about: >
      This is the last timber for two hundred miles. From now on you cook over dried buffalo dung, which
      the children collect, and for the first few days throw.
    data: { game: 120, quarry: buffalo, grass: 4 }
    next:
      chimney-rock: { distance: 255, along: [north-bank, first-errands, platte], data: { wear: 1.0 } }
  fort-kearny:
    name: Fort Kearny
    store: 140%
    art: fort-kearny
    about: >
      The fort has no wall, and is mostly made of sod. A soldier sits by the road counting wagons, and
      another, further on, counts graves.
    data: { game: 100, quarry: buffalo, grass: 3, days_to_store: 25 }
    next:
      chimney-rock: { distance: 255, along: [cholera, first-errands, platte], data: { wear: 0.5 } }
  chimney-rock:
    name: Chimney Rock
    art: chimney-rock
    event: cholera-comes
    about: >
      It has been in sight for three days, and never any nearer. Everyone with a diary says that it is
      like a chimney, except the deacon, who says a warning finger.
    data: { game: 100, quarry: buffalo, grass: 3 }
    next:
      fort-laramie: { distance: 80, along: [first-scenes], data: { wear: 0.7 } }
  fort-laramie:
    name: Fort Laramie
    store: 170%
    art: fort-laramie
    about: >
      Here are a flag, a bakehouse, and a room with a ceiling, which people go in to look at. Lakota lodges
      stand along the river. The plains are over, and the worst of the cholera with them.
    event: news-ahead
    data: { game: 90, quarry: antelope, grass: 3, days_to_store: 50 }
    next:
      upper-crossing: { distance: 125, along: [sweetwater], data: { wear: 0.9 } }
  upper-crossing:
    name: Last Crossing of the Platte
    article: the
    art: upper-crossing
    arrive: events::roll("upper-platte")
    data: { game: 80, quarry: antelope, grass: 3 }
    next:
      independence-rock: { distance: 55, along: [second-scenes], data: { wear: 1.2 } }
  independence-rock:
    name: Independence Rock
    kind: camp
    art: independence-rock
    about: >
      It lies by the Sweetwater like a stranded whale, written all over with names in tar. You find three
      people that you know, and one who owes you money.
    data: { game: 80, quarry: antelope, grass: 4 }
    next:
      south-pass: { distance: 100, along: [sweetwater, second-scenes], data: { wear: 0.9 } }
  south-pass:
    name: South Pass
    art: south-pass
    about: >
      The top of the continent is a wide, bare swell, and you are over it before anyone has told you. The
      next water that you come to is going to the Pacific. Somebody spits in it, to get there first.
    data: { game: 70, quarry: antelope, grass: 2 }
    next:
      green-river:
        distance: 65
        label: "The Sublette Cutoff: 3 days shorter, but a desert that wears the team"
        along: [dry-drive]
        data: { wear: 0.8 }
      fort-bridger:
        distance: 110
        label: "Round by Fort Bridger: longer, with good grass and a store"
        along: [bridger-road]
        data: { wear: 0.0 }
  green-river:
    name: Green River
    article: the
    kind: camp
    art: green-river
    about: It is cold, quick and really green. Shoshone horses graze on the bottoms, and do not look up.
    arrive: events::roll("green-river")
    data: { game: 70, quarry: fish, grass: 4 }
    next:
      soda-springs: { distance: 135, along: [second-scenes, first-hardships], data: { wear: 0.8 } }
  fort-bridger:
    name: Fort Bridger
    store: 190%
    art: fort-bridger
    about: It is some cabins and a horse pen, in the best meadow that you have seen since Iowa.
    data: { game: 70, quarry: deer, grass: 5, days_to_store: 16 }
    next:
      soda-springs: { distance: 135, along: [second-scenes, first-hardships], data: { wear: 0.6 } }
  soda-springs:
    name: Soda Springs
    kind: camp
    art: soda-springs
    about: >
      The water comes out of the ground fizzing, and one spring puffs like a steamboat. With sugar it is
      nearly lemonade. Mr. Sayles bets that he can stop the steamboat by sitting on it, and loses.
    data: { game: 60, quarry: deer, grass: 4 }
    next:
      fort-hall: { distance: 60, along: [second-errands], data: { wear: 0.8 } }
  fort-hall:
    name: Fort Hall
    store: 220%
    art: fort-hall
    about: >
      The Hudson's Bay Company's post is whitewashed mud, with a yard full of wagons that people have given
      up on. The trader says that the hard part begins here, and that this is the last good grass. You had thought
      that you had done the hard part.
    data: { game: 40, quarry: fish, grass: 3, days_to_store: 26 }
    next:
      salmon-falls:
        distance: 170
        label: "The old road, down the Snake: dust and a dangerous ford, but salmon to trade for"
        along: [third-scenes, snake]
        data: { wear: 1.3 }
      camas-prairie:
        distance: 165
        label: "The new road, north of the river: 2 days shorter to Fort Boise, but over lava that wears the team"
        along: [lava, third-scenes]
        data: { wear: 2.1 }
  camas-prairie:
    name: Camas Prairie
    kind: camp
    art: camas-prairie
    about: >
      After the black rock comes a wide, damp meadow under the mountains. Bannock and Shoshone families come here
      every year to dig camas. They had not seen a wagon on it until this summer.
    arrive: events::roll("camas-prairie")
    event: wearing
    data: { game: 50, quarry: deer, grass: 3 }
    next:
      fort-boise: { distance: 120, along: [third-scenes, snake], data: { wear: 1.6 } }
  salmon-falls:
    name: Salmon Falls
    kind: camp
    art: salmon-falls
    arrive: events::roll("salmon-falls")
    event: wearing
    data: { game: 50, quarry: fish, grass: 2 }
    next:
      fort-boise: { distance: 145, along: [fords, third-scenes], data: { wear: 1.3 } }
  fort-boise:
    name: Fort Boise
    store: 280%
    art: fort-boise
    about: The fort is slowly going back to being mud. There is a little flour, kept where you can see it but not reach.
    event: wearing
    data: { game: 40, quarry: fish, grass: 2, days_to_store: 25 }
    next:
      grande-ronde: { distance: 135, along: [second-hardships, third-scenes], data: { wear: 1.6 } }
  grande-ronde:
    name: Grande Ronde
    article: the
    kind: camp
    art: grande-ronde
    about: A round green valley lies below you. The dark wall on the far side is the Blue Mountains.
    arrive: events::roll("grande-ronde")
    event: wearing
    data: { game: 50, quarry: deer, grass: 3 }
    next:
      blue-mountains: { distance: 25, data: { wear: 3.0 } }
  blue-mountains:
    name: Blue Mountains
    article: the
    art: blue-mountains
    event: [clear-pass, snow]
    data: { game: 40, quarry: deer, grass: 1 }
    next:
      the-dalles: { distance: 150, along: [columbia], data: { wear: 1.8 } }
  the-dalles:
    name: The Dalles
    store: 220%
    art: the-dalles
    about: >
      The whole Columbia turns on its side here, to get through a crack. Wasco and Wishram people have fished and
      traded at this place for thousands of years. Between you and the valley there is only Mount Hood.
    data: { game: 30, quarry: fish, grass: 1, days_to_store: 10 }
    next:
      the-cascades:
        distance: 45
        label: "Down the river: little work for the team, but a boat is $45 and a raft is dangerous"
        along: [river]
        data: { wear: 0.0 }
      barlow-gate:
        distance: 35
        label: "Over the mountain by the Barlow Road: only a $5 toll, but hard on the team"
        needs: { cash: $5, until: 1852-10-25, why: "It takes $5, and the gate shuts after October 25." }
        data: { wear: 0.4 }
  the-cascades:
    name: The Cascades
    art: the-cascades
    about: Here the river falls down a stair of rocks, and no boat can follow it. Below, it has a tide in it.
    arrive: events::roll("cascades")
    data: { game: 30, quarry: fish, grass: 1 }
    next:
      oregon-city: { distance: 50, data: { wear: 0.0 } }
  barlow-gate:
    name: Barlow Gate
    art: barlow-gate
    event: barlow-toll
    data: { game: 30, quarry: deer, grass: 1 }
    next:
      oregon-city: { distance: 75, along: [mount-hood, barlow-road], data: { wear: 0.7 } }
  oregon-city: { name: Oregon City, art: oregon-city }
