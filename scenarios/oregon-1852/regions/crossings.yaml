# The upper Platte, and the dry drive to the Green.
events:
  upper-platte:
    pick:
      platte-ferry:
        once: yes
        says: >
          The North Platte is deep here, and so cold that it hurts your teeth. The ferrymen look at each wagon before
          they say the price. Below the ferry, people are crossing for nothing in their wagon boxes, and below them a
          man is sitting on the bank with a long pole, for the ones who do not.
        choices:
          ferry:
            label: Pay the ferrymen
            advice:
              kind: Please pay. I have been watching the man with the pole.
            says: They take it without looking up. They have a keg nearly full.
            cash: -$12
          float:
            label: Float over in the wagon box
            advice:
              bold: It is only water. Look, that family has got over.
            cast: { who: { leader: no, without: child, ask: "Who takes the line across?" } }
            days: 1
            outcomes:
              over:
                label: safely over
                chance: 70%
                says: >
                  ${who} comes out blue on the other side, with the line in ${who.their} teeth, and ${who.they} cannot
                  let go of it. The rest is only work.
              under:
                label: swept away
                says: ${who} goes under in midstream. The man with the pole earns his dollar.
                items: { food: -40 }
                members: { who: { add: { health: -2 }, set: { cause: drowning } } }
          pilot:
            label: Swing the box over on a line
            needs: { trait: pilot }
            says: >
              ${the::pilot()} sets it at a slant, and the current pushes it across by itself. The ferrymen come down
              to ask you to move along.
            items: { rope: -1 }
          work:
            label: Haul on the ferry rope, for your passage
            advice:
              wary: We have strong backs, and a thin purse.
            says: You cross the Platte sixty-two times, and the last time you bring the wagon.
            days: 2

      platte-herd:
        once: yes
        says: >
          The wagons go over by ferry, but the cattle must swim, and they will not. Three times the company's herd has
          got to the middle, turned in a ring, and come back. Some Lakota men, who have been watching with interest,
          offer to do it for a shirt apiece.
        choices:
          hire:
            label: Hire them
            advice:
              wary: They have been crossing this river all their lives. Hire them.
            says: >
              One of them swims over with an arm across the lead ox, talking in its ear. It takes ten minutes. He asks
              if you have far to go, and looks concerned.
            items: { goods: -1 }
          lead:
            label: Lead them over
            needs: { trait: drover }
            says: >
              ${the::drover()} notices that they have the sun in their eyes, and waits until it is behind them. They
              walk straight in.
            add: { team: -1 }
          swim:
            label: Swim out yourself, and break the ring
            advice:
              bold: Get in and show them! The whole company is watching.
            outcomes:
              broken:
                label: you turn them
                chance: 50%
                says: You go over on the back of somebody's cow, hitting out with your hat.
                add: { trust: 1 }
              kicked:
                label: you are kicked
                cast: { you: { leader: yes } }
                says: They go across, over you. The Lakota fish you out, and do not charge for it.
                members: { you: { add: { health: -2 }, set: { cause: drowning } } }
          boat:
            label: Ferry your own oxen, one by one
            says: They look out over the rail at the common herd.
            cash: -$9
          wait:
            label: Wait until the herd is willing
            says: On the second morning they cross by themselves, before anyone is up.
            days: 2
            add: { team: 1 }

      high-water:
        once: yes
        says: >
          Snow has melted in the mountains, and the Platte is over its banks, with trees in it. The ferry has
          doubled its price. The river is said to drop in a few days. A man from Ohio is getting up a party to build a
          raft, and has never built one.
        choices:
          ferry:
            label: Pay double
            says: The ferryman says that he prays for this weather.
            cash: -$18
          wait:
            label: Wait for it to drop
            advice: { kind: It will go down. Everything here is telling us to wait. }
            says: You put a stick at the edge each night, and go to look at it each morning, like a sick relation.
            days: 3
            add: { team: 1 }
          raft:
            label: Join the man from Ohio
            advice:
              bold: Wood floats. What else is there to know?
            days: 1
            outcomes:
              steered:
                label: safely over
                needs: { trait: pilot }
                says: ${the::pilot()} takes his raft apart, and puts it together again as a raft.
              over:
                label: safely over
                chance: 60%
                needs: { not: { trait: pilot } }
                says: It turns round three times, so that you see all of the view.
              upset:
                label: it upsets
                cast: { one: { leader: no } }
                says: It turns out to be two rafts. ${one} has a foot on each.
                items: { food: -50 }
                members: { one: { add: { health: -2 }, set: { cause: drowning } } }

  dry-drive:
    pick:
      dry-drive:
        once: yes
        says: >
          From the Big Sandy to the Green there is no water at all. The guidebook calls it thirty-five miles. A man
          who has done it says that the guidebook was measured by a bird. You fill the kegs, the churn and your boots.
        choices:
          night:
            label: Go straight through, by night and day
            advice:
              bold: The guidebook says thirty-five miles. We can do that in one night.
            says: >
              It is nearer fifty. The oxen smell the river from five miles off, and you have to unyoke them before
              they take the wagon over the bluff.
            add: { team: -3 }
          grass:
            label: Stop first, and cut grass to carry
            advice:
              wary: I believe the man, and not the book.
            says: >
              You feed it out by the armful at midnight and at dawn. The teams that had none are lying along the last
              ten miles.
            days: 2
            add: { team: -1 }
          share:
            label: Walk, and give the oxen your own water
            advice:
              kind: They do the pulling. Let them have the water.
            cast: { one: { leader: no }, you: { leader: yes } }
            says: >
              You and ${one} swab their mouths with a rag. When you reach the Green, you all walk straight in, and
              stand there among the cattle.
            add: { team: -1 }
            members:
              you: { add: { health: -1 }, set: { cause: thirst } }
              one: { add: { health: -1 }, set: { cause: thirst } }

      leaking-keg:
        once: yes
        says: >
          It is midnight, and you are half way over fifty miles of desert, when you find that the big keg has been
          leaking since sundown. Mr. Ansley has water to spare, and has heard about your keg.
        choices:
          buy:
            label: Buy Mr. Ansley's water
            says: He measures it out with a teacup, and keeps his thumb in it.
            cash: -$20
          beg:
            label: Ask a cupful from every wagon
            advice: { kind: Nobody will refuse one cup. }
            says: Nobody refuses. Each of them looks into their own keg afterwards.
            add: { trust: -3 }
          people:
            label: Give what is left to the oxen, and go without
            advice:
              drover: If they stop, we all stop.
            says: By noon nobody can talk, which is restful.
            add: { team: -1 }
            members: { everyone: { add: { health: -1 }, set: { cause: thirst } } }
          oxen:
            label: Keep what is left for yourselves
            advice: { bold: Oxen are built for this. }
            says: They smell the Green from five miles off, and that is all that gets them there.
            add: { team: -3 }
