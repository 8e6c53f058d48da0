# Keziah: three scenes, what comes of them, and an epilogue.
party:
  people:
    keziah:
      about: Your widowed sister, 29, who never paid an asking price. She wants land in her own name. A talker.
      art: keziah
      pronouns: she
      traits: [talker, wary]
      vars:
        missed: She would have told you to use the old one.
        left: Under the account books is a plan of a house, with one chair in it.
        habit: She told me what everything that I ate had cost,

events:
  first-scenes:
    pick:
      keziah-tull:
        once: yes
        cast: { keziah: { person: keziah } }
        says: >
          ${keziah} has read the land law. A single man gets 160 acres, and a wife gets 160 more, in her own name.
          Every bachelor on the road has read it too. Mr. Tull, who has four yoke of oxen and no conversation, has
          come to ask if he may walk beside your wagon. She looks at you.
        choices:
          welcome:
            label: Ask him to supper, as often as he likes
            says: He eats steadily. On the ninth evening he says that it looks like rain, and goes red.
            items: { food: -80 }
            later: { event: tull-oxen, stops: 3 }
          chores:
            label: Let her put all her suitors to work
            says: Five men grease your axles and cut grass for your oxen, until they happen to compare notes.
            add: { team: 2, trust: -2 }
          off:
            label: Send him away
            says: He nods, and goes to walk beside somebody else's wagon, from where he can see yours.

  second-scenes:
    pick:
      keziah-pies:
        once: yes
        cast: { keziah: { person: keziah } }
        says: >
          ${keziah} has found out that a man who has eaten his own cooking for eight hundred miles will pay a dollar
          for a dried-apple pie. She wants flour, and she wants half the takings for herself. "Land can be bought,"
          she says. "It need not be married."
        choices:
          bake:
            label: Stop, and bake all day, to earn $16
            says: The queue goes round the wagon. One man asks only to smell it, and she charges him a half dime.
            items: { food: -50 }
            cash: $16
            days: 1
          night:
            label: Let her bake by night, to earn $13
            says: She rolls crust on the wagon seat, and keeps her half in her stocking. She has begun to clink.
            items: { food: -30 }
            cash: $13
            members: { keziah: { add: { health: -1 }, set: { cause: exhaustion } } }
          flour:
            label: Say that the flour is for eating
            says: She does not argue, which worries you. She writes down what she would have made.

  third-scenes:
    pick:
      keziah-answer:
        once: yes
        cast: { keziah: { person: keziah } }
        says: >
          Mr. Tull has proposed, in writing. ${keziah} has drawn two columns on the back. "He is kind, and it is 160
          acres. But I have been a wife, and I had just got used to the quiet." A man in the next train has a town lot
          in Portland, and will sell the deed for cash.
        choices:
          deed:
            label: Add to her pie money, and buy the lot
            needs:
              any: [{ chose: keziah-pies.bake }, { chose: keziah-pies.night }]
              why: She has no savings from baking pies.
            says: >
              She empties her stocking, and beats him down by a third. She reads her name on the deed until the light
              goes.
            cash: -$25
            add: { wishes: 1 }
            members: { keziah: { gains: content } }
          wed:
            label: Stop for a wedding, and lose her to his wagon
            when: party::alive() > 2
            says: >
              There are fourteen terms, and he signs them all. Her half is to have the creek. He is heard to say,
              "Well," and it is thought to be from joy.
            items: { food: -30 }
            days: 1
            add: { trust: 1, wishes: 1 }
            members: { keziah: { gains: content, leaves: moves into Mr. Tull's wagon } }
          wait:
            label: Tell her to decide in Oregon
            says: By the end of the week the lot is sold, and Mr. Tull has been seen carrying water for a Miss Frye.
            members: { keziah: { add: { health: -1 }, set: { cause: exhaustion } } }

  returns:
    pick:
      tull-oxen:
        says: >
          At the foot of a long hill, Mr. Tull unhitches two yoke of his own and chains them in front of yours. He
          leaves them there for a week. "Suppers," he explains.
        add: { team: 2 }

epilogue:
  keziah-content:
    when: finish::reaches_oregon()
    cast: { keziah: { person: keziah, trait: content } }
    says: >
      ${keziah}'s name is in the county book, with nobody's in front of it. She goes in sometimes, and asks the clerk
      to look it up.
  keziah-wed:
    cast: { keziah: { person: keziah, left: yes } }
    says: ${keziah} has her 160 acres, with the creek. Mr. Tull is allowed on them, and knocks.
  keziah-wanting:
    when: finish::reaches_oregon()
    cast: { keziah: { person: keziah, without: content } }
    says: ${keziah} keeps your house, and your accounts. She knows to the cent what the land next door has gone up by.
  keziah-dead:
    when: party::leader().alive
    cast: { keziah: { person: keziah, dead: yes } }
    says: ${keziah} has six feet of ground in her own name. She would have got them to throw in more.
