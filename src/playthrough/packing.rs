//! Long texts, made small enough to be carried inside a save or a diary.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

/// More than the limits on a scenario's files come to.
pub const MAX_UNPACKED_BYTES: usize = 32 << 20;
const COMPRESSION_LEVEL: u8 = 4;

pub fn pack(text: &str) -> String {
    BASE64_STANDARD.encode(compress_to_vec(text.as_bytes(), COMPRESSION_LEVEL))
}

/// None if it is damaged, or too large.
pub fn unpack(packed: &str) -> Option<String> {
    let bytes = BASE64_STANDARD.decode(packed).ok()?;
    String::from_utf8(decompress_to_vec_with_limit(&bytes, MAX_UNPACKED_BYTES).ok()?).ok()
}
