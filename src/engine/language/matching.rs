//! Which options a typed line could mean.

use crate::engine::base::prompt::{Choice, Prompt, letters_for};
use crate::engine::base::text::{folded, one_line};

/// The ways in which a line can name an option.
#[derive(Clone, Copy)]
enum MatchRule {
    /// The number or letter that stands before it.
    Key,
    Label,
    Id,
    IdOrLabel,
    /// The label without accents and the marks around it.
    LooseLabel,
    /// The number that the label starts with.
    LabelNumber,
    /// The option's number, in a lettered menu where no label could be taken for one.
    Place,
    /// A word of the language for `yes`, `no` or `leave`.
    Word,
    /// The id, where the label starts with it.
    ShownId,
    Start,
    /// The start of an id that the label has as a word.
    ShownIdStart,
    LabelStart,
    LooseStart,
}

use MatchRule::*;

/// A program's lines keep the meanings that they have always had, so the looser rules come last.
const FOR_A_PROGRAM: &[MatchRule] = &[Key, IdOrLabel, Word, Start, LooseLabel, LooseStart];
/// An id that is not shown must not take a word that the player meant for a label.
const FOR_A_PERSON: &[MatchRule] =
    &[Key, Label, ShownId, LooseLabel, Word, LabelStart, LooseStart, IdOrLabel, ShownIdStart];
/// For a program, in another language than that of the ids.
const IN_TRANSLATION: &[MatchRule] = &[Key, IdOrLabel, LooseLabel, Word, LabelStart, LooseStart, Start];
const WHEN_LETTERED: &[MatchRule] = &[Key, Label, LooseLabel, LabelNumber, Place, Word, LabelStart, LooseStart, Id];

/// The options that a line could mean, by the first rule that fits any.
pub fn matching<'a>(prompt: &Prompt, options: &[&'a Choice], line: &str) -> Vec<&'a Choice> {
    let typed = comparable(line);
    if typed.is_empty() {
        return Vec::new();
    }
    let language = prompt.language();
    let is_lettered = prompt.is_lettered();
    let key = line.trim_end_matches(['.', ')']);
    let number = language.parse_whole(key);
    let loosely_typed = loose(line);
    let fits = |rule: MatchRule, option: &Choice| match rule {
        Key if is_lettered => letters_for(option.number).eq_ignore_ascii_case(key),
        Key => number == Some(option.number as i64),
        Label => comparable(&option.label) == typed,
        Id => number.is_none() && option.id == line,
        IdOrLabel => comparable(&option.id) == typed || comparable(&option.label) == typed,
        LooseLabel => !loosely_typed.is_empty() && loose(&option.label) == loosely_typed,
        LabelNumber => number.is_some() && option.leading_number(language) == number,
        Place => number == Some(option.number as i64) && !prompt.has_a_label_like_a_place(),
        Word => matches!(option.id.as_str(), "yes" | "no" | "leave") && language.typed().means(&typed, &option.id),
        // A mistyped number must not pick the option whose label happens to start with it.
        Start | ShownIdStart | LabelStart | LooseStart if number.is_some() => false,
        Start => comparable(&option.id).starts_with(&typed) || comparable(&option.label).starts_with(&typed),
        ShownId => {
            comparable(&option.id) == typed && loose(&option.label).split([' ', ',', ':']).next() == Some(&typed)
        }
        ShownIdStart => option.shows_its_id() && comparable(&option.id).starts_with(&typed),
        LabelStart => comparable(&option.label).starts_with(&typed),
        LooseStart => !loosely_typed.is_empty() && loose(&option.label).starts_with(&loosely_typed),
    };
    let rules = match (is_lettered, language.is_english(), prompt.is_for_a_person) {
        (true, ..) => WHEN_LETTERED,
        (.., true) => FOR_A_PERSON,
        (_, false, _) => IN_TRANSLATION,
        (.., false) => FOR_A_PROGRAM,
    };
    for rule in rules {
        let found: Vec<&Choice> = options.iter().copied().filter(|option| fits(*rule, option)).collect();
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

fn comparable(text: &str) -> String {
    let lower = one_line(text).to_lowercase();
    // A leading dash is a minus sign, not a gap between words.
    if lower.starts_with('-') { lower } else { lower.replace(['-', '_'], " ") }
}

/// `¡México!` as `mexico`.
fn loose(text: &str) -> String {
    let text = folded(&comparable(text));
    text.trim_start_matches(['¡', '¿', '"', '\'', '“', '«'])
        .trim_end_matches(['!', '?', '.', '"', '\'', '”', '»'])
        .into()
}
