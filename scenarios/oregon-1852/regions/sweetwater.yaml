# From Fort Laramie over South Pass.
events:
  sweetwater:
    pick:
      treaty-feast:
        once: yes
        needs: { before: upper-crossing }
        weight: 3
        says: >
          A Lakota headman has spread a robe in the road. His nephew puts his words into English. "Your wagons eat our
          grass and drive off the buffalo. Last autumn your government promised to pay for that, for fifty years. Now
          the traders say that it has been changed to ten, far away, with none of us there. Is that how you do
          things?"
        choices:
          feast:
            label: Say that it is wrong, and put flour on the robe
            says: >
              He says that it is not your debt, but that he notices who stops. His nephew tells you which springs
              ahead will kill an ox.
            items: { food: -50 }
            later: { event: lakota-water, stops: 1 }
          write:
            label: Take down his words, to send to Washington
            says: >
              He has you read it back twice. He does not expect an answer. He wants it to be somewhere in their own
              writing that he asked. His nephew tells you which springs ahead will kill an ox.
            days: 1
            later: { event: lakota-water, stops: 1 }
          round:
            label: Drive round the robe
            says: It means a mile of deep sand. When you look back, he is putting the question to the next wagon.
            add: { team: -1 }

      lighten:
        once: yes
        needs: { before: south-pass }
        says: >
          The road is climbing, and people have thrown out whatever they can. You pass stoves, anvils, a diving bell,
          and a rocking chair still rocking. ${if vars.team >= 7 { "Your own oxen are doing well, so far." } else {
          "Your own oxen are breathing hard." }} Everyone in the wagon has one thing that is not strictly needed, and
          is sitting on it.
        choices:
          keepsakes:
            label: Have everyone give up their one thing
            cast: { one: { leader: no } }
            says: >
              You set your mother's bureau level, facing the view. ${one} will not say what was in the small box, and
              does not eat that night.
            add: { team: 1 }
            members: { one: { add: { health: -1 }, set: { cause: exhaustion } } }
          food:
            label: Leave some of the food
            advice:
              drover: Every pound counts, from here on.
            says: You stack it neatly, with a sign saying that it is good. So has everybody.
            items: { food: -80 }
            add: { team: 2 }
          pick:
            label: Keep it all, and pick over what others left
            advice:
              orpha: A diving bell! Just let me look at it.
            says: You find a new rope and a bundle of shirts. It is hard not to take the diving bell.
            items: { rope: 1, goods: 1 }
            add: { team: -2 }
          on:
            label: Keep it all, and go on
            advice:
              bridie: If you put food on the ground, I shall lie down beside it.
            says: The oxen look at each stove as they pass it.

      alkali:
        once: yes
        says: >
          The pond has a white rim of alkali, and dead cattle lie round it like the figures on a clock. You are too
          slow. Two of your oxen have their noses in it, and by evening they are swelling and their legs are wide
          apart.
        choices:
          bacon:
            label: Push fat bacon down their throats
            advice:
              wary: We can find more bacon. We cannot find more oxen.
            says: It is done with a stick, and is as bad for you as for them. But it lines the stomach, and they live.
            items: { food: -50 }
          dose:
            label: Pour your medicine down them
            says: It says on the label that it is good for man or beast. It is.
            items: { medicine: -1 }
          walk:
            label: Keep them walking all night
            needs: { trait: drover }
            says: >
              ${the::drover()} will not let them lie down, and pours in vinegar at every turn. Toward dawn there is a
              tremendous noise, and they feel better.
            add: { team: -1 }
          hope:
            label: Let them take their chance
            advice:
              bold: They only had a sip. They will be fine.
            outcomes:
              live:
                label: both live
                chance: 50%
                says: They are thoughtful for a few days.
              dies:
                label: one dies
                says: In the morning one of them is dead, and the clock has one more figure.
                items: { oxen: -1 }

      trial:
        once: yes
        says: >
          A hired man named Coy has struck his employer with an ox bow, and the man is dead. He had been beaten and
          starved since the Missouri. There is no law for six hundred miles, so the company has drawn twelve names
          from a hat, and tipped up two wagon tongues for a gallows. Eleven have voted. You are the twelfth.
        choices:
          banish:
            label: Hold out for turning him loose
            advice:
              amos: I know what it is to be judged by people in a hurry.
              kind: Everybody heard him being beaten, and not one of us said a word.
            says: >
              It takes until the next night to wear them down. He walks off north with a blanket and no gun. The widow
              spits on your wheel.
            days: 1
            add: { trust: -1 }
            later: { event: coy-returns, stops: 4 }
          plead:
            label: Have somebody speak for him
            needs: { trait: talker }
            says: >
              ${the::talker()} only asks him to take off his shirt. When they have seen his back they let him go, and
              you give him flour for the road.
            items: { food: -60 }
            later: { event: coy-returns, stops: 4 }
          hang:
            label: Vote with the rest, to hang him
            advice:
              wary: A man is dead. And we have to live with the other eleven.
            cast: { you: { leader: yes } }
            says: >
              He is hanged at six, and the company makes eighteen miles. You find that you wake at that hour now, and
              earlier.
            members: { you: { add: { health: -1 }, set: { cause: exhaustion } } }

      ice-slough:
        once: yes
        needs: { past: independence-rock, before: south-pass }
        weight: 1.5
        says: >
          It is ninety degrees, and a man is digging in a bog and shouting. Two feet down, under the turf, there is a
          floor of clear ice. Mrs. Ansley has some lemon syrup that she was keeping for a deathbed. The captain looks
          at the sun, and at the miles, and says that he will leave it to you.
        choices:
          stop:
            label: Stop, and make lemonade
            says: >
              Sixty people sit in a swamp with their eyes shut. A Dunn puts some down the deacon's neck, and the
              deacon, after a moment, laughs.
            days: 1
            members: { everyone: { add: { health: 1 } } }
          sell:
            label: Cut a load, and sell it down the road for $8
            says: You get ten cents a lump at noon, and a dollar for the last one.
            cash: $8
            add: { team: -1 }
          on:
            label: Take a piece to suck, and keep going
            says: It lasts a quarter of a mile.

      mountain-fever:
        once: yes
        cast: { one: { leader: no } }
        says: >
          ${one} has a headache, and then a pain in every bone, and then begins talking to someone who is in Iowa. It
          is the mountain fever. Each stone that the wheels go over gets a small, surprised cry.
        choices:
          stop:
            label: Stop until it breaks
            says: It breaks on the second night. ${one} wakes up wet through, and asks what everybody is looking at.
            days: 2
          dose:
            label: Give medicine, and drive gently
            says: ${one} sleeps for forty miles, and is sorry to have missed them.
            items: { medicine: -1 }
            members: { one: { add: { health: -1 }, set: { cause: mountain fever } } }
          sling:
            label: Sling a hammock from the wagon bows
            needs: { any: [{ trait: mender }, { trait: nurse }] }
            says: It swings clear of every jolt. When ${one} is better, there is some difficulty in getting it back.
            items: { rope: -1 }
            members: { one: { add: { health: -1 }, set: { cause: mountain fever } } }
          on:
            label: Drive on
            says: After a while the cries stop, and you keep going back to look.
            members: { one: { add: { health: -2 }, set: { cause: mountain fever } } }

      split:
        once: yes
        says: >
          Mr. Sayles has had enough of waiting for the Dunns. He is taking the six best teams ahead tonight, by
          moonlight, to get to the grass first, and there is a place for you. "It is not unkindness," he says. "It is
          arithmetic."
        choices:
          go:
            label: Go ahead with Sayles
            advice:
              bold: He is right, you know. The first teams get all the grass.
            says: >
              The grass is wonderful. Two days later Sayles breaks an axle, and the rest of the company comes up, and
              says good morning.
            add: { team: 3, trust: -2 }
            later: { event: sayles-stuck, stops: 3 }
          stay:
            label: Stay, and lend the Dunns a pull
            advice:
              kind: The Dunns have six children. And one day we shall be the slow ones.
            says: >
              You eat Sayles's dust, and your oxen eat what he leaves. On the second day he breaks an axle, and is one
              of the company again.
            add: { team: -1, trust: 1 }
          talk:
            label: Talk him out of it
            needs: { trait: talker }
            says: It takes ${the::talker()} until moonset, and a bottle. By then it is too dark to go.
            cash: -$7
            add: { trust: 1 }

      post-office:
        once: yes
        says: >
          An old trapper keeps a post office in a barrel. He has a letter for your wagon, which has come by fast
          mules, with eight dollars to pay. It is your mother's writing. It is very thin, and you cannot think why she
          would pay for fast mules unless somebody had died.
        choices:
          pay:
            label: Pay for it
            says: >
              The cat has had kittens in your hat. It has been wet. That is all, and you read it aloud until it comes
              apart at the folds.
            cash: -$8
            members: { everyone: { add: { health: 1 } } }
          swap:
            label: Offer him trade goods for it
            cast: { you: { leader: yes } }
            says: She has put in a pressed leaf from the tree by the pump, and says that there is no news.
            items: { goods: -1 }
            members: { you: { add: { health: 1 } } }
          leave:
            label: Leave it in the barrel, and lie awake wondering
            says: It is probably nothing. You think of several things that it probably is not.
            later: { event: letter-follows, stops: 3 }

      shot-horse:
        once: yes
        needs: { past: upper-crossing }
        says: >
          The guard has shot at a noise, and hit a Shoshone horse. Its owner has come in with two brothers, and is
          waiting, quite calmly, to hear what will be done. The guard is fifteen, and has been sick behind a wagon.
          His father says that he will not pay a cent to any Indian.
        choices:
          pay:
            label: Pay for the horse yourself
            advice:
              josette: That horse carried his whole house. He is being very polite.
              kind: Somebody has to make it right.
            says: >
              "It was not your boy," the man says. He asks your name, and says it over until he has
              it.
            cash: -$12
            later: { event: horse-owner, stops: 4 }
          hat:
            label: Ask everyone to put something in a hat
            needs: { vars: { trust: 5 } }
            says: >
              It comes back with a few dollars, a shirt and a mouth organ. The man takes them, and has the boy help
              him to carry the saddle home.
            add: { trust: -2 }
            later: { event: horse-owner, stops: 4 }
          goods:
            label: Offer your trade goods, and a little money
            says: >
              It is not the price of a horse, and he tells you so. But he says that it is the price of having been
              asked.
            items: { goods: -1 }
            cash: -$4
            later: { event: horse-owner, stops: 4 }
          out:
            label: Keep out of it
            advice:
              wary: It was not our gun. Let the father pay.
            outcomes:
              nothing:
                label: nothing follows
                chance: 70%
                cast: { you: { leader: yes } }
                says: They ride off. The guard is doubled for two weeks, and you stand your share of it, against nobody.
                members: { you: { add: { health: -1 }, set: { cause: exhaustion } } }
              ox:
                label: you lose an ox
                says: >
                  In the morning the herd is short by just the worth of one horse. They could not know whose ox it
                  was.
                items: { oxen: -1 }

      shrunken-wheels:
        once: yes
        says: >
          The air is so dry that the wheels have shrunk inside their tyres. One tyre comes off altogether, and bowls
          along ahead of you for some way, as if it knew the road. The other three are ticking.
        choices:
          soak:
            label: Soak the wheels in the river
            says: It takes two nights, but they swell up tight.
            days: 2
          smith:
            label: Pay a travelling smith to cut and weld them
            says: He does it over a sagebrush fire, and they shrink on with a scream.
            cash: -$13
          reset:
            label: Reset them yourselves
            needs: { trait: mender }
            says: >
              ${the::mender()} packs each rim with strips of an abandoned piano, and does the neighbours' while the
              fire is hot.
            days: 1
          wedge:
            label: Drive in wedges, which will not hold for ever
            says: The wagon now walks with a limp.
            later: { event: wheels-again, stops: 4 }

  returns:
    pick:
      lakota-water:
        says: >
          You come to a pretty spring, and drive past it, as the headman's people told you to. The good one is a mile
          on, behind a rock. The train that stopped at the first is there still.
        add: { team: 1 }

      coy-returns:
        says: >
          In the morning there is a dressed deer hanging from your wagon bow. Far up the slope, a man with a blanket
          lifts one hand. It is Coy. He has got a gun from somewhere, and some flesh on him.
        items: { food: 50 }

      sayles-stuck:
        says: >
          Your wagon slides off a sidehill, and lies down. It needs six men for ten minutes. The Dunns go by, and the
          Fryes, and all the others that you left by moonlight. It takes you a day.
        days: 1

      letter-follows:
        cast: { you: { leader: yes } }
        says: >
          You have dreamed three nights running about the letter in the barrel. In the dream it is always a different
          person who has died.
        members: { you: { add: { health: -1 }, set: { cause: exhaustion } } }

      horse-owner:
        says: >
          A Shoshone woman at the roadside asks each wagon for a name, and it is yours. "My cousin says that you paid
          for a horse that you did not shoot," she says. She has dried fish for you.
        items: { food: 30 }

      wheels-again:
        says: >
          The wheels have dried out again, and this time one of them folds up under you. There is a dead wagon every
          mile along here, but other people have had the same idea.
        choices:
          search:
            label: Walk back until you find a wheel that fits
            says: It is red, and the rest of the wagon is blue.
            days: 2
          buy:
            label: Buy one from a family that is giving up
            says: They were going to burn it to cook on.
            cash: -$14
          drag:
            label: Lash a pole under the axle, and drag
            says: You plough a furrow for thirty miles, to where somebody has left a wheel.
            add: { team: -3 }
