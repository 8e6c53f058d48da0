//! Questions in text that has no columns: Moodle's Aiken format, and flash cards on one line or on two.

use std::collections::HashSet;

use super::columns::is_header;
use super::key::lettered;
use crate::engine::base::text::is_digits;
use crate::tools::table::{Cell, Role, Row, Shape, Stored, Table, WORDS};

/// Only the top of a file is searched for an answer line.
const MAX_LINES_TO_AN_ANSWER: usize = 100;
/// A word processor turns some hyphens into dashes and leaves others, so those of one group count as the same.
const DASHES: [&[&str]; 4] = [&[" - ", " – ", " — "], &["—"], &[" = "], &[": "]];

pub fn table(sample: &Table) -> Option<Table> {
    let lines: Vec<(usize, &str)> = (1..).zip(sample.source.text.lines().map(str::trim)).collect();
    let table = |rows, kind, columns| Table::new(&sample.source, rows, Shape::Prose(kind, columns));
    if lines.iter().take(MAX_LINES_TO_AN_ANSWER).any(|(_, line)| answer_in(line).is_some()) {
        return Some(table(aiken(&lines), "shape-aiken", &[(Role::Question, 0), (Role::Answer, 1)]));
    }
    // A comma in a sentence has a space after it, and one that a program put between cells has none.
    let has_cells = |row: &&Row| row.cells.get(1).is_some_and(|cell| !cell.written.starts_with(' '));
    if sample.find_header(is_header).is_some() || 2 * sample.rows.iter().filter(has_cells).count() > sample.rows.len() {
        return None;
    }
    let dashed = DASHES.into_iter().find_map(|dashes| split_at(dashes, &lines));
    dashed.map(|rows| table(rows, "shape-dashes", &[])).or_else(|| Some(table(pairs(&lines)?, "shape-pairs", &[])))
}

fn is_rule(line: &str) -> bool {
    line.len() > 2 && line.chars().all(|c| "-=_*".contains(c))
}

/// None unless the dash parts most lines, and not only the sentences after their commas.
fn split_at(dashes: &[&str], lines: &[(usize, &str)]) -> Option<Vec<Row>> {
    let lines = lines.iter().filter(|(_, line)| !line.is_empty() && !is_rule(line));
    let split = |&(number, line): &(usize, &str)| {
        let found = dashes.iter().flat_map(|dash| line.match_indices(dash));
        let parts = found.map(|(at, dash)| (&line[..at], &line[at + dash.len()..]));
        // The dash of `1861 – 1865` is taken only if there is no other.
        let is_a_span =
            |front: &str, back: &str| front.ends_with(char::is_numeric) && back.starts_with(char::is_numeric);
        let parts = parts.min_by_key(|(front, back)| (is_a_span(front, back), front.len()));
        parts.map_or_else(|| Row::new(number, [line]), |(front, back)| Row::new(number, [front, back]))
    };
    let rows: Vec<Row> = lines.map(split).collect();
    let is_card = |row: &&Row| row.cells.len() == 2 && !row.text(1).contains('?') && !is_digits(row.text(0));
    let fronts: HashSet<&str> = rows.iter().filter(is_card).map(|row| row.text(0)).collect();
    let are_cards = 3 * fronts.len() >= 2 * rows.len() && fronts.iter().any(|front| !front.contains([',', ';', '\t']));
    are_cards.then_some(rows)
}

/// None unless rules, empty lines or labels such as `Q:` part most of the text into pairs of lines.
fn pairs(lines: &[(usize, &str)]) -> Option<Vec<Row>> {
    let card = |block: &[(usize, &str)]| {
        let filled: Vec<_> = block.iter().filter(|(_, line)| !line.is_empty() && !is_rule(line)).collect();
        let texts: Vec<&str> = filled.iter().map(|(_, line)| without_label(line)).collect();
        let mut row = Row::new(filled.first()?.0, [texts[0], &texts[1..].join(" ")]);
        if filled.len() > 2 {
            row.cells[1].stored = Stored::Fault("long-card");
        }
        Some((row, filled.len() == 2))
    };
    let mut partings: Vec<Vec<&[(usize, &str)]>> =
        [is_rule, str::is_empty].map(|is_gap| lines.split(|(_, line)| is_gap(line)).collect()).into();
    if let Some(front) = lines.iter().find_map(|(_, line)| label_of(line)) {
        partings.push(lines.chunk_by(|_, (_, next)| label_of(next) != Some(front)).collect());
    }
    partings.into_iter().find_map(|blocks| {
        let (rows, is_pair): (Vec<Row>, Vec<bool>) = blocks.into_iter().filter_map(card).unzip();
        (rows.len() > 1 && 2 * is_pair.iter().filter(|is_pair| **is_pair).count() >= rows.len()).then_some(rows)
    })
}

fn label_of(line: &str) -> Option<&str> {
    line.split_once(": ").map(|(label, _)| label).filter(|label| WORDS.card_labels.has(label))
}

/// `Q: Who led?` as `Who led?`.
fn without_label(line: &str) -> &str {
    label_of(line).map_or(line, |label| &line[label.len() + ": ".len()..])
}

fn answer_in(line: &str) -> Option<&str> {
    let (label, answer) = line.split_once(':')?;
    if WORDS.aiken_answer.has(label) && !label.contains(['"', ',', ';', '\t']) { Some(answer.trim()) } else { None }
}

/// A row for each question: its text, its answer, and its options.
fn aiken(lines: &[(usize, &str)]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (index, &(number, line)) in lines.iter().enumerate().filter(|(_, (_, line))| !line.is_empty()) {
        let is_above_options = lines.get(index + 1).is_some_and(|(_, next)| lettered(next).is_some());
        let follows_a_title = matches!(&rows[..], [first] if first.line + 1 == number
            && (WORDS.titles.are_in(first.text(0)) || (is_above_options && line.starts_with("1. "))));
        let open = rows.last_mut().filter(|row| row.text(1).is_empty());
        match (open, answer_in(line), lettered(line)) {
            (Some(row), Some(answer), _) => row.set(1, Cell::new(answer)),
            (None, Some(answer), _) => rows.push(Row::new(number, ["", answer])),
            (Some(row), _, Some((place, option))) if place + 2 == row.cells.len() => {
                row.cells[1].stored = Stored::Fault("aiken-without-answer");
                row.cells.push(Cell::new(option));
            }
            // A question may take several lines, but has no empty one in it.
            (Some(row), ..) if row.cells.len() == 2 && !lines[index - 1].1.is_empty() && !follows_a_title => {
                row.set(0, Cell::new(&format!("{} {line}", row.text(0))));
            }
            (open, ..) => {
                // The questions will come in another order, so they lose their numbers.
                let numbered =
                    line.split_once(' ').filter(|(first, _)| first.strip_suffix(['.', ')']).is_some_and(is_digits));
                let mut row = Row::new(number, [numbered.map_or(line, |(_, rest)| rest), ""]);
                if open.is_some_and(|row| row.cells.len() > 2) && !lines[index - 1].1.is_empty() {
                    row.cells[0].stored = Stored::Fault("aiken-stray-line");
                }
                rows.push(row);
            }
        }
    }
    rows
}
