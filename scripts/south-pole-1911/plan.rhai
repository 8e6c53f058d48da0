// Forecasts of days and food, from each ground's usual speed and Amundsen's plan for the dogs.

// The stretches from this mile to the Pole, each with the stop that it ends at.
fn legs_south(mile) {
    let legs = [];
    for stop in route::stops() {
        if stop.distance > mile {
            let days = (stop.distance - mile) * 1.0 / rules.grounds[stop.data.ground].out.usual;
            legs.push(#{ to: stop.id, days: days });
            mile = stop.distance;
        }
    }
    legs
}

// The stretches from one mile back to another.
fn legs_north(mile, end) {
    let stops = route::stops();
    let legs = [];
    for index in range(stops.len() - 1, 0, -1) {
        let stop = stops[index - 1];
        if stop.distance < mile && stop.distance >= end {
            let days = (mile - stop.distance) * 1.0 / rules.grounds[stops[index].data.ground].home.usual;
            legs.push(#{ to: stop.id, days: days });
            mile = stop.distance;
        }
    }
    legs
}

// The rest of the journey, until it comes home past this mile.
fn legs_until(end) {
    let mile = route::from_start();
    if route::homeward() { legs_north(mile, end) } else { legs_south(mile) + legs_north(route::goal().distance, end) }
}

fn days_for(legs) {
    let days = 0.0;
    for leg in legs { days += leg.days; }
    whole(ceiling(days * slowdown()))
}

// How many times longer than usual the way will take. A heavy start or a tired day passes, and does not count.
fn slowdown() {
    let usual = if route::homeward() { land::ground().home.usual } else { land::ground().out.usual };
    let speed = team::speed(team::lb_per_dog(), rules.paces.steady);
    if speed < rules.crawling * usual { usual / speed } else { 1.0 }
}

fn days_to_pole() {
    days_for(legs_south(route::from_start()))
}

fn days_to_home() {
    days_for(legs_until(0))
}

fn is_past_the_climb() {
    route::homeward() || route::passed(rules.plan.stop)
}

// The least food to start with so that these legs never run out, taking up each depot on the way.
fn food_for(legs, dogs, depots) {
    let used = 0.0;
    let most_used = 0.0;
    let daily = team::daily_food(dogs, rules.rations.full);
    let will_kill = !is_past_the_climb() && dogs > rules.plan.dogs;
    for leg in legs {
        used += leg.days * daily;
        most_used = max(most_used, used);
        used -= depots.remove(leg.to) ?? 0;
        if will_kill && leg.to == rules.plan.stop {
            used -= (dogs - rules.plan.dogs) * rules.eating.dog_meat;
            daily = team::daily_food(rules.plan.dogs, rules.rations.full);
            will_kill = false;
        }
    }
    whole(most_used)
}

// What to carry from this stop: to come back to it from the Pole, or else to get home.
fn food_to_carry() {
    let end = if route::homeward() { 0 } else { route::from_start() };
    food_for(legs_until(end), inventory::count("dogs"), vars.depots)
}

// What the way home will need from this stop.
fn food_to_leave() {
    let dogs = inventory::count("dogs");
    if !is_past_the_climb() { dogs = min(dogs, rules.plan.dogs); }
    food_for(legs_north(route::from_start(), 0), dogs, vars.depots)
}

// Below zero, there is food to spare.
fn shortfall() {
    food_for(legs_until(0), inventory::count("dogs"), vars.depots) - inventory::count("food")
}

// The days that could be lost without losing the race, or on the way home the ship.
fn days_to_spare() {
    if route::homeward() { date::days_left() - days_to_home() } else { scott::likely_lead() - 1 }
}
