//! Warnings for content that nothing uses. What a mod merely inherits is not its author's concern.

use std::collections::{BTreeSet, HashSet};

use indexmap::IndexSet;

use super::linter::Linter;
use super::survey::is_inherited;
use crate::check::scenario::expects;
use crate::engine::base::text::{closest, excerpt};
use crate::engine::scenario::format::{OWN_PROMPTS, ScenarioSpec, Table, ids, shorter_ids};
use crate::engine::scenario::yaml::{Id, Node};

const MAX_BOTS_CHECKED: usize = 20;

impl<'a> Linter<'a> {
    pub(super) fn unused(&mut self) {
        // Before the YAML's own ids count as mentions: an event's id is also that of its question.
        let spec = self.spec();
        self.findings.strings.extend(spec.all_along().map(|id| id.value.clone()));
        self.findings.strings.extend(expects::events(spec).into_iter().map(|id| id.value));
        self.unused_events();
        self.findings.strings.extend(spec.mentioned_ids());
        self.findings.properties.extend(spec.mentioned_vars().into_iter().map(|id| id.value.clone()));
        for (id, var) in spec.vars.iter().chain(&spec.party.vars) {
            if var.name.is_none() && !self.findings.properties.contains(id.as_str()) {
                self.warn_unused(id, "no script uses the variable");
            }
        }
        for (id, ending) in &spec.endings {
            if ending.when.is_none() && !self.findings.mentions(id) {
                self.warn_unused(id, "neither a `when` nor a script brings the ending");
            }
        }
        self.unused_puzzles();
        self.unused_art();
        self.unused_answers();
        self.unused_rules(&spec.rules, true);
        self.misspelt_data();
    }

    fn spec(&self) -> &'a ScenarioSpec {
        &self.runner.host.content.spec
    }

    fn unused_events(&mut self) {
        let spec = self.spec();
        let mut brought: HashSet<&str> = spec.brought_events().into_iter().map(|id| id.as_str()).collect();
        brought.extend(spec.event_ids().filter(|id| self.findings.mentions(id)));
        for (id, table) in &spec.events {
            let is_never_rolled = table.after.as_ref().is_some_and(Vec::is_empty) && !self.findings.mentions(id);
            if !is_never_rolled {
                continue;
            }
            if !table.entries().any(|(event, _)| brought.contains(event.as_str())) {
                self.warn_unused(id, "nothing rolls the table");
                continue;
            }
            for (event, _) in table.entries().filter(|(event, _)| !brought.contains(event.as_str())) {
                self.warn_unused(event, "nothing brings the event");
            }
        }
    }

    fn unused_puzzles(&mut self) {
        for (id, puzzle) in &self.spec().puzzles {
            if puzzle.weight.is_some_and(|weight| weight.0 == 0.0) && !self.findings.mentions(id) {
                self.warn_unused(id, "nothing plays the puzzle");
            }
            for key in puzzle.data.keys().chain(puzzle.texts.keys()) {
                if !self.findings.mentions(key) {
                    self.warn_unused_near(key, "no script reads the setting", |linter| linter.nearest_string(key));
                }
            }
        }
    }

    fn unused_art(&mut self) {
        let spec = self.spec();
        let shown: HashSet<&str> = spec.art_in_use().into_iter().map(|id| id.as_str()).chain(["title"]).collect();
        for id in spec.art.keys() {
            if !shown.contains(id.as_str()) && !self.findings.mentions(id) {
                self.warn_unused(id, "nothing shows the picture");
            }
        }
    }

    /// Help, and a bot's functions, for questions that nothing asks.
    fn unused_answers(&mut self) {
        let asked = self
            .findings
            .strings
            .iter()
            .map(String::as_str)
            .chain(OWN_PROMPTS)
            .chain(["store.quantity", "store.sell.quantity"]);
        let asked: BTreeSet<String> = asked.flat_map(shorter_ids).map(String::from).collect();
        for id in self.spec().help.keys() {
            // The rest of a dotted id is often worked out, as in "hunt." + animal.
            if !shorter_ids(id).any(|id| asked.contains(id)) {
                self.warn_unused_near(id, "this help is for no question: nothing asks", |linter| {
                    closest(id, OWN_PROMPTS).map(String::from).or_else(|| linter.nearest_string(id))
                });
            }
        }
        self.misspelt_bot_functions(&asked.iter().map(|id| id.replace(['.', '-'], "_")).collect());
    }

    /// A bot would leave the question to chance, and its figures would be wrong with no sign of it.
    fn misspelt_bot_functions(&mut self, questions: &BTreeSet<String>) {
        let content = &self.runner.host.content;
        let own = content.spec.bots.values().filter(|bot| bot.script.span.layer() > 0 || content.layers.len() == 1);
        for bot in own.filter_map(|bot| self.runner.snippets.get(bot.script.0.0)?.as_deref()).take(MAX_BOTS_CHECKED) {
            let names: BTreeSet<&str> = bot.ast.iter_functions().map(|function| function.name).collect();
            for name in names {
                if self.findings.called.contains(name) || questions.contains(name) {
                    continue;
                }
                if let Some(near) = closest(name, questions.iter().map(String::as_str)) {
                    let message = format!("this bot's function `{name}` answers no question");
                    self.add_warning(
                        self.definition(bot, name).warning(message).hint(format!("did you mean `{near}`?")),
                    );
                }
            }
        }
    }

    /// Where scripts read no key of a table by name, they go through it, and so use them all.
    fn unused_rules(&mut self, table: &Table<Node>, is_top: bool) {
        let is_read_by_name = is_top || table.keys().any(|key| self.findings.properties.contains(key.as_str()));
        let is_a_list_of_entries = !is_top && table.values().all(|node| node.map().is_some());
        for (key, node) in table {
            if is_read_by_name && !is_a_list_of_entries && !self.may_be_read(key) {
                self.warn_unused_near(key, "no script reads the rule", |linter| {
                    closest(key, ids(table).filter(|other| linter.findings.mentions(other))).map(String::from)
                });
            } else if let Some(inner) = node.map() {
                self.unused_rules(inner, false);
            }
        }
    }

    /// The `data` of stops and ways may hold notes, so a key is named only if it is near to one that is read.
    fn misspelt_data(&mut self) {
        let spec = self.spec();
        let ways = spec.route.values().filter_map(|stop| stop.next.as_deref()).flat_map(|next| next.values());
        let tables: Vec<&Table<Node>> =
            spec.route.values().map(|stop| &stop.data).chain(ways.map(|way| &way.0.data)).collect();
        let keys = tables.iter().copied().chain([&spec.rules]).flat_map(ids);
        let read: IndexSet<&str> = keys.filter(|key| self.findings.mentions(key)).collect();
        for table in tables {
            for key in table.keys() {
                if self.may_be_read(key)
                    || self.is_at_warning_limit()
                    || is_inherited(&self.runner.host.content, &key.span)
                {
                    continue;
                }
                if let Some(near) = closest(key, read.iter().copied().filter(|other| !table.contains_key(*other))) {
                    let warning = key.span.warning(format!("no script reads the data `{}`", excerpt(key)));
                    self.add_warning(warning.hint(format!("did you mean `{near}`?")));
                }
            }
        }
    }

    /// The game reads a `label` and a `name`. A table keyed by item, stop or the like is read with ids that
    /// are worked out.
    fn may_be_read(&self, key: &str) -> bool {
        let spec = self.spec();
        self.findings.mentions(key)
            || matches!(key, "label" | "name")
            || spec.items.contains_key(key)
            || spec.route.contains_key(key)
            || spec.kinds.contains_key(key)
            || spec.actions.contains_key(key)
    }

    fn nearest_string(&self, id: &str) -> Option<String> {
        closest(id, self.findings.strings.iter().map(String::as_str)).map(String::from)
    }

    fn warn_unused(&mut self, id: &Id, what: &str) {
        self.warn_unused_near(id, what, |_| None);
    }

    fn warn_unused_near(&mut self, id: &Id, what: &str, near: impl FnOnce(&Self) -> Option<String>) {
        let is_setting = id.span.is_setting();
        if !is_setting && (self.is_at_warning_limit() || is_inherited(&self.runner.host.content, &id.span)) {
            return;
        }
        let mut error = id.span.error(format!("{what} `{}`", excerpt(id)));
        if let Some(near) = near(self) {
            error = error.hint(format!("did you mean `{near}`?"));
        }
        // A setting that changes nothing would make a whole sweep meaningless.
        if is_setting { self.report.add(error) } else { self.add_warning(error) }
    }
}
