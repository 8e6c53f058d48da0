//! Sheets, read into a new trail or into the open one.

use serde::{Deserialize, Serialize};

use super::content::{Bytes, Trail};
use super::starters;
use super::workspace::Workspace;
use crate::engine::base::diagnostic::Error;
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;
use crate::files::MemoryFiles;
use crate::tools::new::{self, Earlier, Import, Memory, NEUTRAL_BASE, Reading, Sheet};
use crate::tools::table::{Choices, Purpose};

#[derive(Deserialize)]
pub struct Job {
    sheets: Vec<DroppedSheet>,
    /// With none, the sheets are for the open trail.
    new_trail: Option<NewTrail>,
    told_in: String,
    /// Whether the files are wanted, and not only the readings.
    is_final: bool,
}

#[derive(Deserialize)]
struct DroppedSheet {
    purpose: Purpose,
    name: String,
    bytes: Bytes,
    /// With none, the earlier ones hold: those of `memory`, or else the trail's.
    choices: Option<Choices>,
    memory: Option<Memory>,
}

#[derive(Deserialize)]
struct NewTrail {
    title: String,
    language: String,
}

#[derive(Serialize)]
pub struct Imported {
    #[serde(flatten)]
    import: Import,
    memories: Vec<Memory>,
    trail: Option<Trail>,
}

fn neutral_base() -> Result<Scenario, Error> {
    Scenario::from_files(&MemoryFiles::default(), &Request { scenario: NEUTRAL_BASE.into(), ..Request::default() })
}

/// What a file seems to hold. A workbook may have a sheet for each.
pub fn purposes(name: &str, Bytes(bytes): &Bytes) -> Result<Vec<Purpose>, Error> {
    let sheet = |purpose| Sheet {
        purpose,
        name: name.into(),
        bytes: bytes.clone(),
        choices: Choices::default(),
        earlier: Earlier::None,
    };
    let readings =
        new::create("trail", neutral_base()?.content(), None, &[sheet(Purpose::Route), sheet(Purpose::Quiz)], "en");
    let readings = readings?.readings;
    let (route, quiz) = (&readings[0], &readings[1]);
    let is_sure = |reading: &Reading| reading.doubts().next().is_none();
    Ok(match (route.header.is_some(), quiz.header.is_some()) {
        (true, true) if route.sheet != quiz.sheet => vec![Purpose::Route, Purpose::Quiz],
        (_, true) => vec![Purpose::Quiz],
        (has_header, false) if is_sure(route) || route.stops.len() > 1 || (has_header && !is_sure(quiz)) => {
            vec![Purpose::Route]
        }
        _ => vec![Purpose::Quiz],
    })
}

pub fn import(workspace: &mut Workspace, job: Job) -> Result<Imported, Error> {
    let sheet = |DroppedSheet { purpose, name, bytes, choices, memory }| {
        let earlier =
            if choices.is_some() { Earlier::None } else { memory.map_or(Earlier::OfTheTrail, Earlier::These) };
        Sheet { purpose, name, bytes: bytes.0, choices: choices.unwrap_or_default(), earlier }
    };
    let sheets: Vec<Sheet> = job.sheets.into_iter().map(sheet).collect();
    let mut trail = None;
    let mut import;
    if let Some(NewTrail { title, language }) = &job.new_trail {
        let (name, language) =
            (starters::name_for(title), Some(language.as_str()).filter(|code| !new::is_english(code)));
        import = new::create(&name, neutral_base()?.content(), language, &sheets, &job.told_in)?;
        let files = std::mem::take(&mut import.files);
        trail = (job.is_final && !files.is_empty()).then(|| starters::made(name, title, files));
    } else {
        let mut files = workspace.files.clone();
        import = new::update(&files, workspace.scenario()?.content(), &sheets, &job.told_in)?;
        if job.is_final {
            import.files.iter().for_each(|(path, text)| files.insert(path, text.as_str()));
            new::try_out(&files, &workspace.request(), sheets.iter().any(|sheet| sheet.purpose == Purpose::Route))?;
        } else {
            import.files.clear();
        }
    }
    Ok(Imported { memories: import.readings.iter().map(Memory::of).collect(), import, trail })
}
