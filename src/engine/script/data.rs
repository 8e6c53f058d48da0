//! Tables from the YAML as scripts see them: read-only, in the order written, and loud about a
//! key that is not there. A Rhai map would be none of these, and would be copied on each use.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use rhai::{Array, Dynamic, ImmutableString};

use super::values::from_value;
use crate::engine::base::text::{excerpt, suggestion};
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::{Puzzle, Table};
use crate::engine::scenario::literal::Literal;
use crate::engine::scenario::yaml::{Node, NodeKind};
use crate::engine::world::route::Way;

type DataEntries = IndexMap<String, Dynamic>;

#[derive(Debug, Clone)]
pub struct Data(Rc<(ImmutableString, DataEntries)>);

impl Data {
    pub fn new<'a>(id: &str, entries: impl IntoIterator<Item = (&'a str, Dynamic)>) -> Self {
        Self(Rc::new((id.into(), entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())))
    }

    fn from_table(id: &str, table: &Table<Node>) -> Self {
        Self::new(id, entries_of(table, as_literal))
    }

    fn of_puzzle(id: &str, puzzle: &Puzzle) -> Self {
        Self::new(id, entries_of(&puzzle.data, as_literal).chain(entries_of(&puzzle.texts, as_text)))
    }

    pub fn id(&self) -> &str {
        &self.0.0
    }

    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub fn entries(&self) -> &DataEntries {
        &self.0.1
    }

    pub fn get(&self, key: &str) -> Result<Dynamic, String> {
        let entries = self.entries();
        match entries.get(key) {
            Some(value) => Ok(value.clone()),
            None if key == "id" => Ok(self.0.0.clone().into()),
            None => Err(format!(
                "`{}` has no `{}`; {}",
                self.id(),
                excerpt(key),
                suggestion(key, entries.keys().map(String::as_str))
            )),
        }
    }

    fn collect_keys(&self, keys: &mut IndexSet<String>) {
        fn within(value: &Dynamic, keys: &mut IndexSet<String>) {
            if let Some(data) = value.read_lock::<Data>() {
                data.collect_keys(keys);
            } else if let Some(list) = value.read_lock::<Array>() {
                list.iter().for_each(|entry| within(entry, keys));
            }
        }
        for (key, value) in self.entries() {
            keys.insert(key.clone());
            within(value, keys);
        }
    }
}

impl IntoIterator for Data {
    type Item = Dynamic;
    type IntoIter = std::vec::IntoIter<Dynamic>;

    fn into_iter(self) -> Self::IntoIter {
        self.entries().values().cloned().collect::<Vec<_>>().into_iter()
    }
}

/// `scalar` reads each single value. A table in a list has its place there for an id, counting from 1.
fn from_node(id: &str, node: &Node, scalar: fn(&Node) -> Dynamic) -> Dynamic {
    match &node.kind {
        NodeKind::Map(map) => Dynamic::from(Data::new(id, entries_of(map, scalar))),
        NodeKind::List(list) => {
            list.iter().zip(1_u32..).map(|(entry, place)| from_node(&place.to_string(), entry, scalar)).collect()
        }
        _ => scalar(node),
    }
}

fn entries_of(table: &Table<Node>, scalar: fn(&Node) -> Dynamic) -> impl Iterator<Item = (&str, Dynamic)> {
    table.iter().map(move |(key, node)| (key.as_str(), from_node(key, node, scalar)))
}

fn as_literal(node: &Node) -> Dynamic {
    match Literal::read(node) {
        Ok(Literal::Plain(value)) => from_value(&value),
        Ok(Literal::Percent(fraction)) => fraction.into(),
        Ok(Literal::Cents(cents)) => cents.into(),
        Ok(Literal::Date(date)) => Dynamic::from(date),
        // The checker reports it.
        Err(_) => Dynamic::UNIT,
    }
}

fn as_text(node: &Node) -> Dynamic {
    node.text().unwrap_or_default().trim_end().into()
}

/// Built once for each engine.
pub struct Tables {
    pub rules: Data,
    pub stops: Vec<Data>,
    /// For each stop, the ways on from it.
    pub ways: Vec<Vec<Data>>,
    pub items: Vec<Data>,
    pub puzzles: Vec<Data>,
}

impl Tables {
    /// Keys of the tables that are made while a game runs, and of items, of which a trail may have none.
    const RUNTIME_KEYS: [&str; 10] =
        ["id", "name", "epitaph", "date", "stop", "distance", "max", "weight", "price", "pack"];

    pub fn new(content: &ScenarioContent) -> Self {
        let spec = &content.spec;
        let stops = spec.route.iter().enumerate().map(|(index, (id, stop))| {
            let entries = [
                ("name", content.stop_name(index).into()),
                ("full_name", content.stop_full_name(index).into()),
                ("kind", stop.kind.as_ref().map_or("", |kind| kind.as_str()).into()),
                ("distance", content.route.distance_of(index).into()),
                ("turns_back", stop.turn_back.into()),
                ("has_store", spec.store_rate(index).is_some().into()),
                ("data", Dynamic::from(Data::from_table(id, &stop.data))),
            ];
            Data::new(id, entries)
        });
        let stops: Vec<Data> = stops.collect();
        let ways = content.route.0.iter().enumerate().map(|(from, stop)| {
            let way = |way: &Way| {
                let id = content.stop_id(way.to);
                let data = spec.way(from, way.to).map_or(Data::new(id, []), |way| Data::from_table(id, &way.data));
                let entries = [
                    ("stop", Dynamic::from(stops[way.to].clone())),
                    ("distance", way.distance.into()),
                    ("data", Dynamic::from(data)),
                ];
                Data::new(id, entries)
            };
            stop.ways.iter().map(way).collect()
        });
        let stocks = content.fresh_world().inventory.0;
        let items = spec.items.iter().zip(stocks).map(|((id, item), stock)| {
            let entries = [
                ("name", item.name(id).into()),
                ("max", stock.max.into()),
                ("weight", item.weight.0.into()),
                ("price", item.price.as_ref().map_or(0, |price| price.0).into()),
                ("pack", item.pack().into()),
            ];
            Data::new(id, entries)
        });
        Self {
            rules: Data::from_table("rules", &spec.rules),
            ways: ways.collect(),
            stops,
            items: items.collect(),
            puzzles: spec.puzzles.iter().map(|(id, puzzle)| Data::of_puzzle(id, puzzle)).collect(),
        }
    }

    /// Every key of every table, at any depth.
    pub fn keys(&self) -> IndexSet<String> {
        let mut keys = Self::RUNTIME_KEYS.map(String::from).into();
        let tables = self
            .stops
            .iter()
            .chain(self.ways.iter().flatten())
            .chain(&self.items)
            .chain(&self.puzzles)
            .chain([&self.rules]);
        tables.for_each(|table| table.collect_keys(&mut keys));
        keys
    }
}
