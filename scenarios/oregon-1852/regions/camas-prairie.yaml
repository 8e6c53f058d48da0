# The new road north of the Snake: the lava, and the Camas Prairie.
events:
  lava:
    pick:
      black-rock:
        once: yes
        says: >
          The lava lies across the whole country, like a black sea that has been stopped in a storm. The road squeezes
          between it and the mountain, over edges that cut like broken bottles. The oxen are leaving blood on them.
        choices:
          boots:
            label: Stop, and make them boots out of the wagon cover
            advice: { drover: Look at their feet. We stop here. }
            says: You now have half a roof, and the best-dressed team in the territory.
            days: 2
          clear:
            label: Go ahead of them, and shift the worst stones by hand
            cast: { one: { leader: no }, you: { leader: yes } }
            says: You and ${one} wear out your gloves by noon, and after that your hands.
            members:
              one: { add: { health: -1 }, set: { cause: exhaustion } }
              you: { add: { health: -1 }, set: { cause: exhaustion } }
          wrap:
            label: Unpick a rope, and wrap their hooves in it
            says: They go along with a soft, swishing sound, like people in slippers.
            items: { rope: -1 }
          on:
            label: Drive on over it
            advice: { bold: It cannot go on much longer. }
            says: It goes on for two more days.
            add: { team: -2 }

      lost-river:
        once: yes
        says: >
          The river that you have been following gets smaller and smaller, and then goes into the ground. So few wagons
          have come this way that there is no road to follow. The company cannot agree where the next water is. A
          Bannock man, driving some horses, has stopped to listen.
        choices:
          ask:
            label: Offer him trade goods for the way
            advice: { wary: He lives here. We are guessing. }
            says: >
              He draws it in the dust, with every spring. "We have always had a road here," he says. "It is only new
              to you."
            items: { goods: -1 }
          follow:
            label: Wait, and follow his horses at their own pace
            says: They are in no hurry. He looks round now and then, like a man who is being followed by geese.
            days: 2
          guess:
            label: Lead the company toward a green patch that you can see
            advice: { bold: Green means water. Anyone knows that. }
            outcomes:
              water:
                label: it is water
                chance: 45%
                says: It is a spring. You try to look as if you had known.
                add: { trust: 1 }
              juniper:
                label: it is not
                says: It is juniper, growing out of dry rock. It is a long, quiet way back.
                add: { team: -2, trust: -1 }

      ice-cave:
        once: yes
        says: >
          There has been no water since yesterday. Cold air is coming out of a hole in the lava, and a stone that you
          drop into it goes "tink". There is ice down there, a long way down, in the dark.
        choices:
          rope:
            label: Let down a bucket and a hatchet, and somebody to use them
            says: It comes up in blue lumps. The rock has sawn the rope half through, and you leave it hanging there.
            items: { rope: -1 }
          climb:
            label: Send someone down without a rope
            advice: { bold: There are plenty of handholds. I can see one. }
            cast: { who: { leader: no, without: child, ask: "Who climbs?" } }
            outcomes:
              up:
                label: no fall
                chance: 55%
                says: ${who} hands up ice until everyone has had enough, and comes out with frost on ${who.their} hair.
              fall:
                label: a fall
                says: ${who} finds the ice all at once. You get ${who.them} out, and some of it.
                members: { who: { add: { health: -3 }, set: { cause: a fall } } }
          on:
            label: Drive on, dry
            advice: { kind: Nobody is going into that hole. }
            says: The oxen have to be dragged away from the smell of it.
            add: { team: -2 }

  camas-prairie:
    pick:
      camas-field:
        once: yes
        says: >
          The company has turned its cattle loose on the best grass since Iowa. A Bannock woman walks up through them,
          with a digging stick. "This is not wild," she says. "My grandmother dug here, and put the small ones back,
          and so do I. Your animals are standing on our winter."
        choices:
          move:
            label: Make the company move the herd to the hills
            advice: { kind: We would not let them graze horses in our corn. }
            says: >
              It is not a popular idea. That evening she brings you a cake of baked camas, as big as a cheese. It
              tastes like pears and smoke.
            add: { trust: -1 }
            items: { food: 80 }
          own:
            label: Take your own oxen off it
            says: She nods. "That is one wagon," she says, and goes on to the next.
          stay:
            label: Let them eat
            advice: { wary: Our oxen are starving too. It is only one night. }
            says: By morning it looks like a barnyard. She is going over it on her knees, to see what is left.
            add: { team: 1 }

      death-camas:
        once: yes
        says: >
          Everyone is digging camas. Your bucket is half full when a Shoshone girl tips it out, and sorts it into two
          heaps that look exactly alike. "Those are supper," she says. "Those will kill you. Who is your mother?
          Did she teach you nothing?"
        choices:
          learn:
            label: Stay, and let her teach you
            advice: { wary: I cannot see any difference. Let us learn it properly. }
            says: She is a hard teacher, and has her friends come to watch. By night you are right every time.
            days: 1
            items: { food: 50 }
          trade:
            label: Trade for 60 lb that her family has baked
            says: It has been three days in a pit, and is as sweet as molasses.
            items: { goods: -1, food: 60 }
          dig:
            label: Go on digging, now that you have seen how it is done
            advice: { bold: The bad ones are a little more pointed. I think. }
            items: { food: 45 }
            outcomes:
              right:
                label: you pick right
                chance: 60%
                says: They are like small, gluey potatoes.
              wrong:
                label: you pick wrong
                cast: { one: { leader: no } }
                says: It only takes one. ${one} gets it.
                members: { one: { add: { health: -3 }, set: { cause: poisoning } } }
