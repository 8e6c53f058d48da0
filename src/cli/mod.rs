//! The commands, and their exit codes.

mod arguments;
mod authoring;
mod autosave;
mod catalogue;
mod check;
mod class;
mod diary;
mod ending;
mod export;
mod faults;
mod hall_of_fame;
mod lists;
mod menu;
mod new;
mod notes;
mod output;
mod play;
mod prepare;
mod simulate;
mod solve;
mod studio;
mod test;
mod threads;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::engine::base::diagnostic::{Error, Report, Severity};
use crate::engine::base::text::clean;
use crate::engine::game::Scenario;
use crate::engine::scenario::Request;
use crate::engine::script::STACK_SIZE;
use crate::frontends::{output_failure, wants_colour, write_error};
use arguments::{Arguments, Command, Play};

const FAULTY: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Runs the `trail` command with this process's arguments.
pub fn main() -> ExitCode {
    // The classic console of Windows shows escape codes as text until it is told otherwise.
    anstyle_query::windows::enable_ansi_colors();
    crate::disk::write::survive_size_limit();
    run_on_a_large_stack()
}

/// Signals go to the main thread, and the line editor must see them.
#[cfg(unix)]
fn run_on_a_large_stack() -> ExitCode {
    stacker::grow(STACK_SIZE, run)
}

#[cfg(not(unix))]
fn run_on_a_large_stack() -> ExitCode {
    let worker = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(run).expect("a thread can be started");
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn run() -> ExitCode {
    let mut arguments = Arguments::parse();
    // So that an alias for `trail --plain` serves every command.
    if let Some(Command::Play(Play { screen, .. }) | Command::Resume { screen, .. } | Command::Try { screen, .. }) =
        &mut arguments.command
    {
        screen.plain |= arguments.plain;
    }
    let result = match arguments.command {
        None => menu::open(arguments.plain),
        Some(Command::Play(options)) => play::play(&options),
        Some(Command::Resume { name, screen }) => play::resume(name.as_deref(), &screen),
        Some(Command::List) => print(&lists::everything()),
        Some(Command::Scores { scenario, changes }) => {
            hall_of_fame::scores(scenario.as_deref(), &changes).and_then(|text| print(&text))
        }
        Some(Command::New(options)) => new::run(&options),
        Some(Command::Diary(options)) => diary::diary(&options),
        Some(Command::Class(options)) => class::class(&options),
        Some(Command::Check { named, json: false }) => check::as_text(&named),
        Some(Command::Check { named, json: true }) => return check::as_json(&named),
        Some(Command::Show(named)) => authoring::show(&named),
        Some(Command::Try { named, id, given, seed, screen }) => {
            authoring::try_target(&named, &id, given.as_deref(), seed, &screen)
        }
        Some(Command::Test { paths, bless, coverage }) => test::test(&paths, bless, coverage),
        Some(Command::Simulate(options)) => simulate::simulate(&options),
        Some(Command::Solve(options)) => solve::solve(&options),
        Some(Command::Export { named, output, seed, allow_editing }) => {
            export::export(&named, &output, seed, allow_editing)
        }
        Some(Command::Unpack { page, folder }) => export::unpack(&page, folder.as_deref()),
        Some(Command::Studio { output }) => studio::studio(&output),
        Some(Command::Reference { page }) => authoring::reference(page),
    };
    let result = result.and_then(|()| output_failure().map_or(Ok(()), |cause| Err(unwritable_output(cause))));
    let Err(error) = result else { return ExitCode::SUCCESS };
    fail(error)
}

fn fail(error: Error) -> ExitCode {
    let code = exit_code(&error);
    report(&error.into_report());
    code
}

fn exit_code(error: &Error) -> ExitCode {
    let is_of_a_setting = |report: &Report| {
        report.of(Severity::Error).all(|error| error.span.as_ref().is_some_and(|span| span.is_setting()))
    };
    match error {
        Error::Faulty(report) if !is_of_a_setting(report) => FAULTY.into(),
        _ => WRONG_USAGE.into(),
    }
}

/// Loads a scenario, and shows what the checks have to say short of an error.
fn load(request: &Request) -> Result<Scenario, Error> {
    Scenario::load(request).inspect(|scenario| report(scenario.warnings()))
}

fn report(report: &Report) {
    let text = report.render(wants_colour(&std::io::stderr()));
    if !text.is_empty() {
        write_error(&format!("{text}\n"));
    }
}

/// A reader that has seen enough and closed the pipe is no error.
fn print(text: &str) -> Result<(), Error> {
    let mut out = std::io::stdout().lock();
    match out.write_all(clean(text).as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(unwritable_output(error)),
        _ => Ok(()),
    }
}

fn unwritable_output(cause: impl std::fmt::Display) -> Error {
    Error::faulty(format!("cannot write the output: {cause}"))
}
