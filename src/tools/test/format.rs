//! The format of a test file. The comments on fields are the text of the schema and of the reference.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::base::source::Source;
use crate::engine::base::text::{commas, parse_whole, percent};
use crate::engine::scenario::format::{Chance, Count, Money, Outcome, Table};
use crate::engine::scenario::yaml::{self, Node, Spanned, written_as};
use crate::engine::world::chance;
use crate::engine::world::date::Date;
use crate::mods::check_format;

/// A test file's text as nodes and as tests.
pub fn read(source: &Arc<Source>) -> Result<(Node, TestFile), Report> {
    let mut report = Report::default();
    let mut node = yaml::parse(source, &mut report)?;
    check_format(node.take("format"), "test")?;
    let file: TestFile = yaml::read(&node, &mut report);
    if file.tests.is_empty() && !report.has_errors() {
        report.add(file.tests.span.error("there are no tests here"));
    }
    if report.has_errors() { Err(report) } else { Ok((node, file)) }
}

/// Tests of one scenario.
#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct TestFile {
    /// The version of this format: 1. A newer one is refused.
    #[expect(dead_code, reason = "checked before the rest is read; it is here for the schema")]
    pub format: Option<u64>,
    /// A name, or a path from this file. Required.
    pub scenario: Spanned<String>,
    /// Mods for every test, as with `--mod`.
    #[serde(default)]
    pub mods: Vec<String>,
    /// Values for every test, by path, as with `--set`.
    #[serde(default)]
    pub set: Table<Node>,
    /// The tests, by name. Required.
    pub tests: Spanned<Table<Test>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Test {
    /// More mods, for this test.
    pub mods: Vec<String>,
    /// More values, for this test.
    pub set: Table<Node>,
    /// The state to start from. With it, a whole game starts at a turn's menu; without it, at the introduction.
    pub given: Option<Given>,
    /// Runs this action once, with any arrival and ending but no event tables.
    pub action: Option<Spanned<String>>,
    /// Runs this event, then checks the endings.
    pub event: Option<Spanned<String>>,
    /// Rolls this table, then checks the endings.
    pub table: Option<Spanned<String>>,
    /// Arrives at this stop, with its events, then checks the endings.
    pub stop: Option<Spanned<String>>,
    /// Plays this puzzle. With none of these five, the test plays the whole game.
    pub puzzle: Option<Spanned<String>>,
    /// In a whole game: stops at the menu after this many turns.
    pub turns: Option<u64>,
    /// By default 1.
    pub seed: Option<u64>,
    /// A list forces the scripts' rolls in order. A map forces them by name: one value for every such roll, or a list
    /// for the first few. The path of a choice or an event forces its outcome.
    pub rolls: Option<Node>,
    /// Each is what a player would type, or `question: answer` to check the question's id too.
    pub answers: Vec<Spanned<ScriptedAnswer>>,
    /// The bot that answers once `answers` has run out.
    pub bot: Option<Spanned<String>>,
    /// Has the host play every puzzle, and solve it this often.
    pub skill: Option<Chance>,
    /// Whether `--bless` may rewrite this test.
    pub recorded: bool,
    /// What must be so afterwards. With `odds`, after every run.
    pub expect: Option<Spanned<Expect>>,
    /// Runs the test many times over, on seeds drawn from its own.
    pub odds: Option<Spanned<Odds>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Given {
    /// The stop that the party is at.
    pub at: Option<Spanned<String>>,
    /// At a fork: the way taken.
    pub toward: Option<Spanned<String>>,
    /// How far beyond `at` the party is, away from the start.
    pub past: Option<Spanned<Count>>,
    /// All that has been travelled. Without `at`, it places the party too.
    pub distance: Option<Spanned<Count>>,
    /// Whether the party has turned back.
    pub homeward: Option<bool>,
    /// Today.
    pub date: Option<Spanned<Date>>,
    /// The day of setting out.
    pub departed: Option<Spanned<Date>>,
    /// The money in hand.
    pub cash: Option<Spanned<Money>>,
    /// Stocks. The others are as at the start.
    pub items: Table<Count>,
    /// Variables. The others are as at the start.
    pub vars: Table<Node>,
    /// The first members, each a name or a map of `person`, `name`, `alive`, `fate`, `left`, `traits` and variables. The rest
    /// are the people that the event calls for, or take suggested names.
    pub party: Vec<Node>,
    /// The paths of the choices and outcomes that were taken before, and the ids of events that have happened.
    pub chose: Vec<Spanned<String>>,
    /// Events that are still to come, written as under `later`.
    pub later: Vec<Spanned<GivenLater>>,
    /// How often each stream of dice has run. `trail simulate` writes this, to repeat a fault.
    pub dice: Table<u64>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct GivenLater {
    /// The event's id. Required.
    pub event: Spanned<String>,
    /// It comes on reaching this many more stops.
    pub stops: Option<Count>,
    /// It comes once this many days have passed.
    pub days: Option<Count>,
    /// It comes on reaching this stop.
    pub at: Option<Spanned<String>>,
    /// The cast that it remembers: for each role, a person's id or a member's name.
    #[serde(default)]
    pub cast: Table<Spanned<String>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Expect {
    /// The date.
    pub date: Option<Spanned<Date>>,
    /// The days since setting out.
    pub days: Option<Spanned<Bounds>>,
    /// All that has been travelled.
    pub distance: Option<Spanned<Bounds>>,
    /// The stop that the party is at, or `none`.
    pub at: Option<Spanned<String>>,
    /// Whether the party has turned back.
    pub homeward: Option<Spanned<bool>>,
    /// The money in hand.
    pub cash: Option<Spanned<Money>>,
    /// Stocks.
    pub items: Table<Bounds>,
    /// Variables. A number may be given as `LOW to HIGH`.
    pub vars: Table<Node>,
    /// How many are alive.
    pub alive: Option<Spanned<Bounds>>,
    /// The first members, written as under `given`.
    pub party: Vec<Node>,
    /// Text that is said, or is in a question. Case counts; line breaks do not.
    pub says: Vec<Spanned<String>>,
    /// Text that is not.
    pub never_says: Vec<Spanned<String>>,
    /// Text that is in the journal.
    pub journal: Vec<Spanned<String>>,
    /// The id of the question that is waiting when the answers run out.
    pub asks: Option<Spanned<String>>,
    /// The ids of that question's options, in order.
    pub options: Option<Spanned<Vec<String>>>,
    /// The ids of its locked options, in order.
    pub locked: Option<Spanned<Vec<String>>>,
    /// Paths that the journey remembers.
    pub chose: Vec<Spanned<String>>,
    /// The ids of all the events that are still to come, in order.
    pub later: Option<Spanned<Vec<String>>>,
    /// How many of the answers are refused. By default none may be.
    pub rejected: Option<Spanned<Bounds>>,
    /// All the events that happen, in order.
    pub events: Option<Spanned<Vec<String>>>,
    /// The ending's id, or `none`.
    pub ending: Option<Spanned<String>>,
    /// `won`, `lost` or `quit`.
    pub outcome: Option<Spanned<Outcome>>,
    /// The ending's score.
    pub score: Option<Spanned<Bounds>>,
    /// Whether the `puzzle` is solved.
    pub solved: Option<Spanned<bool>>,
    /// Text that is in the message of a fault, or `none`. By default a fault fails the test.
    pub error: Option<Spanned<String>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Odds {
    /// How many runs. By default 1,000.
    pub games: Option<Spanned<Count>>,
    /// The share of runs that are won.
    pub won: Option<Spanned<Share>>,
    /// The share in which the `puzzle` is solved.
    pub solved: Option<Spanned<Share>>,
    /// The share with each ending.
    pub endings: Table<Share>,
    /// The share in which each event happens at least once.
    pub events: Table<Share>,
    /// The share in which each choice or outcome is taken, by its path.
    pub chose: Table<Share>,
    /// The share in which each text is said.
    pub says: Table<Share>,
}

#[derive(Debug, Clone, Default)]
pub struct ScriptedAnswer {
    pub prompt: Option<String>,
    pub line: String,
}

written_as!(ScriptedAnswer, "answer", ["string", "number", "boolean", "object"], |node| {
    match node.map().filter(|map| map.len() == 1).and_then(|map| map.first()) {
        Some((prompt, answer)) => {
            Ok(Self { prompt: Some(prompt.value.clone()), line: answer.scalar("an answer")?.to_owned() })
        }
        None => Ok(Self { prompt: None, line: node.scalar("an answer, or `question: answer`")?.to_owned() }),
    }
});

/// Reads `7` or `5 to 9`, with both ends included.
pub fn range<T: PartialOrd>(
    node: &Node,
    wanted: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<(T, T), Diagnostic> {
    let text = node.scalar(wanted)?;
    let (low, high) = text.split_once(" to ").or_else(|| text.split_once("..")).unwrap_or((text, text));
    parse(low).zip(parse(high)).filter(|(low, high)| low <= high).ok_or_else(|| node.mismatch(wanted))
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Bounds(pub i64, pub i64);

written_as!(Bounds, "count or range", ["integer", "string"], |node| {
    range(node, "a whole number, or a range such as `5 to 9`", parse_whole).map(|(low, high)| Self(low, high))
});

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.0 == self.1 {
            f.write_str(&commas(self.0))
        } else {
            write!(f, "{} to {}", commas(self.0), commas(self.1))
        }
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Share(pub f64, pub f64);

written_as!(Share, "range of shares", ["string"], |node| {
    match range(node, "a range such as `20% to 30%`", |text| chance::parse(text).ok())? {
        (0.0, 1.0) => Err(node.span.error("every share is from 0% to 100%, so this cannot fail")),
        (low, high) if low == high && low > 0.0 && low < 1.0 => {
            Err(node.span.error("chance will hardly ever give exactly this; write a range, such as `20% to 30%`"))
        }
        (low, high) => Ok(Self(low, high)),
    }
});

impl std::fmt::Display for Share {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} to {}", percent(self.0), percent(self.1))
    }
}
