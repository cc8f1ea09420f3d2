//! Plans the note of one roadmap entry.

use super::new_text::body_of;
use super::{Entry, ImportFate, ImportRow, Target};
use crate::base::problem::{Code, Problem, Result};
use crate::note::yaml::Value;
use crate::note::{Change, Edited, FieldChange, Note, SharedHeadings};
use crate::topic::{
    Difficulty, ImportedEntry, Placement, SCHEMA, TopicId, aliases_in, choose, first_properties, keys,
    references_in,
};
use crate::workspace::{NewNotes, OpenNote};

pub struct Importer<'a> {
    pub track: &'a str,
    pub default_difficulty: Difficulty,
    pub headings: SharedHeadings,
}

impl Importer<'_> {
    /// A failure goes into the row, and stops no other entry.
    pub fn update(&self, entry: &Entry, target: &Target, file: Result<OpenNote>) -> ImportRow {
        let mut row = ImportRow::new(entry, target, ImportFate::Unchanged);
        let planned = file.and_then(|file| {
            let note = file.parse()?;
            if row.title.is_empty() {
                row.title = note.title_alone(&target.path).among(&target.path, &self.headings);
            }
            let edited = self.edit(&note, entry, target)?;
            row.changes = FieldChange::all_in(&note, &edited);
            // The marks mean nothing to a reader, unless they are all that changes.
            if row.changes.len() > 1 {
                row.changes.retain(|change| !change.key.eq_ignore_ascii_case(keys::ENTRIES));
            }
            file.edit(&note, edited)
        });
        match planned {
            Ok(true) => row.fate = ImportFate::Update,
            Ok(false) => {}
            Err(problem) => row.fail(problem),
        }
        row
    }

    pub fn create(&self, entry: &Entry, target: &Target, notes: &NewNotes) -> ImportRow {
        let mut row = ImportRow::new(entry, target, ImportFate::Create);
        let folders = target.new_in.as_deref().unwrap_or_default();
        let planned = self
            .stub(entry, target)
            .and_then(|text| notes.create(&target.path, folders, Some(target.id.clone()), text));
        planned.unwrap_or_else(|problem| row.fail(problem));
        row
    }

    /// The text of a new note.
    pub fn stub(&self, entry: &Entry, target: &Target) -> Result<String> {
        let body = body_of(entry);
        Ok(self.edit(&Note::parse(&body)?, entry, target)?.patch.apply(&body).unwrap_or(body))
    }

    pub fn edit(&self, note: &Note, entry: &Entry, target: &Target) -> Result<Edited> {
        let (own_id, own_title) =
            (TopicId::of(note)?, note.title_alone(&target.path).among(&target.path, &self.headings));
        let title = if entry.title.is_empty() { &own_title } else { &entry.title };
        let mut changes = match &own_id {
            None => first_properties(note, &target.id, title, self.default_difficulty),
            Some(id) if *id == target.id => vec![(keys::SCHEMA, Change::Set(SCHEMA.into()))],
            Some(_) => {
                return Err(Problem::conflict(Code::NoteChanged, "Its id changed while PALEE was working.")
                    .hint("Try again."));
            }
        };
        if *title != note.title(&target.path) || (own_id.is_none() && note.filled(keys::TITLE).is_none()) {
            choose(&mut changes, keys::TITLE, Value::text(title));
        }
        if let Some(difficulty) = entry.difficulty.filter(|wanted| Difficulty::of(note) != Some(*wanted)) {
            choose(&mut changes, keys::DIFFICULTY, Value::text(difficulty));
        }
        if let Some(wanted) = &target.prerequisites {
            let own = references_in(note);
            let wanted = wanted.in_place_of(&own, &target.path);
            if wanted != own {
                choose(&mut changes, keys::PREREQUISITES, Value::texts(wanted));
            }
            changes.push((keys::PREREQUISITE_SOURCE, Change::Remove));
        }
        let mut aliases = aliases_in(note);
        if let Some(alias) = target.new_alias.as_ref().filter(|alias| !aliases.contains(alias)) {
            aliases.push(alias.clone());
            choose(&mut changes, keys::ALIASES, Value::texts(&aliases));
        }
        if let Some(position) = target.position {
            Placement::choose(note, self.track, position, &mut changes);
        }
        let Some(mark) = &target.mark else { return note.edit(changes) };
        let mut marks = ImportedEntry::all_in(note);
        let place = marks.iter().position(|old| old.track == mark.track);
        let has_id = match place {
            Some(place) => marks[place].id == mark.id,
            None => own_id.as_ref() == Some(&mark.id) || aliases.contains(&mark.id),
        };
        // The mark alone is no reason to write to a note that knows the entry's id.
        if has_id {
            let edited = note.edit(changes.clone())?;
            if edited.patch.is_empty() {
                return Ok(edited);
            }
        }
        match place {
            Some(place) => marks[place] = mark.clone(),
            None => marks.push(mark.clone()),
        }
        choose(&mut changes, keys::ENTRIES, Value::texts(marks));
        note.edit(changes)
    }
}
