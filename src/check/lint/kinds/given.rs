//! The kinds of all that a script is given: the scenario's values, and the results of functions.

use std::any::TypeId;
use std::collections::HashMap;

use rhai::{Array, Dynamic, ImmutableString};

use super::kind::Kind;
use super::variables;
use crate::check::lint::unit::Findings;
use crate::engine::scenario::format::ids;
use crate::engine::script::convert::{self, MemberRef};
use crate::engine::script::data::Data;
use crate::engine::script::{Function, ScriptHost};
use crate::engine::world::date::Date;

/// Rhai's functions that change their first argument, and give no result.
#[rustfmt::skip]
pub const CHANGERS: &[&str] = &[
    "append", "chop", "clear", "crop", "dedup", "fill_with", "for_each", "insert", "make_lower", "make_upper", "mixin",
    "pad", "push", "replace", "reverse", "set", "sort", "sort_by", "sort_desc", "splice", "trim", "truncate",
];

pub struct KnownKinds<'a> {
    pub rules: Kind,
    pub vars: HashMap<&'a str, Kind>,
    member_vars: HashMap<&'a str, Kind>,
    stop: Kind,
    way: Kind,
    item: Kind,
    grave: Kind,
    stop_id: Kind,
    stop_kind: Kind,
    event_id: Kind,
    ending_id: Kind,
    path: Kind,
    role: Kind,
    trait_id: Kind,
    /// Those who are none of the `people` go by their names.
    member_id: Kind,
    /// The settings of all the puzzles.
    settings: Kind,
}

impl<'a> KnownKinds<'a> {
    pub fn new(host: &'a ScriptHost, findings: &Findings) -> Self {
        let spec = &host.content.spec;
        let tables = &host.tables;
        let scenes = spec.placed_scenes();
        let texts = variables::yaml_texts(spec, &scenes);
        let traits = spec.traits_given().into_iter();
        let roles = spec.casts().into_iter();
        let grave = [("name", "".into()), ("epitaph", "".into()), ("date", Dynamic::from(Date::default()))];
        Self {
            rules: Kind::table(None, vec![tables.rules.clone()]),
            vars: variables::kinds(&spec.vars, &texts, findings),
            member_vars: variables::kinds(&spec.party.vars, &texts, findings),
            stop: Kind::table(Some("stop"), tables.stops.clone()),
            way: Kind::table(Some("way"), tables.ways.concat()),
            item: if tables.items.is_empty() { Kind::Unknown } else { Kind::table(Some("item"), tables.items.clone()) },
            grave: Kind::table(Some("grave"), vec![Data::new("grave", grave)]),
            stop_id: Kind::one_of(Some("stop"), ids(&spec.route)),
            stop_kind: Kind::one_of(Some("kind"), ids(&spec.kinds)),
            event_id: Kind::one_of(Some("event"), spec.event_ids()),
            ending_id: Kind::one_of(Some("ending"), ids(&spec.endings)),
            path: Kind::one_of(Some("event, choice or outcome"), scenes.iter().map(|placed| placed.path.as_str())),
            role: Kind::one_of(Some("role"), roles.flat_map(ids)),
            trait_id: Kind::one_of(Some("trait"), traits.map(|id| id.as_str()).chain(ids(&spec.party.traits))),
            member_id: match spec.party.people.len() {
                count if count >= spec.party.size() => Kind::one_of(Some("person"), ids(&spec.party.people)),
                _ => Kind::TEXT,
            },
            settings: Kind::table(None, tables.puzzles.clone()),
        }
    }

    /// A variable that the game gives to a snippet. All but two are roles.
    pub fn local(&self, name: &str) -> Kind {
        match name {
            "stop" => self.stop.clone(),
            "grave" => self.grave.clone(),
            _ => Kind::Member,
        }
    }

    pub fn property(&self, owner: &Kind, name: &str) -> Kind {
        match (owner, name) {
            (Kind::Table(tables), _) => tables.fields().get(name).cloned().unwrap_or(Kind::Unknown),
            (Kind::Member, _) if self.member_vars.contains_key(name) => self.member_vars[name].clone(),
            (Kind::Member, "id") => self.member_id.clone(),
            (Kind::Member, "traits") => Kind::list(self.trait_id.clone()),
            (Kind::Member, "name" | "fate") | (Kind::Date, "month_name") => Kind::TEXT,
            (Kind::Member, "alive" | "is_leader") | (Kind::Text(_) | Kind::List(_), "is_empty") => Kind::Flag,
            (Kind::Date, "year" | "month" | "day" | "days_in_month") => Kind::Number,
            (Kind::Text(_) | Kind::List(_), "len") => Kind::Number,
            _ => Kind::Unknown,
        }
    }

    /// What a puzzle's setting is, whether or not its YAML gives it.
    pub fn setting(&self, name: &str, fallback: Kind) -> Kind {
        let Kind::Table(settings) = &self.settings else { return Kind::Unknown };
        settings.fields().get(name).cloned().unwrap_or(Kind::Never).or(fallback).altered()
    }

    /// All that a function's first argument can be, for the ids of stories.
    pub fn ids_taken(&self, function: &Function) -> Option<&Kind> {
        match (function.module, function.name) {
            ("events", "chose") => Some(&self.path),
            ("party", "cast") => Some(&self.role),
            ("party", "with_trait") => Some(&self.trait_id),
            _ => None,
        }
    }

    /// The declared result of one of the game's functions, made more exact where its type says little.
    pub fn host_result(&self, function: &Function, arguments: &[Kind]) -> Kind {
        match (function.module, function.name) {
            ("route", "at") => self.stop_id.clone(),
            ("route", "kind") => self.stop_kind.clone(),
            ("route", "here" | "last_reached" | "next" | "start" | "goal" | "stop") => self.stop.clone(),
            ("route", "stops") => Kind::list(self.stop.clone()),
            ("route", "way") => self.way.clone(),
            ("route", "ways") => Kind::list(self.way.clone()),
            ("inventory", "item") => self.item.clone(),
            ("inventory", "items") => Kind::list(self.item.clone()),
            ("party", "members" | "living" | "with_trait") => Kind::list(Kind::Member),
            ("events", "roll") => Kind::list(self.event_id.clone()),
            ("game", "ending") => self.ending_id.clone(),
            ("game", "end") => Kind::Never,
            ("dice", "pick" | "weighted") => arguments[0].entry(),
            ("dice", "each" | "shuffled") => Kind::list(arguments[0].entry()),
            ("", "clamp") => Kind::Number,
            _ => of_type(function.returns),
        }
    }
}

pub fn of_type(id: TypeId) -> Kind {
    let is_any = |types: &[TypeId]| types.contains(&id);
    if is_any(&[TypeId::of::<i64>(), TypeId::of::<f64>(), TypeId::of::<convert::Number>()]) {
        Kind::Number
    } else if is_any(&[TypeId::of::<String>(), TypeId::of::<ImmutableString>()]) {
        Kind::TEXT
    } else if id == TypeId::of::<bool>() {
        Kind::Flag
    } else if id == TypeId::of::<Array>() {
        Kind::list(Kind::Unknown)
    } else if id == TypeId::of::<Date>() {
        Kind::Date
    } else if id == TypeId::of::<MemberRef>() {
        Kind::Member
    } else if id == TypeId::of::<()>() {
        Kind::Nothing
    } else {
        Kind::Unknown
    }
}

/// The result of one of Rhai's own functions, which declare none.
pub fn library_result(name: &str, first: &Kind) -> Kind {
    match (name, first) {
        ("len" | "index_of" | "to_int" | "to_float" | "parse_int" | "parse_float", _) => Kind::Number,
        ("abs" | "floor" | "ceiling" | "round" | "sqrt", _) | ("min" | "max", Kind::Number) => Kind::Number,
        ("to_string" | "to_upper" | "to_lower" | "sub_string" | "type_of", _) => Kind::TEXT,
        ("contains" | "is_empty" | "starts_with" | "ends_with" | "some" | "all", _) => Kind::Flag,
        ("keys", _) | ("split", Kind::Text(_)) => Kind::list(Kind::TEXT),
        ("values", _) | ("filter" | "extract", Kind::List(_)) => Kind::list(first.entry()),
        ("map", Kind::List(_)) => Kind::list(Kind::Unknown),
        _ if CHANGERS.contains(&name) => Kind::Nothing,
        _ => Kind::Unknown,
    }
}
