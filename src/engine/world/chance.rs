//! Percentages and chances, held as fractions: 40% is 0.4.

use crate::engine::base::text::{excerpt, parse_decimal, percent};

/// Reads `40%` or `125 %`.
pub fn parse_percent(text: &str) -> Result<f64, String> {
    if let Some(number) = text.trim().strip_suffix('%').and_then(parse_decimal) {
        return Ok(number / 100.0);
    }
    let shown = excerpt(text);
    Err(match parse_decimal(text) {
        Some(number) if number > 0.0 && number <= 1.0 => {
            format!("`{shown}` is ambiguous: write {} or {shown}%", percent(number))
        }
        Some(_) => format!("`{shown}` is ambiguous without a percent sign: write {shown}%"),
        None => format!("`{shown}` is not a percentage; write it like 40% or 2.5%"),
    })
}

/// Reads a percentage from 0% to 100%.
pub fn parse(text: &str) -> Result<f64, String> {
    match parse_percent(text)? {
        chance if (0.0..=1.0).contains(&chance) => Ok(chance),
        _ => Err(format!("a chance is from 0% to 100%, not {}", excerpt(text))),
    }
}

/// Checks a chance that a script worked out.
pub fn check(chance: f64) -> Result<f64, String> {
    if (0.0..=1.0).contains(&chance) {
        Ok(chance)
    } else {
        Err(format!("a chance in a script is a fraction from 0 to 1, such as 0.4 for 40%, not {chance}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::base::edge_cases;

    #[test]
    fn only_a_percent_sign_makes_a_chance() {
        assert_eq!(parse("40 %"), Ok(0.4));
        assert_eq!(parse("0.4").unwrap_err(), "`0.4` is ambiguous: write 40% or 0.4%");
        for text in ["40", "101%", "-1%", "%", "nan%", "2,5%"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn any_chance_has_its_sign_and_is_from_none_to_all() {
        for text in edge_cases::texts(20_000) {
            assert!(
                parse(&text).ok().is_none_or(|chance| (0.0..=1.0).contains(&chance) && text.contains('%')),
                "{text:?}"
            );
        }
    }
}
