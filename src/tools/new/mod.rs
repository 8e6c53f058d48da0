//! `trail new`: a small mod or trail to start from, or one made from spreadsheets, which can be read into it again.

mod questions;
mod reading;
mod stops;
mod template;
#[cfg(test)]
mod tests;
mod update;

use std::ops::ControlFlow;

use serde::Serialize;

use super::Bot;
use super::messages::Messages;
use super::simulate::{self, Plan};
use super::table::{Choices, MESSAGES, Purpose, Remark, TableFile};
use super::workers::Workers;
use crate::check;
use crate::engine::base::diagnostic::{Diagnostic, Error, Report};
use crate::engine::scenario::{Request, ScenarioContent, yaml};
use crate::files::Files;
use reading::Reader;
pub use reading::Reading;
use stops::{LengthUnit, Target};
use template::Template;
pub use template::is_english;
pub use update::{Memory, update};
use update::{Project, Record};

/// The base that speaks every language.
pub const NEUTRAL_BASE: &str = "blank";

/// A file's path, and its text.
pub type ModFile = (String, String);

/// A list of stops or a bank of questions, and how to read it.
pub struct Sheet {
    pub purpose: Purpose,
    pub name: String,
    pub bytes: Vec<u8>,
    pub choices: Choices,
    pub earlier: Earlier,
}

/// Choices from an earlier reading, which hold too where they still fit.
pub enum Earlier {
    None,
    OfTheTrail,
    These(Memory),
}

#[derive(Serialize)]
pub struct Import {
    /// One for each sheet.
    pub readings: Vec<Reading>,
    /// Those to write. There are none while any reading has a doubt.
    pub files: Vec<ModFile>,
}

impl Import {
    pub fn has_doubts(&self) -> bool {
        self.readings.iter().any(|reading| reading.doubts().next().is_some())
    }
}

/// The files of a small trail, on a base such as `blank`, or else of a small mod of the base.
pub fn files(name: &str, base: &ScenarioContent, language: Option<&str>) -> Result<Vec<ModFile>, Error> {
    Ok(create(name, base, language, &[], "en")?.files)
}

/// A new mod, by paths in its folder. With sheets it has no samples. Remarks are in the language `told_in`.
pub fn create(
    name: &str,
    base: &ScenarioContent,
    language: Option<&str>,
    sheets: &[Sheet],
    told_in: &str,
) -> Result<Import, Error> {
    let (template, messages) = (&Template::new(language, base)?, &Messages::new(MESSAGES, told_in));
    template::check_name(name, base)?;
    let has_own_unit = base.merged.get("units").is_some_and(|units| units.get("distance").is_some());
    let is_metric = template.is_spanish && has_placeholder_route(base) && !has_own_unit;
    let free_unit = is_metric.then_some(LengthUnit::Kilometres);
    let mut import = read(sheets, &Target { base: &base.spec, template, free_unit }, &Record::default(), messages)?;
    if import.has_doubts() {
        return Ok(import);
    }
    import.files = template.files(name, base, &import.readings, free_unit);
    if !sheets.is_empty() {
        let files = [(format!("{name}.yaml"), import.files.remove(0).1)].into();
        let mut project = Project { name, content: base, files, template, messages };
        project.write(&mut import.readings, Record::default())?;
        import.files.splice(..0, project.files.into_iter().map(|(path, text)| (format!("scenarios/{path}"), text)));
    }
    Ok(import)
}

fn read(sheets: &[Sheet], target: &Target, record: &Record, messages: &Messages) -> Result<Import, Diagnostic> {
    let read_one = |sheet: &Sheet| {
        let file = &TableFile::new(&sheet.name, &sheet.bytes, target.template.is_spanish)?;
        let reader = Reader { file, purpose: sheet.purpose, target, messages };
        match (&sheet.earlier, record.sheets.get(&sheet.purpose)) {
            (Earlier::These(memory), _) => memory.read_again(&reader, &sheet.choices),
            (Earlier::OfTheTrail, Some(earlier)) => earlier.memory.read_again(&reader, &sheet.choices),
            _ => reader.read(&sheet.choices),
        }
    };
    let mut readings: Vec<Reading> = sheets.iter().map(read_one).collect::<Result<_, _>>()?;
    // One workbook may give both the stops and the questions.
    let used: Vec<_> = sheets.iter().zip(&readings).map(|(sheet, reading)| (&sheet.name, reading.sheet)).collect();
    for (sheet, reading) in sheets.iter().zip(&mut readings) {
        let unread = reading.sheets.iter().filter(|(number, _)| !used.contains(&(&sheet.name, Some(*number))));
        let notes =
            unread.map(|(number, name)| Remark::note("sheet-not-read").with("number", number).with("name", name));
        reading.remarks.splice(..0, notes.map(|note| note.told(messages)));
    }
    Ok(Import { readings, files: Vec::new() })
}

/// Such a base has rules, but is no trail until it is given a route.
pub fn has_placeholder_route(content: &ScenarioContent) -> bool {
    let own = content.layers.last().and_then(|layer| yaml::parse(&layer.source, &mut Report::default()).ok());
    own.is_some_and(|node| node.get("route").and_then(|route| route.get("$placeholder")).is_some())
}

/// Loads what has been made. With a new route it also plays, since a base's scripts may need stops that are gone.
pub fn try_out(files: &dyn Files, request: &Request, has_new_route: bool) -> Result<(), Error> {
    let scenario = check::load(files, request)?;
    let plan = Plan { games: 20, seed: 1, bot: Bot::RANDOM.into(), skill: None };
    let play = || simulate::run(&Workers::single(&[&scenario]), &plan, &|_| ControlFlow::Continue(()));
    let tallies = if has_new_route { play()?.tallies } else { Vec::new() };
    let fault = tallies.into_iter().flat_map(|tally| tally.faults.into_values()).next();
    fault.map_or(Ok(()), |fault| Err(fault.diagnostic.into()))
}
