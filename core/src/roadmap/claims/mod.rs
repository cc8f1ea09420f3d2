//! Decides which of the vault's topics each entry of a roadmap means, wherever their notes lie now.
//!
//! An id that PALEE generated means one note. Any other id is only the roadmap's own word: another course
//! may use it too, and a revision may give it to another subject. So it needs more evidence.

mod takeovers;

use std::collections::{HashMap, HashSet};

use super::past::Past;
use super::{Entry, Roadmap};
use crate::base::order::Order;
use crate::base::problem::{Code, Problem};
use crate::base::text::{excerpt, fold};
use crate::index::Curriculum;
use crate::topic::{ImportedEntry, NameMark, Topic};
use crate::vault::Pacer;

/// Entries and topics go by their numbers in the roadmap and in the curriculum.
pub struct Claims<'a> {
    roadmap: &'a Roadmap,
    curriculum: &'a Curriculum,
    /// For each entry, the topic at its path.
    at_path: Vec<Option<usize>>,
    /// For each entry with a path, what its note will remember of it.
    marks: Vec<Option<ImportedEntry>>,
    /// The topics that have an id as their own, as an alias, or in some roadmap.
    holders: HashMap<&'a str, Vec<usize>>,
    /// The folded names under which this course was imported before.
    tracks: HashSet<String>,
    claimed: Vec<Option<usize>>,
    is_claimed: Vec<bool>,
    /// For an entry that fits a note and its copy alike, or whose path holds another subject.
    doubts: HashMap<usize, Problem>,
}

impl<'a> Claims<'a> {
    /// Each kind of evidence is tried for all entries before the next, so their order decides nothing.
    pub async fn new(
        roadmap: &'a Roadmap,
        curriculum: &'a Curriculum,
        at_path: Vec<Option<usize>>,
        past: &Past,
        pacer: Pacer<'_>,
    ) -> Result<Self, Problem> {
        let track = NameMark::of(&roadmap.title);
        let mut marks = Vec::with_capacity(roadmap.entries.len());
        for (number, entry) in roadmap.entries.iter().enumerate() {
            pacer.step(number).await?;
            marks.push(
                entry.path.as_ref().map(|path| ImportedEntry::new(&entry.id, track, &entry.title, path)),
            );
        }
        let mut claims = Self {
            roadmap,
            curriculum,
            at_path,
            marks,
            holders: holders_in(curriculum),
            tracks: HashSet::new(),
            claimed: vec![None; roadmap.entries.len()],
            is_claimed: vec![false; curriculum.topics().len()],
            doubts: HashMap::new(),
        };
        claims.claim(Self::holders_for, |claims, entry, _| claims.entry(entry).id.is_generated());
        pacer.checkpoint().await?;
        claims.claim(|claims, entry| claims.at_path[entry].as_slice().into(), Self::titles_agree);
        pacer.checkpoint().await?;
        claims.claim(Self::holders_for, |claims, entry, topic| claims.is_unchanged(entry, topic, past));
        pacer.checkpoint().await?;
        claims.tracks = claims.former_tracks();
        pacer.checkpoint().await?;
        claims.claim(Self::holders_for, |claims, entry, topic| {
            (topic.tracks.is_empty() || claims.is_in_course(topic)) && claims.titles_agree(entry, topic)
        });
        pacer.checkpoint().await?;
        claims.claim_renumbered();
        pacer.checkpoint().await?;
        claims.refuse_takeovers();
        Ok(claims)
    }

    /// None for an entry that is left to its path.
    pub fn topic_of(&self, entry: usize) -> Result<Option<&'a Topic>, Problem> {
        match self.claimed[entry] {
            Some(topic) => Ok(Some(self.topic(topic))),
            None => self.doubts.get(&entry).cloned().map_or(Ok(None), Err),
        }
    }

    /// What the entry's note will remember of it.
    pub fn mark_of(&self, entry: usize) -> Option<&ImportedEntry> {
        self.marks[entry].as_ref()
    }

    pub fn holders_of(&self, id: &str) -> impl Iterator<Item = &'a Topic> {
        self.holders.get(id).into_iter().flatten().map(|&topic| self.topic(topic))
    }

    pub fn is_in_course(&self, topic: &Topic) -> bool {
        topic.tracks.iter().any(|placement| self.tracks.contains(&fold(&placement.track)))
    }

    /// Whether another course has the roadmap's name already.
    pub fn has_namesake(&self) -> bool {
        !self.tracks.contains(&fold(&self.roadmap.title))
            && self.curriculum.topics().iter().any(|topic| self.is_in_track(topic))
    }

    /// By the roadmap's name alone.
    pub fn is_in_track(&self, topic: &Topic) -> bool {
        topic.tracks.iter().any(|placement| fold(&placement.track) == fold(&self.roadmap.title))
    }

    fn entry(&self, entry: usize) -> &'a Entry {
        &self.roadmap.entries[entry]
    }

    fn topic(&self, topic: usize) -> &'a Topic {
        &self.curriculum.topics()[topic]
    }

    fn holders_for(&self, entry: usize) -> Vec<usize> {
        self.holders.get(self.entry(entry).id.as_str()).cloned().unwrap_or_default()
    }

    /// Gives each entry without a topic the free one among its `candidates` that `fits`.
    fn claim(
        &mut self,
        candidates: impl Fn(&Self, usize) -> Vec<usize>,
        fits: impl Fn(&Self, usize, &Topic) -> bool,
    ) {
        for entry in 0..self.claimed.len() {
            if self.claimed[entry].is_some() {
                continue;
            }
            let mut found = candidates(self, entry);
            found.retain(|&topic| !self.is_claimed[topic] && fits(self, entry, self.topic(topic)));
            found.order_by_key(|&topic| {
                (Some(topic) != self.at_path[entry], self.topic(topic).id != self.entry(entry).id)
            });
            match found[..] {
                [one, other, ..]
                    if Some(one) != self.at_path[entry] && self.topic(one).id == self.topic(other).id =>
                {
                    self.doubts.insert(entry, same_id(self.topic(one), self.topic(other)));
                }
                [topic, ..] => (self.claimed[entry], self.is_claimed[topic]) = (Some(topic), true),
                [] => {}
            }
        }
    }

    /// With the topic's title now, or as it was imported. A list of links gives no titles.
    fn titles_agree(&self, entry: usize, topic: &Topic) -> bool {
        let title = &self.entry(entry).title;
        let was_its_title = |mark: &ImportedEntry| topic.entries.iter().any(|old| old.title == mark.title);
        title.is_empty()
            || fold(title) == fold(&topic.title)
            || self.mark_of(entry).is_some_and(was_its_title)
    }

    /// In whichever track, since a roadmap may have been renamed.
    fn is_unchanged(&self, entry: usize, topic: &Topic, past: &Past) -> bool {
        let (Entry { title, path, .. }, mark) = (self.entry(entry), self.mark_of(entry));
        let (Some(path), Some(mark)) = (path, mark) else { return false };
        match &topic.entries[..] {
            [] => past.had_entry(topic, title, path),
            entries => entries.iter().any(|old| (old.title, old.path) == (mark.title, mark.path)),
        }
    }

    /// The track of the roadmap's name, unless nothing but the name is alike, as with two files called
    /// `roadmap.yaml`. Also a track in which half of the entries have been found under their ids.
    fn former_tracks(&self) -> HashSet<String> {
        let (name, entries) = (fold(&self.roadmap.title), &self.roadmap.entries);
        let has_name = |topic: &Topic| topic.tracks.iter().any(|placement| fold(&placement.track) == name);
        let (mut found_in, mut has_found_any) = (HashMap::<_, usize>::new(), false);
        for entry in 0..entries.len() {
            let Some(topic) = self.claimed[entry].or(self.at_path[entry]) else { continue };
            has_found_any |= has_name(self.topic(topic));
            if self.claimed[entry].is_some() && self.holders_for(entry).contains(&topic) {
                for placement in &self.topic(topic).tracks {
                    *found_in.entry(fold(&placement.track)).or_default() += 1;
                }
            }
        }
        let members = self.curriculum.topics().iter().filter(|topic| has_name(topic));
        let titles: HashSet<_> = members.map(|topic| fold(&topic.title)).collect();
        let alike = entries.iter().filter(|entry| titles.contains(&fold(&entry.title))).count();
        let is_same_course = has_found_any || 2 * alike > titles.len().min(entries.len());
        let renamed = found_in.into_iter().filter(|(_, found)| 2 * found >= entries.len());
        renamed.map(|(track, _)| track).chain(is_same_course.then_some(name)).collect()
    }

    /// An entry with a new id finds the course's only free topic of its title, if the entry still has the
    /// path that it was imported with, if the topic's id has gone to another entry, or if the entry's id or
    /// path was another topic's.
    fn claim_renumbered(&mut self) {
        let (roadmap, track) = (self.roadmap, NameMark::of(&self.roadmap.title));
        let mut by_title = HashMap::<_, Vec<_>>::new();
        for number in (0..self.is_claimed.len()).filter(|&number| !self.is_claimed[number]) {
            let topic = self.topic(number);
            if self.is_in_course(topic) {
                let imported = topic.entries.iter().map(|old| old.title);
                for title in imported.chain([NameMark::of(&topic.title)]).collect::<HashSet<_>>() {
                    by_title.entry(title).or_default().push(number);
                }
            }
        }
        by_title.retain(|_, topics| topics.len() == 1);
        let ids: HashSet<_> = roadmap.entries.iter().map(|entry| &entry.id).collect();
        self.claim(
            |claims, entry| {
                claims.mark_of(entry).and_then(|mark| by_title.get(&mark.title)).cloned().unwrap_or_default()
            },
            |claims, entry, topic| {
                let has_path = |mark: &ImportedEntry| topic.entries.iter().any(|old| old.path == mark.path);
                let mut holders = claims.holders_of(claims.entry(entry).id.as_str());
                claims.at_path[entry].is_some()
                    || holders.any(|holder| claims.is_in_course(holder))
                    || ids.contains(topic.id_in(track))
                    || claims.mark_of(entry).is_some_and(has_path)
            },
        );
    }
}

fn holders_in(curriculum: &Curriculum) -> HashMap<&str, Vec<usize>> {
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (number, topic) in curriculum.topics().iter().enumerate() {
        for id in [&topic.id].into_iter().chain(&topic.aliases).chain(topic.entries.iter().map(|old| &old.id))
        {
            let topics = holders.entry(id.as_str()).or_default();
            if topics.last() != Some(&number) {
                topics.push(number);
            }
        }
    }
    holders
}

fn same_id(one: &Topic, other: &Topic) -> Problem {
    let message = format!("Both {} and {} have the id {}.", one.path, other.path, excerpt(one.id.as_str()));
    Problem::invalid(Code::DuplicateId, message).hint("Run the vault check to choose the note that keeps it.")
}
