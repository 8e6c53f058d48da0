//! The world as a save holds it, and fitting it to a scenario that may have been edited.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::losses::{Loss, Losses};
use super::story::SavedStory;
use super::vars::{self, SavedVars};
use crate::engine::base::text::one_line;
use crate::engine::scenario::ScenarioContent;
use crate::engine::world::date::Date;
use crate::engine::world::inventory::MAX_STOCK;
use crate::engine::world::money::MAX_CENTS;
use crate::engine::world::party::Member;
use crate::engine::world::route::Place;
use crate::engine::world::{JournalEntry, World};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SavedWorld {
    date: String,
    departed: String,
    cents: Option<i64>,
    items: IndexMap<String, i64>,
    party: Vec<SavedMember>,
    path: Vec<String>,
    #[serde(default)]
    beyond: Vec<String>,
    heading: Option<String>,
    along: i64,
    homeward: bool,
    travelled: i64,
    vars: SavedVars,
    dice: IndexMap<String, u64>,
    /// Dates and entries.
    pub journal: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "SavedStory::is_empty")]
    story: SavedStory,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct SavedMember {
    name: String,
    fate: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    left: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    person: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    traits: Vec<String>,
    vars: SavedVars,
}

pub fn parse_date(text: &str) -> Result<Date, String> {
    Date::parse(text).map_err(|why| format!("it is damaged: {why}"))
}

fn within(what: &str, number: i64, max: i64) -> Result<i64, String> {
    if (0..=max).contains(&number) { Ok(number) } else { Err(format!("it is damaged: {what} cannot be {number}")) }
}

impl SavedWorld {
    /// Leaves out the journal's entries before `journal_start`.
    pub fn new(world: &World, journal_start: usize, content: &ScenarioContent) -> Self {
        let stop = |stop: &usize| content.stop_id(*stop).to_owned();
        let members = world.party.0.iter().map(|member| SavedMember {
            name: member.name.clone(),
            fate: member.fate.clone(),
            left: member.left.clone(),
            person: member.person.clone(),
            traits: member.traits.clone(),
            vars: vars::save(&content.spec.party.vars, &member.vars),
        });
        let journal = (journal_start..world.journal.len()).map(|index| &world.journal[index]);
        Self {
            date: world.date.to_string(),
            departed: world.departed.to_string(),
            cents: world.cents,
            items: world.inventory.0.iter().map(|stock| (stock.id.clone(), stock.count)).collect(),
            party: members.collect(),
            path: world.place.path.iter().map(stop).collect(),
            beyond: world.place.beyond.iter().map(stop).collect(),
            heading: world.place.heading.as_ref().map(stop),
            along: world.place.along,
            homeward: world.place.homeward,
            travelled: world.place.travelled,
            vars: vars::save(&content.spec.vars, &world.vars),
            dice: world.streams.clone().into_iter().collect(),
            journal: journal.map(|entry| (entry.date.to_string(), entry.text.clone())).collect(),
            story: SavedStory::new(&world.story),
        }
    }

    /// For `fills_maps`, see [`vars::restore`].
    pub fn restore(&self, content: &ScenarioContent, fills_maps: bool, losses: &mut Losses) -> Result<World, String> {
        let mut world = content.fresh_world();
        world.date = parse_date(&self.date)?;
        world.date.check_kind(content.spec.start.date.value)?;
        world.departed = parse_date(&self.departed)?;
        if let (Some(cents), Some(saved)) = (&mut world.cents, self.cents) {
            *cents = within("the cash", saved, MAX_CENTS)?;
        }
        for (id, count) in &self.items {
            if let Ok(stock) = world.inventory.get_mut(id) {
                stock.count = within(id, *count, MAX_STOCK)?;
            } else {
                losses.insert(Loss::Item(id.clone()));
            }
        }
        if self.party.is_empty() {
            return Err("it is damaged: the party is empty".into());
        }
        for saved in &self.party {
            let mut member = saved.with_starting_vars(content);
            vars::restore(&content.spec.party.vars, &saved.vars, &mut member.vars, fills_maps, losses)?;
            world.party.0.push(member);
        }
        vars::restore(&content.spec.vars, &self.vars, &mut world.vars, fills_maps, losses)?;
        world.place = self.place(content, losses)?;
        world.story = self.story.restore(content, world.party.0.len(), losses)?;
        world.streams.extend(self.dice.clone());
        for (date, text) in &self.journal {
            world.journal.push_back_mut(JournalEntry { date: parse_date(date)?, text: one_line(text) });
        }
        Ok(world)
    }

    fn place(&self, content: &ScenarioContent, losses: &mut Losses) -> Result<Place, String> {
        let route = &content.true_route;
        let index = |id: &String| content.spec.route.get_index_of(id.as_str());
        let last = self.path.last().ok_or("it is damaged: the party is nowhere")?;
        let base = self.path.iter().rev().find_map(index).unwrap_or(0);
        let has_lost_its_stop = index(last).is_none();
        if has_lost_its_stop {
            losses.insert(Loss::Stop(last.clone()));
        }
        let mut path: Vec<usize> = self.path.iter().filter_map(index).collect();
        if path.first() != Some(&0) || !path.is_sorted_by(|one, next| one < next) {
            path = route.place_at(base).path;
        }
        let mut place = Place { path, beyond: self.beyond.iter().filter_map(index).collect(), ..Place::default() };
        let goal = self.heading.as_ref().and_then(index);
        let mut left = if has_lost_its_stop { 0 } else { within("the distance", self.along, MAX_STOCK)? };
        // Walking the leg again finds the party's place even if the route has been edited since.
        loop {
            place.heading = goal.and_then(|goal| route.way_toward(place.base(), goal));
            if left > 0 && place.is_at_open_fork(route) {
                losses.insert(Loss::Way(content.stop_id(place.base()).to_owned()));
                break;
            }
            let gone = place.advance(route, left);
            left -= gone;
            if gone == 0 || left == 0 {
                break;
            }
        }
        place.homeward = self.homeward;
        place.travelled = within("the distance", self.travelled, i64::MAX)?;
        Ok(place)
    }
}

impl SavedMember {
    fn with_starting_vars(&self, content: &ScenarioContent) -> Member {
        let fresh = match self.person.as_deref().and_then(|id| content.spec.party.people.get_key_value(id)) {
            Some((id, person)) => content.member_for(id, person),
            None => content.new_member(String::new()),
        };
        Member {
            name: one_line(&self.name),
            person: self.person.as_deref().map(one_line),
            traits: self.traits.iter().map(|id| one_line(id)).collect(),
            fate: self.fate.as_deref().map(one_line),
            left: self.left.as_deref().map(one_line),
            ..fresh
        }
    }
}
