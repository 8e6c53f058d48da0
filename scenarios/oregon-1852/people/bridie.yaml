# Bridie: three scenes, what comes of them, and an epilogue.
party:
  people:
    bridie:
      about: >
        Your hired girl, 21, who fled the Irish famine and worked the canal boats. She wants a full cupboard. A river
        hand.
      art: bridie
      pronouns: she
      traits: [pilot, wary]
      vars:
        missed: You put a biscuit in her hand.
        left: There is a comb, and one other dress, and all the rest is biscuit.
        habit: She watched every mouthful that I ate,

events:
  first-scenes:
    pick:
      bridie-hoard:
        once: yes
        cast: { bridie: { person: bridie } }
        says: >
          The biscuit has been going too fast, and you find it sewn into the hem of ${bridie}'s mattress, in rows. She
          does not cry. "There were nine of us in 'forty-six," she says, "and I am the one that came to America. I
          don't eat it. I only need to know where it is."
        choices:
          keep:
            label: Let her keep it
            says: >
              She sews the hem up again. That night, for the first time, you do not hear her get up to look in the
              barrel.
            items: { food: -40 }
          key:
            label: Put her in charge of all the stores, to make them last
            says: >
              She wears the key round her neck. Neighbours who come to borrow a cup of flour are asked what happened
              to their own.
            add: { trust: -2 }
            later: { event: bridie-count, stops: 4 }
          take:
            label: Put it back in the barrel
            says: >
              She helps you to unpick it. After that she eats half of every meal, and you never find where the other
              half goes.
            members: { bridie: { add: { health: -1 }, set: { cause: hunger } } }

  second-scenes:
    pick:
      bridie-bacon:
        once: yes
        cast: { bridie: { person: bridie } }
        says: >
          Somebody has lightened a wagon by stacking bacon beside the road, as high as your chest, and it is only a
          little green. ${bridie} has stopped walking. "They left it," she says. "They had it, and they put it on the
          ground." Your oxen have all that they can pull.
        choices:
          load:
            label: Load 90 lb of it
            says: She rides on top of it, with one hand flat on the rind.
            items: { food: 90 }
            add: { team: -2 }
          trim:
            label: Stop, and trim and smoke the best 45 lb
            says: >
              What you cannot take she hangs on a pole, out of the wolves' reach, with a sign on it for the next
              people.
            items: { food: 45 }
            days: 1
          pass:
            label: Lead her past it, and hope that she does not go back
            outcomes:
              stays:
                label: she stays
                chance: 50%
                says: She comes, with her head turned round. She tells you that evening what it would have weighed.
              back:
                label: she goes back
                says: >
                  In the morning there is a side of bacon in the wagon, and her feet are bleeding. It was six miles
                  each way.
                items: { food: 30 }
                members: { bridie: { add: { health: -1 }, set: { cause: exhaustion } } }

  third-scenes:
    pick:
      bridie-children:
        once: yes
        cast: { bridie: { person: bridie } }
        says: >
          Three children are sitting by a wagon with no oxen. They do not beg, or brush off the flies. ${bridie} knows
          that look, and she knows how many days are left in it. "It must be thin gruel, a spoon at a time," she says.
          "If you give them bread it will kill them."
        choices:
          hoard:
            label: Stop, and let her give them what is in the mattress
            needs: { chose: bridie-hoard.keep, why: There is nothing in the mattress. }
            says: >
              She rips the hem from end to end, and soaks every biscuit. By the third day the children can sit up.
              That night she sleeps on a flat mattress, and has to be shaken in the morning.
            days: 3
            add: { wishes: 1 }
            members: { bridie: { gains: content } }
          stay:
            label: Stop, and let her feed them from your barrel
            says: >
              She calls them by three Irish names that are not theirs. By the third day the eldest is complaining
              about the gruel, and she laughs out loud.
            items: { food: -60 }
            days: 3
            add: { wishes: 1 }
            members: { bridie: { gains: content } }
          on:
            label: Leave them to the next train
            says: There is a next train. You can see its dust. ${bridie} says so herself, several times.
            add: { trust: -1 }

  returns:
    pick:
      bridie-count:
        cast: { bridie: { person: bridie } }
        says: >
          You reckon up the stores, and are sure that you have made a mistake. ${bridie} has not let a crumb fall
          since she got the key. There is a whole sack that you thought you had eaten.
        items: { food: 50 }

epilogue:
  bridie-content:
    when: finish::reaches_oregon()
    cast: { bridie: { person: bridie, trait: content } }
    says: >
      ${bridie} keeps a boarding house in Portland. There is no lock on the pantry, and nobody has ever been able to
      leave her table.
  bridie-wanting:
    when: finish::reaches_oregon()
    cast: { bridie: { person: bridie, without: content } }
    says: ${bridie} marries a grocer, and does well. After her death they find biscuits in the piano.
  bridie-dead:
    when: party::leader().alive
    cast: { bridie: { person: bridie, dead: yes } }
    says: ${bridie} was the last of nine. You know none of the other names, so you say hers.
