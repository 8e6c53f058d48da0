//! Writing what sheets give into a trail's YAML, the first time or again.

mod block;
mod merge;
mod quiz;
mod record;
mod route;

use std::path::Path;

use indexmap::IndexMap;

pub use record::{Memory, Record};
pub use route::food_for;

use super::reading::Reading;
use super::stops::Target;
use super::template::Template;
use super::{Import, Sheet, read};
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::scenario::ScenarioContent;
use crate::files::Files;
use crate::tools::messages::Messages;
use crate::tools::table::{MESSAGES, Purpose};
use block::Block;

const MAX_RECORD_BYTES: u64 = 64 << 20;

/// The files of a trail that change when sheets are read into it, by their paths among `files`.
pub fn update(files: &dyn Files, content: &ScenarioContent, sheets: &[Sheet], told_in: &str) -> Result<Import, Error> {
    let layer = content.layers.iter().find(|layer| layer.is_entry && !layer.source.is_built_in());
    let layer = layer.ok_or_else(|| Error::Usage("a sheet cannot be read into a built-in trail".into()))?;
    let (template, messages) = (&Template::new(None, content)?, &Messages::new(MESSAGES, told_in));
    let (folder, own_file) = layer.source.name.split_at(layer.source.name.rfind(['/', '\\']).map_or(0, |at| at + 1));
    let mut before = IndexMap::from([(own_file.to_owned(), layer.source.text.clone())]);
    before.extend(layer.included.iter().map(|(path, source)| (path.clone(), source.text.clone())));
    let bytes_of = |path: &str| files.read(Path::new(path), MAX_RECORD_BYTES).ok();
    let record_path = format!("{folder}{}", Record::path(&layer.name));
    let record = bytes_of(&record_path).map_or(Ok(Record::default()), |bytes| Record::read(&record_path, &bytes))?;
    let mut import = read(sheets, &Target { base: &content.spec, template, free_unit: None }, &record, messages)?;
    if import.has_doubts() {
        return Ok(import);
    }
    let mut project = Project { name: &layer.name, content, files: before.clone(), template, messages };
    project.write(&mut import.readings, record)?;
    for (own_path, text) in project.files.into_iter().filter(|(path, text)| before.get(path) != Some(text)) {
        let path = format!("{folder}{own_path}");
        match bytes_of(&path) {
            Some(old) if old == text.as_bytes() => {}
            Some(_) if !before.contains_key(&own_path) && path != record_path => {
                return Err(Error::faulty(format!("{path} is in the way; include it in the trail, or move it")));
            }
            Some(old) if old.contains(&b'\r') => import.files.push((path, text.replace('\n', "\r\n"))),
            _ => import.files.push((path, text)),
        }
    }
    Ok(import)
}

/// The trail that sheets are read into.
pub struct Project<'a> {
    pub name: &'a str,
    /// The trail as it was, or the base of a new one.
    pub content: &'a ScenarioContent,
    /// By their paths from the scenario's folder. The scenario's own file is the first.
    pub files: IndexMap<String, String>,
    pub template: &'a Template,
    pub messages: &'a Messages,
}

type Edited<T = ()> = Result<T, Diagnostic>;

impl Project<'_> {
    pub fn write(&mut self, readings: &mut [Reading], mut record: Record) -> Edited {
        // A new quiz asks at the stops of the new route.
        readings.sort_by_key(|reading| reading.purpose);
        for reading in readings {
            let sheet = record.sheets.entry(reading.purpose).or_default();
            let remarks = match reading.purpose {
                Purpose::Route => route::write(self, &reading.stops, sheet)?,
                Purpose::Quiz => quiz::write(self, &reading.questions, sheet)?,
            };
            sheet.memory = Memory::of(reading);
            reading.remarks.extend(remarks.iter().map(|remark| remark.told(self.messages)));
        }
        self.files.insert(Record::path(self.name), record.text());
        Ok(())
    }

    /// The map at this path in each file that has one, by that file's index.
    fn blocks(&self, path: &[&str]) -> Edited<Vec<(usize, Block)>> {
        let found = self.files.iter().map(|(name, text)| Block::find(name, text, path).transpose());
        found.enumerate().filter_map(|(index, block)| Some(block?.map(|block| (index, block)))).collect()
    }

    /// The longest route in any of the files, or else an empty one at the end of the scenario's own.
    fn route(&self) -> Edited<(usize, Block)> {
        let longest = self.blocks(&["route"])?.into_iter().rev().max_by_key(|(_, block)| block.entries.len());
        let with_key = || format!("{}\n{}", self.files[0].trim_end(), include_str!("../templates/route.yaml"));
        Ok(longest.unwrap_or_else(|| (0, Block::empty(with_key(), 2))))
    }

    /// Edits the map at a path in the scenario's own file, if there is one.
    fn edit(&mut self, path: &[&str], edit: impl FnOnce(&mut Block) -> Edited) -> Edited {
        if let Some(mut block) = Block::find(&format!("{}.yaml", self.name), &self.files[0], path)? {
            edit(&mut block)?;
            self.files[0] = block.text();
        }
        Ok(())
    }
}
