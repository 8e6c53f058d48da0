//! Working out the status, and other panels of lines.

use super::data::{Figure, Panel};
use crate::engine::base::text::{label_for, one_line};
use crate::engine::game::state::GameState;
use crate::engine::language::tr;
use crate::engine::scenario::code::Text;
use crate::engine::scenario::format::{Line, Remark, Table};
use crate::engine::scenario::yaml::{Id, Spanned};
use crate::engine::script::GameResult;
use crate::engine::world::VarSlot;
use crate::engine::world::party::Member;

impl GameState {
    fn short_text(&self, text: &Spanned<Text>) -> GameResult<String> {
        let words = self.runner.text(text)?;
        self.runner.host.guard.spend_text(&words).map_err(|flood| text.span.error(flood))?;
        Ok(one_line(&words))
    }

    pub fn lines(&self, lines: &Table<Line>) -> GameResult<Vec<Figure>> {
        let mut figures = Vec::new();
        for (id, line) in lines {
            if self.runner.holds(&line.when)? {
                let bar = line.bar.as_ref().map(|bar| self.runner.fraction(bar)).transpose()?;
                let label = line.label.clone().unwrap_or_else(|| label_for(id));
                self.runner.host.guard.spend_text(&label).map_err(|flood| id.span.error(flood))?;
                figures.push(Figure { bar, ..Figure::new(label, self.short_text(&line.text)?) });
            }
        }
        Ok(figures)
    }

    pub fn panel(&self, lines: &Table<Line>, remarks: &Table<Remark>) -> GameResult<Panel> {
        let mut warnings = Vec::new();
        for remark in remarks.values() {
            if self.runner.holds(&remark.when)? {
                warnings.push(self.short_text(&remark.says)?);
            }
        }
        Ok(Panel { lines: self.lines(lines)?, warnings })
    }

    pub fn status(&self) -> GameResult<Panel> {
        if self.world().party.0.len() < self.spec().party.size() {
            let line = Figure::new(tr!(self.language(), "label-status"), tr!(self.language(), "status-unnamed"));
            return Ok(Panel { lines: vec![line], warnings: Vec::new() });
        }
        let mut panel = self.panel(&self.spec().status, &self.spec().warnings)?;
        if self.spec().status.is_empty() {
            panel.lines = self.default_status();
        }
        panel.lines.extend(self.meter_lines());
        Ok(panel)
    }

    /// A line for each meter, unless the scenario's `status` has one of that id.
    fn meter_lines(&self) -> Vec<Figure> {
        let (spec, world) = (self.spec(), self.world());
        let has_no_line = |(_, id): &(usize, &Id)| !spec.status.contains_key(*id);
        let of_journey = spec.vars.keys().enumerate().filter(has_no_line);
        let mut lines: Vec<Figure> =
            of_journey.filter_map(|(index, _)| self.meter(VarSlot { index, member: None })).collect();
        for (index, _) in spec.party.vars.keys().enumerate().filter(has_no_line) {
            let living = world.party.0.iter().enumerate().filter(|(_, member)| member.is_present());
            let mut each: Vec<(&str, Figure)> = living
                .filter_map(|(place, member)| {
                    Some((&*member.name, self.meter(VarSlot { index, member: Some(place) })?))
                })
                .collect();
            let text =
                |(name, meter): &(&str, Figure)| tr!(self.language(), "meter-of", name = *name, value = meter.text);
            let texts: Vec<String> = each.iter().map(text).collect();
            let Some((_, last)) = each.pop() else { continue };
            let line = if world.party.0.len() == 1 { last } else { Figure::new(last.label, texts.join(", ")) };
            lines.push(Figure { is_of_members: true, ..line });
        }
        lines
    }

    /// None for one who is not in the party.
    pub fn meters_of(&self, member: &Member) -> Vec<Figure> {
        let place = self.world().party.0.iter().position(|other| other == member && other.is_present());
        let Some(place) = place else { return Vec::new() };
        (0..member.vars.len()).filter_map(|index| self.meter(VarSlot { index, member: Some(place) })).collect()
    }

    /// None for a variable that is no meter.
    fn meter(&self, slot: VarSlot) -> Option<Figure> {
        let (var, world) = (self.content().var_at(slot), self.world());
        let (name, number) = (var.name.as_ref()?, world.var(slot).as_number()?);
        let text = one_line(&self.content().meter_text(&world, slot, number));
        Some(Figure { bar: var.fullness(number), ..Figure::new(one_line(name), text) })
    }

    /// For a scenario that chooses no lines of its own.
    fn default_status(&self) -> Vec<Figure> {
        let content = self.content();
        let language = self.language();
        let world = self.world();
        let mut lines = vec![
            Figure::new(tr!(language, "label-date"), content.date_text(world.date)),
            Figure::new(tr!(language, "label-travelled"), content.distance_text(world.place.travelled)),
        ];
        lines.extend(world.cents.map(|cents| Figure::new(tr!(language, "label-cash"), content.money_text(cents))));
        let stocks = content.spec.items.iter().zip(&world.inventory.0);
        lines.extend(
            stocks.map(|((id, item), stock)| Figure::new(item.name(id), item.unit.counted(stock.count, language))),
        );
        lines
    }
}
