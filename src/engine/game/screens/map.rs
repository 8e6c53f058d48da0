//! Working out the map.

use super::data::{MapRow, MapScreen, Standing};
use crate::engine::base::text::one_line;
use crate::engine::game::state::GameState;
use crate::engine::language::tr;
use crate::engine::script::{GameResult, Local};
use crate::engine::world::route::Place;

impl GameState {
    pub fn map(&self) -> GameResult<MapScreen> {
        let content = self.content();
        let place = self.world().place.clone();
        let mut rows = Vec::new();
        let on_the_way = self.distances_along_the_way(&place);
        let shown = |stop: usize| on_the_way[stop].unwrap_or(content.route.distance_of(stop));
        for (index, waypoint) in content.route.0.iter().enumerate() {
            let standing = standing(&place, index, on_the_way[index].is_some());
            let mut notes = self.notes_on(index)?;
            // Where ways join, the distance is by the shortest, so the two rows do not give the length of another.
            for way in waypoint.ways.iter().filter(|way| shown(index) + way.distance != shown(way.to)) {
                if standing != Standing::Passed && self.shows_way(index, way.to)? {
                    let (distance, stop) = (content.distance_text(way.distance), content.stop_name(way.to));
                    notes.push(tr!(self.language(), "map-leg", distance = distance, stop = stop));
                }
            }
            let distance = content.distance_text(shown(index));
            rows.push(MapRow { standing, name: content.stop_name(index), distance, notes });
        }
        if place.at().is_none() {
            let outward = place.outward(&content.true_route);
            let distance = content.distance_text(outward);
            let name = tr!(self.language(), "map-on-the-way");
            let party = MapRow { standing: Standing::Here, name, distance, notes: Vec::new() };
            // Stops of other ways may lie between, and the distances should still run in order.
            let next = place.heading.unwrap_or(place.base() + 1);
            rows.insert((place.base() + 1..next).find(|stop| shown(*stop) > outward).unwrap_or(next), party);
        }
        Ok(MapScreen { rows, summary: self.progress() })
    }

    pub fn standings(&self) -> Vec<Standing> {
        let place = &self.world().place;
        let distances = self.distances_along_the_way(place).into_iter().enumerate();
        distances.map(|(stop, distance)| standing(place, stop, distance.is_some())).collect()
    }

    /// How far the party has come and has to go, in a sentence or two.
    pub fn progress(&self) -> String {
        let content = self.content();
        let place = &self.world().place;
        let route = content.route_for(place);
        let language = self.language();
        let done = content.distance_text(place.travelled);
        let left = content.distance_text(place.remaining(route));
        let mut sentences = vec![tr!(language, "map-progress", done = done, left = left)];
        if place.homeward {
            sentences.push(tr!(language, "map-homeward"));
        }
        if let Some(way) = place.next(route)
            && !place.is_at_open_fork(route)
        {
            let distance = content.distance_text(way.distance);
            sentences.push(tr!(language, "map-next", distance = distance, stop = content.stop_full_name(way.to)));
        }
        sentences.join(" ")
    }

    /// How far each stop is from the start: by the way that the party came, and from there by the shortest ways as
    /// they are told. None for a stop that is not on its way.
    fn distances_along_the_way(&self, place: &Place) -> Vec<Option<i64>> {
        let told = &self.content().route;
        let true_route = &self.content().true_route;
        let mut distances = vec![None; told.0.len()];
        let walked = place.outward_stops();
        let mut so_far = 0;
        for (index, stop) in walked.iter().enumerate() {
            so_far += if index == 0 { 0 } else { true_route.leg(walked[index - 1], *stop) };
            distances[*stop] = Some(so_far);
        }
        if place.homeward {
            return distances;
        }
        if let (Some(to), Some(way)) = (place.heading, place.next(told)) {
            distances[to] = Some(so_far + place.along + way.distance);
        }
        told.extend_distances(place.heading.unwrap_or(place.base()), &mut distances);
        distances
    }

    pub fn shows_way(&self, from: usize, to: usize) -> GameResult<bool> {
        match self.spec().way(from, to) {
            Some(way) if way.when.is_some() && self.world().party.0.is_empty() => Ok(false),
            Some(way) => self.runner.holds(&way.when),
            None => Ok(true),
        }
    }

    fn notes_on(&self, stop: usize) -> GameResult<Vec<String>> {
        let content = self.content();
        let language = self.language();
        let has_party = !self.world().party.0.is_empty();
        let mut notes = Vec::new();
        let mut ways = Vec::new();
        for way in &content.route.0[stop].ways {
            if self.shows_way(stop, way.to)? {
                ways.push(content.stop_name(way.to));
            }
        }
        if content.spec.store_rate(stop).is_some() {
            notes.push(tr!(language, "map-store"));
        }
        if ways.len() > 1 {
            notes.push(tr!(language, "map-fork", ways = language.or(&ways)));
        }
        if content.route.0[stop].turns_back {
            notes.push(tr!(language, "map-turn-back"));
        }
        if has_party && let Some(note) = &content.spec.map.note {
            notes.push(one_line(&self.runner.text_with(note, Local::Stop(stop))?));
        }
        notes.retain(|note| !note.is_empty());
        Ok(notes)
    }
}

fn standing(place: &Place, stop: usize, is_on_the_way: bool) -> Standing {
    let behind = if place.homeward { &place.beyond } else { &place.path };
    if place.at() == Some(stop) {
        Standing::Here
    } else if !is_on_the_way {
        Standing::OffTheWay
    } else if behind.contains(&stop) {
        Standing::Passed
    } else {
        Standing::Ahead
    }
}
