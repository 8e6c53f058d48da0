//! Running compiled code, and turning what comes back into the host's types.

use rhai::{Dynamic, EvalAltResult};

use super::convert::{FromScript, MemberRef, display};
use super::data::Data;
use super::errors::faults::{self, Origin};
use super::host::{GameResult, Halt, Mode};
use super::{Compiled, ScriptRunner};
use crate::engine::base::source::Span;
use crate::engine::scenario::code::{Code, Condition, Formula, Part, Script, Text};
use crate::engine::scenario::format::{Chance, Count, Weight};
use crate::engine::world::chance;
use crate::engine::world::date::Date;

/// What a piece of text knows besides the game.
#[derive(Clone, Copy)]
pub enum Local<'a> {
    None,
    Stop(usize),
    Grave { name: &'a str, epitaph: &'a str, date: Date },
}

impl ScriptRunner {
    pub(super) fn guarded<T>(
        &self,
        origin: Origin,
        mode: Mode,
        run: impl FnOnce() -> Result<T, Box<EvalAltResult>>,
    ) -> GameResult<T> {
        let host = &self.host;
        let outer_mode = host.mode.replace(mode);
        let result = host.guard.nested(mode == Mode::Bot, || match (run(), host.take_halt()) {
            (Ok(value), None) => Ok(value),
            (Ok(_), Some(halt)) => Err(halt),
            (Err(_), Some(halt @ (Halt::Ending(_) | Halt::Stopped | Halt::Diverged))) => Err(halt),
            (Err(error), halt) => {
                let (cause, span) = faults::innermost(&error, origin, &host.content);
                Err(halt.unwrap_or_else(|| faults::runtime(cause).into()).placed(&span))
            }
        });
        host.mode.set(outer_mode);
        result.map_err(|halt| halt.placed(&origin.span(&host.content, rhai::Position::NONE)))
    }

    pub(super) fn compiled(&self, code: Code) -> GameResult<&Compiled> {
        Ok(self.snippets.get(code.0).and_then(Option::as_deref).ok_or("this script did not compile")?)
    }

    pub fn span_of(&self, code: Code) -> &Span {
        &self.host.content.snippets[code.0].span
    }

    fn evaluate(&self, code: Code, mode: Mode, local: Local) -> GameResult<Dynamic> {
        let compiled = self.compiled(code)?;
        let mut locals = self.roles(code);
        locals.extend(match local {
            Local::None => None,
            Local::Stop(stop) => Some(("stop", Dynamic::from(self.host.tables.stops[stop].clone()))),
            Local::Grave { name, epitaph, date } => {
                let entries = [("name", name.into()), ("epitaph", epitaph.into()), ("date", Dynamic::from(date))];
                Some(("grave", Dynamic::from(Data::new("grave", entries))))
            }
        });
        self.guarded(compiled.origin, mode, || compiled.run(&self.rhai, locals))
    }

    /// The members who have the roles that a snippet knows by name.
    fn roles(&self, code: Code) -> Vec<(&str, Dynamic)> {
        let cast = &self.host.step_state.borrow().cast;
        let names = self.host.content.snippets[code.0].locals.iter();
        names.filter_map(|name| Some((name.as_str(), Dynamic::from(MemberRef(*cast.get(name)?))))).collect()
    }

    fn typed<T: FromScript>(&self, code: Code, mode: Mode, what: &str) -> GameResult<T> {
        let compiled = self.compiled(code)?;
        let run = || match mode {
            Mode::ReadOnly if self.host.content.snippets[code.0].locals.is_empty() => {
                compiled.look(&self.rhai, &self.host)
            }
            _ => compiled.run(&self.rhai, self.roles(code)),
        };
        let value = self.guarded(compiled.origin, mode, run)?;
        T::from_script(&value, &self.host).map_err(|why| self.span_of(code).error(format!("{what} {why}")).into())
    }

    pub fn run(&self, script: Script) -> GameResult {
        self.evaluate(script.0, Mode::Acting, Local::None).map(drop)
    }

    pub fn run_puzzle(&self, script: Script) -> GameResult<bool> {
        self.typed(script.0, Mode::Acting, "the last value of a puzzle's script")
    }

    /// A condition that is not written holds.
    pub fn holds(&self, condition: &Option<Condition>) -> GameResult<bool> {
        match condition {
            None => Ok(true),
            Some(Formula::Fixed(flag)) => Ok(*flag),
            Some(Formula::Expression(code)) => self.typed(*code, Mode::ReadOnly, "a condition"),
        }
    }

    pub fn chance(&self, formula: Option<&Formula<Chance>>) -> GameResult<f64> {
        match formula {
            None => Ok(1.0),
            Some(Formula::Fixed(chance)) => Ok(chance.0),
            Some(Formula::Expression(code)) => chance::check(self.typed(*code, Mode::ReadOnly, "a chance")?)
                .map_err(|why| self.span_of(*code).error(why).into()),
        }
    }

    pub fn count(&self, formula: &Formula<Count>) -> GameResult<i64> {
        match formula {
            Formula::Fixed(count) => Ok(count.0),
            Formula::Expression(code) => self.not_negative(*code),
        }
    }

    pub fn weight(&self, formula: &Formula<Weight>) -> GameResult<f64> {
        match formula {
            Formula::Fixed(weight) => Ok(weight.0),
            Formula::Expression(code) => self.not_negative(*code),
        }
    }

    /// Held within 0 and 1.
    pub fn fraction(&self, formula: &Formula<Weight>) -> GameResult<f64> {
        let number = match formula {
            Formula::Fixed(number) => number.0,
            Formula::Expression(code) => self.typed(*code, Mode::ReadOnly, "this")?,
        };
        Ok(number.clamp(0.0, 1.0))
    }

    fn not_negative<T: FromScript + Default + PartialOrd + std::fmt::Display>(&self, code: Code) -> GameResult<T> {
        match self.typed::<T>(code, Mode::ReadOnly, "this")? {
            number if number < T::default() => {
                Err(self.span_of(code).error(format!("this cannot be negative, but came to {number}")).into())
            }
            number => Ok(number),
        }
    }

    /// A change to a stock, which may roll dice.
    pub fn change(&self, formula: &Formula<i64>) -> GameResult<i64> {
        match formula {
            Formula::Fixed(change) => Ok(*change),
            Formula::Expression(code) => self.typed(*code, Mode::Acting, "a change"),
        }
    }

    /// An amount to add to a variable, which may roll dice.
    pub fn amount(&self, formula: &Formula<f64>) -> GameResult<f64> {
        match formula {
            Formula::Fixed(amount) => Ok(*amount),
            Formula::Expression(code) => self.typed(*code, Mode::Acting, "an amount"),
        }
    }

    pub fn text(&self, text: &Text) -> GameResult<String> {
        self.text_with(text, Local::None)
    }

    pub fn text_with(&self, text: &Text, local: Local) -> GameResult<String> {
        let mut filled = String::new();
        for part in &text.0 {
            match part {
                Part::Words(words) => filled += words,
                Part::Expression(code) => {
                    let value = self.evaluate(*code, Mode::ReadOnly, local)?;
                    if value.is_unit() {
                        let span = self.host.content.snippets[code.0].locate(1, 1);
                        self.host.warnings.borrow_mut().add_nothing_in_text(&span);
                    }
                    filled += &display(&value, &self.host);
                }
            }
        }
        Ok(filled)
    }
}
