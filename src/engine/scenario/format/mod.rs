//! The scenario format. The comments on fields are the text of the schema and of the reference.

mod actions;
mod amount;
mod goods;
mod media;
mod needs;
mod people;
mod scene;
mod screens;
mod stops;
mod vars;

use indexmap::IndexMap;
use serde::Deserialize;

pub use actions::{Action, BotSpec, Ending, EventTable, Outcome, Puzzle};
pub use amount::Amount;
pub use goods::{Item, Store};
pub use media::{Link, Picture, Url, WrittenPicture, names_an_image};
pub use needs::{Needs, VarNeed};
pub use people::{EVERYONE, FALLEN, MemberChange, PartySpec, Person, Pronouns, Role};
pub use scene::{FAILED, Later, Paragraph, PlacedScene, ROUNDING, SOLVED, Scene, SceneKind, path_of};
pub use screens::{Graves, Line, MapSpec, Remark};
pub use stops::{Stop, StopKind, WaySpec, WrittenWay};
pub use vars::{MEMBER, Var, starting_values};

use super::code::{Script, Text};
pub use super::scalars::{Chance, Count, Money, Noun, Weight};
use super::yaml::{Id, Node, Spanned};
use crate::engine::world::date::Date;

/// The newest version of the format that this release reads.
pub const FORMAT: u64 = 1;

/// The questions that the game itself asks, in words that `prompts` can change.
pub const OWN_PROMPTS: [&str; 6] = ["leader.name", "companion.name", "companion.choice", "turn", "store", "fork"];

/// Entries by id, in the order written.
pub type Table<T> = IndexMap<Id, T>;

pub fn ids<T>(table: &Table<T>) -> impl Iterator<Item = &str> + Clone {
    table.keys().map(|id| id.as_str())
}

/// A trail, or a mod of one.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(rename = "Scenario"))]
#[serde(default)]
pub struct ScenarioSpec {
    /// The version of this format: 1. A newer one is refused.
    pub format: Option<u64>,
    /// The scenario that this one changes: a name, or a YAML file in the same folder.
    pub extends: Option<String>,
    /// YAML files to lay under this one, in order. Their paths start at its folder, and may not leave it.
    pub include: Vec<String>,
    /// The name that players see.
    pub title: String,
    /// One line for the menu, which should say how hard the trail is.
    pub summary: String,
    /// Its place among the trails of the menu, or among the mods of its trail. Those without one come last.
    pub menu_order: Option<u64>,
    /// The language of the game's own words: `en`, `es`, or one that the mod brings. By default `en`.
    pub language: Option<String>,
    /// Said once, before anything is asked.
    pub intro: Text,
    /// How distances, money and dates are written.
    pub units: Units,
    /// How a journey begins. Required.
    pub start: StartSpec,
    /// The last day that counts as on time. It ends nothing by itself: an ending does.
    pub deadline: Option<Spanned<Date>>,
    /// Who travels.
    pub party: PartySpec,
    /// Variables of the journey. Scripts read and set them as `vars.NAME`.
    pub vars: Table<Var>,
    /// Any numbers, text and tables of your own. Scripts read them as `rules.NAME`.
    pub rules: Table<Node>,
    /// For a base: what its scripts take `rules` and `data` to hold, so that mistakes there are found at their line.
    pub expects: Expects,
    /// Scripts whose functions every script and formula can call, as `NAME::function()`.
    pub helpers: Table<Script>,
    /// What the party can carry.
    pub items: Table<Item>,
    /// What every store says and allows.
    pub store: Store,
    /// What stops of one kind have in common.
    pub kinds: Table<StopKind>,
    /// The stops in order. The party starts at the first. Required.
    pub route: Table<Stop>,
    /// The menu of each turn, numbered in this order. Required.
    pub actions: Table<Action>,
    /// Runs once for each day that passes, by an event's `days` or by `date::advance`.
    pub each_day: Option<Script>,
    /// Tables of events, rolled in this order after an action.
    pub events: Table<EventTable>,
    /// The puzzles that `puzzle::play` draws from.
    pub puzzles: Table<Puzzle>,
    /// The ways a journey can end. The first that holds is the one. Required.
    pub endings: Table<Ending>,
    /// Paragraphs that may follow what any ending says.
    pub epilogue: Table<Paragraph>,
    /// The lines of the status.
    pub status: Table<Line>,
    /// Said under the status.
    pub warnings: Table<Remark>,
    /// Lines added to the results of a journey.
    pub results: Table<Line>,
    /// What the map shows beside the stops.
    pub map: MapSpec,
    /// What is said on passing the grave of an earlier journey.
    pub graves: Graves,
    /// Other words for the game's own questions: `leader.name`, `companion.name`, `companion.choice`, `turn`, `store`
    /// and `fork`.
    pub prompts: Table<Text>,
    /// What `help` says, by the id of the question. The help of `a` also serves `a.b`.
    pub help: Table<Text>,
    /// Pictures by id: each an image, or just a drawing in text. The one named `title` opens the game.
    pub art: Table<WrittenPicture>,
    /// The meanings of words, for `help WORD`, and for tapping in a page. `ox/oxen` gives two forms of one word.
    pub glossary: Table<Spanned<String>>,
    /// Players for `trail simulate`, by name.
    pub bots: Table<BotSpec>,
}

/// A shape is `number`, `item` or `event`, or a map such as `{ item: number }`, which stands for a number by item.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Expects {
    /// The shape of each of these keys of `rules`: `number`, `item`, `event`, or a map such as `{ item: number }`.
    pub rules: Table<Node>,
    /// The same, for the `data` of a way.
    pub ways: Table<Node>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Units {
    /// The unit of distance. By default `mile/miles`, in the scenario's language.
    pub distance: Noun,
    /// The sign of money, such as `£`, or its name, such as `coin/coins`. By default `$`.
    pub currency: String,
    /// A pattern of `yyyy`, `mm`, `dd`, `d`, `Month`, `Mon` and `CE`, or of words and `n` for counted days. By default
    /// the language's, such as `Month d, yyyy`.
    pub date: Spanned<String>,
}

impl Default for Units {
    fn default() -> Self {
        // The scenario's language fills in the others.
        Self { distance: Noun::default(), currency: "$".into(), date: Spanned::default() }
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema), schemars(rename = "Start"))]
pub struct StartSpec {
    /// The first day, unless the script sets another: `1850-05-01`, `March 15, 44 BC` or `Day 1`. Required.
    pub date: Spanned<Date>,
    /// The money in hand. A trail without this key has no money.
    pub cash: Option<Money>,
    /// Runs once the party is named: the place for outfitting and first choices.
    pub script: Option<Script>,
}

impl ScenarioSpec {
    /// A stop's own setting, or else that of its kind.
    pub fn stop_setting<'a, T>(
        &'a self,
        stop: usize,
        own: fn(&'a Stop) -> Option<&'a T>,
        of_kind: fn(&'a StopKind) -> Option<&'a T>,
    ) -> Option<&'a T> {
        let stop = &self.route[stop];
        own(stop).or_else(|| of_kind(self.kinds.get(stop.kind.as_ref()?)?))
    }

    pub fn event(&self, id: &str) -> Option<(&Id, &Scene)> {
        self.events.values().find_map(|table| table.pick.get_key_value(id).or_else(|| table.each.get_key_value(id)))
    }

    /// Every event, choice and outcome, each before those that are inside it.
    pub fn scenes(&self) -> Vec<&Scene> {
        let mut all = Vec::new();
        for (_, event) in self.events.values().flat_map(EventTable::entries) {
            event.collect_into(&mut all);
        }
        all
    }

    /// The same, with their paths, which take far longer to make.
    pub fn placed_scenes(&self) -> Vec<PlacedScene<'_>> {
        let mut all = Vec::new();
        for event in self.events.values().flat_map(EventTable::entries) {
            PlacedScene::of_event(event).collect_into(&mut all);
        }
        all
    }

    /// The `cast` of every scene, and of every paragraph of the epilogue.
    pub fn casts(&self) -> Vec<&Table<Role>> {
        let of_scenes = self.scenes().into_iter().map(|scene| &scene.cast);
        of_scenes.chain(self.epilogue.values().map(|paragraph| &paragraph.cast)).collect()
    }

    /// The traits that people start with or can gain.
    pub fn traits_given(&self) -> Vec<&Id> {
        let changes = self.scenes().into_iter().flat_map(|scene| scene.members.values());
        let at_the_start = self.party.people.values().flat_map(|person| &person.traits);
        at_the_start.chain(changes.flat_map(|change| &change.gains)).collect()
    }

    /// The event, choice or outcome of this path.
    pub fn scene(&self, path: &str) -> Option<&Scene> {
        if let Some((_, event)) = self.event(path) {
            return Some(event);
        }
        let (outer, id) = path.rsplit_once('.')?;
        let outer = self.scene(outer)?;
        outer.choices.get(id).or_else(|| outer.outcomes.get(id))
    }

    /// The way from one stop to another, if `next` gives it.
    pub fn way(&self, from: usize, to: usize) -> Option<&WaySpec> {
        Some(&self.route[from].next.as_ref()?.get(self.route.get_index(to)?.0)?.0)
    }

    /// The events and tables along the way from one stop to the next.
    pub fn along(&self, from: usize, to: usize) -> &[Id] {
        self.way(from, to).and_then(|way| way.along.as_ref()).unwrap_or(&self.route[to].along)
    }

    pub fn event_ids(&self) -> impl Iterator<Item = &str> {
        self.events.values().flat_map(EventTable::entries).map(|(id, _)| id.as_str())
    }

    /// The rate of the store at a stop, if it has one. A trail with no money has no stores.
    pub fn store_rate(&self, stop: usize) -> Option<f64> {
        self.start.cash?;
        self.stop_setting(stop, |own| own.store.as_ref(), |kind| kind.store.as_ref()).map(|rate| rate.0)
    }
}

/// The entry for a question: that of its id, or else of the id less its last dotted parts.
pub fn entry_for_prompt<'a, T>(table: &'a Table<T>, id: &str) -> Option<&'a T> {
    shorter_ids(id).find_map(|id| table.get(id))
}

/// `a.b.c`, `a.b`, `a`.
pub fn shorter_ids(id: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(id), |id| Some(id.rsplit_once('.')?.0))
}
