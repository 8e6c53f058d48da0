//! The functions that scripts can call, one file for each module. Each is declared once, with its
//! description; the checker and the reference both read those declarations.

#[macro_use]
mod registry;

mod date;
mod dice;
mod game;
mod inventory;
mod party;
mod question;
mod route;
mod tables;
mod talk;
mod watch;
mod words;

use std::rc::Rc;

use super::cache::compiled::RhaiEngine;
use super::host::ScriptHost;
pub use question::Question;
use registry::Api;
pub use registry::Function;
pub use tables::Vars;

/// Gives an engine the whole API, and returns its declarations.
pub fn register(rhai: &mut RhaiEngine, host: &Rc<ScriptHost>) -> Vec<Function> {
    let mut api = Api::new(host);
    let parts = [
        talk::register,
        words::register,
        watch::register,
        tables::register,
        date::register,
        inventory::register,
        party::register,
        route::register,
        dice::register,
        game::register,
        question::register,
    ];
    for register in parts {
        api.module = "";
        register(&mut api);
    }
    for (name, module) in api.modules {
        match name {
            "" => _ = rhai.engine.get_mut().register_global_module(module.into()),
            _ => rhai.add_module(name, module.into()),
        }
    }
    let engine = rhai.engine.get_mut();
    engine.register_type_with_name::<crate::engine::world::date::Date>("date");
    engine.register_type_with_name::<super::convert::MemberRef>("member");
    engine.register_type_with_name::<super::data::Data>("table");
    engine.register_type_with_name::<Vars>("vars");
    engine.register_type_with_name::<Question>("question");
    api.functions
}
