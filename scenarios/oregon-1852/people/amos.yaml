# Amos: three scenes, what comes of them, and an epilogue.
party:
  people:
    amos:
      about: A free Black man from Ohio, 34, a smith, who owns half the wagon. He wants his own shop. A mender.
      art: amos
      pronouns: he
      traits: [mender, wary]
      vars:
        missed: The only good spade in the company is one that he made.
        left: Under his tools is a board, planed and ready for a sign, with nothing on it yet.
        habit: He tapped every tyre, every night, all the way round,

events:
  first-scenes:
    pick:
      amos-papers:
        once: yes
        cast: { amos: { person: amos } }
        weight: 6
        says: >
          Two men ride in, hunting a runaway from Missouri, and ask to see ${amos}'s free papers. He was born in
          Chillicothe, and has shown them seven times since the Ohio line. "The last man tried to keep them," he tells
          you quietly. "I would sooner not hand them over again."
        choices:
          company:
            label: Call the company out to stand with him
            needs: { vars: { trust: 4 } }
            says: >
              Nine come, out of twenty wagons. It is enough. ${amos} notes which nine, and never charges them for
              anything again.
            add: { trust: -1 }
          stand:
            label: Stand beside him, and tell them to ride on
            outcomes:
              leave:
                label: they leave
                chance: 50%
                says: >
                  ${amos} goes on shaping a shoe, with the big hammer. They look at the hammer, and remember an
                  appointment.
              spite:
                label: they take revenge
                says: They go. In the night somebody cuts your picket ropes, and you spend a day finding the oxen.
                days: 1
                add: { team: -1 }
          show:
            label: Ask him to show the papers
            says: >
              He holds them up, and does not let go. They read slowly. For a week afterwards he sits up all night with
              his back against a wheel.
            members: { amos: { add: { health: -1 }, set: { cause: exhaustion } } }

  second-scenes:
    pick:
      amos-newspaper:
        once: yes
        cast: { amos: { person: amos } }
        says: >
          Some nails come wrapped in an Oregon newspaper. ${amos} reads it twice. Last summer a judge gave a man named
          Vanderpool thirty days to leave the territory, for being Black. "No land for me, I knew that. I did not know
          this. I shall need money of my own. Every tyre on this road is loose."
        choices:
          forge:
            label: Stop, and let him set up his forge, to earn $14
            says: >
              He sets thirty-one tyres, and pays you for working the bellows. The rest goes into a sock. Several
              customers tell him that they think it a good law.
            cash: $14
            days: 2
          nights:
            label: Let him work nights and keep rolling, to earn $6
            says: You fall asleep to the hammer and wake to it. He walks beside the wagon with his eyes shut.
            cash: $6
            members: { amos: { add: { health: -1 }, set: { cause: exhaustion } } }
          refuse:
            label: Say that the wagon needs all his strength
            says: He looks at you for a while. Then he shoes your oxen, perfectly, and folds the newspaper into his hat.
            add: { team: 1 }
            members: { amos: { add: { health: -1 }, set: { cause: exhaustion } } }

  third-scenes:
    pick:
      amos-north:
        once: yes
        cast: { amos: { person: amos } }
        says: >
          A packer has told ${amos} about George Bush, a Black farmer who went north of the Columbia, where the
          sheriff seldom comes, and has done well. "I will see you to the end of the road," he says. "Then I am going
          up there. There is an anvil for sale in that wagon ahead, and half of this outfit is mine."
        choices:
          sock:
            label: Add to his forge money, and haul the anvil
            needs:
              any: [{ chose: amos-newspaper.forge }, { chose: amos-newspaper.nights }]
              why: He has earned nothing at a forge.
            says: >
              He counts out the sock, and it is nearly enough. He rings the anvil once with his knuckle, and listens
              until it has quite finished.
            cash: -$10
            add: { team: -2, wishes: 1 }
            members: { amos: { gains: content } }
          buy:
            label: Pay him his half now, so that he can buy it
            says: He writes you a receipt, and signs it large, as it will look over the door.
            cash: -$35
            add: { wishes: 1 }
            members: { amos: { gains: content } }
            later: { event: amos-shoes, stops: 1 }
          load:
            label: Trade part of the ${vars.purpose} for it
            when: wagon::is_laden()
            says: >
              He knows what it is that you are giving, and does not thank you in words. He rings the anvil once,
              softly.
            add: { errand: -1, team: -1, wishes: 1 }
            members: { amos: { gains: content } }
          owe:
            label: Ask him to wait until you have a harvest
            says: >
              "I have been asked to wait before," he says. The anvil is left by the road two days later, too heavy for
              anyone.
            members: { amos: { add: { health: -1 }, set: { cause: exhaustion } } }

  returns:
    pick:
      amos-shoes:
        cast: { amos: { person: amos } }
        says: >
          ${amos} wants to try the new anvil. By morning every ox that you own has new shoes, and walks as if it were
          going to church.
        add: { team: 1 }

epilogue:
  amos-content:
    when: finish::reaches_oregon()
    cast: { amos: { person: amos, trait: content } }
    says: >
      ${amos} goes north to Puget Sound. His name is over the door in iron letters a foot high, so that nobody can
      paint it out.
  amos-wanting:
    when: finish::reaches_oregon()
    cast: { amos: { person: amos, without: content } }
    says: >
      ${amos} works in another man's forge, at the back, where he will not be seen from the street. It is six years
      before he can go north.
  amos-dead:
    when: party::leader().alive
    cast: { amos: { person: amos, dead: yes } }
    says: You send ${amos}'s papers home to Chillicothe, with his hammer. Nobody will ask to see them again.
