# The south bank of the Platte, where the cholera is worst.
events:
  cholera:
    pick:
      shallow-wells:
        once: yes
        says: >
          The river is too thick to drink, so people have dug little wells beside the camps. The water in them is cool
          and clear, and there is a grave within ten yards of each. Some say that the sickness is in the air. There is
          a running spring in the bluffs, four miles off.
        choices:
          well:
            label: Drink from the wells, beside the graves
            advice:
              bold: Everyone knows that cholera is in the air. Clear water never hurt anybody.
            outcomes:
              spared:
                label: nobody falls ill
                chance: 60%
                says: It is delicious.
              ill:
                label: someone falls ill
                cast: { one: { leader: no } }
                says: It is delicious. ${one} is well at breakfast, and by noon does not know you.
                members: { one: { add: { health: -3 }, set: { cause: cholera } } }
          spring:
            label: Haul water from the bluffs
            advice:
              wendell: I cannot prove it, but I do not like wells so near to graves.
              wary: Look who drank here last. They are all around us.
            says: The company thinks you are particular. It buries two that week.
            days: 1
            add: { team: -1 }
          river:
            label: Drink the river, mud and all
            cast: { one: { leader: no }, you: { leader: yes } }
            says: >
              You settle it with cornmeal and strain it through your teeth. It makes you and ${one} ill, but only in
              the ordinary way.
            members:
              you: { add: { health: -1 }, set: { cause: dysentery } }
              one: { add: { health: -1 }, set: { cause: dysentery } }

      captain-sick:
        once: yes
        says: >
          Captain Stroud has the cholera. Half the company is yoking up to run from it, and the other half is waiting
          to see what the first half does. His wife is trying to lift him by herself. "Go on, all of you," he says.
          "That is an order, I suppose."
        choices:
          stay:
            label: Stay, and help to nurse him
            advice:
              kind: He would stay for any one of us.
            days: 3
            add: { trust: 1 }
            later: { event: stroud-debt, at: fort-boise }
            outcomes:
              spared:
                label: nobody catches it
                chance: 75%
                says: >
                  Hundreds of wagons go by. On the second night he asks who has been seeing to the guard, and you know
                  that he will live.
              caught:
                label: someone catches it
                cast: { one: { leader: no } }
                says: He lives. ${one}, who has been washing his sheets, sits down suddenly beside the tub.
                members: { one: { add: { health: -3 }, set: { cause: cholera } } }
          dose:
            label: Give him your medicine, and lift him in
            items: { medicine: -1 }
            add: { trust: 1 }
            outcomes:
              spared:
                label: you keep well
                chance: 65%
                says: He is jolted back to life somewhere near Ash Hollow.
              caught:
                label: you catch it
                cast: { you: { leader: yes } }
                says: He mends. You had him by the shoulders, and that night the cramps begin.
                members: { you: { add: { health: -3 }, set: { cause: cholera } } }
          run:
            label: Obey the order, and leave him
            advice:
              wary: He gave an order, and it was a good one. That is cholera.
            says: >
              He catches up in three days, twenty pounds lighter. He never mentions it, to you or to anyone who left.
            add: { trust: -2 }

      orphan-wagon:
        once: yes
        says: >
          A wagon is standing in the road with the team still yoked. The man and woman inside have been dead since
          morning. They have four good oxen, and flour, and a feather bed. A letter in the man's pocket is addressed
          to a son in Oregon. Nobody wants to be the one to climb in.
        choices:
          take:
            label: Climb in among the dead, and take the flour and an ox
            advice:
              bridie: The dead do not eat. I learned that early.
              bold: It will only go to the wolves. I shall hold my breath.
            says: You hold your breath, and try not to step on anything.
            items: { food: 80, oxen: 1 }
            add: { trust: -1 }
            later: { event: their-son, at: the-dalles }
            outcomes:
              spared:
                label: nobody falls ill
                chance: 55%
                says: For three days you attend closely to your stomach. Nothing happens.
              caught:
                label: you fall ill
                cast: { you: { leader: yes } }
                says: It is not in the breath. The cramps begin next morning.
                members: { you: { add: { health: -3 }, set: { cause: cholera } } }
          bury:
            label: Bury them, burn the wagon, and carry the letter
            advice:
              kind: Somebody in Oregon is waiting for them.
            says: Feathers come down for a mile around. You turn the oxen in with the company's herd.
            days: 2
            add: { trust: 1 }
            later: { event: son-thanks, at: the-dalles }
          round:
            label: Go round
            advice:
              wary: Whatever killed them is still in there.
            says: The track that goes round is already well worn.

  returns:
    pick:
      cholera-comes:
        outcomes:
          struck:
            chance: if route::passed("fort-kearny") { 0.55 } else { 0.25 }
            cast: { one: { leader: no } }
            says: >
              ${one} is telling you something about the rock, and stops, and goes behind the wagon. In an hour there
              is no doubt about it.
            members: { one: { add: { health: -3 }, set: { cause: cholera } } }
          own:
            chance: 25%
            cast: { you: { leader: yes } }
            says: >
              That night you wake with cramps, and know what they are. It is a light case of cholera. By the third day
              you can stand, if you hold on to something.
            members: { you: { add: { health: -2 }, set: { cause: cholera } } }
          spared:
            says: >
              There are five new graves at the foot of it, all cholera. That night you catch yourself counting heads,
              and listening to each one breathe.

      stroud-debt:
        says: >
          Captain Stroud has sold his watch to the trader, for two sacks of flour. He puts one in your wagon. "Three
          days," he says. "I counted them too."
        items: { food: 50 }

      their-son:
        says: >
          A young man is going along the wagons, asking after his parents. He stops at your team. "That's Buck," he
          says. "That's Father's Buck." The ox knows him.
        choices:
          give:
            label: Tell him everything, and give back the ox
            needs: { items: { oxen: 3 } }
            says: He asks if they were buried. You have to tell him that too.
            items: { oxen: -1 }
            add: { trust: 1 }
          pay:
            label: Tell him, and pay for what you took
            says: He stands holding the money as if you had asked him to mind it.
            cash: -$18
          lie:
            label: Say that you bought it from a trader
            says: He goes on to the next wagon, where they tell him.
            add: { trust: -3 }

      son-thanks:
        says: >
          A young man is going along the wagons, asking after his parents. You give him the letter, and tell him that
          they are decently buried, and where. He had brought money to meet them, and will not carry it home.
        cash: $10
