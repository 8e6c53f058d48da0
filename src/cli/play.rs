//! `trail play` and `trail resume`.

use std::path::{Path, PathBuf};

use super::arguments::{Play, Screen};
use super::autosave::{AutosavingPlayer, Storage};
use super::load;
use crate::diary::DiaryFile;
use crate::diary::reading::MAX_DIARY_BYTES;
use crate::disk::home::data_folder;
use crate::disk::{Disk, current_folder, shown_path, write};
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::text::shell_word;
use crate::engine::game::{Conclusion, Scenario};
use crate::engine::language::tr;
use crate::engine::save::{Journey, SavedPath};
use crate::engine::scenario::{Request, ScenarioContent};
use crate::exported::{ExportedPage, History};
use crate::files::Files;
use crate::frontends::{self, FrontEnd, OutputMode};
use crate::mods::find::find;
use crate::playthrough::Playthrough;
use crate::storage::saves::{self, Slot};
use crate::storage::{attempts, fresh_number, graves, results};
use crate::tools::legacy;
use crate::tools::test::record;

/// A journey that is ready to be played.
pub struct PreparedGame {
    /// As its files are today.
    scenario: Scenario,
    playthrough: Playthrough,
    storage: Option<Storage>,
    record: Option<PathBuf>,
}

pub fn front_end(output_mode: OutputMode, keeps_history: bool) -> Box<dyn FrontEnd> {
    let home = if keeps_history { data_folder() } else { None };
    frontends::open(output_mode, home.map(|home| home.join("history.txt")))
}

/// Short enough to read out or copy by hand.
pub fn fresh_seed() -> u64 {
    fresh_number() % 1_000_000_000
}

pub fn play(options: &Play) -> Result<(), Error> {
    let front = front_end(options.screen.output_mode(), !options.no_save);
    run_prepared(front, PreparedGame::new(options))
}

pub fn resume(name: Option<&str>, screen: &Screen) -> Result<(), Error> {
    run_prepared(front_end(screen.output_mode(), true), PreparedGame::resumed(name))
}

impl PreparedGame {
    pub fn new(options: &Play) -> Result<Self, Error> {
        let scenario = load(&options.changes.over(&options.scenario))?;
        let content = scenario.content();
        // Better to learn now than after an hour's play that these have nowhere to go.
        if let Some(path) = &options.record {
            write::create(path, "")
                .and_then(|()| std::fs::remove_file(path))
                .map_err(|error| Error::io("make", path, error))?;
        }
        if let Some(path) = &options.results {
            results::check_writable(path).map_err(|error| Error::io("add results to", path, error))?;
        }
        let storage = if options.no_save { None } else { new_storage(options.save.as_deref(), content)? };
        let seed_of_the_page = ExportedPage::named_by(&Disk, &content.request)?.and_then(|page| page.seed());
        let seed = options.seed.or(seed_of_the_page).unwrap_or_else(fresh_seed);
        let mut playthrough = Playthrough::start(&scenario, fresh_number(), seed);
        let journey = &mut playthrough.journey;
        journey.results = options.results.as_ref().map(|file| SavedPath::new(&content.request.folder.join(file)));
        journey.attempt = storage.as_ref().and_then(|storage| attempts::count(&storage.home, content.name()).ok());
        Ok(Self { scenario, playthrough, storage, record: options.record.clone() })
    }

    /// Goes on from a diary, as a new save.
    fn from_diary(path: &Path) -> Result<Self, Error> {
        let refusal = |why: &str| Diagnostic::unplaced(format!("{} cannot be gone on from: {why}", shown_path(path)));
        let bytes = Disk.read(path, MAX_DIARY_BYTES as u64 + 1).map_err(|error| Error::io("read", path, error))?;
        let file = DiaryFile::read(&bytes).map_err(|why| refusal(&why.to_string()))?;
        let mut warning = None;
        let scenario = match file.record.save() {
            Some(mut save) => {
                save.journey.folder = SavedPath::new(&current_folder());
                scenario_of(&save.journey, refusal, &mut warning)?
            }
            None => load(&Request { settings: file.record.settings.clone(), ..Request::new(&file.record.scenario) })?,
        };
        let mut playthrough = file.resume(&scenario).map_err(|why| refusal(&why))?;
        playthrough.notices.extend(warning);
        Ok(Self { storage: new_storage(None, scenario.content())?, scenario, playthrough, record: None })
    }

    pub fn resumed(name: Option<&str>) -> Result<Self, Error> {
        let home = data_folder().unwrap_or_default();
        if let Some(name) = name
            && Path::new(name).extension().is_some()
            && Path::new(name).is_file()
            && !saves::names(&home).iter().any(|save| save == name)
        {
            return Self::from_diary(Path::new(name));
        }
        let (slot, mut save) = Slot::for_resuming(&home, name)?;
        let refusal = |why: &str| {
            Diagnostic::unplaced(format!("the save `{}` cannot go on: {why}", slot.name))
                .hint(format!("{} has been left as it is", shown_path(slot.path())))
        };
        let mut warning = None;
        let scenario = scenario_of(&save.journey, refusal, &mut warning)?;
        if save.journey.version.is_none()
            && let Ok(Some(history)) = History::read(&Disk, &scenario.content().request)
        {
            history.supply_rules(&mut save.journey);
        }
        let files = save.journey.files.clone();
        let settings = save.journey.settings.clone();
        let mut restored = legacy::resume(&scenario, save).map_err(|why| refusal(&why))?;
        restored.notices.extend(warning);
        if restored.journey.files != files || restored.journey.settings != settings {
            let copy = slot.keep_a_copy().map_err(|error| {
                refusal(&format!("its scenario was edited, and no copy of the save can be kept: {error}"))
            })?;
            restored.notices.push(tr!(scenario.content().language(), "saves-old-save", file = shown_path(&copy)));
        }
        if let Some(file) = &restored.journey.results
            && let Err(error) = results::check_writable(file.path())
        {
            let file = shown_path(file.path());
            frontends::warn(&tr!(
                scenario.content().language(),
                "saves-results-will-fail",
                file = file,
                cause = error.to_string()
            ));
        }
        Ok(Self { scenario, playthrough: restored, storage: Some(Storage { home, slot }), record: None })
    }
}

fn new_storage(chosen_name: Option<&str>, content: &ScenarioContent) -> Result<Option<Storage>, Error> {
    let Some(home) = data_folder() else {
        frontends::warn(&tr!(content.language(), "saves-no-data-folder"));
        return Ok(None);
    };
    let slot = Slot::for_new_journey(&home, chosen_name, content.name())?;
    Ok(Some(Storage { home, slot }))
}

/// Loads the scenario of a saved journey. If it cannot, `refusal` words why. `notice` is set if its files are gone.
pub fn scenario_of(
    journey: &Journey,
    refusal: impl Fn(&str) -> Diagnostic,
    notice: &mut Option<String>,
) -> Result<Scenario, Error> {
    let request = journey.request();
    let error = match load(&request) {
        Ok(scenario) => return Ok(scenario),
        Err(error) => error,
    };
    // Its files may have moved, with the player. Only the very same ones will do.
    if let Ok(here) = Scenario::load(&Request { folder: current_folder(), ..request.clone() })
        && journey.edits(here.content()).is_empty()
    {
        return Ok(here);
    }
    if [&request.scenario].into_iter().chain(&request.mods).any(|name| find(&Disk, name, &request.folder).is_err())
        && let Some(carried) = Playthrough::carried_rules(journey)
    {
        *notice = Some(tr!(carried.content().language(), "saves-scenario-gone", scenario = request.command_line()));
        return Ok(carried);
    }
    let mut report = error.into_report();
    report.add(refusal(&format!("it needs {}, as found from {}", request.command_line(), request.folder.display())));
    Err(report.into())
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
