//! `trail play` and `trail resume`.

use std::path::Path;

use super::arguments::{Play, Screen};
use super::autosave::AutosavingPlayer;
use super::prepare::PreparedGame;
use crate::disk::home::data_folder;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::game::{Conclusion, Scenario};
use crate::frontends::{self, FrontEnd, OutputMode};
use crate::storage::graves;
use crate::tools::shell::shell_word;
use crate::tools::test::record;

pub fn front_end(output_mode: OutputMode, keeps_history: bool) -> Box<dyn FrontEnd> {
    let home = if keeps_history { data_folder() } else { None };
    frontends::open(output_mode, home.map(|home| home.join("history.txt")))
}

pub fn play(options: &Play) -> Result<(), Error> {
    let front = front_end(options.screen.output_mode(), !options.no_save);
    run_prepared(front, PreparedGame::new(options))
}

pub fn resume(name: Option<&str>, screen: &Screen) -> Result<(), Error> {
    run_prepared(front_end(screen.output_mode(), true), PreparedGame::resumed(name))
}

pub fn run_prepared(mut front: Box<dyn FrontEnd>, prepared: Result<PreparedGame, Error>) -> Result<(), Error> {
    let PreparedGame { scenario, mut playthrough, storage, record } =
        prepared.inspect_err(|error| front.failed(&error.summary()))?;
    for note in &playthrough.notices {
        front.note(note);
    }
    if scenario.content().spec.graves.says.is_some()
        && let Some(home) = data_folder()
    {
        let (graves, warning) = graves::along(&home, scenario.content().name());
        playthrough.graves = graves;
        if let Some(warning) = warning {
            frontends::warn(&warning);
        }
    }
    playthrough.is_for_a_person = front.is_for_a_person();
    let is_resumed = playthrough.options().is_resumed;
    let player = AutosavingPlayer::new(front, &playthrough, scenario.content().clone(), storage);
    let (result, mut player) = playthrough.run(player, |player, journey| player.journey = journey.clone());
    let scenario = playthrough.scenario();
    let recorded = record.map_or(Ok(()), |path| write_recording(&path, scenario, &player, &result));
    match result {
        Ok(Conclusion::Stopped) => {
            let state = player.state_of_the_save(scenario.content().language());
            player.front.stopped(&state, scenario.view());
            recorded
        }
        Ok(Conclusion::Diverged) => {
            let name = player.storage.as_ref().map_or("", |storage| &storage.slot.name);
            let error = Error::faulty(format!(
                "the save `{name}` is damaged: its answers do not fit the game's questions. It has been left as it is"
            ));
            player.front.failed(&error.summary());
            Err(error)
        }
        Ok(_) => recorded,
        Err(fault) => {
            let mut report = Error::from(fault).into_report();
            report.add(Diagnostic::unplaced(how_to_replay(scenario, &player, is_resumed)).into_note());
            if let Err(error) = recorded {
                report.absorb(error.into_report());
            }
            let error = Error::from(report);
            player.front.failed(&error.summary());
            Err(error)
        }
    }
}

fn how_to_replay(scenario: &Scenario, player: &AutosavingPlayer, is_resumed: bool) -> String {
    let answers: Vec<String> = player.replies.iter().map(|reply| shell_word(&reply.answer)).collect();
    let mut text = "the scenario has a fault, and the game had to stop".to_owned();
    if let Some(command) = player.resume_command() {
        let then = answers.last().map_or_else(String::new, |last| format!(" and answer {last}"));
        text +=
            &format!("\nThe save is kept. To replay the fault, or to go on once it is mended, run `{command}`{then}.");
    }
    if !is_resumed {
        let command =
            format!("trail play {} --seed {} --no-save", scenario.content().request.command_line(), player.seed);
        text += &format!("\nTo replay it from the start, run `{command}`");
        if !answers.is_empty() {
            text += &format!(" with these answers: {}", answers.join(" "));
        }
    }
    text
}

fn write_recording(
    path: &Path,
    scenario: &Scenario,
    player: &AutosavingPlayer,
    result: &Result<Conclusion, Diagnostic>,
) -> Result<(), Error> {
    let expect = record::expectations(scenario.view(), result, player.last_prompt.as_deref());
    let test = record::test(player.seed, &player.replies, expect);
    let text = super::test::file_text(scenario, path, &format!("the game of seed {}", player.seed), test);
    super::output::save(path, text.as_bytes(), |_| false)
}
