//! One language: its messages, and how it writes numbers, money, lists and months.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use super::built_in::{built_in_codes, built_in_texts};
use super::catalog::{Argument, Catalog, tr};
use super::grammar::SmallWord;
use super::vocabulary::Vocabulary;
use crate::engine::base::source::Source;
use crate::engine::base::text::{folded, listing};

pub const DEFAULT_LANGUAGE: &str = "en";

/// What every turn needs is worked out once, so that a simulated game seldom calls on Fluent.
pub struct Language {
    code: String,
    catalog: Catalog,
    months: [String; 12],
    and: SmallWord,
    or: SmallWord,
    article: SmallWord,
    typed: Vocabulary,
    /// By count. From 100 up, plural rules look only at the last two digits.
    is_singular: [OnceLock<bool>; 200],
}

impl Language {
    /// For where no scenario is loaded, and for messages to authors.
    pub fn english() -> &'static Arc<Self> {
        Self::built_in(DEFAULT_LANGUAGE).expect("English is built in")
    }

    /// One of the built-in languages, with no mod's changes. It is parsed when it is first asked for.
    pub fn built_in(code: &str) -> Option<&'static Arc<Self>> {
        type Lazy = OnceLock<Arc<Language>>;
        static PARSED: LazyLock<Vec<(&str, Lazy)>> =
            LazyLock::new(|| built_in_codes().into_iter().map(|code| (code, OnceLock::new())).collect());
        let (_, language) = PARSED.iter().find(|(known, _)| *known == code)?;
        Some(language.get_or_init(|| Self::new(code, built_in_texts(code).map(|text| (code, text))).into()))
    }

    /// A later file's message replaces an earlier one's. A mod's files must have passed [`check`](super::check).
    pub fn of_files(code: &str, english: &[Arc<Source>], translated: &[Arc<Source>]) -> Self {
        let english = english.iter().map(|file| (DEFAULT_LANGUAGE, file.text.as_str()));
        Self::new(code, english.chain(translated.iter().map(|file| (code, file.text.as_str()))))
    }

    fn new<'a>(code: &str, texts: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let catalog = Catalog::new(texts);
        Self {
            code: code.to_owned(),
            months: std::array::from_fn(|index| tr!(catalog, &format!("month-{}", index + 1))),
            and: SmallWord::new(&tr!(catalog, "list-and")),
            or: SmallWord::new(&tr!(catalog, "list-or")),
            article: SmallWord::new(&tr!(catalog, "article")),
            typed: Vocabulary::new(&catalog),
            is_singular: [const { OnceLock::new() }; _],
            catalog,
        }
    }

    /// Such as `es` or `pt-br`.
    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn is_english(&self) -> bool {
        self.code.split('-').next() == Some(DEFAULT_LANGUAGE)
    }

    /// The words that a player types for the game itself.
    pub fn typed(&self) -> &Vocabulary {
        &self.typed
    }

    pub fn has_message(&self, id: &str) -> bool {
        self.catalog.has_message(id)
    }

    /// What [`tr!`] calls.
    pub fn format(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        self.catalog.format(id, arguments)
    }

    /// For an id and arguments that a script gave. The error is for its author.
    pub fn try_format(&self, id: &str, arguments: &[(&str, Argument)]) -> Result<String, String> {
        self.catalog.try_format(id, arguments)
    }

    /// `1,600`.
    pub fn number(&self, number: i64) -> String {
        self.catalog.numbers.whole(number)
    }

    /// `2.5`.
    pub fn decimal(&self, number: f64) -> String {
        self.catalog.numbers.decimal(number)
    }

    /// Reads a whole number as a player types it.
    pub fn parse_whole(&self, text: &str) -> Option<i64> {
        self.catalog.numbers.parse_whole(text)
    }

    /// `0.125` as `12.5%`, with more decimals where fewer would make 0% or 100% of what is not.
    pub fn percent(&self, fraction: f64) -> String {
        let rounded = |scale: f64| (fraction * 100.0 * scale).round() / scale;
        let mut closer = std::iter::successors(Some(10.0), |scale| Some(scale * 10.0)).take(8).map(rounded);
        let number = closer.find(|number| *number != 0.0 && *number != 100.0).unwrap_or(rounded(1.0));
        tr!(self, "percent", number = self.decimal(number))
    }

    /// `$1,600.00`, with a third decimal if there are any tenths of a cent. A currency that is a word, such as
    /// `coin/coins`, gives `12 coins` and `0.25 coins`.
    pub fn money(&self, cents: i64, tenths: i64, currency: &str) -> String {
        let is_word = currency.ends_with(char::is_alphabetic) && (currency.chars().count() > 1);
        let is_whole = cents % 100 == 0 && tenths == 0;
        let mut amount = self.number((cents / 100).abs());
        if !(is_word && is_whole) {
            amount += &format!("{}{:02}", self.catalog.numbers.decimal_mark, (cents % 100).abs());
        }
        if tenths != 0 {
            amount += &tenths.to_string();
        }
        let text = if is_word {
            let (one, many) = currency.split_once('/').unwrap_or((currency, currency));
            let name = if is_whole && self.is_singular(cents / 100) { one } else { many };
            tr!(self, "money-named", name = name.trim(), amount = amount)
        } else {
            tr!(self, "money", sign = currency, amount = amount)
        };
        if cents < 0 { format!("-{text}") } else { text }
    }

    /// `1 mile`, `1,200 miles`.
    pub fn counted(&self, count: i64, one: &str, many: &str) -> String {
        let noun = if self.is_singular(count) { one } else { many };
        let mut text = self.number(count);
        if !noun.is_empty() {
            text.extend([" ", noun]);
        }
        text
    }

    fn is_singular(&self, count: i64) -> bool {
        let size = count.unsigned_abs();
        let alike = if size < 100 { size } else { 100 + size % 100 } as usize;
        *self.is_singular[alike].get_or_init(|| tr!(self, "noun-form", count = alike) == "one")
    }

    /// `a, b and c`.
    pub fn and<T: AsRef<str>>(&self, words: &[T]) -> String {
        list(words, &self.and)
    }

    /// `a, b or c`.
    pub fn or<T: AsRef<str>>(&self, words: &[T]) -> String {
        list(words, &self.or)
    }

    /// `an otter`.
    pub fn with_article(&self, noun: &str) -> String {
        match self.article.before(noun) {
            "" => noun.to_owned(),
            article => [article, noun].join(" "),
        }
    }

    /// From January to December.
    pub fn months(&self) -> &[String; 12] {
        &self.months
    }

    /// The month that a name stands for, or three letters or more that start no other.
    pub fn month_number(&self, name: &str) -> Option<i64> {
        let start = folded(name.trim_end_matches('.'));
        let names = self.months.iter().map(|month| folded(month));
        let fits = |month: &str| month == start || (start.chars().count() >= 3 && month.starts_with(&start));
        let fitting: Vec<i64> = (1..).zip(names).filter(|(_, month)| fits(month)).map(|(number, _)| number).collect();
        if let [only] = fitting[..] { Some(only) } else { None }
    }
}

fn list<T: AsRef<str>>(words: &[T], joint: &SmallWord) -> String {
    let last = words.last().map_or("", AsRef::as_ref);
    listing(words, joint.before(last))
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

// All that changes in it is a cache, so the public types that hold one stay safe to unwind past.
impl std::panic::RefUnwindSafe for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.code).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_money_follow_the_language() {
        let written = |language: &Language| {
            let counts = [1, 0, 101, 12_500].map(|count| language.counted(count, "x", "xs")).join("; ");
            [counts, language.money(-160_005, 0, "$"), language.money(62, 5, "€"), language.percent(0.125)]
        };
        assert_eq!(written(Language::english()), ["1 x; 0 xs; 101 xs; 12,500 xs", "-$1,600.05", "€0.625", "12.5%"]);
        let spanish = Language::built_in("es").unwrap();
        assert_eq!(written(spanish), ["1 x; 0 xs; 101 xs; 12.500 xs", "-1.600,05 $", "0,625 €", "12,5 %"]);
        assert_eq!(["1.000", "1,000", "2.5"].map(|text| spanish.parse_whole(text)), [Some(1000), Some(1000), None]);
        assert_eq!(Language::english().parse_whole("1.000"), None);
    }

    #[test]
    fn small_words_fit_the_word_after_them() {
        let spanish = Language::built_in("es").unwrap();
        assert_eq!(spanish.and(&["Ana", "Luis", "Inés"]), "Ana, Luis e Inés");
        assert_eq!([spanish.and(&["pan", "hilo"]), spanish.and(&["pan", "hielo"])], ["pan e hilo", "pan y hielo"]);
        assert_eq!([spanish.or(&["siete", "ocho"]), spanish.or(&["sí", "no"])], ["siete u ocho", "sí o no"]);
        let nouns = ["cuerda larga", "oso", "día", "canción"].map(|noun| spanish.with_article(noun));
        assert_eq!(nouns, ["una cuerda larga", "un oso", "un día", "una canción"]);
        assert_eq!(["Otter", "hare"].map(|noun| Language::english().with_article(noun)), ["an Otter", "a hare"]);
    }

    #[test]
    fn a_plural_follows_the_rules_of_the_language_that_its_message_is_in() {
        let own = "form = { $n ->\n [7] seven\n [zero] zero\n [one] one\n [few] few\n [many] many\n *[other] other\n } { $n }";
        let english = "days = { $n ->\n [one] day\n *[other] days\n }";
        let language = |code| {
            Language::new(code, built_in_texts("en").chain([english]).map(|text| ("en", text)).chain([(code, own)]))
        };
        let forms = [
            ("ar", 103, "few 103"),
            ("ar", 111, "many 111"),
            ("ro", 102, "few 102"),
            ("lt", 22, "few 22"),
            ("lt", 7, "seven 7"),
        ];
        for (code, count, form) in forms {
            assert_eq!(language(code).format("form", &[("n", Argument::Number(count))]), form, "{code}");
        }
        assert_eq!(language("sk").format("form", &[("n", Argument::Decimal(1.5))]), "many 1.5");
        assert_eq!([tr!(language("fr"), "form", n = 0_i64), tr!(language("fr"), "days", n = 0_i64)], ["one 0", "days"]);
    }

    #[test]
    fn a_number_chooses_a_plural_and_text_stays_as_it_is() {
        let own = "rest = { $who }: { $days ->\n [0] none\n [one] a day\n *[other] { $days } days\n }";
        let language = Language::new("en", built_in_texts("en").chain([own]).map(|text| ("en", text)));
        assert_eq!(tr!(language, "rest", who = "{ $days }", days = 1_i64), "{ $days }: a day");
        assert_eq!(tr!(language, "rest", who = "A", days = 0_i64), "A: none");
        assert_eq!(tr!(language, "rest", who = "A", days = 1200_i64), "A: 1,200 days");
        assert_eq!(tr!(language, "rest", who = "שרה", days = i64::MAX), "שרה: 9,223,372,036,854,775,807 days");
    }
}
