//! Assessing a topic.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::{Engine, Receipt};
use crate::index::Curriculum;
use crate::problem::{Problem, Result};
use crate::study::assess::{Assessment, FirstDays, parse_score, unlocked_by};
use crate::study::log::Event;
use crate::study::{Question, wording};
use crate::text::excerpt;
use crate::topic::{Pillar, Score, Topic, TopicLabel};
use crate::write::{OperationKind, Plan};

/// Scores are given as they were typed.
#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct AssessRequest {
    pub topic: String,
    pub conceptual: Option<String>,
    pub practical: Option<String>,
    pub debug: Option<String>,
    pub feynman: Option<String>,
    /// Agrees to replace values of the learner's own.
    pub replace: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct AssessPreview {
    pub topic: TopicLabel,
    pub questions: Vec<Question>,
    pub mastery: Score,
    pub needed: Score,
    pub is_mastered: bool,
    pub summary: String,
    /// What mastering the topic unlocks, if anything.
    pub unlocks: Option<String>,
    /// Set if saving would replace values of the learner's own.
    pub replaces: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct AssessReceipt {
    #[serde(flatten)]
    pub receipt: Receipt,
    /// Of the topic, if there was just one.
    pub mastery: Option<Score>,
    pub unlocked: Vec<TopicLabel>,
}

impl AssessRequest {
    fn scores(&self) -> Result<Vec<(Pillar, Score)>> {
        let typed =
            Pillar::ALL.into_iter().zip([&self.conceptual, &self.practical, &self.debug, &self.feynman]);
        let given = typed.filter_map(|(pillar, text)| Some((pillar, text.as_deref()?)));
        given.map(|(pillar, text)| Ok((pillar, parse_score(pillar, text)?))).collect()
    }
}

impl Engine {
    /// The questions, and what the answers so far would come to.
    pub async fn preview_assessment(&self, request: &AssessRequest) -> Result<AssessPreview> {
        let scores = request.scores()?;
        let chosen = self.choose_topic(&request.topic).await?;
        let unlocks = self.unlocked(&chosen.curriculum, [chosen.number].into());
        chosen.read(|note, topic| {
            let assessment = Assessment::new(note, scores);
            let mastery = if assessment.scores.is_empty() { topic.mastery } else { assessment.mastery };
            let verb = if mastery.is_mastered() { "Unlocks" } else { "Mastering it unlocks" };
            Ok(AssessPreview {
                topic: topic.label(),
                questions: Question::all_for(note),
                mastery,
                needed: Score::MASTERED,
                is_mastered: mastery.is_mastered(),
                summary: match mastery.is_mastered() {
                    true => format!("Mastered, at {}", wording::score(mastery)),
                    false => format!("Mastery {}", wording::score_of_needed(mastery)),
                },
                unlocks: (!unlocks.is_empty()).then(|| format!("{verb} {}.", titles(&unlocks))),
                replaces: assessment.refuse_own_values(note).err().map(|problem| problem.message),
            })
        })
    }

    pub async fn assess(&self, request: &AssessRequest) -> Result<AssessReceipt> {
        let scores = request.scores()?;
        if scores.is_empty() {
            return Err(Problem::usage("No score was given.")
                .hint("Give one from 0 to 1 for any of conceptual, practical, debug and feynman."));
        }
        let now = self.now();
        let planner = async || {
            self.require_log_inside().await?;
            let chosen = self.choose_topic(&request.topic).await?;
            chosen.plan(|note, topic| {
                let assessment = Assessment::new(note, scores);
                if !request.replace {
                    assessment.refuse_own_values(note)?;
                }
                let mut first_days = FirstDays::new(&chosen.curriculum, now.today());
                let edits = assessment.write(note, topic, now, &mut first_days)?.into_iter().collect();
                let mastered = assessment.mastery.is_mastered().then_some(chosen.number);
                let unlocked = self.unlocked(&chosen.curriculum, mastered.into_iter().collect());
                let label = format!("Assess {}", excerpt(&topic.title));
                let learned = (topic.clone(), assessment, unlocked);
                Ok((Plan::all_or_nothing(OperationKind::Assess, label, edits), learned))
            })
        };
        let (outcome, (topic, assessment, unlocked)) = self.change(planner).await?;
        let (title, mastery) = (excerpt(&topic.title), assessment.mastery);
        let message = match mastery.is_mastered() {
            true => format!("{title} is mastered, at {}.", wording::score(mastery)),
            false => format!("{title} is at {}.", wording::score_of_needed(mastery)),
        };
        let mut receipt = Receipt::new(with_unlocked(message, &unlocked), outcome.whole()?);
        let events = vec![logged(&topic, &assessment)];
        receipt.problems.extend(self.log(now, receipt.operation.as_ref(), events).await);
        Ok(AssessReceipt { receipt, mastery: Some(mastery), unlocked })
    }

    pub(super) fn unlocked(&self, curriculum: &Curriculum, mastered: HashSet<usize>) -> Vec<TopicLabel> {
        let numbers = unlocked_by(curriculum, &mastered, self.now().today());
        numbers.into_iter().map(|number| curriculum.topics()[number].label()).collect()
    }
}

pub(super) fn logged(topic: &Topic, assessment: &Assessment) -> Event {
    let given =
        |pillar| assessment.scores.iter().find(|(other, _)| *other == pillar).map(|(_, score)| *score);
    Event::Assess { topic: topic.id.clone(), scores: Pillar::ALL.map(given), mastery: assessment.mastery }
}

fn titles(topics: &[TopicLabel]) -> String {
    wording::listing(topics.iter().map(|topic| topic.title.as_str()))
}

pub(super) fn with_unlocked(message: String, unlocked: &[TopicLabel]) -> String {
    if unlocked.is_empty() { message } else { format!("{message} Unlocked: {}.", titles(unlocked)) }
}
