//! Narrows a draft to a scope, and puts it in the order of the scope's hub notes.

use foldhash::{HashMap, HashSet};

use super::LeftOut;
use crate::base::order::Order;
use crate::base::problem::{Code, Problem, Result};
use crate::course::roadmap_yaml::YamlEntry;
use crate::graph::Graph;
use crate::index::Scope;
use crate::vault::FileInfo;
use crate::workspace::Workspace;

pub async fn narrow(
    workspace: &Workspace,
    scope: &Scope,
    files: &mut Vec<FileInfo>,
    left_out: &mut Vec<LeftOut>,
) -> Result<()> {
    if *scope == Scope::default() {
        return Ok(());
    }
    let within: HashSet<_> = workspace.notes_within(scope).await?.into_iter().collect();
    if within.is_empty() {
        let names: Vec<_> =
            scope.names().into_iter().map(|it| format!("the {} {}", it.part.noun(), it.name)).collect();
        return Err(Problem::usage(Code::NoTopics, format!("No note matches {}.", names.join(" and "))));
    }
    files.retain(|file| within.contains(&file.path));
    left_out.retain(|note| within.contains(&note.path));
    Ok(())
}

/// Each still comes after those that it needs.
pub fn in_hub_order(entries: Vec<YamlEntry>, scope: &Scope) -> Vec<YamlEntry> {
    let places = scope.hub_order();
    if places.is_empty() {
        return entries;
    }
    let mut order: Vec<_> =
        entries.iter().map(|entry| places.get(&entry.path).copied().unwrap_or(0)).zip(0..).collect();
    order.order();
    let order: Vec<usize> = order.into_iter().map(|(_, at)| at).collect();
    let by_id: HashMap<String, usize> = entries.iter().map(|entry| entry.id.to_string()).zip(0..).collect();
    let needs = |entry: &YamlEntry| {
        entry.needs.iter().flatten().filter_map(|it| by_id.get(&it.name).copied()).collect()
    };
    let graph = Graph::new(entries.iter().map(needs).collect()).subgraph(&order);
    let mut entries: Vec<_> = entries.into_iter().map(Some).collect();
    graph.study_order().into_iter().filter_map(|at| entries[order[at]].take()).collect()
}
