# yaml-language-server: $schema=../docs/schemas/scenario.json
#
# A short trail with no scripts, made to be copied. docs/trails/silk-road.md says what is history and what is invented.
format: 1
extends: blank
include: [silk-road/pictures.yaml]
title: The Silk Road, 732
summary: Fifteen minutes with a caravan, from Samarkand to China. Short, and fair to a careful player.
menu_order: 2

intro: >
  It is the year 732, and you are a Sogdian trader of Samarkand. Your family has borrowed money to buy eight sacks of
  pepper. In Dunhuang, on the edge of China, five sacks will pay the debt, and the rest is yours. But be there by
  August 5. After that the big caravans bring the price down, and you will need seven. Dunhuang is about 3,000 km
  away, over mountains and round a desert. This is your first caravan.

start: { date: "April 10, 732 AD", cash: 100 }
# Below, cash is written with a `$` whatever it is called in the story.
units: { distance: km, currency: coin/coins }

deadline: "August 5, 732 AD"

rules:
  speed: 30
  daily: { food: 1 }
  days_per_turn: 30
  # A day without food is a story, and not yet the end.
  short: { food: hunger }

# A variable with a `name` is a meter. It shows in the status, and in the cost of each choice that changes it.
vars:
  camels:
    { start: 5, min: 0, max: 6, name: Camel strength, levels: { 0: spent, 1: weary, 3: steady, 5: strong }, at_min: camel-down }
  good_name:
    { start: 1, min: 0, max: 4, name: Good name, levels: { 0: doubted, 1: unknown, 2: liked, 3: trusted } }

party:
  size: 3
  fixed: yes
  vars:
    health: { start: 3, min: 0, max: 3, name: Health, levels: { 0: dying, 1: weak, 2: tired, 3: well }, at_min: collapse }
  people:
    shayn: { always: yes, pronouns: she, about: That is you. You can count in three languages. }
    farn: { always: yes, pronouns: he, about: He has led camels for thirty years and trusts them more than people. }
    vandak: { always: yes, pronouns: he, about: Your cousin is sixteen and always in a hurry. }
    mingyuan:
      dealt: no
      pronouns: he
      traits: [scribe]
      about: A Buddhist monk who is walking home to China.
  traits: { scribe: someone who writes Chinese }

items:
  food: { unit: ration/rations, start: 80, max: 180, pack: 10, sold_by: bag/bags, price: 2, help: Each person eats one ration a day. }
  pepper: { unit: sack/sacks, start: 8, max: 8, price: 40, help: Your cargo. It must pay the debt in Dunhuang. }
  felt: { unit: blanket/blankets, max: 1, price: 10, help: It keeps out snow and sand. }
  water: { unit: skin/skins, max: 2, price: 8, help: A spare supply for the days when a well is dry. }

store:
  buys: 50%
  greeting: The market sells what you need, and will buy your pepper for less than it is worth.

route:
  samarkand:
    store: 100%
    art: samarkand
    about: Your mother walks with you to the gate. Visit the store before you go, for the mountains are cold.
    event: letter
  ferghana:
    distance: 600
    along: [river]
    store: 100%
    about: A green valley that is famous for its horses. Beyond it the road goes up.
  pamirs:
    name: Pamir Mountains
    article: the
    distance: 810
    art: pamirs
    event: [snow, monk]
  kashgar:
    distance: 1050
    along: [ledge]
    store: 120%
    art: kashgar
    about: An oasis held by soldiers of the Tang empire. From here on, no trader may travel without a pass.
    event: pass-office
  kucha:
    distance: 1740
    along: [sandstorm, stranded]
    store: 120%
    art: kucha
    about: Monks have cut temples into the cliffs near here, and painted them from floor to roof.
    event: caves
    # Two ways make a fork.
    next:
      turfan: { distance: 660, label: "The north road by Turfan: long, with towns and wells" }
      dry-lake: { distance: 600, label: "Straight across the desert: short, with no market and little water" }
  turfan:
    store: 120%
    about: So many Sogdians live here that you hear your own language in the street.
    event: dealer
    next:
      watchtower: { distance: 720, along: [night-riders] }
  dry-lake:
    name: Dry Lake
    article: the
    art: desert
    event: thirst
    next:
      watchtower: { distance: 450, along: [no-track] }
  watchtower:
    article: the
    art: watchtower
    event: checkpoint
    next: { dunhuang: 90 }
  dunhuang:
    art: dunhuang
    event: market

status:
  debt: { text: "5 sacks by August 5, or 7 after" }

actions:
  # An event takes the place of the script that `blank` has for resting.
  rest:
    script: null
    event: rest
    help: Three days of grazing and sleep. Everybody goes on eating.

events:
  # With `after: []` these come only when a stop, a way, a meter or another event brings them.
  story:
    after: []
    pick:
      letter:
        says: >
          A neighbour runs after you with a folded letter. Her daughter married a trader in Dunhuang, and has not been
          heard from in three years. "Find her," she says. "I cannot pay you."
        choices:
          take: { label: Promise to deliver it, add: { good_name: 1 }, says: You tuck it inside your coat. }
          paid:
            label: Carry a rich man's letters instead
            cash: $15
            says: He pays well, and wants no other mail in the bag. Your neighbour turns away.

      river:
        says: The river is brown and fast with melted snow. A ferryman is watching you, and names a high price.
        choices:
          ferry: { label: Pay the ferryman, cash: -$12, says: You cross with dry feet. }
          wait:
            label: Wait for the water to drop
            days: 5
            advice: { farn: Rivers fall. Wet pepper stays spoiled. }
          ford:
            label: Ford it now
            advice: { vandak: It is hardly up to a camel's knees! }
            outcomes:
              soaked: { chance: 35%, label: a sack is lost, items: { pepper: -1 }, says: A camel slips and the river takes a sack. }
              across: { label: safe, says: The water tugs at the loads and lets them go. }

      snow:
        says: Near the top of the pass it begins to snow. The air is so thin that every step is work.
        choices:
          push:
            label: Push over the top tonight
            add: { camels: -2 }
            says: You come down the far side at dawn. The camels are trembling.
            advice: { vandak: One hard night and it is behind us. }
          shelter:
            label: Shelter under the felt blanket
            needs: { items: { felt: 1 } }
            days: 2
            says: You huddle together and are almost warm.
          huddle:
            label: Lie down between the camels
            days: 2
            members: { everyone: { add: { health: -1 } } }
            says: The camels sleep well. Nobody else does.
            advice: { farn: Spare the animals. We have a desert still to cross. }

      monk:
        says: >
          A thin man in a patched robe is sitting by the path with a pack full of books. He is Mingyuan, a monk. He
          has no food, and asks if he may walk with you.
        choices:
          # A choice that is `once` and goes back to its event makes a conversation.
          books:
            label: Ask about the books
            once: yes
            says: '"They are the words of the Buddha. I spent nine years in India, copying them for my temple."'
            goto: monk-waits
          join: &welcome
            label: Let him come, and feed him all the way
            joins: mingyuan
            add: { good_name: 1 }
          leave: &part
            label: Give him some food and go on
            items: { food: -5 }
            says: He blesses your camels, one by one.
          pass: &pass-by { label: Walk on, says: He bows and opens a book. }
      monk-waits:
        choices:
          work:
            label: Ask what he can do
            once: yes
            says: '"I cannot load a camel. But I write good Chinese, and the Tang officers love a tidy paper."'
            goto: monk-waits
          join: *welcome
          leave: *part
          pass: *pass-by

      ledge:
        says: The path down is a ledge, and too narrow for a loaded camel to pass with ease.
        choices:
          carry:
            label: Unload, and carry the sacks yourselves
            cast: { porter: { ask: Who carries the most? } }
            days: 1
            members: { porter: { add: { health: -1 } } }
            says: ${porter} goes back and forth until ${porter.their} legs shake.
          lead:
            label: Lead the camels across loaded
            outcomes:
              fall: { chance: 40%, label: a sack falls, items: { pepper: -1 }, add: { camels: -1 }, says: A load strikes the rock and bursts. The whole valley smells of pepper. }
              over: { label: safe, says: Step by step they cross. }

      pass-office:
        says: >
          The clerk must list every person and animal on your pass. He also wants local people to swear that you are
          honest. There is a long queue.
        link: { title: A real travel pass from the year 732, url: "https://emco.hcommons.org/2021/05/13/a-medieval-chinese-passport/" }
        choices:
          friends:
            label: Ask the Sogdians of the town to swear for you
            needs: { vars: { good_name: 3 }, why: they do not know you well enough }
            says: They have heard good things of you. The pass is stamped by noon.
          scribe:
            label: Have the request written out properly
            needs: { trait: scribe }
            days: 2
            says: The clerk admires the brushwork, and stamps it.
          queue: { label: Wait your turn, days: 10, add: { camels: 1 }, says: At least the camels get a rest. }
          forged:
            label: Buy a false pass behind the market
            cash: -$6
            add: { good_name: -1 }
            says: The seal looks almost right.
            advice: { vandak: Who will ever look at it?, farn: Every soldier from here to Dunhuang will. }

      sandstorm:
        art: sandstorm
        says: The oldest camel kneels and pushes her nose into the sand. Behind you the sky has turned brown.
        choices:
          stop:
            label: Do as the camel does
            days: 3
            advice: { farn: She has seen more of these than I have. }
            outcomes:
              covered: { needs: { items: { felt: 1 } }, says: Under the felt you can breathe. }
              choked: { members: { everyone: { add: { health: -1 } } }, says: The sand gets into your eyes and lungs. }
          run:
            label: Race it to the next well
            add: { camels: -1 }
            advice: { vandak: I can see the trees from here! }
            outcomes:
              caught: { chance: 45%, label: caught in the open, days: 3, add: { camels: -2 }, says: The storm is faster. It takes days to find the camels. }
              ahead: { label: you get there first, says: You reach the wall of the well just as the sun goes out. }

      stranded:
        says: >
          A Turkic horse trader is sitting beside an empty cart. Robbers took his animals and his food. His two
          children watch your bags.
        choices:
          share:
            label: Share your food
            items: { food: -15 }
            add: { good_name: 1 }
            says: '"My name is Bars," he says. "My brothers ride the eastern roads. They will hear of this."'
          sell: { label: Sell him food for his silver belt, items: { food: -10 }, cash: $20, add: { good_name: -1 }, says: He pays without a word. }
          pass: { label: Keep what you have, says: You have your own people to feed. You do not look back. }

      caves:
        says: >
          In one cave a painter is at work. His blue is ground from a stone that came over the mountains, as you did.
          His story came from India, and the soldiers outside came from China.
        write: Goods were not the only things that travelled on the Silk Road. What else have you seen travelling, and who carried it?

      dealer:
        says: A dealer offers to buy two sacks here and now. It is a fair price, and the worst desert is still ahead.
        choices:
          sell: { label: Sell two sacks, items: { pepper: -2 }, cash: $70, add: { camels: 2 }, says: The camels are glad of the lighter load. }
          keep: { label: Keep them for Dunhuang }

      night-riders:
        says: Six riders have followed you since noon. At dusk they close in.
        choices:
          name:
            label: Call out the name of Bars
            needs: { chose: stranded.share, why: you know nobody on this road }
            says: The leader laughs. "You fed my brother's children!" They guard your camp all night.
          pay: { label: Pay them to go away, cash: -$25, says: They count it twice and ride off. }
          flee:
            label: Run for it in the dark
            add: { camels: -2 }
            outcomes:
              robbed: { chance: 40%, label: robbed, items: { pepper: -2 }, says: They catch the last camel and cut her load free. }
              away: { label: you get away, says: By morning the plain is empty. }

      thirst:
        says: The lake is a sheet of salt. The well that Farn remembers is dry.
        choices:
          skins: { label: Open a spare skin of water, items: { water: -1 }, says: It tastes of goat. Nobody complains. }
          people: { label: Give the last water to the people, add: { camels: -2 } }
          animals:
            label: Give the last water to the camels
            members: { everyone: { add: { health: -1 } } }
            advice: { farn: If they stop walking then so do we. }

      no-track:
        says: The wind has wiped out the track. Old bones lie to the left. Far to the right there is a gleam like water.
        choices:
          bones:
            label: Follow the bones
            days: 3
            says: Other caravans came this way. Their bones lead you, slowly, back to the road.
            outcomes:
              drink: { needs: { items: { water: 1 } }, items: { water: -1 } }
              dry: { add: { camels: -1 }, members: { everyone: { add: { health: -1 } } } }
          gleam:
            label: Make for the gleam
            advice: { vandak: It is a lake! I can see it!, farn: I have chased that lake before. It runs. }
            outcomes:
              spring: { chance: 45%, label: a spring, add: { camels: 2 }, says: It is a real spring with reeds round it. }
              mirage: { chance: 35%, label: a mirage, days: 4, add: { camels: -2 }, says: It is a mirage. You walk back along your own tracks. }
              lost: { label: lost for good, ending: lost }

      checkpoint:
        says: Soldiers come down from the tower. Their officer holds your pass up to the light, and counts your camels.
        outcomes:
          false-pass:
            needs: { chose: pass-office.forged }
            says: '"This seal is upside down," he says.'
            choices:
              bribe: { label: Offer him a sack of pepper, items: { pepper: -1 }, says: He decides that he was holding it wrongly. }
              confess:
                label: Tell him the truth
                outcomes:
                  vouched: { needs: { vars: { good_name: 2 } }, days: 6, says: He sends to ask about you. People speak well of you and he lets you through. }
                  refused: { ending: turned-back }
          good-pass: { says: He writes the date on it and waves you through. }

      market:
        says: You unload in the market of Dunhuang. The buyers pay in bolts of silk.
        write: Which was the hardest choice of your journey? Say what you gave up, and whether you would choose the same again.
        outcomes:
          rich: { needs: { items: { pepper: 7 }, until: "August 5, 732 AD" }, ending: fortune }
          in-time: { needs: { items: { pepper: 5 }, until: "August 5, 732 AD" }, ending: arrived }
          late: { needs: { items: { pepper: 7 } }, ending: arrived }
          short: { ending: in-debt }

      # These are brought by the action, the rule and the meters above.
      rest:
        says: You make camp where there is grazing.
        days: 3
        add: { camels: 2 }
        members: { everyone: { add: { health: 1 } } }
      hunger:
        says: There is nothing to eat.
        choices:
          trade: { label: Trade pepper to some herders for food, items: { pepper: -1, food: 45 } }
          endure: { label: Go hungry, members: { everyone: { add: { health: -1 } } } }
      camel-down:
        says: A camel lies down and will not get up. The others cannot carry her load as well.
        items: { pepper: -2 }
        add: { camels: 2 }
      collapse:
        cast: { member: {} }
        says: ${member} falls, and cannot stand. ${member.They} will die without a long rest.
        choices:
          nurse: { label: Stop and nurse the sick, items: { food: -10 }, days: 5, members: { member: { add: { health: 2 } } } }
          carry:
            label: Throw off a sack so that a camel can carry the sick
            items: { pepper: -1 }
            members: { member: { add: { health: 1 } } }
          go-on: { label: Go on as you are, members: { member: { dies: exhaustion } } }

  # This table is rolled after each day of travel, so no two journeys are quite alike.
  road:
    chance: 3%
    after: [travel]
    pick:
      sore-feet:
        once: yes
        says: Sharp stones have cut the camels' feet.
        choices:
          boots: { label: Stop and sew leather boots for them, days: 3 }
          limp: { label: Let them limp, add: { camels: -1 } }
      fever:
        once: yes
        cast: { sick: {} }
        says: ${sick} drinks from a bad pool, and is ill all night.
        members: { sick: { add: { health: -1 } } }
      melons:
        once: yes
        says: A farmer has never tasted pepper. For one pinch he fills your bags with bread and dried melon.
        items: { food: 10 }
      lost-purse:
        once: yes
        says: You find a purse on the road. The caravan that dropped it is a day ahead.
        choices:
          return: { label: Hurry to give it back, add: { camels: -1, good_name: 1 }, says: Its owner tells the story in every town. }
          keep: { label: Keep it, cash: $12 }

endings:
  fortune:
    outcome: won
    art: dunhuang
    score: 300
    says: The debt is paid, and there is silk left over to load every camel. Next year the caravan will be your own.
  arrived:
    art: dunhuang
    score: 200
    says: The pepper pays the debt. You are not rich, but your family's house is safe and you know the road.
  in-debt:
    outcome: lost
    score: 50
    says: You have crossed Asia, but your pepper does not fetch enough to pay the debt. You must work here for years to earn the rest.
  turned-back:
    outcome: lost
    art: watchtower
    says: Nobody will speak for you. The soldiers take your pepper and send you back, three days from Dunhuang.
  lost:
    outcome: lost
    art: lost
    says: On the fourth night you find tracks. They are your own. Your caravan is never seen again.

epilogue:
  letter:
    needs: { chose: [letter.take, market] }
    says: >
      You find your neighbour's daughter herding another family's sheep. Her husband left her long ago. She reads the
      letter twice, and asks when your caravan goes home.
  monk:
    needs: { chose: market, person: mingyuan }
    says: Mingyuan carries his books on toward his temple. People will read them long after the pepper is eaten.

glossary:
  Sogdian: One of the people of Samarkand and the towns near it. They were the great traders of the Silk Road.
  caravan: Traders and their animals, travelling together for safety.
  oasis: A place in a desert with water enough for fields and a town.
  Tang: The family of emperors that ruled China from 618 to 907.
  felt: Thick cloth made by pressing wool together.
  ford: To cross a river by walking through it.
  ration: One person's food for one day.
  Buddhist: A follower of the Buddha, a teacher of ancient India.
  Turkic: Of the horse-herding peoples of the grasslands north of the Silk Road.
  mirage: A trick of hot air, which makes dry ground look like water.
  bolt: A long roll of cloth.
