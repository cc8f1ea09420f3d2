//! The plugin's settings, which the terminal reads too.

use serde::Serialize;
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::base::path::{VaultPath, unportable_name};
use crate::base::problem::{Code, Problem, Result};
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
    pub scheduler: SchedulerName,
    /// The chance of recall at which FSRS brings a topic back. With none, it varies by topic.
    pub retention: Option<f64>,
    /// The hour at which a day of study begins.
    pub day_starts_at: u8,
    /// Holds the study sessions, and the log too unless it is the default.
    pub data_folder: VaultPath,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum SchedulerName {
    Sm2,
    Fsrs,
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(&Map::new())
    }
}

impl Settings {
    pub fn shared_folder(&self) -> VaultPath {
        shared_folder(&self.data_folder)
    }

    /// The usual ones, with any other that was typed into `data.json` in its place among them.
    pub fn retention_choices(&self) -> Vec<f64> {
        let mut choices = vec![0.8, 0.85, 0.9, 0.95];
        if let Some(own) = self.retention.filter(|own| !choices.contains(own)) {
            choices.insert(choices.partition_point(|choice| *choice < own), own);
        }
        choices
    }

    /// A setting that is missing or makes no sense gets its default.
    pub(super) fn of(stored: &Map<String, Value>) -> Self {
        let text = |key| stored.get(key).map(text_of).unwrap_or_default();
        let amount = |key| text(key).trim().parse::<f64>().ok().filter(|n| *n >= 0.0).map(|n| n as usize);
        Self {
            default_difficulty: Difficulty::parse(&text("defaultDifficulty")).unwrap_or_default(),
            always_exclude: text("alwaysExclude"),
            hide_bookkeeping: text("hideBookkeeping") != "false",
            new_per_day: amount("newPerDay").unwrap_or(5),
            reviews_per_day: amount("reviewsPerDay").unwrap_or(0),
            scheduler: match text("scheduler").trim().eq_ignore_ascii_case("fsrs") {
                true => SchedulerName::Fsrs,
                false => SchedulerName::Sm2,
            },
            retention: retention(&text("retention")),
            day_starts_at: amount("dayStartsAt").filter(|hour| *hour < 24).unwrap_or(0) as u8,
            data_folder: parse_data_folder(&text("dataFolder")).unwrap_or_else(|_| default_data_folder()),
        }
    }
}

pub fn default_data_folder() -> VaultPath {
    VaultPath::root().join(".palee")
}

/// Holds the records that every device needs. It is visible by default, since Obsidian Sync skips `.palee`.
pub fn shared_folder(data_folder: &VaultPath) -> VaultPath {
    if *data_folder == default_data_folder() { VaultPath::root().join("PALEE") } else { data_folder.clone() }
}

/// Nothing at all means the default.
pub fn parse_data_folder(typed: &str) -> Result<VaultPath> {
    let folder = VaultPath::typed(typed)?;
    if let Some(reason) = folder.parts().find_map(unportable_name) {
        return Err(Problem::usage(
            Code::BadDataFolder,
            format!("Some systems refuse a folder of that name: {reason}."),
        ));
    }
    let is_default = |part: &str| part.eq_ignore_ascii_case(default_data_folder().as_str());
    match folder.parts().collect::<Vec<_>>()[..] {
        [] => Ok(default_data_folder()),
        [only] if is_default(only) => Ok(default_data_folder()),
        [first, ..] if is_default(first) => {
            Err(Problem::usage(Code::BadDataFolder, "The folders within .palee are PALEE's own."))
        }
        _ => Ok(folder.clone()),
    }
}

/// `0.9`, `90` or `90%`, within what FSRS is made for.
fn retention(text: &str) -> Option<f64> {
    let number = text.trim().trim_end_matches('%').parse::<f64>().ok().filter(|number| *number > 0.0)?;
    Some(if number > 1.0 { number / 100.0 } else { number }.clamp(0.7, 0.99))
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        Value::Null | Value::Object(_) => String::new(),
    }
}
