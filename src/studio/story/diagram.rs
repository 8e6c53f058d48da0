//! Boxes and arrows, and the keys by which the odds find them.

use serde::Serialize;

use super::effects::Effect;
use crate::engine::base::source::Span;
use crate::engine::base::text::one_line;
use crate::engine::scenario::code::{Part, Text};
use crate::studio::editing::Place;

#[derive(Default, Serialize)]
pub struct Diagram {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

#[derive(Serialize)]
pub struct Node {
    /// None for what is not counted here, such as a mention of something that is drawn elsewhere.
    pub key: Option<String>,
    pub kind: NodeKind,
    pub label: String,
    /// What it says to the player.
    pub says: Option<String>,
    pub effects: Vec<Effect>,
    pub place: Place,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NodeKind {
    Stop,
    Event,
    Choice,
    Outcome,
    Table,
    Won,
    Lost,
    Quit,
}

/// Between two nodes, by their positions.
#[derive(Serialize)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// Whether it leads there only after a while.
    pub is_later: bool,
    pub label: Option<String>,
    /// What is counted whenever a game goes this way.
    pub key: Option<String>,
}

impl Diagram {
    pub fn add(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }
}

impl Node {
    pub fn new(kind: NodeKind, label: String, span: &Span, key: Option<String>) -> Self {
        Self { key, kind, label, says: None, effects: Vec::new(), place: span.into() }
    }
}

pub fn stop_key(id: &str) -> String {
    format!("stop {id}")
}

pub fn way_key(from: &str, to: &str) -> String {
    format!("way {from} {to}")
}

/// Of an event, a choice or an outcome.
pub fn scene_key(path: &str) -> String {
    format!("scene {path}")
}

pub fn action_key(id: &str) -> String {
    format!("action {id}")
}

pub fn ending_key(id: &str) -> String {
    format!("ending {id}")
}

/// With a gap for each part that only a game can work out.
pub fn words(text: &Text) -> String {
    let parts = text.0.iter().map(|part| if let Part::Words(words) = part { words.as_str() } else { "…" });
    one_line(&parts.collect::<String>())
}
