//! Saying things and asking questions.

use rhai::{Array, Dynamic, Map};

use super::registry::Api;
use crate::engine::base::prompt::{Choice, Prompt, PromptKind};
use crate::engine::base::text::one_line;
use crate::engine::scenario::format::Url;
use crate::engine::script::convert::{MemberRef, Str, Words, copy_of, describe, display, id_of};
use crate::engine::script::data::Data;
use crate::engine::script::host::{GameResult, ScriptHost, Tone};

const MAX_OPTIONS: usize = 100;

pub fn register(api: &mut Api) {
    functions! { api, host;
        /// Says a paragraph. The front end wraps it.
        acts say(text: Words) { host.hooks()?.say(Tone::Plain, &text.0)? }
        /// Says something that must not be missed.
        acts warn(text: Words) { host.hooks()?.say(Tone::Warning, &text.0)? }
        /// Starts a new part under a heading.
        acts heading(text: Words) { host.hooks()?.say(Tone::Heading, &text.0)? }
        /// Shows a picture from `art`. Plain play gives only an image's `alt`, so no fact belongs in a picture alone.
        acts show_art(picture: Str) { host.hooks()?.show_art(&picture)? }
        /// Offers further reading, at an `https` address.
        acts show_link(title: Words, url: Str) { host.hooks()?.show_link(&title.0, &Url::parse(&url)?)? }
        /// What the `glossary` says of a word, or `""` if it lacks it.
        looks meaning_of(word: Words) -> String { host.content.look_up_word(&word.0).unwrap_or_default().1 }
        /// Shows the status, as before a turn's menu.
        acts show_status() { host.hooks()?.show_status()? }
        /// Writes a line in the journal under today's date. It is not said.
        acts journal(text: Words) {
            host.guard.spend_text(&text.0)?;
            host.world_mut().write_journal(one_line(&text.0));
        }
        /// Asks for one of the options, and gives its id. An option is an id, a pair `[id, label]`, or
        /// a table or map with an `id` and a `label` or `name`.
        acts choose(id: Str, question: Words, options: Array) -> String {
            ask(host, &id, question, PromptKind::Choice(choices(host, &options)?))?.into_text()
        }
        /// Asks for `yes` or `no`, and gives true or false.
        acts confirm(id: Str, question: Words) -> bool {
            ask(host, &id, question, PromptKind::yes_or_no(host.content.language()))?.into_text() == "yes"
        }
        /// Asks for a whole number from `min` to `max`.
        acts ask_number(id: Str, question: Words, min: i64, max: i64) -> i64 {
            ask(host, &id, question, range(min, max, false, None)?)?.number()
        }
        /// The same, where an empty line stands for the suggestion.
        acts ask_number(id: Str, question: Words, min: i64, max: i64, suggestion: i64) -> i64 {
            ask(host, &id, question, range(min, max, false, Some(suggestion))?)?.number()
        }
        /// Asks for a month from `min` to `max`, by number or by name, and gives its number.
        acts ask_month(id: Str, question: Words, min: i64, max: i64) -> i64 {
            ask(host, &id, question, range(min, max, true, None)?)?.number()
        }
        /// Asks for a paragraph, as `write` does, and gives it. The diary and the class's marks have it.
        acts ask_paragraph(id: Str, question: Words) -> String {
            check_id(&id)?;
            let prompt = Prompt::new(&id, question.0.as_str(), PromptKind::Text { suggestion: None });
            host.hooks()?.ask(Prompt { is_paragraph: true, ..prompt })?.into_text()
        }
        /// Asks for a few words, and gives them without stray spaces.
        acts ask_text(id: Str, question: Words) -> String {
            ask(host, &id, question, PromptKind::Text { suggestion: None })?.into_text()
        }
        /// The same, where an empty line stands for the suggestion.
        acts ask_text(id: Str, question: Words, suggestion: Words) -> String {
            let suggestion = Prompt::new("", "", PromptKind::Text { suggestion: None }).read(&suggestion.0);
            let suggestion = suggestion.map_err(|why| format!("the suggestion would not do as an answer: {why}"))?;
            ask(host, &id, question, PromptKind::Text { suggestion: Some(suggestion.into_text()) })?.into_text()
        }
    }
}

fn ask(
    host: &ScriptHost,
    id: &str,
    question: Words,
    kind: PromptKind,
) -> GameResult<crate::engine::base::prompt::Answer> {
    check_id(id)?;
    host.hooks()?.ask(Prompt::new(id, question.0.as_str(), kind))
}

/// An id has to survive being typed, saved and read back.
fn check_id(id: &str) -> GameResult {
    let is_simple = id.bytes().all(|b| b.is_ascii_graphic());
    if id.is_empty() || id.len() > 200 || id.starts_with('/') || !(is_simple || one_line(id) == id) {
        return Err(format!(
            "\"{}\" will not do as an id: keep it short, with no stray spaces",
            crate::engine::base::text::excerpt(id)
        )
        .into());
    }
    Ok(())
}

fn range(min: i64, max: i64, is_month: bool, suggestion: Option<i64>) -> GameResult<PromptKind> {
    if min > max {
        return Err(format!("no number is from {min} to {max}, so the question has no answer").into());
    }
    if is_month && (min < 1 || max > 12) {
        return Err("months are from 1 to 12".into());
    }
    if let Some(outside) = suggestion.filter(|number| !(min..=max).contains(number)) {
        return Err(format!("the suggestion, {outside}, is not from {min} to {max}").into());
    }
    Ok(PromptKind::Number { min, max, is_month, suggestion })
}

fn choices(host: &ScriptHost, options: &Array) -> GameResult<Vec<Choice>> {
    if !(1..=MAX_OPTIONS).contains(&options.len()) {
        return Err(format!("a choice has from 1 to {MAX_OPTIONS} options, not {}", options.len()).into());
    }
    let mut choices: Vec<Choice> = Vec::new();
    for option in options {
        let (id, label) = id_and_label(option).ok_or_else(|| {
            format!("an option is an id, [id, label] or a table with an id, not {}", describe(option, host))
        })?;
        host.guard.check_memory()?;
        let id = id_of(&id, host);
        check_id(&id)?;
        if choices.iter().any(|other| other.id == id) {
            return Err(format!("two options have the id `{id}`").into());
        }
        choices.push(Choice::new(choices.len() + 1, &id, label.map(|label| display(&label, host)).as_deref()));
    }
    Ok(choices)
}

fn id_and_label(option: &Dynamic) -> Option<(Dynamic, Option<Dynamic>)> {
    if option.is_string() || option.is_int() || option.is_char() || option.is::<MemberRef>() {
        Some((option.clone(), None))
    } else if let Some(data) = copy_of::<Data>(option) {
        Some((option.clone(), ["label", "name"].iter().find_map(|key| data.entries().get(*key).cloned())))
    } else if let Some(map) = option.read_lock::<Map>() {
        Some((map.get("id")?.clone(), map.get("label").or(map.get("name")).cloned()))
    } else {
        let [id, label] = copy_of::<Array>(option)?.try_into().ok()?;
        Some((id, Some(label)))
    }
}
