//! The status, a store's goods, the map and the help, as data. Each can be put in plain sentences
//! that hold everything a richer front end may draw.

use serde::Serialize;

use crate::engine::language::{Language, tr};

#[derive(Debug, Clone, Default, Serialize)]
pub struct Figure {
    pub label: String,
    pub text: String,
    pub bar: Option<f64>,
    /// Whether it only sums up the members' own meters, which a front end may draw in its place.
    #[serde(rename = "isOfMembers")]
    pub is_of_members: bool,
}

impl Figure {
    pub fn new(label: String, text: String) -> Self {
        Self { label, text, bar: None, is_of_members: false }
    }
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Panel {
    pub lines: Vec<Figure>,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
pub struct GoodsRow {
    pub id: String,
    pub heading: Option<String>,
    pub name: String,
    pub price: String,
    /// What the store pays, if it buys.
    pub pays: Option<String>,
    /// What the price is for. It may be empty.
    pub per: String,
    pub owned: String,
    pub most: String,
    /// How many packs must be bought before leaving.
    pub needed: i64,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Goods {
    pub rows: Vec<GoodsRow>,
    pub panel: Panel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Passed,
    Here,
    Ahead,
    OffTheWay,
}

#[derive(Debug, Serialize)]
pub struct MapRow {
    pub standing: Standing,
    pub name: String,
    pub distance: String,
    pub notes: Vec<String>,
}

/// The stops in order. Between stops, the party has a row of its own.
#[derive(Debug, Default, Serialize)]
pub struct MapScreen {
    pub rows: Vec<MapRow>,
    pub summary: String,
}

impl Panel {
    pub fn plain(&self, language: &Language) -> String {
        let lines = self.lines.iter().map(|line| format!("{}: {}\n", line.label, line.text));
        let warnings = self.warnings.iter().map(|warning| tr!(language, "warning", text = warning) + "\n");
        lines.chain(warnings).collect()
    }
}

impl Goods {
    pub fn plain(&self, language: &Language) -> String {
        let mut text = String::new();
        for GoodsRow { heading, name, price, pays, per, owned, most, .. } in &self.rows {
            let item = match heading {
                Some(heading) if heading != name => format!("{name} ({heading})"),
                _ => name.clone(),
            };
            text += &match per.as_str() {
                "" => tr!(language, "store-row-each", item = item, price = price, owned = owned, most = most),
                _ => tr!(language, "store-row", item = item, price = price, pack = per, owned = owned, most = most),
            };
            if let Some(pays) = pays {
                text += &format!(" {}", tr!(language, "store-row-pays", price = pays));
            }
            text.push('\n');
        }
        text + self.panel.plain(language).as_str()
    }
}

impl Standing {
    pub fn text(self, language: &Language) -> String {
        match self {
            Self::Passed => tr!(language, "map-passed"),
            Self::Here => tr!(language, "map-here"),
            Self::Ahead => tr!(language, "map-ahead"),
            Self::OffTheWay => tr!(language, "map-off-the-way"),
        }
    }
}

impl MapScreen {
    pub fn plain(&self, language: &Language) -> String {
        let mut text = String::new();
        for MapRow { standing, name, distance, notes } in &self.rows {
            let notes = [&[standing.text(language)], &notes[..]].concat().join("; ");
            text += &tr!(language, "map-row", stop = name, distance = distance, notes = notes);
            text.push('\n');
        }
        text + self.summary.as_str()
    }
}
