//! Folders to pick from.

use super::Workspace;
use crate::base::name_filter::NameFilter;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::text::natural_order;

impl Workspace {
    /// Those of `folders` that may hold the learner's notes and fit what was typed, the closest first.
    pub fn match_folders(&self, folders: Vec<VaultPath>, typed: &str, most: usize) -> Vec<VaultPath> {
        let (filter, index) = (NameFilter::for_paths(typed), self.index());
        let ours = index.record_folders();
        let offered = folders.into_iter().filter(|it| !it.is_hidden() && !ours.contains(it.as_str()));
        let mut found: Vec<_> = offered.filter_map(|it| Some((filter.fit_path(it.as_str())?, it))).collect();
        found.order_by(|a, b| a.0.cmp(&b.0).then_with(|| natural_order(a.1.as_str(), b.1.as_str())));
        found.into_iter().take(most).map(|(_, folder)| folder).collect()
    }
}
