# Horatio: three scenes, what comes of them, and an epilogue.
party:
  people:
    horatio:
      about: An actor, 58, who came to dinner in 1847 and has not left. He wants one full audience. A talker.
      art: horatio
      pronouns: he
      traits: [talker, bold]
      vars:
        missed: Everybody has come. It is a full house.
        left: It is full of playbills. On each, near the bottom, one line has been underlined.
        habit: He did his voice exercises at five in the morning,

events:
  first-scenes:
    pick:
      horatio-funeral:
        once: yes
        cast: { horatio: { person: horatio } }
        says: >
          A woman from another train has seen ${horatio}'s black coat, and taken him for a minister. There is no real
          one within fifty miles, and her husband is lying under a sheet. "I have died a good deal," he murmurs to
          you, "but I have never done the other part. And it is a cholera camp."
        choices:
          read:
            label: Stop, and let him read the service
            says: >
              He has no prayer book, so he gives them a funeral song out of Shakespeare, very quietly. She says that
              she had forgotten that psalm.
            days: 1
            later: { event: horatio-widow, stops: 5 }
          alone:
            label: Let him go into the cholera camp alone, and catch up
            later: { event: horatio-widow, stops: 5 }
            outcomes:
              well:
                label: he keeps well
                chance: 70%
                says: He walks in at midnight, and for once does not tell you how it went.
              ill:
                label: he falls ill
                says: He stayed to help her wash the body. By morning his lips are blue.
                members: { horatio: { add: { health: -3 }, set: { cause: cholera } } }
          truth:
            label: Tell her what he is
            says: >
              "Oh," she says. "It was only the coat." He takes it off, and carries it for the rest of the day.

  second-scenes:
    pick:
      horatio-lear:
        once: yes
        cast: { horatio: { person: horatio } }
        says: >
          Five trains are camped on one creek, some three hundred souls with nothing to look at. ${horatio} has
          counted them twice. He proposes King Lear, with himself as everybody, at ten cents a head. He needs a wagon
          for a stage, and somebody to be the storm.
        choices:
          stage:
            label: Stop for it, sell tickets, and hope for a dry night
            days: 1
            outcomes:
              full:
                label: a full house
                chance: 65%
                says: >
                  You shake a sheet of tin. When he comes on with a flour sack in his arms, and it is his dead
                  daughter, a teamster has to be led away.
                cash: $12
              rain:
                label: it rains
                says: A real storm comes in the third act, and is better. He finishes to nineteen people and a dog.
                cash: $2
          free:
            label: Give it tonight, free, and feed the front row
            says: >
              It is mostly your own company, and mostly for the biscuits. But the children go about for days telling
              the wind to crack its cheeks.
            items: { food: -40 }
            add: { trust: 1 }
          sleep:
            label: Say that people need their sleep
            says: He performs it anyway, under his breath, lying beneath the wagon. You hear him do the applause.

  third-scenes:
    pick:
      horatio-speech:
        once: yes
        cast: { horatio: { person: horatio } }
        says: >
          Nobody has yoked up. The whole company is sitting in the dust, too tired to quarrel, and the captain asks if
          ${horatio} could say something. He draws you aside. "I was never Lear," he says. "Thirty years, and I
          carried a spear. I have no words of my own, you know. Not one."
        choices:
          own:
            label: Give him time, and tell him to say just that to them
            days: 3
            outcomes:
              rises:
                label: they get up
                chance: >
                  if events::chose("horatio-lear.stage") || events::chose("horatio-lear.free") { 0.8 } else { 0.3 }
                says: >
                  He tells them how it is to stand at the back, holding something heavy, until the end. Mrs. Ansley
                  gets up. Then they all do.
                add: { wishes: 1 }
                members: { horatio: { gains: content } }
              flat:
                label: they sit on
                says: >
                  They hear him out, every one, in perfect silence. It is two more days before they move, but he has
                  had his full house.
                days: 2
                add: { wishes: 1 }
                members: { horatio: { gains: content } }
          king:
            label: Tell him to give them a battle speech from a play
            says: >
              It works. They drive twenty-five miles, and hate him by evening. "It is a good speech," he says. "It is
              not mine."
            add: { team: -1 }
          rest:
            label: Let them sit
            says: >
              Next morning they get up by themselves. He has been awake all night, and has thought of what he would
              have said.
            days: 1

  returns:
    pick:
      horatio-widow:
        cast: { horatio: { person: horatio } }
        says: >
          The widow from the Platte is here, selling up to go on by mule. She has kept back her flour for the
          reverend. ${horatio} starts to explain. "I know," she says. "I saw you in Cincinnati. You had a spear."
        items: { food: 40 }

epilogue:
  horatio-content:
    when: finish::reaches_oregon()
    cast: { horatio: { person: horatio, trait: content } }
    says: >
      ${horatio} is elected to the legislature, where the house is always full and cannot leave. He still comes to
      dinner.
  horatio-wanting:
    when: finish::reaches_oregon()
    cast: { horatio: { person: horatio, without: content } }
    says: ${horatio} says that he will stay just until he hears from a manager in San Francisco. You build on a room.
  horatio-dead:
    when: party::leader().alive
    cast: { horatio: { person: horatio, dead: yes } }
    says: You still lay a place for ${horatio}, by mistake. Nobody ever invited him.
