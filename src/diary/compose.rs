//! Working out a diary from a journey as it stands.

use super::document::{Body, Day, Diary, Entry, FORMAT, Milestone, Section};
use super::record::Record;
use crate::engine::base::diagnostic::Error;
use crate::engine::game::{Finish, Next, RunOptions, Snapshot, View};
use crate::engine::language::{Language, tr};
use crate::engine::save::Journey;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::Outcome;
use crate::engine::world::World;
use crate::engine::world::date::Date;
use crate::engine::world::diary::Recorded;
use crate::playthrough::Playthrough;

impl Diary {
    /// The diary of a journey, finished or not.
    pub fn of(playthrough: &Playthrough) -> Result<Self, Error> {
        // A snapshot's world is as its step began, so the step is played again.
        let options = RunOptions { may_start_over: true, ..RunOptions::at(playthrough.snapshot.clone()) };
        let scenario = playthrough.scenario();
        let (next, snapshot) = scenario.step(options, None, Vec::new()).0?;
        let finish = if let Next::Ending(finish) = &next { Some(finish) } else { None };
        Ok(Self::new(&playthrough.journey, &snapshot, finish, scenario.view()))
    }

    /// `view` shows the game at the snapshot's last answer.
    pub fn new(journey: &Journey, snapshot: &Snapshot, finish: Option<&Finish>, view: View) -> Self {
        Self::with_record(Record::new(journey, snapshot, finish, view), snapshot, finish, view)
    }

    pub fn with_record(record: Record, snapshot: &Snapshot, finish: Option<&Finish>, view: View) -> Self {
        let results = finish.map_or_else(|| view.own_results(), |finish| finish.results.clone());
        let content = view.content();
        let language = content.language();
        let world = view.world();
        let ending = finish.map(|finish| finish.story.clone()).unwrap_or_default();
        let results_heading =
            if finish.is_some() { tr!(language, "diary-results") } else { tr!(language, "diary-results-so-far") };
        let mut sections = vec![
            Section { heading: tr!(language, "diary-party"), body: Body::Table(party(&world, language)) },
            Section { heading: results_heading, body: Body::Table(results) },
            Section { heading: tr!(language, "diary-route"), body: Body::Route(route(&world, content)) },
            Section { heading: tr!(language, "diary-days"), body: Body::Days(days(&world, snapshot, content)) },
            Section { heading: tr!(language, "diary-ending"), body: Body::Paragraphs(ending) },
        ];
        sections.retain(|section| !is_empty(&section.body));
        let title = match world.party.0.first() {
            Some(leader) => tr!(language, "diary-title", leader = leader.name),
            None => tr!(language, "diary-title-with-no-leader"),
        };
        Self {
            format: FORMAT,
            language: language.code().to_owned(),
            trail: content.spec.title.clone(),
            title,
            subtitle: subtitle(&world, finish, content),
            byline: byline(&record, language),
            sections,
            footer: footer(&record, language),
            record,
        }
    }
}

fn is_empty(body: &Body) -> bool {
    match body {
        Body::Table(rows) => rows.is_empty(),
        Body::Route(milestones) => milestones.is_empty(),
        Body::Days(days) => days.is_empty(),
        Body::Paragraphs(paragraphs) => paragraphs.is_empty(),
    }
}

fn subtitle(world: &World, finish: Option<&Finish>, content: &ScenarioContent) -> String {
    let language = content.language();
    let from = content.date_text(world.departed);
    let to = content.date_text(world.date);
    match finish.map(|finish| finish.outcome) {
        Some(Outcome::Won) => tr!(language, "diary-won", from = from, to = to),
        Some(Outcome::Lost) => tr!(language, "diary-lost", from = from, to = to),
        Some(Outcome::Quit) => tr!(language, "diary-quit", from = from, to = to),
        None => tr!(language, "diary-unfinished", from = from, to = to),
    }
}

fn byline(record: &Record, language: &Language) -> Option<String> {
    let player = record.player.as_ref().map(|player| tr!(language, "diary-player", player = player));
    let attempt = record.attempt.map(|attempt| tr!(language, "diary-attempt", attempt = i64::from(attempt)));
    let sentences: Vec<String> = player.into_iter().chain(attempt).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn party(world: &World, language: &Language) -> Vec<(String, String)> {
    let rows = world.party.0.iter().map(|member| {
        let fate = match &member.fate {
            Some(cause) => tr!(language, "diary-died", cause = cause),
            None if member.left.is_some() => tr!(language, "diary-left"),
            None => tr!(language, "diary-alive"),
        };
        (member.name.clone(), fate)
    });
    rows.collect()
}

/// The stops in the order in which they were reached, on the way home too.
fn route(world: &World, content: &ScenarioContent) -> Vec<Milestone> {
    let place = &world.place;
    let mut stops = place.outward_stops();
    stops.extend(place.beyond.iter().skip(1));
    if !place.beyond.is_empty() && place.at().is_some() {
        stops.push(place.base());
    }
    let mut milestones = Vec::new();
    let mut distance = 0;
    for (index, &stop) in stops.iter().enumerate() {
        if index > 0 {
            let before = stops[index - 1];
            distance += content.true_route.leg(before.min(stop), before.max(stop));
        }
        milestones.push(Milestone { name: content.stop_name(stop), distance: content.distance_text(distance) });
    }
    if place.at().is_none()
        && let Some(way) = place.next(&content.true_route)
    {
        let name = tr!(content.language(), "diary-on-the-way", stop = content.stop_full_name(way.to));
        milestones.push(Milestone { name, distance: content.distance_text(place.travelled) });
    }
    milestones
}

fn days(world: &World, snapshot: &Snapshot, content: &ScenarioContent) -> Vec<Day> {
    let label = tr!(content.language(), "diary-note");
    let mut days: Vec<(Date, Vec<Entry>)> = Vec::new();
    for (date, recorded) in snapshot.timeline(world) {
        let entry = match recorded {
            Recorded::Journal(text) => Entry::Journal(text.to_owned()),
            Recorded::Note(note) => Entry::Note { label: label.clone(), text: note.text.clone() },
            Recorded::Decision(made) => Entry::Decision { question: made.question.clone(), answer: made.label.clone() },
        };
        match days.last_mut() {
            Some((last, entries)) if *last == date => entries.push(entry),
            _ => days.push((date, vec![entry])),
        }
    }
    days.into_iter().map(|(date, entries)| Day { date: content.date_text(date), entries }).collect()
}

fn footer(record: &Record, language: &Language) -> Vec<String> {
    let seed = record.seed.to_string();
    if !record.has_every_answer {
        return vec![tr!(language, "diary-cannot-be-verified", seed = seed)];
    }
    let mut lines = vec![tr!(language, "diary-can-be-replayed", seed = seed, answers = record.answers.len())];
    if record.was_edited {
        lines.push(tr!(language, "diary-rules-were-edited"));
    }
    lines
}
