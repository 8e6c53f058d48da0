# The Grande Ronde, and the snow.
events:
  grande-ronde:
    pick:
      cayuse-market:
        once: yes
        says: >
          Cayuse and Nez Perce families have ridden in with potatoes, peas and fat cattle. They get the cattle thin
          from emigrants, and sell them back a year later. "This one came from Illinois," says the owner. "He has been
          over the mountain twice, to visit. He knows the road."
        choices:
          ox:
            label: Give him your worst ox and some money for it
            says: >
              "Next year I will sell yours to your cousin," he says.
            cash: -$18
            add: { team: 3 }
          potatoes:
            label: Trade for potatoes and peas
            says: You eat the first ones raw, like apples, standing in the road.
            items: { goods: -1, food: 40 }
            members: { everyone: { add: { health: 1 } } }
          buy:
            label: Buy 60 lb of potatoes
            says: He knows the price in Oregon City, and what it costs to get there.
            items: { food: 60 }
            cash: -$12
          on:
            label: Keep what you have
            says: He looks at your team, and then at the mountain, and wishes you luck.

      cayuse-question:
        once: yes
        says: >
          A Cayuse woman sells you a few peas, and asks how many more are coming. You say that the road is full for a
          thousand miles. She is quiet. "The measles came with the wagons, and took my three," she says. "Is there
          sickness in yours?" There is a cough or two. Her village has food to sell.
        choices:
          truth:
            label: Tell her, and buy 70 lb from across the creek
            says: >
              The goods go over on a pole, and she cleans your coins in the fire before she touches them. It takes all
              day. "You are the first who has told me the truth," she says. "Keep to the left-hand ridge."
            items: { food: 70 }
            cash: -$6
            days: 1
            later: { event: cayuse-path, at: blue-mountains }
          away:
            label: Tell her, and keep away altogether
            advice:
              kind: She has lost three children. Tell her the truth.
            says: She nods, and moves her horse upwind. "You are the first who has told me," she says.
          lie:
            label: Lie, say that you are all well, and buy food in the village
            advice:
              bold: It is only a cough, and we need the food.
            says: >
              You have a good dinner there, and the oxen have good grass. A small boy sits on your knee. You try not
              to breathe on him.
            items: { food: 50 }
            cash: -$6
            add: { team: 1 }

      steep-hill:
        once: yes
        says: >
          The way out of the valley is a hill like the side of a house. Two Nez Perce brothers have a team of big,
          rested oxen at the bottom, and are doing a good trade. "We got these from people like you," says one.
          "All that they needed was for somebody to stop."
        choices:
          hire:
            label: Hire their team
            advice: { wary: There is a mountain after this hill. Save our oxen for that. }
            says: Your own oxen walk up behind, with nothing to pull, looking at the flowers.
            cash: -$14
          goods:
            label: Offer trade goods for a pull
            says: They have shirts. They take the fishhooks, and the elder keeps a shirt to be polite.
            items: { goods: -1 }
          double:
            label: Join teams with the company, and take turns
            says: It takes sixteen oxen to each wagon, and language that the deacon pretends not to know.
            days: 1
            add: { team: -1 }
          alone:
            label: Go at it alone
            advice: { bold: It looks worse than it is. }
            says: It is worse than it looks.
            add: { team: -2 }

  returns:
    pick:
      cayuse-path:
        says: >
          Going down, you keep to the left-hand ridge, as the Cayuse woman said. It is an old horse road, and goes
          round every hill that the wagon road goes over.
        add: { team: 1 }

      clear-pass:
        when: date::days_left() >= 0
        says: >
          The ground is hard and the sky is clear. From the last ridge you see, very small and far off, a white point
          that the captain says is Mount Hood. You have beaten the snow.

      snow:
        when: date::days_left() < 0
        art: snow
        says: >
          You are ${plural(-date::days_left(), "day", "days")} late, and the snow is not. It comes down without any
          wind, filling the ruts ahead. A strong team will count now, and so will everyone who has something to get to
          Oregon for. If you try the ridge and fail, you lose everything.
        choices:
          drive:
            label: Drive for the top
            advice:
              bold: It is only a few inches. Go now, before it is more.
            outcomes:
              over:
                label: over the top
                chance: odds::in_snow(0.0)
                says: >
                  You go ahead of the oxen, breaking the crust with your knees. At dusk you notice that you are going
                  downhill.
                add: { team: -2 }
                members: { everyone: { add: { health: -1 }, set: { cause: cold } } }
              caught:
                label: snowed in
                ending: snowed-in
          together:
            label: Double the teams with the company
            needs: { vars: { trust: 6 } }
            outcomes:
              over:
                label: over the top
                chance: odds::in_snow(0.2)
                says: >
                  Twenty yoke take up one wagon at a time. When it comes to yours, there are more hands than there is
                  wagon to push.
                add: { team: -1 }
              caught:
                label: snowed in
                ending: snowed-in
          guide:
            label: Hire a Cayuse guide
            advice:
              wary: The Cayuse cross here every winter. Pay one of them.
            cash: -$20
            outcomes:
              over:
                label: over the top
                chance: odds::in_snow(0.2)
                says: He takes you along the side where the wind has swept it, and is home in time for supper.
                add: { team: -1 }
              caught:
                label: snowed in
                ending: snowed-in
          strip:
            label: Throw out the ${vars.purpose}, for good
            when: wagon::is_laden()
            set: { errand: 0 }
            outcomes:
              over:
                label: over the top
                chance: odds::in_snow(0.2)
                says: >
                  You have hauled that load fifteen hundred miles. The snow has covered it before you are out of
                  sight, and the oxen walk up like deer.
                add: { team: -1 }
              caught:
                label: snowed in
                ending: snowed-in
          winter:
            label: Give up, and spend the winter in the valley
            advice:
              kind: We are all alive. I would rather be late than dead.
            ending: wintered
