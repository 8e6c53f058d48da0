# yaml-language-server: $schema=../docs/schemas/scenario.json
#
# A journey out and back, with no money and no stores. It turns on one trade: a heavy load is
# slow, and a light one may not get you home. docs/trails/south-pole-1911.md explains the rules.
format: 1
title: The South Pole, 1911
summary: Fairly hard. Race Scott by dog sledge; a careful player wins two times in three.

intro: >
  Nobody has ever stood at the South Pole. You are Roald Amundsen, and it lies
  ${route::text(route::goal().distance)} from your hut. Far along the coast, Captain Scott means to get
  there too.

  Reach it first, and be back by ${date::deadline()}, when your ship must sail. There is nothing to eat
  on the way but what you bring, and the dogs that pull it. A heavy load is slow. A light one may not
  get you home.

  Whenever you are unsure, type help. It costs nothing.

units:
  date: d Month yyyy

start:
  date: 1911-10-20
  script: south-pole-1911/set-out.rhai
deadline: 1912-01-30

party:
  size: 5
  names: [Amundsen, Bjaaland, Hanssen, Hassel, Wisting]
  fixed: yes
  vars:
    # Days that a frostbitten man must still ride on a sledge.
    riding: { start: 0, visible: yes }

vars:
  pace: { start: steady, visible: yes }
  rations: { start: full, visible: yes }
  # Of men and dogs together.
  strength: { start: 100.0, visible: yes }
  # The lb of food lying at each stop, and the stops whose depots are marked with flags.
  depots: { start: { depot-80: 4000, depot-82: 600 }, visible: yes }
  flagged: { start: [depot-80, depot-82], visible: yes }
  # The days that Scott will take to reach the Pole, and how many sooner you got there.
  scott_days: { start: 50, visible: yes }
  reached_pole: { start: no, visible: yes }
  lead: { start: 0, visible: yes }
  # Whether the last meal was less than a ration.
  hungry: { start: no, visible: yes }
  # The rest are kept so that an ending can say what went wrong.
  days_in_camp: { start: 0 }
  days_heavy: { start: 0 }
  days_weak: { start: 0 }
  food_missed: { start: 0 }
  food_fallen: { start: 0 }
  worn_by: { start: { work: 0.0, cold: 0.0, hunger: 0.0 } }

helpers:
  team: south-pole-1911/team.rhai
  land: south-pole-1911/land.rhai
  plan: south-pole-1911/plan.rhai
  depot: south-pole-1911/depot.rhai
  scott: south-pole-1911/scott.rhai
  story: south-pole-1911/story.rhai

rules:
  starts:
    early: { date: 1911-10-02 }
    middle: { date: 1911-10-11 }
    late: { date: 1911-10-20 }
  load:
    sledge_limit: 880 # lb, the sledge itself included
    camp_gear: 250 # lb of tent, stove and sleeping bags
    dogs_per_sledge: 6 # the fewest that are worth a sledge of their own
    man_pulls: 0.5 # in dogs
    rider: 170 # lb
    top_speed: 31 # miles a day, with nothing to pull
    half_speed: 90 # lb for each dog that halves it
    heavy: 75 # lb for each dog, above which a day counts as heavy
  eating: { man: 2, dog: 1.1, dog_meat: 15 } # lb
  # `wear` is the strength that a day costs at half speed. A lighter load costs less.
  paces:
    easy: { speed: 85%, wear: 1 }
    steady: { speed: 100%, wear: 3.2 }
    hard: { speed: 125%, wear: 6 }
  rations:
    short: { food: 65%, strength: 0 }
    full: { food: 100%, strength: 1.5 }
    extra: { food: 150%, strength: 3 }
  strength:
    most: 100
    weak: 40
    failing: 12 # below this a march stops each day to ask
    spent_speed: 45% # of a fresh team's
    rest: 4 # gained in a day of camp, on top of the ration's
    starving: 12 # lost in a day with no food
  cold:
    midsummer: 1912-01-01
    warmest: -10 # °C
    # It is colder than that by this, times the square of the days from midsummer.
    curve: 0.003
    bites_below: -25
    wear: 0.3 # strength a day, for each degree below that
    frostbite: 0.8% # a day, for each degree below that
  # `drag` multiplies the load. `usual` is the miles a day, delays and all, that advice counts on.
  grounds:
    barrier:
      called: the flat ice of the Barrier
      chill: 0
      crevasses: 3%
      blizzards: 4%
      out: { drag: 100%, usual: 18 }
      home: { drag: 100%, usual: 19 }
    glacier:
      called: a steep glacier
      chill: 6
      crevasses: 12%
      blizzards: 4%
      out: { drag: 200%, usual: 11 }
      home: { drag: 50%, usual: 19 }
    broken:
      called: broken ice, full of crevasses
      chill: 12
      crevasses: 25%
      blizzards: 7%
      out: { drag: 100%, usual: 9 }
      home: { drag: 100%, usual: 14 }
    plateau:
      called: the high, cold plateau
      chill: 15
      crevasses: 0%
      blizzards: 7%
      out: { drag: 100%, usual: 12.5 }
      home: { drag: 90%, usual: 18 }
  # Amundsen's plan, which the advice on food assumes.
  plan: { stop: butchers-shop, dogs: 18 }
  # Below this share of a ground's usual speed, forecasts go by the team's own.
  crawling: 45%
  depots:
    flag_days: 1
    # The chance of seeing a depot as you come home, and of finding it in each day of searching.
    flagged: { seen: 95%, found: 80% }
    bare: { seen: 50%, found: 35% }
    # Going home, a depot is loaded without asking unless it would leave more lb than this to spare.
    spare: 300
  blizzard: { fewest_days: 1, most_days: 4, wear: 5, frostbite: 30% }
  crevasses:
    detour_days: 1
    full_sledge_falls: 50% # a lighter one falls less often
    food_lost: 50% # of that sledge's
    dogs_lost: 2
    driver_dies: 20%
  runners: { full_sledge_breaks: 4%, mending_days: 1 } # a day; a lighter one breaks less often
  frostbite: { weakness: 8%, camp_days: 2, riding_days: 6, dies: 10% }
  worn_dogs: { chance: 50% } # a day, at no strength; none above `weak`
  scott:
    leaves: 1911-11-01
    fewest_days: 30
    most_days: 39
    delay: 4
    gain: 4
  luck: { wind_miles: 12, raid: 30, strays: 2, cheer: 5 }
  score: { first: 1000, second: 400, man: 200, dog: 25, day_ahead: 10 }
  # How the `careful` bot plays. `load` is a share of the advised food. With `vary` it picks
  # its own start, pace or rations; name one to hold it to that.
  careful: { start: vary, load: 105%, dogs: 18, pace: vary, rations: vary, flags: yes }

items:
  food: { unit: lb, weight: 1 }
  dogs: { unit: dog/dogs, start: 52 }
  sledges: { unit: sledge/sledges, start: 4, weight: 150 }

kinds:
  depot: { article: the, art: depot, arrive: depot::arrive() }

# A stop's `ground` is that of the stretch just north of it.
route:
  framheim:
    distance: 0
    data: { ground: barrier }
  depot-80:
    name: 80° Depot
    distance: 97
    kind: depot
    data: { ground: barrier }
    about: >
      The Norwegians stored about two tons here before the winter, much of it seal meat. A line of flags
      runs east and west, so that a party that misses the depot in fog will still meet a flag.
  depot-82:
    name: 82° Depot
    distance: 235
    kind: depot
    data: { ground: barrier }
    about: >
      This is the last depot that was laid before the winter. Nobody has been south of here on this side
      of the Barrier. Amundsen built cairns of snow as he went on, to lead him home.
  camp-84:
    name: 84° Camp
    distance: 373
    kind: depot
    art: peaks
    data: { ground: barrier }
    about: >
      Mountains rise ahead that are on no map. Amundsen named them after Queen Maud of Norway. He left
      food at every degree along here, so the sledges grew lighter as the dogs grew tired.
  mountain-foot:
    name: Foot of the Mountains
    distance: 442
    kind: depot
    art: glacier
    data: { ground: barrier }
    about: >
      The flat ice ends, and the Axel Heiberg Glacier climbs into the sky. Amundsen made his main depot
      here on 17 November, and went up with food for 60 days. Every pound drags on the slope.
  butchers-shop:
    name: Butcher's Shop
    distance: 493
    kind: depot
    art: tent
    arrive: south-pole-1911/butchers-shop.rhai
    data: { ground: glacier }
    about: >
      By Amundsen's reckoning, the dogs climbed some 10,000 feet in four days. At the top, as planned, the
      men shot 24 of them to feed the rest and themselves. They hated it, and gave the camp this name.
  devils-glacier:
    name: Devil's Glacier
    distance: 540
    kind: depot
    art: crevasse
    data: { ground: broken }
    about: >
      Amundsen's men felt their way through this maze of crevasses in fog, roped together. Further on,
      hollow ice boomed under their feet, and they called it the Devil's Ballroom.
  furthest-south:
    name: Shackleton's Record
    distance: 680
    kind: depot
    article: ""
    art: tent
    data: { ground: plateau }
    about: >
      In January 1909 Ernest Shackleton came this near to the Pole, by another way, and turned back to
      save his men from starving. Amundsen passed the record with the flag flying from the first sledge.
  pole:
    name: South Pole
    article: the
    distance: 790
    turn_back: yes
    art: pole
    arrive: south-pole-1911/pole.rhai
    data: { ground: plateau }
    about: >
      Flat snow, and every way is north. The real Amundsen came on 14 December 1911, and Scott five weeks
      later. Scott and his four companions all died on the way home.

actions:
  march:
    label: March to ${route::next().full_name}
    script: south-pole-1911/march.rhai
    help: >
      March: go on day by day over ${land::ground().called}, to the next stop or until something needs
      you. Each dog pulls ${whole(team::lb_per_dog())} lb, and ${rules.load.half_speed} lb halves its speed.
  pace:
    label: Change pace
    script: south-pole-1911/pace.rhai
    free: yes
    help: Pace trades strength for speed, and rations trade food for strength.
  rations:
    label: Change rations
    script: south-pole-1911/rations.rhai
    free: yes
  rest:
    label: Rest for a day
    script: team::camp(1)
    help: >
      Rest: eat ${team::daily_food()} lb and gain ${rules.strength.rest} strength, on top of what the ration
      gives and the cold takes.
  dogs:
    label: Kill dogs for food
    script: team::ask_to_kill()
    when: inventory::count("dogs") > 0
    why_not: No dogs are left.
    free: yes
    help: "Dogs: each gives ${rules.eating.dog_meat} lb of food and eats no more, but the rest must pull harder."
  load:
    label: Change the load
    script: depot::ask_load()
    when: depot::is_open()
    why_not: The load can be changed only at a depot.
    free: yes
    help: "Load: take food from this stop, or leave some for the way home."
  turn-back:
    label: Turn back
    script: south-pole-1911/turn-back.rhai
    when: "!route::homeward() && route::travelled() > 0"
    why_not: You can turn back only on the way south.
    free: yes
    not_for_bots: yes
    help: "Turn back: give up the Pole, and try to bring everyone home."
  quit:
    script: game::end("quit")
    not_for_bots: yes
    confirm: This ends the journey for good. (To stop for now, just close the game.) Are you sure?
    help: "Quit: end the journey for good. To stop for now and keep it, just close the game."

events:
  dangers:
    after: [march]
    when: route::at() == ""
    help: >
      Each day's march here risks a blizzard (${percent(land::ground().blizzards)}), crevasses
      (${percent(land::ground().crevasses)}), frostbite (${percent(team::frostbite_chance())}), a broken
      runner (${percent(team::breakage_chance())}) and the death of a worn-out dog
      (${percent(team::dog_death_chance())}).
    each:
      blizzard: { chance: land::ground().blizzards, script: south-pole-1911/blizzard.rhai }
      crevasses: { chance: land::ground().crevasses, script: south-pole-1911/crevasses.rhai }
      frostbite: { chance: team::frostbite_chance(), script: south-pole-1911/frostbite.rhai }
      broken-runner:
        chance: team::breakage_chance()
        says: A runner splits under the load. Mending it takes ${story::days(rules.runners.mending_days)}.
        script: team::lose_days(rules.runners.mending_days); team::pause_if_in_trouble()
      dog-dies:
        chance: team::dog_death_chance()
        when: inventory::count("dogs") > 0
        says: A worn-out dog lies down in its harness, and does not get up.
        script: team::lose_dogs(1)
  luck:
    after: [march]
    when: route::at() == ""
    chance: 7%
    pick:
      fair-wind:
        when: route::homeward()
        weight: 2
        says: The wind is behind you. You rig a sail, and the sledges nearly run over the dogs.
        script: say(`You gain ${route::text(route::advance(rules.luck.wind_miles))}.`)
      raid:
        when: inventory::count("food") > 0 && inventory::count("dogs") > 0
        says: In the night the dogs gnaw open a case. They look very pleased with themselves.
        items: { food: -rules.luck.raid }
      strays:
        when: "!route::homeward() && inventory::count(\"dogs\") > rules.plan.dogs"
        says: Some dogs slip their harness and trot off north. No whistle brings them back.
        script: team::lose_dogs(rules.luck.strays)
      sunshine:
        says: The wind drops and the sun shines all night. The sleeping bags dry out at last.
        script: team::cheer()
      skuas:
        when: route::homeward() && land::ground().id == "barrier"
        says: Two skuas circle the sledges. They are the first wild things you have seen for weeks.
        script: team::cheer()
  scott:
    after: [march, rest]
    when: scott::is_racing()
    chance: 6%
    pick:
      scott-delayed:
        says: Far to the west, a storm holds Scott in his tent.
        script: scott::shift(rules.scott.delay)
      scott-gains:
        when: scott::can_gain()
        says: Far to the west, Scott finds hard, smooth snow and makes the most of it.
        script: scott::shift(-rules.scott.gain)
  calendar:
    after: [march, rest]
    each:
      scott-arrives:
        when: "!route::homeward() && date::today() >= scott::due()"
        once: yes
        says: Scott has reached the Pole. You can still be second, or you can turn back while the food lasts.
        script: game::pause()
      christmas:
        when: date::today().month == 12 && date::today().day >= 24 && !vars.hungry
        once: yes
        says: You keep Christmas in the tent, with a porridge of biscuit crumbs and dried milk.
        script: team::cheer()

endings:
  leader-died:
    outcome: lost
    when: "!party::leader().alive"
    art: cairn
    says: >
      You have died of ${party::leader().fate}, ${story::place()}. It was a gamble to save time, and it
      failed. The others build a cairn, and turn north without you.
  first:
    outcome: won
    when: route::arrived() && scott::is_beaten() && date::days_left() >= 0
    art: ship
    says: >
      You push open the door of the hut and ask if there is any coffee. You were first to the South Pole,
      ${story::days(vars.lead)} ahead of Scott, and the Fram will carry the news to the world.
      ${story::roll_call()}
    score: rules.score.first + rules.score.day_ahead * vars.lead + story::points_for_lives()
  second:
    outcome: lost
    when: route::arrived() && vars.reached_pole && date::days_left() >= 0
    art: ship
    says: >
      You have been to the Pole and back, but the world will remember Scott. You needed to be
      ${story::days(1 - vars.lead)} quicker. ${story::why_slow()} ${story::roll_call()}
    score: rules.score.second + story::points_for_lives()
  turned-back:
    outcome: lost
    when: route::arrived() && date::days_left() >= 0
    art: ship
    says: >
      You turned back ${route::text(route::goal().distance - route::travelled() / 2)} short, and the Pole is
      left to Scott. Knowing when to turn takes courage too. ${story::roll_call()}
    score: story::points_for_lives()
  starved:
    outcome: lost
    when: vars.strength <= 0 && vars.hungry
    art: cairn
    says: ${story::starvation()}, ${story::place()}. ${story::why_starved()}
    script: team::perish("hunger")
  worn-out:
    outcome: lost
    when: vars.strength <= 0
    art: cairn
    says: Neither men nor dogs can take another step, ${story::place()}. ${story::why_worn_out()}
    script: team::perish("exhaustion")
  missed-ship:
    outcome: lost
    when: date::days_left() < 0
    says: >
      The sea is freezing, and the Fram has sailed with you ${story::place()}. Whatever you have done, the
      world will not hear of it this year. ${story::why_slow()}
  quit:
    outcome: quit
    says: You give up, ${story::place()}.

status:
  date: { text: "${date::today()}, ${land::temperature()} °C" }
  next: { when: "!route::arrived()", text: "${route::next().name}, ${route::text(route::to_next())}" }
  race:
    when: "!route::homeward()"
    text: ${scott::race_text()}
  ship:
    when: route::homeward() && !route::arrived()
    text: sails ${story::day(date::deadline())}, you are due ${story::day(date::today() + plan::days_to_home())}
  food:
    text: ${inventory::text("food")}, for ${story::days(team::days_of_food())}
  load:
    text: ${commas(team::load())} of ${commas(team::load_limit())} lb, ${inventory::text("dogs")}
    bar: team::fullness()
  strength:
    text: ${whole(vars.strength)}, ${story::signed(team::strength_change())} a day
    bar: vars.strength * 1.0 / rules.strength.most
  going: { text: "${route::text(whole(team::speed()))} a day, ${vars.pace} pace, ${vars.rations} rations" }
  riding:
    when: "!team::riders().is_empty()"
    text: ${listing(team::riders())}

warnings:
  food:
    when: plan::shortfall() > team::daily_food()
    says: On full rations you may be ${commas(plan::shortfall())} lb short of the food to get home.
  weak:
    when: vars.strength < rules.strength.weak
    says: >
      The team is weak${if inventory::count("dogs") > 0 { ", and dogs will die" } else { "" }}.
      Rest, slow down or eat more.
  failing:
    when: vars.strength < rules.strength.failing
    says: At 0 strength, everyone dies.
  dogs:
    when: plan::is_past_the_climb() && inventory::count("dogs") > 2 * rules.plan.dogs
    says: With so many dogs, you eat ${team::daily_food()} lb a day. Amundsen kept ${rules.plan.dogs}.

map:
  note: ${depot::note(stop.id)}

results:
  pole: { text: "${story::pole_result()}" }
  days-out: { text: "${date::days_out()}" }
  dogs-left: { text: '${inventory::count("dogs")}' }

help:
  start: >
    An early start gains days on Scott, but spring is bitter. Each degree below ${rules.cold.bites_below} °C
    costs ${rules.cold.wear} strength a day, out of ${rules.strength.most}, and makes frostbite likelier. The
    plateau is ${rules.grounds.plateau.chill} degrees colder still. Amundsen first tried in early September, and
    the cold drove him back. He won with the last of these dates, but this Scott is weeks quicker
    than the real one.
  load: >
    Food that you carry slows the dogs, tires them and breaks snow bridges. Food that you leave costs
    nothing to pull, but you must find it again. The advice counts on full rations, usual luck, the depots
    ahead, and killing all but ${rules.plan.dogs} dogs at ${route::stop(rules.plan.stop).full_name}. It has
    nothing to spare, so a little more is safer. Type map to see your depots.
  flags: >
    Coming home, you see a flagged depot ${percent(rules.depots.flagged.seen)} of the time, and a bare one
    ${percent(rules.depots.bare.seen)}. If you miss it, each day of searching finds a flagged depot
    ${percent(rules.depots.flagged.found)} of the time, and a bare one ${percent(rules.depots.bare.found)}. A day
    spent now helps Scott. Days spent later may be hungry ones.
  search: >
    A day of searching eats ${team::daily_food()} lb, and is no rest. If you go on, this depot is lost for good.
  dogs: >
    A dog eats ${rules.eating.dog} lb a day on full rations, and gives ${rules.eating.dog_meat} lb of food if it
    is killed. Fewer dogs need less food but go more slowly, and spare sledges are left behind. Each dog
    that comes home scores ${rules.score.dog} points. Answer 0 to kill none.
  pace: >
    Strength is a store that you can spend on speed. As it falls the team slows, to
    ${percent(rules.strength.spent_speed)} of its best. Below ${rules.strength.weak} dogs begin to die, and at 0
    the journey ends. A heavy load makes every pace more tiring.
  rations: >
    Men and dogs share the same food. Short rations stretch it, but win back no strength. A day with no
    food at all costs ${rules.strength.starving} strength.
  blizzard: >
    Waiting eats ${team::daily_food()} lb a day, but rests the team. Driving on loses no time. It costs
    ${rules.blizzard.wear} strength for each day of the storm, and someone is frostbitten
    ${percent(rules.blizzard.frostbite)} of the time.
  crevasses: >
    Going round is safe. If you cross, a sledge breaks through ${percent(team::fall_chance())} of the time at this
    weight. That costs ${team::food_at_risk()} lb of food and ${rules.crevasses.dogs_lost} dogs, and
    ${percent(rules.crevasses.driver_dies)} of such falls kill the driver, who may be you.
  frostbite: >
    Camping cures it, and rests the team. Riding loses no days, but adds ${rules.load.rider} lb to the load for
    ${story::days(rules.frostbite.riding_days)}, and the patient dies ${percent(rules.frostbite.dies)} of the time.
    Food is thrown off if there is no room for him. If Amundsen dies, the journey ends.
  turn-back: You cannot turn south again. Coming home alive scores points, but only the Pole can win.

bots:
  careful: { script: south-pole-1911/careful.rhai }

art:
  title: |2
          /\          .      /\    *
       /\/  \   *         /\/  \/\
    __/______\___________/________\___
       o
      /|\_[##][##]   ,__/>  ,__/>  ,__/>
      / \\________)---/\-----/\-----/\
  depot: |2
                   |>
                 __|__
     |>    |>   |_|_|_|   |>    |>
    _|_____|___|_|_|_|_|__|_____|__
  peaks: |2
               .        /\
         /\   / \  /\  /  \   /\
    ____/__\_/___\/__\/____\_/__\____
      -    --     -     --    -
  glacier: |2
        /\      . . .     /\
       /  \   .:::::     /  \/\
      /    \ ::::::     /      \
    _/______\:::::::.__/________\_
  tent: |2
      -  -     /\      -   -
     -   -    /  \   -    -
    _________/_/\_\____,__/>___
  crevasse: |2
    ______    _____  .-.  _______
          \  /     \ | | /
          | |       \| |/
           \|         '
  pole: |2
              |==>          \ | /
              |            -- O --
             /|\            / | \
    ________/_|_\___o__o__o__o__o__
  ship: |2
            !>    !     !
           /|\   -+-    |\
       __./_|_\___|__H__|_\_     _____
         \  o  F R A M  o  /    |  '
    ~-~-~-`~-~-~-~-~-~-~-~'-~-~-|' .
  cairn: |2
              \ /
               X
             _/_\_
    ________|_|_|_|________
