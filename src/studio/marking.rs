//! Marking diaries, against the open trail or a page that was handed out, and opening such a page for editing.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::content::{Bytes, Trail};
use super::opening::{check_path, content_of};
use super::{Workspace, as_text};
use crate::check;
use crate::engine::scenario::Request;
use crate::exported::ExportedPage;
use crate::files::MemoryFiles;
use crate::tools::class::{Marker, Submission, is_zip, unzip};
use crate::tools::unpack::unpack;

const PAGE_PATH: &str = "page.html";

#[derive(Serialize)]
pub struct PageSummary {
    title: String,
    may_be_edited: bool,
}

#[derive(Serialize)]
pub struct UnpackedPage {
    trail: Trail,
    /// The mods and settings that were laid over the trail, which the studio plays without.
    left_out: Vec<String>,
}

#[derive(Deserialize)]
pub struct Job {
    /// None stands for the open trail.
    page: Option<Bytes>,
    files: Vec<(String, Bytes)>,
    told_in: String,
}

/// None if the file is no exported page.
pub fn read_page(bytes: &Bytes) -> Result<Option<PageSummary>, String> {
    let Ok(page) = ExportedPage::parse(&bytes.0) else { return Ok(None) };
    let may_be_edited = page.may_be_edited();
    let title = page.into_scenario(&Request::new(PAGE_PATH)).map_err(as_text)?.title().to_owned();
    Ok(Some(PageSummary { title, may_be_edited }))
}

pub fn unpack_page(bytes: &Bytes) -> Result<UnpackedPage, String> {
    let unpacked = unpack(&ExportedPage::parse(&bytes.0)?).map_err(as_text)?;
    let mut files = Vec::new();
    for (path, bytes) in unpacked.files {
        check_path(&path)?;
        let content = content_of(&path, bytes, &mut Vec::new());
        files.push((path, content));
    }
    let trail = Trail { entry: format!("scenarios/{}.yaml", unpacked.name), name: unpacked.name, files };
    Ok(UnpackedPage { trail, left_out: [unpacked.mods, unpacked.settings].concat() })
}

pub fn mark(workspace: &mut Workspace, job: Job, progress: &dyn Fn(Json)) -> Result<Json, String> {
    let mut marker = match job.page {
        Some(Bytes(page)) => {
            let files = MemoryFiles::from_iter([(PAGE_PATH, page)]);
            Marker::new(&files, &check::load(&files, &Request::new(PAGE_PATH)).map_err(as_text)?)
        }
        None => {
            let scenario = workspace.scenario().map_err(as_text)?.clone();
            Marker::new(&workspace.files, &scenario)
        }
    }
    .map_err(as_text)?
    .told_in(&job.told_in);
    let submissions: Vec<Submission> = job.files.into_iter().flat_map(submissions_in).collect();
    let total = submissions.len();
    let mut rows = Vec::new();
    for submission in submissions {
        progress(json!({ "done": rows.len(), "total": total }));
        rows.push(marker.mark_submission(submission));
    }
    let report = marker.report(rows, None);
    let diaries: Vec<_> = report.rows.iter().map(|row| row.diary.as_ref().map(|diary| diary.html())).collect();
    Ok(json!({ "csv": Bytes(report.csv().map_err(as_text)?), "diaries": diaries, "report": report }))
}

fn submissions_in((name, Bytes(bytes)): (String, Bytes)) -> Vec<Submission> {
    if is_zip(&name) { unzip(&name, &bytes) } else { vec![Submission { name, bytes: Ok(bytes) }] }
}
