//! The one topic that a command is about, fresh from the disk.

use std::rc::Rc;

use crate::engine::Engine;
use crate::engine::unwritable::Unwritable;
use crate::index::Curriculum;
use crate::note::Note;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::topic::{Schema, Topic};

pub(super) struct Chosen {
    pub curriculum: Rc<Curriculum>,
    pub number: usize,
    text: String,
    /// Why the note must not be written, if so.
    refusal: Option<Problem>,
}

impl Engine {
    pub(super) async fn choose_topic(&self, typed: &str) -> Result<Chosen> {
        let curriculum = self.refresh_quietly().await?;
        let number = self.resolve_topic(&curriculum, typed).await?;
        let path = &curriculum.topics()[number].path;
        let text = self.read_note(path).await?;
        let files = self.files_at([path]);
        let unwritable = Unwritable::among(self, &files).await?;
        let refusal = files.iter().find_map(|file| unwritable.refuse(file).err());
        Ok(Chosen { curriculum, number, text, refusal })
    }
}

impl Chosen {
    /// Shows `look` the note as it is now, and names the note in whatever goes wrong.
    pub fn read<T>(&self, look: impl FnOnce(&Note, &Topic) -> Result<T>) -> Result<T> {
        with_topic(&self.curriculum.topics()[self.number].path, &self.text, look)
    }

    /// Like [`Self::read`], for a planner.
    pub fn plan<T>(&self, planner: impl FnOnce(&Note, &Topic) -> Result<T>) -> Result<T> {
        self.read(|note, topic| self.refusal.clone().map_or_else(|| planner(note, topic), Err))
    }
}

pub(super) fn with_topic<T>(
    path: &VaultPath,
    text: &str,
    work: impl FnOnce(&Note, &Topic) -> Result<T>,
) -> Result<T> {
    let result = Note::parse(text).and_then(|note| {
        Schema::refuse_newer(&note)?;
        work(&note, &Topic::read(&note, path)?.ok_or_else(|| Problem::usage("It is no longer a topic."))?)
    });
    result.map_err(|problem| problem.at(path))
}
