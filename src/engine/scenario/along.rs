//! Where the events along a way happen.

use super::ScenarioContent;
use super::yaml::Id;
use crate::engine::world::route::Place;

impl ScenarioContent {
    /// Each entry of `along` that is still ahead on this way, with how far off it is. The way home has none.
    pub fn halts_ahead(&self, place: &Place) -> impl Iterator<Item = (i64, &Id)> + use<'_> {
        let (from, gone) = (place.base(), place.along);
        let next = place.next(&self.true_route).filter(|_| !place.homeward);
        let (ids, length) = next.map_or((&[][..], 0), |way| (self.spec.along(from, way.to), gone + way.distance));
        let position = move |number: i64| (length * number / (ids.len() as i64 + 1)).max(1);
        (1..).zip(ids).map(move |(number, id)| (position(number) - gone, id)).filter(|(distance, _)| *distance > 0)
    }

    /// The entries of `along` that the party has passed on this way.
    pub fn halts_behind(&self, place: &Place) -> Vec<&str> {
        let Some(way) = place.next(&self.true_route).filter(|_| !place.homeward) else { return Vec::new() };
        let ids = self.spec.along(place.base(), way.to);
        ids[..ids.len() - self.halts_ahead(place).count()].iter().map(|id| id.as_str()).collect()
    }
}
