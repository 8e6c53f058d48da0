//! The stops, the ways between them, and where the party is.

/// A way on from a stop. Ways only lead to later stops, so a route has no loops.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Way {
    pub to: usize,
    pub distance: i64,
}

#[derive(Debug, Clone, Default)]
pub struct Waypoint {
    pub ways: Vec<Way>,
    /// On a route as it is told: the ways as they really are.
    pub true_ways: Vec<Way>,
    /// The party turns round here, and goes home the way it came.
    pub turns_back: bool,
    /// By the shortest way. None if no way leads here.
    pub from_start: Option<i64>,
    /// The stop before this one on the shortest way.
    previous: Option<usize>,
    /// By the shortest way to the end, and then home if the route turns back there.
    to_end: i64,
}

/// Stops are known by their index here; saves and tests use ids.
#[derive(Debug, Clone, Default)]
pub struct Route(pub Vec<Waypoint>);

impl Route {
    pub fn new(stops: impl IntoIterator<Item = (Vec<Way>, bool)>) -> Self {
        let mut stops: Vec<Waypoint> =
            stops.into_iter().map(|(ways, turns_back)| Waypoint { ways, turns_back, ..Waypoint::default() }).collect();
        if let Some(first) = stops.first_mut() {
            first.from_start = Some(0);
        }
        for index in 0..stops.len() {
            let Some(here) = stops[index].from_start else { continue };
            for way in stops[index].ways.clone() {
                let (stop, distance) = (&mut stops[way.to], here + way.distance);
                if stop.from_start.is_none_or(|known| distance < known) {
                    (stop.from_start, stop.previous) = (Some(distance), Some(index));
                }
            }
        }
        for index in (0..stops.len()).rev() {
            let stop = &stops[index];
            let home = if stop.turns_back { stop.from_start.unwrap_or(0) } else { 0 };
            stops[index].to_end = stop.ways.iter().map(|way| way.distance + stops[way.to].to_end).min().unwrap_or(home);
        }
        Self(stops)
    }

    pub fn distance_of(&self, stop: usize) -> i64 {
        self.0[stop].from_start.unwrap_or(0)
    }

    pub fn leg(&self, from: usize, to: usize) -> i64 {
        let way = self.0[from].ways.iter().find(|way| way.to == to);
        // A save may have walked a leg that an edit has since split in two.
        way.map_or_else(|| (self.distance_of(to) - self.distance_of(from)).max(1), |way| way.distance)
    }

    /// The stop to make for next, on the way from one stop to a later one. A direct way comes first.
    pub fn way_toward(&self, from: usize, goal: usize) -> Option<usize> {
        let mut leads_there = vec![false; self.0.len()];
        for stop in (from..=goal).rev() {
            leads_there[stop] = stop == goal || self.0[stop].ways.iter().any(|way| leads_there[way.to]);
        }
        self.0[from].ways.iter().map(|way| way.to).filter(|to| leads_there[*to]).max()
    }

    /// How far each stop is from this one, by the shortest way. None where no way leads.
    fn distances_from(&self, start: usize) -> Vec<Option<i64>> {
        let mut distances = vec![None; self.0.len()];
        distances[start] = Some(0);
        self.extend_distances(start, &mut distances);
        distances
    }

    /// Fills in the shortest distances beyond `start`, from those that are known.
    pub fn extend_distances(&self, start: usize, distances: &mut [Option<i64>]) {
        for from in start..distances.len() {
            let Some(here) = distances[from] else { continue };
            for way in &self.0[from].ways {
                let distance = here + way.distance;
                distances[way.to] = Some(distances[way.to].map_or(distance, |known| known.min(distance)));
            }
        }
    }

    /// The first stop that all these ways lead to, and how far it is by each.
    pub fn junction(&self, ways: &[&Way]) -> Option<(usize, Vec<i64>)> {
        let onward: Vec<_> = ways.iter().map(|way| (way.distance, self.distances_from(way.to))).collect();
        (0..self.0.len()).find_map(|stop| {
            let totals = onward.iter().map(|(leg, beyond)| Some(leg + beyond[stop]?));
            Some((stop, totals.collect::<Option<_>>()?))
        })
    }

    /// The party at a stop, having come by the shortest way.
    pub fn place_at(&self, stop: usize) -> Place {
        let mut path: Vec<usize> = std::iter::successors(Some(stop), |stop| self.0[*stop].previous).collect();
        path.reverse();
        Place { path, travelled: self.distance_of(stop), homeward: self.0[stop].turns_back, ..Place::default() }
    }
}

/// A point on the route, always measured outward: `along` the way from the last stop of `path`
/// towards `heading`, whichever way the party faces.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Place {
    pub path: Vec<usize>,
    pub heading: Option<usize>,
    pub along: i64,
    pub homeward: bool,
    pub travelled: i64,
    /// The stops that the party has left on its way home.
    pub beyond: Vec<usize>,
}

impl Place {
    /// The stop that the party is at, or else the nearest one on the side of the start.
    pub fn base(&self) -> usize {
        self.path.last().copied().unwrap_or(0)
    }

    pub fn at(&self) -> Option<usize> {
        if self.along == 0 { Some(self.base()) } else { None }
    }

    /// The stops of the way out, as far as the party went.
    pub fn outward_stops(&self) -> Vec<usize> {
        self.path.iter().chain(self.beyond.iter().rev()).copied().collect()
    }

    /// The stop most recently reached.
    pub fn last_stop(&self) -> usize {
        match self.heading {
            Some(stop) if self.homeward && self.along > 0 => stop,
            _ => self.base(),
        }
    }

    /// The next stop and the distance to it. At a fork not yet decided, the first way counts.
    pub fn next(&self, route: &Route) -> Option<Way> {
        let base = self.base();
        if !self.homeward {
            let to = self.heading.or_else(|| route.0[base].ways.first().map(|way| way.to))?;
            return Some(Way { to, distance: self.left_of_leg(route, to) });
        }
        if self.along > 0 {
            return Some(Way { to: base, distance: self.along });
        }
        let to = *self.path.iter().nth_back(1)?;
        Some(Way { to, distance: route.leg(to, base) })
    }

    /// A way's true length is found out on coming to where it was told to end.
    fn left_of_leg(&self, route: &Route, to: usize) -> i64 {
        let told = route.leg(self.base(), to);
        let true_way = route.0[self.base()].true_ways.iter().find(|way| way.to == to && self.along >= told);
        (true_way.map_or(told, |way| way.distance) - self.along).max(1)
    }

    pub fn is_past_told_end(&self, told: &Route) -> bool {
        !self.homeward && self.heading.is_some_and(|to| self.along >= told.leg(self.base(), to))
    }

    /// The stops at the two ends of the way that the party is on or would take next, the one nearer the start first.
    pub fn leg_ends(&self, route: &Route) -> Option<(usize, usize)> {
        let next = self.next(route)?.to;
        Some(if self.homeward { (next, self.last_stop()) } else { (self.base(), next) })
    }

    pub fn is_at_open_fork(&self, route: &Route) -> bool {
        !self.homeward && self.heading.is_none() && route.0[self.base()].ways.len() > 1
    }

    /// How far the start is, back along the way that the party came.
    pub fn outward(&self, route: &Route) -> i64 {
        self.path.windows(2).map(|leg| route.leg(leg[0], leg[1])).sum::<i64>() + self.along
    }

    pub fn remaining(&self, route: &Route) -> i64 {
        match self.heading {
            _ if self.homeward => self.outward(route),
            Some(to) => self.left_of_leg(route, to) + route.0[to].to_end,
            None => route.0[self.base()].to_end,
        }
    }

    /// Moves on, but never past the next stop. Returns how far the party went.
    pub fn advance(&mut self, route: &Route, distance: i64) -> i64 {
        if distance <= 0 {
            return 0;
        }
        let Some(next) = self.next(route) else { return 0 };
        let gone = distance.min(next.distance);
        self.travelled = self.travelled.saturating_add(gone);
        if self.homeward {
            if self.along == 0 {
                self.heading = self.path.pop();
                self.beyond.extend(self.heading);
            }
            self.along = next.distance - gone;
        } else if gone < next.distance {
            (self.heading, self.along) = (Some(next.to), self.along + gone);
        } else {
            self.path.push(next.to);
            (self.along, self.homeward) = (0, route.0[next.to].turns_back);
        }
        if self.along == 0 {
            self.heading = None;
        }
        gone
    }

    /// Moves on through any stops, by the first way at forks. Returns how far the party went.
    pub fn skip_ahead(&mut self, route: &Route, distance: i64) -> i64 {
        let mut left = distance;
        while let gone @ 1.. = self.advance(route, left) {
            left -= gone;
        }
        distance - left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn way(to: usize, distance: i64) -> Way {
        Way { to, distance }
    }

    #[test]
    fn a_fork_counts_the_shortest_way_until_one_is_taken() {
        let route =
            Route::new([vec![way(1, 50), way(2, 10)], vec![way(3, 50)], vec![way(3, 10)], vec![]].map(|w| (w, false)));
        let mut place = route.place_at(0);
        assert!(place.is_at_open_fork(&route));
        assert_eq!(place.remaining(&route), 20);
        place.heading = Some(1);
        assert_eq!((place.advance(&route, 70), place.at(), place.remaining(&route)), (50, Some(1), 50));
        assert_eq!(route.place_at(3).path, [0, 2, 3]);
    }

    #[test]
    fn out_and_back_passes_each_stop_twice() {
        let route = Route::new([(vec![way(1, 10)], false), (vec![way(2, 20)], false), (vec![], true)]);
        let mut place = route.place_at(0);
        assert_eq!(place.remaining(&route), 60);
        assert_eq!(place.skip_ahead(&route, 35), 35);
        assert_eq!((place.last_stop(), place.next(&route), place.remaining(&route)), (2, Some(way(1, 15)), 25));
        assert_eq!((place.skip_ahead(&route, 99), place.at(), place.next(&route)), (25, Some(0), None));
        assert_eq!(place.travelled, 60);
    }
}
