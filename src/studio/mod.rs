//! The Rust side of the studio, whose other side is `web/studio/`. It runs in a Worker, on files in memory, and
//! hands each request to the checker or a tool.

mod content;
mod editing;
#[cfg(all(target_family = "wasm", feature = "studio-engine"))]
mod exports;
mod import;
mod marking;
mod opening;
mod paths;
mod preview;
mod starters;
mod story;
#[cfg(test)]
mod tests;
mod workspace;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use content::{Bytes, Content};
use editing::{Addition, Position};
use workspace::Workspace;

use crate::tools::export::Shell;

/// The `Calls` of `web/studio/` are the same list.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Sync { entry: String, changes: Vec<(String, Option<Content>)> },
    Check {},
    SortFiles { files: Vec<(String, u64)> },
    Open { files: Vec<(String, Content)> },
    Zip { name: String },
    SheetPurposes { name: String, bytes: Bytes },
    Import(import::Job),
    ReadPage { bytes: Bytes },
    UnpackPage { bytes: Bytes },
    Mark(marking::Job),
    Shipped {},
    StartTrail(starters::Starter),
    Complete(Position),
    Hover(Position),
    Subject(Position),
    Outline {},
    Locate { text: String, event: Option<String> },
    Add(Addition),
    BuiltIn { file: String },
    PathFor { name: String },
    PlaceFiles { files: Vec<(String, Content)> },
    Export { options: preview::Options, shell: Shell },
    Story(story::Request),
    Preview { known: String },
    Trial { id: String, seed: String },
}

/// An error is for the user to read. `progress` reaches the view while the call is still running.
fn call(workspace: &mut Workspace, request: &[u8], progress: &dyn Fn(Json)) -> Result<Json, String> {
    match serde_json::from_slice(request).map_err(as_text)? {
        Request::Sync { entry, changes } => {
            workspace.sync(entry, changes);
            Ok(Json::Null)
        }
        Request::Check {} => reply(workspace.check()),
        Request::SortFiles { files } => reply(opening::sort(files)?),
        Request::Open { files } => reply(opening::open(files)?),
        Request::Zip { name } => reply(Bytes(crate::tools::archive::write(&name, &workspace.files).map_err(as_text)?)),
        Request::SheetPurposes { name, bytes } => reply(import::purposes(&name, &bytes).map_err(as_text)?),
        Request::Import(job) => reply(import::import(workspace, job).map_err(as_text)?),
        Request::ReadPage { bytes } => reply(marking::read_page(&bytes)?),
        Request::UnpackPage { bytes } => reply(marking::unpack_page(&bytes)?),
        Request::Mark(job) => marking::mark(workspace, job, progress),
        Request::Shipped {} => reply(starters::shipped()),
        Request::StartTrail(starter) => reply(starters::start(&starter).map_err(as_text)?),
        Request::Complete(position) => reply(editing::complete(workspace, &position)),
        Request::Hover(position) => reply(editing::hover(workspace, &position)),
        Request::Subject(position) => reply(editing::subject(workspace, &position)),
        Request::Outline {} => reply(workspace.content().ok().map(|content| editing::outline(&content))),
        Request::Locate { text, event } => reply(
            workspace.content_or_earlier().and_then(|content| editing::source_of(&content, &text, event.as_deref())),
        ),
        Request::Add(addition) => reply(editing::add(workspace, addition)),
        Request::BuiltIn { file } => reply(paths::built_in_text(&file)),
        Request::PathFor { name } => reply(paths::for_name(&workspace.entry, name.trim())?),
        Request::PlaceFiles { files } => reply(paths::place(workspace, files)?),
        Request::Export { options, shell } => reply(preview::export(workspace, options, &shell)?),
        Request::Story(request) => story::call(workspace, request, progress).map_err(as_text),
        Request::Preview { known } => reply(preview::update(workspace, &known)?),
        Request::Trial { id, seed } => reply(preview::trial(workspace, &id, &seed)?),
    }
}

fn reply(value: impl Serialize) -> Result<Json, String> {
    serde_json::to_value(value).map_err(as_text)
}

fn as_text(error: impl ToString) -> String {
    error.to_string()
}
