//! From a fault deep in a game to a short test that fails alone.

use serde_json::{Value as Json, json};

use super::fault::Fault;
use crate::engine::base::source::Source;
use crate::engine::game::{Message, Reply, Scenario, TURN_PROMPT, View};
use crate::engine::world::World;
use crate::tools::Bot;
use crate::tools::observer::Observer;
use crate::tools::test::{Case, format, given, record};
use crate::tools::yaml_writer::{self};

/// A point from which the fault might be reached again, with the answers given since.
struct Checkpoint {
    event: Option<String>,
    world: World,
    first_reply: usize,
}

#[derive(Default)]
pub struct Recorder {
    replies: Vec<Reply>,
    turn: Option<Checkpoint>,
    event: Option<Checkpoint>,
}

impl Observer for Recorder {
    fn on_message(&mut self, message: Message, view: View) {
        let checkpoint =
            |event| Some(Checkpoint { event, world: view.world().clone(), first_reply: self.replies.len() });
        match message {
            Message::Event(id) => self.event = checkpoint(Some(id.to_owned())),
            Message::Answered { prompt, answer } => {
                if prompt == TURN_PROMPT {
                    self.turn = checkpoint(None);
                    self.event = None;
                }
                self.replies.push(Reply { prompt: prompt.to_owned(), answer: answer.to_owned() });
            }
            _ => {}
        }
    }
}

impl Recorder {
    pub fn answers(&self) -> Json {
        record::answers(&self.replies)
    }

    /// A test for the fault of the game just played. `whole_game` is a test that repeats all of that game,
    /// for when nothing shorter does.
    pub fn shrink(&self, scenario: &Scenario, bot: &Bot, fault: &Fault, whole_game: Json) -> Json {
        let content = scenario.content();
        // A test that runs into a limit is slow to try, so it is not minimized.
        let is_slow = bot.is_stuck() || scenario.view().runner().host.guard.tripped.get();
        let cause = Fault::cause(&fault.diagnostic);
        let fails = |test: &Json| fails_with(scenario, test, &cause);
        let from_checkpoint = |checkpoint: &Checkpoint| {
            let mut test = json!({ "given": given::as_given(&checkpoint.world, content) });
            match &checkpoint.event {
                Some(id) => test["event"] = id.clone().into(),
                None => test["turns"] = 1.into(),
            }
            test["seed"] = whole_game["seed"].clone();
            test["answers"] = record::answers(&self.replies[checkpoint.first_reply..]);
            // Once the fault is mended the game goes on, and someone has to answer.
            test["bot"] = whole_game["bot"].clone();
            test
        };
        let checkpoints = [&self.event, &self.turn].into_iter().flatten();
        let nearer = if bot.is_stuck() { None } else { checkpoints.map(from_checkpoint).find(fails) };
        let mut test = nearer.unwrap_or(whole_game);
        if !is_slow {
            minimize(&mut test, "/given", &fails);
        }
        test["expect"] = json!({ "error": "none" });
        test
    }
}

/// Takes out each part of the map at `pointer` without which the test still fails.
fn minimize(test: &mut Json, pointer: &str, fails: &dyn Fn(&Json) -> bool) {
    let keys: Vec<String> =
        test.pointer(pointer).and_then(Json::as_object).into_iter().flat_map(|map| map.keys().rev().cloned()).collect();
    for key in keys {
        let mut smaller = test.clone();
        smaller.pointer_mut(pointer).and_then(Json::as_object_mut).and_then(|map| map.shift_remove(&key));
        if fails(&smaller) {
            *test = smaller;
        } else if pointer == "/given" {
            minimize(test, &format!("{pointer}/{key}"), fails);
        }
    }
}

/// Goes by way of the YAML text, so that what is tried is what will be written.
fn fails_with(scenario: &Scenario, test: &Json, cause: &str) -> bool {
    let mut test = test.clone();
    test["expect"] = json!({ "error": "none" });
    let text = yaml_writer::document(&json!({ "scenario": "this", "tests": { "shrunk": test } }));
    let Ok((_, file)) = format::read(&Source::new("", &text)) else { return false };
    let mut verdicts = file.tests.iter().filter_map(|(name, test)| Case { name, test, scenario }.run().ok());
    verdicts.any(|verdict| verdict.result.is_err_and(|fault| Fault::cause(&fault) == cause))
}
