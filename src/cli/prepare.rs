//! Getting a journey ready to be played: a new one, or one from a save or a diary.

use std::path::{Path, PathBuf};

use super::arguments::Play;
use super::autosave::Storage;
use super::load;
use crate::diary::DiaryFile;
use crate::diary::reading::MAX_DIARY_BYTES;
use crate::disk::home::data_folder;
use crate::disk::{Disk, current_folder, shown_path, write};
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::game::Scenario;
use crate::engine::language::tr;
use crate::engine::save::{Journey, SavedPath};
use crate::engine::scenario::{Request, ScenarioContent};
use crate::exported::{ExportedPage, History};
use crate::files::Files;
use crate::frontends;
use crate::mods::find::find;
use crate::playthrough::Playthrough;
use crate::storage::saves::{self, Slot};
use crate::storage::{attempts, fresh_number, results};
use crate::tools::legacy;

/// A journey that is ready to be played.
pub struct PreparedGame {
    /// As its files are today.
    pub scenario: Scenario,
    pub playthrough: Playthrough,
    pub storage: Option<Storage>,
    pub record: Option<PathBuf>,
}

/// Short enough to read out or copy by hand.
pub fn fresh_seed() -> u64 {
    fresh_number() % 1_000_000_000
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
        let seed_of_the_page = ExportedPage::of(content).and_then(ExportedPage::seed);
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
            && let Ok(Some(history)) = History::read(&Disk, scenario.content())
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
