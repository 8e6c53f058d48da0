//! A player that answers by script or by chance.

use std::collections::HashSet;

use crate::engine::base::prompt::{Prompt, PromptKind};
use crate::engine::base::text::no_such;
use crate::engine::game::{Message, Player, TURN_PROMPT, View, command_in};
use crate::engine::scenario::ScenarioContent;
use crate::engine::scenario::code::Script;
use crate::engine::scenario::format::ids;
use crate::engine::script::BotMemory;
use crate::engine::world::dice::Stream;

const DEFAULT_SKILL: f64 = 0.5;
const MAX_ANSWERS: u64 = 20_000;
const MAX_CACHED_FUNCTIONS: usize = 200;
const MAX_REFUSALS: u32 = 1_000;
/// Showing text is most of a game's work, so a scripted bot has it worked out in one game in this many.
const GAMES_PER_RENDERED_GAME: u64 = 500;

pub struct Bot {
    script: Option<Script>,
    skill: f64,
    /// Whether the host plays even the puzzles that the script could.
    skill_is_set: bool,
    /// The script's function for each question that has come up. There are few, so a list is quickest.
    functions: Vec<(String, Option<(String, bool)>)>,
    game: BotGameState,
}

/// What a bot keeps for one game.
struct BotGameState {
    dice: Stream,
    memory: BotMemory,
    heard: String,
    /// Whether it has the status, the goods and the help worked out, to find faults in them.
    renders_screens: bool,
    rendered_prompts: HashSet<String>,
    /// The latest puzzle, and whether it is to be solved.
    puzzle: (u64, bool),
    refusals: u32,
    answers: u64,
    /// Whether the latest line came from the script.
    was_scripted: bool,
    script_refusals: Vec<String>,
}

impl BotGameState {
    fn new(seed: u64, renders_screens: bool) -> Self {
        Self {
            dice: Stream::new(seed, "bot", 0),
            memory: BotMemory::default(),
            heard: String::new(),
            renders_screens,
            rendered_prompts: HashSet::new(),
            puzzle: (0, false),
            refusals: 0,
            answers: 0,
            was_scripted: false,
            script_refusals: Vec::new(),
        }
    }
}

impl Bot {
    pub const RANDOM: &str = "random";

    pub fn new(content: &ScenarioContent, name: &str, skill: Option<f64>) -> Result<Self, String> {
        let bots = &content.spec.bots;
        let bot = bots.get(name);
        if bot.is_none() && name != Self::RANDOM {
            return Err(no_such("bot", name, ids(bots).chain([Self::RANDOM])));
        }
        Ok(Self {
            script: bot.map(|bot| *bot.script),
            skill: skill.or(bot.and_then(|bot| Some(bot.skill?.0))).unwrap_or(DEFAULT_SKILL),
            skill_is_set: skill.is_some(),
            functions: Vec::new(),
            game: BotGameState::new(0, false),
        })
    }

    /// A bot with no script, ready for one game in which it is advised. It plays the puzzles itself.
    pub(super) fn advised(skill: f64, seed: u64, must_render: bool) -> Self {
        let game = BotGameState::new(seed, must_render || seed.is_multiple_of(GAMES_PER_RENDERED_GAME));
        Self { script: None, skill, skill_is_set: true, functions: Vec::new(), game }
    }

    pub fn begin(&mut self, seed: u64) {
        self.game = BotGameState::new(seed, self.script.is_none() || seed.is_multiple_of(GAMES_PER_RENDERED_GAME));
    }

    /// Questions answered in this game.
    pub fn answers(&self) -> u64 {
        self.game.answers
    }

    /// The questions of this game at which the script's answer was refused, and chance answered for it.
    pub fn script_refusals(&self) -> &[String] {
        &self.game.script_refusals
    }

    pub fn has_script(&self) -> bool {
        self.script.is_some()
    }

    pub fn is_stuck(&self) -> bool {
        self.game.answers >= MAX_ANSWERS || self.game.refusals >= MAX_REFUSALS
    }

    /// `advice` stands in for a script that has no answer. It is not asked again after a refusal.
    pub(super) fn answer(
        &mut self,
        prompt: &Prompt,
        view: View,
        advice: impl FnOnce() -> Option<String>,
    ) -> Option<String> {
        if self.is_stuck() {
            let (key, why) = match self.game.refusals {
                0 => ("endings", format!("the game never ends: it is still going after {MAX_ANSWERS} answers")),
                _ => ("actions", format!("a dead end: `{}` takes no answer that a bot may give", prompt.id)),
            };
            let place = &view.content().merged.get(key)?.span;
            return view.or_fault(Err(place.error(why).into()));
        }
        if self.game.renders_screens && self.game.rendered_prompts.insert(prompt.id.clone()) {
            view.help(prompt);
            view.map();
        }
        if self.game.was_scripted && self.game.refusals == 1 {
            self.game.script_refusals.push(prompt.id.clone());
        }
        if self.game.refusals > 0 {
            self.game.was_scripted = false;
            return Some(self.by_chance(prompt, view));
        }
        let leaves_it_to_skill = self.skill_is_set && view.is_in_a_puzzle();
        let scripted = if leaves_it_to_skill { None } else { self.by_script(prompt, view).or_else(advice) };
        // A script that typed a command would be asked again for ever.
        let scripted = scripted.filter(|line| command_in(line, prompt).is_none());
        self.game.was_scripted = scripted.is_some();
        let answer = scripted.or_else(|| self.by_skill(prompt, view));
        Some(answer.unwrap_or_else(|| self.by_chance(prompt, view)))
    }

    fn by_script(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        let script = self.script?;
        let known = self.functions.iter().position(|(id, _)| *id == prompt.id).unwrap_or_else(|| {
            self.functions.truncate(MAX_CACHED_FUNCTIONS);
            self.functions.push((prompt.id.clone(), view.runner().bot_function(script, &prompt.id)));
            self.functions.len() - 1
        });
        let function = self.functions[known].1.as_ref()?;
        let mut answers =
            view.or_fault(view.runner().ask_bot(script, function, &mut self.game.memory, prompt, &self.game.heard));
        if answers.len() > 1 { Some(answers.swap_remove(self.game.dice.index(answers.len()))) } else { answers.pop() }
    }

    fn by_chance(&mut self, prompt: &Prompt, view: View) -> String {
        let dice = &mut self.game.dice;
        match &prompt.kind {
            PromptKind::Choice(options) => {
                let is_barred = |id: &str| {
                    prompt.id == TURN_PROMPT
                        && view.content().spec.actions.get(id).is_some_and(|action| action.not_for_bots)
                };
                let open: Vec<_> = options.iter().filter(|option| !is_barred(&option.id)).collect();
                open.get(dice.index(open.len())).map_or_else(String::new, |option| option.id.clone())
            }
            PromptKind::Number { min, max, .. } => dice.between(*min, *max).to_string(),
            PromptKind::Text { suggestion } => {
                suggestion.clone().unwrap_or_else(|| format!("bot {}", dice.between(1, 999)))
            }
        }
    }

    fn by_skill(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        let puzzle = view.puzzle()?;
        if self.game.puzzle.0 != puzzle.serial {
            self.game.puzzle = (puzzle.serial, self.game.dice.chance(self.skill));
        }
        if self.game.puzzle.1 {
            return puzzle.right_answer;
        }
        // Luck must not add to the skill, so the right answer is avoided.
        let is_right =
            |line: &String| puzzle.right_answer.as_ref().is_some_and(|right| prompt.read(right) == prompt.read(line));
        (0..50).map(|_| self.by_chance(prompt, view)).find(|line| !is_right(line))
    }
}

impl Player for Bot {
    fn tell(&mut self, message: Message, view: View) {
        let game = &mut self.game;
        match message {
            Message::Say(text) | Message::Warning(text) | Message::Heading(text) if self.script.is_some() => {
                game.heard.extend([text, "\n"]);
            }
            Message::Status | Message::Goods if game.renders_screens => drop(view.plain(message)),
            // A script that asks for a word of the glossary would do so for ever.
            Message::Rejected(_) | Message::Help(_) => {
                game.refusals += 1;
            }
            Message::Answered { .. } => {
                game.heard.clear();
                game.refusals = 0;
                game.answers += 1;
            }
            _ => {}
        }
    }

    fn reads_costs(&self) -> bool {
        false
    }

    fn ask(&mut self, prompt: &Prompt, view: View) -> Option<String> {
        self.answer(prompt, view, || None)
    }
}
