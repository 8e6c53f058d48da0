# When somebody's health is gone. Nobody sickens and dies without a decision. One who has been near death before is
# `frail`, and less likely to live; one whose wish is met is more so.
help:
  sickbed: Someone whose wish you have met holds on harder. Someone who has been near death before is weaker.
  own-sickbed: If you die, the journey ends. The odds are worse if you have been near death before.

events:
  returns:
    pick:
      near-death:
        cast: { member: {} }
        when: party::leader().alive
        outcomes:
          own: { when: member.is_leader, goto: own-sickbed }
          other: { goto: sickbed }

      sickbed:
        cast: { member: { leader: no } }
        art: sickness
        says: >
          ${member} is near death from ${member.cause}, and lies very small under the blankets. Outside, the others
          are yoking up as quietly as they can. Captain Stroud has come to ask what you mean to do.
        choices:
          both:
            label: Stop, and give medicine too
            advice: { kind: Do everything that can be done. We can find the days somewhere else. }
            items: { medicine: -1 }
            days: 3
            outcomes:
              lives:
                label: ${member} lives
                chance: odds::to_live(member, 0.9)
                says: On the third morning ${member} asks whether that is bacon.
                members: &mends { member: { set: { health: 2 }, gains: frail } }
              dies:
                label: ${member} dies
                says: There is nothing else that you could have done. You go through it all several times, to be sure.
                members: &dies { member: { dies: "${member.cause}" } }
          stop:
            label: Stop, and nurse ${member.them} yourself
            days: 3
            outcomes:
              lives:
                label: ${member} lives
                chance: odds::to_live(member, 0.55)
                says: On the third night ${member} tells you to go to bed, and that you look dreadful.
                members: *mends
              dies:
                label: ${member} dies
                says: You do all that you can. It is very quiet, toward four in the morning.
                members: *dies
          dose:
            label: Give medicine, and drive gently
            advice:
              wary: If we stop and the snow catches us, there will be more than one grave.
            items: { medicine: -1 }
            outcomes:
              lives:
                label: ${member} lives
                chance: odds::to_live(member, 0.75)
                says: ${member} sleeps for two days, with you listening, and wakes up cross.
                members: &lives { member: { set: { health: 1 }, gains: frail } }
              dies:
                label: ${member} dies
                says: It takes away the pain. You hold on to that, afterwards.
                members: *dies
          nurse:
            label: Stop for a day of skilled nursing
            needs: { trait: nurse }
            cast: { nurse: { trait: nurse } }
            when: nurse.health > 0
            days: 1
            outcomes:
              lives:
                label: ${member} lives
                chance: odds::to_live(member, 0.6)
                says: ${nurse} does not lie down for thirty hours, and then says, "There," and does.
                members: *lives
              dies:
                label: ${member} dies
                says: ${nurse} goes on working for some time after there is any need.
                members: *dies
          on:
            label: Keep up with the company
            advice:
              bold: ${member} is tougher than you think, and would hate to hold us up.
            outcomes:
              lives:
                label: ${member} lives
                chance: odds::to_live(member, 0.3)
                says: ${member} lives, and remembers hearing you say to drive on.
                members: *lives
              dies:
                label: ${member} dies
                says: >
                  At the noon halt you go round to the back of the wagon with a cup of water, and stand there holding
                  it.
                add: { trust: -1 }
                members: *dies

      own-sickbed:
        cast: { member: { leader: yes } }
        art: sickness
        says: >
          You are near death from ${member.cause}. The wagon cover seems a long way up. A face comes between you and
          it, and asks what you want done, and has to ask again.
        choices:
          both:
            label: Say to stop, and ask for the medicine
            advice:
              kind: None of us gets there without you. Please lie still.
            items: { medicine: -1 }
            days: 3
            outcomes:
              lives:
                label: you live
                chance: odds::to_live(member, 0.9)
                says: You wake to an argument about who is to have your boots, and settle it.
                members: *mends
              dies: { label: you die, members: *dies }
          stop:
            label: Say to stop
            days: 3
            outcomes:
              lives:
                label: you live
                chance: odds::to_live(member, 0.5)
                says: Three days go by without you. Then you notice that you are annoyed by a fly.
                members: *mends
              dies: { label: you die, members: *dies }
          dose:
            label: Ask for the medicine, and say to drive gently
            advice: { bold: Take the bottle and leave the driving to me. You will be up by Sunday. }
            items: { medicine: -1 }
            outcomes:
              lives:
                label: you live
                chance: odds::to_live(member, 0.75)
                says: You spend some time in Iowa, aged six. When you get back, you are two days further west.
                members: *lives
              dies: { label: you die, members: *dies }
          nurse:
            label: Stop for a day of skilled nursing
            needs: { trait: nurse }
            cast: { nurse: { trait: nurse } }
            when: nurse.health > 0
            days: 1
            outcomes:
              lives:
                label: you live
                chance: odds::to_live(member, 0.6)
                says: Every time that you try to slip away, ${nurse} is there with a spoon.
                members: *lives
              dies: { label: you die, members: *dies }
          on:
            label: Say to drive on
            outcomes:
              lives:
                label: you live
                chance: odds::to_live(member, 0.4)
                says: You feel every stone from there to the next river, and decide that this must mean you are alive.
                members: *lives
              dies: { label: you die, members: *dies }

      burial:
        cast: { fallen: { dead: yes, leader: no } }
        when: party::leader().alive
        art: grave
        says: >
          There is no time to make a coffin, so you lay ${fallen} on a quilt. ${fallen.missed} You sew up the quilt,
          and find that you have been careful not to prick ${fallen.them}. The company is waiting, with the teams
          yoked.
        choices:
          cairn:
            label: Dig deep, and raise stones and a board
            says: >
              Everyone brings a stone. You burn the name in with a hot bolt, so that it will last, and it takes a long
              time, and you are glad.
            days: 1
          road:
            label: Bury ${fallen.them} quickly in the road, where wolves will not dig
            says: The wagons drive over the place, one after another, until it looks like anywhere. Yours goes last.
            add: { trust: -1 }
          watch:
            label: Sit up by the grave tonight, and catch up after
            when: party::leader().health > 1
            cast: { you: { leader: yes } }
            says: You say some things that you had been keeping for Oregon.
            members: { you: { add: { health: -1 }, set: { cause: exhaustion } } }
