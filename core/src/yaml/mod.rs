//! YAML as a stream of events with byte spans, and the values that they spell.

mod events;
mod familiar;
mod mapping;
mod node;
mod obsidian;
mod value;

pub use events::{Events, Token};
pub use mapping::{Entry, Mapping, Style};
pub use node::{Node, Scalar};
pub use value::Value;
