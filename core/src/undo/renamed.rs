//! Finds the notes of recorded edits again, though they may have been renamed.

use std::collections::{HashMap, HashSet};

use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::index::Content;
use crate::topic::{TopicId, keys};
use crate::vault::{FileInfo, Phase};
use crate::workspace::Workspace;
use crate::write::{Action, Edit, Trace};

/// What tells that two edits in the history are of one note.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum NoteName {
    Topic(TopicId),
    Path(VaultPath),
}

impl NoteName {
    /// None for a note that the edit created.
    pub fn before(edit: &Edit) -> Option<Self> {
        let Some(id) = edit.key(keys::ID) else {
            return (!matches!(edit.action, Action::Create { .. })).then(|| Self::after(edit));
        };
        let old = id.old.as_ref().and_then(|source| TopicId::salvage(&format!("---\n{}:{source}", keys::ID)));
        Some(old.map_or_else(|| Self::Path(edit.path.clone()), Self::Topic))
    }

    pub fn after(edit: &Edit) -> Self {
        edit.topic().cloned().map_or_else(|| Self::Path(edit.path.clone()), Self::Topic)
    }

    pub fn topic(&self) -> Option<&TopicId> {
        if let Self::Topic(id) = self { Some(id) } else { None }
    }
}

/// Where the note of each edit is now. No note is given to two edits.
pub(super) async fn present_notes(workspace: &Workspace, recorded: &[Edit]) -> Result<Vec<Option<FileInfo>>> {
    let (mut found, mut claimed) = follow_ids(workspace, recorded);
    // A note without an id is known by its bytes, so only files of the right size need reading.
    let is_lost =
        |number: &usize| found[*number].is_none() && matches!(recorded[*number].trace, Trace::Content(_));
    let mut lost = HashMap::<_, Vec<_>>::new();
    let mut sizes = HashSet::new();
    for number in (0..recorded.len()).filter(is_lost) {
        sizes.insert(recorded[number].size());
        lost.entry(recorded[number].trace.clone()).or_default().push(number);
    }
    let is_candidate = |file: &&FileInfo| sizes.contains(&file.size) && claimed.insert(file.path.clone());
    let candidates: Vec<_> =
        workspace.index().notes().map(|note| &note.file).filter(is_candidate).cloned().collect();
    let recognise = |candidate: usize, read: Result<&[u8]>| {
        let trace = read.ok().map(|bytes| Trace::Content(Fingerprint::of(bytes)));
        if let Some(number) = trace.and_then(|trace| lost.get_mut(&trace)?.pop()) {
            found[number] = Some(candidates[candidate].clone());
        }
    };
    workspace.read_each(&candidates, Phase::Reading, recognise).await?;
    // A note that seems to be gone may be one that the disk failed to give.
    let failure = workspace.index().notes().find_map(|note| note.content.disk_failure().cloned());
    match failure {
        Some(failure) if found.iter().any(Option::is_none) => Err(failure),
        _ => Ok(found),
    }
}

fn follow_ids(workspace: &Workspace, recorded: &[Edit]) -> (Vec<Option<FileInfo>>, HashSet<VaultPath>) {
    let index = workspace.index();
    let curriculum = index.curriculum();
    let mut broken = HashMap::new();
    for (id, problem) in index.broken() {
        broken.entry(id).or_insert(&problem.path);
    }
    let mut claimed = HashSet::new();
    let follow = |edit: &Edit| {
        let in_place = index.get(&edit.path);
        let note = match &edit.trace {
            Trace::Id(id) => in_place
                .filter(|note| note.content.id() == Some(id))
                .or_else(|| index.get(&curriculum.topics()[curriculum.with_id(id.as_str())?].path))
                .or_else(|| index.get(broken.get(id)?.as_ref()?))
                // The id of a note that cannot be parsed is a guess, and does not make it another note.
                .or(in_place.filter(|note| !matches!(note.content, Content::Topic(_)))),
            Trace::Content(_) => in_place,
        };
        note.map(|note| note.file.clone()).filter(|file| claimed.insert(file.path.clone()))
    };
    (recorded.iter().map(follow).collect(), claimed)
}
