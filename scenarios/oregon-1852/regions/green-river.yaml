# Beyond South Pass: the Green River on the Sublette Cutoff, or the road to Fort Bridger.
events:
  green-river:
    pick:
      two-ferries:
        once: yes
        says: >
          There are two ferries here, and their owners are not speaking. One belongs to some trappers, and is sound.
          The other is cheap, and a boy is bailing it. A Shoshone man is watching both. "They each say that it is
          their river," he tells you. "Neither has asked us. There is a ford, if you can spare a day."
        choices:
          sound:
            label: Take the sound ferry
            says: The trapper bites your money, and spits in the direction of the other boat.
            cash: -$7
          cheap:
            label: Take the leaky one
            advice: { bold: It has not sunk yet. }
            cash: -$3
            outcomes:
              over:
                label: it floats
                chance: 55%
                says: You are handed a bucket with your ticket. It gets there.
              wet:
                label: your flour gets wet
                says: It gets there too, but for the last few yards it goes along the bottom.
                items: { food: -80 }
          ford:
            label: Ask him to show you the ford
            advice: { wary: He is the only one here who is not shouting. }
            says: It is six miles up, and knee deep. He will not take anything. "Tell them whose river it is," he says.
            days: 1

      left-in-the-desert:
        once: yes
        says: >
          Everyone has got to the water but the Fryes. Their team gave out nine miles back, and the deacon has walked
          in to say so, with a tongue like a piece of felt. His family is lying under the wagon. Your own oxen have
          only just stopped drinking.
        choices:
          team:
            label: Take your team back, and pull them in
            advice: { kind: There are children under that wagon. }
            says: The oxen cannot believe which way you are turning them.
            add: { team: -2, trust: 1 }
          walk:
            label: Carry water back to them, on foot
            cast: { you: { leader: yes } }
            says: It is eighteen miles, and for nine of them you can hear the water slopping and may not drink it.
            add: { trust: 1 }
            members: { you: { add: { health: -2 }, set: { cause: thirst } } }
          pay:
            label: Pay a trapper to go, with his mules
            says: He finishes his dinner first. But he brings them all.
            cash: -$14
            add: { trust: 1 }
          rest:
            label: Leave it to someone with a fresher team
            advice:
              wary: There are nineteen other wagons. Why must it be ours?
            says: Mr. Dunn goes, who has the worst team of all.
            add: { trust: -1 }

      horse-race:
        once: yes
        says: >
          The trappers have got up a horse race with the Shoshone, and everyone is betting. A Shoshone woman has
          a plain brown mare, which appears to be asleep. "She is very old," the woman tells you. "You should
          certainly bet against her."
        choices:
          mare:
            label: Bet $10 on the mare
            advice:
              wary: I do not hold with betting. But that woman is trying not to laugh.
            needs: { cash: $10 }
            outcomes:
              won:
                label: she wins
                chance: 55%
                says: >
                  The mare opens her eyes and wins by the length of a street. "It must be the weather," says the
                  woman.
                cash: $10
              lost:
                label: she loses
                says: She really is very old. "I told you," says the woman, who has bet on the other one.
                cash: -$10
          holiday:
            label: Stay for the whole holiday
            advice: { bold: Races! We have not had any fun since Iowa. }
            says: There is running, wrestling and a dance. It is strange to be tired from something else.
            days: 1
            members: { everyone: { add: { health: 1 } } }
          on:
            label: Go on, while everyone else is watching
            says: You have the next camp to yourselves. The others come in late, and find the grass eaten.
            add: { team: 1, trust: -1 }

  bridger-road:
    pick:
      salt-lake:
        once: yes
        says: >
          Here the road to Salt Lake turns off. A farmer has come out from there with a cartload of onions, new
          cheese and green corn. You had forgotten that food could be wet. He is short of hands for his hay, too, and
          would pay in kind.
        choices:
          buy:
            label: Buy a feast
            advice: { nurse: We all need something green. It is as good as medicine. }
            says: You eat onions like apples, and weep, and nobody can tell why.
            cash: -$12
            members: { everyone: { add: { health: 1 } } }
          hay:
            label: Stop, and work at his hay for 90 lb of flour
            advice: { wary: Flour will keep. Onions will not. }
            says: It is odd to work all day and be in the same place at night.
            days: 2
            items: { food: 90 }
          swap:
            label: Swap him trade goods for a load of hay
            says: He has not had a new shirt in three years. He puts on both.
            items: { goods: -1 }
            add: { team: 1 }
          on:
            label: Look the other way
            says: The smell of the cheese keeps up with you for a mile.

      california:
        once: yes
        says: >
          Five wagons have caught gold fever, and are turning off for California. They have the company's only
          spare wheels, and its best guard. The captain asks if you will try to talk them out of it. One of them
          asks if you would like to buy what he no longer needs.
        choices:
          argue:
            label: Stop, and argue with them
            advice: { kind: The captain never asks for anything. Help him. }
            says: You talk all day about apples and rain. Three of them stay.
            days: 1
            add: { trust: 1 }
          buy:
            label: Buy his ox, and wish him luck
            advice: { wary: They will go anyway. That is a good ox. }
            says: The captain sees the money change hands, and turns his horse away.
            cash: -$10
            items: { oxen: 1 }
            add: { trust: -1 }
          sell:
            label: Sell them flour for the desert, for $12
            says: They pay without counting. They expect to be picking it up off the ground by October.
            items: { food: -60 }
            cash: $12
          none:
            label: Keep out of it
            says: They go off singing. Afterwards the circle of wagons has a gap in it.

      shoshone-camp:
        once: yes
        says: >
          A large Shoshone camp is on the move, with its lodge poles dragging. A woman stops to look at your oxen,
          and clicks her tongue. "Who taught you to keep animals?" she says. "We have a valley where we rest our
          horses. The wagons have eaten all the other ones, so we do not show it for nothing."
        choices:
          goods:
            label: Pay her in trade goods
            says: It is behind a hill that you would have sworn had nothing behind it. She counts your oxen in, and out.
            items: { goods: -1 }
            days: 1
            add: { team: 2 }
          flour:
            label: Pay her in flour
            says: She says that it is poor stuff beside camas, but that her children like it.
            items: { food: -50 }
            days: 1
            add: { team: 2 }
          follow:
            label: Follow their tracks, and graze there without asking
            advice:
              bold: Grass is grass. They will never know.
              josette: They will know before you have unyoked.
            outcomes:
              found:
                label: you find it
                chance: 45%
                says: You find it, and leave it looking like all the other valleys.
                add: { team: 2 }
              misled:
                label: you are led astray
                says: The tracks go round a mountain and come back to the road. She is sitting there, and waves.
                days: 2
          on:
            label: Thank her, and keep to the road
            says: She says something to your near ox, in a sympathetic voice.
