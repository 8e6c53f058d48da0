# Where a dead companion's scene would have come, the others remember. Each person has the words, in their `vars`.
events:
  second-scenes:
    pick:
      belongings:
        once: yes
        # So light that it gives way to any scene of the living.
        weight: 0.0001
        cast: { fallen: { dead: yes, leader: no } }
        says: >
          You have been climbing over ${fallen}'s box every night to get to the flour. Today it slides off the load
          and comes open. ${fallen.left} It weighs sixty pounds, and the hills are ahead.
        choices:
          keep:
            label: Put it all back as it was
            says: It will not go in the way that ${fallen.they} had it. You try three times.
            add: { team: -1 }
          share:
            label: Stop, and let everyone choose something
            says: >
              Nobody wants to go first. For the rest of the way you keep seeing ${fallen}'s things on other
              people's wagons.
            days: 1
          leave:
            label: Leave it by the road
            says: >
              Mrs. Dunn watches you set it down. "That was quick," she says. From the next rise you can see somebody
              from another train going through it.
            add: { trust: -1 }

  third-scenes:
    pick:
      grief:
        once: yes
        weight: 0.0001
        cast: { fallen: { dead: yes, leader: no }, mourner: { leader: no } }
        says: >
          ${mourner} has not mentioned ${fallen} since the grave, and you had thought that a good sign. Tonight
          ${mourner.they} is sitting out beyond the wagons, with no supper. "${fallen.habit}" ${mourner.they} says. "I
          used to wish that ${fallen.they} would stop."
        choices:
          sit:
            label: Sit down, and let the morning look after itself
            says: >
              It takes until sunrise, and some of it is what each of you might have done differently. You both sleep
              through the horn.
            days: 1
          company:
            label: Ask the others to come and tell what they remember
            needs: { vars: { trust: 4 } }
            says: >
              They are very tired, and they have dead of their own, but they come. You hear two things about ${fallen}
              that you never knew.
            add: { trust: -1 }
          later:
            label: Say that there will be time for this in Oregon
            says: ${mourner} agrees that there will. In the morning the plate is where you left it.
            members: { mourner: { add: { health: -1 }, set: { cause: exhaustion } } }

epilogue:
  box:
    when: rules.endings.with_wagon.contains(game::ending())
    needs: { chose: belongings.keep }
    says: The box that you would not leave stands at the foot of your bed. You have never needed to open it again.
