# yaml-language-server: $schema=../docs/schemas/scenario.json
#
# The main game. This file says what there is; the scripts that it names say what happens.
# Change a number here and the next game has it, text and all: whatever stands between ${ and }
# is worked out when it is shown. `trail check oregon-1847` finds mistakes.
#
# To keep your changes apart from this file, make a mod: `trail new my-mod`.
format: 1
title: The Oregon Trail, 1847
summary: Hard. Even a careful player arrives only one time in four.

intro: >
  It is the spring of ${date::today().year}, and the talk in ${route::start().name} is all of land in the
  west. You mean to lead a party of ${party::size()} over ${route::text(route::remaining())} of prairie,
  desert and mountain to ${route::goal().name}, and to be there by ${date::deadline()}, before the snow
  shuts the passes. If you are ever unsure, type help.

units:
  date: mm-dd-yyyy

start:
  date: 1847-03-28
  cash: 1,600
  script: oregon-1847/set-out.rhai
deadline: 1847-11-30

party:
  size: 5
  names: [Abigail, Jesse, Tabitha, Amos, Lucinda, Silas, Harriet, Ezra]

prompts:
  leader.name: You lead the party. What is your name?

vars:
  # The part that broke when there was no spare.
  broken: { start: "" }
  # How many days were spent on what, so that a late party can be told why.
  days_resting: { start: 0 }
  days_hunting: { start: 0 }

helpers:
  wagon: oregon-1847/wagon.rhai

# The numbers that the scripts use. Scripts read them as rules.travel.days, and so on.
rules:
  ration: 3 # lb a person a day
  leaving: { earliest: 1847-03-01, latest: 1847-05-01 }
  team: { fewest_yokes: 3, most_yokes: 5 }
  advice:
    food_each: 200
    parts: 7
    boxes: 8
    # What hunting, illness and lost oxen usually add to the days of travel. Only warnings use it.
    delays: 8%
  rest: { fewest_days: 1, most_days: 3 }
  travel:
    days: 14
    least: 70
    most: 140
    # Each ox, up to this many, rolls the distance, and the best roll counts.
    rolling_oxen: 10
    # Whether a turn that is cut short at a stop takes only its share of the days.
    share_days: yes
  hunt:
    days: 1
    fewest_bullets: 10
  animals:
    rabbit: { chance: 50%, meat: 5, bullets: 10 }
    fox: { chance: 25%, meat: 10, bullets: 8 }
    deer: { chance: 15%, meat: 60, bullets: 5 }
    bear: { chance: 7%, meat: 200, bullets: 10 }
    moose: { chance: 5%, meat: 500, bullets: 12 }
  meals: { poorly: 2, moderately: 3, well: 5 }
  sickness:
    rest_days: 3
    # The chance of dying.
    kit_chance: 50%
    rest_chance: 30%
    press_on_chance: 70%
  diseases:
    typhoid: { called: typhoid }
    cholera: { called: cholera }
    diarrhea: { called: diarrhea }
    measles: { called: the measles }
    dysentery: { called: dysentery }
    fever: { called: a fever }
  breakages:
    wheel: { called: one of your wheels }
    axle: { called: one of your axles }
    tongue: { called: your wagon tongue }
  raiders:
    run: { oxen: 1, food: 10, parts: 1 }
    prize: { food: 50, bullets: 50 }
    bullets_lost: 50
    cash_lost: 25%

items:
  oxen:
    heading: Oxen
    unit: ox/oxen
    price: 40
    pack: 2
    sold_by: yoke/yokes
    help: Oxen pull the wagon. A bigger team is a little faster, and with none left the journey ends.
  food:
    heading: Food
    unit: lb
    price: 0.50
    sold_by: pound/pounds
    max: 1,000
    help: >
      Each person eats ${rules.ration} lb of food a day, and the wagon holds
      ${commas(inventory::item("food").max)} lb. If it runs out, the journey ends.
  bullets:
    heading: Bullets
    unit: bullet/bullets
    price: 2
    pack: 20
    sold_by: box/boxes
    help: Bullets are for hunting. You need ${rules.hunt.fewest_bullets} to try for an animal.
  parts:
    name: Spare parts
    heading: Miscellaneous
    unit: part/parts
    price: 20
    help: One spare part mends any broken wheel, axle or tongue. A breakdown with no spare ends the journey.
  kits:
    name: Medical kits
    heading: Miscellaneous
    unit: kit/kits
    price: 25
    help: >
      A medical kit is used as soon as someone falls ill. It takes no time, and the patient dies
      ${percent(rules.sickness.kit_chance)} of the time. Without one you may rest ${rules.sickness.rest_days}
      days instead, and the risk is ${percent(rules.sickness.rest_chance)}.

store:
  lines:
    food-lasts: { text: '${plural(wagon::days_of_food(), "day", "days")}' }
  warnings:
    little-food:
      when: wagon::has_little_food()
      says: You have little food${if game::setting_out() { " for so long a way" } else { "" }}.
    no-parts:
      when: inventory::count("parts") == 0
      says: You have no spare part. One breakdown would end the journey.
  limits:
    team:
      item: oxen
      when: game::setting_out()
      least: wagon::oxen_in(rules.team.fewest_yokes)
      says: &team >
        A team is ${rules.team.fewest_yokes} to ${rules.team.most_yokes} yokes, which cost
        ${money::text(store::cost("oxen", rules.team.fewest_yokes))} to
        ${money::text(store::cost("oxen", rules.team.most_yokes))}.
    full-team:
      item: oxen
      when: route::travelled() == 0
      most: wagon::oxen_in(rules.team.most_yokes)
      says: *team

kinds:
  town: { art: town, words: [town, city] }
  river: { art: river, article: the, has_depth: yes, words: [river, creek, crossing, ford, ferry] }
  fort:
    art: fort
    store: 150%
    words: [fort, post]
    arrive: say("You can buy supplies here. Pick Store from the menu.")
  landmark: { art: rock, words: [rock, mound, pass, springs, bluff, mountains] }

# A store's percentage is what it charges, against the prices above.
route:
  independence:
    distance: 0
    kind: town
    store: 100%
    about: >
      Founded in 1827, Independence has grown rich fitting out wagons for Santa Fe and the west. Its
      blacksmiths and wagon makers work from dawn to dark all spring.
  kansas-river-crossing:
    name: Kansas River Crossing
    distance: 102
    kind: river
    about: >
      The river carries the name of the Kanza people, who are being forced from its valley by a treaty
      of 1846. The Papin brothers run a ferry here, made of logs laid across dugout canoes.
  big-blue-river-crossing:
    name: Big Blue River Crossing
    distance: 185
    kind: river
    about: >
      Wagons camp at Alcove Spring while they wait for the water to drop. The Donner party was held
      up here in May 1846, and buried Sarah Keyes close by.
  fort-kearney:
    name: Fort Kearney
    distance: 304
    kind: fort
    store: 125%
    about: >
      Here the roads from the Missouri meet beside the wide, shallow Platte, in Pawnee country. The
      real fort came a little later: the army chose the site late in 1847, and built it of sod in 1848.
  chimney-rock:
    name: Chimney Rock
    distance: 554
    kind: landmark
    art: chimney
    about: >
      This spire of clay, ash and sandstone is in sight for days before a wagon reaches it. No other
      landmark is named in so many emigrants' diaries.
  fort-laramie:
    name: Fort Laramie
    distance: 640
    kind: fort
    store: 150%
    about: >
      Fur traders built these adobe walls in 1841, and the Lakota bring buffalo robes to trade. The
      road climbs from here, and many families leave their heavy furniture behind.
  independence-rock:
    name: Independence Rock
    distance: 830
    kind: landmark
    about: >
      Thousands of travellers have painted or cut their names on this granite dome beside the
      Sweetwater River. Emigrants hope to pass it by the Fourth of July.
  south-pass:
    name: South Pass
    distance: 932
    kind: landmark
    art: mountains
    about: >
      The way over the Rocky Mountains is a sagebrush plain about 7,400 feet up, so gentle that many
      miss the top. From here the streams run to the Pacific.
  fort-bridger:
    name: Fort Bridger
    distance: 989
    kind: fort
    store: 175%
    about: >
      Jim Bridger and Louis Vasquez opened this post in 1843, in Shoshone country. It is a few rough
      log cabins, but it has a blacksmith's forge.
  green-river-crossing:
    name: Green River Crossing
    distance: 1151
    kind: river
    about: >
      Snow from the Wind River Range makes the Green deep and fast in early summer. In the 1830s,
      trappers and Native traders held great summer fairs in its valley.
  soda-springs:
    name: Soda Springs
    distance: 1295
    kind: landmark
    art: springs
    about: >
      The water comes out of the ground fizzing. Travellers stir in sugar and drink it, and stop to
      hear Steamboat Spring puff like an engine.
  fort-hall:
    name: Fort Hall
    distance: 1395
    kind: fort
    store: 200%
    about: >
      Nathaniel Wyeth built this post in 1834, on Shoshone and Bannock land, and soon sold it to the
      Hudson's Bay Company. Not far ahead, the road to California turns off.
  snake-river-crossing:
    name: Snake River Crossing
    distance: 1534
    kind: river
    about: >
      Wagons cross from island to island, for the better grass and water on the north bank. Shoshone
      fishers along the river trade salmon to hungry emigrants.
  fort-boise:
    name: Fort Boise
    distance: 1648
    kind: fort
    store: 225%
    about: >
      A Hudson's Bay Company trader founded this post in 1834, to take trade from Fort Hall. It stands
      near the place where the Boise River joins the Snake. A flood will wreck it in 1853.
  blue-mountains:
    name: Blue Mountains
    distance: 1808
    kind: landmark
    article: the
    art: mountains
    about: >
      After weeks of desert come steep ridges and tall pines, in the homeland of the Cayuse, Umatilla
      and Walla Walla peoples. The first large wagon train cut its way through in 1843.
  fort-walla-walla:
    name: Fort Walla Walla
    distance: 1863
    kind: fort
    store: 250%
    about: >
      Fur traders built this post on the Columbia River in 1818, and called it Fort Nez Percés. Some
      emigrants leave their wagons here and go on by boat.
  oregon-city:
    name: Oregon City
    distance: 2040
    kind: town
    about: >
      The town stands at Willamette Falls, where the Clackamas and their neighbours have long fished
      for salmon. Settlers come here to record their claims to land.

actions:
  rest:
    script: oregon-1847/rest.rhai
    help: >
      Rest: stay ${rules.rest.fewest_days} to ${rules.rest.most_days} days, eating
      ${wagon::daily_food()} lb a day. Trouble can find you in camp too.
  continue:
    script: oregon-1847/continue.rhai
    help: >
      Continue: travel for ${plural(rules.travel.days, "day", "days")}, or to the next stop. You go
      ${rules.travel.least} to ${rules.travel.most} miles, about ${whole(wagon::usual_roll())} with this team, and eat up to
      ${rules.travel.days * wagon::daily_food()} lb.
  hunt:
    script: oregon-1847/hunt.rhai
    help: >
      Hunt: spend ${plural(rules.hunt.days, "day", "days")} looking for game. On an average day you meet
      ${whole(wagon::usual_meat())} lb of it, but most days far less, and each animal takes a puzzle to bring down.
  quit:
    script: game::end("quit")
    not_for_bots: yes
    confirm: This ends the journey for good. (To stop for now, just close the game.) Are you sure?
    help: "Quit: give up the journey for good. To stop for now and keep it, just close the game."
  store:
    script: store::open()
    when: store::is_here()
    why_not: There is no store here.
    free: yes
    help: "Store: buy supplies. It takes no time and brings no trouble."

events:
  misfortune:
    chance: 40%
    help: >
      After each rest, stretch of travel or hunt, misfortune strikes ${percent(events::chance("misfortune"))}
      of the time. Fewer turns mean fewer misfortunes.
    pick:
      sickness: { script: oregon-1847/sickness.rhai }
      ox-dies: { script: oregon-1847/ox-dies.rhai }
      breakdown: { script: oregon-1847/breakdown.rhai }
  raiders:
    # Likeliest at mile 400, where it is 50%, and rare in the far west.
    chance: >
      let x = (route::travelled() / 100.0 - 4) ** 2;
      ((x + 72) / (x + 12) - 1) / 10
    help: Here, raiders come after ${percent(events::chance("raiders"))} of turns.
    pick:
      raiders: { script: oregon-1847/raiders.rhai }

# Hunts and fights draw from these.
puzzles:
  guess-number:
    script: puzzles/guess-number.rhai
    data: { highest: 10, tries: 3, hints: yes }

endings:
  arrived:
    outcome: won
    when: route::arrived() && date::days_left() >= 0
    says: >
      You have reached ${route::goal().name}, after ${plural(date::days_out(), "day", "days")} on the trail and with
      ${plural(date::days_left(), "day", "days")} to spare. ${wagon::roll_call()}
  leader-died:
    outcome: lost
    when: "!party::leader().alive"
    art: gravestone
    says: YOU HAVE DIED OF ${party::leader().fate.to_upper()}!
    script: say(`They bury you beside the trail, ${wagon::short_of_goal()}. With no leader, the journey is over.`)
  starved:
    outcome: lost
    when: inventory::count("food") == 0
    says: >
      The food has run out, ${wagon::short_of_goal()}. The party needed ${wagon::daily_food()} lb every day.
      ${wagon::why_starved()}
  no-oxen:
    outcome: lost
    when: inventory::count("oxen") == 0
    says: >
      With no oxen left, the wagon cannot move. It stands ${wagon::short_of_goal()}. Any store would have
      sold you another yoke.
  wagon-broken:
    outcome: lost
    when: vars.broken != ""
    says: >
      With a broken ${vars.broken} and no spare part, the wagon will go no further. It lies
      ${wagon::short_of_goal()}. Any store would have sold you spares.
  too-late:
    outcome: lost
    when: date::days_left() < 0
    says: >
      ${date::deadline()} has come and gone, and winter has caught you ${wagon::short_of_goal()}. You left on
      ${date::today() - date::days_out()}, and of your ${plural(date::days_out(), "day", "days")} you spent
      ${vars.days_hunting} hunting and ${vars.days_resting} resting.
  quit:
    outcome: quit
    says: You give up ${wagon::short_of_goal()}. It is a pity that the trip was cut short.

status:
  date: { text: "${date::today()}" }
  deadline: { text: 'in ${plural(date::days_left(), "day", "days")}' }
  travelled: { text: "${route::text(route::travelled())}" }
  cash: { text: "${money::text()}" }
  at:
    when: route::at() != ""
    text: ${route::here().name}
  next-stop: { when: "!route::arrived()", text: "${route::next().name}, ${route::text(route::to_next())}" }
  food:
    text: ${inventory::text("food")}, for ${plural(wagon::days_of_food(), "day", "days")}
    bar: inventory::count("food") * 1.0 / max(1, inventory::item("food").max)
  bullets: { text: '${commas(inventory::count("bullets"))}' }
  oxen: { text: '${inventory::count("oxen")}' }
  parts: { label: Spare parts, text: '${inventory::count("parts")}' }
  kits: { label: Medical kits, text: '${inventory::count("kits")}' }
  alive: { text: "${listing(party::living())}" }

warnings:
  food:
    when: wagon::days_of_food() < wagon::travel_days(route::to_next()) + 1
    says: >
      Your food may not last to ${route::next().full_name}, about
      ${plural(wagon::travel_days(route::to_next()), "day", "days")} away.
      ${if store::is_here() { "You can buy more here." } else { "Hunting may bring more." }}
  next-store:
    when: >
      store::is_here() && inventory::room("food") > 0
      && wagon::days_of_food() < wagon::travel_days(wagon::to_next_store())
    says: There is no other store for ${route::text(wagon::to_next_store())}, and your food will not last so far.
  deadline:
    when: date::days_left() < wagon::likely_days()
    says: >
      The deadline is slipping. The rest of the way may take ${plural(wagon::likely_days(), "day", "days")}.
  parts:
    when: inventory::count("parts") == 0
    says: You have no spare part. One breakdown would end the journey.

results:
  food-left: { text: '${inventory::text("food")}' }
  cash-left: { text: "${money::text()}" }

help:
  leader.name: The leader is you. If the leader dies the journey ends, but it can be won without companions.
  companion.name: Each companion eats ${rules.ration} lb a day and may fall ill. Any name will do, in any script.
  start: >
    You can leave from ${rules.leaving.earliest} to ${rules.leaving.latest}. Your team needs about
    ${plural(wagon::likely_days(), "day", "days")}, and you must arrive by ${date::deadline()}.
    An early start leaves more days to spare.
  store: Pick an item, then how many. You can buy anything again, and stores further on are dearer.
  rest: Each day of rest eats ${wagon::daily_food()} lb of food and brings the deadline nearer.
  hunt: |
    Solve the puzzle and you gain the meat and spend the bullets. Failing costs nothing.
    ${wagon::animal_table()}
  meal: How much each person eats today. It changes nothing but the food that is left.
  sickness: >
    With rest, the patient dies ${percent(rules.sickness.rest_chance)} of the time. It takes
    ${plural(rules.sickness.rest_days, "day", "days")} and
    ${rules.sickness.rest_days * wagon::daily_food()} lb of food. Pressing
    on costs nothing, but the risk is ${percent(rules.sickness.press_on_chance)}. If the leader dies, the
    journey ends.
  raiders: |
    Run: you lose ${inventory::text("oxen", rules.raiders.run.oxen)}, ${rules.raiders.run.food} lb of food and ${inventory::text("parts", rules.raiders.run.parts)}.
    Attack: solve a puzzle to win ${rules.raiders.prize.food} lb of food and ${rules.raiders.prize.bullets} bullets. Fail, and you lose ${money::text(wagon::ransom())} and ${rules.raiders.bullets_lost} bullets.
    Surrender: you lose ${money::text(wagon::ransom())}, which is ${percent(rules.raiders.cash_lost)} of your cash.

bots:
  careful: { script: oregon-1847/careful.rhai, skill: 70% }

art:
  title: |2
                        .-""-.-""-.-""-.
                       /   :    :    :  \
    \_/ ___  \_/ ___  |    :    :    :   |
    <:)'   \ <:)'   \ |__________________|
      `|--|'===`|--|'===\______________/
       |  |     |  |     (*)      (*)
    ,.:.,,..;,.,.,:,..,.,;.,,.:,..,.;,.,,.
  town: |2
          _|_         ___    (  )
      ___ /_\  ____  /___\  (    )
     /___\|o| /____\ |o o|    ||
    _|o_n||n|_|o__n|_|_n_|____||__
  river: |2
     (  )                    ,,  (  )
    __||___               __\||/__||_
      . ,  \~~  ~~~ ~~  ~/   .  ,
     ,   . / ~~~  ~  ~~~ \ ,    .
  fort: |2
      _|>                     __
     |__|^^^^^^^^^^^^^^^^^^^^|__|
     |  |||||||||  __  |||||||  |
    _|__|||||||||_|  |_|||||||__|_
  rock: |2
              _..--""--.._
          _.-'   .    '   '-._
        .'   '      .     .   '.
    ,.,/________________________\,.,
  chimney: |2
               ||
               ||
             _/  \_
    ,.,__.-''  .   ''-.__,.,
  mountains: |2
          /\            /\
         /^^\    /\    /^^\  /\
      /\/    \  /  \  /    \/  \
    _/  \     \/____\/      \   \_
  springs: |2
          o  .  O
         .  O  o  .   o
       ___o__.__O___ .  o
    ,.(~~~~~~~~~~~~~)(~~~~).,
  gravestone: |2
         .-------------.
        /   Here lies   \
       | ${centred(party::leader().name, 15)} |
       | ${centred(date::today(), 15)} |
    ,.,|_________________|,.,
