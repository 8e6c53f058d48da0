# Orpha: three scenes, what comes of them, and an epilogue.
party:
  people:
    orpha:
      about: Your cousin, 19, who takes things apart. She wants one invention of hers to work. A mender.
      art: orpha
      pronouns: she
      traits: [mender, bold]
      vars:
        missed: Her pockets are full of screws, and you leave them there.
        left: It holds the insides of everything that has stopped working since the Missouri.
        habit: She was always filing something, half the night,

events:
  first-scenes:
    pick:
      orpha-meter:
        once: yes
        cast: { orpha: { person: orpha } }
        says: >
          The coffee mill is missing, and so is the inside of the clock. ${orpha} has made them into an engine for
          counting the turns of the back wheel. "It will tell us to the yard how far we have come," she says. "It only
          needs a day's work, and one more cog." So far it says that you are in China.
        choices:
          day:
            label: Let her finish it
            says: >
              It clicks once a turn and rings once a mile. By evening the whole company is listening for the bell, and
              walking a little faster toward it.
            days: 1
          cog:
            label: Buy her the Ansleys' apple peeler, for the cog
            says: >
              Mrs. Ansley asks what can be wanted with an apple peeler, so far from an apple. Next day the engine
              rings its first mile.
            cash: -$6
          mill:
            label: Have the coffee mill put back together
            says: >
              She does it in ten minutes, without a word. It grinds better than before, and the neighbours borrow it
              every morning.
            add: { trust: 1 }
            members: { orpha: { add: { health: -1 }, set: { cause: exhaustion } } }

  second-scenes:
    pick:
      orpha-guidebook:
        once: yes
        cast: { orpha: { person: orpha } }
        says: >
          The guidebook says that the next spring is nine miles on. ${orpha} has been checking it against her own
          figures, and says that the author has never been here. "He copies from another book, and he copies wrong.
          The water is behind that hill." The captain is going by the book.
        choices:
          follow:
            label: Turn off alone, behind the hill
            add: { trust: -1 }
            outcomes:
              measured:
                label: she is right
                needs: { any: [{ chose: orpha-meter.day }, { chose: orpha-meter.cog }] }
                says: >
                  The engine rings, and there is the spring, with grass to the oxen's knees. You send back for the
                  others. ${orpha} is unbearable.
                add: { team: 2 }
              guessed:
                label: she is right
                chance: 50%
                needs: { not: { any: [{ chose: orpha-meter.day }, { chose: orpha-meter.cog }] } }
                says: She had only her own paces to go by, but she paces very evenly. The spring is there.
                add: { team: 2 }
              dry:
                label: she is wrong
                says: Behind the hill is another hill. "I could have been sure," says ${orpha}, "with a coffee mill."
                add: { team: -2 }
          book:
            label: Stay with the company
            says: It is thirteen miles. Nobody blames the captain, and ${orpha} corrects his book in ink.
            add: { team: -1 }

  third-scenes:
    pick:
      orpha-brake:
        once: yes
        cast: { orpha: { person: orpha } }
        says: >
          ${orpha} has drawn a brake, worked by a lever from the seat, so that nobody need chain a wheel on a hill
          again. Mr. Sayles studies it for a long time. He offers fourteen dollars for the drawing, provided that it is
          called the Sayles Brake and she never mentions the matter.
        choices:
          build:
            label: Refuse him, and stop to build it
            says: >
              It takes a wagon bow, a boot sole and both days. She burns her initials into the lever, where the hand
              goes.
            cash: -$12
            days: 2
            add: { trust: -1, wishes: 1 }
            members: { orpha: { gains: content } }
            later: { event: orpha-hill, stops: 1 }
          press:
            label: Let her take the lever off your printing press
            when: vars.purpose == "press" && vars.errand > 0
            says: >
              It is just the right length. She has it off, and some other parts, before you have finished saying yes.
            days: 1
            add: { errand: -1, wishes: 1 }
            members: { orpha: { gains: content } }
            later: { event: orpha-hill, stops: 1 }
          sell:
            label: Sell him the drawing, for $14
            says: >
              She hands it over herself. "I left out a pin," she tells you afterwards, but it does not seem to cheer
              her.
            cash: $14
            add: { team: -1 }
            members: { orpha: { add: { health: -2 }, set: { cause: exhaustion } } }
          keep:
            label: Tell her to keep it for Oregon
            says: She folds it small. On the next hill she chains the wheel like everybody else.
            add: { team: -1 }

  returns:
    pick:
      orpha-hill:
        cast: { orpha: { person: orpha } }
        says: >
          At the top of a long hill, everyone stops to chain their wheels. ${orpha} drives past them, pulls the lever,
          and goes down at a walk, eating a biscuit.
        add: { team: 1 }

epilogue:
  orpha-content:
    when: finish::reaches_oregon()
    cast: { orpha: { person: orpha, trait: content } }
    says: >
      Half the wagons in the valley come to have ${orpha}'s brake. She has lost interest by then, and is working on
      something with wings.
  orpha-wanting:
    when: finish::reaches_oregon()
    cast: { orpha: { person: orpha, without: content } }
    says: ${orpha} mends clocks in Oregon City. In a drawer she has eighty drawings, which she does not show to people.
  orpha-dead:
    when: party::leader().alive
    cast: { orpha: { person: orpha, dead: yes } }
    says: You find a cog in ${orpha}'s apron. You never learn what it was for.
