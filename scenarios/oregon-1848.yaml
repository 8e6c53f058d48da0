# yaml-language-server: $schema=../docs/schemas/scenario.json
#
# The day-by-day trail. This file holds every number; the scripts that it names say what happens.
# Start reading them at travel.rhai and day.rhai. docs/trails/oregon-1848.md explains the rules.
#
# To keep your changes apart from this file, make a mod: `trail new my-mod --from oregon-1848`.
format: 1
title: The Oregon Trail, 1848
summary: Day by day, with weather, rivers and a score. Gentle as a banker, hard as a farmer.

intro: >
  It is ${date::today().year}, and wagons crowd the streets of ${route::start().name}. You will lead a party of
  ${party::size()} to ${route::goal().full_name}, ${route::text(route::remaining())} away, through the homelands
  of many nations. There is no deadline, but winter is waiting in the mountains.

  Whenever you are unsure, type help. It gives the real odds, and costs nothing.

start:
  date: 1848-03-01
  cash: 0 # The profession brings the money.
  script: oregon-1848/set-out.rhai

party:
  size: 5
  names: [Keturah, Elijah, Parthenia, Nathan, Rachel, Josiah, Phoebe, Levi]
  vars:
    ailment: { start: "", visible: yes }
    days_to_mend: { start: 0, visible: yes }

prompts:
  leader.name: You lead the party. What is your name?

vars:
  profession: { start: banker, visible: yes }
  pace: { start: steady, visible: yes }
  rations: { start: filling, visible: yes }
  # The whole party's health: the lower, the better.
  strain: { start: 0.0, visible: yes }
  # Strain that grows with each day of going hungry or cold.
  exposure: { start: 0.0 }
  # Strain from today's events.
  hardship: { start: 0 }
  warmth: { start: warm, visible: yes }
  sky: { start: dry, visible: yes }
  # What lies on the ground. Water swells the rivers, and snow slows the wagon.
  water: { start: 1.0, visible: yes }
  snow: { start: 0.0, visible: yes }
  ox_is_hurt: { start: no, visible: yes }
  # The part that broke and could not be mended.
  broken: { start: "", visible: yes }
  days_stuck: { start: 0, visible: yes }
  # The river most recently crossed, and what a guide asks at the one ahead.
  crossed: { start: "", visible: yes }
  guide_fee: { start: 2, visible: yes }
  # Hunts since the wagon last moved.
  hunts_here: { start: 0, visible: yes }
  # Since the last stop: how many people were talked to, and what need not be said again.
  talks: { start: 0 }
  told: { start: [] }

helpers:
  land: oregon-1848/land.rhai
  weather: oregon-1848/weather.rhai
  health: oregon-1848/health.rhai
  wagon: oregon-1848/wagon.rhai
  day: oregon-1848/day.rhai
  mishap: oregon-1848/mishap.rhai
  river: oregon-1848/river.rhai
  raft: oregon-1848/raft.rhai
  score: oregon-1848/score.rhai
  advice: oregon-1848/advice.rhai

# A `from` or `before` in miles is compared with the last stop's distance from the start, so these
# rules name no stop, and hold on any route.
rules:
  professions:
    banker: { cash: $1600, multiplier: 1 }
    carpenter: { cash: $800, multiplier: 2 }
    farmer: { cash: $400, multiplier: 3 }
  # Only the help uses `usual_delays`: what rivers, rest and mishaps add to the days of travel.
  leaving: { first_month: 3, last_month: 7, usual_delays: 45% }
  first_store: { fewest_oxen: 2, most_oxen: 18, most_clothing: 99, most_bullets: 1980 }
  # What the storekeeper suggests.
  outfit: { oxen: 6, clothing_each: 2, boxes: 5, spares_each: 1 }
  parts: [wheel, axle, tongue]

  travel:
    plains_miles: 20
    hill_miles: 12
    hills_from: 640
    full_team: 4
    hurt_ox_pulls: 50%
    slowing_per_patient: 10%
    stopping_snow: 40
    # A stop this many days away, or nearer, is reached today.
    last_push: 1.1
    days_between_reports: 7
    low_food_days: 5
    # Hunger or poor health stops the wagon when it begins, and this often while it lasts.
    days_between_reminders: 4
  # `wear` multiplies the chance of an accident. Without it, the fastest pace is also the safest.
  paces:
    steady: { speed: 1, strain: 2, wear: 1 }
    strenuous: { speed: 1.5, strain: 4, wear: 2.5 }
    gruelling: { speed: 2, strain: 6, wear: 5 }
  rations:
    filling: { name: filling, pounds: 3, strain: 0 }
    meagre: { name: meagre, pounds: 2, strain: 2 }
    bare-bones: { name: bare bones, pounds: 1, strain: 4 }
  rest: { most_days: 9 }
  # A wagon that cannot move for this long is given up.
  stranded_days: 10

  health:
    # Each day keeps this much of yesterday's strain, and adds its own.
    kept: 90%
    most_strain: 139
    after_a_death: 105
    no_food: 8
    per_patient: 1
    exposure: { rise: 0.8, kept: 50%, sets_short: 0.5 }
    hardship: { mild: 10, severe: 20 }
    # A day of travel brings illness with this chance, plus the strain divided by `strain_divisor`.
    least_illness: 1%
    strain_divisor: 1500
    bands:
      good: { name: good, from: 0, points: 500, stops_travel: no }
      fair: { name: fair, from: 35, points: 400, stops_travel: no }
      poor: { name: poor, from: 70, points: 300, stops_travel: yes }
      very-poor: { name: very poor, from: 105, points: 200, stops_travel: yes }
  illnesses:
    exhaustion: { name: exhaustion, days: 10 }
    typhoid: { name: typhoid, days: 10 }
    cholera: { name: cholera, days: 10 }
    measles: { name: measles, days: 10 }
    dysentery: { name: dysentery, days: 10 }
    fever: { name: a fever, days: 10 }
  snakebite: { name: a snakebite, days: 10 }
  fractures:
    arm: { name: a broken arm, days: 30 }
    leg: { name: a broken leg, days: 30 }

  weather:
    change: 50%
    # A day is up to this many degrees above its month's low.
    degrees_above_low: 40
    heavy: 30%
    # `from` is in degrees Fahrenheit, and `clothing` is the sets that each person needs.
    warmths:
      very-cold: { name: very cold, from: -99, strain: 2, clothing: 5, feel: freezing }
      cold: { name: cold, from: 10, strain: 1, clothing: 3, feel: freezing }
      cool: { name: cool, from: 30, strain: 0, clothing: 1, feel: cool }
      warm: { name: warm, from: 50, strain: 0, clothing: 0, feel: warm }
      hot: { name: hot, from: 70, strain: 1, clothing: 0, feel: hot }
      very-hot: { name: very hot, from: 90, strain: 2, clothing: 0, feel: hot }
    skies:
      dry: { strain: 0, water: 0, snow: 0 }
      light: { strain: 1, water: 0.2, snow: 1.6 }
      heavy: { strain: 2, water: 0.8, snow: 6.4 }
    water_kept: 90%
    snow_kept: 97%
    thaw: { snow: 5, water: 0.5 }
    # On setting out there is a unit of water for each month before `dry_month`, and up to one more.
    at_first: { dry_month: 7, last_snowy_month: 3, most_snow: 12 }
    blizzard: { chance: 15%, snow: 8 }
    thunderstorm_water: 1
    snowbound_over: 30
    drought_under: 0.1
    fog_from: 1372

  # `game` is the chance that an hour's hunting finds an animal. `lows` (degrees Fahrenheit) and
  # `rain` (the chance each day) run from January to December.
  zones:
    prairie:
      from: 0
      nation: Kaw
      rugged: no
      game: 60%
      lows: [9, 13, 23, 36, 45, 55, 60, 58, 50, 39, 25, 14]
      rain: [3.9%, 4.2%, 7.8%, 9.9%, 14.4%, 14.4%, 11.7%, 12%, 12.6%, 9%, 5.7%, 4.5%]
    plains:
      from: 304
      nation: Lakota
      rugged: no
      game: 60%
      lows: [3, 8, 16, 29, 39, 49, 55, 53, 43, 31, 17, 7]
      rain: [1.5%, 1.5%, 3%, 6.3%, 9%, 9.9%, 8.1%, 6.6%, 4.8%, 3%, 1.5%, 1.5%]
    rockies:
      from: 830
      nation: Shoshone
      rugged: no
      game: 40%
      lows: [3, 7, 12, 22, 32, 42, 51, 49, 38, 27, 13, 6]
      rain: [1.5%, 1.5%, 2.7%, 4.8%, 6.3%, 3.9%, 3%, 1.8%, 2.7%, 2.7%, 2.1%, 1.5%]
    desert:
      from: 1190
      nation: Bannock
      rugged: yes
      game: 25%
      lows: [-1, 4, 12, 23, 32, 41, 49, 47, 37, 26, 11, 1]
      rain: [1.5%, 2.1%, 3.6%, 6.9%, 7.5%, 3.9%, 2.4%, 1.5%, 3.3%, 4.2%, 2.4%, 1.8%]
    columbia:
      from: 1646
      nation: Umatilla
      rugged: yes
      game: 35%
      lows: [10, 16, 22, 30, 38, 45, 54, 52, 43, 32, 20, 12]
      rain: [4.5%, 3.9%, 3.9%, 3.6%, 3.6%, 2.7%, 0.9%, 0.9%, 1.8%, 3%, 3.9%, 4.2%]

  mishaps:
    accident: { usual: 4%, rugged: 7% }
    repair: { chance: 50%, days: 1 }
    thick_fog: { chance: 50%, days: 1 }
    fire_takes: 50%
    most_stolen: 100
    stolen: [oxen, clothing, bullets, food]
    fruit: { chance: 4%, first_month: 5, last_month: 9 }
    # Each kind of good is found with this chance, in one lot or a few.
    salvage:
      chance: 50%
      most_lots: 3
      goods:
        clothing: { lot: 1 }
        wheel: { lot: 1 }
        axle: { lot: 1 }
        tongue: { lot: 1 }
        bullets: { lot: 21 }

  rivers:
    # For a river whose `data` leaves something out.
    usual: { depth: 2, width: 300, current: 3, bed: smooth, ferry: no, guide: no }
    # What each unit of water on the ground adds.
    swell: { depth: 2, width: 15, current: 1 }
    # Under `shallow` feet the wagon stays dry. From `deep` it is swamped, and each foot beyond the
    # depth that a thing can stand adds `per_foot` to the chance of losing it.
    ford:
      shallow: 2.5
      deep: 3
      per_foot: 10%
      stands: { goods: 0, oxen: 1, people: 2.5 }
      drying_days: 1
      muddy: { sticks: 40%, days: 1 }
      rough: { tips: 16%, least_loss: 10%, most_loss: 40% }
    float:
      least_depth: 1.5
      days: 1
      tips_per_current: 5%
      goods: { least: 40%, per_current: 4% }
      people: { safe_current: 3, divisor: 15 }
    ferry:
      least_depth: 2.5
      fare: $5
      fewest_days: 2
      most_days: 6
      accidents:
        swift: { over: 5, chance: 5% }
        raging: { over: 10, chance: 15% }
      losses: { goods: 80%, oxen: 50%, people: 20% }
    guide: { fewest_sets: 2, most_sets: 3, risk_divisor: 5 }

  toll: { wagon: $5, per_ox: $0.50 }
  raft:
    rapids: 4
    # Each rapid takes a day. Roping the raft down takes these days more, and wears out a rope.
    ropes: 2
    roping_days: 1
    # The chance of hitting a rock in midstream, and the shore when keeping to the bank.
    waters:
      smooth: { looks: The water ahead runs dark and smooth, rock: 2% }
      choppy: { looks: Short waves stand up across the river, rock: 10% }
      white: { looks: The river roars and boils white among black rocks, rock: 30% }
    winds:
      calm: { looks: the air is still, shore: 10% }
      gusty: { looks: gusts blow toward the cliffs, shore: 35% }
    rock: { people: 60%, oxen: 60%, goods: 70% }
    shore: { people: 15%, oxen: 30%, goods: 50% }
    landing: { early_shore: 10%, late_miss: 25%, missed: { people: 0%, oxen: 0%, goods: 50% } }
    wrecking_losses: 10

  hunt:
    hours: 6
    most_kills: 4
    most_meat: 100
    meat_share: 50%
    # Each earlier hunt from the same camp leaves this much of the game.
    game_left: 70%
    ranges:
      far: { name: far off, hit: 25% }
      near: { name: not far off, hit: 55% }
      close: { name: very close, hit: 85% }
  # `seen` is how often, against the others. `shy` is the chance that it bolts when you creep up.
  animals:
    bison: { name: a bison, lightest: 1700, heaviest: 2000, seen: 2, shy: 20%, before: 932 }
    elk: { name: an elk, lightest: 200, heaviest: 400, seen: 1, shy: 35%, from: 932 }
    bear: { name: a bear, lightest: 200, heaviest: 400, seen: 0.5, shy: 20%, from: 932 }
    deer: { name: a deer, lightest: 120, heaviest: 150, seen: 2, shy: 35% }
    pronghorn: { name: a pronghorn, lightest: 100, heaviest: 140, seen: 1.5, shy: 60%, from: 554, before: 1486 }
    rabbit: { name: a rabbit, lightest: 2, heaviest: 10, seen: 2, shy: 40% }
    squirrel: { name: a squirrel, lightest: 3, heaviest: 7, seen: 1, shy: 25% }

  trade:
    nobody: 5%
    worst_markup: 2.2
    # Two goods that are each worth less than `cheap` are swapped by the lot.
    cheap: $1
    lot: 50
    traders:
      - A woman from another wagon
      - A trapper on his way east
      - A family who have turned back
      - A blacksmith bound for California
      - A trader with a string of mules

  score:
    wagon: 50
    # So many `points` for every so many of each item.
    goods:
      oxen: { points: 4, per: 1 }
      wheel: { points: 2, per: 1 }
      axle: { points: 2, per: 1 }
      tongue: { points: 2, per: 1 }
      clothing: { points: 2, per: 1 }
      bullets: { points: 1, per: 50 }
      food: { points: 1, per: 25 }
    cash_per_point: $5
    ranks:
      greenhorn: { name: a greenhorn, from: 0 }
      adventurer: { name: an adventurer, from: 3000 }
      trail-guide: { name: a trail guide, from: 6000 }

  # For a stop whose `data` has no `talk`.
  small_talk:
    - >
      A driver greases his wheels. "Rest when someone is ill. It is the second sickness that kills."
    - >
      A girl is gathering firewood. "Mother says a full plate is the best medicine we have."
    - >
      An old guide looks at the sky. "Be over the last mountains before the snow is."

  # How the `careful` bot plays. It buys the storekeeper's outfit, and tops it up at forts.
  # Try `--sweep rules.careful.profession=banker,carpenter,farmer`.
  careful:
    profession: banker
    month: 5
    pace: steady
    rations: filling
    rests_at_strain: 70
    rest_days: 3
    hunts_under_days: 8
    hunts_per_camp: 2
    # It crosses a river the quickest way whose chance of an accident is no more than this.
    river_risk: 2%
    waits_over_water: 1
    keeps_back: $15
    # It goes the long way to a store if it has this much cash, and a weak team or little food.
    detour: { cash: $100, food_days: 15 }
    stalking: { least_weight: 20, most_shy: 25% }

items:
  oxen:
    unit: ox/oxen
    price: 20
    max: 20
    help: >
      Oxen: ${rules.travel.full_team} pull the wagon at full speed. More are no faster, but oxen get hurt,
      drowned and stolen.
  food:
    unit: lb
    price: 0.20
    sold_by: pound/pounds
    max: 2,000
    help: >
      Food: the party eats ${wagon::daily_food()} lb a day, and the wagon holds
      ${commas(inventory::item("food").max)} lb. Hunting brings at most ${rules.hunt.most_meat} lb a day.
  clothing:
    unit: set/sets
    price: 10
    help: >
      Clothing: each person needs ${rules.weather.warmths.cool.clothing} set on a cool day,
      ${rules.weather.warmths.cold.clothing} on a cold one and ${rules.weather.warmths["very-cold"].clothing} on a
      very cold one. River guides are paid in it.
  bullets:
    unit: bullet/bullets
    price: 2
    pack: 20
    sold_by: box/boxes
    help: "Bullets: one for each shot. A day's hunting takes only a few."
  wheel:
    name: Wheels
    heading: Spare parts
    unit: wheel/wheels
    price: 10
    max: 3
    help: >
      Spare parts: a broken wheel, axle or tongue can be mended ${percent(rules.mishaps.repair.chance)} of the time.
      If not, you need a spare of the same kind, or must trade for one.
  axle: { name: Axles, heading: Spare parts, unit: axle/axles, price: 10, max: 3 }
  tongue: { name: Tongues, heading: Spare parts, unit: tongue/tongues, price: 10, max: 3 }

store:
  lines:
    food-lasts: { text: '${plural(wagon::days_of_food(), "day", "days")}' }
  warnings:
    small-team:
      when: inventory::count("oxen") > 0 && wagon::pull() < 1
      says: With fewer than ${rules.travel.full_team} sound oxen, the wagon is slow.
  limits:
    team:
      item: oxen
      when: game::setting_out()
      least: rules.first_store.fewest_oxen
      most: rules.first_store.most_oxen
      says: A team sets out with ${rules.first_store.fewest_oxen} to ${rules.first_store.most_oxen} oxen.
    clothing:
      item: clothing
      when: route::travelled() == 0
      most: rules.first_store.most_clothing
      says: The store has only ${rules.first_store.most_clothing} sets.
    bullets:
      item: bullets
      when: route::travelled() == 0
      most: rules.first_store.most_bullets
      says: The store has only ${commas(rules.first_store.most_bullets)} bullets.

kinds:
  town: { art: town, words: [town, city] }
  river:
    art: river
    article: the
    has_depth: yes
    words: [river, creek, crossing, ford, ferry]
    arrive: river::arrive()
  fort: { art: fort, store: 150%, words: [fort, post] }
  landmark: { art: rock, words: [rock, mound, pass, springs, bluff, mountains] }

# A stop's `data` may hold:
#   talk          what the people there say, in turn
#   way           what is said of it at the fork that leads to it
#   toll_or_raft  yes, if the way on is by toll road or by raft
#   and for a river, anything under rules.rivers.usual
route:
  independence:
    kind: town
    store: 100%
    next: { kansas-river: 102 }
    about: >
      The town was founded in 1827, on land that the Osage and Kaw were pressed to give up, and grew rich fitting
      out traders for Santa Fe. Each spring, emigrants camp around it until the grass is tall enough for their oxen.
    data:
      talk:
        - >
          A wheelwright wipes his hands. "Leave too soon and the rivers are in flood. Leave too late and
          the snow finds you. Most folk go in April or May."
        - >
          A Black freighter checks his mules. "I bought my own freedom. I'd go to Oregon too, but the
          settlers there have already voted once to keep people like me out."
        - >
          A widow counts her flour sacks. "Buy it all here. Every fort is dearer than the one before."
  kansas-river:
    name: Kansas River
    kind: river
    next: { big-blue-river: 83 }
    about: >
      This is the river of the Kaw, or Kanza, nation, whom a treaty of 1846 has forced to move south. The Papin
      brothers, whose wives are Kaw, ferry wagons over it where Topeka will one day stand.
    data:
      depth: 1
      width: 600
      current: 3
      bed: smooth
      ferry: yes
      talk:
        - >
          A Kaw woman watches the ferry. "Each spring there are more wagons. Your cattle eat the grass,
          and your fires burn our timber. Is it strange that we ask to be paid?"
        - >
          The ferryman coils a rope. "If it is below your wagon bed, drive across and keep your money.
          If it is not, don't be proud."
        - >
          A boy points at a notched stick in the mud. "That's how we measure. It drops a little every
          dry day."
  big-blue-river:
    name: Big Blue River
    kind: river
    next: { fort-kearney: 119 }
    about: >
      There is no ferry here yet. Emigrants waiting out a flood in 1846 found a cold spring and a little
      waterfall nearby, and carved its new name, Alcove Spring, in the rock.
    data:
      depth: 1
      width: 220
      current: 2
      bed: muddy
      talk:
        - >
          A man is muddy to the waist. "The bottom is like porridge. It took us all day to dig out, but
          we lost nothing except our tempers."
        - >
          A woman stuffs rags between the boards of her wagon. "Seal it with tar and it floats. The
          slower the current, the safer you are."
        - >
          An Otoe hunter waters his horse. "We go west for bison in summer, and come home for the corn.
          You will meet the herds along the Platte."
  fort-kearney:
    name: Fort Kearney
    kind: fort
    store: 125%
    next: { chimney-rock: 250 }
    about: >
      Soldiers are building this post in 1848, out of sod and mud brick, on Pawnee land beside the Platte
      River. It is the first army fort on the trail, and until December it is called Fort Childs.
    data:
      talk:
        - >
          A soldier leans on his spade. "I joined up to see Mexico, and here I am making bricks. It's a
          long, flat way to the next store, so look at your flour."
        - >
          A Pawnee man has come to trade. "Our earth lodges stood by these rivers long before this fort.
          Travellers arrive afraid of us, and then ask us the way."
        - >
          A doctor shakes his head. "I have no cure for any of it. Stop and rest the sick. It is the
          second illness, on top of the first, that kills."
  chimney-rock:
    name: Chimney Rock
    kind: landmark
    art: chimney
    next: { fort-laramie: 86 }
    about: >
      A thin column of clay and sandstone rises about 300 feet over the North Platte valley. In the clear
      air it looks so close that people set off to walk to it, and find it miles away.
    data:
      talk:
        - >
          A girl holds up her sketch. "I have drawn it three days running, and it only got bigger today."
        - >
          A hunter cleans his rifle. "One bison is more than you can carry. Take it and come home. And
          hunt now, for there is little game in the desert."
        - >
          A woman tips dry dung on her fire. "Buffalo chips. There's no wood for miles. You stop minding
          after the first supper."
  fort-laramie:
    name: Fort Laramie
    kind: fort
    store: 150%
    next: { independence-rock: 190 }
    about: >
      The American Fur Company trades here with the Lakota, Cheyenne and Arapaho. The army will buy the
      fort in 1849. The plains end here, and from now on each day's travel is shorter.
    data:
      talk:
        - >
          A Lakota woman spreads out a bison robe. "This took me many days to dress. The herds keep away
          from your road now, so we must ride further to find them."
        - >
          A clerk looks over his ledger. "You think my prices are high? Wait until you see Fort Hall's."
        - >
          A farmer is leaving an oak chest by the road. "It was my mother's. But it's uphill from here,
          and the oxen matter more."
  independence-rock:
    name: Independence Rock
    kind: landmark
    next: { south-pass: 102 }
    about: >
      This hump of granite lies by the Sweetwater River like a stranded whale. So many travellers have
      written on it that a priest, Father De Smet, called it the great register of the desert.
    data:
      talk:
        - >
          A boy has tar on his fingers. "I put my name right at the top. Pa says if you're here by the
          Fourth of July, you'll beat the snow."
        - >
          An Arapaho rider stops to rest. "People were leaving marks on the rocks of this country long
          before there were wagons. Follow the Sweetwater, and you will have grass."
        - >
          A woman rubs her feet. "We drove hard for a week and all fell ill. A few days in camp put us
          right again."
  south-pass:
    name: South Pass
    kind: landmark
    art: mountains
    next: { green-river: 57, fort-bridger: 125 }
    about: >
      A wide, gentle saddle takes wagons over the Rocky Mountains. The Shoshone and Crow knew it long
      before fur traders came through in 1812. Beyond it, the trail divides.
    data:
      talk:
        - >
          A schoolteacher pours out a cup of water. "There! That is on its way to the Pacific Ocean, and
          so are we."
        - >
          A trapper draws in the dust. "By the Green is days shorter, but keep money for the ferry. By
          Bridger's there's a store, and no deep water."
        - >
          A mother buttons her son's coat. "Ice in the bucket, in summer! I'm glad now of every stitch
          we packed."
  green-river:
    name: Green River
    kind: river
    next: { soda-springs: 144 }
    about: >
      Trappers call it the Seeds-kee-dee, from a Crow or Shoshone name for the sage grouse. It runs deep and
      cold with melted snow, and it is among the most feared crossings on the trail.
    data:
      way: the shorter way, over a deep river with a ferry
      depth: 20
      width: 400
      current: 5
      bed: rough
      ferry: yes
      talk:
        - >
          The ferryman jerks his thumb at the water. "Ford it? You could stand three wagons on top of
          each other in there."
        - >
          A man sits beside one wet trunk. "We floated, to save the fare. This is what I have left."
        - >
          A Shoshone elder watches the boat. "The trappers held their summer fairs in this valley. Then
          the beaver grew scarce, and the wagons came."
  fort-bridger:
    name: Fort Bridger
    kind: fort
    store: 175%
    next: { soda-springs: 162 }
    about: >
      When the beaver trade failed, Jim Bridger and Louis Vasquez built these cabins to sell to emigrants
      instead. Last year the first Mormon pioneers passed through, on their way to the Great Salt Lake.
    data:
      way: the longer way, with a store, and an easy ford of the Green
      talk:
        - >
          The blacksmith stops hammering. "Dry air shrinks a wheel, and rocks finish it. Past Fort Hall
          you'll break things nearly twice as often."
        - >
          A Shoshone woman lays out moccasins. "Everyone's boots are worn through by the time they get
          here. Mine will take you to the Columbia."
        - >
          A Mormon driver waters his team. "We turn south here. We were driven out of Illinois, and we
          hope to be left in peace by the lake."
  soda-springs:
    name: Soda Springs
    kind: landmark
    art: springs
    next: { fort-hall: 57 }
    about: >
      Near the bend of the Bear River, gas from deep underground makes the springs bubble. Emigrants use
      the water to raise their bread, and call one of the pools Beer Spring.
    data:
      talk:
        - >
          A small girl hiccups. "It goes up your nose! I have had six cups."
        - >
          A cook slaps a loaf. "Best bread since Missouri. Eat well while you can. Short rations and a
          hard pace together will break anyone."
        - >
          A Bannock man is driving horses. "The country ahead is dry at summer's end. Your people will
          tire quickly there, so let them stop."
  fort-hall:
    name: Fort Hall
    kind: fort
    store: 200%
    next: { snake-river: 182 }
    about: >
      The British Hudson's Bay Company runs this whitewashed post, where the Shoshone and Bannock have
      long wintered. Ahead lie hundreds of miles of sagebrush and black lava rock.
    data:
      talk:
        - >
          A Scottish trader folds a blanket. "Keep some spare clothing for the Snake crossing. The guides
          there have no use for your dollars."
        - >
          A young man can hardly stand still. "They say there's gold in California, just lying in the
          streams! Do you suppose it's true?"
        - >
          A hunter has come back with nothing. "Rabbits and dust. Don't count on your rifle between here
          and the Blue Mountains."
  snake-river:
    name: Snake River
    kind: river
    next: { fort-boise: 114 }
    about: >
      At Three Island Crossing, gravel bars make a crooked path over the river, with deep holes on each
      side. Shoshone families who fish here know the way, and often lead wagons across.
    data:
      depth: 6
      width: 1000
      current: 7
      bed: rough
      guide: yes
      talk:
        - >
          A Shoshone guide studies the current. "I have crossed here since I was a child. The river
          moves the gravel every spring. I know where it is this year."
        - >
          A woman wrings out a quilt. "We gave two shirts to be led over. It's the best bargain we have
          made on the whole road."
        - >
          A Shoshone girl turns salmon on a drying rack. "They swim here all the way from the sea. You
          are going where they came from."
  fort-boise:
    name: Fort Boise
    kind: fort
    store: 225%
    next: { blue-mountains: 160 }
    about: >
      This small adobe post belongs to the Hudson's Bay Company. Its name comes from the French word for
      wooded, because the river here has the first trees that travellers have seen for weeks.
    data:
      talk:
        - >
          A Hawaiian workman mends the gate. "The Company hired me in Honolulu. Many of us work at its
          posts. I still can't get used to the winters."
        - >
          A driver looks west. "Once the snow lies deep in the Blues, no wagon moves. If it's autumn
          already, buy warm clothes and hurry."
        - >
          A grandmother counts coins into a stocking. "That's for the toll road at the end. I did not
          walk all this way to drown."
  blue-mountains:
    name: Blue Mountains
    kind: landmark
    article: the
    art: mountains
    next: { the-dalles: 125, fort-walla-walla: 55 }
    about: >
      These forested ridges are home to the Cayuse, Umatilla and Walla Walla. In 1847, measles killed many
      Cayuse. A few Cayuse men blamed the mission doctor, and killed him and about a dozen others. Settlers then
      made war on the Cayuse. Here the trail divides.
    data:
      talk:
        - >
          A Cayuse woman leads a spotted horse. "The sickness took my sister and both her children. We
          want the fighting to end, and we want to keep our home."
        - >
          A man is chaining a log behind his wagon. "It's my brake. I never thought that going down
          could be worse than going up."
        - >
          A scout points north. "Walla Walla has the last store, and the dearest. If you have food
          enough, go straight to The Dalles."
  fort-walla-walla:
    name: Fort Walla Walla
    kind: fort
    store: 250%
    next: { the-dalles: 120 }
    about: >
      The post stands where the Walla Walla River meets the Columbia. It was first built of timber, and
      was rebuilt in adobe after a fire in 1841.
    data:
      way: the longer way, by the last store
      talk:
        - >
          A Walla Walla man looks over your team. "We raise cattle and horses by the hundred. Yours have
          come a long way on poor grass."
        - >
          A French Canadian boatman lights his pipe. "Dark, smooth water is deep. White water has rocks
          in it. Remember that, if you take a raft."
        - >
          A Nez Perce traveller is loading packs. "My grandparents fed Lewis and Clark when they came
          starving out of the mountains. There were only a few of you then."
  the-dalles:
    name: The Dalles
    kind: landmark
    art: gorge
    next: { willamette-valley: 100 }
    about: >
      The Columbia squeezes between walls of rock, where the Wasco and Wishram keep one of the oldest
      markets on the continent. From here you must raft down the river, or pay to use the road that Sam
      Barlow opened round Mount Hood in 1846.
    data:
      way: the shorter way, with no store
      toll_or_raft: yes
      talk:
        - >
          A Wasco fisherman rests his long net. "People come from the coast and the plains to trade for
          our salmon. Respect this river. It is stronger than it looks."
        - >
          A man is lashing logs together. "A raft is free and quick, and needs no oxen. Save your ropes
          for the white water."
        - >
          A woman turns her team away from the river. "The road is slow and steep, but nobody drowns on
          it."
  willamette-valley:
    name: Willamette Valley
    kind: landmark
    article: the
    art: valley
    about: >
      The Kalapuya have tended these meadows with fire for thousands of years, which is why they look so
      ready for the plough. In August 1848, Congress makes Oregon a territory of the United States.

actions:
  travel:
    label: ${advice::travel_label()}
    when: "!wagon::is_stuck() || raft::is_here()"
    why_not: The wagon cannot move.
    script: oregon-1848/travel.rhai
    help: >
      Travel: go on at about ${route::text(whole(wagon::miles_a_day(vars.pace)))} a day, until a stop or trouble. Each
      day has a ${percent(health::illness_chance())} chance of illness, which kills anyone already ill or hurt.
  pace:
    label: Change pace
    script: oregon-1848/pace.rhai
    free: yes
    help: >
      Pace and rations: hurry and hunger add strain, which is how worn out the party is. Changing them takes no
      time.
  rations:
    label: Change rations
    script: oregon-1848/rations.rhai
    free: yes
  rest:
    script: oregon-1848/rest.rhai
    help: "Rest: strain falls and the sick mend, with no accidents. You eat ${wagon::daily_food()} lb a day."
  hunt:
    when: route::at() == "" && inventory::count("bullets") > 0
    why_not: You can hunt only out on the trail, between stops, and only with bullets.
    script: oregon-1848/hunt.rhai
    help: "Hunt: a day in camp, for up to ${rules.hunt.most_meat} lb of meat. It is also a rest."
  trade:
    script: oregon-1848/trade.rhai
    help: >
      Trade: a day in camp, for one offer to swap goods, which you may refuse. Any one good is offered on about
      ${percent((1 - rules.trade.nobody) / inventory::items().len())} of days.
  talk:
    when: route::at() != ""
    why_not: There is nobody to talk to until the next stop.
    script: oregon-1848/talk.rhai
    free: yes
    help: "Talk: hear from the people here. It takes no time."
  store:
    when: store::is_here()
    why_not: There is no store here.
    script: store::open()
    free: yes
    help: "Store: buy supplies. It takes no time."
  quit:
    script: game::end("quit")
    not_for_bots: yes
    confirm: This ends the journey for good. (To stop for now, just close the game.) Are you sure?
    help: "Quit: give up for good. To stop for now and keep the journey, just close the game."

# travel.rhai rolls `trail` on each day that the wagon moves, and its entries roll the other tables.
# To lose days, call day::lose, so that the party still eats and the weather still turns.
events:
  trail:
    after: []
    each:
      snowbound:
        when: vars.snow > rules.weather.snowbound_over
        script: day::lose(1, 10, "The wagon is stuck fast in deep snow."); game::pause();
      snakebite:
        chance: 0.7%
        when: weather::is_warm_or_hot()
        script: health::injure(rules.snakebite)
      illness:
        chance: health::illness_chance()
        script: health::suffer("severe"); health::strike();
      shared-food:
        chance: 5%
        when: inventory::count("food") == 0
        says: ${land::zone().nation} families see that you are hungry, and show you where to dig for roots.
        items: { food: 30 }
      blizzard:
        chance: if vars.sky == "heavy" { 1.0 } else { rules.weather.blizzard.chance }
        when: weather::is_freezing()
        script: vars.snow += rules.weather.blizzard.snow; day::lose(1, "A blizzard hides the road.");
      thunderstorm:
        when: vars.sky == "heavy" && weather::warmth().feel == "hot"
        script: vars.water += rules.weather.thunderstorm_water; day::lose(1, "A thunderstorm floods the camp.");
      fog:
        chance: 6%
        when: land::mile() >= rules.weather.fog_from && vars.warmth != "very-hot"
        script: mishap::fog()
      hail:
        chance: 6%
        when: vars.warmth == "very-hot" && land::mile() < rules.weather.fog_from
        says: Hailstones as big as eggs drum on the wagon cover. Nobody is hurt.
      accident:
        chance: mishap::accident_chance(vars.pace)
        script: events::roll("accidents");
      lost-trail:
        chance: 2%
        script: day::lose(1, 5, "You follow the wrong wheel ruts, and must find the trail again.")
      bad-trail:
        chance: 5%
        when: land::zone().rugged
        script: events::roll("bad-trails");
      wild-fruit:
        chance: rules.mishaps.fruit.chance
        when: date::today().month in rules.mishaps.fruit.first_month..=rules.mishaps.fruit.last_month
        says: You find bushes heavy with wild berries.
        items: { food: 20 }
      camp-trouble:
        chance: 1%
        script: events::roll("camp-troubles");
      strangers:
        chance: 2%
        script: events::roll("encounters");
      drought:
        chance: 50%
        when: vars.water < rules.weather.drought_under
        script: events::roll("droughts");
  accidents:
    after: []
    pick:
      broken-part: { script: mishap::break_part() }
      broken-limb: { script: 'health::injure(dice::pick(rules.fractures, "limb"))' }
      hurt-ox: { script: mishap::hurt_ox() }
  bad-trails:
    after: []
    pick:
      rough-trail:
        says: Sharp rocks jolt the wagon all day, and everyone is worn out.
        script: health::suffer("mild")
      blocked-trail:
        script: day::lose(1, 10, "A rockfall blocks the trail, and you must dig a way round.")
  camp-troubles:
    after: []
    pick:
      fire: { script: mishap::fire() }
      lost-person:
        when: party::alive() > 1
        script: day::lose(1, 5, `${dice::pick(health::at_risk())} goes for firewood and gets lost. Everyone searches.`)
      stray-ox:
        script: day::lose(1, 3, "An ox wanders off in the night, and you have to track it down.")
  encounters:
    after: []
    pick:
      empty-wagon: { script: mishap::salvage() }
      thief: { script: mishap::thief() }
  # A drought goes on for weeks, so each of these is said only once between stops.
  droughts:
    after: []
    pick:
      bad-water:
        weight: 1
        script: health::suffer("severe"); day::say_once("The only water is bitter, and it turns every stomach.");
      little-water:
        weight: 2
        script: health::suffer("mild"); day::say_once("The creeks are dry. Thirst is wearing the party down.");
      poor-grass:
        weight: 2
        script: day::say_once("The grass is burnt brown, and the oxen graze far from camp.")

endings:
  perished:
    outcome: lost
    when: party::alive() == 0
    art: grave
    says: >
      Nobody is left. The journey has ended ${advice::short_of_goal()}. ${advice::lesson()}
    script: oregon-1848/epitaph.rhai
  arrived:
    outcome: won
    when: route::arrived()
    says: >
      After ${plural(date::days_out(), "day", "days")}, you unyoke for the last time in ${route::goal().full_name}.
      ${advice::roll_call()}
    script: score::tell()
    score: score::total()
  wrecked:
    outcome: lost
    art: gorge
    says: >
      The raft breaks apart, and the wagon goes down with it. Wasco canoes pick up ${listing(party::living())},
      with nothing left to start a farm. Ropes are the safe way past white water.
  stranded:
    outcome: lost
    when: vars.days_stuck >= rules.stranded_days && wagon::is_stuck()
    says: >
      After ${plural(vars.days_stuck, "day", "days")} with ${wagon::trouble()}, you leave the wagon ${advice::short_of_goal()}, and
      beg places with a party going east. ${advice::when_stranded()}
  quit:
    outcome: quit
    says: You turn your back on the west, ${advice::short_of_goal()}.

status:
  date: { text: "${date::today()}" }
  weather: { text: "${weather::text()}" }
  travelled: { text: "${route::text(route::travelled())}" }
  cash: { text: "${money::text()}" }
  at:
    when: route::at() != ""
    text: ${route::here().name}
  next-stop:
    when: route::ways().len() < 2 && !route::arrived()
    text: ${route::next().name}, ${route::text(route::to_next())}
  pace: { text: "${vars.pace}" }
  rations: { text: "${rules.rations[vars.rations].name}" }
  health:
    text: ${health::band(vars.strain).name}, strain ${whole(floor(vars.strain))}
    bar: 1 - vars.strain / rules.health.most_strain
  food:
    text: ${inventory::text("food")}, for ${plural(wagon::days_of_food(), "day", "days")}
    bar: inventory::count("food") * 1.0 / max(1, inventory::item("food").max)
  oxen: { text: '${inventory::count("oxen")}${if vars.ox_is_hurt { ", one hurt" } else { "" }}' }
  clothing: { text: '${inventory::text("clothing")}' }
  bullets: { text: '${commas(inventory::count("bullets"))}' }
  spares: { text: "${wagon::spares()}" }
  party: { text: "${listing(party::living())}" }

warnings:
  stuck:
    when: wagon::is_stuck()
    says: >
      With ${wagon::trouble()}, the wagon cannot move. ${if store::is_here() { "Buy" } else { "Trade for" }} what you need, or in
      ${plural(rules.stranded_days - vars.days_stuck, "day", "days")} you must give it up.
  small-team:
    when: inventory::count("oxen") > 0 && wagon::pull() < 1
    says: With so few sound oxen, the wagon goes at ${percent(wagon::pull())} of full speed. Buy or trade for more.
  patients:
    when: "!health::patients().is_empty()"
    says: ${advice::patients()}. Another illness before then would kill.
  food:
    when: wagon::is_low_on_food()
    says: ${advice::food()}
  clothing:
    when: health::sets_short() > rules.health.exposure.sets_short
    says: >
      The party is cold. This weather calls for
      ${inventory::text("clothing", whole(weather::warmth().clothing * party::alive()))} of clothing.

results:
  profession: { text: "${vars.profession}" }
  days: { text: "${date::days_out()}" }
  rank:
    when: route::arrived() && party::alive() > 0
    text: ${score::rank().name}

map:
  note: ${advice::map_note(stop)}

graves:
  says: >
    You pass a grave. The board reads: "${grave.name}, ${grave.date}. ${grave.epitaph}"
  picture: |2
            _|_
       ______|______
      |${centred(grave.name, 13)}|
    .,|_____________|,.oOo.

help:
  leader.name: >
    The leader is you. Illness and rivers spare the leader for as long as anyone else is alive.
  companion.name: Each companion eats and may fall ill. Each one who arrives adds to your score.
  start.profession: >
    Only the money and the score differ. A banker can buy food all the way. A farmer must hunt for most of it,
    which takes days, and has little to spare when things go wrong.
  start.month: |
    At a ${vars.pace} pace the journey takes about ${advice::journey_days()} days, and longer if you must hunt. Cold days bring snow, which can trap the wagon.
    ${advice::months()}
  store: Pick an item, then how many. Each store is dearer than the one before.
  pace: |
    Each day keeps ${percent(rules.health.kept)} of the strain and adds more. The higher it is, the likelier illness is. An accident breaks a part or a limb, or lames an ox. In today's weather:
    ${advice::paces()}
  rations: |
    Less food lasts longer, but adds strain. Having none adds ${rules.health.no_food} a day, and more as it goes on. In today's weather:
    ${advice::rations()}
  rest: >
    Each day eats ${wagon::daily_food()} lb of food. In this weather, strain would go from ${whole(floor(vars.strain))}
    to about ${advice::strain_after_rest(rules.rest.most_days)} in ${plural(rules.rest.most_days, "day", "days")}. Nobody falls ill in camp
    unless strain passes ${rules.health.most_strain}.
  hunt: >
    You have ${rules.hunt.hours} hours. Looking for an animal takes one, and finds one
    ${percent(land::game_chance())} of the time here. Creeping closer takes one. So does each shot, which
    also uses a bullet. You can carry back ${rules.hunt.most_meat} lb, from at most
    ${rules.hunt.most_kills} animals. Small animals are seldom worth the hour.
  trade: >
    Traders ask up to ${rules.trade.worst_markup} times what their goods would cost at ${route::start().name}.
    The day is spent whether or not you agree.
  river: ${advice::river()}
  fork: >
    Both ways meet again further on. Type map to see them. A longer way costs days and food, so take it if
    you need its store, or fear the river on the other.
  road: >
    The road is ${route::text(route::to_next())} of ordinary travel, about
    ${plural(wagon::days_for(route::to_next()), "day", "days")}, and the toll is ${money::text(raft::toll())}.
    The raft is free, needs no oxen, and runs ${rules.raft.rapids} rapids, one a day. ${advice::raft()}
  raft: ${advice::raft()} Ropes are safe, but you have only ${rules.raft.ropes} for ${rules.raft.rapids} rapids.
  raft.landing: >
    Hitting the shore risks ${advice::losses(rules.raft.shore)}. Missing the landing risks
    ${advice::losses(rules.raft.landing.missed)}, but no lives.
  epitaph: A few words for the grave. Later journeys on this computer will pass it and read them.

bots:
  careful: { script: oregon-1848/careful.rhai }

art:
  title: |2
        \ | /           _.-~~~~~~~-._
      -- (_) --        ( |  |  |  |  )
     \_/    \_/         \|__|__|__|_/
     (..)===(..)==------[___________]
      ''||   ''||        (+)     (+)
    ~"~~"~~~"~~"~~~"~~"~~~"~~"~~~"~~"~~
  town: |2
       ______   _A_   _________
      |STORE | |   | | WAGONS  |
      |[] [] |_| o |_|  _   [] |
    __|__n___|_|_n_|_|_|_|_____|__
  river: |2
    "~"~\  ~   ~~    ~   /~"~"~
     ,   \   ~~   ~~    /   Y
       Y  )  ~   ~   ~ (  ,
    ~"~"~/ ~~   ~~   ~  \"~"~"~
  fort: |2
              |~>
      [^]_____|_______[^]
      | |  .  .-.  .  | |
    ~"|_|_____| |_____|_|"~
  rock: |2
            .--~~~~~--..
         .-' JB  1843   `-.
       .'  ELIZA    T+M    `.
    ~"~"~~"~"~~"~"~~"~"~~"~"~"~
  chimney: |2
              n
              H
             /:\
          .-' : `-.
    ~"~"-'  .  :   `-"~"~
  mountains: |2
        .^.              .^.
       /'"'\  .^.       /'"'\.^.
      /     \/   \.___./     \  \
    ^/ ^  ^ /  ^   . .   ^  ^ \ ^\
  springs: |2
         o   .    O   .
       .   O   o    o
      .-o---.---O--.--.
    ~"`-.__~__~___~_.-'"~
  gorge: |2
    ####\                 /####
    #####|    __n__      |#####
    #####| ~ ======= ~^~ |#####
    ####/ ~^~  ~~  ~^~ ~~ \####
  valley: |2
                 .^.
       ^  ^    _/'"'\_       (
      /|\/|\ _/       \_   __)_
      /|\/|\   , , , ,    /____\
    ~"~|~"|~"~,~,~,~,~,~"~|_n__|"~
  grave: |2
            _|_
       ______|______
      |${centred(party::leader().name, 13)}|
    .,|_____________|,.oOo.
