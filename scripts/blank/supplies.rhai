// What the party uses up. Other scripts, and the YAML, call these as supplies::name().

// What the whole party uses in a day, by item. At a stop, a way's own needs count only on the day of leaving.
fn daily_use() {
    let tables = [rules.get("daily", #{})];
    if vars.is_travelling || route::at() == "" {
        tables.push(route::way().data.get("daily", #{}));
    }
    let amounts = #{};
    for table in tables {
        for item in table.keys() {
            amounts[item] = 1.0 * table[item] * party::alive();
        }
    }
    amounts
}

// Gives whether there was enough. What is left of a whole one serves the next day.
fn use_up(item, amount) {
    let owed = amount - (vars.part_left[item] ?? 0.0);
    // Tenths do not add up exactly.
    let wanted = max(0, whole(ceiling(owed - 0.000001)));
    let has_enough = inventory::take(item, wanted) == wanted;
    vars.part_left[item] = if has_enough { wanted - owed } else { 0.0 };
    has_enough
}

fn name_of(item) {
    inventory::item(item).name.to_lower()
}

// The names of the supplies that will soon be gone.
fn low() {
    let amounts = daily_use();
    let names = [];
    for item in amounts.keys() {
        if inventory::count(item) < amounts[item] * rules.low_days { names.push(name_of(item)); }
    }
    names
}

// What the party has, and what it uses daily even if there is none.
fn text() {
    let amounts = daily_use();
    let goods = [];
    for item in inventory::items() {
        let count = inventory::count(item.id);
        if count > 0 || item.id in amounts { goods.push(inventory::described(item.id, count)); }
    }
    listing(goods)
}

fn described(item, amount) {
    if amount == whole(amount) { return inventory::described(item, whole(amount)); }
    game::text("blank-part", #{ item: name_of(item), amount: whole(amount * 1000) / 1000.0 })
}

fn help() {
    let amounts = daily_use();
    let used = [];
    for item in amounts.keys() {
        if amounts[item] > 0 { used.push(described(item, amounts[item])); }
    }
    if used.is_empty() { "" } else { game::text("blank-daily-use", #{ supplies: listing(used) }) }
}
