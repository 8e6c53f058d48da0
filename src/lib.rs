//! An engine for journey games. YAML says what there is, Rhai says what happens, and this crate keeps
//! the books and talks to a [`Player`].
//!
//! To embed it, load a [`Scenario`] and play it with a player of your own. This one prints the game,
//! buys nothing, and gives up at the first turn:
//!
//! ```
//! use oregon_trail::{Message, Outcome, Player, Prompt, PromptKind, Request, Scenario, View};
//!
//! struct Homebody;
//!
//! impl Player for Homebody {
//!     fn tell(&mut self, message: Message, view: View) {
//!         if let Some(text) = view.plain(message) {
//!             println!("{text}");
//!         }
//!     }
//!
//!     fn ask(&mut self, prompt: &Prompt, _: View) -> Option<String> {
//!         match &prompt.kind {
//!             PromptKind::Choice(_) if prompt.id == "turn" => Some("quit".into()),
//!             PromptKind::Choice(options) => options.last().map(|option| option.id.clone()),
//!             PromptKind::Number { min, .. } => Some(min.to_string()),
//!             _ => Some(String::new()),
//!         }
//!     }
//! }
//!
//! let mut request = Request::new("oregon-1847");
//! request.settings.push("store.limits.team=null".into());
//! let (finish, _player) = Scenario::load(&request)?.play(7, Homebody);
//! assert_eq!(finish?.map(|finish| finish.outcome), Some(Outcome::Quit));
//! # Ok::<(), oregon_trail::Error>(())
//! ```
//!
//! A program that cannot wait for an answer, such as a server or a page, keeps a [`Snapshot`] instead:
//!
//! ```
//! use oregon_trail::{Next, Request, Scenario};
//!
//! let scenario = Scenario::load(&Request::new("oregon-1847"))?;
//! let first = scenario.start(7)?;
//! let second = scenario.answer(&first.snapshot, "Ada")?;
//! assert!(matches!(second.next, Next::Question(prompt) if prompt.id == "companion.name"));
//! # Ok::<(), oregon_trail::Error>(())
//! ```
//!
//! Without its default features the crate is the interpreter alone, and a trail needs no disk:
//!
//! ```
//! use oregon_trail::{MemoryFiles, Request, Scenario};
//!
//! let yaml = "{ extends: blank, title: A Walk, route: { home: {}, hill: { distance: 9 } } }";
//! let scenario = Scenario::from_files(&MemoryFiles::from_iter([("walk.yaml", yaml)]), &Request::new("walk.yaml"))?;
//! assert_eq!(scenario.title(), "A Walk");
//! # Ok::<(), oregon_trail::Error>(())
//! ```

#![deny(unsafe_code)]
#![warn(missing_docs)]
// A layer alone leaves unused what only those above it call.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "check")]
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "diaries")]
mod diary;
mod disk;
mod engine;
#[cfg(feature = "diaries")]
mod exported;
mod files;
#[cfg(feature = "cli")]
mod frontends;
mod mods;
#[cfg(feature = "diaries")]
#[cfg_attr(not(feature = "page-engine"), allow(dead_code, reason = "only the page and the tests call it"))]
mod page;
#[cfg(feature = "diaries")]
mod playthrough;
#[cfg(feature = "diaries")]
mod protocol;
#[cfg(feature = "diaries")]
mod records;
#[cfg(feature = "cli")]
mod storage;
#[cfg(feature = "tools")]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the studio's Worker and the tests call it"))]
mod studio;
#[cfg(feature = "tools")]
mod tools;
#[cfg(all(target_family = "wasm", any(feature = "page-engine", feature = "studio-engine")))]
mod wasm;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use disk::Disk;
pub use engine::base::costs::{Cost, CostKind, Forecast, Risk};
pub use engine::base::diagnostic::{Error, Report};
pub use engine::base::prompt::{Choice, LockedChoice, Prompt, PromptKind};
pub use engine::game::{Finish, Message, Next, OwnedMessage, Player, Scenario, Snapshot, Topic, Update, View};
pub use engine::scenario::format::Outcome;
pub use engine::scenario::{Bundle, Request};
pub use engine::script::CountingAllocator;
pub use files::{Files, MemoryFiles};
