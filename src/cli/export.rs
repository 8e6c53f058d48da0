//! `trail export`.

use std::path::Path;

use super::arguments::Named;
use super::{load, print};
use crate::disk::shown_path;
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::commas;
use crate::tools::checksum;
use crate::tools::export::{Shell, page};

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
    let name = shown_path(output);
    let scenario = load(&named.request())?;
    let page = Shell::built_in().and_then(|shell| page(&scenario, seed, &shell));
    let page = page.map_err(|error| Error::io("write", output, error))?;
    super::output::save(output, page.as_bytes(), |old| checksum::is_intact(old, checksum::HTML))?;
    let size = commas(page.len().div_ceil(1000) as i64);
    print(&format!("Wrote {name} ({size} kB). It plays {} in a browser, with no network.\n", scenario.title()))
}
