//! `trail export` and `trail unpack`.

use std::path::{Path, PathBuf};

use super::arguments::Named;
use super::{load, print};
use crate::disk::{Disk, shown_path, write};
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::{commas, id_for};
use crate::engine::scenario::{Request, is_yaml};
use crate::exported::{ExportedPage, MAX_PAGE_BYTES};
use crate::files::Files;
use crate::frontends::warn;
use crate::tools::export::{self, Export, Options, Shell};
use crate::tools::{checksum, unpack};

/// The name of a scenario or a spreadsheet is a slip.
pub fn check_is_a_page(output: &Path) -> Result<(), Error> {
    let name = shown_path(output);
    let extension = output.extension().unwrap_or_default().to_ascii_lowercase();
    if output.is_file() && extension != "html" && extension != "htm" {
        return Err(Error::faulty(format!("{name} exists, and is no web page; give -o a name that ends in .html")));
    }
    Ok(())
}

pub fn export(named: &Named, output: &Path, seed: Option<u64>, allows_editing: bool) -> Result<(), Error> {
    check_is_a_page(output)?;
    let scenario = load(&named.request())?;
    let replaced = Disk.read(output, MAX_PAGE_BYTES as u64).ok();
    let options = Options { seed, allows_editing, replaces: replaced.as_deref() };
    let shell = Shell::built_in();
    let Export { page, history } = export::export(&Disk, &scenario, &options, &shell)?;
    // A diary and the studio end in a checksum too.
    let is_an_unedited_page = |old: &[u8]| checksum::is_intact(old, checksum::HTML) && ExportedPage::parse(old).is_ok();
    super::output::save(output, page.as_bytes(), is_an_unedited_page)?;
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

pub fn unpack(page: &str, folder: Option<&Path>) -> Result<(), Error> {
    let page = ExportedPage::named_by(&Disk, &Request::new(page))?;
    let unpacked = unpack::unpack(&page.ok_or_else(|| Error::Usage("name a page, whose name ends in .html".into()))?)?;
    let folder = folder.map_or_else(|| PathBuf::from(id_for(&unpacked.name)), PathBuf::from);
    let shown = shown_path(&folder);
    if folder.exists() {
        return Err(Error::faulty(format!("{shown} exists; name a new folder after the page")));
    }
    for (path, bytes) in &unpacked.files {
        let path = folder.join(path);
        let written = std::fs::create_dir_all(write::folder_of(&path)).and_then(|()| write::create(&path, bytes));
        written.map_err(|error| Error::io("write", &path, error))?;
    }
    let in_folder = |name: &String| if is_yaml(name) { shown_path(&folder.join(name)) } else { name.clone() };
    let mut request = Request::new(in_folder(&format!("scenarios/{}.yaml", unpacked.name)));
    (request.mods, request.settings) = (unpacked.mods.iter().map(in_folder).collect(), unpacked.settings);
    print(&format!(
        "Made {shown}. A page has no comments and no tests.\n\nNext:\n  trail play {}\n",
        request.command_line()
    ))
}
