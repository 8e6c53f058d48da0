//! Pictures, and links for further reading.

use serde::{Deserialize, Deserializer};

use crate::engine::base::diagnostic::{Diagnostic, Kind};
use crate::engine::base::text::{excerpt, is_unsafe};
use crate::engine::scenario::code::Text;
use crate::engine::scenario::yaml::{Node, Spanned, decode, from_node, written_as};

const MAX_URL_BYTES: usize = 2000;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Picture {
    /// A PNG, JPEG, WebP, GIF or SVG file in the mod's folder. A page shows it.
    pub image: Option<Spanned<String>>,
    /// What the image shows, for those who cannot see it. Required with an `image`.
    pub alt: Option<Text>,
    /// Who made the image. A page shows it underneath.
    pub credit: Option<String>,
    /// The picture drawn in text, within 40 columns. A terminal shows it, or else `alt`.
    pub text: Option<Text>,
}

/// A picture, or just its text.
#[derive(Debug, Default)]
pub struct WrittenPicture(pub Picture);

/// Whether a text is the name or address of an image, and so surely not meant to be shown as it is.
pub fn names_an_image(text: &str) -> bool {
    const ENDINGS: [&str; 11] = ["png", "jpg", "jpeg", "webp", "gif", "svg", "heic", "avif", "bmp", "tif", "tiff"];
    let text = text.trim().to_lowercase();
    let has_ending = text.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.contains(&ending));
    !text.contains('\n') && (has_ending || text.starts_with("http://") || text.starts_with("https://"))
}

fn read_picture(node: &Node) -> Result<Picture, Diagnostic> {
    let text = node.get("text").unwrap_or(node);
    if let Some(name) = text.text().filter(|text| names_an_image(text)) {
        let error = text.span.error("this would show the name of the file, and not the picture");
        return Err(error.hint(format!("write `{{ image: {}, alt: What it shows. }}`", excerpt(name))));
    }
    if node.map().is_none() {
        return Ok(Picture { text: Some(decode(node)), ..Picture::default() });
    }
    Ok(decode(node))
}

impl<'de> Deserialize<'de> for WrittenPicture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_node(deserializer, |node| read_picture(node).map(Self))
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "tools", derive(schemars::JsonSchema))]
#[serde(expecting = "write its title and its address: { title: What he wrote, url: \"https://example.org\" }")]
pub struct Link {
    /// What the player will find there. Required.
    pub title: Spanned<String>,
    /// An address that starts with `https://`. Required.
    pub url: Spanned<Url>,
}

/// An `https` address.
#[derive(Debug, Default)]
pub struct Url(pub String);

impl Url {
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let shown = excerpt(text);
        let Some((_, rest)) = text.split_once("://").filter(|(scheme, _)| scheme.eq_ignore_ascii_case("https")) else {
            return Err(format!("`{shown}` does not start with `https://`; copy the whole address from a browser"));
        };
        if text.len() > MAX_URL_BYTES {
            return Err(format!("this address is over the limit of {MAX_URL_BYTES} bytes"));
        }
        if text.contains(|c: char| c.is_whitespace() || is_unsafe(c) || "<>\"\\".contains(c)) || text.contains("${") {
            return Err(format!("`{shown}` has a space or a sign that no address has; copy it from a browser"));
        }
        // `trusted.org@other.org` leads to another site than it seems to.
        let host = rest.split(['/', '?', '#']).next().unwrap_or_default();
        if !host.starts_with(char::is_alphanumeric)
            || host.contains(|c: char| !c.is_alphanumeric() && !"-._:".contains(c))
        {
            return Err(format!("`{shown}` needs the plain name of a site after `https://`"));
        }
        Ok(Self(format!("https://{rest}")))
    }
}

written_as!(Url, "address", ["string"], |node| {
    let text = node.scalar("an address")?.trim();
    let kind = if text.len() > MAX_URL_BYTES { Kind::Limit } else { Kind::Value };
    Url::parse(text).map_err(|why| node.span.error(why).kind(kind))
});
