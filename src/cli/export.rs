//! `trail export`.

use std::path::Path;

use super::arguments::Named;
use super::{load, print};
use crate::disk::shown_path;
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::commas;
use crate::tools::checksum;
use crate::tools::export::page;

pub fn export(named: &Named, output: &Path, seed: Option<u64>) -> Result<(), Error> {
    let name = shown_path(output);
    let extension = output.extension().unwrap_or_default().to_ascii_lowercase();
    // The name of a scenario or a spreadsheet is a slip.
    if output.is_file() && extension != "html" && extension != "htm" {
        return Err(Error::faulty(format!("{name} exists, and is no web page; give -o a name that ends in .html")));
    }
    let scenario = load(&named.request())?;
    let page = page(&scenario, seed).map_err(|error| Error::io("write", output, error))?;
    super::output::save(output, page.as_bytes(), |old| checksum::is_intact(old, checksum::HTML))?;
    let size = commas(page.len().div_ceil(1000) as i64);
    print(&format!("Wrote {name} ({size} kB). It plays {} in a browser, with no network.\n", scenario.title()))
}
