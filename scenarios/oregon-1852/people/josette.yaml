# Josette: three scenes, what comes of them, and an epilogue.
party:
  people:
    josette:
      about: She is 26, and was sent east to school at six. She wants to find her Shoshone mother. A hunter.
      art: josette
      pronouns: she
      traits: [hunter, kind]
      vars:
        missed: She has on the good dress that she was saving.
        left: There are presents in it, each wrapped and labelled, for people whose names she had to guess at.
        habit: She said those words over, every night, the same ones,

events:
  first-scenes:
    pick:
      josette-words:
        once: yes
        cast: { josette: { person: josette } }
        weight: 0.2
        says: >
          On night guard you hear ${josette} saying a list: water, horse, come here, too hot. "Forty-one words," she
          says. "School made me forget the rest. They are all things that you say to a child." A trader's wife, a
          day's ride off the road, is said to be Shoshone.
        choices:
          visit:
            label: Wait while she rides over, hunting as she goes
            says: >
              She comes back with an antelope, and ninety words. "I have been saying horse wrong," she says. "I have
              been saying it like a baby."
            items: { food: 50 }
            days: 2
          gift:
            label: Send a present, and ask the woman to supper
            says: She comes, and talks until the fire is out. ${josette} mostly listens, with her lips moving.
            items: { goods: -1 }
          list:
            label: Say that forty-one will have to do
            says: >
              "Yes. I can tell her that the soup is too hot." She goes back to the top of the list.

  second-scenes:
    pick:
      josette-camp:
        once: yes
        cast: { josette: { person: josette } }
        says: >
          There are Shoshone lodges across the creek, and Mr. Sayles wants the guard doubled and ${josette} kept in
          sight. "No offence," he says. She has fed his children since the Platte. She has also put on her good dress,
          and is standing very still, looking at the smoke.
        choices:
          cross:
            label: Walk over with her, in front of everyone
            add: { trust: -2 }
            outcomes:
              fluent:
                needs: { any: [{ chose: josette-words.visit }, { chose: josette-words.gift }] }
                says: >
                  She gets through a whole sentence. An old man answers that her mother fishes on the Snake, and shows
                  you where the grass is.
                items: { food: 40 }
                add: { team: 1 }
              halting:
                says: >
                  She says "come here" to a man of seventy. When they have finished laughing they feed you both, and
                  say to ask on the Snake.
                items: { food: 40 }
          dark:
            label: Take her guard, so that she can go after dark
            cast: { you: { leader: yes } }
            says: She is back before light. "The Snake," she says. "She was alive in the spring."
            members: { you: { add: { health: -1 }, set: { cause: exhaustion } } }
          stay:
            label: Ask her not to stir up the company
            says: >
              She changes her dress. In the morning the lodges are gone, and she walks over to look at the rings in
              the grass.
            add: { trust: 1 }
            members: { josette: { add: { health: -1 }, set: { cause: exhaustion } } }

  third-scenes:
    pick:
      josette-mother:
        once: yes
        cast: { josette: { person: josette } }
        weight: 6
        says: >
          A boy selling fish looks hard at ${josette}, and says that there is a woman up a side creek who has that
          same chin. It is a day there and a day back. "I said that I would hunt for you to Oregon, and I will," says
          ${josette}. "I only want to tell her that I am coming."
        choices:
          go:
            label: Take the wagon up the creek
            says: >
              A small woman is splitting salmon. She looks up, and goes on looking. Then she says one of the words
              that ${josette} has kept since she was six. It is "come here."
            items: { food: 30 }
            days: 3
            add: { trust: -1, wishes: 1 }
            members: { josette: { gains: content } }
          word:
            label: Send the boy with a present and a message, and wait
            items: { goods: -1 }
            days: 2
            outcomes:
              known:
                needs: { any: [{ chose: josette-camp.cross }, { chose: josette-camp.dark }] }
                says: >
                  Word has gone ahead from the camp that she visited. At dawn a small woman is sitting by your fire,
                  having walked all night.
                add: { wishes: 1 }
                members: { josette: { gains: content } }
              stranger:
                says: The boy takes it. No answer comes before the wagons roll. It may not have been the same chin.
          home:
            label: Free her from her promise, and let her go home now
            when: party::alive() > 2
            says: >
              She asks twice if you are sure. She gives you her best knife, and walks up the creek in her good dress,
              faster and faster. You will be short of hands, and of meat.
            add: { wishes: 1 }
            members: { josette: { gains: content, leaves: goes home to her mother } }
          on:
            label: Say that she can come back in the spring
            says: She notes the shape of the hills, carefully, from both sides. She misses two easy shots that week.
            members: { josette: { add: { health: -1 }, set: { cause: exhaustion } } }

epilogue:
  josette-content:
    when: finish::reaches_oregon()
    cast: { josette: { person: josette, trait: content } }
    says: >
      ${josette} sees you to your door, and rides back east. In the hard years that follow she interprets for her
      mother's people, and makes the government's men say things twice.
  josette-home:
    cast: { josette: { person: josette, left: yes } }
    says: >
      ${josette} has all her words back by spring. In the hard years that follow she interprets for her mother's
      people, and makes the government's men say things twice.
  josette-wanting:
    when: finish::reaches_oregon()
    cast: { josette: { person: josette, without: content } }
    says: >
      ${josette} goes back to the Snake in the spring. The camp has moved. The last that you hear, she is still
      asking.
  josette-dead:
    when: party::leader().alive
    cast: { josette: { person: josette, dead: yes, without: content } }
    says: >
      Somewhere on the Snake, a woman believes that her daughter is doing well at school. You still know some of
      ${josette}'s words.
  josette-mourned:
    when: party::leader().alive
    cast: { josette: { person: josette, dead: yes, trait: content } }
    says: Somewhere on the Snake, a woman is expecting ${josette} in the spring. You have not got the words to send.
