//! A tool's own words, in English or Spanish.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// The texts of a tool's `en.ftl` and `es.ftl`.
pub type Translations = [&'static str; 2];

pub struct Messages(FluentBundle<FluentResource>);

impl Messages {
    /// In Spanish for `es`, and otherwise in English.
    pub fn new([english, spanish]: Translations, language: &str) -> Self {
        let text = if language == "es" { spanish } else { english };
        let mut bundle = FluentBundle::default();
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(text.into()).expect("the messages are valid Fluent"));
        Self(bundle)
    }

    /// Empty if there is no such message.
    pub fn text(&self, id: &str, values: &[(&str, String)]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else { return String::new() };
        let values: FluentArgs = values.iter().map(|(name, value)| (*name, value.as_str())).collect();
        self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use crate::tools::{class, table};

    #[test]
    fn both_languages_have_every_message() {
        let ids =
            |text: &'static str| text.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect::<Vec<_>>();
        for translations @ [english, spanish] in [table::MESSAGES, class::MESSAGES] {
            assert_eq!(ids(english), ids(spanish));
            for language in ["en", "es"] {
                let messages = super::Messages::new(translations, language);
                assert!(ids(english).iter().all(|id| !messages.text(id, &[]).is_empty()));
            }
        }
    }
}
