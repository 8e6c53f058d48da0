# From the Blue Mountains to Oregon City.
events:
  columbia:
    pick:
      relief-flour:
        once: yes
        says: >
          A man has come out from the valley with a wagonload of flour, which the settlers gave for the starving. He
          is selling it at forty cents a pound. He has a shotgun across his knees, and a list of the givers still
          tacked to the tailboard.
        choices:
          buy:
            label: Buy 50 lb from him
            says: The sack has "God speed you, from the ladies of Salem" on it.
            items: { food: 50 }
            cash: -$20
          shame:
            label: Read out the list, and ask for his name to add to it
            needs: { trait: talker }
            says: >
              ${the::talker()} promises to call on every one of them, and tell them how it went. He finds that there
              has been a misunderstanding.
            items: { food: 35 }
          rush:
            label: Lead the company up to the wagon, gun or no gun
            advice:
              bold: That flour was given for us. He will never shoot.
            needs: { vars: { trust: 4 } }
            outcomes:
              yields:
                label: he gives way
                chance: 55%
                says: Sixty thin people walk toward him without a word. He gets down on the other side.
                items: { food: 60 }
              fires:
                label: he fires
                cast: { you: { leader: yes } }
                says: It is only birdshot, and he is sorrier than you are. But you were in front.
                items: { food: 60 }
                members: { you: { add: { health: -2 }, set: { cause: a gunshot } } }
          on:
            label: Tighten your belt
            advice:
              kind: He is frightened, and frightened men do shoot.
            says: He calls after you that it will be fifty cents tomorrow.

      deschutes:
        once: yes
        says: >
          The Deschutes comes out of its canyon white, and loud. A Tenino man has a canoe, and takes people over while
          the wagons are dragged through. "Yesterday a man told me that it was too much," he says. "That is his hat."
        choices:
          pay:
            label: Pay him
            advice:
              kind: I do not want him to have your hat.
            says: He puts you down on the other side with dry feet, and goes back for the next argument.
            cash: -$9
          goods:
            label: Pay him in shirts
            says: He has a stack already, but he has a large family.
            items: { goods: -1 }
          ride:
            label: Ride over in the wagon
            advice:
              bold: He says that to everybody. It is probably his own hat.
            outcomes:
              steered:
                label: safely over
                needs: { trait: pilot }
                says: ${the::pilot()} looks at where the hat is, and crosses well above it.
              over:
                label: safely over
                chance: 55%
                needs: { not: { trait: pilot } }
                says: The water comes in over the tailboard, looks round, and goes out again.
              swept:
                label: you are swept off
                cast: { you: { leader: yes } }
                says: He comes and gets you, in the canoe. He gets your hat too, and keeps it.
                members: { you: { add: { health: -2 }, set: { cause: drowning } } }

      ansley-stops:
        once: yes
        says: >
          Mrs. Ansley, who has complained every day since Iowa, has stopped. She is sitting on a rock with her bonnet
          in her lap, and says that she will stay here, thank you. Mr. Ansley has tried everything. The wagons are
          going by.
        choices:
          ride:
            label: Make her a bed in your wagon
            says: >
              For two days she says nothing. On the third she remarks that your wagon smells, and Mr. Ansley bursts
              into tears.
            add: { team: -1 }
            later: { event: ansley-house, at: oregon-city }
          sit:
            label: Sit down on the next rock
            says: >
              She tells you about her kitchen in Ohio, shelf by shelf. It is a large kitchen. When she has got to the
              end of it, she puts on her bonnet.
            days: 3
            later: { event: ansley-house, at: oregon-city }
          on:
            label: Leave it to her husband
            says: >
              They come in after dark. You hear that he carried her, and that she did not say a word about how he did
              it.
            add: { trust: -1 }

      cattle-buyer:
        once: yes
        says: >
          A settler has ridden out to buy worn oxen, and will give cash for two of yours. He says that you will not
          need them if you go down by the river, and that the river is not cheap. If you go by the mountain, he
          admits, you will need them very much.
        choices:
          sell:
            label: Sell him two, for $36
            needs: { items: { oxen: 4 } }
            says: They have walked from the Missouri for you. They go off with him without looking round, eating.
            items: { oxen: -2 }
            cash: $36
          beef:
            label: Swap him one for 90 lb of flour and beans
            needs: { items: { oxen: 3 } }
            says: He throws in an onion, and you pass it round like a watch.
            items: { oxen: -1, food: 90 }
          keep:
            label: Keep the team together
            says: He says that he would have done the same, and did, and shows you where they are buried.

  river:
    pick:
      gorge:
        once: yes
        says: >
          The road stops at the water. Below here the Columbia goes through the mountains in a trough of black rock,
          with the wind blowing up it. The boatmen know that you have no choice. Wasco men, whose river it is, take
          cargo by canoe. And there are logs.
        choices:
          boat:
            label: Take passage on a boat
            advice:
              kind: We have come too far to drown now.
            says: You lie on your own bedding, and watch the cliffs go by without anyone's having to pull.
            cash: -$45
          canoes:
            label: Hire Wasco canoes
            advice:
              wary: The Wasco have run this river all their lives, and they ask half the price.
            says: The steersman tells you the name of each rapid, and who it belongs to, just before you go down it.
            items: { goods: -1 }
            cash: -$20
          belt:
            label: Pay for the boat out of Joel's belt
            when: vars.purpose == "belt" && vars.errand >= 2
            says: You have carried it to within a hundred miles of her door. The boatman gives you change.
            cash: $15
            add: { errand: -2 }
          line:
            label: Build a raft, and rope it down the rapids
            items: { rope: -1 }
            days: 4
            outcomes:
              down:
                label: safely down
                chance: 70%
                says: It is like leading a barn on a string. But it gets there.
              spilled:
                label: the rope parts
                chance: 20%
                says: The rope parts in a narrow place, and you wade for your things until dark.
                items: { food: -50 }
                members: { everyone: { add: { health: -1 }, set: { cause: cold } } }
              wrecked:
                label: the raft is lost
                ending: wrecked
          raft:
            label: Build a raft, and run the rapids
            advice:
              bold: Logs are free, and the river is going our way.
            days: 2
            outcomes:
              steered:
                label: safely down
                chance: 90%
                needs: { trait: pilot }
                says: >
                  ${the::pilot()} stands at the sweep for two days, in the sleet, shouting "Left." You touch nothing.
                members: { everyone: { add: { health: -1 }, set: { cause: cold } } }
              down:
                label: safely down
                chance: 50%
                needs: { not: { trait: pilot } }
                says: >
                  You go through with the water up to your waists, and everybody screaming, and come out into a calm.
                members: { everyone: { add: { health: -1 }, set: { cause: cold } } }
              drowned:
                label: someone is lost
                chance: 30%
                needs: { not: { trait: pilot } }
                cast: { one: { leader: no } }
                says: The raft stands on its edge, and comes down again. ${one} was holding on next to you.
                members: { one: { dies: drowning } }
              wrecked:
                label: the raft is lost
                ending: wrecked

  cascades:
    pick:
      portage:
        once: yes
        says: >
          Everything must be carried round the rapids, in the rain. A man has built a railway for the purpose. It
          has wooden rails, one car and one mule, and he is very proud of it.
        choices:
          rail:
            label: Send it all by the railway
            says: The mule has heard all the remarks that people make, and does not look round.
            cash: -$10
          carry:
            label: Carry it yourselves
            advice: { bold: It is the last time. One more heave. }
            says: You had not known that you owned so much, or that so much of it had corners.
            members: { everyone: { add: { health: -1 }, set: { cause: exhaustion } } }
          slow:
            label: Carry it a little at a time
            advice: { kind: We are nearly there. Let us all get there. }
            says: The path is lined with other people's things, and you get to know them all.
            days: 3

      head-wind:
        once: yes
        says: >
          Below the rapids the wind is blowing straight up the river, with sleet in it. No boat can start. Hundreds
          of people are camped on the stones, and many are sick. A steamboat could get through, and its captain
          knows what that is worth.
        choices:
          steamer:
            label: Pay for the steamboat
            says: There is a stove in the cabin. Nobody speaks. You all just look at it.
            cash: -$15
          wait:
            label: Wait for the wind to drop
            advice:
              wary: Waiting costs nothing but dinners.
            says: You sit under a wet quilt, fifty miles from the end, and eat what there is.
            days: 4
          walk:
            label: Walk down the bank, by the cattle path
            advice: { bold: We have walked this far. }
            cast: { one: { leader: no }, you: { leader: yes } }
            says: It goes along the face of a cliff, under waterfalls. You and ${one} go in front, and get the most.
            members:
              one: { add: { health: -1 }, set: { cause: cold } }
              you: { add: { health: -1 }, set: { cause: cold } }

  mount-hood:
    pick:
      laurel:
        once: yes
        says: >
          The forest is so thick that there is no grass at all. The only green thing is a shiny bush, which the
          gatekeeper told you is poison. The oxen have not eaten for two days, and are looking at it.
        choices:
          flour:
            label: Feed them your own flour
            says: They eat it out of your hat, and then try the hat.
            items: { food: -50 }
          tie:
            label: Tie them up short, and let them go hungry
            advice: { wary: Hungry is better than dead. }
            says: They bawl all night. In the morning they have eaten the bark off the tree.
            add: { team: -2 }
          loose:
            label: Turn them loose, and hope that they know better
            advice: { bold: Animals always know what is bad for them. }
            outcomes:
              wise:
                label: they leave it
                chance: 50%
                says: They find some moss, and a pair of somebody's trousers.
              poisoned:
                label: they eat it
                says: They do not know better. In the morning one is dead, and the rest are not well.
                items: { oxen: -1 }
                add: { team: -2 }

      summit-swamp:
        once: yes
        says: >
          The top of the mountain turns out to be a swamp. The wagon is in it up to the bed, and it has begun to
          sleet. Ahead of you a family has given up, and is walking on with what they can carry.
        choices:
          logs:
            label: Camp in the sleet, and build a road of poles over it
            advice: { mender: Give me an axe and a few days. }
            cast: { you: { leader: yes } }
            says: It is the best part of the Barlow Road, and you wonder whom to charge.
            days: 4
            members: { you: { add: { health: -1 }, set: { cause: cold } } }
          push:
            label: Get into the mud, and push
            advice: { bold: All together now! }
            says: It comes out. One of your boots does not.
            members: { everyone: { add: { health: -1 }, set: { cause: cold } } }
          whip:
            label: Make the oxen drag it out
            says: They lie down in the yoke, and get up, and lie down. Each time it is a foot further.
            add: { team: -2 }

  barlow-road:
    pick:
      laurel-hill:
        once: yes
        art: laurel-hill
        says: >
          The Barlow Road goes over the edge of Laurel Hill, and you have to lie down to see the rest of it. The trees
          at the top are cut in rings by other people's ropes. At the bottom there is a heap of wheels.
        choices:
          rope:
            label: Lower the wagon from a stump
            says: >
              You pay it out an inch at a time, round a smoking stump. The wagon arrives at the bottom like a spider.
            items: { rope: -1 }
            days: 1
          friends:
            label: Ask the company for their ropes and their backs
            needs: { vars: { trust: 6 } }
            says: Everyone who is left takes hold. It is the last thing that you all do together.
            days: 1
            add: { trust: -2 }
          carry:
            label: Take it to pieces, and carry it down
            advice:
              wary: Slowly. I do not care how long it takes.
            says: It is ninety trips, in the rain. You have three bolts left over.
            days: 4
            members: { everyone: { add: { health: -1 }, set: { cause: exhaustion } } }
          tree:
            label: Drag a tree behind, and drive down
            advice:
              bold: Everybody drags a tree. That heap is from people who did it badly.
            outcomes:
              braked:
                label: safely down
                needs: { trait: mender }
                says: >
                  ${the::mender()} picks the tree, and chains it on butt first, so that the branches dig in. It is
                  almost dull.
                add: { team: -2 }
              down:
                label: safely down
                chance: 55%
                needs: { not: { trait: mender } }
                says: The tree, the wagon and the oxen arrive in that order, but they arrive.
                add: { team: -2 }
              runaway:
                label: it runs away
                cast: { you: { leader: yes } }
                says: The chain parts. You hold on for longer than you should.
                items: { oxen: -2 }
                members: { you: { add: { health: -2 }, set: { cause: a runaway wagon } } }

  returns:
    pick:
      barlow-toll:
        says: >
          The gatekeeper takes your five dollars. You ask what it is for, and he says that you will see where some of
          the trees have been cut.
        cash: -$5

      ansley-house:
        says: >
          Mrs. Ansley's sister has a house here, with a dry loft. You are to have it for the winter. Mrs. Ansley says
          that it is draughty, and that you will not like it.
        add: { trust: 1 }
