use super::{assert_refused, play, trail};

#[test]
fn dates_are_shown_as_they_were_written() {
    for (lines, first, last) in [
        ("start: { date: 'October 30, 218 BC' }", "October 30, 218 BC", "November 3, 218 BC"),
        ("start: { date: 30 Dec 1 B.C. }", "December 30, 1 BC", "January 3, 1 AD"),
        ("start: { date: 15 March 44BCE }", "March 15, 44 BCE", "March 19, 44 BCE"),
        ("start: { date: 'May 1, AD 629' }", "May 1, 629 AD", "May 5, 629 AD"),
        ("start: { date: 0218-03-01 BC }", "March 1, 218 BC", "March 5, 218 BC"),
        ("start: { date: Day 1 }", "Day 1", "Day 5"),
        ("start: { date: sol 398 }", "Sol 398", "Sol 402"),
        ("start: { date: Day 0 }\nunits: { date: Mission day n }", "Mission day 0", "Mission day 4"),
    ] {
        play(&trail(lines), &["travel"]).prints(&format!("Date: {first}\n")).prints(&format!("Date: {last}\n"));
    }
    play(&trail("language: es\nstart: { date: 20 Oct 218 a. C. }"), &[]).prints("20 de octubre de 218 a. C.");
    play(&trail("language: es\nstart: { date: Día 1 }"), &["viajar"]).prints("Fecha: Día 5");
}

#[test]
fn a_date_that_could_be_misread_is_refused() {
    for date in ["-0218-03-01", "'March 1, -218'", "'March 1, 218'"] {
        assert_refused(&format!("start: {{ date: {date} }}"), 3, "is ambiguous");
    }
    for date in ["May 1", "Week 1", "218 BC", "44-03-15 BC"] {
        assert_refused(&format!("start: {{ date: {date} }}"), 3, "is not a date");
    }
    assert_refused("start: { date: 'May 1, 0 BC' }", 3, "there is no year 0");
    assert_refused("route: { a: { data: { on: -0218-03-01 } }, b: { distance: 9 } }", 3, "is ambiguous");
}

#[test]
fn counts_and_the_calendar_do_not_mix() {
    assert_refused("start: { date: Day 1 }\ndeadline: 1850-06-01", 4, "this trail counts its days");
    assert_refused("route: { a: { next: { b: { distance: 9, needs: { until: Day 4 } } } }, b: {} }", 3, "is a count");
    assert_refused("units: { date: Day n }", 3, "start: { date: Day 1 }");
    assert_refused("start: { date: Day 1 }\nunits: { date: Month d }", 4, "write `n` for the number");
}

#[test]
fn scripts_and_saves_keep_either_kind() {
    for (start, formula, value, resumed) in [
        ("1 May 218 BC", "date::of(-218, 5, 11) - date::today() + date::today().year", "-208", "May 3, 218 BC"),
        ("Sol 7", "date::of(17) - date::today() + date::today().day", "17", "Sol 9"),
    ] {
        let desk = trail(&format!("start: {{ date: {start} }}\nintro: Sum ${{{formula}}}."));
        desk.feed(&["play", "t.yaml", "--save", "s"], "rest\n2\n").exits(0).prints(&format!("Sum {value}."));
        desk.feed(&["resume", "s"], "status\n").exits(0).prints(&format!("Date: {resumed}"));
    }
}

#[test]
fn a_test_gives_and_expects_days_as_the_trail_counts_them() {
    let desk = trail("start: { date: Sol 1 }");
    let test = |given: &str| {
        let case = format!("{{ given: {{ date: {given} }}, action: rest, answers: [2], expect: {{ date: Sol 7 }} }}");
        desk.write("tests/t.yaml", format!("scenario: t\ntests:\n  a: {case}\n")).run(&["test", "tests/t.yaml"])
    };
    test("Sol 5").exits(0).prints("1 passed");
    let run = test("1850-05-05");
    assert!((run.exits(1).out.clone() + &run.err).contains("this trail counts its days"), "{run:?}");
}
