//! The figures of a simulation, for people.

use std::collections::BTreeSet;

use crate::cli::threads::until_interrupted;
use crate::engine::base::text::{commas, counted, excerpt};
use crate::engine::game::Scenario;
use crate::engine::scenario::ScenarioContent;
use crate::tools::columns::columns;
use crate::tools::show::differences;
use crate::tools::simulate::{Comparison, MIN_GAMES_COMPARED, Plan, Summary, Sweep};
use crate::tools::stats::share_text;

const BAR_WIDTH: u64 = 30;
const MAX_PERIODS: i64 = 12;

fn share_of(count: u64, games: u64) -> String {
    share_text(count as f64 / games.max(1) as f64)
}

fn win_interval(summary: &Summary) -> String {
    summary.win_interval.map(share_text).join(" to ")
}

fn chart(title: &str, rows: Vec<(String, u64)>, total: u64) -> String {
    let longest = rows.iter().map(|(_, count)| *count).max().unwrap_or(0).max(1);
    let bar = |count: u64| "#".repeat((count * BAR_WIDTH).div_ceil(longest) as usize);
    let rows =
        rows.into_iter().map(|(label, count)| vec![label, commas(count as i64), share_of(count, total), bar(count)]);
    format!("{title}\n{}\n", columns("<>><", rows))
}

fn arrival_chart(content: &ScenarioContent, summary: &Summary) -> String {
    let (Some((first, _)), Some((last, _))) = (summary.arrivals.first_key_value(), summary.arrivals.last_key_value())
    else {
        return String::new();
    };
    let days = last.days_since(*first) / MAX_PERIODS + 1;
    let mut rows: Vec<(String, u64)> = (0..=last.days_since(*first) / days)
        .map(|period| (format!("from {}", content.date_text(first.plus_days(period * days).unwrap_or(*last))), 0))
        .collect();
    for (date, count) in &summary.arrivals {
        rows[(date.days_since(*first) / days) as usize].1 += count;
    }
    chart("When winners arrive", rows, summary.wins)
}

fn heading(plan: &Plan, summary: &Summary) -> String {
    let early = match summary.games < plan.games {
        true if until_interrupted().is_break() => "; interrupted",
        true => "; stopped early, because each of them ran into a limit",
        false => "",
    };
    format!("{} by the bot `{}`, seed {}{early}", counted(summary.games as i64, "game", "games"), plan.bot, plan.seed)
}

pub fn single(scenario: &Scenario, plan: &Plan, summary: &Summary) -> String {
    let games = summary.games;
    let never = if summary.wins == 0 { ". It was never won." } else { "" };
    let mut text = format!("{}\n{}\n\n", scenario.title(), heading(plan, summary));
    text += &format!("Won {} (95% interval {}){never}\n\n", share_text(summary.win_rate), win_interval(summary));
    for (id, count) in &summary.refused_answers {
        let count = commas(*count as i64);
        text += &format!("{count} of the bot's answers to `{id}` were refused, and replaced by random ones.\n\n");
    }
    let mut endings: Vec<(String, u64)> = summary.endings.clone().into_iter().collect();
    if summary.errors > 0 {
        endings.push(("(a fault)".into(), summary.errors));
    }
    text += &chart("Endings", endings, games);
    let last_stops = summary.last_stops.iter().map(|last| (last.stop.clone(), last.games)).collect();
    text += &chart("Where journeys end: the last stop reached", last_stops, games);
    text += &arrival_chart(scenario.content(), summary);
    if !summary.events.is_empty() {
        let rows = summary.events.iter().map(|(id, count)| {
            vec![id.clone(), commas(*count as i64), format!("{:.2} a game", *count as f64 / games as f64)]
        });
        text += &format!("Events\n{}\n", columns("<>>", rows));
    }
    text + summary.never_reached.to_string().as_str()
}

pub fn comparison([one, other]: [&Scenario; 2], plan: &Plan, comparison: &Comparison) -> String {
    let mut text =
        format!("A: {}\nB: {}\n", one.content().request.command_line(), other.content().request.command_line());
    text += &format!("{}, on the same seeds for both\n\n", heading(plan, &comparison.first));
    let is_enough = comparison.first.games >= MIN_GAMES_COMPARED;
    let rows = comparison.differences.iter().map(|(label, row)| {
        let shown = |value: f64| if row.is_share { format!("{:.1}%", value * 100.0) } else { format!("{value:.2}") };
        let signed = |value: f64| format!("{}{}", if value > 0.0 { "+" } else { "" }, shown(value));
        let [a, b] = row.means.map(|mean| if row.is_share { share_text(mean) } else { shown(mean) });
        let interval = if is_enough { row.interval.map(signed).join(" to ") } else { "unknown".to_owned() };
        let mark = if row.beyond_chance { "*" } else { "" };
        vec![label.clone(), a, b, signed(row.difference), interval, mark.into()]
    });
    let header = ["For each game", "A", "B", "A - B", "95% interval", ""].map(String::from).to_vec();
    text += &columns("<>>>><", [header].into_iter().chain(rows));
    text += if is_enough {
        "  * more than chance would explain\n\n"
    } else {
        "  These are too few games to tell a difference from luck.\n\n"
    };
    for (name, summary) in [("A", &comparison.first), ("B", &comparison.vs)] {
        if summary.wins == 0 {
            text += &format!("{name} was never won.\n\n");
        }
    }
    let changes = differences(one.content(), other.content());
    if changes.is_empty() {
        return text + "The two have the same rules.\n";
    }
    let rows = changes
        .iter()
        .map(|[path, a, b]| vec![path.clone(), format!("A: {}", excerpt(a)), format!("B: {}", excerpt(b))]);
    text + "What differs in the rules\n" + columns("<<<", rows).as_str()
}

/// A row for each value of a setting.
pub fn sweep(plan: &Plan, sweep: &Sweep) -> String {
    let endings: BTreeSet<&str> =
        sweep.endings.iter().filter(|(_, count)| **count > 0).map(|(id, _)| id.as_str()).collect();
    let header = [&sweep.path, "won", "95% interval"].into_iter().chain(endings.iter().copied()).map(String::from);
    let lines = sweep.sweep.iter().map(|row| {
        let summary = &row.summary;
        let shares = endings.iter().map(|id| share_of(summary.endings.get(*id).copied().unwrap_or(0), summary.games));
        [row.value.clone(), share_text(summary.win_rate), win_interval(summary)].into_iter().chain(shares).collect()
    });
    let title = sweep.sweep.first().map_or_else(String::new, |row| heading(plan, &row.summary));
    format!("{title}, for each value\n\n{}", columns("<", [header.collect()].into_iter().chain(lines)))
}
