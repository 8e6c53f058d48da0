//! Whether a typed answer counts as its key. Both are read into tokens, which leaves out the few things that are
//! forgiven. `docs/reference/spreadsheets.md` lists those, and all else counts.

use unicode_normalization::UnicodeNormalization;

use super::speaking::Language;
use crate::engine::base::text::is_accent;

const UNIT_SIGNS: &str = "$€£¥¢₹₩₽₱%‰°";
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

#[derive(Debug, Clone, PartialEq)]
enum Token {
    Word(String),
    /// With no marks for thousands and no idle zeros, and a point for its decimal mark.
    Number(String),
    Sign(char),
}

impl Language {
    pub fn is_same_answer(&self, typed: &str, key: &str) -> bool {
        let (typed_tokens, key_tokens) = (self.tokens(typed), self.tokens(key));
        if key_tokens.is_empty() {
            return typed.trim() == key.trim();
        }
        let (typed, key) = (typed_tokens.as_slice(), key_tokens.as_slice());
        typed == key
            || self.without_article(typed) == Some(key)
            || self.without_article(key) == Some(typed)
            || is_number(typed) && self.without_unit(key) == Some(typed)
    }

    fn lists(&self, message: &str, word: &str) -> bool {
        self.format(message, &[]).split(',').any(|listed| plain(listed).trim() == word)
    }

    fn without_article<'a>(&self, tokens: &'a [Token]) -> Option<&'a [Token]> {
        match tokens {
            [Token::Word(first), Token::Word(_) | Token::Number(_), ..] if self.lists("quiz-articles", first) => {
                Some(&tokens[1..])
            }
            _ => None,
        }
    }

    fn without_unit<'a>(&self, tokens: &'a [Token]) -> Option<&'a [Token]> {
        match tokens {
            [rest @ .., Token::Sign('°'), Token::Word(scale)] if scale == "c" || scale == "f" => Some(rest),
            [rest @ .., Token::Sign(sign)] if UNIT_SIGNS.contains(*sign) => Some(rest),
            [rest @ .., Token::Word(unit)] if self.lists("quiz-units", unit) => Some(rest),
            _ => None,
        }
    }

    fn tokens(&self, text: &str) -> Vec<Token> {
        let text: Vec<char> = plain(text).chars().collect();
        let decimal_mark = self.decimal(0.5).chars().nth(1).unwrap_or('.');
        let mut tokens = Vec::new();
        let mut at = 0;
        while at < text.len() {
            let follows_a_word = at > 0 && text[at - 1].is_alphanumeric();
            let (token, length) = if text[at].is_alphabetic() {
                let (word, length) = word(&text[at..]);
                (Some(Token::Word(word)), length)
            } else if (text[at].is_ascii_digit() || !follows_a_word)
                && let Some((number, length)) = number(&text[at..], decimal_mark)
            {
                (Some(Token::Number(number)), length)
            } else if text[at] == '&' {
                (Some(Token::Word(plain(&self.format("quiz-and", &[])))), 1)
            } else {
                ((!is_punctuation(&text[..at], text[at], &text[at + 1..])).then_some(Token::Sign(text[at])), 1)
            };
            tokens.extend(token);
            at += length;
        }
        // `$5` is `5 $`, and `+5` is `5`.
        let first = usize::from(tokens.first() == Some(&Token::Sign('-')));
        if matches!(&tokens[first..], [Token::Sign(sign), rest @ ..] if UNIT_SIGNS.contains(*sign) && is_number(rest)) {
            tokens[first..].rotate_left(1);
        }
        if matches!(tokens[..], [Token::Sign('+'), Token::Number(_), ..]) {
            tokens.remove(0);
        }
        tokens
    }
}

fn is_number(tokens: &[Token]) -> bool {
    matches!(tokens, [Token::Number(_)] | [Token::Sign('-'), Token::Number(_)])
}

/// In lower case, with one form of each sign, and with no accents on Latin letters other than `ñ`.
fn plain(text: &str) -> String {
    let mut spelt = String::new();
    let mut before = ' ';
    for sign in text.chars() {
        match sign {
            _ if SUPERSCRIPTS.contains(sign) && !SUPERSCRIPTS.contains(before) => spelt.push('^'),
            '¼'..='¾' | '⅐'..='⅞' => spelt.push(' '),
            _ => {}
        }
        spelt.push(if sign == '´' { '\'' } else { sign });
        before = sign;
    }
    let mut letters = String::new();
    for sign in spelt.nfkd().flat_map(char::to_lowercase) {
        let last = letters.chars().next_back().unwrap_or(' ');
        match sign {
            '\u{303}' if last == 'n' => letters.push(sign),
            _ if is_accent(sign) && last.is_ascii_alphabetic() => {}
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '‐'..='—' | '−' => letters.push('-'),
            '‘' | '’' | 'ʼ' | '`' => letters.push('\''),
            '“' | '”' | '„' | '«' | '»' => letters.push('"'),
            '⁄' => letters.push('/'),
            _ => letters.push(sign),
        }
    }
    letters.nfc().collect()
}

/// The word that the text starts with, and its length there. `U.S.A.` is `usa`, and `Bent's` is `bents`.
fn word(text: &[char]) -> (String, usize) {
    let is_letter = |at: usize| text.get(at).is_some_and(|sign| sign.is_alphabetic());
    let mut word = String::from(text[0]);
    let mut at = 1;
    while text.get(at) == Some(&'.') {
        let next = at + 1 + usize::from(text.get(at + 1) == Some(&' '));
        if !is_letter(next) || is_letter(next + 1) {
            return (word, at);
        }
        word.push(text[next]);
        at = next + 1;
    }
    while is_letter(at) || text.get(at) == Some(&'\'') && is_letter(at + 1) {
        word.extend(is_letter(at).then_some(text[at]));
        at += 1;
    }
    (word, at)
}

/// The number that the text starts with, and its length there. A point that groups no thousands is always decimal.
fn number(text: &[char], decimal_mark: char) -> Option<(String, usize)> {
    let digits_at = |at: usize| text.iter().skip(at).take_while(|sign| sign.is_ascii_digit()).collect::<String>();
    let thousands_marks = if decimal_mark == '.' { ", " } else { ". " };
    let mut whole = digits_at(0);
    let mut at = whole.len();
    if (1..=3).contains(&at) && !whole.starts_with('0') {
        while text.get(at).is_some_and(|mark| thousands_marks.contains(*mark)) && digits_at(at + 1).len() == 3 {
            whole += &digits_at(at + 1);
            at += 4;
        }
    }
    let has_a_mark = text.get(at).is_some_and(|mark| *mark == decimal_mark || *mark == '.');
    let fraction = if has_a_mark { digits_at(at + 1) } else { String::new() };
    if !fraction.is_empty() {
        at += 1 + fraction.len();
    }
    (at > 0).then(|| (format!("{}.{}", whole.trim_start_matches('0'), fraction.trim_end_matches('0')), at))
}

/// Whether this sign belongs to the sentence, and not to what it says.
fn is_punctuation(before: &[char], sign: char, after: &[char]) -> bool {
    let letters_before = before.iter().rev().take_while(|sign| sign.is_alphabetic()).count();
    let letters_after = after.iter().take_while(|sign| sign.is_alphabetic()).count();
    let next = after.iter().find(|sign| !sign.is_whitespace());
    let follows_a_digit = before.last().is_some_and(char::is_ascii_digit);
    match sign {
        '¿' | '¡' => true,
        '"' => !follows_a_digit || before.contains(&'"'),
        '\'' => letters_before > 1 || before.is_empty() || before[0] == '\'',
        '.' => letters_before > 0 || next.is_none_or(|next| *next == '"'),
        '!' | '?' => letters_before > 1,
        ',' => next.is_some_and(|next| next.is_alphanumeric()),
        // Between single letters or after a number it may be a minus.
        '-' => letters_before > 0 && letters_after > 0 && letters_before + letters_after > 2,
        _ => sign.is_whitespace(),
    }
}
