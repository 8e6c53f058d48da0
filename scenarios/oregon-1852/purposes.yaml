# Why the party is going: one of four purposes, dealt by the seed. `vars.errand` says how it stands, from 0 to 3.
events:
  returns:
    pick:
      purpose:
        outcomes:
          trees:
            chance: 25%
            says: >
              Your father grafted forty apple trees in the winter that he died. They ride behind the seat in a box of
              Iowa dirt, each as thin as a pencil. The box is heavy, and you have promised that they will bear in
              Oregon.
            set: { purpose: trees }
          press:
            chance: 25%
            says: >
              Under the flour lies a printing press, with two cases of type. You were run out of one county for
              printing what the sheriff did. It is a heavy thing to haul, but you hear that Oregon has sheriffs too.
            set: { purpose: press }
          belt:
            chance: 25%
            says: >
              Round your waist is a belt with $90 sewn into it. Your neighbour Joel Haskett died in March, and you
              promised to carry it to his wife in Oregon City. She does not know that he is dead, or that there is any
              money.
            set: { purpose: belt }
          father:
            says: >
              Your father went west in 1850. One letter came, from the Missouri, mostly about his boots. You have his
              likeness in a tin case, and you mean to show it to everyone between here and the Pacific.
            set: { purpose: father, errand: 1 }

      open-belt:
        says: You do it behind the wagon, with the point of a knife. Joel sewed very small, for a man who was dying.
        cash: $30
        add: { errand: -1 }

      belt-thief:
        needs: { vars: { errand: 1 } }
        outcomes:
          wakes:
            label: you wake
            chance: 50%
            cast: { you: { leader: yes } }
            says: >
              You wake with a knife sawing at the belt, and get hold of the wrong end of it. The man who runs off has
              Joel Haskett's ears.
            members: { you: { add: { health: -2 }, set: { cause: a knife wound } } }
          sleeps:
            label: you sleep on
            says: >
              You wake to find the belt slit. Exactly thirty dollars is gone, and in its place is a note in Joel
              Haskett's writing, marked Paid.
            add: { errand: -1 }

      dunn-repays:
        outcomes:
          repaid:
            label: he repays you
            chance: 50%
            says: >
              Mr. Dunn has sold his rifle, his watch and his coat. He counts thirty dollars into your hand, shivering,
              and asks for his page back. You sew the money in again.
            add: { errand: 1 }
          cannot:
            label: he cannot
            says: >
              Mr. Dunn comes to say that he has not got the thirty dollars. He has got the children, and he has
              brought them all, so that you can see what it bought.

  first-errands:
    pick:
      trees-hail:
        once: yes
        needs: { vars: { purpose: trees } }
        says: >
          The sky turns green, and the first hailstone dents the coffee pot. The oxen are already swinging their
          heads, ready to run. The apple trees are out on the tailboard for the sun, in new leaf. You have about a
          minute.
        choices:
          trees:
            label: Cover the trees, and let the oxen run
            advice:
              kind: You promised your father. Oxen can be caught again.
            says: You find the oxen seven miles off, next day. Not a leaf is torn.
            days: 1
            add: { team: -2 }
          body:
            label: Send the others to the oxen, and lie over the box
            cast: { you: { leader: yes } }
            says: It is like being stoned by a small, tireless crowd. Under your chest, everything smells of Iowa.
            members: { you: { add: { health: -2 }, set: { cause: a beating by hail } } }
          oxen:
            label: Hold the oxen, and let the hail have the trees
            advice:
              wary: Hold the team! We cannot ride to Oregon on an apple tree.
            says: >
              They stand. Afterwards you pick the broken trees out of the ice, and read your father's labels: Rambo,
              Winesap, Seek-No-Further.
            add: { errand: -1 }

      press-sand:
        once: yes
        needs: { vars: { purpose: press } }
        says: >
          The wagon sinks to its hubs for the third time today, and the men who come to push have found out about the
          press. "Iron," says Mr. Sayles. "I have ruptured myself for the liberty of the press." They say that the big
          case of type, at least, has got to go.
        choices:
          print:
            label: Set it up, and print letter paper for them all
            says: >
              Each gets a dozen sheets, headed PLATTE RIVER, with their own name. They come to push quite cheerfully
              after that.
            days: 3
          pull:
            label: Thank them, and get it out by yourselves
            advice:
              bold: We do not need them. One good heave will do it.
            says: The oxen go down on their knees to do it.
            add: { team: -3 }
          type:
            label: Leave the big case of type
            advice:
              wary: They are right. That box will cost us an ox before we are done.
            says: It is the capitals. You will have to be a quiet sort of newspaper.
            add: { errand: -1 }

      belt-brother:
        once: yes
        needs: { vars: { purpose: belt, errand: 1 } }
        says: >
          A man with Joel Haskett's ears has been asking for your wagon. He is the brother. He has a paper in Joel's
          writing, which says that Joel owes him thirty dollars. He also has two sick children, whom he shows you. The
          paper is real. But Joel had all night to die in, and he never mentioned it.
        choices:
          belt:
            label: Pay him out of the belt
            advice:
              kind: Those children are sick now. The widow does not even know about the money.
            says: You unpick a third of the stitches. He asks if Joel said anything about him, and you say yes.
            add: { errand: -1 }
          own:
            label: Give him something of your own
            says: He takes it, and gives you the paper. You cannot think what to do with it.
            cash: -$24
          deny:
            label: Lie, say that there is no money, and sleep lightly
            advice:
              bold: It is not his. He will never dare to come after it.
            says: He looks at your waist, and says that you have put on weight, for the country.
            add: { trust: -1 }
            later: { event: belt-thief, stops: 2 }

      father-board:
        once: yes
        needs: { vars: { purpose: father } }
        says: >
          A ferryman's boy looks at the likeness, and says that there is a board with that name on it, up a creek,
          where a train lay sick two summers ago. Or it might have been a name like it. It is a day off the road. A
          trapper says that he knows the place, and would go for money.
        choices:
          go:
            label: Go and see
            advice:
              kind: If you do not look, you will wonder all your life.
            says: >
              The board says that the man beneath it was nursed to the end by your father, who carved this, and went
              on. He has spelled "nursed" as he always did.
            days: 3
            add: { errand: 1 }
          pay:
            label: Pay the trapper to go
            says: >
              He catches you up with a rubbing. It is another man's grave, and your father has signed it, as the
              carver. So he got this far, and could still kneel.
            cash: -$20
            add: { errand: 1 }
          on:
            label: Do not look
            advice:
              wary: A board will not tell you anything that you want to hear.
            says: As long as you have not seen it, it is a name like it.

  second-errands:
    pick:
      trees-thirst:
        once: yes
        needs: { vars: { purpose: trees, errand: 1 } }
        says: >
          The creek is dry, and so was the last one. There is one keg left. The apple leaves have curled up tight, and
          the oxen have smelled the keg and are standing round it. Mrs. Ansley wishes to know if you really mean to
          pour it on some sticks.
        choices:
          trees:
            label: Water the trees
            advice:
              bold: We have brought them this far. Never mind Mrs. Ansley.
            says: You do it with a spoon, under the eyes of the oxen and Mrs. Ansley. By morning the leaves have opened.
            add: { team: -2, trust: -1 }
          own:
            label: Give the trees your own share
            cast: { one: { leader: no }, you: { leader: yes } }
            says: ${one} sees what you are doing, and tips in a second cup. You both suck pebbles until the next river.
            members:
              you: { add: { health: -1 }, set: { cause: thirst } }
              one: { add: { health: -2 }, set: { cause: thirst } }
          oxen:
            label: Water the oxen, and let some trees die
            advice:
              drover: The oxen first. Always the oxen first.
              wary: Dead oxen will not get any trees to Oregon.
            says: The ones on the sunny side go first. They make very good kindling, and you wish that they did not.
            add: { errand: -1 }

      press-offer:
        once: yes
        needs: { vars: { purpose: press, errand: 1 } }
        says: >
          An elder from Salt Lake has heard about the press, and has ridden out with fresh oxen to swap for your
          worst. He looks at your team, and then, tactfully, at the view. "It is all lava from here," he says. "I can
          have it now, or I can pick it up beside the road."
        choices:
          sell:
            label: Sell him the press, for fresh oxen and $10
            advice:
              wary: Fresh oxen and cash! We shall not have such an offer again.
            says: The wagon hardly touches the ground. You keep one letter, a small e, in your pocket.
            cash: $10
            set: { errand: 0 }
            add: { team: 3 }
          job:
            label: Stay and print for him, in return for a pull over the next ridge
            says: It is two hundred notices about a stray mule. You had forgotten how good the ink smells.
            days: 3
          keep:
            label: Tell him that he will have a long wait
            advice:
              bold: He is only trying to frighten you. How bad can lava be?
            says: >
              Some of the company cheer, to their own surprise. They have pushed it so far that they feel it is partly
              theirs.
            add: { team: -3, trust: 1 }

      belt-dunns:
        once: yes
        needs: { vars: { purpose: belt, errand: 1 } }
        says: >
          The Dunns have lost their third ox, and cannot move. A trader has a pair for thirty dollars. Mr. Dunn has
          four dollars and a wagonful of children, and he has seen you washing, and knows about the belt. He does not
          ask. He only says that Mrs. Haskett is at least in Oregon.
        choices:
          lend:
            label: Lend it out of the belt, though he may never repay it
            advice:
              kind: Joel had a heart. He would lend it.
            says: >
              He writes a promise on the front page of his Bible, and tears it out, which you can see costs him more
              than the asking.
            add: { errand: -1 }
            later: { event: dunn-repays, at: the-dalles }
          ox:
            label: Give him one of your own oxen
            needs: { items: { oxen: 3 } }
            says: It looks back at you from the Dunns' yoke, like a servant who has been lent.
            items: { oxen: -1 }
            add: { trust: 1 }
          refuse:
            label: Say that it is not yours to lend
            advice:
              wary: You gave your word to a dying man. It is not your money.
            says: It is true, and he says that it is. They cut the wagon down to a cart, and the children walk.
            add: { trust: -2 }

      father-boots:
        once: yes
        needs: { vars: { purpose: father } }
        says: >
          A trader is wearing your father's boots. You would know the patch anywhere. He says that he came by them
          honestly, and that his memory is poor, but has been known to improve. His wife, behind him, is looking at
          the tin case as if she would like to speak.
        choices:
          pay:
            label: Pay him to remember
            says: >
              Your father lost his team here, and traded the boots for flour. He was too ashamed to write. He talked
              of finding work in some sawmill.
            cash: -$20
            add: { errand: 1 }
          wife:
            label: Camp here until you can get a word with the wife
            advice:
              kind: She wants to tell you something. Give her the chance.
            says: >
              He wintered with them, she says, sick and penniless, and taught her son to whistle. He went on to some
              sawmill. He said that he would write when there was good news.
            days: 3
          seize:
            label: Take him by the collar
            advice:
              bold: Shake him! That sort always talks.
            outcomes:
              talks:
                label: he talks
                chance: 50%
                says: >
                  "Sawmill!" he says. "In Oregon! He was alive!" The company has never seen you like this, and does
                  not care for it.
                add: { errand: 1, trust: -2 }
              fights:
                label: he fights
                cast: { you: { leader: yes } }
                says: They are very good boots. You learn nothing else.
                members: { you: { add: { health: -2 }, set: { cause: a kick in the ribs } } }
          on:
            label: Let it go
            says: You look at the boots for as long as you decently can.

epilogue:
  trees-many:
    when: finish::purpose_is("trees", 2, 3)
    says: >
      The apple trees bear in the fifth year. People ride twenty miles to look, and some of them cry. Half the
      orchards in the county are cut from your father's wood.
  trees-few:
    when: finish::purpose_is("trees", 1, 1)
    says: >
      Of the few trees that you plant, one lives. It has lost its label, and nobody can say what it is, so it goes by
      your father's name.
  trees-none:
    when: finish::purpose_is("trees", 0, 0)
    says: >
      You buy apple trees from a nursery, like anyone else. You plant them in a little Iowa dirt that you find in a
      pocket.
  press-whole:
    when: finish::purpose_is("press", 3, 3)
    says: >
      You bring out your first number within a month. By the third the sheriff has called twice, and you feel that you
      are home.
  press-part:
    when: finish::purpose_is("press", 1, 2)
    says: >
      Your newspaper comes out with what type you have left. It has no capital letters, and the sheriff finds that
      this makes it worse.
  press-none:
    when: finish::purpose_is("press", 0, 0)
    says: You have no press. You write a great many letters to the editor.
  belt-whole:
    when: finish::purpose_is("belt", 3, 3)
    says: >
      You find Mrs. Haskett taking in washing, and tell her, and give her the belt. She does not count it. She is
      looking for his stitches.
  belt-filled:
    when: finish::can_fill_belt()
    says: >
      You make up the ninety dollars out of your own purse, at Mrs. Haskett's gate. She thanks you, and turns the belt
      over, and asks who did the sewing.
  belt-part:
    when: finish::purpose_is("belt", 1, 2) && !finish::can_fill_belt()
    says: >
      Mrs. Haskett thanks you for bringing so much, so far. You tell her what is missing. It takes you three harvests
      to make it up.
  belt-none:
    when: finish::purpose_is("belt", 0, 0) && !finish::can_fill_belt()
    says: >
      You tell Mrs. Haskett that Joel is dead. She asks if he left anything. You have had a long road on which to
      think what you would say.
  father-found:
    when: finish::purpose_is("father", 3, 3)
    says: >
      At the third sawmill on the Clackamas, a grey man in bad boots is stacking planks. "I was going to write," he
      says. You take the other end of the plank.
  father-late:
    when: finish::purpose_is("father", 2, 2)
    says: With half a trail to follow, it takes you four years to find your father. You have one summer with him.
  father-lost:
    when: finish::purpose_is("father", 0, 1)
    says: You never find your father. You show the tin case to strangers until the face has worn away.
  trees-left:
    when: game::ending() in rules.endings.cut_short
    needs: { vars: { purpose: trees, errand: 1 } }
    says: >
      Mrs. Ansley, of all people, takes the box of apple trees. She is seen watering them from her own cup, and
      complaining.
  press-left:
    when: game::ending() in rules.endings.cut_short
    needs: { vars: { purpose: press, errand: 1 } }
    says: The press is set down beside the road. For years it is a landmark, and people arrange to meet at it.
  belt-left:
    when: game::ending() in rules.endings.cut_short
    needs: { vars: { purpose: belt, errand: 1 } }
    says: >
      Captain Stroud takes charge of Joel Haskett's belt. It is the second time that it has been handed on, with the
      same words.
  father-left:
    when: game::ending() in rules.endings.cut_short
    needs: { vars: { purpose: father, errand: 1 } }
    says: >
      The tin case goes on to Oregon in somebody's trunk. Nobody knows whose likeness it is, but it is too good to
      throw away.
