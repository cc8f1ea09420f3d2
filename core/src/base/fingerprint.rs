//! SHA-256, by which a plan knows the bytes that it was made for.

use std::cell::RefCell;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};

/// In bytes. Fewer are hashed before a call to the shell has returned.
const WORTH_CROSSING: usize = 512;

type Hasher = Box<dyn Fn(&[u8]) -> [u8; 32]>;

thread_local!(static PLATFORM: RefCell<Option<Hasher>> = const { RefCell::new(None) });

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(digest(bytes.as_ref()))
    }

    /// For a shell whose platform has a SHA-256 that answers at once. It is several times as fast as wasm.
    pub fn use_platform(hash: Hasher) {
        PLATFORM.set(Some(hash));
    }

    /// Enough to tell file names apart.
    pub fn short(self) -> String {
        hex(&self.0[..8])
    }
}

fn digest(bytes: &[u8]) -> [u8; 32] {
    PLATFORM.with_borrow(|platform| match platform {
        Some(hash) if bytes.len() >= WORTH_CROSSING => hash(bytes),
        _ => Sha256::digest(bytes).into(),
    })
}

fn hex(bytes: &[u8]) -> String {
    let digit = |value: u8| char::from(b"0123456789abcdef"[usize::from(value)]);
    let mut text = String::with_capacity(bytes.len() * 2);
    bytes.iter().for_each(|byte| text.extend([digit(byte >> 4), digit(byte & 15)]));
    text
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&hex(&self.0))
    }
}

impl Serialize for Fingerprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&hex(&self.0))
    }
}

impl<'de> Deserialize<'de> for Fingerprint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let byte = |at| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
        let bytes: Option<Vec<_>> = (0..text.len()).step_by(2).map(byte).collect();
        bytes
            .and_then(|bytes| bytes.try_into().ok())
            .map(Self)
            .ok_or_else(|| serde::de::Error::custom("no SHA-256"))
    }
}
