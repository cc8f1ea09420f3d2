//! What stands in the way of new notes: a folder where the note would be, or a file where its folder would.

use foldhash::HashSet;

use crate::engine::Engine;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::text::{excerpt, fold};
use crate::vault::{Fault, Phase};

const PATHS_PER_PAUSE: usize = 200;

pub struct Obstacles {
    /// Those that exist and those that are planned, folded.
    folders: HashSet<String>,
    files: HashSet<VaultPath>,
}

impl Obstacles {
    /// `planned` has, for each new note, the folders to make for it, the outermost first.
    pub async fn for_folders(engine: &Engine, planned: &[&[VaultPath]]) -> Result<Self> {
        let mut obstacles = Self { folders: HashSet::default(), files: HashSet::default() };
        if !planned.is_empty() {
            obstacles
                .folders
                .extend(engine.index.borrow().folders().iter().map(|folder| fold(folder.as_str())));
        }
        for (done, some) in planned.chunks(PATHS_PER_PAUSE).enumerate() {
            engine.vault().checkpoint(Phase::Preparing, done * PATHS_PER_PAUSE, planned.len()).await?;
            let mut outermost = Vec::new();
            for (depth, folder) in some.iter().flat_map(|folders| folders.iter().enumerate()) {
                if obstacles.folders.insert(fold(folder.as_str())) && depth == 0 {
                    outermost.push(folder);
                }
            }
            // A listing holds no attachments. Reading no bytes of a file tells whether it is there.
            let reads = outermost.iter().zip(engine.vault().read(&outermost, 0).await);
            let files = reads.filter(|(_, read)| matches!(read, Ok(Some(_)) | Err(Fault::TooLarge)));
            obstacles.files.extend(files.map(|(path, _)| (*path).clone()));
        }
        Ok(obstacles)
    }

    pub fn refuse(&self, note: &VaultPath, new_folders: &[VaultPath]) -> Result<()> {
        let message = match new_folders.first().filter(|folder| self.files.contains(*folder)) {
            Some(file) => {
                format!("\"{}\" is a file, so no folder can have that name.", excerpt(file.as_str()))
            }
            None if self.folders.contains(&fold(note.as_str())) => "A folder has this name.".into(),
            None => return Ok(()),
        };
        Err(Problem::usage(message).at(note).hint("Rename that, or choose another path."))
    }
}
