//! The scenarios that can be named from here, in the order that the menu offers them.

use std::path::Path;

use crate::disk::Disk;
use crate::disk::current_folder;
use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::one_line;
use crate::engine::language::Language;
use crate::engine::scenario::{fill_in_messages, yaml};
use crate::mods::find;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScenarioRole {
    Trail,
    /// It changes a trail.
    Mod,
    /// It has only a placeholder for a route, and is there for trails to extend.
    Base,
}

pub struct CatalogueEntry {
    pub name: String,
    pub role: ScenarioRole,
    /// What it extends.
    pub base: Option<String>,
    title: String,
    summary: String,
    menu_order: u64,
}

impl CatalogueEntry {
    /// Reads only the file's own top keys, so that a long list is quick and a broken mod is still on it.
    fn read(name: String, folder: &Path) -> Self {
        let read = find::find(&Disk, &name, folder)
            .and_then(|location| Ok(yaml::parse(&location.read(&Disk)?, &mut Report::default())?));
        let mut node = read.unwrap_or_default();
        fill_in_messages(&mut node, Language::english());
        let text = |key| node.get(key).and_then(yaml::Node::text).map(one_line);
        let summary = match node.map() {
            Some(_) => text("summary").unwrap_or_default(),
            None => format!("It cannot be read; `trail check {name}` says why."),
        };
        let is_base = node.get("route").is_some_and(|route| route.get("$placeholder").is_some());
        Self {
            role: if is_base { ScenarioRole::Base } else { ScenarioRole::Trail },
            base: text("extends"),
            title: text("title").unwrap_or(name.clone()),
            summary,
            menu_order: text("menu_order").and_then(|order| order.parse().ok()).unwrap_or(u64::MAX),
            name,
        }
    }

    pub fn line(&self) -> String {
        if self.summary.is_empty() { self.title.clone() } else { format!("{}. {}", self.title, self.summary) }
    }
}

/// The default trail first. Each trail is followed by its mods.
pub fn scenarios() -> Vec<CatalogueEntry> {
    let folder = current_folder();
    let mut entries: Vec<CatalogueEntry> =
        find::names(&Disk, &folder).into_iter().map(|name| CatalogueEntry::read(name, &folder)).collect();
    entries[1..].sort_by_key(|entry| entry.menu_order);
    let trails: Vec<usize> = (0..entries.len()).map(|index| trail_of(index, &entries)).collect();
    let mut placed = Vec::new();
    for (index, mut entry) in entries.into_iter().enumerate() {
        if trails[index] != index {
            entry.role = ScenarioRole::Mod;
        }
        placed.push((trails[index], entry));
    }
    placed.sort_by_key(|(trail, entry)| (*trail, entry.role == ScenarioRole::Mod));
    placed.into_iter().map(|(_, entry)| entry).collect()
}

/// The trail at the bottom of what an entry extends. One that extends itself in a circle stands alone.
fn trail_of(start: usize, entries: &[CatalogueEntry]) -> usize {
    let mut index = start;
    for _ in entries {
        let is_parent = |other: &CatalogueEntry| {
            other.role != ScenarioRole::Base && Some(&other.name) == entries[index].base.as_ref()
        };
        match entries.iter().position(is_parent) {
            Some(parent) => index = parent,
            None => return index,
        }
    }
    start
}
