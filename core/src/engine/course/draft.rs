//! Drafting a roadmap from a folder. It writes nothing.

use super::sources::Refused;
use crate::course::draft::{Draft, DraftRequest, Drafter};
use crate::engine::{Engine, Located};
use crate::limits;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::text::one_line;
use crate::vault::Phase;

impl Engine {
    pub async fn draft(&self, request: &DraftRequest) -> Result<Draft> {
        self.save_editors().await?;
        let curriculum = self.refresh_quietly().await?;
        let folder = self.locate_folder(&request.folder).await?;
        let mut refused = Refused::default();
        let files = self.course_files(&folder, &mut refused).await?;
        let sources = self.read_sources(&files, &curriculum, &mut refused).await?;
        let pause = async || self.vault().checkpoint(Phase::Preparing, files.len(), files.len()).await;
        pause().await?;
        let names = self.index.borrow().names();
        pause().await?;
        let mut drafter = Drafter::new(&folder, &sources, &curriculum, &names);
        pause().await?;
        drafter.wire(request);
        pause().await?;
        let entries = drafter.entries(&self.index.borrow());
        pause().await?;
        let draft = drafter.finish(self.name_of_folder(&folder), entries, refused.left_out, refused.warnings);
        let refusal = match draft.topics {
            0 => Problem::usage("It has no notes to draft.")
                .hint(draft.warnings.first().map_or(draft.summary.clone(), Problem::to_string)),
            topics if topics > limits::ROADMAP_TOPICS => limits::too_many_topics(),
            _ if draft.text.len() as u64 > limits::FILE_BYTES => limits::file_too_large(),
            _ => return Ok(draft),
        };
        Err(if folder.is_root() { refusal } else { refusal.at(&folder) })
    }

    pub(super) async fn locate_folder(&self, typed: &str) -> Result<VaultPath> {
        match self.locate(typed).await? {
            Located::Folder(folder) => Ok(folder),
            other => Err(Problem::usage("It is not a folder.").at(other.path())),
        }
    }

    /// The root goes by the vault's name.
    pub(super) fn name_of_folder(&self, folder: &VaultPath) -> String {
        let vault = self.vault().host().root.rsplit(['/', '\\']).find(|part| !part.is_empty());
        one_line(if folder.is_root() { vault.unwrap_or("Vault") } else { folder.name() })
    }
}
