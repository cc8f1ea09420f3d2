//! Which matches of a layer a shell lists, and which of them is the default.

use serde::Serialize;
use tsify::Tsify;

use super::layer::{Found, Layer};
use crate::vault::Shell;

/// One of the four lists of a [`Layer`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Here,
    Candidates,
    Best,
    Notes,
}

/// A row to list: the result at index `place` of that group.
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
        let mut choices: Vec<_> = (0..layer.here.len()).map(in_group(Group::Here)).collect();
        let first = choices.len();
        choices.extend((0..candidates.len()).map(in_group(Group::Candidates)));
        choices.extend(best.map(in_group(Group::Best)));
        choices.extend((0..layer.notes.len().min(most_others)).map(in_group(Group::Notes)));
        Self {
            hidden: layer.candidates.len() - candidates.len(),
            likeliest: likeliest(layer, &choices).unwrap_or(0),
            obvious: (candidates.len() == 1).then_some(first),
            choices,
        }
    }
}

/// What is named exactly, a folder before a note. Else the first candidate, unless something matches better.
fn likeliest(layer: &Layer, choices: &[Choice]) -> Option<usize> {
    let listed = || {
        choices.iter().map(|choice| match choice.group {
            Group::Here => &layer.here[choice.place],
            Group::Candidates => &layer.candidates[choice.place],
            Group::Best => &layer.best[choice.place],
            Group::Notes => &layer.notes[choice.place],
        })
    };
    if let Some(exact) = listed().position(|found| found.is_exact) {
        return Some(exact);
    }
    let first = layer.candidates.first()?;
    // If the first candidate only contains the match further down, that match is the better default.
    let below = layer.best.first().filter(|_| first.below.is_some()).unwrap_or(first);
    let likeliest = layer.here.first().filter(|here| here.score >= below.score).unwrap_or(below);
    listed().position(|found| found.path == likeliest.path)
}
