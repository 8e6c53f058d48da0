//! Finding the columns of a table of stops: by the user's choices, then by their headings, then by what they hold.

use super::Target;
use super::distances::MAX_LIKELY_DEPTH;
use super::figures::{LengthUnit, Measurement, is_figure};
use crate::tools::table::{Choices, Layout, Remark, Role, Row, Shape, Table, WORDS, numbers_the_rows};

fn is_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !is_figure(text)
}

pub fn is_nothing(text: &str) -> bool {
    matches!(text, "" | "-" | "–" | "—")
}

pub fn is_entry(row: &Row) -> bool {
    row.filled().any(|(_, text)| is_figure(text)) && row.filled().any(|(_, text)| is_word(text))
}

fn family_of(heading: &str) -> Option<Role> {
    WORDS.route_headings.role_of(heading).map(Role::family)
}

pub fn is_header(row: &Row) -> bool {
    let has = |family| row.filled().any(|(_, text)| family_of(text) == Some(family));
    !row.filled().any(|(_, text)| is_figure(text)) && has(Role::Name) && has(Role::Distance)
}

/// Where tabs only line the figures up, a short name has more of them after it.
pub fn remove_alignment(table: &mut Table) -> Option<Remark> {
    let entries = || table.rows.iter().filter(|row| is_entry(row));
    let has_gaps = entries().any(|row| row.filled().enumerate().any(|(place, (column, _))| place != column));
    let is_ragged = entries().zip(entries().skip(1)).any(|(one, next)| one.cells.len() != next.cells.len());
    let is_wide = table.find_header(is_header).is_some_and(|header| table.rows[header].filled().count() > 2);
    if table.shape == Shape::SplitAt(b'\t') && has_gaps && is_ragged && !is_wide {
        table.rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.text.is_empty()));
    }
    None
}

pub fn layout<'a>(table: &'a Table, choices: &'a Choices) -> Layout<'a> {
    // A row with a mistyped figure is an entry too, and no title.
    let has_a_numeral =
        |row: &Row| row.filled().skip(1).any(|(_, text)| text.starts_with(|c: char| c.is_ascii_digit()));
    let first = table.rows.iter().position(|row| is_entry(row) || has_a_numeral(row)).unwrap_or(0);
    // Words that stand over the first entry's figures are headings, whatever they say.
    let figures = || table.rows[first].filled().filter(|(at, text)| *at > 0 && is_figure(text));
    let heads_figures = |above: &usize| figures().any(|(at, _)| !table.rows[*above].text(at).is_empty());
    Layout::new(table, choices, table.find_header(is_header).or(first.checked_sub(1).filter(heads_figures)), first)
}

fn cells<'a>(layout: &Layout<'a>, column: usize) -> Vec<&'a str> {
    layout.body.iter().map(|row| row.text(column)).filter(|text| !is_nothing(text)).collect()
}

fn holds(layout: &Layout, column: usize, test: fn(&str) -> bool) -> bool {
    let cells = cells(layout, column);
    2 * cells.iter().filter(|text| test(text)).count() >= cells.len().max(1)
}

/// The body without a total or notes under it.
fn entries<'a>(layout: &'a Layout) -> &'a [&'a Row] {
    let last = layout.body.iter().rposition(|row| is_entry(row) && !WORDS.totals.are_in(&row.joined()));
    &layout.body[..last.map_or(0, |index| index + 1)]
}

fn values(layout: &Layout, column: usize) -> Vec<f64> {
    let value = |row: &Row| Measurement::of_cell(row.cells.get(column)?)?.value(Some('.'));
    entries(layout).iter().map(|row| value(row).unwrap_or(0.0)).collect()
}

pub fn is_running_sum(layout: &Layout, total: usize, leg: usize) -> bool {
    // Either column may have been rounded.
    const TOLERANCE: f64 = 1.0;
    let (totals, legs) = (values(layout, total), values(layout, leg));
    let adds_up =
        |legs: &[f64]| totals.windows(2).zip(legs).all(|(pair, leg)| (pair[1] - pair[0] - leg).abs() <= TOLERANCE);
    totals.len() > 2 && totals != legs && (adds_up(&legs[1..]) || adds_up(&legs))
}

/// Legs go down about as often as up, while a slip in distances from the start is rare.
pub fn could_be_legs(layout: &Layout, column: usize) -> bool {
    let values = values(layout, column);
    let is_total = WORDS.route_headings.role_of(layout.heading(column)) == Some(Role::Total);
    3 * values.windows(2).filter(|pair| pair[1] <= pair[0]).count() >= values.len() && !is_total
}

/// The free columns whose headings give them this role, or none, the likeliest first.
fn headed(layout: &Layout, role: Option<Role>) -> Vec<usize> {
    let mut columns = layout.free_columns();
    columns.retain(|column| WORDS.route_headings.role_of(layout.heading(*column)) == role);
    columns.sort_by_key(|column| {
        let heading = layout.heading(*column);
        (WORDS.lesser_names.are_in(heading), WORDS.route_headings.ranked(heading).map(|(rank, _)| rank))
    });
    columns
}

/// Returns the column of the distances.
pub fn take(layout: &mut Layout, target: &Target) -> Result<usize, Remark> {
    if layout.body.is_empty() {
        return Err(Remark::doubt("no-stops").on(1));
    }
    let mut heights = headed(layout, Some(Role::Height));
    heights.retain(|column| values(layout, *column).iter().all(|height| *height < MAX_LIKELY_DEPTH));
    for role in [Role::Name, Role::From, Role::Depth, Role::Kind, Role::About] {
        let fits = |column: &usize| match role {
            Role::Name | Role::From => !holds(layout, *column, is_figure),
            _ => role != Role::Kind || !target.base.kinds.is_empty(),
        };
        let found = headed(layout, Some(role)).into_iter().find(fits);
        let found = found.or(heights.first().copied().filter(|_| role == Role::Depth));
        if let Some(column) = found.filter(|_| layout.is_open(role)) {
            layout.take(role, column);
        }
    }
    let name = layout.column(Role::Name).map_or_else(|| name_column(layout), Ok)?;
    layout.take(Role::Name, name);
    if layout.column(Role::Distance).is_none() {
        let (role, column) = headed_measure(layout, target)?.map_or_else(|| unheaded_measure(layout, name), Ok)?;
        layout.take(role, column);
    }
    let distance = layout.column(Role::Distance).unwrap_or_default();
    if layout.header.is_none() && !(layout.choices.mentions(Role::Name) && layout.choices.mentions(Role::Distance)) {
        take_the_rest(layout, distance, target)?;
    }
    Ok(distance)
}

fn name_column(layout: &Layout) -> Result<usize, Remark> {
    let mut columns = headed(layout, None);
    columns.retain(|column| holds(layout, *column, is_word));
    if !columns.is_empty() && (columns.len() == 1 || layout.header.is_none()) && layout.is_open(Role::Name) {
        return Ok(columns[0]);
    }
    let possible = layout.filled.iter().filter(|column| holds(layout, **column, is_word));
    let ways = possible.map(|column| layout.way("way-column", Role::Name, &[*column])).collect();
    Err(Remark { ways, ..Remark::doubt("which-names") })
}

/// Beside a column of starting places, a plain distance is that of the leg.
fn plain_measure(layout: &Layout) -> Role {
    if layout.column(Role::From).is_some() { Role::Leg } else { Role::Distance }
}

fn headed_measure(layout: &Layout, target: &Target) -> Result<Option<(Role, usize)>, Remark> {
    let totals = headed(layout, Some(Role::Total));
    for role in [Role::Distance, Role::Leg, Role::ToNext].into_iter().filter(|_| layout.is_open(Role::Distance)) {
        let mut columns = headed(layout, Some(role));
        columns.splice(..0, totals.iter().copied());
        columns.retain(|column| role != Role::Leg || !numbers_the_rows(entries(layout), *column));
        let unit_of = |column: &usize| LengthUnit::named_in(layout.heading(*column));
        let wanted = target.free_unit.or(target.base_unit());
        if columns.iter().any(|column| wanted.is_some() && unit_of(column) == wanted) {
            columns.retain(|column| unit_of(column).is_none_or(|unit| Some(unit) == wanted));
        }
        let outdoes = |one: usize, other: usize| {
            let (own, others) = (values(layout, one), values(layout, other));
            let is_said_to = totals.contains(&one) && own.is_sorted() && !others.is_sorted();
            own == others || is_said_to || is_running_sum(layout, one, other)
        };
        match columns.iter().find(|one| columns.iter().all(|other| outdoes(**one, *other))) {
            Some(&column) if role == Role::Distance && columns.len() == 1 && totals.is_empty() => {
                return Ok(Some((plain_measure(layout), column)));
            }
            Some(&column) => return Ok(Some((role, column))),
            None if columns.is_empty() => {}
            None => return Err(doubt_of_distance(layout, &columns)),
        }
    }
    layout.empty_column(|heading| family_of(heading) == Some(Role::Distance)).map_or(Ok(None), Err)
}

fn unheaded_measure(layout: &Layout, name: usize) -> Result<(Role, usize), Remark> {
    let figures = |column: usize| cells(layout, column).into_iter().filter_map(Measurement::parse);
    let has_units = |column: usize| figures(column).any(|figure| figure.unit.is_some());
    let are_years =
        |column: usize| !has_units(column) && figures(column).all(|one| matches!(one.numeral.parse(), Ok(1000..=2100)));
    let mut columns = headed(layout, None);
    columns.retain(|at| holds(layout, *at, is_figure) && !figures(*at).all(Measurement::is_a_depth) && !are_years(*at));
    columns.retain(|column| *column > name || !numbers_the_rows(entries(layout), *column));
    let rises =
        |column: usize| entries(layout).len() > 2 && values(layout, column).is_sorted_by(|one, next| one < next);
    // Under a heading that is not known, figures could be anything.
    let is_plain =
        |at: usize| layout.heading(at).is_empty() || has_units(at) || values(layout, at).first() == Some(&0.0);
    let column = match columns[..] {
        _ if !layout.is_open(Role::Distance) => None,
        [only] if is_plain(only) => Some(only),
        [leg, total] | [total, leg] if is_running_sum(layout, total, leg) => Some(total),
        [first, second] if layout.header.is_none() && first > name && !rises(second) => Some(first),
        _ => None,
    };
    // A title such as `Miles from previous stop` says that the figures are legs.
    let title = layout.above.last().map(Row::joined).filter(|title| LengthUnit::named_in(title).is_some());
    let titled = title.and_then(|title| WORDS.route_headings.role_of(&title));
    let titled = titled.filter(|role| matches!(role, Role::Leg | Role::ToNext));
    Ok((titled.unwrap_or(plain_measure(layout)), column.ok_or_else(|| doubt_of_distance(layout, &columns))?))
}

fn doubt_of_distance(layout: &Layout, columns: &[usize]) -> Remark {
    // Figures that only ever rise count from the start, and would be far too long as legs.
    let way = |column: &usize| match values(layout, *column).is_sorted_by(|one, next| one < next) {
        true if plain_measure(layout) == Role::Distance => layout.way("way-distance", Role::Distance, &[*column]),
        _ => layout.way("way-leg", Role::Leg, &[*column]),
    };
    let doubt = Remark::doubt(if columns.is_empty() { "no-distances" } else { "which-distances" });
    Remark { ways: columns.iter().map(way).collect(), ..doubt }
}

/// With no headings, a further figure is a depth, and a further word is a kind of stop.
fn take_the_rest(layout: &mut Layout, distance: usize, target: &Target) -> Result<(), Remark> {
    for column in layout.free_columns() {
        let role = if holds(layout, column, is_figure) { Role::Depth } else { Role::Kind };
        let is_explained = numbers_the_rows(entries(layout), column) || is_running_sum(layout, distance, column);
        if is_explained || layout.choices.mentions(role) {
            continue;
        }
        let has_kinds = cells(layout, column).iter().any(|text| target.kind_named(text).is_some());
        if (role == Role::Kind && !has_kinds) || !layout.is_open(role) {
            let about = (role == Role::Kind).then(|| layout.way("way-about", Role::About, &[column]));
            let unused = layout.way("way-unused", Role::Unused, &[column]);
            return Err(Remark::doubt("what-column").in_column(column).ways([unused]).ways(about));
        }
        layout.take(role, column);
    }
    Ok(())
}
