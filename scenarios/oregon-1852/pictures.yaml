# Pictures: the title, the stops, the endings, some scenes and the companions.
art:
  title:
    image: oregon-1852/pictures/title.svg
    alt: A covered wagon and a family on foot head west toward mountains at sunset.
  kanesville:
    image: oregon-1852/pictures/kanesville.svg
    alt: A wagon stands in a muddy street of wooden shops, below green bluffs.
  missouri-river:
    image: oregon-1852/pictures/missouri-river.svg
    alt: A flat ferry carries a wagon over the wide Missouri at dawn.
  loup-fork:
    image: oregon-1852/pictures/loup-fork.svg
    alt: Wagons follow a shallow river full of sandbars across green prairie.
  wood-river:
    image: oregon-1852/pictures/wood-river.svg
    alt: A wagon halts by a creek, under the last tall trees before the open plain.
  fort-kearny:
    image: oregon-1852/pictures/fort-kearny.svg
    alt: Low sod buildings and a flag stand on a flat plain with no wall.
  chimney-rock:
    image: oregon-1852/pictures/chimney-rock.svg
    alt: The thin spire of Chimney Rock rises from its cone above a line of wagons.
  fort-laramie:
    image: oregon-1852/pictures/fort-laramie.svg
    alt: A white two-storey house with porches stands among fort buildings, with Lakota lodges by the river.
  upper-crossing:
    image: oregon-1852/pictures/upper-crossing.svg
    alt: A raft on a rope takes a wagon over the Platte, below red bluffs.
  independence-rock:
    image: oregon-1852/pictures/independence-rock.svg
    alt: A huge rounded rock lies like a whale beside a river, with tiny people on top.
  south-pass:
    image: oregon-1852/pictures/south-pass.svg
    alt: A wagon crosses a wide bare swell of sagebrush, with snowy peaks far off.
  green-river:
    image: oregon-1852/pictures/green-river.svg
    alt: Horses graze beside a quick green river, under banded buttes.
  fort-bridger:
    image: oregon-1852/pictures/fort-bridger.svg
    alt: Log cabins and a horse pen stand in a green meadow below snowy mountains.
  soda-springs:
    image: oregon-1852/pictures/soda-springs.svg
    alt: A spring spouts from an orange mound while travellers watch.
  fort-hall:
    image: oregon-1852/pictures/fort-hall.svg
    alt: A whitewashed fort with corner towers has abandoned wagons and wheels outside.
  salmon-falls:
    image: oregon-1852/pictures/salmon-falls.svg
    alt: Salmon leap at a white waterfall between dark cliffs, where a fisher waits with a spear.
  fort-boise:
    image: oregon-1852/pictures/fort-boise.svg
    alt: A small crumbling mud fort bakes in the sun beside the Snake River.
  grande-ronde:
    image: oregon-1852/pictures/grande-ronde.svg
    alt: Travellers look down on a round green valley ringed by blue mountains.
  blue-mountains:
    image: oregon-1852/pictures/blue-mountains.svg
    alt: Oxen haul a wagon up a steep road among ridges of dark pines.
  the-dalles:
    image: oregon-1852/pictures/the-dalles.svg
    alt: The Columbia runs through a narrow rock channel with fishing platforms, below Mount Hood.
  the-cascades:
    image: oregon-1852/pictures/the-cascades.svg
    alt: A raft with a wagon on it nears white rapids in a rainy, forested gorge.
  barlow-gate:
    image: oregon-1852/pictures/barlow-gate.svg
    alt: A toll gate bars the road through tall firs, with Mount Hood behind.
  oregon-city:
    image: oregon-1852/pictures/oregon-city.svg
    alt: White houses and a church stand beside a broad waterfall, under wooded bluffs.
  arrival:
    image: oregon-1852/pictures/arrival.svg
    alt: A family and their wagon look out over a green valley in golden light.
  snow:
    image: oregon-1852/pictures/snow.svg
    alt: A wagon stands deep in snow among pines, as more snow falls.
  hunger:
    image: oregon-1852/pictures/hunger.svg
    alt: Two travellers sit by an empty barrel and an upturned pot on a bare plain.
  sickness:
    image: oregon-1852/pictures/sickness.svg
    alt: Someone keeps watch by lantern light beside a sick traveller in a tent.
  broken-team:
    image: oregon-1852/pictures/broken-team.svg
    alt: A worn-out ox lies by a wagon with a broken wheel, and its driver stands beside it.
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
  buffalo:
    image: oregon-1852/pictures/buffalo.svg
    alt: A herd of buffalo spreads over the golden plain, with a great bull in front.
  storm:
    image: oregon-1852/pictures/storm.svg
    alt: Lightning strikes the prairie beyond a wagon, under black clouds.
  grave:
    image: oregon-1852/pictures/grave.svg
    alt: A wooden marker and flowers stand on a heap of stones beside the trail.
  hunt:
    image: oregon-1852/pictures/hunt.svg
    alt: A hunter crouches in the sagebrush, watching antelope far off.
  amos:
    image: oregon-1852/pictures/amos.svg
    alt: Amos is a Black smith with a short beard and a leather apron.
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
