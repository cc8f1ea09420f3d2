//! Narrows the vault to one course: a track, a folder, a tag or a goal.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::state::unmet;
use crate::index::Curriculum;
use crate::note::tags::TagFilter;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::sieve::Sieve;
use crate::sorting::Arrange;
use crate::text::{closest, excerpt, fold, natural_order};
use crate::topic::{Placement, Topic, TopicId};

/// A topic must fit every part that is given. Letter case does not matter, except in a goal.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Scope {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// This topic, and the unmastered prerequisites that stand before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<TopicId>,
}

impl Scope {
    /// The numbers of the topics within, ascending. A part that fits no topic is refused, as a likely slip.
    pub fn members(&self, curriculum: &Curriculum) -> Result<Vec<usize>> {
        let topics = curriculum.topics();
        let mut inside = vec![true; topics.len()];
        let mut keep = |fits: &dyn Fn(usize) -> bool| {
            (0..topics.len()).fold(false, |any, number| {
                let fits = fits(number);
                inside[number] &= fits;
                any | fits
            })
        };
        if let Some(track) = &self.track {
            let wanted = fold(track.trim());
            if !keep(&|number| placement(&topics[number], &wanted).is_some()) {
                return Err(unknown_track(curriculum, track));
            }
        }
        if let Some(typed) = self.folder.as_ref().filter(|typed| typed.trim() != "/") {
            let folder = VaultPath::typed(&fold(typed))?;
            let holds = |path: &str| {
                folder.is_root()
                    || fold(path).strip_prefix(folder.as_str()).is_some_and(|rest| rest.starts_with('/'))
            };
            if !keep(&|number| holds(topics[number].path.as_str())) {
                return Err(Problem::usage(format!("No topic is in the folder \"{}\".", excerpt(typed))));
            }
        }
        if let Some(tag) = &self.tag {
            let filter = TagFilter::new(std::slice::from_ref(tag));
            if !keep(&|number| filter.admits(&topics[number].tags)) {
                return Err(Problem::usage(format!("No topic has the tag \"{}\".", excerpt(tag))));
            }
        }
        if let Some(id) = &self.goal {
            let gone = || Problem::usage(format!("The goal {} is no longer a topic.", excerpt(id.as_str())));
            let way = way_to(curriculum, curriculum.with_id(id.as_str()).ok_or_else(gone)?);
            keep(&|number| way[number]);
        }
        Ok((0..topics.len()).filter(|number| inside[*number]).collect())
    }

    /// Gives a topic's place in the chosen track, or else its earliest in any. Those without come last.
    pub fn roadmap_order(&self) -> impl Fn(&Topic) -> u32 {
        let track = self.track.as_deref().map(|track| fold(track.trim()));
        move |topic| {
            let position = match &track {
                Some(track) => placement(topic, track).and_then(|placement| placement.position),
                None => topic.tracks.iter().filter_map(|placement| placement.position).min(),
            };
            position.unwrap_or(u32::MAX)
        }
    }
}

fn placement<'a>(topic: &'a Topic, folded_track: &str) -> Option<&'a Placement> {
    topic.tracks.iter().find(|placement| fold(&placement.track) == folded_track)
}

fn unknown_track(curriculum: &Curriculum, typed: &str) -> Problem {
    let tracks = ScopeChoice::tracks(curriculum);
    let names = || tracks.iter().map(|choice| choice.name.as_str());
    let hint = match closest(typed, names()) {
        Some(name) => format!("Did you mean \"{name}\"?"),
        None if tracks.is_empty() => "Importing a roadmap makes a track.".to_owned(),
        None => format!("There is: {}.", excerpt(&names().collect::<Vec<_>>().join(", "))),
    };
    Problem::usage(format!("There is no track \"{}\".", excerpt(typed))).hint(hint)
}

/// By topic number: whether it is the goal, or must be mastered to reach it.
fn way_to(curriculum: &Curriculum, goal: usize) -> Vec<bool> {
    let mut on_the_way = vec![false; curriculum.topics().len()];
    let mut pending = vec![goal];
    while let Some(number) = pending.pop() {
        if !std::mem::replace(&mut on_the_way[number], true) {
            pending.extend(unmet(curriculum, number));
        }
    }
    on_the_way
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ScopePart {
    Track,
    Folder,
    Tag,
    Goal,
}

/// Something to narrow to.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct ScopeChoice {
    pub part: ScopePart,
    pub name: String,
    pub topics: usize,
}

impl ScopeChoice {
    /// Tracks, then folders, then tags: those with every typed word in their name.
    pub fn matching(curriculum: &Curriculum, typed: &str) -> Vec<Self> {
        let topics = curriculum.topics();
        let folders = topics.iter().flat_map(|topic| {
            let path = topic.path.as_str();
            path.match_indices('/').map(move |(at, _)| &path[..at])
        });
        let tags = topics.iter().flat_map(|topic| &topic.tags).map(String::as_str);
        let mut choices = Self::tracks(curriculum);
        choices.extend(Self::tally(ScopePart::Folder, folders));
        choices.extend(Self::tally(ScopePart::Tag, tags));
        let sieve = Sieve::new(typed.trim_start_matches('#'));
        choices.retain(|choice| sieve.fit(&choice.name).is_some());
        choices
    }

    fn tracks(curriculum: &Curriculum) -> Vec<Self> {
        let placements = curriculum.topics().iter().flat_map(|topic| &topic.tracks);
        let mut merged = BTreeMap::<_, Self>::new();
        for choice in Self::tally(ScopePart::Track, placements.map(|placement| placement.track.as_str())) {
            merged
                .entry(fold(&choice.name))
                .and_modify(|same| same.topics += choice.topics)
                .or_insert(choice);
        }
        merged.into_values().collect()
    }

    fn tally<'a>(part: ScopePart, names: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let mut counts = HashMap::<_, usize>::new();
        names.for_each(|name| *counts.entry(name).or_default() += 1);
        let mut choices: Vec<_> =
            counts.into_iter().map(|(name, topics)| Self { part, name: name.to_owned(), topics }).collect();
        choices.arrange_by(|a, b| natural_order(&a.name, &b.name));
        choices
    }
}
