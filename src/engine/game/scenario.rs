//! A scenario that is ready to be played.

use std::rc::Rc;
use std::sync::Arc;

use super::finish::Finish;
use super::options::{Conclusion, RunOptions};
use super::play::Game;
use super::player::Player;
use super::view::View;
use crate::engine::base::diagnostic::{Diagnostic, Error, Report};
use crate::engine::base::hash::stable_hash;
use crate::engine::scenario::{Bundle, ScenarioContent};
use crate::engine::script::{RunWarnings, ScriptRunner};

/// A scenario that has been loaded, checked and compiled. It can be played any number of times.
///
/// It is not `Send`: each thread loads its own. A [`Snapshot`](crate::Snapshot) can go from one to another.
#[derive(Clone)]
pub struct Scenario {
    pub(super) game: Rc<Game>,
    pub(crate) warnings: Report,
}

impl Scenario {
    /// Compiles the scripts. Their mistakes go to `report`.
    pub(crate) fn new(content: Arc<ScenarioContent>, report: &mut Report) -> Self {
        Self { game: Game::new(ScriptRunner::new(content, report)), warnings: Report::default() }
    }

    /// For content that has been loaded without errors before, such as on another thread.
    pub(crate) fn compile(content: Arc<ScenarioContent>) -> Self {
        Self::new(content, &mut Report::default())
    }

    /// Keeps the report as its warnings, if that is all it holds.
    pub(crate) fn with_report(self, report: Report) -> Result<Self, Error> {
        if report.has_errors() { Err(report.into()) } else { Ok(Self { warnings: report, ..self }) }
    }

    /// All of the scenario's text, to be loaded again where there is no disk.
    pub fn bundle(&self) -> Bundle {
        Bundle::of(self.content())
    }

    /// Loads a scenario with no files, and without the checks that it passed before it was bundled.
    pub fn from_bundle(bundle: &Bundle) -> Result<Self, Error> {
        Ok(Self::compile(Arc::new(bundle.content()?)))
    }

    /// The title that players see.
    pub fn title(&self) -> &str {
        &self.content().spec.title
    }

    /// What the checks found that is no error. It displays as nothing if they found nothing.
    pub fn warnings(&self) -> &Report {
        &self.warnings
    }

    /// Plays one journey, and hands the player back. The result is None if the player stopped before
    /// an ending, and an error if a script failed. The same seed and answers give the same game.
    pub fn play<P: Player>(&self, seed: u64, player: P) -> (Result<Option<Finish>, Error>, P) {
        let (conclusion, player) = self.run(RunOptions::new(self.content(), seed), player);
        (conclusion.map(Conclusion::into_finish).map_err(Error::from), player)
    }

    pub(crate) fn run<P: Player>(&self, start: RunOptions, player: P) -> (Result<Conclusion, Diagnostic>, P) {
        self.game.run(start, player)
    }

    /// Tells this scenario from one with other files or settings.
    pub(crate) fn fingerprint(&self) -> u64 {
        *self.game.state.fingerprint.get_or_init(|| {
            let content = self.content();
            stable_hash(content.file_hashes().values().chain(&content.request.settings).flat_map(|part| part.bytes()))
        })
    }

    pub(crate) fn content(&self) -> &Arc<ScenarioContent> {
        &self.game.state.runner.host.content
    }

    /// Has the runs that follow look for the mistakes that show only while scripts run.
    pub(crate) fn watch(&self, is_on: bool) {
        self.game.state.runner.watch(is_on);
    }

    pub(crate) fn take_warnings(&self) -> RunWarnings {
        self.game.state.runner.take_warnings()
    }

    /// The game as the last run left it.
    pub(crate) fn view(&self) -> View<'_> {
        View(&self.game.state)
    }
}
