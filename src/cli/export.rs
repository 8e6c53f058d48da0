//! `trail export` and `trail unpack`.

use std::path::Path;

use super::arguments::Named;
use super::{load, print};
use crate::disk::{Disk, shown_path, write};
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::commas;
use crate::exported::MAX_PAGE_BYTES;
use crate::files::Files;
use crate::frontends::warn;
use crate::tools::checksum;
use crate::tools::export::{self, Export, Options, Shell};

/// The name of a scenario or a spreadsheet is a slip.
pub fn check_is_a_page(output: &Path) -> Result<(), Error> {
    let name = shown_path(output);
    let extension = output.extension().unwrap_or_default().to_ascii_lowercase();
    if output.is_file() && extension != "html" && extension != "htm" {
        return Err(Error::faulty(format!("{name} exists, and is no web page; give -o a name that ends in .html")));
    }
    Ok(())
}

pub fn export(named: &Named, output: &Path, seed: Option<u64>) -> Result<(), Error> {
    check_is_a_page(output)?;
    let scenario = load(&named.request())?;
    let replaced = Disk.read(output, MAX_PAGE_BYTES as u64).ok();
    let options = Options { seed, allows_editing: false, replaces: replaced.as_deref() };
    let shell = Shell::built_in().map_err(|error| Error::io("write", output, error))?;
    let Export { page, history } = export::export(&Disk, &scenario, &options, &shell)?;
    super::output::save(output, page.as_bytes(), |old| checksum::is_intact(old, checksum::HTML))?;
    let name = shown_path(output);
    if let Some((path, text)) = history
        && let Err(error) = write::replace_atomically(&path, text.as_bytes())
    {
        let list = shown_path(&path);
        warn(&format!("this export could not be listed in {list}: {error}. After an edit, mark against {name} itself"));
    }
    let size = commas(page.len().div_ceil(1000) as i64);
    print(&format!("Wrote {name} ({size} kB). It plays {} in a browser, with no network.\n", scenario.title()))
}
