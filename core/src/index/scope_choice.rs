//! The tracks, folders and tags that there are to narrow to.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use tsify::Tsify;

use super::{Curriculum, ScopePart};
use crate::base::name_filter::NameFilter;
use crate::base::order::Order;
use crate::base::text::{count, fold, natural_order};

/// Something to narrow to.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct ScopeChoice {
    pub part: ScopePart,
    pub name: String,
    pub topics: usize,
    /// `12 topics in this folder`.
    pub description: String,
}

impl ScopeChoice {
    pub fn new(part: ScopePart, name: String, topics: usize) -> Self {
        let relation = match part {
            ScopePart::Where | ScopePart::Tag => "with",
            ScopePart::LinkedFrom => "linked from",
            _ => "in",
        };
        Self {
            part,
            name,
            topics,
            description: format!("{} {relation} this {}", count(topics, "topic"), part.noun()),
        }
    }

    /// Tracks, then folders, then tags: those with every typed word in their name.
    pub fn matching(curriculum: &Curriculum, typed: &str) -> Vec<Self> {
        let topics = curriculum.topics();
        let folders = topics.iter().flat_map(|topic| topic.path.folders());
        let tags = topics.iter().flat_map(|topic| &topic.tags).map(String::as_str);
        let mut choices = Self::tracks(curriculum);
        choices.extend(Self::tally(ScopePart::Folder, folders));
        choices.extend(Self::tally(ScopePart::Tag, tags));
        let filter = NameFilter::new(typed.trim_start_matches('#'));
        choices.retain(|choice| filter.fit(&choice.name).is_some());
        choices
    }

    pub(super) fn tracks(curriculum: &Curriculum) -> Vec<Self> {
        let placements = curriculum.topics().iter().flat_map(|topic| &topic.tracks);
        let mut merged = BTreeMap::<_, Self>::new();
        for choice in Self::tally(ScopePart::Track, placements.map(|placement| placement.track.as_str())) {
            merged
                .entry(fold(&choice.name))
                .and_modify(|same| {
                    *same = Self::new(same.part, same.name.clone(), same.topics + choice.topics)
                })
                .or_insert(choice);
        }
        merged.into_values().collect()
    }

    pub fn tally<'a>(part: ScopePart, names: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut counts = HashMap::<_, usize>::new();
        names.for_each(|name| *counts.entry(name).or_default() += 1);
        let mut choices: Vec<_> =
            counts.into_iter().map(|(name, topics)| Self::new(part, name.to_owned(), topics)).collect();
        choices.order_by(|a, b| natural_order(&a.name, &b.name));
        choices
    }
}
