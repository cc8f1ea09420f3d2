//! Exports for the small decisions of the shells' own pickers, menus and messages.

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, typed};
use crate::base::fingerprint::Fingerprint;
use crate::base::name_filter::{Fit, NameFilter};
use crate::base::path::{self, VaultPath};
use crate::base::problem::Result;
use crate::base::{command, config_folder};
use crate::quiz;
use crate::study::{self, LinkTarget};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ sha256(bytes: Uint8Array, digest: Uint8Array): void }")]
    pub type Platform;

    #[wasm_bindgen(method)]
    fn sha256(platform: &Platform, bytes: &[u8], digest: &mut [u8]);
}

/// From now on this instance has the platform fill in the digests of notes.
#[wasm_bindgen(js_name = useSha256)]
pub fn use_sha256(platform: Platform) {
    Fingerprint::use_platform(Box::new(move |bytes| {
        let mut digest = [0; 32];
        platform.sha256(bytes, &mut digest);
        digest
    }));
}

/// Where a stored path is once the note or folder `old` has been renamed to `renamed`.
#[wasm_bindgen(js_name = followRename)]
pub fn follow_rename(path: &str, old: &str, renamed: &str) -> String {
    path::follow_rename(path, old, renamed)
}

/// Whether what was typed is the whole of a name, however it is spelled.
#[wasm_bindgen(js_name = isWholeName)]
pub fn is_whole_name(typed: &str, name: &str) -> bool {
    NameFilter::new(typed).fit(name) == Some(Fit::Whole)
}

/// For a shell that has no vault open. Others call `Palee.command`.
#[wasm_bindgen(js_name = suggestedCommand)]
pub fn suggested_command(template: &str, values: Vec<String>, is_windows: bool) -> String {
    command::suggested_command(template, &Vec::from_iter(values.iter().map(String::as_str)), is_windows)
}

/// The options of a multiple choice that `reply` names by their numbers, counted from 0.
#[wasm_bindgen(js_name = optionsNamed)]
pub fn options_named(reply: &str) -> Option<Vec<usize>> {
    quiz::options_named(reply)
}

/// The config folders among the `names` at a vault's top, the one to use first.
#[wasm_bindgen(js_name = configFolders)]
pub fn config_folders(
    names: Vec<String>,
    #[wasm_bindgen(unchecked_param_type = "(path: string) => boolean")] exists: &Function,
) -> Vec<String> {
    let exists = |path: &str| exists.call1(&JsValue::NULL, &path.into()).is_ok_and(|it| it.is_truthy());
    config_folder::config_folders(names, exists)
}

#[wasm_bindgen(js_name = defaultConfigFolder)]
pub fn default_config_folder() -> String {
    config_folder::DEFAULT.into()
}

#[wasm_bindgen]
impl Palee {
    /// A command to suggest, such as `review {TOPIC} 0-5`, with `values` quoted in place of the words in braces.
    pub fn command(&self, template: &str, values: Vec<String>) -> String {
        self.workspace.command(template, &Vec::from_iter(values.iter().map(String::as_str)))
    }

    /// The value as one word of a command. Undefined if no quoting can make it safe.
    pub fn quoted(&self, value: &str) -> Option<String> {
        command::quoted(value, self.workspace.host().is_windows)
    }

    /// What an `obsidian://palee` link opens. `query` is a JSON object of its keys and values.
    #[wasm_bindgen(js_name = followLink)]
    pub async fn follow_link(&self, query: String) -> Result<Ts<LinkTarget>> {
        study::follow_link(&self.workspace, &query).await.map(typed)
    }

    /// The retentions that the settings offer, ascending.
    #[wasm_bindgen(js_name = retentionChoices)]
    pub fn retention_choices(&self) -> Vec<f64> {
        self.workspace.settings().retention_choices()
    }

    /// For the folders and hub notes of a scope, which are kept from the vault's root.
    #[wasm_bindgen(js_name = spelledFromRoot)]
    pub fn spelled_from_root(&self, typed: &str) -> crate::base::problem::Result<String> {
        self.workspace.spelled_from_root(typed)
    }

    /// Those of `folders` to offer for what was typed, the closest first.
    #[wasm_bindgen(js_name = matchFolders)]
    pub fn match_folders(&self, folders: Vec<String>, typed: &str, most: usize) -> Vec<String> {
        let folders = folders.iter().filter_map(|folder| VaultPath::exact(folder).ok()).collect();
        self.workspace.match_folders(folders, typed, most).iter().map(VaultPath::to_string).collect()
    }
}
