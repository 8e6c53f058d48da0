//! A whole program around the bare interpreter. It shows a mistake at its line, and then plays a trail by lines, keeping
//! only the text of a save from one line to the next, as a server would.
//!
//! ```sh
//! cargo run --example embed --no-default-features              # the trail below
//! cargo run --example embed --no-default-features silk-road    # a built-in one
//! ```

use std::io::stdin;

use oregon_trail::{CountingAllocator, Error, MemoryFiles, Next, Request, Scenario, Topic, Update};

/// Without this, scripts have no limit on their memory.
#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

const FILE: &str = "walk.yaml";
const WALK: &str = "\
extends: blank
title: A Walk
route:
  home: {}
  hill: { distance: 9 }
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Err(error) = load(FILE, &WALK.replace("distance", "distanse")) {
        show_mistakes(error);
    }

    let scenario = load(&std::env::args().nth(1).unwrap_or(FILE.into()), WALK)?;
    let seed = 7;
    let mut update = scenario.start(seed)?;
    let mut lines = stdin().lines();
    loop {
        show(&update);
        let Next::Question(_) = update.next else { return Ok(()) };
        let save: String = scenario.save(&update.snapshot)?;
        let Some(line) = lines.next() else { return Ok(()) };
        update = scenario.answer(&scenario.restore(&save)?, &line?)?;
    }
}

/// A name that is not among the files is looked for among the built-in trails.
fn load(name: &str, yaml: &str) -> Result<Scenario, Error> {
    Scenario::from_files(&MemoryFiles::from_iter([(FILE, yaml)]), &Request::new(name))
}

/// An error also displays by itself, with each line quoted.
fn show_mistakes(error: Error) {
    for mistake in error.into_report().diagnostics() {
        if let Some(position) = mistake.position() {
            print!("{}, line {}: ", position.file, position.line);
        }
        println!("{}\n", mistake.message);
    }
}

fn show(update: &Update) {
    // An event's id is for programs, and not to be read.
    for message in update.messages.iter().filter(|message| message.topic != Topic::Event) {
        println!("{}", message.text);
    }
    if let Next::Question(prompt) = &update.next {
        println!("{prompt}");
    }
}
