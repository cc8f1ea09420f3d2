//! Weighs a topic's prerequisites by recall, missed questions and mastery.

use serde::Serialize;
use tsify::Tsify;

use super::inferred::unchecked_source_of;
use crate::base::problem::Result;
use crate::base::text::count;
use crate::base::wording;
use crate::index::Curriculum;
use crate::log::{Event, Log};
use crate::quiz::weak_questions;
use crate::topic::{Score, Status, Topic, TopicLabel};
use crate::workspace::Workspace;

const MOST_NAMED: usize = 3;
/// The nearest so many prerequisites are weighed, direct or not.
const MOST_WEIGHED: usize = 60;
/// What is left of a weakness with each step further down.
const PER_STEP: f64 = 0.6;
/// Somewhat below where a review comes due, so that a topic which is merely due is no suspect.
const SOUND_RECALL: f64 = 0.85;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Suspect {
    #[serde(flatten)]
    pub topic: TopicLabel,
    pub reason: String,
}

/// The likeliest first.
pub async fn under(
    workspace: &Workspace,
    curriculum: &Curriculum,
    log: &Log,
    stuck: usize,
) -> Result<Vec<Suspect>> {
    let (memories, mut weighed) = (workspace.memories().await?, Vec::new());
    for (number, nearness) in nearest(curriculum, stuck) {
        let topic: &Topic = &curriculum.topics()[number];
        let signs = signs(topic, memories.recall(topic), missed(workspace, log, topic).await?, log);
        let weight = nearness * signs.iter().map(|(weight, _)| weight).sum::<f64>();
        let reasons: Vec<_> = signs.into_iter().map(|(_, reason)| reason).collect();
        if !reasons.is_empty() {
            let place = weighed.partition_point(|(other, _)| *other >= weight);
            weighed.insert(place, (weight, Suspect { topic: topic.label(), reason: reasons.join(", ") }));
        }
    }
    Ok(weighed.into_iter().take(MOST_NAMED).map(|(_, suspect)| suspect).collect())
}

/// Each with the share of its weakness that counts. The learner has no use for an archived one.
pub fn nearest(curriculum: &Curriculum, stuck: usize) -> Vec<(usize, f64)> {
    let graph = curriculum.graph();
    let is_archived = |number: usize| curriculum.topics()[number].status == Status::Archived;
    let (reached, mut nearness) = (graph.reach(&[stuck], |_| true), vec![0.0; graph.len()]);
    nearness[stuck] = 1.0;
    for &number in &reached {
        let further = nearness[number] * if is_archived(number) { 1.0 } else { PER_STEP };
        graph
            .needs(number)
            .iter()
            .for_each(|needed| nearness[*needed] = f64::max(nearness[*needed], further));
    }
    let others = reached.into_iter().skip(1).filter(|number| !is_archived(*number));
    others.take(MOST_WEIGHED).map(|number| (number, nearness[number])).collect()
}

/// How many of its questions keep being missed. Its note is read only if the log knows of a miss.
async fn missed(workspace: &Workspace, log: &Log, topic: &Topic) -> Result<usize> {
    let has_miss =
        log.of(&topic.id).any(|it| matches!(it.event, Event::Answer { grade, .. } if !grade.is_pass()));
    Ok(if has_miss { weak_questions(workspace, &[topic]).await?.len() } else { 0 })
}

/// What speaks against a prerequisite, each with its weight.
fn signs(topic: &Topic, recall: Option<f64>, missed: usize, log: &Log) -> Vec<(f64, String)> {
    let mut signs = Vec::new();
    if topic.has_failed_last_review() {
        signs.push((0.6, "its last review failed".to_owned()));
    }
    if let Some(recall) = recall.filter(|recall| *recall < SOUND_RECALL) {
        signs.push((2.0 * (1.0 - recall), format!("recall is down to about {}", wording::percent(recall))));
    }
    if missed > 0 {
        signs.push((0.15 + 0.1 * missed as f64, count(missed, "missed question")));
    }
    let shortfall = Score::MASTERED.value() - topic.mastery.value();
    signs.extend(match () {
        () if topic.mastery.is_mastered() => {
            unchecked_source_of(log, topic).map(|_| (0.35, "inferred but never checked".to_owned()))
        }
        () if topic.is_assessed() => {
            Some((0.2 + shortfall, format!("mastery is {}", topic.mastery.of_needed())))
        }
        () if topic.is_new() => Some((1.0, "not studied yet".to_owned())),
        () => Some((0.2, "not assessed yet".to_owned())),
    });
    signs
}
