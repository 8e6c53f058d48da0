//! Telling an image's format by its content, since its name is often wrong, and cleaning it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{bitmap, jpeg, svg};
use crate::engine::base::diagnostic::{Diagnostic, Kind};

const MAX_MEGAPIXELS: usize = 120;

pub struct Cleaned {
    pub data_url: String,
    /// Something that an author would miss.
    pub left_out: Option<String>,
}

/// An error's message follows the name of the file.
pub fn clean(bytes: &[u8]) -> Result<Cleaned, Diagnostic> {
    if let Some(data_url) = clean_bitmap(bytes)? {
        return Ok(Cleaned { data_url, left_out: None });
    }
    if bytes.get(4..8) == Some(b"ftyp") {
        let error = Diagnostic::file("is a HEIC or AVIF picture, or a film, which many browsers cannot show");
        return Err(error.hint("export it as JPEG"));
    }
    if !svg::may_be_svg(bytes) {
        let error = Diagnostic::file("is not a PNG, JPEG, WebP, GIF or SVG picture");
        return Err(error.hint("save it as one of those; another ending on its name is not enough"));
    }
    let (text, left_out) = svg::clean(bytes, &|embedded| clean_bitmap(embedded).ok().flatten())?;
    Ok(Cleaned { data_url: data_url("svg+xml", text.as_bytes()), left_out })
}

/// None for any other format.
fn clean_bitmap(bytes: &[u8]) -> Result<Option<String>, Diagnostic> {
    let (format, cleaned) = match bytes {
        [0xff, 0xd8, 0xff, ..] => ("jpeg", jpeg::clean(bytes)?),
        [0x89, b'P', b'N', b'G', ..] => ("png", bitmap::clean_png(bytes)?),
        [b'G', b'I', b'F', b'8', ..] => ("gif", bitmap::clean_gif(bytes)?),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => ("webp", bitmap::clean_webp(bytes)?),
        _ => return Ok(None),
    };
    Ok(Some(data_url(format, &cleaned)))
}

fn data_url(format: &str, bytes: &[u8]) -> String {
    format!("data:image/{format};base64,{}", STANDARD.encode(bytes))
}

pub fn damaged(why: impl ToString) -> Diagnostic {
    let why = crate::engine::base::text::excerpt(&why.to_string());
    Diagnostic::file(format!("is damaged or cut short: {why}")).hint("save or copy it again")
}

pub fn check_size(width: usize, height: usize) -> Result<(), Diagnostic> {
    if width == 0 || height == 0 {
        return Err(damaged("it has no size"));
    }
    if width.saturating_mul(height) > MAX_MEGAPIXELS * 1_000_000 {
        let message = format!("is {width} by {height} pixels, and over the limit of {MAX_MEGAPIXELS} megapixels");
        return Err(Diagnostic::unplaced(message).kind(Kind::Limit));
    }
    Ok(())
}

/// How Exif data says that a picture is to be turned: from 2 to 8, or None for not at all.
pub fn orientation(exif: &[u8]) -> Option<u8> {
    let exif = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let read = exif::Reader::new().continue_on_error(true).read_raw(exif.to_vec());
    let fields = read.or_else(|error| error.distill_partial_result(|_| ())).ok()?;
    let value = fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)?;
    u8::try_from(value).ok().filter(|value| (2..=8).contains(value))
}
