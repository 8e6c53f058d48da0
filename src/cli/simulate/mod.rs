//! `trail simulate`.

mod report;

use std::io::Write;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::Simulate;
use super::threads::{catch_interrupts, thread_count, until_interrupted, with_threads};
use super::{faults, load, print};
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::text::{commas, counted, parse_whole};
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;
use crate::engine::world::money;
use crate::tools::Bot;
use crate::tools::fault::Fault;
use crate::tools::shell::shell_word;
use crate::tools::simulate::{self, Comparison, GAMES_PER_CLAIM, Plan, Results, Summary, Sweep};

pub fn simulate(options: &Simulate) -> Result<(), Error> {
    let plan = Plan { games: options.games, seed: options.seed, bot: options.bot.clone(), skill: options.skill };
    let mut faults = Report::default();
    if let Some(setting) = &options.sweep {
        let sweep = sweep(options, setting, &plan, &mut faults)?;
        print(&if options.json { json_line(&sweep) } else { report::sweep(&plan, &sweep) })?;
    } else if let Some(game) = options.show_game {
        let scenario = load(&options.named.request())?;
        scenario.watch(true);
        let (text, fault) = simulate::transcript(&scenario, &plan, game)?;
        print(&text)?;
        super::report(&scenario.take_warnings().report(scenario.warnings()));
        fault.map_or(Ok(()), Err)?;
    } else if let Some(other) = &options.vs {
        let pair = [&load(&options.named.request())?, &load(&Request::new(other))?];
        catch_interrupts();
        let comparison = Comparison::new(pair, &plan, &run(&pair, &plan, options.jobs, &mut faults)?);
        print(&if options.json { json_line(&comparison) } else { report::comparison(pair, &plan, &comparison) })?;
    } else {
        let scenario = load(&options.named.request())?;
        catch_interrupts();
        let summary = Summary::new(&scenario, &plan, &run(&[&scenario], &plan, options.jobs, &mut faults)?.tallies[0]);
        if let Some(bot) =
            scenario.content().spec.bots.keys().next().filter(|_| plan.bot == Bot::RANDOM && !options.json)
        {
            let flag = format!("--bot {}", shell_word(bot));
            writeln!(std::io::stderr(), "Every answer was by chance. For a player who thinks, add `{flag}`.").ok();
        }
        print(&if options.json { json_line(&summary) } else { report::single(&scenario, &plan, &summary) })?;
    }
    if faults.has_errors() { Err(faults.into()) } else { Ok(()) }
}

fn json_line(figures: &impl serde::Serialize) -> String {
    format!("{}\n", serde_json::json!(figures))
}

fn sweep(options: &Simulate, setting: &str, plan: &Plan, faults: &mut Report) -> Result<Sweep, Error> {
    let malformed =
        || Error::Usage(format!("`{setting}` is not a sweep; write PATH=A,B,C, with no comma inside a value"));
    let (path, values) = setting.split_once('=').ok_or_else(malformed)?;
    let values: Vec<&str> = values.split(',').collect();
    if let Some(index) = (1..values.len()).find(|index| may_be_thousands(&values, *index)) {
        return Err(Error::Usage(format!(
            "`{},{}` is ambiguous, since a comma parts the values; write PATH=A,B,C with no comma inside a value, \
                or for two values put a space after the comma",
            values[index - 1].trim(),
            values[index]
        )));
    }
    let values: Vec<&str> = values.into_iter().map(str::trim).collect();
    let with_value = |value: &&str| {
        let mut request = options.named.request();
        request.settings.push(format!("{path}={value}"));
        load(&request)
    };
    let scenarios = values.iter().map(with_value).collect::<Result<Vec<_>, _>>()?;
    let mut sweep = Sweep { path: path.to_owned(), ..Sweep::default() };
    for (value, scenario) in values.iter().zip(&scenarios) {
        sweep.add(value, Summary::new(scenario, plan, &run(&[scenario], plan, options.jobs, faults)?.tallies[0]));
    }
    Ok(sweep)
}

/// Whether a value looks like the end of the one before it, as in `1,000`, `$1,600` or `800,1,600`.
/// In `100,200,300` and `5,100` none does.
fn may_be_thousands(values: &[&str], index: usize) -> bool {
    let (before, value) = (values[index - 1].trim(), values[index]);
    let is_group = value.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let is_in_a_date = value.contains('-');
    if !is_group || is_in_a_date || !before.ends_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let has_sign = |value: &str| value.contains(money::SIGNS) || value.contains('%');
    let numbers: Vec<i64> = values.iter().filter_map(|value| parse_whole(value)).collect();
    let is_in_order = numbers.is_sorted() || numbers.iter().rev().is_sorted();
    value.starts_with('0') || has_sign(before) != has_sign(value) || (before.len() == 1 && !is_in_order)
}

fn run(scenarios: &[&Scenario], plan: &Plan, jobs: Option<u16>, faults: &mut Report) -> Result<Results, Error> {
    let style = ProgressStyle::with_template("{bar:20} {human_pos}/{human_len} games")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let (bar, started) = (ProgressBar::new(plan.games).with_style(style), Instant::now());
    let on_progress = |games| {
        bar.set_position(games);
        until_interrupted()
    };
    let threads = thread_count(jobs).min(plan.games.div_ceil(GAMES_PER_CLAIM) as usize);
    let results = with_threads(scenarios, threads, |workers| simulate::run(workers, plan, &on_progress))?;
    bar.finish_and_clear();
    let (games, seconds) =
        (results.tallies.iter().map(|tally| tally.games).sum::<u64>(), started.elapsed().as_secs_f64());
    writeln!(
        std::io::stderr(),
        "Played {} in {seconds:.2} s, {} a second.",
        counted(games as i64, "game", "games"),
        commas((games as f64 / seconds) as i64)
    )
    .ok();
    for (scenario, tally) in scenarios.iter().zip(&results.tallies) {
        super::report(&tally.warnings.report(scenario.warnings()));
        let extent = |fault: &Fault| {
            let [struck, games] = [fault.games, tally.games].map(|count| commas(count as i64));
            format!("this struck {struck} of {games} games; add `--show-game {}` to see the first", fault.first_game)
        };
        let failing_test = |fault: &Fault| simulate::failing_test(scenario, plan, fault);
        faults::add_to(faults, scenario, tally.faults.values(), extent, failing_test);
    }
    Ok(results)
}
