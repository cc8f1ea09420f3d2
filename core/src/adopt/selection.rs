//! The fate of each note in an adoption, and the reason.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{AdoptRequest, Patterns, Special, SpecialPaths};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::index::Index;
use crate::note::tags::TagFilter;
use crate::note::{Note, Title};
use crate::topic::TopicId;
use crate::workspace::{Settings, is_a_record};

/// What reading a note showed, whatever the filters are.
#[derive(Debug, Clone)]
pub enum Standing {
    Topic,
    /// One of PALEE's own files, which gets no row.
    Record,
    Doubtful(Box<Problem>),
    /// `tags` is only filled in where a filter needs it.
    Adoptable {
        title: Title,
        special: Option<Special>,
        tags: Option<Vec<String>>,
    },
}

impl Standing {
    pub fn of(note: &Note, path: &VaultPath, with_tags: bool) -> Result<Self> {
        Ok(match TopicId::of(note)? {
            Some(_) => Self::Topic,
            None => Self::Adoptable {
                title: note.title_alone(path),
                special: Special::of(note, path),
                tags: with_tags.then(|| note.tags()),
            },
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum AdoptionFate {
    Adopt,
    AlreadyTopic,
    /// Left out by a pattern.
    Excluded,
    /// One of the [`Special`] kinds.
    SetAside,
    /// Left out by the tag filter.
    Untagged,
    /// It lacks the property, or the hub note does not link to it.
    Unmatched,
    Unticked,
    Attention,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct AdoptionRow {
    pub path: VaultPath,
    pub fate: AdoptionFate,
    /// The title that it gets, for a note that is adopted or only unticked.
    pub title: Option<String>,
    /// Whether that title is not simply the note's name.
    pub is_retitled: bool,
    /// Empty for a note that is adopted.
    pub reason: Cow<'static, str>,
    /// For a note that needs attention.
    pub problem: Option<Box<Problem>>,
}

impl AdoptionRow {
    pub fn attention(path: &VaultPath, problem: Problem) -> Self {
        let reason = problem.message.clone().into();
        Self {
            path: path.clone(),
            fate: AdoptionFate::Attention,
            title: None,
            is_retitled: false,
            reason,
            problem: Some(Box::new(problem.at(path))),
        }
    }

    /// Why a note that was asked for by name is not adopted.
    pub(super) fn refusal(&self) -> Option<Problem> {
        match self.fate {
            AdoptionFate::AlreadyTopic => {
                Some(Problem::usage(Code::AlreadyTopic, "It is already adopted as a topic.").at(&self.path))
            }
            _ => Some(self.problem.as_deref()?.clone().of_kind(ProblemKind::Usage)),
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Tsify)]
pub struct AdoptionCounts {
    pub adopt: usize,
    pub already_topic: usize,
    pub excluded: usize,
    pub set_aside: usize,
    pub untagged: usize,
    pub unmatched: usize,
    pub unticked: usize,
    pub attention: usize,
}

impl AdoptionCounts {
    pub fn of(rows: &[AdoptionRow]) -> Self {
        let count = |fate| rows.iter().filter(|row| row.fate == fate).count();
        Self {
            adopt: count(AdoptionFate::Adopt),
            already_topic: count(AdoptionFate::AlreadyTopic),
            excluded: count(AdoptionFate::Excluded),
            set_aside: count(AdoptionFate::SetAside),
            untagged: count(AdoptionFate::Untagged),
            unmatched: count(AdoptionFate::Unmatched),
            unticked: count(AdoptionFate::Unticked),
            attention: count(AdoptionFate::Attention),
        }
    }
}

/// The filters of a request, ready to judge notes.
pub struct Selection {
    include: Patterns,
    exclude: Patterns,
    always_excluded: Patterns,
    tags: TagFilter,
    /// The notes that fit the properties and hub notes, if any are asked for.
    pub within: Option<HashSet<VaultPath>>,
    has_hubs: bool,
    unticked: HashSet<VaultPath>,
    /// None where special notes are wanted too.
    set_aside: Option<SpecialPaths>,
}

impl Selection {
    /// A note that is asked for by name is neither set aside nor excluded by the settings.
    pub fn new(
        request: &AdoptRequest,
        settings: &Settings,
        index: &Index,
        special: SpecialPaths,
        is_one_note: bool,
    ) -> Result<Self> {
        let from_settings = if is_one_note { &[] } else { std::slice::from_ref(&settings.always_exclude) };
        let in_settings =
            |problem: Problem| problem.hint("Mend it in PALEE's settings, under what is always excluded.");
        Ok(Self {
            include: Patterns::new(&request.include, index)?,
            exclude: Patterns::new(&request.exclude, index)?,
            always_excluded: Patterns::new(from_settings, index).map_err(in_settings)?,
            tags: TagFilter::new(&request.tags),
            within: None,
            has_hubs: !request.hubs.is_empty(),
            unticked: request.unticked.iter().cloned().collect(),
            set_aside: (!request.include_special && !is_one_note).then_some(special),
        })
    }

    pub fn near_misses(&self, rows: &[AdoptionRow]) -> Vec<Problem> {
        let notes: Vec<_> = rows.iter().map(|row| &row.path).collect();
        [self.include.near_misses(&notes), self.exclude.near_misses(&notes)].concat()
    }

    pub fn needs_tags(&self) -> bool {
        !self.tags.is_empty()
    }

    /// `chosen` is the folder through which the note came into the request.
    pub fn judge(&self, path: &VaultPath, chosen: &VaultPath, standing: &Standing) -> AdoptionRow {
        let row = |fate, reason| AdoptionRow {
            path: path.clone(),
            fate,
            title: None,
            is_retitled: false,
            reason,
            problem: None,
        };
        let is_outside = self.within.as_ref().is_some_and(|within| !within.contains(path));
        let unmatched = || row(AdoptionFate::Unmatched, "Does not match the property or hub note".into());
        let (special, tags) = match (standing, self.left_out(path, chosen)) {
            (Standing::Record, _) => return AdoptionRow::attention(path, is_a_record()),
            (Standing::Topic, _) => return row(AdoptionFate::AlreadyTopic, "Already a topic".into()),
            (_, Some((fate, reason))) => return row(fate, reason),
            // One that cannot be read may well have the property.
            (Standing::Doubtful(_), None) if is_outside && self.has_hubs => return unmatched(),
            (Standing::Doubtful(problem), None) => return AdoptionRow::attention(path, (**problem).clone()),
            (Standing::Adoptable { special, tags, .. }, None) => (special, tags),
        };
        if is_outside {
            unmatched()
        } else if let Some(special) = special.filter(|_| self.set_aside.is_some()) {
            row(AdoptionFate::SetAside, special.reason().into())
        } else if !self.tags.admits(tags.as_deref().unwrap_or_default()) {
            row(AdoptionFate::Untagged, "Has none of the tags".into())
        } else if self.unticked.contains(path) {
            row(AdoptionFate::Unticked, "Unticked".into())
        } else {
            row(AdoptionFate::Adopt, "".into())
        }
    }

    /// By its path alone.
    fn left_out(&self, path: &VaultPath, chosen: &VaultPath) -> Option<(AdoptionFate, Cow<'static, str>)> {
        if let Some(pattern) = self.always_excluded.matching(path, chosen) {
            Some((AdoptionFate::Excluded, format!("Always excluded by {pattern}").into()))
        } else if let Some(pattern) = self.exclude.matching(path, chosen) {
            Some((AdoptionFate::Excluded, format!("Excluded by {pattern}").into()))
        } else if !self.include.is_empty() && self.include.matching(path, chosen).is_none() {
            Some((AdoptionFate::Excluded, "Matches no include pattern".into()))
        } else {
            let special = self.set_aside.as_ref()?.kind_of(path)?;
            Some((AdoptionFate::SetAside, special.reason().into()))
        }
    }
}
