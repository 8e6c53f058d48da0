//! The status at a terminal. Each field keeps its place from turn to turn, and one that has changed is marked.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::draw::{BOLD, Canvas, DIM, Styled};
use crate::engine::game::screens::Figure;
use crate::engine::language::{Language, tr};

const CHANGED: &str = "*";
/// For the mark, and a gap before the next field.
const MARGIN: usize = 3;
/// A field can grow by so much before the others have to move.
const ROOM_TO_GROW: usize = 5;

struct Field {
    label: String,
    width: usize,
    /// The width that its text takes now, with the margin.
    needed: usize,
    /// None while the scenario hides it. Its place stays empty.
    figure: Option<Figure>,
    has_changed: bool,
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
                if let Some(figure) = &field.figure {
                    let (style, mark) = if field.has_changed { (BOLD, CHANGED) } else { (Style::new(), "") };
                    row.put(canvas.figure(figure, style, mark));
                }
                row.reserved += field.width;
            }
            text += &row.into_line();
            rest = later;
        }
        if !self.has_explained_the_mark && self.fields.iter().any(|field| field.has_changed && field.figure.is_some()) {
            self.has_explained_the_mark = true;
            text += &canvas.paragraph(DIM, &tr!(language, "status-mark", mark = CHANGED));
        }
        text
    }

    fn update(&mut self, mut figures: Vec<Figure>, canvas: &Canvas) {
        let is_first = self.fields.is_empty();
        for field in &mut self.fields {
            let figure = figures.iter().position(|figure| figure.label == field.label).map(|at| figures.remove(at));
            field.has_changed = figure.as_ref().map(|now| &now.text) != field.figure.as_ref().map(|old| &old.text);
            field.figure = figure;
        }
        for figure in figures {
            self.fields.push(Field {
                label: figure.label.clone(),
                width: 0,
                needed: 0,
                figure: Some(figure),
                has_changed: !is_first,
            });
        }
        for field in &mut self.fields {
            let Some(figure) = &field.figure else { continue };
            let needed = canvas.figure(figure, Style::new(), "").width + MARGIN;
            field.needed = needed;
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
