//! A strategy as a bot's script. It answers exactly as `Strategy::decide` does. Every function but `answer` takes two
//! arguments or more, so that none is taken for the function of a question.

mod expressions;
mod prices;
#[cfg(test)]
mod tests;

use crate::engine::base::text::{clean, one_line, percent};
use crate::engine::game::TURN_PROMPT;
use crate::engine::scenario::format::FORMAT;
use crate::engine::world::chance;
use crate::tools::solve::strategy::{
    FeatureSet, LISTS, MAX_STORY_BYTES, Policy, Purchase, QUANTITY_PROMPT, Response, SELL_PROMPT, SELL_QUANTITY_PROMPT,
    STORE_PROMPT, Strategy,
};
use expressions::{all, array, number, quoted, text_expression};

/// How the file begins, by which it is known again.
pub const BOT_FILE_START: &str = "# A strategy that `trail solve` found";
const MEMORY: &str = include_str!("memory.rhai");
const PRICES: &str = include_str!("prices.rhai");
const SELLING: &str = include_str!("selling.rhai");
const SHOPPING: &str = include_str!("shopping.rhai");

/// A mod that adds the bot `solved`.
pub fn bot_file(features: &FeatureSet, strategy: &Strategy, skill: f64) -> String {
    let writer = ScriptWriter { features, strategy };
    let title = one_line(&clean(&features.content.spec.title));
    let mut file = format!("{BOT_FILE_START} for {title}.\n");
    file += "# Play it with: trail simulate SCENARIO --mod THIS_FILE --bot solved\n";
    file += &format!("format: {FORMAT}\nbots:\n  solved:\n    skill: {}\n    script: |\n", skill_text(skill));
    for line in writer.script().lines() {
        file += format!("      {line}").trim_end();
        file.push('\n');
    }
    file
}

fn skill_text(skill: f64) -> String {
    let is_exact = chance::parse(&percent(skill)) == Ok(skill);
    if is_exact { percent(skill) } else { skill.to_string() }
}

struct ScriptWriter<'a> {
    features: &'a FeatureSet,
    strategy: &'a Strategy,
}

impl ScriptWriter<'_> {
    fn script(&self) -> String {
        let actions = self.features.content.spec.actions.iter();
        let free = actions.filter(|(_, action)| action.free).map(|(id, _)| quoted(id));
        let memory = MEMORY.replace("MAX_IDLE", &self.strategy.config.max_idle.to_string());
        let memory = memory.replace("STORY_BYTES", &MAX_STORY_BYTES.to_string());
        let mut parts = vec![self.preferences(), self.amount()];
        if let Some(prices) = &self.strategy.prices {
            parts.extend([prices::price_list(self.features, prices), prices::known_gains(&prices.gains)]);
        }
        if self.shops() {
            parts.push(self.shopping_list());
        }
        if self.sells() {
            parts.push(self.selling_list());
        }
        parts.push("// What follows carries out the strategy above.\n".to_owned());
        parts.push(self.decide());
        parts.push(memory.replace("FREE_ACTIONS", &array(free)));
        if self.shops() {
            parts.push(SHOPPING.to_owned());
        }
        if self.sells() {
            parts.push(SELLING.to_owned());
        }
        if self.strategy.prices.is_some() {
            parts.push(PRICES.to_owned());
        }
        parts.join("\n")
    }

    fn sells(&self) -> bool {
        self.features.content.spec.store.buys.is_some()
    }

    fn shops(&self) -> bool {
        self.sells() || self.strategy.purchases.iter().any(|purchase| purchase.up_to != [0; 2])
    }

    /// One arm of a `switch` for each question that has lines. A fixed answer comes before any other.
    fn arms(&self, lines_for: impl Fn(&Policy) -> Vec<String>) -> String {
        let fixed = &self.strategy.config.fixed;
        let mut questions: Vec<&str> = self.strategy.policies.keys().map(|id| &**id).collect();
        questions.extend(fixed.keys().map(String::as_str).filter(|id| !self.strategy.policies.contains_key(*id)));
        let mut arms = String::new();
        for question in questions {
            let mut lines =
                lines_for(&Policy { rules: Vec::new(), usual: fixed.get(question).cloned().into_iter().collect() });
            lines.extend(lines_for(self.strategy.policy(question)));
            arms += &match lines.as_slice() {
                [] => continue,
                [line] => format!("        {} => {{ {line} }}\n", quoted(question)),
                _ => format!(
                    "        {} => {{\n            {}\n        }}\n",
                    quoted(question),
                    lines.join("\n            ")
                ),
            };
        }
        if arms.is_empty() { arms } else { format!("    switch id {{\n{arms}    }}\n") }
    }

    fn preferences(&self) -> String {
        let arms = self.arms(|policy| {
            let mut lines: Vec<String> = (policy.rules.iter())
                .filter_map(|rule| {
                    Some(format!(
                        "if {} {{ wanted.push({}); }}",
                        all(self.features, &rule.when),
                        quoted(rule.then.option()?)
                    ))
                })
                .collect();
            if policy.usual.iter().any(|usual| usual.option().is_some()) {
                lines.push(format!(
                    "wanted += {};",
                    array(policy.usual.iter().filter_map(Response::option).map(quoted))
                ));
            }
            lines
        });
        let fallback = if self.strategy.prices.is_some() { "goes by its prices" } else { "takes the first on offer" };
        format!(
            "// The options that it wants, best first. For any other question it {fallback}.\n\
             fn preferences(id, question, memory) {{\n    let wanted = [];\n{arms}    wanted\n}}\n"
        )
    }

    fn amount(&self) -> String {
        let arms = self.arms(|policy| {
            let rules = policy.rules.iter();
            let rules = rules.filter_map(|rule| {
                Some(format!("if {} {{ return {}; }}", all(self.features, &rule.when), number(&rule.then)?))
            });
            rules.chain(policy.usual.iter().find_map(number).map(|number| format!("return {number};"))).collect()
        });
        format!(
            "// Its answer to a question of number.\nfn amount(id, question, memory) {{\n    \
             let usual = question.suggestion ?? (question.min / 2 + question.max / 2);\n{arms}    usual\n}}\n"
        )
    }

    fn shopping_list(&self) -> String {
        let [first, later] = LISTS.map(|list| {
            let purchases = self.strategy.purchases.iter().filter(|purchase| purchase.up_to[list] > 0);
            let goods =
                array(purchases.map(|purchase| format!("[{}, {}]", quoted(&purchase.id), purchase.up_to[list])));
            format!("#{{ goods: {goods}, keeps: {} }}", self.strategy.reserve[list])
        });
        format!(
            "// The stocks that it buys up to, in order, and the cents that it keeps back.\n\
             fn shopping_list(question, memory) {{\n    if route::travelled() == 0 {{\n        {first}\n    \
             }} else {{\n        {later}\n    }}\n}}\n"
        )
    }

    fn selling_list(&self) -> String {
        let [first, later] = LISTS.map(|list| {
            let line =
                |purchase: &Purchase| Some(format!("[{}, {}]", quoted(&purchase.id), purchase.sells_above(list)?));
            array(self.strategy.purchases.iter().filter_map(line))
        });
        format!(
            "// The stocks that it sells down to.\n\
             fn selling_list(question, memory) {{\n    if route::travelled() == 0 {{ {first} }} else {{ {later} }}\n}}\n"
        )
    }

    /// The lines of `decide` that come before those for buying.
    fn selling_lines(&self) -> Vec<String> {
        let packs = "packs_to_sell(memory.previous, selling_list(question, memory))";
        let goods = "goods_to_sell(question, memory)";
        let can_sell = format!("\"sell\" in question.options && \"sell\" !in memory.goods && !{goods}.is_empty()");
        let mut lines = vec![
            format!("if question.id == \"{STORE_PROMPT}\" && {can_sell} {{\n        return \"sell\";\n    }}"),
            format!(
                "if question.id == \"{SELL_PROMPT}\" {{\n        return first_on_offer(question, {goods}, []) ?? \"leave\";\n    }}"
            ),
        ];
        if !self.strategy.config.fixed.contains_key(SELL_QUANTITY_PROMPT) {
            lines.push(format!(
                "if question.id == \"{SELL_QUANTITY_PROMPT}\" {{\n        return clamp({packs}, question.min, question.max);\n    }}"
            ));
        }
        lines
    }

    fn decide(&self) -> String {
        let config = &self.strategy.config;
        let mut lines = Vec::new();
        for (question, option) in
            config.fixed.iter().filter_map(|(id, fixed)| Some((quoted(id), quoted(fixed.option()?))))
        {
            let is_allowed = format!("question.kind == \"text\" || {option} in question.options");
            lines.push(format!("if question.id == {question} && ({is_allowed}) {{ return {option}; }}"));
        }
        lines.push("if question.kind == \"text\" { return question.suggestion; }".to_owned());
        if self.sells() {
            lines.extend(self.selling_lines());
        }
        let (packs, goods) = if self.shops() {
            (
                "packs_wanted(memory.previous, shopping_list(question, memory))",
                "first_on_offer(question, goods_wanted(question, memory), memory.goods) ?? \"leave\"",
            )
        } else {
            ("0", "\"leave\"")
        };
        if !config.fixed.contains_key(QUANTITY_PROMPT) {
            lines.push(format!("if question.id == \"store.quantity\" {{\n        return clamp({packs}, question.min, question.max);\n    }}"));
        }
        lines.push("if question.kind == \"number\" {\n        return clamp(amount(question.id, question, memory), question.min, question.max);\n    }".to_owned());
        lines.push(format!("if question.id == \"store\" {{\n        return {goods};\n    }}"));
        lines.push("let wanted = preferences(question.id, question, memory);".to_owned());
        let fallback =
            if self.strategy.prices.is_some() { "best_value(question, memory)" } else { "question.options[0]" };
        lines.push(format!(
            "if question.id != \"{TURN_PROMPT}\" {{ return first_on_offer(question, wanted, []) ?? {fallback}; }}"
        ));
        lines.push("let errands = [];".to_owned());
        if let Some((action, _)) = &config.store_action
            && self.shops()
        {
            let action = quoted(action);
            let sales = if self.sells() { " + goods_to_sell(question, memory)" } else { "" };
            let goods = format!("(goods_wanted(question, memory){sales})");
            let is_due = format!("times(memory.taken_here, {action}) == 0 && !{goods}.is_empty()");
            lines.push(format!("if {is_due} {{ errands.push({action}); }}"));
        }
        for setting in &config.settings {
            let wanted = format!("preferences({}, question, memory).get(0)", quoted(&setting.question));
            let present = text_expression(self.features, setting.feature);
            lines.push(format!(
                "if ({wanted} ?? {present}) != {present} {{ errands.push({}); }}",
                quoted(&setting.action)
            ));
        }
        lines.push("first_on_offer(question, errands + wanted, memory.free_actions)".to_owned());
        format!("fn decide(question, memory) {{\n    {}\n}}\n", lines.join("\n    "))
    }
}
