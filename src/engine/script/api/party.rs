//! `party::`, and what a member has.

use rhai::{Array, Dynamic};

use super::registry::Api;
use super::tables::{check_visible, checked_value, read_var, store};
use crate::engine::base::text::{capitalised, no_such};
use crate::engine::language::tr;
use crate::engine::scenario::format::ids;
use crate::engine::script::convert::{MemberRef, Str, Words};
use crate::engine::script::host::{GameResult, ScriptHost, Tone};
use crate::engine::world::VarSlot;
use crate::engine::world::party::Member;
use crate::engine::world::value::Value;

pub fn register(api: &mut Api) {
    api.module = "party";
    functions! { api, host;
        /// The leader, living or dead.
        looks leader() -> MemberRef {
            if host.world().party.0.is_empty() {
                return Err("nobody has been named yet".into());
            }
            MemberRef(0)
        }
        /// Everyone who set out or has joined, living or dead, the leader first. Those who have left are not among them.
        looks members() -> Array { members(host, |member| member.left.is_none()) }
        /// Those who have left, and have not come back.
        looks departed() -> Array { members(host, |member| member.left.is_some()) }
        /// Whether this one of `party.people` is in the party, and alive.
        looks has(person: Str) -> bool {
            let people = &host.content.spec.party.people;
            people.get(person.as_str()).ok_or_else(|| no_such("person", &person, ids(people)))?;
            host.world().party.living().any(|member| member.person.as_deref() == Some(&person))
        }
        /// The members who are still alive.
        looks living() -> Array { members(host, Member::is_present) }
        /// Those of them who have this trait.
        looks with_trait(name: Str) -> Array { members(host, |member| member.is_present() && member.has_trait(&name)) }
        /// The member who has this role in the event that is under way.
        looks cast(role: Str) -> MemberRef {
            let cast = &host.step_state.borrow().cast;
            MemberRef(*cast.get(role.as_str()).ok_or_else(|| no_such("role", &role, cast.keys().map(String::as_str)))?)
        }
        /// Those of them whose variable of this name, from `party.vars`, is above zero, true or not empty.
        looks living_with(variable: Str) -> Array { living_with(host, &variable)? }
        /// How many are alive.
        looks alive() -> i64 { host.world().party.living().count() as i64 }
        /// How many members there are, living or dead, with those who are still to be named.
        looks size() -> i64 {
            let party = &host.world().party;
            (party.members().count() + host.content.spec.party.size().saturating_sub(party.0.len())) as i64
        }
        /// This one of `party.people` joins, as by an event's `joins`, and is given as a member.
        acts join(person: Str) -> MemberRef { MemberRef(host.hooks()?.join(&person)?) }
        /// The member leaves, and the game says so. The words follow the name, such as `"goes home"`.
        acts leave(member: MemberRef, how: Words) {
            if !host.world().party.0[member.0].is_present() {
                return Err("this member is not in the party".into());
            }
            let news = host.content.leave(&mut host.world_mut(), member.0, &how.0);
            host.hooks()?.say(Tone::Plain, &news)?
        }
        /// The member dies of the cause, and the journal notes it. Saying so is the script's job.
        acts kill(member: MemberRef, cause: Words) {
            let mut world = host.world_mut();
            if !world.party.0[member.0].is_alive() {
                return Err("this member is dead already".into());
            }
            host.content.kill(&mut world, member.0, &cause.0);
        }
    }
    api.module = "";
    functions! { api, host;
        /// The form that agrees with the member's pronouns: `agree(guide, "cansado", "cansada")`. `they` takes the first.
        looks agree(member: MemberRef, he: Words, she: Words) -> Str { agreeing(host, member, &[he, she]) }
        /// The same, with a form for `they`: `agree(guide, "is", "is", "are")`.
        looks agree(member: MemberRef, he: Words, she: Words, they: Words) -> Str { agreeing(host, member, &[he, she, they]) }
    }
    for form in ["they", "them", "their"] {
        api.getter(form, move |host, member: &MemberRef| Ok(pronoun(host, member, form).into()));
        api.getter(&capitalised(form), move |host, member: &MemberRef| {
            Ok(capitalised(&pronoun(host, member, form)).into())
        });
    }
    api.getter("has_left", |host, member: &MemberRef| Ok(host.world().party.0[member.0].left.is_some().into()));
    api.getter("name", |host, member: &MemberRef| Ok(host.world().party.0[member.0].name.as_str().into()));
    api.getter("alive", |host, member: &MemberRef| Ok(host.world().party.0[member.0].is_alive().into()));
    api.getter("fate", |host, member: &MemberRef| {
        Ok(host.world().party.0[member.0].fate.as_deref().unwrap_or("").into())
    });
    api.getter("id", |host, member: &MemberRef| Ok(host.world().party.0[member.0].id().into()));
    api.getter("traits", |host, member: &MemberRef| {
        Ok(host.world().party.0[member.0].traits.iter().map(|id| id.as_str().into()).collect::<Array>().into())
    });
    api.getter("is_leader", |_, member: &MemberRef| Ok((member.0 == 0).into()));
    for (index, id) in api.host.clone().content.spec.party.vars.keys().enumerate() {
        let (name, same_name) = (id.value.clone(), id.value.clone());
        api.getter(id, move |host, member: &MemberRef| {
            read_var(host, &name, &host.content.spec.party.vars[index], &host.world().party.0[member.0].vars[index])
        });
        api.setter(id, move |host, member: &MemberRef, value| {
            let value = checked_value(host, &same_name, &host.content.spec.party.vars[index], value)?;
            store(host, &same_name, VarSlot { index, member: Some(member.0) }, value)
        });
    }
    api.readable::<MemberRef>();
    api.comparable(MemberRef::eq, |host, member, text| host.world().party.0[member.0].name == text);
}

fn pronoun(host: &ScriptHost, member: &MemberRef, form: &str) -> String {
    let pronouns = host.content.pronouns_of(&host.world().party.0[member.0]);
    match form {
        "they" => tr!(host.content.language(), "pronoun-they", pronouns = pronouns.id()),
        "them" => tr!(host.content.language(), "pronoun-them", pronouns = pronouns.id()),
        _ => tr!(host.content.language(), "pronoun-their", pronouns = pronouns.id()),
    }
}

fn agreeing(host: &ScriptHost, member: MemberRef, forms: &[Words]) -> Str {
    let pronouns = host.content.pronouns_of(&host.world().party.0[member.0]);
    pronouns.pick(forms).map_or("", |form| form.0.as_str()).into()
}

fn living_with(host: &ScriptHost, name: &str) -> GameResult<Array> {
    let vars = &host.content.spec.party.vars;
    let (index, _, declared) = vars.get_full(name).ok_or_else(|| no_such("variable of a member", name, ids(vars)))?;
    check_visible(host, name, declared)?;
    let is_set = |value: &Value| match value {
        Value::Flag(flag) => *flag,
        Value::Whole(number) => *number > 0,
        Value::Decimal(number) => *number > 0.0,
        Value::Text(text) => !text.is_empty(),
        Value::List(list) => !list.is_empty(),
        Value::Map(map) => !map.is_empty(),
    };
    Ok(members(host, |member| member.is_present() && is_set(&member.vars[index])))
}

fn members(host: &ScriptHost, keep: impl Fn(&Member) -> bool) -> Array {
    let world = host.world();
    let kept = world.party.0.iter().enumerate().filter(|(_, member)| keep(member));
    kept.map(|(index, _)| Dynamic::from(MemberRef(index))).collect()
}
