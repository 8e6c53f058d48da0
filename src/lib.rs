//! An engine for journey games. YAML says what there is, Rhai says what happens, and this crate keeps the books.
//!
//! With `default-features = false` it is the interpreter alone, which is all that these examples need.
//! `examples/embed.rs` is a whole program.
//!
//! # Playing by lines
//!
//! Load a [`Scenario`], and give it one line at a time. Nothing blocks, and a [`Snapshot`] can be kept as text.
//!
//! ```
//! use oregon_trail::{MemoryFiles, Next, Request, Scenario};
//!
//! let yaml = "{ extends: blank, title: A Walk, route: { home: {}, hill: { distance: 9 } } }";
//! let scenario = Scenario::from_files(&MemoryFiles::from_iter([("walk.yaml", yaml)]), &Request::new("walk.yaml"))?;
//!
//! let first = scenario.start(7)?;
//! let save: String = scenario.save(&first.snapshot)?;
//! let second = scenario.answer(&scenario.restore(&save)?, "Ada")?;
//! assert!(matches!(second.next, Next::Question(_)));
//! # Ok::<(), oregon_trail::Error>(())
//! ```
//!
//! # Mistakes
//!
//! An [`Error`] displays as `trail check` prints it. Each [`Diagnostic`] in it is data too:
//!
//! ```
//! use oregon_trail::{DiagnosticKind, MemoryFiles, Request, Scenario};
//!
//! let files = MemoryFiles::from_iter([("walk.yaml", "extends: blank\ntitel: A Walk\n")]);
//! let report = Scenario::from_files(&files, &Request::new("walk.yaml")).err().unwrap().into_report();
//! let mistake = report.diagnostics()[0];
//! assert_eq!((mistake.kind, mistake.position().unwrap().line), (DiagnosticKind::UnknownKey, 2));
//! ```
//!
//! # Playing a whole game
//!
//! A [`Player`] is told each message and asked each question. This one prints a built-in trail, buys nothing, and gives
//! up at the first turn:
//!
//! ```
//! use oregon_trail::{MemoryFiles, Message, Outcome, Player, Prompt, PromptKind, Request, Scenario, View};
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
//! let scenario = Scenario::from_files(&MemoryFiles::default(), &request)?;
//! let (finish, _player) = scenario.play(7, Homebody);
//! assert_eq!(finish?.map(|finish| finish.outcome), Some(Outcome::Quit));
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
#[cfg(feature = "diaries")]
mod terms;
#[cfg(feature = "tools")]
mod tools;
#[cfg(all(target_family = "wasm", any(feature = "page-engine", feature = "studio-engine")))]
mod wasm;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use disk::Disk;
pub use engine::base::costs::{Cost, CostKind, Forecast, Risk};
pub use engine::base::diagnostic::{Diagnostic, Error, Kind as DiagnosticKind, Position, Report, Severity};
pub use engine::base::prompt::{Choice, LockedChoice, Prompt, PromptKind};
pub use engine::game::{Finish, Message, Next, OwnedMessage, Player, Scenario, Snapshot, Topic, Update, View};
pub use engine::scenario::format::Outcome;
pub use engine::scenario::{Bundle, Request};
pub use engine::script::CountingAllocator;
pub use files::{Files, MemoryFiles};
