//! From nodes to typed values with serde, going on after a mistake so that one run finds them all.
//!
//! serde has no channel for places or for more than one error. Both travel beside it, in a
//! thread-local that lives for one call of [`read`].

use std::borrow::Borrow;
use std::cell::RefCell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Expected, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use super::{Id, Node, NodeKind, shape_errors};
use crate::engine::base::diagnostic::{Diagnostic, Report};
use crate::engine::base::source::Span;
use crate::engine::base::text::parse_whole;
use crate::engine::world::value::parse_flag;

const WANTS_SPAN: &str = "$span";
const WANTS_NODE: &str = "$node";

#[derive(Default)]
struct DecodeContext {
    handed_over: Node,
    missing_keys: Vec<String>,
    report: Report,
}

thread_local!(static CONTEXT: RefCell<DecodeContext> = RefCell::default());

fn report_error(diagnostic: Diagnostic) {
    CONTEXT.with_borrow_mut(|context| context.report.add(diagnostic));
}

/// What cannot be read is reported and stands as its default.
pub fn read<T: DeserializeOwned + Default>(node: &Node, report: &mut Report) -> T {
    let value = decode(node);
    report.absorb(CONTEXT.take().report);
    value
}

/// Reads a part of what [`read`] is reading.
pub fn decode<T: DeserializeOwned + Default>(node: &Node) -> T {
    T::deserialize(NodeDeserializer(node)).unwrap_or_else(|error| {
        report_error(node.span.error(error.to_string()));
        T::default()
    })
}

/// Implements `Deserialize` for a type that reads itself from a node.
pub fn from_node<'de, D: Deserializer<'de>, T: Default>(
    deserializer: D,
    convert: impl FnOnce(&Node) -> Result<T, Diagnostic>,
) -> Result<T, D::Error> {
    let node = deserializer.deserialize_newtype_struct(WANTS_NODE, Handover::<()>(PhantomData))?.0;
    if matches!(node.kind, NodeKind::Broken) {
        return Ok(T::default());
    }
    Ok(convert(&node).unwrap_or_else(|diagnostic| {
        report_error(diagnostic.placed(&node.span));
        T::default()
    }))
}

/// Gives a type its reader, and the name and JSON types that the schema shows for it.
macro_rules! written_as_macro {
    ($type:ty, $name:literal, $json_types:tt, $convert:expr) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::engine::scenario::yaml::from_node(deserializer, $convert)
            }
        }

        #[cfg(feature = "tools")]
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "title": $name, "type": $json_types })
            }
        }
    };
}
pub(crate) use written_as_macro as written_as;

written_as!(Node, "any", ["object", "array", "string", "number", "boolean"], |node| Ok(node.clone()));

/// A value with the place where it was written. As a field with no default, it is a required key.
#[derive(Debug, Clone, Default)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for Spanned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match deserializer.deserialize_newtype_struct(WANTS_SPAN, Handover(PhantomData)) {
            Ok((node, value)) => Self { value, span: node.span },
            // The reader itself never fails, so this is serde's "missing field `name`".
            Err(missing) => {
                let key = missing.to_string().split('`').nth(1).unwrap_or_default().to_owned();
                CONTEXT.with_borrow_mut(|context| context.missing_keys.push(key));
                Self::default()
            }
        })
    }
}

struct Handover<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Handover<T> {
    type Value = (Node, T);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a YAML node")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        let node = CONTEXT.with_borrow_mut(|context| std::mem::take(&mut context.handed_over));
        Ok((node, T::deserialize(deserializer)?))
    }
}

impl<T> std::ops::Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl PartialEq for Spanned<String> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Spanned<String> {}

impl Hash for Spanned<String> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl Borrow<str> for Spanned<String> {
    fn borrow(&self) -> &str {
        &self.value
    }
}

#[derive(Clone, Copy)]
struct NodeDeserializer<'a>(&'a Node);

impl NodeDeserializer<'_> {
    fn or_report<T: Default>(self, value: Option<T>, wanted: &str) -> T {
        if value.is_none() && !matches!(self.0.kind, NodeKind::Broken) {
            report_error(self.0.mismatch(wanted));
        }
        value.unwrap_or_default()
    }

    /// `read_as` gives the name under which each key is read, or None to pass over it.
    fn visit_entries<'de, V: Visitor<'de>>(
        self,
        visitor: V,
        mut read_as: impl FnMut(&Id, &Node) -> Option<String>,
    ) -> Result<V::Value, Error> {
        if !matches!(self.0.kind, NodeKind::Map(_) | NodeKind::Broken) {
            let expected = (&visitor as &dyn Expected).to_string();
            CONTEXT.with_borrow_mut(|context| shape_errors::report_no_map(self.0, &expected, &mut context.report));
        }
        let mut entries = Vec::new();
        for (key, value) in self.0.map().into_iter().flatten() {
            if let Some(text) = read_as(key, value) {
                entries.push((Node::new(NodeKind::Scalar { text, quoted: true }, key.span.clone()), value));
            }
        }
        visitor.visit_map(MapDeserializer::new(
            entries.iter().map(|(key, value)| (NodeDeserializer(key), NodeDeserializer(value))),
        ))
    }
}

impl IntoDeserializer<'_, Error> for NodeDeserializer<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for NodeDeserializer<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.or_report(self.0.text(), "text"))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.or_report(self.0.text().and_then(parse_flag), "yes or no"))
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let number = self.0.text().and_then(|text| text.parse().ok().or_else(|| parse_whole(text)?.try_into().ok()));
        visitor.visit_u64(self.or_report(number, "a whole number, 0 or more"))
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &str, visitor: V) -> Result<V::Value, Error> {
        let node = if name == WANTS_NODE { self.0.clone() } else { Node::new(NodeKind::Null, self.0.span.clone()) };
        CONTEXT.with_borrow_mut(|context| context.handed_over = node);
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(SeqDeserializer::new(self.0.as_list().iter().map(NodeDeserializer)))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.visit_entries(visitor, |key, _| Some(key.value.clone()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut absent: Option<Vec<&str>> = None;
        let value = self.visit_entries(visitor, |key, value| {
            if fields.contains(&key.as_str()) {
                return Some(key.value.clone());
            }
            // A misspelt key is read as the one that was meant, so that nothing is reported for the lack of that.
            let absent = absent
                .get_or_insert_with(|| fields.iter().copied().filter(|field| self.0.get(field).is_none()).collect());
            let meant = shape_errors::meant_key(key, fields).filter(|meant| absent.contains(meant));
            absent.retain(|field| Some(*field) != meant);
            CONTEXT.with_borrow_mut(|context| {
                shape_errors::report_unknown_key(key, fields, &mut context.report);
                context.report.suppress_unknown_ids(value.text());
                if meant.is_none() {
                    context.report.suppress_unknown_ids(value.keys_below());
                }
            });
            meant.map(String::from)
        });
        CONTEXT.with_borrow_mut(|context| {
            for key in std::mem::take(&mut context.missing_keys) {
                if self.0.map().is_some() {
                    context.report.add(self.0.span.error(format!("this needs the key `{key}`")));
                }
            }
        });
        value
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let text = self.or_report(self.0.text(), "a word");
        let word = words.iter().find(|word| word.eq_ignore_ascii_case(text)).unwrap_or_else(|| {
            CONTEXT
                .with_borrow_mut(|context| context.report.unknown(&self.0.span, "value", text, words.iter().copied()));
            &words[0]
        });
        visitor.visit_enum(word.into_deserializer())
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 f32 f64 char str string bytes byte_buf unit_struct tuple tuple_struct identifier ignored_any
    }
}
