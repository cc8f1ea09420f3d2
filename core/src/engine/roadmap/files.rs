//! The vault's files that can be offered for an import.

use foldhash::HashSet;
use serde::Serialize;
use tsify::Tsify;

use crate::engine::Engine;
use crate::index::scan::read_each;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::roadmap::may_be_roadmap;
use crate::sieve::Sieve;
use crate::sorting::Arrange;
use crate::vault::Phase;

const FILES_LISTED: usize = 500;

#[derive(Debug, Serialize, Tsify)]
pub struct RoadmapFile {
    pub path: VaultPath,
    /// Whether it seems to hold one.
    pub is_roadmap: bool,
}

impl Engine {
    /// The index judges notes, but reads no YAML file.
    pub async fn look_for_roadmaps(&self) -> Result<()> {
        self.refresh().await?;
        let (mut found, mut yaml) = (Vec::new(), Vec::new());
        for entry in self.index.borrow().entries() {
            found.extend(entry.is_roadmap.then(|| entry.file.path.clone()));
            yaml.extend(is_yaml(&entry.file.path).then(|| entry.file.clone()));
        }
        // One that cannot be read is offered, so that its preview can say why.
        let judge = |place: usize, bytes: Result<&[u8]>| {
            found.extend(bytes.ok().is_none_or(may_be_roadmap).then(|| yaml[place].path.clone()));
        };
        read_each(self.vault(), &yaml, Phase::Reading, judge).await?;
        self.import.borrow_mut().files = found;
        Ok(())
    }

    /// The roadmaps that were last looked for. With a search, every file that fits it, those first.
    pub fn suggest_roadmaps(&self, typed: &str) -> Vec<RoadmapFile> {
        let (index, pending, sieve) = (self.index.borrow(), self.import.borrow(), Sieve::for_paths(typed));
        let roadmaps: HashSet<_> = pending.files.iter().collect();
        let mut found = Vec::new();
        for path in index.entries().iter().map(|entry| &entry.file.path) {
            let is_roadmap = roadmaps.contains(path);
            if is_roadmap || !sieve.is_blank() {
                found.extend(sieve.fit_path(path.as_str()).map(|fit| (is_roadmap, fit, path)));
            }
        }
        found.arrange_by_key(|&(is_roadmap, fit, _)| (!is_roadmap, fit));
        let listed = found.into_iter().take(FILES_LISTED);
        listed.map(|(is_roadmap, _, path)| RoadmapFile { path: path.clone(), is_roadmap }).collect()
    }

    /// Every file that may hold a roadmap: first those that do or are YAML, then the other notes.
    pub async fn roadmap_files(&self) -> Result<Vec<VaultPath>> {
        self.refresh().await?;
        let index = self.index.borrow();
        let mut paths: Vec<_> = index.entries().iter().map(|entry| entry.file.path.clone()).collect();
        paths.arrange_by_key(|path| !self.is_roadmap(path));
        Ok(paths)
    }

    /// For a menu, which cannot wait: any YAML file might be one, and notes are judged as of the last refresh.
    pub fn is_roadmap(&self, path: &VaultPath) -> bool {
        is_yaml(path) || self.index.borrow().get(path).is_some_and(|entry| entry.is_roadmap)
    }
}

fn is_yaml(path: &VaultPath) -> bool {
    path.has_extension("yaml") || path.has_extension("yml")
}
