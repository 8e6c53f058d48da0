# Each journey has one hardship, which presses on the team, the food, the party's health or the company's trust. It is
# told at Fort Laramie, in time to prepare, and strikes twice. `wear-and-tear` is the Snake country's smaller blows,
# which come with no warning, and so never take the last of anything that could end the journey.
rules:
  # What each blow takes before any choice is offered, as the player is warned of it.
  hardships:
    drought:
      name: drought
      cause: Drought has killed the grass ahead.
      blows: [your team will lose 3 points, your team will lose 4 points]
    famine:
      name: starving people
      cause: People ahead are starving.
      blows: [you will lose 110 lb of food to them, you will lose 120 lb of food to them]
    fever:
      name: fever
      cause: There is fever in the camps ahead.
      blows: [everyone will lose 1 point of health, you yourself will lose 2 points of health]
    feud:
      name: trouble with Sayles
      cause: Mr. Sayles is turning the company against you.
      blows: [you will lose 2 points of trust, you will lose 3 points of trust]

events:
  returns:
    pick:
      news-ahead:
        outcomes:
          drought:
            chance: 25%
            says: >
              A mail rider has come in from the west. He says that it has not rained beyond South Pass since March,
              and the grass is gone. Keep your team strong: the worst is still to come.
            set: { hardship: drought }
          famine:
            chance: 25%
            says: >
              A mail rider has come in from the west. He says that the trains ahead have run out of flour, and are
              begging from the trains behind. Carry all the food that you can: some of it will be wanted.
            set: { hardship: famine }
          fever:
            chance: 25%
            says: >
              A mail rider has come in from the west. He says that there is fever in every camp beyond South Pass,
              and that it takes the tired ones first. Keep everyone well, and carry medicine.
            set: { hardship: fever }
          feud:
            says: >
              Mr. Sayles has stood for captain, and lost by one vote. He has found out that it was yours, and is
              going from fire to fire. Make all the friends that you can: he means to be rid of you.
            set: { hardship: feud }

      wearing:
        script: events::roll("wear-and-tear")

  first-hardships:
    pick:
      burnt-grass:
        needs: { vars: { hardship: drought } }
        says: >
          The drought has begun. For three camps running the ground is as bare as a plate, and the oxen have eaten
          a broom. A trapper says that there is still grass on top of the ridge, a long way up.
        add: { team: -3 }
        choices:
          ridge:
            label: Drive them up to it, and back
            advice:
              drover: They must eat. It does not matter how far it is.
              kind: They have had nothing for days.
            says: It is there. They eat lying down, moving along on their knees.
            days: 2
          flour:
            label: Feed them on your own flour
            says: You have made it into dumplings. It seems rude not to.
            items: { food: -80 }
          on:
            label: Push on, and hope for better
            advice: { bold: It must rain some time. Keep going. }
            says: The next camp is the same, with bones.
            add: { team: -2 }

      stolen-sack:
        needs: { vars: { hardship: famine } }
        says: >
          The hungry trains are all round you now. In the night somebody cuts a hole in your wagon cover, and takes
          two sacks. The trail of flour leads to a wagon with five thin children, who have it on their faces.
        items: { food: -110 }
        choices:
          take:
            label: Take back the 40 lb that is left
            advice:
              wary: It is ours, and we have as far to go as they have.
            says: Their mother holds the sack open for you. Your whole company is watching.
            items: { food: 40 }
            add: { trust: -2 }
          guard:
            label: Let them keep it, and sleep on your sacks from now on
            cast: { you: { leader: yes } }
            says: You wake at every footstep, all the way to Fort Hall.
            members: { you: { add: { health: -1 }, set: { cause: exhaustion } } }
          give:
            label: Give them a little more, and ask them to knock next time
            advice: { kind: Look at their arms. I would have stolen it too. }
            says: The father cannot look at you. Later you find that your axles have been greased.
            items: { food: -50 }
            add: { trust: 1 }

      camp-fever:
        needs: { vars: { hardship: fever } }
        says: >
          The fever has got into the company. By Thursday everyone in your wagon has it, and you take turns to be the
          one who can stand up. It is the kind that comes back, if you get up too soon.
        members: &fevered { everyone: { add: { health: -1 }, set: { cause: fever } } }
        choices:
          stop:
            label: Stay in bed until it has quite gone
            advice:
              nurse: Nobody is to get up until I say so.
              kind: We are not fit to go on.
            says: You count the stitches in the wagon cover. There are 4,112.
            days: 2
          dose:
            label: Share out the medicine
            says: It comes to a spoonful each, and the cork to suck.
            items: { medicine: -1 }
          on:
            label: Get up, and drive
            advice: { bold: I feel much better. It is only that the ground keeps moving. }
            outcomes:
              gone:
                label: it stays away
                chance: 55%
                says: You sweat it out, walking.
              back:
                label: it comes back
                says: On Sunday it comes back, to all of you at once.
                members: *fevered

      missing-money:
        needs: { vars: { hardship: feud } }
        says: >
          The company's ferry money is missing. Mr. Sayles does not say that you took it. He only asks everybody,
          one at a time, who was on guard that night, and it was you.
        add: { trust: -2 }
        choices:
          search:
            label: Stop, and have every wagon searched
            advice: { kind: The truth will come out. It only needs time. }
            says: It is in the deacon's other coat. Everyone is ashamed, and it is you that they are cross with for it.
            days: 2
          pay:
            label: Make it up from your own purse
            advice:
              wary: Pay it. Being right is no use, if they leave us on the road.
            says: They take it, and some of them think that this proves it.
            cash: -$15
          shout:
            label: Call Sayles a liar, in front of everyone
            advice: { bold: Have it out with him now. They all know what he is. }
            outcomes:
              believed:
                label: they believe you
                chance: 45%
                says: He says that he never meant anything by it, and goes red to the ears.
              doubted:
                label: they believe him
                says: He only looks sad. You had not known that he could.
                add: { trust: -3 }

  second-hardships:
    pick:
      burnt-hills:
        needs: { vars: { hardship: drought } }
        says: >
          Burnt River has earned its name. The hills have been on fire, and there is not a blade of grass for forty
          miles. A man has cut hay somewhere, and is sitting on it with a gun.
        add: { team: -4 }
        choices:
          hay:
            label: Buy his hay
            advice: { wary: This is what we have been saving the money for. }
            says: He sells it by the armful, and he has short arms.
            cash: -$20
          willows:
            label: Stop, and cut willow twigs for them to eat
            says: They chew them like men eating their own fence.
            days: 2
          beds:
            label: Feed them the straw from your beds, and sleep on the ground
            advice: { kind: We can sleep on stones for a while. }
            says: The ground is cold, and has a great many corners.
            members: { everyone: { add: { health: -1 }, set: { cause: cold } } }
          on:
            label: Drive straight through
            advice: { bold: Forty miles is nothing. Get it over. }
            says: They leave their tracks in the ash, and the tracks wander.
            add: { team: -3 }

      common-pot:
        needs: { vars: { hardship: famine } }
        says: >
          Half of the company has nothing left to eat. The captain has ordered every wagon to give up a share, and has
          taken yours. Now he is coming round again, and asking who has any more.
        items: { food: -120 }
        choices:
          give:
            label: Give him more
            advice: { kind: The Dunn baby has stopped crying. That is a bad sign. }
            says: It is made into one great pot of paste, and everyone gets the same spoonful.
            items: { food: -60 }
          hide:
            label: Hide the rest, and say that there is none
            advice:
              bridie: I know places in this wagon that nobody will ever find.
              wary: We have given enough.
            outcomes:
              hidden:
                label: nobody finds out
                chance: 50%
                says: You eat after dark, with the cover tied down. It does not taste of much.
              found:
                label: they find out
                says: A Dunn child smells bacon on your sleeve, and asks if she may lick it. Everybody hears.
                add: { trust: -4 }
          ox:
            label: Give the company an ox to eat
            needs: { items: { oxen: 3 } }
            says: Sixty people eat, once.
            items: { oxen: -1 }
            add: { trust: 1 }
          forage:
            label: Stop, and help them to dig roots
            says: You get about as much as you use up in digging, but it gives people something to do.
            days: 2

      fever-returns:
        needs: { vars: { hardship: fever } }
        cast: { one: { leader: no }, you: { leader: yes } }
        says: >
          The fever is back, and worse. You and ${one} both have it badly. The Fryes are all down with it, and
          there is nobody to drive their wagon. The captain is asking for anyone who can stand.
        members:
          one: { add: { health: -2 }, set: { cause: fever } }
          you: { add: { health: -2 }, set: { cause: fever } }
        choices:
          drive:
            label: Get up, and drive for the Fryes
            advice: { bold: You look all right to me. }
            says: You remember very little of it. The deacon says that you sang.
            members: { you: { add: { health: -1 } } }
          wait:
            label: Ask for the whole company to stop
            advice: { kind: Nobody in this company is fit to drive. }
            says: Twenty wagons stand in a row, and the only sound is of somebody asking for water.
            days: 2
          dose:
            label: Send the Fryes your medicine
            says: The deacon is up by evening, and gives the credit to prayer.
            items: { medicine: -1 }
          own:
            label: Look after your own
            advice: { wary: We have sick people of our own. }
            says: Somebody else does it, who is sicker than you are.
            add: { trust: -2 }

      back-of-the-line:
        needs: { vars: { hardship: feud } }
        says: >
          Mr. Sayles has been keeping a list of every hour that the company has waited for your wagon. He reads it
          out at supper, and it takes some time. He wants you to drive last from now on, or do the night herding.
        add: { trust: -3 }
        choices:
          last:
            label: Agree to drive last, where the grass is gone
            advice: { kind: Take it quietly. They will be ashamed of it later. }
            says: You get to know the back of the Dunns' wagon very well.
            add: { team: -2 }
          herd:
            label: Agree to the night herding
            cast: { one: { leader: no }, you: { leader: yes } }
            says: You and ${one} learn to sleep leaning on a cow.
            members:
              one: { add: { health: -1 }, set: { cause: exhaustion } }
              you: { add: { health: -1 }, set: { cause: exhaustion } }
          buy:
            label: Lend money to the people who will vote
            advice: { wary: Three of them are in debt. That is three votes. }
            says: You keep your place in the line. Nobody ever mentions the loans again.
            cash: -$18
          refuse:
            label: Refuse
            advice: { bold: Let him read his list. We have done our share. }
            says: Nobody makes you. They just stop saying good morning.
            add: { trust: -2 }

  wear-and-tear:
    pick:
      snake-dust:
        once: yes
        cast: { one: { leader: no } }
        says: >
          Since Fort Hall it has been dust, black rock and the smell of dead cattle. ${one} has walked it all, to
          spare the team, and has started holding on to the tailboard.
        members: { one: { add: { health: -2 }, set: { cause: exhaustion } } }
      snake-heat:
        once: yes
        when: you.health > 1
        cast: { you: { leader: yes } }
        says: Your clothes seem to have been made for some larger person. Twice this week you have woken up walking.
        members: { you: { add: { health: -1 }, set: { cause: exhaustion } } }
      bad-water:
        once: yes
        when: party::leader().health > 1
        says: After you have all drunk from the creek, you walk a little way up it, and find the dead ox.
        members: { everyone: { add: { health: -1 }, set: { cause: dysentery } } }
      weevils:
        once: yes
        needs: { items: { food: 100 } }
        says: You get down to the bottom sack of flour, and it is moving. Most of it has to be thrown out.
        items: { food: -60 }
      short-tempers:
        once: yes
        needs: { vars: { trust: 3 } }
        says: >
          Everyone is too tired to be fair. You have words with Mr. Ansley about a bucket, and by night the whole
          company has taken sides, mostly his.
        add: { trust: -2 }
      sore-feet:
        once: yes
        needs: { vars: { team: 4 } }
        says: The rock has worn the oxen's hooves down until they bleed. They put each foot down as if the road were hot.
        add: { team: -3 }
      strayed:
        once: yes
        says: The guard falls asleep, and the whole herd walks back toward Iowa. You cannot blame them.
        days: 2
      purse-thief:
        once: yes
        needs: { cash: $10 }
        says: A pleasant young man shares your fire, and leaves early. So does some of your money.
        cash: -$10
      kind-spring:
        once: yes
        says: Behind a rock you find a spring that nobody else has, with a patch of grass the size of a quilt.
        add: { team: 1 }
      good-evening:
        once: yes
        says: >
          Somebody gets out a fiddle. You dance with Mrs. Ansley, who says that you do it badly, and asks for another.
        add: { trust: 1 }
