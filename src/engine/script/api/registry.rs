//! Giving the host's functions, properties and operators to Rhai.

use std::any::TypeId;
use std::rc::Rc;

use indexmap::IndexMap;
use rhai::{Dynamic, EvalAltResult, FuncRegistration, Module, NativeCallContext, Position, RhaiFunc};

use crate::engine::script::cache::memo::{can_be_remembered, is_same};
use crate::engine::script::cache::trace::Read;
use crate::engine::script::convert::{FromScript, display};
use crate::engine::script::host::{GameResult, Halt, ScriptHost};

/// Declares host functions. One that `looks` is safe anywhere; one that `acts` rolls dice, talks
/// or changes the game. The checker holds literal arguments to the ids that their names suggest.
macro_rules! functions {
    ($api:ident, $host:ident; $(
        $(#[doc = $doc:literal])+
        $mode:ident $name:ident($($param:ident: $type:ty),*) $(-> $result:ty)? $body:block
    )*) => {$(
        #[allow(unused_variables)]
        let body = |$host: &crate::engine::script::host::ScriptHost, arguments: &mut dyn Iterator<Item = &rhai::Dynamic>| -> crate::engine::script::host::GameResult<rhai::Dynamic> {
            $(let $param: $type = super::registry::argument(arguments.next(), stringify!($param), $host)?;)*
            let result $(: $result)? = $body;
            Ok(rhai::Dynamic::from(result))
        };
        $api.function(
            super::registry::Function {
                module: $api.module,
                name: stringify!($name),
                params: &[$(stringify!($param)),*],
                takes: const { &[$(std::any::TypeId::of::<$type>()),*] },
                #[allow(unused_parens)]
                returns: std::any::TypeId::of::<($($result)?)>(),
                doc: concat!($($doc),+),
                acts: stringify!($mode) == "acts",
            },
            body,
        );
    )*};
}

type FunctionBody = fn(&ScriptHost, &mut dyn Iterator<Item = &Dynamic>) -> GameResult<Dynamic>;

#[derive(Debug, Clone, Copy)]
pub struct Function {
    /// Empty for a function that is called by its name alone.
    pub module: &'static str,
    pub name: &'static str,
    pub params: &'static [&'static str],
    /// The type of each parameter and of the result, for the checker.
    pub takes: &'static [TypeId],
    pub returns: TypeId,
    pub doc: &'static str,
    pub acts: bool,
}

impl Function {
    pub fn full_name(&self) -> String {
        if self.module.is_empty() { self.name.to_owned() } else { format!("{}::{}", self.module, self.name) }
    }

    pub fn signature(&self) -> String {
        format!("{}({})", self.full_name(), self.params.join(", "))
    }
}

pub struct Api {
    pub host: Rc<ScriptHost>,
    /// The module that functions are being declared in.
    pub module: &'static str,
    pub modules: IndexMap<&'static str, Module>,
    pub functions: Vec<Function>,
}

#[inline]
pub fn argument<T: FromScript>(value: Option<&Dynamic>, name: &str, host: &ScriptHost) -> GameResult<T> {
    let value = value.unwrap_or(&Dynamic::UNIT);
    T::convert(value, host).ok_or_else(|| format!("`{name}` {}", T::mismatch(value, host)).into())
}

/// Rhai gives no position to an error from a function of a module.
#[cold]
fn raise_at(host: &ScriptHost, halt: Halt, call: Option<&NativeCallContext>) -> Box<EvalAltResult> {
    let mut error = host.raise(halt);
    error.set_position(call.map_or(Position::NONE, NativeCallContext::call_position));
    error
}

pub fn not_negative(amount: i64, instead: &str) -> GameResult<i64> {
    if amount < 0 { Err(format!("the amount is negative, {amount}; {instead}").into()) } else { Ok(amount) }
}

impl Api {
    pub fn new(host: &Rc<ScriptHost>) -> Self {
        Self { host: host.clone(), module: "", modules: IndexMap::new(), functions: Vec::new() }
    }

    pub fn function(&mut self, function: Function, body: FunctionBody) {
        let host = self.host.clone();
        // The game answers for `events::`, by running formulas of its own.
        let is_traced = !function.acts && function.module != "events";
        let call = move |context: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| {
            if function.acts && !host.is_acting() {
                host.may_act(&function.full_name()).map_err(|halt| raise_at(&host, halt, context.as_ref()))?;
            }
            let arguments = || arguments.iter().map(|argument| &**argument);
            let run = || body(&host, &mut arguments());
            let result = if is_traced {
                host.tracer.read(run, |answer| {
                    if !arguments().all(can_be_remembered) {
                        return None;
                    }
                    let arguments: Vec<Dynamic> = arguments().cloned().collect();
                    note_read(&host, answer, move |host| body(host, &mut arguments.iter()))
                })
            } else {
                host.tracer.touch();
                run()
            };
            result.map_err(|halt| raise_at(&host, halt, context.as_ref()))
        };
        let call = RhaiFunc::Pure { func: Rc::new(call), has_context: true, is_pure: true, is_volatile: true };
        // It takes anything, so that a wrong type gets a plain message, not "function not found".
        let types = vec![TypeId::of::<Dynamic>(); function.params.len()];
        let module = self.modules.entry(function.module).or_default();
        FuncRegistration::new(function.name).set_into_module_raw(module, types, call);
        self.functions.push(function);
    }

    /// For what is not called by name: properties, operators and methods.
    pub fn globals(&mut self) -> &mut Module {
        self.modules.entry("").or_default()
    }

    pub fn getter<T: Clone + 'static>(
        &mut self,
        name: &str,
        get: impl Fn(&ScriptHost, &T) -> GameResult<Dynamic> + 'static,
    ) {
        let host = self.host.clone();
        let get = Rc::new(get);
        self.globals().set_getter_fn(name, move |target: &mut T| {
            let note = |answer: &_| {
                let (get, target) = (get.clone(), target.clone());
                note_read(&host, answer, move |host| get(host, &target))
            };
            host.tracer.read(|| get(&host, target), note).map_err(|halt| host.raise(halt))
        });
    }

    pub fn setter<T: Clone + 'static>(
        &mut self,
        name: &str,
        set: impl Fn(&ScriptHost, &T, &Dynamic) -> GameResult + 'static,
    ) {
        let host = self.host.clone();
        self.globals().set_setter_fn(name, move |target: &mut T, value: Dynamic| {
            set(&host, target, &value).map_err(|halt| host.raise(halt))
        });
    }

    /// Gives a type `==` and `!=`, with its own kind and with text. Rhai would call the latter false in silence.
    pub fn comparable<T: Clone + 'static>(
        &mut self,
        are_equal: fn(&T, &T) -> bool,
        is_called: fn(&ScriptHost, &T, &str) -> bool,
    ) {
        for (sign, when_equal) in [("==", true), ("!=", false)] {
            let (host, same_host) = (self.host.clone(), self.host.clone());
            let globals = self.globals();
            globals.set_native_fn(sign, move |one: T, other: T| Ok(are_equal(&one, &other) == when_equal));
            globals.set_native_fn(sign, move |one: T, text: &str| Ok(is_called(&host, &one, text) == when_equal));
            globals.set_native_fn(sign, move |text: &str, one: T| Ok(is_called(&same_host, &one, text) == when_equal));
        }
    }

    /// Lets a type stand in a sentence.
    pub fn readable<T: Clone + 'static>(&mut self) {
        for name in ["to_string", "to_debug"] {
            let host = self.host.clone();
            self.globals().set_native_fn(name, move |value: &mut T| Ok(display(&Dynamic::from(value.clone()), &host)));
        }
    }
}

/// How to check that asking again gives the same answer.
fn note_read(
    host: &Rc<ScriptHost>,
    answer: &GameResult<Dynamic>,
    ask: impl Fn(&ScriptHost) -> GameResult<Dynamic> + 'static,
) -> Option<Read> {
    let answer = answer.as_ref().ok()?;
    if !can_be_remembered(answer) {
        return None;
    }
    let answer = answer.clone();
    let host = host.clone();
    Some(Rc::new(move || ask(&host).is_ok_and(|now| is_same(&answer, &now))))
}
