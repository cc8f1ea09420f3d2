//! Reads the session records, rebuilds their digests, and checks them all.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::data_folder::SESSIONS;
use crate::calendar::Instant;
use crate::engine::Engine;
use crate::index::Curriculum;
use crate::index::scan::read_each;
use crate::note::{Note, decode};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::session::{DRAFT_PREFIX, Digest, Session, Sitting, check_digest, check_record};
use crate::settings::default_data_folder;
use crate::validate::{Finding, Rule};
use crate::vault::{FileInfo, Phase};

/// Ids begin with a time, so the newest session is among the last few names.
const LATEST_NAMES: usize = 5;

#[derive(Clone)]
pub(super) struct Record {
    pub file: VaultPath,
    pub last_written: Instant,
    pub session: Session,
}

#[derive(Default)]
pub(super) struct Records {
    /// The newest first.
    pub found: Vec<Record>,
    pub unreadable: Vec<Problem>,
}

impl Records {
    pub fn completed(&self) -> impl Iterator<Item = &Record> {
        self.found.iter().filter(|record| record.session.ended().is_some())
    }

    /// Without those that have ended, but whose file an interruption left behind.
    pub fn drafts(&self) -> impl Iterator<Item = &Record> {
        let drafts = self.found.iter().filter(|record| record.session.ended().is_none());
        drafts.filter(|draft| !self.has_ended(draft.session.sitting()))
    }

    fn has_ended(&self, draft: &Sitting) -> bool {
        let (twin, mention) = (draft.completed_id(), format!("Draft checkpoint: {}", draft.id));
        let mut completed = self.completed().map(|record| record.session.sitting());
        completed
            .any(|it| (it.id == twin && it.notes.starts_with(&draft.notes)) || it.notes.contains(&mention))
    }
}

impl Engine {
    pub(super) async fn all_sessions(&self) -> Result<Records> {
        self.read_sessions(self.records_in(SESSIONS, Session::is_record).await?, |_, _, _| {}).await
    }

    /// The drafts and the latest completed sessions, however long the history is.
    pub(super) async fn latest_sessions(&self) -> Result<Records> {
        let files = self.records_in(SESSIONS, Session::is_record).await?;
        let (mut wanted, mut completed): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(file, _)| file.name().starts_with(DRAFT_PREFIX));
        completed.sort_by(|(a, _), (b, _)| b.name().cmp(a.name()));
        wanted.extend(completed.into_iter().take(LATEST_NAMES));
        self.read_sessions(wanted, |_, _, _| {}).await
    }

    async fn read_sessions(
        &self,
        files: Vec<(VaultPath, f64)>,
        mut visit: impl FnMut(&VaultPath, &Note, &Session),
    ) -> Result<Records> {
        let info = |(path, modified)| FileInfo { path, modified, size: 0, read_only: false };
        let files: Vec<_> = files.into_iter().map(info).collect();
        let (mut records, mut seen) = (Records::default(), HashSet::new());
        let read_one = |place: usize, read: Result<&[u8]>| {
            let FileInfo { path, modified, .. } = &files[place];
            let session = read
                .and_then(decode)
                .and_then(Note::parse)
                .and_then(|note| Session::read(path, &note).inspect(|session| visit(path, &note, session)));
            match session {
                // A move that was interrupted leaves a record in two folders.
                Ok(_) if !seen.insert(path.name()) => {}
                Ok(session) => records.found.push(Record {
                    file: path.clone(),
                    last_written: Instant(*modified as i64),
                    session,
                }),
                Err(problem) => records.unreadable.push(problem.at(path)),
            }
        };
        read_each(self.vault(), &files, Phase::Reading, read_one).await?;
        records
            .found
            .sort_by_cached_key(|it| Reverse((it.session.sitting().started, it.file.name().to_owned())));
        Ok(records)
    }

    pub async fn rebuild_session_index(&self) -> Result<String> {
        self.locked(async |_| self.write_digests().await).await?;
        Ok(format!("Rebuilt hot.md and index.md in {}.", self.settings().data_folder))
    }

    pub(super) async fn write_digests(&self) -> Result<()> {
        let records = self.all_sessions().await?;
        let sessions: Vec<_> = records.found.iter().map(|record| &record.session).collect();
        for digest in Digest::ALL {
            let file = self.settings().data_folder.join(digest.file_name());
            self.vault().require_inside(&[&file]).await?;
            if self.may_overwrite(digest, &file).await? {
                let text = digest.text(&sessions, records.unreadable.len(), self.now().today());
                self.vault().write_own(&file, text.as_bytes()).await?;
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
        let files = self.records_in(SESSIONS, Session::is_record).await?;
        let check = |file: &VaultPath, note: &Note, session: &Session| {
            findings.extend(check_record(file, note, session, curriculum));
        };
        let records = self.read_sessions(files, check).await?;
        let completed: HashSet<_> = records.completed().map(|record| record.file.stem()).collect();
        for digest in Digest::ALL {
            let file = self.settings().data_folder.join(digest.file_name());
            match self.vault().read_own(&file).await {
                Ok(Some(bytes)) => {
                    findings.extend(check_digest(
                        digest,
                        &file,
                        &String::from_utf8_lossy(&bytes),
                        &completed,
                    ));
                }
                Ok(None) => {}
                Err(problem) => findings.push(Finding::warning(Rule::Session, problem)),
            }
        }
        findings.extend(records.unreadable.iter().map(|it| Finding::error(Rule::Session, it.clone())));
        Ok(findings)
    }
}
