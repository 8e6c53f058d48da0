//! The one merge rule, for `extends`, `include`, `--mod` and `--set` alike.

use std::collections::{HashMap, HashSet};

use super::order::{Reordering, Side};
use super::{Entries, Id, MAX_KEYS, Node, NodeKind};
use crate::engine::base::diagnostic::Report;
use crate::engine::base::hash::stable_hash;
use crate::engine::base::source::Span;
use crate::engine::base::text::{closest, commas, suggestion};
use crate::engine::world::value::parse_flag;

/// A value that one file took from another.
pub struct Override {
    pub path: String,
    pub winner: Span,
    pub loser: Span,
}

#[derive(Default)]
pub struct Merger {
    pub merged: Node,
    pub overrides: Vec<Override>,
    /// Where each path was removed or replaced. Two mods may both remove one key, and one may bring it back.
    removed: HashMap<u64, Removal>,
    /// The maps that the next layer to write them replaces.
    placeholders: HashSet<u64>,
    typo_checks: usize,
}

struct Removal {
    by: Span,
    /// The keys of the map that was there.
    keys: Vec<String>,
}

fn take_flag(map: &mut Node, instruction: &str, report: &mut Report) -> bool {
    let Some(flag) = map.take(instruction) else { return false };
    flag.text().and_then(parse_flag).unwrap_or_else(|| {
        report.add(flag.mismatch("true or false"));
        false
    })
}

/// The keys that lead to a value. It stays small however long they are, since every value below has a copy.
#[derive(Default)]
struct KeyPath {
    shown: String,
    hash: u64,
}

impl KeyPath {
    fn join(&self, key: &str) -> Self {
        const MAX_SHOWN_BYTES: usize = 120;
        let mut shown = if self.shown.is_empty() { key.to_owned() } else { [&self.shown, key].join(".") };
        shown.truncate(shown.floor_char_boundary(MAX_SHOWN_BYTES));
        shown.shrink_to_fit();
        Self { shown, hash: stable_hash(self.hash.to_le_bytes().into_iter().chain(key.bytes())) }
    }
}

impl Merger {
    pub fn lay(&mut self, layer: Node, report: &mut Report) {
        let mut merged = std::mem::take(&mut self.merged);
        self.merge(&mut merged, layer, &KeyPath::default(), report);
        self.merged = merged;
    }

    fn merge(&mut self, base: &mut Node, mut layer: Node, path: &KeyPath, report: &mut Report) {
        let replaces = take_flag(&mut layer, "$replace", report) | self.placeholders.remove(&path.hash);
        if take_flag(&mut layer, "$placeholder", report) {
            self.placeholders.insert(path.hash);
        }
        let span = layer.span.clone();
        let NodeKind::Map(entries) = layer.kind else { return self.replace(base, layer, path) };
        if replaces || base.map().is_none() {
            self.replace(base, Node::new(NodeKind::Map(Box::default()), span.clone()), path);
        }
        // A mistake in the map as a whole is shown in the last layer that touched it.
        base.span = span;
        let NodeKind::Map(map) = &mut base.kind else { return };
        map.reserve_exact(entries.len());
        let mut reordering = Reordering::default();
        // A wrong key at the top is an error of its own.
        let inherited = if path.shown.is_empty() { 0 } else { map.len() };
        for (key, mut value) in *entries {
            let path = &path.join(&key);
            if key.starts_with('$') {
                report.unknown(&key.span, "instruction", &key, ["$replace", "$placeholder", "$before", "$after"]);
                continue;
            }
            if matches!(value.kind, NodeKind::Null) {
                reordering.removed.extend(self.remove(map, &key, path, report));
                continue;
            }
            // A value that could not be read leaves the inherited one to stand for it.
            if matches!(value.kind, NodeKind::Broken) && map.contains_key(&key) {
                continue;
            }
            let neighbours = [value.take("$before"), value.take("$after")];
            let is_new = !map.contains_key(&key);
            if is_new && map.len() - reordering.removed.len() >= MAX_KEYS {
                let limit = commas(MAX_KEYS as i64);
                report.add(key.span.over_limit("once merged, this map is", format!("{limit} keys")));
                break;
            }
            if is_new && value.map().is_some() {
                if let Some(removal) = self.removed.get(&path.hash) {
                    warn_if_removed_entry_is_readded(&key, &value, removal, report);
                } else if inherited > 0 && neighbours.iter().all(Option::is_none) {
                    self.warn_if_id_is_a_typo(&key, map.keys().take(inherited), report);
                }
            }
            let entry = map.entry(key);
            let index = entry.index();
            self.merge(entry.or_default(), value, path, report);
            place(map, index, neighbours, &mut reordering, report);
        }
        reordering.apply(map);
    }

    /// A misspelt id makes a new entry, and leaves the one that was meant as it was.
    fn warn_if_id_is_a_typo<'a>(&mut self, key: &Id, inherited: impl Iterator<Item = &'a Id>, report: &mut Report) {
        const MAX_TYPO_CHECKS: usize = 200;
        self.typo_checks += 1;
        if self.typo_checks > MAX_TYPO_CHECKS {
            return;
        }
        let letters = |id: &'_ str| id.replace(|c: char| c.is_ascii_digit(), "");
        let own_letters = letters(key);
        // The files of one layer each add entries of their own.
        let others = inherited.filter(|id| key.span.is_setting() || id.span.layer() != key.span.layer());
        let others = others.map(|id| id.as_str()).filter(|id| letters(id) != own_letters);
        let Some(near) = closest(key, others).filter(|near| strsim::osa_distance(near, key) == 1) else { return };
        let error =
            key.span.error(format!("this makes a new entry, `{}`", key.value)).hint(format!("did you mean `{near}`?"));
        report.add(if key.span.is_setting() { error } else { error.into_warning() });
    }

    fn replace(&mut self, base: &mut Node, layer: Node, path: &KeyPath) {
        let old = std::mem::replace(base, layer);
        if !matches!(old.kind, NodeKind::Broken) {
            self.record_loss(&old, path, &base.span);
            base.replaced = Some(Box::new(old));
        }
    }

    /// Returns the index of the entry, which is left in the map for now.
    fn remove(&mut self, map: &Entries, key: &Id, path: &KeyPath, report: &mut Report) -> Option<usize> {
        if let Some((index, _, old)) = map.get_full(key) {
            self.record_loss(old, path, &key.span);
            return Some(index);
        }
        if !self.removed.contains_key(&path.hash) && !report.is_full() {
            let error = key.span.error(format!("`null` removes a key, but no earlier layer has `{}`", path.shown));
            report.add(error.hint(suggestion(key, map.keys().map(|known| known.as_str()))));
        }
        None
    }

    fn record_loss(&mut self, old: &Node, path: &KeyPath, winner: &Span) {
        self.overrides.push(Override { path: path.shown.clone(), winner: winner.clone(), loser: old.span.clone() });
        self.remember(old, path, winner);
    }

    fn remember(&mut self, node: &Node, path: &KeyPath, by: &Span) {
        let mut keys = Vec::new();
        for (key, value) in node.map().into_iter().flatten() {
            self.remember(value, &path.join(key), by);
            keys.push(key.value.clone());
        }
        self.removed.insert(path.hash, Removal { by: by.clone(), keys });
    }
}

/// A mod that meant to change an entry, which another has removed, brings it back with only the keys that it gives.
fn warn_if_removed_entry_is_readded(key: &Id, value: &Node, removal: &Removal, report: &mut Report) {
    let is_own_removal = removal.by.layer() == key.span.layer() && !key.span.is_setting();
    if is_own_removal || value.get("$replace").is_some() {
        return;
    }
    let Some(lost) = removal.keys.iter().find(|old| value.get(old).is_none()) else { return };
    let message =
        format!("`{}` was removed at {}, and this brings it back without its `{lost}`", key.value, removal.by);
    let hint = "to leave it out, lay the mod that removes it last; to write it anew, add `$replace: true`";
    report.add(key.span.warning(message).hint(hint));
}

fn place(map: &Entries, index: usize, neighbours: [Option<Node>; 2], reordering: &mut Reordering, report: &mut Report) {
    let (neighbour, side) = match neighbours {
        [None, None] => return,
        [Some(before), None] => (before, Side::Before),
        [None, Some(after)] => (after, Side::After),
        [Some(_), Some(after)] => return report.add(after.span.error("give `$before` or `$after`, not both")),
    };
    let id = neighbour.text().unwrap_or_default();
    match map.get_index_of(id).filter(|target| !reordering.removed.contains(target)) {
        Some(target) if target == index => report.add(neighbour.span.error("an entry cannot be placed next to itself")),
        Some(target) => reordering.moves.push((index, side, target)),
        None => {
            let kept = map.keys().enumerate().filter(|(index, _)| !reordering.removed.contains(index));
            report.unknown(&neighbour.span, "entry", id, kept.map(|(_, known)| known.as_str()));
        }
    }
}
