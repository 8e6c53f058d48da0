//! Panels, tables and the map, drawn to a terminal's width.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::wrap;
use crate::engine::base::prompt::{Choice, Prompt};
use crate::engine::game::screens::{Figure, Goods, GoodsRow, MapScreen, Panel, Standing};
use crate::engine::language::{Language, tr};
use crate::tools::columns::columns;

pub const DIM: Style = Style::new().dimmed();
pub const BOLD: Style = Style::new().bold();
pub const TITLE: Style = AnsiColor::Cyan.on_default().bold();
pub const ALERT: Style = AnsiColor::Yellow.on_default();
const PARTY: Style = AnsiColor::Green.on_default().bold();
const BAR_WIDTH: usize = 5;
const GAP: usize = 3;
const MAX_SHARED_OPTION_WIDTH: usize = 32;

pub struct Canvas {
    pub width: usize,
    pub colour: bool,
}

/// Styled text, with the width that it takes.
pub struct Styled {
    pub text: String,
    pub width: usize,
}

impl Canvas {
    pub fn paint(&self, style: Style, text: &str) -> String {
        if self.colour && !text.is_empty() { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub fn paragraph(&self, style: Style, text: &str) -> String {
        wrap(text, self.width).lines().map(|line| self.paint(style, line) + "\n").collect()
    }

    /// Text that wraps under itself, after a lead of this width.
    fn hanging(&self, lead: &str, lead_width: usize, style: Style, text: &str) -> String {
        let lines = wrap(text, self.width.saturating_sub(lead_width).max(8));
        let painted: Vec<String> = lines.lines().map(|line| self.paint(style, line)).collect();
        format!("{lead}{}\n", painted.join(&format!("\n{}", " ".repeat(lead_width))))
    }

    pub fn warning(&self, text: &str) -> String {
        self.hanging(&self.paint(ALERT, "! "), 2, ALERT, text)
    }

    /// A picture that is too wide would be noise, so it is left out.
    pub fn art(&self, picture: &str) -> String {
        if picture.lines().any(|line| line.trim_end().width() > self.width) {
            return String::new();
        }
        picture.lines().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// Cells from left to right on a grid. A wide one takes several squares.
    fn grid(&self, cells: Vec<Styled>, square: usize) -> String {
        let (mut text, mut used) = (String::new(), 0);
        for Styled { text: cell, width } in cells {
            let start = (used + GAP).next_multiple_of(square);
            if used > 0 && start + width <= self.width {
                text += &" ".repeat(start - used);
                used = start;
            } else if used > 0 {
                text.push('\n');
                used = 0;
            }
            text += cell.trim_end_matches('\n');
            used += width;
        }
        if used > 0 { text + "\n" } else { text }
    }

    fn labelled(&self, lead: &str, lead_style: Style, text: &str, style: Style) -> Styled {
        let lead_width = lead.width() + 1;
        let lead = self.paint(lead_style, lead) + " ";
        Styled { text: self.hanging(&lead, lead_width, style, text), width: lead_width + text.width() }
    }

    /// Short options share a line. If any is long, each has its own.
    pub fn options(&self, prompt: &Prompt) -> String {
        let cell = |(option, why_locked): (&Choice, Option<&str>)| {
            let (key_style, style) = if why_locked.is_some() { (DIM, DIM) } else { (TITLE, Style::new()) };
            let key = format!("{:>2}.", prompt.key_of(option));
            self.labelled(&key, key_style, &prompt.label_of(option, why_locked), style)
        };
        let cells: Vec<Styled> = prompt.shown_options().into_iter().map(cell).collect();
        let total: usize = cells.iter().map(|cell| cell.width + GAP).sum();
        let widest = cells.iter().map(|cell| cell.width + GAP).max().unwrap_or(0);
        let square = if widest > MAX_SHARED_OPTION_WIDTH {
            self.width
        } else if total <= self.width {
            1
        } else {
            widest
        };
        self.grid(cells, square)
    }

    /// The mark stands after the figure's text.
    pub fn figure(&self, Figure { label, text, bar, .. }: &Figure, style: Style) -> Styled {
        let mut text = text.clone();
        if let Some(share) = bar {
            let filled = (share * BAR_WIDTH as f64).ceil() as usize;
            text += &format!(" {}{}", "█".repeat(filled), "░".repeat(BAR_WIDTH - filled));
        }
        self.labelled(&format!("{label}:"), DIM, &text, style)
    }

    pub fn warnings(&self, panel: &Panel) -> String {
        panel.warnings.iter().map(|warning| self.warning(warning)).collect()
    }

    fn panel(&self, panel: &Panel) -> String {
        let cells = panel.lines.iter().map(|figure| self.figure(figure, Style::new()));
        self.grid(cells.collect(), 1) + self.warnings(panel).as_str()
    }

    /// The whole journey as one line, with the party on it.
    pub fn track(&self, share_done: f64) -> String {
        let behind = ((self.width - 2) as f64 * share_done.clamp(0.0, 1.0)).round() as usize;
        let ahead = "─".repeat(self.width - 2 - behind) + "○";
        format!("{}{}\n", self.paint(PARTY, &("━".repeat(behind) + "◆")), self.paint(DIM, &ahead))
    }

    pub fn goods(&self, goods: &Goods, language: &Language) -> String {
        let price = |row: &GoodsRow| {
            if row.per.is_empty() { row.price.clone() } else { format!("{} / {}", row.price, row.per) }
        };
        let mut rows = vec![vec![
            String::new(),
            tr!(language, "shelf-price"),
            tr!(language, "shelf-owned"),
            tr!(language, "shelf-most"),
        ]];
        if goods.rows.iter().any(|row| row.pays.is_some()) {
            rows[0].push(tr!(language, "shelf-pays"));
        }
        for group in goods.rows.chunk_by(|one, other| one.heading == other.heading) {
            // A heading over one item of the same name would only repeat it.
            let heading = group[0].heading.clone().filter(|heading| group.iter().any(|row| row.name != *heading));
            let indent = if heading.is_some() { "  " } else { "" };
            rows.extend(heading.map(|heading| vec![heading]));
            for row in group {
                let cells = [format!("{indent}{}", row.name), price(row), row.owned.clone(), row.most.clone()];
                rows.push(cells.into_iter().chain(row.pays.clone()).collect());
            }
        }
        let table = columns("<<", rows);
        let fits = table.lines().all(|line| line.width() <= self.width);
        let shelf = match table.split_once('\n') {
            Some((header, body)) if fits => format!("{}\n{body}", self.paint(DIM, header)),
            _ => {
                let entry = |row: &GoodsRow| {
                    let amounts = tr!(language, "shelf-amounts", owned = row.owned, most = row.most);
                    self.labelled(&row.name, BOLD, &price(row), Style::new()).text
                        + self.paragraph(DIM, &format!("  {amounts}")).as_str()
                };
                goods.rows.iter().map(entry).collect()
            }
        };
        shelf + self.panel(&goods.panel).as_str()
    }

    pub fn map(&self, map: &MapScreen, language: &Language) -> String {
        let gutter = map.rows.iter().map(|row| row.distance.width()).max().unwrap_or(0);
        let mut text = String::new();
        for row in &map.rows {
            let (mark, style) = marker(row.standing);
            let remark = if row.standing == Standing::Here {
                format!(" ← {}", row.standing.text(language))
            } else {
                String::new()
            };
            let notes = if row.notes.is_empty() { String::new() } else { format!(" ({})", row.notes.join("; ")) };
            let lead = format!("{}{} {mark} ", " ".repeat(gutter - row.distance.width()), row.distance);
            text +=
                &self.hanging(&self.paint(style, &lead), gutter + 3, style, &format!("{}{notes}{remark}", row.name));
        }
        let mut explained = vec![Standing::Passed, Standing::Ahead];
        if map.rows.iter().any(|row| row.standing == Standing::OffTheWay) {
            explained.push(Standing::OffTheWay);
        }
        let key: Vec<String> = explained
            .into_iter()
            .map(|standing| format!("{} {}", marker(standing).0, standing.text(language)))
            .collect();
        text + self.paragraph(DIM, &key.join("  ")).as_str() + self.paragraph(Style::new(), &map.summary).as_str()
    }

    pub fn list(&self, entries: &[(String, String)]) -> String {
        let gutter = entries.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
        let entry = |(label, text): &(String, String)| {
            self.labelled(&format!("{label}{} ", " ".repeat(gutter - label.width())), DIM, text, Style::new()).text
        };
        entries.iter().map(entry).collect()
    }
}

fn marker(standing: Standing) -> (&'static str, Style) {
    match standing {
        Standing::Passed => ("●", DIM),
        Standing::Here => ("◆", PARTY),
        Standing::Ahead => ("○", Style::new()),
        Standing::OffTheWay => ("·", DIM),
    }
}
