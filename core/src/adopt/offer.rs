//! Whether a menu offers adoption. It cannot wait, so this is as of the last refresh.

use crate::base::path::VaultPath;
use crate::workspace::Workspace;

pub fn can_adopt(workspace: &Workspace, path: &VaultPath, is_folder: bool) -> bool {
    match is_folder {
        true => !path.is_hidden() && !workspace.index().record_folders().contains(path.as_str()),
        false => path.is_note() && workspace.topic_at(path).is_none() && !workspace.is_record(path),
    }
}
