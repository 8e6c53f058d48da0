# Ysidro: three scenes, what comes of them, and an epilogue.
party:
  people:
    ysidro:
      about: Your hired man, 52, from Taos. He wants to make peace with his daughter, after nine years. A drover.
      art: ysidro
      pronouns: he
      traits: [drover, wary]
      vars:
        missed: The oxen have come up close, and nobody drives them off.
        left: Under the spare harness is a child's shoe, a good deal older than any child here.
        habit: He talked to the oxen all day, and never to me,

events:
  first-scenes:
    pick:
      ysidro-letter:
        once: yes
        cast: { ysidro: { person: ysidro } }
        says: >
          ${ysidro} cannot write, and asks if you would take down a few words. His daughter married a man whom he had
          forbidden, and he said something at the wedding. He dictates for an hour. You read it back. It is entirely
          about the price of mules. "Good," he says. "She will understand."
        choices:
          again:
            label: Sit up all night, until he says what he means
            cast: { you: { leader: yes } }
            says: >
              By dawn you have one line: "I was wrong about him, and I have your chair still." He makes you cross out
              the first half, then put it back.
            members: { you: { add: { health: -1 }, set: { cause: exhaustion } } }
          sunday:
            label: Stop, and let him take his time
            says: >
              He tells it to the oxen first, while he trims their feet. What he brings you afterwards has no mules in
              it at all.
            days: 2
            add: { team: 1 }
          mules:
            label: Seal it as it is
            says: He puts it in his hat, to wait for someone who is going to Taos. He seems relieved that nobody is.

  second-scenes:
    pick:
      ysidro-news:
        once: yes
        cast: { ysidro: { person: ysidro } }
        says: >
          A man selling Taos flour knows the family. The daughter is well. There is a boy, seven years old, who bites.
          "What is he called?" says ${ysidro}, and the man says, "What do you think?" He is going home by way of the
          forts, and would carry a letter for a friend, or for a customer.
        choices:
          flour:
            label: Buy 60 lb of his flour, and send the letter
            says: >
              The letter leaves the hat. ${ysidro} watches it go until the dust has settled, and then asks if you
              spelled everything.
            items: { food: 60 }
            cash: -$15
            later: { event: ysidro-grass, stops: 1 }
          lend:
            label: Lend ${ysidro} to him, to doctor his mules
            says: It takes a day, and by the end he is a friend. The letter goes south in a flour sack.
            days: 1
            later: { event: ysidro-grass, stops: 1 }
          keep:
            label: Say that it can go from Oregon
            says: >
              "Yes," says ${ysidro}. "It is not a thing to hurry." He asks the man twice more about the biting.

  third-scenes:
    pick:
      ysidro-wages:
        once: yes
        cast: { ysidro: { person: ysidro } }
        says: >
          Some packers are going east, the last of the year. ${ysidro} has made a small pair of spurs out of a broken
          chain. He would like to send them, with his wages, so that there will be money for a school. His wages are
          not due until Oregon, and he knows what is in your purse.
        choices:
          pay:
            label: Pay him now
            says: >
              He has you write on the parcel, "From one who also bit." That night and every night after, he takes the
              oxen two miles off the road to better grass.
            cash: -$35
            add: { team: 1, wishes: 1 }
            members: { ysidro: { gains: content } }
          spurs:
            label: Pay the packers to take only the spurs
            cash: -$18
            outcomes:
              expected:
                needs: { any: [{ chose: ysidro-letter.again }, { chose: ysidro-letter.sunday }] }
                says: >
                  "The letter says the rest," he decides. He has it by heart, and says it over while he ties the
                  string.
                add: { wishes: 1 }
                members: { ysidro: { gains: content } }
              mules:
                says: >
                  They go with no message but the one about mules. He wonders, too late, if she will know who they are
                  from.
          home:
            label: Tell him to take the spurs to the boy himself
            when: party::alive() > 2
            says: >
              He says that it is impossible, and that you would ruin the oxen. He is packing while he says it. He goes
              round the team with advice for each of them, and then shakes your hand.
            add: { wishes: 1 }
            members: { ysidro: { gains: content, leaves: rides for Taos } }
          wait:
            label: Hold him to the bargain
            says: >
              He says that it is only right. From now on he does exactly what he is paid for, and you learn how much
              else he was doing.
            add: { team: -1 }

  returns:
    pick:
      ysidro-grass:
        cast: { ysidro: { person: ysidro } }
        says: >
          ${ysidro} has been singing since the letter went. It is a terrible noise, but the oxen step out to it, and
          are putting on flesh.
        add: { team: 1 }

epilogue:
  ysidro-content:
    when: finish::reaches_oregon()
    cast: { ysidro: { person: ysidro, trait: content } }
    says: >
      An answer comes from Taos in fourteen months. ${ysidro} has you read it three times, and buys a mule, and goes.
  ysidro-home:
    cast: { ysidro: { person: ysidro, left: yes } }
    says: A letter comes from Taos, in a child's writing. It says that ${ysidro} has been bitten, and is very well.
  ysidro-wanting:
    when: finish::reaches_oregon()
    cast: { ysidro: { person: ysidro, without: content } }
    says: ${ysidro} stays on as your hand. Each spring he asks how far it is to Taos, and then says never mind.
  ysidro-dead:
    when: party::leader().alive
    cast: { ysidro: { person: ysidro, dead: yes } }
    says: You write to ${ysidro}'s daughter yourself. You put in what he meant.
