//! Reading the record out of a diary's HTML file, which may be anything at all.

use std::fmt;

use html_escape::decode_html_entities;
use serde::Deserialize;

use super::document::Diary;
use super::record::{FORMAT, Record};
use crate::engine::base::hash::stable_hash;

pub const RECORD_ID: &str = "trail-diary";
pub const SEAL_ATTRIBUTE: &str = "data-seal";
/// Far more than the longest journey has. A short text takes many times its size once it is read.
const MAX_TEXTS: usize = 200_000;

#[derive(Debug)]
pub struct DiaryFile {
    pub record: Record,
    /// False if the words or the record have changed since the file was written. The seal is no secret, so this
    /// catches an edit and not a forgery.
    pub is_sealed: bool,
    words: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoDiary {
    Foreign,
    CutShort,
    Damaged,
    TooLong,
    Newer(u64),
}

impl fmt::Display for NoDiary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => {
                f.write_str("it is not a diary, or was saved again by a program that left its answers out")
            }
            Self::CutShort => f.write_str("it is damaged: the file is cut short"),
            Self::Damaged => f.write_str("it is damaged: its answers cannot be read"),
            Self::TooLong => f.write_str("it is too large for a diary: it holds more than any journey could"),
            Self::Newer(format) => write!(f, "it has format {format}, which needs a newer version of trail"),
        }
    }
}

impl DiaryFile {
    pub fn parse(html: &str) -> Result<Self, NoDiary> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let (before, rest) = split_at_record(html)?;
        let (tag, rest) = rest.split_once('>').ok_or(NoDiary::CutShort)?;
        let (json, after) = rest.split_once("</script>").ok_or(NoDiary::CutShort)?;
        match serde_json::from_str(json) {
            Ok(Version { format: 1..=FORMAT }) => {}
            Ok(Version { format: newer @ 1.. }) => return Err(NoDiary::Newer(newer)),
            _ => return Err(NoDiary::Damaged),
        }
        if json.matches('"').count() / 2 > MAX_TEXTS {
            return Err(NoDiary::TooLong);
        }
        let record = serde_json::from_str(json).map_err(|_| NoDiary::Damaged)?;
        let page = [before, after].concat();
        let is_sealed = tag.contains(&format!("{SEAL_ATTRIBUTE}=\"{}\"", seal(&page, json)));
        let words = words(page.find("<body").map_or(&page, |start| &page[start..]));
        Ok(Self { record, is_sealed, words })
    }

    /// Whether a reader sees the same words in this file as in that diary.
    pub fn reads_as(&self, diary: &Diary) -> bool {
        self.words == words(&diary.body())
    }
}

/// What comes before the record's tag, and what starts with it.
fn split_at_record(html: &str) -> Result<(&str, &str), NoDiary> {
    let Some(id) = html.rfind(&format!(" id=\"{RECORD_ID}\" ")) else {
        let has_lost_its_end = html.contains("<section class=\"table\">") && !html.contains("</html>");
        return Err(if has_lost_its_end { NoDiary::CutShort } else { NoDiary::Foreign });
    };
    html[..id].rfind("<script").map(|start| html.split_at(start)).ok_or(NoDiary::Foreign)
}

/// Stored diaries depend on its values, so it never changes.
pub(super) fn seal(page: &str, record: &str) -> String {
    format!("{:016x}", stable_hash(words(page).bytes().chain(record.trim().bytes())))
}

/// The text without tags or spaces, which are what a browser or a mail program changes when it saves a file again.
fn words(html: &str) -> String {
    let mut pieces = html.split('<');
    let first = pieces.next();
    let texts = first.into_iter().chain(pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)));
    let mut words = String::with_capacity(html.len());
    for text in texts {
        words.extend(decode_html_entities(text).split_whitespace());
    }
    words
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::engine::base::edge_cases;
    use crate::engine::save::Journey;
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
        let mut snapshot = scenario.answer(&scenario.start(1).unwrap().snapshot, "<b>Ada&").unwrap().snapshot;
        for note in notes {
            snapshot = scenario.answer(&snapshot, &format!("/note {note}")).unwrap().snapshot;
        }
        scenario.diary(&Journey::new(1, scenario.content(), None), &snapshot).unwrap()
    }

    #[test]
    fn any_words_stay_text_and_read_back() {
        let diary = diary_with_notes(&[edge_cases::texts(150), edge_cases::texts_of(&MARKUP, 300)].concat());
        let html = diary.html();
        assert!(diary.record.notes.len() > 300);
        assert_eq!([html.matches("<script").count(), html.matches("</script").count()], [1, 1]);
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
        for _ in 0..600 {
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
        assert!(refused > 50 && unsealed > 50 && sealed > 50, "{refused}, {unsealed}, {sealed}");
    }
}
