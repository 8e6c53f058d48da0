//! A diary as one HTML file. It runs no script and makes no request.

use html_escape::{encode_double_quoted_attribute, encode_text};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::document::{Body, Diary, Entry, Section};
use super::reading::{RECORD_ATTRIBUTE, RECORD_ID, SEAL_ATTRIBUTE, seal};
use crate::engine::base::text::clean;

const STYLE: &str = include_str!("style.css");

impl Diary {
    pub fn html(&self) -> String {
        // A browser that saves the page as one file leaves out scripts and hidden elements, but keeps attributes.
        let mut record = serde_json::json!(self.record).to_string();
        for sign in ['<', '>', '&', '\''] {
            record = record.replace(sign, &format!("\\u{:04x}", u32::from(sign)));
        }
        let seal = seal(&self.body(""), &record);
        let attributes = format!(" id=\"{RECORD_ID}\" {SEAL_ATTRIBUTE}=\"{seal}\" {RECORD_ATTRIBUTE}='{record}'");
        format!(
            "<!doctype html>\n<html lang=\"{}\" dir=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
            <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
            <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
            {}\n<style>\n{STYLE}</style>\n</head>\n<body>\n{}</body>\n</html>\n",
            encode_double_quoted_attribute(&self.language),
            text_direction(&self.language),
            element("title", &format!("{}: {}", self.trail, self.title)),
            self.body(&attributes),
        )
    }

    pub(super) fn body(&self, footer_attributes: &str) -> String {
        let mut header = vec![element("p", &self.trail), element("h1", &self.title), element("p", &self.subtitle)];
        header.extend(self.byline.iter().map(|byline| element("p", byline)));
        let header = header.join("\n");
        let sections: String = self.sections.iter().map(section).collect();
        let footer = element("p", &self.footer.join(" "));
        format!(
            "<header>\n{header}\n</header>\n<main>\n{sections}</main>\n<footer{footer_attributes}>{footer}</footer>\n"
        )
    }
}

/// The `dir` of a page in the language of this code.
pub fn text_direction(code: &str) -> &'static str {
    let direction = code.parse::<LanguageIdentifier>().map(|language| language.character_direction());
    if direction == Ok(CharacterDirection::RTL) { "rtl" } else { "ltr" }
}

/// All of a diary's words pass through here, so none of them is markup.
fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", encode_text(&clean(text)))
}

fn section(Section { heading, body }: &Section) -> String {
    let (class, content) = match body {
        Body::Table(rows) => {
            let rows = rows.iter().map(|(label, value)| element("dt", label) + &element("dd", value) + "\n");
            ("table", format!("<dl>\n{}</dl>\n", rows.collect::<String>()))
        }
        Body::Route(stops) => {
            let stops = stops
                .iter()
                .map(|stop| format!("<li>{} {}</li>\n", element("span", &stop.name), element("small", &stop.distance)));
            ("route", format!("<ol>\n{}</ol>\n", stops.collect::<String>()))
        }
        Body::Days(days) => {
            let days = days.iter().map(|day| {
                let entries: String = day.entries.iter().map(entry).collect();
                format!("<div class=\"day\">{}<div>\n{entries}</div></div>\n", element("h3", &day.date))
            });
            ("days", days.collect())
        }
        Body::Paragraphs(texts) => ("ending", texts.iter().map(|text| element("p", text) + "\n").collect()),
    };
    format!("<section class=\"{class}\">\n{}\n{content}</section>\n", element("h2", heading))
}

fn entry(entry: &Entry) -> String {
    match entry {
        Entry::Journal(text) => element("p", text) + "\n",
        Entry::Decision { question, answer } => {
            format!("<p class=\"decision\">{} {}</p>\n", element("span", question), element("strong", answer))
        }
        Entry::Note { label, text } => {
            format!("<p class=\"note\">{} {}</p>\n", element("small", label), element("bdi", text))
        }
    }
}
