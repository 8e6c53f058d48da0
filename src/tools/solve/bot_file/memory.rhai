// Every question comes here. Giving nothing leaves it to chance, or a puzzle to the bot's skill.
fn answer(question) {
    if question.in_puzzle { return; }
    if this.is_empty() { this = #{ previous: "", story: "", taken: #{}, goods: [], travelled: -1 }; }
    if this.travelled != route::travelled() {
        this += #{ travelled: route::travelled(), idle: 0, taken_here: #{}, free_actions: [] };
    }
    this.idle += 1;

    // So many questions in one place mean that the strategy is stuck.
    let reply = if this.idle <= MAX_IDLE { decide(question, this) };
    this.previous = `${reply ?? ""}`;
    if this.story.bytes + question.heard.bytes <= STORY_BYTES { this.story += question.heard; }
    if question.id == "store" {
        if reply == "leave" { this.goods = []; } else if this.previous != "sell" { this.goods.push(this.previous); }
    } else if question.id == "store.sell" {
        this.goods.push(if this.previous == "leave" { "sell" } else { this.previous });
    } else if question.id == "turn" && reply != () {
        this.taken[reply] = times(this.taken, reply) + 1;
        this.taken_here[reply] = times(this.taken_here, reply) + 1;
        if reply in FREE_ACTIONS { this.free_actions.push(reply); } else { this.free_actions = []; }
    }
    reply
}

fn times(counts, action) {
    counts[action] ?? 0
}

// A free action is taken once in a turn, and goods are asked for once in a visit.
fn first_on_offer(question, wanted, used) {
    for option in wanted {
        if option in question.options && option !in used { return option; }
    }
}
