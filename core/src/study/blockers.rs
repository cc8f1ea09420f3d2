//! What holds a locked topic back, and the nearest thing to do about it.

use std::collections::VecDeque;

use crate::base::text::{excerpt, grouped};
use crate::graph::Graph;
use crate::index::standing::{gates, unmet};
use crate::index::{Curriculum, TopicState};

/// Shared among all walks, so that counting stays linear in a huge course.
const STEPS_IN_ALL: usize = 1_000_000;
const LEAST_STEPS: usize = 100;

pub struct Blockers<'a> {
    curriculum: &'a Curriculum,
    states: &'a [TopicState],
    /// From each unmastered topic to the locked ones that need it.
    holds: Graph,
}

/// The nearest topic that can be studied now.
#[derive(Clone, Copy)]
pub struct Lead {
    pub topic: usize,
    pub steps: usize,
}

/// How many locked topics wait for one, directly or not.
#[derive(Clone, Copy)]
pub struct HeldBack {
    pub topics: usize,
    pub is_exact: bool,
}

impl<'a> Blockers<'a> {
    pub fn new(curriculum: &'a Curriculum, states: &'a [TopicState]) -> Self {
        let mut holds = vec![Vec::new(); states.len()];
        for locked in (0..states.len()).filter(|number| states[*number] == TopicState::Locked) {
            unmet(curriculum, locked).for_each(|needed| holds[needed].push(locked));
        }
        Self { curriculum, states, holds: Graph::new(holds) }
    }

    /// By topic number. None behind a cycle, or behind a prerequisite that is missing or paused.
    pub fn leads(&self) -> Vec<Option<Lead>> {
        let mut leads = vec![None; self.states.len()];
        // What has been begun comes before what has not.
        let mut queue: VecDeque<_> = [TopicState::Due, TopicState::InProgress, TopicState::Ready]
            .into_iter()
            .flat_map(|state| (0..self.states.len()).filter(move |number| self.states[*number] == state))
            .map(|topic| (topic, Lead { topic, steps: 0 }))
            .collect();
        while let Some((number, lead)) = queue.pop_front() {
            let further = Lead { steps: lead.steps + 1, ..lead };
            for &held in self.holds.needs(number) {
                if leads[held].is_none() {
                    leads[held] = Some(further);
                    queue.push_back((held, further));
                }
            }
        }
        leads
    }

    /// For each of `topics`, in their order.
    pub fn held_back(&self, topics: &[usize]) -> Vec<HeldBack> {
        let holding = topics.iter().filter(|topic| !self.holds.needs(**topic).is_empty()).count();
        let allowed = (STEPS_IN_ALL / holding.max(1)).max(LEAST_STEPS);
        let mut seen_from = vec![usize::MAX; self.states.len()];
        let walk = |&start: &usize| {
            let (mut pending, mut found, mut steps) = (vec![start], 0, 0);
            while let Some(number) = pending.pop_if(|_| steps < allowed) {
                for &held in self.holds.needs(number) {
                    steps += 1;
                    if std::mem::replace(&mut seen_from[held], start) != start {
                        found += 1;
                        pending.push(held);
                    }
                }
            }
            HeldBack { topics: found, is_exact: pending.is_empty() }
        };
        topics.iter().map(walk).collect()
    }

    /// `needs Recursion, 0.40 of 0.70`, naming the prerequisite that is closest to mastery.
    pub fn reason(&self, locked: usize) -> String {
        let topics = self.curriculum.topics();
        let unknown = self.curriculum.unknown_prerequisites(locked);
        let closeness = |needed: &usize| std::cmp::Reverse((topics[*needed].mastery.value() * 1e4) as u32);
        let first = match (unknown.first(), unmet(self.curriculum, locked).min_by_key(closeness)) {
            (Some(missing), _) => format!("{}, which is no topic", excerpt(missing.as_str())),
            _ if gates(self.curriculum, locked).contains(&locked) => "itself".to_owned(),
            (None, Some(needed)) => {
                let standing = match self.states[needed] {
                    TopicState::Paused => "which is paused".to_owned(),

                    _ => topics[needed].mastery.of_needed(),
                };
                format!("{}, {standing}", excerpt(&topics[needed].title))
            }
            (None, None) => "nothing".to_owned(),
        };
        match unknown.len() + unmet(self.curriculum, locked).count() {
            0 | 1 => format!("needs {first}"),
            all => format!("needs {first}, and {} more", grouped(all - 1)),
        }
    }
}
