//! What scripts can ask of the game.

use super::message::Message;
use super::play::Game;
use super::state::look_up;
use crate::engine::base::costs::Expectation;
use crate::engine::base::prompt::{Answer, Prompt};
use crate::engine::base::text::one_line;
use crate::engine::scenario::format::Url;
use crate::engine::script::{GameHooks, GameResult, Tone};

impl GameHooks for Game {
    fn say(&self, tone: Tone, text: &str) -> GameResult {
        self.speak(tone, text)
    }

    fn show_art(&self, id: &str) -> GameResult {
        self.show_picture(id)
    }

    fn show_link(&self, title: &str, url: &Url) -> GameResult {
        self.state.runner.host.guard.spend_text(&[title, &url.0].concat())?;
        self.tell(Message::Link { title: &one_line(title), url: &url.0 })
    }

    fn show_status(&self) -> GameResult {
        self.state.runner.host.guard.spend_run()?;
        self.tell(Message::Status)
    }

    fn ask(&self, prompt: Prompt) -> GameResult<Answer> {
        self.ask_until_answered(prompt, &|_| Ok(None))
    }

    fn travel(&self, distance: i64) -> GameResult<i64> {
        self.advance(distance)
    }

    fn choose_way(&self) -> GameResult<bool> {
        self.choose_way_if_at_fork()
    }

    fn advance_date(&self, days: i64) -> GameResult {
        self.pass_days(days)
    }

    fn open_store(&self) -> GameResult {
        self.visit_store()
    }

    fn roll_table(&self, id: &str) -> GameResult<Vec<String>> {
        let happened = self.roll(id, look_up(&self.state.spec().events, "table", id)?.1, &|| Ok(()))?;
        Ok(happened.into_iter().map(String::from).collect())
    }

    fn table_chance(&self, id: &str) -> GameResult<f64> {
        self.chance_of(look_up(&self.state.spec().events, "table", id)?.1)
    }

    fn run_event(&self, id: &str) -> GameResult {
        let (id, event) = self.state.event_named(id)?;
        self.force_event(id, event)
    }

    fn bring_event_if_possible(&self, id: &str) -> GameResult<bool> {
        self.bring_event(id, Default::default())
    }

    fn expect_option(&self, question: &str, option: &str) -> Expectation {
        self.expectation(question, option).unwrap_or_default()
    }

    fn join(&self, person: &str) -> GameResult<usize> {
        self.add_person(person)
    }

    fn play_puzzle(&self, id: Option<&str>) -> GameResult<bool> {
        self.puzzle(id)
    }
}
