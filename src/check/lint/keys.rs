//! Keys of a map that nothing reads, where the key that was meant can be told.

use indexmap::IndexSet;
use rhai::{Expr, FnCallExpr, Ident};

use super::linter::Linter;
use super::unit::Unit;
use crate::engine::base::text::{closest, suggestion};

/// What `choose` reads of an option.
const OPTION_KEYS: [&str; 3] = ["id", "label", "name"];
/// Maps with more keys than this among them are not records of one shape.
const MAX_RECORD_KEYS: usize = 40;

fn keys(expression: &Expr) -> impl Iterator<Item = &Ident> {
    let entries = if let Expr::Map(map, _) = expression { &map.0[..] } else { &[] };
    entries.iter().map(|(key, _)| key)
}

fn has_key(map: &Expr, name: &str) -> bool {
    matches!(map, Expr::Map(map, _) if map.1.contains_key(name))
}

impl Linter<'_> {
    /// `choose` gives back only an id, so nothing can read more of an option that is written in the call.
    pub(super) fn option_keys(&mut self, unit: &Unit, call: &FnCallExpr) {
        let ("choose", Some(Expr::Array(options, _))) = (call.name.as_str(), call.args.get(2)) else { return };
        for key in options.iter().flat_map(keys).filter(|key| !OPTION_KEYS.contains(&key.as_str())) {
            self.unread_key(unit, key, suggestion(&key.name, OPTION_KEYS));
        }
    }

    /// A map with an `id` is likely to become an option.
    pub(super) fn map_keys(&mut self, unit: &Unit, map: &Expr) {
        if has_key(map, "id") {
            self.near_misses(unit, map, &OPTION_KEYS.into());
        }
    }

    /// The maps in one list are likely to have the same keys.
    pub(super) fn list_keys(&mut self, unit: &Unit, entries: &[Expr]) {
        let read: IndexSet<&str> =
            entries.iter().flat_map(keys).map(Ident::as_str).filter(|key| self.findings.mentions(key)).collect();
        if read.len() > MAX_RECORD_KEYS {
            return;
        }
        for map in entries {
            self.near_misses(unit, map, &read);
        }
    }

    fn near_misses(&mut self, unit: &Unit, map: &Expr, usual: &IndexSet<&str>) {
        for key in keys(map) {
            if self.is_at_warning_limit() || usual.contains(key.as_str()) || self.findings.mentions(&key.name) {
                continue;
            }
            if let Some(near) = closest(&key.name, usual.iter().copied().filter(|other| !has_key(map, other))) {
                self.unread_key(unit, key, format!("did you mean `{near}`?"));
            }
        }
    }

    fn unread_key(&mut self, unit: &Unit, key: &Ident, hint: String) {
        self.warning(unit, key.pos, format!("nothing reads the key `{}`", key.name), hint);
    }
}
