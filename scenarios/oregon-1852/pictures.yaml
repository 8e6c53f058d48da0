# Pictures: the title, the stops, the endings, some scenes and the companions. A terminal shows `text`.
art:
  title:
    image: oregon-1852/pictures/title.svg
    alt: A covered wagon and a family on foot head west toward mountains at sunset.
    text: |2
         .-~~~~~~~-.                 _/\_
        (  |  |  |  )    \__/  \__/ /    \
         \_|__|__|_/__.--(oo)--(oo)
      ____(*)____(*)___||__||__||_________
  kanesville:
    image: oregon-1852/pictures/kanesville.svg
    alt: A wagon stands in a muddy street of wooden shops, below green bluffs.
  missouri-river:
    image: oregon-1852/pictures/missouri-river.svg
    alt: A flat ferry carries a wagon over the wide Missouri at dawn.
    text: &ferry |2
      \           .-~~~-.             /
       \=========(_|_|_|_)===========/
       |~ ~  ~ \__(*)_(*)__o/ ~  ~ ~ |
        ~  ~ ~  ~ ~  ~  ~ ~  ~ ~  ~
  loup-fork:
    image: oregon-1852/pictures/loup-fork.svg
    alt: Wagons follow a shallow river full of sandbars across green prairie.
    text: &prairie |2
            v      v           .--.
                            .-(    )-.
      ..n..n..n...n..n....n......n.......
       \|/   ,,   \|/    ,,,    \|/   ,
  wood-river:
    image: oregon-1852/pictures/wood-river.svg
    alt: A wagon halts by a creek, under the last tall trees before the open plain.
    text: *prairie
  fort-kearny:
    image: oregon-1852/pictures/fort-kearny.svg
    alt: Low sod buildings and a flag stand on a flat plain with no wall.
    text: &fort |2
                    |~~
         ___        |         ___
        |_o_|,,,,,,,|,,,,,,,,|_o_|
      __|___|||||||/ \|||||||||__|___
  chimney-rock:
    image: oregon-1852/pictures/chimney-rock.svg
    alt: The thin spire of Chimney Rock rises from its cone above a line of wagons.
    text: |2
                    ||
                    ||
                  _/  \_
      _.n.n.___.-'      '-.__________
  fort-laramie:
    image: oregon-1852/pictures/fort-laramie.svg
    alt: A white two-storey house with porches stands among fort buildings, with Lakota lodges by the river.
    text: *fort
  upper-crossing:
    image: oregon-1852/pictures/upper-crossing.svg
    alt: A raft on a rope takes a wagon over the Platte, below red bluffs.
    text: *ferry
  independence-rock:
    image: oregon-1852/pictures/independence-rock.svg
    alt: A huge rounded rock lies like a whale beside a river, with tiny people on top.
    text: |2
              _..-------.._
          _.-' J.B.  1849  '-._
        .'  ELIZA   T+M   OHIO '.
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  south-pass:
    image: oregon-1852/pictures/south-pass.svg
    alt: A wagon crosses a wide bare swell of sagebrush, with snowy peaks far off.
    text: &pass |2
        /\/\                     /\
       /    \/\              _/\/  \
      /        \__..-n-..__./       \
  green-river:
    image: oregon-1852/pictures/green-river.svg
    alt: Horses graze beside a quick green river, under banded buttes.
    text: &river |2
      __                          ___
        \~ ~ .--. ~ ~ .--. ~  ~ ~/
         \ ~ '--' ~ ~ '--' ~ .-./
          \~  ~  ~ ~  ~  ~ ~ '-/
  fort-bridger:
    image: oregon-1852/pictures/fort-bridger.svg
    alt: Log cabins and a horse pen stand in a green meadow below snowy mountains.
    text: *fort
  soda-springs:
    image: oregon-1852/pictures/soda-springs.svg
    alt: A spring spouts from an orange mound while travellers watch.
    text: |2
               o  . O
            .   O  o   .
              o \|/ o
      ____.--.__/ \__.--.________
  fort-hall:
    image: oregon-1852/pictures/fort-hall.svg
    alt: A whitewashed fort with corner towers has abandoned wagons and wheels outside.
    text: *fort
  camas-prairie:
    image: oregon-1852/pictures/camas-prairie.svg
    alt: Women dig camas in a wide meadow, with lodges and mountains behind and black lava in front.
    text: *prairie
  salmon-falls:
    image: oregon-1852/pictures/salmon-falls.svg
    alt: Salmon leap at a white waterfall between dark cliffs, where a fisher waits with a spear.
    text: &falls |2
      ~~~~~~~~~~.      ><>
      ######### |||  ><>
      ######### |||       ><>
      #########.:::.~~~~~~~~~~~~~
  fort-boise:
    image: oregon-1852/pictures/fort-boise.svg
    alt: A small crumbling mud fort bakes in the sun beside the Snake River.
    text: *fort
  grande-ronde:
    image: oregon-1852/pictures/grande-ronde.svg
    alt: Travellers look down on a round green valley ringed by blue mountains.
    text: &pines |2
          ^      ^        ^
         /|\  ^ /|\   ^  /|\
         /|\ /|\/|\  /|\ /|\
      ____|___|__|____|___|____
  blue-mountains:
    image: oregon-1852/pictures/blue-mountains.svg
    alt: Oxen haul a wagon up a steep road among ridges of dark pines.
    text: *pass
  the-dalles:
    image: oregon-1852/pictures/the-dalles.svg
    alt: The Columbia runs through a narrow rock channel with fishing platforms, below Mount Hood.
    text: *falls
  the-cascades:
    image: oregon-1852/pictures/the-cascades.svg
    alt: A raft with a wagon on it nears white rapids in a rainy, forested gorge.
    text: |2
      ##\       .-~~~-.        /##
      ###\  \o (_|_|_|_)      /###
      ###| ~=============~ ^ |####
      ###|~ ^^ ~  ~ ^^ ~  ~ ~|####
  barlow-gate:
    image: oregon-1852/pictures/barlow-gate.svg
    alt: A toll gate bars the road through tall firs, with Mount Hood behind.
    text: *pines
  laurel-hill:
    image: oregon-1852/pictures/laurel-hill.svg
    alt: A wagon is let down a very steep, wet hill on a rope that is wound round a fir tree.
    text: |2
       ^ ^
      _|_|-.._
           \  ''-.[__]
            \__    o o\
               \_______\__(*)_(*)__
  oregon-city:
    image: oregon-1852/pictures/oregon-city.svg
    alt: White houses and a church stand beside a broad waterfall, under wooded bluffs.
  arrival:
    image: oregon-1852/pictures/arrival.svg
    alt: A family and their wagon look out over a green valley in golden light.
    text: |2
                _/\_        ' ' '
           __.-'    '-.__    ' ' '
        _[]_    _[]_    ^  ^
       /____\  /____\  /|\/|\
      _|_||_|__|_||_|___|__|______
  snow:
    image: oregon-1852/pictures/snow.svg
    alt: A wagon stands deep in snow among pines, as more snow falls.
    text: |2
       *   .   *    .  *   .   *
         .   *   .-~~~-.  *   .
       *   .    (_|_|_|_)   *
      ~~~---...___________...---~~
  hunger:
    image: oregon-1852/pictures/hunger.svg
    alt: Two travellers sit by an empty barrel and an upturned pot on a bare plain.
  sickness:
    image: oregon-1852/pictures/sickness.svg
    alt: Someone keeps watch by lantern light beside a sick traveller in a tent.
  broken-team:
    image: oregon-1852/pictures/broken-team.svg
    alt: A worn-out ox lies by a wagon with a broken wheel, and its driver stands beside it.
    text: |2
           .-~~ .
          (_|_|  \_        \__/
      ___(*)___\___\__(*)__(..)____
  alone:
    image: oregon-1852/pictures/alone.svg
    alt: One traveller stands with a long shadow while the wagons go on into the sunset.
  drowned:
    image: oregon-1852/pictures/drowned.svg
    alt: A hat and a wagon wheel drift on a dark, fast river.
  turning-back:
    image: oregon-1852/pictures/turning-back.svg
    alt: One wagon turns back east toward the sunrise, leaving the mountains behind.
  night-camp:
    image: oregon-1852/pictures/night-camp.svg
    alt: Travellers sit around a fire between their wagons, under the stars.
  river-ford:
    image: oregon-1852/pictures/river-ford.svg
    alt: Oxen pull a wagon through a river, with water up to the axles.
    text: *river
  buffalo:
    image: oregon-1852/pictures/buffalo.svg
    alt: A herd of buffalo spreads over the golden plain, with a great bull in front.
  storm:
    image: oregon-1852/pictures/storm.svg
    alt: Lightning strikes the prairie beyond a wagon, under black clouds.
  grave:
    image: oregon-1852/pictures/grave.svg
    alt: A wooden marker and flowers stand on a heap of stones beside the trail.
    text: |2
                __
               |  |
         _.oO0o|__|o0Oo._
      ,,'                ',,,
  hunt:
    image: oregon-1852/pictures/hunt.svg
    alt: A hunter crouches in the sagebrush, watching antelope far off.
  amos:
    image: oregon-1852/pictures/amos.svg
    alt: Amos is a Black man with a short beard and a leather apron.
  bridie:
    image: oregon-1852/pictures/bridie.svg
    alt: Bridie is a freckled young woman with red hair and a green shawl.
  eben:
    image: oregon-1852/pictures/eben.svg
    alt: Eben is a boy in a straw hat, with his ox looking over his shoulder.
  hattie:
    image: oregon-1852/pictures/hattie.svg
    alt: Hattie is a girl with dark braids, a notebook and a pencil behind her ear.
  horatio:
    image: oregon-1852/pictures/horatio.svg
    alt: Horatio is an old actor with flowing silver hair, a black coat and a red cravat.
  josette:
    image: oregon-1852/pictures/josette.svg
    alt: Josette is a young hunter with a long black braid and a buckskin coat.
  keziah:
    image: oregon-1852/pictures/keziah.svg
    alt: Keziah is a sharp-eyed young widow in a dark dress and bonnet.
  lafe:
    image: oregon-1852/pictures/lafe.svg
    alt: Lafe is a grinning youth with his hat pushed back and a red neckerchief.
  orpha:
    image: oregon-1852/pictures/orpha.svg
    alt: Orpha is a young woman with untidy pinned-up hair, holding a brass cog.
  tabitha:
    image: oregon-1852/pictures/tabitha.svg
    alt: Tabitha is a grey-haired midwife in a white cap and a plum shawl.
  wendell:
    image: oregon-1852/pictures/wendell.svg
    alt: Wendell is an earnest young man with spectacles, a bow tie and a book.
  ysidro:
    image: oregon-1852/pictures/ysidro.svg
    alt: Ysidro is a weathered drover with a grey moustache, a flat hat and a striped blanket.
