//! Running one test.

use super::expect::{Comparison, contains_phrase};
use super::format::{Given, Odds, Share, Test};
use super::given::{forced_rolls, index_in};
use super::given_story::{check_path, unknown};
use super::player::{RunLog, TestPlayer};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::text::{commas, percent};
use crate::engine::game::{Conclusion, RunOptions, RunTarget, Scenario};
use crate::engine::scenario::format::Outcome;
use crate::engine::scenario::yaml::{Id, Spanned};
use crate::engine::world::dice::seed_of_game;
use crate::tools::Bot;
use crate::tools::coverage::Coverage;
use crate::tools::observer::is_watched;

const DEFAULT_GAMES: i64 = 1000;
const MAX_GAMES: i64 = 1_000_000;

pub struct Case<'a> {
    pub name: &'a Id,
    pub test: &'a Test,
    pub scenario: &'a Scenario,
}

/// The last run of a test, and all that was wrong with it.
pub struct Verdict {
    pub failures: Vec<Diagnostic>,
    pub result: Result<Conclusion, Diagnostic>,
    pub log: RunLog,
    pub coverage: Coverage,
}

type Happened<'a> = Box<dyn Fn(&RunLog, &Conclusion) -> bool + 'a>;

/// Something that an odds test counts.
struct Counted<'a> {
    what: String,
    share: Spanned<Share>,
    happened: Happened<'a>,
    runs: i64,
}

impl Case<'_> {
    /// An error is a mistake in the test itself.
    pub fn run(&self) -> Result<Verdict, Diagnostic> {
        let (test, start) = (self.test, self.start()?);
        let mut counted = test.odds.as_ref().map_or(Ok(Vec::new()), |odds| self.counted(odds))?;
        let games = test.odds.as_ref().map_or(1, |odds| odds.games.as_ref().map_or(DEFAULT_GAMES, |games| games.0));
        let (mut player, mut game) = (self.player()?, 0);
        let (mut answers_used, mut unused_rolls) = (0, start.forced.unused());
        loop {
            game += 1;
            let mut start = start.clone();
            if test.odds.is_some() {
                start.snapshot.seed = seed_of_game(start.snapshot.seed, game as u64);
            }
            let seed = start.snapshot.seed;
            player.bot.begin(seed);
            let result;
            self.scenario.watch(is_watched(game as u64));
            (result, player) = self.scenario.run(start, player);
            let log = std::mem::take(&mut player.log);
            let mut failures = self.failures(&log, &result)?;
            if test.odds.is_some() && !failures.is_empty() {
                failures.push(self.name.span.error(format!("this was run {game}, with `seed: {seed}`")).into_note());
            }
            for count in &mut counted {
                count.runs += i64::from(result.as_ref().is_ok_and(|conclusion| (count.happened)(&log, conclusion)));
            }
            let unused_in_this_run = self.scenario.view().unused_rolls();
            unused_rolls.retain(|roll| unused_in_this_run.contains(roll));
            answers_used = log.used.max(answers_used);
            if failures.is_empty() && game < games {
                continue;
            }
            if failures.is_empty() {
                failures.extend(self.unused_inputs(answers_used, &unused_rolls));
                failures.extend(counted.iter().filter_map(|count| count.failure(games)));
            }
            if let Some(action) = &test.action {
                player.coverage.record_action(action);
            }
            return Ok(Verdict { failures, result, log, coverage: player.coverage });
        }
    }

    fn start(&self) -> Result<RunOptions, Diagnostic> {
        let (test, content) = (self.test, self.scenario.content());
        let spec = &content.spec;
        if let Some(second) =
            [&test.action, &test.event, &test.table, &test.stop, &test.puzzle].into_iter().flatten().nth(1)
        {
            return Err(second.span.error("a test runs only one of `action`, `event`, `table`, `stop` and `puzzle`"));
        }
        let target = match (&test.action, &test.event, &test.table, &test.puzzle) {
            (Some(id), ..) => index_in(&spec.actions, "action", id).map(|_| Some(RunTarget::Action(id.value.clone()))),
            (_, Some(id), ..) => self.known_event(id).map(|()| Some(RunTarget::Event(id.value.clone()))),
            (.., Some(id), _) => index_in(&spec.events, "table", id).map(|_| Some(RunTarget::Table(id.value.clone()))),
            (.., Some(id)) => index_in(&spec.puzzles, "puzzle", id).map(|_| Some(RunTarget::Puzzle(id.value.clone()))),
            _ => test
                .stop
                .as_ref()
                .map(|id| index_in(&spec.route, "stop", id).map(|_| RunTarget::Stop(id.value.clone())))
                .transpose(),
        }?;
        let seed = test.seed.unwrap_or(1);
        let mut start = if target.is_some() || test.given.is_some() {
            RunOptions::on_the_trail(content, seed)
        } else {
            RunOptions::new(content, seed)
        };
        if test.given.is_some() || test.event.is_some() {
            let event = test.event.as_ref().map(|id| id.as_str());
            start.snapshot.world = test.given.as_ref().unwrap_or(&Given::default()).world_for(content, event)?;
        }
        let forced = test.rolls.as_ref().map(forced_rolls).transpose()?.unwrap_or_default();
        Ok(RunOptions { target, forced, ..start })
    }

    fn known_event(&self, id: &Id) -> Result<(), Diagnostic> {
        let spec = &self.scenario.content().spec;
        spec.event(id).map(drop).ok_or_else(|| unknown("event", id, spec.event_ids()))
    }

    fn player(&self) -> Result<TestPlayer, Diagnostic> {
        let test = self.test;
        let (name, span) = test.bot.as_ref().map_or((Bot::RANDOM, &self.name.span), |bot| (bot, &bot.span));
        let bot =
            Bot::new(self.scenario.content(), name, test.skill.map(|skill| skill.0)).map_err(|why| span.error(why))?;
        let looks_at_text =
            test.expect.as_ref().is_some_and(|expect| !expect.says.is_empty() || !expect.never_says.is_empty());
        Ok(TestPlayer {
            answers: test.answers.clone(),
            bot,
            bot_answers_the_rest: test.bot.is_some() || test.odds.is_some(),
            bot_plays_puzzles: test.skill.is_some(),
            turns: test.turns,
            keeps_text: looks_at_text || test.odds.as_ref().is_none_or(|odds| !odds.says.is_empty()),
            coverage: Coverage::default(),
            log: RunLog::default(),
        })
    }

    fn counted<'a>(&self, odds: &'a Spanned<Odds>) -> Result<Vec<Counted<'a>>, Diagnostic> {
        if let Some(games) = odds.games.as_ref().filter(|games| !(1..=MAX_GAMES).contains(&games.0)) {
            return Err(games.span.error(format!("an odds test runs from 1 to {} games", commas(MAX_GAMES))));
        }
        let mut counted = Vec::new();
        let mut count =
            |what: String, span: &crate::engine::base::source::Span, share: Share, happened: Happened<'a>| {
                counted.push(Counted { what, share: Spanned { value: share, span: span.clone() }, happened, runs: 0 });
            };
        if let Some(won) = &odds.won {
            count(
                "won".into(),
                &won.span,
                won.value,
                Box::new(|_, end| matches!(end, Conclusion::Ended(finish) if finish.outcome == Outcome::Won)),
            );
        }
        if let Some(solved) = &odds.solved {
            count(
                "solved".into(),
                &solved.span,
                solved.value,
                Box::new(|_, end| matches!(end, Conclusion::Done(Some(true)))),
            );
        }
        for (id, share) in &odds.endings {
            index_in(&self.scenario.content().spec.endings, "ending", id)?;
            count(
                id.value.clone(),
                &id.span,
                *share,
                Box::new(|_, end| matches!(end, Conclusion::Ended(finish) if finish.ending == id.value)),
            );
        }
        for (id, share) in &odds.events {
            self.known_event(id)?;
            count(id.value.clone(), &id.span, *share, Box::new(|log, _| log.events.contains(id)));
        }
        for (path, share) in &odds.chose {
            check_path(&self.scenario.content().spec, path)?;
            let was_taken = |log: &RunLog, _: &Conclusion| log.branches.contains(path) || log.events.contains(path);
            count(path.value.clone(), &path.span, *share, Box::new(was_taken));
        }
        for (phrase, share) in &odds.says {
            count(
                format!("\"{}\"", phrase.value),
                &phrase.span,
                *share,
                Box::new(|log, _| contains_phrase(&log.text, phrase)),
            );
        }
        if counted.is_empty() && self.test.expect.is_none() {
            return Err(odds
                .span
                .error("this test expects nothing")
                .hint("give a range for `won`, `solved`, `endings`, `events`, `chose` or `says`"));
        }
        Ok(counted)
    }

    fn failures(&self, log: &RunLog, result: &Result<Conclusion, Diagnostic>) -> Result<Vec<Diagnostic>, Diagnostic> {
        let (test, view) = (self.test, self.scenario.view());
        let expect = test.expect.as_deref();
        let mut comparison = Comparison { view, log, result, made: 0, failures: Vec::new() };
        expect.map(|expect| comparison.compare(expect)).transpose()?;
        if comparison.made == 0 && test.odds.is_none() {
            return Err(self
                .name
                .span
                .error("this test expects nothing")
                .hint("add `expect` or `odds`, with something in it"));
        }
        // Each of these explains whatever else differs, so it is reported alone.
        let is_fault_wanted =
            expect.and_then(|expect| expect.error.as_ref()).is_some_and(|error| error.as_str() != "none");
        if let Err(fault) = &result
            && !is_fault_wanted
        {
            let in_test = self.name.span.error("this test ran into that fault").into_note();
            return Ok([fault.clone().placed(&self.name.span)]
                .into_iter()
                .chain(fault.span.is_some().then_some(in_test))
                .collect());
        }
        if let Some((index, why)) = log.refusals.first()
            && expect.is_none_or(|expect| expect.rejected.is_none())
        {
            return Ok(vec![
                test.answers[*index]
                    .span
                    .error(format!("this answer is refused: {why}"))
                    .hint("if it should be, expect `rejected: 1`"),
            ]);
        }
        if let Some(wrong) = &log.wrong_question {
            return Ok(vec![wrong.clone()]);
        }
        let may_wait = log.ran_its_turns || expect.is_some_and(|expect| expect.asks.is_some());
        if let Some(prompt) = &log.waiting
            && !may_wait
        {
            let error = self.name.span.error(format!(
                "an answer is missing: the game asks `{}` ({})",
                prompt.id,
                prompt.wanted()
            ));
            return Ok(vec![error.hint(format!("add one to `answers`, or expect `asks: {}`", prompt.id))]);
        }
        Ok(comparison.failures)
    }

    /// The answers and forced rolls that no run has used.
    fn unused_inputs(&self, answers_used: usize, unused_rolls: &[String]) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        if let Some(unused) = self.test.answers.get(answers_used) {
            errors.push(unused.span.error("this answer is never used"));
        }
        if let Some(rolls) = &self.test.rolls
            && !unused_rolls.is_empty()
        {
            let error = rolls.span.error(format!("forced rolls are never used: {}", unused_rolls.join(", ")));
            errors.push(
                error.hint("a roll has a name only if its script gives it one, as in dice::between(1, 6, \"damage\")"),
            );
        }
        errors
    }
}

impl Counted<'_> {
    fn failure(&self, games: i64) -> Option<Diagnostic> {
        let (actual, Share(low, high)) = (self.runs as f64 / games as f64, self.share.value);
        let message = format!(
            "{}: expected {}, got {} ({} of {})",
            self.what,
            self.share.value,
            percent(actual),
            commas(self.runs),
            commas(games)
        );
        (!(low - 1e-12..=high + 1e-12).contains(&actual)).then(|| self.share.span.error(message))
    }
}
