//! Reporting the faults that a bot's games ran into, each with a test that repeats it.

use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::test::file_text;
use crate::disk::{shown_path, write};
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::text::id_for;
use crate::engine::game::Scenario;
use crate::tools::fault::Fault;
use crate::tools::shell::shell_word;

const FAULTS_FOLDER: &str = "faults";
const MAX_FAULTS_SHRUNK: usize = 20;

/// `extent` says which games a fault struck, and `failing_test` gives its test.
pub fn add_to<'a>(
    report: &mut Report,
    scenario: &Scenario,
    faults: impl Iterator<Item = &'a Fault>,
    extent: impl Fn(&Fault) -> String,
    failing_test: impl Fn(&Fault) -> Result<Json, Error>,
) {
    for (index, fault) in faults.enumerate() {
        let mut hints = Vec::from_iter(fault.diagnostic.hint.clone());
        hints.push(extent(fault));
        if index < MAX_FAULTS_SHRUNK {
            hints.push(match failing_test(fault).and_then(|test| write_test(scenario, fault, test)) {
                Ok(path) => {
                    format!("this fails alone until it is mended: trail test {}", shell_word(&shown_path(&path)))
                }
                Err(error) => format!("no test was written for it: {}", error.summary()),
            });
        }
        report.add(fault.diagnostic.clone().hint(hints.join("\n")));
    }
}

fn write_test(scenario: &Scenario, fault: &Fault, test: Json) -> Result<PathBuf, Error> {
    let folder = Path::new(FAULTS_FOLDER);
    std::fs::create_dir_all(folder).map_err(|error| Error::io("make", folder, error))?;
    let name = |number: usize| folder.join(format!("{}-{number}.yaml", id_for(scenario.content().name())));
    let text = file_text(scenario, &name(1), &format!("no fault in game {}", fault.first_game), test);
    write::create_numbered(name, &text).map_err(|error| Error::io("write in", folder, error))
}
