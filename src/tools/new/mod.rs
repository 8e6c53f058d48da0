//! `trail new`: a small mod, or a whole small trail, to start from.

mod questions;
mod quiz;
mod route;
mod stops;
mod template;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use super::reference;
use super::simulate::{self, Plan};
use super::table::{ColumnChoices, Purpose, Remarks, TableFile};
use crate::disk::shown_path;
use crate::disk::write;
use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::text::{capitalised, shell_word};
use crate::engine::game::Scenario;
use crate::engine::scenario::format::ScenarioSpec;
use crate::engine::scenario::yaml::{self, scalar};
use crate::engine::scenario::{Request, ScenarioContent};
use crate::engine::world::money;
use crate::mods::built_in;
use crate::tools::Bot;
use questions::QuizQuestion;
use stops::{LengthUnit, StopList, Target};
use template::Template;

pub use template::is_english;

/// The base that speaks every language.
pub const NEUTRAL_BASE: &str = "blank";
/// The length of the route in `trail-route.yaml`.
const TEMPLATE_DISTANCE: i64 = 240;

/// What a new mod is made from, besides its base.
pub struct Sources<'a> {
    pub route: Option<&'a Path>,
    pub quiz: Option<&'a Path>,
    /// The entries of `--columns`.
    pub columns: &'a [String],
    pub language: Option<&'a str>,
}

/// What the files hold.
#[derive(Default)]
struct Imported {
    stops: Option<StopList>,
    questions: Vec<QuizQuestion>,
}

/// A file of a mod: its path in the mod's folder, and its text.
pub type ModFile = (String, String);

/// The files of a small trail, on a base such as `blank`, or else of a small mod of the base.
pub fn files(name: &str, base: &ScenarioContent, language: Option<&str>) -> Result<Vec<ModFile>, Error> {
    let sources = Sources { route: None, quiz: None, columns: &[], language };
    Ok(files_from(Path::new(name), base, &sources)?.0)
}

/// Makes the folder, and returns what there is to tell of it.
pub fn make(folder: &Path, base: &Scenario, sources: &Sources) -> Result<Vec<String>, Error> {
    let (files, told) = files_from(folder, base.content(), sources)?;
    let has_new_route = sources.route.is_some() && !has_placeholder_route(base.content());
    fs::create_dir(folder).map_err(|error| Error::io("make", folder, error))?;
    let made = write_all(folder, &files).and_then(|()| try_out(folder, has_new_route));
    if made.is_err() {
        // The folder is the one just made, so nothing of the user's is in it.
        fs::remove_dir_all(folder).ok();
    }
    made.map(|()| told)
}

fn files_from(
    folder: &Path,
    content: &ScenarioContent,
    sources: &Sources,
) -> Result<(Vec<ModFile>, Vec<String>), Error> {
    let name = name_of(folder, content)?;
    let mut template = Template::new(sources.language, content)?;
    let mut told = Vec::new();
    let is_whole_trail = has_placeholder_route(content);
    if sources.language.is_some_and(|code| !is_english(code)) && !is_whole_trail {
        let base = content.name();
        told.push(format!("The text of {base} is not translated. With `--from {NEUTRAL_BASE}` all of a trail is."));
    }
    let has_own_unit = content.merged.get("units").is_some_and(|units| units.get("distance").is_some());
    let target = Target {
        base: &content.spec,
        free_unit: if is_whole_trail && !has_own_unit { template.usual_unit } else { None },
        groups_with_points: template.groups_with_points,
    };
    let imported = import(sources, &target, &mut told)?;
    let has_quiz = !imported.questions.is_empty();
    let asks_at_stops = has_quiz && content.spec.puzzles.is_empty();
    let unit = imported.stops.as_ref().map_or(target.free_unit, |list| list.unit);
    let sets_unit = target.free_unit.is_some() && unit == Some(LengthUnit::Kilometres);
    let last_stop = imported.stops.as_ref().and_then(|list| list.stops.last());
    let route = match &imported.stops {
        Some(list) => route::listed(&list.stops, content, &target, &template, asks_at_stops, &mut told)?,
        None if is_whole_trail => route::sample(&template, asks_at_stops),
        None => String::new(),
    };
    let summary = template.fill(if route.is_empty() { "{{mod_summary}}" } else { "{{trail_summary}}" });
    let quiz = quiz::Quiz { name, questions: &imported.questions, base: content, has_own_route: !route.is_empty() };
    let quiz_files = if has_quiz { quiz.scenario_files(&mut told) } else { Vec::new() };
    template.set([
        ("base", scalar(content.name())),
        ("folder", shell_word(name)),
        ("name", scalar(name)),
        ("title", scalar(&name.split(['-', '_', ' ']).map(capitalised).collect::<Vec<_>>().join(" "))),
        ("summary", scalar(&summary)),
        ("language", sources.language.map_or_else(String::new, |code| format!("language: {}\n", scalar(code)))),
        ("include", include_yaml(&quiz_files)),
        ("units", if sets_unit { "units: { distance: km }\n".into() } else { String::new() }),
        ("changes", changes_yaml(content)),
        ("find", find_yaml(&content.spec)),
        ("route", route),
        ("half_the_distance", (last_stop.map_or(TEMPLATE_DISTANCE, |stop| stop.distance) / 2 + 6).to_string()),
    ]);
    let mut files = own_files(name, &template, is_whole_trail);
    files.extend(quiz_files.into_iter().map(|(path, text)| (format!("scenarios/{path}"), text)));
    if has_quiz {
        files.push((format!("tests/{name}-quiz.yaml"), quiz.tests()));
    }
    told.extend(files.iter().map(|(file, _)| format!("Made {}", shown_path(&folder.join(file)))));
    files.push(("schemas/scenario.json".into(), format!("{:#}\n", reference::scenario_schema())));
    files.push(("schemas/test.json".into(), format!("{:#}\n", reference::test_schema())));
    Ok((files, told))
}

fn name_of<'a>(folder: &'a Path, base: &ScenarioContent) -> Result<&'a str, Error> {
    let name = folder.file_name().and_then(|name| name.to_str()).filter(|name| is_usable_name(name));
    let name = name.ok_or_else(|| {
        Error::Usage("a mod's name has letters, digits, spaces, `-` and `_`, such as my-trail".into())
    })?;
    if built_in::scenario(name).is_some() || base.layers.iter().any(|layer| layer.name == name) {
        return Err(Error::Usage(format!(
            "`{name}` is the name of a scenario already, and the mod would hide it; pick another"
        )));
    }
    Ok(name)
}

fn import(sources: &Sources, target: &Target, told: &mut Vec<String>) -> Result<Imported, Error> {
    let files = [(Purpose::Route, sources.route), (Purpose::Quiz, sources.quiz)];
    let (purposes, paths): (Vec<Purpose>, Vec<&Path>) =
        files.into_iter().filter_map(|(purpose, path)| Some((purpose, path?))).unzip();
    let all_choices = ColumnChoices::parse(sources.columns, &purposes).map_err(Error::Usage)?;
    let mut imported = Imported::default();
    for (choices, path) in all_choices.iter().zip(paths) {
        let file = TableFile::read(path)?;
        let mut remarks = Remarks::default();
        match choices.purpose {
            Purpose::Route => imported.stops = Some(stops::read(file, choices, target, &mut remarks)?),
            Purpose::Quiz => imported.questions = questions::read(file, choices, &mut remarks)?,
        }
        told.extend(remarks.into_lines());
    }
    Ok(imported)
}

/// Each by its path in the folder.
fn own_files(name: &str, template: &Template, is_whole_trail: bool) -> Vec<(String, String)> {
    let (scenario, tests) = if is_whole_trail {
        (include_str!("trail.yaml"), include_str!("trail-tests.yaml"))
    } else {
        (include_str!("mod.yaml"), include_str!("mod-tests.yaml"))
    };
    let mut files = vec![(format!("scenarios/{name}.yaml"), template.fill(scenario).trim_end().to_owned() + "\n")];
    if !is_whole_trail {
        files.push(("scripts/lost-stranger.rhai".into(), template.fill(include_str!("lost-stranger.rhai"))));
    }
    files.push((format!("tests/{name}.yaml"), template.fill(tests)));
    files
}

fn include_yaml(files: &[(String, String)]) -> String {
    if files.is_empty() {
        return String::new();
    }
    format!("include: [{}]\n", files.iter().map(|(path, _)| scalar(path)).collect::<Vec<_>>().join(", "))
}

/// Such a base has rules, but is no trail until it is given a route.
fn has_placeholder_route(content: &ScenarioContent) -> bool {
    let Some(layer) = content.layers.last() else { return false };
    yaml::parse(&layer.source, &mut Report::default())
        .is_ok_and(|node| node.get("route").and_then(|route| route.get("$placeholder")).is_some())
}

fn is_usable_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && !name.ends_with(' ')
        && name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c))
}

fn write_all(folder: &Path, files: &[(String, String)]) -> Result<(), Error> {
    files.iter().try_for_each(|(name, text)| {
        let path = folder.join(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| write::create(&path, text))
            .map_err(|error| Error::io("write", &path, error))
    })
}

/// A base may not be found from the new folder, and its scripts may need stops that a new route lacks.
fn try_out(folder: &Path, has_new_route: bool) -> Result<(), Error> {
    let plan = Plan { games: 20, seed: 1, bot: Bot::RANDOM.into(), skill: None };
    let played = Scenario::load(&Request::new(Path::new(".").join(folder).to_string_lossy())).and_then(|scenario| {
        let tallies = if has_new_route {
            simulate::run(&super::workers::Workers::single(&[&scenario]), &plan, &|_| {
                std::ops::ControlFlow::Continue(())
            })?
            .tallies
        } else {
            Vec::new()
        };
        tallies
            .into_iter()
            .flat_map(|tally| tally.faults.into_values())
            .next()
            .map_or(Ok(()), |fault| Err(fault.diagnostic.into()))
    });
    let advice = if has_new_route {
        "its scripts may depend on its own route"
    } else {
        "it must lie beside the new folder, or be installed"
    };
    played.map_err(|error| {
        Error::faulty(format!(
            "nothing was made, because the mod would not work on this base ({advice}): {}",
            error.summary()
        ))
    })
}

fn changes_yaml(content: &ScenarioContent) -> String {
    let Some(cash) = content.spec.start.cash else { return String::new() };
    format!(
        "\n# Change a number, and the text that quotes it follows.\nstart:\n  cash: {}\n",
        money::format(cash.0, "").trim_end_matches(".00")
    )
}

/// The bundle holds a little of whatever the party can carry most of.
fn find_yaml(spec: &ScenarioSpec) -> String {
    let roomiest = spec.items.iter().rev().max_by_key(|(_, item)| item.max.map_or(0, |max| max.0));
    roomiest.map_or_else(String::new, |(id, _)| format!("        items: {{ {}: 10 }}\n", scalar(id)))
}
