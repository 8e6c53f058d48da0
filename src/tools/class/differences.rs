//! How the rules that a diary was played by differ from today's.

use std::fmt;

use serde::Serialize;

use crate::engine::base::text::excerpt;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::yaml::Node;
use crate::playthrough::Rules;
use crate::playthrough::rules::filled_lines;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Difference {
    /// The path of a key, or the name of a script or a file of messages.
    pub place: String,
    /// None where there was or is nothing. Of a file, it is the first line that differs.
    pub then: Option<String>,
    pub now: Option<String>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.place;
        match (&self.then, &self.now) {
            (Some(then), Some(now)) => write!(f, "{place} was `{then}`, and is now `{now}`"),
            (None, _) => write!(f, "{place} is new since"),
            (_, None) => write!(f, "{place} was there, and is not now"),
        }
    }
}

pub fn between(then: (&ScenarioContent, &Rules), now: (&ScenarioContent, &Rules)) -> Vec<Difference> {
    let mut found = Vec::new();
    compare_nodes("", Some(&then.0.merged), Some(&now.0.merged), &mut found);
    let [old, new] = [then.1, now.1].map(|rules| {
        let messages = rules.messages.iter().map(|(path, text)| (path, text));
        rules.scripts.iter().chain(messages).collect::<indexmap::IndexMap<_, _>>()
    });
    for name in old.keys().chain(new.keys().filter(|name| !old.contains_key(*name))) {
        let [then, now] = [&old, &new].map(|files| files.get(name).map(|text| filled_lines(text)));
        if then != now {
            let shared = then.iter().flatten().zip(now.iter().flatten()).take_while(|(old, new)| old == new).count();
            let [then, now] = [then, now].map(|lines| Some(excerpt(lines?.get(shared).unwrap_or(&""))));
            found.push(Difference { place: excerpt(name), then, now });
        }
    }
    found
}

fn compare_nodes(path: &str, then: Option<&Node>, now: Option<&Node>, found: &mut Vec<Difference>) {
    let (Some(old), Some(new)) = (then.and_then(Node::map), now.and_then(Node::map)) else {
        let [then, now] =
            [then, now].map(|node| node.map(|node| node.text().map_or_else(|| node.as_written(), String::from)));
        if then != now {
            let [then, now] = [then, now].map(|text| text.map(|text| excerpt(&text)));
            found.push(Difference { place: path.to_owned(), then, now });
        }
        return;
    };
    for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
        let inner = if path.is_empty() { excerpt(key) } else { format!("{path}.{}", excerpt(key)) };
        compare_nodes(&inner, old.get(key), new.get(key), found);
    }
}
