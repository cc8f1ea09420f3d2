//! Plans the safe repairs of one note.

use serde::Serialize;
use tsify::Tsify;

use super::merge::untangle;
use super::values::Inspection;
use crate::note::{Change, Edited, FieldChange, Note, Patch};
use crate::path::VaultPath;
use crate::problem::Result;
use crate::topic::{Schema, TopicId, keys};
use crate::write::Edit;
use crate::yaml::Value;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Repair {
    pub path: VaultPath,
    pub changes: Vec<FieldChange>,
}

/// `new_id` is for a copy that gives up its id. `mend_values` is off where that is all that was asked.
pub fn repair(
    path: &VaultPath,
    text: &str,
    new_id: Option<TopicId>,
    mend_values: bool,
) -> Result<Option<(Repair, Edit)>> {
    let Ok(note) = Note::parse(text) else {
        let Some(untangled) = untangle(text).filter(|_| mend_values) else { return Ok(None) };
        let edited = Edited { patch: Patch::between(text, &untangled.text), ..Edited::default() };
        let edit = Edit::patch(path, text, TopicId::salvage(&untangled.text), edited);
        return Ok(edit.map(|edit| (Repair { path: path.clone(), changes: untangled.changes }, edit)));
    };
    if TopicId::of(&note)?.is_none() {
        return Ok(None);
    }
    let repairs = if mend_values { Inspection::of(&note).repairs } else { Vec::new() };
    let is_words =
        |key| key != keys::PREREQUISITES && note.filled(key).is_some_and(|old| old.number().is_none());
    let change =
        |(key, value)| (key, if is_words(key) { Change::Overrule(value) } else { Change::Set(value) });
    let mut changes: Vec<_> = repairs.into_iter().map(change).collect();
    if let Some(id) = new_id {
        Schema::refuse_newer(&note)?;
        // A roadmap's ids for the topic stay with the note that keeps its own.
        changes.extend([(keys::ID, Change::Set(Value::text(id))), (keys::ALIASES, Change::Remove)]);
    }
    let edited = note.edit(changes)?;
    let repair = Repair { path: path.clone(), changes: FieldChange::all_in(&note, &edited) };
    Ok(Edit::change(path, &note, edited).map(|edit| (repair, edit)))
}
