//! The kind of an expression: a literal, a variable, a call, or a chain of properties.

use std::any::TypeId;

use rhai::{Expr, FnCallExpr, Position};

use super::given::{library_result, of_type};
use super::kind::Kind;
use super::reader::Reader;
use crate::check::lint::syntax::{self, Link, literal, module_of};
use crate::engine::base::text::suggestion;
use crate::engine::script::Function;
use crate::engine::script::convert::Words;

impl<'a> Reader<'_, 'a> {
    pub fn expression(&mut self, expression: &'a Expr) -> Kind {
        self.result(expression, true)
    }

    pub fn result(&mut self, expression: &'a Expr, is_used: bool) -> Kind {
        match expression {
            Expr::BoolConstant(..) => Kind::Flag,
            Expr::IntegerConstant(..) | Expr::FloatConstant(..) => Kind::Number,
            Expr::StringConstant(..) => Kind::TEXT,
            Expr::InterpolatedString(parts, _) => {
                for part in parts.iter() {
                    self.words(part);
                }
                Kind::TEXT
            }
            Expr::Array(entries, _) => {
                let entry = entries.iter().fold(Kind::Never, |kind, entry| kind.or(self.optional_value(entry)));
                Kind::list(entry.when_given())
            }
            Expr::Map(map, _) => {
                for (_, value) in map.0.iter() {
                    self.optional_value(value);
                }
                Kind::Map
            }
            Expr::And(parts, _) | Expr::Or(parts, _) => {
                for part in parts.iter() {
                    self.condition(part);
                }
                Kind::Flag
            }
            Expr::Coalesce(parts, _) => {
                for part in parts.iter() {
                    self.expression(part);
                }
                Kind::Unknown
            }
            Expr::Variable(variable, ..) if variable.2.is_empty() => match self.variable(&variable.1) {
                Some(kind) => kind,
                None if variable.1 == "rules" => self.given.rules.clone(),
                None => Kind::Unknown,
            },
            Expr::Stmt(block) => self.block(block.statements(), is_used),
            Expr::FnCall(call, at) => self.call(call, *at, is_used),
            Expr::Dot(..) | Expr::Index(..) => self.chain(expression),
            // Among these is `()`, which is written by an author who expects no value.
            _ => Kind::Unknown,
        }
    }

    pub fn call(&mut self, call: &'a FnCallExpr, at: Position, is_used: bool) -> Kind {
        let name = call.name.as_str();
        if !rhai::is_valid_identifier(name) {
            return self.operator(call, at, is_used);
        }
        let module = module_of(call);
        let owner = if module.is_empty() { Some(self.unit) } else { self.linter.helper(self.unit, module).found() };
        if let Some(owner) = owner
            && let Some(function) = owner.functions.get(&(name, call.args.len()))
        {
            self.arguments(&call.args);
            return self.function(owner, function);
        }
        if let Some(function) = self.linter.host_function(self.unit, call) {
            return self.host_call(function, call);
        }
        match &call.args[..] {
            [first, rest @ ..] if module.is_empty() => {
                let kind = self.optional_value(first);
                self.library_call(name, (first, &kind), rest, at)
            }
            arguments => {
                self.arguments(arguments);
                Kind::Unknown
            }
        }
    }

    fn arguments(&mut self, arguments: &'a [Expr]) {
        for argument in arguments {
            self.optional_value(argument);
        }
    }

    fn host_call(&mut self, function: &Function, call: &'a FnCallExpr) -> Kind {
        let mut kinds = Vec::new();
        for ((argument, param), taken) in call.args.iter().zip(function.params).zip(function.takes) {
            kinds.push(match of_type(*taken) {
                _ if *taken == TypeId::of::<Words>() => self.words(argument),
                Kind::Unknown => self.optional_value(argument),
                wanted => self.value_like(argument, &wanted, &format_args!("`{param}`")),
            });
            if *taken == TypeId::of::<i64>()
                && let Expr::FloatConstant(number, at) = argument
                && number.fract() != 0.0
            {
                self.warn(*at, format!("`{param}` must be a whole number"), "`whole(...)` rounds one");
            }
        }
        if let Some(ids) = self.given.ids_taken(function) {
            self.written_id(ids, &call.args[0]);
        }
        if let Some(options) = syntax::all_options(call) {
            return Kind::one_of(Some("option"), options);
        }
        if let ("puzzle", "setting") = (function.module, function.name) {
            return literal(&call.args[0]).map_or(Kind::Unknown, |name| self.given.setting(name, kinds[1].clone()));
        }
        self.given.host_result(function, &kinds)
    }

    fn library_call(&mut self, name: &str, first: (&Expr, &Kind), rest: &'a [Expr], at: Position) -> Kind {
        match (name, rest) {
            ("contains", [sought]) => self.search(first, sought, at),
            _ => self.arguments(rest),
        }
        library_result(name, first.1)
    }

    fn chain(&mut self, chain: &'a Expr) -> Kind {
        let (root, links) = syntax::unchain(chain);
        let (mut kind, links) = match (syntax::global_name(root), &links[..]) {
            (Some("vars"), [Link::Property(name, _), rest @ ..]) => {
                (self.given.vars.get(name).cloned().unwrap_or(Kind::Unknown), rest)
            }
            (_, links) => (self.optional_value(root), links),
        };
        for (index, link) in links.iter().enumerate() {
            // The kind is no longer that of the root once a step has been taken.
            let owner = if index == 0 { root } else { chain };
            kind = match *link {
                Link::Property(name, at) => self.property(&kind, name, at),
                Link::Method(call, at) => self.method((owner, &kind), call, at),
                Link::Index(key) => {
                    self.value(key);
                    match literal(key) {
                        Some(key) if matches!(kind, Kind::Table(_)) => self.given.property(&kind, key),
                        _ => kind.entry(),
                    }
                }
            };
            if index + 1 < links.len() {
                if let (Kind::Nothing, Link::Method(call, at)) = (&kind, link) {
                    self.no_result(Some(call), *at, &kind);
                }
                kind = kind.when_given();
            }
        }
        kind
    }

    fn method(&mut self, owner: (&Expr, &Kind), call: &'a FnCallExpr, at: Position) -> Kind {
        let name = call.name.as_str();
        if let Some(function) = self.unit.functions.get(&(name, call.args.len())) {
            self.arguments(&call.args);
            return self.function(self.unit, function);
        }
        let result = self.library_call(name, owner, &call.args, at);
        let may_be_a_closure_in_a_map =
            matches!(owner.1, Kind::Unknown | Kind::Map) && self.linter.findings.own_keys.contains(name);
        if may_be_a_closure_in_a_map { Kind::Unknown } else { result }
    }

    fn property(&mut self, owner: &Kind, name: &str, at: Position) -> Kind {
        let kind = self.given.property(owner, name);
        if !kind.is_unknown() || self.linter.is_at_warning_limit() {
            return kind;
        }
        let library = &self.linter.library;
        let is_its_type = |id| of_type(id).is_like(owner);
        let hint = match owner {
            Kind::Table(tables) if tables.noun.is_some() && !tables.fields().contains_key(name) => {
                let data = self.given.property(owner, "data");
                if matches!(&data, Kind::Table(data) if data.fields().contains_key(name)) {
                    format!("did you mean `data.{name}`?")
                } else {
                    suggestion(name, tables.fields().keys().map(String::as_str))
                }
            }
            Kind::Member | Kind::Date | Kind::Text(_) | Kind::List(_) | Kind::Number
                if !library.has_property_of(name, is_its_type) =>
            {
                let mut known: Vec<&str> =
                    library.properties().filter(|other| library.has_property_of(other, is_its_type)).collect();
                known.sort_unstable();
                suggestion(name, known)
            }
            _ => return kind,
        };
        self.warn(at, format!("{} has no `{name}`", owner.words()), hint);
        kind
    }
}
