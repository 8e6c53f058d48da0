# Tabitha: three scenes, what comes of them, and an epilogue.
party:
  people:
    tabitha:
      about: Your aunt, 61, a midwife. She has delivered 412 babies, and wants to see the sea. A nurse.
      art: tabitha
      pronouns: she
      traits: [nurse, kind]
      vars:
        missed: It is the first laying-out in forty years that she has not been asked to.
        left: There are her scissors and her linen, and a shell that somebody once brought her.
        habit: She would feel my forehead whenever I went by,

events:
  first-scenes:
    pick:
      tabitha-eyes:
        once: yes
        cast: { tabitha: { person: tabitha } }
        says: >
          ${tabitha} is measuring out drops for a neighbour's child, and you notice that she counts them by the sound.
          "Since Christmas," she says. "It is like looking through a dishcloth. If you tell Captain Stroud, I shall
          tell him what you were like as a baby."
        choices:
          glasses:
            label: Find a pedlar and buy her spectacles
            says: She tries a dozen pairs. With the last she looks at you for some time. "You have got older," she says.
            cash: -$8
          learn:
            label: Learn her trade, so that you can be her eyes
            says: >
              She has you name every bottle by its smell, and tie off a length of boiled string until you can do it in
              the dark.
            days: 1
          tell:
            label: Tell the captain before she poisons someone
            says: >
              He thanks you. People stop coming to the wagon after supper. ${tabitha} sits with her bag on her knees
              in case they do.
            add: { trust: 1 }
            members: { tabitha: { add: { health: -1 }, set: { cause: exhaustion } } }

  second-scenes:
    pick:
      tabitha-birth:
        once: yes
        cast: { tabitha: { person: tabitha } }
        says: >
          Mr. Dunn comes at midnight without his hat. The baby is a month early and lying crosswise, and the company
          rolls at five whatever happens. ${tabitha} is already feeling about for her shoes. "A jolting wagon will
          kill one of them," she says. "I want it stood still."
        choices:
          stay:
            label: Stay behind with the Dunns until it is over
            days: 2
            add: { trust: 1 }
            later: { event: dunn-baby, stops: 3 }
            outcomes:
              ready:
                needs: { any: [{ chose: tabitha-eyes.glasses }, { chose: tabitha-eyes.learn }] }
                says: >
                  Between her hands and what you did for her eyes, it is done by sunrise. A girl, furious. "Four
                  hundred and thirteen," says ${tabitha}.
                add: { trust: 1 }
              blind:
                says: >
                  She does it all by touch, and it takes nineteen hours. A girl. ${tabitha} says the number, and
                  sleeps in her shoes.
                members: { tabitha: { add: { health: -1 }, set: { cause: exhaustion } } }
          ride:
            label: Let her ride with them and keep moving, though the baby may die
            members: { tabitha: { add: { health: -1 }, set: { cause: exhaustion } } }
            outcomes:
              lives:
                label: the baby lives
                chance: 60%
                says: >
                  Some time after noon there is a thin noise from the Dunns' wagon, and the news goes up the line from
                  driver to driver.
                add: { trust: 1 }
                later: { event: dunn-baby, stops: 3 }
              lost:
                label: the baby dies
                says: Mrs. Dunn lives. ${tabitha} comes back, washes her arms, and does not add to her number.
                add: { trust: -1 }

  third-scenes:
    pick:
      tabitha-view:
        once: yes
        cast: { tabitha: { person: tabitha } }
        says: >
          "It is going faster now," says ${tabitha}. "By the time we get to any sea, I shall only be able to hear it."
          She points at a bare butte, a little to the left of where it is. "They say you can see a hundred miles from
          that. I should like a hundred miles."
        choices:
          climb:
            label: Hold up the company, and lead her up on foot
            says: >
              At the top the sagebrush runs out grey and blue to the edge of the world, with the wind going over it in
              swells. "Is it like that?" You say that you believe it is. "Well, then," she says.
            days: 2
            add: { trust: -2, wishes: 1 }
            members: { tabitha: { add: { health: 1 }, gains: content } }
          drive:
            label: Haul her up in the wagon, at the noon halt
            says: >
              The oxen think you have gone mad. She stands on the seat, holding your hair, and turns slowly all the
              way round.
            add: { team: -3, wishes: 1 }
            members: { tabitha: { gains: content } }
          later:
            label: Say that there is no time
            says: >
              "No," she agrees. She keeps her face to the butte until it is behind you.
            members: { tabitha: { add: { health: -1 }, set: { cause: exhaustion } } }

  returns:
    pick:
      dunn-baby:
        says: >
          Mrs. Dunn brings the baby round to be admired, and a side of bacon that she cannot spare. She will not take
          it back. She has named the child Sweetwater, and nobody has been able to stop her.
        items: { food: 30 }

epilogue:
  tabitha-content:
    when: finish::reaches_oregon()
    cast: { tabitha: { person: tabitha, trait: content } }
    says: >
      One June you take ${tabitha} to the coast. She is quite blind by then. She walks in up to her knees and says
      that she has seen it already.
  tabitha-wanting:
    when: finish::reaches_oregon()
    cast: { tabitha: { person: tabitha, without: content } }
    says: ${tabitha} lives twelve more years, sixty miles from the sea. It is never quite the right week to go.
  tabitha-dead:
    when: party::leader().alive
    cast: { tabitha: { person: tabitha, dead: yes } }
    says: You keep ${tabitha}'s list of babies. Some of them are grandparents, and none of them knows.
