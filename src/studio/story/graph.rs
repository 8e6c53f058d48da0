//! A trail as diagrams: one of its route, and one for each event with what follows from it. One diagram of everything
//! would be unreadable on a long trail. Each event is drawn in full once, under the first thing that leads to it.

use std::collections::{HashSet, VecDeque};

use serde::Serialize;

use super::diagram::{Diagram, Edge, Node, NodeKind, action_key, ending_key, scene_key, stop_key, way_key, words};
use super::effects::{self, var_name};
use crate::engine::base::source::Span;
use crate::engine::base::text::label_for;
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::format::{Outcome, Scene, ids, path_of};
use crate::engine::scenario::yaml::{self, Id};
use crate::studio::editing::Place;

/// An event that would start further to the right gets a diagram of its own.
const LAST_COLUMN_FOR_AN_EVENT: usize = 3;

#[derive(Serialize)]
pub struct Graph {
    route: Diagram,
    sections: Vec<Section>,
    endings: Vec<Node>,
    bots: Vec<String>,
    has_scores: bool,
}

#[derive(Serialize)]
struct Section {
    cause: Cause,
    name: String,
    key: Option<String>,
    place: Place,
    diagrams: Vec<Diagram>,
}

/// What brings a section's events.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Cause {
    Way,
    Stop,
    Action,
    Min,
    Max,
    /// A value under `rules` is the event's id.
    Rule,
    Table,
    /// Nothing in the YAML leads to them.
    Script,
}

/// A section that is yet to be drawn, with the ids of its events and tables.
struct Heading<'a>(Section, Vec<&'a str>);

fn heading<'a>(cause: Cause, name: String, key: Option<String>, span: &Span, ids: Vec<&'a str>) -> Heading<'a> {
    Heading(Section { cause, name, key, place: span.into(), diagrams: Vec::new() }, ids)
}

pub fn of(content: &ScenarioContent) -> Graph {
    let spec = &content.spec;
    let mut headings = route_headings(content);
    headings.extend(other_headings(content));
    let named: HashSet<&str> = headings.iter().flat_map(|Heading(_, ids)| ids.iter().copied()).collect();
    let (rolled, unrolled): (Vec<_>, Vec<_>) = spec.events.iter().partition(|(id, table)| {
        table.after.as_ref().is_none_or(|after| !after.is_empty()) || named.contains(id.as_str())
    });
    for (id, table) in rolled {
        let events = table.entries().map(|(id, _)| id.as_str()).filter(|id| !named.contains(id)).collect();
        headings.push(heading(Cause::Table, label_for(id), None, &id.span, events));
    }
    let mut drawer = Drawer {
        content,
        reserved: headings.iter().flat_map(|Heading(_, ids)| ids.iter().copied()).collect(),
        drawn: HashSet::new(),
        waiting: VecDeque::new(),
    };
    let mut sections: Vec<Section> = headings.into_iter().map(|heading| drawer.section(heading)).collect();
    // An event that another leads to is drawn with that one, unless they only lead to each other.
    let scenes = spec.placed_scenes();
    let led_to: HashSet<&str> =
        scenes.iter().flat_map(|placed| follow_ups(placed.scene)).map(|(id, _)| id.as_str()).collect();
    for may_be_led_to in [false, true] {
        for (id, table) in &unrolled {
            let Heading(mut section, _) = heading(Cause::Script, label_for(id), None, &id.span, Vec::new());
            for (event, _) in table.entries().filter(|(event, _)| may_be_led_to || !led_to.contains(event.as_str())) {
                if !drawer.drawn.contains(event.as_str()) {
                    section.diagrams.extend(drawer.diagrams(event));
                }
            }
            sections.push(section);
        }
    }
    sections.retain(|section| !section.diagrams.is_empty());
    Graph {
        route: route(content),
        sections,
        endings: ids(&spec.endings).filter_map(|id| ending(content, id, Some(ending_key(id)))).collect(),
        bots: ids(&spec.bots).map(String::from).collect(),
        has_scores: spec.endings.values().any(|ending| ending.score.is_some()),
    }
}

/// A mod's own entry for an inherited part is where its author wants to be taken.
fn span_of<'a>(content: &'a ScenarioContent, table: &str, id: &'a Id) -> &'a Span {
    content.merged.get(table).and_then(|table| table.get(id)).map_or(&id.span, |node| &node.span)
}

/// Each way as the stop that it leaves, the one that it reaches, and its length.
fn ways(content: &ScenarioContent) -> impl Iterator<Item = (usize, usize, i64)> {
    let stops = content.true_route.0.iter().enumerate();
    stops.flat_map(|(from, stop)| stop.ways.iter().map(move |way| (from, way.to, way.distance)))
}

fn route(content: &ScenarioContent) -> Diagram {
    let node = |(stop, id): (usize, &Id)| {
        Node::new(NodeKind::Stop, content.stop_name(stop), span_of(content, "route", id), Some(stop_key(id)))
    };
    let edge = |(from, to, distance)| Edge {
        from,
        to,
        is_later: false,
        label: Some(content.distance_text(distance)),
        key: Some(way_key(content.stop_id(from), content.stop_id(to))),
    };
    Diagram {
        nodes: content.spec.route.keys().enumerate().map(node).collect(),
        edges: ways(content).map(edge).collect(),
    }
}

fn as_strs(ids: &[Id]) -> Vec<&str> {
    ids.iter().map(|id| id.as_str()).collect()
}

fn route_headings(content: &ScenarioContent) -> Vec<Heading<'_>> {
    let mut headings = Vec::new();
    for (index, (id, stop)) in content.spec.route.iter().enumerate() {
        for (from, to, _) in ways(content).filter(|(_, to, _)| *to == index) {
            let along = content.spec.along(from, to);
            let Some(first) = along.first() else { continue };
            let name = format!("{} → {}", content.stop_name(from), content.stop_name(to));
            let key = way_key(content.stop_id(from), id);
            headings.push(heading(Cause::Way, name, Some(key), &first.span, as_strs(along)));
        }
        let span = span_of(content, "route", id);
        headings.push(heading(Cause::Stop, content.stop_name(index), Some(stop_key(id)), span, as_strs(&stop.event)));
    }
    headings
}

fn other_headings(content: &ScenarioContent) -> Vec<Heading<'_>> {
    let spec = &content.spec;
    let mut headings = Vec::new();
    for (id, action) in &spec.actions {
        let name = action.label.as_ref().map_or_else(|| label_for(id), words);
        let events = as_strs(action.event.as_slice());
        headings.push(heading(Cause::Action, name, Some(action_key(id)), span_of(content, "actions", id), events));
    }
    for vars in [&spec.vars, &spec.party.vars] {
        for (id, var) in vars {
            for (cause, event) in [(Cause::Min, &var.at_min), (Cause::Max, &var.at_max)] {
                headings.push(heading(cause, var_name(id, vars), None, &id.span, as_strs(event.as_slice())));
            }
        }
    }
    let mut rules: VecDeque<(String, &yaml::Node)> =
        spec.rules.iter().map(|(id, node)| (id.value.clone(), node)).collect();
    while let Some((path, node)) = rules.pop_front() {
        rules.extend(node.map().into_iter().flatten().map(|(id, inner)| (path_of(&path, id), inner)));
        if let Some(event) = node.text().filter(|text| spec.event(text).is_some()) {
            headings.push(heading(Cause::Rule, path, None, &node.span, vec![event]));
        }
    }
    headings
}

fn ending(content: &ScenarioContent, id: &str, key: Option<String>) -> Option<Node> {
    let (id, ending) = content.spec.endings.get_key_value(id)?;
    let kind = match *ending.outcome {
        Outcome::Won => NodeKind::Won,
        Outcome::Lost => NodeKind::Lost,
        Outcome::Quit => NodeKind::Quit,
    };
    Some(Node {
        says: ending.says.as_ref().map(words),
        ..Node::new(kind, label_for(id), span_of(content, "endings", id), key)
    })
}

/// The events that a scene leads to, each with whether it comes later.
fn follow_ups(scene: &Scene) -> impl Iterator<Item = (&Id, bool)> {
    scene.goto.iter().map(|id| (id, false)).chain(scene.later.iter().map(|later| (&later.event, true)))
}

struct Drawer<'a> {
    content: &'a ScenarioContent,
    /// The events that a section lists, or that are waiting.
    reserved: HashSet<&'a str>,
    drawn: HashSet<&'a str>,
    /// The events that did not fit into the diagram that leads to them.
    waiting: VecDeque<&'a str>,
}

impl<'a> Drawer<'a> {
    fn section(&mut self, Heading(mut section, ids): Heading<'a>) -> Section {
        section.diagrams = ids.into_iter().flat_map(|id| self.diagrams(id)).collect();
        section
    }

    /// That of an event or a table, and those of the events that did not fit into it.
    fn diagrams(&mut self, id: &'a str) -> Vec<Diagram> {
        let mut diagrams = Vec::new();
        self.waiting.push_back(id);
        while let Some(id) = self.waiting.pop_front() {
            let mut diagram = Diagram::default();
            match self.content.spec.event(id) {
                Some((id, event)) if self.drawn.insert(id) => {
                    _ = self.scene(&mut diagram, NodeKind::Event, id, id, event, 0)
                }
                _ => diagram.nodes.extend(self.mention(id)),
            }
            diagrams.push(diagram);
        }
        diagrams
    }

    fn mention(&self, id: &str) -> Option<Node> {
        let spec = &self.content.spec;
        let event = spec.event(id).map(|(id, _)| (NodeKind::Event, id));
        let (kind, id) = event.or_else(|| Some((NodeKind::Table, spec.events.get_key_value(id)?.0)))?;
        Some(Node::new(kind, label_for(id), &id.span, None))
    }

    /// Adds a scene with all that follows from it, and gives its position.
    fn scene(
        &mut self,
        diagram: &mut Diagram,
        kind: NodeKind,
        path: &str,
        id: &Id,
        scene: &'a Scene,
        column: usize,
    ) -> usize {
        let label = scene.label.as_ref().map_or_else(|| label_for(id), words);
        let from = diagram.add(Node {
            says: scene.says.as_ref().or(scene.question.as_ref()).map(words),
            effects: effects::of(scene, self.content),
            ..Node::new(kind, label, &id.span, Some(scene_key(path)))
        });
        let edge = |to, is_later, path: &str| Edge { from, to, is_later, label: None, key: Some(scene_key(path)) };
        for (kind, inner) in [(NodeKind::Outcome, &scene.outcomes), (NodeKind::Choice, &scene.choices)] {
            for (id, inner) in inner {
                let path = path_of(path, id);
                let to = self.scene(diagram, kind, &path, id, inner, column + 1);
                diagram.edges.push(edge(to, false, &path));
            }
        }
        for (event, is_later) in follow_ups(scene) {
            if let Some(to) = self.follow_up(diagram, event, column + 1) {
                diagram.edges.push(edge(to, is_later, path));
            }
        }
        if let Some(ending) = scene.ending.as_ref().and_then(|id| ending(self.content, id, None)) {
            let to = diagram.add(ending);
            diagram.edges.push(edge(to, false, path));
        }
        from
    }

    fn follow_up(&mut self, diagram: &mut Diagram, id: &str, column: usize) -> Option<usize> {
        let (id, event) = self.content.spec.event(id)?;
        let key = Some(scene_key(id));
        if let Some(here) = diagram.nodes.iter().position(|node| node.key == key) {
            return Some(here);
        }
        if !self.drawn.contains(id.as_str()) && self.reserved.insert(id) {
            if column <= LAST_COLUMN_FOR_AN_EVENT {
                self.drawn.insert(id);
                return Some(self.scene(diagram, NodeKind::Event, id, id, event, column));
            }
            self.waiting.push_back(id);
        }
        Some(diagram.add(self.mention(id)?))
    }
}
