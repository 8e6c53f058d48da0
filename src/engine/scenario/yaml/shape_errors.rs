//! What to say of valid YAML that is not in the shape that was wanted.

use super::{Id, Node, traps};
use crate::engine::base::diagnostic::{Diagnostic, Kind, Report};
use crate::engine::base::text::{closest, excerpt, suggestion};

/// Keys, each with the words that authors try in its place.
const SYNONYMS: [(&str, &[&str]); 9] = [
    ("says", &["text", "message", "description", "story", "print"]),
    ("label", &["name", "title"]),
    ("choices", &["options", "option", "answers"]),
    ("outcomes", &["results", "random"]),
    ("chance", &["probability", "odds"]),
    ("needs", &["requires", "require", "if"]),
    ("goto", &["then", "next"]),
    ("cash", &["money", "cost"]),
    ("ending", &["end"]),
];

fn synonym<'a>(key: &str, fields: &[&'a str]) -> Option<&'a str> {
    let (meant, _) = SYNONYMS.iter().find(|(_, words)| words.contains(&key))?;
    fields.iter().copied().find(|field| field == meant)
}

pub fn meant_key<'a>(key: &str, fields: &[&'a str]) -> Option<&'a str> {
    synonym(key, fields).or_else(|| closest(key, fields.iter().copied()))
}

pub fn unknown_key(key: &Id) -> Diagnostic {
    key.span.error(format!("unknown key `{}`", excerpt(key))).kind(Kind::UnknownKey)
}

pub fn report_unknown_key(key: &Id, fields: &[&str], report: &mut Report) {
    match synonym(key, fields) {
        Some(meant) => {
            let error = unknown_key(key);
            report.add(error.hint(format!("did you mean `{meant}`?")));
        }
        None if report.is_full() => {}
        None => {
            let outer = traps::block_above(&key.span).filter(|_| meant_key(key, fields).is_none());
            let advice = outer.map(|outer| format!("if it belongs to `{}`, indent it further; ", excerpt(&outer)));
            report.add(unknown_key(key).hint(advice.unwrap_or_default() + &suggestion(key, fields.iter().copied())));
        }
    }
}

/// `expected` is serde's `expecting`, in which a type of the format may give an example of itself.
pub fn report_no_map(node: &Node, expected: &str, report: &mut Report) {
    let error = node.mismatch("a map of keys and values");
    let hint = if error.hint.is_some() {
        None
    } else if expected.starts_with("write ") {
        Some(expected)
    } else if node.text().is_none() {
        Some("write each entry as `id: value`, with no `-` before it")
    } else {
        None
    };
    report.add(match hint {
        Some(hint) => error.hint(hint),
        None => error,
    });
    // Text may be a key that lacks the space after its colon.
    report.suppress_unknown_ids(node.text().and_then(|text| text.split(':').next()));
    report.suppress_unknown_ids(node.as_list().iter().flat_map(Node::keys_below));
}
