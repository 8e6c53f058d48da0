//! The keys of a YAML file, and how far each reaches. The engine's parser stops at the first mistake, and text that
//! is being typed nearly always has one, so this goes by indentation and brackets and never fails.

use std::ops::Range;

use crate::engine::scenario::yaml::MAX_DEPTH;

#[derive(Debug)]
pub struct Key {
    pub name: String,
    /// In bytes, like every range here.
    pub range: Range<usize>,
    /// From after the colon to the end of all that is under the key.
    pub value: Range<usize>,
    pub parent: Option<usize>,
    /// Its column, from 0. None inside brackets.
    pub indent: Option<usize>,
    has_text: bool,
}

pub struct Keys<'a> {
    pub text: &'a str,
    /// In the order written.
    pub all: Vec<Key>,
}

impl<'a> Keys<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut keys = Self { text, all: Vec::new() };
        let mut open = Vec::new();
        let mut start = 0;
        while start < text.len() {
            start = keys.read_line(start, &mut open) + 1;
        }
        keys
    }

    pub fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> + Clone {
        let end = parent.map_or(usize::MAX, |parent| self.all[parent].value.end);
        let below = (parent.map_or(0, |parent| parent + 1)..self.all.len())
            .take_while(move |index| self.all[*index].range.start < end);
        below.filter(move |index| self.all[*index].parent == parent)
    }

    pub fn child(&self, parent: Option<usize>, name: &str) -> Option<usize> {
        self.children(parent).find(|index| self.all[*index].name == name)
    }

    /// The key at a path, if it is written. The empty path leads to no key, but to the top of the file.
    pub fn find(&self, path: &[&str]) -> Option<Option<usize>> {
        path.iter().try_fold(None, |parent, name| self.child(parent, name).map(Some))
    }

    /// The names from the top of the file down to this key.
    pub fn path(&self, index: usize) -> Vec<&str> {
        let upwards = std::iter::successors(Some(index), |index| self.all[*index].parent);
        let mut path: Vec<&str> = upwards.map(|index| self.all[index].name.as_str()).collect();
        path.reverse();
        path
    }

    /// The innermost key whose name or value has this offset.
    pub fn at(&self, offset: usize) -> Option<usize> {
        self.all.iter().rposition(|key| (key.range.start..=key.value.end).contains(&offset))
    }

    fn line_end(&self, from: usize) -> usize {
        self.text[from..].find('\n').map_or(self.text.len(), |length| from + length)
    }

    fn skip(&self, from: usize, is_skipped: impl Fn(char) -> bool) -> usize {
        self.text.len() - self.text[from..].trim_start_matches(is_skipped).len()
    }

    /// Returns the end of the last line that it read. `open` holds the keys that a line may be under.
    fn read_line(&mut self, start: usize, open: &mut Vec<usize>) -> usize {
        let mut at = self.skip(start, |c| c == ' ');
        let mut end = self.line_end(at);
        let line = &self.text[at..end];
        let is_under = |key: &Key, column: usize| key.indent.is_some_and(|indent| indent < column);
        let is_text =
            open.last().is_some_and(|last| self.all[*last].has_text && is_under(&self.all[*last], at - start));
        if line.trim().is_empty() || (!is_text && (line.starts_with('#') || line.starts_with("---"))) {
            return end;
        }
        if !is_text {
            let column = at - start + usize::from(line.starts_with("- "));
            open.retain(|index| is_under(&self.all[*index], column));
            while self.text[at..].starts_with("- ") {
                at = self.skip(at + 1, |c| c == ' ');
            }
            if open.len() < MAX_DEPTH
                && let Some(index) = self.read_key(at, open.last().copied(), Some(at - start))
            {
                open.push(index);
                at = self.skip(self.all[index].value.start, |c| c == ' ');
                if self.text[at..].starts_with('&') {
                    at = self.skip(self.skip(at, |c| !c.is_whitespace()), |c| c == ' ');
                }
                self.all[index].has_text = at < end && !self.text[at..].starts_with(['#', '{', '[']);
            }
            if self.text[at..].starts_with(['{', '[']) {
                end = self.read_brackets(at, open.last().copied());
                end = self.line_end(end);
            }
        }
        for index in open {
            self.all[*index].value.end = end;
        }
        end
    }

    /// The end of the quoted text that starts here, or of its line if it is not closed.
    fn quote_end(&self, start: usize) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = start + 1;
        while let Some(&byte) = bytes.get(at).filter(|byte| **byte != b'\n') {
            at += 1;
            let escapes = if bytes[start] == b'"' { byte == b'\\' } else { byte == b'\'' };
            if escapes && bytes.get(at).is_some_and(|next| [bytes[start], byte].contains(next)) {
                at += 1;
            } else if byte == bytes[start] {
                break;
            }
        }
        at
    }

    fn read_key(&mut self, start: usize, parent: Option<usize>, indent: Option<usize>) -> Option<usize> {
        let rest = &self.text[start..];
        let is_quoted = rest.starts_with(['"', '\'']);
        let colon = if is_quoted {
            self.skip(self.quote_end(start), |c| c == ' ')
        } else {
            let stops: &[char] = if indent.is_some() { &['\n', '{', '['] } else { &['\n', '{', '[', ',', ']', '}'] };
            let plain = rest.split(stops).next()?;
            let ends_key = |at: &usize| rest[at + 1..].chars().next().is_none_or(char::is_whitespace);
            start + plain.match_indices(':').map(|(at, _)| at).find(ends_key)?
        };
        let written = self.text[start..colon].trim_end();
        self.text[colon..].starts_with(':').then(|| {
            let name = if is_quoted { written.trim_matches(['"', '\'']) } else { written }.to_owned();
            let (range, value) = (start..start + written.len(), colon + 1..colon + 1);
            self.all.push(Key { name, range, value, parent, indent, has_text: false });
            self.all.len() - 1
        })
    }

    /// Returns where the brackets close. If they never do, they end before the next key that is not under `owner`.
    fn read_brackets(&mut self, start: usize, owner: Option<usize>) -> usize {
        let outer_indent = owner.and_then(|owner| self.all[owner].indent);
        // For each open bracket, the key whose value is being read in it.
        let mut frames: Vec<Option<usize>> = Vec::new();
        let mut at = start;
        while let Some(next) = self.text[at..].chars().next() {
            let parent = frames.iter().rev().find_map(|key| *key).or(owner);
            match next {
                '\n' => {
                    let first = self.skip(at + 1, |c| c == ' ');
                    let is_outside = outer_indent.is_some_and(|indent| first - at - 1 <= indent);
                    if is_outside && !self.text[first..].starts_with(['}', ']', '#', '\n']) {
                        break;
                    }
                    at = first;
                    continue;
                }
                '#' => {
                    at = self.line_end(at);
                    continue;
                }
                ' ' | '\t' | ',' => {
                    if let (',', Some(key)) = (next, frames.last_mut()) {
                        *key = None;
                    }
                    at += 1;
                    continue;
                }
                '{' | '[' if frames.len() == MAX_DEPTH => break,
                '{' | '[' => {
                    frames.push(None);
                    at += 1;
                }
                '}' | ']' => {
                    frames.pop();
                    at += 1;
                }
                _ => at = self.read_in_brackets(at, parent, &mut frames),
            }
            if frames.is_empty() {
                break;
            }
            for key in frames.iter().flatten() {
                self.all[*key].value.end = at;
            }
        }
        at
    }

    /// Reads a key or a single value, and returns its end.
    fn read_in_brackets(&mut self, at: usize, parent: Option<usize>, frames: &mut [Option<usize>]) -> usize {
        if let Some(frame @ None) = frames.last_mut()
            && let Some(index) = self.read_key(at, parent, None)
        {
            *frame = Some(index);
            return self.all[index].value.start;
        }
        if self.text[at..].starts_with(['"', '\'']) {
            return self.quote_end(at);
        }
        let plain = self.text[at..].split(['\n', ',', '{', '}', '[', ']']).next().unwrap_or_default();
        at + plain.split(" #").next().unwrap_or(plain).trim_end_matches([' ', '\t']).len()
    }
}
