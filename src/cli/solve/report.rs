//! What the solver found, for people.

use std::cmp::Reverse;

use crate::engine::base::text::{commas, counted, excerpt, one_line, percent};
use crate::tools::columns::columns;
use crate::tools::solve::report::{Dilemma, Loss, SolverReport, Verdict};
use crate::tools::solve::{Aim, StopReason};
use crate::tools::stats::share_text;

const WIDTH: usize = 100;
/// A longer list is cut short. The JSON has all of it.
const MAX_LISTED: usize = 15;
const MAX_CAUSES: usize = 4;

pub fn text(title: &str, report: &SolverReport) -> String {
    let mut text = format!("{title}\n{}\n", wrapped(&search_sentence(report), ""));
    if report.test_games == 0 {
        return text;
    }
    text += &format!("{}\n", wrapped(&verdict(report), ""));
    for id in &report.unused_answers {
        text += &format!("The fixed answer to `{id}` could not be given in any of these games.\n\n");
    }
    let is_won = report.wins > 0;
    text += &section(if is_won { "The strategy" } else { "The strategy that got furthest" }, strategy(report));
    text += &endings(report);
    text += &losses(report);
    text += &section("Scores", scores(report));
    if is_won {
        text += &section("Companions", deaths(report));
        text += &costs(report);
        text += &section("Perverse pay-offs", cut_short(report.perverse.clone()));
        text += &dilemmas(report);
        text += &section("Options that this strategy never takes", cut_short(never_taken(report)));
    } else {
        let title =
            format!("How far it got: {} of the way on average. The last stop reached", percent(report.progress));
        text += &shares(&title, report.last_stops.iter().map(|last| (last.stop.as_str(), last.games)), report);
    }
    text.trim_end().to_owned() + "\n"
}

fn games(count: u64) -> String {
    counted(count as i64, "game", "games")
}

fn share_of(count: u64, total: u64) -> String {
    share_text(count as f64 / total as f64)
}

fn search_sentence(report: &SolverReport) -> String {
    let aim = if report.aim == Aim::Score { ", aiming at the score" } else { "" };
    let why = match report.stopped {
        StopReason::NoGain => "The search stopped when it stopped gaining.",
        StopReason::Budget => "The search used all its games; with more `--games` it may find better.",
        StopReason::Interrupted => "The search was interrupted, and this is the best so far.",
        StopReason::Faults => "The search stopped early, because games ran into a limit.",
    };
    format!("{}, seed {}{aim}. {why}", games(report.games), report.seed)
}

fn verdict(report: &SolverReport) -> String {
    let unseen = format!("{} that the search never saw", games(report.test_games));
    let skill = match (report.met_a_puzzle, percent(report.skill)) {
        (true, skill) => format!("It assumes that {skill} of puzzles are solved."),
        (false, skill) => format!("It met no puzzle, so its skill of {skill} played no part."),
    };
    if report.wins == 0 {
        return format!("No win was found, though a better strategy may have one. This won none of {unseen}. {skill}");
    }
    let interval = report.win_interval.map(share_text).join(" to ");
    let mut text = format!("Won {} (95% interval {interval}) of {unseen}.", share_text(report.win_rate));
    if report.deaths.wins > 0 {
        text += &format!(" Companions died in {} of its wins.", share_of(report.deaths.wins, report.wins));
    }
    format!("{text} {skill}")
}

fn strategy(report: &SolverReport) -> Vec<String> {
    let mut sentences = cut_short(report.strategy[..report.key_sentences].to_vec());
    match report.minor_answers.len() {
        0 if sentences.is_empty() => sentences.push("There is nothing to decide.".to_owned()),
        0 => {}
        1..=MAX_LISTED => {
            sentences.push(format!("Where no other answer was shown to be worse: {}.", report.minor_answers.join("; ")))
        }
        count => sentences
            .push(format!("At {count} other questions no answer was shown to be worse; `--json` has its answers.")),
    }
    sentences
}

fn endings(report: &SolverReport) -> String {
    let faults = report.test_games - report.cut_off - report.endings.values().sum::<u64>();
    let others = [("(stopped, as it went on and on)", report.cut_off), ("(a fault)", faults)];
    let mut rows: Vec<(&str, u64)> =
        report.endings.iter().map(|(id, count)| (id.as_str(), *count)).chain(others).collect();
    rows.retain(|(_, count)| *count > 0);
    rows.sort_by_key(|(_, count)| Reverse(*count));
    shares("Endings", rows.into_iter(), report)
}

fn shares<'a>(title: &str, rows: impl Iterator<Item = (&'a str, u64)>, report: &SolverReport) -> String {
    let row =
        |(label, count): (&str, u64)| vec![label.into(), commas(count as i64), share_of(count, report.test_games)];
    format!("{title}\n{}\n", columns("<>>", rows.map(row)))
}

fn losses(report: &SolverReport) -> String {
    if report.losses.is_empty() {
        return String::new();
    }
    let row = |loss: &Loss| {
        let with_games = |(name, count): (&String, &u64)| format!("{name} ({})", commas(*count as i64));
        let event = loss.last_events.first().map(with_games);
        let stop = loss.last_stops.first().map(|last| with_games((&last.stop, &last.games)));
        let games = commas(loss.games as i64);
        vec![loss.ending.clone(), games, share_text(loss.share), event.unwrap_or_default(), stop.unwrap_or_default()]
    };
    let header = ["Ending", "Games", "Of losses", "Commonest last event", "Commonest last stop"].map(String::from);
    format!("Why it loses\n{}\n", columns("<>><<", [header.to_vec()].into_iter().chain(report.losses.iter().map(row))))
}

fn scores(report: &SolverReport) -> Vec<String> {
    let Some(scores) = &report.scores else { return Vec::new() };
    let [low, median, high] = scores.quartiles.map(commas);
    vec![
        format!(
            "In the {} with a score, the mean is {} and the median {median}. Half lie from {low} to {high}.",
            games(scores.games),
            commas(scores.mean.round() as i64),
        ),
        format!(
            "The lowest is {}. The highest, {}, came in {} of all games.",
            commas(scores.lowest),
            commas(scores.highest),
            share_of(scores.games_at_highest, report.test_games),
        ),
    ]
}

fn deaths(report: &SolverReport) -> Vec<String> {
    let deaths = &report.deaths;
    let mut lines = Vec::new();
    if deaths.wins > 0 {
        let total: u64 = deaths.causes.values().sum();
        let cause =
            |(fate, count): (&String, &u64)| format!("{} ({})", excerpt(&one_line(fate)), share_of(*count, total));
        let causes: Vec<String> = deaths.causes.iter().take(MAX_CAUSES).map(cause).collect();
        lines.push(format!(
            "On average {:.2} died in a game that was won, most often of: {}.",
            total as f64 / report.wins as f64,
            causes.join(", ")
        ));
        if report.aim == Aim::Win {
            let advice = if report.scores.is_some() { " `--aim score` plays for the score." } else { "" };
            lines.push(format!("This strategy plays only to win, whoever dies.{advice}"));
        }
    }
    lines.extend(cut_short(deaths.needless.clone()));
    lines
}

fn costs(report: &SolverReport) -> String {
    let (unit, shown): (&str, fn(f64) -> String) = match report.aim {
        Aim::Win => ("as a share of all games", share_text),
        Aim::Score => ("in points a game", |points| format!("{points:.1}")),
    };
    let (sure, unsure): (Vec<_>, Vec<_>) = report.decisions.iter().partition(|row| row.beyond_chance);
    let rows = sure.iter().take(MAX_LISTED).map(|row| {
        let interval = row.interval.map(shown).join(" to ");
        vec![row.decision.clone(), row.mistake.clone(), shown(row.cost), interval, commas(row.games as i64)]
    });
    let mut lines = String::new();
    if !sure.is_empty() {
        let header = ["Decision", "Worst mistake", "Cost", "95% interval", "Games"].map(String::from).to_vec();
        lines += &columns("<<>>>", std::iter::once(header).chain(rows));
    }
    if sure.len() > MAX_LISTED {
        lines += &format!("  and {} more, which `--json` lists\n", sure.len() - MAX_LISTED);
    }
    if !unsure.is_empty() {
        let names = unsure.iter().map(|row| row.full_name.clone()).collect();
        lines += &wrapped(&format!("These games cannot tell from chance: {}.", cut_short(names).join("; ")), "  ");
    }
    if lines.is_empty() { lines } else { format!("What a wrong decision costs, {unit}\n{lines}\n") }
}

fn dilemmas(report: &SolverReport) -> String {
    let with = |verdict| report.dilemmas.iter().filter(move |dilemma| dilemma.verdict == verdict);
    let in_a_line = |verdict| {
        let ids = cut_short(with(verdict).map(|dilemma| dilemma.question.clone()).collect());
        if ids.is_empty() { ids } else { vec![ids.join(", ")] }
    };
    let with_answer = |dilemma: &Dilemma| format!("{}: {}", dilemma.question, dilemma.answer);
    let no_effect = match report.aim {
        Aim::Win => "Questions whose answer never changed whether a game was won",
        Aim::Score => "Questions whose answer never changed a score",
    };
    let one_answer = cut_short(with(Verdict::OneAnswer).map(with_answer).collect());
    [
        section("Dilemmas with one best answer, in every state that was met", one_answer),
        section("Dilemmas whose answer depends on the state", in_a_line(Verdict::DependsOnState)),
        section(no_effect, in_a_line(Verdict::NoEffect)),
        section("Questions that were tried too little to judge", in_a_line(Verdict::TooFewGames)),
    ]
    .concat()
}

fn never_taken(report: &SolverReport) -> Vec<String> {
    let pairs: Vec<(&str, &str)> = report.never_taken.iter().filter_map(|option| option.split_once(": ")).collect();
    let line = |options: &[(&str, &str)]| {
        format!("{}: {}", options[0].0, options.iter().map(|(_, id)| *id).collect::<Vec<_>>().join(", "))
    };
    pairs.chunk_by(|one, other| one.0 == other.0).map(line).collect()
}

fn section(title: &str, lines: Vec<String>) -> String {
    if lines.is_empty() {
        return String::new();
    }
    format!("{title}\n{}\n", lines.iter().map(|line| wrapped(line, "  ")).collect::<String>())
}

fn wrapped(line: &str, indent: &str) -> String {
    let hanging = indent.repeat(2);
    let options = textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(&hanging);
    textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}

fn cut_short(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MAX_LISTED + 1 {
        let more = lines.drain(MAX_LISTED..).count();
        lines.push(format!("and {more} more, which `--json` lists"));
    }
    lines
}
