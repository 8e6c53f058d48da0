//! The costs and odds that are told are those of the game, tried on made-up choices.

use oregon_trail::{CostKind, Forecast, Message, Player, Prompt, Request, Scenario, View};
use serde_json::{Value, json};

use super::desk;
use crate::playing::answerer::Dice;

const STORIES: usize = 30;
const GAMES: u64 = 100;

fn effects(dice: &mut Dice) -> Value {
    let all = [
        ("cash", [json!("-$3"), json!("-100 * vars.morale"), json!("$2")]),
        ("days", [json!(1), json!("party::alive()"), json!("dice::between(1, 2)")]),
        ("items", [json!({ "rope": -1 }), json!({ "rope": 1 }), json!({ "rope": "-dice::between(0, 1)" })]),
        ("add", [json!({ "morale": -3 }), json!({ "morale": 2 }), json!({ "morale": "dice::between(-2, -1)" })]),
        ("members", [-1, -1, -2].map(|change| json!({ "everyone": { "add": { "health": change } } }))),
    ];
    let mut scene = json!({});
    for (key, values) in all {
        if dice.below(4) == 0 {
            scene[key] = dice.pick(&values).clone();
        }
    }
    scene
}

/// Its outcomes are called `a` and `b`, with their depth, and depend on what it has itself changed.
fn scene(dice: &mut Dice, depth: usize) -> Value {
    let mut scene = effects(dice);
    if depth == 0 || (depth < 3 && dice.below(3) == 0) {
        let mut first = self::scene(dice, depth + 1);
        first["chance"] = json!(dice.pick(&["30%", "85%", "vars.morale / 10.0"]));
        if dice.below(4) == 0 {
            first["needs"] = json!({ "cash": "$8" });
        }
        scene["outcomes"] = json!({ format!("a{depth}"): first, format!("b{depth}"): self::scene(dice, depth + 1) });
    }
    scene
}

/// Takes the choice, and stops at the next question.
#[derive(Default)]
struct Taker {
    reads: bool,
    forecast: Forecast,
    help: String,
    before: Value,
    outcomes: Vec<String>,
    after: Value,
    is_over: bool,
}

impl Player for Taker {
    fn reads_costs(&self) -> bool {
        self.reads
    }

    fn tell(&mut self, message: Message, view: View) {
        match message {
            Message::Help(text) => self.help = text.to_owned(),
            Message::Branch(path) => self.outcomes.extend(path.rsplit('.').next().map(String::from)),
            Message::End(_) => (self.after, self.is_over) = (view.state_json().parse().unwrap(), true),
            _ => {}
        }
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        let state = view.state_json().parse().unwrap();
        if prompt.id != "e" {
            self.after = state;
            return None;
        }
        (self.before, self.forecast) = (state, prompt.options()[0].forecast.clone());
        Some(if self.reads && self.help.is_empty() { "help" } else { "go" }.to_owned())
    }
}

impl Taker {
    fn change(&self, kind: CostKind) -> f64 {
        let measure = |state: &Value| match kind {
            CostKind::Cash => state["cash_cents"].as_f64(),
            CostKind::Item => state["items"]["rope"].as_f64(),
            CostKind::Days => state["date"].as_str()?[8..].parse().ok().map(|day: f64| -day),
            CostKind::Meter => state["vars"]["morale"].as_f64(),
            _ => state["party"][0]["health"].as_f64(),
        };
        measure(&self.after).unwrap() - measure(&self.before).unwrap()
    }
}

/// Within four standard deviations, which leaves no room at all for 0% and 100%.
fn is_near(chance: f64, count: usize) -> bool {
    (count as f64 / GAMES as f64 - chance).abs() <= 4.0 * (chance * (1.0 - chance) / GAMES as f64).sqrt()
}

#[test]
fn what_is_told_of_a_choice_is_what_happens() {
    let (mut dice, desk) = (Dice(7), desk());
    let (mut costs, mut odds, mut risks) = (0, 0, 0);
    for _ in 0..STORIES {
        let choice = scene(&mut dice, 0);
        let pick = json!({ "e": { "choices": { "go": choice, "stay": {} } } });
        let story = json!({ "extends": "camp.yaml", "each_day": null, "route": { "camp": { "event": "e" } }, "events": { "story": { "pick": pick } } });
        let mut request = Request::new("m.yaml");
        request.folder = desk.write("m.yaml", story.to_string()).folder();
        let scenario = Scenario::load(&request).unwrap_or_else(|error| panic!("{error}"));
        let told = scenario.play(0, Taker { reads: true, ..Taker::default() }).1;
        let games: Vec<Taker> = (0..GAMES).map(|seed| scenario.play(seed, Taker::default()).1).collect();
        assert_eq!(told.after, games[0].after, "looking changed the game: {choice}");

        for cost in &told.forecast.costs {
            let Some(change) = cost.change else { continue };
            // A price is paid in full even where an outcome gives some of it back.
            let is_a_price = (cost.kind == CostKind::Cash && choice["cash"] == "-$3" && change == -300.0)
                || (cost.kind == CostKind::Item && choice["items"]["rope"] == -1 && change == -1.0);
            for ratio in games.iter().map(|game| game.change(cost.kind) / change) {
                let is_as_told = ratio == 1.0 || (ratio > 1.0 && !cost.is_exact) || (ratio < 1.0 && is_a_price);
                assert!(is_as_told, "{cost:?} came to {ratio} times that: {choice}");
            }
            costs += 1;
        }
        if let Some((_, list)) = told.help.split_once("What may happen: ") {
            for (id, percent) in list.split(" or ").filter_map(|part| part.split_once("%)")?.0.split_once(" (")) {
                let count = games.iter().filter(|game| game.outcomes.iter().any(|taken| taken == &id[..2])).count();
                let Ok(percent) = percent.parse::<f64>() else { continue };
                assert!(is_near(percent / 100.0, count), "{count} of {id} against {}: {choice}", told.help);
                odds += 1;
            }
        }
        let ruined = games.iter().filter(|game| game.is_over).count();
        match told.forecast.risk.map(|risk| risk.chance) {
            None => assert_eq!(ruined, 0, "{choice}"),
            Some(None) => {}
            Some(Some(chance)) => {
                assert!(is_near(chance, ruined), "{ruined} against {chance}: {choice}");
                risks += 1;
            }
        }
    }
    assert!(costs > 15 && odds > 30 && risks > 2, "{costs} costs, {odds} odds, {risks} risks");
}
