//! Rebuilds `hot.md` and `index.md`, and checks them and the records that they are made from.

use std::collections::HashSet;

use crate::engine::Engine;
use crate::index::Curriculum;
use crate::note::Note;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::session::{Digest, Session, check_digest, check_record};
use crate::settings::default_data_folder;
use crate::validate::{Finding, Rule};

impl Engine {
    pub async fn rebuild_session_index(&self) -> Result<String> {
        self.distrust_sessions();
        self.locked(async |_| self.write_digests().await).await?;
        Ok(format!("Rebuilt hot.md and index.md in {}.", self.settings().data_folder))
    }

    pub(super) async fn write_digests(&self) -> Result<()> {
        let records = self.all_sessions().await?;
        for digest in Digest::ALL {
            let file = self.settings().data_folder.join(digest.file_name());
            self.vault().require_inside(&[&file]).await?;
            if self.may_overwrite(digest, &file).await? {
                self.vault().write_own(&file, digest.text(&records, self.now().today()).as_bytes()).await?;
            }
        }
        Ok(())
    }

    /// Outside `.palee`, an `index.md` may well be the learner's.
    pub(super) async fn may_overwrite(&self, digest: Digest, file: &VaultPath) -> Result<bool> {
        let bytes = self.vault().read_own(file).await?.unwrap_or_default();
        Ok(file.parent() == default_data_folder() || digest.is_ours(&String::from_utf8_lossy(&bytes)))
    }

    /// For the vault check.
    pub(in crate::engine) async fn check_sessions(&self, curriculum: &Curriculum) -> Result<Vec<Finding>> {
        let mut findings = Vec::new();
        let mut check = |file: &VaultPath, note: &Note, session: &Session| {
            findings.extend(check_record(file, note, session, curriculum));
        };
        let records = self.read_sessions(self.session_files().await?, &mut check).await?;
        let completed: HashSet<_> = records.completed().map(|record| record.file.stem()).collect();
        for digest in Digest::ALL {
            let file = self.settings().data_folder.join(digest.file_name());
            findings.extend(match self.vault().read_own(&file).await {
                Ok(Some(bytes)) => check_digest(digest, &file, &String::from_utf8_lossy(&bytes), &completed),
                Ok(None) => None,
                Err(problem) => Some(Finding::warning(Rule::Session, problem)),
            });
        }
        findings.extend(records.unreadable.iter().map(|it| Finding::error(Rule::Session, it.clone())));
        Ok(findings)
    }
}
