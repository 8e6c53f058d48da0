//! YAML with places: every key and value remembers where it was written, through any merge.
//! Reading uses an event parser, because serde_yaml keeps neither places nor the text of a number.

mod merge;
mod order;
mod parse;
mod read;
mod shape_errors;
mod traps;

pub use merge::Merger;
pub use parse::{parse, parse_after};
pub(crate) use read::written_as;
pub use read::{Spanned, decode, from_node, read};

use indexmap::IndexMap;

use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::source::Span;

pub const MAX_DEPTH: usize = 32;
const MAX_KEYS: usize = 20_000;
/// How many values a map counts as, since what is decoded from one takes far more memory than a single value.
const MAP_SIZE: usize = 3;

/// A key of a map.
pub type Id = Spanned<String>;

pub type Entries = IndexMap<Id, Node>;

#[derive(Debug, Clone, Default)]
pub struct Node {
    pub kind: NodeKind,
    /// For a map or a list, the place of its key.
    pub span: Span,
    /// What an earlier layer had here.
    pub replaced: Option<Box<Node>>,
}

#[derive(Debug, Clone, Default)]
pub enum NodeKind {
    /// Stands for a mistake that has been reported. It reads as whatever is wanted.
    #[default]
    Broken,
    Null,
    Scalar {
        text: String,
        quoted: bool,
    },
    List(Vec<Node>),
    Map(Box<Entries>),
}

impl Node {
    pub fn new(kind: NodeKind, span: Span) -> Self {
        Self { kind, span, replaced: None }
    }

    pub fn text(&self) -> Option<&str> {
        if let NodeKind::Scalar { text, .. } = &self.kind { Some(text) } else { None }
    }

    pub fn map(&self) -> Option<&Entries> {
        if let NodeKind::Map(map) = &self.kind { Some(map) } else { None }
    }

    /// A single value counts as a list of one.
    pub fn as_list(&self) -> &[Node] {
        if let NodeKind::List(list) = &self.kind { list } else { std::slice::from_ref(self) }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.map()?.get(key)
    }

    pub fn take(&mut self, key: &str) -> Option<Node> {
        if let NodeKind::Map(map) = &mut self.kind { map.shift_remove(key) } else { None }
    }

    /// The text of a single value, or a diagnostic that says what was wanted.
    pub fn scalar(&self, wanted: &str) -> Result<&str, Diagnostic> {
        self.text().ok_or_else(|| self.mismatch(wanted))
    }

    pub fn mismatch(&self, wanted: &str) -> Diagnostic {
        let found = match &self.kind {
            NodeKind::Broken | NodeKind::Null => "nothing".to_owned(),
            NodeKind::Scalar { text, .. } => format!("`{}`", crate::engine::base::text::excerpt(text)),
            NodeKind::List(_) => "a list".to_owned(),
            NodeKind::Map(_) => "a map".to_owned(),
        };
        let error = self.span.error(format!("expected {wanted}, found {found}"));
        let lacks_a_space = wanted.contains("key") && self.text().is_some_and(|text| text.contains(':'));
        if lacks_a_space { error.hint("put a space after the colon") } else { error }
    }

    /// The keys of this map, and of every map inside it.
    pub fn keys_below(&self) -> Vec<&str> {
        let entries = self.map().into_iter().flatten();
        entries.flat_map(|(key, value)| [key.as_str()].into_iter().chain(value.keys_below())).collect()
    }

    /// This node and all below it.
    pub fn size(&self) -> usize {
        let size_of_text = |text: &str| 1 + text.len() / 100;
        match &self.kind {
            NodeKind::List(list) => 1 + list.iter().map(Self::size).sum::<usize>(),
            NodeKind::Map(map) => {
                MAP_SIZE + map.iter().map(|(key, value)| size_of_text(key) + value.size()).sum::<usize>()
            }
            NodeKind::Scalar { text, .. } => size_of_text(text),
            _ => 1,
        }
    }
}
