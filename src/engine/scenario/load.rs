//! Merging a scenario's layers and settings, and decoding the result.

use super::code::collect_snippets;
use super::format::ScenarioSpec;
use super::language::{ChosenLanguage, fill_in_messages, fill_in_units};
use super::layers::{Layer, ParsedLayer};
use super::request::{MessageFile, Request};
use super::scripts::{self, ReadScript};
use super::yaml::{self, Merger, Node};
use super::{ScenarioContent, locals, route, setting, validate};
use crate::engine::base::diagnostic::{Error, Kind, Report};
use crate::engine::base::source::Span;

/// Mistakes go to `report`. An error is returned only for one that leaves nothing to check further.
pub fn assemble(
    request: &Request,
    layers: Vec<ParsedLayer>,
    read_script: ReadScript,
    messages: &[MessageFile],
    report: &mut Report,
) -> Result<ScenarioContent, Error> {
    let (layers, mut merged) = merge(layers, &request.settings, report)?;
    let chosen = report.of_kind(Kind::Language, |report| ChosenLanguage::new(&merged, messages, report));
    fill_in_messages(&mut merged, &chosen.language);
    let (mut spec, mut snippets) = collect_snippets(|| yaml::read::<ScenarioSpec>(&merged, report));
    scripts::check_size(&snippets)?;
    super::implied::fill_in(&mut spec, &merged);
    locals::assign(&spec, &mut snippets);
    validate::required_parts(&merged, report);
    validate::limits(&spec, report);
    let true_route = route::build(&spec, report);
    fill_in_units(&mut spec.units, &merged, &chosen.language);
    let route = route::as_told(&spec, &true_route);
    if spec.route.is_empty() {
        return Err(std::mem::take(report).into());
    }
    let (scripts, imported) = scripts::read_all(&snippets, read_script, report);
    Ok(ScenarioContent {
        request: request.clone(),
        layers,
        merged,
        spec,
        route,
        true_route,
        snippets,
        scripts,
        imported,
        language: chosen.language,
        message_files: chosen.files,
        container: None,
    })
}

fn merge(parsed: Vec<ParsedLayer>, settings: &[String], report: &mut Report) -> Result<(Vec<Layer>, Node), Error> {
    let mut merger = Merger::default();
    let mut layers: Vec<Layer> = Vec::new();
    // The layers up to the last one that was asked for. Those after it are one mod and what it extends.
    let mut settled = 0;
    for ParsedLayer { layer, nodes } in parsed {
        let index = layers.len();
        for (file, ((_, source), node)) in layer.files().zip(nodes).enumerate() {
            source.layer.get_or_init(|| index);
            merger.lay(node, report);
            // A file may mean to change what it includes, but two included files seldom mean to change each other.
            let is_included = layer.is_named && file < layer.included.len();
            let is_rival =
                |loser: &Span| (1..settled).contains(&loser.layer()) || (is_included && loser.layer() == index);
            report_overrides(&mut merger, is_rival, report);
        }
        if layer.is_named {
            settled = index + 1;
        }
        layers.push(layer);
    }
    for setting in settings {
        let node = setting::layer(setting, &merger.merged, report)?;
        merger.lay(node, report);
        report_overrides(&mut merger, |loser| loser.layer() > 0, report);
    }
    Ok((layers, merger.merged))
}

/// Notes each value that the newest file or setting took from a rival, and not from what it set out to change.
fn report_overrides(merger: &mut Merger, is_rival: impl Fn(&Span) -> bool, report: &mut Report) {
    for won in merger.overrides.drain(..) {
        if is_rival(&won.loser) && !matches!(won.path.as_str(), "title" | "summary") {
            let message = format!("`{}` is set twice: {} wins over {}", won.path, won.winner.source.name, won.loser);
            report.add(won.winner.error(message).into_note().kind(Kind::Override));
        }
    }
}
