//! What a column can be taken for, and the user's choices of how to read a file, which `--columns` gives.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::MAX_COLUMNS;
use crate::engine::base::text::{excerpt, no_such};

/// Which of the two kinds of file is being read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Route,
    Quiz,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Name,
    /// The stop that a leg starts at.
    From,
    /// From the start.
    Distance,
    /// A heading that leaves no doubt that its distances count from the start.
    Total,
    /// From the stop before.
    Leg,
    ToNext,
    Kind,
    Depth,
    /// A heading that is only a unit of height, and so could be an elevation's.
    Height,
    About,
    Question,
    Answer,
    /// An answer that repeats the words of an option.
    AnswerText,
    /// An answer that is the number or the letter of an option.
    AnswerNumber,
    Options,
    Wrong,
    Explanation,
    Type,
    Unused,
}

/// As serde spells it.
fn key_of(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

impl Purpose {
    pub fn key(self) -> String {
        key_of(self)
    }

    /// No role serves both kinds of file, so one `--columns` can speak of both.
    pub fn roles(self) -> &'static [Role] {
        use Role::*;
        match self {
            Self::Route => &[Name, From, Distance, Leg, ToNext, Kind, Depth, About],
            Self::Quiz => &[Question, Answer, AnswerText, AnswerNumber, Options, Wrong, Explanation, Type],
        }
    }
}

impl Role {
    pub fn key(self) -> String {
        key_of(self)
    }

    /// The role that this is a form of.
    pub fn family(self) -> Self {
        match self {
            Self::Total | Self::Leg | Self::ToNext => Self::Distance,
            Self::AnswerText | Self::AnswerNumber => Self::Answer,
            other => other,
        }
    }

    fn takes_several(self) -> bool {
        matches!(self, Self::Options | Self::Wrong | Self::Unused)
    }
}

/// How to read one file. Columns are counted from 0, and rows and sheets from 1.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// Each with its column, or with None if no column is to have the role.
    pub roles: Vec<(Role, Option<usize>)>,
    pub sheet: Option<usize>,
    /// The row of the headings, or 0 if there are none.
    pub header: Option<usize>,
    /// Rows to leave out.
    pub skip: Vec<usize>,
    /// Corrections: a row, a column, and the text to read there.
    pub cells: Vec<(usize, usize, String)>,
}

impl Choices {
    /// With these roles too. Each takes the place of any earlier one that it contradicts.
    pub fn with(&self, roles: impl IntoIterator<Item = (Role, Option<usize>)>) -> Self {
        let mut choices = self.clone();
        for (role, column) in roles {
            let is_rival = |other: Role| other.family() == role.family() && !role.takes_several();
            choices.roles.retain(|other| !is_rival(other.0) && (column.is_none() || other.1 != column));
            choices.roles.push((role, column));
        }
        choices
    }

    pub fn mentions(&self, family: Role) -> bool {
        self.roles.iter().any(|(role, _)| role.family() == family)
    }

    /// Reads entries such as `name=2`, for a command that has these files.
    pub fn parse(entries: &[String], files: &[Purpose]) -> Result<Vec<Self>, String> {
        let mut all = vec![Self::default(); files.len()];
        for entry in entries.iter().map(|entry| entry.trim().to_lowercase()) {
            let no_pair =
                || format!("`--columns` takes pairs such as name=2 or options=3-6, not `{}`", excerpt(&entry));
            let (key, value) = entry.split_once('=').ok_or_else(no_pair)?;
            let taken = owner_of(key.trim(), files).and_then(|(file, key)| all[file].add(key, value.trim()));
            taken.map_err(|why| format!("in `--columns`, {why}"))?;
        }
        Ok(all)
    }

    fn add(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = || value.parse().map_err(|_| format!("`{key}` takes a number, not `{}`", excerpt(value)));
        let no_column =
            || format!("`{}` is no column; count them from 1, as in 2 or 3-6, or give a letter", excerpt(value));
        match (key, serde_json::from_value::<Role>(key.into())) {
            (_, Ok(role)) if value == "none" => self.roles.push((role, None)),
            (_, Ok(role)) => {
                for column in column_range(value).ok_or_else(no_column)? {
                    if self.mentions(role.family()) && !role.takes_several() {
                        return Err(format!("`{}` takes only one column", role.family().key()));
                    }
                    if self.roles.iter().any(|(_, taken)| *taken == Some(column)) {
                        return Err(format!("column {} is given twice", column + 1));
                    }
                    self.roles.push((role, Some(column)));
                }
            }
            ("sheet", _) => self.sheet = Some(number()?),
            ("header", _) => self.header = Some(number()?),
            _ => self.skip.push(number()?),
        }
        Ok(())
    }

    /// As entries of `--columns`. `prefix` is such as `quiz-`, for a command with both files.
    pub fn entries(&self, prefix: &str) -> Vec<String> {
        let runs = self.roles.chunk_by(|one, next| one.0 == next.0 && one.1.map(|column| column + 1) == next.1);
        let roles = runs.map(|run| {
            let key = [if run[0].0 == Role::Unused { prefix } else { "" }, &run[0].0.key()].concat();
            match (run[0].1, run.len()) {
                (None, _) => format!("{key}=none"),
                (Some(column), 1) => format!("{key}={}", column + 1),
                (Some(column), count) => format!("{key}={}-{}", column + 1, column + count),
            }
        });
        let numbers = [("sheet", self.sheet.as_slice()), ("header", self.header.as_slice()), ("skip", &self.skip)];
        let numbers = numbers.iter().flat_map(|(key, all)| all.iter().map(move |one| format!("{prefix}{key}={one}")));
        roles.chain(numbers).collect()
    }
}

/// Which of the files a key speaks of, and the key without that file's prefix.
fn owner_of<'a>(key: &'a str, files: &[Purpose]) -> Result<(usize, &'a str), String> {
    const OF_EITHER: [&str; 4] = ["sheet", "header", "skip", "unused"];
    if OF_EITHER.contains(&key) {
        let unclear = format!("say which file `{key}` is for: `route-{key}` or `quiz-{key}`");
        return if files.len() == 1 { Ok((0, key)) } else { Err(unclear) };
    }
    let mut known = OF_EITHER.map(String::from).to_vec();
    for purpose in [Purpose::Route, Purpose::Quiz] {
        known.extend(purpose.roles().iter().map(|role| role.key()));
        let shared = key.strip_prefix(&format!("{}-", purpose.key())).filter(|rest| OF_EITHER.contains(rest));
        if shared.is_some() || purpose.roles().iter().any(|role| role.key() == key) {
            let file = files.iter().position(|other| *other == purpose);
            let file = file.ok_or_else(|| format!("`{key}` is for the file of --{}", purpose.key()))?;
            return Ok((file, shared.unwrap_or(key)));
        }
    }
    Err(no_such("key", key, known.iter().map(String::as_str)))
}

/// `3`, `3-6` or `c-f`, counted from 0.
fn column_range(text: &str) -> Option<RangeInclusive<usize>> {
    let column = |text: &str| match text.trim().as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => text.trim().parse::<usize>().ok()?.checked_sub(1),
    };
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = column(first)?..=column(last)?;
    if range.is_empty() || *range.end() >= MAX_COLUMNS { None } else { Some(range) }
}
