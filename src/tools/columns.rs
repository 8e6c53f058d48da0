//! Text in columns.

use unicode_width::UnicodeWidthStr;

/// Indented rows. `alignments` has `<` or `>` for each column; those beyond it go to the right.
pub fn columns(alignments: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().collect();
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..count).map(widest).collect();
    let mut text = String::new();
    for row in &rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let gap = " ".repeat(widths[column] - cell.width());
            line.extend(if alignments.as_bytes().get(column) == Some(&b'<') {
                ["  ", cell, &gap]
            } else {
                ["  ", &gap, cell]
            });
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
}
