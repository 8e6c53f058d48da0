// A careful player, for `trail simulate --bot careful`. It spends whatever it has most of. Its habits are under
// rules.careful.

// How much of a thing it can spare, in days' worth.
fn spare(thing) {
    switch thing {
        "days" => if snow::is_ahead() { (snow::days_to_spare() - snow::days_needed()) / 2 } else { 2 },
        "cash" => (money::cash() - rules.careful.keeps_back) / 1000,
        "food" => wagon::days_of_food() / 8 - 2,
        "team" => vars.team - 5,
        "trust" => vars.trust - 4,
        "health" => 2 * the::weakest().health - 4,
        _ => rules.careful.spare[thing],
    }
}

fn turn(question) {
    let options = question.options;
    if "dose" in options { return "dose"; }
    if "store" in options && this.shopped_at != route::at() { return "store"; }
    if "hunt" in options && wagon::meat(1.0) >= rules.careful.good_hunt - 10 * (3 - spare("food")) { return "hunt"; }
    let is_worn = vars.team + route::last_reached().data.grass <= rules.careful.rests_to || party::leader().health == 1;
    if is_worn && vars.trust > 1 && wagon::days_of_food() > 6 { return "rest"; }
    if vars.team >= rules.careful.hurries_at || spare("team") > spare("days") + 1 { "hurry" } else { "travel" }
}

// In packs.
fn wanted(item) {
    let is_first = route::at() == "kanesville";
    if item != "food" { return if is_first { rules.careful.outfit_with[item] - inventory::count(item) } else { 0 }; }
    let days = if is_first { 99 } else { route::here().data.days_to_store + 8 };
    let pounds = min(days * rules.ration * party::alive(), rules.outfits[vars.outfit].holds) - inventory::count("food");
    pounds / 50
}

fn store() {
    this.shopped_at = route::at();
    let needs_fare = route::at() == "the-dalles" && spare("team") < 0 && money::cash() < rules.careful.fare;
    if needs_fare && inventory::count("oxen") > 3 { return "sell"; }
    for item in ["food"] + rules.careful.outfit_with.keys() {
        this.buying = item;
        if wanted(item) > 0 && money::cash() >= store::cost(item, 1) { return item; }
    }
    "leave"
}

fn store_quantity(question) { min(wanted(this.buying), question.max) }

fn store_sell() { "oxen" }
fn store_sell_quantity() { 1 }

fn outfit() { rules.careful.outfit }

fn fork(question) { cheapest(route::at(), question.options) }

fn answer(question) { cheapest(question.id, question.options) }

fn cheapest(id, options) {
    if !rules.careful.chooses { return; }
    let best = #{ spare: -99 };
    for way in rules.careful.spends.get(id, []) {
        let spare = if way[0] in options { spare(way[1]) } else { -99 };
        if spare > best.spare { best = #{ option: way[0], spare: spare }; }
    }
    best.option
}
