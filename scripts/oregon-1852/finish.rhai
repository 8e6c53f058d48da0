// What the endings and the epilogue ask.

fn is_on_foot() { game::ending() in rules.endings.on_foot }

fn reaches_oregon() { game::ending() in rules.endings.with_wagon || is_on_foot() }

// A heavy load is lost with the wagon.
fn errand() { if is_on_foot() && wagon::is_laden() { 0 } else { vars.errand } }

fn purpose_is(purpose, least, most) {
    vars.purpose == purpose && reaches_oregon() && errand() >= least && errand() <= most
}

// Whether the purse holds what is missing from Joel's belt.
fn can_fill_belt() { purpose_is("belt", 0, 2) && money::cash() >= (3 - vars.errand) * 3000 }

// Whoever has left the wagon did so to have their wish.
fn wishes() { party::members().filter(|member| "content" in member.traits).len() + party::departed().len() }

fn dead() { party::members().filter(|member| !member.alive) }

// The parts of the score, each as its words and its points.
fn score_parts() {
    let each = rules.score;
    let health = party::living().reduce(|sum, member| sum + member.health, 0);
    [
        ["lives", each.life * (party::alive() + party::departed().len())],
        ["wishes", each.wish * wishes()],
        ["promise", each.errand * if can_fill_belt() { 3 } else { vars.errand }],
        ["health", each.health * health],
        ["trust", each.trust * vars.trust],
        ["oxen", each.ox * inventory::count("oxen")],
        ["speed", each.early_day * max(0, each.early_until - date::today())],
    ]
}

fn score() { score_parts().reduce(|sum, part| sum + part[1], 0) * rules.outfits[vars.outfit].score }
