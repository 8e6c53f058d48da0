glossary:
  alkali: A white, bitter salt in desert ponds. It poisons cattle that drink it.
  anvil: The heavy iron block on which a smith hammers hot metal.
  axle: The bar under a wagon that a pair of wheels turns on.
  Bannock: A Native nation of the Snake River country, neighbours of the Shoshone.
  barter: To swap one thing for another, with no money.
  bellows: A leather pump that blows air into a smith's fire.
  bluff: A steep bank or cliff.
  butte: A steep hill with a flat top, standing by itself. It is said "bewt".
  camas: A blue lily. Native people dig its bulbs and bake them, and they are sweet.
  case of type/cases of type: A tray of the small metal letters that a printing press prints with.
  Cayuse: The Native nation whose homeland takes in the Blue Mountains.
  cholera: A sickness of the gut that can kill in a day. It comes from dirty water, but few knew that in 1852.
  claim: A piece of land that a settler marked out as their own.
  company: A group of wagons that travel together under a captain, and help each other.
  cutoff: A short cut.
  deacon: A church officer who is not a minister.
  deed: A paper that says who owns a piece of land.
  drover: Someone who drives and looks after cattle.
  dysentery: A sickness of the gut, from bad water or food.
  emigrant: Someone who leaves home to settle far away. The people in the wagons called themselves this.
  ford: To cross a river where it is shallow, or the place for doing so.
  forge: A smith's fire and workshop.
  free papers: Papers that showed that a Black person was not enslaved. Without them, one could be seized and sold.
  grafted: Made into a new fruit tree, by binding a twig of a good tree onto a young root.
  gruel: Very thin porridge.
  Kalapuya: The Native people of the Willamette Valley, where the trail ends.
  Lakota: A Native nation of the northern plains.
  lava: Rock that once flowed from a volcano. It is black, and sharp enough to cut hooves.
  likeness: An early kind of photograph.
  lodge: A Native family's home, such as a tipi.
  medicine: It is for a sickbed, when someone is near death, and makes them much likelier to live.
  mender: Someone who is good at repairing things.
  midwife: Someone who helps a woman to give birth.
  Nez Perce: A Native nation, neighbours of the Cayuse. Their own name is Nimiipuu.
  Omaha: A Native nation of the Missouri River.
  outfit: A wagon, with its oxen and everything in it.
  ox/oxen: Cattle that are trained to pull. They are slow, strong, and can live on grass.
  packer: Someone who travels with loaded mules or horses, and no wagon.
  Pawnee: A Native nation of farmers and buffalo hunters, on the Platte and Loup rivers.
  pedlar: Someone who travels about selling small things.
  promise: What you have sworn to do on this journey. Its number, from 0 to 3, is how well it stands. Each point scores.
  river hand: Someone who knows boats, and can read a current.
  Sabbath: The weekly day of rest and prayer. For these travellers it is Sunday.
  sagebrush: A grey, strong-smelling desert bush.
  scurvy: A sickness that comes of having no fresh fruit or greens. It loosens the teeth.
  Shoshone: A Native nation whose lands run from the Rocky Mountains down the Snake River.
  slough: A swamp, or a pond of still water. It is said "sloo".
  sod: Blocks of earth held together by grass roots, used as bricks.
  tailboard: The board that closes the back of a wagon.
  team: All the oxen that pull one wagon. Its number is their strength, from 0 to 10.
  Tenino: A Native people of the Columbia and Deschutes rivers.
  toll: Money that is paid for using a bridge or a road.
  tongue: Of a wagon, the long pole in front by which the oxen pull it.
  train: A line of wagons.
  treaty/treaties: A written agreement between nations.
  trust: How much the rest of the company likes you, from 0 to 10.
  tyre: The iron hoop round a wooden wheel.
  ward: A child in the care of someone who is not their parent.
  Wasco: A Native nation of fishers and traders at The Dalles, on the south bank of the Columbia.
  windward: The side that the wind comes from. People thought that sickness was carried on the air.
  wish: What a companion wants most. A chance to meet it comes late in the journey, and it scores.
  Wishram: The neighbours of the Wasco, on the north bank of the Columbia.
  yoke: The wooden bar across the necks of two oxen. Also a pair of oxen.
