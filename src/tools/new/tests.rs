//! Whatever a file holds, reading it gives a sound result or a plain error.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::*;
use crate::engine::base::edge_cases;
use crate::engine::base::hash::stable_hash;
use crate::tools::table::Told;

const MUTATIONS_PER_SAMPLE: u64 = 150;
/// With `¦` between them.
const PIECES: &str =
    ",¦;¦\t¦|¦\n¦\"¦\"\"¦ ¦0¦1¦999¦-¦ - ¦.¦km¦ft¦Mile ¦(¦)¦é¦\u{feff}¦\u{1b}¦ANSWER: ¦A) ¦#html:true\n¦<";

fn samples(folder: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/spreadsheets/fixtures").join(folder);
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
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
            _ => PIECES.split('¦').cycle().nth(draw(4) % 1000).unwrap().into(),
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
fn check(bytes: &[u8], purpose: Purpose, target: &Target, messages: &Messages) -> bool {
    let sheet = Sheet {
        purpose,
        name: "file".into(),
        bytes: bytes.into(),
        choices: Choices::default(),
        earlier: Earlier::None,
    };
    let Ok(Import { readings, .. }) = read(&[sheet], target, &Record::default(), messages) else { return false };
    let (Reading { stops, questions, remarks, .. }, shown) = (&readings[0], String::from_utf8_lossy(bytes));
    let is_worded =
        |told: &Told| !told.message.is_empty() && !told.message.contains("{$") && !told.message.contains('\u{1b}');
    assert!(remarks.iter().all(is_worded), "{shown:?} {remarks:?}");
    assert!(
        stops.is_sorted_by(|one, next| one.distance < next.distance) && questions.iter().all(can_be_answered),
        "{shown:?}"
    );
    let is_read = readings[0].doubts().next().is_none();
    assert!(!is_read || stops.len() > 1 || !questions.is_empty(), "{shown:?}");
    is_read
}

fn can_be_answered(question: &questions::Question) -> bool {
    let is_offered = |answer: &String| question.options.is_empty() || question.options.contains(answer);
    !question.ask.is_empty()
        && !question.answers.is_empty()
        && question.answers.iter().all(|answer| !answer.is_empty() && is_offered(answer))
}

#[test]
#[ignore = "thousands of inputs; .ci/run runs it"]
fn mutated_samples_and_any_text_are_read_soundly_or_refused() {
    let base = crate::Scenario::load(&Request::new("oregon-1847")).unwrap();
    let (template, messages) = (&Template::new(None, base.content()).unwrap(), Messages::new(MESSAGES, "en"));
    let target = Target { base: &base.content().spec, template, free_unit: None };
    for (folder, purpose) in [("stops", Purpose::Route), ("quizzes", Purpose::Quiz)] {
        let samples = samples(folder);
        let texts = edge_cases::texts(2_000).into_iter().map(String::into_bytes);
        let all = samples.iter().flat_map(|sample| mutations_of(sample)).chain(texts);
        let were_read: Vec<bool> = all.map(|bytes| check(&bytes, purpose, &target, &messages)).collect();
        assert!(were_read.contains(&true) && were_read.contains(&false));
    }
}

#[test]
fn every_language_has_every_word() {
    let templates = template::by_language();
    assert_eq!(templates.keys().collect::<Vec<_>>(), crate::engine::language::built_in_codes());
    assert!(templates.values().all(|words| words.keys().eq(templates[0].keys())));
}
