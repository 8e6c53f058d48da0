// The race.

fn due() {
    rules.scott.leaves + vars.scott_days
}

fn is_racing() {
    !route::homeward() && date::today() >= rules.scott.leaves && date::today() < due()
}

// His luck has a limit, to keep the race fair, and it never lands him there unannounced.
fn can_gain() {
    vars.scott_days >= rules.scott.fewest_days && due() - date::today() > rules.scott.gain
}

fn is_beaten() {
    vars.reached_pole && vars.lead > 0
}

// How many days before Scott the party should reach the Pole. It needs at least one.
fn likely_lead() {
    due() - date::today() - plan::days_to_pole()
}

fn shift(days) {
    vars.scott_days += days;
    say(`He is now due at the Pole on ${story::day(due())}.`);
    game::pause();
}

fn race_text() {
    if date::today() >= due() { return `Scott reached the Pole on ${story::day(due())}`; }
    // A day without its year would look far too near.
    if likely_lead() < -90 { return `Scott is due ${story::day(due())}, you many months later`; }
    `Scott is due ${story::day(due())}, you ${story::day(due() - likely_lead())}`
}
