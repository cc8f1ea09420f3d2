//! What the map says of the selected topic, and which topics it highlights.

use serde::Serialize;
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::text::excerpt;
use crate::course::{CourseTopic, in_course_order};
use crate::graph::Graph;
use crate::index::standing::{Standings, is_locked, unmet};
use crate::index::{Curriculum, Scope, TopicState};

const NEIGHBOURS_LISTED: usize = 40;

#[derive(Debug, Serialize, Tsify)]
pub struct MapFocus {
    pub topic: CourseTopic,
    /// Its state, in a sentence.
    pub standing: String,
    pub needs: Neighbours,
    pub unlocks: Neighbours,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Neighbours {
    /// How many are directly connected to the topic.
    pub total: usize,
    /// The first of those.
    pub topics: Vec<CourseTopic>,
    /// The topics on the map to highlight: all that are connected in this direction, directly or not.
    pub lit: Vec<VaultPath>,
}

impl MapFocus {
    pub fn on(number: usize, standings: &Standings, shown: &[usize]) -> Self {
        let curriculum = standings.curriculum;
        let neighbours = |graph: &Graph| {
            let mut is_reached = vec![false; graph.len()];
            graph.reach(graph.needs(number), |_| true).into_iter().for_each(|topic| is_reached[topic] = true);
            let lit = shown.iter().filter(|&&topic| topic != number && is_reached[topic]);
            let next = in_course_order(curriculum, &Scope::default(), graph.needs(number).to_vec());
            Neighbours {
                total: next.len(),
                topics: next
                    .iter()
                    .take(NEIGHBOURS_LISTED)
                    .map(|&n| CourseTopic::among(standings, n))
                    .collect(),
                lit: lit.map(|&topic| curriculum.topics()[topic].path.clone()).collect(),
            }
        };
        let topic = CourseTopic::among(standings, number);
        Self {
            standing: standing(curriculum, number, topic.state),
            topic,
            needs: neighbours(curriculum.graph()),
            unlocks: neighbours(&curriculum.graph().reversed()),
        }
    }
}

fn standing(curriculum: &Curriculum, number: usize, state: TopicState) -> String {
    let topic = &curriculum.topics()[number];
    let mastery = format!("Mastery {}%", (topic.mastery.value() * 100.0 + 1e-6).floor());
    let next = topic.schedule.due.map(|day| format!(" Next review on {day}.")).unwrap_or_default();
    match (state, curriculum.unknown_prerequisites(number)) {
        (TopicState::Ready, _) if is_locked(curriculum, number) => "No lock stands in an exam's way.".into(),
        (TopicState::Archived, _) => "It is skipped, and holds nothing back.".into(),
        (TopicState::Ready, _) => "Nothing stands in its way.".into(),
        (TopicState::Locked, [unknown, ..]) => {
            format!("It needs {}, which is no topic.", excerpt(unknown.as_str()))
        }
        (TopicState::Locked, _) => master_first(curriculum, number),
        (TopicState::Mastered | TopicState::InProgress, _) => format!("{mastery}.{next}"),
        _ => format!("{mastery}."),
    }
}

/// Names the unmet prerequisites. A count of them would seem to contradict the count of the whole path to the
/// topic.
fn master_first(curriculum: &Curriculum, number: usize) -> String {
    let titles = unmet(curriculum, number).map(|needed| excerpt(&curriculum.topics()[needed].title));
    match &titles.take(3).collect::<Vec<_>>()[..] {
        [] => "Master its prerequisites first.".into(),
        [only] => format!("Master {only} first."),
        [one, other] => format!("Master {one} and {other} first."),
        [one, other, ..] => format!("Master {one}, {other} and more first."),
    }
}
