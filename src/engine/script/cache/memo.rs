//! Remembering what formulas and helpers' functions came to. A day of travel asks the same things many times.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{
    AST, Array, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Map, Module, Position, ScriptFuncDef, StmtBlock,
};

use super::trace::Read;
use crate::engine::script::convert::MemberRef;
use crate::engine::script::data::Data;
use crate::engine::script::host::ScriptHost;
use crate::engine::script::nodes::statements_of;
use crate::engine::script::sandbox::memory::{self, MemoryUsage};
use crate::engine::script::values::EvalResult;
use crate::engine::world::date::Date;

/// How many sets of arguments are remembered for each function.
const MAX_ENTRIES: usize = 4;
/// Larger values are worked out afresh, or the memos would use up the scripts' memory.
const MAX_VALUES: usize = 64;
const MAX_TEXT_BYTES: usize = 200;
/// The custom syntax that stands for the body of a function.
const KEYWORD: &str = "body_of_a_remembered_function";

#[derive(Default)]
pub struct Memo(RefCell<Vec<MemoEntry>>);

struct MemoEntry {
    arguments: Vec<Dynamic>,
    reads: Vec<Read>,
    result: Dynamic,
    /// It counts against the limits as if it had run again, and is not used any deeper than it has run.
    steps: u64,
    work: u64,
    call_level: usize,
    was_watched: bool,
}

impl Memo {
    /// Evaluates a body, whose arguments are all that is in scope, unless its result is known.
    pub fn evaluate(&self, host: &ScriptHost, context: &mut EvalContext, body: &Expr) -> EvalResult {
        if context.this_ptr().is_some() {
            return evaluate(context, body);
        }
        let call_level = context.call_level();
        let is_watching = host.guard.is_watching.get();
        let arguments = || context.scope().iter_raw().map(|(_, _, value)| value);
        let mut entries = self.0.borrow_mut();
        if let Some(index) = entries.iter().position(|entry| are_all_same(entry.arguments.iter(), arguments())) {
            let entry = &entries[index];
            if call_level <= entry.call_level
                && is_watching == entry.was_watched
                && host.tracer.still_hold(&entry.reads)
            {
                host.guard.spend_steps(entry.steps);
                memory::add_work(entry.work);
                return Ok(entry.result.clone());
            }
            entries.remove(index);
        }
        drop(entries);
        if !arguments().all(can_be_remembered) {
            return evaluate(context, body);
        }
        let arguments = arguments().cloned().collect();
        let (steps_before, work_before) = (host.guard.steps(), MemoryUsage::now().work);
        let (result, reads) = host.tracer.trace(|| evaluate(context, body));
        let result = result?;
        if let Some(reads) = reads
            && can_be_remembered(&result)
        {
            let steps = host.guard.steps() - steps_before;
            let work = (MemoryUsage::now().work - work_before) as u64;
            let mut entries = self.0.borrow_mut();
            entries.truncate(MAX_ENTRIES - 1);
            entries.insert(
                0,
                MemoEntry {
                    arguments,
                    reads,
                    result: result.clone(),
                    steps,
                    work,
                    call_level,
                    was_watched: is_watching,
                },
            );
        }
        Ok(result)
    }
}

/// Runs the body of a script or function, up to any `return`.
pub fn evaluate(context: &mut EvalContext, body: &Expr) -> EvalResult {
    #[expect(deprecated, reason = "Rhai marks it so to say that it may change")]
    let outcome = context.eval_expression_tree_raw(&body.into(), false);
    outcome.or_else(|error| if let EvalAltResult::Return(value, _) = *error { Ok(value) } else { Err(error) })
}

struct RememberedFunction {
    body: Expr,
    /// None if its result can depend on its caller.
    memo: Option<Memo>,
}

pub fn register(engine: &mut Engine, host: &Rc<ScriptHost>) {
    let host = host.clone();
    engine.register_custom_syntax_with_state_raw(
        KEYWORD,
        |_, _, _| Ok(None),
        false,
        move |context, _, state| {
            let function = state.read_lock::<Rc<RememberedFunction>>().ok_or("this word is reserved")?;
            if let Some(memo) = &function.memo {
                return memo.evaluate(&host, context, &function.body);
            }
            // Whatever calls it depends on its own callers in turn.
            host.tracer.touch();
            evaluate(context, &function.body)
        },
    );
}

/// The same script, with each function run through the host, which remembers its results if it `has_memos`.
pub fn wrap_functions(ast: &AST, has_memos: bool) -> Result<AST, Box<EvalAltResult>> {
    let mut parser = Engine::new_raw();
    parser.set_optimization_level(rhai::OptimizationLevel::None);
    let mut functions = Module::new();
    for definition in ast.iter_fn_def() {
        let function = Rc::new(RememberedFunction { body: body_of(definition), memo: has_memos.then(Memo::default) });
        // Rhai lets only its parser make the body of a function.
        let parse = move |_: &[_], _: &str, state: &mut Dynamic| {
            *state = Dynamic::from(function.clone());
            Ok(None)
        };
        parser.register_custom_syntax_with_state_raw(KEYWORD, parse, false, |_, _, _| Ok(Dynamic::UNIT));
        for stub in parser.compile(format!("fn stub() {{ {KEYWORD} }}"))?.iter_fn_def() {
            functions.set_script_fn(ScriptFuncDef { body: stub.body.clone(), ..ScriptFuncDef::clone(definition) });
        }
    }
    Ok(AST::new_with_source(ast.statements().iter().cloned(), functions, ast.source().unwrap_or_default()))
}

fn body_of(definition: &Rc<ScriptFuncDef>) -> Expr {
    Expr::Stmt(Box::new(StmtBlock::new(statements_of(definition), Position::NONE, Position::NONE)))
}

pub fn can_be_remembered(value: &Dynamic) -> bool {
    fn fits(value: &Dynamic, room: &mut usize) -> bool {
        let Some(rest) = room.checked_sub(1) else { return false };
        *room = rest;
        if let Ok(text) = value.as_immutable_string_ref() {
            text.len() <= MAX_TEXT_BYTES
        } else if let Ok(list) = value.as_array_ref() {
            list.iter().all(|entry| fits(entry, room))
        } else if let Ok(map) = value.as_map_ref() {
            map.iter().all(|(key, entry)| key.len() <= MAX_TEXT_BYTES && fits(entry, room))
        } else {
            is_same(value, value)
        }
    }
    let mut room = MAX_VALUES;
    fits(value, &mut room)
}

/// Whether no script could tell the two apart. False for kinds that are not known here, such as functions.
pub fn is_same(one: &Dynamic, other: &Dynamic) -> bool {
    fn both<T: Clone + 'static>(one: &Dynamic, other: &Dynamic, is_same: impl Fn(&T, &T) -> bool) -> bool {
        one.read_lock::<T>().is_some_and(|one| other.read_lock::<T>().is_some_and(|other| is_same(&one, &other)))
    }
    if let Ok(number) = one.as_int() {
        other.as_int() == Ok(number)
    } else if let Ok(number) = one.as_float() {
        other.as_float().map(f64::to_bits) == Ok(number.to_bits())
    } else if one.is_string() {
        both(one, other, rhai::ImmutableString::eq)
    } else if let Ok(flag) = one.as_bool() {
        other.as_bool() == Ok(flag)
    } else if one.is_unit() {
        other.is_unit()
    } else {
        both(one, other, Data::is)
            || both(one, other, Date::eq)
            || both(one, other, MemberRef::eq)
            || both(one, other, |one: &Array, other| are_all_same(one.iter(), other.iter()))
            || both(one, other, |one: &Map, other| {
                one.keys().eq(other.keys()) && are_all_same(one.values(), other.values())
            })
    }
}

fn are_all_same<'a, 'b>(
    mut ones: impl Iterator<Item = &'a Dynamic>,
    mut others: impl Iterator<Item = &'b Dynamic>,
) -> bool {
    ones.all(|one| others.next().is_some_and(|other| is_same(one, other))) && others.next().is_none()
}
