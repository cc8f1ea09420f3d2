//! Thins a graph to what is worth drawing: groups of topics in layers, and the links that no others imply.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use crate::base::order::Order;
use crate::graph::Graph;

/// Topics with the same prerequisites and the same dependents, which can therefore share their lines.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct MapGroup {
    /// 0 holds the foundations.
    pub layer: usize,
    /// Indices into the map's `topics`.
    pub topics: Vec<usize>,
}

/// Each topic of the group `to` needs each of the group `from`. Only a cycle's links can lead upwards.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
pub struct MapLink {
    pub from: usize,
    pub to: usize,
    pub in_cycle: bool,
}

pub struct Diagram {
    pub groups: Vec<MapGroup>,
    pub links: Vec<MapLink>,
}

impl Diagram {
    /// `cyclic_groups` holds, for each topic that lies on a cycle, the number of its cyclic group.
    pub fn of(graph: &Graph, cyclic_groups: &[Option<usize>]) -> Self {
        let (acyclic, _) = graph.without_cycles(|_, _| 0);
        let (needs, layers) = (acyclic.without_implied_edges(), acyclic.layers());
        let unlocks = needs.reversed();
        let (mut groups, mut by_connections) = (Vec::<MapGroup>::new(), HashMap::new());
        let assign_group = |topic: usize| {
            // A topic on a cycle is a group of its own.
            let connections = (needs.needs(topic), unlocks.needs(topic), cyclic_groups[topic].map(|_| topic));
            let group = *by_connections.entry(connections).or_insert(groups.len());
            if group == groups.len() {
                groups.push(MapGroup { layer: layers[topic], topics: Vec::new() });
            }
            groups[group].topics.push(topic);
            group
        };
        let group_of: Vec<_> = (0..graph.len()).map(assign_group).collect();
        let mut links = Vec::new();
        for topic in 0..graph.len() {
            for &needed in graph.needs(topic) {
                let in_cycle =
                    cyclic_groups[topic].is_some() && cyclic_groups[topic] == cyclic_groups[needed];
                if in_cycle || needs.needs(topic).binary_search(&needed).is_ok() {
                    links.push(MapLink { from: group_of[needed], to: group_of[topic], in_cycle });
                }
            }
        }
        links.order();
        links.dedup();
        Self { groups, links }
    }

    /// Roughly, how many pieces of line there are to lay out. Links from one group share theirs.
    pub fn line_segments(&self) -> usize {
        let mut longest = vec![0; self.groups.len()];
        for link in &self.links {
            let span = self.groups[link.to].layer.saturating_sub(self.groups[link.from].layer + 1);
            longest[link.from] = span.max(longest[link.from]);
        }
        self.links.len() + longest.iter().sum::<usize>()
    }
}
