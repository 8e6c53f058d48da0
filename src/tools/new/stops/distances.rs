//! Turning a list's figures into whole distances from the start, and depths in feet.

use super::Target;
use super::columns::{could_be_legs, is_nothing, is_running_sum};
use super::figures::{LengthUnit, Measurement};
use crate::engine::world::inventory::MAX_STOCK;
use crate::tools::table::{Layout, Remark, Role, Row, WORDS};

/// In feet. A larger figure is likelier to be an elevation, or the end of a distance such as 1,200.
pub const MAX_LIKELY_DEPTH: f64 = 100.0;

pub struct Ruler {
    column: usize,
    decimal_mark: Option<char>,
    /// The unit of a figure that has none of its own.
    usual_unit: Option<LengthUnit>,
    pub wanted_unit: Option<LengthUnit>,
    /// Whether some figures are in kilometres, while others do not say.
    is_mixed: bool,

    legs_so_far: f64,
    /// The latest stop's distance, exact and whole.
    latest: Option<(f64, i64)>,
    /// Only the first doubt is given ways out.
    has_fallen: bool,
}

impl Ruler {
    pub fn new(layout: &mut Layout, column: usize, target: &Target) -> Result<Self, Remark> {
        check_unit_of_depths(layout)?;
        let figures: Vec<Measurement> =
            layout.body.iter().filter_map(|row| Measurement::of_cell(row.cells.get(column)?)).collect();
        let has_mark = |mark| figures.iter().any(|figure| figure.decimal_mark() == Some(mark));
        let has_commas = figures.iter().any(|figure| figure.numeral.contains(','));
        let decimal_mark = match (has_mark('.'), has_mark(',')) {
            (true, false) => Some('.'),
            (false, true) => Some(','),
            (false, false) if target.template.is_spanish && !has_commas => Some(','),
            _ => None,
        };
        let has_unit = |unit| figures.iter().any(|figure| figure.unit == Some(unit));
        let headed_unit = headed_unit(layout, column)?;
        let usual_unit =
            headed_unit.or([LengthUnit::Miles, LengthUnit::Kilometres].into_iter().find(|unit| has_unit(*unit)));
        let wanted_unit = if target.free_unit.is_some() { usual_unit.or(target.free_unit) } else { target.base_unit() };
        let other =
            figures.iter().filter_map(|figure| figure.unit.or(usual_unit)).find(|unit| Some(*unit) != wanted_unit);
        let kind = if wanted_unit.is_some() { "converted" } else { "not-converted" };
        let note = other.map(|other| Remark::note(kind).with("from", other.name()));
        let note = note.or(usual_unit.is_none().then(|| Remark::note("no-unit")));
        let wanted_name = wanted_unit.map_or(target.base.units.distance.many.as_str(), |unit| unit.name());
        layout.remarks.extend(note.map(|note| note.with("unit", wanted_name)));
        let is_mixed = headed_unit.is_none()
            && figures.iter().any(|figure| figure.unit.is_none() && figure.numeral != "0")
            && has_unit(LengthUnit::Kilometres)
            && target.base_unit() != Some(LengthUnit::Kilometres);

        Ok(Self {
            column,
            decimal_mark,
            usual_unit,
            wanted_unit,
            is_mixed,
            legs_so_far: 0.0,
            latest: None,
            has_fallen: false,
        })
    }

    /// The distance from the start of this row of the body, which comes after those measured so far.
    pub fn advance(&mut self, index: usize, layout: &mut Layout) -> Result<i64, Remark> {
        let (row, measure) = (layout.body[index], layout.role_of(self.column));
        let doubt = |kind| Remark::doubt(kind).at(row, self.column).with("name", layout.text(row, Role::Name));
        let leads_nowhere = measure == Some(Role::ToNext) && index + 1 == layout.body.len();
        let figure = match is_nothing(row.text(self.column)) {
            true if leads_nowhere || (measure == Some(Role::Leg) && index == 0) => 0.0,
            // A spreadsheet can show 0 as a dash.
            true if index == 0 && measure == Some(Role::Distance) && !row.text(self.column).is_empty() => 0.0,
            true => return Err(doubt("no-distance")),
            false => self.figure_in(row).map_err(doubt)?,
        };
        let exact = match measure {
            Some(Role::Leg) => self.legs_so_far + figure,
            Some(Role::ToNext) => self.legs_so_far,
            _ => figure,
        };
        self.legs_so_far += figure;
        let (before, whole_before) = self.latest.unwrap_or((-1.0, -1));
        if exact <= before {
            let way = (!self.has_fallen && could_be_legs(layout, self.column))
                .then(|| layout.way("way-leg", Role::Leg, &[self.column]));
            self.has_fallen = true;
            return Err(doubt("out-of-order").ways(way));
        }
        let distance = (exact.round() as i64).max(whole_before + 1);
        self.latest = Some((exact, distance));
        let notes = [
            ("moved-on", distance != exact.round() as i64),
            ("rounded", distance == exact.round() as i64 && (exact - distance as f64).abs() > 1e-6),
            ("last-leg", leads_nowhere && figure > 0.0),
        ];
        layout.remarks.extend(notes.into_iter().filter(|note| note.1).map(|note| Remark::note(note.0).on(row.line)));
        Ok(distance)
    }

    fn figure_in(&self, row: &Row) -> Result<f64, &'static str> {
        let figure =
            Measurement::of_cell(&row.cells[self.column]).filter(|one| !one.is_a_depth()).ok_or("not-a-distance")?;
        if self.is_mixed && figure.unit == Some(LengthUnit::Kilometres) {
            return Err("mixed-units");
        }
        let cause = if figure.value(Some('.')).is_some() { "which-point" } else { "not-a-distance" };
        let value = figure.value(self.decimal_mark).ok_or(cause)?;
        let units = figure.unit.or(self.usual_unit).zip(self.wanted_unit);
        let value = units.map_or(value, |(unit, wanted)| unit.convert(value, wanted));
        if (0.0..=MAX_STOCK as f64).contains(&value) { Ok(value) } else { Err("not-a-distance") }
    }
}

/// A heading such as `Total` has the unit of the legs beside it, or of the nearest title that names one.
fn headed_unit(layout: &Layout, column: usize) -> Result<Option<LengthUnit>, Remark> {
    let heading = layout.heading(column);
    let own = LengthUnit::named_in(heading);
    if let (None, Some(header)) = (own, &layout.header)
        && (WORDS.metres.are_in(heading) || WORDS.feet.are_in(heading))
    {
        return Err(Remark::doubt("other-unit").at(header, column));
    }
    let legs = layout.free_columns().into_iter().filter(|leg| is_running_sum(layout, column, *leg));
    let mut others = legs.map(|leg| layout.heading(leg).to_owned()).chain(layout.above.iter().rev().map(Row::joined));
    Ok(own.or_else(|| others.find_map(|text| LengthUnit::named_in(&text))))
}

fn check_unit_of_depths(layout: &Layout) -> Result<(), Remark> {
    let Some((header, column)) = layout.header.as_ref().zip(layout.column(Role::Depth)) else { return Ok(()) };
    let doubt =
        Remark::doubt("not-a-depth").at(header, column).ways([layout.way("way-unused", Role::Unused, &[column])]);
    if WORDS.other_depths.are_in(header.text(column)) { Err(doubt) } else { Ok(()) }
}

pub fn depth_in(row: &Row, layout: &Layout, ruler: &Ruler) -> Result<Option<f64>, Remark> {
    let Some(column) = layout.column(Role::Depth).filter(|at| !is_nothing(row.text(*at))) else { return Ok(None) };
    let doubt = |kind| Remark::doubt(kind).at(row, column);
    let figure = Measurement::of_cell(&row.cells[column]).filter(|one| one.unit.is_none_or(LengthUnit::is_for_depth));
    let value = figure
        .and_then(|figure| figure.value(ruler.decimal_mark.or(Some('.'))))
        .filter(|value| (0.0..=MAX_STOCK as f64).contains(value));
    let (figure, value) = figure.zip(value).ok_or_else(|| doubt("not-a-depth"))?;
    let is_metric = figure.unit.map_or(WORDS.metres.are_in(layout.heading(column)), |unit| unit == LengthUnit::Metres);
    let feet =
        if is_metric { (LengthUnit::Metres.convert(value, LengthUnit::Feet) * 10.0).round() / 10.0 } else { value };
    let is_said_to_be = !layout.heading(column).is_empty() || layout.choices.mentions(Role::Depth);
    let could_be_thousands = figure.unit.is_none() && figure.numeral.len() == 3 && !figure.numeral.contains(['.', ',']);
    match (is_said_to_be, could_be_thousands) {
        (false, true) => Err(doubt("depth-or-thousands")),
        (false, _) if feet >= MAX_LIKELY_DEPTH => {
            Err(doubt("depth-or-elevation").ways([layout.way("way-unused", Role::Unused, &[column])]))
        }
        _ => Ok((feet > 0.0).then_some(feet)),
    }
}
