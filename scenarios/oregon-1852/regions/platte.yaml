# Along the Platte, as far as Fort Laramie.
events:
  platte:
    pick:
      pawnee-bridge:
        once: yes
        needs: { before: chimney-rock }
        says: >
          Pawnee men have bridged a miry creek with poles and brush, and ask a toll. "Your cattle eat our grass, and
          your guns scare off our meat," says one, who has been to mission school. "For that I cannot make you pay.
          For the bridge, I can." Mr. Sayles is for driving over them.
        choices:
          pay:
            label: Pay for your wagon, and for Sayles's
            advice:
              josette: It is their country, and their bridge. You paid the white man at the ferry.
              kind: He is asking fairly. And they will be here after we have passed.
            says: He writes you a receipt, and looks at your oxen as if he were learning them.
            cash: -$12
            later: { event: pawnee-oxen, stops: 1 }
          ford:
            label: Keep out of it, and ford lower down
            says: >
              The creek is ten feet wide and takes three hours. The Pawnee come down to watch, and bring their lunch.
            add: { team: -1 }
          force:
            label: Drive over behind Sayles, without paying
            advice:
              bold: Sayles will be our friend for life, and what can they do about it?
            says: >
              The men step off the bridge, and say nothing. Sayles slaps your back, and you find that you are one of
              his friends.
            add: { trust: 1 }
            later: { event: pawnee-next, stops: 1 }

      left-behind:
        once: yes
        says: >
          A young woman is lying under a wagon sheet by the road, with a cup of water and a note: "Has the cholera. We
          could not wait." Her eyes are open. Wagons have been going past her since morning, as far off as they can get.
        choices:
          take:
            label: Take her into the wagon, cholera and all
            advice:
              kind: She is looking at us. I cannot go past her.
            add: { trust: -1 }
            later: { event: her-brother, at: fort-hall }
            outcomes:
              spared:
                label: nobody catches it
                chance: 60%
                says: >
                  Her name is Almira Voss. On the fourth day she asks for a comb, and on the sixth she goes ahead with
                  a mule train, to find her brother.
              caught:
                label: someone catches it
                cast: { one: { leader: no } }
                says: >
                  Her name is Almira Voss, and she lives, and goes ahead to find her brother. ${one}, who held the cup
                  for her, is taken ill that night.
                members: { one: { add: { health: -3 }, set: { cause: cholera } } }
          nurse:
            label: Camp apart, and nurse her properly
            needs: { trait: nurse }
            says: >
              ${the::nurse()} gives her salted broth, a spoonful a minute, all night. She is Almira Voss, and she
              lives to go ahead and find her brother.
            days: 3
            later: { event: her-brother, at: fort-hall }
          dose:
            label: Leave her your medicine, and fill the cup
            says: She thanks you. You never find out.
            items: { medicine: -1 }
            add: { trust: 1 }
          pass:
            label: Drive past, like the others
            advice:
              bridie: I saw a fever go through a house of nine. Drive on, and God forgive us.
              wary: If she gives it to one of us, you will have chosen that.
            says: She turns her head to watch you go by, as she has for all the others.

      sabbath:
        once: yes
        says: >
          Deacon Frye will not travel on a Sunday. Mr. Sayles says that the snow does not keep the Sabbath either. The
          company has voted ten to nine, and everybody has turned to look at the one wagon that has not put up its
          hand.
        choices:
          keep:
            label: Vote to rest on Sundays, for now
            advice:
              drover: Rested oxen go further. I do not mind what the reason is.
            says: >
              The day of rest is spent in washing, baking, shoeing and unloading the wagon to air it. The oxen, at
              least, are religious.
            days: 2
            later: { event: deacon-thanks, stops: 4 }
          roll:
            label: Vote to keep moving
            advice:
              bold: We can pray in Oregon.
            says: >
              It is a tie, and the captain rolls. The deacon walks all day with his hat off, praying for you by name.
            add: { trust: -1 }
          both:
            label: Propose a service on the march
            needs: { trait: talker }
            says: >
              ${the::talker()} sells it to both sides. The deacon preaches from a tailboard, backward, and the hymns
              set rather too quick a pace.
            add: { team: -1 }

      buffalo:
        once: yes
        needs: { past: loup-fork }
        art: buffalo
        says: >
          What you took for the shadow of a cloud is buffalo, coming down to the river, and the road is in their way.
          Half the men have run for their guns, and left their teams standing. The ground has begun to hum.
        choices:
          hold:
            label: Stay, and hold other people's oxen
            advice:
              wary: If those teams bolt, half of the company is on foot.
            says: >
              The herd takes all day to pass. The men come back with a sack of tongues, having left the rest to rot,
              and find their wagons where they left them.
            days: 1
            add: { trust: 1 }
          shoot:
            label: Run for your gun too, and leave the oxen
            advice:
              bold: All that meat! Our oxen are far too lazy to run.
            outcomes:
              stand:
                label: the oxen stand
                chance: 45%
                says: You get a young cow. It is the best meat that you ever ate.
                items: { food: 65 }
              bolt:
                label: the oxen bolt
                says: >
                  You get a young cow. Your oxen, meanwhile, have joined the buffalo, and it is a day before they
                  think better of it.
                items: { food: 65 }
                days: 1
                add: { team: -2 }
          hunter:
            label: Send one good shot, and hold your own team
            needs: { trait: hunter }
            says: >
              ${the::hunter()} walks out, fires once, and starts skinning. The neighbours' wagons go by in several
              directions, and it is remarked that you held only your own.
            items: { food: 50 }
            add: { trust: -1 }

      doctor-quill:
        once: yes
        says: >
          Professor Quill is selling Cholera Annihilator from a yellow cart. It smells of pepper and lamp oil. Mrs.
          Dunn, who has six children and hardly any money, is untying the corner of her handkerchief. He also has some
          real medicine, under the seat, for his own use.
        choices:
          expose:
            label: Make him drink a bottle himself
            needs: { any: [{ trait: nurse }, { trait: talker }] }
            says: >
              He gets half of it down. He refunds everybody from a kneeling position, and says that he will remember
              your face.
            add: { trust: 1 }
            later: { event: quill-again, stops: 7 }
          real:
            label: Buy what is under the seat
            says: >
              "I see that you are a judge," he says, and wraps it so that the others will not see.
            items: { medicine: 1 }
            cash: -$7
          warn:
            label: Warn Mrs. Dunn, and give her flour for the children
            says: She ties the handkerchief up again. She had wanted very much to have done something.
            items: { food: -40 }
            add: { trust: 1 }
          quiet:
            label: Mind your own business
            says: She buys two. The children line up for the spoon.

      turning-back:
        once: yes
        art: turning-back
        says: >
          A family is turning back, with two graves behind them. They have a milk cow named Mrs. Polk, and more flour
          than three people need. The man will sell either. What he really wants is for somebody to tell him that he
          is doing right.
        choices:
          cow:
            label: Buy the cow
            says: You hang the morning's milk under the wagon, and by night the road has churned it into butter.
            cash: -$16
            members: { everyone: { add: { health: 1 } } }
            later: { event: cow-yoked, stops: 6 }
          flour:
            label: Buy his 90 lb of flour
            says: It has the dead children's heights marked on the barrel.
            items: { food: 90 }
            cash: -$8
            add: { team: -1 }
          sit:
            label: Sit with him for a while
            says: >
              You tell him that you would do the same, and wonder if it is so. He gives you his rope, and his
              guidebook with the hard parts unread.
            items: { rope: 1 }
            days: 1
          on:
            label: Wish him well, and keep moving
            says: All that day you meet wagons going the wrong way. Nobody in your company looks at them.

      quicksand:
        once: yes
        art: river-ford
        says: >
          The ford is a foot deep, over quicksand. As long as the wheels turn, it holds. Halfway over, the wagon
          ahead of you stops to let a child be sick, and begins to go down like a setting sun. There is just room to
          pass.
        choices:
          hitch:
            label: Stop in the quicksand, and hitch on to them
            advice:
              bold: Hitch on! It will only take a minute.
            add: { trust: 1 }
            outcomes:
              out:
                label: both come out
                chance: 50%
                says: Both wagons come out with a noise like a boot leaving a bog.
                add: { team: -1 }
              wet:
                label: your flour gets wet
                says: >
                  They come out. You, having stood still to do it, are in to the wagon bed, and the bottom sacks are
                  paste.
                items: { food: -50 }
                add: { team: -1 }
          rope:
            label: Throw them a line, and pull from the bank
            says: It stretches to twice its length, and is never any good again. Nor is it asked to be.
            items: { rope: -1 }
            add: { trust: 1 }
          line:
            label: Lead them off to firmer sand
            needs: { trait: pilot }
            says: ${the::pilot()} can tell it by the ripples, and wades ahead, sticking in willow wands.
            days: 1
            add: { trust: 1 }
          pass:
            label: Keep your wheels turning
            advice:
              wary: If we stop, we sink too. Then there are two wagons to get out.
            says: >
              It is what the guidebook says to do. They get out by dark, without their stove, and camp on the far side
              of the circle.
            add: { trust: -1 }

      night-storm:
        once: yes
        art: storm
        says: >
          At midnight the lightning is so steady that you could read by it, and blue fire is standing on the oxen's
          horns. Then there is a crack, and no oxen. You can hear them going away to the north, with everybody else's.
        choices:
          ride:
            label: Go after them now, in the dark
            advice:
              bold: By morning they will be in Canada. Go now.
            cast: { who: { leader: no, without: child, ask: "Who goes?" } }
            outcomes:
              turned:
                label: they are turned
                chance: 55%
                says: ${who} gets in front of them somehow, with a lantern and a tablecloth.
              fall:
                label: a bad fall
                says: The oxen stop by themselves, at a gully. ${who} finds it first.
                add: { team: -1 }
                members: { who: { add: { health: -2 }, set: { cause: a fall } } }
          call:
            label: Call them
            needs: { trait: drover }
            says: >
              ${the::drover()} stands in the rain and makes a low, dull, reasonable noise for an hour. They come back
              in ones, looking at the ground.
            add: { team: -1 }
          dawn:
            label: Wait for daylight
            advice:
              kind: Nobody can see the ground out there. No ox is worth a broken neck.
            says: You find them fourteen miles off, in a Wisconsin man's herd. He is very surprised to see them there.
            days: 2
            add: { team: 1 }

      broken-tongue:
        once: yes
        says: >
          The wagon drops into a gully, and the tongue snaps. There is not a tree on this bank. Mr. Ansley has a
          spare, and has begun to talk about how hard they are to come by.
        choices:
          buy:
            label: Pay Mr. Ansley's price
            says: He says that it hurts him to take it, and counts it twice.
            cash: -$13
          island:
            label: Wade out to an island, and hew one
            says: It is green cottonwood, and puts out a leaf at Fort Laramie.
            days: 2
          splice:
            label: Splice it
            needs: { trait: mender }
            says: >
              ${the::mender()} binds it with wet rope and the hoop off a keg. It is now the strongest part of the
              wagon.
            items: { rope: -1 }
          ask:
            label: Ask round the company
            needs: { vars: { trust: 5 } }
            says: Deacon Frye gives you his, along with some thoughts on gullies.
            add: { trust: -2 }

      wheelbarrow:
        once: yes
        says: >
          You are overtaken by a Scotsman with a wheelbarrow. He has pushed it from St. Joseph, and does twenty-five
          miles a day, having no oxen to wait for. But he has run out of oatmeal, and his hands are in rags. He asks
          if he might put the barrow aboard for a day or two.
        choices:
          carry:
            label: Take him and the barrow aboard
            says: >
              He rides for three days, criticising the pace. Then he says that he cannot afford to dawdle, and
              trundles off ahead.
            items: { food: -50 }
            add: { team: -1 }
            later: { event: barrow-note, stops: 5 }
          hire:
            label: Feed him, if he will stand your night guard
            says: You all sleep through four whole nights. You had forgotten that it could be done.
            items: { food: -40 }
            members: { everyone: { add: { health: 1 } } }
          refuse:
            label: Say that you are loaded already
            says: >
              "Aye, you are," he says, looking in at your things. He is out of sight by noon.

  returns:
    pick:
      pawnee-oxen:
        says: >
          Two of your oxen stray in the night. Before you have your boots on, a Pawnee boy brings them in, watered.
          His uncle at the bridge knew them.
        add: { team: 1 }

      pawnee-next:
        says: >
          The next creek had a bridge yesterday. Word has gone ahead, and the Pawnee have taken it home with them. You
          spend two days in building a worse one.
        days: 2

      her-brother:
        says: >
          The smith at the fort asks your name, and puts down his hammer. He is Almira Voss's brother. He shoes your
          whole team, fills your flour barrel, and becomes angry when you mention money.
        items: { food: 30 }
        add: { team: 2 }

      deacon-thanks:
        says: >
          Deacon Frye has found a hollow full of grass, with room for two teams. He comes quietly to fetch you. He has
          not forgotten how you voted.
        add: { team: 1 }

      quill-again:
        says: >
          A yellow cart is the only ferry over this creek, with its wheels off. "I never forget a face," says
          Professor Quill. "For you it is ten dollars." He has a cough, and no colour, and nothing left under the
          seat.
        choices:
          pay:
            label: Pay him
            says: He bites each coin.
            cash: -$10
          dose:
            label: Give him some real medicine
            says: He smells it, and his eyes fill. "The genuine article," he says, and takes you over for nothing.
            items: { medicine: -1 }
            add: { trust: 1 }
          ford:
            label: Find a ford
            says: There is one, six miles up. He had taken down the sign.
            days: 1

      cow-yoked:
        says: >
          Mrs. Polk has gone dry. You put her in the yoke to give the others a rest, and she turns out to have been
          wasted on milk.
        add: { team: 1 }

      barrow-note:
        says: >
          A wheel track leaves the road, and beside it is a skull with your name pencilled on it. "Good grass 1 mile
          north. Told nobody else. You are very slow."
        add: { team: 2 }
