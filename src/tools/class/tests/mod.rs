//! A teacher, her pupils and her edits, with files in memory.

mod edits;
mod property;
mod rules;
mod story_edits;
mod typed_answers;

use super::{Marker, PupilRow};
use crate::diary::{Diary, DiaryFile};
use crate::engine::base::prompt::Prompt;
use crate::engine::game::{Next, Scenario};
use crate::engine::save::SaveFile;
use crate::engine::scenario::Request;
use crate::files::MemoryFiles;
use crate::playthrough::Playthrough;
use crate::tools::export::{self, Options, Shell};

const QUIZ: &str = r#"
extends: blank
title: Santa Fe
party: { names: [Ada], fixed: yes }
items: { food: { start: 900 } }
vars: { quiz_asked: { start: 0 }, quiz_right: { start: 0 }, quiz_seen: { start: {} } }
results:
  quiz: { text: '${vars.quiz_right} of ${vars.quiz_asked}' }
events:
  story:
    after: []
    pick:
      question: { puzzle: quiz }
      ford: { says: A river., choices: { wade: { days: 1 }, wait: { days: 2 } } }
"#;

#[derive(Default)]
struct Teacher {
    files: MemoryFiles,
    /// Her only copy.
    page: Option<String>,
}

impl Teacher {
    /// Writes her trail, and exports it over her page. Returns the trail as pupils get it.
    fn hand_out(&mut self, yaml: &str) -> Scenario {
        self.files.insert("t.yaml", yaml);
        let template = "<script id=\"settings\">{{settings}}</script><script id=\"scenario\">{{scenario}}</script>";
        let shell =
            Shell { template: template.into(), style: String::new(), script: String::new(), engine: String::new() };
        let options = Options { replaces: self.page.as_deref().map(str::as_bytes), ..Options::default() };
        let exported = export::export(&self.files, &load(&self.files, "t.yaml"), &options, &shell).unwrap();
        let (path, history) = exported.history.unwrap();
        self.files.insert(path, history);
        self.page = Some(exported.page);
        load(&self.page_alone(), "page.html")
    }

    fn page_alone(&self) -> MemoryFiles {
        let mut files = MemoryFiles::default();
        files.insert("page.html", self.page.clone().unwrap());
        files
    }

    /// Against her folder, and against her page alone.
    fn markers(&self) -> [Marker; 2] {
        [(&self.files, "t.yaml"), (&self.page_alone(), "page.html")]
            .map(|(files, name)| Marker::new(files, &load(files, name)).unwrap())
    }

    fn mark(&self, pupil: &Pupil) -> PupilRow {
        let [by_folder, by_page] = self.markers().map(|mut marker| marker.mark("diary.html", pupil.diary().as_bytes()));
        assert_eq!(serde_json::json!(by_folder), serde_json::json!(by_page));
        by_folder
    }
}

fn load(files: &MemoryFiles, name: &str) -> Scenario {
    crate::check::load(files, &Request::new(name)).unwrap_or_else(|error| panic!("{error}"))
}

struct Pupil {
    playthrough: Playthrough,
    next: Next,
    /// All that was said after the last line.
    said: String,
}

impl Pupil {
    fn start(page: &Scenario, id: u64, seed: u64) -> Self {
        Self::at(Playthrough::start(page, id, seed))
    }

    fn at(mut playthrough: Playthrough) -> Self {
        let next = playthrough.step(None, Vec::new()).0.unwrap();
        Self { said: playthrough.notices.join("\n"), playthrough, next }
    }

    fn reload(&mut self, page: &Scenario) {
        *self = Self::at(Playthrough::resume(page, SaveFile::parse(&self.playthrough.save_text()).unwrap()).unwrap());
    }

    fn go_on_from_the_diary(&mut self, page: &Scenario) {
        *self = Self::at(DiaryFile::read(self.diary().as_bytes()).unwrap().resume(page).unwrap());
    }

    fn question(&self) -> Option<&Prompt> {
        if let Next::Question(prompt) = &self.next { Some(prompt) } else { None }
    }

    #[track_caller]
    fn answer(&mut self, lines: &[&str]) -> &mut Self {
        for line in lines {
            let (next, messages) = self.playthrough.step(Some(line), Vec::new());
            self.next = next.unwrap_or_else(|error| panic!("{line}: {error}"));
            self.said = messages.into_iter().map(|message| message.text + "\n").collect();
        }
        self
    }

    fn diary(&self) -> String {
        Diary::of(&self.playthrough).unwrap().html()
    }
}

#[track_caller]
fn mark_of(row: &PupilRow) -> &str {
    &row.figures.as_ref().unwrap_or_else(|| panic!("no mark: {:?}", row.reason)).results["Quiz"]
}
