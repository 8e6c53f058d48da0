//! Making up the party, and what befalls its members.

use super::ScenarioContent;
use super::format::{FALLEN, Person, Pronouns, starting_values};
use super::literal::read_value;
use super::yaml::Id;
use crate::engine::base::text::{excerpt, label_for, one_line};
use crate::engine::language::tr;
use crate::engine::world::World;
use crate::engine::world::dice::Stream;
use crate::engine::world::party::Member;
use crate::engine::world::story::Cast;
use crate::engine::world::value::parse_flag;

/// More than any party needs, unless a mod has left the number out of the message.
const MAX_SPARE_NAMES: usize = 200;

impl ScenarioContent {
    pub fn new_member(&self, name: String) -> Member {
        Member { name, vars: starting_values(&self.spec.party.vars), ..Member::default() }
    }

    /// One of the scenario's people, as they set out.
    pub fn member_for(&self, id: &Id, person: &Person) -> Member {
        let mut member = self.new_member(person.name.clone().unwrap_or_else(|| label_for(id)));
        member.person = Some(id.value.clone());
        member.traits = person.traits.iter().map(|id| id.value.clone()).collect();
        for (id, node) in &person.vars {
            // Validation has reported any that does not fit.
            if let Some(slot) = member.vars.get_mut(id.as_str())
                && let Ok(value) = read_value(node, Some(slot))
            {
                *slot = value;
            }
        }
        member
    }

    /// The people who are dealt, in the order in which they get a place: those who always come, and then the rest as the seed
    /// deals them, or with none as they are written.
    pub fn deal_people(&self, seed: Option<u64>) -> Vec<Member> {
        let (mut dealt, mut others): (Vec<_>, Vec<_>) = self
            .spec
            .party
            .people
            .iter()
            .filter(|(_, person)| person.is_dealt())
            .partition(|(_, person)| person.always);
        if let Some(seed) = seed {
            Stream::new(seed, "people", 0).shuffle(&mut others);
        }
        dealt.extend(others);
        dealt.into_iter().map(|(id, person)| self.member_for(id, person)).collect()
    }

    /// The first of `dealt` who is not in the party yet, or else a stranger, under a name that nobody has.
    pub fn next_member(&self, world: &World, dealt: &[Member]) -> Member {
        let is_new = |candidate: &&Member| world.party.0.iter().all(|member| member.person != candidate.person);
        match dealt.iter().find(is_new) {
            Some(member) if world.party.check_name(&member.name).is_ok() => member.clone(),
            Some(member) => Member { name: self.suggested_name(world), ..member.clone() },
            None => self.new_member(self.suggested_name(world)),
        }
    }

    /// The first of the scenario's names that nobody in the party has.
    pub fn suggested_name(&self, world: &World) -> String {
        let spare = (1..=MAX_SPARE_NAMES).map(|number| tr!(self.language(), "spare-name", number = number));
        let mut names = self.spec.party.names.iter().map(|name| name.value.clone()).chain(spare);
        names.find(|name| world.party.check_name(name).is_ok()).unwrap_or_else(|| (world.party.0.len() + 1).to_string())
    }

    /// Fills the party up to its size, with the people as they are written and then with suggested names.
    pub fn fill_party(&self, world: &mut World) {
        self.fill_party_from(world, &self.deal_people(None));
    }

    pub fn fill_party_from(&self, world: &mut World, dealt: &[Member]) {
        while world.party.0.len() < self.spec.party.size() {
            world.party.0.push(self.next_member(world, dealt));
        }
    }

    pub fn person_of(&self, member: &Member) -> Option<&Person> {
        self.spec.party.people.get(member.person.as_deref()?)
    }

    pub fn pronouns_of(&self, member: &Member) -> Pronouns {
        self.person_of(member).map(|person| person.pronouns).unwrap_or_default()
    }

    /// What is written, or the game's own words for a bare `yes`.
    pub fn words_of_leaving(&self, how: &str) -> String {
        match one_line(how).trim_end_matches('.') {
            how if how.is_empty() || parse_flag(how).is_some() => tr!(self.language(), "leaves-the-party"),
            how => how.to_owned(),
        }
    }

    /// Returns the sentence that it writes in the journal. `how` follows the name, as in `goes home`.
    pub fn leave(&self, world: &mut World, member: usize, how: &str) -> String {
        let how = self.words_of_leaving(how);
        let entry = tr!(self.language(), "left", name = world.party.0[member].name, how = how);
        world.party.0[member].left = Some(how);
        world.write_journal(entry.clone());
        entry
    }

    /// Returns the sentence that it writes in the journal.
    pub fn kill(&self, world: &mut World, member: usize, cause: &str) -> String {
        let cause = excerpt(&one_line(cause));
        let entry = tr!(self.language(), "died", name = world.party.0[member].name, cause = cause);
        world.party.0[member].fate = Some(cause);
        world.party.0[member].left = None;
        world.write_journal(entry.clone());
        if let Some(event) = &self.spec.party.after_death {
            world.story.bring_next(event, Cast::from([(FALLEN.to_owned(), member)]));
        }
        entry
    }
}
