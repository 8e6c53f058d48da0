//! What shows only when the rows are put side by side.

use indexmap::{IndexMap, IndexSet};

use super::row::{PupilRow, a_few};
use crate::tools::messages::Messages;

/// The seed that several played, if they are at least half of the class and no other seed is as common.
pub fn common_seed(rows: &[PupilRow]) -> Option<u64> {
    let mut counts: IndexMap<u64, usize> = IndexMap::new();
    // Two downloads of one journey are one pupil's.
    let journeys: IndexSet<_> =
        rows.iter().filter_map(|row| Some((&row.journey.0, row.figures.as_ref()?.seed))).collect();
    for (_, seed) in journeys {
        *counts.entry(seed).or_default() += 1;
    }
    counts.sort_by(|_, one, _, other| other.cmp(one));
    let (&seed, &count) = counts.first()?;
    let runner_up = counts.get_index(1).map_or(1, |(_, count)| *count);
    if count > runner_up && 2 * count >= counts.values().sum() { Some(seed) } else { None }
}

pub fn on_seeds(rows: &mut [PupilRow], seed: u64, messages: &Messages) {
    for row in rows {
        if let Some(figures) = row.figures.as_ref().filter(|figures| figures.seed != seed) {
            row.remarks
                .push(messages.text("other-seed", &[("own", figures.seed.to_string()), ("seed", seed.to_string())]));
        }
    }
}

/// The places of the verified rows, for each key that several share.
fn groups<K: std::hash::Hash + Eq>(rows: &[PupilRow], key: impl Fn(&PupilRow) -> K) -> Vec<Vec<usize>> {
    let mut groups: IndexMap<K, Vec<usize>> = IndexMap::new();
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.verified) {
        groups.entry(key(row)).or_default().push(index);
    }
    groups.into_values().filter(|group| group.len() > 1).collect()
}

pub fn on_identical_games(rows: &mut [PupilRow], messages: &Messages) {
    for group in groups(rows, |row| row.figures.as_ref().map(|figures| figures.game)) {
        for &index in &group {
            let others = group.iter().filter(|other| **other != index);
            let others = a_few(&others.map(|other| &rows[*other].file).collect::<Vec<_>>(), messages);
            rows[index].remarks.push(messages.text("identical", &[("others", others)]));
        }
    }
}

/// Returns the places of the rows whose every answer another row has too, so that each journey is counted once.
pub fn on_shared_journeys(rows: &mut [PupilRow], messages: &Messages) -> Vec<usize> {
    let mut repeats = Vec::new();
    for mut group in groups(rows, |row| row.journey.0.clone()) {
        group.sort_by_key(|index| std::cmp::Reverse(rows[*index].journey.1.len()));
        let (file, answers) = (rows[group[0]].file.clone(), rows[group[0]].journey.1.clone());
        for &index in &group[1..] {
            let row = &mut rows[index];
            if !answers.starts_with(&row.journey.1) {
                row.remarks.push(messages.text("went-another-way", &[("file", file.clone())]));
                continue;
            }
            repeats.push(index);
            if row.journey.1.len() < answers.len() {
                row.remarks.push(messages.text("earlier-download", &[("file", file.clone())]));
            }
        }
    }
    repeats
}
