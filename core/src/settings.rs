//! The plugin's settings, which the terminal reads too.

use serde::Serialize;
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::path::{VaultPath, unportable_name};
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
    pub new_per_day: usize,
    /// 0 is no cap.
    pub reviews_per_day: usize,
    /// Holds the log and the study sessions.
    pub data_folder: VaultPath,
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
        let amount = |key| text(key).trim().parse::<f64>().ok().filter(|n| *n >= 0.0).map(|n| n as usize);
        Self {
            default_difficulty: Difficulty::parse(&text("defaultDifficulty")).unwrap_or_default(),
            always_exclude: text("alwaysExclude"),
            hide_bookkeeping: text("hideBookkeeping") != "false",
            new_per_day: amount("newPerDay").unwrap_or(5),
            reviews_per_day: amount("reviewsPerDay").unwrap_or(0),
            data_folder: parse_data_folder(&text("dataFolder")).unwrap_or_else(|_| default_data_folder()),
        }
    }
}

pub fn default_data_folder() -> VaultPath {
    VaultPath::root().join(".palee")
}

/// Nothing at all means the default.
pub fn parse_data_folder(typed: &str) -> Result<VaultPath> {
    let folder = VaultPath::typed(typed)?;
    if let Some(reason) = folder.parts().find_map(unportable_name) {
        return Err(Problem::usage(format!("Some systems refuse a folder of that name: {reason}.")));
    }
    let is_default = |part: &str| part.eq_ignore_ascii_case(default_data_folder().as_str());
    match folder.parts().collect::<Vec<_>>()[..] {
        [] => Ok(default_data_folder()),
        [only] if is_default(only) => Ok(default_data_folder()),
        [first, ..] if is_default(first) => Err(Problem::usage("The folders within .palee are PALEE's own.")),
        _ => Ok(folder.clone()),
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
