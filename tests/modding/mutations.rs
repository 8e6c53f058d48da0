//! Whatever is done to a shipped file, it loads or gives a diagnostic.
//!
//! `TRAIL_MUTATIONS=5000` tries that many of each kind, in place of the few that keep this quick.

use std::path::{Path, PathBuf};

use crate::modding::kit::*;
use crate::support::{Desk, repository};

const DEFAULT_MUTATIONS: u64 = 100;

const PIECES: [&str; 32] = [
    "null",
    "{}",
    "[]",
    "\"\"",
    "0",
    "-1",
    "1",
    "0%",
    "9223372036854775807",
    "1e308",
    "0.5",
    "yes",
    "李",
    "()",
    "${",
    "}",
    "\"",
    "'",
    "`",
    "\t",
    "\n",
    ": ",
    "- ",
    "#",
    "!",
    "*a",
    "&a ",
    "$replace: true",
    "9999-12-31",
    "/",
    "\u{1b}",
    "\u{feff}",
];

/// SplitMix64, so that a failure is repeated by its seed alone.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }
}

fn mutated(text: &str, dice: &mut Dice) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let (here, there, piece) = (dice.below(lines.len()), dice.below(lines.len()), PIECES[dice.below(PIECES.len())]);
    let line = lines[here].clone();
    let cut = line.floor_char_boundary(dice.below(line.len() + 1));
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    match dice.below(8) {
        0 => drop(lines.remove(here)),
        1 => lines.swap(here, there),
        2 => lines.truncate(here),
        3 => drop(lines.drain(here.min(there)..here.max(there))),
        4 => lines[here].insert_str(cut, piece),
        5 => lines[here] = format!("{}: {piece}", line.split(':').next().unwrap()),
        6 => lines[here] = line.replacen(|c: char| c.is_ascii_digit(), piece, 1),
        _ => {
            lines[here] =
                [line[..cut].trim_end_matches(is_word), piece, line[cut..].trim_start_matches(is_word)].concat()
        }
    }
    lines.join("\n")
}

/// Each file under this folder of the repository, by its path from there, in a fixed order.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in repository().join(folder).read_dir().unwrap().map(Result::unwrap) {
        let path = folder.join(entry.file_name());
        files.extend(if entry.path().is_dir() { files_under(&path) } else { vec![path] });
    }
    files.sort();
    files
}

/// `command` gives the command line that reads a file.
fn survive(folder: &str, command: impl Fn(&Path) -> String) {
    let desk = Desk::new();
    let restore = |file: &Path| desk.write(file.to_str().unwrap(), std::fs::read(repository().join(file)).unwrap());
    for file in ["scenarios", "scripts"].iter().flat_map(|folder| files_under(Path::new(folder))) {
        restore(&file);
    }
    let (files, mut refusals) = (files_under(Path::new(folder)), 0);
    let count = std::env::var("TRAIL_MUTATIONS").map_or(DEFAULT_MUTATIONS, |count| count.parse().unwrap());
    for seed in 0..count {
        let dice = &mut Dice(seed);
        let file = &files[dice.below(files.len())];
        let name = file.to_str().unwrap();
        desk.write(name, mutated(&desk.read(name), dice));
        let run = trail(&desk, &command(file));
        let is_diagnosed = run.code == Some(1) && run.err.contains("--> ");
        let is_sound = (run.code == Some(0) || is_diagnosed) && !run.err.contains("panicked");
        assert!(is_sound, "mutation {seed} of {name} exits with {:?}:\n{}", run.code, run.err);
        refusals += u64::from(is_diagnosed);
        restore(file);
    }
    assert!(refusals > count / 10, "only {refusals} of {count} mutations were noticed");
}

fn one_game_of(scenario: &str) -> String {
    format!("simulate {scenario} --show-game 1")
}

#[test]
fn any_mutation_of_a_scenario_plays_or_gives_a_diagnostic() {
    survive("scenarios", |file| one_game_of(file.to_str().unwrap()));
}

#[test]
#[ignore = "thousands of inputs; .ci/run runs it"]
fn any_mutation_of_a_script_plays_or_gives_a_diagnostic() {
    survive("scripts", |file| {
        let folder = file.iter().nth(1).unwrap().to_str().unwrap();
        let is_a_trail = repository().join(format!("scenarios/{folder}.yaml")).exists();
        one_game_of(if is_a_trail { folder } else { "puzzle-mix" })
    });
}
