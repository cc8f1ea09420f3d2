//! Thins a graph to what is worth drawing: groups of topics in layers, and the links that no others imply.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use crate::graph::Graph;
use crate::sorting::Arrange;

/// Topics that need the same and unlock the same, and so can share their lines.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct MapGroup {
    /// 0 holds the foundations.
    pub layer: usize,
    /// Places among the map's topics.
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
    /// `knots` gives the knot of each topic that lies on a cycle.
    pub fn of(graph: &Graph, knots: &[Option<usize>]) -> Self {
        let (untangled, _) = graph.untangled(|_, _| 0);
        let (needs, layers) = (untangled.without_implied_edges(), untangled.layers());
        let unlocks = needs.reversed();
        let (mut groups, mut by_likeness) = (Vec::<MapGroup>::new(), HashMap::new());
        let place = |topic: usize| {
            let likeness = (needs.needs(topic), unlocks.needs(topic), knots[topic].map(|_| topic));
            let group = *by_likeness.entry(likeness).or_insert(groups.len());
            if group == groups.len() {
                groups.push(MapGroup { layer: layers[topic], topics: Vec::new() });
            }
            groups[group].topics.push(topic);
            group
        };
        let group_of: Vec<_> = (0..graph.len()).map(place).collect();
        let mut links = Vec::new();
        for topic in 0..graph.len() {
            for &needed in graph.needs(topic) {
                let in_cycle = knots[topic].is_some() && knots[topic] == knots[needed];
                if in_cycle || needs.needs(topic).binary_search(&needed).is_ok() {
                    links.push(MapLink { from: group_of[needed], to: group_of[topic], in_cycle });
                }
            }
        }
        links.arrange();
        links.dedup();
        Self { groups, links }
    }

    /// Roughly, how many pieces of line there are to lay out. Links from one group share theirs.
    pub fn intricacy(&self) -> usize {
        let mut longest = vec![0; self.groups.len()];
        for link in &self.links {
            let span = self.groups[link.to].layer.saturating_sub(self.groups[link.from].layer + 1);
            longest[link.from] = span.max(longest[link.from]);
        }
        self.links.len() + longest.iter().sum::<usize>()
    }
}
