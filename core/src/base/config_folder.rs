//! Obsidian's config folder, which a user can give another name on each device.

use crate::base::order::Order;
use crate::base::path::VaultPath;

pub const DEFAULT: &str = ".obsidian";
/// Obsidian keeps the name outside the vault, so a folder of another name is known by these files.
const MARKS: [&str; 2] = ["app.json", "core-plugins.json"];

/// The config folders among the `names` at a vault's top: those with the plugin first, then the default one.
pub fn config_folders(mut names: Vec<String>, exists: impl Fn(&str) -> bool) -> Vec<String> {
    let holds = |name: &str, inner: &str| exists(&format!("{name}/{inner}"));
    let has_marks = |name: &str| name.starts_with('.') && MARKS.iter().all(|mark| holds(name, mark));
    names.retain(|name| if name == DEFAULT { holds(name, ".") } else { has_marks(name) });
    names.order_by_key(|name| (!holds(name, "plugins/palee"), name != DEFAULT, name.clone()));
    names
}

pub fn settings_file(config_folder: &VaultPath) -> VaultPath {
    config_folder.join("plugins/palee/data.json")
}

#[cfg(test)]
mod tests {
    use super::config_folders;

    #[test]
    fn the_folder_with_the_plugin_comes_first_and_else_the_default() {
        let found = |more: &str| {
            let files =
                [".obsidian/.", ".git/app.json", ".mobile/app.json", ".mobile/core-plugins.json", more];
            let names = [".git", ".mobile", ".obsidian", "Notes"].map(String::from);
            config_folders(names.into(), |path| files.contains(&path))
        };
        assert_eq!(found(""), [".obsidian", ".mobile"]);
        assert_eq!(found(".mobile/plugins/palee"), [".mobile", ".obsidian"]);
    }
}
