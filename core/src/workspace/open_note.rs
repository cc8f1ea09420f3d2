//! A note that a planner has opened. Only through it does an edit enter the plan, so none escapes the guards.

use std::borrow::Cow;

use super::Planner;
use super::guards::{self, Access, Links};
use super::lost_study::CaughtUp;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::index::RecordKind;
use crate::log::LogEntry;
use crate::note::{Change, Edited, KeyChange, Note, Patch};
use crate::schedule::FirstDays;
use crate::topic::{Schema, Topic, TopicId};
use crate::vault::FileInfo;
use crate::write::Edit;

pub struct OpenNote<'a> {
    planner: &'a Planner<'a>,
    pub path: VaultPath,
    text: Cow<'a, str>,
    access: Access,
    pub(super) caught_up: Option<CaughtUp>,
}

pub struct OpenTopic<'a> {
    file: &'a OpenNote<'a>,
    pub note: Note<'a>,
    pub topic: Topic,
}

impl<'a> OpenNote<'a> {
    pub(super) fn new(planner: &'a Planner<'a>, file: &FileInfo, links: &Links, text: Cow<'a, str>) -> Self {
        Self { planner, path: file.path.clone(), text, access: links.access_to(file), caught_up: None }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// For a feature that has not had the index read the note.
    pub fn is_record(&self) -> bool {
        RecordKind::of_text(&self.text).is_some()
    }

    pub fn parse(&self) -> Result<Note<'_>> {
        Note::parse(&self.text).map_err(|problem| problem.at(&self.path))
    }

    /// From now on the topic reads as if it had its `entries` of the log, and a change of it writes them too.
    pub fn catch_up(&mut self, entries: &[LogEntry], first_days: &mut FirstDays) -> Result<()> {
        self.caught_up = CaughtUp::of(&self.path, &self.text, entries, first_days)?;
        Ok(())
    }

    /// A sentence to append to a receipt. Empty if the note lacked nothing.
    pub fn catching_up(&self) -> String {
        let words = self.caught_up.as_ref().map(|caught_up| caught_up.lacking.in_words());
        words.map(|words| format!(" It first caught up with the log: {words}.")).unwrap_or_default()
    }

    pub fn as_topic(&self) -> Result<OpenTopic<'_>> {
        let text = self.caught_up.as_ref().map_or(self.text(), |caught_up| &caught_up.text);
        topic_in(&self.path, text).map(|(note, topic)| OpenTopic { file: self, note, topic })
    }

    /// For a preview that builds no edit: what would refuse any edit of `note`, which is this note parsed.
    pub fn foresee_refusal(&self, note: &Note) -> Result<()> {
        guards::admit_note(self.access, Some(note)).map_err(|problem| problem.at(&self.path))
    }

    /// Plans `edited`, an edit of `note`, which is this note parsed. False if it changes nothing.
    pub fn edit(&self, note: &Note, edited: Edited) -> Result<bool> {
        if edited.patch.is_empty() {
            return Ok(false);
        }
        self.foresee_refusal(note)?;
        let (consent, shell) = (self.planner.consent.get(), self.planner.workspace().host().shell);
        guards::admit_keys(note, &edited.keys, consent, shell).map_err(|problem| problem.at(&self.path))?;
        self.planner.add(|| Edit::change(&self.path, note, edited));
        Ok(true)
    }

    /// For a change that is not key by key, such as the repair of a note that cannot be parsed.
    /// `id` is the topic by which undo will find the note again. False if nothing changes.
    pub fn rewrite(&self, text: &str, id: Option<TopicId>) -> Result<bool> {
        if text == self.text {
            return Ok(false);
        }
        self.admit_whole(text)?;
        let edited = Edited { patch: Patch::between(&self.text, text), ..Edited::default() };
        self.planner.add(|| Edit::patch(&self.path, &self.text, id, edited));
        Ok(true)
    }

    /// For an undo or a redo. It records the keys that differ, so that it can be reversed in an edited note too.
    pub fn restore(&self, text: &str) -> Result<bool> {
        let (old, new) = match (Note::parse(&self.text), Note::parse(text)) {
            (Ok(old), Ok(new)) if text != self.text && old.body() == new.body() => (old, new),
            _ => return self.rewrite(text, TopicId::salvage(text)),
        };
        self.foresee_refusal(&old)?;
        self.planner.add(|| {
            let (patch, keys) = (Patch::between(&self.text, text), KeyChange::between(&old, &new));
            let edited = Edited { patch, keys, new_block: old.yaml().is_empty() };
            Edit::patch(&self.path, &self.text, TopicId::of(&new).ok().flatten(), edited)
        });
        Ok(true)
    }

    /// `folders` go too, if that leaves them empty.
    pub fn remove(&self, folders: Vec<VaultPath>) -> Result<()> {
        self.admit_whole("")?;
        self.planner.add(|| Some(Edit::remove(&self.path, &self.text, folders)));
        Ok(())
    }

    /// The schema of a note that cannot be parsed is read from what it becomes.
    fn admit_whole(&self, result: &str) -> Result<()> {
        let note = Note::parse(&self.text).or_else(|_| Note::parse(result)).ok();
        guards::admit_note(self.access, note.as_ref()).map_err(|problem| problem.at(&self.path))
    }
}

impl OpenTopic<'_> {
    /// False if the note says all of it already.
    pub fn change(&self, changes: impl IntoIterator<Item = (&'static str, Change)>) -> Result<bool> {
        let mut changes: Vec<_> = changes.into_iter().collect();
        let mut on_disk = None;
        if let Some(caught_up) = &self.file.caught_up {
            let kept =
                caught_up.values.iter().filter(|(key, _)| changes.iter().all(|(other, _)| other != key));
            let kept: Vec<_> = kept.map(|(key, value)| (*key, Change::Set(value.clone()))).collect();
            changes.extend(kept);
            on_disk = Some(self.file.parse()?);
        }
        let note = on_disk.as_ref().unwrap_or(&self.note);
        let edited = note.edit(changes).map_err(|problem| problem.at(&self.file.path))?;
        self.file.edit(note, edited)
    }
}

/// The topic that a note's text holds. Whatever goes wrong names the note.
pub fn topic_in<'a>(path: &VaultPath, text: &'a str) -> Result<(Note<'a>, Topic)> {
    let read = Note::parse(text).and_then(|note| {
        Schema::refuse_newer(&note)?;
        let topic = Topic::read(&note, path)?;
        Ok((note, topic.ok_or_else(|| Problem::usage(Code::NotATopic, "It is no longer a topic."))?))
    });
    read.map_err(|problem| problem.at(path))
}
