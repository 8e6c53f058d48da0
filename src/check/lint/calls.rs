//! Calls: whether the function exists, takes that many arguments, and knows the ids it is given.

use indexmap::IndexSet;
use rhai::{Expr, FnCallExpr, Position, SwitchCasesCollection};

use super::linter::{Helper, Linter, cases_outside};
use super::syntax::{all_options, literal, module_of};
use super::unit::Unit;
use crate::engine::base::source::Span;
use crate::engine::base::text::{closest, counted, listing};
use crate::engine::scenario::format::ids;
use crate::engine::script::Function;
use crate::engine::script::convert::as_decimal;
use crate::engine::world::{chance, money::NO_MONEY};

/// Part of the language, and so in no list of functions.
const KEYWORDS: [&str; 3] = ["type_of", "call", "is_def_var"];

impl Linter<'_> {
    pub(super) fn call(&mut self, unit: &Unit, call: &FnCallExpr, at: Position) {
        let name = call.name.as_str();
        if call.is_operator_call() || !rhai::is_valid_identifier(name) || KEYWORDS.contains(&name) {
            return self.comparison(unit, call);
        }
        let module = module_of(call);
        let count = call.args.len();
        if module.is_empty() && unit.defines(name, count) {
            return;
        }
        if let Some(function) = self.host_function(unit, call) {
            return self.host_call(unit, function, call, at);
        }
        let mut forms: Vec<(&str, usize)> =
            self.host_functions(unit, module).map(|function| (function.name, function.params.len())).collect();
        match self.helper(unit, module) {
            Helper::Broken => return,
            Helper::Found(helper) if helper.defines(name, count) => return,
            Helper::Found(helper) => forms.extend(helper.functions.keys()),
            Helper::Unknown if module.is_empty() => {
                if self.library.argument_counts(name).any(|taken| taken == count) {
                    return;
                }
                forms.extend(unit.functions.keys());
                forms.extend(self.library.argument_counts(name).map(|count| (name, count)));
            }
            Helper::Unknown if forms.is_empty() => return self.unknown_module(unit, module, call.namespace.position()),
            Helper::Unknown => {}
        }
        let of_host = self.host_functions(unit, module).filter(|function| function.name == name);
        let signatures: Vec<String> = of_host.map(Function::signature).collect();
        self.no_such_form(call, &self.span(unit, at), &forms, &signatures);
    }

    pub(super) fn method(&mut self, unit: &Unit, call: &FnCallExpr, at: Position) {
        let name = call.name.as_str();
        if unit.defines(name, call.args.len()) || KEYWORDS.contains(&name) || self.findings.own_keys.contains(name) {
            return;
        }
        // What stands before the dot is the first argument.
        let mut forms: Vec<(&str, usize)> =
            self.library.argument_counts(name).filter_map(|count| Some((name, count.checked_sub(1)?))).collect();
        if !forms.contains(&(name, call.args.len())) {
            forms.extend(unit.functions.keys());
            self.no_such_form(call, &self.span(unit, at), &forms, &[]);
        }
    }

    fn no_such_form(&mut self, call: &FnCallExpr, span: &Span, forms: &[(&str, usize)], signatures: &[String]) {
        let name = call.name.as_str();
        let mut counts: Vec<usize> =
            forms.iter().filter(|(other, _)| *other == name).map(|(_, count)| *count).collect();
        if counts.is_empty() {
            return self.unknown_function(call, span, forms);
        }
        counts.sort_unstable();
        counts.dedup();
        let takes = listing(&counts.iter().map(usize::to_string).collect::<Vec<_>>(), "or");
        let given = counted(call.args.len() as i64, "argument", "arguments");
        let mut error = span.error(format!("`{name}` is given {given}, but takes {takes}"));
        if !signatures.is_empty() {
            error = error.hint(format!("write {}", listing(signatures, "or")));
        }
        self.report.add(error);
    }

    fn unknown_function(&mut self, call: &FnCallExpr, span: &Span, forms: &[(&str, usize)]) {
        let name = call.name.as_str();
        let mut known: IndexSet<&str> = forms.iter().map(|(name, _)| *name).collect();
        if call.namespace.is_empty() {
            let mut of_library: Vec<&str> = self.library.functions().collect();
            of_library.sort_unstable();
            known.extend(closest(name, of_library));
        }
        if closest(name, known.iter().copied()).is_none()
            && let Some(elsewhere) = self.runner.functions().iter().find(|function| function.name == name)
        {
            let hint = format!("did you mean `{}`?", elsewhere.full_name());
            return self.report.add(span.unknown("function", name).hint(hint));
        }
        self.report.unknown(span, "function", name, known);
    }

    fn host_call(&mut self, unit: &Unit, function: &Function, call: &FnCallExpr, at: Position) {
        let spec = &self.runner.host.content.spec;
        let problem = match (function.module, function.name, unit.usage.only_looks) {
            (.., Some(why)) if function.acts => Some(format!("`{}` cannot be used here: {why}", function.full_name())),
            // A file that asks whether there is money is written for trails with it and without.
            ("money", ..) if spec.has_no_money() && !self.span(unit, at).source.text.contains("money::exists") => {
                Some(NO_MONEY.to_owned())
            }
            ("date", "deadline" | "days_left", _) if spec.deadline.is_none() => {
                Some("this trail has no `deadline`".to_owned())
            }
            ("puzzle", "play", _) if spec.puzzles.is_empty() => Some("this trail has no `puzzles`".to_owned()),
            _ => None,
        };
        if let Some(problem) = problem {
            self.error(unit, at, |span| span.error(problem));
        }
        for (param, argument) in function.params.iter().zip(&call.args) {
            self.literal_id(unit, param, argument);
            if *param == "chance"
                && let Some(number) = argument.get_literal_value(None).as_ref().and_then(as_decimal)
                && let Err(why) = chance::check(number)
            {
                self.error(unit, argument.position(), |span| span.error(why));
            }
        }
        self.option_keys(unit, call);
    }

    fn literal_id(&mut self, unit: &Unit, what: &str, argument: &Expr) {
        let Some(id) = literal(argument) else { return };
        let content = &self.runner.host.content;
        let spec = &content.spec;
        let known: Box<dyn Iterator<Item = &str>> = match what {
            "item" if !spec.items.contains_key(id) => Box::new(ids(&spec.items)),
            "stop" if !spec.route.contains_key(id) => Box::new(ids(&spec.route)),
            "kind" if !spec.kinds.contains_key(id) => Box::new(ids(&spec.kinds)),
            "table" if !spec.events.contains_key(id) => Box::new(ids(&spec.events)),
            "puzzle" if !spec.puzzles.contains_key(id) => Box::new(ids(&spec.puzzles)),
            "ending" if !spec.endings.contains_key(id) => Box::new(ids(&spec.endings)),
            "picture" if !spec.art.contains_key(id) => Box::new(ids(&spec.art)),
            "message" if !content.language().has_message(id) => Box::new(content.message_ids()),
            "event" if !self.events.contains(id) => Box::new(spec.event_ids()),
            _ => return,
        };
        let span = Span { length: id.chars().count() + 2, ..self.span(unit, argument.position()) };
        self.report.unknown(&span, what, id, known);
    }

    /// A misspelt case of `switch choose(...)` would never be taken.
    pub(super) fn switch(&mut self, unit: &Unit, (subject, cases): &(Expr, SwitchCasesCollection)) {
        let Expr::FnCall(call, _) = subject else { return };
        let Some(options) = all_options(call) else { return };
        let Some(hashes) = self.case_hashes(options.iter().copied()) else { return };
        for result in cases_outside(cases, &hashes) {
            self.error(unit, result.start_position(), |span| {
                span.error("the case before this `=>` is none of the options")
                    .hint(format!("choose from {}", options.join(", ")))
            });
        }
    }

    /// `route::at() == "misspelt"` and `choose(...) == "misspelt"` would only ever be false.
    fn comparison(&mut self, unit: &Unit, comparison: &FnCallExpr) {
        let ([Expr::FnCall(call, _), other] | [other, Expr::FnCall(call, _)]) = &comparison.args[..] else { return };
        let Some(id) = literal(other) else { return };
        if id.is_empty() || !matches!(comparison.name.as_str(), "==" | "!=") {
            return;
        }
        match (module_of(call), call.name.as_str()) {
            ("route", "at") => self.literal_id(unit, "stop", other),
            ("route", "kind") => self.literal_id(unit, "kind", other),
            _ => {
                if let Some(options) = all_options(call)
                    && !options.contains(&id)
                {
                    self.report.unknown(&self.span(unit, other.position()), "option", id, options);
                }
            }
        }
    }
}
