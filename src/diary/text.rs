//! A diary as plain lines.

use super::document::{Body, Diary, Entry};

impl Diary {
    pub fn text(&self) -> String {
        let mut lines = vec![self.trail.clone(), self.title.clone(), self.subtitle.clone()];
        lines.extend(self.byline.clone());
        for section in &self.sections {
            lines.push(format!("\n{}", section.heading));
            add_body(&section.body, &mut lines);
        }
        lines.push(format!("\n{}\n", self.footer.join(" ")));
        lines.join("\n")
    }
}

fn add_body(body: &Body, lines: &mut Vec<String>) {
    match body {
        Body::Table(rows) => lines.extend(rows.iter().map(|(label, value)| format!("  {label}: {value}"))),
        Body::Route(stops) => lines.extend(stops.iter().map(|stop| format!("  {}, {}", stop.name, stop.distance))),
        Body::Paragraphs(texts) => {
            lines.extend(texts.iter().flat_map(|text| text.lines()).map(|line| format!("  {line}")))
        }
        Body::Days(days) => {
            for day in days {
                lines.push(format!("  {}", day.date));
                lines.extend(day.entries.iter().map(|entry| match entry {
                    Entry::Journal(text) => format!("    {text}"),
                    Entry::Decision { question, answer } => format!("    {question} > {answer}"),
                    Entry::Note { label, text } => format!("    {label} {}", text.replace('\n', "\n    ")),
                }));
            }
        }
    }
}
