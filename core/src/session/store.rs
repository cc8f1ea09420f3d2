//! Finds and reads the session records.

use std::collections::HashSet;

use super::record::{DRAFT_PREFIX, id_of};
use super::records::OpenElsewhere;
use super::{Record, Records, Session};
use crate::base::calendar::Instant;
use crate::base::encoding::without_cut_letter;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::index::RecordKind;
use crate::note::{Note, decode};
use crate::vault::{FileInfo, Phase};
use crate::workspace::Workspace;
use crate::workspace::settings::default_data_folder;

/// Within the data folder.
pub const FOLDER: &str = "sessions";
/// Ids begin with a time, so the newest session is among the last few names.
const LATEST_NAMES: usize = 5;
/// The command-line tool dates a session up to a day before one of its drafts.
const DAY_MILLIS: i64 = 86_400_000;
pub(super) async fn all_sessions(workspace: &Workspace) -> Result<Records> {
    read_sessions(workspace, &session_files(workspace).await?, &mut |_, _, _| {}).await
}

/// The drafts and the latest completed sessions, however long the history is.
pub(super) async fn latest_sessions(workspace: &Workspace) -> Result<Records> {
    let mut files = session_files(workspace).await?;
    let is_draft = |file: &FileInfo| file.path.name().starts_with(DRAFT_PREFIX);
    files.order_by(|a, b| (is_draft(b), b.path.name()).cmp(&(is_draft(a), a.path.name())));
    let latest = files.len().min(files.partition_point(is_draft) + LATEST_NAMES);
    let records = read_sessions(workspace, &files[..latest], &mut |_, _, _| {}).await?;

    // Any session since a draft began may be the one that ended it.
    let Some(oldest) = records.drafts().last() else { return Ok(records) };
    let since = id_of(Instant(oldest.session.sitting().started.0 - DAY_MILLIS), 0);
    let further = files[latest..].partition_point(|file| file.path.name() >= since.as_str());
    if further == 0 {
        return Ok(records);
    }
    read_sessions(workspace, &files[..latest + further], &mut |_, _, _| {}).await
}

pub(super) async fn session_files(workspace: &Workspace) -> Result<Vec<FileInfo>> {
    let mut files = workspace.records_in(FOLDER, RecordKind::Session, Session::is_record).await?;
    files.retain(|file| Session::is_record(&file.path));
    Ok(files)
}

pub(super) async fn read_sessions(
    workspace: &Workspace,
    files: &[FileInfo],
    visit: &mut dyn FnMut(&VaultPath, &Note, &Session),
) -> Result<Records> {
    let (mut found, mut unreadable, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let cut_off = workspace.cut_off_records().await?;
    let read_one = |place: usize, read: Result<&[u8]>| {
        let FileInfo { path, modified, .. } = &files[place];
        let read = match cut_off.get(path) {
            Some(Some(before)) => Ok(&before[..]),
            Some(None) => return,
            None => read,
        };
        // On a full disk, release 0.1.0 could leave a draft so.
        let session = read
            .map(without_cut_letter)
            .and_then(decode)
            .and_then(Note::parse)
            .and_then(|note| Session::read(path, &note).inspect(|session| visit(path, &note, session)));
        match session {
            // A move that was interrupted leaves a record in two folders.
            Ok(_) if !seen.insert(path.name()) => {}
            Ok(session) => {
                found.push(Record { file: path.clone(), last_written: Instant(*modified as i64), session });
            }
            Err(problem) => unreadable.push(problem.at(path)),
        }
    };
    workspace.read_each(files, Phase::Reading, read_one).await?;
    Ok(Records::new(found, unreadable, open_elsewhere(workspace).await))
}

/// The file is another tool's, so its faults are not ours to report.
async fn open_elsewhere(workspace: &Workspace) -> Option<OpenElsewhere> {
    let file = default_data_folder().join(OpenElsewhere::FILE_NAME);
    let bytes = workspace.read_own(&file).await.ok()??;
    decode(&bytes).and_then(Note::parse).and_then(|note| OpenElsewhere::read(&note)).ok()
}

pub(super) fn session_file(workspace: &Workspace, id: &str) -> VaultPath {
    workspace.settings().data_folder.join(FOLDER).join(&format!("{id}.md"))
}
