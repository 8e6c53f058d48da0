//! Texts for the tests of what must hold of a parser, whatever it is given.

use super::hash::stable_hash;

const PIECES: &str = "0|1|7|12|28|000|1847|9223372036854775807|,|.|-|/|%|$|€| |\t|\n\
    |\"|;|apr|March|mi|ft|Stop|Mile|Mill|press|李|İ|\u{301}|\u{a0}|\u{1b}";

/// Made of pieces of numbers, dates and names, and of what does not belong in them.
pub fn texts(count: u64) -> Vec<String> {
    texts_of(&PIECES.split('|').collect::<Vec<_>>(), count)
}

/// Each of up to nine pieces, and the same in every run.
pub fn texts_of(pieces: &[&str], count: u64) -> Vec<String> {
    let draw =
        |text: u64, place: u64| (stable_hash([place, text].into_iter().flat_map(u64::to_le_bytes)) >> 32) as usize;
    let text =
        |number| (1..=draw(number, 0) as u64 % 10).map(|place| pieces[draw(number, place) % pieces.len()]).collect();
    (0..count).map(text).collect()
}
