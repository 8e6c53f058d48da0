//! The manual is true: its examples run as shown, its generated pages are current, and its links lead somewhere.

mod page;

use crate::support::{Desk, TRAIL, repository};
use page::{Command, Example};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// In shown output: any lines if it stands alone, and otherwise any text within the line.
const GAP: &str = "...";

#[test]
fn the_tutorials_run_as_shown() {
    // The second tests the trail that the first makes.
    follow(&["docs/modding.md", "docs/testing.md"]);
}

#[test]
fn the_players_guide_runs_as_shown() {
    follow(&["docs/playing.md"]);
}

#[test]
fn the_teachers_guide_runs_as_shown() {
    follow(&["docs/teachers.md"]);
}

#[test]
fn the_guide_to_solving_runs_as_shown() {
    follow(&["docs/solving.md"]);
}

#[test]
fn the_scenario_reference_runs_as_shown() {
    follow(&["docs/reference/scenario.md"]);
}

#[test]
fn the_reference_of_languages_runs_as_shown() {
    follow(&["docs/reference/languages.md"]);
}

#[test]
fn the_reference_of_spreadsheets_runs_as_shown() {
    follow(&["docs/reference/spreadsheets.md"]);
}

#[test]
fn the_script_reference_runs_as_shown() {
    follow(&["docs/reference/scripts.md"]);
}

#[test]
fn the_reference_of_checks_runs_as_shown() {
    follow(&["docs/reference/checks.md"]);
}

#[test]
fn the_command_reference_runs_as_shown() {
    follow(&["docs/reference/commands.md"]);
}

#[test]
fn generated_pages_are_current() {
    let pages = [
        ("rhai", "docs/reference/rhai-functions.md"),
        ("scenario", "docs/reference/scenario-keys.md"),
        ("test", "docs/reference/test-keys.md"),
        ("scenario-schema", "docs/schemas/scenario.json"),
        ("test-schema", "docs/schemas/test.json"),
    ];
    let desk = Desk::new();
    let stale: Vec<String> = pages
        .into_iter()
        .filter(|(name, path)| desk.run(&["reference", name]).exits(0).out != read(path))
        .map(|(name, path)| format!("trail reference {name} > {path}"))
        .collect();
    assert!(stale.is_empty(), "some pages are out of date; run:\n{}", stale.join("\n"));
}

#[test]
fn links_lead_to_files_and_headings() {
    let (mut checked, mut broken) = (0, Vec::new());
    let others = ["README.md", "CHANGELOG.md", "web/README.md", "tests/fixtures/README.md"];
    for path in others.map(|page| repository().join(page)).into_iter().chain(pages_under(&repository().join("docs"))) {
        for link in page::relative_links(&read(&path)) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            checked += 1;
            if !target.exists() || !(anchor.is_empty() || page::anchors(&read(&target)).contains(&anchor.to_owned())) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(checked > 0, "no links were found");
    assert!(broken.is_empty(), "these lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn shown_output_differs_from_the_real_one_only_at_its_gaps() {
    let printed = ["one", "two and a half", "three"];
    for shown in [&printed[..], &["one", GAP], &[GAP, "two ... half", "three", GAP]] {
        assert!(lines_match(shown, &printed), "{shown:?}");
    }
    for shown in [&["one", "three"][..], &["one"], &[GAP, "two", GAP], &[GAP, "three", GAP, "one"], &[GAP, "t...x"]] {
        assert!(!lines_match(shown, &printed), "{shown:?}");
    }
}

fn read(path: impl AsRef<Path>) -> String {
    let path = repository().join(path);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.replace("\r\n", "\n")
}

fn pages_under(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { pages_under(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// Does what the pages say, in order, in one empty folder.
fn follow(pages: &[&str]) {
    let (desk, mut differences) = (Desk::new(), Vec::new());
    for name in pages {
        let examples = page::examples(&read(name));
        assert!(examples.iter().any(|example| matches!(example, Example::Command(_))), "{name} shows no command");
        for example in examples {
            match example {
                Example::File { path, content } => drop(desk.write(&path, content)),
                Example::Command(command) => {
                    differences.extend(difference(&desk, &command).map(|how| format!("{name}:{}: {how}", command.line)))
                }
            }
        }
    }
    assert!(differences.is_empty(), "\n{}", differences.join("\n"));
}

/// A command that is shown with no output is held only to its exit status.
fn difference(desk: &Desk, command: &Command) -> Option<String> {
    let (status, output) = run(desk, command);
    // Blank lines, and the prompt mark that stands for a typed line, are left out on both sides.
    let has_words = |line: &&str| !matches!(line.trim(), "" | ">");
    let printed: Vec<&str> = output.lines().map(str::trim_end).filter(has_words).collect();
    let shown: Vec<&str> = command.shown.iter().map(String::as_str).filter(has_words).collect();
    let is_as_shown = status == Some(command.status) && (shown.is_empty() || lines_match(&shown, &printed));
    (!is_as_shown).then(|| format!("`{}` exits with {status:?} and prints:\n{output}", command.words.join(" ")))
}

/// Both streams go down one pipe, so that they come in the order that a terminal shows.
fn run(desk: &Desk, command: &Command) -> (Option<i32>, String) {
    assert_eq!(command.words[0], "trail", "line {}: only `trail` is run", command.line);
    let (mut reader, writer) = std::io::pipe().unwrap();
    let arguments = &command.words[1..];
    let mut child =
        desk.command(TRAIL).args(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    // A command that ends before it has read everything shows that in its output.
    child.stdin.take().unwrap().write_all(command.input.as_bytes()).ok();
    let mut output = String::new();
    reader.read_to_string(&mut output).unwrap();
    (child.wait().unwrap().code(), output.replace(std::path::MAIN_SEPARATOR, "/"))
}

fn lines_match(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        ([], _) => printed.is_empty(),
        ([GAP, rest @ ..], _) => (0..=printed.len()).any(|skipped| lines_match(rest, &printed[skipped..])),
        ([line, rest @ ..], [real, more @ ..]) => line_matches(line, real) && lines_match(rest, more),
        (_, []) => false,
    }
}

fn line_matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once(GAP) else { return shown == printed };
    let Some(left) = printed.strip_prefix(start) else { return false };
    (0..=left.len()).filter_map(|skipped| left.get(skipped..)).any(|end| line_matches(rest, end))
}
