//! A Rhai engine with nothing in it that reaches a file, the clock or the terminal.

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage, BasicStringPackage,
    LogicPackage, MoreStringPackage, Package,
};
use rhai::{Engine, Module, OptimizationLevel};

use super::library::replace_risky_functions;
use super::limits::{
    MAX_CALL_DEPTH, MAX_EXPRESSION_DEPTH, MAX_FUNCTIONS, MAX_VALUE_BYTES, MAX_VALUE_ENTRIES, MAX_VARIABLES,
};

/// Words that do not compile, each with the reason that an author is given.
pub const FORBIDDEN: [(&str, &str); 7] = [
    ("eval", "scripts cannot make and run new code"),
    ("Fn", "write the function's name alone, or a closure such as `|x| x + 1`"),
    ("curry", "pass the values as arguments"),
    // It would tell which functions earlier runs have looked up.
    ("is_def_fn", "call the function; `trail check` says if there is none"),
    ("try", "scripts cannot catch errors, because the end of the game must get through"),
    ("print", "use `say`"),
    ("debug", "use `say`"),
];

pub fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    // Left out: the core package, with `sleep`, `exit` and `parse_json`; time; and blobs.
    let mut library = Module::new();
    ArithmeticPackage::init(&mut library);
    LogicPackage::init(&mut library);
    BasicMathPackage::init(&mut library);
    BasicStringPackage::init(&mut library);
    MoreStringPackage::init(&mut library);
    BasicIteratorPackage::init(&mut library);
    BasicArrayPackage::init(&mut library);
    BasicMapPackage::init(&mut library);
    // Left lazy, each look-up would hash the whole library again.
    library.register_lazy_functions();
    replace_risky_functions(&mut library);
    engine.register_global_module(library.into());
    for (word, _) in FORBIDDEN {
        engine.disable_symbol(word);
    }
    // Each limit is set, because Rhai's defaults differ between debug and release builds.
    engine
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_DEPTH)
        .set_max_string_size(MAX_VALUE_BYTES)
        .set_max_array_size(MAX_VALUE_ENTRIES)
        .set_max_map_size(MAX_VALUE_ENTRIES)
        .set_max_variables(MAX_VARIABLES)
        .set_max_functions(MAX_FUNCTIONS)
        // Rhai counts each `import` that runs, though all of them share what was built on loading.
        .set_max_modules(usize::MAX)
        // The optimizer changes what some scripts mean, and hides dead branches from the checker.
        .set_optimization_level(OptimizationLevel::None);
    engine
}
