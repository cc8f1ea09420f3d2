//! The values that PALEE writes, and their one spelling.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Node, Scalar, Style};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Null,
    Number(f64),
    Text(String),
    List(Vec<Value>),
    /// A day or an instant. It is written bare, so that Obsidian takes it for a date.
    Date(String),
}

impl Value {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn date(date: impl ToString) -> Self {
        Self::Date(date.to_string())
    }

    pub fn texts(items: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::List(items.into_iter().map(Self::text).collect())
    }

    /// The value as one line of YAML, for a mapping of the given style.
    pub fn spell(&self, within: Style) -> String {
        match self {
            Self::Null => "null".into(),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                (*number as i64).to_string()
            }
            Self::Number(number) => number.to_string(),
            Self::Date(date) if within == Style::Block => date.clone(),
            Self::Text(text) if within == Style::Block && needs_no_quotes(text) => text.clone(),
            Self::Text(text) | Self::Date(text) => quoted(text),
            Self::List(items) => {
                let spell = |item: &Self| match item {
                    Self::Text(text) if text.contains([',', '[', ']', '{', '}', ':', '?']) => quoted(text),
                    _ => item.spell(within),
                };
                format!("[{}]", items.iter().map(spell).collect::<Vec<_>>().join(", "))
            }
        }
    }

    /// Whether `node` has this value, even if an editor or a linter has quoted or reformatted it.
    pub fn is_said_by(&self, node: &Node) -> bool {
        match (self, node) {
            (Self::Null, _) => node.is_blank(),
            (Self::Number(number), _) => node.unlisted().number() == Some(*number),
            (Self::Text(text) | Self::Date(text), _) => {
                node.unlisted().text_or_link().unwrap_or_default() == text.trim()
            }
            (Self::List(values), Node::List(nodes)) if values.len() == nodes.len() => {
                values.iter().zip(nodes.iter()).all(|(value, node)| value.is_said_by(node))
            }
            (Self::List(values), _) => match &values[..] {
                [] => node.is_blank(),
                [only] => only.is_said_by(node),
                _ => false,
            },
        }
    }

    /// Stricter than [`Self::is_said_by`]: text must be read back as the same text, untrimmed and not as a
    /// number.
    pub fn is_exactly(&self, node: &Node) -> bool {
        match self {
            Self::Text(text) | Self::Date(text) => node.scalar() == Some(Scalar::Text(text)),
            _ => self.is_said_by(node),
        }
    }

    /// The value as one line, for messages and previews.
    pub fn describe(&self) -> String {
        match self {
            Self::Null => String::new(),
            Self::Number(_) => self.spell(Style::Block),
            Self::Text(text) | Self::Date(text) => text.clone(),
            Self::List(items) => items.iter().map(Self::describe).collect::<Vec<_>>().join(", "),
        }
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

/// Whether the text needs no quotes. When in doubt it gets them, also where only YAML 1.1 would misread it.
fn needs_no_quotes(text: &str) -> bool {
    const WORDS: [&str; 9] = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"];
    text.starts_with(char::is_alphabetic)
        && !text.ends_with(|last: char| last == ':' || last.is_whitespace())
        && !text.as_bytes().windows(2).any(|pair| matches!(pair, b": " | b" #"))
        && !text.contains(needs_escape)
        && !WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

pub(super) fn needs_escape(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Valid in both YAML and JSON.
fn quoted(text: &str) -> String {
    let mut spelled = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => spelled.extend(['\\', letter]),
            _ if needs_escape(letter) => drop(write!(spelled, "\\u{:04x}", u32::from(letter))),
            _ => spelled.push(letter),
        }
    }
    spelled + "\""
}
