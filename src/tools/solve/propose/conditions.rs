//! Conditions that part the situations actually seen.

use std::collections::{BTreeMap, BTreeSet};

use crate::tools::solve::strategy::{Condition, FeatureSet, NumericFeature, Situation};
use crate::tools::stats::rounded;

/// The shares of the situations that a threshold cuts off.
const QUANTILES: [f64; 7] = [0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95];
const MAX_WORDS_PER_FEATURE: usize = 12;
const MAX_MENTIONS: usize = 12;
/// The words of so many situations are enough to find those that come and go.
const SITUATIONS_READ: usize = 48;

/// A feature's readings, lowest first.
pub fn readings(feature: usize, situations: &[&Situation]) -> Vec<f64> {
    let mut readings: Vec<f64> = situations.iter().map(|situation| situation.numbers[feature]).collect();
    readings.sort_by(f64::total_cmp);
    readings
}

/// A round limit with about this share of the sorted readings below it, and at least one on each side.
pub fn limit_at(readings: &[f64], share: f64) -> Option<f64> {
    let (lowest, highest) = (*readings.first()?, *readings.last()?);
    let reading = readings[((share * readings.len() as f64) as usize).min(readings.len() - 1)];
    let exact = if reading > lowest { reading } else { *readings.iter().find(|other| **other > lowest)? };
    [rounded(exact), exact].into_iter().find(|limit| lowest < *limit && *limit <= highest && limit.abs() < 1e15)
}

/// Conditions that hold at some of these situations and not at others, in groups that each read one thing. The opposite
/// of each is left out. With `state_only` they read nothing of the question itself.
pub fn dividing(features: &FeatureSet, situations: &[&Situation], state_only: bool) -> Vec<Vec<Condition>> {
    let mut groups: Vec<Vec<Condition>> = Vec::new();
    for (index, feature) in features.numeric.iter().enumerate() {
        if feature.is_state()
            || (!state_only && matches!(feature, NumericFeature::Figure | NumericFeature::NamesLeader))
        {
            let readings = readings(index, situations);
            let mut limits: Vec<f64> = QUANTILES.iter().filter_map(|share| limit_at(&readings, *share)).collect();
            limits.dedup();
            groups.push(limits.into_iter().map(|limit| Condition::Below { feature: index, limit }).collect());
        }
    }
    for feature in (0..features.textual.len()).filter(|feature| !state_only || *feature != FeatureSet::PREVIOUS_ANSWER)
    {
        let words = situations.iter().map(|situation| situation.texts[feature].as_str());
        let is_a_number = |word: &&str| word.parse::<i64>().is_ok();
        let words = most_dividing(words.filter(|word| !is_a_number(word)), situations.len(), MAX_WORDS_PER_FEATURE);
        groups.push(words.map(|word| Condition::Is { feature, word, expected: true }).collect());
    }
    if !state_only {
        groups.extend(mentions(features, situations));
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// Conditions on the words of the question and just before it, and then on those of the story so far.
fn mentions(features: &FeatureSet, situations: &[&Situation]) -> [Vec<Condition>; 2] {
    let read = &situations[..situations.len().min(SITUATIONS_READ)];
    let pattern = |condition: &Condition| -> Vec<bool> {
        read.iter().map(|situation| condition.holds(situation) == condition.holds(read[0])).collect()
    };
    // Words of one sentence come and go together, and the longest stands for them all. The leader's name has a feature.
    let names_leader =
        features.position(NumericFeature::NamesLeader).map(|feature| Condition::Below { feature, limit: 1.0 });
    let mut patterns: BTreeSet<_> = names_leader.iter().map(pattern).collect();
    let mut is_new = |condition: &Condition| {
        let pattern = pattern(condition);
        pattern.contains(&false) && patterns.insert(pattern)
    };
    let words = read.iter().flat_map(|situation| words_in(&[&situation.prompt.text, &situation.heard]));
    let words = most_dividing(words, read.len(), 8 * MAX_MENTIONS);
    let latest = words.map(|word| Condition::Mentions { word, expected: true });
    let latest = latest.filter(&mut is_new).take(MAX_MENTIONS).collect();
    if !read.iter().all(|situation| situation.recalls_everything()) {
        return [latest, Vec::new()];
    }
    let words =
        most_dividing(read.iter().flat_map(|situation| words_in(&[&situation.story])), read.len(), 8 * MAX_MENTIONS);
    let earlier = words.map(|word| Condition::Recalls { word, expected: true });
    [latest, earlier.filter(is_new).take(MAX_MENTIONS).collect()]
}

fn words_in<'a>(texts: &[&'a str]) -> BTreeSet<&'a str> {
    texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic())).filter(|word| word.len() > 2).collect()
}

/// The words that come up in nearest to half of `total` situations, and not in all.
fn most_dividing<'a>(words: impl Iterator<Item = &'a str>, total: usize, most: usize) -> impl Iterator<Item = String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for word in words {
        *counts.entry(word).or_default() += 1;
    }
    let mut counts: Vec<(&str, usize)> = counts.into_iter().filter(|(_, count)| (2..total).contains(count)).collect();
    counts.sort_by_key(|(word, count)| ((2 * count).abs_diff(total), std::cmp::Reverse(word.len())));
    counts.into_iter().take(most).map(|(word, _)| word.to_owned())
}
