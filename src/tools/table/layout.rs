//! Which column of a table is taken for what, and which rows hold its entries.

use super::{Choices, Remark, Role, Row, Shape, Stored, Table, WORDS};
use crate::engine::base::text::{id_for, is_digits};

pub struct Layout<'a> {
    pub table: &'a Table,
    pub choices: &'a Choices,
    pub header: Option<Row>,
    /// The rows under the header, or those from the first entry on.
    pub body: Vec<&'a Row>,
    /// Titles and advice.
    pub above: &'a [Row],
    /// The columns that have something in them.
    pub filled: Vec<usize>,
    pub remarks: Vec<Remark>,
    taken: Vec<(Role, usize)>,
    /// The length that rows have when a spreadsheet has padded them all alike.
    usual_length: usize,
}

impl<'a> Layout<'a> {
    /// `header` is the index of the row of headings, and without one the entries start at `first_entry`.
    pub fn new(table: &'a Table, choices: &'a Choices, header: Option<usize>, first_entry: usize) -> Self {
        let index = choices.header.map_or(header, |line| table.rows.iter().position(|row| row.line == line));
        let merged = index.and_then(|index| table.with_subheadings(index));
        let start = index.map_or(first_entry, |index| index + 1 + usize::from(merged.is_some()));
        let header = merged.or_else(|| Some(table.rows[index?].clone()));
        let above = &table.rows[..index.unwrap_or(first_entry)];
        let mut remarks: Vec<Remark> = above.iter().map(|row| Remark::left_out("out-title", row.line)).collect();
        remarks.extend(table.hidden_rows.iter().map(|row| Remark::left_out("out-hidden", row.line)));
        if let Some(line) = choices.header.filter(|line| *line > 0 && index.is_none()) {
            remarks.push(Remark::doubt("no-such-row").with("row", line));
        }
        let mut body = Vec::new();
        for row in &table.rows[start..] {
            let repeats = |header: &Row| header.filled().all(|(at, text)| id_for(text) == id_for(row.text(at)));
            if choices.skip.contains(&row.line) || row.filled().next().is_none() {
                remarks.push(Remark::left_out("out-chosen", row.line));
            } else if header.as_ref().is_some_and(repeats) {
                remarks.push(Remark::left_out("out-headings", row.line));
            } else {
                body.push(row);
            }
        }
        let mut lengths: Vec<usize> = body.iter().map(|row| row.cells.len()).collect();
        lengths.sort_unstable();
        let usual_length = lengths.get(lengths.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        let is_filled = |column: &usize| body.iter().any(|row| !row.text(*column).is_empty());
        let filled = (0..lengths.last().copied().unwrap_or(0)).filter(is_filled).collect();
        let given = if let Shape::Prose(_, given) = table.shape { given } else { &[] };
        let roles = given.iter().map(|(role, column)| (*role, Some(*column))).chain(choices.roles.iter().copied());
        let roles = Choices::default().with(roles).roles;
        let taken = roles.into_iter().filter_map(|(role, column)| Some((role, column?))).collect();
        Self { table, choices, header, body, above, filled, remarks, taken, usual_length }
    }

    /// Refuses a table with nothing under its headings, and a choice of a column that it lacks.
    pub fn check(&self) -> Result<(), Remark> {
        let width = self.table.width();
        match self.choices.roles.iter().filter_map(|(_, column)| *column).find(|column| *column >= width) {
            _ if self.body.is_empty() && self.header.is_some() => Err(Remark::doubt("only-headings")),
            Some(column) => Err(Remark::doubt("no-such-column").with("column", column + 1)),
            None => Ok(()),
        }
    }

    pub fn take(&mut self, role: Role, column: usize) {
        self.taken.retain(|(_, other)| *other != column);
        self.taken.push((role, column));
    }

    pub fn role_of(&self, column: usize) -> Option<Role> {
        self.taken.iter().find(|(_, other)| *other == column).map(|(role, _)| *role)
    }

    /// Those of this role, in any of its forms.
    pub fn columns(&self, family: Role) -> Vec<usize> {
        let mut found: Vec<usize> = self.taken.iter().filter(|one| one.0.family() == family).map(|one| one.1).collect();
        found.sort_unstable();
        found
    }

    pub fn column(&self, family: Role) -> Option<usize> {
        self.columns(family).first().copied()
    }

    /// Whether the role has no column yet, and the user has not spoken of it.
    pub fn is_open(&self, family: Role) -> bool {
        self.column(family).is_none() && !self.choices.mentions(family)
    }

    /// Those that have something in them, and no role.
    pub fn free_columns(&self) -> Vec<usize> {
        self.filled.iter().copied().filter(|column| self.role_of(*column).is_none()).collect()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.text(column))
    }

    /// A row's cell in the column of this role.
    pub fn text<'r>(&self, row: &'r Row, family: Role) -> &'r str {
        self.column(family).map_or("", |column| row.text(column))
    }

    /// A way out of a doubt: the user's choices, and these columns in this role.
    pub fn way(&self, meaning: &'static str, role: Role, columns: &[usize]) -> (&'static str, Choices) {
        (meaning, self.choices.with(columns.iter().map(|column| (role, Some(*column)))))
    }

    /// The doubt to raise if a column is headed for a role that has none, and has nothing in it.
    pub fn empty_column(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Remark> {
        let header = self.header.as_ref()?;
        let (column, _) = header.filled().find(|(column, text)| is_wanted(text) && !self.filled.contains(column))?;
        Some(Remark::doubt("empty-column").at(header, column))
    }

    /// Refuses a row whose cells have slipped out of their columns, or have a fault.
    pub fn check_row(&self, row: &Row) -> Result<(), Remark> {
        for (_, column) in self.taken.iter().filter(|(role, _)| *role != Role::Unused) {
            if let Some(Stored::Fault(kind)) = row.cells.get(*column).map(|cell| cell.stored) {
                return Err(Remark::doubt(kind).at(row, *column));
            }
        }
        let (Some(header), Shape::SplitAt(separator)) = (&self.header, self.table.shape) else { return Ok(()) };
        let has_extra_text = row.filled().any(|(at, _)| at >= header.cells.len() && self.role_of(at).is_none());
        let is_odd_one = separator != b'\t' && row.cells.len() > header.cells.len().max(self.usual_length);
        if has_extra_text || is_odd_one {
            return Err(Remark::doubt("extra-cells").on(row.line).with("mark", char::from(separator).escape_default()));
        }
        // A row that leaves its last cell off has room for such a slip.
        let words = self.column(Role::About).or(self.column(Role::Explanation));
        match words.filter(|column| separator == b',' && ends_a_number(row, *column)) {
            Some(column) => Err(Remark::doubt("cut-number").at(row, column).with("start", row.text(column - 1))),
            None => Ok(()),
        }
    }

    /// The value of a result, or None once its doubt has been noted.
    pub fn noting<T>(&mut self, result: Result<T, Remark>) -> Option<T> {
        result.map_err(|remark| self.remarks.push(remark)).ok()
    }
}

/// Whether this cell and the one before it read as `1,200` or `2,000 miles`.
fn ends_a_number(row: &Row, column: usize) -> bool {
    let (Some(cell), Some(before)) = (row.cells.get(column), column.checked_sub(1)) else { return false };
    let words: Vec<&str> = cell.written.trim_end().split(' ').collect();
    let goes_with_a_figure = |word: &&str| {
        [&WORDS.miles, &WORDS.kilometres, &WORDS.feet, &WORDS.roughly].iter().any(|known| known.has(word))
    };
    let is_no_sentence = words[1..].iter().all(goes_with_a_figure) || words[0].starts_with('0');
    let is_a_group = words[0].len() == 3 && is_digits(words[0]) && is_no_sentence;
    is_a_group && is_digits(row.text(before)) && row.text(before).len() <= 3
}
