//! Checks on pictures and the glossary. The files of pictures are the checker's concern, since no game reads them.

use crate::engine::base::diagnostic::Report;
use crate::engine::base::text::excerpt;
use crate::engine::scenario::code::Part;
use crate::engine::scenario::format::{Picture, ScenarioSpec, ids, names_an_image};
use crate::engine::scenario::glossary::{self, MAX_TERMS};
use crate::engine::scenario::yaml::Id;

pub fn check(spec: &ScenarioSpec, report: &mut Report) {
    for (id, picture) in &spec.art {
        check_picture(id, &picture.0, report);
    }
    for id in spec.art_in_use().into_iter().filter(|id| !spec.art.contains_key(*id)) {
        if names_an_image(id) {
            let hint = format!("write `art: {{ view: {{ image: {}, alt: What it shows. }} }}` at the top", excerpt(id));
            let error = id.span.error("this takes the id of a picture, and not a file");
            report.add(error.hint(hint + ", and `art: view` here"));
        } else {
            report.unknown(&id.span, "picture", id, ids(&spec.art));
        }
    }
    check_glossary(spec, report);
}

fn check_picture(id: &Id, picture: &Picture, report: &mut Report) {
    let is_blank = |part: &Part| matches!(part, Part::Words(words) if words.trim().is_empty());
    let has_alt = picture.alt.as_ref().is_some_and(|alt| !alt.0.iter().all(is_blank));
    match &picture.image {
        Some(image) if !has_alt => {
            let error = image.span.error("an `image` needs an `alt`");
            report.add(error.hint("say in a sentence what it shows, for a terminal and for those who cannot see it"));
        }
        None if picture.alt.is_some() || picture.credit.is_some() => {
            report.add(id.span.error("`alt` and `credit` are for an `image`, and this has none"));
        }
        None if picture.text.is_none() && !report.has_errors() => {
            report.add(id.span.error("a picture needs an `image` or a `text`"));
        }
        _ => {}
    }
}

fn check_glossary(spec: &ScenarioSpec, report: &mut Report) {
    if spec.glossary.len() > MAX_TERMS {
        return;
    }
    let mut seen = std::collections::HashMap::new();
    for (word, meaning) in &spec.glossary {
        if meaning.trim().is_empty() && !report.has_error_at(&meaning.span) {
            report.add(meaning.span.error("this word has no meaning yet"));
        } else if meaning.contains("${") {
            report.add(meaning.span.error("`${...}` is not filled in under `glossary`"));
        }
        for key in glossary::keys_of(word) {
            if key.is_empty() {
                report.add(word.span.error("a word of the glossary needs a letter or a digit"));
            } else if let Some(other) = seen.insert(key, word).filter(|other| *other != word) {
                report.add(word.span.error(format!("the glossary has this word already, as `{}`", excerpt(other))));
            }
        }
    }
}
