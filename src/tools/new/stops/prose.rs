//! A list with no columns. A line holds a name, figures, or both, and figures alone belong to the latest name.

use std::ops::Range;

use super::columns::{is_entry, is_header};
use super::figures::Measurement;
use crate::tools::table::{Cell, Role, Row, Shape, Stored, Table, WORDS};

const DISTANCE: usize = 1;
const DEPTH: usize = 2;
const ABOUT: usize = 3;
const SHAPE: Shape = Shape::Prose("shape-lines", &[(Role::Name, 0), (Role::Depth, DEPTH), (Role::About, ABOUT)]);
/// What may stand between a name and its figures.
const SEPARATORS: [char; 8] = [':', '-', ',', '–', '—', '=', '…', ' '];

/// A figure, and its place in a line.
type Found<'a> = (Range<usize>, Measurement<'a>);

/// None if the text has columns. A separator that parts a name from a figure now and then is only punctuation.
pub fn table(sample: &Table) -> Option<Table> {
    let has_digits = |row: &&Row| row.filled().any(|(_, text)| text.contains(|c: char| c.is_ascii_digit()));
    let entries = sample.rows.iter().filter(|row| is_entry(row)).count();
    if sample.find_header(is_header).is_some() || 2 * entries > sample.rows.iter().filter(has_digits).count() {
        return None;
    }
    let lines = (1..).zip(sample.source.text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric));
    let lines: Vec<Row> = lines.map(|(number, line)| Row::new(number, [line])).collect();
    let mut rows: Vec<Row> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let (mut texts, mut figures) = split(line.text(0));
        // In `Camp 2` above a line that gives the distance, the 2 is part of the name.
        let below = lines.get(index + 1).map(|below| split(below.text(0)));
        let is_a_name =
            !texts.is_empty() && below.is_some_and(|(texts, figures)| texts.is_empty() && has_distance(&figures));
        if is_a_name || (index == 0 && WORDS.titles.are_in(line.text(0))) {
            (texts, figures) = (vec![line.text(0)], Vec::new());
        }
        if let Some((name, about)) = texts.split_first() {
            rows.push(Row::new(line.line, [*name, "", "", &about.join(" ")]));
        }
        for (range, figure) in figures {
            let (cell, column) = (Cell::new(&line.text(0)[range]), if figure.is_a_depth() { DEPTH } else { DISTANCE });
            let unit_in = |row: &Row| Measurement::parse(row.text(column)).and_then(|first| first.unit);
            match rows.last_mut() {
                Some(row) if row.text(column).is_empty() => row.set(column, cell),
                // As in `120 miles (193 km)`.
                Some(row) if unit_in(row).zip(figure.unit).is_some_and(|(one, other)| one != other) => {}
                Some(row) if row.line == line.line => row.cells[column].stored = Stored::Fault("two-figures"),
                _ => rows.push(Row { line: line.line, cells: vec![Cell::default(), cell] }),
            }
        }
    }
    Some(Table::new(&sample.source, rows, SHAPE))
}

fn has_distance(figures: &[Found]) -> bool {
    figures.iter().any(|(_, figure)| !figure.is_a_depth())
}

/// The texts around a line's figures, and the figures. Those that punctuation sets apart are the surest.
fn split(line: &str) -> (Vec<&str>, Vec<Found<'_>>) {
    let is_break = |at: usize, c: char| match c {
        ':' | ',' | '-' => line[at + 1..].starts_with(' '),
        '.' => line[at + 1..].starts_with('.') || line[..at].ends_with('.'),
        _ => "()[]–—=…".contains(c),
    };
    let figure_at = |range: Range<usize>| Some((range.clone(), Measurement::parse(line[range].trim())?));
    let mut found: Vec<Found> = pieces(line, is_break).into_iter().filter_map(figure_at).collect();
    if found.iter().any(|(_, figure)| figure.unit.is_some() && !figure.is_a_depth()) {
        found.retain(|(_, figure)| figure.unit.is_some());
    }
    if !has_distance(&found) {
        let head = line[..found.first().map_or(line.len(), |(range, _)| range.start)].trim_end_matches(['(', '[', ' ']);
        let words = pieces(head, |_, c| c == ' ');
        let mut left = &words[..];
        while let Some(last) = left.last() {
            // In `Three Mile 12` the unit is part of the name.
            let is_a_word = head[last.clone()].starts_with(char::is_alphabetic);
            let start = left.len().saturating_sub(1 + usize::from(is_a_word));
            let Some(figure) = figure_at(left[start].start..last.end) else { break };
            found.insert(0, figure);
            left = &left[..start];
        }
        let mut pairs = left.windows(2).filter_map(|pair| figure_at(pair[0].start..pair[1].end));
        if let (false, Some(figure)) =
            (has_distance(&found), pairs.find(|(range, one)| range.start == 0 && one.unit.is_some()))
        {
            found.insert(0, figure);
        }
    }
    let starts = [0].into_iter().chain(found.iter().map(|(range, _)| range.end));
    let gaps = starts.zip(found.iter().map(|(range, _)| range.start).chain([line.len()]));
    let texts = gaps.flat_map(|(start, end)| line[start..end].splitn(if start == 0 { 1 } else { 2 }, " - "));
    (texts.map(trimmed).filter(|text| text.contains(char::is_alphanumeric)).collect(), found)
}

fn pieces(text: &str, is_break: impl Fn(usize, char) -> bool) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, c) in text.char_indices().filter(|(at, c)| is_break(*at, *c)).chain([(text.len(), ' ')]) {
        pieces.push(start..at);
        start = at + c.len_utf8();
    }
    pieces
}

fn trimmed(text: &str) -> &str {
    let text = text.trim_start_matches([')', ']', '.']).trim_end_matches(['(', '[']).trim_matches(SEPARATORS);
    // A row of dots leads the eye to the figure, but one dot ends a word such as `Jct.`.
    if text.ends_with("..") { text.trim_end_matches(['.', ' ']) } else { text }
}
