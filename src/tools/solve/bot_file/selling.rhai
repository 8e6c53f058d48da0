// How many packs it has beyond what it keeps.
fn packs_to_sell(item, list) {
    if !store::is_here() { return 0; }
    for line in list {
        if line[0] == item { return max(0, (inventory::count(item) - line[1]) / inventory::item(item).pack); }
    }
    0
}

fn goods_to_sell(question, memory) {
    let list = selling_list(question, memory);
    let spare = [];
    for line in list {
        if packs_to_sell(line[0], list) > 0 && line[0] !in memory.goods { spare.push(line[0]); }
    }
    spare
}
