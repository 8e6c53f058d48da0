//! `trail new`: reads the sheets, tells what was made of them, and writes the files.

use std::fs;
use std::path::Path;

use indexmap::IndexMap;

use super::arguments::New;
use super::{load, print};
use crate::disk::{Disk, shown_path, write};
use crate::engine::base::diagnostic::{Diagnostic, Error, Report};
use crate::engine::base::source::Span;
use crate::engine::base::text::{counted, excerpt};
use crate::engine::scenario::Request;
use crate::mods::find::DEFAULT_SCENARIO;
use crate::mods::{pack, read_bytes};
use crate::tools::columns::columns;
use crate::tools::new::{self, Earlier, Import, ModFile, NEUTRAL_BASE, Reading, Sheet};
use crate::tools::shell::shell_word;
use crate::tools::table::{Choices, Level, MAX_BYTES, Purpose, Told, Way};

/// With more rows than this for one reason, only their numbers are given.
const MAX_QUOTED: usize = 10;

pub fn run(options: &New) -> Result<(), Error> {
    let (folder, sheets) = (&options.name, sheets(options)?);
    let request = Request::new(Path::new(".").join(folder).to_string_lossy());
    if !folder.exists() {
        create(options, &sheets, &request)?;
    } else if !sheets.is_empty() && pack::entry_of(&Disk, folder).is_ok() {
        update(options, &sheets, &request)?;
    } else {
        let hint = "pick another name; only a trail's folder can have --route or --quiz read into it";
        return Err(Diagnostic::unplaced(format!("{} is there already", shown_path(folder))).hint(hint).into());
    }
    let name = shell_word(&folder.to_string_lossy());
    print(&format!("\nNext:\n  trail play {name}\n  trail check {name}\n  trail test {name}\n"))
}

fn create(options: &New, sheets: &[Sheet], request: &Request) -> Result<(), Error> {
    let (folder, language) = (&options.name, options.language.as_deref());
    let is_english = language.is_none_or(new::is_english);
    let default_base = if is_english { DEFAULT_SCENARIO } else { NEUTRAL_BASE };
    let scenario = load(&Request::new(options.from.as_deref().unwrap_or(default_base)))?;
    let (base, is_mod) = (scenario.content(), !new::has_placeholder_route(scenario.content()));
    if is_mod && !is_english {
        let name = base.name();
        print(&format!("The text of {name} is not translated. With `--from {NEUTRAL_BASE}` all of a trail is.\n"))?;
    }
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let files = tell(new::create(&name, base, language, sheets, "en")?, sheets)?;
    let has_new_route = options.route.is_some() && is_mod;
    let advice = match has_new_route {
        true => "its scripts may depend on its own route",
        false => "it must lie beside the new folder, or be installed",
    };
    let failure = format!("nothing was made, because the mod would not work on this base ({advice})");
    fs::create_dir(folder).map_err(|error| Error::io("make", folder, error))?;
    let written = write_all(folder, &files, "Made", &failure, || new::try_out(&Disk, request, has_new_route));
    // The folder is the one just made, so nothing of the user's is in it.
    written.inspect_err(|_| drop(fs::remove_dir_all(folder)))
}

fn update(options: &New, sheets: &[Sheet], request: &Request) -> Result<(), Error> {
    print("The trail is there already. It is updated, and keeps its base, its language and your edits.\n")?;
    let files = tell(new::update(&Disk, load(request)?.content(), sheets, "en")?, sheets)?;
    if files.is_empty() {
        return print("Nothing has changed.\n");
    }
    let failure = "nothing was changed, because the trail would not work";
    write_all(Path::new(""), &files, "Updated", failure, || new::try_out(&Disk, request, options.route.is_some()))
}

/// Prints what was made of the sheets, and gives the files unless there is a doubt.
fn tell(import: Import, sheets: &[Sheet]) -> Result<Vec<ModFile>, Error> {
    let mut report = Report::default();
    for reading in &import.readings {
        print(&account(reading))?;
        report.extend(reading.doubts().map(|doubt| diagnostic(doubt, reading, sheets)));
    }
    if import.has_doubts() { Err(report.into()) } else { Ok(import.files) }
}

fn sheets(options: &New) -> Result<Vec<Sheet>, Error> {
    let given = [(Purpose::Route, &options.route), (Purpose::Quiz, &options.quiz)];
    let (purposes, paths): (Vec<_>, Vec<_>) =
        given.into_iter().filter_map(|(purpose, path)| Some((purpose, path.as_ref()?))).unzip();
    let all_choices = Choices::parse(&options.columns, &purposes).map_err(Error::Usage)?;
    let sheet = |((purpose, path), choices): ((_, &std::path::PathBuf), _)| {
        let bytes = read_bytes(&Disk, path, MAX_BYTES as u64 + 1)?;
        Ok(Sheet { purpose, name: shown_path(path), bytes, choices, earlier: Earlier::OfTheTrail })
    };
    purposes.into_iter().zip(paths).zip(all_choices).map(sheet).collect()
}

/// Puts back what was there, unless all are written and then pass the test.
fn write_all(
    root: &Path,
    files: &[ModFile],
    done: &str,
    failure: &str,
    test: impl Fn() -> Result<(), Error>,
) -> Result<(), Error> {
    let test = || test().map_err(|error| Error::faulty(format!("{failure}: {}", error.summary())));
    let mut written = Vec::new();
    let write_one = |(path, text): &ModFile| {
        let (path, old) = (root.join(path), fs::read(root.join(path)).ok());
        let saved =
            fs::create_dir_all(write::folder_of(&path)).and_then(|()| write::save(&path, text.as_bytes(), |_| true));
        saved.map_err(|error| Error::io("write", &path, error)).map(|_| written.push((path, old)))
    };
    let result = files.iter().try_for_each(write_one).and_then(|()| test());
    for (path, old) in written.iter().filter(|_| result.is_err()) {
        let restored =
            old.as_ref().map_or_else(|| fs::remove_file(path), |old| write::save(path, old, |_| true).map(drop));
        restored.map_err(|error| Error::io("restore", path, error))?;
    }
    let listed = written.iter().map(|(path, _)| shown_path(path)).filter(|path| !path.ends_with(".json"));
    result.and_then(|()| print(&listed.map(|path| format!("{done} {path}\n")).collect::<String>()))
}

/// What each column was taken for. With no doubt, also what became of the rows, and how the first will play.
fn account(reading: &Reading) -> String {
    let row_at =
        |line: usize| reading.rows.binary_search_by_key(&line, |row| row.0).map_or(&[][..], |at| &reading.rows[at].1);
    let lines = reading.columns.iter().filter(|column| column.is_filled).map(|column| {
        let role = reading.roles.iter().find(|(role, _)| Some(*role) == column.role).or(reading.roles.last());
        vec![format!("column {}", column.index + 1), excerpt(&column.label), role.map_or("", |role| &role.1).into()]
    });
    let mut text = format!("{}:\n{}", reading.summary, columns("<<<", lines));
    if reading.doubts().next().is_some() {
        return text;
    }
    let mut remarks: IndexMap<&str, Vec<usize>> = IndexMap::new();
    for remark in reading.remarks.iter().filter(|remark| remark.level != Level::Doubt) {
        remarks.entry(&remark.message).or_default().extend(remark.row);
    }
    for (message, rows) in remarks {
        let quoted =
            |line: &usize| format!("  row {line}: {}\n", excerpt(row_at(*line).join(", ").trim_matches([',', ' '])));
        let runs = rows.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        text += &match rows.len() {
            0 => format!("{message}.\n"),
            1..=MAX_QUOTED => format!("{message}:\n{}", rows.iter().map(quoted).collect::<String>()),
            _ => format!("{message}: rows {}.\n", runs.collect::<Vec<_>>().join(", ")),
        };
    }
    let count = match reading.purpose {
        Purpose::Route => counted(reading.stops.len() as i64, "stop", "stops"),
        Purpose::Quiz => {
            counted(reading.questions.len() as i64, "question", "questions") + ", with right answers in brackets"
        }
    };
    format!("{text}It gives {count}:\n  {}\n", reading.preview().join("\n  "))
}

fn diagnostic(doubt: &Told, reading: &Reading, sheets: &[Sheet]) -> Diagnostic {
    let option = |choices: &Choices| {
        let of_sheet = |sheet: &Sheet| {
            let prefix = if sheets.len() > 1 { sheet.purpose.key() + "-" } else { String::new() };
            if sheet.purpose == reading.purpose { choices } else { &sheet.choices }.entries(&prefix)
        };
        sheets.iter().flat_map(of_sheet).collect::<Vec<_>>().join(",")
    };
    let advice =
        |way: &Way| format!("{}, give --columns {}\n  {}", way.meaning, option(&way.choices), way.gives.join("\n  "));
    let hint: Vec<String> = doubt.help.iter().cloned().chain(doubt.ways.iter().map(advice)).collect();
    let error = match doubt.row {
        Some(line) => cell_span(reading, line, doubt.column).error(&doubt.message),
        None => Diagnostic::unplaced(format!("in {}, {}", reading.source.name, doubt.message)),
    };
    if hint.is_empty() { error } else { error.hint(hint.join("\n")) }
}

/// The whole line, unless the cell can be found in it.
fn cell_span(reading: &Reading, line: usize, column: Option<usize>) -> Span {
    let whole = Span { length: 200, ..reading.source.at(line, 1) };
    let cells =
        reading.rows.iter().find(|row| row.0 == line).zip(column).and_then(|(row, column)| row.1.get(..=column));
    let Some(cells @ [.., cell]) = cells.filter(|cells| !cells[cells.len() - 1].is_empty()) else { return whole };
    let text = whole.line_text();
    let end = cells.iter().try_fold(0, |start, cell| Some(start + text[start..].find(cell.as_str())? + cell.len()));
    let Some(start) = end.map(|end| text[..end - cell.len()].chars().count()) else { return whole };
    Span { length: cell.chars().count(), ..reading.source.at(line, start + 1) }
}
