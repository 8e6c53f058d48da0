//! What is always on view beside the story: the status, the party and the map.

use serde::Serialize;

use crate::engine::game::View;
use crate::engine::game::screens::{Figure, Panel, Standing};
use crate::engine::world::party::Member;
use crate::engine::world::route::Place;

#[derive(Clone, Serialize)]
pub struct Glance {
    status: Option<Panel>,
    party: Vec<ShownMember>,
    /// How many of the party are still to be named.
    vacancies: usize,
    chart: Chart,
}

#[derive(Clone, Serialize)]
struct ShownMember {
    name: String,
    about: String,
    fate: Option<String>,
    left: Option<String>,
    meters: Vec<Figure>,
    /// The id of their picture.
    portrait: Option<String>,
}

#[derive(Clone, Serialize)]
struct Chart {
    stops: Vec<ChartStop>,
    party: Position,
    summary: String,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct ChartStop {
    name: String,
    standing: Standing,
    has_store: bool,
    ways: Vec<ChartWay>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct ChartWay {
    to: usize,
    /// As it is told, so that the map gives no secret away.
    distance: i64,
    is_shown: bool,
    is_travelled: bool,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct Position {
    from: usize,
    to: usize,
    share: f64,
    is_homeward: bool,
}

impl Glance {
    pub fn new(view: View) -> Self {
        let members = view.world().party.0.clone();
        let vacancies = view.content().spec.party.size().saturating_sub(members.len());
        let party = members.into_iter().map(|member| ShownMember::new(member, view)).collect();
        Self { status: view.status_if_available(), party, vacancies, chart: Chart::new(view) }
    }

    pub fn leader(&self) -> Option<&str> {
        self.party.first().map(|member| member.name.as_str())
    }
}

impl ShownMember {
    fn new(member: Member, view: View) -> Self {
        let (about, meters) = (view.traits_of(&member), view.meters_of(&member));
        let person = member.person.as_deref().and_then(|id| view.content().spec.party.people.get(id));
        let portrait = person.and_then(|person| person.art.as_ref()).map(|art| art.value.clone());
        Self { about, meters, portrait, name: member.name, fate: member.fate, left: member.left }
    }
}

impl Chart {
    fn new(view: View) -> Self {
        let content = view.content();
        let place = view.world().place.clone();
        let walked = place.outward_stops();
        let stops = view.standings().into_iter().enumerate().map(|(stop, standing)| {
            let ways = content.route.0[stop].ways.iter().map(|way| {
                let is_travelled = walked.windows(2).any(|leg| leg == [stop, way.to]);
                let is_shown = is_travelled || view.shows_way(stop, way.to);
                ChartWay { to: way.to, distance: way.distance, is_shown, is_travelled }
            });
            let has_store = content.spec.store_rate(stop).is_some();
            ChartStop { name: content.stop_name(stop), standing, has_store, ways: ways.collect() }
        });
        Self { stops: stops.collect(), party: Position::new(&place, view), summary: view.progress() }
    }
}

impl Position {
    fn new(place: &Place, view: View) -> Self {
        let from = place.base();
        let to = place.heading.unwrap_or(from);
        let length = view.content().route_for(place).leg(from, to).max(place.along + 1);
        Self { from, to, share: place.along as f64 / length as f64, is_homeward: place.homeward }
    }
}
