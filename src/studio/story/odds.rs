//! In how many simulated games each part of the graph is reached.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::diagram::{action_key, ending_key, scene_key, stop_key, way_key};
use crate::check;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Message, Player, RunOptions, Scenario, TURN_PROMPT, View};
use crate::engine::scenario::format::{Outcome, ids, shorter_ids};
use crate::engine::scenario::{Request, ScenarioContent};
use crate::engine::world::dice::{Stream, seed_of_game};
use crate::studio::Workspace;
use crate::tools::Bot;
use crate::tools::fault::Fault;

const GAMES_PER_REPORT: u64 = 25;
/// Games that run into a limit are slow, so after this many the rest are not played.
const MAX_RUNAWAYS: u64 = 4;
/// As by default on the command line, so that `trail simulate` plays the same games.
const SEED: u64 = 1;
const SOLVED_BOT: &str = "solved";
const SOLVED_FILE: &str = "./the solver's strategy.yaml";

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PlayerKind {
    /// The trail's first bot travels and shops, and chance picks at dilemmas and forks. The bot alone would take few
    /// branches, and chance alone would seldom get far.
    Explorer,
    Bot {
        name: String,
    },
    /// `file` is the mod that the solver gave.
    Solved {
        file: String,
    },
}

#[derive(Default, Serialize)]
pub struct Odds {
    games: u64,
    wins: u64,
    /// By key: the games that got there at least once.
    reached: BTreeMap<String, u64>,
    /// By cause.
    faults: IndexMap<String, GameFault>,
}

#[derive(Serialize)]
struct GameFault {
    diagnostic: Diagnostic,
    games: u64,
}

pub fn play(
    workspace: &mut Workspace,
    kind: &PlayerKind,
    games: u64,
    on_progress: &dyn Fn(&Odds),
) -> Result<Odds, Error> {
    let with_strategy;
    let scenario = if let PlayerKind::Solved { file } = kind {
        let mut files = workspace.files.clone();
        files.insert(SOLVED_FILE, file.as_str());
        with_strategy = check::load(&files, &Request { mods: vec![SOLVED_FILE.into()], ..workspace.request() })?;
        &with_strategy
    } else {
        workspace.scenario()?
    };
    let mut player = Tracker::new(scenario.content(), kind).map_err(Error::Usage)?;
    let mut odds = Odds::default();
    let mut runaways = 0;
    while odds.games < games && runaways < MAX_RUNAWAYS {
        odds.games += 1;
        player = play_one(scenario, player, &mut odds);
        runaways += u64::from(player.bot.is_stuck() || scenario.view().runner().host.guard.tripped.get());
        if odds.games.is_multiple_of(GAMES_PER_REPORT) {
            on_progress(&odds);
        }
    }
    Ok(odds)
}

fn play_one(scenario: &Scenario, mut player: Tracker, odds: &mut Odds) -> Tracker {
    let seed = seed_of_game(SEED, odds.games);
    player.bot.begin(seed);
    player.dice = Stream::new(seed, "explore", 0);
    let (result, mut player) = scenario.run(RunOptions::new(scenario.content(), seed), player);
    match result.map(|conclusion| conclusion.into_finish()) {
        Ok(finish) => odds.wins += u64::from(finish.is_some_and(|finish| finish.outcome == Outcome::Won)),
        Err(diagnostic) => {
            odds.faults.entry(Fault::cause(&diagnostic)).or_insert(GameFault { diagnostic, games: 0 }).games += 1
        }
    }
    for key in player.reached.drain().chain(places_reached(scenario.view())) {
        *odds.reached.entry(key).or_default() += 1;
    }
    player
}

fn places_reached(view: View) -> Vec<String> {
    let place = &view.world().place;
    let mut stops = [place.path.as_slice(), &place.beyond].concat();
    // Ways only lead to later stops.
    stops.sort_unstable();
    stops.dedup();
    let id = |stop: usize| view.content().stop_id(stop);
    let mut keys: Vec<String> = stops.iter().map(|stop| stop_key(id(*stop))).collect();
    let heading = place.heading.filter(|stop| place.along > 0 && !stops.contains(stop));
    stops.extend(heading);
    keys.extend(stops.array_windows().map(|[from, to]| way_key(id(*from), id(*to))));
    keys
}

/// A bot that notes where its game goes.
struct Tracker {
    bot: Bot,
    /// Whether the dice answer at dilemmas and forks in its place.
    explores: bool,
    dice: Stream,
    reached: HashSet<String>,
}

impl Tracker {
    fn new(content: &ScenarioContent, kind: &PlayerKind) -> Result<Self, String> {
        let (name, explores) = match kind {
            PlayerKind::Explorer => ids(&content.spec.bots).next().map_or((Bot::RANDOM, false), |name| (name, true)),
            PlayerKind::Bot { name } => (name.as_str(), false),
            PlayerKind::Solved { .. } => (SOLVED_BOT, false),
        };
        let dice = Stream::new(SEED, "explore", 0);
        Ok(Self { bot: Bot::new(content, name, None)?, explores, dice, reached: HashSet::new() })
    }
}

impl Player for Tracker {
    fn tell(&mut self, message: Message, view: View) {
        self.bot.tell(message, view);
        self.reached.insert(match message {
            Message::Event(path) | Message::Branch(path) => scene_key(path),
            Message::Answered { prompt: TURN_PROMPT, answer } => action_key(answer),
            Message::End(finish) => ending_key(&finish.ending),
            _ => return,
        });
    }

    fn reads_costs(&self) -> bool {
        false
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        let is_a_branch = || {
            let is_a_dilemma = view.content().spec.scene(&prompt.id).is_some_and(|scene| !scene.choices.is_empty());
            is_a_dilemma || shorter_ids(&prompt.id).any(|id| id == "fork")
        };
        // The bot is the one that gives up on a game that never ends.
        if !self.explores || self.bot.is_stuck() || !is_a_branch() {
            return self.bot.ask(prompt, view);
        }
        let options = prompt.options();
        options.get(self.dice.index(options.len())).map(|option| option.id.clone())
    }
}
