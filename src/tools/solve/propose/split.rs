//! Learning from a change that has been tried: it may pay in some states and cost in others.

use super::conditions::dividing;
use crate::engine::game::TURN_PROMPT;
use crate::tools::solve::strategy::{Change, Condition, Edit, FeatureSet, Rule, Situation, Strategy};

const MIN_SAMPLES: usize = 8;
/// In standard errors. Many conditions are looked at, so what passes is only a proposal, to be tried afresh.
const MIN_EVIDENCE: f64 = 2.0;
pub const MAX_CONDITIONS: usize = 3;

/// The first situation at which a change made a difference to a game, and what the game gained.
pub struct Sample {
    pub situation: Situation,
    pub gain: f64,
}

/// The same change, made only in the states where it has paid, with the strength of the evidence for that.
pub fn refine(
    features: &FeatureSet,
    strategy: &Strategy,
    change: &Change,
    samples: &[Sample],
) -> Option<(Change, f64)> {
    let (first, rest) = change.0.split_first()?;
    let question = first.question()?;
    let state_only = question == TURN_PROMPT || strategy.is_setting(question);
    let (condition, evidence) = where_it_pays(features, samples, state_only)?;
    let edits = std::iter::once(narrowed(first, condition)?).chain(rest.iter().cloned());
    Some((Change(edits.collect()), evidence))
}

/// The condition under which a change has most surely gained, if the samples point to any.
pub fn where_it_pays(features: &FeatureSet, samples: &[Sample], state_only: bool) -> Option<(Condition, f64)> {
    if samples.len() < MIN_SAMPLES {
        return None;
    }
    let situations: Vec<&Situation> = samples.iter().map(|sample| &sample.situation).collect();
    let conditions = dividing(features, &situations, state_only).into_iter().flatten();
    let scored = conditions.flat_map(|condition| [condition.opposite(), condition]).map(|condition| {
        let evidence = evidence(&condition, samples);
        (condition, evidence)
    });
    // Of two that are as good, the earlier reads a plainer thing.
    scored.rev().max_by(|one, other| one.1.total_cmp(&other.1)).filter(|(_, evidence)| *evidence >= MIN_EVIDENCE)
}

/// How surely the change gains where the condition holds, provided that it loses elsewhere.
fn evidence(condition: &Condition, samples: &[Sample]) -> f64 {
    let mut sums = [0.0; 2];
    let mut squares = [0.0; 2];
    for sample in samples {
        let side = usize::from(condition.holds(&sample.situation));
        sums[side] += sample.gain;
        squares[side] += sample.gain * sample.gain;
    }
    if sums[0] >= 0.0 || squares[1] == 0.0 { 0.0 } else { sums[1] / squares[1].sqrt() }
}

fn narrowed(edit: &Edit, condition: Condition) -> Option<Edit> {
    let question = edit.question()?.to_owned();
    match edit {
        Edit::Usual { usual, .. } | Edit::Always { usual, .. } => {
            Some(Edit::AddRule { question, rule: Rule { when: vec![condition], then: usual.first()?.clone() } })
        }
        Edit::AddRule { rule, .. } if rule.when.len() < MAX_CONDITIONS => {
            Some(Edit::AddRule { question, rule: rule.and(condition) })
        }
        Edit::ReplaceRule { old, new: None, .. } if old.when.len() < MAX_CONDITIONS => {
            Some(Edit::ReplaceRule { question, old: old.clone(), new: Some(old.and(condition.opposite())) })
        }
        _ => None,
    }
}
