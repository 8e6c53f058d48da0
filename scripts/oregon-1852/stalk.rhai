// Find the one side from which the antelope will not smell, see or hear you.

let compass = ["north", "east", "south", "west"];
let opposite = #{ north: "south", south: "north", east: "west", west: "east" };
let sides = dice::shuffled(compass);
puzzle::solution([sides[3]]);
puzzle::help("They smell whatever is on the side that the wind comes from, and see whatever they are facing.");

let wind = dice::pick(["A pinch of dust drifts", "The grass leans", "Your hat blows off"]);
let ground = dice::pick(["loose gravel", "dry, crackling weeds", "a town of prairie dogs, all ready to bark"]);
say(`They are feeding in a hollow. ${wind} toward the ${opposite[sides[0]]}. Their lookout stands with her `
    + `tail to the ${opposite[sides[1]]}. On the ${sides[2]} side you would have to cross ${ground}.`);

let side = sides.index_of(choose("stalk", "From which side do you creep up?", compass));
say([
    "The wind carries your smell straight to them, and it has been a long time since you washed.",
    "The lookout watches you crawl the whole way, and waits until you are nearly there.",
    "They hear you coming, and are in the next territory before you can stand up.",
    "They never know that you are there.",
][side]);
side == 3
