# Crossing the Missouri.
events:
  missouri:
    pick:
      ferry-queue:
        once: yes
        says: >
          The ferry takes two wagons at a time, and yours is number 388. The camp drinks from the same slough that it
          washes in, and there are three fresh mounds behind the ticket tent. Upriver, a steamboat is whistling for
          anyone with money.
        choices:
          steamer:
            label: Take the steamboat
            advice:
              kind: Look at those graves. Pay, and get us out of here.
            says: It takes a quarter of an hour. The oxen stand on the deck as if they owned it.
            cash: -$16
          wait:
            label: Wait your turn in the sickly camp
            advice:
              wary: Keep the money. We shall need it worse than this.
            days: 2
            outcomes:
              well:
                label: all keep well
                chance: 80%
                says: You pass the time in learning who everybody is, and lending them things.
              ill:
                label: someone falls ill
                cast: { one: { leader: no } }
                says: On the morning that your number is called, ${one} cannot get up.
                members: { one: { add: { health: -3 }, set: { cause: cholera } } }
          bribe:
            label: Bribe the clerk for another family's ticket, and leave them to wait
            advice:
              bold: Everybody does it, and we shall never see them again.
            says: As you roll aboard, a red-haired woman is telling the clerk that there must be some mistake.
            cash: -$4
            later: [{ event: number-twelve, at: green-river }, { event: number-twelve, at: fort-bridger }]
          caulk:
            label: Tar the wagon box, and row
            needs: { trait: pilot }
            says: >
              ${the::pilot()} finds an eddy that does half the work. The oxen swim, with only their noses and their
              opinions showing.
            days: 1
            add: { team: -1 }

      sunken-scow:
        once: yes
        says: >
          The queue for the ferry is four days long. Walking the bank, you trip over a plank in a sandbar, and it
          turns out to have a whole flatboat under it. The owner says that anyone fool enough to dig it out may have
          the use of it.
        choices:
          share:
            label: Dig it out, and ferry the whole company
            advice:
              kind: We have a long way to go with these people. Let us start well.
            says: >
              It leaks like a basket, and takes all twenty wagons over. People who did not know your name are now
              getting it nearly right.
            days: 3
            add: { trust: 1 }
          charge:
            label: Dig it out, and earn $14 by charging for each wagon
            advice:
              keziah: A boat that cost nothing, and a queue! I could weep.
            says: You take money from strangers, and then, having got the habit, from your own company.
            cash: $14
            days: 3
            add: { trust: -1 }
          mend:
            label: Patch it where it lies, and float it off
            needs: { trait: mender }
            says: ${the::mender()} rigs a lever and a rope, and the Missouri does the digging.
            items: { rope: -1 }
            days: 1
          steamer:
            label: Leave it, and pay for the steamboat
            advice:
              bold: Three days of digging, and we have not even started? Take the steamboat.
            says: From the deck you watch another family trip over the plank.
            cash: -$16

      green-oxen:
        once: yes
        says: >
          On the far bank you find out why your oxen were cheap. Two of them have never worn a yoke, and they are
          trying to go to different places. An old teamster, who is going no further, says that he could teach them
          in an afternoon.
        choices:
          pay:
            label: Pay the teamster
            advice: { wary: Pay him. It is two thousand miles. }
            says: He says something in each one's ear. You never learn what, but they go pale.
            cash: -$14
          learn:
            label: Stop, and teach them yourself
            says: You all learn a good deal, and the oxen some of it.
            days: 2
          drover:
            label: Have them taught on the road
            needs: { trait: drover }
            cast: { drover: { trait: drover } }
            says: ${drover} walks between them for a week, and is trodden on from both sides.
            members: { drover: { add: { health: -1 }, set: { cause: exhaustion } } }
          go:
            label: Let them find out as they go
            advice: { bold: They will soon get tired of it. }
            says: They go west in a series of curves, and once through the Ansleys' tent.
            add: { team: -1, trust: -1 }

  returns:
    pick:
      number-twelve:
        says: >
          A tyre has snapped, and the only iron for a hundred miles is at a roadside forge. The red-haired woman who
          keeps it has come on fast, by mule. She looks at you for some time. "Number twelve," she says. "We were five
          more days in that camp. I buried my sister there."
        choices:
          pay:
            label: Pay whatever she asks
            says: She names it, and does the work well. You would rather that she had done it badly.
            cash: -$12
          work:
            label: Ask her pardon, and pump her bellows
            says: She does not give it. But on the second day she tells you the sister's name.
            days: 2
          wedge:
            label: Bind the wheel with rawhide, and go
            says: It drags and squeals all the way to the Snake.
            add: { team: -2 }
