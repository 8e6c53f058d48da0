// One day of travel. It runs again by itself until a stop, the end of the turn, or bad news.

if !route::choose_way() {
    date::advance(1);
    say(game::text("blank-waiting"));
    return;
}

if route::at() != "" || date::days_out() >= vars.turn_ends {
    vars.turn_ends = date::days_out() + rules.days_per_turn;
    say(game::text("blank-going-on", #{ stop: route::next().full_name }));
}

game::again();
vars.is_travelling = true;
let low_before = supplies::low().len();
date::advance(1);
if supplies::low().len() > low_before || date::days_out() >= vars.turn_ends {
    game::pause();
}
vars.is_travelling = false;
let distance = vars.part_travelled + route::way().data.get("speed", rules.speed);
// Tenths do not add up exactly.
let counted = whole(floor(distance + 0.000001));
vars.part_travelled = distance - counted;
route::advance(counted);
