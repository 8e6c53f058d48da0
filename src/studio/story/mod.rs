//! What "See the story" shows: the trail as a graph, how often each part is reached, whether it can be won, and its
//! tests.

mod diagram;
mod effects;
mod graph;
mod odds;
mod solving;
mod testing;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::Workspace;
use crate::engine::base::diagnostic::Error;
use crate::tools::solve::Aim;

/// `web/studio/story/calls.ts` has the same list.
#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "snake_case")]
pub enum Request {
    Graph,
    Odds { player: odds::PlayerKind, games: u64 },
    Solve { aim: Aim },
    Test,
    Bless,
    Record(testing::PlayedGame),
}

pub fn call(workspace: &mut Workspace, request: Request, progress: &dyn Fn(Json)) -> Result<Json, Error> {
    Ok(match request {
        Request::Graph => json!(graph::of(workspace.scenario()?.content())),
        Request::Odds { player, games } => json!(odds::play(workspace, &player, games, &|odds| progress(json!(odds)))?),
        Request::Solve { aim } => json!(solving::solve(workspace.scenario()?, aim, &|state| progress(json!(state)))?),
        Request::Test => json!(testing::run(&workspace.files, &|file| progress(json!(file)))?),
        Request::Bless => json!(testing::bless(&workspace.files)?),
        Request::Record(game) => json!(testing::record(workspace, &game)?),
    })
}
