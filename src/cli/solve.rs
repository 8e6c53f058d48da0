//! `trail solve`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::Named;
use super::{faults, load, output, print};
use crate::disk::{shown_path, write};
use crate::engine::base::decode::decode_lossy;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::text::{commas, counted, percent, shell_word};
use crate::tools::checksum;
use crate::tools::simulate::Fault;
use crate::tools::solve::{self, Progress, Solution, Stage};

/// Where there is no terminal for a bar, a line is written this often.
const TIME_BETWEEN_LINES: Duration = Duration::from_secs(10);
/// The status of a process that SIGINT has ended.
const INTERRUPTED_STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
#[command(
    after_help = "Examples:\n  trail solve my-mod\n  trail solve oregon-1848 --answer start.profession=carpenter\n  \
    trail solve my-mod -o solved.yaml\n  trail simulate my-mod --mod solved.yaml --bot solved"
)]
pub struct Solve {
    #[command(flatten)]
    named: Named,
    /// The most games to play in all; by default 120,000, or fewer if they are slow. The search stops sooner if it
    /// stops gaining
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
    /// Each game's seed is drawn from this one
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How often a puzzle is solved
    #[arg(long, value_name = "CHANCE", default_value = "70%", value_parser = crate::engine::world::chance::parse)]
    skill: f64,
    /// Threads; one for each core by default. The result is the same for any number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Fix the answer to one question
    #[arg(long = "answer", value_name = "ID=ANSWER")]
    answers: Vec<String>,
    /// Save the strategy as a mod that adds the bot `solved`
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn solve(arguments: &Solve) -> Result<(), Error> {
    let scenario = load(&arguments.named.request())?;
    if let Some(path) = &arguments.output {
        check_output(path)?;
    }
    let options = solve::Options {
        games: arguments.games,
        seed: arguments.seed,
        skill: arguments.skill,
        jobs: super::simulate::thread_count(arguments.jobs),
        answers: arguments.answers.clone(),
    };
    ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED_STATUS);
        }
    })
    .ok();
    let display = ProgressDisplay::new();
    let solution = solve::solve(&scenario, &options, &|progress| display.show(progress), &INTERRUPTED);
    display.bar.finish_and_clear();
    let solution = solution?;
    let games = counted(solution.games as i64, "game", "games");
    writeln!(std::io::stderr(), "Played {games} in {:.2} s.", display.bar.elapsed().as_secs_f64()).ok();

    let printed = print(&if arguments.json { format!("{}\n", solve::json(&solution)) } else { solve::text(&solution) });
    let mut report = Report::default();
    if let Some(path) = &arguments.output
        && let Err(error) = save(&solution, path, &scenario.content().request.command_line())
    {
        report.absorb(error.into_report());
    }
    let extent = |fault: &Fault| format!("this struck {} of {games}", commas(fault.games as i64));
    let failing_test = |fault: &Fault, path: &Path| Ok(solution.failing_test(&scenario, fault, path));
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
    let text = checksum::append(solve::bot_file(solution), checksum::YAML);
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

    fn show(&self, progress: Progress) {
        let stage = match progress.stage {
            Stage::Searching => "Searching",
            Stage::Pruning => "Pruning",
            Stage::Testing => "Testing",
        };
        let mut line = format!("{stage}: {} games", commas(progress.games as i64));
        // The search knows the rate of its latest strategy, which pruning and the test leave behind.
        if let (Stage::Searching, Some(win_rate)) = (progress.stage, progress.win_rate) {
            line += &format!(", winning about {}", percent((win_rate * 100.0).round() / 100.0));
        }
        if self.bar.is_hidden() && self.last_line.get().elapsed() >= TIME_BETWEEN_LINES {
            self.last_line.set(Instant::now());
            writeln!(std::io::stderr(), "{line}").ok();
        }
        self.bar.set_position((progress.spent * 100.0) as u64);
        self.bar.set_message(line);
    }
}
