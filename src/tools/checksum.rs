//! A last line by which a generated file is known to be unedited, and so safe to replace.

use crate::engine::base::hash::stable_hash;

/// What opens and what closes a comment.
#[derive(Clone, Copy)]
pub struct Comment(&'static str, &'static str);

pub const HTML: Comment = Comment("<!-- ", " -->");
pub const YAML: Comment = Comment("# ", "");

fn last_line(body: &[u8], Comment(open, close): Comment) -> String {
    format!("{open}trail checksum {:016x}{close}\n", stable_hash(body.iter().copied()))
}

pub fn append(text: String, comment: Comment) -> String {
    let line = last_line(text.as_bytes(), comment);
    text + &line
}

pub fn is_intact(file: &[u8], comment: Comment) -> bool {
    let (body, line) = file.split_at(file.len().saturating_sub(last_line(b"", comment).len()));
    line == last_line(body, comment).as_bytes()
}
