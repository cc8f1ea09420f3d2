//! Chooses and reads the notes of a folder that a draft is made from.

use std::collections::HashSet;

use crate::adopt::{Choices, Patterns, Special, TemplateFolders, adoption};
use crate::course::draft::{Extras, LeftOut, Omission, Source};
use crate::engine::unwritable::Unwritable;
use crate::engine::{Engine, Located};
use crate::index::Curriculum;
use crate::index::scan::read_each;
use crate::note::{Note, decode};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::text::fold;
use crate::topic::{Schema, TopicId};
use crate::vault::{FileInfo, Phase};

const NOTES_PER_PAUSE: usize = 1_000;

/// The notes that do not get into a draft.
#[derive(Default)]
pub(super) struct Refused {
    pub left_out: Vec<LeftOut>,
    pub warnings: Vec<Problem>,
}

impl Refused {
    fn add(&mut self, path: &VaultPath, reason: Omission) {
        self.left_out.push(LeftOut { path: path.clone(), reason });
    }
}

impl Engine {
    /// The folder's notes, apart from those whose paths say that they are no lessons.
    pub(super) async fn course_files(
        &self,
        folder: &VaultPath,
        refused: &mut Refused,
    ) -> Result<Vec<FileInfo>> {
        let mut templates = TemplateFolders::default();
        for (file, key) in TemplateFolders::SOURCES {
            let json = self.vault().read_own(&self.vault().host().config_folder.join(file)).await?;
            templates.add(&json.unwrap_or_default(), key);
        }
        let settings = self.settings();
        let excluded = Patterns::new(std::slice::from_ref(&settings.always_exclude))?;
        let notes = self.notes_in(&[Located::Folder(folder.clone())]);
        let extras = Extras::new(folder, notes.iter().map(|(file, _)| &file.path));
        let (total, mut files) = (notes.len(), Vec::new());
        for (done, (file, _)) in notes.into_iter().enumerate() {
            if done % NOTES_PER_PAUSE == 0 {
                self.vault().checkpoint(Phase::Preparing, done, total).await?;
            }
            let path = &file.path;
            let by_settings = match () {
                () if path.is_within(&settings.data_folder) => Some(Omission::Tool),
                () if templates.hold(path) => Some(Omission::Template),
                () => excluded.matching(path, folder).map(|_| Omission::Excluded),
            };
            match by_settings.or_else(|| extras.kind_of(path)) {
                Some(reason) => refused.add(path, reason),
                None => files.push(file),
            }
        }
        Ok(files)
    }

    /// Leaves out every note that an import would refuse, so that a draft always imports cleanly.
    pub(super) async fn read_sources(
        &self,
        files: &[FileInfo],
        curriculum: &Curriculum,
        refused: &mut Refused,
    ) -> Result<Vec<Source>> {
        let unwritable = Unwritable::among(self, files).await?;
        // A folder that is read-only throughout can only be drafted for a copy of it.
        let is_for_elsewhere = files.iter().all(|file| file.read_only);
        let (rehearsal_id, choices) = (self.mint().topic(), Choices::default());
        let (mut spellings, mut sources) = (HashSet::new(), Vec::new());
        let broken: HashSet<_> = self.index.borrow().broken().map(|(id, _)| id.clone()).collect();
        let mut read = |file: &FileInfo, note: Note| {
            let (path, id) = (&file.path, TopicId::of(&note)?);
            if let (None, Some(special)) = (&id, Special::of(&note, path)) {
                return Ok(Err(if special == Special::Template {
                    Omission::Template
                } else {
                    Omission::Tool
                }));
            }
            let is_copy =
                |id: &TopicId| curriculum.with_id(id.as_str()) != curriculum.at(path) || broken.contains(id);
            if is_for_elsewhere { unwritable.refuse_outside(file) } else { unwritable.refuse(file) }?;
            match () {
                () if id.as_ref().is_some_and(is_copy) => {
                    return Err(Problem::invalid("Another note has the same id."));
                }
                () if VaultPath::typed(path.as_str()).as_ref() != Ok(path)
                    || !spellings.insert(fold(path.as_str())) =>
                {
                    return Err(
                        Problem::invalid("A roadmap cannot tell its path from another.").hint("Rename it.")
                    );
                }
                () => Schema::refuse_newer(&note)?,
            }
            adoption(&note, path, id.as_ref().unwrap_or(&rehearsal_id), &choices)?;
            Ok(Ok(Source::new(file, &note, id)))
        };
        let visit = |place: usize, bytes: Result<&[u8]>| {
            let file = &files[place];
            match bytes.and_then(decode).and_then(Note::parse).and_then(|note| read(file, note)) {
                Ok(Ok(source)) => sources.push(source),
                Ok(Err(reason)) => refused.add(&file.path, reason),
                Err(problem) => {
                    refused.add(&file.path, Omission::Attention);
                    refused.warnings.push(problem.at(&file.path));
                }
            }
        };
        read_each(self.vault(), files, Phase::Reading, visit).await?;
        Ok(sources)
    }
}
