# When the team, the food or the company's trust runs out. The first time there is a sure way through, at a price.
# After that it is a gamble with the whole journey, and each escape makes the next less likely.
vars:
  # How often each has come to a gamble.
  crises: { start: { team: 0, food: 0, trust: 0 } }

events:
  returns:
    pick:
      team-gone:
        when: party::leader().alive && !route::arrived()
        outcomes:
          first: { needs: { not: { chose: ox-down } }, goto: ox-down }
          again: { goto: team-broken }

      ox-down:
        says: >
          The team is used up. An ox goes down on its knees in the road, and the others stand with their heads
          hanging, and do not even look for grass. You can get them going this time. If it happens again, you may not.
        choices:
          rest:
            label: Unyoke them all, and wait
            advice: { drover: They have given you everything. Give them a few days. }
            says: >
              You carry water to them in your hat. On the last day one of them tries to tread on your foot, and you
              could kiss it.
            days: 4
            add: { team: 3 }
          borrow:
            label: Borrow a pair of oxen from the company
            advice:
              bold: Ask! What else is a company for?
            needs: { vars: { trust: 4 } }
            says: They lend them. Their own are not much better, and they watch how you use them.
            add: { trust: -3, team: 3 }
          load:
            label: Throw out part of the ${vars.purpose}
            when: wagon::is_laden()
            says: You choose quickly, so as not to have time to think.
            add: { errand: -1, team: 2 }
          leave:
            label: Leave that ox behind, and give its feed to the rest
            advice: { wary: That one is finished. Do not spend the rest of us on it. }
            needs: { items: { oxen: 3 } }
            items: { oxen: -1 }
            says: It is still kneeling there when the road bends.
            add: { team: 2 }

      team-broken:
        art: broken-team
        says: >
          The team is used up again. You knew the sound this time, before you turned round. Three oxen are lying in
          the road. If they do not get up, the wagon stays here.
        script: vars.crises.team += 1
        choices:
          wait:
            label: Wait, and carry grass and water to them
            advice: { kind: Beating them will not put the strength back. Wait. }
            days: 3
            outcomes:
              up:
                label: they get up
                chance: odds::in_crisis("team", 0.6)
                says: They get up one at a time, like old men after a sermon.
                add: { team: 3 }
              down: { label: you are stranded, ending: stranded }
          buy:
            label: Buy a pair from a passing trader, at his price
            once: yes
            advice: { wary: Pay him. Money is no good to people who are sitting in a desert. }
            says: He has been following the trains all summer, like a crow, and has done nearly as well.
            cash: -$40
            add: { team: 3 }
          load:
            label: Throw out all of the ${vars.purpose}, and try them with a light wagon
            when: wagon::is_laden()
            set: { errand: 0 }
            outcomes:
              up:
                label: they get up
                chance: odds::in_crisis("team", 0.85)
                says: The wagon moves. You do not look back at what is standing in the road.
                add: { team: 3 }
              down: { label: you are stranded, ending: stranded }
          drive:
            label: Haul them to their feet, and drive on
            advice:
              bold: If they lie there they will stiffen. Get them up now!
            outcomes:
              up:
                label: they get up
                chance: odds::in_crisis("team", 0.5)
                says: You do things to them that you will not tell anyone about. They walk.
                add: { team: 2 }
              down: { label: you are stranded, ending: stranded }

      food-gone:
        when: party::leader().alive
        outcomes:
          first: { needs: { not: { chose: hunger } }, goto: hunger }
          again: { goto: starving }

      hunger:
        says: >
          The food is gone. You turn the flour sack inside out, and boil it. Afterwards everyone tries not to look at
          the oxen. You can get through this once. If it happens again, you may starve.
        choices:
          ox:
            label: Kill an ox, for 70 lb of meat
            advice:
              bold: There is a week's dinner standing right there.
              drover: Eat one and the rest pull double.
            needs: { items: { oxen: 3 } }
            says: There is hardly anything on it. It is like eating the harness, and you know its name.
            items: { oxen: -1, food: 70 }
            add: { team: -1 }
          buy:
            label: Buy 60 lb from another wagon, at their price
            advice: { wary: Pay what they ask. We shall need the oxen and the friends. }
            says: They bring it after dark, so that nobody else will ask.
            items: { food: 60 }
            cash: -$25
          beg:
            label: Go round the company with the sack, for 60 lb
            advice: { kind: We would give to them. There is no shame in asking. }
            needs: { vars: { trust: 4 } }
            says: It comes in cupfuls. You know what each one cost.
            items: { food: 60 }
            add: { trust: -3 }
          starve:
            label: Gather five days of poor food from the roadside
            says: You eat rose hips, and a candle.
            items: { food: 40 }
            members: { everyone: { add: { health: -1 }, set: { cause: hunger } } }

      starving:
        art: hunger
        says: >
          The food is gone again, and you have already boiled the sack. Nobody in the company has any to sell or
          give. You have begun to be dizzy when you stand up.
        script: vars.crises.food += 1
        choices:
          ox:
            label: Kill an ox, and hope that it is fit to eat
            advice: { wary: It is the surest thing that we have. Do it. }
            needs: { items: { oxen: 3 } }
            items: { oxen: -1 }
            outcomes:
              fed:
                label: it keeps you going
                chance: odds::in_crisis("food", 0.65)
                says: You eat all of it but the bell.
                items: { food: 60 }
                add: { team: -1 }
              starved: { label: you starve, ending: starved }
          send:
            label: Send someone ahead on foot, to find help
            advice: { bold: There must be somebody on this road with flour. Send one of us. }
            cast: { who: { leader: no, without: child } }
            outcomes:
              fed:
                label: help comes
                chance: odds::in_crisis("food", 0.6)
                says: ${who} comes back at dawn with a sack, and has not opened it.
                items: { food: 60 }
                members: { who: { add: { health: -1 }, set: { cause: hunger } } }
              starved: { label: you starve, ending: starved }
          roots:
            label: Boil the spare harness, and keep walking
            outcomes:
              fed:
                label: you last out
                chance: odds::in_crisis("food", 0.5)
                says: It makes a kind of glue. Two days on, you find a sack that has fallen off somebody's wagon.
                items: { food: 50 }
              starved: { label: you starve, ending: starved }

      trust-gone:
        when: party::leader().alive && !route::arrived()
        outcomes:
          first: { needs: { not: { chose: cast-out } }, goto: cast-out }
          again: { goto: expelled }

      cast-out:
        art: night-camp
        says: >
          The company has held a meeting, to which you were not asked. Captain Stroud brings the result, looking at
          his hat. They feel that your wagon takes more than it gives. "Make it up to them," he says. "If there is a
          second meeting, they will vote on leaving you behind."
        choices:
          amends:
            label: Stop, and do everyone's chores
            advice: { kind: They are not all wrong about us. Let us show them. }
            says: You grease nineteen wagons. By the twelfth, people are handing you the bucket.
            days: 3
            add: { trust: 2 }
          treat:
            label: Give a supper for the whole company
            advice:
              bold: Feed them! Nobody can stay angry with his mouth full.
              wary: They will eat it and hate us anyway.
            says: They come, and eat it, and it is hard to go on hating someone while asking for more.
            items: { food: -90 }
            add: { trust: 2 }
          alone:
            label: Stand everyone's night guard, until they relent
            says: >
              You each stand half of every night. After two weeks of it Mrs. Dunn says that this is silly, and it is
              over.
            add: { trust: 2 }
            members: { everyone: { add: { health: -1 }, set: { cause: exhaustion } } }

      expelled:
        art: alone
        says: >
          There is another meeting, and this time you are asked. Mr. Sayles wants a vote on leaving you behind. One
          wagon cannot cross the rivers and mountains alone, and they all know it. You may speak before they vote.
        script: vars.crises.trust += 1
        choices:
          plead:
            label: Speak for yourself
            advice: { bold: Look them in the eye. They will never dare. }
            outcomes:
              stay:
                label: you may stay
                chance: odds::in_crisis("trust", 0.45)
                says: It is ten to nine. You will never know who the ten were, so you have to be civil to everybody.
                add: { trust: 2 }
              go: { label: you are left, ending: cast-off }
          talker:
            label: Let a better talker speak for you
            needs: { trait: talker }
            outcomes:
              stay:
                label: you may stay
                chance: odds::in_crisis("trust", 0.55)
                says: >
                  ${the::talker()} goes round the circle, reminding each of them of a day when they were the slow one.
                add: { trust: 2 }
              go: { label: you are left, ending: cast-off }
          ox:
            label: Offer the company an ox
            advice: { wary: They are past listening to words. Give them something. }
            needs: { items: { oxen: 3 } }
            items: { oxen: -1 }
            outcomes:
              stay:
                label: you may stay
                chance: odds::in_crisis("trust", 0.6)
                says: They feel the ox all over, and then they vote that you may stay.
                add: { trust: 2 }
              go: { label: you are left, ending: cast-off }
