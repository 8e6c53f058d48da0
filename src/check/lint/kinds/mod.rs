//! Telling the kind of each value, as far as it can be seen, and warning where two kinds do not go together.
//! A value that could be of several kinds is unknown, and nothing is said of it.

mod appends;
mod expressions;
mod given;
mod ids;
mod kind;
mod operators;
mod reader;
mod variables;
mod wanted;

use rhai::Position;

use super::linter::Linter;
use super::syntax;
use super::unit::Unit;
use crate::engine::scenario::code::Wanted;
use given::KnownKinds;
use kind::Kind;
use reader::{Reader, ResultKinds};

pub fn check<'a>(linter: &mut Linter<'a>, units: &[&'a Unit<'a>]) {
    let given = KnownKinds::new(&linter.runner.host, &linter.findings);
    let mut results = ResultKinds::new();
    for unit in units {
        let mut reader = Reader::new(linter, &given, &mut results, unit);
        top_level(&mut reader);
        for function in unit.functions.values() {
            reader.function(unit, function);
        }
    }
}

fn top_level(reader: &mut Reader) {
    let unit = reader.unit;
    let given = reader.given;
    let statements = unit.compiled.ast.statements();
    let locals = unit.usage.locals.iter().map(|name| (name.as_str(), given.local(name)));
    let result = reader.body(statements, locals, unit.usage.wanted != Wanted::Nothing);
    let last = statements.last();
    let at = last.map_or(Position::NONE, syntax::start_of);
    let wanted = match unit.usage.wanted {
        Wanted::Nothing => return,
        Wanted::Words if !wanted::leaves_a_gap(&result) => return,
        Wanted::Words => Kind::Unknown,
        Wanted::Flag => Kind::Flag,
        Wanted::Number => Kind::Number,
    };
    match (&result, last.and_then(syntax::last_call_of)) {
        (Kind::Nothing | Kind::Maybe(_), _) if unit.usage.is_puzzle => warn_of_missing_result(reader, at),
        (Kind::Nothing | Kind::Maybe(_), Some((call, at))) => reader.no_result(Some(call), at, &result),
        (Kind::Nothing | Kind::Maybe(_), None) => reader.no_result(None, at, &result),
        (Kind::Never, _) => {}
        _ if unit.usage.is_puzzle => reader.require(&result, &wanted, &"a puzzle's last value", at),
        _ if unit.usage.wanted == Wanted::Flag => reader.require(&result, &wanted, &"a condition", at),
        _ => reader.require(&result, &wanted, &"this key's value", at),
    }
}

fn warn_of_missing_result(reader: &mut Reader, at: Position) {
    let hint = "end it with `false`, for the player who has not solved it";
    reader.warn(at, "this puzzle can end without giving `true` or `false`", hint);
    let runner = reader.linter.runner;
    for (id, puzzle) in &runner.host.content.spec.puzzles {
        let script = runner.snippets.get(puzzle.script.0.0).and_then(Option::as_deref);
        if script.is_some_and(|script| std::ptr::eq(script, reader.unit.compiled)) {
            reader.linter.findings.undecided_puzzles.insert(id.value.clone());
        }
    }
}
