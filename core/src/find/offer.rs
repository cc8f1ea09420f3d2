//! Which matches of a layer a shell lists, and which of them a bare answer means.

use serde::Serialize;
use tsify::Tsify;

use super::layer::{Found, Layer};
use crate::vault::Shell;

/// The list of a [`Layer`] by that name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Candidates,
    Best,
    Notes,
}

#[derive(Debug, Clone, Copy, Serialize, Tsify)]
pub struct Choice {
    pub group: Group,
    pub place: usize,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct Offer {
    /// Group after group, and no folder twice.
    pub choices: Vec<Choice>,
    /// How many of the layer's candidates are not among them.
    pub hidden: usize,
    /// The choice that Enter confirms.
    pub likeliest: usize,
    /// The choice to drill into without asking which.
    pub obvious: Option<usize>,
}

impl Offer {
    /// Few enough to fit on a screen, with the best matches in sight below the candidates.
    pub(super) fn brief(layer: &Layer, shell: Shell) -> Self {
        match shell {
            _ if layer.query.is_empty() => Self::whole(layer),
            Shell::Plugin => Self::of(layer, 4, usize::MAX),
            Shell::Terminal => Self::of(layer, 7, 5),
        }
    }

    pub(super) fn whole(layer: &Layer) -> Self {
        Self::of(layer, usize::MAX, usize::MAX)
    }

    fn of(layer: &Layer, most_candidates: usize, most_others: usize) -> Self {
        let candidates = &layer.candidates[..layer.candidates.len().min(most_candidates)];
        let among_candidates = |found: &Found| candidates.iter().position(|each| each.path == found.path);
        let best =
            (0..layer.best.len().min(most_others)).filter(|&at| among_candidates(&layer.best[at]).is_none());
        let in_group = |group| move |place| Choice { group, place };
        let mut choices: Vec<_> = (0..candidates.len()).map(in_group(Group::Candidates)).collect();
        choices.extend(best.map(in_group(Group::Best)));
        choices.extend((0..layer.notes.len().min(most_others)).map(in_group(Group::Notes)));
        // A first candidate that only leads to the match is not what the learner is after.
        let only_leads = candidates.first().is_some_and(|first| first.below.is_some());
        let deeper = layer.best.first().filter(|_| only_leads);
        Self {
            choices,
            hidden: layer.candidates.len() - candidates.len(),
            likeliest: deeper.map_or(0, |best| among_candidates(best).unwrap_or(candidates.len())),
            obvious: (candidates.len() == 1).then_some(0),
        }
    }
}
