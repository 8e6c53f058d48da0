//! What a player can type besides an answer.

use crate::engine::base::prompt::Prompt;
use crate::engine::base::text::folded;
use crate::engine::language::Language;

/// What a player can ask for at any prompt, at no cost. These English words work in every language.
const COMMANDS: [&str; 5] = ["help", "status", "map", "journal", "save"];

/// Leaves an action that has not yet rolled or changed anything.
pub const BACK: &str = "back";

/// Adds the rest of its line to the diary. It always takes its slash, since an answer could start with the word.
pub const NOTE: &str = "note";

/// The commands as a player is told of them.
pub fn command_words(language: &Language) -> [&str; 5] {
    COMMANDS.map(|command| language.typed().word_for(command))
}

pub fn stands_for(word: &str, command: &str, language: &Language) -> bool {
    word.eq_ignore_ascii_case(command) || language.typed().means(word, command)
}

/// The words after `/note`, as they were typed.
pub fn note_in<'a>(line: &'a str, language: &Language) -> Option<&'a str> {
    let command = line.trim().strip_prefix('/')?.trim_start();
    let (word, rest) = command.split_once(|c: char| c.is_whitespace() || c == ':').unwrap_or((command, ""));
    if stands_for(word, NOTE, language) { Some(rest) } else { None }
}

/// The English name of the command that a line stands for, if any. Where a name is asked, `Map` with its capital is
/// a name.
pub fn command_in(line: &str, prompt: &Prompt) -> Option<String> {
    let line = line.trim();
    let language = prompt.language();
    if let Some(word) = line.strip_prefix('/').map(str::trim) {
        let known = COMMANDS.into_iter().chain([BACK]).find(|command| stands_for(word, command, language));
        return Some(known.map_or_else(|| word.to_lowercase(), String::from));
    }
    let in_english = || COMMANDS.into_iter().chain(["?"]).find(|command| command.eq_ignore_ascii_case(line));
    let command = language.typed().meanings_of(line).find(|meaning| COMMANDS.contains(meaning)).or_else(in_english)?;
    let word = folded(line);
    let is_option = prompt.options().iter().any(|option| folded(&option.id) == word || folded(&option.label) == word);
    let is_name = prompt.asks_for_a_name() && line.contains(char::is_uppercase);
    if is_option || is_name { None } else { Some(command.to_owned()) }
}
