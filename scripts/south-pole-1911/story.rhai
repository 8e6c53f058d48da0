// Phrases, and the reasons that the endings give.

fn days(count) {
    plural(count, "day", "days")
}

fn day(when) {
    date::text(when, "d Mon")
}

// To one decimal place, as in +1.5.
fn signed(number) {
    let tenths = whole(abs(number) * 10);
    `${if number < 0 && tenths > 0 { "-" } else { "+" }}${tenths / 10}.${tenths % 10}`
}

fn place() {
    let miles = route::from_start();
    let home = route::start().name;
    if miles == 0 { `at the door of ${home}` } else { `${route::text(miles)} from ${home}` }
}

fn roll_call() {
    let dead = party::members().filter(|man| !man.alive);
    let men = if dead.is_empty() { "Every man has come home" } else { `You have come home without ${listing(dead)}` };
    `${men}, with ${inventory::text("dogs")}.`
}

fn points_for_lives() {
    party::alive() * rules.score.man + inventory::count("dogs") * rules.score.dog
}

fn pole_result() {
    if !vars.reached_pole { return "not reached"; }
    `${if scott::is_beaten() { "first" } else { "second" }}, on ${scott::due() - vars.lead}`
}

fn why_slow() {
    let left = day(date::today() - date::days_out());
    `You left on ${left} and spent ${days(vars.days_in_camp)} going nowhere. You marched `
        + `${days(vars.days_heavy)} with a heavy load for each dog, and ${days(vars.days_weak)} with a weak team.`
}

fn starvation() {
    if inventory::count("food") == 0 && depot::stock() == 0 { return "The food is gone, and so is your strength"; }
    "There is food at last, but it has come too late, and your strength is gone"
}

fn why_starved() {
    let dogs = inventory::count("dogs");
    let why = if vars.food_missed > 0 {
        `You never found ${commas(vars.food_missed)} lb that you had left in depots.`
    } else if vars.food_fallen > 0 {
        `The ${commas(vars.food_fallen)} lb that fell into crevasses would have fed you for longer.`
    } else {
        "You carried too little for the days that it took."
    };
    let ahead = vars.depots[route::next().id] ?? 0;
    if ahead > 0 { why += ` There was ${commas(ahead)} lb waiting ${route::text(route::to_next())} on.`; }
    if dogs > 0 { why += ` You still had ${inventory::text("dogs")}, which could have been food.`; }
    why
}

fn why_worn_out() {
    let worn = vars.worn_by;
    if worn.hunger > max(worn.work, worn.cold) {
        "Days without food did the most harm."
    } else if worn.cold > worn.work {
        "The cold did the most harm. It is worst early in the spring, and out in a blizzard."
    } else {
        "The pulling did the most harm. A lighter load, an easier pace or more food would have spared the team."
    }
}

fn time_in_hand() {
    let spare = plan::days_to_spare();
    let goal = if route::homeward() { "catch the ship" } else { "beat Scott" };
    if !route::homeward() && date::today() >= scott::due() {
        "It is too late to beat Scott."
    } else if spare < 0 {
        `To ${goal}, you must make up about ${days(-spare)}.`
    } else if spare == 0 {
        `To ${goal}, you have not a day to lose.`
    } else {
        `You can lose about ${days(spare)} and still ${goal}.`
    }
}

// What a choice in the middle of a march turns on, since the status is not on show then.
fn standing() {
    `You have ${whole(vars.strength)} strength and food for ${days(team::days_of_food())}. ${time_in_hand()}`
}
