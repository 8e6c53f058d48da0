//! Finding the columns of a table of questions: by the user's choices, then by their headings.

use super::key::lettered;
use crate::engine::base::text::{folded, is_digits};
use crate::tools::table::{Cell, Choices, Layout, Remark, Role, Row, Shape, Table, WORDS, mark_in, numbers_the_rows};

const BREAKS: [&str; 4] = ["br", "div", "li", "p"];

pub fn is_entry(row: &Row) -> bool {
    row.filled().nth(1).is_some()
}

pub fn is_header(row: &Row) -> bool {
    // A figure can head an option, but is far likelier to be an answer.
    let headings = row.filled().filter(|(_, text)| text.contains(char::is_alphabetic) && !text.ends_with('?'));
    let roles: Vec<Role> = headings.filter_map(|(_, text)| WORDS.quiz_headings.role_of(text)).collect();
    roles.contains(&Role::Question)
        && roles.iter().any(|role| matches!(role, Role::Answer | Role::Options | Role::Wrong))
}

/// The lines such as `#html:true` that Anki puts first.
fn export_settings(table: &Table) -> Vec<&str> {
    let is_setting = |line: &&str| line.starts_with('#') && line.contains(':') && !line.starts_with("# ");
    table.rows.iter().map(|row| row.text(0)).take_while(is_setting).collect()
}

/// Takes the tags out of an export that says it has them.
pub fn remove_html(table: &mut Table) -> Option<Remark> {
    export_settings(table).iter().find(|line| **line == "#html:true")?;
    for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells) {
        let mut pieces = cell.text.split('<');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('>') {
                Some((tag, after)) if BREAKS.contains(&tag.trim_matches(['/', ' '])) => text.extend([" ", after]),
                Some((_, after)) => text += after,
                None => text.extend(["<", piece]),
            }
        }
        *cell = Cell::new(&html_escape::decode_html_entities(&text));
    }
    Some(Remark::note("removed-html"))
}

pub fn layout<'a>(table: &'a Table, choices: &'a Choices) -> Layout<'a> {
    let settings = export_settings(table);
    let first = (settings.len()..table.rows.len()).find(|index| is_entry(&table.rows[*index])).unwrap_or(0);
    // A row of short labels is a header if one of them is known, or if it alone asks nothing and is too wide for a card.
    let rest: Vec<&Row> = table.rows.iter().skip(first + 1).collect();
    let is_unknown_header = table.rows.get(first).is_some_and(|row| {
        let has_a_role = row.filled().any(|(_, text)| text.len() > 1 && WORDS.quiz_headings.role_of(text).is_some());
        let is_no_card = all_ask(&rest) && (has_a_role || row.filled().count() > 2);
        is_labels(row) && (is_no_card || row.filled().any(|(_, text)| WORDS.question_headings.has(text)))
    });
    let is_aiken = matches!(table.shape, Shape::Prose(_, [_, ..]));
    let header = table.find_header(is_header).or(is_unknown_header.then_some(first)).filter(|_| !is_aiken);
    let mut layout = Layout::new(table, choices, header, first);
    for column in layout.free_columns() {
        if is_aiken {
            layout.take(Role::Options, column);
        } else if settings.iter().any(|line| line.ends_with(&format!(" column:{}", column + 1))) {
            layout.take(Role::Unused, column);
        }
    }
    layout
}

fn all_ask(rows: &[&Row]) -> bool {
    let entries = || rows.iter().filter(|row| is_entry(row));
    entries().count() > 1 && entries().all(|row| row.filled().any(|(_, text)| text.contains('?')))
}

fn is_labels(row: &Row) -> bool {
    row.filled().all(|(_, text)| text.split(' ').count() <= 3 && !text.contains('?'))
}

pub fn take(layout: &mut Layout) -> Result<(), Remark> {
    if !layout.body.iter().any(|row| is_entry(row)) && layout.header.is_none() {
        return Err(Remark::doubt("no-cards").on(1));
    }
    take_by_heading(layout)?;
    for role in [Role::Question, Role::Answer].into_iter().filter(|role| layout.is_open(*role)) {
        layout.empty_column(|heading| WORDS.quiz_headings.role_of(heading) == Some(role)).map_or(Ok(()), Err)?;
    }
    take_a_pair(layout);
    let (Some(_), Some(answer)) = (layout.column(Role::Question), layout.column(Role::Answer)) else {
        return Err(doubt_of_columns(layout));
    };
    let doubt = doubt_of_unused_columns(layout, answer).or_else(|| doubt_of_letters(layout, answer));
    doubt.or_else(|| doubt_of_header(layout)).map_or(Ok(()), Err)
}

fn take_by_heading(layout: &mut Layout) -> Result<(), Remark> {
    let Some(header) = layout.header.clone() else { return Ok(()) };
    let stem_of = |column| mark_in(header.text(column)).map(|(stem, _)| stem);
    let mut ranked: Vec<(usize, Role, usize)> = Vec::new();
    let width = header.cells.len().max(layout.filled.last().map_or(0, |last| last + 1));
    for column in (0..width).filter(|column| layout.role_of(*column).is_none()) {
        // As in `R1`, `R2` and `R3`.
        let shares_stem = |(other, _)| other != column && stem_of(other) == stem_of(column);
        let series = (stem_of(column).is_some() && header.filled().any(shares_stem)).then_some((0, Role::Options));
        // A heading that is merged over several columns is stored in the first.
        let merged = ranked.last().filter(|last| header.text(column).is_empty() && last.2 + 1 == column);
        let merged = merged.filter(|last| matches!(last.1, Role::Options | Role::Wrong) && stem_of(last.2).is_none());
        let found = WORDS.quiz_headings.ranked(header.text(column)).or(merged.map(|last| (last.0, last.1)));
        ranked.extend(found.or(series).map(|(rank, role)| (rank, role, column)));
    }
    let has_own_options = layout.choices.mentions(Role::Options) || layout.choices.mentions(Role::Wrong);
    let lists = ranked.iter().filter(|found| matches!(found.1, Role::Options | Role::Wrong) && !has_own_options);
    lists.for_each(|(_, role, column)| layout.take(*role, *column));
    ranked.sort_by_key(|(rank, ..)| *rank);
    for role in [Role::Question, Role::Answer, Role::Explanation, Role::Type] {
        let counts = |column| role == Role::Question && layout.body.len() > 1 && numbers_the_rows(&layout.body, column);
        let found =
            ranked.iter().filter(|found| found.1 == role && layout.filled.contains(&found.2) && !counts(found.2));
        match found.collect::<Vec<_>>()[..] {
            _ if !layout.is_open(role) => {}
            [one, other, ..] if one.0 == other.0 && matches!(role, Role::Question | Role::Answer) => {
                let ways = [one, other].map(|found| layout.way("way-column", role, &[found.2])).into();
                return Err(Remark { ways, ..Remark::doubt("two-columns").at(&header, other.2) });
            }
            [first, ..] => layout.take(role, first.2),
            [] => {}
        }
    }
    // As in the headings `Q` and `A`.
    if let [only] = layout.columns(Role::Options)[..]
        && layout.is_open(Role::Answer)
        && header.text(only).len() == 1
    {
        layout.take(Role::Answer, only);
    }
    Ok(())
}

/// The filled columns that have no role, and that nothing shows to be of no use.
fn unexplained_columns(layout: &Layout) -> Vec<usize> {
    let mut columns = layout.free_columns();
    columns.retain(|column| WORDS.quiz_headings.role_of(layout.heading(*column)) != Some(Role::Unused));
    if layout.filled.len() > 2 && columns.first() == layout.filled.first() && numbers_the_rows(&layout.body, columns[0])
    {
        columns.remove(0);
    }
    columns
}

/// Where just two columns are in question, they are a question and its answer.
fn take_a_pair(layout: &mut Layout) {
    let roles: Vec<Role> = [Role::Question, Role::Answer].into_iter().filter(|role| layout.is_open(*role)).collect();
    let mut columns = unexplained_columns(layout);
    let is_numbered = columns.len() == 2 && layout.body.len() > 2 && numbers_the_rows(&layout.body, columns[0]);
    let has_options = roles.contains(&Role::Answer) && layout.column(Role::Options).is_some();
    if columns.len() == roles.len() && !is_numbered && !has_options {
        columns.sort_by_key(|column| std::cmp::Reverse(question_marks(layout, *column)));
        roles.into_iter().zip(columns).for_each(|(role, column)| layout.take(role, column));
    }
}

fn question_marks(layout: &Layout, column: usize) -> usize {
    layout.body.iter().filter(|row| row.text(column).len() > 1 && row.text(column).ends_with('?')).count()
}

fn doubt_of_columns(layout: &Layout) -> Remark {
    let mut columns = [unexplained_columns(layout), layout.columns(Role::Options)].concat();
    columns.sort_unstable();
    let likeliest = columns.iter().copied().rev().max_by_key(|column| question_marks(layout, *column));
    let question = layout.column(Role::Question).or(likeliest).unwrap_or(0);
    columns.retain(|column| *column != question && layout.filled.contains(column));
    let way = |answer: usize, role: Role| {
        let others = columns.iter().filter(|column| **column != answer).map(|column| (role, Some(*column)));
        layout.choices.with([(Role::Question, Some(question)), (Role::Answer, Some(answer))].into_iter().chain(others))
    };
    let doubt = Remark::doubt(if layout.is_open(Role::Question) { "which-columns" } else { "no-answer-column" });
    let has_options = layout.column(Role::Options).is_some();
    let ways = match columns[..] {
        _ if !layout.is_open(Role::Answer) => vec![layout.way("way-column", Role::Question, &[question])],
        // Where options are headed as such, or a letter may name one, nothing says that the first is the right one.
        [first, .., last] if has_options || layout.body.iter().all(|row| is_letter(row.text(last))) => {
            vec![("way-options", way(last, Role::Options)), ("way-options", way(first, Role::Options))]
        }
        [first, _] => vec![
            ("way-right-first", way(first, Role::Wrong)),
            ("way-explanation", way(first, Role::Explanation)),
            ("way-unused", way(first, Role::Unused)),
        ],
        [first, .., last] => vec![
            ("way-options", way(last, Role::Options)),
            ("way-options", way(first, Role::Options)),
            ("way-right-first", way(first, Role::Wrong)),
        ],
        _ => Vec::new(),
    };
    Remark { ways, ..doubt }
}

/// A column may hold the options, if the answer beside it is a bare letter or number, or stands in it.
fn doubt_of_unused_columns(layout: &Layout, answer: usize) -> Option<Remark> {
    let (columns, options) = (unexplained_columns(layout), layout.columns(Role::Options));
    let (row, column) = layout.body.iter().find_map(|row| {
        let key = folded(row.text(answer).trim_end_matches([')', '.']));
        let is_bare = is_letter(&key) || (key.len() == 1 && is_digits(&key)) || lettered(&key).is_some();
        let holds_key = |text: &str| text.split([',', ';', '|', '/']).any(|part| folded(part.trim()) == key);
        let is_suspect = |text: &str| !text.is_empty() && (is_bare || (options.is_empty() && holds_key(text)));
        columns.iter().find(|column| is_suspect(row.text(**column))).map(|column| (*row, *column))
    })?;
    let mut doubt = Remark::doubt("unused-column").at(row, column).with("answer", row.text(answer));
    let meaning = if options.is_empty() { "way-options" } else { "way-more-options" };
    doubt = doubt.ways([layout.way(meaning, Role::Options, &[&options[..], &columns].concat())]);
    if options.is_empty() && is_digits(row.text(answer)) && is_digits(row.text(column)) {
        doubt = doubt.ways([layout.way("way-wrong", Role::Wrong, &columns)]);
    }
    Some(doubt.ways([layout.way("way-unused", Role::Unused, &columns)]))
}

fn is_letter(answer: &str) -> bool {
    matches!(answer.as_bytes(), [b'a'..=b'e' | b'A'..=b'E'])
}

/// Answers that are all letters need options, in a column or in their questions.
fn doubt_of_letters(layout: &Layout, answer: usize) -> Option<Remark> {
    let lacks_options = |row: &&Row| is_letter(row.text(answer)) && !layout.text(row, Role::Question).contains(')');
    let is_typed = layout.column(Role::Options).or(layout.column(Role::Wrong)).is_none();
    let is_doubtful = is_typed && layout.role_of(answer) == Some(Role::Answer) && layout.body.iter().all(lacks_options);
    let doubt = Remark::doubt("only-letters").at(layout.body.first()?, answer);
    is_doubtful.then(|| doubt.ways([layout.way("way-letters", Role::AnswerText, &[answer])]))
}

/// A first card of short labels may be the headings, if it has the words of some, or looks unlike all the other cards.
fn doubt_of_header(layout: &Layout) -> Option<Remark> {
    let (first, rest) =
        layout.body.split_first().filter(|_| layout.header.is_none() && layout.choices.header.is_none())?;
    let look = |text: &str| (text.starts_with(char::is_uppercase), text.starts_with(char::is_numeric));
    let is_odd =
        |(column, text)| look(text).0 && rest.len() > 1 && rest.iter().all(|row| look(row.text(column)) != look(text));
    let is_known = |(_, text)| WORDS.card_headings.has(text) || (text.len() > 1 && WORDS.question_headings.has(text));
    let is_doubtful = is_labels(first) && (all_ask(rest) || first.filled().any(is_odd) || first.filled().all(is_known));
    let with_header = |line| Choices { header: Some(line), ..layout.choices.clone() };
    let doubt = Remark::doubt("card-or-headings").on(first.line);
    is_doubtful.then(|| doubt.ways([("way-headings", with_header(first.line)), ("way-no-headings", with_header(0))]))
}
