//! Files that authors write, and places in them.

use std::sync::{Arc, OnceLock};

/// What the diagnostics of a setting on the command line give as their file.
pub const SETTING: &str = "--set";
/// What the name of a file that the binary carries starts with.
pub const BUILT_IN: &str = "<built-in>";
const CHARS_PER_MARK: usize = 64;

#[derive(Default)]
pub struct Source {
    /// The path as messages show it.
    pub name: String,
    /// Always with `\n` line ends.
    pub text: String,
    /// Its place among a scenario's layers, once merged. When two values disagree, the later is blamed.
    pub layer: OnceLock<usize>,
    index: OnceLock<TextIndex>,
}

/// Finds a place in a text without reading all that comes before it, however long its lines are.
struct TextIndex {
    /// How many characters come before each line.
    line_starts: Vec<usize>,
    /// The byte offset of one character in every [`CHARS_PER_MARK`].
    marks: Vec<usize>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.replace("\r\n", "\n").replace('\r', "\n"), ..Self::default() })
    }

    pub fn is_built_in(&self) -> bool {
        self.name.starts_with(BUILT_IN)
    }

    pub fn at(self: &Arc<Self>, line: usize, column: usize) -> Span {
        Span { source: self.clone(), line: line.max(1), column: column.max(1), length: 0 }
    }

    pub fn at_offset(self: &Arc<Self>, offset: usize) -> Span {
        let index = self.index();
        let mark = index.marks.partition_point(|mark| *mark <= offset) - 1;
        let chars_before = mark * CHARS_PER_MARK + self.text[index.marks[mark]..offset].chars().count();
        let line = index.line_starts.partition_point(|start| *start <= chars_before);
        self.at(line, chars_before - index.line_starts[line - 1] + 1)
    }

    /// The byte offset of a line and column. A column past the end of its line stands for that end.
    fn offset_of(&self, line: usize, column: usize) -> usize {
        let index = self.index();
        let Some(start) = index.line_starts.get(line.saturating_sub(1)) else { return self.text.len() };
        let end = index.line_starts.get(line.max(1)).map_or(usize::MAX, |next| next - 1);
        let chars_before = start.saturating_add(column.saturating_sub(1)).min(end);
        let Some(&mark) = index.marks.get(chars_before / CHARS_PER_MARK) else { return self.text.len() };
        let mut after_mark = self.text[mark..].char_indices();
        after_mark.nth(chars_before % CHARS_PER_MARK).map_or(self.text.len(), |(offset, _)| mark + offset)
    }

    fn index(&self) -> &TextIndex {
        self.index.get_or_init(|| {
            let mut index = TextIndex { line_starts: vec![0], marks: vec![0] };
            for (count, (offset, character)) in (1..).zip(self.text.char_indices()) {
                if character == '\n' {
                    index.line_starts.push(count);
                }
                if count % CHARS_PER_MARK == 0 {
                    index.marks.push(offset + character.len_utf8());
                }
            }
            index
        })
    }
}

/// Without its text, which every place in the file would repeat.
impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.fmt(f)
    }
}

/// A place in a file. Lines and columns count from 1, in characters.
#[derive(Debug, Clone, Default)]
pub struct Span {
    pub source: Arc<Source>,
    pub line: usize,
    pub column: usize,
    /// 0 stands for "the word that starts here".
    pub length: usize,
}

impl Span {
    pub fn line_text(&self) -> &str {
        &self.source.text[self.source.offset_of(self.line, 1)..self.source.offset_of(self.line, usize::MAX)]
    }

    /// The byte offset in the file.
    pub fn offset(&self) -> usize {
        self.source.offset_of(self.line, self.column)
    }

    /// A setting on the command line is in no file, and comes after them all.
    pub fn layer(&self) -> usize {
        self.source.layer.get().copied().unwrap_or(usize::MAX)
    }

    pub fn is_setting(&self) -> bool {
        self.source.name == SETTING
    }
}

impl std::fmt::Display for Span {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.source.name, self.line, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_and_places_agree_with_counting_from_the_start() {
        let source = Source::new("", &format!("a\n\n{}\nlast", "é李x".repeat(70)));
        for offset in (0..=source.text.len()).filter(|offset| source.text.is_char_boundary(*offset)) {
            let before: Vec<&str> = source.text[..offset].split('\n').collect();
            let span = source.at_offset(offset);
            assert_eq!((span.line, span.column), (before.len(), before[before.len() - 1].chars().count() + 1));
            assert_eq!(span.offset(), offset);
            assert_eq!(Some(span.line_text()), source.text.lines().nth(span.line - 1));
        }
        assert_eq!(source.at(1, 99).offset(), 1);
        assert_eq!(source.at(99, 1).line_text(), "");
    }
}
