//! Makes the index follow a listing of the vault. Between the pauses it is always whole.

use std::cell::RefCell;
use std::collections::VecDeque;

use foldhash::{HashMap, HashMapExt};

use super::{Content, Entry, Index};
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::text::natural_order;
use crate::vault::{Listing, Pacer};

/// Paths in natural order, each with the place of its entry.
type Run = Vec<(VaultPath, usize)>;

impl Index {
    /// New and changed notes are stale until [`Self::learn`] is told of them.
    pub async fn follow(index: &RefCell<Self>, mut listing: Listing, pacer: Pacer<'_>) {
        let known = index.borrow().entries.len();
        let (mut is_listed, mut new) = (vec![false; known], Vec::new());
        let compare = &mut |number: usize| {
            let (file, mut index) = (&listing.files[number], index.borrow_mut());
            match index.positions.get(&file.path).copied() {
                Some(position) => {
                    is_listed[position] = true;
                    if index.entries[position].file != *file {
                        index.entries[position].file = file.clone();
                        index.mark_stale(position);
                    }
                }
                None if file.path.is_hidden() => {}
                None => {
                    index.revision += 1;
                    let (file, content, revision) = (file.clone(), Content::Plain, index.revision);
                    new.push(Entry {
                        file,
                        content,
                        is_roadmap: false,
                        heading: None,
                        revision,
                        stale: true,
                    });
                }
            }
        };
        pacer.each(listing.files.len(), compare).await;

        if !new.is_empty() || is_listed.contains(&false) {
            let path_at = |position: usize| (index.borrow().entries[position].file.path.clone(), position);
            let kept: Run = (0..known).filter(|position| is_listed[*position]).map(path_at).collect();
            let gone = known - kept.len();
            let added = new.iter().map(|entry| entry.file.path.clone()).zip(known..).collect();
            let order = with_added(kept, added, pacer).await;
            let positions = positions_of(order.len(), &|position| order[position].0.clone(), pacer).await;

            let mut index = index.borrow_mut();
            let mut all: Vec<_> = index.entries.drain(..).chain(new).map(Some).collect();
            index.entries = order.iter().filter_map(|(_, place)| all[*place].take()).collect();
            (index.positions, index.unsaved) = (positions, index.unsaved + gone);
            (index.curriculum, index.names) = Default::default();
        }
        listing.folders.retain(|folder| !folder.is_root() && !folder.is_hidden());
        let mut index = index.borrow_mut();
        (index.folders, index.unlisted) = (listing.folders, listing.unreadable);
    }
}

pub(super) async fn positions_of(
    count: usize,
    path_at: &dyn Fn(usize) -> VaultPath,
    pacer: Pacer<'_>,
) -> HashMap<VaultPath, usize> {
    let mut positions = HashMap::with_capacity(count);
    pacer.each(count, &mut |position| _ = positions.insert(path_at(position), position)).await;
    positions
}

/// Sorts short runs and merges them, since one sort of a large vault would hold the page.
async fn with_added(kept: Run, mut added: Run, pacer: Pacer<'_>) -> Run {
    let mut runs = VecDeque::new();
    for run in added.chunks_mut(Pacer::STEPS) {
        run.order_by(|a, b| natural_order(a.0.as_str(), b.0.as_str()));
        runs.push_back(run.to_vec());
        pacer.after(run.len()).await;
    }
    runs.extend(Some(kept).filter(|kept| !kept.is_empty()));
    loop {
        let first = runs.pop_front().unwrap_or_default();
        let Some(second) = runs.pop_front() else { return first };
        runs.push_back(merged(first, second, pacer).await);
    }
}

async fn merged(left: Run, right: Run, pacer: Pacer<'_>) -> Run {
    let (count, mut merged) = (left.len() + right.len(), Run::with_capacity(left.len() + right.len()));
    let (mut left, mut right) = (left.into_iter().peekable(), right.into_iter().peekable());
    let take_first = &mut |_| {
        let is_first = |ours: &(VaultPath, usize)| {
            right.peek().is_none_or(|theirs| natural_order(ours.0.as_str(), theirs.0.as_str()).is_le())
        };
        merged.extend(left.next_if(is_first).or_else(|| right.next()));
    };
    pacer.each(count, take_first).await;
    merged
}
