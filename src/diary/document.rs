//! A diary with all its words worked out, so that it can be stored, and shown when its scenario is gone.

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::engine::base::text::id_for;

pub const FORMAT: u64 = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diary {
    pub format: u64,
    /// The code of the language that it is written in.
    pub language: String,
    /// The scenario's title.
    pub trail: String,
    pub title: String,
    /// The dates, and how it came out.
    pub subtitle: String,
    /// Who played, and which attempt it was, if either is known.
    #[serde(default)]
    pub byline: Option<String>,
    pub(super) sections: Vec<Section>,
    /// The seed, and whether the journey can be verified.
    pub(super) footer: Vec<String>,
    pub record: Record,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub heading: String,
    pub body: Body,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Body {
    /// Labels and values.
    Table(Vec<(String, String)>),
    Route(Vec<Milestone>),
    Days(Vec<Day>),
    Paragraphs(Vec<String>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Milestone {
    pub name: String,
    pub distance: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Day {
    pub date: String,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Journal(String),
    Decision {
        question: String,
        answer: String,
    },
    /// `label` sets it apart from the game's own words.
    Note {
        label: String,
        text: String,
    },
}

impl Diary {
    /// A name for its HTML file. A class's files differ even if their leaders do not.
    pub fn file_name(&self) -> String {
        let id: String = self.record.journey.chars().take(6).collect();
        let owner = self.record.player.as_ref().unwrap_or(&self.title);
        let words: String = format!("{owner} {}", self.record.scenario).chars().take(50).collect();
        id_for(&format!("{words} {id}")) + ".html"
    }
}
