//! `game::`, `events::`, `puzzle::`, `store::` and `graves::`: what a script can reach of the turn loop.

use rhai::{Array, Dynamic, Map};

use super::dice::pick;
use super::registry::Api;
use crate::engine::base::text::{excerpt, no_such, one_line};
use crate::engine::language::Argument;
use crate::engine::scenario::format::ids;
use crate::engine::script::convert::{Str, Words, as_whole, display, id_of, texts_of};
use crate::engine::script::host::{Halt, ScriptHost};
use crate::engine::world::dice::Draw;
use crate::engine::world::money::Price;

const NO_PUZZLE: &str = "only a puzzle's script can use this";

pub fn register(api: &mut Api) {
    api.module = "game";
    functions! { api, host;
        /// Whether the start script is still running.
        looks setting_out() -> bool { host.step_state.borrow().setting_out }
        /// The id of the ending that is being told, or `""` before it.
        looks ending() -> Str {
            let ending = host.step_state.borrow().ending.and_then(|index| host.content.spec.endings.get_index(index));
            ending.map_or("", |(id, _)| id.as_str()).into()
        }
        /// A map of a meter's `min` and `max`, where it has them, and its events `at_min` and `at_max`, or `""`.
        /// It is empty for any other name.
        looks meter(name: Str) -> Map {
            let spec = &host.content.spec;
            let var = spec.vars.get(name.as_str()).or(spec.party.vars.get(name.as_str()));
            let Some(var) = var.filter(|var| var.name.is_some()) else { return Ok(Map::new().into()) };
            let bounds = [("min", &var.min), ("max", &var.max)].into_iter();
            let bounds = bounds.filter_map(|(key, bound)| Some((key.into(), bound.as_ref()?.0.into())));
            let events = [("at_min", &var.at_min), ("at_max", &var.at_max)];
            bounds.chain(events.map(|(key, id)| (key.into(), id.as_ref().map_or("", |id| id.as_str()).into()))).collect()
        }
        /// A message of the scenario's language, by its id.
        looks text(message: Str) -> String { message_text(host, &message, &Map::new())? }
        /// The same, with values for its variables: `game::text("blank-rested", #{ days: 3 })`.
        looks text(message: Str, values: Dynamic) -> String {
            let values = values.read_lock::<Map>().ok_or("`values` must be a map, such as #{ days: 3 }")?;
            message_text(host, &message, &values)?
        }
        /// Has the action run again once its events are over, without the menu: the way to travel day after
        /// day. Reaching a stop cancels it.
        acts again() { host.step_state.borrow_mut().again = true }
        /// Cancels `game::again`, so that an event can bring the menu back.
        acts pause() { host.step_state.borrow_mut().again = false }
        /// Ends the journey at once.
        acts end(ending: Str) {
            let endings = &host.content.spec.endings;
            let index = endings.get_index_of(ending.as_str()).ok_or_else(|| no_such("ending", &ending, ids(endings)))?;
            Err::<(), _>(Halt::Ending(index))?
        }
    }
    api.module = "events";
    functions! { api, host;
        /// The chance that the table would strike now, from 0 to 1.
        looks chance(table: Str) -> f64 { host.hooks()?.table_chance(&table)? }
        /// Whether the choice or outcome of this path was taken, or the event of this id has happened.
        looks chose(path: Str) -> bool {
            let spec = &host.content.spec;
            if spec.scene(&path).is_none() {
                let scenes = spec.placed_scenes();
                let known = scenes.iter().map(|placed| placed.path.as_str());
                return Err(no_such("event, choice or outcome", &path, known).into());
            }
            host.world().remembers(&path)
        }
        /// Rolls the table, and gives the ids of the events that happened.
        acts roll(table: Str) -> Array { host.hooks()?.roll_table(&table)?.into_iter().map(Dynamic::from).collect() }
        /// Makes one event happen if its conditions hold and it can be cast, and gives whether it did.
        acts bring(event: Str) -> bool { host.hooks()?.bring_event_if_possible(&event)? }
        /// Makes one event happen, whatever its chance and its condition.
        acts run(event: Str) { host.hooks()?.run_event(&event)? }
    }
    api.module = "puzzle";
    functions! { api, host;
        /// Plays a puzzle drawn by weight from `puzzles`, and gives whether it was solved.
        acts play() -> bool { host.hooks()?.play_puzzle(None)? }
        /// Plays this puzzle.
        acts play(puzzle: Str) -> bool { host.hooks()?.play_puzzle(Some(&puzzle))? }
        /// In a puzzle, before it asks anything: the answers that solve it, in order. A later call replaces
        /// those still to come. Only the checker and the host of a bot see them.
        acts solution(answers: Array) {
            let answers = texts_of(&answers, host, id_of)?.into();
            host.step_state.borrow_mut().puzzle.as_mut().ok_or(NO_PUZZLE)?.solution = Some(answers);
        }
        /// In a puzzle with many questions: picks the one to ask from these ids, as `dice::pick` would. `trail class`
        /// gives each question's results under its id.
        acts draw(ids: Array, name: Str) -> Dynamic {
            let id = pick(host, ids, None, Some(&name))?;
            let draw = Draw { roll: name.to_string(), question: id_of(&id, host) };
            host.step_state.borrow_mut().puzzle.as_mut().ok_or(NO_PUZZLE)?.draw = Some(draw);
            id
        }
        /// In a puzzle: every typed answer that is right, so that one such as `map` is not taken for a command.
        acts accepts(answers: Array) {
            let answers = texts_of(&answers, host, id_of)?;
            host.step_state.borrow_mut().puzzle.as_mut().ok_or(NO_PUZZLE)?.accepted = answers;
        }
        /// In a puzzle: what `help` says at its questions, unless the scenario's `help` has an entry for them.
        acts help(text: Words) {
            host.step_state.borrow_mut().puzzle.as_mut().ok_or(NO_PUZZLE)?.help = Some(text.0.into());
        }
        /// In a puzzle: its own id, by which a script that serves several puzzles can tell them apart.
        acts id() -> String {
            let index = host.step_state.borrow().puzzle.as_ref().ok_or(NO_PUZZLE)?.index;
            host.tables.puzzles[index].id().to_owned()
        }
        /// In a puzzle: a value from its `data` or `texts`, or the fallback if the YAML gives none.
        acts setting(name: Str, fallback: Dynamic) -> Dynamic {
            let index = host.step_state.borrow().puzzle.as_ref().ok_or(NO_PUZZLE)?.index;
            host.tables.puzzles[index].entries().get(name.as_str()).cloned().unwrap_or(fallback)
        }
        /// Anywhere: a value from the `data` or `texts` of this puzzle.
        looks setting_of(puzzle: Str, name: Str) -> Dynamic {
            let puzzles = &host.content.spec.puzzles;
            let index = puzzles.get_index_of(puzzle.as_str()).ok_or_else(|| no_such("puzzle", &puzzle, ids(puzzles)))?;
            let value = host.tables.puzzles[index].entries().get(name.as_str()).cloned();
            value.ok_or_else(|| format!("the puzzle `{puzzle}` has no setting `{name}`"))?
        }
    }
    api.module = "store";
    functions! { api, host;
        /// Whether the party is at a stop with a store.
        looks is_here() -> bool { host.content.store_rate_at(&host.world().place).is_some() }
        /// Whether stores sell the item, which they do if it has a price.
        looks sells(item: Str) -> bool { host.content.spec.items[host.world().inventory.index_of(&item)?].price.is_some() }
        /// Whether any stop of the trail has a store.
        looks exists() -> bool { (0..host.content.spec.route.len()).any(|stop| host.content.spec.store_rate(stop).is_some()) }
        /// What the store here would pay for this many packs, in cents. It is 0 where nothing is bought.
        looks pays(item: Str, packs: i64) -> i64 {
            let spec = &host.content.spec;
            let price = &spec.items[host.world().inventory.index_of(&item)?].price;
            match (price, host.content.store_rate_at(&host.world().place), &spec.store.buys) {
                (Some(price), Some(rate), Some(share)) => Price::new(price.0, rate).buying_price(share.0).proceeds(packs.max(0)),
                _ => 0,
            }
        }
        /// What this many packs cost here, in cents. Away from a store, at the plain price.
        looks cost(item: Str, packs: i64) -> i64 {
            let price = &host.content.spec.items[host.world().inventory.index_of(&item)?].price;
            let price = price.as_ref().ok_or_else(|| format!("`{item}` has no price"))?;
            Price::new(price.0, host.content.store_rate_at(&host.world().place).unwrap_or(1.0)).times(packs.max(0))
        }
        /// Opens the store of this stop, until the player leaves it.
        acts open() { host.hooks()?.open_store()? }
    }
    api.module = "graves";
    functions! { api, host;
        /// In an ending's script: leaves a grave here, which later journeys on this trail will pass.
        acts dig(name: Words, epitaph: Words) {
            host.step_state.borrow_mut().grave = Some((excerpt(&name.0), excerpt(&one_line(&epitaph.0))));
        }
    }
}

fn message_text(host: &ScriptHost, id: &str, values: &Map) -> Result<String, String> {
    const MAX_VALUES: usize = 20;
    if values.len() > MAX_VALUES {
        return Err(format!("a message takes up to {MAX_VALUES} values"));
    }
    // A message costs far more than one step of a script.
    host.guard.spend_run()?;
    let language = host.content.language();
    let texts: Vec<String> = values.values().map(|value| display(value, host)).collect();
    let mut arguments = Vec::new();
    for ((name, value), text) in values.iter().zip(&texts) {
        let whole = value.as_int().ok().or_else(|| as_whole(value.as_float().ok()?));
        let other = value.as_float().map_or(Argument::Text(text), Argument::Decimal);
        arguments.push((name.as_str(), whole.map_or(other, Argument::Number)));
    }
    language.try_format(id, &arguments)
}
