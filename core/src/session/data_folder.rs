//! The folder of the log and the sessions, and moving them to another.

use std::collections::{BTreeMap, HashSet};

use super::{Digest, Session, Sessions, store};
use crate::base::path::{VaultPath, leaves_the_vault};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{count, fold};
use crate::index::RecordKind;
use crate::log::{self, is_log, lines};
use crate::vault::{FileInfo, Phase};
use crate::workspace::settings::{parse_data_folder, shared_folder};
use crate::workspace::{RecordWriter, Workspace};

/// The first half of a move: checks the new folder and copies the records there. Gives the setting's value.
/// The shell stores that before the second half, so that the records are where it says at every moment.
pub async fn enter_data_folder(workspace: &Workspace, typed: &str) -> Result<VaultPath> {
    let (from, to) = (workspace.settings().data_folder, parse_data_folder(typed)?);
    if fold(to.as_str()) == fold(from.as_str()) {
        return Ok(from);
    }
    workspace.list().await?;
    refuse_occupied(workspace, &to).await?;
    workspace.move_records(&to, async |writer| copy_records(workspace, writer, &from, &to).await).await?;
    Ok(to)
}

impl Sessions {
    /// The second half: removes from the old folder what the present one holds too.
    pub async fn leave_data_folder(&self, workspace: &Workspace, old: &str) -> Result<String> {
        let (from, to) = (parse_data_folder(old)?, workspace.settings().data_folder);
        let moved = workspace.move_records(&from, async |writer| {
            let mut copied = copy_records(workspace, writer, &from, &to).await?;
            let moved = copied.len();
            if moved > 0 {
                for digest in Digest::ALL {
                    let file = from.join(digest.file_name());
                    copied.extend(digest.may_overwrite(workspace, &file).await?.then_some(file));
                }
                writer.remove(&copied).await?;
                let shared = shared_folder(&from);
                for folder in [
                    from.join(log::FOLDER),
                    from.join(store::FOLDER),
                    shared.join(log::FOLDER),
                    shared.join(RecordKind::EXAM_FOLDER),
                    shared.join(RecordKind::COURSE_FOLDER),
                    shared.join(RecordKind::WEIGHTS_FOLDER),
                    shared,
                    from.clone(),
                ] {
                    writer.prune(&folder).await;
                }
                self.follow_running_draft(workspace, &from);
                Digest::write_both(workspace, writer).await?;
            }
            Ok(moved)
        });
        let moved = moved.await?;
        let place = match shared_folder(&to) {
            shared if shared == to => format!("The log and the sessions are kept in {to}."),
            shared => format!("The log is kept in {shared}, and the sessions in {to}."),
        };
        Ok(if moved == 0 { place } else { format!("Moved {}. {place}", count(moved, "file")) })
    }
}

async fn refuse_occupied(workspace: &Workspace, folder: &VaultPath) -> Result<()> {
    let folded = |path: &VaultPath| fold(path.as_str()) + "/";
    let inside = folded(folder);
    if inside.starts_with(&folded(&workspace.host().config_folder)) {
        return Err(
            Problem::usage(Code::BadDataFolder, "That folder is Obsidian's own.").hint("Choose another.")
        );
    }
    let notes: Vec<_> = workspace.index().notes().map(|note| note.file.path.clone()).collect();
    for note in notes.iter().filter(|note| folded(note).starts_with(&inside)) {
        let is_ours = match Digest::ALL.into_iter().find(|digest| digest.file_name() == note.name()) {
            Some(digest) => digest.may_overwrite(workspace, note).await?,
            None => !is_learners(workspace, note).await?,
        };
        if !is_ours {
            return Err(Problem::usage(
                Code::BadDataFolder,
                format!("{folder} holds notes of yours, such as {}.", note.name()),
            )
            .hint("Choose a new or empty folder."));
        }
    }
    Ok(())
}

/// A name such as `log-rules.md` or `S-Bahn.md` makes no record. One that PALEE gave does, since a copy that
/// was cut off cannot be known by what it holds.
async fn is_learners(workspace: &Workspace, file: &VaultPath) -> Result<bool> {
    let is_ours =
        |part: &str| part.len() >= 8 && part.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'T');
    if (is_log(file) || Session::is_record(file)) && file.stem().split('-').any(is_ours) {
        return Ok(false);
    }
    Ok(RecordKind::of(&workspace.read_own(file).await?.unwrap_or_default()).is_none())
}

/// Can be repeated. Gives the originals, each of which is now whole in `to`.
async fn copy_records(
    workspace: &Workspace,
    writer: &RecordWriter<'_>,
    from: &VaultPath,
    to: &VaultPath,
) -> Result<Vec<VaultPath>> {
    let places = [
        (from.join(log::FOLDER), shared_folder(to).join(log::FOLDER), is_log as fn(&VaultPath) -> bool),
        (shared_folder(from).join(log::FOLDER), shared_folder(to).join(log::FOLDER), is_log),
        (from.join(store::FOLDER), to.join(store::FOLDER), Session::is_record),
        (
            shared_folder(from).join(RecordKind::EXAM_FOLDER),
            shared_folder(to).join(RecordKind::EXAM_FOLDER),
            RecordKind::is_exam,
        ),
        (
            shared_folder(from).join(RecordKind::COURSE_FOLDER),
            shared_folder(to).join(RecordKind::COURSE_FOLDER),
            RecordKind::is_course,
        ),
        (
            shared_folder(from).join(RecordKind::WEIGHTS_FOLDER),
            shared_folder(to).join(RecordKind::WEIGHTS_FOLDER),
            RecordKind::is_weights,
        ),
    ];
    let mut copies = BTreeMap::new();
    for (old, new, fits) in places {
        if is_one_folder(workspace, &old, &new).await? {
            continue;
        }
        for FileInfo { path, .. } in workspace.files_in(&old, fits).await? {
            if path.is_hidden() || !is_learners(workspace, &path).await? {
                copies.insert(path.clone(), new.join(path.name()));
            }
        }
    }
    for (done, (original, copy)) in copies.iter().enumerate() {
        workspace.checkpoint(Phase::Writing, done, copies.len()).await?;
        copy_record(workspace, writer, original, copy).await?;
    }
    Ok(copies.into_keys().collect())
}

/// With two names for one folder, the copies would be the originals.
async fn is_one_folder(workspace: &Workspace, old: &VaultPath, new: &VaultPath) -> Result<bool> {
    match &workspace.real_paths(&[old, new]).await?[..] {
        [real_old, Some(real_new)] => {
            Ok(real_old.as_ref().is_some_and(|old| fold(old.as_str()) == fold(real_new.as_str())))
        }
        _ => Err(leaves_the_vault(new.as_str())),
    }
}

async fn copy_record(
    workspace: &Workspace,
    writer: &RecordWriter<'_>,
    original: &VaultPath,
    copy: &VaultPath,
) -> Result<()> {
    let bytes = workspace.read_own(original).await?.unwrap_or_default();
    let there = workspace.read_own(copy).await?;
    match there.as_deref() {
        Some(there) if there.starts_with(&bytes) => Ok(()),
        Some(there) if !bytes.starts_with(there) && is_log(original) => {
            let known: HashSet<_> = lines(there).collect();
            let lacking: Vec<_> = lines(&bytes).filter(|line| !known.contains(line)).collect();
            if lacking.is_empty() {
                return Ok(());
            }
            let gap: &[u8] = if there.ends_with(b"\n") { b"" } else { b"\n" };
            writer.append(copy, &[gap, &lacking.join(&b'\n'), b"\n"].concat()).await
        }
        Some(there) if !bytes.starts_with(there) => Err(Problem::conflict(
            Code::RecordDiffers,
            format!("It differs from {original}, so the records were not moved."),
        )
        .at(copy)
        .hint("Delete or rename one of the two.")),
        _ => writer.write(copy, &bytes).await,
    }
}
