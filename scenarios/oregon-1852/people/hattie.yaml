# Hattie: three scenes, what comes of them, and an epilogue.
party:
  people:
    hattie:
      about: Your ward, 12, a ferryman's orphan. She means to write everything down. A river hand.
      art: hattie
      pronouns: she
      traits: [pilot, child, bold]
      vars:
        missed: Somebody will count this one, going by.
        left: There are her father's boat hook and nine blank notebooks, numbered.
        habit: She was always asking me how to spell things,

events:
  first-scenes:
    pick:
      hattie-graves:
        once: yes
        cast: { hattie: { person: hattie } }
        says: >
          ${hattie}'s diary for Tuesday says, "Made 16 miles. Passed 11 graves. Beans." Now she wants the names as
          well. They are only pencil on boards, and will be gone by winter. "Nobody wrote down Pa," she says. But the
          graves lie well off the road, and the wagon does not wait.
        choices:
          slow:
            label: Go slowly through the worst of it, so that she gets them all
            says: >
              She gets 214, with the towns. Where there is no name she puts what there is: "A small one, with a blue
              cup."
            days: 1
          run:
            label: Let her run out and back
            says: She goes three miles to the wagon's one, and falls asleep in her plate. She does not miss any.
            members: { hattie: { add: { health: -1 }, set: { cause: exhaustion } } }
          forbid:
            label: Keep her away from such places
            says: She stays on the seat, and counts. Wednesday says, "Made 15 miles. Passed 9 somebodies."

  second-scenes:
    pick:
      hattie-read:
        once: yes
        cast: { hattie: { person: hattie } }
        says: >
          Mrs. Ansley has found the diary, and read out the part where she has "a voice like a gate." Deacon Frye
          "prays at people." The captain "is frightened all the time, and goes on anyway." The company wants it
          burned. ${hattie} wants to know which part is not true.
        choices:
          defend:
            label: Say that she may write what she sees
            says: >
              Nobody speaks to you for some days. They do speak to ${hattie}, rather carefully, and mention their good
              deeds.
            add: { trust: -2 }
            later: { event: hattie-captain, stops: 2 }
          supper:
            label: Soothe them with a supper, and a new page
            says: >
              She reads out something nice about each of them. It takes her all afternoon to find it, and it is all
              true as well.
            items: { food: -40 }
          burn:
            label: Tear out those pages
            says: She watches them burn. The next six days say only "Beans."
            members: { hattie: { add: { health: -1 }, set: { cause: exhaustion } } }

  third-scenes:
    pick:
      hattie-asked:
        once: yes
        cast: { hattie: { person: hattie } }
        says: >
          An old man has ridden out from Oregon to meet his son, who was to start in April with a wife and a baby. He
          has stopped every wagon for four hundred miles, and each has told him to ask the next. ${hattie} has gone
          white. "What name?" she says.
        choices:
          look:
            label: Hold up the company, and let her search all her notebooks
            days: 2
            add: { trust: -2 }
            outcomes:
              named:
                needs: { any: [{ chose: hattie-graves.slow }, { chose: hattie-graves.run }] }
                says: >
                  The son's name is there. He is buried by a cottonwood on the Platte. But the wife and baby are not
                  in the book, so they must be alive, somewhere behind. The old man rides on to meet them, and leaves
                  you half of his pack.
                items: { food: 50 }
                add: { wishes: 1 }
                members: { hattie: { gains: content } }
              counted:
                says: >
                  She has only numbers. But she can tell him every train that she has seen with a baby in it, and he
                  writes them on his cuff. It is the first time that anyone has needed her book.
                add: { wishes: 1 }
                members: { hattie: { gains: content } }
          sell:
            label: Sell him the diary for $12, to read as he rides
            says: She hands it up to him herself. She does not ask you for another.
            cash: $12
            members: { hattie: { add: { health: -2 }, set: { cause: exhaustion } } }
          on:
            label: Say that you are sorry, and drive on
            says: He touches his hat, and stops the wagon behind.

  returns:
    pick:
      hattie-captain:
        cast: { hattie: { person: hattie } }
        says: >
          Captain Stroud stops by with a new pencil for ${hattie}. "Goes on anyway," he says. "I have had worse said."
          He moves your wagon up the line.
        add: { trust: 1 }

epilogue:
  hattie-content:
    when: finish::reaches_oregon()
    cast: { hattie: { person: hattie, trait: content } }
    says: >
      ${hattie}'s diary is printed when she is sixty. People write from all over the States to ask about one page or
      another, and she answers every one.
  hattie-wanting:
    when: finish::reaches_oregon()
    cast: { hattie: { person: hattie, without: content } }
    says: ${hattie} teaches school. When her pupils ask about the crossing, she says that it was mostly beans.
  hattie-dead:
    when: party::leader().alive
    cast: { hattie: { person: hattie, dead: yes } }
    says: You wrote ${hattie} down. You put the date, the place, and who her father was.
