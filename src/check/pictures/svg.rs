//! An SVG is written again with only what draws: no script, no reference to another file, and no metadata.
//!
//! A page shows it in an `<img>`, where a browser runs and fetches nothing either. This keeps it safe when it is saved
//! from there, and keeps an author's name and paths out of it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use html_escape::{encode_double_quoted_attribute, encode_text};
use xml::attribute::OwnedAttribute;
use xml::common::Position;
use xml::reader::{ParserConfig, XmlEvent};

use super::clean::damaged;
use crate::engine::base::diagnostic::{Diagnostic, Kind};
use crate::engine::base::text::excerpt;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const MAX_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 256;

/// With the parts of a filter, whose names start with `fe`.
const DRAWING_ELEMENTS: &str = "svg g defs symbol use switch path rect circle ellipse line polyline polygon text tspan \
    textPath image marker pattern clipPath mask linearGradient radialGradient stop filter style animate animateMotion \
    animateTransform mpath set";
const TEXT_ELEMENTS: [&str; 3] = ["text", "tspan", "textPath"];
/// CSS that can name a file without `url(`.
const FETCHING_FUNCTIONS: [&str; 3] = ["image-set(", "image(", "src("];

/// Gives the `data:` address of a cleaned bitmap, or None for anything else.
pub type CleanEmbedded<'a> = &'a dyn Fn(&[u8]) -> Option<String>;

pub fn may_be_svg(bytes: &[u8]) -> bool {
    // The marks of byte order and the zeros of UTF-16 come first.
    bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'<')
}

/// Returns the text, and the first thing left out that an author would miss.
pub fn clean(bytes: &[u8], clean_embedded: CleanEmbedded) -> Result<(String, Option<String>), Diagnostic> {
    let over_limit =
        |limit: String| Diagnostic::unplaced(format!("is over an SVG's limit of {limit}")).kind(Kind::Limit);
    let mut config = ParserConfig::new().cdata_to_characters(true).whitespace_to_characters(true);
    (config.max_entity_expansion_length, config.max_entity_expansion_depth) = (4096, 3);
    (config.max_data_length, config.max_attribute_length) = (MAX_BYTES, MAX_BYTES);
    config.allow_multiple_root_elements = false;
    let mut reader = config.create_reader(bytes.trim_ascii_start());
    let mut cleaner =
        Cleaner { text: String::new(), open: Vec::new(), css: String::new(), left_out: None, clean_embedded };
    let mut expanded = 0;
    loop {
        if bytes.len().max(expanded) > MAX_BYTES {
            return Err(over_limit(format!("{} MiB", MAX_BYTES >> 20)));
        }
        if cleaner.open.len() > MAX_DEPTH {
            return Err(over_limit(format!("{MAX_DEPTH} elements inside one another")));
        }
        match reader.next().map_err(|error| damaged(format!("its line {} is not XML", error.position().row + 1)))? {
            XmlEvent::StartElement { name, attributes, .. } => {
                let is_svg = name.namespace.as_deref().is_none_or(|namespace| namespace == SVG);
                if cleaner.open.is_empty() && !(is_svg && name.local_name == "svg") {
                    return Err(Diagnostic::file("is a web page or other XML, and not a picture")
                        .hint("in a browser, use Save Image on the picture itself"));
                }
                expanded += 1 + attributes.iter().map(|attribute| attribute.value.len()).sum::<usize>();
                cleaner.start(if is_svg { &name.local_name } else { "" }, &attributes);
            }
            XmlEvent::Characters(text) => {
                expanded += text.len();
                cleaner.characters(&text);
            }
            XmlEvent::EndElement { .. } => cleaner.end(),
            XmlEvent::EndDocument => return Ok((cleaner.text, cleaner.left_out)),
            _ => {}
        }
    }
}

struct Cleaner<'a> {
    text: String,
    /// The open elements. None for one that is left out, with all that is inside it.
    open: Vec<Option<String>>,
    /// Of the open `style` element.
    css: String,
    left_out: Option<String>,
    clean_embedded: CleanEmbedded<'a>,
}

impl Cleaner<'_> {
    fn leave_out(&mut self, what: &str) {
        self.left_out.get_or_insert_with(|| what.to_owned());
    }

    fn start(&mut self, name: &str, attributes: &[OwnedAttribute]) {
        let parent = self.open.last().map(Option::as_deref);
        let is_in_text = parent.flatten().is_some_and(|parent| TEXT_ELEMENTS.contains(&parent));
        let (is_root, is_in_nothing) = (parent.is_none(), matches!(parent, Some(None | Some("style"))));
        let is_a_link = name == "a";
        let name = if !is_a_link {
            name
        } else if is_in_text {
            "tspan"
        } else {
            "g"
        };
        let draws = name.starts_with("fe") || DRAWING_ELEMENTS.split_whitespace().any(|known| known == name);
        // An animation could set what has been taken out.
        let animates_too_much = attributes.iter().any(|attribute| {
            let target = attribute.value.trim();
            attribute.name.local_name == "attributeName" && (target.ends_with("href") || !is_drawing_attribute(target))
        });
        if is_in_nothing || !draws || animates_too_much {
            match name {
                "script" => self.leave_out("its script"),
                "foreignObject" => self.leave_out("the HTML in it"),
                _ => {}
            }
            return self.open.push(None);
        }
        self.text += &format!("<{name}");
        if is_root {
            self.text += &format!(r#" xmlns="{SVG}""#);
        }
        let mut written = Vec::new();
        for attribute in attributes.iter().filter(|attribute| !is_a_link || attribute.name.local_name != "href") {
            if let Some((name, value)) = self.attribute(attribute).filter(|(name, _)| !written.contains(name)) {
                self.text += &format!(r#" {name}="{}""#, encode_double_quoted_attribute(&value));
                written.push(name);
            }
        }
        self.text.push('>');
        self.open.push(Some(name.to_owned()));
    }

    fn attribute<'b>(&mut self, OwnedAttribute { name, value }: &'b OwnedAttribute) -> Option<(&'b str, String)> {
        match (name.namespace.as_deref(), name.local_name.as_str()) {
            (None | Some(XLINK), "href") => Some(("href", self.reference(value)?)),
            (Some(xml::namespace::NS_XML_URI), "space") => Some(("xml:space", value.clone())),
            (None, name) if is_drawing_attribute(name) => Some((name, self.css(value))),
            (None, name) if name.starts_with("on") => {
                self.leave_out("its script");
                None
            }
            _ => None,
        }
    }

    fn characters(&mut self, text: &str) {
        match self.open.last().and_then(Option::as_deref) {
            Some("style") => self.css += text,
            Some(name) if TEXT_ELEMENTS.contains(&name) => self.text += &encode_text(text),
            _ => {}
        }
    }

    fn end(&mut self) {
        let Some(name) = self.open.pop().flatten() else { return };
        let css = std::mem::take(&mut self.css);
        let css = self.css(&css);
        self.text += &format!("{}</{name}>", encode_text(&css));
    }

    /// A part of this picture, an embedded bitmap that has been cleaned, or an embedded font.
    fn reference(&mut self, address: &str) -> Option<String> {
        let address = address.trim();
        let is_plain = |text: &str| !text.contains(['(', ')', '"', '\'', '\\', '{', '}']);
        let kept = match address.strip_prefix("data:").and_then(|rest| rest.split_once("base64,")) {
            Some((kind, _)) if kind.contains("font") => Some(address.to_owned()).filter(|_| is_plain(address)),
            Some((_, data)) => {
                let bytes = STANDARD_NO_PAD.decode(data.replace(|c: char| c.is_whitespace() || c == '=', ""));
                bytes.ok().and_then(|bytes| (self.clean_embedded)(&bytes))
            }
            None => Some(address.to_owned()).filter(|_| address.starts_with('#') && is_plain(address)),
        };
        if kept.is_none() {
            self.leave_out(&format!("`{}`", excerpt(address)));
        }
        kept
    }

    /// For a style sheet, and for any attribute, since most of them take CSS.
    fn css(&mut self, css: &str) -> String {
        // An escape or a comment could hide a word from the searches below.
        let css = without_spans(&css.replace('\\', ""), "/*", "*/");
        let plain = without_spans(&css, "@import", ";");
        if plain.len() < css.len() {
            self.leave_out("the style sheet that it imports");
        }
        let lower = plain.to_ascii_lowercase();
        if FETCHING_FUNCTIONS.iter().any(|function| lower.contains(function)) {
            self.leave_out("a style that names other files");
            return String::new();
        }
        let (mut cleaned, mut done) = (String::new(), 0);
        while let Some(start) = lower[done..].find("url(").map(|at| done + at) {
            let end = lower[start..].find(')').map_or(lower.len(), |at| start + at);
            let address = self.reference(plain[start + "url(".len()..end].trim().trim_matches(['"', '\'']));
            cleaned += &plain[done..start];
            cleaned += &address.map_or("none".into(), |address| format!("url({address})"));
            done = lower.len().min(end + 1);
        }
        cleaned + &plain[done..]
    }
}

fn is_drawing_attribute(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    !["on", "data-", "aria-"].iter().any(|start| name.starts_with(start)) && !matches!(name.as_str(), "content" | "src")
}

/// With a space for all that runs from `open` to `close`, in any case.
fn without_spans(text: &str, open: &str, close: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let (mut kept, mut done) = (String::new(), 0);
    while let Some(start) = lower[done..].find(open).map(|at| done + at) {
        kept.extend([&text[done..start], " "]);
        let inside = start + open.len();
        done = lower[inside..].find(close).map_or(text.len(), |at| inside + at + close.len());
    }
    kept + &text[done..]
}
