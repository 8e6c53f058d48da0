# What is done with the wagon at a stand: resting, dosing, bartering, and four kinds of hunt.
puzzles:
  stalk: { script: oregon-1852/stalk.rhai }

events:
  returns:
    pick:
      rest:
        says: You find what grass there is, and hold up the whole company while your oxen eat it.
        days: rules.rest_days
        add:
          team: route::last_reached().data.grass
          trust: rules.outfits[vars.outfit].rest_trust
          days_rested: rules.rest_days
        script: let patient = the::weakest(); patient.health += 1;

      dose:
        says: ${if the::weakest().is_leader { "You get" } else { `${the::weakest()} gets` }} it down, and a night's sleep.
        items: { medicine: -1 }
        script: let patient = the::weakest(); patient.health += 1;

      barter:
        says: >
          Several trains are camped here, and everyone has too much of something. You walk round with your hands
          behind you, trying not to look as if you need anything. There is time for one swap, and none will be
          offered twice.
        question: What will you swap?
        choices:
          rope:
            label: Give a rope for 35 lb of flour
            once: yes
            script: &bartered vars.bartered_at = route::at()
            says: He wants it to tie his wagon together. You do not ask what he means to eat.
            items: { rope: -1, food: 35 }
          goods:
            label: Give trade goods for a night on somebody's good grass
            once: yes
            script: *bartered
            says: She found it first, and has had a boy sitting on it since Tuesday.
            items: { goods: -1 }
            add: { team: 1 }
          medicine:
            label: Give medicine to a sick neighbour, for their good word
            once: yes
            script: *bartered
            says: By morning the whole camp has heard of it. You had hoped that it might.
            items: { medicine: -1 }
            add: { trust: 1 }
          for-medicine:
            label: Give flour for medicine
            once: yes
            script: *bartered
            says: The people that it was bought for have no more use for it.
            items: { food: -45, medicine: 1 }
          for-rope:
            label: Give flour for a rope
            once: yes
            script: *bartered
            says: It has only been used for hanging out washing.
            items: { food: -40, rope: 1 }
          none:
            label: Keep what you have
            default: yes

      hunt:
        add: { days_hunted: 1 }
        # Nobody starves on the very day of a hunt.
        script: >
          vars.hunted_at = route::last_reached().id;
          inventory::set("food", max(inventory::count("food"), rules.ration * party::alive()));
          date::advance(1);
        outcomes:
          buffalo: { when: route::last_reached().data.quarry == "buffalo", goto: buffalo-hunt }
          antelope: { when: route::last_reached().data.quarry == "antelope", goto: antelope-hunt }
          fish: { when: route::last_reached().data.quarry == "fish", goto: fish-hunt }
          deer: { goto: deer-hunt }

      buffalo-hunt:
        art: buffalo
        says: >
          From a rise you see buffalo. An old bull is standing by himself, close by. The cows are better eating,
          but they are a mile off, in the thick of the herd.
        choices:
          bull:
            label: Shoot the old bull, for ${wagon::meat(0.6)} lb
            says: It is like eating a saddle, but there is no doubt that it is food.
            items: { food: wagon::meat(0.6) }
          cows:
            label: Crawl out to the cows, for ${wagon::meat(1.0)} lb if the wind holds
            outcomes:
              cow:
                label: you get one
                chance: 60%
                says: It takes three hours on your elbows, and one shot.
                items: { food: wagon::meat(1.0) }
              gone:
                label: they run
                says: The wind turns, and ten thousand buffalo leave together. You shoot a prairie hen.
                items: { food: wagon::meat(0.1) }
          chase:
            label: Borrow a horse and ride into the herd, to feed the whole company
            cast: { you: { leader: yes } }
            outcomes:
              feast:
                label: you get two
                chance: 60%
                says: The horse has done this before, and you mostly hold on. There are ribs at every fire.
                items: { food: wagon::meat(0.8) }
                add: { trust: 1 }
              thrown:
                label: you are thrown
                says: You get one. Then the horse puts its foot in a hole, and you go on for some way without it.
                items: { food: wagon::meat(0.8) }
                members: { you: { add: { health: -1 }, set: { cause: a fall } } }

      antelope-hunt:
        art: hunt
        says: After half a day's walking, you find antelope.
        puzzle: stalk
        outcomes:
          solved: { items: { food: wagon::meat(1.0) } }
          failed:
            says: You make do with rabbits.
            items: { food: wagon::meat(0.3) }

      deer-hunt:
        says: >
          You find where deer come down to drink, and lie there until the light is nearly gone. A thin young buck
          steps out. Behind him, something much bigger is moving in the willows.
        choices:
          buck:
            label: Shoot the buck, for ${wagon::meat(0.7)} lb
            says: Whatever the other thing was, it goes away like a house falling down.
            items: { food: wagon::meat(0.7) }
          wait:
            label: Wait for the big one, for ${wagon::meat(1.6)} lb or nothing
            outcomes:
              elk:
                label: it is an elk
                chance: 50%
                says: It is an elk. It takes all of you to carry it in.
                items: { food: wagon::meat(1.6) }
              cow:
                label: it is not
                says: It is one of the deacon's oxen. You lead it home, and do not say how close it was.
          night:
            label: Lie out all night for two deer, and ${wagon::meat(1.5)} lb
            cast: { you: { leader: yes } }
            says: The second comes at dawn. You are so cold that you have to look to see if you have pulled the trigger.
            items: { food: wagon::meat(1.5) }
            members: { you: { add: { health: -1 }, set: { cause: cold } } }

      fish-hunt:
        says: >
          There is nothing here to shoot, but the river is full of fish. A few are close to the bank. The big ones
          lie out in the fast water, with their noses upstream.
        choices:
          bank:
            label: Fish from the bank, for ${wagon::meat(0.7)} lb
            says: You get some small ones, with a grasshopper and a bent pin.
            items: { food: wagon::meat(0.7) }
          hooks:
            label: Set out all the hooks in your trade goods, for ${wagon::meat(1.7)} lb
            says: In the morning the line is humming like a fiddle string.
            items: { goods: -1, food: wagon::meat(1.7) }
          wade:
            label: Wade out with a pitchfork, for ${wagon::meat(1.2)} lb
            cast: { you: { leader: yes } }
            items: { food: wagon::meat(1.2) }
            outcomes:
              stands:
                label: you keep your feet
                chance: 55%
                says: You throw them to the bank like hay.
              swept:
                label: you are swept off
                says: The last one is stronger than you are, and takes you some way toward Oregon.
                members: { you: { add: { health: -1 }, set: { cause: cold } } }
