//! One game played by a strategy.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::strategy::{Change, FeatureSet, Memory, SHOPPING_PROMPTS, Situation, Strategy, dead_companions};
use crate::engine::base::costs::Expectation;
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Conclusion, Message, Scenario, TURN_PROMPT, View};
use crate::engine::scenario::format::Outcome;
use crate::engine::world::World;
use crate::engine::world::dice::Stream;
use crate::tools::Bot;
use crate::tools::fault::Fault;
use crate::tools::observer::{ObservedBot, Observer};
use crate::tools::shrink::Recorder;
use crate::tools::simulate::tally::last_stop;

/// Fewer than a bot's own limit, because a strategy that never gets anywhere is no fault of the trail's.
const MAX_ANSWERS: u64 = 10_000;
const MAX_TRACE_BYTES: usize = 512 << 10;
/// A refused answer is replaced by chance, which no one could follow as a strategy.
const REFUSAL_PENALTY: f64 = 0.05;

/// The worth of a lost game that got to the end, while wins are too few to steer by.
pub const SHAPING: f64 = 0.4;

/// All that decides how a game goes.
#[derive(Debug, Clone)]
pub struct GamePlan {
    pub strategy: Arc<Strategy>,
    pub seed: u64,
    pub skill: f64,
    /// The share of answers that are left to chance, to see what else there is.
    pub exploration: f64,
    pub keeps_situations: bool,
    /// Whether the game goes on by chance once the strategy is stuck, as it would for a saved bot.
    pub continues_when_stuck: bool,
}

#[derive(Debug, Default)]
pub struct GameRecord {
    pub is_won: bool,
    pub score: Option<i64>,
    /// What the game is worth to the search, by its aim: 1 for a win, or its score in the search's units.
    pub value: f64,
    /// None if the game was cut off, or had a fault.
    pub ending: Option<String>,
    pub fault: Option<Diagnostic>,
    pub hit_a_limit: bool,
    /// The share of the way that was travelled.
    pub progress: f64,
    pub travelled: i64,
    pub last_stop: (bool, usize),
    /// The last event of the last turn, if that turn had any.
    pub last_event: Option<String>,
    /// What each dead companion died of.
    pub deaths: Vec<String>,
    pub is_leader_dead: bool,
    pub answers: u64,
    pub had_a_puzzle: bool,
    /// What was left of each item.
    pub stocks: Vec<i64>,
    /// Roughly the work that the scripts did, and the same on any machine.
    pub steps: u64,
    /// The most questions that were asked in one place.
    pub longest_idle: u64,
    /// The questions outside puzzles, as far as there was room for them.
    pub situations: Vec<Situation>,
    lacks_situations: bool,
    was_refused: bool,
}

impl GameRecord {
    /// A loss also earns `shaping` times its progress, which gives the search something to climb while it seldom wins.
    pub fn reward(&self, shaping: f64) -> f64 {
        let reward = match self.ending {
            _ if self.is_won => self.value,
            Some(_) => self.value + shaping * self.progress,
            None => shaping * self.progress / 2.0,
        };
        if self.was_refused { reward - REFUSAL_PENALTY } else { reward }
    }

    /// Where this game would first go otherwise with a change. The index is past the last situation if the game may
    /// differ later than the situations that were kept.
    pub fn first_difference(&self, change: &Change, base: &Strategy, changed: &Strategy) -> Option<usize> {
        match change.first_difference(base, changed, &self.situations) {
            None if self.lacks_situations => Some(self.situations.len()),
            found => found,
        }
    }
}

/// Advises a bot as a strategy says, and keeps what it saw.
struct StrategyPlayer {
    plan: GamePlan,
    features: Arc<FeatureSet>,
    /// Its own, and nothing to do with the game's.
    dice: Stream,
    memory: Memory,
    heard: String,
    /// The question whose answer the game has yet to accept, and whether chance is giving that answer.
    pending: Option<(Situation, bool)>,
    trace_bytes: usize,
    /// The engine's count of steps at its latest message. It counts afresh from each question.
    steps_since_answer: u64,
    played: GameRecord,
}

impl StrategyPlayer {
    fn explores(&mut self, prompt: &Prompt) -> bool {
        // Half a purchase by chance would teach nothing.
        let is_shopping = SHOPPING_PROMPTS.contains(&prompt.id.as_str());
        self.plan.exploration >= 1.0 || (!is_shopping && self.dice.chance(self.plan.exploration))
    }

    fn is_stuck(&self) -> bool {
        self.memory.idle > self.plan.strategy.config.max_idle
    }

    /// A gain is not shown beside its option, so it is learnt by taking the option.
    fn note_gains(&mut self, world: &World) {
        let Some(last) = self.played.situations.last_mut().filter(|_| !self.played.lacks_situations) else { return };
        if last.travelled == world.place.travelled {
            for ((gain, before), now) in last.gains.iter_mut().zip(&last.numbers).zip(self.features.read_goods(world)) {
                *gain = gain.max(now - before);
            }
        }
    }

    fn keep(&mut self, situation: Situation) {
        self.trace_bytes += situation.bytes();
        if self.trace_bytes > MAX_TRACE_BYTES {
            self.played.lacks_situations = true;
        } else {
            self.played.situations.push(situation);
        }
    }
}

impl Observer for StrategyPlayer {
    fn on_message(&mut self, message: Message, view: View) {
        if let Message::Answered { .. } = message {
            self.played.steps += std::mem::take(&mut self.steps_since_answer);
        } else {
            self.steps_since_answer = view.runner().host.guard.steps();
        }
        self.note_gains(&view.world());
        match message {
            Message::Say(text) | Message::Warning(text) | Message::Heading(text) => self.heard.extend([text, "\n"]),
            Message::Event(id) => id.clone_into(self.played.last_event.get_or_insert_default()),
            Message::Answered { prompt, answer } => {
                if prompt == TURN_PROMPT {
                    self.played.last_event = None;
                }
                self.heard.clear();
                self.played.answers += 1;
                let Some((mut situation, is_exploring)) = self.pending.take() else {
                    self.played.had_a_puzzle = true;
                    return;
                };
                if is_exploring {
                    self.memory.note_answer(&self.features.content, prompt, answer);
                }
                if self.plan.keeps_situations {
                    answer.clone_into(&mut situation.answer);
                    self.keep(situation);
                }
            }
            _ => {}
        }
    }

    fn advise(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        let world = view.world();
        self.memory.note_question(&world);
        self.played.longest_idle = self.played.longest_idle.max(self.memory.idle);
        let mut situation = Situation::new(&self.features, &world, prompt, &self.heard, &self.memory);
        let is_a_scene = self.features.content.spec.scene(&prompt.id).is_some();
        if is_a_scene {
            situation.gains = self.features.read_goods(&world).map(|_| 0.0).collect();
        }
        drop(world);
        if self.plan.strategy.prices.is_some() && prompt.id != TURN_PROMPT {
            let expectations = expectations(prompt, view);
            if is_a_scene || expectations.iter().any(|expected| *expected != Expectation::default()) {
                situation.expectations = expectations;
            }
        }
        self.memory.note_heard(&situation.heard);
        if self.explores(prompt) && !self.plan.strategy.config.fixed.contains_key(&prompt.id) {
            self.pending = Some((situation, true));
            return None;
        }
        let decision = if self.is_stuck() { None } else { self.plan.strategy.decide(&situation) };
        let line = decision.map(|decision| decision.to_string());
        self.memory.note_answer(&self.features.content, &prompt.id, line.as_deref().unwrap_or_default());
        self.pending = Some((situation, false));
        line
    }

    fn should_stop(&self) -> bool {
        self.played.answers >= MAX_ANSWERS || (self.is_stuck() && !self.plan.continues_when_stuck)
    }
}

fn expectations(prompt: &Prompt, view: View) -> Vec<Expectation> {
    let Ok(game) = view.runner().host.hooks() else { return Vec::new() };
    prompt.options().iter().map(|option| game.expect_option(&prompt.id, &option.id)).collect()
}

impl GamePlan {
    fn player(&self, features: &Arc<FeatureSet>) -> ObservedBot<StrategyPlayer> {
        let advisor = StrategyPlayer {
            plan: self.clone(),
            features: features.clone(),
            dice: Stream::new(self.seed, "explore", 0),
            memory: Memory::new(&features.content),
            heard: String::new(),
            pending: None,
            trace_bytes: 0,
            steps_since_answer: 0,
            played: GameRecord::default(),
        };
        ObservedBot { bot: Bot::advised(self.skill, self.seed, self.exploration > 0.0), observer: advisor }
    }

    pub fn play(&self, scenario: &Scenario, features: &Arc<FeatureSet>) -> GameRecord {
        let (result, player) = self.player(features).play(scenario, self.seed);
        let view = scenario.view();
        let world = view.world();
        let travelled = world.place.travelled as f64;
        let mut played = GameRecord {
            hit_a_limit: player.hit_a_limit(scenario),
            was_refused: !player.bot.script_refusals().is_empty(),
            progress: travelled
                / (travelled + world.place.remaining(view.content().route_for(&world.place)) as f64).max(1.0),
            travelled: world.place.travelled,
            last_stop: last_stop(view),
            deaths: dead_companions(&world).map(String::from).collect(),
            is_leader_dead: world.party.0.first().is_some_and(|leader| leader.fate.is_some()),
            stocks: world.inventory.0.iter().map(|stock| stock.count).collect(),
            steps: player.observer.played.steps + view.runner().host.guard.steps(),
            ..player.observer.played
        };
        match result.map(Conclusion::into_finish) {
            Ok(Some(finish)) => {
                played.is_won = finish.outcome == Outcome::Won;
                played.value = played.is_won.into();
                played.score = finish.score;
                played.ending = Some(finish.ending);
            }
            Ok(None) => {}
            Err(fault) => played.fault = Some(fault),
        }
        played
    }

    /// A short test that runs into this game's fault.
    pub fn failing_test(&self, scenario: &Scenario, features: &Arc<FeatureSet>, fault: &Fault) -> Json {
        let ObservedBot { bot, observer: advisor } = self.player(features);
        let (_, player) = ObservedBot { bot, observer: (advisor, Recorder::default()) }.play(scenario, self.seed);
        let recorder = &player.observer.1;
        let whole_game = json!({ "seed": self.seed, "answers": recorder.answers(), "bot": Bot::RANDOM });
        recorder.shrink(scenario, &player.bot, fault, whole_game)
    }
}
