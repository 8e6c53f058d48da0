//! Stories in YAML: choices, people, consequences and ways, through the real binary.

mod alps;
mod back;
mod checking;
mod costs;
mod forecasts;
mod meters;
mod pedlar;
mod people;
mod playing;
mod properties;
mod saving;
mod silent_mistakes;
mod travel;

use crate::playing::driver::Game;
use crate::support::Desk;

const PEDLAR: &str = include_str!("fixtures/pedlar.yaml");
const CARAVAN: &str = include_str!("fixtures/caravan.yaml");
const CAMP: &str = include_str!("fixtures/camp.yaml");

/// A desk holding `pedlar.yaml`, `caravan.yaml` and `camp.yaml`.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("pedlar.yaml", PEDLAR).write("caravan.yaml", CARAVAN).write("camp.yaml", CAMP);
    desk
}

/// A desk where `m.yaml` lays these lines over `camp.yaml`.
fn camp_with(yaml: &str) -> Desk {
    let desk = desk();
    desk.write("m.yaml", format!("extends: camp.yaml\n{yaml}\n"));
    desk
}

/// The lines that make this the event `e`.
fn event(body: &str) -> String {
    format!("events: {{ story: {{ pick: {{ e: {body} }} }} }}")
}

fn start(desk: &Desk) -> Game {
    Game::start(desk, &["play", "m.yaml", "--seed", "1"])
}
