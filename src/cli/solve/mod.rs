//! `trail solve`.

mod report;

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{Solve, SolveFor};
use super::threads::{catch_interrupts, thread_count, until_interrupted, with_threads};
use super::{faults, load, output, print};
use crate::disk::{shown_path, write};
use crate::engine::base::decode::decode_lossy;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::text::{commas, counted};
use crate::tools::checksum;
use crate::tools::fault::Fault;
use crate::tools::shell::shell_word;
use crate::tools::solve::{self, Aim, Progress, Solution, Stage};

/// Where there is no terminal for a bar, a line is written this often.
const TIME_BETWEEN_LINES: Duration = Duration::from_secs(10);
/// More threads than this would only wait for each other, and each takes memory.
const MAX_THREADS: usize = 16;

pub fn solve(arguments: &Solve) -> Result<(), Error> {
    let scenario = load(&arguments.named.request())?;
    if let Some(path) = &arguments.output {
        check_output(path)?;
    }
    let options = solve::Options {
        aim: match arguments.aim {
            SolveFor::Win => Aim::Win,
            SolveFor::Score => Aim::Score,
        },
        games: arguments.games,
        seed: arguments.seed,
        skill: arguments.skill,
        answers: arguments.answers.clone(),
    };
    catch_interrupts();
    let display = ProgressDisplay::new();
    let on_progress = |progress: &Progress| {
        display.show(progress);
        until_interrupted()
    };
    let threads = thread_count(arguments.jobs).min(MAX_THREADS);
    let solution = with_threads(&[&scenario], threads, |workers| solve::solve(workers, &options, &on_progress));
    display.bar.finish_and_clear();
    let solution = solution?;
    let found = solution.report();
    let games = counted(found.games as i64, "game", "games");
    writeln!(std::io::stderr(), "Played {games} in {:.2} s.", display.bar.elapsed().as_secs_f64()).ok();

    let text =
        if arguments.json { format!("{}\n", serde_json::json!(found)) } else { report::text(scenario.title(), &found) };
    let printed = print(&text);
    let mut report = Report::default();
    if let Some(path) = &arguments.output
        && let Err(error) = save(&solution, path, &scenario.content().request.command_line())
    {
        report.absorb(error.into_report());
    }
    let extent = |fault: &Fault| format!("this struck {} of {games}", commas(fault.games as i64));
    let failing_test = |fault: &Fault| Ok(solution.failing_test(&scenario, fault));
    faults::add_to(&mut report, &scenario, solution.faults(), extent, failing_test);
    if report.has_errors() { Err(report.into()) } else { printed }
}

/// Finds out now, and not after a long search, whether the bot can be saved.
fn check_output(path: &Path) -> Result<(), Error> {
    let name = shown_path(path);
    if !path.to_str().is_some_and(crate::engine::scenario::is_yaml) {
        return Err(Error::Usage(format!("`{name}` could not be played as a mod; end its name with .yaml")));
    }
    write::check_writable(path).map_err(|error| Error::io("write", path, error))?;
    let is_no_bot = |old: Vec<u8>| !old.is_empty() && !decode_lossy(&old).contains(solve::BOT_FILE_START);
    if path.is_file() && std::fs::read(path).is_ok_and(is_no_bot) {
        return Err(Error::faulty(format!("`{name}` exists, and `trail solve` did not write it; pick another name")));
    }
    Ok(())
}

fn save(solution: &Solution, path: &Path, scenario: &str) -> Result<(), Error> {
    let text = checksum::append(solution.bot_file(), checksum::YAML);
    output::save(path, text.as_bytes(), |old| checksum::is_intact(old, checksum::YAML))?;
    let file = shell_word(&shown_path(path));
    writeln!(std::io::stderr(), "Saved. To play it: trail simulate {scenario} --mod {file} --bot solved").ok();
    Ok(())
}

struct ProgressDisplay {
    bar: ProgressBar,
    last_line: std::cell::Cell<Instant>,
}

impl ProgressDisplay {
    fn new() -> Self {
        let style =
            ProgressStyle::with_template("{bar:20} {wide_msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
        Self { bar: ProgressBar::new(100).with_style(style), last_line: Instant::now().into() }
    }

    fn show(&self, progress: &Progress) {
        let stage = match progress.stage {
            Stage::Searching => "Searching",
            Stage::Pruning => "Pruning",
            Stage::Testing => "Testing",
        };
        let mut line = format!("{stage}: {} games", commas(progress.games as i64));
        if let (wins, games @ 1..) = progress.recent_wins() {
            line += &format!("; won {wins} of its last {games}");
        }
        if self.bar.is_hidden() && self.last_line.get().elapsed() >= TIME_BETWEEN_LINES {
            self.last_line.set(Instant::now());
            writeln!(std::io::stderr(), "{line}").ok();
        }
        self.bar.set_position((progress.done * 100.0) as u64);
        self.bar.set_message(line);
    }
}
