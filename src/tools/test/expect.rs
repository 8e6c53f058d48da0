//! Holding one run against what its test expects.

use std::fmt::Display;

use serde_json::json;

use super::format::{Bounds, Expect, range};
use super::given::index_in;
use super::given_story::{check_path, unknown};
use super::player::RunLog;
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Span;
use crate::engine::base::text::{commas, one_line, parse_decimal};
use crate::engine::game::{Conclusion, View};
use crate::engine::scenario::format::ids;
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::{Node, Spanned};
use crate::engine::world::value::Value;
use crate::tools::yaml_writer::inline;

const NONE: &str = "none";

pub struct Comparison<'a> {
    pub view: View<'a>,
    pub log: &'a RunLog,
    pub result: &'a Result<Conclusion, Diagnostic>,
    /// How many expectations there were.
    pub made: usize,
    pub failures: Vec<Diagnostic>,
}

impl Comparison<'_> {
    fn check(&mut self, holds: bool, span: &Span, what: &str, expected: impl Display, actual: impl Display) {
        self.made += 1;
        if !holds {
            self.failures.push(span.error(format!("{what}: expected {expected}, got {actual}")));
        }
    }

    fn same<T: Display>(&mut self, what: &str, expected: &Option<Spanned<T>>, actual: impl Display) {
        if let Some(expected) = expected {
            self.check(expected.to_string() == actual.to_string(), &expected.span, what, &expected.value, actual);
        }
    }

    fn same_list(&mut self, what: &str, expected: &Option<Spanned<Vec<String>>>, actual: &[String]) {
        if let Some(expected) = expected {
            self.check(
                expected.value == actual,
                &expected.span,
                what,
                inline(&json!(expected.value)),
                inline(&json!(actual)),
            );
        }
    }

    fn within(&mut self, what: &str, expected: Option<(&Span, Bounds)>, actual: Option<i64>) {
        if let Some((span, bounds)) = expected {
            let holds = actual.is_some_and(|actual| (bounds.0..=bounds.1).contains(&actual));
            self.check(holds, span, what, bounds, actual.map_or(NONE.into(), commas));
        }
    }

    fn value(&mut self, what: &str, expected: &Node, actual: &Value) -> Result<(), Diagnostic> {
        let (holds, shown) = match (actual.as_number(), range(expected, "", parse_decimal)) {
            (Some(number), Ok((low, high))) => {
                ((low - 1e-9..=high + 1e-9).contains(&number), expected.text().unwrap_or("").to_owned())
            }
            _ => read_value(expected, Some(actual)).map(|value| (value == *actual, inline(&json!(value))))?,
        };
        self.check(holds, &expected.span, what, shown, inline(&json!(actual)));
        Ok(())
    }

    /// An error is a mistake in the test itself.
    pub fn compare(&mut self, expect: &Expect) -> Result<(), Diagnostic> {
        self.state(expect)?;
        self.party(expect)?;
        self.story(expect)?;
        self.talk(expect);
        self.conclusion(expect)
    }

    fn state(&mut self, expect: &Expect) -> Result<(), Diagnostic> {
        let (content, world) = (self.view.content(), self.view.world());
        self.same("date", &expect.date, world.date);
        self.within("days", placed(&expect.days), Some(world.days_out()));
        self.within("distance", placed(&expect.distance), Some(world.place.travelled));
        self.same("at", &expect.at, world.place.at().map_or(NONE, |stop| content.stop_id(stop)));
        self.same("homeward", &expect.homeward, world.place.homeward);
        if let Some(cash) = &expect.cash {
            let actual = world.cents.map_or(NONE.into(), |cents| content.money_text(cents));
            self.check(world.cents == Some(cash.0), &cash.span, "cash", content.money_text(cash.0), actual);
        }
        for (id, bounds) in &expect.items {
            let count = world.inventory.0[index_in(&content.spec.items, "item", id)?].count;
            self.within(id, Some((&id.span, *bounds)), Some(count));
        }
        expect
            .vars
            .iter()
            .try_for_each(|(id, node)| self.value(id, node, &world.vars[index_in(&content.spec.vars, "variable", id)?]))
    }

    fn party(&mut self, expect: &Expect) -> Result<(), Diagnostic> {
        let (declared, world) = (&self.view.content().spec.party.vars, self.view.world());
        self.within("alive", placed(&expect.alive), Some(world.party.living().count() as i64));
        for (index, node) in expect.party.iter().enumerate() {
            let member = world.party.0.get(index).ok_or_else(|| node.span.error("the party has no such member"))?;
            let name = Value::Text(member.name.clone());
            let Some(fields) = node.map() else {
                self.value("name", node, &name)?;
                continue;
            };
            for (key, expected) in fields {
                let actual = match key.as_str() {
                    "name" => name.clone(),
                    "alive" => Value::Flag(member.is_alive()),
                    "left" if !declared.contains_key("left") => Value::Flag(member.left.is_some()),
                    "fate" => Value::Text(member.fate.clone().unwrap_or(NONE.into())),
                    "person" if !declared.contains_key("person") => Value::Text(member.id().to_owned()),
                    "traits" if !declared.contains_key("traits") => {
                        Value::List(member.traits.iter().cloned().map(Value::Text).collect())
                    }
                    _ => member.vars.get(key.as_str()).cloned().ok_or_else(|| {
                        unknown("key", key, ids(declared).chain(["name", "alive", "left", "fate", "person", "traits"]))
                    })?,
                };
                self.value(&format!("{}: {}", member.name, key.value), expected, &actual)?;
            }
        }
        Ok(())
    }

    fn story(&mut self, expect: &Expect) -> Result<(), Diagnostic> {
        let world = self.view.world();
        for path in &expect.chose {
            check_path(&self.view.content().spec, path)?;
            self.check(world.remembers(path), &path.span, "chose", &path.value, inline(&json!(world.story.chosen)));
        }
        let waiting: Vec<String> = world.story.waiting.iter().map(|consequence| consequence.event.clone()).collect();
        self.same_list("later", &expect.later, &waiting);
        let locked = self.log.waiting.iter().flat_map(|prompt| &prompt.locked);
        self.same_list("locked", &expect.locked, &locked.map(|locked| locked.choice.id.clone()).collect::<Vec<_>>());
        Ok(())
    }

    fn talk(&mut self, expect: &Expect) {
        let log = self.log;
        let mut journal = String::new();
        if !expect.journal.is_empty() {
            journal.extend(self.view.world().journal.iter().flat_map(|entry| [&entry.text, "\n"]));
        }
        let searches = [
            (&expect.says, &log.text, true, "is never said"),
            (&expect.never_says, &log.text, false, "is said"),
            (&expect.journal, &journal, true, "is not in the journal"),
        ];
        for (phrases, text, is_wanted, verdict) in searches {
            // An empty phrase is in every text, and so checks nothing.
            for phrase in phrases.iter().filter(|phrase| !phrase.trim().is_empty()) {
                self.made += 1;
                if contains_phrase(text, phrase) != is_wanted {
                    let lines: Vec<&str> = text.lines().collect();
                    let last = lines[lines.len().saturating_sub(15)..].join("\n");
                    self.failures.push(
                        phrase
                            .span
                            .error(format!("\"{}\" {verdict}", phrase.value))
                            .hint(format!("the text ends:\n{last}")),
                    );
                }
            }
        }
        self.same("asks", &expect.asks, log.waiting.as_ref().map_or(NONE, |prompt| &prompt.id));
        let options: Vec<String> =
            log.waiting.iter().flat_map(|prompt| prompt.options()).map(|option| option.id.clone()).collect();
        self.same_list("options", &expect.options, &options);
        self.same_list("events", &expect.events, &log.events);
        self.within("rejected", placed(&expect.rejected), Some(log.refusals.len() as i64));
    }

    fn conclusion(&mut self, expect: &Expect) -> Result<(), Diagnostic> {
        if let Some(ending) = expect.ending.as_ref().filter(|ending| ending.as_str() != NONE) {
            index_in(&self.view.content().spec.endings, "ending", ending)?;
        }
        let finish = if let Ok(Conclusion::Ended(finish)) = self.result { Some(finish) } else { None };
        self.same("ending", &expect.ending, finish.map_or(NONE, |finish| &finish.ending));
        self.same("outcome", &expect.outcome, finish.map_or(NONE.into(), |finish| finish.outcome.to_string()));
        self.within("score", placed(&expect.score), finish.and_then(|finish| finish.score));
        self.same(
            "solved",
            &expect.solved,
            if let Ok(Conclusion::Done(Some(solved))) = self.result { solved.to_string() } else { NONE.into() },
        );
        if let Some(expected) = &expect.error {
            let actual = self.result.as_ref().err().map_or(NONE, |fault| &fault.message);
            let holds = if expected.as_str() == NONE {
                self.result.is_ok()
            } else {
                self.result.is_err() && actual.contains(expected.as_str())
            };
            self.check(holds, &expected.span, "error", &expected.value, actual);
        }
        Ok(())
    }
}

pub fn contains_phrase(text: &str, phrase: &str) -> bool {
    // To YAML, the quotes that a word processor has curled are a part of the phrase.
    let unquoted = phrase.trim().strip_prefix('“').and_then(|rest| rest.strip_suffix('”'));
    one_line(text).contains(&one_line(unquoted.filter(|words| !words.contains('”')).unwrap_or(phrase)))
}

fn placed(bounds: &Option<Spanned<Bounds>>) -> Option<(&Span, Bounds)> {
    bounds.as_ref().map(|bounds| (&bounds.span, bounds.value))
}
