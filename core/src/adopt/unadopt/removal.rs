//! Stop tracking: takes PALEE's keys out of a note, and only those unless asked.

use std::collections::HashMap;

use crate::base::problem::Result;
use crate::note::yaml::Value;
use crate::note::{Change, Edited, Note, Patch};
use crate::topic::{TopicId, keys};
use crate::write::{Action, Edit, Trace};

/// What history shows PALEE to have put into some topics' notes.
pub struct Provenance(HashMap<TopicId, Written>);

#[derive(Default)]
struct Written {
    /// The keys that PALEE added, in lower case, each with every value that it gave them.
    added: HashMap<String, Vec<Value>>,
    had_own_block: bool,
}

impl Provenance {
    pub fn of(topics: impl Iterator<Item = TopicId>) -> Self {
        Self(topics.map(|id| (id, Written::default())).collect())
    }

    /// To be told of edits oldest first.
    pub fn learn(&mut self, edit: Edit) {
        let Trace::Id(id) = &edit.trace else { return };
        let Some(written) = self.0.get_mut(id) else { return };
        match edit.action {
            Action::Create { text, .. } => {
                let Ok(stub) = Note::parse(&text) else { return };
                written.added =
                    stub.entries().iter().map(|e| (e.name().into(), vec![e.value.to_value()])).collect();
            }
            Action::Change { keys, new_block, .. } => {
                written.had_own_block |= !new_block && keys.iter().any(|change| change.key == keys::ID);
                for change in keys {
                    let key = change.key.to_ascii_lowercase();
                    if change.old.is_none() || written.added.contains_key(&key) {
                        written.added.entry(key).or_default().extend(change.new);
                    }
                }
            }
            Action::Remove { .. } => {}
        }
    }
}

pub struct Unadoption {
    pub edited: Edited,
    pub removed: Vec<String>,
    /// Keys of names that PALEE uses, but which may be the author's.
    pub offered: Vec<&'static str>,
}

/// `also` names the offered keys that the user wants removed too.
pub fn unadoption(note: &Note, provenance: &Provenance, also: &[String]) -> Result<Unadoption> {
    let written = TopicId::of(note)?.and_then(|id| provenance.0.get(&id));
    let is_ours = |key: &str| {
        let values = written.and_then(|written| written.added.get(key)).map_or(&[][..], Vec::as_slice);
        note.property(key).is_some_and(|now| values.iter().any(|value| value.is_said_by(now)))
    };
    let present = keys::shared().chain([keys::STATUS].into_iter().filter(|key| is_ours(key)));
    let (ours, offered): (Vec<_>, Vec<_>) =
        present.filter(|key| note.property(key).is_some()).partition(|k| is_ours(k));
    let chosen = offered.iter().filter(|key| also.iter().any(|wanted| wanted.eq_ignore_ascii_case(key)));
    // `palee_roadmap` is the author's word that the note is a roadmap.
    let reserved = note.entries().iter().map(|entry| entry.name());
    let reserved =
        reserved.filter(|key| keys::is_reserved(key) && !key.eq_ignore_ascii_case("palee_roadmap"));
    let removed: Vec<_> = reserved.chain(ours).chain(chosen.copied()).map(str::to_owned).collect();

    let mut edited = note.edit(removed.iter().map(|key| (key.clone(), Change::Remove)))?;
    if !written.is_some_and(|written| written.had_own_block)
        && let Some(text) = edited.patch.apply(note.text())
        && let Some(bare) = Note::parse(&text)?.without_empty_block()
    {
        edited = Edited { patch: Patch::between(note.text(), &bare), ..edited };
    }
    Ok(Unadoption { edited, removed, offered })
}
