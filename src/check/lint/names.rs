//! Variables and properties: whether each name stands for something.

use rhai::{Expr, Namespace, Position, Stmt};

use super::linter::{Helper, Linter};
use super::syntax::{Link, global_name, unchain};
use super::unit::Unit;
use crate::engine::base::text::closest;
use crate::engine::scenario::code::Wanted;
use crate::engine::scenario::format::ids;
use crate::engine::script::convert::copy_of;
use crate::engine::script::data::Data;

impl Linter<'_> {
    /// A name that nothing in its script declares.
    pub(super) fn variable(&mut self, unit: &Unit, name: &str, at: Position) {
        if matches!(name, "rules" | "vars")
            || unit.usage.locals.iter().any(|local| local == name)
            || unit.defines_name(name)
        {
            return;
        }
        let spec = &self.runner.host.content.spec;
        let known = unit.names.variables.iter().chain(unit.usage.locals).map(String::as_str).chain(["rules", "vars"]);
        let hint = match closest(name, known) {
            Some(same) if same == name => "it is not known here: a variable ends with its { }, and functions \
                and closures see only their own arguments"
                .to_owned(),
            _ if spec.vars.contains_key(name) => format!("did you mean `vars.{name}`?"),
            _ if spec.rules.contains_key(name) => format!("did you mean `rules.{name}`?"),
            _ if spec.items.contains_key(name) => {
                format!("did you mean `inventory::count(\"{name}\")`, or the text \"{name}\"?")
            }
            Some(near) => format!("did you mean `{near}`?"),
            None if unit.is_inline() && matches!(name, "name" | "player" | "leader") => {
                format!("the leader is `party::leader()`; for any member, give the event `cast: {{ {name}: {{}} }}`")
            }
            None if unit.usage.wanted == Wanted::Number => {
                "write a number in figures, such as 2, or a chance as 50%; anything else is read as Rhai".to_owned()
            }
            None if unit.is_inline() => "this value is read as Rhai, where text goes in double quotes".to_owned(),
            None => format!("make it first with `let {name} = ...;`, or put text in double quotes"),
        };
        self.error(unit, at, |span| span.unknown("variable", name).hint(hint));
    }

    /// A name after `::` that is not called.
    pub(super) fn constant(&mut self, unit: &Unit, module: &Namespace, name: &str, at: Position) {
        let owner = match self.helper(unit, module.root()) {
            Helper::Found(helper) => helper,
            Helper::Broken => return,
            Helper::Unknown if module.root() == "global" => unit,
            Helper::Unknown if self.host_functions(unit, module.root()).next().is_some() => {
                let hint = format!("a function is called with brackets: {}::{name}()", module.root());
                return self.error(unit, at, |span| span.error(format!("`{name}` is not a value")).hint(hint));
            }
            Helper::Unknown => return self.unknown_module(unit, module.root(), module.position()),
        };
        let known = owner.compiled.ast.statements().iter().filter_map(|statement| match statement {
            Stmt::Var(variable, ..) => Some(variable.0.name.as_str()),
            _ => None,
        });
        if !known.clone().any(|constant| constant == name) {
            self.report.unknown(&self.span(unit, at), "constant", name, known);
        }
    }

    /// Follows `rules.a.b` and `vars.a` through the YAML.
    pub(super) fn chain(&mut self, unit: &Unit, chain: &Expr) {
        let vars = &self.runner.host.content.spec.vars;
        let (root, links) = unchain(chain);
        match (global_name(root), links.first()) {
            (Some("vars"), Some(Link::Property(name, at))) if !vars.contains_key(*name) => {
                self.report.unknown(&self.span(unit, *at), "variable", name, ids(vars));
            }
            (Some("rules"), _) => self.rule(unit, &links),
            _ => {}
        }
    }

    fn rule(&mut self, unit: &Unit, links: &[Link]) {
        let mut table = self.runner.host.tables.rules.clone();
        for link in links {
            let Link::Property(key, at) = *link else { return };
            match table.entries().get(key).map(copy_of::<Data>) {
                Some(Some(inner)) => table = inner,
                Some(None) => return,
                None if key == "id" => return,
                None => return self.unknown_rule(unit, &table, key, at),
            }
        }
    }

    fn unknown_rule(&mut self, unit: &Unit, table: &Data, key: &str, at: Position) {
        let known = table.entries().keys().map(String::as_str);
        let cut_short = format!("{key}-");
        let Some(whole) = known.clone().find(|other| other.starts_with(&cut_short)) else {
            return self.report.unknown(&self.span(unit, at), "rule", key, known);
        };
        let hint =
            format!("a script reads `-` as minus: write [\"{whole}\"] with no dot, or use `_` in the rule's name");
        self.error(unit, at, |span| span.unknown("rule", key).hint(hint));
    }

    /// It is an error only if nothing at all has the property.
    pub(super) fn property(&mut self, unit: &Unit, name: &str, at: Position) {
        let found = &self.findings;
        if found.own_keys.contains(name) || found.strings.contains(name) || self.library.has_property(name) {
            return;
        }
        let mut known: Vec<&str> = self.library.properties().chain(found.own_keys.iter().map(String::as_str)).collect();
        known.sort_unstable();
        let hint = match closest(name, known) {
            _ if self.library.has_function(name) => format!("did you mean `{name}()`?"),
            Some(near) => format!("did you mean `{near}`?"),
            None => "no table, member, date or map of this scenario has it".to_owned(),
        };
        self.error(unit, at, |span| span.unknown("property", name).hint(hint));
    }

    pub(super) fn assignment(&mut self, unit: &Unit, target: &Expr) {
        let (Expr::Dot(chain, ..) | Expr::Index(chain, ..)) = target else { return };
        let message = match (global_name(&chain.lhs), unit.usage.only_looks) {
            (Some("rules"), _) => "`rules` cannot be changed; declare what changes under `vars`".to_owned(),
            (Some("vars"), Some(why)) => format!("a variable cannot be set here: {why}"),
            _ => return,
        };
        self.error(unit, chain.lhs.position(), |span| span.error(message));
    }
}
