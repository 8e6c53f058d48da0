//! The Rust side of the studio, whose other side is `web/studio/`. It runs in a Worker, on files in memory, and
//! hands each request to the checker or a tool.

mod archive;
mod content;
#[cfg(all(target_family = "wasm", feature = "studio-engine"))]
mod exports;
mod opening;
mod workspace;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use content::{Bytes, Content};
use workspace::Workspace;

/// `web/studio/calls.ts` has the same list.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Sync { entry: String, changes: Vec<(String, Option<Content>)> },
    Check {},
    SortFiles { files: Vec<(String, u64)> },
    Open { files: Vec<(String, Content)> },
    Zip { name: String },
}

/// An error is for the user to read. `progress` reaches the view while the call is still running.
fn call(workspace: &mut Workspace, request: &[u8], _progress: &dyn Fn(Json)) -> Result<Json, String> {
    match serde_json::from_slice(request).map_err(as_text)? {
        Request::Sync { entry, changes } => {
            workspace.sync(entry, changes);
            Ok(Json::Null)
        }
        Request::Check {} => reply(workspace.check()),
        Request::SortFiles { files } => reply(opening::sort(files)?),
        Request::Open { files } => reply(opening::open(files)?),
        Request::Zip { name } => reply(Bytes(archive::write(&name, &workspace.files).map_err(as_text)?)),
    }
}

fn reply(value: impl Serialize) -> Result<Json, String> {
    serde_json::to_value(value).map_err(as_text)
}

fn as_text(error: impl ToString) -> String {
    error.to_string()
}
