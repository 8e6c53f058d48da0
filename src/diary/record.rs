//! What a diary's file holds for a replay.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::engine::base::hash::stable_hash;
use crate::engine::game::{Finish, Snapshot, View};
use crate::engine::save::{EarlierRules, FileHashes, Journey, SaveFile, SavePoint, SavedNote};
use crate::engine::world::World;
use crate::playthrough::{pack, unpack};

pub const FORMAT: u64 = 2;

/// Format 1 ends at `reached`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub format: u64,
    pub journey: String,
    /// Its name. A record holds no path of the player's machine.
    pub scenario: String,
    pub files: FileHashes,
    pub settings: Vec<String>,
    pub was_edited: bool,
    pub has_every_answer: bool,
    pub seed: u64,
    /// Each question's id and its answer.
    pub answers: Vec<(String, String)>,
    pub notes: Vec<SavedNote>,
    /// The [`digest`] of where those answers led.
    pub reached: String,
    /// The scenario's own lines of results, as the player saw them.
    #[serde(default)]
    pub results: Vec<(String, String)>,
    /// How many of the answers were given in a release that wrote format 1.
    #[serde(default)]
    legacy_answers: usize,
    /// The fields from here to `rules` are as in [`Journey`].
    #[serde(default)]
    pub trail: Option<String>,
    #[serde(default)]
    pub player: Option<String>,
    #[serde(default)]
    pub attempt: Option<u32>,
    #[serde(default)]
    pub version: Option<String>,
    #[serde(default)]
    pub earlier: Vec<EarlierRules>,
    #[serde(default)]
    pub rules: IndexMap<String, String>,
    /// Packed, and without the rules. It is for going on from the diary, and no mark is taken from it.
    #[serde(default)]
    save: Option<String>,
}

impl Record {
    pub fn new(journey: &Journey, snapshot: &Snapshot, finish: Option<&Finish>, view: View) -> Self {
        let results = view.own_results();
        let (content, world) = (view.content(), view.world());
        let mut journey = journey.without_paths(content);
        let rules = std::mem::take(&mut journey.rules);
        let save = SavePoint { journey: &journey, snapshot, content, world: &world }.to_text();
        Self {
            format: FORMAT,
            journey: journey.id,
            scenario: content.name().to_owned(),
            files: journey.files,
            settings: journey.settings,
            was_edited: journey.was_edited,
            has_every_answer: snapshot.has_every_reply,
            seed: snapshot.seed,
            answers: snapshot.replies.iter().map(|reply| (reply.prompt.clone(), reply.answer.clone())).collect(),
            notes: snapshot.notes.iter().map(SavedNote::new).collect(),
            reached: digest(&world, finish),
            results,
            legacy_answers: snapshot.legacy_replies,
            trail: journey.trail,
            player: journey.player,
            attempt: journey.attempt,
            version: journey.version,
            earlier: journey.earlier,
            rules,
            save: Some(pack(&save)),
        }
    }

    pub fn legacy_answers(&self) -> usize {
        if self.format == 1 { self.answers.len() } else { self.legacy_answers }
    }

    /// None in format 1, or if it is damaged.
    pub fn save(&self) -> Option<SaveFile> {
        let mut save = SaveFile::parse(&unpack(self.save.as_ref()?)?).ok()?;
        save.journey.rules.clone_from(&self.rules);
        Some(save)
    }
}

/// A hash of how a journey stands. It leaves out words, which an upgrade may correct, and variables, whose last
/// decimal may differ between a browser and a terminal. Stored diaries depend on it, so it never changes.
pub fn digest(world: &World, finish: Option<&Finish>) -> String {
    let mut items: Vec<_> = world.inventory.0.iter().map(|stock| (&stock.id, stock.count)).collect();
    items.sort();
    let alive: Vec<bool> = world.party.0.iter().map(|member| member.is_alive()).collect();
    let ending = finish.map(|finish| (&finish.ending, finish.score));
    let facts = json!([world.date.to_string(), world.place.travelled, world.cents, items, alive, ending]);
    format!("{:016x}", stable_hash(facts.to_string().bytes()))
}
