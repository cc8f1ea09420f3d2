//! Finds the notes of recorded edits again, though they may have been renamed.

use std::collections::{HashMap, HashSet};

use super::Engine;
use crate::fingerprint::Fingerprint;
use crate::index::scan::read_each;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::vault::{FileInfo, Phase};
use crate::write::{Edit, Trace};

impl Engine {
    /// Where the note of each edit is now. No note is given to two edits.
    pub(super) async fn whereabouts(&self, recorded: &[Edit]) -> Result<Vec<Option<FileInfo>>> {
        let (mut found, mut claimed) = self.follow_ids(recorded);
        // A note without an id is known by its bytes, so only files of the right size need reading.
        let is_lost =
            |place: &usize| found[*place].is_none() && matches!(recorded[*place].trace, Trace::Content(_));
        let mut lost = HashMap::<_, Vec<_>>::new();
        let mut sizes = HashSet::new();
        for place in (0..recorded.len()).filter(is_lost) {
            sizes.insert(recorded[place].size());
            lost.entry(recorded[place].trace.clone()).or_default().push(place);
        }
        let is_candidate = |file: &&FileInfo| sizes.contains(&file.size) && claimed.insert(file.path.clone());
        let candidates: Vec<_> =
            self.index.borrow().notes().map(|note| &note.file).filter(is_candidate).cloned().collect();
        let recognise = |candidate: usize, read: Result<&[u8]>| {
            let trace = read.ok().map(|bytes| Trace::Content(Fingerprint::of(bytes)));
            if let Some(place) = trace.and_then(|trace| lost.get_mut(&trace)?.pop()) {
                found[place] = Some(candidates[candidate].clone());
            }
        };
        read_each(self.vault(), &candidates, Phase::Reading, recognise).await?;
        Ok(found)
    }

    fn follow_ids(&self, recorded: &[Edit]) -> (Vec<Option<FileInfo>>, HashSet<VaultPath>) {
        let index = self.index.borrow();
        let curriculum = index.curriculum();
        let mut claimed = HashSet::new();
        let follow = |edit: &Edit| {
            let in_place = index.get(&edit.path);
            let note = match &edit.trace {
                Trace::Id(id) => in_place
                    .filter(|note| note.content.id() == Some(id))
                    .or_else(|| index.get(&curriculum.topics()[curriculum.with_id(id.as_str())?].path))
                    .or(in_place.filter(|note| note.content.id().is_none())),
                Trace::Content(_) => in_place,
            };
            note.map(|note| note.file.clone()).filter(|file| claimed.insert(file.path.clone()))
        };
        (recorded.iter().map(follow).collect(), claimed)
    }
}
