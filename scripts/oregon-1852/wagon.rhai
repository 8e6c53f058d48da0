// The wagon on the move: its speed and its wear.

fn days_of_food() { inventory::count("food") / max(1, rules.ration * party::alive()) }

fn is_laden() { vars.errand > 0 && rules.purposes[vars.purpose].is_heavy }
fn errand_text(errand) { rules.purposes[vars.purpose].states[errand] }

fn speed() {
    rules.speed - rules.team_slows[level_of("team")] - rules.missing_hand_slows * (4 - party::alive())
}

fn wear(pace) {
    let load = if is_laden() { rules.load_wear } else { 0.0 };
    let wear = route::way().data.wear + pace.wear + rules.place_wear[level_of("trust")] + load;
    max(0.0, wear) * rules.full_team / max(1, inventory::count("oxen"))
}

// Goes as far as the next encounter or stop. It runs again by itself, unless something needs seeing to.
fn travel(pace) {
    if !route::choose_way() { return; }
    let miles = route::to_halt();
    let days_due = vars.day_owed + miles / (speed() * pace.speed);
    let wear_due = vars.wear_owed + wear(pace) * miles / 100.0;
    let days = max(0, whole(days_due));
    vars.day_owed = days_due - days;
    vars.wear_owed = wear_due - whole(wear_due);
    vars.days_driven += days;

    // The status is not on show between stops, so this gives what a choice there turns on.
    heading(date::text(date::today() + days, "Month d"));
    date::advance(days);
    let clock = if snow::is_ahead() { `${snow::margin_text(miles)}, ` } else { "" };
    let team = if whole(wear_due) == 0 { `, team ${vars.team}` } else { "" };
    say(`${clock}${money::text()}, ${inventory::count("food")} lb of food, trust ${vars.trust}${team}.`);
    vars.team -= whole(wear_due);
    route::advance(miles);
    if vars.team > 3 && inventory::count("food") >= rules.low_food && party::leader().health > 1 { game::again(); }
}

// The lb of meat that a hunt brings, as a share of the best that the place has.
fn meat(share) {
    let skill = if party::with_trait("hunter").is_empty() { 1.0 } else { rules.hunt.hunter };
    5 * whole(route::last_reached().data.game * share * skill / 5)
}

fn grass_text() { ["poor", "thin", "good", "rich"][min(route::last_reached().data.grass, 4) - 1] }

fn next_text() {
    if route::ways().len() > 1 { "the road divides" } else { `${route::next().name}, ${route::text(route::to_next())}` }
}
