//! Edits of a story take no point, written answer or question from a pupil who is half way.

use super::{Pupil, Teacher};

const STORY: &str = r#"
extends: blank
party: { names: [Ada], fixed: yes }
vars: { pts: { start: 0 } }
results: { quiz: { text: "${vars.pts}" } }
route:
  home: {}
  farm: { distance: 10, event: why }
  fort: { distance: 20, event: talk }
  town: { distance: 30 }
events:
  story:
    after: []
    pick:
      why: { write: Why go west?, add: { pts: 1 }, later: { event: thanks, at: town } }
      thanks: { write: Who helped you? }
      talk:
        choices:
          furs: { once: yes, write: What did he trade?, add: { pts: 5 }, goto: talk }
          road: { once: yes, add: { pts: 3 }, goto: talk }
          leave: {}
"#;
const ANSWERS: [&str; 9] = ["travel", "Land", "travel", "furs", "Pelts", "road", "leave", "travel", "Ben"];

/// Makes the edit once the pupil has given so many answers.
#[track_caller]
fn assert_harmless(answered: usize, edited: &str) {
    assert_harmless_to(STORY, answered, edited);
}

#[track_caller]
fn assert_harmless_to(story: &str, answered: usize, edited: &str) {
    assert_ne!(edited, story);
    let mut teacher = Teacher::default();
    let mut pupil = Pupil::start(&teacher.hand_out(story), 1, 5);
    pupil.answer(&ANSWERS[..answered]).reload(&teacher.hand_out(edited));
    assert!(pupil.answer(&ANSWERS[answered..]).question().is_none(), "{}", pupil.said);
    let row = teacher.mark(&pupil);
    assert_eq!((super::mark_of(&row), &row.reason), ("9", &None));
    let written = row.figures.unwrap().writing.into_iter().map(|written| [written.question, written.text].join(" "));
    assert_eq!(Vec::from_iter(written), ["Why go west? Land", "What did he trade? Pelts", "Who helped you? Ben"]);
}

#[test]
fn a_conversation_with_a_way_out_is_finished_by_its_own_rules() {
    for (old, new) in [("furs:", "pelts:"), ("farm:", "mill:"), ("pts: 5", "pts: 1")] {
        assert_harmless(6, &STORY.replace(old, new));
    }
}

#[test]
fn a_written_question_keeps_the_words_that_it_was_answered_to() {
    for answered in [4, 5] {
        assert_harmless(answered, &STORY.replace("What did he trade?", "Name three rivers."));
    }
}

#[test]
fn moving_the_pupils_stop_does_not_carry_them_past_others() {
    let farm = "  farm: { distance: 10, event: why }\n";
    assert_harmless(2, &STORY.replace(farm, "").replace("events:", &(farm.replace("10", "40") + "events:")));
}

#[test]
fn events_that_change_places_come_once_each() {
    assert_harmless(
        2,
        &STORY.replace("10, event: why", "10, event: talk").replace("20, event: talk", "20, event: why"),
    );
}

#[test]
fn a_renamed_variable_keeps_its_points() {
    assert_harmless(2, &STORY.replace("pts", "points"));
}

#[test]
fn a_question_that_needs_something_renamed_is_still_asked() {
    let story = STORY
        .replace("names: [Ada]", "people: { ada: { always: yes, traits: [wise] } }")
        .replace("vars: {", "vars: { met: { start: 0 },")
        .replace("add: { pts: 1 }", "add: { pts: 1, met: 1 }")
        .replace(
            "      talk:\n",
            "      talk:\n        needs: { chose: why, vars: { met: 1 }, person: ada, trait: wise }\n",
        );
    for (old, new) in [("why", "reason"), ("met", "known"), ("ada", "eve"), ("wise", "sage")] {
        assert_harmless_to(&story, 2, &story.replace(old, new));
    }
}

#[test]
fn an_event_that_is_moved_onto_a_later_way_comes_once() {
    assert_harmless(2, &STORY.replace(", event: why", "").replace("distance: 30", "distance: 30, along: [why]"));
}

#[test]
fn a_question_that_names_the_leader_is_one_question() {
    let mut teacher = Teacher::default();
    let page =
        teacher.hand_out(&STORY.replace(", fixed: yes", "").replace("Why go west?", "'Why, ${party::leader()}?'"));
    let diaries = [(1, "Al"), (2, "Christopher")]
        .map(|(id, name)| Pupil::start(&page, id, 5).answer(&[name, "travel", "Land"]).diary());
    let [mut marker, _] = teacher.markers();
    let rows = diaries.map(|diary| marker.mark("diary.html", diary.as_bytes()));
    assert_eq!(
        Vec::from_iter(marker.report(rows.into(), None).writing.iter().map(|written| written.answers.len())),
        [2]
    );
}

#[test]
fn a_written_question_that_is_to_come_outlasts_a_new_name() {
    for (old, new) in [("thanks", "praise"), ("town", "city")] {
        assert_harmless(2, &STORY.replace(old, new));
    }
}

#[test]
fn answers_to_two_questions_of_one_id_stand_apart() {
    let mut teacher = Teacher::default();
    let diaries = [(1, STORY.to_owned()), (2, STORY.replace("Why go west?", "Name three rivers."))]
        .map(|(id, yaml)| Pupil::start(&teacher.hand_out(&yaml), id, 5).answer(&["travel", "Mine"]).diary());
    let [mut marker, _] = teacher.markers();
    let rows = diaries.map(|diary| marker.mark("diary.html", diary.as_bytes()));
    let report = marker.report(rows.into(), None);
    let questions = report.writing.iter().map(|written| (written.question.as_str(), written.answers.len()));
    assert_eq!(Vec::from_iter(questions), [("Why go west?", 1), ("Name three rivers.", 1)]);
    let csv = String::from_utf8(report.csv().unwrap()).unwrap();
    assert!(csv.contains("\"Mine\",\"\"\r\n") && csv.ends_with("\"\",\"Mine\"\r\n"), "{csv}");
}
