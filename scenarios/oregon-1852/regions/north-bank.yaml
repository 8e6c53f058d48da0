# The north bank of the Platte: sand, no timber, and fewer people.
events:
  north-bank:
    pick:
      sand-hills:
        once: yes
        says: >
          The bluffs come right down to the river, and the road goes over them in sand up to the hubs. One team
          can hardly move a wagon in it. People are joining their teams together, and taking one wagon up at a time.
        choices:
          double:
            label: Join teams, and help with everybody's wagon
            advice:
              kind: If we help them up, they will help us.
            says: You climb the same hill nineteen times, and get to know it.
            days: 2
            add: { trust: 1 }
          first:
            label: Take their help with your own wagon, and go on
            says: From the top you can see them all, very small, still at it. They can see you too.
            add: { trust: -1 }
          carry:
            label: Unload, and carry everything up on your backs
            cast: { one: { leader: no } }
            says: ${one} takes the stove. It is never mentioned again, except daily.
            members: { one: { add: { health: -1 }, set: { cause: exhaustion } } }
          whip:
            label: Make your own oxen do it
            advice:
              bold: Take a run at it!
              drover: They will do it if you make them. I wish that you would not.
            says: They do it, ten feet at a time, with their tongues out.
            add: { team: -1 }

      prairie-fire:
        once: yes
        says: >
          Somebody ahead has left a cooking fire, and now the whole north is a line of smoke. Rabbits are running
          between the wheels. The river is a mile off, over rough ground. A wagon cover burns like paper.
        choices:
          river:
            label: Run for the river
            advice: { wary: Get to the water. Nothing else is sure. }
            says: You had not known that oxen could gallop. Nor had they.
            add: { team: -2 }
          burn:
            label: Burn a patch of grass yourselves, and stand on it
            advice: { bold: Fire cannot burn the same grass twice. Give me the matches. }
            outcomes:
              safe:
                label: it goes round you
                chance: 60%
                says: The fire comes up, finds nothing to eat, and goes by on both sides.
              singed:
                label: the wagon catches
                cast: { you: { leader: yes } }
                says: The patch is a little too small. You put out the wagon cover with your hands.
                items: { food: -60 }
                members: { you: { add: { health: -2 }, set: { cause: burns } } }
          back:
            label: Turn back to the last creek, and wait for the ground to cool
            says: You go on across a black country, with the oxen sneezing.
            days: 2

      pawnee-hunters:
        once: yes
        says: >
          A whole Pawnee town is crossing the road, on its way to the summer hunt. One of its leaders rides over.
          "There is a herd behind those hills," he says. "It is our meat for half a year. If your wagons go on today,
          the noise will move it. I am asking you to wait."
        choices:
          wait:
            label: Get the company to wait
            advice:
              kind: They have more to lose than we have.
              josette: He need not have asked. Remember that.
            says: >
              You hear it from the camp, like thunder that does not stop. On the second evening some women bring over
              a load of meat. "This is for sitting still," says one.
            days: 2
            items: { food: 25 }
          round:
            label: Go round by the river, through the mud
            says: He sends a boy to show you the least bad way. It is very bad.
            add: { team: -1 }
          on:
            label: Drive on, as Sayles wants
            advice: { bold: It is a big country. There must be other buffalo. }
            says: >
              The herd goes off like smoke. He watches it go, and then looks at each wagon in turn. Many in the
              company wish that you had spoken up, now that it is too late.
            add: { trust: -1 }
