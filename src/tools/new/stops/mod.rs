//! Reading a list of stops as people keep one: a table, or lines of names and figures.

mod columns;
mod distances;
mod figures;
mod prose;

use serde::Serialize;

use columns::{is_entry, is_header, layout, remove_alignment};
pub use figures::LengthUnit;

use super::template::Template;
use crate::engine::base::text::{folded, id_for, is_digits, suggestion};
use crate::engine::scenario::format::{ScenarioSpec, ids};
use crate::tools::table::{Layout, Level, Recogniser, Remark, Role, Row, WORDS};

pub const RECOGNISER: Recogniser =
    Recogniser { is_header, is_entry, tidy: remove_alignment, layout, as_prose: prose::table };

#[derive(Debug, Clone, Default, Serialize)]
pub struct Stop {
    /// None for a start that the list lacks.
    pub row: Option<usize>,
    pub name: String,
    /// From the start.
    pub distance: i64,
    /// In feet.
    pub depth: Option<f64>,
    pub kind: Option<String>,
    pub about: String,
}

/// What a list has to fit.
pub struct Target<'a> {
    pub base: &'a ScenarioSpec,
    pub template: &'a Template,
    /// With this the trail takes the list's own unit, or this one if the list names none.
    pub free_unit: Option<LengthUnit>,
}

impl Target<'_> {
    pub fn base_unit(&self) -> Option<LengthUnit> {
        LengthUnit::named_in(&self.base.units.distance.many)
    }

    /// The kind of stop that has this id, or this among its words.
    fn kind_named(&self, name: &str) -> Option<&str> {
        let is_named = |word: &str| id_for(&folded(word)) == id_for(&folded(name));
        let by_id = self.base.kinds.keys().find(|id| is_named(id));
        let by_word = || self.base.kinds.iter().find(|(_, kind)| kind.words.iter().any(|word| is_named(word)));
        by_id.or_else(|| Some(by_word()?.0)).map(|id| id.as_str())
    }

    fn guess_kind(&self, stop: &Stop) -> Option<String> {
        let has_word = |word: &String| format!("-{}-", id_for(&stop.name)).contains(&format!("-{}-", id_for(word)));
        let by_depth = self.base.kinds.iter().find(|(_, kind)| kind.has_depth && stop.depth.is_some());
        let by_word = || self.base.kinds.iter().find(|(_, kind)| kind.words.iter().any(has_word));
        by_depth.or_else(by_word).map(|(id, _)| id.value.clone())
    }
}

/// The stops, and the unit that their distances now have, if it is known.
pub fn read(layout: &mut Layout, target: &Target) -> Result<(Vec<Stop>, Option<LengthUnit>), Remark> {
    let column = columns::take(layout, target)?;
    leave_out_the_foot(layout, column);
    leave_out_subtotals(layout);
    let mut ruler = distances::Ruler::new(layout, column, target)?;
    let rows = layout.body.clone();
    // `1 Old Mill` loses its number only if the others count on from it.
    let has_number = |(number, row): (usize, &&Row)| layout.text(row, Role::Name).starts_with(&format!("{number} "));
    let is_numbered = rows.len() > 2 && (1..).zip(&rows).all(has_number);
    let mut stops: Vec<Stop> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let stop = layout.check_row(row).and_then(|()| {
            let name = name_in(row, rows[..index].last().copied(), is_numbered, layout)?;
            let (depth, distance) = (distances::depth_in(row, layout, &ruler)?, ruler.advance(index, layout)?);
            let (kind, about) = (kind_in(row, layout, target)?, layout.text(row, Role::About).to_owned());
            Ok(Stop { row: Some(row.line), name, distance, depth, kind, about })
        });
        stops.extend(layout.noting(stop));
    }
    for stop in stops.iter_mut().filter(|stop| stop.kind.is_none()) {
        stop.kind = target.guess_kind(stop);
        let guess = |kind| Remark::note("guessed-kind").with("name", &stop.name).with("kind", kind);
        layout.remarks.extend(stop.kind.as_ref().map(guess));
    }
    match stops.last() {
        Some(last) if last.distance > 0 => {}
        _ if layout.remarks.iter().any(|remark| remark.level == Level::Doubt) => return Ok((stops, None)),
        _ => return Err(Remark::doubt("no-stops").on(1)),
    }
    if stops[0].distance != 0 && stops[0].row == Some(rows[0].line) {
        let mut name = layout.text(rows[0], Role::From);
        if name.is_empty() {
            name = target.template.word("start");
            layout.remarks.push(Remark::note("added-start").with("name", name));
        }
        stops.insert(0, Stop { name: name.to_owned(), ..Stop::default() });
    }
    Ok((stops, ruler.wanted_unit))
}

fn leave_out_the_foot(layout: &mut Layout, distance: usize) {
    while let Some(last) = layout.body.last() {
        let text = last.joined();
        let reason = if last.text(distance).is_empty() && (WORDS.footnotes.are_in(&text) || text.starts_with('*')) {
            "out-footnote"
        } else if WORDS.totals.are_in(&text) || WORDS.totals.are_in(layout.text(last, Role::Name)) {
            "out-total"
        } else {
            return;
        };
        layout.remarks.push(Remark::left_out(reason, last.line));
        layout.body.pop();
    }
}

fn leave_out_subtotals(layout: &mut Layout) {
    let is_a_subtotal = |row: &&Row| WORDS.subtotals.are_in(layout.text(row, Role::Name));
    let (subtotals, stops): (Vec<&Row>, Vec<&Row>) = layout.body.iter().copied().partition(is_a_subtotal);
    layout.remarks.extend(subtotals.iter().map(|row| Remark::left_out("out-total", row.line)));
    layout.body = stops;
}

/// `1. Old Mill` and `- Old Mill` become `Old Mill`.
fn name_in(row: &Row, above: Option<&Row>, is_numbered: bool, layout: &Layout) -> Result<String, Remark> {
    if let (Some(column), Some(above)) = (layout.column(Role::From), above) {
        let [from, reached] = [row.text(column), layout.text(above, Role::Name)].map(|name| id_for(&folded(name)));
        if !from.is_empty() && from != reached {
            return Err(Remark::doubt("broken-chain").at(row, column).with("name", layout.text(above, Role::Name)));
        }
    }
    let is_mark = |word: &str| {
        is_numbered
            || matches!(word, "-" | "*" | "•" | "–" | "—")
            || word.strip_suffix(['.', ')']).is_some_and(is_digits)
    };
    let name = layout.text(row, Role::Name);
    let name = name.split_once(' ').filter(|(first, _)| is_mark(first)).map_or(name, |(_, rest)| rest);
    if id_for(name).is_empty() {
        return Err(Remark::doubt("no-name").at(row, layout.column(Role::Name).unwrap_or_default()));
    }
    Ok(name.trim_start_matches(['-', ' ']).to_owned())
}

fn kind_in(row: &Row, layout: &Layout, target: &Target) -> Result<Option<String>, Remark> {
    let Some(column) = layout.column(Role::Kind).filter(|at| !columns::is_nothing(row.text(*at))) else {
        return Ok(None);
    };
    let unknown = || {
        let doubt = Remark::doubt("unknown-kind")
            .at(row, column)
            .ways([("way-unused", layout.choices.with([(Role::Kind, None)]))]);
        doubt.with("known", suggestion(row.text(column), ids(&target.base.kinds)))
    };
    Ok(Some(target.kind_named(row.text(column)).ok_or_else(unknown)?.to_owned()))
}
