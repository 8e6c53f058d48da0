//! `party::`, and what a member has.

use rhai::{Array, Dynamic};

use super::registry::Api;
use super::tables::{check_visible, new_content, read_var, store};
use crate::engine::base::text::no_such;
use crate::engine::scenario::format::ids;
use crate::engine::script::convert::{MemberRef, Str, Words};
use crate::engine::script::host::{GameResult, ScriptHost};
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
        /// Everyone who set out, the leader first.
        looks members() -> Array { members(host, |_| true) }
        /// Those who are still alive.
        looks living() -> Array { members(host, Member::is_alive) }
        /// Those of them who have this trait.
        looks with_trait(name: Str) -> Array { members(host, |member| member.is_alive() && member.has_trait(&name)) }
        /// The member who has this role in the event that is under way.
        looks cast(role: Str) -> MemberRef {
            let cast = &host.step_state.borrow().cast;
            MemberRef(*cast.get(role.as_str()).ok_or_else(|| no_such("role", &role, cast.keys().map(String::as_str)))?)
        }
        /// Those of them whose variable of this name, from `party.vars`, is above zero, true or not empty.
        looks living_with(variable: Str) -> Array { living_with(host, &variable)? }
        /// How many are alive.
        looks alive() -> i64 { host.world().party.living().count() as i64 }
        /// How many set out.
        looks size() -> i64 { host.content.spec.party.size() as i64 }
        /// The member dies of the cause, and the journal notes it. Saying so is the script's job.
        acts kill(member: MemberRef, cause: Words) {
            let mut world = host.world_mut();
            if !world.party.0[member.0].is_alive() {
                return Err("this member is dead already".into());
            }
            host.content.kill(&mut world, member.0, &cause.0);
        }
    }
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
            let value = new_content(host, &same_name, &host.content.spec.party.vars[index], value)?;
            store(host, &same_name, |world| &mut world.party.0[member.0].vars[index], value)
        });
    }
    api.readable::<MemberRef>();
    api.comparable(MemberRef::eq, |host, member, text| host.world().party.0[member.0].name == text);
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
    Ok(members(host, |member| member.is_alive() && is_set(&member.vars[index])))
}

fn members(host: &ScriptHost, keep: impl Fn(&Member) -> bool) -> Array {
    let world = host.world();
    let kept = world.party.0.iter().enumerate().filter(|(_, member)| keep(member));
    kept.map(|(index, _)| Dynamic::from(MemberRef(index))).collect()
}
