//! Who takes each role, and so whether a scene can come up. All of it only looks.

use crate::engine::base::text::no_such;
use crate::engine::game::state::GameState;
use crate::engine::scenario::format::{Role, Scene, Table};
use crate::engine::scenario::yaml::Id;
use crate::engine::script::GameResult;
use crate::engine::world::dice::Stream;
use crate::engine::world::party::Party;
use crate::engine::world::story::Cast;

impl GameState {
    /// Runs something whose Rhai knows these roles.
    pub fn with_cast<T>(&self, cast: &Cast, run: impl FnOnce() -> T) -> T {
        let outer = std::mem::replace(&mut self.step_state().cast, cast.clone());
        let result = run();
        self.step_state().cast = outer;
        result
    }

    pub fn event_named(&self, id: &str) -> GameResult<(&Id, &Scene)> {
        Ok(self.spec().event(id).ok_or_else(|| no_such("event", id, self.spec().event_ids()))?)
    }

    /// The cast of an event, if it can happen now.
    pub fn possible_event(&self, id: &str, event: &Scene, remembered: &Cast) -> GameResult<Option<Cast>> {
        if event.once && self.world().runs_of_event(id) > 0 {
            return Ok(None);
        }
        self.repeatable_event(id, event, remembered)
    }

    /// The same, leaving `once` aside.
    pub fn repeatable_event(&self, id: &str, event: &Scene, remembered: &Cast) -> GameResult<Option<Cast>> {
        if !self.meets(event.needs.as_deref()) {
            return Ok(None);
        }
        let mut kept = remembered.clone();
        kept.retain(|role, _| event.cast.contains_key(role.as_str()));
        self.visible_scene(id, event, kept)
    }

    /// The cast of a scene, if it can be filled and its `when` holds.
    pub fn visible_scene(&self, path: &str, scene: &Scene, so_far: Cast) -> GameResult<Option<Cast>> {
        let Some(cast) = self.cast(path, &scene.cast, so_far) else { return Ok(None) };
        let holds = scene.when.is_none() || self.with_cast(&cast, || self.runner.holds(&scene.when))?;
        Ok(if holds { Some(cast) } else { None })
    }

    /// Fills all the roles but those that are asked for, and leaves someone for each of those.
    pub fn cast(&self, path: &str, roles: &Table<Role>, mut cast: Cast) -> Option<Cast> {
        if roles.is_empty() {
            return Some(cast);
        }
        let world = self.world();
        let still_fits = |(role, member): (&String, &usize)| {
            roles.get(role.as_str()).is_none_or(|role| role.fits(*member, &world.party.0[*member]))
        };
        if !cast.iter().all(still_fits) || !can_fill(&world.party, roles, &cast) {
            return None;
        }
        // These dice follow from the state alone, so that looking at a cast changes nothing.
        let moment = world.runs_of_event(path) ^ (world.days_out() as u64) << 20;
        let mut dice = Stream::new(self.step_state().seed, &["cast:", path].concat(), moment);
        for (id, role) in roles {
            if role.ask.is_none() && !cast.contains_key(id.as_str()) {
                let members = candidates(&world.party, roles, &cast, id);
                cast.insert(id.value.clone(), *members.get(dice.index(members.len()))?);
            }
        }
        Some(cast)
    }
}

/// Those who fit a role, and whose taking it leaves someone for each of the others.
pub fn candidates(party: &Party, roles: &Table<Role>, cast: &Cast, role: &str) -> Vec<usize> {
    let leaves_enough = |member: &usize| {
        let mut with_member = cast.clone();
        with_member.insert(role.to_owned(), *member);
        can_fill(party, roles, &with_member)
    };
    free_members(party, &roles[role], cast).into_iter().filter(leaves_enough).collect()
}

fn free_members(party: &Party, role: &Role, cast: &Cast) -> Vec<usize> {
    let is_free = |index: usize| !cast.values().any(|taken| *taken == index);
    (0..party.0.len()).filter(|index| is_free(*index) && role.fits(*index, &party.0[*index])).collect()
}

/// Whether each role that is not in the cast can have a member of its own.
fn can_fill(party: &Party, roles: &Table<Role>, cast: &Cast) -> bool {
    let open = roles.iter().filter(|(id, _)| !cast.contains_key(id.as_str()));
    let fitting: Vec<Vec<usize>> = open.map(|(_, role)| free_members(party, role, cast)).collect();
    let mut role_of = vec![None; party.0.len()];
    (0..fitting.len()).all(|role| assign(role, &fitting, &mut role_of, &mut vec![false; party.0.len()]))
}

/// One step of a bipartite matching: finds the role a member, moving others to other roles if need be.
fn assign(role: usize, fitting: &[Vec<usize>], role_of: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    for &member in &fitting[role] {
        if std::mem::replace(&mut tried[member], true) {
            continue;
        }
        if role_of[member].is_none_or(|other| assign(other, fitting, role_of, tried)) {
            role_of[member] = Some(role);
            return true;
        }
    }
    false
}
