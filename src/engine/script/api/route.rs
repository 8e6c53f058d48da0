//! `route::`.

use rhai::{Array, Dynamic, Map};

use super::registry::{Api, not_negative};
use crate::engine::base::text::no_such;
use crate::engine::scenario::format::ids;
use crate::engine::script::convert::Str;
use crate::engine::script::data::Data;
use crate::engine::script::host::{GameResult, ScriptHost};
use crate::engine::world::route::Way;

pub fn register(api: &mut Api) {
    api.module = "route";
    functions! { api, host;
        /// The id of the stop that the party is at, or `""` between stops.
        looks at() -> Str { host.world().place.at().map_or("", |stop| host.content.stop_id(stop)).into() }
        /// The kind of that stop, or `""`.
        looks kind() -> Str {
            let kind = host.world().place.at().and_then(|stop| host.content.spec.route[stop].kind.as_ref());
            kind.map_or("", |kind| kind.as_str()).into()
        }
        /// The stop that the party is at, as a table: `id`, `name`, `full_name` (with its article), `kind`,
        /// `distance` (by the shortest way), `has_store`, `turns_back` and `data`. It is a fault between stops.
        looks here() -> Data {
            table(host, host.world().place.at().ok_or("the party is between stops; check `route::at() != \"\"` first")?)
        }
        /// The stop most recently reached.
        looks last_reached() -> Data { table(host, host.world().place.last_stop()) }
        /// The stop ahead. At an open fork it is the first way's; at the end of the route, the end itself.
        looks next() -> Data { table(host, next(host).map_or(host.world().place.base(), |way| way.to)) }
        /// The first stop of the route.
        looks start() -> Data { table(host, 0) }
        /// The last stop of the route.
        looks goal() -> Data { table(host, host.tables.stops.len().saturating_sub(1)) }
        /// The stop of this id.
        looks stop(stop: Str) -> Data { table(host, index_of(host, &stop)?) }
        /// All stops, in the order written.
        looks stops() -> Array { host.tables.stops.iter().cloned().map(Dynamic::from).collect() }
        /// The ways on from the stop that the party is at, each a table of `stop`, `distance` and `data`.
        looks ways() -> Array {
            let here = host.world().place.base();
            host.tables.ways[here][..ways(host).len()].iter().cloned().map(Dynamic::from).collect()
        }
        /// The ways on from any stop, as such tables.
        looks ways_from(stop: Str) -> Array {
            host.tables.ways[index_of(host, &stop)?].iter().cloned().map(Dynamic::from).collect()
        }
        /// A map of the `items` that the way from one stop to another `needs`, with any `cash` in cents.
        looks needs(stop: Str, to: Str) -> Map {
            let way = host.content.spec.way(index_of(host, &stop)?, index_of(host, &to)?);
            let needs = way.and_then(|way| way.needs.as_ref());
            let items = needs.iter().flat_map(|needs| &needs.items).map(|(id, count)| (id.as_str(), count.0));
            let cash = needs.and_then(|needs| Some(("cash", needs.cash.as_ref()?.0)));
            items.chain(cash).map(|(id, amount)| (id.into(), amount.into())).collect()
        }
        /// The way that the party is on, or would take next, as such a table. At an open fork it is the first; at the
        /// end of the route, the one that led there.
        looks way() -> Data {
            let (route, place) = (&host.content.route, &host.world().place);
            let came_by = || Some((*place.path.iter().nth_back(1)?, place.base()));
            let (from, to) = place.leg_ends(route).or_else(came_by).unwrap_or_default();
            let index = route.0[from].ways.iter().position(|way| way.to == to).unwrap_or(0);
            host.tables.ways[from].get(index).ok_or("there is no way here")?.clone()
        }
        /// Whether the party is at a stop from which every way is past the `until` of its `needs`.
        looks is_closed() -> bool {
            let (here, today) = (host.world().place.base(), host.world().date);
            let until = |way: &Way| Some(host.content.spec.way(here, way.to)?.needs.as_ref()?.until.as_ref()?.value);
            let is_past = |way: &Way| until(way).is_some_and(|until| until < today);
            host.world().place.heading.is_none() && !ways(host).is_empty() && ways(host).iter().all(is_past)
        }
        /// All the distance that has been travelled.
        looks travelled() -> i64 { host.world().place.travelled }
        /// The distance to the stop ahead.
        looks to_next() -> i64 { next(host).map_or(0, |way| way.distance) }
        /// The distance to the journey's end by the shortest way, the way home included if it turns back.
        looks remaining() -> i64 {
            let place = &host.world().place;
            place.remaining(host.content.route_for(place))
        }
        /// The distance back to the start, along the way that the party came.
        looks from_start() -> i64 { host.world().place.outward(&host.content.true_route) }
        /// Whether the stop lies on that way back, or the party is at it.
        looks passed(stop: Str) -> bool { host.world().place.path.contains(&index_of(host, &stop)?) }
        /// Whether the party has turned back.
        looks homeward() -> bool { host.world().place.homeward }
        /// Whether there is nowhere further to go: the end of the route, or home again.
        looks arrived() -> bool { next(host).is_none() }
        /// A distance with its unit, such as `1,200 km`.
        looks text(distance: i64) -> String { host.content.distance_text(distance) }
        /// Moves on, but never past the next stop, and gives how far the party went. At an open fork it asks
        /// the way first, as `fork.STOP`. What is `along` the way happens as it is passed. A stop is announced once
        /// the script has ended.
        acts advance(distance: i64) -> i64 { host.hooks()?.travel(not_negative(distance, "use `route::turn_back`")?)? }
        /// The true distance to the next of the way's `along`, or else to the stop ahead.
        acts to_halt() -> i64 {
            let place = &host.world().place;
            let halt = host.content.halts_ahead(place).next().map(|(distance, _)| distance);
            halt.or_else(|| Some(place.next(&host.content.true_route)?.distance)).unwrap_or(0)
        }
        /// Asks the way now, if the party is at an open fork. Gives false, having said why, if no way is open.
        acts choose_way() -> bool { host.hooks()?.choose_way()? }
        /// At a fork, takes the way to this stop, so that the game need not ask.
        acts head_for(stop: Str) {
            let ways = ways(host).iter().map(|way| way.to);
            let to = ways.clone().find(|to| host.content.stop_id(*to) == stop.as_str());
            let to = to.ok_or_else(|| no_such("way from here to", &stop, ways.map(|to| host.content.stop_id(to))))?;
            host.world_mut().place.heading = Some(to);
        }
        /// Turns the party round for good. It goes home the way it came, by the same stops.
        acts turn_back() { host.world_mut().place.homeward = true }
    }
}

fn table(host: &ScriptHost, stop: usize) -> Data {
    host.tables.stops[stop].clone()
}

fn next(host: &ScriptHost) -> Option<Way> {
    let place = &host.world().place;
    place.next(host.content.route_for(place))
}

fn ways(host: &ScriptHost) -> &[Way] {
    let place = &host.world().place;
    match place.at() {
        Some(stop) if !place.homeward => &host.content.route.0[stop].ways,
        _ => &[],
    }
}

fn index_of(host: &ScriptHost, id: &str) -> GameResult<usize> {
    let stops = &host.content.spec.route;
    Ok(stops.get_index_of(id).ok_or_else(|| no_such("stop", id, ids(stops)))?)
}
