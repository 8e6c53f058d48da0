//! A saved bot reads every feature as the search does.

use std::sync::Arc;

use super::bot_file;
use crate::engine::game::{Message, Scenario, TURN_PROMPT, View};
use crate::engine::scenario::Request;
use crate::tools::Bot;
use crate::tools::observer::{ObservedBot, Observer};
use crate::tools::solve::game::GamePlan;
use crate::tools::solve::strategy::{
    Change, Condition, Edit, FeatureSet, Response, Rule, Situation, Strategy, StrategyConfig,
};

/// Everything that a strategy can read changes on this trail, and each turn asks `q0` to `q59`.
const TRAIL: &str = r#"
title: Everything
start: { date: 1900-01-01, cash: $50 }
party: { size: 3, names: [Ada, Ben, Cy], fixed: yes, vars: { blisters: { start: 0, visible: yes } } }
items: { rice: { start: 40 } }
vars:
  mood: { start: 0.5, visible: yes }
  is_wet: { start: no, visible: yes }
  sky: { start: "", visible: yes }
route: { home: {}, mill: { distance: 20 }, top: { distance: 40, turn_back: yes } }
actions:
  walk:
    script: |
      route::advance(dice::between(5, 9));
      date::advance(1);
      inventory::take("rice", 2);
      money::take(150);
      vars.mood = dice::fraction();
      vars.is_wet = dice::chance(0.5);
      vars.sky = dice::pick(["clear", "a \"red\" one\\é"]);
      let member = dice::pick(party::living());
      member.blisters += 1;
      if date::days_out() == 4 { party::kill(party::members()[2], "cold"); }
      for index in 0..60 {
          if dice::chance(0.2) { say("Thunder!"); }
          ask_number(`q${index}`, `${member} has ${dice::between(1, 3)}.5 lb.`, 0, 100, 40);
      }
  look: { script: date::advance(1) }
endings: { home: { outcome: won, when: route::arrived() } }
"#;

#[derive(Default)]
struct Answers(Vec<String>);

impl Observer for Answers {
    fn on_message(&mut self, message: Message, _: View) {
        if let Message::Answered { answer, .. } = message {
            self.0.push(answer.to_owned());
        }
    }
}

fn plan(strategy: &Strategy) -> GamePlan {
    let strategy = Arc::new(strategy.clone());
    GamePlan { strategy, seed: 7, skill: 0.5, exploration: 0.0, keeps_situations: true, continues_when_stuck: true }
}

/// One for each feature, and for a word, each with its opposite.
fn conditions(features: &FeatureSet, situations: &[Situation]) -> Vec<Condition> {
    let questions = || situations.iter().filter(|situation| situation.id() == "q0");
    let mut conditions = vec![Condition::Mentions { word: "Thunder".into(), expected: true }];
    conditions.push(Condition::Recalls { word: "Mill".into(), expected: true });
    for feature in 0..features.numeric.len() {
        let highest = questions().map(|situation| situation.numbers[feature]).fold(0.0, f64::max);
        conditions.push(Condition::Below { feature, limit: highest });
    }
    for feature in 0..features.textual.len() {
        let word = questions().map(|situation| situation.texts[feature].clone()).min().unwrap();
        conditions.push(Condition::Is { feature, word, expected: true });
    }
    conditions.into_iter().flat_map(|condition| [condition.opposite(), condition]).collect()
}

#[test]
fn a_saved_bot_gives_the_same_answers_under_every_kind_of_condition() {
    let folder = tempfile::tempdir().unwrap();
    let [trail, saved] = ["trail.yaml", "bot.yaml"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    for deadline in ["", "deadline: 1900-03-01"] {
        std::fs::write(&trail, format!("{TRAIL}{deadline}")).unwrap();
        let scenario = Scenario::load(&Request::new(&trail)).unwrap();
        let features = Arc::new(FeatureSet::new(scenario.content().clone()));
        let mut strategy = Strategy {
            config: Arc::new(StrategyConfig { max_idle: 100, ..StrategyConfig::default() }),
            ..Strategy::default()
        };
        let usual = vec![Response::Pick("walk".into())];
        Change::from(Edit::Usual { question: TURN_PROMPT.into(), usual }).apply(&mut strategy);
        let conditions = conditions(&features, &plan(&strategy).play(&scenario, &features).situations);
        assert!((40..=60).contains(&conditions.len()));
        let responses = [Response::Number(3), Response::Percent(135), Response::AllBut(7), Response::AllBut(0)];
        for (index, (condition, then)) in conditions.into_iter().zip(responses.into_iter().cycle()).enumerate() {
            let rule = Rule { when: vec![condition], then };
            Change::from(Edit::AddRule { question: format!("q{index}"), rule }).apply(&mut strategy);
        }
        let played = plan(&strategy).play(&scenario, &features);

        std::fs::write(&saved, bot_file(&features, &strategy, 0.5)).unwrap();
        let with_bot = Scenario::load(&Request { mods: vec![saved.clone()], ..Request::new(&trail) }).unwrap();
        let mut bot = Bot::new(with_bot.content(), "solved", None).unwrap();
        bot.begin(7);
        let (result, player) = ObservedBot { bot, observer: Answers::default() }.play(&with_bot, 7);
        result.unwrap();
        assert!(played.is_won && played.situations.len() > 6 * 60);
        assert!(
            played.situations.iter().map(|situation| &situation.answer).eq(player
                .observer
                .0
                .iter()
                .take(played.situations.len()))
        );
    }
}

/// The default budget counts steps, so they must not depend on what a thread has played before.
#[test]
fn a_game_takes_the_same_steps_each_time() {
    let scenario = Scenario::load(&Request::new("oregon-1848")).unwrap();
    let features = Arc::new(FeatureSet::new(scenario.content().clone()));
    let strategy = Strategy {
        config: Arc::new(StrategyConfig { max_idle: 100, ..StrategyConfig::default() }),
        ..Strategy::default()
    };
    let steps = |seed| GamePlan { seed, exploration: 1.0, ..plan(&strategy) }.play(&scenario, &features).steps;
    let [first, _, again] = [1, 2, 1].map(steps);
    assert!(first > 1000);
    assert_eq!(again, first);
}
