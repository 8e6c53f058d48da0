//! From a test's `given` and `rolls` to the start of a run, and from a world back to a `given`.

use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::format::Given;
use super::given_story::{UNKNOWN_CAUSE, fill_party_for, later_as_given, unknown};
use crate::engine::base::diagnostic::Diagnostic;
use crate::engine::base::text::one_line;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::{Table, Var, ids};
use crate::engine::scenario::literal::read_value;
use crate::engine::scenario::yaml::{Id, Node, NodeKind};
use crate::engine::world::World;
use crate::engine::world::dice::ForcedRolls;
use crate::engine::world::money::{self, NO_MONEY};
use crate::engine::world::party::Member;
use crate::engine::world::value::{Value, parse_flag};

/// The index of an id that a test names.
pub fn index_in<T>(table: &Table<T>, what: &str, id: &Id) -> Result<usize, Diagnostic> {
    table.get_index_of(id).ok_or_else(|| unknown(what, id, ids(table)))
}

impl Given {
    /// `event` is the one that is to be run, if any.
    pub fn world_for(&self, content: &ScenarioContent, event: Option<&str>) -> Result<World, Diagnostic> {
        let (spec, mut world) = (&content.spec, content.fresh_world());
        self.place(content, &mut world)?;
        for date in self.date.iter().chain(&self.departed) {
            date.check_kind(world.date).map_err(|why| date.span.error(why))?;
        }
        world.date = self.date.as_deref().copied().unwrap_or(world.date);
        world.departed = self.departed.as_deref().copied().unwrap_or(world.departed.min(world.date));
        if let Some(cash) = &self.cash {
            *world.cents.as_mut().ok_or_else(|| cash.span.error(NO_MONEY))? = cash.0;
        }
        for (id, count) in &self.items {
            world.inventory.0[index_in(&spec.items, "item", id)?].set(count.0);
        }
        for (id, node) in &self.vars {
            set_var(&spec.vars, &mut world.vars, id, node)?;
        }
        let people = content.deal_people(None);
        for node in &self.party {
            let member = member(content, node, content.next_member(&world, &people))?;
            // Any of the scenario's people may have joined on the way.
            let has_joined = member.person.is_some()
                && (node.text().is_some_and(|id| id == member.id()) || node.get("person").is_some());
            if world.party.0.len() >= spec.party.size() && !has_joined {
                return Err(node.span.error(format!("the party has only {} members", spec.party.size())));
            }
            world.party.check_name(&member.name).map_err(|why| node.span.error(why))?;
            world.party.0.push(member);
        }
        fill_party_for(content, &mut world, event);
        world.streams = self.dice.iter().map(|(id, runs)| (id.value.clone(), *runs)).collect();
        self.apply_story(spec, &mut world)?;
        Ok(world)
    }

    fn place(&self, content: &ScenarioContent, world: &mut World) -> Result<(), Diagnostic> {
        let (route, stops, place) = (&content.true_route, &content.spec.route, &mut world.place);
        if let Some(at) = &self.at {
            *place = route.place_at(index_in(stops, "stop", at)?);
        }
        if let Some(toward) = &self.toward {
            let mut ways = route.0[place.base()].ways.iter().map(|way| way.to);
            let known: Vec<&str> = ways.clone().map(|to| content.stop_id(to)).collect();
            place.heading = Some(
                ways.find(|to| content.stop_id(*to) == toward.as_str()).ok_or_else(|| unknown("way", toward, known))?,
            );
        }
        let placing = if self.at.is_none() { self.distance.as_ref() } else { None };
        for distance in placing.into_iter().chain(&self.past) {
            if place.skip_ahead(route, distance.0) < distance.0 {
                return Err(distance.span.error("this is beyond the end of the route"));
            }
        }
        if let Some(distance) = &self.distance
            && self.at.is_some()
        {
            place.travelled = distance.0;
        }
        place.homeward = self.homeward.unwrap_or(place.homeward);
        Ok(())
    }
}

fn set_var(
    declared: &Table<Var>,
    values: &mut IndexMap<String, Value>,
    id: &Id,
    node: &Node,
) -> Result<(), Diagnostic> {
    let index = index_in(declared, "variable", id)?;
    let value = read_value(node, Some(&declared[index].start))?;
    if declared[index].bounded(value.clone()) != value {
        return Err(node.span.error(format!("this is beyond the `min` or `max` of `{}`", id.value)));
    }
    values[index] = value;
    Ok(())
}

fn member(content: &ScenarioContent, node: &Node, mut member: Member) -> Result<Member, Diagnostic> {
    let people = &content.spec.party.people;
    let Some(fields) = node.map() else {
        let name = node.scalar("a name, a person's id or a map")?;
        return Ok(match people.get_key_value(name) {
            Some((id, person)) => content.member_for(id, person),
            None => Member { name: one_line(name), ..member },
        });
    };
    if !people.is_empty()
        && let Some(node) = fields.get("person")
    {
        let id = Id { value: node.scalar("a person's id")?.to_owned(), span: node.span.clone() };
        member = content.member_for(&id, &people[index_in(people, "person", &id)?]);
    }
    for (key, value) in fields {
        match key.as_str() {
            "name" => member.name = one_line(value.scalar("a name")?),
            "person" if !people.is_empty() => {}
            "traits" if !content.spec.party.vars.contains_key("traits") => member.traits = texts(value, "a trait")?,
            "fate" => member.fate = Some(one_line(value.scalar("a cause of death")?)),
            "left" if !content.spec.party.vars.contains_key("left") => {
                member.left = match value.scalar("yes, no or the words of leaving")? {
                    how if parse_flag(how) == Some(false) => None,
                    how => Some(content.words_of_leaving(how)),
                }
            }
            "alive" => match value.text().and_then(parse_flag).ok_or_else(|| value.mismatch("yes or no"))? {
                true => member.fate = None,
                false => drop(member.fate.get_or_insert_with(|| UNKNOWN_CAUSE.into())),
            },
            _ => set_var(&content.spec.party.vars, &mut member.vars, key, value)?,
        }
    }
    Ok(member)
}

/// A list of texts, or a single one.
pub fn texts(node: &Node, wanted: &str) -> Result<Vec<String>, Diagnostic> {
    let list = if let NodeKind::List(list) = &node.kind { list } else { std::slice::from_ref(node) };
    list.iter().map(|entry| entry.scalar(wanted).map(String::from)).collect()
}

pub fn forced_rolls(rolls: &Node) -> Result<ForcedRolls, Diagnostic> {
    let results = |node: &Node| texts(node, "the result of a roll").map(Into::into);
    let mut forced = ForcedRolls::default();
    let Some(named) = rolls.map() else { return Ok(ForcedRolls { in_order: results(rolls)?, ..forced }) };
    for (name, node) in named {
        match node.text() {
            Some(result) => drop(forced.standing.insert(name.value.clone(), (result.to_owned(), false))),
            None => drop(forced.queued.insert(name.value.clone(), results(node)?)),
        }
    }
    Ok(forced)
}

/// The fields that `given` and `expect` have in common.
pub fn shared_fields(world: &World) -> Json {
    let items: IndexMap<&str, i64> = world.inventory.0.iter().map(|stock| (stock.id.as_str(), stock.count)).collect();
    let mut fields = json!({ "date": world.date.to_string(), "distance": world.place.travelled });
    if let Some(cents) = world.cents {
        fields["cash"] = money::format(cents, "").into();
    }
    fields["items"] = json!(items);
    if !world.vars.is_empty() {
        fields["vars"] = json!(world.vars);
    }
    fields
}

/// A `given` for this world. It takes the party to have come by the shortest way.
pub fn as_given(world: &World, content: &ScenarioContent) -> Json {
    let (mut given, place) = (shared_fields(world), &world.place);
    given["at"] = content.stop_id(place.base()).into();
    if let Some(heading) = place.heading {
        given["toward"] = content.stop_id(heading).into();
    }
    given["past"] = place.along.into();
    given["homeward"] = place.homeward.into();
    given["departed"] = world.departed.to_string().into();
    let members = world.party.0.iter().map(|member| {
        let mut fields = json!(member.vars);
        fields["name"] = member.name.clone().into();
        if let Some(fate) = &member.fate {
            fields["fate"] = fate.clone().into();
        }
        if let Some(how) = &member.left {
            fields["left"] = how.clone().into();
        }
        if let Some(person) = &member.person {
            fields["person"] = person.clone().into();
        }
        if member.person.is_some() || !member.traits.is_empty() {
            fields["traits"] = json!(member.traits);
        }
        fields
    });
    given["party"] = members.collect();
    if !world.story.chosen.is_empty() {
        given["chose"] = json!(world.story.chosen);
    }
    if !world.story.waiting.is_empty() {
        given["later"] = later_as_given(world);
    }
    given["dice"] = json!(world.streams);
    given
}
