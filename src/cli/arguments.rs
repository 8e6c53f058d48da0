//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::engine::scenario::Request;
use crate::frontends::OutputMode;
use crate::mods::find::DEFAULT_SCENARIO;

const EXAMPLES: &str = "\
Examples:
  trail                                      open the menu
  trail play oregon-1848                     start a journey at once
  trail play --mod gentle --seed 7           play with a mod, on dice that can be repeated
  trail new my-mod                           make a mod to edit
  trail check my-mod                         find its mistakes
  trail test my-mod                          run its tests
  trail simulate my-mod --bot careful --vs oregon-1847
                                             see what it changed

SCENARIO is a name from `trail list`, a YAML file, a mod's folder or an exported page.";

/// The Oregon Trail in a terminal, and an engine for journey games like it.
#[derive(Parser)]
#[command(name = "trail", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Plain lines, with no art, bars or colour: best for a screen reader
    #[arg(long)]
    pub plain: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Start a journey
    #[command(after_help = "Examples:\n  trail play\n  trail play oregon-1848 --save spring\n  trail play --set \
            start.cash=900 --seed 7")]
    Play(Play),
    /// Go on with a saved journey
    Resume {
        /// The save's name, or a diary's file; the latest save by default
        name: Option<String>,
        #[command(flatten)]
        screen: Screen,
    },
    /// List the trails, mods, puzzles, saves and diaries
    List,
    /// Show the hall of fame
    Scores {
        /// One scenario; all by default
        scenario: Option<String>,
        #[command(flatten)]
        changes: Changes,
    },
    /// Print a journey's diary, or write it as a file to hand in
    #[command(after_help = "Examples:\n  trail diary\n  trail diary spring -o ada.html")]
    Diary(DiaryArguments),
    /// Replay a class's diaries, and report on them
    #[command(after_help = "Example:\n  trail class my-trail handed-in --csv marks.csv")]
    Class(Class),
    /// Make a folder holding a small mod
    #[command(after_help = NEW_EXAMPLES)]
    New(New),
    /// Find mistakes without playing
    Check {
        #[command(flatten)]
        named: Named,
        /// Print one JSON object, for an editor or another program
        #[arg(long)]
        json: bool,
    },
    /// Print the merged YAML, with the file that set each changed value
    Show(Named),
    /// Play one event, puzzle, action or stop alone
    #[command(after_help = "Example:\n  trail try my-mod lost-stranger --given '{ distance: 300, cash: 50 }'")]
    Try {
        #[command(flatten)]
        named: Named,
        /// The event, puzzle, action or stop
        id: String,
        /// The state to start from, written like a test's `given`, or a file that holds it.
        /// Without it, an item that starts at 0 is half full, or at 10 if it has no max
        #[arg(long, value_name = "YAML")]
        given: Option<String>,
        /// Repeat the same dice
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        screen: Screen,
    },
    /// Run scenario tests
    Test {
        /// Test files, or folders of them; `tests` by default
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Bring recorded tests up to date with what happens now
        #[arg(long)]
        bless: bool,
        /// List the events, options and endings that no test reached
        #[arg(long)]
        coverage: bool,
    },
    /// Let a bot play many games
    #[command(after_help = "Examples:\n  trail simulate oregon-1847 --bot careful\n  trail simulate my-mod --vs \
            oregon-1847\n  trail simulate oregon-1847 --bot careful --sweep start.cash=800,1200,1600")]
    Simulate(Simulate),
    /// Find a way to win with no bot, and see which decisions matter
    Solve(Solve),
    /// Write one HTML file that plays a scenario in any browser, offline
    #[command(after_help = "Examples:\n  trail export oregon-1848 -o oregon.html\n  trail export my-mod --seed 7 -o \
            class.html")]
    Export {
        #[command(flatten)]
        named: Named,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Give everyone the same luck
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Let anyone open the page for editing, even though it has a quiz
        #[arg(long)]
        allow_editing: bool,
    },
    /// Turn an exported page back into a mod's folder
    #[command(after_help = "Example:\n  trail unpack class.html my-mod")]
    Unpack {
        /// A page that `trail export` or the studio wrote
        page: String,
        /// The folder to make; by default, the trail's name
        folder: Option<PathBuf>,
    },
    /// Write the studio: one HTML file in which to make a trail in any browser, offline
    #[command(after_help = "Example:\n  trail studio -o studio.html")]
    Studio {
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Print a reference page or a JSON Schema
    Reference { page: Page },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Page {
    /// The functions that scripts can call
    Rhai,
    /// The keys of a scenario
    Scenario,
    /// The keys of a test file
    Test,
    ScenarioSchema,
    TestSchema,
}

#[derive(Args, Default)]
pub struct Changes {
    /// Lay a mod over the scenario; a later one wins
    #[arg(long = "mod", value_name = "NAME_OR_FILE")]
    pub mods: Vec<String>,
    /// Change one value, such as start.cash=900
    #[arg(long = "set", value_name = "PATH=VALUE")]
    pub settings: Vec<String>,
}

impl Changes {
    pub fn over(&self, scenario: &str) -> Request {
        Request {
            mods: self.mods.clone(),
            settings: self.settings.clone(),
            scenario: scenario.into(),
            folder: crate::disk::current_folder(),
        }
    }
}

#[derive(Args)]
pub struct Named {
    /// A name, a YAML file or a mod's folder
    pub scenario: String,
    #[command(flatten)]
    pub changes: Changes,
}

impl Named {
    pub fn request(&self) -> Request {
        self.changes.over(&self.scenario)
    }
}

#[derive(Args, Default)]
pub struct Screen {
    /// Plain lines, with no art, bars or colour: best for a screen reader
    #[arg(long, conflicts_with = "json")]
    pub plain: bool,
    /// One JSON object a line, for playing by program
    #[arg(long)]
    pub json: bool,
}

impl Screen {
    pub fn output_mode(&self) -> OutputMode {
        match self {
            Self { json: true, .. } => OutputMode::Json,
            Self { plain: true, .. } => OutputMode::Plain,
            _ => OutputMode::Terminal,
        }
    }
}

#[derive(Args, Default)]
pub struct Play {
    /// A name, a YAML file or a mod's folder
    #[arg(default_value = DEFAULT_SCENARIO)]
    pub scenario: String,
    #[command(flatten)]
    pub changes: Changes,
    /// The same seed and answers give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub screen: Screen,
    /// Name the save
    #[arg(long, value_name = "NAME", conflicts_with = "no_save")]
    pub save: Option<String>,
    /// Keep no save, score, grave, diary or history
    #[arg(long)]
    pub no_save: bool,
    /// Add the results to this file, not to results.txt
    #[arg(long, value_name = "FILE")]
    pub results: Option<PathBuf>,
    /// Write the game to a new file, as a test
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    pub named: Named,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub games: u64,
    /// Each game's seed is drawn from this one
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// `random`, or one of the scenario's `bots`
    #[arg(long, value_name = "NAME", default_value = crate::tools::Bot::RANDOM)]
    pub bot: String,
    /// How often the bot solves a puzzle, such as 70%
    #[arg(long, value_name = "CHANCE", value_parser = crate::engine::world::chance::parse)]
    pub skill: Option<f64>,
    /// Threads; one for each core by default. The figures are the same for any number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Compare with this scenario, taken without --mod and --set, on the same seeds
    #[arg(long, value_name = "SCENARIO", conflicts_with_all = ["sweep", "show_game"])]
    pub vs: Option<String>,
    /// Try each value of one setting
    #[arg(long, value_name = "PATH=A,B,C", conflicts_with = "show_game")]
    pub sweep: Option<String>,
    /// Print this one game in full; the first is 1
    #[arg(long, value_name = "N", conflicts_with = "json", value_parser = clap::value_parser!(u64).range(1..))]
    pub show_game: Option<u64>,
    /// Print the figures as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(
    after_help = "Examples:\n  trail solve my-mod\n  trail solve my-mod --aim score\n  trail solve oregon-1848 --answer start.profession=carpenter\n  \
    trail solve my-mod -o solved.yaml\n  trail simulate my-mod --mod solved.yaml --bot solved"
)]
pub struct Solve {
    #[command(flatten)]
    pub named: Named,
    /// What the strategy plays for
    #[arg(long, value_enum, default_value_t = SolveFor::Win)]
    pub aim: SolveFor,
    /// The most games to play in all; by default 156,000, or fewer if they are slow. The search stops sooner if it
    /// stops gaining
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub games: Option<u64>,
    /// Each game's seed is drawn from this one
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How often a puzzle is solved
    #[arg(long, value_name = "CHANCE", default_value = "70%", value_parser = crate::engine::world::chance::parse)]
    pub skill: f64,
    /// Threads; one for each core by default. The result is the same for any number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Fix the answer to one question
    #[arg(long = "answer", value_name = "ID=ANSWER")]
    pub answers: Vec<String>,
    /// Save the strategy as a mod that adds the bot `solved`
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SolveFor {
    /// As many wins as it can get
    Win,
    /// The highest mean score
    Score,
}

#[derive(Args)]
pub struct DiaryArguments {
    /// The name that the journey is or was saved under; the latest by default
    pub name: Option<String>,
    /// First read, change or add to the notes of a finished journey
    #[arg(long)]
    pub notes: bool,
    /// Write it as one HTML file, to print or hand in
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Class {
    #[command(flatten)]
    pub named: Named,
    /// Diaries, or folders or zip files of them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The seed that the class was given; by default, the one that most of it played
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
}

const NEW_EXAMPLES: &str = "Examples:
  trail new my-mod
  trail new santa-fe --route stops.csv
  trail new unit-4 --from blank --route stops.xlsx --quiz questions.csv
  trail new unit-4 --quiz questions.csv --columns question=2,options=3-6,answer=8";

#[derive(Args)]
#[command(group = clap::ArgGroup::new("table").multiple(true))]
pub struct New {
    /// The new folder, or a trail to read --route or --quiz into again, keeping its ids and your edits
    pub name: PathBuf,
    /// The scenario that it extends [default: oregon-1847, or blank for a language other than English]
    #[arg(long, value_name = "SCENARIO")]
    pub from: Option<String>,
    /// Make its route from a list of stops and distances: .xlsx, CSV or text
    #[arg(long, value_name = "FILE", group = "table")]
    pub route: Option<PathBuf>,
    /// Make its quiz from a bank of questions: .xlsx, CSV, flash cards or Aiken
    #[arg(long, value_name = "FILE", group = "table")]
    pub quiz: Option<PathBuf>,
    /// Say which columns to take, counted from 1, such as name=2,distance=4
    ///
    /// For --route: name, from, distance, leg, to-next, kind, depth, about. For --quiz: question, answer, options,
    /// wrong, explanation, type. Options, wrong and unused take a range, such as 3-6. Also sheet=N, header=ROW and
    /// skip=ROW.
    #[arg(long, value_name = "KEY=N,...", value_delimiter = ',', requires = "table")]
    pub columns: Vec<String>,
    /// The language that it plays in: en or es
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,
}
