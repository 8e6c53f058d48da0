// How many packs it lacks and can afford.
fn packs_wanted(item, list) {
    for line in list.goods {
        if line[0] != item { continue; }
        let pack = inventory::item(item).pack;
        let short = line[1] - inventory::count(item);
        let affordable = (money::cash() - list.keeps) / max(1, store::cost(item, 1));
        return max(0, min((short + pack - 1) / pack, affordable));
    }
    0
}

fn goods_wanted(question, memory) {
    if !store::is_here() { return []; }
    let list = shopping_list(question, memory);
    let wanted = [];
    for line in list.goods {
        if packs_wanted(line[0], list) > 0 { wanted.push(line[0]); }
    }
    wanted
}
