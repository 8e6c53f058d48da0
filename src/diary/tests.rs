//! Any words survive a diary's file, and any damage to it is noticed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Diary;
use super::reading::{DiaryFile, MAX_TEXTS, NoDiary};
use crate::engine::base::edge_cases;
use crate::playthrough::Playthrough;
use crate::{Request, Scenario};

const MARKUP: [&str; 14] = [
    "</script>",
    "<script>",
    "<!--",
    "-->",
    "&amp;",
    "&#60;",
    "&",
    "<",
    ">",
    "\"",
    " id=\"trail-diary\" ",
    "李",
    "\u{a0}",
    "a",
];

fn diary_with_notes(notes: &[String]) -> Diary {
    let scenario = Scenario::load(&Request::new("oregon-1847")).unwrap();
    let mut playthrough = Playthrough::start(&scenario, 1, 1);
    playthrough.step(Some("<b>Ada&'"), Vec::new()).0.unwrap();
    for note in notes {
        playthrough.add_note(note).ok();
    }
    Diary::of(&playthrough).unwrap()
}

#[test]
fn any_words_stay_text_and_read_back() {
    let diary = diary_with_notes(&[edge_cases::texts(150), edge_cases::texts_of(&MARKUP, 300)].concat());
    let html = diary.html();
    assert!(diary.record.notes.len() > 300);
    assert!(!html.contains("<script") && !html.contains("</script"));
    assert!(!html.contains("<!--") && !html.contains("<b>"));
    let file = DiaryFile::parse(&html).unwrap();
    assert!(file.is_sealed && file.reads_as(&diary));
    assert_eq!(file.record, diary.record);
}

#[test]
fn a_flood_of_short_texts_is_refused_before_it_is_read() {
    let flood = format!(r#""settings":[{}"""#, r#""","#.repeat(MAX_TEXTS));
    let html = diary_with_notes(&[]).html().replace(r#""settings":["#, &flood);
    assert_eq!(DiaryFile::parse(&html).unwrap_err(), NoDiary::TooLong);
}

#[test]
fn a_mutated_file_is_refused_or_unsealed_unless_it_says_the_same() {
    let diary = diary_with_notes(&["Zoë 李 <3".to_owned()]);
    let html: Vec<char> = diary.html().chars().collect();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut refused, mut unsealed, mut sealed) = (0, 0, 0);
    for _ in 0..300 {
        let start = dice.random_range(0..html.len());
        let end = html.len().min(start + [0, 1, 1, 9, 90, 9000][dice.random_range(0..6)]);
        let mut mutated: String = html[..start].iter().collect();
        mutated += ["", " ", MARKUP[dice.random_range(0..MARKUP.len())]][dice.random_range(0..3)];
        mutated.extend(&html[end..]);
        match DiaryFile::parse(&mutated) {
            Err(_) => refused += 1,
            Ok(file) if !file.is_sealed => unsealed += 1,
            Ok(file) => {
                assert_eq!(file.record, diary.record);
                assert!(["Zoë李<3", "<b>Ada&"].iter().all(|words| file.words.contains(words)), "{mutated}");
                sealed += 1;
            }
        }
    }
    assert!(refused > 3 && unsealed > 30 && sealed > 10, "{refused}, {unsealed}, {sealed}");
}
