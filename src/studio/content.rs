//! What a file holds, as it passes to and from the browser.

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

/// A `Uint8Array` on the other side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Encoded", into = "Encoded")]
pub struct Bytes(pub Vec<u8>);

#[derive(Serialize, Deserialize)]
struct Encoded {
    #[serde(rename = "$bytes")]
    base64: String,
}

impl TryFrom<Encoded> for Bytes {
    type Error = base64::DecodeError;

    fn try_from(encoded: Encoded) -> Result<Self, Self::Error> {
        BASE64_STANDARD.decode(encoded.base64).map(Self)
    }
}

impl From<Bytes> for Encoded {
    fn from(bytes: Bytes) -> Self {
        Self { base64: BASE64_STANDARD.encode(bytes.0) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Content {
    Text(String),
    Bytes(Bytes),
}

impl Content {
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Text(text) => text.into_bytes(),
            Self::Bytes(bytes) => bytes.0,
        }
    }
}

/// A mod's folder.
#[derive(Debug, Serialize)]
pub struct Trail {
    pub name: String,
    /// The path of the YAML file by which it is played.
    pub entry: String,
    pub files: Vec<(String, Content)>,
}
