# Wendell: three scenes, what comes of them, and an epilogue.
party:
  people:
    wendell:
      about: Your lodger, 23. The company calls him Doctor, and he wishes that it were true. A nurse.
      art: wendell
      pronouns: he
      traits: [nurse, kind]
      vars:
        missed: Somebody calls for the doctor, from habit, and stops.
        left: It is all books, and a brass plate for a door, still in its paper.
        habit: He used to say the bones over in his sleep,

events:
  first-scenes:
    pick:
      wendell-confesses:
        once: yes
        cast: { wendell: { person: wendell } }
        says: >
          A man has ridden six miles to fetch the doctor. ${wendell} asks for a moment, and takes you behind the
          wagon. "I did one term," he says. "I fainted at the examination. I can do what is in the first half of the
          book." The man is holding out eight dollars.
        choices:
          truth:
            label: Have him tell the truth, and go anyway
            says: >
              "Half a book is more than I've got," says the man. It is a broken collarbone, which is in chapter four.
              By supper the whole company knows.
            add: { trust: -1 }
          bluff:
            label: Call him Doctor, and hope that nobody finds out
            says: >
              It is a collarbone, thank heaven. He comes back grey in the face, and gives you the money as if it were
              hot.
            cash: $8
            later: { event: wendell-exposed, stops: 4 }

  second-scenes:
    pick:
      wendell-notebook:
        once: yes
        cast: { wendell: { person: wendell } }
        says: >
          ${wendell} has ruled a notebook into columns: who took sick, and what they drank. "The Ansleys have nothing
          but coffee, even the baby, and not one of them has been ill. I don't think it is the coffee. I think it is
          the kettle." He wants to boil every drop. There is no firewood for miles.
        choices:
          boil:
            label: Gather fuel, and boil it all from now on
            says: >
              It tastes of smoke and is never cold. The company thinks it very funny. But nobody in your wagon has a
              cramp for a month.
            days: 2
            members: { everyone: { add: { health: 1 } } }
          coffee:
            label: Buy the Ansleys' spare coffee, and drink that
            says: >
              Nobody sleeps much, and everybody talks. ${wendell} says that this proves nothing either way, and writes
              it down.
            cash: -$9
            members: { wendell: { add: { health: 1 } } }
          laugh:
            label: Tell him that water is water, and drink it as it comes
            outcomes:
              fine:
                label: no harm comes
                chance: 55%
                says: He shuts the notebook. Nobody falls ill that week, and he is ashamed of being sorry.
              ill:
                label: you fall ill
                cast: { you: { leader: yes } }
                says: Four days later you cannot stand. ${wendell} is very kind, and puts you in the second column.
                members: { you: { add: { health: -2 }, set: { cause: dysentery } } }

  third-scenes:
    pick:
      wendell-leg:
        once: yes
        cast: { wendell: { person: wendell } }
        says: >
          A wheel has gone over the Frye boy's leg, and the bone is out. There is no other doctor within a hundred
          miles. "This is the second half of the book," says ${wendell}. He has been reading it every night since the
          Platte. His hands are jumping like fish.
        choices:
          hold:
            label: Hold the lamp for him, and stay until the boy can be moved
            says: >
              It takes an hour. He sets it, sews it, splints it with a wagon bow, and asks if that is everything. Then
              he faints. The boy keeps the leg.
            days: 4
            add: { trust: 1, wishes: 1 }
            members: { wendell: { gains: content } }
          dose:
            label: Give the boy your medicine, and carry him in your wagon after
            says: >
              With the boy asleep, ${wendell}'s hands go quiet. He talks to himself throughout, giving the page
              numbers.
            items: { medicine: -1 }
            add: { team: -2, wishes: 1 }
            members: { wendell: { gains: content } }
          spare:
            label: Tell the Fryes that he cannot do it
            says: >
              A teamster does it, and takes the leg off at the knee. ${wendell} thanks you. That night he uses the
              book to level the stove.
            add: { trust: -1 }

  returns:
    pick:
      wendell-exposed:
        cast: { wendell: { person: wendell } }
        says: >
          A real doctor shares your fire, and asks ${wendell} a friendly question in Latin. The silence goes on and
          on. Everyone remembers who it was that handed him his bag.
        add: { trust: -2 }

epilogue:
  wendell-content:
    when: finish::reaches_oregon()
    cast: { wendell: { person: wendell, trait: content } }
    says: >
      ${wendell} takes his examination in Oregon, and stays upright. He boils everything all his life, and is thought
      odd, and loses very few.
  wendell-wanting:
    when: finish::reaches_oregon()
    cast: { wendell: { person: wendell, without: content } }
    says: >
      ${wendell} clerks in a drug store. Now and then he tells a customer what is really the matter, and then begs
      their pardon.
  wendell-dead:
    when: party::leader().alive
    cast: { wendell: { person: wendell, dead: yes } }
    says: There is a ribbon in ${wendell}'s book, a little way into the second half.
