//! Finds the topic whose missing assessment is all that holds a course back.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use crate::base::calendar::Day;
use crate::base::path::VaultPath;
use crate::base::text::excerpt;
use crate::base::wording;
use crate::index::standing::{gates, needs_unknown, unmet};
use crate::index::{Curriculum, TopicState};
use crate::topic::{Grade, Topic, TopicLabel};

#[derive(Debug, Serialize, Tsify)]
pub struct Stall {
    pub topic: TopicLabel,
    pub message: String,
}

impl Stall {
    pub fn find(
        curriculum: &Curriculum,
        states: &[TopicState],
        members: &[usize],
        declined: &[VaultPath],
    ) -> Option<Self> {
        Self::among(curriculum, states, members, |path| !declined.contains(path))
    }

    /// If the topic at `path` holds its course back.
    pub fn behind(curriculum: &Curriculum, path: &VaultPath, today: Day) -> Option<Self> {
        let all: Vec<_> = (0..curriculum.topics().len()).collect();
        Self::among(curriculum, &TopicState::of_all(curriculum, today), &all, |other| other == path)
    }

    /// A course is here the topics that prerequisites connect, so that another course's work hides no stall.
    fn among(
        curriculum: &Curriculum,
        states: &[TopicState],
        members: &[usize],
        may_ask: impl Fn(&VaultPath) -> bool,
    ) -> Option<Self> {
        let topics = curriculum.topics();
        let in_state = |state| members.iter().copied().filter(move |number| states[*number] == state);
        let can_be_assessed =
            |needed: usize| !states[needed].is_set_aside() && awaits_assessment(&topics[needed]);
        let mut held: Vec<_> = in_state(TopicState::Locked)
            .filter(|locked| {
                unmet(curriculum, *locked).all(can_be_assessed) && !needs_unknown(curriculum, *locked)
            })
            .collect();
        if held.is_empty() {
            return None;
        }
        let (course_of, mut goes_on) = (courses(curriculum), vec![false; topics.len()]);
        in_state(TopicState::Ready).for_each(|ready| goes_on[course_of[ready]] = true);
        held.retain(|locked| !goes_on[course_of[*locked]]);
        let mut holds = vec![0; topics.len()];
        held.iter().flat_map(|locked| unmet(curriculum, *locked)).for_each(|needed| holds[needed] += 1);
        let asked = (0..topics.len()).filter(|number| holds[*number] > 0 && may_ask(&topics[*number].path));
        let holder = asked.min_by_key(|number| Reverse(holds[*number]))?;
        held.retain(|locked| gates(curriculum, *locked).contains(&holder));
        let (title, waiting) =
            (excerpt(&topics[holder].title), held.iter().map(|locked| &*topics[*locked].title));
        let message = format!("To go on, assess {title}: it holds back {}.", wording::listing(waiting));
        Some(Self { topic: topics[holder].label(), message })
    }
}

/// It has been passed since it was last assessed, if it ever was.
fn awaits_assessment(topic: &Topic) -> bool {
    let has_passed = topic.schedule.last_quality.and_then(Grade::new).is_none_or(Grade::is_pass);
    let is_unassessed = topic.assessed.is_none() || topic.assessed < topic.schedule.last_reviewed;
    topic.schedule.is_reviewed() && has_passed && is_unassessed
}

/// By topic number: a number that all connected topics share.
fn courses(curriculum: &Curriculum) -> Vec<usize> {
    fn root(leaders: &mut [usize], mut number: usize) -> usize {
        while leaders[number] != number {
            leaders[number] = leaders[leaders[number]];
            number = leaders[number];
        }
        number
    }
    let mut leaders: Vec<_> = (0..curriculum.topics().len()).collect();
    for number in 0..leaders.len() {
        for &needed in gates(curriculum, number) {
            let own = root(&mut leaders, number);
            leaders[own] = root(&mut leaders, needed);
        }
    }
    (0..leaders.len()).map(|number| root(&mut leaders, number)).collect()
}
