// The chances of coming through. Each takes the choice's own part, as a fraction.

fn bounded(chance) { clamp(chance + rules.outfits[vars.outfit].luck, rules.odds.least, rules.odds.most) }

fn to_live(member, chance) {
    if "content" in member.traits { chance += rules.odds.wish_met; }
    if "frail" in member.traits { chance += rules.odds.each_earlier_time; }
    bounded(chance)
}

// Of a crisis, which is worse each time that it comes. The count includes this time.
fn in_crisis(crisis, chance) { bounded(chance + rules.odds.each_earlier_time * max(0, vars.crises[crisis] - 1)) }

fn in_snow(help) {
    let snow = rules.snow;
    let chance = snow.at_first + snow.each_day * date::days_left() + snow.each_team_point * vars.team;
    // However late it is, what is paid for is worth something.
    bounded(max(0.0, chance + snow.each_wish_met * party::with_trait("content").len()) + help)
}
