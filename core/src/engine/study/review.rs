//! Reviewing, pausing and resuming a topic.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::calendar::Day;
use crate::engine::{Engine, Receipt};
use crate::path::VaultPath;
use crate::problem::Result;
use crate::study::log::Event;
use crate::study::review::{is_new, missing_mastery, schedule_after, write_schedule};
use crate::study::{Card, Grade, pause, wording};
use crate::text::excerpt;
use crate::topic::TopicLabel;
use crate::write::{OperationId, OperationKind, Outcome, Plan};

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
pub struct ReviewRequest {
    pub topic: String,
    /// As it was typed.
    pub grade: String,
    /// Lets a pass count ahead of the due day.
    #[serde(default)]
    pub force: bool,
    /// Agrees to replace values of the learner's own.
    #[serde(default)]
    pub replace: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ReviewReceipt {
    #[serde(flatten)]
    pub receipt: Receipt,
    pub topic: TopicLabel,
    pub grade: Grade,
    /// False for an early pass, which leaves the schedule alone.
    pub counted: bool,
    /// The review's id in the log. For one that counted, it is also `operation`.
    pub logged_as: OperationId,
    pub interval_days: u32,
    pub due_at: Option<Day>,
    /// It went well, and the topic is not mastered yet.
    pub offer_assessment: bool,
}

impl Engine {
    /// With `force`, the intervals are those of a forced review.
    pub async fn review_card(&self, topic: &str, force: bool) -> Result<Card> {
        let chosen = self.choose_topic(topic).await?;
        chosen.read(|note, topic| Ok(Card::of(note, topic, self.now().today(), force)))
    }

    pub async fn review(&self, request: &ReviewRequest) -> Result<ReviewReceipt> {
        let grade = Grade::parse(&request.grade)?;
        let now = self.now();
        let planner = async || {
            self.require_log_inside().await?;
            self.choose_topic(&request.topic).await?.plan(|note, topic| {
                let after = schedule_after(topic, grade, now.today(), request.force);
                let edit =
                    after.map(|after| write_schedule(note, topic, &after, request.replace)).transpose()?;
                let label = format!("Review {}", excerpt(&topic.title));
                let edits = edit.flatten().into_iter().collect();
                let learned = (topic.clone(), after, after.and(missing_mastery(note)));
                Ok((Plan::all_or_nothing(OperationKind::Review, label, edits), learned))
            })
        };
        let (outcome, (topic, after, mastery)) = self.change(planner).await?;
        let schedule = after.unwrap_or(topic.schedule);
        let (title, name) = (excerpt(&topic.title), grade.words(false).0.to_lowercase());
        let next = wording::when(schedule.due.unwrap_or(now.today()), now.today());
        let scored = mastery.map(|it| format!(" Its scores give a mastery of {}.", wording::score(it)));
        let message = match after {
            Some(_) => format!("{title}: {name}. Next review {next}.{}", scored.unwrap_or_default()),
            None => format!("{title} was not due yet, so its next review is still {next}."),
        };
        let mut receipt = Receipt::new(message, outcome.whole()?);
        let interval_days = after.map(|after| after.interval_days);
        let event = Event::Review { topic: topic.id.clone(), grade, new: is_new(&topic), interval_days };
        let logged_as = receipt.operation.clone().unwrap_or_else(|| OperationId(self.mint().id("O")));
        receipt.problems.extend(self.log(now, Some(&logged_as), vec![event]).await);
        Ok(ReviewReceipt {
            receipt,
            topic: topic.label(),
            grade,
            counted: after.is_some(),
            logged_as,
            interval_days: schedule.interval_days,
            due_at: schedule.due,
            offer_assessment: grade.is_good() && !mastery.unwrap_or(topic.mastery).is_mastered(),
        })
    }

    /// Takes back an early pass, which is only in the log.
    pub async fn retract_review(&self, logged_as: &OperationId) -> Result<Receipt> {
        let failure = self.log(self.now(), Some(logged_as), vec![Event::Retract]).await;
        failure.map_or_else(|| Ok(Receipt::new("The grade was taken back.", Outcome::default())), Err)
    }

    pub async fn set_paused(&self, topic: &str, paused: bool) -> Result<Receipt> {
        let planner = async || {
            self.choose_topic(topic).await?.plan(|note, topic| {
                let (edit, title) = (pause::set_paused(note, topic, paused)?, excerpt(&topic.title));
                let message = match (paused, &edit) {
                    (true, Some(_)) => format!("Paused {title}."),
                    (false, Some(_)) => format!("Resumed {title}."),
                    (true, None) => format!("{title} is set aside already."),
                    (false, None) => format!("{title} is not paused."),
                };
                let label = format!("{} {title}", if paused { "Pause" } else { "Resume" });
                Ok((Plan::all_or_nothing(OperationKind::Status, label, edit.into_iter().collect()), message))
            })
        };
        let (outcome, message) = self.change(planner).await?;
        Ok(Receipt::new(message, outcome.whole()?))
    }

    /// For a menu, which cannot wait: whether the topic was paused or archived at the last refresh.
    pub fn is_set_aside(&self, path: &VaultPath) -> bool {
        let curriculum = self.index.borrow().curriculum();
        curriculum.at(path).is_some_and(|number| pause::is_set_aside(curriculum.topics()[number].status))
    }
}
