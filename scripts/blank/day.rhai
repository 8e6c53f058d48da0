// Any day that passes: on the way, at rest, or lost in an event.

let amounts = supplies::daily_use();
let days_short = #{};
for item in amounts.keys() {
    if supplies::use_up(item, amounts[item]) { continue; }
    days_short[item] = (vars.days_short[item] ?? 0) + 1;
    if days_short[item] == 1 {
        warn(game::text("blank-used-up", #{ item: supplies::name_of(item) }));
    }
    if days_short[item] > rules.days_without && item !in rules.short {
        vars.ran_out = item;
    }
    game::pause();
}
vars.days_short = days_short;

for item in days_short.keys() {
    if item in rules.short { events::bring(rules.short[item]); }
}
