//! Reads and writes the session records.

use std::collections::HashSet;
use std::rc::Rc;

use super::data_folder::SESSIONS;
use crate::calendar::Instant;
use crate::engine::Engine;
use crate::index::scan::read_each;
use crate::note::{Note, decode};
use crate::path::VaultPath;
use crate::problem::Result;
use crate::session::{DRAFT_PREFIX, OpenElsewhere, Record, Records, Session, id_of};
use crate::settings::default_data_folder;
use crate::sorting::Arrange;
use crate::vault::{FileInfo, Phase};

/// Ids begin with a time, so the newest session is among the last few names.
const LATEST_NAMES: usize = 5;
/// The command-line tool dates a session up to a day before one of its drafts.
const DAY_MILLIS: i64 = 86_400_000;
/// A hidden folder raises no vault event, so what was read from it is trusted only this long.
const TRUSTED_MILLIS: i64 = 60_000;

/// The latest sessions, as they were last read.
pub(super) struct Recent {
    read_at: Instant,
    data_folder: VaultPath,
    records: Rc<Records>,
}

impl Engine {
    pub(super) async fn all_sessions(&self) -> Result<Records> {
        self.read_sessions(self.session_files().await?, &mut |_, _, _| {}).await
    }

    /// The drafts and the latest completed sessions, however long the history is.
    pub(super) async fn latest_sessions(&self) -> Result<Records> {
        let mut files = self.session_files().await?;
        let is_draft = |file: &FileInfo| file.path.name().starts_with(DRAFT_PREFIX);
        files.arrange_by(|a, b| (is_draft(b), b.path.name()).cmp(&(is_draft(a), a.path.name())));
        let latest = files.len().min(files.partition_point(is_draft) + LATEST_NAMES);
        let records = self.read_sessions(files[..latest].to_vec(), &mut |_, _, _| {}).await?;

        // Any session since a draft began may be the one that ended it.
        let Some(oldest) = records.drafts().last() else { return Ok(records) };
        let since = id_of(Instant(oldest.session.sitting().started.0 - DAY_MILLIS), 0);
        let further = files[latest..].partition_point(|file| file.path.name() >= since.as_str());
        if further == 0 {
            return Ok(records);
        }
        self.read_sessions(files[..latest + further].to_vec(), &mut |_, _, _| {}).await
    }

    /// Like [`Self::latest_sessions`], for a view that asks after every edit. Never for a write.
    pub(super) async fn recent_sessions(&self) -> Result<Rc<Records>> {
        let (now, data_folder) = (self.now().instant, self.settings().data_folder);
        if let Some(recent) = &self.study.borrow().recent
            && (0..TRUSTED_MILLIS).contains(&(now.0 - recent.read_at.0))
            && recent.data_folder == data_folder
        {
            return Ok(Rc::clone(&recent.records));
        }
        let records = Rc::new(self.latest_sessions().await?);
        self.study.borrow_mut().recent = Some(Recent { read_at: now, data_folder, records: records.clone() });
        Ok(records)
    }

    /// For when another program may have written records, such as while the window was out of use.
    pub fn distrust_sessions(&self) {
        self.study.borrow_mut().recent = None;
    }

    /// For any file that has changed. The running draft is known without reading it.
    pub(in crate::engine) fn touch_record(&self, file: &VaultPath) {
        let mut memory = self.study.borrow_mut();
        let is_running = memory.running.as_ref().is_some_and(|running| running.file == *file);
        memory.recent.take_if(|recent| {
            !is_running && (file.is_within(&recent.data_folder) || file.is_within(&default_data_folder()))
        });
    }

    pub(super) async fn session_files(&self) -> Result<Vec<FileInfo>> {
        self.records_in(SESSIONS, Session::is_record).await
    }

    pub(super) async fn read_sessions(
        &self,
        files: Vec<FileInfo>,
        visit: &mut dyn FnMut(&VaultPath, &Note, &Session),
    ) -> Result<Records> {
        let (mut found, mut unreadable, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let read_one = |place: usize, read: Result<&[u8]>| {
            let FileInfo { path, modified, .. } = &files[place];
            let session = read
                .and_then(decode)
                .and_then(Note::parse)
                .and_then(|note| Session::read(path, &note).inspect(|session| visit(path, &note, session)));
            match session {
                // A move that was interrupted leaves a record in two folders.
                Ok(_) if !seen.insert(path.name()) => {}
                Ok(session) => {
                    found.push(Record {
                        file: path.clone(),
                        last_written: Instant(*modified as i64),
                        session,
                    });
                }
                Err(problem) => unreadable.push(problem.at(path)),
            }
        };
        read_each(self.vault(), &files, Phase::Reading, read_one).await?;
        Ok(Records::new(found, unreadable, self.open_elsewhere().await))
    }

    /// The file is another tool's, so its faults are not ours to report.
    async fn open_elsewhere(&self) -> Option<OpenElsewhere> {
        let file = default_data_folder().join(OpenElsewhere::FILE_NAME);
        let bytes = self.vault().read_own(&file).await.ok()??;
        decode(&bytes).and_then(Note::parse).and_then(|note| OpenElsewhere::read(&note)).ok()
    }

    pub(super) fn session_file(&self, id: &str) -> VaultPath {
        self.settings().data_folder.join(SESSIONS).join(&format!("{id}.md"))
    }

    /// Appends where it can, so that an interruption cannot cut off what was saved before.
    pub(super) async fn write_record(&self, Record { file, session, .. }: &Record) -> Result<()> {
        self.vault().require_inside(&[file]).await?;
        self.touch_record(file);
        let (text, stored) = (session.text(), self.vault().read_own(file).await?);
        match stored.and_then(|stored| text.strip_prefix(std::str::from_utf8(&stored).ok()?)) {
            Some("") => Ok(()),
            Some(more) => self.vault().append_own(file, more.as_bytes()).await,
            None => self.vault().write_own(file, text.as_bytes()).await,
        }
    }

    pub(super) async fn remove_draft(&self, draft: &Record) -> Result<()> {
        self.vault().require_inside(&[&draft.file]).await?;
        self.distrust_sessions();
        self.vault().remove_own(std::slice::from_ref(&draft.file)).await?;
        self.study.borrow_mut().running.take_if(|running| running.file == draft.file);
        self.write_digests().await
    }
}
