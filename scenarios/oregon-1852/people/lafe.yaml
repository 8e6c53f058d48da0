# Lafe: three scenes, what comes of them, and an epilogue.
party:
  people:
    lafe:
      about: Your brother, 17, a fine shot and a fool. He wants to be talked about. A hunter.
      art: lafe
      pronouns: he
      traits: [hunter, bold]
      vars:
        missed: He looks about twelve.
        left: Under all the powder and shot is the shirt that Mother made him, kept clean.
        habit: He told me about that turkey eleven times,

events:
  first-scenes:
    pick:
      lafe-pistols:
        once: yes
        cast: { lafe: { person: lafe } }
        says: >
          ${lafe} has two pistols, a rifle and a knife with a motto on it. Last night on guard he challenged a shape,
          got no answer, and shot the Ansleys' butter churn. It was a yard from where Mr. Ansley was sleeping.
          "Through the middle, though," he says. "In the dark."
        choices:
          sell:
            label: Sell his pistols, pay for the churn, and keep the change
            says: He is known as Churn from here to the Pacific. He stops eating with the others.
            cash: $6
            members: { lafe: { add: { health: -1 }, set: { cause: exhaustion } } }
          drill:
            label: Stop, and drill him until he is safe
            says: Cap off, muzzle up, never pull it toward you. He does it two hundred times, with Mr. Ansley counting.
            days: 1
            add: { trust: 1 }
          laugh:
            label: Let him keep shooting at things, until he hurts someone
            says: He cuts a notch in the grip. It must be said that he keeps the pot full.
            items: { food: 50 }
            later: { event: lafe-shot, stops: 3 }

  second-scenes:
    pick:
      lafe-wager:
        once: yes
        cast: { lafe: { person: lafe } }
        says: >
          ${lafe} has told a Kentucky train that he can hit a playing card at eighty paces, edge on. They have asked
          him to put fifteen dollars on it. He has not got fifteen dollars, so he has told them that you have. About
          sixty people have come to watch.
        choices:
          bet:
            label: Bet $15 on him
            needs: { cash: $15 }
            outcomes:
              hit:
                label: he hits it
                chance: 40%
                says: >
                  The card falls in two. ${lafe} looks more surprised than anyone, but only you are near enough to
                  see.
                cash: $15
              miss:
                label: he misses
                says: He misses by the thickness of a card. He explains about the wind all the way to the next river.
                cash: -$15
          meat:
            label: Make him buy them off with meat
            says: >
              He brings in three antelope with three balls, and they leave you one. Nobody was watching. He cannot get
              over the waste.
            items: { food: 50 }
            days: 2
          own:
            label: Make him own up, in front of them all
            says: He gets it out, scarlet. The Kentuckians tell every train that they pass which company he belongs to.
            add: { trust: -1 }

  third-scenes:
    pick:
      lafe-lost:
        once: yes
        cast: { lafe: { person: lafe } }
        says: >
          The smallest Dunn that can walk has wandered off among the rocks, and it is getting dark. The whole company
          is shouting her name. ${lafe} is not shouting. He is on his knees, well away from them, looking at a bent
          stalk. "She went the other way," he says. "They'll never believe me. Would you?"
        choices:
          follow:
            label: Believe him, and go with him all night
            cast: { you: { leader: yes } }
            says: >
              She is asleep in a crack, three miles out. He carries her in at sunrise. When they ask how he did it, he
              cannot think of anything to say.
            add: { wishes: 1 }
            members:
              you: { add: { health: -2 }, set: { cause: exhaustion } }
              lafe: { add: { health: -1 }, set: { cause: exhaustion }, gains: content }
          wait:
            label: Hold the wagon in this dry place, and let him go alone
            says: He is gone two nights, and comes in barefoot, with the child on his back wearing his boots.
            days: 2
            add: { team: -2, wishes: 1 }
            members: { lafe: { gains: content } }
          line:
            label: Tell him to join the line with the rest
            says: >
              A Shoshone family brings her in next morning, from just where he said. He does not point this out, which
              is not like him.
            days: 1

  returns:
    pick:
      lafe-shot:
        cast: { lafe: { person: lafe } }
        says: >
          ${lafe} pulls his rifle out of the wagon by the muzzle, as he always has. The hammer catches on a blanket,
          and the ball goes through his arm.
        members: { lafe: { add: { health: -2 }, set: { cause: a gunshot } } }

epilogue:
  lafe-content:
    when: finish::reaches_oregon()
    cast: { lafe: { person: lafe, trait: content } }
    says: >
      They tell the story of ${lafe} and the lost child all over the valley. It is the only one of his stories that he
      never tells himself.
  lafe-wanting:
    when: finish::reaches_oregon()
    cast: { lafe: { person: lafe, without: content } }
    says: ${lafe} goes off to the gold mines. He writes that he is about to be rich, and could you send ten dollars.
  lafe-dead:
    when: party::leader().alive
    cast: { lafe: { person: lafe, dead: yes } }
    says: You talk about ${lafe} whenever you can. You make the shots a little longer.
