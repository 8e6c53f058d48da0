//! Adding a stop, a dilemma, a person, an item or a picture, as YAML in the file where its like are.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Place;
use super::keys::Keys;
use super::patch::{Yaml, set};
use crate::check;
use crate::engine::base::diagnostic::{Diagnostic, Error, Severity};
use crate::engine::base::source::Source;
use crate::engine::base::text::{folded, id_for, label_for, one_line};
use crate::engine::language::tr;
use crate::engine::scenario::format::Stop;
use crate::engine::scenario::yaml::Node;
use crate::engine::scenario::{Request, ScenarioContent};
use crate::files::MemoryFiles;
use crate::studio::Workspace;
use crate::studio::content::{Bytes, Content};
use crate::tools::yaml_writer::scalar;

const MAX_WORDS_IN_ID: usize = 4;
const MAX_ID_BYTES: usize = 40;
const CHANCE_TABLE: &str = "by-chance";

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Addition {
    Stop {
        name: String,
        distance: i64,
        about: String,
        has_store: bool,
    },
    /// With no stop, it comes by chance.
    Dilemma {
        says: String,
        choices: Vec<NewChoice>,
        stop: Option<String>,
    },
    Person {
        name: String,
        about: String,
        pronouns: String,
    },
    Item {
        name: String,
        start: u32,
        price: Option<f64>,
    },
    /// With no stop and no event, it opens the game.
    Picture {
        file_name: String,
        bytes: Bytes,
        alt: String,
        stop: Option<String>,
        event: Option<String>,
    },
}

#[derive(Deserialize)]
pub struct NewChoice {
    label: String,
    says: String,
    effect: Option<Effect>,
}

#[derive(Deserialize)]
#[serde(tag = "on", rename_all = "lowercase")]
enum Effect {
    Days { amount: i32 },
    Cash { amount: i32 },
    Item { id: String, amount: i32 },
}

#[derive(Serialize)]
pub struct Added {
    pub changes: Vec<(String, Content)>,
    pub place: Place,
}

/// The view has words for each.
#[derive(Debug, Serialize)]
#[serde(tag = "why", content = "detail", rename_all = "kebab-case")]
pub enum Refusal {
    Unreadable(String),
    DistanceTaken(String),
    PastTheTurn(String),
    WouldBreak(String),
}

struct Edit<'a> {
    workspace: &'a Workspace,
    content: Arc<ScenarioContent>,
    texts: IndexMap<String, String>,
    picture: Option<(String, Content)>,
}

pub fn add(workspace: &mut Workspace, addition: Addition) -> Result<Added, Refusal> {
    let content = workspace.content().map_err(|error| Refusal::Unreadable(error.summary()))?;
    let mut edit = Edit { workspace, content, texts: IndexMap::new(), picture: None };
    let path = match addition {
        Addition::Stop { name, distance, about, has_store } => edit.stop(&name, distance, &about, has_store)?,
        Addition::Dilemma { says, choices, stop } => edit.dilemma(&says, &choices, stop.as_deref()),
        Addition::Person { name, about, pronouns } => edit.person(&name, &about, &pronouns),
        Addition::Item { name, start, price } => edit.item(&name, start, price),
        Addition::Picture { file_name, bytes, alt, stop, event } => edit.picture(&file_name, bytes, &alt, stop, event),
    };
    edit.finish(&path.iter().map(String::as_str).collect::<Vec<_>>())
}

/// What a player will read. A `${` in it starts no formula.
pub fn prose(text: &str) -> Option<Yaml> {
    let text = one_line(text).replace("${", "${\"$\"}{");
    (!text.is_empty()).then(|| Yaml::text(&text))
}

fn pairs<const N: usize>(all: [(&str, Option<Yaml>); N]) -> Vec<(String, Yaml)> {
    all.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

fn owned(path: &[&str]) -> Vec<String> {
    path.iter().map(|key| (*key).to_owned()).collect()
}

/// From the first few words.
pub fn new_id(words: &str, spare: &str, is_taken: impl Fn(&str) -> bool) -> String {
    free_id(&id_for(words).split('-').take(MAX_WORDS_IN_ID).collect::<Vec<_>>().join("-"), spare, is_taken)
}

/// `spare` goes before words that would not do by themselves.
pub fn free_id(words: &str, spare: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut stem = id_for(&folded(words));
    stem.truncate(stem.floor_char_boundary(MAX_ID_BYTES));
    let stem = stem.trim_end_matches('-');
    // A bare number or `no` is not read as a name.
    let is_a_name = stem.starts_with(char::is_alphabetic) && scalar(stem) == stem;
    let stem = if is_a_name { stem.to_owned() } else { id_for(&format!("{spare} {stem}")) };
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    std::iter::once(stem.clone()).chain(numbered).find(|id| !is_taken(id)).expect("numbers do not run out")
}

/// Whether the events of a table happen only where they are named.
fn is_never_rolled(content: &ScenarioContent, table: &str) -> bool {
    let spec = &content.spec;
    let stops = || spec.route.values();
    let on_ways = stops().flat_map(Stop::ways).flat_map(|way| way.along.iter().flatten());
    let mut along = stops().flat_map(|stop| &stop.along).chain(on_ways);
    let scripts = content.scripts.values().map(|script| &script.text);
    let mut code = content.snippets.iter().map(|snippet| &snippet.text).chain(scripts);
    // A script may put a table's name together, but would hardly roll one whose events the stops name.
    let has_a_stops_event = stops().flat_map(|stop| &stop.event).any(|id| spec.events[table].pick.contains_key(id));
    has_a_stops_event
        && spec.events[table].after.as_ref().is_some_and(Vec::is_empty)
        && !along.any(|id| id.as_str() == table)
        && !code.any(|text| text.contains(&format!("\"{table}\"")))
}

fn errors_in(files: &MemoryFiles, request: &Request) -> Vec<String> {
    let report = check::load(files, request).err().map(Error::into_report).unwrap_or_default();
    let with_hint = |error: &Diagnostic| match &error.hint {
        Some(hint) => format!("{}: {hint}", error.message),
        None => error.message.clone(),
    };
    report.of(Severity::Error).map(with_hint).collect()
}

impl Edit<'_> {
    fn node(&self, path: &[&str]) -> Option<&Node> {
        path.iter().try_fold(&self.content.merged, |node, key| node.get(key))
    }

    /// The last of the trail's own files to have written the nearest map on this path.
    fn file_for(&self, path: &[&str]) -> String {
        let nearest = (1..=path.len()).rev().find_map(|depth| self.node(&path[..depth]));
        let file = nearest.map(|node| &node.span.source.name).filter(|file| self.workspace.text(file).is_some());
        file.unwrap_or(&self.workspace.entry).clone()
    }

    fn text_of(&mut self, file: String) -> &mut String {
        let written = self.workspace.text(&file).unwrap_or_default();
        self.texts.entry(file).or_insert_with(|| written.to_owned())
    }

    fn set(&mut self, path: &[&str], value: Yaml) {
        let text = self.text_of(self.file_for(path));
        *text = set(text, path, value, None);
    }

    fn stop(&mut self, name: &str, distance: i64, about: &str, has_store: bool) -> Result<Vec<String>, Refusal> {
        let content = self.content.clone();
        let (stops, route) = (&content.spec.route, &content.true_route);
        let id = new_id(name, "stop", |id| stops.contains_key(id));
        let mut keys = pairs([
            ("name", Some(Yaml::text(&one_line(name)))),
            ("distance", Some(Yaml::raw(distance))),
            ("store", has_store.then(|| Yaml::raw("100%"))),
            ("about", prose(about)),
        ]);
        // Between braces, a comma that is typed into the sentence later would end it.
        let layout = if about.trim().is_empty() { Yaml::Line } else { Yaml::Block };
        let file = self.file_for(&["route"]);
        if self.node(&["route"]).is_some_and(|route| route.span.source.text.contains("$placeholder")) {
            // The first stop of one's own replaces the whole of a placeholder.
            self.set(&["route", content.stop_id(0)], Yaml::Line(pairs([("store", Some(Yaml::raw("100%")))])));
            self.set(&["route", &id], layout(keys));
            return Ok(owned(&["route", &id]));
        }
        if let Some(stop) = (0..stops.len()).find(|stop| route.distance_of(*stop) == distance) {
            return Err(Refusal::DistanceTaken(content.stop_name(stop)));
        }
        let spans = |stop: usize| {
            let gone = distance - route.distance_of(stop);
            let way = route.0[stop].ways.iter().find(|way| (1..way.distance).contains(&gone))?;
            Some((stop, Some((gone, *way))))
        };
        let (above, way) = (0..stops.len()).find_map(spans).unwrap_or((stops.len() - 1, None));
        let above_id = content.stop_id(above);
        if stops[above].turn_back {
            return Err(Refusal::PastTheTurn(content.stop_name(above)));
        }
        // A way that is written out may have a label and needs, so it stays, and the new stop is a way round.
        if let Some((gone, way)) = way.filter(|_| stops[above].next.is_some()) {
            self.set(&["route", above_id, "next", &id], Yaml::raw(gone));
            let onward = vec![(content.stop_id(way.to).to_owned(), Yaml::raw(way.distance - gone))];
            keys.push(("next".into(), Yaml::Line(onward)));
        }
        let is_written_here = stops.get_index(above).is_some_and(|(above, _)| above.span.source.name == file);
        if stops.keys().any(|stop| stop.span.source.name != file) {
            keys.push(("$after".into(), Yaml::text(above_id)));
        }
        let text = self.text_of(file);
        *text = set(text, &["route", &id], layout(keys), is_written_here.then_some(above_id));
        Ok(owned(&["route", &id]))
    }

    fn dilemma(&mut self, says: &str, choices: &[NewChoice], stop: Option<&str>) -> Vec<String> {
        let content = self.content.clone();
        let spec = &content.spec;
        let id = new_id(says, "event", |id| {
            spec.event(id).is_some()
                || ["events", "route", "actions", "puzzles"].iter().any(|table| self.node(&[table, id]).is_some())
        });
        let mut written: Vec<(String, Yaml)> = Vec::new();
        for choice in choices {
            let id = new_id(&choice.label, "choice", |id| written.iter().any(|(taken, _)| taken == id));
            let mut keys = pairs([("label", prose(&choice.label)), ("says", prose(&choice.says))]);
            keys.extend(choice.effect.as_ref().map(Effect::as_yaml));
            written.push((id, Yaml::Block(keys)));
        }
        let once = stop.is_none().then(|| Yaml::raw("yes"));
        let event =
            Yaml::Block(pairs([("says", prose(says)), ("once", once), ("choices", Some(Yaml::Block(written)))]));
        let suitable = spec.events.iter().find(|(name, _)| match stop {
            Some(_) => self.workspace.text(&name.span.source.name).is_some() && is_never_rolled(&content, name),
            None => name.as_str() == CHANCE_TABLE,
        });
        let table = match suitable {
            Some((name, _)) => {
                self.set(&["events", name, "pick", &id], event);
                name.value.clone()
            }
            None => {
                let (name, rule) = match stop {
                    Some(_) => ("story", ("after", Some(Yaml::raw("[]")))),
                    None => (CHANCE_TABLE, ("chance", Some(Yaml::raw("50%")))),
                };
                let name = new_id(name, name, |name| spec.events.contains_key(name) || name == id);
                let pick = Yaml::Block(vec![(id.clone(), event)]);
                self.set(&["events", &name], Yaml::Block(pairs([rule, ("pick", Some(pick))])));
                name
            }
        };
        if let Some((stop, own)) = stop.and_then(|stop| spec.route.get_key_value(stop)) {
            let ids: Vec<String> = own.event.iter().map(|id| id.as_str()).chain([id.as_str()]).map(scalar).collect();
            let list = if ids.len() == 1 { ids.concat() } else { format!("[{}]", ids.join(", ")) };
            self.set(&["route", stop, "event"], Yaml::Raw(list));
        }
        owned(&["events", &table, "pick", &id])
    }

    fn person(&mut self, name: &str, about: &str, pronouns: &str) -> Vec<String> {
        let content = self.content.clone();
        let party = &content.spec.party;
        let id = new_id(name, "person", |id| party.people.contains_key(id));
        let always = party.people.values().filter(|person| person.always).count();
        // The first who always comes is the player, who would rename the new person away.
        if always == 0 {
            self.leader(&id, name);
        }
        let coming = always.max(1) + 1;
        if coming > party.size() {
            self.set(&["party", "size"], Yaml::raw(coming));
        }
        let keys = pairs([
            ("name", Some(Yaml::text(&one_line(name)))),
            ("pronouns", Some(Yaml::text(pronouns))),
            ("always", Some(Yaml::raw("yes"))),
            ("about", prose(about)),
        ]);
        self.set(&["party", "people", &id], Yaml::Block(keys));
        owned(&["party", "people", &id])
    }

    /// Writes the player's own entry, under a name that neither the people nor a new companion have.
    fn leader(&mut self, companion_id: &str, companion_name: &str) {
        let party = &self.content.spec.party;
        let id = free_id("player", "", |id| id == companion_id || party.people.contains_key(id));
        let names = party.people.iter().map(|(id, person)| person.name.clone().unwrap_or_else(|| label_for(id)));
        let taken: Vec<String> = names.chain([one_line(companion_name)]).map(|name| folded(&name)).collect();
        let spare = tr!(self.content.language(), "spare-name", number = 1_usize);
        let name = party.names.iter().map(|name| &name.value).find(|name| !taken.contains(&folded(name)));
        let keys = pairs([("name", Some(Yaml::text(name.unwrap_or(&spare)))), ("always", Some(Yaml::raw("yes")))]);
        self.set(&["party", "people", &id], Yaml::Line(keys));
    }

    fn item(&mut self, name: &str, start: u32, price: Option<f64>) -> Vec<String> {
        let id = new_id(name, "item", |id| self.content.spec.items.contains_key(id));
        let price = price.map(|price| Yaml::raw(format!("{price:.2}").trim_end_matches(".00")));
        let keys = [("name", Some(Yaml::text(&one_line(name)))), ("start", Some(Yaml::raw(start))), ("price", price)];
        self.set(&["items", &id], Yaml::Line(pairs(keys)));
        owned(&["items", &id])
    }

    fn picture(
        &mut self,
        name: &str,
        bytes: Bytes,
        alt: &str,
        stop: Option<String>,
        event: Option<String>,
    ) -> Vec<String> {
        let content = self.content.clone();
        let extension = id_for(name.rsplit('.').next().unwrap_or_default());
        let file_of = |id: &str| format!("pictures/{id}.{extension}");
        let is_stored = |id: &str| self.workspace.files.get(file_of(id)).is_some();
        // A camera's name for a photo says nothing, and may tell when it was taken.
        let stem = new_id(alt, "picture", |id| id == "title" || content.spec.art.contains_key(id) || is_stored(id));
        let id = if stop.is_none() && event.is_none() { "title" } else { &stem };
        let keys = pairs([("image", Some(Yaml::text(&file_of(&stem)))), ("alt", prose(alt))]);
        self.picture = Some((file_of(&stem), Content::Bytes(bytes)));
        self.set(&["art", id], Yaml::Line(keys));
        if let Some(stop) = stop {
            self.set(&["route", &stop, "art"], Yaml::text(id));
        }
        for (name, table) in &content.spec.events {
            for (list, events) in [("pick", &table.pick), ("each", &table.each)] {
                if let Some(event) = event.as_deref().filter(|event| events.contains_key(*event)) {
                    self.set(&["events", name, list, event, "art"], Yaml::text(id));
                }
            }
        }
        owned(&["art", id])
    }

    /// Nothing is added unless the trail is then read with no more errors than it had.
    fn finish(self, path: &[&str]) -> Result<Added, Refusal> {
        let (mut files, request) = (self.workspace.files.clone(), self.workspace.request());
        self.texts.iter().for_each(|(file, text)| files.insert(file, text.as_str()));
        let after = errors_in(&files, &request);
        let before = if after.is_empty() { Vec::new() } else { errors_in(&self.workspace.files, &request) };
        if after.len() > before.len() {
            let new = after.into_iter().find(|error| !before.contains(error));
            return Err(Refusal::WouldBreak(new.unwrap_or_default()));
        }
        let place = self.texts.iter().find_map(|(file, text)| {
            let keys = Keys::of(text);
            let index = keys.find(path)??;
            Some(Place::from(&Source::new(file, text).at_offset(keys.all[index].range.start)))
        });
        let place =
            place.ok_or_else(|| Refusal::WouldBreak("the YAML is laid out in a way that is not known here".into()))?;
        let texts = self.texts.into_iter().map(|(file, text)| (file, Content::Text(text)));
        Ok(Added { changes: texts.chain(self.picture).collect(), place })
    }
}

impl Effect {
    fn as_yaml(&self) -> (String, Yaml) {
        match self {
            Self::Days { amount } => ("days".into(), Yaml::raw(amount)),
            Self::Cash { amount } => {
                ("cash".into(), Yaml::raw(format!("{}${}", if *amount < 0 { "-" } else { "" }, amount.unsigned_abs())))
            }
            Self::Item { id, amount } => ("items".into(), Yaml::Line(vec![(id.clone(), Yaml::raw(amount))])),
        }
    }
}
