# Eben: three scenes, what comes of them, and an epilogue.
party:
  people:
    eben:
      about: Your nephew, 11. He means to get one particular ox, Senator, all the way to Oregon. A drover.
      art: eben
      pronouns: he
      traits: [drover, child, kind]
      vars:
        missed: He takes up less than half of it.
        left: It is mostly stones, each with a paper to say where he found it.
        habit: He said good night to every ox by name,

events:
  first-scenes:
    pick:
      eben-boots:
        once: yes
        cast: { eben: { person: eben } }
        says: >
          Senator is called that because he stands about with his mouth moving. Today he is leaving red marks in the
          sand. ${eben} has been walking behind, scuffing them out so that you will not see. "He only needs boots," he
          says. "It is not a reason to sell anybody."
        choices:
          boots:
            label: Stop, and cut boots for the whole team
            says: >
              You make them from a buffalo hide and tie them on like puddings. Senator lifts each foot and looks at
              it.
            days: 2
            add: { team: 1 }
          loose:
            label: Let him walk loose, while the others pull his share
            says: >
              He strolls behind the wagon with ${eben}, and they discuss things. The other oxen can be seen noticing.
            add: { team: -1 }
          work:
            label: Keep him in the yoke, though it may lame him
            says: >
              The feet harden, in their way. He goes a little short on the left from now on, and so, you notice, does
              ${eben}.

  second-scenes:
    pick:
      eben-trader:
        once: yes
        cast: { eben: { person: eben } }
        says: >
          A trader has a meadow full of fat oxen, which he got thin from people like you. He will give a fresh one for
          Senator and ten dollars. It is a very good offer. ${eben} says nothing at all. He has put his arm through
          the bow of the yoke, up to the shoulder.
        choices:
          trade:
            label: Trade Senator away
            says: The new ox pulls like a locomotive. ${eben} waters it, greases its neck, and does not give it a name.
            cash: -$10
            add: { team: 3 }
            members: { eben: { add: { health: -1 }, set: { cause: exhaustion } } }
          graze:
            label: Keep Senator, and pay for a night in the meadow
            says: >
              Senator eats from dusk to dawn. ${eben} sleeps against him, and comes to breakfast with hair all down
              one side.
            cash: -$7
            add: { team: 1 }
          keep:
            label: Say that he is not for sale
            says: >
              "He's one of the family, is he?" says the trader. "Which side?" ${eben} carries your water for a week
              without being asked.

  third-scenes:
    pick:
      eben-down:
        once: yes
        needs: { not: { chose: eben-trader.trade } }
        cast: { eben: { person: eben } }
        says: >
          Senator lies down in the road. The wagons behind pull out and go round, as they have gone round a thousand
          others. ${eben} sits in the dust with the great head across his legs. "You go on," he says politely. "We'll
          catch up."
        choices:
          wait:
            label: Wait, and carry water to him
            says: On the third evening he gets up, back end first, and eats ${eben}'s hat.
            days: 3
            add: { trust: -1, wishes: 1 }
            members: { eben: { gains: content } }
          mash:
            label: Make him a mash of your own flour
            items: { food: -70 }
            add: { team: -1 }
            outcomes:
              sound:
                needs: { any: [{ chose: eben-boots.boots }, { chose: eben-boots.loose }] }
                says: >
                  It is only hunger, for his feet are sound, thanks to the care that you took on the Platte. He licks
                  the pan, and stands.
                add: { wishes: 1 }
                members: { eben: { gains: content } }
              lame:
                says: He eats it, to be civil. But those feet have hurt since the Platte, and he has finished with them.
                items: { oxen: -1 }
          load:
            label: Throw out part of the ${vars.purpose}, so that he need not pull
            when: wagon::is_laden()
            says: You take off his yoke. He thinks about it for an hour, and then follows the wagon, like a dog.
            days: 1
            add: { errand: -1, wishes: 1 }
            members: { eben: { gains: content } }
          leave:
            label: Unyoke him, and lift the boy into the wagon
            needs: { items: { oxen: 3 } }
            says: Mr. Dunn shoots him, after you are out of hearing, and brings you the meat. ${eben} will not touch it.
            items: { oxen: -1, food: 40 }
            members: { eben: { add: { health: -1 }, set: { cause: exhaustion } } }

      eben-stray:
        once: yes
        needs: { chose: eben-trader.trade }
        cast: { eben: { person: eben } }
        says: >
          Beside the road lies an ox that some other party has bought, used up and left. You would not have known him.
          ${eben} is off the wagon before it stops, and Senator, without opening his eyes, begins to move his mouth.
        choices:
          wait:
            label: Wait until he can walk
            says: >
              He will never pull much again, but he leans in the right direction. ${eben} speaks to you at supper, for
              the first time since the meadow.
            items: { oxen: 1 }
            days: 4
            add: { trust: -1, wishes: 1 }
            members: { eben: { add: { health: 1 }, gains: content } }
          water:
            label: Leave him a bucket, and go on
            says: ${eben} sets it where he can reach. He walks backward for a mile.
            members: { eben: { add: { health: -1 }, set: { cause: exhaustion } } }

epilogue:
  eben-content:
    when: finish::reaches_oregon()
    cast: { eben: { person: eben, trait: content } }
    says: >
      Senator lives ten more years in a field by the Willamette, and does nothing whatever. ${eben} says that he is in
      session.
  eben-wanting:
    when: finish::reaches_oregon()
    cast: { eben: { person: eben, without: content } }
    says: ${eben} grows up to be the best stockman in the county. He gives his cattle numbers.
  eben-dead:
    when: party::leader().alive
    cast: { eben: { person: eben, dead: yes } }
    says: For weeks after ${eben} died, the oxen would stop at noon and look round for him.
