//! What the map says of the selected topic, and what it lights up.

use serde::Serialize;
use tsify::Tsify;

use crate::calendar::Day;
use crate::course::{CourseTopic, in_course_order};
use crate::graph::Graph;
use crate::index::Curriculum;
use crate::path::VaultPath;
use crate::study::{Scope, TopicState, unmet};
use crate::text::excerpt;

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
    /// How many are next to the topic.
    pub total: usize,
    /// The first of those.
    pub topics: Vec<CourseTopic>,
    /// Of the topics shown, all that lie this way, however far.
    pub lit: Vec<VaultPath>,
}

impl MapFocus {
    pub fn on(number: usize, curriculum: &Curriculum, shown: &[usize], today: Day) -> Self {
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
                    .map(|&n| CourseTopic::of(curriculum, n, today))
                    .collect(),
                lit: lit.map(|&topic| curriculum.topics()[topic].path.clone()).collect(),
            }
        };
        let topic = CourseTopic::of(curriculum, number, today);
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
        (TopicState::Ready, _) => "Nothing stands in its way.".into(),
        (TopicState::Locked, [unknown, ..]) => {
            format!("It needs {}, which is no topic.", excerpt(unknown.as_str()))
        }
        (TopicState::Locked, _) => master_first(curriculum, number),
        (TopicState::Mastered | TopicState::InProgress, _) => format!("{mastery}.{next}"),
        _ => format!("{mastery}."),
    }
}

/// By name, since a count would seem to contradict that of the whole way there.
fn master_first(curriculum: &Curriculum, number: usize) -> String {
    let titles = unmet(curriculum, number).map(|needed| excerpt(&curriculum.topics()[needed].title));
    match &titles.take(3).collect::<Vec<_>>()[..] {
        [] => "Master its prerequisites first.".into(),
        [only] => format!("Master {only} first."),
        [one, other] => format!("Master {one} and {other} first."),
        [one, other, ..] => format!("Master {one}, {other} and more first."),
    }
}
