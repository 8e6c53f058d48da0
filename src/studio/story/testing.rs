//! The trail's tests, and keeping a played game as one.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::engine::base::diagnostic::{Error, Report};
use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::one_line;
use crate::engine::game::{Conclusion, Message, Player, Reply, RunOptions, View};
use crate::engine::scenario::Request;
use crate::files::{Files, MemoryFiles};
use crate::studio::Workspace;
use crate::studio::editing::new_id;
use crate::tools::test::{Runner, TestResult, record, test_files};

const FOLDER: &str = "tests";

#[derive(Serialize)]
pub struct TestedFile {
    file: String,
    /// What kept the whole file from running.
    mistakes: Report,
    tests: Vec<TestResult>,
}

/// The game in the preview.
#[derive(Deserialize)]
pub struct PlayedGame {
    name: String,
    /// As text, since JavaScript's numbers are too short.
    seed: String,
    answers: Vec<String>,
    /// The id of the question or the ending that it came to.
    question: Option<String>,
    ending: Option<String>,
}

fn paths(files: &dyn Files) -> Result<Vec<PathBuf>, Error> {
    let folder = Path::new(FOLDER);
    Ok(if files.is_folder(folder) { test_files(files, folder)? } else { Vec::new() })
}

pub fn run(files: &MemoryFiles, on_file: &dyn Fn(&TestedFile)) -> Result<Vec<TestedFile>, Error> {
    let mut runner = Runner::new(files, PathBuf::new());
    let run_file = |path: PathBuf| {
        let (tests, mistakes) = match runner.run_file(&path) {
            Ok(tests) => (tests, Report::default()),
            Err(mistakes) => (Vec::new(), mistakes),
        };
        TestedFile { file: files.display(&path), mistakes, tests }
    };
    Ok(paths(files)?.into_iter().map(run_file).inspect(|file| on_file(file)).collect())
}

/// The path and the new text of each file whose recorded games have changed.
pub fn bless(files: &MemoryFiles) -> Result<Vec<(String, String)>, Error> {
    let mut runner = Runner::new(files, PathBuf::new());
    let mut changes = Vec::new();
    for path in paths(files)? {
        changes.extend(runner.bless_file(&path)?.map(|blessed| (files.display(&path), blessed.text)));
    }
    Ok(changes)
}

/// The path and the text of a new test file. None if the answers no longer lead where they did, as after an edit in
/// the middle of the game.
pub fn record(workspace: &mut Workspace, game: &PlayedGame) -> Result<Option<(String, String)>, Error> {
    let path_for = |id: &str| format!("{FOLDER}/{id}.yaml");
    let path = path_for(&new_id(&game.name, "game", |id| workspace.files.get(path_for(id)).is_some()));
    let request = Request::new(format!("../{}", workspace.entry));
    let scenario = workspace.scenario()?;
    let seed = game.seed.parse().map_err(|_| Error::Usage(format!("`{}` is not a seed", game.seed)))?;
    let player = Replayer { answers: game.answers.clone().into_iter(), replies: Vec::new(), waiting: None };
    let (result, player) = scenario.run(RunOptions::new(scenario.content(), seed), player);
    let ending = if let Ok(Conclusion::Ended(finish)) = &result { Some(&finish.ending) } else { None };
    if player.replies.len() != game.answers.len() || player.waiting != game.question || ending != game.ending.as_ref() {
        return Ok(None);
    }
    let expect = record::expectations(scenario.view(), &result, player.waiting.as_deref());
    Ok(Some((path, record::file_text(&request, &one_line(&game.name), record::test(seed, &player.replies, expect)))))
}

struct Replayer {
    answers: std::vec::IntoIter<String>,
    /// The answers that the game took.
    replies: Vec<Reply>,
    /// The question at which they ran out.
    waiting: Option<String>,
}

impl Player for Replayer {
    fn tell(&mut self, message: Message, _: View) {
        if let Message::Answered { prompt, answer } = message {
            self.replies.push(Reply { prompt: prompt.to_owned(), answer: answer.to_owned() });
        }
    }

    fn ask(&mut self, prompt: &Prompt, _: View) -> Option<String> {
        let answer = self.answers.next();
        self.waiting = answer.is_none().then(|| prompt.id.clone());
        answer
    }
}
