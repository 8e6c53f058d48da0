//! What the solver found: for people, as JSON, and as a bot.

mod expressions;
mod findings;
mod script;
mod sentences;
#[cfg(test)]
mod tests;
mod words;

use serde_json::{Value as Json, json};

use findings::Findings;
pub use script::{BOT_FILE_START, bot_file};

use super::{Solution, StopReason};
use crate::engine::base::table::columns;
use crate::engine::base::text::{clean, commas, counted, percent};
use crate::tools::simulate::stats::share_interval;

const WIDTH: usize = 100;
/// A longer list is cut short. The JSON has all of it.
const MAX_LISTED: usize = 15;

pub fn text(solution: &Solution) -> String {
    let findings = solution.findings();
    let mut text = format!("{}\n{}\n", solution.features.content.spec.title, wrapped(&search_sentence(solution), ""));
    if solution.test.games == 0 {
        return text;
    }
    text += &format!("{}\n", wrapped(&verdict(solution), ""));
    for id in &findings.unused_answers {
        text += &format!("The fixed answer to `{id}` could not be given in any of these games.\n\n");
    }
    let is_won = solution.test.wins > 0;
    text +=
        &section(if is_won { "The strategy" } else { "The strategy that got furthest" }, strategy(solution, &findings));
    text += &endings(solution);
    if !is_won {
        return text + &how_far(solution);
    }
    text += &costs(solution, &findings);
    text += &section("Perverse pay-offs", findings.perverse.clone());
    let never_taken = findings.never_taken.iter().map(|(id, options)| format!("{id}: {}", options.join(", ")));
    text += &section("Options that this strategy never takes", cut_short(never_taken.collect()));
    if !findings.changes_nothing.is_empty() {
        let ids = cut_short(findings.changes_nothing.iter().map(|id| (*id).to_owned()).collect());
        text += &section("Questions whose answer never changed whether a game was won", vec![ids.join(", ")]);
    }
    text.trim_end().to_owned() + "\n"
}

fn search_sentence(solution: &Solution) -> String {
    let why = match solution.stop_reason {
        StopReason::NoGain => "The search stopped when it stopped gaining.",
        StopReason::Budget => "The search used all its games; with more `--games` it may find better.",
        StopReason::Interrupted => "The search was interrupted, and this is the best so far.",
        StopReason::Faults => "The search stopped early, because games ran into a limit.",
    };
    format!("{}, seed {}. {why}", counted(solution.games as i64, "game", "games"), solution.options.seed)
}

fn verdict(solution: &Solution) -> String {
    let test = &solution.test;
    let games = format!("{} that the search never saw", counted(test.games as i64, "game", "games"));
    let skill = match (test.has_puzzles, percent(solution.options.skill)) {
        (true, skill) => format!("It assumes that {skill} of puzzles are solved."),
        (false, skill) => format!("It met no puzzle, so its skill of {skill} played no part."),
    };
    if test.wins == 0 {
        return format!("No win was found, though a better strategy may have one. This won none of {games}. {skill}");
    }
    let (low, high) = share_interval(test.wins, test.games);
    let rate = percent(test.wins as f64 / test.games as f64);
    format!("Wins at least {rate} (95% interval {} to {}), in {games}. {skill}", percent(low), percent(high))
}

fn strategy(solution: &Solution, findings: &Findings) -> Vec<String> {
    let mut sentences = solution.main_sentences();
    sentences.extend(cut_short(findings.major_questions.iter().map(|id| solution.question_sentence(id)).collect()));
    let is_asked = |id: &&str| solution.test.catalogue.questions.contains_key(*id);
    let minor: Vec<&str> = findings.minor_questions.iter().copied().filter(is_asked).collect();
    if minor.len() > MAX_LISTED {
        let count = minor.len();
        sentences
            .push(format!("At {count} other questions no answer was shown to be worse; `--json` has its answers."));
    } else if !minor.is_empty() {
        let answer =
            |id: &&str| format!("`{id}` {}", solution.policy_words(id, &solution.test.catalogue.questions[*id]));
        let answers: Vec<String> = minor.iter().map(answer).collect();
        sentences.push(format!("Where no other answer was shown to be worse: {}.", answers.join("; ")));
    }
    if sentences.is_empty() {
        sentences.push("There is nothing to decide.".to_owned());
    }
    sentences
}

fn endings(solution: &Solution) -> String {
    let test = &solution.test;
    let faults = test.games - test.cut_off - test.endings.values().sum::<u64>();
    let others = [("(stopped, as it went on and on)", test.cut_off), ("(a fault)", faults)];
    let mut rows: Vec<(&str, u64)> =
        test.endings.iter().map(|(id, count)| (id.as_str(), *count)).chain(others).collect();
    rows.retain(|(_, count)| *count > 0);
    rows.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    shares("Endings", rows.into_iter().map(|(label, count)| (label.to_owned(), count)), test.games)
}

/// The stops in the order travelled, each with the games that got no further.
fn last_stops(solution: &Solution) -> impl Iterator<Item = (String, u64)> {
    let stops = &solution.test.last_stops;
    let outward = stops.iter().filter(|((homeward, _), _)| !homeward);
    let homeward = stops.iter().rev().filter(|((homeward, _), _)| *homeward);
    outward.chain(homeward).map(|((homeward, stop), count)| {
        (solution.features.content.stop_name(*stop) + if *homeward { ", going home" } else { "" }, *count)
    })
}

fn how_far(solution: &Solution) -> String {
    let test = &solution.test;
    let progress = percent(test.total_progress / test.games as f64);
    let title = format!("How far it got: {progress} of the way on average. The last stop reached");
    shares(&title, last_stops(solution), test.games).trim_end().to_owned() + "\n"
}

fn shares(title: &str, rows: impl Iterator<Item = (String, u64)>, games: u64) -> String {
    let rows = rows.map(|(label, count)| vec![label, commas(count as i64), share(count as f64 / games as f64)]);
    format!("{title}\n{}\n", columns("<>>", rows))
}

fn share(fraction: f64) -> String {
    format!("{:.1}%", fraction * 100.0)
}

fn costs(solution: &Solution, findings: &Findings) -> String {
    let (sure, unsure): (Vec<_>, Vec<_>) = findings.ranked.iter().copied().partition(|mistake| mistake.surely_costs());
    let rows = sure.iter().take(MAX_LISTED).map(|mistake| {
        let (cost, margin) = mistake.cost();
        let interval = format!("{} to {}", share(cost - margin), share((cost + margin).min(1.0)));
        vec![solution.subject_words(&mistake.subject), solution.mistake_words(mistake), share(cost), interval]
    });
    let mut lines = String::new();
    if !sure.is_empty() {
        let header = ["Decision", "Worst mistake", "Cost", "95% interval"].map(String::from).to_vec();
        lines += &columns("<<>>", std::iter::once(header).chain(rows));
    }
    if sure.len() > MAX_LISTED {
        lines += &format!("  and {} more, which `--json` lists\n", sure.len() - MAX_LISTED);
    }
    if !unsure.is_empty() {
        let names = unsure.iter().map(|mistake| solution.decision_words(mistake)).collect();
        lines += &wrapped(&format!("Too small to tell from chance: {}.", cut_short(names).join("; ")), "  ");
    }
    if lines.is_empty() { lines } else { format!("What a wrong decision costs, as a share of all games\n{lines}\n") }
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

pub fn json(solution: &Solution) -> Json {
    let test = &solution.test;
    let findings = solution.findings();
    let (low, high) = share_interval(test.wins, test.games);
    let questions = findings.major_questions.iter().chain(&findings.minor_questions);
    let sentences = solution.main_sentences().into_iter().chain(questions.map(|id| solution.question_sentence(id)));
    let decisions = findings.ranked.iter().map(|mistake| {
        let (cost, margin) = mistake.cost();
        json!({
            "decision": solution.subject_words(&mistake.subject),
            "mistake": solution.mistake_words(mistake),
            "cost": cost,
            "interval": [(cost - margin).max(-1.0), (cost + margin).min(1.0)],
            "games": mistake.games,
        })
    });
    let never_taken = (findings.never_taken.iter())
        .flat_map(|(question, options)| options.iter().map(move |option| format!("{question}: {option}")));
    let faults = solution.faults.iter().map(|(place, (fault, _))| {
        json!({ "at": clean(place), "message": clean(&fault.diagnostic.message), "games": fault.games, "first_game": fault.first_game })
    });
    json!({
        "scenario": solution.features.content.name(),
        "seed": solution.options.seed,
        "skill": solution.options.skill,
        "games": solution.games,
        "stopped": solution.stop_reason,
        "test_games": test.games,
        "wins": test.wins,
        "win_rate": test.wins as f64 / test.games.max(1) as f64,
        "win_interval": [low, high],
        "answers": test.answers,
        "endings": test.endings,
        "cut_off": test.cut_off,
        "progress": test.total_progress / test.games.max(1) as f64,
        "last_stops": last_stops(solution).map(|(stop, games)| json!({ "stop": stop, "games": games })).collect::<Json>(),
        "strategy": sentences.collect::<Json>(),
        "decisions": decisions.collect::<Json>(),
        "never_taken": never_taken.collect::<Json>(),
        "changes_nothing": findings.changes_nothing,
        "perverse": findings.perverse,
        "unused_answers": findings.unused_answers,
        "errors": solution.faults().map(|fault| fault.games).sum::<u64>(),
        "faults": faults.collect::<Json>(),
    })
}
