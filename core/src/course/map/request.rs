//! Which topics a map is asked to cover, and the search among them.

use serde::Deserialize;
use tsify::Tsify;

use crate::course::in_course_order;
use crate::index::Curriculum;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::sieve::Sieve;
use crate::sorting::Arrange;
use crate::study::Scope;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct MapRequest {
    pub scope: Scope,
    /// The path of the topic to show the neighbourhood of, if the scope is too large to show.
    pub near: Option<String>,
    /// Show only what `near` builds on and leads to, from the whole vault.
    pub surroundings: bool,
}

impl MapRequest {
    pub(super) fn centre(&self, curriculum: &Curriculum) -> Option<usize> {
        curriculum.at(&VaultPath::exact(self.near.as_ref()?).ok()?)
    }

    /// In the course's order, or for surroundings the nearest first.
    pub(super) fn members(&self, curriculum: &Curriculum) -> Result<Vec<usize>> {
        if !self.surroundings {
            return Ok(in_course_order(curriculum, &self.scope, self.scope.members(curriculum)?));
        }
        let Some(centre) = self.centre(curriculum) else { return Ok(Vec::new()) };
        let graph = curriculum.graph();
        let [before, after] = [graph, &graph.reversed()].map(|graph| graph.reach(&[centre], |_| true));
        let mut is_taken = vec![false; graph.len()];
        let in_turn = (0..before.len().max(after.len())).flat_map(|step| [before.get(step), after.get(step)]);
        Ok(in_turn
            .flatten()
            .copied()
            .filter(|&topic| !std::mem::replace(&mut is_taken[topic], true))
            .collect())
    }

    /// The topics of the scope, shown or not, with every typed word in their title. The closest come first.
    pub fn search(&self, curriculum: &Curriculum, typed: &str) -> Result<Vec<usize>> {
        let sieve = Sieve::new(typed);
        let members = if sieve.is_blank() { Vec::new() } else { self.members(curriculum)? };
        let fit = |number: usize| Some((sieve.fit(&curriculum.topics()[number].title)?, number));
        let mut found: Vec<_> = members.into_iter().filter_map(fit).collect();
        found.arrange_by_key(|(fit, _)| *fit);
        Ok(found.into_iter().map(|(_, number)| number).collect())
    }
}
