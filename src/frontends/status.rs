//! The status at a terminal. Each field keeps its place from turn to turn, and each part that has changed is marked.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::draw::{BOLD, Canvas, DIM, Styled};
use crate::engine::game::screens::Figure;
use crate::engine::language::{Language, tr};

const CHANGED: &str = "*";
/// Between the parts of a field, as in `$5.00, food for 9 days`.
const SEPARATOR: &str = ", ";
/// For the mark, and a gap before the next field.
const MARGIN: usize = 3;
/// A field can grow by so much before the others have to move.
const ROOM_TO_GROW: usize = 5;

struct Field {
    label: String,
    width: usize,
    /// The most that its text has taken, with the margin. It never shrinks, so that no field hops between rows.
    needed: usize,
    /// None while the scenario hides it. Its place stays empty.
    figure: Option<Figure>,
    /// Its text with the marks, if it has changed.
    marked: Option<String>,
}

impl Field {
    fn draw(&self, canvas: &Canvas) -> Option<Styled> {
        let figure = self.figure.as_ref()?;
        Some(match &self.marked {
            Some(text) => canvas.figure(&Figure { text: text.clone(), ..figure.clone() }, BOLD),
            None => canvas.figure(figure, Style::new()),
        })
    }
}

/// Where the parts do not pair off, one mark at the end stands for the whole.
fn with_marks(text: &str, old: &str) -> String {
    if text.split(SEPARATOR).count() != old.split(SEPARATOR).count() {
        return format!("{text}{CHANGED}");
    }
    let pairs = text.split(SEPARATOR).zip(old.split(SEPARATOR));
    let parts = pairs.map(|(part, old)| format!("{part}{}", if part == old { "" } else { CHANGED }));
    parts.collect::<Vec<_>>().join(SEPARATOR)
}

#[derive(Default)]
pub struct StatusBoard {
    fields: Vec<Field>,
    has_explained_the_mark: bool,
}

impl StatusBoard {
    pub fn draw(&mut self, figures: Vec<Figure>, canvas: &Canvas, language: &Language) -> String {
        self.update(figures, canvas);
        let mut text = String::new();
        let mut rest = &mut self.fields[..];
        while !rest.is_empty() {
            let (fields, later) = rest.split_at_mut(fields_in_a_row(rest, canvas.width));
            give_up_spare_room(fields, canvas.width);
            let mut row = StatusRow::default();
            for field in fields {
                if let Some(cell) = field.draw(canvas) {
                    row.put(cell);
                }
                row.reserved += field.width;
            }
            text += &row.into_line();
            rest = later;
        }
        if !self.has_explained_the_mark && self.fields.iter().any(|field| field.marked.is_some()) {
            self.has_explained_the_mark = true;
            text += &canvas.paragraph(DIM, &tr!(language, "status-mark", mark = CHANGED));
        }
        text
    }

    fn update(&mut self, mut figures: Vec<Figure>, canvas: &Canvas) {
        let is_first = self.fields.is_empty();
        for field in &mut self.fields {
            let figure = figures.iter().position(|figure| figure.label == field.label).map(|at| figures.remove(at));
            let old = field.figure.as_ref().map_or("", |old| &old.text);
            field.marked = figure.as_ref().filter(|now| now.text != old).map(|now| with_marks(&now.text, old));
            field.figure = figure;
        }
        for figure in figures {
            self.fields.push(Field {
                label: figure.label.clone(),
                width: 0,
                needed: 0,
                marked: (!is_first).then(|| with_marks(&figure.text, "")),
                figure: Some(figure),
            });
        }
        for field in &mut self.fields {
            let (Some(figure), Some(cell)) = (&field.figure, field.draw(canvas)) else { continue };
            // The margin has room for one mark.
            let needed = cell.width + MARGIN - field.marked.as_ref().map_or(0, |_| CHANGED.len());
            field.needed = field.needed.max(needed);
            if needed > field.width {
                field.width = needed + ROOM_TO_GROW.min(figure.text.width().max(2));
            }
        }
    }
}

/// The last field of a row needs room for its mark, but for no gap.
fn row_width(canvas_width: usize) -> usize {
    canvas_width + MARGIN - CHANGED.len()
}

/// A field starts a new row only if the texts before it leave it no room.
fn fields_in_a_row(fields: &[Field], canvas_width: usize) -> usize {
    let mut used = fields[0].needed;
    let fits = |field: &&Field| {
        used += field.needed;
        used <= row_width(canvas_width)
    };
    1 + fields[1..].iter().take_while(fits).count()
}

fn give_up_spare_room(row: &mut [Field], canvas_width: usize) {
    let mut excess = row.iter().map(|field| field.width).sum::<usize>().saturating_sub(row_width(canvas_width));
    for field in row.iter_mut().rev() {
        let given = excess.min(field.width - field.needed);
        field.width -= given;
        excess -= given;
    }
}

#[derive(Default)]
struct StatusRow {
    text: String,
    written: usize,
    reserved: usize,
}

impl StatusRow {
    fn put(&mut self, cell: Styled) {
        self.text += &" ".repeat(self.reserved - self.written);
        self.text += cell.text.trim_end_matches('\n');
        self.written = self.reserved + cell.width;
    }

    fn into_line(self) -> String {
        if self.text.is_empty() { self.text } else { self.text + "\n" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw(board: &mut StatusBoard, fields: &[(&str, &str)]) -> String {
        let figures = fields.iter().map(|(label, text)| Figure::new(label.to_string(), text.to_string()));
        board.draw(figures.collect(), &Canvas { width: 50, colour: false }, Language::english())
    }

    #[test]
    fn a_field_that_grows_takes_spare_room_before_it_pushes_another_down() {
        let mut board = StatusBoard::default();
        draw(&mut board, &[("Day", "May 9"), ("Next", "Mill on the River")]);
        let text = draw(&mut board, &[("Day", "September 30, 1852"), ("Next", "Mill on the River")]);
        assert_eq!(text.lines().next(), Some("Day: September 30, 1852*  Next: Mill on the River"));
    }

    #[test]
    fn only_the_parts_that_changed_are_marked() {
        let mut board = StatusBoard::default();
        draw(&mut board, &[("Kit", "rope 1, salt 1, oil 1,000")]);
        let text = draw(&mut board, &[("Kit", "rope 2, salt 0, oil 1,000")]);
        assert_eq!(text.lines().next(), Some("Kit: rope 2*, salt 0*, oil 1,000"));
    }

    #[test]
    fn a_field_that_was_pushed_down_stays_down() {
        let mut board = StatusBoard::default();
        draw(&mut board, &[("Next", "The Last Crossing of the Platte"), ("Snow", "far off")]);
        let text = draw(&mut board, &[("Next", "Mill"), ("Snow", "far off")]);
        assert!(text.starts_with("Next: Mill*\nSnow: far off\n"), "{text}");
    }

    #[test]
    fn fields_stay_in_place_as_others_grow_and_come_and_go() {
        let mut board = StatusBoard::default();
        let first = draw(&mut board, &[("Day", "May 9"), ("At", "Mill"), ("Salt", "12")]);
        assert_eq!(first, "Day: May 9        At: Mill       Salt: 12\n");
        let second = draw(&mut board, &[("Day", "June 10"), ("Snow", "very deep"), ("Salt", "12")]);
        assert_eq!(second, "Day: June 10*                    Salt: 12\nSnow: very deep*\n* marks what has changed.\n");
        let third = draw(&mut board, &[("Day", "June 10"), ("At", "Inn"), ("Salt", "9")]);
        assert_eq!(third, "Day: June 10      At: Inn*       Salt: 9*\n");
    }
}
