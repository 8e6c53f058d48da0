// A careful player, for `trail simulate --bot careful`. It knows only what a player is shown.
// It takes the quickest way, buys what that way needs, and at a choice weighs the costs and risks.

// What things are worth, in days.
const RUIN = 200.0;
const WHOLE_METER = 10.0;
const ALL_THE_CASH = 4.0;
const HUNGRY_DAY = 3.0;
// It buys for this many days more than the way takes, if it can spare the money.
const SPARE_DAYS = 5;

fn cash() {
    if money::exists() { money::cash() } else { 0 }
}

fn speed_on(way) {
    max(1.0, 1.0 * way.data.get("speed", rules.get("speed", 1)))
}

fn daily_on(way) {
    let daily = #{};
    for table in [rules.get("daily", #{}), way.data.get("daily", #{})] {
        for item in table.keys() { daily[item] = 1.0 * table[item] * party::alive(); }
    }
    daily
}

// For each stop, the quickest way from it to the end: its days, its tolls, and the goods that it takes.
fn plans() {
    let stops = route::stops();
    stops.reverse();
    let plans = #{};
    for stop in stops {
        let best = #{ days: 0.0, used: #{}, shown: #{} };
        for (way, index) in route::ways_from(stop.id) {
            let plan = extended(plans[way.stop.id], stop, way);
            if index == 0 || plan.days < best.days { best = plan; }
        }
        plans[stop.id] = best;
    }
    plans
}

// `used` is eaten on the way. `shown` has only to be in hand, and holds any cash too.
fn extended(plan, from, way) {
    let days = ceiling(way.distance / speed_on(way));
    let daily = daily_on(way);
    for item in daily.keys() { plan.used[item] = (plan.used[item] ?? 0.0) + days * daily[item]; }
    let needs = route::needs(from.id, way.stop.id);
    for item in needs.keys() { plan.shown[item] = max(plan.shown[item] ?? 0, needs[item]); }
    plan.days += days;
    plan
}

// The plan from this stop, stretched to cover a way home.
fn plan_from_here() {
    let plans = plans();
    let from = if route::homeward() || route::ways().is_empty() { route::start() } else { route::here() };
    let plan = plans[from.id];
    let stretch = max(route::remaining(), 1) / max(1.0, 1.0 * (route::goal().distance - from.distance));
    if route::homeward() || route::goal().turns_back {
        plan.days *= stretch;
        for item in plan.used.keys() { plan.used[item] *= stretch; }
    }
    plan
}

// By item, the packs that are lacking for the way and so many days more.
fn lacking(plan, spare_days) {
    let packs = #{};
    for item in inventory::items() {
        let used = (plan.used[item.id] ?? 0.0) * (1 + spare_days / max(1.0, plan.days));
        let short = whole(ceiling(used)) + (plan.shown[item.id] ?? 0) - inventory::count(item.id);
        let wanted = min((short + item.pack - 1) / item.pack, inventory::room(item.id) / item.pack);
        if wanted > 0 && store::sells(item.id) { packs[item.id] = wanted; }
    }
    packs
}

fn cost_of(packs) {
    let cost = 0;
    for item in packs.keys() { cost += store::cost(item, packs[item]); }
    cost
}

// The bare needs first, in even shares if the money is short. Spare days take at most half of what is left.
fn shopping_list(plan) {
    let cash = max(0, cash() - (plan.shown["cash"] ?? 0));
    let bare = lacking(plan, 0);
    let bare_cost = cost_of(bare);
    if bare_cost > cash {
        for item in bare.keys() {
            if item !in plan.shown { bare[item] = whole(floor(1.0 * bare[item] * cash / bare_cost)); }
        }
        return bare;
    }
    for days in range(global::SPARE_DAYS, 0, -1) {
        let ample = lacking(plan, days);
        if cost_of(ample) - bare_cost <= (cash - bare_cost) / 2 { return ample; }
    }
    bare
}

// Something that the way does not need, and the packs of it that would make up the money that is lacking.
fn sale(plan) {
    let missing = cost_of(lacking(plan, 0)) + (plan.shown["cash"] ?? 0) - cash();
    for item in inventory::items() {
        let owned = inventory::count(item.id) / item.pack;
        let value = store::pays(item.id, owned);
        if missing > 0 && value > 0 && item.id !in plan.used && item.id !in plan.shown {
            return #{ item: item.id, packs: min(owned, whole(ceiling(1.0 * owned * missing / value))) };
        }
    }
}

fn turn(question) {
    if "store" in question.options && this.shopped_at != [route::at(), route::homeward()] {
        this.shopped_at = [route::at(), route::homeward()];
        this.done = [];
        return "store";
    }
    // Any other action is taken at most once in a day, and only for a gain that it promises.
    if this.acted_on != date::days_out() {
        for option in question.options {
            if option !in ["travel", "store", "quit"] && worth(question, option) > 0 {
                this.acted_on = date::days_out();
                return option;
            }
        }
    }
    if "travel" in question.options { "travel" }
}

fn store(question) {
    let plan = plan_from_here();
    let sale = sale(plan);
    this.done = this.done ?? [];
    if sale != () && "sell" in question.options && sale.item !in this.done {
        this.done.push(sale.item);
        this.deal = sale;
        return "sell";
    }
    let list = shopping_list(plan);
    for item in list.keys() {
        if list[item] > 0 && item in question.options && item !in this.done {
            this.done.push(item);
            this.deal = #{ item: item, packs: list[item] };
            return item;
        }
    }
    this.done = [];
    this.deal = ();
    "leave"
}

// With no deal in mind, a store's limits have brought it here.
fn store_quantity(question) { if this.deal != () { min(this.deal.packs, question.max) } }

fn store_sell(question) { if (this.deal?.item ?? "") in question.options { this.deal.item } else { "leave" } }

fn store_sell_quantity(question) { min(this.deal?.packs ?? 0, question.max) }

fn fork(question) {
    let plans = plans();
    let worths = #{};
    for way in route::ways() {
        if way.stop.id !in question.options { continue; }
        let plan = extended(plans[way.stop.id], route::here(), way);
        worths[way.stop.id] = -plan.days - days_short(plan) * global::HUNGRY_DAY;
    }
    best(worths)
}

// The days of a plan for which some supply is lacking.
fn days_short(plan) {
    let days = 0.0;
    for item in plan.used.keys() {
        if plan.used[item] > 0 { days = max(days, plan.days * (1 - inventory::count(item) / plan.used[item])); }
    }
    days
}

// One of something that is not used daily: its share of the stock, or what it would cost to buy again.
fn goods_worth(id) {
    let item = inventory::item(id);
    let price = 1.0 * (item.get("price", 0) ?? 0) / item.pack;
    max(1.0 / max(1, inventory::count(id)), price * global::ALL_THE_CASH / max(1, cash()))
}

fn worth(question, option) {
    let daily = daily_on(route::way());
    let changes = events::costs(question, option);
    let worth = -global::RUIN * events::risk(question, option);
    for id in changes.keys() {
        if id.starts_with("leader.") { continue; }
        let meter = game::meter(id);
        worth += changes[id] * if id == "days" {
            1.0
        } else if id == "cash" {
            global::ALL_THE_CASH / max(1, cash())
        } else if !meter.is_empty() {
            let sign = if meter["at_max"] != "" && meter["at_min"] == "" { -1 } else { 1 };
            sign * global::WHOLE_METER / max(1.0, (meter["max"] ?? 10.0) - (meter["min"] ?? 0.0))
        } else if (daily[id] ?? 0) > 0 {
            1.0 / daily[id]
        } else {
            goods_worth(id)
        };
    }
    worth
}

// The options that are nearly as good as the best, for chance to pick from.
fn best(worths) {
    let most = ();
    for worth in worths.values() { most = max(most ?? worth, worth); }
    let options = [];
    for option in worths.keys() {
        if worths[option] >= most - 0.5 { options.push(option); }
    }
    options
}

fn answer(question) {
    if question.in_puzzle { return; }
    if question.kind != "choice" { return question.suggestion; }
    // So many questions on one day are a loop, and any safe way out of it will do.
    this.asked = if this.asked_on == date::days_out() { this.asked + 1 } else { 0 };
    this.asked_on = date::days_out();
    let worths = #{};
    for option in question.options {
        let safety = -global::RUIN * events::risk(question, option);
        worths[option] = if this.asked < 20 { worth(question, option) } else { safety };
    }
    best(worths)
}
