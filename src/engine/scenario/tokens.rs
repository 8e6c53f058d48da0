//! What must be known of Rhai before it can be compiled, read with Rhai's own tokenizer.

use std::ops::Range;

use rhai::{InputStream, Position, Token, TokenizeState, get_next_token};

/// The name in each `import "name"`, with the byte offset of its `import`.
pub fn imports(code: &str) -> Vec<(String, usize)> {
    let mut found = Vec::new();
    if !code.contains("import") {
        return found;
    }
    let mut keyword = None;
    for (token, bytes) in Tokens::new(code) {
        match token {
            Token::Comment(_) => continue,
            Token::LexError(_) => break,
            Token::StringConstant(ref name) => found.extend(keyword.map(|offset| (name.to_string(), offset))),
            _ => {}
        }
        keyword = if token == Token::Import { Some(bytes.end - "import".len()) } else { None };
    }
    found
}

/// The bytes of each comment.
pub fn rhai_comments(code: &str) -> Vec<Range<usize>> {
    if !code.contains("//") && !code.contains("/*") {
        return Vec::new();
    }
    let comments = Tokens::new(code).filter(|(token, _)| matches!(token, Token::Comment(_)));
    // The bytes that were read for a token take in the space before it, and may take the end of its line.
    let trimmed = |bytes: Range<usize>| {
        let text = &code[bytes.clone()];
        bytes.end - text.trim_start().len()..bytes.start + text.trim_end().len()
    };
    comments.map(|(_, bytes)| trimmed(bytes)).collect()
}

/// The byte offset of the `}` that ends a formula, in the text that follows its `${`.
pub fn end_of_formula(text: &str) -> Option<usize> {
    let mut tokens = Tokens::new(text);
    while let Some((token, bytes)) = tokens.next() {
        let first_brace = |within: &str| within.find('}').map(|offset| bytes.start + offset);
        match token {
            Token::RightBrace if tokens.is_past_the_end => return Some(bytes.end - 1),
            // Compiling will say what is wrong with it.
            Token::LexError(_) => return first_brace(&text[bytes.start..]),
            // The sentence goes on after the formula, so a comment cannot take the rest of the line.
            Token::Comment(comment)
                if comment.starts_with("//") && tokens.braces.is_empty() && comment.contains('}') =>
            {
                return first_brace(&text[bytes.clone()]);
            }
            _ => {}
        }
    }
    None
}

/// Each token with the bytes that were read for it, which Rhai's own positions are too narrow to count.
struct Tokens<'a> {
    input: Input<'a>,
    state: TokenizeState,
    /// For each `{` that is open, whether it is the one of a `${` in text.
    braces: Vec<bool>,
    is_after_text: bool,
    /// Whether a `}` has closed what the code never opened.
    is_past_the_end: bool,
}

impl<'a> Tokens<'a> {
    fn new(code: &'a str) -> Self {
        let state = TokenizeState { include_comments: true, ..TokenizeState::default() };
        Self {
            input: Input { code, offset: 0 },
            state,
            braces: Vec::new(),
            is_after_text: false,
            is_past_the_end: false,
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = (Token, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.input.offset;
        let (token, _) = get_next_token(&mut self.input, &mut self.state, &mut Position::new(1, 1));
        match token {
            Token::EOF => return None,
            Token::LeftBrace | Token::MapStart => self.braces.push(self.is_after_text),
            Token::RightBrace => match self.braces.pop() {
                // The tokenizer leaves it to its caller to say when the text goes on.
                Some(true) => self.state.is_within_text_terminated_by = Some("`".into()),
                Some(false) => {}
                None => self.is_past_the_end = true,
            },
            _ => {}
        }
        self.is_after_text = matches!(token, Token::InterpolatedString(_));
        // Text that is never closed would be read again for ever.
        if self.input.offset == start {
            return None;
        }
        Some((token, start..self.input.offset))
    }
}

struct Input<'a> {
    code: &'a str,
    offset: usize,
}

impl InputStream for Input<'_> {
    fn unget(&mut self, character: char) {
        self.offset -= character.len_utf8();
    }

    fn get_next(&mut self) -> Option<char> {
        let character = self.peek_next()?;
        self.offset += character.len_utf8();
        Some(character)
    }

    fn peek_next(&mut self) -> Option<char> {
        self.code.get(self.offset..)?.chars().next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::base::edge_cases::texts_of;

    #[test]
    fn a_formula_ends_where_rhai_would_end_it() {
        let formulas = [
            "a",
            "`a}b`",
            "'}'",
            "'\"'",
            r#""\"}""#,
            r##"#"}"#"##,
            "#{ a: 1 }.a",
            "if a { `${ `${1}}` }` } else { 2 }",
            "`${1}${2}`",
            "1 /* } /* } */ } */",
            "1 // a note",
            "it's",
            "\"open",
        ];
        for formula in formulas {
            assert_eq!(end_of_formula(&format!("{formula}}} and é }}")), Some(formula.len()), "{formula}");
        }
        for unclosed in ["", "a", "{ a }", "`a}", "/* }"] {
            assert_eq!(end_of_formula(unclosed), None, "{unclosed}");
        }
    }

    #[test]
    fn only_real_imports_are_found() {
        let code = r#"/* /* */ import "no"; */ let é = `import "no" ${ import "a" as a; } import "no"`; // import "no"
            import /* why */
              "b";"#;
        assert!(imports(code).is_empty(), "Rhai stops at the name that it cannot read");
        let code = code.replace('é', "e");
        let found = imports(&code);
        assert_eq!(found.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(), ["a", "b"]);
        assert!(found.iter().all(|(_, offset)| code[*offset..].starts_with("import ")));
    }

    #[test]
    fn any_text_gives_offsets_that_are_in_it() {
        let pieces =
            ["import", "\"", "`", "${", "{", "}", "#", "'", "\\", "/", "*", "\n", " ", "-", "1", ".", "e", "é", "$"];
        for text in texts_of(&pieces, 20_000) {
            assert!(end_of_formula(&text).is_none_or(|end| text[end..].starts_with('}')), "{text:?}");
            assert!(imports(&text).iter().all(|(_, offset)| text[*offset..].starts_with("import")), "{text:?}");
        }
    }
}
