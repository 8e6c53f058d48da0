//! Making a question of each row, once the columns are known.

use super::Question;
use super::key::{KeyStyles, Options, typed_answers};
use crate::engine::base::text::is_digits;
use crate::tools::table::{Layout, Remark, Role, Row, Shape, Stored, WORDS};

const MAX_CELL_CHARS: usize = 1_000;
const MAX_OPTIONS: usize = 26;

pub fn questions(layout: &mut Layout) -> Result<Vec<Question>, Remark> {
    let column = layout.column(Role::Answer).unwrap_or_default();
    let mut rows = Vec::new();
    for row in layout.body.clone() {
        let options = Options::of(row, Role::Options, layout);
        let checked = layout.check_row(row).and_then(|()| check_is_whole(row, column, layout));
        let checked = checked.and_then(|()| check_is_a_question(row, &options, layout));
        rows.extend(layout.noting(checked).map(|()| (row, options)));
    }
    let styles = KeyStyles::of(rows.iter().map(|(row, options)| (row.text(column), options)));
    if layout.role_of(column) == Some(Role::Answer) {
        let role = how_the_answer_is_written(&rows, column, &styles, layout)?;
        layout.take(role, column);
    }
    let mut questions = Vec::new();
    for (row, options) in rows {
        let is_date = |(at, _): (usize, &str)| row.cells[at].stored == Stored::Date && layout.role_of(at).is_some();
        if row.filled().any(is_date) {
            layout.remarks.push(Remark::note("took-a-date").on(row.line));
        }
        let question = question_in(row, options, column, &styles, layout);
        questions.extend(layout.noting(question));
    }
    Ok(questions)
}

/// A comma with no quotes around it puts the end of a question where its answer should be.
fn check_is_whole(row: &Row, answer: usize, layout: &Layout) -> Result<(), Remark> {
    let is_cut = layout.table.shape == Shape::SplitAt(b',')
        && row.text(answer).trim_end_matches('”').ends_with('?')
        && !layout.text(row, Role::Question).contains('?')
        && !row.text(answer + 1).is_empty()
        && row.cells[answer].written.starts_with(' ');
    if is_cut { Err(Remark::doubt("cut-question").at(row, answer)) } else { Ok(()) }
}

fn check_is_a_question(row: &Row, options: &Options, layout: &Layout) -> Result<(), Remark> {
    let [question, answer, kind] = [Role::Question, Role::Answer, Role::Type].map(|role| layout.text(row, role));
    let has_options = !options.filled().is_empty();
    let advice = row.filled().filter(|(_, text)| text.contains(' ') && WORDS.instructions.are_in(text));
    let is_first = layout.header.is_some() && layout.body[0].line == row.line;
    // With no separator in it, a line may be the rest of the answer above.
    let is_a_bare_line = row.cells.len() == 1 && layout.table.shape != Shape::Sheet && !row.text(0).ends_with('?');
    let reason = if is_a_bare_line && (layout.header.is_none() || row.text(0).starts_with(char::is_lowercase)) {
        return Err(Remark::doubt("line-break").at(row, 0));
    } else if is_first && advice.count() > 1 {
        "out-advice"
    } else if question.is_empty() && answer.is_empty() && !has_options {
        if row.filled().all(|(_, text)| is_digits(text)) { "out-number" } else { "out-no-question" }
    } else if WORDS.unmarked_types.are_in(kind) {
        "out-poll"
    } else if answer.is_empty() && !(has_options && WORDS.typed_types.are_in(kind)) {
        "out-no-answer"
    } else if question.is_empty() {
        return Err(Remark::doubt("no-question").at(row, layout.column(Role::Question).unwrap_or_default()));
    } else {
        return Ok(());
    };
    Err(Remark::left_out(reason, row.line))
}

/// `2` can be the second option, or the option `2`. The rows that can be read only one way settle it for the rest.
/// It stays `Answer` if there are no options, or if rows differ but each is clear by itself.
fn how_the_answer_is_written(
    rows: &[(&Row, Options)],
    column: usize,
    styles: &KeyStyles,
    layout: &Layout,
) -> Result<Role, Remark> {
    let with_options = rows.iter().filter(|(row, own)| !own.filled().is_empty() && !row.text(column).is_empty());
    let readings: Vec<_> = with_options.map(|(row, own)| (row, styles.read(row.text(column), own))).collect();
    let Some((first, _)) = readings.first() else { return Ok(Role::Answer) };
    if readings.iter().all(|(_, both)| *both == (None, None)) {
        let way = |(meaning, role)| layout.way(meaning, role, &layout.columns(Role::Options));
        let ways = [("way-wrong", Role::Wrong), ("way-unused", Role::Unused)].map(way);
        // A letter or a digit among words stands for an option, and is no answer itself.
        let is_bare = first.text(column).len() == 1 && first.filled().filter(|(_, text)| is_digits(text)).count() < 3;
        return Err(Remark::doubt("no-answer-fits").at(first, column).ways(ways.into_iter().filter(|_| !is_bare)));
    }
    let has_words = readings.iter().any(|(_, both)| matches!(both, (Some(_), None)));
    let has_numbers = readings.iter().any(|(_, both)| matches!(both, (None, Some(_))));
    let unclear = readings.iter().find(|(_, both)| matches!(both, (Some(one), Some(other)) if one != other));
    let is_figures = |(row, own): &(&Row, Options)| {
        is_digits(row.text(column)) && own.filled().iter().all(|option| is_digits(option))
    };
    let could_be_the_answers = layout.column(Role::Options).is_some_and(|options| column < options)
        && rows.iter().filter(|(_, own)| !own.filled().is_empty()).all(is_figures)
        && !WORDS.answer_by_number.are_in(layout.heading(column));
    match (has_words, has_numbers, unclear) {
        (false, true, None) if could_be_the_answers => {
            let wrong = layout.way("way-wrong", Role::Wrong, &layout.columns(Role::Options));
            let ways = [layout.way("way-number", Role::AnswerNumber, &[column]), wrong];
            Err(Remark::doubt("number-or-answer").at(first, column).ways(ways))
        }
        (false, true, _) => Ok(Role::AnswerNumber),
        (true, false, _) | (false, false, None) => Ok(Role::AnswerText),
        (true, true, None) => Ok(Role::Answer),
        (false, false, Some(_)) if WORDS.answer_by_number.are_in(layout.heading(column)) => Ok(Role::AnswerNumber),
        (.., Some((row, _))) => {
            let ways = [("way-number", Role::AnswerNumber), ("way-text", Role::AnswerText)];
            let ways = ways.map(|(meaning, role)| layout.way(meaning, role, &[column]));
            Err(Remark::doubt("number-or-text").at(row, column).ways(ways))
        }
    }
}

fn question_in(
    row: &Row,
    mut listed: Options,
    column: usize,
    styles: &KeyStyles,
    layout: &Layout,
) -> Result<Question, Remark> {
    let (answer, role) = (row.text(column), layout.role_of(column));
    let doubt = |kind| Remark::doubt(kind).at(row, column);
    let speaks_of_others = |text: &String| WORDS.refers_to_places.are_in(text) || WORDS.refers_to_marks.are_in(text);
    let wrong = Options::of(row, Role::Wrong, layout).filled();
    let mut in_order = false;
    let (answers, mut options) = if answer.is_empty() {
        // The options of a blank to fill in are the ways to spell its answer.
        (listed.filled(), Vec::new())
    } else if !listed.filled().is_empty() {
        let (by_text, by_number) = styles.read(answer, &listed);
        let places = match role {
            Some(Role::AnswerText) => by_text,
            // Words that are no number can only be the option itself.
            Some(Role::AnswerNumber) if styles.fits(answer) && (answer.len() == 1 || is_digits(answer)) => by_number,
            Some(Role::AnswerNumber) => by_number.or(by_text),
            _ => by_text.or(by_number),
        };
        in_order = listed.texts.iter().any(speaks_of_others);
        listed.show_marks_if_named();
        let places = places.ok_or_else(|| doubt(if answer == "0" { "counts-from-zero" } else { "not-an-option" }))?;
        (places.into_iter().map(|place| listed.texts[place].clone()).collect(), listed.filled())
    } else if role == Some(Role::AnswerNumber) && styles.fits(answer) && listed.has_place_for(answer) {
        return Err(doubt("no-options"));
    } else if wrong.is_empty() {
        (typed_answers(answer), Vec::new())
    } else {
        (vec![answer.to_owned()], Vec::new())
    };
    if options.is_empty() && !wrong.is_empty() {
        // Nothing tells which letter each had.
        let names_letters = |text: &&String| WORDS.refers_to_marks.are_in(text) && !text.contains(char::is_numeric);
        if let Some(naming) = answers.iter().chain(&wrong).find(names_letters) {
            return Err(Remark::doubt("unlettered").on(row.line).with("text", naming));
        }
        options = [&answers[..], &wrong].concat();
        options.sort_by_key(speaks_of_others);
        in_order = options.iter().any(speaks_of_others);
    } else {
        options.extend(wrong);
    }
    let [ask, why] = [Role::Question, Role::Explanation].map(|role| layout.text(row, role).to_owned());
    let is_too_long =
        [&ask, &why].into_iter().chain(&answers).chain(&options).any(|text| text.chars().count() > MAX_CELL_CHARS);
    if is_too_long || options.len().max(answers.len()) > MAX_OPTIONS {
        return Err(Remark::doubt("too-large").on(row.line));
    }
    Ok(Question { row: row.line, ask, answers, options, in_order, why })
}
