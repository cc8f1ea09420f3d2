//! The plugin's settings, which the terminal reads too.

use serde::Serialize;
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::problem::{Problem, Result};
use crate::text::BYTE_ORDER_MARK;
use crate::topic::Difficulty;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub default_difficulty: Difficulty,
    /// Patterns that a batch never adopts, separated by commas or line breaks.
    pub always_exclude: String,
    pub hide_bookkeeping: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(&Map::new())
    }
}

impl Settings {
    /// Reads `data.json`. A setting that is missing or makes no sense gets its default.
    pub fn parse(json: &str) -> Result<Self> {
        let json = json.trim_start_matches(BYTE_ORDER_MARK).trim();
        if json.is_empty() {
            return Ok(Self::default());
        }
        let stored: Option<Map<_, _>> = serde_json::from_str(json).map_err(|error| {
            Problem::usage("PALEE's settings are not valid JSON.")
                .on_line(error.line() as u32)
                .hint("Mend the file, or delete it to return to the defaults.")
        })?;
        Ok(Self::of(&stored.unwrap_or_default()))
    }

    fn of(stored: &Map<String, Value>) -> Self {
        let text = |key| stored.get(key).map(text_of).unwrap_or_default();
        Self {
            default_difficulty: Difficulty::parse(&text("defaultDifficulty")).unwrap_or_default(),
            always_exclude: text("alwaysExclude"),
            hide_bookkeeping: text("hideBookkeeping") != "false",
        }
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        Value::Null | Value::Object(_) => String::new(),
    }
}
