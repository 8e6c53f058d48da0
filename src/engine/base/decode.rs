//! The one place where bytes become text: UTF-8, unless a byte order mark says UTF-16.

use std::borrow::Cow;
use std::sync::Arc;

use encoding_rs::{DecoderResult, UTF_8};

use super::diagnostic::{Diagnostic, Kind};
use super::source::Source;

/// For what is typed or piped: a bad byte becomes U+FFFD.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// For a file, which `name` stands for in messages: a bad byte is an error at its own place.
pub fn decode(name: String, bytes: &[u8]) -> Result<Arc<Source>, Diagnostic> {
    let mut decoder = UTF_8.new_decoder();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
    if let (DecoderResult::InputEmpty, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        return Ok(Source::new(name, &text));
    }
    let before = Source::new("", &text);
    Err(Source::new(name, &decode_lossy(bytes))
        .at_offset(before.text.len())
        .error("this file is not saved as UTF-8 or UTF-16")
        .kind(Kind::File)
        .hint("use Save As in your editor, and pick the encoding UTF-8"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_byte_is_placed_past_a_real_replacement_character() {
        let bytes = ["\u{feff}a: \u{fffd}\r\nb: 1\r\nc: é".as_bytes(), b"\xe9\r\n"].concat();
        assert_eq!(decode("f".into(), &bytes).unwrap_err().span.unwrap().to_string(), "f:3:5");
    }

    #[test]
    fn utf_16_that_is_cut_short_is_placed_at_its_end() {
        assert_eq!(decode("f".into(), b"\xff\xfea\0\n\0b\0c").unwrap_err().span.unwrap().to_string(), "f:2:2");
    }
}
