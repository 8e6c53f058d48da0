//! `trail` alone: the opening menu.

use std::io::IsTerminal;

use super::arguments::{Changes, Play};
use super::catalogue::{self, ScenarioRole};
use super::play::{front_end, run_prepared};
use super::prepare::PreparedGame;
use super::{hall_of_fame, lists};
use crate::engine::base::diagnostic::Error;
use crate::engine::base::prompt::{Choice, Prompt, PromptKind};
use crate::engine::base::text::one_line;
use crate::engine::game::command_in;
use crate::engine::language::{Language, tr};
use crate::frontends::OutputMode;
use crate::mods::find::DEFAULT_SCENARIO;

const SAVES_OFFERED: usize = 3;
const LATEST_SAVE: &str = "resume";

enum MenuPick {
    Play(String),
    Resume(String),
    Scores,
    Quit,
}

struct MenuLine {
    id: String,
    label: String,
    pick: MenuPick,
}

fn lines(language: &Language) -> Vec<MenuLine> {
    let mut lines = Vec::new();
    for (number, (name, summary)) in (1..=SAVES_OFFERED).zip(lists::saves()) {
        let id = if number == 1 { LATEST_SAVE.to_owned() } else { format!("{LATEST_SAVE}-{number}") };
        let label = tr!(language, "menu-resume", summary = one_line(&summary));
        lines.push(MenuLine { id, label, pick: MenuPick::Resume(name) });
    }
    for entry in catalogue::scenarios() {
        let label = match entry.role {
            ScenarioRole::Trail => one_line(&entry.line()),
            ScenarioRole::Mod => format!("  {}", tr!(language, "menu-mod", line = one_line(&entry.line()))),
            ScenarioRole::Base => continue,
        };
        lines.push(MenuLine { id: one_line(&entry.name), label, pick: MenuPick::Play(entry.name) });
    }
    lines.push(MenuLine { id: "scores".into(), label: tr!(language, "menu-scores"), pick: MenuPick::Scores });
    lines.push(MenuLine { id: "quit".into(), label: tr!(language, "menu-quit"), pick: MenuPick::Quit });
    lines
}

fn prompt(lines: &[MenuLine], language: &Language) -> Prompt {
    let saves = lines.iter().filter(|line| matches!(line.pick, MenuPick::Resume(_))).count();
    // A script's empty line starts a new game, whatever saves it finds.
    let resumes = saves > 0 && std::io::stdin().is_terminal();
    let mut question =
        if resumes { tr!(language, "menu-welcome-back") } else { tr!(language, "menu-welcome", number = saves + 1) };
    if saves == SAVES_OFFERED {
        question = tr!(language, "menu-more-saves", welcome = question);
    }
    let options = lines.iter().zip(1..).map(|(line, number)| Choice::new(number, &line.id, Some(&line.label)));
    let mut prompt = Prompt::new("menu", question, PromptKind::Choice(options.collect()));
    prompt.default = Some(if resumes { LATEST_SAVE } else { DEFAULT_SCENARIO }.to_owned());
    prompt
}

pub fn open(plain: bool) -> Result<(), Error> {
    // No scenario has named a language yet.
    let language = Language::english();
    let mut front = front_end(if plain { OutputMode::Plain } else { OutputMode::Terminal }, true);
    let lines = lines(language);
    let prompt = prompt(&lines, language);
    while let Some(typed) = front.read(&prompt, None) {
        if matches!(command_in(&typed, &prompt).as_deref(), Some("help" | "?")) {
            front.note(&tr!(language, "menu-help"));
            continue;
        }
        let id = match prompt.read(&typed) {
            Ok(answer) => answer.into_text(),
            Err(wanted) => {
                front.note(&wanted);
                continue;
            }
        };
        let prepared = match lines.iter().find(|line| line.id == id).map(|line| &line.pick) {
            Some(MenuPick::Play(name)) => PreparedGame::new(&Play { scenario: name.clone(), ..Play::default() }),
            Some(MenuPick::Resume(name)) => PreparedGame::resumed(Some(name)),
            Some(MenuPick::Scores) => {
                front.note(&hall_of_fame::scores(None, &Changes::default())?);
                continue;
            }
            Some(MenuPick::Quit) | None => break,
        };
        match prepared {
            // One broken mod or save leaves all the others to play.
            Err(error) => super::report(&error.into_report()),
            ready => return run_prepared(front, ready),
        }
    }
    Ok(())
}
