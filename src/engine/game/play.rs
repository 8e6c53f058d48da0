//! The game with its player. The folders beside this file each add one part of play to it.

use std::cell::RefCell;

use super::player::Player;
use super::state::GameState;

pub struct Game {
    pub state: GameState,
    pub player: RefCell<Option<Box<dyn Player>>>,
}
