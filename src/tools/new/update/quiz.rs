//! Writing a bank of questions into a trail's quiz.

use serde_json::json;

use super::Edited;
use super::Project;
use super::block::Block;
use super::merge::{Fields, entries_in, filled, merge, texts_of};
use super::record::SheetRecord;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::ids;
use crate::engine::scenario::yaml::{Id, Node};
use crate::tools::new::questions::Question;
use crate::tools::table::{Purpose, Remark};
use crate::tools::yaml_writer::{inline, scalar};

/// The event in `quiz-events.yaml`.
pub const EVENT: &str = "quiz-question";
const PUZZLE: &str = "quiz";
/// Half of what a scenario's file may hold, which leaves room for edits.
const MAX_FILE_BYTES: usize = 512 << 10;

pub fn write(project: &mut Project, questions: &[Question], record: &mut SheetRecord) -> Edited<Vec<Remark>> {
    let mut remarks = Vec::new();
    let mut blocks = project.blocks(&["puzzles", PUZZLE, "texts", "questions"])?;
    if blocks.is_empty() {
        remarks.push(add_rules(project)?);
    }
    let rows = questions.iter().map(|question| (Some(question.row), fields_of(question))).collect();
    let mut maps: Vec<&mut Block> = blocks.iter_mut().map(|(_, block)| block).collect();
    let added = merge(&mut maps, rows, record, Purpose::Quiz, &mut remarks)?;
    let mut size = blocks.last().map_or(MAX_FILE_BYTES, |(_, block)| block.text().len());
    for (id, fields) in added {
        if size >= MAX_FILE_BYTES {
            let file = include(project, "questions", String::new())?;
            blocks.push((file, Block::empty(include_str!("../templates/quiz-questions.yaml").into(), 8)));
            size = 0;
        }
        let lines: String = fields.iter().map(|(key, value)| format!("\n  {key}: {}", inline(value))).collect();
        size += lines.len() + id.len() + 50;
        blocks.last_mut().into_iter().for_each(|(_, block)| block.set(&id, Some(&lines)));
    }
    for (file, block) in blocks {
        // A key with no value is an error.
        let key = if block.entries.is_empty() { " questions: {}\n" } else { " questions:\n" };
        project.files[file] = block.text().replacen(" questions:\n", key, 1);
    }
    Ok(remarks)
}

/// Adds a file to the scenario, under a name that is free, and returns its index.
fn include(project: &mut Project, stem: &str, text: String) -> Edited<usize> {
    let mut paths = (1..).map(|number| format!("{}/{stem}-{number}.yaml", project.name).replace("-1.", "."));
    let path = paths.find(|path| !project.files.contains_key(path)).unwrap_or_default();
    project.edit(&[], |top| {
        let listed = top.node.get("include").into_iter().flat_map(Node::as_list).filter_map(Node::text);
        top.set("include", Some(&inline(&listed.chain([path.as_str()]).collect())));
        if let Some((extends, list)) = top.entries.get_index_of("extends").zip(top.entries.get_index_of("include")) {
            top.entries.move_index(list, list.min(extends + 1));
        }
        Ok(())
    })?;
    Ok(project.files.insert_full(path, text).0)
}

/// The quiz takes the place of inherited puzzles. With none, it asks at each stop but the first.
fn add_rules(project: &mut Project) -> Edited<Remark> {
    let (spec, rules) = (&project.content.spec, include_str!("../templates/quiz.yaml").to_owned());
    if spec.puzzles.len() > project.blocks(&["puzzles"])?.iter().map(|(_, block)| block.entries.len()).sum() {
        include(project, "quiz", rules + &stand_ins(project.content))?;
        return Ok(Remark::note("quiz-for-puzzles"));
    }
    let (file, mut block) = project.route()?;
    let mut stops: Vec<(String, Vec<String>)> =
        entries_in(&block).map(|(id, own)| (id, texts_of(own.get("event")))).collect();
    if !block.entries.contains_key("$replace") && !crate::tools::new::has_placeholder_route(project.content) {
        let texts = |ids: &[Id]| ids.iter().map(|id| id.value.clone()).collect();
        stops = spec.route.iter().map(|(id, stop)| (id.value.clone(), texts(&stop.event))).collect();
    }
    for (id, mut events) in stops.into_iter().skip(1) {
        events.push(EVENT.into());
        block.set_field(&id, "event", Some(&if events.len() == 1 { EVENT.into() } else { inline(&json!(events)) }))?;
    }
    project.files[file] = block.text();
    include(project, "quiz", rules + include_str!("../templates/quiz-events.yaml"))?;
    Ok(Remark::note("quiz-at-stops"))
}

/// A puzzle that the base plays by name must still be there.
fn stand_ins(base: &ScenarioContent) -> String {
    let of_layers = base.layers.iter().flat_map(|layer| layer.files().map(|(_, source)| source));
    let sources = of_layers.chain(base.scripts.values());
    let arguments: Vec<&str> = sources.flat_map(|source| source.text.split("puzzle::play(").skip(1)).collect();
    let has_worked_out_names = arguments.iter().any(|rest| !rest.starts_with([')', '"']));
    let scenes = base.spec.placed_scenes();
    let is_named = |id: &str| {
        let is_in_a_scene = scenes.iter().any(|placed| placed.scene.puzzle.as_ref().is_some_and(|own| own.value == id));
        is_in_a_scene || has_worked_out_names || arguments.iter().any(|rest| rest.starts_with(&format!("\"{id}\"")))
    };
    let script = format!("{{ script: 'puzzle::play(\"{PUZZLE}\")' }}");
    let stand_in = |id| format!("  # The base plays this one by name.\n  {}: {script}\n", scalar(id));
    ids(&base.spec.puzzles).filter(|id| *id != PUZZLE && is_named(id)).map(stand_in).collect()
}

fn fields_of(question: &Question) -> Fields {
    let Question { ask, answers, options, why, .. } = question;
    let fields = [
        ("ask", json!(ask)),
        ("answer", if let [only] = &answers[..] { json!(only) } else { json!(answers) }),
        if question.in_order { ("in_order", json!(options)) } else { ("wrong", json!(question.wrong_options())) },
        ("why", json!(why)),
    ];
    filled(fields)
}
