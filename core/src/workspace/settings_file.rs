//! Reads the plugin's `data.json`. Only a missing file means the defaults: an empty or broken one is an error.

use serde_json::{Map, Value};

use super::{Settings, Workspace};
use crate::base::config_folder::settings_file;
use crate::base::encoding::{decode, without_mark};
use crate::base::problem::{Code, Problem, Result};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum SettingsState {
    #[default]
    Unread,
    /// The last that could be read hold, whatever has become of the file since.
    Read,
    /// The defaults stand in, but what the user has chosen is not known.
    Broken,
}

impl Workspace {
    /// Takes the text of the file.
    pub fn use_settings(&self, json: &str) -> Result<Settings> {
        Ok(self.keep_settings(&parse(json)?))
    }

    pub async fn load_settings(&self) -> Result<Settings> {
        let stored = self.stored_settings().await;
        if stored.is_err() && self.settings_state.get() == SettingsState::Unread {
            self.settings_state.set(SettingsState::Broken);
        }
        Ok(self.keep_settings(&stored?))
    }

    /// The text to save: what the file holds now, keys of other versions too, with those of `change` set.
    pub async fn settings_with(&self, change: &str) -> Result<String> {
        let mut stored = self.stored_settings().await?;
        stored.extend(parse(change)?);
        Ok(Value::Object(stored).to_string())
    }

    /// The defaults might adopt what the user has excluded, or start a log in another folder.
    pub(super) async fn require_settings(&self) -> Result<()> {
        if self.settings_state.get() == SettingsState::Broken {
            self.load_settings().await?;
        }
        Ok(())
    }

    fn keep_settings(&self, stored: &Map<String, Value>) -> Settings {
        self.settings.replace(Settings::of(stored));
        self.settings_state.set(SettingsState::Read);
        self.settings()
    }

    async fn stored_settings(&self) -> Result<Map<String, Value>> {
        let path = settings_file(&self.host().config_folder);
        let Some(bytes) = self.read_own(&path).await? else { return Ok(Map::new()) };
        decode(&bytes).and_then(parse).map_err(|problem| problem.at(&path))
    }
}

fn parse(json: &str) -> Result<Map<String, Value>> {
    let json = without_mark(json);
    serde_json::from_str(json).map_err(|error| {
        let broken = |message| Problem::usage(Code::BadSettings, message);
        let problem = match () {
            () if json.trim().is_empty() => broken("PALEE's settings file is empty."),
            () if error.is_data() => broken("PALEE's settings are not a JSON object."),
            () => broken("PALEE's settings are not valid JSON.").on_line(error.line() as u32),
        };
        problem.hint(
            "If the vault is syncing, wait. Otherwise mend the file, or delete it to return to the defaults.",
        )
    })
}
