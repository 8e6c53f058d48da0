//! `**` by a function that gives the same digits on every system.
//!
//! Rhai evaluates its own operators without looking for a replacement, so `**` is parsed as a custom one.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use rhai::{AST, Engine, EvalAltResult, Expr, FnCallExpr, ParseError, Position, Token};

use crate::engine::script::nodes::{as_call, for_each_node};
use crate::engine::script::values::EvalResult;

const SIGN: &str = "**";
/// Just under that of Rhai's own `**`, and over that of `*`.
const PRECEDENCE: u8 = 189;

/// The positions at which `**` is the custom operator, while a script is parsed.
#[derive(Clone, Default)]
pub struct Powers(Rc<RefCell<HashSet<Position>>>);

impl Powers {
    pub fn register(engine: &mut Engine) -> Self {
        engine.register_fn(SIGN, whole_power);
        engine.register_fn(SIGN, libm::pow);
        engine.register_fn(SIGN, |base: f64, exponent: i64| libm::pow(base, exponent as f64));
        engine.register_fn(SIGN, |base: i64, exponent: f64| libm::pow(base as f64, exponent));
        engine.disable_symbol(SIGN).register_custom_operator(SIGN, PRECEDENCE).expect("a disabled symbol is free");
        let powers = Self::default();
        let custom = powers.0.clone();
        #[expect(deprecated, reason = "Rhai marks it so to say that it may change")]
        engine.on_parse_token(move |token, position, _| match &token {
            Token::Custom(sign) if **sign == SIGN && !custom.borrow().contains(&position) => Token::PowerOf,
            _ => token,
        });
        powers
    }

    pub fn compile(&self, engine: &Engine, text: &str) -> Result<AST, ParseError> {
        let ast = engine.compile(text)?;
        if !text.contains(SIGN) {
            return Ok(ast);
        }
        self.0.replace(outer_powers(&ast));
        let ast = engine.compile(text);
        self.0.take();
        ast
    }
}

/// A custom operator groups to the left, so the second `**` of `a ** b ** c` has to stay Rhai's own.
fn outer_powers(ast: &AST) -> HashSet<Position> {
    let is_power = |call: &FnCallExpr| call.name == SIGN;
    let (mut all, mut exponents) = (HashSet::new(), HashSet::new());
    for_each_node(ast, |node| {
        if let Some((call, at)) = as_call(node)
            && is_power(call)
        {
            all.insert(at);
            if let [_, Expr::FnCall(exponent, at)] = &call.args[..]
                && is_power(exponent)
            {
                exponents.insert(*at);
            }
        }
    });
    &all - &exponents
}

fn whole_power(base: i64, exponent: i64) -> EvalResult<i64> {
    let power = u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent));
    let why = if exponent < 0 { "negative power" } else { "overflow" };
    power.ok_or_else(|| EvalAltResult::ErrorArithmetic(format!("{why}: {base} ** {exponent}"), Position::NONE).into())
}
