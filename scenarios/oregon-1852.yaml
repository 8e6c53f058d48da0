# yaml-language-server: $schema=../docs/schemas/scenario.json
#
# The story trail. This file holds the rules; the people, the road and what happens on it are in the files
# that it includes. docs/trails/oregon-1852.md explains how they fit together.
format: 1
extends: blank
include:
  - oregon-1852/route.yaml
  - oregon-1852/pictures.yaml
  - oregon-1852/glossary.yaml
  - oregon-1852/outfits.yaml
  - oregon-1852/purposes.yaml
  - oregon-1852/people/amos.yaml
  - oregon-1852/people/bridie.yaml
  - oregon-1852/people/eben.yaml
  - oregon-1852/people/hattie.yaml
  - oregon-1852/people/horatio.yaml
  - oregon-1852/people/josette.yaml
  - oregon-1852/people/keziah.yaml
  - oregon-1852/people/lafe.yaml
  - oregon-1852/people/orpha.yaml
  - oregon-1852/people/tabitha.yaml
  - oregon-1852/people/wendell.yaml
  - oregon-1852/people/ysidro.yaml
  - oregon-1852/regions/missouri.yaml
  - oregon-1852/regions/platte.yaml
  - oregon-1852/regions/north-bank.yaml
  - oregon-1852/regions/cholera.yaml
  - oregon-1852/regions/crossings.yaml
  - oregon-1852/regions/sweetwater.yaml
  - oregon-1852/regions/green-river.yaml
  - oregon-1852/regions/snake-crossings.yaml
  - oregon-1852/regions/snake.yaml
  - oregon-1852/regions/camas-prairie.yaml
  - oregon-1852/regions/blue-mountains.yaml
  - oregon-1852/regions/columbia.yaml
  - oregon-1852/hardships.yaml
  - oregon-1852/camp.yaml
  - oregon-1852/sickbeds.yaml
  - oregon-1852/troubles.yaml
  - oregon-1852/endings.yaml
  - oregon-1852/mourning.yaml
  - oregon-1852/remembered.yaml
  - oregon-1852/careful.yaml

title: The Oregon Trail, 1852
summary: Three companions, one promise, and a road that remembers what you did. Easy to very hard, as you choose.
menu_order: 1

intro: >
  It is 1852, and more people are going west than ever before. So is the cholera. You have one wagon, room for
  three companions, and a place in Captain Stroud's company of twenty wagons.

  Be over the Blue Mountains by ${date::text(date::deadline(), "Month d")}, when snow is likely. On the way, do
  not run out of food, wear out your team of oxen, or lose the company's trust. You may get away with each of
  those once. You score for lives, for keeping your promise, and for meeting your companions' wishes. At any
  question, Help gives the odds.

start:
  date: 1852-05-19
  cash: $70
  script: events::run("outfit"); events::run("purpose")
deadline: 1852-10-01

party:
  size: 4
  choose_from: 5
  after_death: burial
  # These open choices. Each companion is also `bold`, `wary` or `kind`, which decides what advice they give.
  traits:
    nurse: a nurse
    mender: a mender
    drover: a drover
    hunter: a hunter
    talker: a talker
    pilot: a river hand
  vars:
    health:
      start: 3
      min: 0
      max: 3
      name: Health
      levels: { 0: near death, 1: failing, 2: worn, 3: well }
      at_min: near-death
    # What last did them harm.
    cause: { start: exhaustion }
    # A sentence for their burial, one for what is in their box, and what a mourner says that they always did.
    missed: { start: "" }
    left: { start: "" }
    habit: { start: "" }
  people:
    leader: { name: Morgan, always: yes }

prompts:
  leader.name: It is your wagon. What is your name?

help:
  companion.choice: >
    Each companion has a skill, which opens choices on the road, and a wish, which scores if you can meet it. A
    nurse helps the sick, a mender the wagon, and a drover the oxen. A hunter brings more meat, a talker wins
    people over, and a river hand gets you across water.
  companion.name: You may give them another name, or press Enter to keep this one.

vars:
  team:
    start: 9
    min: 0
    max: 10
    name: Team
    levels: { 0: used up, 1: spent, 4: tired, 7: strong }
    at_min: team-gone
  trust:
    start: 6
    min: 0
    max: 10
    name: Trust
    levels: { 0: gone, 1: unwelcome, 3: doubted, 5: accepted, 7: well liked }
    at_min: trust-gone
  errand: { start: 3, min: 0, max: 3, name: Promise }
  wishes: { start: 0, min: 0, max: 3, name: Wishes met }
  purpose: { start: trees, visible: yes }
  outfit: { start: farmer, visible: yes }
  hardship: { start: "", visible: yes }
  # The ids of stops.
  hunted_at: { start: "", visible: yes }
  bartered_at: { start: "", visible: yes }
  # The parts of a day, and of a point of the team's strength, that are still to be paid.
  day_owed: { start: 0.0, visible: yes }
  wear_owed: { start: 0.0 }
  # Kept so that an ending can say where the days went.
  days_driven: { start: 0 }
  days_rested: { start: 0 }
  days_hunted: { start: 0 }
  # The base's own travel is not used.
  turn_ends: null
  is_travelling: null
  days_short: null
  part_left: null
  ran_out: null

helpers:
  $replace: true
  the: oregon-1852/the.rhai
  odds: oregon-1852/odds.rhai
  snow: oregon-1852/snow.rhai
  wagon: oregon-1852/wagon.rhai
  finish: oregon-1852/finish.rhai

rules:
  speed: 16 # miles a day, with nothing wrong
  ration: 2 # lb a day, each
  low_food: 60 # lb
  # A team of more oxen than this wears more slowly, and one of fewer wears faster.
  full_team: 6
  # Miles a day that are lost, by the level of the team, and for each pair of hands that is missing.
  team_slows: { strong: 0, tired: 0.7, spent: 2.5, used up: 2.5 }
  missing_hand_slows: 0.8
  # All `wear` is the team's strength lost in 100 miles. Trust sets the wagon's place in the line, and so its grass.
  place_wear: { well liked: -0.2, accepted: 0.0, doubted: 0.0, unwelcome: 0.3, gone: 0.3 }
  load_wear: 0.1 # of hauling the trees or the press
  paces:
    steady: { speed: 100%, wear: 0.0 }
    hard: { speed: 140%, wear: 1.1 }
  rest_days: 2
  hunt: { under_days: 70, hunter: 140% }
  # `states` are for an errand of 0 to 3.
  purposes:
    trees: { is_heavy: yes, states: [no trees left, 6 apple trees, 22 apple trees, 40 apple trees] }
    press: { is_heavy: yes, states: [no press, a press and a little type, a press with no capitals, a printing press] }
    belt: { is_heavy: no, states: [an empty belt, $30 in Joel's belt, $60 in Joel's belt, $90 in Joel's belt] }
    father: { is_heavy: no, states: [no likeness, no word of Father, some word of Father, sure word of Father] }
  # What is added to the chance of coming through a sickbed or a crisis.
  odds: { wish_met: 10%, each_earlier_time: -15%, least: 5%, most: 95% }
  # The chance of getting over the Blue Mountains after the deadline.
  snow:
    at_first: 55%
    each_day: 6%
    each_team_point: 2%
    each_wish_met: 5%
    # This many days after the deadline, nobody tries.
    hopeless_after: 14
    # Rest and mishaps take about a day in this many miles, and two more in each such stretch of the Snake country.
    miles_per_delay: 80
    snake_miles: 450
  # For the epilogue: whether the party gets to Oregon in the end, even if the journey is lost, and how.
  endings:
    with_wagon: [arrived, wintered, too-late]
    on_foot: [stranded, snowed-in, wrecked, starved, cast-off]
    cut_short: [died, alone]
  # Points for each. `early_day` counts the days before `early_until`.
  score: { life: 200, wish: 200, errand: 150, health: 10, trust: 10, ox: 15, early_day: 5, early_until: 1852-10-25 }
  # The base's own travel is not used.
  daily: null
  short: null
  days_per_turn: null
  days_without: null
  low_days: null
  longest_rest: null

items:
  food: { unit: lb, start: 500, max: 1,200, price: $6, pack: 50, sold_by: sack/sacks, help: Flour and bacon. }
  oxen: { unit: ox/oxen, start: 6, max: 8, price: $18, help: More oxen tire more slowly. }
  rope: { unit: rope/ropes, start: 1, max: 3, price: $6, help: "For rivers, hills and repairs." }
  medicine: { unit: bottle/bottles, start: 1, max: 3, price: $6, help: It makes the sick much likelier to live. }
  goods:
    name: Trade goods
    unit: bundle/bundles
    start: 1
    max: 3
    price: $7
    help: Shirts and fishhooks, for people who have no use for money.

store:
  buys: 40%
  limits:
    wagon: { item: food, most: "rules.outfits[vars.outfit].holds", says: Your wagon will hold no more. }
    yoke: { item: oxen, least: 2, says: It takes two oxen to move the wagon at all. }

each_day: >
  let meals = rules.ration * party::alive();
  if inventory::take("food", meals) < meals { events::bring("food-gone"); }

actions:
  $replace: true
  travel:
    label: Go on
    default: yes
    script: wagon::travel(rules.paces.steady)
    help: >
      Go on: make for the next stop, at ${whole(wagon::speed())} miles a day. The road wears the team down, and a
      tired team is slow. Trust sets your place in the line: the better you are liked, the better the grass that
      your oxen get.
  hurry:
    label: "Drive hard: faster, but it tires the team"
    script: wagon::travel(rules.paces.hard)
    help: >
      Drive hard: go at ${percent(rules.paces.hard.speed)} of that speed. Each 100 miles saves about two days, and
      costs the team about ${whole(rules.paces.hard.wear)} more.
  rest:
    label: Rest, on ${wagon::grass_text()} grass
    event: rest
    help: >
      Rest: the better the grass, the more the team gains, but it never goes above 10. Whoever is weakest gets a step
      better. The company must wait for you. There is little good grass after Fort Hall.
  hunt:
    label: Hunt
    when: vars.hunted_at != route::last_reached().id && wagon::days_of_food() < rules.hunt.under_days
    listed: yes
    why_not: >
      ${if vars.hunted_at == route::last_reached().id { "You can hunt again at the next stop." }
      else { `Not until you have under ${rules.hunt.under_days} days' food.` }}
    event: hunt
    help: "Hunt: once between stops. There is plenty of game on the plains, and little after Fort Hall."
  store:
    label: Go to the store
    when: store::is_here()
    listed: no
    why_not: There is no store here.
    script: store::open()
    free: yes
    help: "Store: buy or sell. It takes no time. Prices rise as you go west."
  dose:
    label: ${if the::weakest().is_leader { "Take medicine" } else { `Give medicine to ${the::weakest()}` }}
    when: inventory::count("medicine") > 0 && the::weakest().health == 1
    listed: no
    why_not: Medicine is for someone whose health is failing.
    event: dose
    free: yes
    help: "Medicine: someone who is failing gets a step better, and no time is lost. You may want it more at a sickbed."
  belt:
    label: Take $30 from Joel's belt
    when: vars.purpose == "belt" && vars.errand > 0
    listed: no
    event: open-belt
    free: yes
    not_for_bots: yes
    confirm: It belongs to his widow. Are you sure?
    help: "Belt: nobody will stop you. You will have to tell Mrs. Haskett."
  barter:
    label: Barter with other wagons
    when: route::kind() == "camp" && vars.bartered_at != route::at()
    listed: no
    why_not: You can barter once at each of the big camping places.
    event: barter
    free: yes
    help: "Barter: swap one thing for another. It takes no time."
  quit:
    script: game::end("quit")
    not_for_bots: yes
    confirm: This ends the journey for good. Are you sure?
    help: "Quit: give up for good. To stop only for now, just leave: the journey is saved."

# The included files fill these tables. A way's `along`, or a stop's `arrive`, says when each is rolled.
events:
  first-scenes: { after: [] }
  second-scenes: { after: [] }
  third-scenes: { after: [] }
  first-errands: { after: [] }
  second-errands: { after: [] }
  first-hardships: { after: [] }
  second-hardships: { after: [] }
  missouri: { after: [] }
  platte: { after: [] }
  north-bank: { after: [] }
  cholera: { after: [] }
  upper-platte: { after: [] }
  sweetwater: { after: [] }
  dry-drive: { after: [] }
  green-river: { after: [] }
  bridger-road: { after: [] }
  salmon-falls: { after: [] }
  fords: { after: [] }
  snake: { after: [] }
  lava: { after: [] }
  camas-prairie: { after: [] }
  wear-and-tear: { after: [] }
  grande-ronde: { after: [] }
  columbia: { after: [] }
  river: { after: [] }
  cascades: { after: [] }
  mount-hood: { after: [] }
  barlow-road: { after: [] }
  # Never rolled: these come by name.
  returns: { after: [] }

# A phone shows the first few, after those with bars.
status:
  $replace: true
  date: { text: '${date::text(date::today(), "Mon d")}' }
  stores: { text: '${money::text()}, food for ${plural(wagon::days_of_food(), "day", "days")}' }
  snow: { when: snow::is_ahead(), text: "${snow::text()}" }
  barlow-road:
    label: Barlow Road
    when: route::last_reached() == "blue-mountains" || route::at() == "the-dalles"
    text: shuts after Oct 25
  next: { when: "!route::arrived()", text: "${wagon::next_text()}" }
  ahead:
    when: vars.hardship != "" && (!route::passed("fort-boise") || route::at() == "fort-boise")
    text: ${if route::passed("soda-springs") { "more " } else { "" }}${rules.hardships[vars.hardship].name}
  kit:
    text: >
      rope ${inventory::count("rope")}, medicine ${inventory::count("medicine")}, goods ${inventory::count("goods")}
  errand: { label: Promise, text: "${vars.errand} of 3, ${wagon::errand_text(vars.errand)}" }
  team:
    text: ${vars.team} of 10 (${level_of("team")}), ${inventory::text("oxen")}
    bar: vars.team / 10.0
  wishes: { label: Wishes met, when: route::passed("fort-hall"), text: "${finish::wishes()} of 3" }

warnings:
  $replace: true
  first-store:
    when: route::at() == "kanesville"
    says: >
      The wagon holds only ${commas(rules.outfits[vars.outfit].holds)} lb of food, so plan to hunt on the way. Oxen,
      rope, medicine and trade goods will never be cheaper than here.
  first-blow:
    when: vars.hardship != "" && route::at() in ["independence-rock", "south-pass", "green-river", "fort-bridger"]
    says: >
      ${rules.hardships[vars.hardship].cause} Before Soda Springs, ${rules.hardships[vars.hardship].blows[0]},
      or more.
  second-blow:
    when: vars.hardship != "" && route::at() in ["fort-hall", "camas-prairie", "salmon-falls", "fort-boise"]
    says: >
      ${rules.hardships[vars.hardship].cause} Just after Fort Boise, ${rules.hardships[vars.hardship].blows[1]},
      or more.
  last-food:
    when: store::is_here() && wagon::days_of_food() < route::here().data.days_to_store
    says: >
      You may not see another store for about ${route::here().data.days_to_store} days, and your food will not last so
      long. Buy some here, or plan to hunt.
  low-food:
    when: inventory::count("food") < rules.low_food
    says: >
      The food is nearly gone. ${if events::chose("hunger") { "If it runs out again, you may starve." } else { "" }}
  behind:
    when: snow::is_ahead() && snow::days_to_spare() < snow::days_needed() - 3
    says: You are falling behind. Stops and mishaps may take ${snow::days_needed()} more days before the mountains.
  spent:
    when: vars.team <= 3
    says: >
      The team is spent, and slow. If it falls to 0
      ${if events::chose("ox-down") { "again, you may be stranded." } else { "an ox will go down." }}
  unwelcome:
    when: vars.trust <= 2
    says: >
      The company is tired of you. If trust falls to 0
      ${if events::chose("cast-out") { "again, they may leave you behind." } else { "there will be trouble." }}
  failing:
    when: party::leader().health == 1
    says: Your own health is failing. One more hurt could kill you, and end the journey. Rest or medicine would help.

bots:
  careful: { script: oregon-1852/careful.rhai, skill: 80% }
