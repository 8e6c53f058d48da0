//! Whatever a file holds, reading it gives a sound result or a plain error.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::*;
use crate::engine::base::edge_cases;
use crate::engine::base::hash::stable_hash;

const MUTATIONS_PER_SAMPLE: u64 = 150;
const PIECES: [&str; 24] = [
    ",",
    ";",
    "\t",
    "|",
    "\n",
    "\"",
    "\"\"",
    " ",
    "0",
    "1",
    "999",
    "-",
    ".",
    "km",
    "ft",
    "(",
    ")",
    "é",
    "\u{feff}",
    "\u{1b}",
    "ANSWER: ",
    "A) ",
    "#html:true\n",
    "<",
];

fn samples(folder: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/spreadsheets/fixtures").join(folder);
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn mutated(bytes: &[u8], seed: u64) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for step in 0..=seed % 4 {
        let draw = |what: u64| (stable_hash([what, step, seed].into_iter().flat_map(u64::to_le_bytes)) >> 24) as usize;
        let start = draw(0) % (bytes.len() + 1);
        let end = (start + draw(1) % 3 * (draw(2) % 12)).min(bytes.len());
        let piece = match draw(3) % 4 {
            0 => Vec::new(),
            1 => bytes[start..end].repeat(2),
            _ => PIECES[draw(4) % PIECES.len()].into(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

/// The workbook with each part changed, and packed again so that the change gets past its checksum.
fn repacked(workbook: &[u8], change: impl Fn(&str, Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let names: Vec<String> = archive.file_names().map(|name| name.unwrap().into_owned()).collect();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        let mut part = Vec::new();
        archive.by_name(&name).unwrap().read_to_end(&mut part).unwrap();
        writer.start_file(&name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
        writer.write_all(&change(&name, part)).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn mutations_of(sample: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..MUTATIONS_PER_SAMPLE).map(move |seed| {
        if !sample.starts_with(b"PK") || seed % 5 == 0 {
            return mutated(sample, seed);
        }
        repacked(sample, |name, part| if name.contains("sheet1") { mutated(&part, seed) } else { part })
    })
}

/// Returns whether it was read.
fn check(bytes: &[u8], purpose: Purpose, base: &ScenarioSpec) -> bool {
    let choices = &ColumnChoices::parse(&[], &[purpose]).unwrap()[0];
    let target = Target { base, free_unit: None, groups_with_points: false };
    let mut remarks = Remarks::default();
    let is_sound = TableFile::from_bytes("file".into(), bytes).map_err(Report::from).and_then(|file| match purpose {
        Purpose::Route => stops::read(file, choices, &target, &mut remarks)
            .map(|list| !list.stops.is_empty() && list.stops.is_sorted_by(|one, next| one.distance < next.distance)),
        Purpose::Quiz => {
            questions::read(file, choices, &mut remarks).map(|all| !all.is_empty() && all.iter().all(can_be_answered))
        }
    });
    let shown = String::from_utf8_lossy(bytes);
    let said = match &is_sound {
        Ok(is_sound) => {
            assert!(is_sound, "{shown:?}");
            remarks.into_lines().concat()
        }
        Err(report) => report.to_string(),
    };
    assert!(!said.is_empty() && !said.contains('\u{1b}'), "{shown:?}");
    is_sound.is_ok()
}

fn can_be_answered(question: &QuizQuestion) -> bool {
    let is_offered = |answer: &String| question.options.is_empty() || question.options.contains(answer);
    !question.text.is_empty()
        && !question.answers.is_empty()
        && question.answers.iter().all(|answer| !answer.is_empty() && is_offered(answer))
}

fn base() -> Scenario {
    Scenario::load(&Request::new("oregon-1847")).unwrap()
}

#[test]
fn mutated_samples_are_read_soundly_or_refused() {
    let base = base();
    for (folder, purpose) in [("stops", Purpose::Route), ("quizzes", Purpose::Quiz)] {
        let samples = samples(folder);
        let all = samples.iter().flat_map(|sample| mutations_of(sample));
        let were_read: Vec<bool> = all.map(|bytes| check(&bytes, purpose, &base.content().spec)).collect();
        assert!(were_read.contains(&true) && were_read.contains(&false));
    }
}

#[test]
fn any_text_is_read_soundly_or_refused() {
    let base = base();
    for text in edge_cases::texts(2_000) {
        check(text.as_bytes(), Purpose::Route, &base.content().spec);
        check(text.as_bytes(), Purpose::Quiz, &base.content().spec);
    }
}

#[test]
fn every_language_has_every_word() {
    let templates = template::by_language();
    assert_eq!(templates.keys().collect::<Vec<_>>(), crate::engine::language::built_in_codes());
    assert!(templates.values().all(|template| template.keys() == templates[0].keys()));
}
