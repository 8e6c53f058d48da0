//! Moving a journey to edited rules, at a point where that changes nothing that the player has seen of a mark.
//!
//! The move takes effect from the start of the step under way, whose answers are given again to the new rules.

use super::harms::{Point, forgets, renames_in_a_lesson, would_harm};
use super::losses::{loss_notes, short_list};
use super::play::Playthrough;
use super::rules::Rules;
use crate::engine::base::prompt::{Choice, MAX_TEXT_CHARS, Prompt};
use crate::engine::game::{
    Next, PuzzleResult, Reply, RunOptions, STORE_PROMPT, Scenario, Snapshot, Step, TURN_PROMPT, WRITE,
};
use crate::engine::language::tr;
use crate::engine::save::{Loss, Losses, SavedPoint};
use crate::engine::scenario::format::Outcome;
use crate::engine::world::diary::Note;

/// The snapshot of one version of a scenario, as a snapshot of another. The error says why it cannot be.
pub fn fit(snapshot: &Snapshot, from: &Scenario, to: &Scenario, losses: &mut Losses) -> Result<Snapshot, String> {
    let point = SavedPoint::new(snapshot, Default::default(), from.content());
    let fitted = point.restore(snapshot.seed, to.content(), true, losses)?;
    Ok(Snapshot { has_every_reply: snapshot.has_every_reply, legacy_replies: snapshot.legacy_replies, ..fitted })
}

/// What the answers of the step under way come to, by one version of the rules.
struct StepOutcome {
    /// None after a fault, or if the answers do not fit.
    next: Option<Next>,
    puzzles: Vec<PuzzleResult>,
    results: Vec<(String, String)>,
    is_in_a_puzzle: bool,
}

impl StepOutcome {
    fn of(scenario: &Scenario, snapshot: &Snapshot) -> Self {
        let (reached, _) = scenario.step(RunOptions::at(snapshot.clone()), None, Vec::new());
        let view = scenario.view();
        let puzzles = view.puzzle_results();
        Self {
            next: reached.ok().map(|(next, _)| next),
            is_in_a_puzzle: puzzles.iter().any(|puzzle| puzzle.is_solved.is_none()),
            puzzles,
            results: view.own_results(),
        }
    }

    fn question(&self) -> Option<&Prompt> {
        if let Some(Next::Question(prompt)) = &self.next { Some(prompt) } else { None }
    }

    /// Whether the same question is waiting, and every answer so far was marked alike.
    fn is_like(&self, other: &Self) -> bool {
        let (Some(one), Some(another)) = (self.question(), other.question()) else { return false };
        let is_worded_alike = !(self.is_in_a_puzzle || one.is_paragraph) || one.text == another.text;
        one.id == another.id && is_worded_alike && self.puzzles == other.puzzles && self.has_results_of(other)
    }

    fn has_results_of(&self, other: &Self) -> bool {
        self.results.iter().all(|(label, text)| {
            other.results.iter().all(|(other_label, other_text)| label != other_label || text == other_text)
        })
    }
}

fn is_written(reply: &Reply) -> bool {
    reply.prompt.rsplit('.').next() == Some(WRITE)
}

/// The words of each question that was answered in writing, in the step under way.
fn written_questions(scenario: &Scenario, snapshot: &Snapshot) -> Vec<Option<String>> {
    let places = step_replies(snapshot).enumerate().filter(|(_, reply)| is_written(reply));
    let asked =
        |count| StepOutcome::of(scenario, &shortened(snapshot, count)).question().map(|prompt| prompt.text.clone());
    places.map(|(count, _)| asked(count)).collect()
}

fn step_replies(snapshot: &Snapshot) -> impl Iterator<Item = &Reply> {
    (snapshot.step_start..snapshot.replies.len()).map(|index| &snapshot.replies[index])
}

/// With only the first `count` answers of the step under way.
fn shortened(snapshot: &Snapshot, count: usize) -> Snapshot {
    let mut shorter = snapshot.clone();
    for reply in shorter.rewind_step().into_iter().take(count) {
        shorter.replies.push_back_mut(reply);
    }
    shorter
}

impl Playthrough {
    /// Returns what to tell the player, if it has moved.
    pub(super) fn hand_over_if_equivalent(&mut self) -> Option<Vec<String>> {
        let newer = self.newer.clone()?;
        let mut losses = Losses::default();
        let fitted = fit(&self.snapshot, &self.scenario, &newer, &mut losses).ok()?;
        let old = Point { content: self.scenario.content(), snapshot: &self.snapshot };
        let new = Point { content: newer.content(), snapshot: &fitted };
        // A journey moves to upgraded built-in files, whatever they have renamed.
        let is_edited = !self.journey.edits(newer.content()).is_empty();
        if would_harm(old, new, &losses) || (is_edited && renames_in_a_lesson(old, new)) {
            return None;
        }
        let outcomes = || (StepOutcome::of(&self.scenario, &self.snapshot), StepOutcome::of(&newer, &fitted));
        let is_between_turns = self.snapshot.step == Step::Turn && step_replies(&self.snapshot).next().is_none();
        let is_unnoticeable = if is_between_turns && !forgets(old, new, &losses) {
            true
        } else if is_between_turns {
            let (before, after) = outcomes();
            before.has_results_of(&after)
        } else {
            let (before, after) = outcomes();
            before.is_like(&after)
                && written_questions(&self.scenario, &self.snapshot) == written_questions(&newer, &fitted)
        };
        is_unnoticeable.then(|| self.hand_over(newer, fitted, losses))
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(StepOutcome::of(&self.scenario, &self.snapshot).next, Some(Next::Ending(_)))
    }

    /// Whether the step has a fault, or keeps coming back to one question that has no way out.
    pub(super) fn is_stuck(&self) -> bool {
        let outcome = StepOutcome::of(&self.scenario, &self.snapshot);
        let Some(question) = outcome.question() else { return outcome.next.is_none() };
        let times_answered = |id: &str| step_replies(&self.snapshot).filter(|reply| reply.prompt == id).count();
        let answer = |line: &str| self.scenario.step(RunOptions::at(self.snapshot.clone()), Some(line), Vec::new()).0;
        let leads_on = |option: &Choice| match answer(&option.id) {
            Ok((Next::Question(next), _)) => next.id == TURN_PROMPT || times_answered(&next.id) == 0,
            Ok((Next::Ending(finish), _)) => finish.outcome == Outcome::Won,
            Err(_) => false,
        };
        let may_repeat = outcome.is_in_a_puzzle || question.is_paragraph || question.id.starts_with(STORE_PROMPT);
        times_answered(&question.id) >= 2 && !may_repeat && !question.options().iter().any(leads_on)
    }

    /// Moves to today's rules at once, with as many of the step's answers as mean the same by them. Returns what to
    /// tell the player, if it has moved.
    pub fn force_handover(&mut self) -> Option<Vec<String>> {
        let newer = self.newer.clone()?;
        let mut losses = Losses::default();
        let fitted = fit(&self.snapshot, &self.scenario, &newer, &mut losses).ok()?;
        let carries_over = |count: &usize| {
            let old = StepOutcome::of(&self.scenario, &shortened(&self.snapshot, *count));
            let new = StepOutcome::of(&newer, &shortened(&fitted, *count));
            let has_answers = |puzzle: &&PuzzleResult| puzzle.first_answer < fitted.step_start + count;
            let is_kept = |(old, new): (&PuzzleResult, &PuzzleResult)| {
                old.draw == new.draw && (old.is_solved.is_none() || old.is_solved == new.is_solved)
            };
            let [old_puzzles, new_puzzles] =
                [&old, &new].map(|outcome| outcome.puzzles.iter().filter(has_answers).collect::<Vec<_>>());
            new.next.is_some()
                && old_puzzles.len() == new_puzzles.len()
                && old_puzzles.into_iter().zip(new_puzzles).all(is_kept)
        };
        let answers = step_replies(&self.snapshot).count();
        let count = (1..=answers).rev().find(carries_over).unwrap_or(0);
        let mut snapshot = shortened(&fitted, count);
        snapshot.legacy_replies = snapshot.legacy_replies.min(snapshot.replies.len());
        // Only a paragraph of the player's own is this long, whatever a script calls its question.
        let is_own_words = |reply: &&Reply| is_written(reply) || reply.answer.chars().count() > MAX_TEXT_CHARS;
        for lost in step_replies(&fitted).skip(count).filter(is_own_words) {
            snapshot.notes.push_back_mut(Note { moment: snapshot.moment(&snapshot.world), text: lost.answer.clone() });
        }
        let mut notices = self.hand_over(newer, snapshot, losses);
        if count < answers {
            notices.push(tr!(self.scenario.content().language(), "turn-starts-over"));
        }
        self.is_resumed = true;
        Some(notices)
    }

    fn hand_over(&mut self, newer: Scenario, fitted: Snapshot, losses: Losses) -> Vec<String> {
        self.journey.note_change_of_rules(&fitted);
        let rules = Rules::of(newer.content());
        self.journey.carry(rules.version(), || rules.packed());
        let notices = self.accept_edits(&newer, losses);
        (self.scenario, self.snapshot, self.newer) = (newer, fitted, None);
        notices
    }

    /// Returns the notices that name the edited files and the losses. An upgrade of the built-in files is no edit, and
    /// their variables mean nothing to a player.
    pub(super) fn accept_edits(&mut self, today: &Scenario, mut losses: Losses) -> Vec<String> {
        let language = today.content().language();
        let edits = self.journey.edits(today.content());
        if edits.is_empty() {
            losses.retain(|loss| !matches!(loss, Loss::Variable(_) | Loss::Value(_)));
            return loss_notes(&losses, language);
        }
        self.journey.accept_edits(today.content());
        [vec![tr!(language, "saves-edited", files = short_list(edits, language))], loss_notes(&losses, language)]
            .concat()
    }
}
