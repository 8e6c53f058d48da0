endings:
  $replace: true
  died:
    outcome: lost
    when: "!party::leader().alive"
    art: grave
    says: >
      You die of ${party::leader().fate}, ${route::text(route::remaining())} from Oregon City. Captain Stroud
      finds places in other wagons for those who are left. It is a good grave, and can be seen from the road.
    script: oregon-1852/epitaph.rhai
  arrived:
    outcome: won
    when: route::arrived()
    art: arrival
    says: >
      It is raining in Oregon City, on roofs. You have been ${date::days_out()} days on the road, and you keep
      walking for a little way after the wagon has stopped. ${if finish::dead().is_empty() {
      "Nobody who set out with you has died."
      } else {
      "You have come without " + listing(finish::dead()) + "."
      }}
    score: finish::score()
  alone:
    outcome: lost
    when: party::alive() == 1
    art: turning-back
    says: >
      You have buried ${listing(finish::dead())}. One person cannot drive, herd, cook and stand guard, and you find
      that you do not want to. You give the wagon to the Dunns, and join some people who are going east.
  stranded:
    outcome: lost
    when: inventory::count("oxen") < 2
    art: broken-team
    says: >
      You have no team left to pull the wagon. You asked a little more of them each day, and each time there was a
      reason. You leave it in the road, and ${if snow::is_ahead() {
      "work out the winter at a trading post. It is another year before you walk into Oregon City."
      } else {
      "walk into Oregon City with what you can carry."
      }}
  starved:
    outcome: lost
    art: hunger
    says: >
      There is nothing more to eat, and a morning comes when nobody can lift the yoke. Some packers find you lying in
      the shade of the wagon, and tie you on their mules. It is spring before you are strong enough to walk into
      Oregon City. You never again leave anything on a plate.
  cast-off:
    outcome: lost
    art: alone
    says: >
      The vote goes against you. In the morning the company rolls, and only the Dunn children wave. At the next bad
      crossing there is nobody to hold the rope, and you lose the wagon. You come to Oregon City very late, on foot,
      and see several people you know cross the street.
  snowed-in:
    outcome: lost
    art: snow
    says: >
      The wagon stops a mile below the ridge, and by morning it is a shape. Cayuse hunters dig you out, and bring
      you down, short of some toes. It is next summer before you walk into Oregon City.

      ${snow::why_late()}
    script: inventory::set("oxen", 0)
  wintered:
    outcome: lost
    art: grande-ronde
    says: >
      You build a hut in the Grande Ronde, and live on your oxen and the patience of the Cayuse. It is June before you
      get to Oregon City.

      ${snow::why_late()}
    score: finish::score() / 4
  too-late:
    outcome: lost
    when: date::days_left() < -rules.snow.hopeless_after && snow::is_ahead()
    art: snow
    says: >
      A rider coming east says that the Blue Mountains are shut, with snow to a horse's chest. You winter where you
      can, ${route::text(route::remaining())} short of Oregon City, and finish the road next year.

      ${snow::why_late()}
  wrecked:
    outcome: lost
    art: drowned
    says: >
      The raft comes apart like a bundle of sticks. Wasco fishermen get you out. The wagon, and all that you hauled
      so far in it, goes on to the Pacific. You walk in at Christmas, in borrowed clothes.
  quit:
    outcome: quit
    art: turning-back
    says: You turn the wagon round, with ${route::text(route::remaining())} to go. The oxen need no telling.

results:
  purpose: { label: Promise, text: "${capitalised(wagon::errand_text(finish::errand()))}" }
  wishes: { label: Wishes met, text: "${finish::wishes()} of 3" }
  points:
    when: game::ending() == "arrived"
    text: ${listing(finish::score_parts().map(|part| part[0] + " " + part[1]))}
  outfit:
    text: ${rules.outfits[vars.outfit].name}, with points times ${rules.outfits[vars.outfit].score}

graves:
  says: >
    You pass a grave from another wagon. The board reads: "${grave.name}, ${grave.date}. ${grave.epitaph}"
  picture: |2
        .---------------.
        |${centred(grave.name, 15)}|
        '------. .------'
     _,oOo0Oo__| |__oO0oOo,_
