//! Commands that are shown to be copied into a shell.

use crate::engine::base::text::one_line;
use crate::engine::scenario::Request;

/// A word for a command that is shown to be copied, in quotes if a shell would change it.
pub fn shell_word(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./=%,:".contains(c));
    if is_plain {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", one_line(word).replace('"', "\"\""))
    } else {
        format!("'{}'", one_line(word).replace('\'', r"'\''"))
    }
}

impl Request {
    /// The request as it would be typed.
    pub(crate) fn command_line(&self) -> String {
        let mods = self.mods.iter().map(|name| format!(" --mod {}", shell_word(name)));
        let settings = self.settings.iter().map(|setting| format!(" --set {}", shell_word(setting)));
        [shell_word(&self.scenario)].into_iter().chain(mods).chain(settings).collect()
    }
}
