//! A scope among the properties of a record.

use super::Scope;
use crate::note::Note;
use crate::note::yaml::Value;

impl Scope {
    pub fn stored_in(record: &Note) -> Self {
        let names =
            |key| record.property(key).iter().flat_map(|node| node.items()).map(String::from).collect();
        Self {
            tracks: names("in_tracks"),
            folders: names("in_folders"),
            tags: names("in_tags"),
            properties: names("with_properties"),
            hubs: names("linked_from"),
            ..Self::default()
        }
    }

    /// A goal is not stored.
    pub fn to_store(&self) -> Vec<(&'static str, Value)> {
        let usual = [("in_tracks", &self.tracks), ("in_folders", &self.folders), ("in_tags", &self.tags)];
        let rare = [("with_properties", &self.properties), ("linked_from", &self.hubs)];
        let stored = usual.into_iter().chain(rare.into_iter().filter(|(_, names)| !names.is_empty()));
        stored.map(|(key, names)| (key, Value::texts(names))).collect()
    }
}
