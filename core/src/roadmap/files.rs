//! The vault's files that can be offered for an import.

use std::cell::RefCell;

use foldhash::HashSet;
use serde::Serialize;
use tsify::Tsify;

use super::source::may_be_roadmap;
use crate::base::name_filter::NameFilter;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::vault::Phase;
use crate::workspace::Workspace;

const FILES_LISTED: usize = 500;

#[derive(Debug, Serialize, Tsify)]
pub struct RoadmapFile {
    pub path: VaultPath,
    /// Whether it seems to hold one.
    pub is_roadmap: bool,
}

/// As of the last look: the files that seemed to hold a roadmap, and those in the formats of other plans.
#[derive(Default)]
pub struct RoadmapFiles(RefCell<Vec<VaultPath>>, RefCell<Vec<VaultPath>>);

impl RoadmapFiles {
    /// The index judges notes, but reads no YAML file. It knows nothing of the vault's `others`.
    pub async fn look_for(&self, workspace: &Workspace, others: Vec<VaultPath>) -> Result<()> {
        workspace.refresh().await?;
        let (mut found, mut yaml) = (Vec::new(), Vec::new());
        for entry in workspace.index().entries() {
            found.extend(entry.is_roadmap.then(|| entry.file.path.clone()));
            yaml.extend(is_yaml(&entry.file.path).then(|| entry.file.clone()));
        }
        // One that cannot be read is offered, so that its preview can say why.
        let judge = |place: usize, bytes: Result<&[u8]>| {
            found.extend(bytes.ok().is_none_or(may_be_roadmap).then(|| yaml[place].path.clone()));
        };
        workspace.read_each(&yaml, Phase::Reading, judge).await?;
        self.0.replace(found);
        self.1.replace(others.into_iter().filter(is_plan_format).collect());
        Ok(())
    }

    /// The roadmaps that were last looked for, then canvases and spreadsheets. With a search, every file that fits it, those first.
    pub fn suggest(&self, workspace: &Workspace, typed: &str) -> Vec<RoadmapFile> {
        let (index, known, filter) = (workspace.index(), self.0.borrow(), NameFilter::for_paths(typed));
        let roadmaps: HashSet<_> = known.iter().collect();
        let mut found = Vec::new();
        let others = self.1.borrow();
        for path in index.entries().iter().map(|entry| &entry.file.path).chain(others.iter()) {
            let is_roadmap = roadmaps.contains(path);
            if is_roadmap || !filter.is_blank() || is_plan_format(path) {
                found.extend(filter.fit_path(path.as_str()).map(|fit| (is_roadmap, fit, path)));
            }
        }
        found.order_by_key(|&(is_roadmap, fit, _)| (!is_roadmap, fit));
        let listed = found.into_iter().take(FILES_LISTED);
        listed.map(|(is_roadmap, _, path)| RoadmapFile { path: path.clone(), is_roadmap }).collect()
    }
}

/// For a menu, which cannot wait: any YAML file, canvas or spreadsheet might, and notes are judged as of the last refresh.
pub fn may_hold_roadmap(workspace: &Workspace, path: &VaultPath) -> bool {
    is_yaml(path) || is_plan_format(path) || workspace.index().get(path).is_some_and(|entry| entry.is_roadmap)
}

fn is_yaml(path: &VaultPath) -> bool {
    path.has_extension("yaml") || path.has_extension("yml")
}

fn is_plan_format(path: &VaultPath) -> bool {
    ["canvas", "csv", "tsv", "mmd"].iter().any(|extension| path.has_extension(extension))
}
