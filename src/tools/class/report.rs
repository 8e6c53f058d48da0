//! The whole class. It serialises as `trail class --json` prints it.

use std::sync::Arc;

use indexmap::IndexSet;
use serde::Serialize;

use super::dilemmas::{self, Dilemma};
use super::journey::Figures;
use super::questions::{self, QuizQuestion, WrittenQuestion};
use super::remarks;
use super::row::PupilRow;
use super::versions::{Origin, Version};
use crate::engine::base::text::one_line;
use crate::engine::game::Scenario;
use crate::engine::language::Language;
use crate::tools::messages::Messages;

const LIMITS: &str = "A replay shows that these answers, on this seed and by these rules, give this journey. \
    It cannot prove who played, or that it was a first try.";

#[derive(Serialize)]
pub struct ClassReport {
    pub title: String,
    /// The seed that the class shared, if it had one.
    pub seed: Option<u64>,
    #[serde(rename = "journeys")]
    pub rows: Vec<PupilRow>,
    /// The rules other than today's that anyone played by.
    pub versions: Vec<Version>,
    pub questions: Vec<QuizQuestion>,
    pub writing: Vec<WrittenQuestion>,
    pub dilemmas: Vec<Dilemma>,
    pub limits: &'static str,
    /// The trail's, in which its results are written.
    #[serde(skip)]
    pub(super) language: Arc<Language>,
}

impl ClassReport {
    pub(super) fn new(today: &Scenario, mut rows: Vec<PupilRow>, seed: Option<u64>, messages: &Messages) -> Self {
        let seed = seed.or_else(|| remarks::common_seed(&rows));
        if let Some(seed) = seed {
            remarks::on_seeds(&mut rows, seed, messages);
        }
        remarks::on_identical_games(&mut rows, messages);
        let repeats: IndexSet<usize> = remarks::on_shared_journeys(&mut rows, messages).into_iter().collect();
        let each_once = || rows.iter().enumerate().filter(|(index, _)| !repeats.contains(index));
        // Somebody's own copy of the trail says nothing of how the class did on the teacher's.
        let counted = || {
            let known = each_once().filter(|(_, row)| row.rules != Some(Origin::Unknown));
            known.filter_map(|(_, row)| Some((row, row.figures.as_ref()?)))
        };
        let mut versions: Vec<Version> = Vec::new();
        for version in rows.iter().flat_map(|row| &row.versions) {
            if versions.iter().all(|known| known.version != version.version) {
                versions.push(Version::clone(version));
            }
        }
        Self {
            title: today.title().to_owned(),
            seed,
            versions,
            questions: questions::quiz(counted()),
            writing: questions::writing(each_once()),
            dilemmas: dilemmas::of(counted().map(|(_, figures)| figures)),
            rows,
            limits: LIMITS,
            language: today.content().language().clone(),
        }
    }

    pub fn verified(&self) -> usize {
        self.rows.iter().filter(|row| row.verified).count()
    }

    pub(super) fn figures(&self) -> impl Iterator<Item = &Figures> {
        self.rows.iter().flat_map(|row| &row.figures)
    }

    /// The label of each line of results that any journey has.
    pub fn result_labels(&self) -> IndexSet<&String> {
        self.figures().flat_map(|figures| figures.results.keys()).collect()
    }
}

/// The heading for a line of results, which differs from each of a table's `own` headings.
pub fn heading_for(label: &str, own: &[&str]) -> String {
    let label = one_line(label);
    if own.iter().any(|heading| heading.eq_ignore_ascii_case(&label)) { format!("{label} (results)") } else { label }
}
