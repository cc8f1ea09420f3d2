//! Notes that are tools rather than things to learn.

use crate::note::Note;
use crate::path::VaultPath;
use crate::text::{BYTE_ORDER_MARK, fold};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Special {
    Template,
    Drawing,
    Board,
    Roadmap,
}

impl Special {
    pub fn of(note: &Note, path: &VaultPath) -> Option<Self> {
        let has_between =
            |open, close| note.yaml().split_once(open).is_some_and(|(_, rest)| rest.contains(close));
        if note.property("excalidraw-plugin").is_some() || fold(path.stem()).ends_with(".excalidraw") {
            Some(Self::Drawing)
        } else if note.property("kanban-plugin").is_some() {
            Some(Self::Board)
        } else if has_between("{{", "}}") || has_between("<%", "%>") {
            Some(Self::Template)
        } else {
            crate::roadmap::is_roadmap(note.text()).then_some(Self::Roadmap)
        }
    }

    pub fn reason(self) -> &'static str {
        match self {
            Self::Template => "A template",
            Self::Drawing => "An Excalidraw drawing",
            Self::Board => "A Kanban board",
            Self::Roadmap => "A roadmap",
        }
    }
}

/// The folders that the Templates and Templater plugins are set to.
#[derive(Debug, Default)]
pub struct TemplateFolders(Vec<String>);

impl TemplateFolders {
    /// Each plugin's settings file, from the config folder, and the key that names its folder.
    pub const SOURCES: [(&str, &str); 2] =
        [("templates.json", "folder"), ("plugins/templater-obsidian/data.json", "templates_folder")];

    pub fn add(&mut self, json: &[u8], key: &str) {
        let json = String::from_utf8_lossy(json);
        let settings: serde_json::Value =
            serde_json::from_str(json.trim_start_matches(BYTE_ORDER_MARK)).unwrap_or_default();
        let folder =
            settings[key].as_str().and_then(|folder| VaultPath::typed(folder.trim_start_matches('/')).ok());
        self.0.extend(folder.filter(|folder| !folder.is_root()).map(|folder| fold(&format!("{folder}/"))));
    }

    pub fn hold(&self, note: &VaultPath) -> bool {
        self.0.iter().any(|folder| fold(note.as_str()).starts_with(folder))
    }
}
