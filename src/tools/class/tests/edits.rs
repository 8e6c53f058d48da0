//! What the report says of edits, and of copies.

use std::io::{Cursor, Write};

use serde_json::json;

use super::super::row::Problem;
use super::super::unzip;
use super::super::versions::Origin;
use super::{Pupil, QUIZ, Teacher, mark_of};
use crate::exported::ExportedPage;

fn trail() -> String {
    format!(
        "{QUIZ}route:
  home: {{}}
  grove: {{ distance: 15, event: [question, ford] }}
  pass: {{ distance: 30 }}
  end: {{ distance: 45, event: question }}
puzzles:
  quiz:
    script: puzzles/quiz.rhai
    texts: {{ questions: {{ river: {{ ask: Which river did they folow?, answer: [Arkansaw, A map] }} }} }}
"
    )
}

fn finished(teacher: &mut Teacher, yaml: &str, id: u64, answers: [&str; 2]) -> Pupil {
    let mut pupil = Pupil::start(&teacher.hand_out(yaml), id, 5);
    pupil.answer(&["travel", answers[0], "wade", "travel", "travel", answers[1]]);
    assert!(pupil.question().is_none(), "{}", pupil.said);
    pupil
}

#[test]
fn a_mended_key_changes_no_mark_and_shows_who_would_gain() {
    let mut teacher = Teacher::default();
    let ann = finished(&mut teacher, &trail(), 1, ["Arkansas", "Ohio"]);
    let bob = finished(&mut teacher, &trail(), 2, ["Arkansaw", "ohio"]);
    teacher.hand_out(&trail().replace("Arkansaw", "Arkansas").replace("folow", "follow"));
    for mut marker in teacher.markers() {
        let rows = [("ann", &ann), ("bob", &bob)].map(|(name, pupil)| marker.mark(name, pupil.diary().as_bytes()));
        assert_eq!([mark_of(&rows[0]), mark_of(&rows[1])], ["0 of 2", "1 of 2"]);
        assert!(rows.iter().all(|row| row.verified && row.rules == Some(Origin::Exported)));
        let report = marker.report(rows.into(), None);
        let question = &json!(report)["questions"][0];
        assert_eq!(question["would_gain"], json!(["Ada (ann)"]));
        assert_eq!(question["wrong_answers"][0], json!({ "answer": "Ohio", "count": 2 }));
        assert!(report.rows.iter().all(|row| row.remarks.is_empty()), "typed answers tell two games apart");
        let text = report.text(|text| text);
        assert!(
            text.contains("1 of 4 right") && text.contains("river.ask was `Which river did they folow?`"),
            "{text}"
        );
    }
}

#[test]
fn an_answer_that_is_also_a_command_is_an_answer() {
    let mut teacher = Teacher::default();
    let pupil = finished(&mut teacher, &trail(), 1, ["map", "Map"]);
    assert_eq!(mark_of(&teacher.mark(&pupil)), "2 of 2");
}

#[test]
fn a_pupils_easier_copy_never_passes_even_for_a_part_of_the_way() {
    let (mut teacher, mut cheat) = (Teacher::default(), Teacher::default());
    let real = teacher.hand_out(&trail());
    cheat.page.clone_from(&teacher.page);
    let mut pupil = Pupil::start(&cheat.hand_out(&trail().replace("Arkansaw", "x")), 1, 5);
    pupil.answer(&["travel", "x", "wade"]).reload(&real);
    pupil.answer(&["travel", "travel", "Arkansaw"]);
    let row = teacher.mark(&pupil);
    assert_eq!((row.verified, row.problem), (false, Some(Problem::UnknownRules)));
    assert!(row.reason.unwrap().contains("puzzles.quiz.texts.questions.river.answer"));

    // Nor does it help to file the easier rules under her version.
    let journey = &mut pupil.playthrough.journey;
    let (easy, hers) = (journey.earlier[0].version.clone().unwrap(), journey.version.clone().unwrap());
    journey.rules[&hers] = journey.rules[&easy].clone();
    journey.earlier.clear();
    assert!(!teacher.mark(&pupil).verified);
}

#[test]
fn a_mended_fault_reaches_the_pupil_and_keeps_the_answer_before_it() {
    let faulty = trail().replace("wade: { days: 1 }", "wade: { script: 'if date::days_out() > 0 { throw `slip` }' }");
    // The second mend also changes the key, so the turn cannot move to it unnoticed.
    for (mended, mark) in [(trail(), "1 of 1"), (trail().replace("Arkansaw", "Arkansas"), "0 of 0")] {
        let mut teacher = Teacher::default();
        let mut pupil = Pupil::start(&teacher.hand_out(&faulty), 1, 5);
        pupil.answer(&["travel", "Arkansaw"]);
        assert!(pupil.playthrough.step(Some("wade"), Vec::new()).0.is_err());
        pupil.reload(&teacher.hand_out(&mended));
        pupil.answer(&["wade"]);
        let row = teacher.mark(&pupil);
        assert_eq!((mark_of(&row), &row.reason), (mark, &None));
    }
}

#[test]
fn a_way_out_of_a_circle_reaches_the_pupil() {
    let circle = trail().replace("wade: { days: 1 }, wait: { days: 2 }", "ask: { goto: ford }, beg: { goto: ford }");
    let mut teacher = Teacher::default();
    let mut pupil = Pupil::start(&teacher.hand_out(&circle), 1, 5);
    pupil.answer(&["travel", "Arkansaw", "ask", "beg"]).reload(&teacher.hand_out(&trail()));
    pupil.answer(&["wade", "travel", "travel", "Ohio"]);
    let row = teacher.mark(&pupil);
    assert_eq!((mark_of(&row), &row.reason), ("1 of 2", &None));
}

#[test]
fn a_pupil_whose_stop_or_quiz_is_gone_goes_on_and_keeps_the_mark() {
    let without_a_quiz = "extends: blank\nroute: { home: {}, grove: { distance: 15 }, end: { distance: 45 } }\n";
    for edited in [&trail().replace("grove:", "council-grove:"), without_a_quiz] {
        let mut teacher = Teacher::default();
        let mut pupil = Pupil::start(&teacher.hand_out(&trail()), 1, 5);
        pupil.answer(&["travel", "Arkansaw", "wade"]).reload(&teacher.hand_out(edited));
        assert!(pupil.said.contains("goes on by the rules that it had"), "{}", pupil.said);
        let row = teacher.mark(pupil.answer(&["travel", "travel", "Arkansaw"]));
        assert_eq!((mark_of(&row), &row.reason), ("2 of 2", &None));
    }
}

#[test]
fn a_stop_that_is_moved_behind_the_pupil_still_asks_its_question() {
    let at = |distance: i64| trail().replace("end: { distance: 45", &format!("end: {{ distance: {distance}"));
    let with_more = |yaml: String| yaml.replace("puzzles:", "  sea: { distance: 90, event: question }\npuzzles:");
    let mut teacher = Teacher::default();
    let mut pupil = Pupil::start(&teacher.hand_out(&with_more(at(50))), 1, 5);
    pupil.answer(&["travel", "Arkansaw", "wade", "travel", "travel"]).reload(&teacher.hand_out(&with_more(at(40))));
    let row = teacher.mark(pupil.answer(&["Arkansaw", "travel", "Arkansaw"]));
    assert_eq!((mark_of(&row), &row.reason), ("3 of 3", &None));
}

#[test]
fn an_event_along_a_way_comes_once_however_an_edit_moves_it() {
    let with = |way: &str| {
        let (route, puzzles) = ("route:\n  home: {}\n  end:", trail().split_once("puzzles:").unwrap().1.to_owned());
        format!("{QUIZ}{route} {{ {way} }}\npuzzles:{puzzles}")
    };
    for (turns, edited) in [(2, "distance: 75, along: [question, ford]"), (3, "distance: 120, along: [question]")] {
        let mut teacher = Teacher::default();
        let mut pupil = Pupil::start(&teacher.hand_out(&with("distance: 75, along: [question]")), 1, 5);
        let mut travelled = 0;
        while let Some(asked) = pupil.question().map(|question| question.id.clone()) {
            if asked == "turn" {
                travelled += 1;
                if travelled == turns + 1 {
                    pupil.reload(&teacher.hand_out(&with(edited)));
                }
            }
            let answers = [("turn", "travel"), ("ford", "wade")];
            pupil.answer(&[answers.iter().find(|(id, _)| *id == asked).map_or("Arkansaw", |(_, answer)| answer)]);
        }
        assert_eq!(mark_of(&teacher.mark(&pupil)), "1 of 1", "{edited}");
    }
}

#[test]
fn a_note_can_be_changed_after_the_ending() {
    let mut teacher = Teacher::default();
    let mut pupil = finished(&mut teacher, &trail(), 1, ["a", "b"]);
    for note in ["First.", "Second."] {
        pupil.playthrough.add_note(note).unwrap();
    }
    pupil.reload(&teacher.hand_out(&trail()));
    pupil.playthrough.set_note(0, "").unwrap();
    pupil.playthrough.set_note(0, "One.\r\n\r\nTwo.").unwrap();
    assert!(pupil.playthrough.set_note(0, &"é".repeat(5001)).unwrap_err().contains("5,000"));
    let row = teacher.mark(&pupil);
    assert!(row.verified && row.notes == ["One.\n\nTwo."], "{row:?}");
}

#[test]
fn a_trail_keeps_its_id_through_edits_and_shares_it_with_no_other_of_its_name() {
    let id = |teacher: &mut Teacher, yaml: &str| {
        teacher.hand_out(yaml);
        ExportedPage::parse(teacher.page.as_ref().unwrap().as_bytes()).unwrap().settings.id
    };
    let mut teacher = Teacher::default();
    let first = id(&mut teacher, &trail());
    assert_eq!(id(&mut teacher, &trail().replace("folow", "follow")), first);
    // Made afresh, and exported over the page.
    teacher.files = Default::default();
    assert_eq!(id(&mut teacher, &trail().replace("Santa Fe", "Unit 1")), first);
    assert_ne!(id(&mut Teacher::default(), &trail().replace("Santa Fe", "Unit 1")), first);
    assert_ne!(id(&mut teacher, "extends: blank\nroute: { rome: {}, ostia: { distance: 9 } }\n"), first);
}

#[test]
fn a_zip_gives_each_file_its_row_and_an_earlier_download_counts_once() {
    let mut teacher = Teacher::default();
    let mut pupil = Pupil::start(&teacher.hand_out(&trail()), 1, 5);
    let early = pupil.answer(&["travel", "Arkansaw"]).diary();
    let late = pupil.answer(&["wade"]).diary();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("Ann_1/a.html", &*early), ("Ann_1/b.html", &late), ("__MACOSX/._a", "x"), ("z.zip", "PK")] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let zip = zip.finish().unwrap().into_inner();
    let [mut marker, _] = teacher.markers();
    let mut files = unzip("all.zip", &zip);
    assert!(marker.mark_submission(files.pop().unwrap()).reason.unwrap().contains("inside another"));
    let rows = files.into_iter().map(|file| marker.mark(&file.name, &file.bytes.unwrap())).collect();
    let report = marker.report(rows, None);
    assert_eq!((report.verified(), report.questions[0].asked), (2, 1));
    assert_eq!(report.rows[0].remarks, ["it is an earlier download of the journey in all.zip/Ann_1/b.html"]);
    assert_eq!(report.seed, None, "one pupil's seed is not the class's");
    let mut marker = marker.told_in("es");
    let cut = unzip("cut.zip", &zip[..zip.len() / 2]).remove(0);
    assert_eq!(marker.mark_submission(cut).reason.unwrap(), "es un zip dañado");
    assert!(marker.mark("a.pdf", b"%PDF-1.7").reason.unwrap().starts_with("es un PDF"));
}
