//! Reading the record out of a diary's file, which may be anything at all.

use std::borrow::Cow;

use std::fmt;

use html_escape::decode_html_entities;
use serde::Deserialize;

use super::document::Diary;
use super::record::{FORMAT, Record};
use crate::engine::base::decode::decode_lossy;
use crate::engine::base::hash::stable_hash;

pub const RECORD_ID: &str = "trail-diary";
pub const SEAL_ATTRIBUTE: &str = "data-seal";
pub const RECORD_ATTRIBUTE: &str = "data-record";
pub const MAX_DIARY_BYTES: usize = 8 << 20;
/// Far more than the longest journey has. A short text takes many times its size once it is read.
pub(super) const MAX_TEXTS: usize = 200_000;
/// In `web/page.html`. A diary cannot hold it, since its words are escaped.
const GAME_TAG: &str = r#"<script id="engine""#;
const FIRST_SECTION: &str = "<section class=\"table\">";

#[derive(Debug)]
pub struct DiaryFile {
    pub record: Record,
    /// False if the words or the record have changed since the file was written. The seal is no secret, so this
    /// catches an edit and not a forgery.
    pub is_sealed: bool,
    /// What a reader sees, as [`words`].
    pub(super) words: String,
    /// The labels and values of its tables, as [`words`].
    rows: Vec<(String, String)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum NoDiary {
    Empty,
    TooLarge,
    Pdf,
    GamePage,
    Foreign,
    /// Its words are a diary's.
    AnswersLeftOut,
    CutShort,
    Damaged,
    TooLong,
    Newer(u64),
}

impl fmt::Display for NoDiary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "it is empty",
            Self::TooLarge => {
                return write!(f, "it is too large for a diary: the limit is {} MiB", MAX_DIARY_BYTES >> 20);
            }
            Self::Pdf => "it is not a diary but a PDF, which holds no answers; ask for the diary's HTML file",
            Self::GamePage => "it is not a diary but the game's page; ask for the file that its Diary button downloads",
            Self::Foreign => "it is not a diary",
            Self::AnswersLeftOut => {
                "it was saved again by a program that left its answers out; ask for the file as it was downloaded"
            }
            Self::CutShort => "it is damaged: the file is cut short",
            Self::Damaged => "it is damaged: its answers cannot be read",
            Self::TooLong => "it is too large for a diary: it holds more than any journey could",
            Self::Newer(format) => return write!(f, "it has format {format}, which needs a newer version of trail"),
        })
    }
}

impl DiaryFile {
    /// As it was downloaded, or as a browser saved it again.
    pub fn read(bytes: &[u8]) -> Result<Self, NoDiary> {
        Self::read_with(bytes, decode_lossy)
    }

    /// For the page, which the tables that come with `decode_lossy` would make a tenth larger.
    pub fn read_utf8(bytes: &[u8]) -> Result<Self, NoDiary> {
        Self::read_with(bytes, String::from_utf8_lossy)
    }

    fn read_with(bytes: &[u8], decode: fn(&[u8]) -> Cow<'_, str>) -> Result<Self, NoDiary> {
        match bytes {
            [] => Err(NoDiary::Empty),
            _ if bytes.len() > MAX_DIARY_BYTES => Err(NoDiary::TooLarge),
            _ if bytes.starts_with(b"%PDF-") => Err(NoDiary::Pdf),
            // Safari's web archive holds the page as it is, among binary data.
            _ if bytes.starts_with(b"bplist") => Self::parse(&String::from_utf8_lossy(bytes)),
            _ if is_quoted_printable(bytes) => {
                let decoded = quoted_printable::decode(bytes, quoted_printable::ParseMode::Robust);
                Self::parse(&String::from_utf8_lossy(&decoded.map_err(|_| NoDiary::Damaged)?))
            }
            _ => Self::parse(&decode(bytes)),
        }
    }

    pub fn parse(html: &str) -> Result<Self, NoDiary> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let (tag, after_tag) = record_tag(html)?;
        let is_in_a_script = tag.starts_with("<script");
        let json = if is_in_a_script {
            after_tag.split_once("</script>").ok_or(NoDiary::CutShort)?.0.into()
        } else {
            decode_html_entities(attribute(tag, RECORD_ATTRIBUTE).ok_or(NoDiary::AnswersLeftOut)?)
        };
        match serde_json::from_str(&json) {
            Ok(Version { format: 1..=FORMAT }) => {}
            Ok(Version { format: newer @ 1.. }) => return Err(NoDiary::Newer(newer)),
            _ => return Err(NoDiary::Damaged),
        }
        if json.matches('"').count() / 2 > MAX_TEXTS {
            return Err(NoDiary::TooLong);
        }
        let record = serde_json::from_str(&json).map_err(|_| NoDiary::Damaged)?;
        let body = without_code(own_part(html).ok_or(NoDiary::CutShort)?);
        let fits = |page: &str| attribute(tag, SEAL_ATTRIBUTE) == Some(&seal(page, &json));
        let is_sealed = if is_in_a_script {
            // Those files were sealed with their title and their style, beside which an extension may have put others.
            let title = inside(html, "title").next().unwrap_or_default();
            inside(html, "style").take(20).any(|style| fits(&[title, style, &body].concat()))
        } else {
            fits(&body)
        };
        let rows = inside(&body, "dt").map(words).zip(inside(&body, "dd").map(words)).collect();
        Ok(Self { record, is_sealed, words: words(&body), rows })
    }

    /// Whether a reader sees the same words in this file as in that diary.
    pub fn reads_as(&self, diary: &Diary) -> bool {
        self.words == words(&diary.body(""))
    }

    /// Whether these lines of results are the ones that the player saw. Where there are figures only they count, since
    /// a later release may word them otherwise.
    pub fn shows_results(&self, results: &[(String, String)]) -> bool {
        let figures = |text: &str| -> Vec<String> {
            text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).map(String::from).collect()
        };
        if self.record.version.is_some() {
            let seen = self.record.results.iter().map(|(_, text)| figures(text));
            return seen.eq(results.iter().map(|(_, text)| figures(text)));
        }
        let plain = |text: &str| text.split_whitespace().collect::<String>();
        results.iter().all(|(label, text)| self.rows.contains(&(plain(label), plain(text))))
    }
}

/// A web archive of Chrome's is a mail message, nearly always in this encoding.
fn is_quoted_printable(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]).to_ascii_lowercase();
    start.split("<html").next().is_some_and(|headers| headers.contains("content-transfer-encoding: quoted-printable"))
}

/// The start tag that holds the record or opens it, and the text after that tag.
fn record_tag(html: &str) -> Result<(&str, &str), NoDiary> {
    let has_the_id = |&(start, _): &(usize, &str)| {
        let tag = html[start + 1..].split(['<', '>']).next().unwrap_or_default();
        tag.starts_with("footer") | tag.starts_with("script") && attribute(tag, "id") == Some(RECORD_ID)
    };
    if html.contains(GAME_TAG) {
        return Err(NoDiary::GamePage);
    }
    match html.rmatch_indices('<').find(has_the_id) {
        Some((start, _)) => html[start..].split_once('>').ok_or(NoDiary::CutShort),
        None if !html.contains(FIRST_SECTION) => Err(NoDiary::Foreign),
        None if html.contains("</html>") => Err(NoDiary::AnswersLeftOut),
        None => Err(NoDiary::CutShort),
    }
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let value = tag.split_once(&format!(" {name}="))?.1;
    let quote = value.chars().next().filter(|sign| matches!(sign, '"' | '\''))?;
    Some(value[1..].split_once(quote)?.0)
}

/// From the header to the footer. What stands around them is a browser's or an extension's.
fn own_part(html: &str) -> Option<&str> {
    let main = html.find(FIRST_SECTION).or_else(|| html.find("<main"))?;
    let start = html[..main].rfind("<header")?;
    Some(&html[start..main + html[main..].find("</footer>")?])
}

/// The contents of each element of this name.
fn inside<'a>(html: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let end = format!("</{name}>");
    let pieces: Vec<&str> = html.split(&format!("<{name}")).skip(1).collect();
    pieces.into_iter().filter_map(move |piece| Some(piece.split_once('>')?.1.split_once(&end)?.0))
}

/// Without the styles, scripts and comments that an extension may have put in.
fn without_code(html: &str) -> String {
    let mut text = html.to_owned();
    for (open, close) in [("<style", "</style>"), ("<script", "</script>"), ("<!--", "-->")] {
        let mut pieces = text.split(open);
        let first = pieces.next();
        text = first
            .into_iter()
            .chain(pieces.map(|piece| piece.split_once(close).map_or(piece, |(_, rest)| rest)))
            .collect();
    }
    text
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
    let mut words = String::new();
    for text in texts {
        words.extend(decode_html_entities(text).split_whitespace());
    }
    words
}
