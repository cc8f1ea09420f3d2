//! Stops an entry that only its path ties to a topic, where that topic may well be another subject.

use std::collections::{HashMap, HashSet};

use super::Claims;
use crate::base::problem::{Code, Problem};
use crate::base::spelling::plain_name;
use crate::base::text::excerpt;
use crate::topic::{NameMark, Topic};

/// How many entries away a subject is looked for under a reworded title.
const NEARBY: usize = 20;

impl Claims<'_> {
    pub(super) fn refuse_takeovers(&mut self) {
        let entries = 0..self.claimed.len();
        let claimants: HashMap<_, _> =
            entries.clone().filter_map(|entry| Some((self.claimed[entry]?, entry))).collect();
        let (is_revision, is_reshaped) = (2 * claimants.len() > entries.len(), self.is_reshaped());
        for entry in entries {
            let (None, Some(number)) = (self.claimed[entry], self.at_path[entry]) else { continue };
            let (topic, title) = (self.topic(number), &self.entry(entry).title);
            let is_ours = self.is_in_track(topic) || (is_revision && self.is_in_course(topic));
            let (path, old, new) = (&topic.path, excerpt(&topic.title), excerpt(title));
            let problem = match (claimants.get(&number), topic.tracks.first()) {
                // Two entries that give one path are an error of their own.
                (Some(&other), _) if self.at_path[other] == Some(number) => continue,
                (Some(_), _) => Problem::invalid(
                    Code::RepeatedNote,
                    format!("{path} holds {old}; rename that note, or give {new} another path."),
                ),
                (None, Some(other)) if !is_ours && !are_akin(title, &topic.title) => {
                    let track = excerpt(&other.track);
                    Problem::invalid(Code::SharedNote, format!("{path} holds {old}, of the course {track}.")).hint(
                        format!("Give {new} another path. If both courses mean one subject, give it the title {old}."),
                    )
                }
                (None, Some(_))
                    if is_ours && topic.is_studied() && self.may_have_moved(entry, topic, is_reshaped) =>
                {
                    let message = format!(
                        "{path} holds {old}, which you have studied, and the roadmap seems renumbered."
                    );
                    Problem::invalid(Code::RetitledNote, message).hint(format!(
                        "If {new} is another subject, rename that note, or give {new} another path. \
                         If it is the same, set the note's title to {new} first."
                    ))
                }
                _ => continue,
            };
            self.doubts.entry(entry).or_insert(problem);
        }
    }

    /// Whether the course gains or loses a topic, or one of its topics has another id now.
    fn is_reshaped(&self) -> bool {
        let track = NameMark::of(&self.roadmap.title);
        let mut found = HashSet::new();
        for entry in 0..self.claimed.len() {
            match self.claimed[entry].or(self.at_path[entry]) {
                Some(topic) if *self.topic(topic).id_in(track) == self.entry(entry).id => found.insert(topic),
                _ => return true,
            };
        }
        (0..self.is_claimed.len())
            .any(|topic| !found.contains(&topic) && self.is_in_course(self.topic(topic)))
    }

    /// Whether anything suggests that the subject of `topic` is no longer that of the entry at its path.
    fn may_have_moved(&self, entry: usize, topic: &Topic, is_reshaped: bool) -> bool {
        let mut nearby = entry.saturating_sub(NEARBY)..self.claimed.len().min(entry + NEARBY);
        let has_its_subject = |other: usize| are_akin(&self.entry(other).title, &topic.title);
        let is_numbered = topic.path.stem().contains(|letter: char| letter.is_ascii_digit());
        nearby.any(|other| other != entry && self.claimed[other].is_none() && has_its_subject(other))
            || (is_reshaped && is_numbered && !has_its_subject(entry))
    }
}

/// Whether most words of the shorter title are in the other.
fn are_akin(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|title| {
        let plain = plain_name(title);
        let words = plain.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(|word| word.trim_end_matches('s').to_owned()).collect::<HashSet<_>>()
    });
    2 * one.intersection(&other).count() > one.len().min(other.len())
}
