//! Writing one value into YAML, and leaving the author's comments and layout as they are.

use super::keys::Keys;
use crate::tools::yaml_writer::scalar;

#[derive(Clone)]
pub enum Yaml {
    /// Exactly as it is to be written.
    Raw(String),
    /// A map in braces.
    Line(Vec<(String, Yaml)>),
    /// A map with a line for each key.
    Block(Vec<(String, Yaml)>),
}

impl Yaml {
    pub fn raw(value: impl ToString) -> Self {
        Self::Raw(value.to_string())
    }

    pub fn text(text: &str) -> Self {
        Self::Raw(scalar(text))
    }

    fn inline(&self) -> String {
        match self {
            Self::Raw(text) => text.clone(),
            Self::Line(pairs) | Self::Block(pairs) => {
                let pairs: Vec<String> = pairs.iter().map(|(key, value)| value.pair(key)).collect();
                format!("{{ {} }}", pairs.join(", "))
            }
        }
    }

    fn pair(&self, key: &str) -> String {
        // An instruction such as `$after` needs no quotes.
        format!("{}: {}", if key.starts_with('$') { key.to_owned() } else { scalar(key) }, self.inline())
    }

    /// Each line starts with its line break.
    fn lines(&self, key: &str, indent: usize, step: usize) -> String {
        let start = format!("\n{}", " ".repeat(indent));
        let Self::Block(pairs) = self else { return start + &self.pair(key) };
        let inner: String = pairs.iter().map(|(key, value)| value.lines(key, indent + step, step)).collect();
        format!("{start}{}:{inner}", scalar(key))
    }
}

/// Sets the value at `path`, with any maps that lead to it. A new key goes below `after`, or else last.
pub fn set(text: &str, path: &[&str], mut value: Yaml, after: Option<&str>) -> String {
    let keys = Keys::of(text);
    let (mut parent, mut depth) = (None, 0);
    while let Some(child) = path.get(depth).and_then(|name| keys.child(parent, name)) {
        (parent, depth) = (Some(child), depth + 1);
    }
    let splice = |from: usize, to: usize, new: &str| [&text[..from], new, &text[to..]].concat();
    let written = parent.map_or(0..text.len(), |parent| keys.all[parent].value.clone());
    let Some((name, inner)) = path[depth..].split_first() else {
        let old = &text[written.clone()];
        let comment = old.find(" #").filter(|_| !old.contains(['\n', '"', '\'']));
        return splice(
            written.start,
            comment.map_or(written.end, |at| written.start + at),
            &format!(" {}", value.inline()),
        );
    };
    for key in inner.iter().rev() {
        value = Yaml::Block(vec![((*key).to_owned(), value)]);
    }
    let step = keys.all.iter().find_map(|key| Some(key.indent? - keys.all[key.parent?].indent?)).unwrap_or(2);
    let sibling = after.and_then(|after| keys.child(parent, after)).or(keys.children(parent).last());
    match sibling.map(|sibling| &keys.all[sibling]) {
        Some(sibling) => {
            let new = match sibling.indent {
                Some(indent) => {
                    let lines = value.lines(name, indent, step);
                    let stands_apart =
                        matches!(value, Yaml::Block(_)) && (parent.is_none() || lines.lines().count() > 6);
                    if stands_apart { format!("\n{lines}") } else { lines }
                }
                None => format!(", {}", value.pair(name)),
            };
            splice(sibling.value.end, sibling.value.end, &new)
        }
        // The parent is `{}`, `null` or nothing yet.
        None => match parent.map(|parent| keys.all[parent].indent) {
            Some(Some(indent)) => {
                let comment = text[written.clone()].find(" #").map_or("", |at| &text[written.start + at..written.end]);
                splice(written.start, written.end, &format!("{comment}{}", value.lines(name, indent + step, step)))
            }
            Some(None) => splice(written.start, written.end, &format!(" {{ {} }}", value.pair(name))),
            None => format!("{text}{}\n", value.lines(name, 0, step)),
        },
    }
}
