//! Finds the note that a link means.

use std::collections::HashMap;

use crate::path::VaultPath;
use crate::text::fold;

pub struct Names {
    /// By each ending of whole parts, folded and without `.md`. The shallowest note comes first.
    by_ending: HashMap<Box<str>, Vec<VaultPath>>,
}

impl Names {
    pub fn new<'a>(notes: impl Iterator<Item = &'a VaultPath>) -> Self {
        let mut notes: Vec<_> = notes.collect();
        notes.sort_by_cached_key(|path| path.parts().count());
        let mut by_ending = HashMap::<_, Vec<_>>::new();
        for path in notes {
            let key = key_of(path.as_str());
            for start in std::iter::once(0).chain(key.match_indices('/').map(|(at, _)| at + 1)) {
                by_ending.entry(key[start..].into()).or_default().push(path.clone());
            }
        }
        Self { by_ending }
    }

    /// Every note whose path ends in `target`, in any letter case.
    pub fn ending_in(&self, target: &str) -> &[VaultPath] {
        self.by_ending.get(&*key_of(target)).map_or(&[], Vec::as_slice)
    }

    /// The note at this path, in any letter case. The exact spelling wins.
    pub fn at(&self, path: &VaultPath) -> Option<&VaultPath> {
        let depth = path.parts().count();
        let mut same = self.ending_in(path.as_str()).iter().take_while(|note| note.parts().count() == depth);
        same.clone().find(|note| note.as_str().starts_with(path.as_str())).or_else(|| same.next())
    }

    /// As Obsidian does: a path from the root, else one from the linking note, else the nearest of that name.
    pub fn resolve(&self, target: &str, from: &VaultPath) -> Option<&VaultPath> {
        let at = |path: &str| self.at(&VaultPath::typed(path.trim_start_matches('/')).ok()?);
        let beside = || at(&format!("{}/{target}", from.parent()));
        if target.starts_with("./") || target.starts_with("../") {
            return beside();
        }
        at(target).or_else(beside).or_else(|| self.ending_in(target).first())
    }
}

fn key_of(path: &str) -> String {
    let mut key = fold(path);
    key.truncate(key.strip_suffix(".md").map_or(key.len(), str::len));
    key
}
