//! `trail studio`.

use std::io;
use std::path::Path;

use indexmap::IndexMap;

use super::export::check_is_a_page;
use super::print;
use crate::disk::shown_path;
use crate::engine::base::diagnostic::Error;
use crate::engine::base::text::commas;
use crate::exported::base85;
use crate::tools::checksum;
use crate::tools::export::{Shell, filled, packed};

pub fn studio(output: &Path) -> Result<(), Error> {
    check_is_a_page(output)?;
    let html = html().map_err(|error| Error::io("write", output, error))?;
    super::output::save(output, html.as_bytes(), is_an_unedited_studio)?;
    let (name, size) = (shown_path(output), commas(html.len().div_ceil(1000) as i64));
    print(&format!("Wrote {name} ({size} kB). Open it in a browser to make a trail, with no network.\n"))
}

/// A diary and a page end in a checksum too.
fn is_an_unedited_studio(file: &[u8]) -> bool {
    checksum::is_intact(file, checksum::HTML) && String::from_utf8_lossy(file).contains(r#"<script id="studio-engine""#)
}

fn html() -> io::Result<String> {
    let mut shell = Shell::built_in();
    // It is packed already, and would only grow if it were packed again with the rest.
    let page_engine = std::mem::take(&mut shell.engine);
    let parts = IndexMap::from([
        ("style", include_str!("../../web/dist/studio.css").to_owned()),
        ("loader", include_str!("../../web/dist/studio-loader.js").to_owned()),
        ("script", packed(include_bytes!("../../web/dist/studio.js"))?),
        ("engine", base85::encode(include_bytes!("../../web/dist/studio.wasm.gz"))),
        ("page-shell", packed(&serde_json::to_vec(&shell)?)?),
        ("page-engine", page_engine),
    ]);
    Ok(checksum::append(filled(include_str!("../../web/studio/template.html"), &parts), checksum::HTML))
}
