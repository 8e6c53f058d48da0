//! What can be told of a value without running anything.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use rhai::{Array, Dynamic};

use crate::engine::script::convert::copy_of;
use crate::engine::script::data::Data;
use crate::engine::world::date::Date;

#[derive(Clone)]
pub enum Kind {
    /// Could be anything, and so is never warned of.
    Unknown,
    /// The script does not get past it, as with `return`.
    Never,
    /// No result.
    Nothing,
    /// This kind on some paths, and no result on others.
    Maybe(Rc<Kind>),
    Flag,
    Number,
    Date,
    Member,
    Map,
    /// With all that it can be, where that is known.
    Text(Option<Rc<Ids>>),
    List(Rc<Kind>),
    Table(Rc<TableKinds>),
}

/// All that a piece of text can be.
pub struct Ids {
    /// What each is, such as "stop". None for an author's own values, which a setting may change.
    pub noun: Option<&'static str>,
    pub known: IndexSet<String>,
    /// As the cases of a `switch`.
    pub hashes: OnceCell<Option<HashSet<u64>>>,
}

/// All that a table can be. What they hold is worked out once, when it is first asked for.
pub struct TableKinds {
    /// For tables that the game makes, which all have the same keys.
    pub noun: Option<&'static str>,
    all: Vec<Data>,
    fields: OnceCell<IndexMap<String, Kind>>,
    entry: OnceCell<Kind>,
    names: OnceCell<Rc<Ids>>,
}

impl Kind {
    pub const TEXT: Self = Self::Text(None);

    /// Lists are followed two deep, or a script that nests them without end would make the check slow.
    pub fn list(entry: Self) -> Self {
        let is_too_deep = matches!(&entry, Self::List(inner) if matches!(**inner, Self::List(_)));
        Self::List(Rc::new(if is_too_deep { Self::Unknown } else { entry }))
    }

    pub fn one_of(noun: Option<&'static str>, known: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::Text(Some(Ids::new(noun, known)))
    }

    pub fn table(noun: Option<&'static str>, all: Vec<Data>) -> Self {
        let tables = TableKinds { noun, all, fields: OnceCell::new(), entry: OnceCell::new(), names: OnceCell::new() };
        Self::Table(Rc::new(tables))
    }

    /// The kind that values from the YAML have in common.
    pub fn of_values(values: &[Dynamic]) -> Self {
        let all = |is_kind: fn(&Dynamic) -> bool| !values.is_empty() && values.iter().all(is_kind);
        if all(|value| value.is_int() || value.is_float()) {
            Self::Number
        } else if all(Dynamic::is_bool) {
            Self::Flag
        } else if all(Dynamic::is::<Date>) {
            Self::Date
        } else if all(Dynamic::is_string) {
            // A lone value is a setting, and is there to be changed.
            if values.len() == 1 { Self::TEXT } else { Self::one_of(None, values.iter().map(Dynamic::to_string)) }
        } else if all(Dynamic::is_array) {
            Self::list(Self::of_values(&values.iter().filter_map(copy_of::<Array>).flatten().collect::<Vec<_>>()))
        } else if all(Dynamic::is::<Data>) {
            Self::table(None, values.iter().filter_map(copy_of).collect())
        } else {
            Self::Unknown
        }
    }

    /// The kind of what is either this or the other.
    pub fn or(self, other: Self) -> Self {
        use Kind::*;
        match (self, other) {
            (Never, kind) | (kind, Never) => kind,
            (Nothing, Nothing) => Nothing,
            (Nothing, kind) | (kind, Nothing) => Maybe(Rc::new(kind.when_given())),
            (Maybe(one), kind) | (kind, Maybe(one)) => Maybe(Rc::new(Self::clone(&one).or(kind.when_given()))),
            (Text(Some(one)), Text(Some(other))) if Rc::ptr_eq(&one, &other) => Text(Some(one)),
            (Text(_), Text(_)) => Self::TEXT,
            (List(one), List(other)) => Self::list(Self::clone(&one).or(Self::clone(&other))),
            (Table(one), Table(other)) if !Rc::ptr_eq(&one, &other) => Unknown,
            (one, other) if one.is_like(&other) => one,
            _ => Unknown,
        }
    }

    /// Its kind where it has a value.
    pub fn when_given(self) -> Self {
        match self {
            Self::Maybe(kind) => Self::clone(&kind),
            Self::Nothing | Self::Never => Self::Unknown,
            kind => kind,
        }
    }

    /// Its kind once a script has changed what is in it.
    pub fn altered(self) -> Self {
        match self {
            Self::Text(_) => Self::TEXT,
            Self::List(_) => Self::list(Self::Unknown),
            kind => kind,
        }
    }

    /// The kind of each entry of a list or a table.
    pub fn entry(&self) -> Self {
        match self {
            Self::List(entry) => Self::clone(entry),
            Self::Table(tables) => tables.entry().clone(),
            _ => Self::Unknown,
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }

    /// In an author's words.
    pub fn words(&self) -> String {
        let words = match self {
            Self::Unknown | Self::Never | Self::Maybe(_) => "another value",
            Self::Nothing => "nothing",
            Self::Flag => "true or false",
            Self::Number => "a number",
            Self::Date => "a date",
            Self::Member => "a member of the party",
            Self::Map => "a map",
            Self::Text(_) => "text",
            Self::List(_) => "a list",
            Self::Table(tables) => match tables.noun {
                Some("item") => "an item",
                noun => return format!("a {}", noun.unwrap_or("table")),
            },
        };
        words.to_owned()
    }
}

impl Ids {
    fn new(noun: Option<&'static str>, known: impl IntoIterator<Item = impl Into<String>>) -> Rc<Self> {
        Rc::new(Self { noun, known: known.into_iter().map(Into::into).collect(), hashes: OnceCell::new() })
    }
}

impl TableKinds {
    /// The kind under each key that any of them has.
    pub fn fields(&self) -> &IndexMap<String, Kind> {
        self.fields.get_or_init(|| {
            let mut values: IndexMap<&str, Vec<Dynamic>> = IndexMap::new();
            for table in &self.all {
                values.entry("id").or_default().extend(table.get("id"));
                for (key, value) in table.entries() {
                    values.entry(key).or_default().push(value.clone());
                }
            }
            values.into_iter().map(|(key, values)| (key.to_owned(), self.field(key, &values))).collect()
        })
    }

    fn field(&self, key: &str, values: &[Dynamic]) -> Kind {
        match (self.noun, key) {
            (Some(_), "id") => Kind::one_of(self.noun, values.iter().map(Dynamic::to_string)),
            _ => Kind::of_values(values),
        }
    }

    fn entry(&self) -> &Kind {
        self.entry.get_or_init(|| {
            Kind::of_values(&self.all.iter().flat_map(|table| table.entries().values().cloned()).collect::<Vec<_>>())
        })
    }

    /// The texts that one of them is equal to: its id and its name.
    pub fn names(&self) -> &Rc<Ids> {
        self.names.get_or_init(|| {
            let ids = self.all.iter().map(|table| table.id().to_owned());
            let names = self.all.iter().filter_map(|table| table.entries().get("name")).map(Dynamic::to_string);
            Ids::new(self.noun, ids.chain(names))
        })
    }
}
