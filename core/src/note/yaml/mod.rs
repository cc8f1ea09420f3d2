//! Reads YAML with the position of each key, and prints the values that PALEE writes.

mod events;
mod flat;
mod mapping;
mod node;
mod obsidian;
mod value;

pub use events::{Events, Token};
pub use mapping::{Entry, Mapping, Style};
pub use node::{Node, Scalar};
pub use value::Value;
