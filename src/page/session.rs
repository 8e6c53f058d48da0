//! One scenario, and the journey that the page is playing on it.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::glance::Glance;
use super::listener::{PageListener, answered};
use super::question::PageQuestion;
use super::update::{Meetings, PageDiary, PageEnding, PageUpdate, Preview, ScoreRow};
use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::clean;
use crate::engine::game::{
    Finish, Grave, Listener, Message, Next, RunOptions, RunTarget, Scenario, Snapshot, command_in,
};
use crate::engine::protocol;
use crate::engine::records::encounter::{Encounter, afterword, newly_met};
use crate::engine::records::grave::{StoredGrave, newest_on_each_leg};
use crate::engine::records::score::{Score, best};
use crate::engine::save::{Journey, SaveFile, SavePoint};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Call {
    /// `id` is hexadecimal and `seed` decimal, as JavaScript's numbers are too short.
    Start {
        id: String,
        seed: String,
        graves: Vec<String>,
    },
    Resume {
        save: String,
        graves: Vec<String>,
    },
    /// Plays one event, puzzle, action or stop, from the state in `save`.
    Try {
        id: String,
        save: String,
    },
    Answer {
        line: String,
    },
    Look {
        topic: Topic,
    },
    Answers {},
    Preview {
        line: String,
    },
    Diary {},
    Meet {
        encounters: Vec<String>,
    },
    Rank {
        scores: Vec<String>,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Topic {
    Help,
    Map,
    Journal,
}

pub struct Session {
    scenario: Scenario,
    current: Option<Current>,
}

/// A journey at its latest question.
#[derive(Clone)]
struct Current {
    journey: Journey,
    graves: Vec<Grave>,
    target: Option<RunTarget>,
    snapshot: Snapshot,
    /// None once the target has run.
    next: Option<Next>,
    update: PageUpdate,
    /// A line that waits on whether the player is sure, and the question that asks so.
    unconfirmed: Option<(String, Prompt)>,
}

impl Session {
    pub fn load(bundle: &[u8]) -> Result<Self, String> {
        let bundle = serde_json::from_slice(bundle).map_err(as_text)?;
        Ok(Self { scenario: Scenario::from_bundle(&bundle).map_err(as_text)?, current: None })
    }

    /// After an error the journey is as it was.
    pub fn call(&mut self, request: &[u8]) -> Result<Json, String> {
        match serde_json::from_slice(request).map_err(as_text)? {
            Call::Start { id, seed, graves } => {
                let id = u64::from_str_radix(&id, 16).map_err(as_text)?;
                let started = self.start(id, seed.parse().map_err(as_text)?, &graves)?;
                Ok(self.go_on_from(started))
            }
            Call::Resume { save, graves } => self.resume(&save, &graves).map(|resumed| self.go_on_from(resumed)),
            Call::Answer { line } => self.answer(&line).map(|answered| self.go_on_from(answered)),
            Call::Try { id, save } => self.try_target(&id, &save).map(|tried| self.go_on_from(tried)),
            Call::Look { topic } => Ok(json!(self.look(topic)?)),
            Call::Answers {} => Ok(self.current()?.snapshot.replies.iter().map(|reply| json!(reply.answer)).collect()),
            Call::Preview { line } => Ok(json!(self.preview(&line)?)),
            Call::Diary {} => Ok(json!(self.diary()?)),
            Call::Meet { encounters } => Ok(json!(self.meet(&encounters))),
            Call::Rank { scores } => {
                let scores = known_records(&scores, Score::is_of_a_known_format);
                let language = self.scenario.content().language();
                Ok(best(&scores).into_iter().map(|score| json!(ScoreRow::new(score, language))).collect())
            }
        }
    }

    fn current(&self) -> Result<&Current, String> {
        self.current.as_ref().ok_or_else(|| "no journey is under way".into())
    }

    fn go_on_from(&mut self, current: Current) -> Json {
        let mut update = json!(current.update);
        if let Some((_, prompt)) = &current.unconfirmed {
            update["question"] = json!(PageQuestion::new(prompt));
        }
        self.current = Some(current);
        update
    }

    fn graves(&self, stored: &[String]) -> Vec<Grave> {
        newest_on_each_leg(known_records(stored, StoredGrave::is_of_a_known_format), self.scenario.content().name())
    }

    fn start(&self, id: u64, seed: u64, graves: &[String]) -> Result<Current, String> {
        let content = self.scenario.content();
        let options = RunOptions { graves: self.graves(graves), ..RunOptions::new(content, seed) };
        self.play(Journey::new(id, content, None), options, None)
    }

    fn resume(&self, save: &str, graves: &[String]) -> Result<Current, String> {
        let restored = self.scenario.restore_edited(parse_save(save)?)?;
        let options = RunOptions { graves: self.graves(graves), ..restored.options() };
        let is_revised = options.may_start_over;
        let mut resumed = self.play(restored.journey.clone(), options, None)?;
        let notes = restored.notes(None).into_iter().map(|note| protocol::aside(&note));
        resumed.update.messages.splice(0..0, notes);
        resumed.update.is_revised = is_revised;
        Ok(resumed)
    }

    fn try_target(&self, id: &str, save: &str) -> Result<Current, String> {
        let target = RunTarget::named(self.scenario.content(), id).map_err(as_text)?;
        let restored = self.scenario.restore_edited(parse_save(save)?)?;
        self.play(restored.journey, RunOptions { target: Some(target), ..RunOptions::at(restored.snapshot) }, None)
    }

    fn answer(&self, line: &str) -> Result<Current, String> {
        let current = self.current()?;
        let prompt = current.prompt()?;
        if command_in(line, prompt).is_some() {
            let after = self.give(current, line)?;
            let has_moved = after.update.message("type", "answered").is_some();
            return Ok(Current { unconfirmed: current.unconfirmed.clone().filter(|_| !has_moved), ..after });
        }
        if let Some((waiting, question)) = &current.unconfirmed {
            return self.confirm(current, waiting, question, line);
        }
        let chosen = prompt.read(line).map(|answer| answer.into_text());
        let option = prompt.options().iter().find(|option| Ok(&option.id) == chosen.as_ref());
        let Some((label, question)) = option.and_then(|option| Some((&option.label, option.confirm.as_ref()?))) else {
            return self.give(current, line);
        };
        let question = Prompt { id: "confirm".into(), ..prompt.confirmation(&clean(question)) };
        Ok(current.saying(answered(label), Some((line.to_owned(), question))))
    }

    fn confirm(&self, current: &Current, waiting: &str, question: &Prompt, line: &str) -> Result<Current, String> {
        let reply = match question.read(line) {
            Ok(reply) => reply.into_text(),
            Err(why) => {
                return Ok(current.saying(json!({ "type": "rejected", "text": why }), current.unconfirmed.clone()));
            }
        };
        let echo = answered(PageQuestion::new(question).label_of(&reply).unwrap_or(&reply));
        if reply != "yes" {
            return Ok(current.saying(echo, None));
        }
        let mut confirmed = self.give(current, waiting)?;
        if let Some(own_echo) = confirmed.update.messages.iter_mut().find(|message| message["type"] == "answered") {
            *own_echo = echo;
        }
        Ok(confirmed)
    }

    /// Leaves the journey and its question as they are.
    fn look(&self, topic: Topic) -> Result<Vec<Json>, String> {
        let current = self.current()?;
        let (line, message) = match topic {
            Topic::Help => ("/help", None),
            Topic::Map => ("/map", Some(Message::Map)),
            Topic::Journal => ("/journal", Some(Message::Journal)),
        };
        let (Err(_), Some(message)) = (current.prompt(), message) else {
            return Ok(self.give(current, line)?.update.messages);
        };
        // Nothing is asked any more, so the last step is played again for the view that it leaves.
        self.play(current.journey.clone(), current.options(), None)?;
        let mut listener = PageListener::default();
        listener.hear(message, self.scenario.view());
        Ok(listener.messages)
    }

    /// How a line would be read as an amount. Only a purchase is tried out, since it rolls no dice and tells no secret.
    fn preview(&self, line: &str) -> Result<Preview, String> {
        let current = self.current()?;
        let prompt = current.prompt()?;
        let answer = prompt.read(line);
        let number = answer.as_ref().ok().map(|answer| answer.number());
        let is_purchase = current.update.question.as_ref().is_some_and(PageQuestion::is_purchase);
        if !is_purchase || number.is_none() {
            let refusal = answer.and_then(|answer| prompt.check_range(&answer)).err();
            return Ok(Preview {
                number,
                is_refused: refusal.is_some(),
                text: refusal.unwrap_or_default(),
                panel: None,
            });
        }
        let update = self.give(current, line)?.update;
        let refusal = update.message("type", "rejected");
        let said = refusal.or(update.message("topic", "story"));
        Ok(Preview {
            number,
            text: said.and_then(|message| message["text"].as_str()).unwrap_or_default().to_owned(),
            is_refused: refusal.is_some(),
            panel: update.question.and_then(|question| question.shop).map(|shop| shop.panel),
        })
    }

    fn diary(&self) -> Result<PageDiary, String> {
        let Current { journey, snapshot, .. } = self.current()?;
        let diary = self.scenario.diary(journey, snapshot).map_err(as_text)?;
        let title = format!("{} ({})", diary.title, diary.subtitle);
        Ok(PageDiary { title, file_name: diary.file_name(), html: diary.html() })
    }

    /// Looks at the game as the last call left it.
    fn meet(&self, stored: &[String]) -> Meetings {
        let content = self.scenario.content();
        let mut met = known_records(stored, Encounter::is_of_a_known_format);
        let new = newly_met(content, &self.scenario.view().world(), &met);
        let encounters = new.iter().map(|encounter| json!(encounter).to_string()).collect();
        met.extend(new);
        Meetings { encounters, afterword: afterword(content, &met) }
    }

    fn give(&self, current: &Current, line: &str) -> Result<Current, String> {
        self.play(current.journey.clone(), current.options(), Some(line))
    }

    fn play(&self, journey: Journey, options: RunOptions, line: Option<&str>) -> Result<Current, String> {
        let (graves, target) = (options.graves.clone(), options.target.clone());
        let options = RunOptions { is_for_a_person: true, ..options };
        let asked = self.current.as_ref().and_then(|current| current.update.question.clone());
        let listener = PageListener { asked, ..PageListener::default() };
        let (reached, heard) = self.scenario.step_or_finish_target(options, line, listener);
        let (next, snapshot) = reached.map_err(as_text)?;
        let ending = match &next {
            Some(Next::Ending(finish)) => Some(self.ending(&journey, snapshot.seed, finish)),
            _ => None,
        };
        let content = self.scenario.content();
        let glance = heard.glance.unwrap_or_else(|| Glance::new(self.scenario.view()));
        let world = self.scenario.view().world();
        let update = PageUpdate {
            messages: heard.messages,
            question: heard.question,
            ending,
            glance,
            journey: journey.id.clone(),
            save: SavePoint { journey: &journey, snapshot: &snapshot, content, world: &world }.to_text(),
            is_revised: false,
        };
        Ok(Current { journey, graves, target, snapshot, next, update, unconfirmed: None })
    }

    fn ending(&self, journey: &Journey, seed: u64, finish: &Finish) -> PageEnding {
        let content = self.scenario.content();
        let score = Score::new(&journey.id, content, None, seed, &self.scenario.view().world(), finish);
        let grave = finish.grave.as_ref().map(|grave| StoredGrave::new(&journey.id, content.name(), grave));
        PageEnding {
            id: finish.ending.clone(),
            outcome: finish.outcome,
            score: json!(score).to_string(),
            grave: grave.map(|grave| json!(grave).to_string()),
        }
    }
}

impl Current {
    fn prompt(&self) -> Result<&Prompt, String> {
        if let Some(Next::Question(prompt)) = &self.next { Ok(prompt) } else { Err("the journey is over".into()) }
    }

    fn options(&self) -> RunOptions {
        RunOptions { graves: self.graves.clone(), target: self.target.clone(), ..RunOptions::at(self.snapshot.clone()) }
    }

    /// The same point in the journey, with one thing said.
    fn saying(&self, message: Json, unconfirmed: Option<(String, Prompt)>) -> Self {
        let update = PageUpdate { messages: vec![message], is_revised: false, ..self.update.clone() };
        Self { update, unconfirmed, ..self.clone() }
    }
}

/// Those that are damaged, or of a later format, stay in the browser's storage unread.
fn known_records<T: DeserializeOwned>(lines: &[String], is_known_format: fn(&T) -> bool) -> Vec<T> {
    lines.iter().filter_map(|line| serde_json::from_str(line).ok()).filter(is_known_format).collect()
}

fn parse_save(text: &str) -> Result<SaveFile, String> {
    SaveFile::parse(text).map_err(|why| format!("the save {why}"))
}

fn as_text(error: impl ToString) -> String {
    error.to_string()
}
