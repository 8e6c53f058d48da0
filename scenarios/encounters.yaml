# yaml-language-server: $schema=../docs/schemas/scenario.json
#
# A dozen dilemmas for the main game, and the example to copy for your own. It needs no script.
# docs/reference/stories.md explains the keys. To see one without waiting for it: trail try encounters stray-cow
format: 1
extends: oregon-1847
title: The Oregon Trail, with encounters
summary: Hard. The main game, with strangers on the road who remember what you did.
menu_order: 2

vars:
  # How the other wagons speak of you.
  good_name: { start: 0, visible: yes }

status:
  good-name: { text: "${vars.good_name}" }

route:
  # A stop's event happens on first arriving there.
  kansas-river-crossing: { event: ferry-queue }
  fort-laramie: { event: bureau }
  snake-river-crossing: { event: salmon }

events:
  # After a stretch of travel, this table picks one of the events whose `needs` hold.
  encounters:
    chance: 50%
    after: [continue]
    help: After ${percent(events::chance("encounters"))} of stretches of travel, you meet someone or something.
    pick:
      stray-cow:
        once: yes
        needs: { before: fort-laramie }
        says: A red cow stands alone in the road, with a frayed rope and a W burned on her horn.
        choices:
          lead:
            label: Lead her along, in case you meet her owner
            says: She will not be hurried.
            days: 1
            # The consequence comes on reaching the second stop from here.
            later: { event: cow-claimed, stops: 2 }
          butcher:
            label: Butcher her
            says: It is good beef. Somebody throws the horn well out into the grass.
            items: { food: 150 }
            later: { event: horn-found, stops: 2 }
          leave: { label: Leave her to graze }

      split-axle:
        once: yes
        says: >
          A woman sits on a trunk beside a wagon with a split axle. Her train went on two days ago, and
          promised to send back.
        choices:
          give:
            label: Give her a spare part
            # Without a part, this choice is shown locked. `needs` spends nothing, so `items` does.
            needs: { items: { parts: 1 } }
            says: She writes your name inside the lid of the trunk.
            items: { parts: -1 }
            add: { good_name: 2 }
          splint:
            label: Stay, and try to splint it
            days: 2
            add: { good_name: 1 }
            outcomes:
              holds:
                chance: 60%
                label: that it holds
                says: Wet rawhide dries as hard as iron. She drives off ahead of you.
              # With no chance of its own, it takes the rest.
              fails:
                label: that it fails
                says: It gives way within a mile. She thanks you, and sits down on the trunk again.
          pass:
            label: Tell her that someone is sure to come
            add: { good_name: -1 }

      buffalo:
        once: yes
        needs: { past: fort-kearney, before: south-pass }
        says: Buffalo are crossing the road ahead, and have been for an hour. The oxen are trembling.
        choices:
          shoot:
            label: Creep up and shoot one
            needs: { items: { bullets: 15 } }
            items: { bullets: -15 }
            # A puzzle decides between the outcomes `solved` and `failed`.
            puzzle: guess-number
            outcomes:
              solved:
                says: A cow drops, and the rest part round her like water.
                items: { food: 200 }
              failed:
                says: The herd turns at the shot. One of your oxen goes with it.
                items: { oxen: -1 }
          wait: { label: Chain the oxen and wait, says: The last of them goes by at dusk., days: 1 }

      alkali:
        once: yes
        needs: { past: fort-laramie, before: fort-bridger }
        says: The only water for miles is a pond with a white rim. The oxen can smell it.
        choices:
          drink:
            label: Let them drink a little
            outcomes:
              well:
                chance: 60%
                label: no harm
                says: They drink, sneeze, and walk on.
              poisoned:
                label: a sick ox
                says: By night the near leader is down and swollen. People say that fat bacon is the cure.
                # An outcome can ask a question of its own.
                choices:
                  dose:
                    label: Push bacon down his throat
                    needs: { items: { food: 30 } }
                    says: He is on his feet by morning, and will not look at you.
                    items: { food: -30 }
                  hope:
                    label: Keep the bacon
                    outcomes:
                      dies: { says: He does not get up., items: { oxen: -1 } }
          round: { label: Go round by the river, days: 2 }

      lost-boy:
        once: yes
        says: A man rides down the line of wagons, asking everyone the same thing. His boy is six, and has a blue hat.
        choices:
          search:
            label: Send someone to join the search
            # The player picks who has this role, and the text knows them by it.
            cast: { searcher: { ask: Who goes? } }
            days: 1
            add: { good_name: 1 }
            outcomes:
              found:
                chance: 50%
                label: that you find him
                says: ${searcher} finds him asleep in a buffalo wallow, under the hat.
                later: { event: blue-hat, stops: 1 }
              by-others:
                label: that others do
                says: Two shots from the river mean that he is found. ${searcher} comes in footsore.
          go-on: { label: Say that you will keep a look-out, add: { good_name: -1 } }

      card-game:
        once: yes
        needs: { past: fort-kearney }
        says: A trapper going east has sold his furs, and has a pack of cards. The backs of some are very worn.
        choices:
          play:
            label: Play him for $20
            needs: { cash: $20 }
            outcomes:
              win:
                chance: 35%
                label: to win
                says: He pays, and looks at his cards as if they had lied.
                cash: $40
              lose:
                label: to lose
                says: He has four kings. He seems to have expected them.
                cash: -$20
          supper:
            label: Give him supper, and ask about the road
            says: He draws it in the dirt with a rib, every spring and every bad hill.
            items: { food: -15 }
          decline: { label: Wish him good night }

      dry-cutoff:
        once: yes
        needs: { past: south-pass, before: fort-boise }
        says: The road makes a great bend here. A faint track goes straight across, with no trees anywhere along it.
        choices:
          known:
            label: Cross by the trapper's spring
            # Every choice is remembered by its path, with no variable to declare.
            needs: { chose: card-game.supper, why: You would need someone to have shown you the way. }
            says: The spring is just where the rib said. You come out 40 miles on.
            script: route::advance(40)
          blind:
            label: Chance the track
            outcomes:
              through:
                chance: 50%
                label: to get through
                says: It is a long night's drive but it saves miles.
                script: route::advance(40)
              back:
                label: to turn back
                says: It ends at a cliff. The oxen come back with swollen tongues.
                days: 2
                items: { oxen: -1 }
          road: { label: Keep to the road }

      hungry-family:
        once: yes
        needs: { past: fort-hall }
        says: A family is walking west with no wagon. The smallest one is chewing a strip of harness.
        choices:
          share:
            label: Give them 60 lb of food
            needs: { items: { food: 90 }, why: You have too little for yourselves. }
            says: The father tries to give you his watch. You tell him that you know what time it is.
            items: { food: -60 }
            add: { good_name: 2 }
          sell:
            label: Sell them 30 lb, for the watch
            needs: { items: { food: 60 }, why: You have too little for yourselves. }
            says: It is a good watch, and the next trader gives you a good price.
            items: { food: -30 }
            cash: $50
            add: { good_name: -2 }
          pass: { label: Drive by }

      steep-hill:
        once: yes
        needs: { past: fort-boise }
        says: The hill is too steep for one team. Other wagons are lending each other oxen, and taking turns.
        choices:
          ask:
            label: Ask for a turn
            needs: { vars: { good_name: 2 }, why: They have not heard enough good of you. }
            says: They have heard of you. Nine yoke take your wagon up like a baby carriage.
          hire: { label: Hire a team, needs: { cash: $30 }, cash: -$30 }
          carry:
            label: Unload, and carry everything up
            days: 3

  # With `after: []` nothing here comes by chance. A stop or a `later` brings each.
  brought:
    after: []
    pick:
      ferry-queue:
        says: Forty wagons are waiting for the ferry. A man near the front will sell his place.
        choices:
          buy:
            label: Buy his place
            needs: { cash: $15 }
            says: Thirty-nine wagons watch you go by.
            cash: -$15
            add: { good_name: -1 }
          pole:
            label: Wait, and help to pole the ferry
            says: By the time your turn comes, you know everybody's name.
            days: 2
            add: { good_name: 1 }
          ford:
            label: Try the ford
            outcomes:
              dry:
                chance: 55%
                label: to stay dry
                says: The water comes to within an inch of the wagon bed.
              wet:
                label: to wet the flour
                says: The water comes in, and the flour turns to paste.
                items: { food: -120 }

      bureau:
        # With no other keys, a role goes to whoever fits, by chance.
        cast: { owner: { leader: no } }
        says: >
          The road climbs from here, and the ground is littered with stoves and anvils. ${owner} has a walnut
          bureau in the wagon, and is standing in front of it.
        choices:
          keep:
            label: Keep it
            says: The oxen feel it on every hill.
            days: 2
          sell:
            label: Sell it to the trader
            says: "He gives what it is worth as firewood. ${owner} keeps one brass knob."
            cash: $10

      salmon:
        says: >
          A Shoshone woman is drying salmon on racks. She has no use for money, she says, but her son is
          short of bullets. He also knows where the gravel bars lie.
        choices:
          fish:
            label: Trade 40 bullets for salmon
            needs: { items: { bullets: 40 } }
            items: { bullets: -40, food: 120 }
          guide:
            label: Trade 20 bullets for his help across
            needs: { items: { bullets: 20 } }
            says: He rides ahead from island to island, and nothing gets wet.
            items: { bullets: -20 }
          alone:
            label: Find your own way over
            says: You find the bars by trying everywhere else first.
            days: 1

      cow-claimed:
        says: A girl runs out from the camp shouting "Duchess!" Her father, a Mr Whitcomb, will not let you go unpaid.
        items: { food: 80 }
        add: { good_name: 2 }

      horn-found:
        says: A Mr Whitcomb is going from fire to fire with a cow's horn in his hand. Somebody points at your wagon.
        choices:
          pay: { label: Pay him for her, needs: { cash: $25 }, cash: -$25 }
          deny:
            label: Say that you never saw her
            says: He looks at the beef on your fire. So does everyone.
            add: { good_name: -2 }

      blue-hat:
        # The same role goes to the same member. If they have died, this does not happen.
        cast: { searcher: {} }
        says: The boy in the blue hat has been waiting all day for ${searcher}. His father has sent a wheel.
        items: { parts: 1 }

# Said after the ending, each where its `needs` hold.
epilogue:
  trunk:
    needs: { chose: split-axle.give }
    says: For fifty years your name stays inside the lid of a trunk, and children ask who you were.
  bureau:
    when: game::ending() == "arrived"
    needs: { chose: bureau.keep }
    says: The walnut bureau stands in a cabin with a dirt floor. People come miles to look at it.
