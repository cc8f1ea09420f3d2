//! Plans new notes, and refuses one that has a folder in its place, or a file in that of its folder.

use foldhash::HashSet;

use super::{Planner, Workspace};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, fold};
use crate::topic::TopicId;
use crate::vault::{Fault, Phase};
use crate::write::Edit;

const PATHS_PER_PAUSE: usize = 200;

pub struct NewNotes<'a> {
    planner: &'a Planner<'a>,
    /// Those that exist and those that are planned, folded.
    folders: HashSet<String>,
    files: HashSet<VaultPath>,
}

impl<'a> NewNotes<'a> {
    pub(super) async fn new(
        planner: &'a Planner<'a>,
        workspace: &Workspace,
        planned: &[&[VaultPath]],
    ) -> Result<Self> {
        let mut notes = Self { planner, folders: HashSet::default(), files: HashSet::default() };
        if !planned.is_empty() {
            notes.folders.extend(workspace.index().folders().iter().map(|folder| fold(folder.as_str())));
        }
        for (done, some) in planned.chunks(PATHS_PER_PAUSE).enumerate() {
            workspace.vault().checkpoint(Phase::Preparing, done * PATHS_PER_PAUSE, planned.len()).await?;
            let mut outermost = Vec::new();
            for (depth, folder) in some.iter().flat_map(|folders| folders.iter().enumerate()) {
                if notes.folders.insert(fold(folder.as_str())) && depth == 0 {
                    outermost.push(folder);
                }
            }
            // A listing holds no attachments. Reading no bytes of a file tells whether it is there.
            let reads = outermost.iter().zip(workspace.vault().read(&outermost, 0).await);
            let files = reads.filter(|(_, read)| matches!(read, Ok(Some(_)) | Err(Fault::TooLarge)));
            notes.files.extend(files.map(|(path, _)| (*path).clone()));
        }
        Ok(notes)
    }

    /// `id` is that of the topic which `text` holds, if any.
    pub fn create(
        &self,
        path: &VaultPath,
        new_folders: &[VaultPath],
        id: Option<TopicId>,
        text: String,
    ) -> Result<()> {
        self.require_room(path, new_folders)?;
        self.planner.add(|| Some(Edit::create(path, id, text, new_folders.to_vec())));
        Ok(())
    }

    fn require_room(&self, note: &VaultPath, new_folders: &[VaultPath]) -> Result<()> {
        let message = match new_folders.first().filter(|folder| self.files.contains(*folder)) {
            Some(file) => {
                format!("\"{}\" is a file, so no folder can have that name.", excerpt(file.as_str()))
            }
            None if self.folders.contains(&fold(note.as_str())) => "A folder has this name.".into(),
            None => return Ok(()),
        };
        Err(Problem::usage(Code::PathTaken, message).at(note).hint("Rename that, or choose another path."))
    }
}
