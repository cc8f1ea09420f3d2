//! Reads what Obsidian and other plugins are set to. A file that cannot be understood says nothing.

use serde_json::Value;

use super::Workspace;
use crate::base::encoding::{decode_lossy, without_mark};
use crate::base::problem::Result;
use crate::index::TemplateFolders;

/// Each plugin's settings file, from the config folder, and the key that names its folder.
const TEMPLATE_SETTINGS: [(&str, &str); 2] =
    [("templates.json", "folder"), ("plugins/templater-obsidian/data.json", "templates_folder")];

impl Workspace {
    pub async fn template_folders(&self) -> Result<TemplateFolders> {
        let mut folders = TemplateFolders::default();
        for (file, key) in TEMPLATE_SETTINGS {
            folders.add(self.app_settings(file).await?[key].as_str().unwrap_or_default());
        }
        Ok(folders)
    }

    /// The entries of Obsidian's "Excluded files".
    pub async fn excluded_files(&self) -> Result<Vec<String>> {
        let settings = self.app_settings("app.json").await?;
        let filters = settings["userIgnoreFilters"].as_array().into_iter().flatten();
        Ok(filters.filter_map(Value::as_str).map(str::to_owned).collect())
    }

    async fn app_settings(&self, file: &str) -> Result<Value> {
        let json = self.read_own(&self.host().config_folder.join(file)).await?.unwrap_or_default();
        Ok(serde_json::from_str(without_mark(&decode_lossy(&json))).unwrap_or_default())
    }
}
