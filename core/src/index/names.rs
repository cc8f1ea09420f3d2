//! Finds the note that a link means.

use std::cell::OnceCell;

use foldhash::{HashMap, HashMapExt};

use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::text::fold;
use crate::vault::Pacer;

/// Up to this many notes of one name are compared one by one.
const FEW: usize = 16;

/// Keys are folded and without `.md`. Under each, the shallowest note comes first.
type Notes = HashMap<Box<str>, Vec<VaultPath>>;

pub struct Names {
    by_name: Notes,
    /// By each ending of two parts or more. Most vaults never need it.
    by_ending: OnceCell<Notes>,
}

impl Names {
    pub async fn new(notes: &[VaultPath], pacer: Pacer<'_>) -> Self {
        let mut by_name = Notes::with_capacity(notes.len());
        let add = &mut |number: usize| {
            let namesakes = by_name.entry(key_of(notes[number].name()).into());
            namesakes.or_insert_with(|| Vec::with_capacity(1)).push(notes[number].clone());
        };
        pacer.each(notes.len(), add).await;
        by_name.values_mut().for_each(|notes| notes.order_by_key(depth));
        Self { by_name, by_ending: OnceCell::new() }
    }

    /// Every note whose path ends in `target`, in any letter case.
    pub fn ending_in(&self, target: &str) -> &[VaultPath] {
        let notes =
            if target.contains('/') { self.by_ending.get_or_init(|| self.endings()) } else { &self.by_name };
        notes.get(&*key_of(target)).map_or(&[], Vec::as_slice)
    }

    fn endings(&self) -> Notes {
        let mut by_ending = Notes::default();
        for path in self.by_name.values().flatten() {
            let key = key_of(path.as_str());
            let starts = std::iter::once(0).chain(key.match_indices('/').map(|(at, _)| at + 1));
            for start in starts.take(depth(path) - 1) {
                by_ending.entry(key[start..].into()).or_default().push(path.clone());
            }
        }
        by_ending
    }

    /// The note at this path, in any letter case. The exact spelling wins.
    pub fn at(&self, path: &VaultPath) -> Option<&VaultPath> {
        let namesakes = Some(self.ending_in(path.name())).filter(|notes| notes.len() <= FEW);
        let candidates = namesakes.unwrap_or_else(|| self.ending_in(path.as_str()));
        let levels = depth(path);
        let is_same =
            |note: &&VaultPath| depth(note) == levels && key_of(note.as_str()) == key_of(path.as_str());
        let mut same = candidates.iter().take_while(|note| depth(note) <= levels).filter(is_same);
        same.clone().find(|note| note.as_str().starts_with(path.as_str())).or_else(|| same.next())
    }

    /// As Obsidian does: a path from the root, else one from the linking note, else the shallowest of that name.
    pub fn resolve(&self, target: &str, from: &VaultPath) -> Option<&VaultPath> {
        // Most links give the name of the only note that has it.
        if !target.contains('/')
            && let [only] = self.ending_in(target)
        {
            return Some(only);
        }
        let at = |path: &str| self.at(&VaultPath::typed(path.trim_start_matches('/')).ok()?);
        let beside = || at(&format!("{}/{target}", from.parent()));
        if target.starts_with("./") || target.starts_with("../") {
            return beside();
        }
        at(target).or_else(beside).or_else(|| self.ending_in(target).first())
    }
}

fn depth(path: &VaultPath) -> usize {
    path.as_str().bytes().filter(|byte| *byte == b'/').count() + 1
}

fn key_of(path: &str) -> String {
    let mut key = fold(path);
    key.truncate(key.strip_suffix(".md").map_or(key.len(), str::len));
    key
}
