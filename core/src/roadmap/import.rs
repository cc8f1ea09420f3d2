//! Plans the note of one roadmap entry.

use super::{Entry, ImportFate, ImportRow, Target};
use crate::note::{Change, Edited, FieldChange, Note};
use crate::problem::{Problem, Result};
use crate::text::fold;
use crate::topic::{
    Difficulty, Placement, SCHEMA, Schema, TopicId, aliases_in, choose, first_properties, keys, references_in,
};
use crate::write::Edit;
use crate::yaml::Value;

pub struct Importer<'a> {
    pub track: &'a str,
    pub default_difficulty: Difficulty,
}

impl Importer<'_> {
    /// `text` is the note's, or None for a note to create. A failure is this entry's alone.
    pub fn plan(
        &self,
        entry: &Entry,
        target: &Target,
        text: Option<Result<&str>>,
    ) -> (ImportRow, Option<Edit>) {
        let mut row = ImportRow {
            id: entry.id.clone(),
            title: entry.title.clone(),
            path: target.path.clone(),
            fate: ImportFate::Create,
            changes: Vec::new(),
            problem: None,
        };
        let edit = match text {
            None => self.create(entry, target).map(Some),
            Some(text) => text.and_then(Note::parse).and_then(|note| {
                if row.title.is_empty() {
                    row.title = note.title(&target.path);
                }
                let edited = self.edit(&note, entry, target)?;
                row.changes = FieldChange::all_in(&note, &edited);
                row.fate = if edited.patch.is_empty() { ImportFate::Unchanged } else { ImportFate::Update };
                Ok(Edit::change(&target.path, &note, edited))
            }),
        };
        let edit = edit.map_err(|problem| row.fail(problem)).ok().flatten();
        (row, edit)
    }

    fn create(&self, entry: &Entry, target: &Target) -> Result<Edit> {
        let body = format!("# {}\n\n{STUB_TEXT}\n", crate::note::markdown::escape(&entry.title));
        let text = self.edit(&Note::parse(&body)?, entry, target)?.patch.apply(&body).unwrap_or(body);
        Ok(Edit::create(
            &target.path,
            Some(target.id.clone()),
            text,
            target.new_in.clone().unwrap_or_default(),
        ))
    }

    fn edit(&self, note: &Note, entry: &Entry, target: &Target) -> Result<Edited> {
        Schema::refuse_newer(note)?;
        let (own_id, own_title) = (TopicId::of(note)?, note.title(&target.path));
        let title = if entry.title.is_empty() { &own_title } else { &entry.title };
        let mut changes = match &own_id {
            None => first_properties(note, &target.id, title, self.default_difficulty),
            Some(id) if *id == target.id => vec![(keys::SCHEMA, Change::Set(SCHEMA.into()))],
            Some(_) => {
                return Err(Problem::conflict("Its id changed while PALEE was working.").hint("Try again."));
            }
        };
        if *title != own_title || (own_id.is_none() && note.filled(keys::TITLE).is_none()) {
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
        if entry.id != target.id && !aliases.contains(&entry.id) {
            aliases.push(entry.id.clone());
            choose(&mut changes, keys::ALIASES, Value::texts(aliases));
        }
        if let Some(position) = target.position {
            self.place(note, position, &mut changes);
        }
        note.edit(changes)
    }

    fn place(&self, note: &Note, position: u32, changes: &mut Vec<(&'static str, Change)>) {
        let mut tracks = Placement::all_in(note);
        match tracks.iter_mut().find(|placement| fold(&placement.track) == fold(self.track)) {
            Some(placement) => placement.position = Some(position),
            None => tracks.push(Placement { track: self.track.to_owned(), position: Some(position) }),
        }
        let positions = tracks.iter().map(|placement| placement.position.unwrap_or(0).into());
        choose(changes, keys::TRACKS, Value::texts(tracks.iter().map(|placement| &placement.track)));
        choose(changes, keys::ORDER, Value::List(positions.collect()));
    }
}

/// All that a new note says, apart from its title.
pub const STUB_TEXT: &str = "(Add your notes here)";
