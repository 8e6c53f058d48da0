//! What a player may look at.

use std::cell::Ref;

use indexmap::IndexMap;
use serde_json::json;

use super::message::Message;
use super::screens::{Goods, MapScreen, Panel};
use super::snapshot::Snapshot;
use super::state::GameState;
use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::one_line;
use crate::engine::language::{Language, tr};
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::{Table, Var};
use crate::engine::script::{GameResult, ScriptRunner};
use crate::engine::world::World;
use crate::engine::world::diary::Recorded;
use crate::engine::world::value::Value;

/// A look at the game as it stands. Looking changes nothing.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) &'a GameState);

/// For the host of a bot, and never for its script.
pub struct PuzzleView {
    /// Differs for each puzzle of a game.
    pub serial: u64,
    pub right_answer: Option<String>,
}

impl<'a> View<'a> {
    /// A message as plain text, on one line or several. None for a picture in text, and for what is not meant to be read.
    pub fn plain(&self, message: Message) -> Option<String> {
        let language = self.language();
        let text = match message {
            Message::Say(text)
            | Message::Heading(text)
            | Message::Aside(text)
            | Message::Help(text)
            | Message::Rejected(text) => text.to_owned(),
            Message::Warning(text) => tr!(language, "warning", text = text),
            Message::Picture { alt, .. } => tr!(language, "picture", alt = alt),
            Message::Link { title, url } => format!("{}\n{url}", tr!(language, "link", title = title)),
            Message::Recap(text) => format!("{}\n{text}", tr!(language, "recap")),
            Message::Status => self.status().plain(language),
            Message::Goods => self.goods().plain(language),
            Message::Map => self.map().plain(language),
            Message::Journal => self.journal().iter().map(|(date, text)| format!("{date}: {text}\n")).collect(),
            Message::Save => tr!(language, "not-being-saved"),
            Message::End(finish) => finish.results.iter().map(|(label, text)| format!("{label}: {text}\n")).collect(),
            Message::Art(_)
            | Message::Break
            | Message::Event(_)
            | Message::Branch(_)
            | Message::WentBack(_)
            | Message::Answered { .. } => return None,
        };
        Some(text.trim_end().to_owned())
    }

    /// The whole state that a player can know, as the JSON text that `trail play --json` sends.
    pub fn state_json(&self) -> String {
        self.state().to_string()
    }

    pub(crate) fn state(&self) -> serde_json::Value {
        let content = self.content();
        let world = self.world();
        let spec = &content.spec;
        let place = &world.place;
        let party = world.party.members().map(|member| {
            let mut shown = json!({ "name": member.name, "alive": member.is_alive() });
            if let Some(person) = &member.person {
                shown["id"] = json!(person);
            }
            if member.person.is_some() || !member.traits.is_empty() {
                shown["traits"] = json!(member.traits);
            }
            for (id, value) in visible(&spec.party.vars, &member.vars) {
                shown[id] = json!(value);
            }
            shown
        });
        let next = place.next(content.route_for(place));
        json!({
            "date": world.date.to_string(),
            "distance": place.travelled,
            "at": place.at().map(|stop| content.stop_id(stop)),
            "cash_cents": world.cents,
            "items": world.inventory.0.iter().map(|stock| (&stock.id, stock.count)).collect::<IndexMap<_, _>>(),
            "party": party.collect::<Vec<_>>(),
            "next": next.map(|way| content.stop_id(way.to)),
            "to_next": next.map(|way| way.distance),
            "remaining": place.remaining(content.route_for(place)),
            "homeward": place.homeward,
            "vars": visible(&spec.vars, &world.vars),
            "units": {
                "distance": spec.units.distance.many,
                "currency": world.cents.map(|_| &spec.units.currency),
                "items": spec.items.iter().map(|(id, item)| (id.as_str(), &item.unit.many)).collect::<IndexMap<_, _>>(),
            },
        })
    }

    /// A fault is kept for the game, which stops as soon as the player hands control back.
    pub(crate) fn or_fault<T: Default>(&self, result: GameResult<T>) -> T {
        result.unwrap_or_else(|halt| {
            self.0.run_state().view_fault.get_or_insert(halt);
            T::default()
        })
    }

    pub(crate) fn status(&self) -> Panel {
        self.or_fault(self.0.status())
    }

    pub(crate) fn goods(&self) -> Goods {
        self.or_fault(self.0.goods())
    }

    pub(crate) fn map(&self) -> MapScreen {
        self.or_fault(self.0.map())
    }

    pub(crate) fn help(&self, prompt: &Prompt) -> String {
        self.or_fault(self.0.help(prompt))
    }

    /// Dates and entries, with the player's own choices and notes among them.
    pub(crate) fn journal(&self) -> Vec<(String, String)> {
        let content = self.content();
        let world = self.world();
        if world.journal.is_empty() {
            return vec![(content.date_text(world.date), tr!(self.language(), "journal-empty"))];
        }
        let line = |(date, entry): (_, Recorded)| {
            let text = match entry {
                Recorded::Journal(text) => text.to_owned(),
                Recorded::Note(note) => format!("{} {}", tr!(self.language(), "diary-note"), one_line(&note.text)),
                Recorded::Decision(made) => format!("{} {}", made.question, made.label),
            };
            (content.date_text(date), text)
        };
        self.with_snapshot(|snapshot| snapshot.timeline(&world).into_iter().map(line).collect()).unwrap_or_else(|| {
            world.journal.iter().map(|entry| (content.date_text(entry.date), entry.text.clone())).collect()
        })
    }

    /// The scenario's own lines of results as they stand. Before an ending they may not work out, and there are none.
    pub(crate) fn own_results(&self) -> Vec<(String, String)> {
        let lines = self.0.lines(&self.content().spec.results).unwrap_or_default();
        lines.into_iter().map(|line| (line.label, line.text)).collect()
    }

    pub(crate) fn content(&self) -> &'a ScenarioContent {
        self.0.content()
    }

    pub(crate) fn language(&self) -> &'a Language {
        self.0.language()
    }

    pub(crate) fn world(&self) -> Ref<'a, World> {
        self.0.world()
    }

    pub(crate) fn runner(&self) -> &'a ScriptRunner {
        &self.0.runner
    }

    /// Works on the point that the journey has reached, if the run keeps it.
    pub(crate) fn with_snapshot<T>(&self, work: impl FnOnce(&Snapshot) -> T) -> Option<T> {
        self.0.run_state().snapshot.as_ref().map(work)
    }

    /// For a player that has a place of its own for notes. None if the run keeps no snapshot.
    pub(crate) fn edit_snapshot<T>(&self, edit: impl FnOnce(&mut Snapshot) -> T) -> Option<T> {
        self.0.run_state().snapshot.as_mut().map(edit)
    }

    /// The forced rolls that no roll has taken.
    pub(crate) fn unused_rolls(&self) -> Vec<String> {
        self.0.step_state().forced.unused()
    }

    /// Whether `back` would leave the action under way.
    pub(crate) fn can_go_back(&self) -> bool {
        self.0.can_go_back()
    }

    pub(crate) fn is_in_a_puzzle(&self) -> bool {
        self.0.step_state().puzzle.is_some()
    }

    pub(crate) fn puzzle(&self) -> Option<PuzzleView> {
        let right_answer = self.0.step_state().puzzle.as_ref()?.solution.as_ref()?.front().cloned();
        Some(PuzzleView { serial: self.0.run_state().puzzles_begun, right_answer })
    }
}

fn visible<'a>(declared: &Table<Var>, values: &'a IndexMap<String, Value>) -> IndexMap<&'a str, &'a Value> {
    values
        .iter()
        .zip(declared.values())
        .filter(|(_, var)| var.visible)
        .map(|((id, value), _)| (id.as_str(), value))
        .collect()
}
