//! `trail class`.

use std::collections::HashSet;

use super::lists::fitted;
use super::{arguments, load, output, print};
use crate::disk::canonical;
use crate::engine::base::diagnostic::Error;
use crate::tools::class::{self, ClassReport};

pub fn class(options: &arguments::Class) -> Result<(), Error> {
    let scenario = load(&options.named.request())?;
    let own_table = options.csv.as_deref().and_then(|path| canonical(path).ok());
    let files = class::files_in(&options.paths, own_table.as_deref())?;
    let class = ClassReport::replay(&scenario, &files, options.seed);
    print(&if options.json { format!("{}\n", class.json()) } else { class.text(fitted) })?;
    let Some(path) = &options.csv else { return Ok(()) };
    let table = class.csv().map_err(|error| Error::io("write", path, error))?;
    // A row that the new table lacks may hold a teacher's own marks, or be another class's.
    let lines: HashSet<&[u8]> = table.split(|byte| *byte == b'\n').collect();
    output::save(path, &table, |old| old.split(|byte| *byte == b'\n').all(|line| lines.contains(line)))
}
