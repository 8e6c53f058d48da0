// The clock: the days to spare before snow is likely in the Blue Mountains.

fn is_ahead() { !route::passed("blue-mountains") }

fn miles_left() { route::remaining() - route::goal().distance + route::stop("blue-mountains").distance }

// With no more stops, and nothing to slow the wagon.
fn days_to_spare() { days_to_spare(0) }
fn days_to_spare(miles_on) {
    date::days_left() - whole(vars.day_owed + 1.0 * (miles_left() - miles_on) / rules.speed)
}

fn days_needed() { (miles_left() + 2 * min(miles_left(), rules.snow.snake_miles)) / rules.snow.miles_per_delay }

fn margin_text(miles_on) {
    let spare = days_to_spare(miles_on);
    if spare < 0 { plural(-spare, "day late", "days late") } else { plural(spare, "day to spare", "days to spare") }
}

fn text() {
    let needed = if days_to_spare() > 0 && days_needed() > 0 { ` (stops may take ${days_needed()})` } else { "" };
    `likely ${date::text(date::deadline(), "Mon d")}, ${margin_text(0)}${needed}`
}

fn why_late() {
    let met = date::days_out() - vars.days_driven - vars.days_rested - vars.days_hunted;
    let slow = max(0, vars.days_driven - route::travelled() / rules.speed);
    `This is where the days went: ${met} to what you met on the road, ${vars.days_rested} to resting, `
        + `${vars.days_hunted} to hunting, and ${slow} to a tired team or too few hands.`
}
