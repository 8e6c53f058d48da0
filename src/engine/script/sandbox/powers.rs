//! `**` by a function that gives the same digits on every system.
//!
//! Rhai evaluates its own operators without looking for a replacement, so `**` is parsed as a custom one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::iter::successors;
use std::rc::Rc;

use rhai::{AST, Engine, EvalAltResult, Expr, LexError, ParseError, Position, Token};

use crate::engine::script::nodes::{as_call, for_each_node};
use crate::engine::script::values::EvalResult;

const SIGN: &str = "**";
/// A custom operator groups to the left. So in `a ** b ** c` each later sign is an operator that binds more tightly.
const OPERATORS: [&str; 6] = [SIGN, "**2", "**3", "**4", "**5", "**6"];
/// Just under that of Rhai's own `**`, and over that of `*`.
const PRECEDENCE: u8 = 189;

/// The custom operator that each `**` stands for, by its position, while a script is parsed.
#[derive(Clone, Default)]
pub struct Powers(Rc<RefCell<HashMap<Position, &'static str>>>);

impl Powers {
    pub fn register(engine: &mut Engine) -> Self {
        engine.disable_symbol(SIGN);
        for (precedence, operator) in (PRECEDENCE..).zip(OPERATORS) {
            engine.register_fn(operator, whole_power);
            engine.register_fn(operator, libm::pow);
            engine.register_fn(operator, |base: f64, exponent: i64| libm::pow(base, exponent as f64));
            engine.register_fn(operator, |base: i64, exponent: f64| libm::pow(base as f64, exponent));
            engine.register_custom_operator(operator, precedence).expect("the symbol is free");
        }
        let powers = Self::default();
        let custom = powers.0.clone();
        #[expect(deprecated, reason = "Rhai marks it so to say that it may change")]
        engine.on_parse_token(move |token, position, _| match &token {
            Token::Custom(sign) if **sign == SIGN => {
                custom.borrow().get(&position).map_or(Token::PowerOf, |name| Token::Custom(Box::new((*name).into())))
            }
            _ => token,
        });
        powers
    }

    /// Parses with Rhai's own operator first, to see how the signs group.
    pub fn compile(&self, engine: &Engine, text: &str) -> Result<AST, ParseError> {
        let ast = engine.compile(text)?;
        if !text.contains(SIGN) {
            return Ok(ast);
        }
        self.0.replace(operators_in(&ast)?);
        let ast = engine.compile(text);
        self.0.take();
        ast
    }
}

fn operators_in(ast: &AST) -> Result<HashMap<Position, &'static str>, ParseError> {
    let (mut all, mut power_of_exponent) = (Vec::new(), HashMap::new());
    for_each_node(ast, |node| {
        if let Some((call, at)) = as_call(node)
            && call.name == SIGN
        {
            all.push(at);
            if let [_, Expr::FnCall(_, exponent)] = &call.args[..] {
                power_of_exponent.insert(*exponent, at);
            }
        }
    });
    let operator_at = |at: Position| {
        let depth = successors(power_of_exponent.get(&at), |power| power_of_exponent.get(power)).count();
        let too_many = || format!("this is over the limit of {} powers in a row", OPERATORS.len());
        let operator =
            OPERATORS.get(depth).ok_or_else(|| LexError::ImproperSymbol(SIGN.into(), too_many()).into_err(at))?;
        Ok((at, *operator))
    };
    all.into_iter().map(operator_at).collect()
}

fn whole_power(base: i64, exponent: i64) -> EvalResult<i64> {
    let power = u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent));
    let why = if exponent < 0 { "negative power" } else { "overflow" };
    power.ok_or_else(|| EvalAltResult::ErrorArithmetic(format!("{why}: {base} ** {exponent}"), Position::NONE).into())
}
