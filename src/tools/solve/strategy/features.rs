//! What a strategy may look at. This is the solver's only look at a game under way, and a bot's script can read
//! each of these things too, so a strategy never knows more than a player.

use std::sync::Arc;

use super::memory::Memory;
use crate::engine::base::prompt::Prompt;
use crate::engine::scenario::ScenarioContent;
use crate::engine::script::Question;
use crate::engine::world::World;
use crate::engine::world::value::Value;

/// Something that reads as a number. Yes is 1 and no is 0. An index is into the scenario's own table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NumericFeature {
    Item(usize),
    Cash,
    Alive,
    DaysOut,
    DaysLeft,
    Remaining,
    ToNext,
    Homeward,
    Var(usize),
    Flag(usize),
    /// A variable of the party, added up over the living.
    PartyTotal(usize),
    /// A meter of the party, as the leader has it.
    LeaderMeter(usize),
    /// The first number in the question's text.
    Figure,
    NamesLeader,
    /// How often an action has been taken.
    Taken(usize),
    /// The same, since the party last moved.
    TakenHere(usize),
}

impl NumericFeature {
    pub fn is_yes_or_no(self) -> bool {
        matches!(self, Self::Homeward | Self::Flag(_) | Self::NamesLeader)
    }

    /// Whether it tells of the journey, and not of the question or of past answers.
    pub fn is_state(self) -> bool {
        !matches!(self, Self::Figure | Self::NamesLeader | Self::Taken(_) | Self::TakenHere(_))
    }
}

/// Something that reads as a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextFeature {
    Stop,
    PreviousAnswer,
    Var(usize),
}

/// All the features of one scenario. Conditions and readings go by position here.
pub struct FeatureSet {
    pub content: Arc<ScenarioContent>,
    /// The items come first, so that an item's index is its feature's too.
    pub numeric: Vec<NumericFeature>,
    pub textual: Vec<TextFeature>,
}

impl FeatureSet {
    pub const STOP: usize = 0;
    pub const PREVIOUS_ANSWER: usize = 1;

    pub fn new(content: Arc<ScenarioContent>) -> Self {
        let spec = &content.spec;
        let mut numeric: Vec<NumericFeature> = (0..spec.items.len()).map(NumericFeature::Item).collect();
        let mut textual = vec![TextFeature::Stop, TextFeature::PreviousAnswer];
        if spec.start.cash.is_some() {
            numeric.push(NumericFeature::Cash);
        }
        numeric.push(if spec.deadline.is_some() { NumericFeature::DaysLeft } else { NumericFeature::DaysOut });
        numeric.extend([
            NumericFeature::Alive,
            NumericFeature::Remaining,
            NumericFeature::ToNext,
            NumericFeature::Homeward,
        ]);
        for (index, var) in spec.vars.values().enumerate().filter(|(_, var)| var.visible) {
            match var.start.value {
                Value::Whole(_) | Value::Decimal(_) => numeric.push(NumericFeature::Var(index)),
                Value::Flag(_) => numeric.push(NumericFeature::Flag(index)),
                Value::Text(_) => textual.push(TextFeature::Var(index)),
                Value::List(_) | Value::Map(_) => {}
            }
        }
        for (index, var) in spec.party.vars.values().enumerate() {
            if var.visible && var.start.as_number().is_some() {
                numeric.push(NumericFeature::PartyTotal(index));
                numeric.extend(var.name.is_some().then_some(NumericFeature::LeaderMeter(index)));
            }
        }
        numeric.extend([NumericFeature::Figure, NumericFeature::NamesLeader]);
        numeric.extend(
            (0..spec.actions.len())
                .flat_map(|action| [NumericFeature::Taken(action), NumericFeature::TakenHere(action)]),
        );
        Self { content, numeric, textual }
    }

    pub fn position(&self, feature: NumericFeature) -> Option<usize> {
        self.numeric.iter().position(|known| *known == feature)
    }

    pub fn item_id(&self, item: usize) -> &str {
        self.content.spec.items.get_index(item).map_or("", |(id, _)| id)
    }

    pub fn action_id(&self, action: usize) -> &str {
        self.content.spec.actions.get_index(action).map_or("", |(id, _)| id)
    }

    pub fn var_id(&self, var: usize) -> &str {
        self.content.spec.vars.get_index(var).map_or("", |(id, _)| id)
    }

    pub fn party_var_id(&self, var: usize) -> &str {
        self.content.spec.party.vars.get_index(var).map_or("", |(id, _)| id)
    }

    /// The id under which an option's costs tell of a change to this feature, if they do.
    pub fn cost_id(&self, feature: NumericFeature) -> Option<String> {
        let spec = &self.content.spec;
        Some(match feature {
            NumericFeature::Item(item) => self.item_id(item).to_owned(),
            NumericFeature::Cash => "cash".to_owned(),
            NumericFeature::DaysOut | NumericFeature::DaysLeft => "days".to_owned(),
            NumericFeature::Var(var) if spec.vars[var].name.is_some() => self.var_id(var).to_owned(),
            NumericFeature::PartyTotal(var) if spec.party.vars[var].name.is_some() => self.party_var_id(var).to_owned(),
            NumericFeature::LeaderMeter(var) => format!("leader.{}", self.party_var_id(var)),
            _ => return None,
        })
    }

    /// The stock of each item and then any cash, which are the first features.
    pub fn read_goods(&self, world: &World) -> impl Iterator<Item = f64> {
        world.inventory.0.iter().map(|stock| stock.count).chain(world.cents).map(|count| count as f64)
    }

    pub fn read_number(&self, feature: NumericFeature, world: &World, prompt: &Prompt, memory: &Memory) -> f64 {
        let route = self.content.route_for(&world.place);
        match feature {
            NumericFeature::Item(item) => world.inventory.0[item].count as f64,
            NumericFeature::Cash => world.cents.unwrap_or(0) as f64,
            NumericFeature::Alive => world.party.living().count() as f64,
            NumericFeature::DaysOut => world.days_out() as f64,
            NumericFeature::DaysLeft => {
                self.content.spec.deadline.as_ref().map_or(0, |last| last.days_since(world.date)) as f64
            }
            NumericFeature::Remaining => world.place.remaining(route) as f64,
            NumericFeature::ToNext => world.place.next(route).map_or(0, |way| way.distance) as f64,
            NumericFeature::Homeward => world.place.homeward.into(),
            NumericFeature::Var(var) => world.vars[var].as_number().unwrap_or(0.0),
            NumericFeature::Flag(var) => (world.vars[var] == Value::Flag(true)).into(),
            NumericFeature::PartyTotal(var) => {
                world.party.living().filter_map(|member| member.vars[var].as_number()).sum()
            }
            NumericFeature::LeaderMeter(var) => {
                world.party.0.first().and_then(|leader| leader.vars[var].as_number()).unwrap_or(0.0)
            }
            NumericFeature::Figure => Question::figure_in(&prompt.text),
            NumericFeature::NamesLeader => {
                world.party.0.first().is_some_and(|leader| prompt.text.contains(&leader.name)).into()
            }
            NumericFeature::Taken(action) => memory.taken[action].into(),
            NumericFeature::TakenHere(action) => memory.taken_here[action].into(),
        }
    }

    pub fn read_text(&self, feature: TextFeature, world: &World, memory: &Memory) -> String {
        match feature {
            TextFeature::Stop => world.place.at().map_or("", |stop| self.content.stop_id(stop)).to_owned(),
            TextFeature::PreviousAnswer => memory.previous.clone(),
            TextFeature::Var(var) => match &world.vars[var] {
                Value::Text(text) => text.clone(),
                _ => String::new(),
            },
        }
    }
}
