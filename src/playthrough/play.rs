//! Playing on, by whichever rules are in force.

use indexmap::IndexMap;

use super::rules::Rules;
use crate::engine::base::diagnostic::{Diagnostic, Error};
use crate::engine::game::{
    Conclusion, Grave, Listener, Message, Next, OneLinePlayer, Player, RunOptions, Scenario, Snapshot,
};
use crate::engine::save::{Journey, SavePoint};
use crate::engine::world::World;

/// A journey at its latest question, or at its ending. It is cheap to clone.
#[derive(Clone)]
pub struct Playthrough {
    pub journey: Journey,
    pub snapshot: Snapshot,
    pub graves: Vec<Grave>,
    pub is_for_a_person: bool,
    /// What to tell the player of a resumed journey first.
    pub notices: Vec<String>,
    /// Whether a resumed journey was saved by other rules than today's.
    pub is_revised: bool,
    /// The rules in force.
    pub(super) scenario: Scenario,
    /// Today's rules, while the journey has yet to move to them.
    pub(super) newer: Option<Scenario>,
    /// The world as it stands. The snapshot's is as its step began.
    pub(super) world: World,
    /// Whether the next run starts with a recap.
    pub(super) is_resumed: bool,
    pub(super) may_start_over: bool,
}

impl Playthrough {
    pub fn start(today: &Scenario, id: u64, seed: u64) -> Self {
        let mut journey = Journey::new(id, today.content(), None);
        let rules = Rules::of(today.content());
        journey.carry(rules.version(), || rules.packed());
        Self::at(today, journey, RunOptions::new(today.content(), seed).snapshot)
    }

    /// `snapshot` is of this scenario.
    pub fn at(scenario: &Scenario, journey: Journey, snapshot: Snapshot) -> Self {
        Self {
            journey,
            world: snapshot.world.clone(),
            snapshot,
            graves: Vec::new(),
            is_for_a_person: true,
            notices: Vec::new(),
            is_revised: false,
            scenario: scenario.clone(),
            newer: None,
            is_resumed: false,
            may_start_over: false,
        }
    }

    /// The rules in force, which after an edit are not always today's.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn options(&self) -> RunOptions {
        RunOptions {
            graves: self.graves.clone(),
            is_resumed: self.is_resumed,
            may_start_over: self.may_start_over,
            keeps_snapshot: true,
            is_for_a_person: self.is_for_a_person,
            stops_before_next_turn: self.newer.is_some(),
            ..RunOptions::at(self.snapshot.clone())
        }
    }

    /// Plays until the player stops or the journey ends. `on_handover` hears when it has moved to newer rules.
    pub fn run<P: Player>(
        &mut self,
        mut player: P,
        on_handover: impl Fn(&mut P, &Journey),
    ) -> (Result<Conclusion, Diagnostic>, P) {
        loop {
            let result;
            (result, player) = self.scenario.run(self.options(), player);
            if matches!(result, Ok(Conclusion::Diverged)) {
                return (result, player);
            }
            (self.is_resumed, self.may_start_over) = (false, false);
            if let Some(snapshot) = self.scenario.view().with_snapshot(Snapshot::clone) {
                self.snapshot = snapshot;
            }
            self.world = self.scenario.view().world().clone();
            let notices = match &result {
                Ok(Conclusion::Done(_)) => self.hand_over_if_equivalent(),
                Err(_) if self.newer.is_some() => match self.force_handover() {
                    None => return (result, player),
                    notices => notices,
                },
                _ => return (result, player),
            };
            if let Some(notices) = notices {
                on_handover(&mut player, &self.journey);
                for notice in notices {
                    player.tell(Message::Aside(&notice), self.scenario.view());
                }
            }
        }
    }

    /// With no line, the listener hears all that leads to the question. With one, it hears only what follows it.
    /// After an error the journey is as it was.
    pub fn step<L: Listener>(&mut self, line: Option<&str>, listener: L) -> (Result<Next, Error>, L) {
        let mut advanced = self.clone();
        let (conclusion, player) = advanced.run(OneLinePlayer::new(line, listener), |_, _| {});
        let (next, listener) = player.into_next(conclusion);
        if next.is_ok() {
            *self = advanced;
        }
        (next, listener)
    }

    #[cfg(test)]
    pub fn save_text(&self) -> String {
        self.save_of(&self.journey)
    }

    /// For storing each version of the rules once for many journeys. They go back into [`Journey::rules`].
    pub fn save_without_rules(&self) -> (String, IndexMap<String, String>) {
        let mut journey = self.journey.clone();
        let rules = std::mem::take(&mut journey.rules);
        (self.save_of(&journey), rules)
    }

    fn save_of(&self, journey: &Journey) -> String {
        SavePoint { journey, snapshot: &self.snapshot, content: self.scenario.content(), world: &self.world }.to_text()
    }
}
