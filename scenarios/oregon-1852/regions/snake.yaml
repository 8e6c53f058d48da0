# Along the Snake, from Fort Hall to the Grande Ronde.
events:
  snake:
    pick:
      canyon-water:
        once: yes
        needs: { before: fort-boise, not: { past: camas-prairie } }
        says: >
          You have had no water since yesterday, and there is a whole river of it in plain sight, five hundred feet
          straight down. The oxen stand at the edge and bawl. There is a sort of crack that a person might climb down,
          with a bucket.
        choices:
          climb:
            label: Send someone down
            advice:
              bold: It is practically a staircase.
            cast: { who: { leader: no, without: child, ask: "Who climbs?" } }
            outcomes:
              up:
                label: no fall
                chance: 50%
                says: >
                  ${who} climbs up and down until dark. An ox drinks a bucket in about as long as it takes to say so.
              fall:
                label: a fall
                says: On the fourth trip you hear the bucket going down, for a long time. ${who} has stopped at a ledge.
                members: { who: { add: { health: -2 }, set: { cause: a fall } } }
          rope:
            label: Let down a keg on a line
            says: The rope saws on the rock, and parts as the last keg comes over the edge.
            items: { rope: -1 }
          on:
            label: Drive on to the next creek
            advice:
              kind: Nobody is going down there. The oxen must wait.
            says: It is fourteen miles, with the sound of the river all the way.
            add: { team: -2 }

      dust:
        once: yes
        says: >
          The dust is ankle deep and fine as flour, and you cannot see your own lead oxen. The wagons take turns at
          the front, where the air is. Today is your turn. Mrs. Frye, at the very back, has a baby that has begun to
          cough like a dog.
        choices:
          swap:
            label: Give her your place
            advice:
              kind: Listen to that baby. We can breathe dust for one day.
            cast: { one: { leader: no } }
            says: By night you can spit bricks. The baby stops coughing, and ${one} starts.
            add: { trust: 1 }
            members: { one: { add: { health: -2 }, set: { cause: lung fever } } }
          wide:
            label: Give her your place, and break your own road
            says: It is like driving over a field of bedsteads, but you can breathe.
            add: { trust: 1, team: -2 }
          keep:
            label: Keep your turn
            advice:
              wary: We have eaten dust for nineteen days, to earn this one.
            says: It is a beautiful day, at the front.
            add: { trust: -1 }

      cutoff-man:
        once: yes
        says: >
          A well-dressed man is sitting by a fork in the road, with a map. His cutoff saves three days, he says, and
          has grass all the way. He asks only five dollars. The track that he points to has plenty of wheel marks
          going in.
        choices:
          take:
            label: Buy the map, and hope that he is honest
            advice:
              bold: Look at all those tracks! They cannot all be fools.
            cash: -$5
            outcomes:
              good:
                label: it is good
                chance: 55%
                says: >
                  It is exactly as he said, and saves you three days. You feel that you have wronged him, and it
                  spoils the grass.
                add: { day_owed: -3.0 }
              bad:
                label: it is bad
                says: After a day it ends at a cliff, in a place where a great many wagons have turned round.
                days: 2
                add: { team: -1 }
          scout:
            label: Have the track looked at first
            needs: { trait: hunter }
            days: 1
            outcomes:
              good:
                label: it is good
                chance: 55%
                says: >
                  ${the::hunter()} finds that none of the wheel marks come back. You follow them, and save two days,
                  without troubling the man for his map.
                add: { day_owed: -2.0 }
              bad:
                label: it is bad
                says: >
                  ${the::hunter()} finds that the same wheels come out again, behind the hill. The company has a talk
                  with the man, and puts up a sign.
                add: { trust: 1 }
          road:
            label: Keep to the road
            advice:
              wary: Nobody with a good road to sell is that well dressed.
            says: You will never know, and you think about it every day.

      flour-beggar:
        once: yes
        says: >
          A man walks into camp with a dollar in his hand, and asks if anyone will sell him one biscuit. He was a
          judge in Indiana. His family are two miles back, boiling a piece of harness. You know to the pound what you
          have, and how far it has to go.
        choices:
          give:
            label: Give him a week's flour
            advice:
              kind: He has children, and they are boiling leather.
            says: He tries to make a speech, and cannot, and asks for your name in writing.
            items: { food: -60 }
            add: { trust: 1 }
            later: { event: judge-relief, at: the-dalles }
          sell:
            label: Sell him some, for $14
            says: He borrows the rest from his wife. It is a fair price, and he says so.
            items: { food: -40 }
            cash: $14
            add: { trust: -1 }
          show:
            label: Show him what can be eaten here
            needs: { trait: hunter }
            says: >
              ${the::hunter()} teaches him rose hips, cattail root and how to snare a ground squirrel. He takes notes.
            days: 1
            later: { event: judge-relief, at: the-dalles }
          none:
            label: Say that you have none to spare
            advice:
              wary: That will be us, in three weeks, if you give it away.
            says: >
              "No, of course," he says, and goes to the next fire with his dollar.

      cart:
        once: yes
        says: >
          All along the road people are sawing their wagons in half. Two wheels pull easier than four. But a cart will
          not hold all that you have, or keep the rain off at night. Mr. Dunn has a saw, and has got quite good.
        choices:
          saw:
            label: Cut the wagon down short, and do without a roof
            advice:
              bold: Saw it! It never rains out here.
            says: You go on calling it the wagon. The oxen keep looking round to see what has happened.
            items: { food: -40 }
            add: { team: 3 }
            later: { event: cart-rain, at: the-dalles }
          shave:
            label: Pare it down, and keep four wheels
            needs: { trait: mender }
            says: >
              ${the::mender()} takes off two hundred pounds with a drawknife, and you can see daylight through what is
              left.
            days: 1
            add: { team: 1 }
          keep:
            label: Keep it whole
            advice:
              wary: They say that it rains every day in Oregon.
            says: It is the only house that you have.

      scurvy:
        once: yes
        cast: { one: { leader: no } }
        says: >
          ${one} leaves a tooth in a biscuit, and shows you a bruise that has been there since the Sweetwater. It is
          scurvy: none of you has eaten anything green since May. A Bannock woman at the roadside has baskets of
          chokecherries and camas root, and has seen a good many mouths like that.
        choices:
          trade:
            label: Trade for all that she has
            says: She makes ${one} eat a handful while she watches. "Every year," she says. "You walk right past it."
            items: { goods: -1, food: 20 }
            members: { everyone: { add: { health: 1 } } }
          pick:
            label: Stop, and look for your own
            says: You find a thicket up a side creek, and eat until you are all black to the ears.
            days: 2
          vinegar:
            label: Dose everybody with the pickle vinegar
            needs: { trait: nurse }
            says: ${the::nurse()} adds some wild onions, and stands over you. It is horrible, and it works.
            items: { food: -40 }
          on:
            label: Say that it can wait until Oregon
            says: ${one} takes to soaking the biscuit.
            members: { one: { add: { health: -2 }, set: { cause: scurvy } } }

      ox-thief:
        once: yes
        says: >
          An ox is missing, and Mr. Sayles is getting up a party to go and burn the nearest Shoshone camp. You have
          seen the tracks. Whoever led that ox away was wearing boots, with a nail loose, and so is the man who keeps
          the trading post that you passed yesterday.
        choices:
          post:
            label: Go back to the trading post
            advice:
              wary: They will not take your word. Get proof.
            says: >
              The ox is behind the tent, with a new brand still smoking. The trader throws in a load of hay, to have
              no more said.
            days: 2
            add: { team: 1 }
          track:
            label: Walk Sayles along the tracks
            needs: { trait: hunter }
            says: >
              ${the::hunter()} makes him put his finger in the nail mark, every ten yards, for four miles. He gets his
              ox, and does not enjoy it.
            days: 1
          stand:
            label: Stand in their way, and say what you saw
            advice:
              josette: Those may be my cousins. Say something, or I shall.
              bold: Tell him to his face. I will stand next to you.
            says: >
              They call you a liar, but it takes the heat out of them, and nobody goes. Sayles will always say that
              you owe him an ox.
            add: { trust: -2 }
          pay:
            label: Give Sayles the price of an ox, to let it drop
            says: He takes it. Across the river, some children go on playing.
            cash: -$12

      hot-springs:
        once: yes
        says: >
          A spring comes out of the ground here hot enough to cook a fish, and cools as it goes, through one pool
          after another. Nobody has had a whole bath since May. The women have already stopped their wagons, and have
          the look of people who will not be argued with.
        choices:
          bathe:
            label: Stop, and wash everything
            says: >
              You lie in it to the chin, and watch the Platte and the Sweetwater float off you in layers. One of the
              Dunn boys turns out to be a girl.
            days: 1
            members: { everyone: { add: { health: 1 } } }
          laundry:
            label: Stop, and earn $9 by taking in washing
            says: You boil the shirts of thirty bachelors. Some of them are held together by what comes out.
            cash: $9
            days: 1
          on:
            label: Go ahead, and have the grass to yourselves
            says: When the others come up, scrubbed and shining, they ask you to camp a little further off.
            add: { team: 1, trust: -1 }

      rattler:
        once: yes
        cast: { one: { leader: no } }
        says: >
          ${one} reaches under a sagebrush for firewood, and says, "Oh," in an ordinary voice. There are two holes in
          the wrist. Everybody in the company knows a certain cure, and they are all running this way with it: whisky,
          gunpowder, tobacco, half a chicken.
        choices:
          still:
            label: Keep them off, and keep ${one} lying still
            advice:
              kind: Keep them away, and keep that arm still.
            says: >
              The arm swells up hard, and goes down again. Everyone says that it would have been quicker with the
              chicken.
            days: 2
          nurse:
            label: Leave it to one who knows
            needs: { trait: nurse }
            when: '"nurse" !in one.traits'
            says: >
              ${the::nurse()} washes it, splints it, and sends each of the helpers to fetch something from a long way
              off.
            days: 1
          cures:
            label: Let them try their cures, and keep moving
            advice:
              bold: My uncle swore by the gunpowder, and he was bitten twice.
            outcomes:
              dry:
                label: it was a slight bite
                chance: 55%
                says: The snake cannot have been trying. Four people each take the credit.
              bad:
                label: it was a bad one
                says: By night the arm is black to the shoulder, and it is hard to say how much of that is the snake.
                members: { one: { add: { health: -3 }, set: { cause: a snakebite } } }

  returns:
    pick:
      cart-rain:
        says: It rains all night, as cold as well water. You think of the half of the wagon that you used to sleep in.
        members: { everyone: { add: { health: -1 }, set: { cause: cold } } }

      judge-relief:
        says: >
          The settlers have sent flour up the river for the emigrants, and the man who is giving it out remembers you.
          It is the judge from Indiana, who was carried in by a mule train. He gives you an extra share.
        items: { food: 50 }
