//! A grave as it is stored, and the choice of those that a journey passes.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::engine::base::text::excerpt;
use crate::engine::game::Grave;
use crate::engine::world::date::Date;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct StoredGrave {
    format: u64,
    journey: String,
    scenario: String,
    name: String,
    epitaph: String,
    date: String,
    from: String,
    to: Option<String>,
    along: i64,
}

impl StoredGrave {
    pub fn new(journey: &str, scenario: &str, grave: &Grave) -> Self {
        let Grave { name, epitaph, date, from, to, along } = grave.clone();
        Self {
            format: FORMAT,
            journey: journey.to_owned(),
            scenario: scenario.to_owned(),
            name,
            epitaph,
            date: date.to_string(),
            from,
            to,
            along,
        }
    }

    pub fn is_of_a_known_format(&self) -> bool {
        self.format == FORMAT
    }
}

/// The newest grave on each leg of a scenario's route, so that a much-played trail is not all headstones.
pub fn newest_on_each_leg(oldest_first: Vec<StoredGrave>, scenario: &str) -> Vec<Grave> {
    let mut by_leg = IndexMap::new();
    for stored in oldest_first.into_iter().filter(|grave| grave.scenario == scenario) {
        let Ok(date) = Date::parse(&stored.date) else { continue };
        let StoredGrave { name, epitaph, from, to, along, .. } = stored;
        let leg = (from.clone(), to.clone());
        by_leg.insert(leg, Grave { name: excerpt(&name), epitaph: excerpt(&epitaph), date, from, to, along });
    }
    by_leg.into_values().collect()
}
