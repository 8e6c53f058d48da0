# Salmon Falls, and getting over the Snake.
events:
  salmon-falls:
    pick:
      salmon-trade:
        once: yes
        says: >
          Shoshone families are spearing salmon as long as a child, and drying them on racks. A woman in charge of one
          rack looks at your money and hands it back. "What would I do with it?" she says. "There is nothing here to
          buy but fish, and I have the fish."
        choices:
          goods:
            label: Offer shirts and fishhooks, for 80 lb of fish
            says: >
              She tests every hook on her thumbnail, and rejects two. It is the first thing since Fort Hall that has
              not tasted of dust.
            items: { goods: -1, food: 80 }
          mend:
            label: Mend her kettle, for 35 lb
            needs: { trait: mender }
            says: ${the::mender()} rivets on a patch. She fills it, waits a full minute, and then pays.
            items: { food: 35 }
          work:
            label: Carry wood for her fires, for 60 lb
            says: You work all day under the orders of a girl of nine, who has clearly been told to be patient with you.
            items: { food: 60 }
            days: 1
          none:
            label: Go on without
            says: You can smell them broiling for three miles.

      salmon-rock:
        once: yes
        says: >
          Mr. Sayles has put a net across the best channel, where one Shoshone family has always fished. "These fish
          are our whole winter," says the grandfather. "You are only passing." Sayles says that a river belongs to
          nobody. He has sixty on the bank already, and offers you a share to hold the other end.
        choices:
          hold:
            label: Hold the other end for 45 lb of fish, and make enemies of the Shoshone
            advice:
              bold: There are millions of fish. Nobody will miss these.
            says: Half of the catch spoils before it can be dried. The old man stays until dark, counting.
            items: { food: 45 }
          cut:
            label: Pull up the net
            advice:
              kind: We are taking food from his grandchildren.
              wary: We have this river to cross, and they know the way over.
            says: >
              Sayles calls you several things. That evening the old man sends over three fish, and a grandson to ask
              which day you mean to ford.
            items: { food: 40 }
            add: { trust: -2 }
          buy:
            label: Trade with the family for 70 lb, where Sayles can see
            says: Theirs are properly dried, and will keep. By the second day Sayles is eating to windward of his wagon.
            items: { goods: -1, food: 70 }

  fords:
    pick:
      three-islands:
        once: yes
        art: river-ford
        says: >
          Here you may ford the Snake, by way of the islands, to the grass on the north side. The bar is crooked, and
          on each hand the water is deep and quick. A wagon is lying on its side down there, with the river going
          through it. The south bank is safe, and all sand.
        choices:
          shown:
            label: Follow the old fisherman's grandson, who is waiting to show you the way
            when: events::chose("salmon-rock.cut")
            says: He walks you over, with the water at his waist. "Grandfather says that we are even," he tells you.
          guide:
            label: Hire a Shoshone guide
            advice:
              wary: Pay someone who knows. It is cheap at the price.
            needs:
              not: { chose: salmon-rock.hold }
              why: No Shoshone will help you, after what you did at Salmon Falls.
            says: >
              He rides ahead with the water at his knee, turning where there is nothing to turn at. You turn there
              too.
            items: { goods: -1 }
          pilot:
            label: Find the bar, and chain the wagons together
            needs: { trait: pilot }
            says: >
              ${the::pilot()} spends a day throwing in sticks, and the next takes the whole company over in one
              string.
            days: 2
          ford:
            label: Ford it
            advice:
              bold: Hundreds have done it. Keep to the ripples, and go.
            outcomes:
              over:
                label: safely over
                chance: 60%
                says: The wagon lifts, thinks about it, and comes down again on the bar.
              tipped:
                label: the wagon tips
                chance: 28%
                cast: { you: { leader: yes } }
                says: >
                  A wheel drops into a hole, and the river comes in at one end and takes your flour out at the other.
                items: { food: -90 }
                members: { you: { add: { health: -1 }, set: { cause: drowning } } }
              drowned:
                label: someone is lost
                cast: { one: { leader: no } }
                says: >
                  The wagon goes over. You count heads, and count again. You find ${one} at evening, a mile down, in
                  the willows.
                items: { food: -50 }
                members: { one: { dies: drowning } }
          south:
            label: Keep to the south bank
            advice:
              kind: There were people in that wagon. I would rather walk in sand.
            says: It is the worst country that you ever saw. You can see the grass, across the river, the whole way.
            days: 2
            add: { team: -1 }

      box-ferry:
        once: yes
        needs: { not: { any: [{ chose: salmon-rock.hold }, { chose: salmon-rock.cut }] } }
        weight: 2
        art: river-ford
        says: >
          The ford is too high, and the grass is all on the other side. Two young men from Iowa have tarred their
          wagon boxes and set up as a ferry. They have made enough, and would sell the business. Thirty wagons are
          waiting, and there are more behind.
        choices:
          cross:
            label: Pay to be taken over
            advice:
              kind: They have not drowned anyone yet. Let us pay them.
            says: You sit very still, on your own stove, with an inch of wagon box above the Snake.
            cash: -$14
          buy:
            label: Buy the business, and run it until you are $8 ahead
            advice:
              keziah: Thirty wagons waiting! Buy it, and let me do the talking.
            says: >
              The oxen graze while you row. On the third evening you sell it to a man from Indiana, for what you gave.
            cash: $8
            days: 3
          own:
            label: Seal your wagon with tar, and float it
            advice:
              bold: If two boys from Iowa can do it, so can we.
            days: 1
            outcomes:
              steered:
                label: safely over
                needs: { trait: pilot }
                says: ${the::pilot()} takes it over five times, standing up.
              over:
                label: safely over
                chance: 65%
                needs: { not: { trait: pilot } }
                says: You land half a mile down, facing backward, but you land.
              swamped:
                label: it swamps
                cast: { one: { leader: no } }
                says: It fills on the last trip. ${one} is got out by the hair.
                items: { food: -60 }
                members: { one: { add: { health: -2 }, set: { cause: drowning } } }
          south:
            label: Keep to the south bank
            says: There is sand, and sage, and a hot spring that the oxen try to drink.
            days: 2
            add: { team: -1 }
