//! One scenario, and the calls that the page makes on it. `Calls` in `web/src/protocol.ts` lists the same ones.

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::current::{Current, Topic};
use super::records;
use crate::diary::{Diary, DiaryFile};
use crate::engine::base::text::one_line;
use crate::engine::game::{RunTarget, Scenario};
use crate::engine::language::tr;
use crate::engine::save::SaveFile;
use crate::exported::{History, PageScenario};
use crate::playthrough::{MAX_NOTE_CHARS, Playthrough, Rules};

const NO_JOURNEY: &str = "no journey is under way";

/// An `id` of a journey is hexadecimal and a `seed` decimal, as JavaScript's numbers are too short. `trail` is the id
/// of the exported trail.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Call {
    Start { id: String, seed: String, trail: Option<String>, graves: Vec<String> },
    Resume { save: String, rules: IndexMap<String, String>, graves: Vec<String> },
    Open { bytes: Vec<u8>, trail: String, graves: Vec<String> },
    Try { id: String, save: String },
    Answer { line: String },
    Look { topic: Topic },
    Preview { line: String },
    Notes {},
    Note { index: Option<usize>, text: String },
    Name { player: Option<String> },
    Attempt { number: u32 },
    Save {},
    Rules {},
    Describe { save: String },
    Answers {},
    Diary {},
    Meet { encounters: Vec<String> },
    Rank { scores: Vec<String> },
}

pub struct Session {
    /// The page's own rules. A journey may still be on earlier ones.
    scenario: Scenario,
    history: History,
    current: Option<Current>,
}

impl Session {
    pub fn load(bundle: &[u8]) -> Result<Self, String> {
        let PageScenario { rules, history } = serde_json::from_slice(bundle).map_err(as_text)?;
        Ok(Self { scenario: rules.load().map_err(as_text)?, history: history.unwrap_or_default(), current: None })
    }

    /// After an error the journey is as it was.
    pub fn call(&mut self, request: &[u8]) -> Result<Json, String> {
        match serde_json::from_slice(request).map_err(as_text)? {
            Call::Start { id, seed, trail, graves } => {
                let id = u64::from_str_radix(&id, 16).map_err(as_text)?;
                let mut playthrough = Playthrough::start(&self.scenario, id, seed.parse().map_err(as_text)?);
                playthrough.journey.trail = trail;
                self.begin(playthrough, &graves)
            }
            Call::Resume { save, rules, graves } => self.begin(self.resume(&save, rules)?, &graves),
            Call::Open { bytes, trail, graves } => self.begin(self.open_diary(&bytes, &trail)?, &graves),
            Call::Try { id, save } => {
                let target = RunTarget::named(self.scenario.content(), &id).map_err(as_text)?;
                let playthrough = self.resume(&save, IndexMap::new())?;
                Ok(self.go_on_from(Current::begin(playthrough, Some(target))?))
            }
            Call::Answer { line } => Ok(self.go_on_from(self.current()?.answer(&line)?)),
            Call::Look { topic } => Ok(json!(self.current()?.look(topic)?)),
            Call::Preview { line } => Ok(json!(self.current()?.preview(&line)?)),
            Call::Notes {} => Ok(json!({ "notes": self.playthrough()?.notes(), "limit": MAX_NOTE_CHARS })),
            Call::Note { index: None, text } => Ok(json!(self.playthrough()?.add_note(&text)?)),
            Call::Note { index: Some(index), text } => Ok(json!(self.playthrough()?.set_note(index, &text)?)),
            Call::Name { player } => {
                self.playthrough()?.journey.player = player.map(|name| one_line(&name)).filter(|name| !name.is_empty());
                Ok(Json::Null)
            }
            Call::Attempt { number } => {
                self.playthrough()?.journey.attempt = Some(number);
                Ok(Json::Null)
            }
            Call::Save {} => Ok(json!(self.current()?.saved())),
            Call::Rules {} => Ok(json!(self.playthrough()?.journey.rules)),
            Call::Describe { save } => Ok(SaveFile::parse(&save).map_or(Json::Null, |save| {
                json!({ "summary": save.summary, "hasTheseFiles": save.journey.edits(self.scenario.content()).is_empty() })
            })),
            Call::Answers {} => {
                let snapshot = &self.playthrough()?.snapshot;
                let answers: Vec<_> = snapshot.replies.iter().map(|reply| &reply.answer).collect();
                Ok(json!({ "seed": snapshot.seed.to_string(), "answers": answers }))
            }
            Call::Diary {} => {
                let diary = Diary::of(self.playthrough()?).map_err(as_text)?;
                Ok(json!({ "title": diary.title, "fileName": diary.file_name(), "html": diary.html() }))
            }
            Call::Meet { encounters } => Ok(json!(records::meet(self.playthrough()?.scenario(), &encounters))),
            Call::Rank { scores } => Ok(records::rank(&scores, self.scenario.content().language())),
        }
    }

    fn current(&self) -> Result<&Current, String> {
        Ok(self.current.as_ref().ok_or(NO_JOURNEY)?)
    }

    fn playthrough(&mut self) -> Result<&mut Playthrough, String> {
        Ok(&mut self.current.as_mut().ok_or(NO_JOURNEY)?.playthrough)
    }

    fn begin(&mut self, mut playthrough: Playthrough, graves: &[String]) -> Result<Json, String> {
        playthrough.graves = records::graves(graves, self.scenario.content().name());
        Ok(self.go_on_from(Current::begin(playthrough, None)?))
    }

    fn go_on_from(&mut self, current: Current) -> Json {
        json!(self.current.insert(current).update())
    }

    /// A save without its rules is fitted to the page's at once.
    fn resume(&self, save: &str, rules: IndexMap<String, String>) -> Result<Playthrough, String> {
        let mut save = SaveFile::parse(save).map_err(|why| format!("the save {why}"))?;
        save.journey.rules.extend(rules);
        self.history.supply_rules(&mut save.journey);
        Playthrough::resume(&self.scenario, save)
    }

    fn open_diary(&self, bytes: &[u8], trail: &str) -> Result<Playthrough, String> {
        let content = self.scenario.content();
        let file = DiaryFile::read_utf8(bytes).map_err(as_text)?;
        let record = &file.record;
        let is_of_this_trail = match &record.trail {
            Some(id) => id == trail || record.rules.contains_key(&Rules::of(content).version()),
            None => record.scenario == content.name(),
        };
        if !is_of_this_trail {
            return Err(tr!(content.language(), "diary-of-another-trail"));
        }
        file.resume(&self.scenario)
    }
}

fn as_text(error: impl ToString) -> String {
    error.to_string()
}
