//! Pausing, skipping and resuming topics, one or many at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::assess::with_unlocked;
use super::named::{told_apart, topics_named};
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, Result};
use crate::base::text::{count, excerpt};
use crate::index::{Curriculum, TopicState};
use crate::note::yaml::{Node, Value};
use crate::note::{Change, Note};
use crate::topic::{Status, Topic, TopicLabel, keys};
use crate::vault::Phase;
use crate::workspace::{OpenNote, Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum StatusChange {
    Pause,
    /// Archives.
    Skip,
    /// Brings back what is paused or archived.
    Resume,
}

#[derive(Debug, Serialize, Tsify)]
pub struct StatusPreview {
    /// To be confirmed first, if more than one topic would change.
    pub question: Option<String>,
}

struct Changed {
    before: Rc<Curriculum>,
    titles: Vec<String>,
    /// The title of the topic that was named, if it was just one.
    named: Option<String>,
    problems: Vec<Problem>,
}

impl StatusChange {
    fn applies_to(self, status: Status) -> bool {
        match self {
            Self::Pause => !status.is_set_aside(),
            Self::Skip => status != Status::Archived,
            Self::Resume => status.is_set_aside(),
        }
    }

    /// For a menu, which cannot wait: whether it would change the topic, or one in the folder, at the last refresh.
    pub fn applies_at(self, workspace: &Workspace, place: &VaultPath) -> bool {
        let curriculum = workspace.curriculum();
        curriculum.topics().iter().any(|topic| self.applies_to(topic.status) && topic.path.is_within(place))
    }

    /// The verb, and its past.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Pause => ("Pause", "Paused"),
            Self::Skip => ("Skip", "Skipped"),
            Self::Resume => ("Resume", "Resumed"),
        }
    }

    fn of_note(self, note: &Note, topic: &Topic) -> (&'static str, Change) {
        let shared = note.property(keys::STATUS);
        let shared_status = shared.map(Node::unlisted).and_then(Node::text).and_then(Status::named);
        let key = Status::key_in(note);
        let uses_own_key = key == keys::OWN_STATUS;
        let set = |word: &str| Change::Set(Value::text(word));
        let change = match self {
            Self::Pause => set("paused"),
            Self::Skip => set("archived"),
            Self::Resume if uses_own_key && !shared_status.is_some_and(Status::is_set_aside) => {
                Change::Remove
            }
            Self::Resume if topic.is_studied() => set("learning"),
            Self::Resume => set("not_started"),
        };
        (key, change)
    }
}

impl Changed {
    /// One topic's title, or how many there are.
    fn in_words(&self) -> String {
        match &self.titles[..] {
            [only] => only.clone(),
            many => count(many.len(), "topic"),
        }
    }

    fn message(&self, change: StatusChange) -> String {
        let ((verb, past), what) = (change.words(), self.in_words());
        match (self.titles.len(), change, &self.named) {
            (0, StatusChange::Pause, Some(title)) => format!("{title} is set aside already."),
            (0, StatusChange::Skip, Some(title)) => format!("{title} is skipped already."),
            (0, StatusChange::Resume, Some(title)) => format!("{title} is not paused."),
            (0, _, None) if self.problems.is_empty() => {
                format!("There is nothing to {}.", verb.to_lowercase())
            }
            (1, StatusChange::Skip, _) => format!("{past} {what}. It is archived until you resume it."),
            (2.., StatusChange::Skip, _) => {
                format!("{past} {what}. They are archived until you resume them.")
            }
            _ => format!("{past} {what}."),
        }
    }
}

pub async fn preview_status(
    workspace: &Workspace,
    names: &[String],
    change: StatusChange,
) -> Result<StatusPreview> {
    let changed = workspace.preview(async |plan| plan_status(workspace, plan, names, change).await).await?;
    let question = format!("{} {}?", change.words().0, changed.in_words());
    Ok(StatusPreview { question: (changed.titles.len() > 1).then_some(question) })
}

/// For topics, notes and folders.
pub async fn set_status(workspace: &Workspace, names: &[String], change: StatusChange) -> Result<Receipt> {
    let planner = async |plan: &Planner| {
        let changed = plan_status(workspace, plan, names, change).await?;
        Ok(Planned { label: format!("{} {}", change.words().0, changed.in_words()), found: changed })
    };
    let (done, changed) = workspace.change(OperationKind::Status, planner).await?;
    let unlocked = match change == StatusChange::Skip && !changed.titles.is_empty() {
        true => unlocked_since(workspace, &changed.before).await,
        false => Vec::new(),
    };
    let mut receipt = done.receipt(with_unlocked(changed.message(change), &unlocked));
    receipt.problems.extend(changed.problems);
    Ok(receipt)
}

/// The change is saved, so nothing here may fail it.
async fn unlocked_since(workspace: &Workspace, before: &Curriculum) -> Vec<TopicLabel> {
    let Ok(after) = workspace.refresh_quietly().await else { return Vec::new() };
    let today = workspace.today();
    let is_in = |curriculum: &Curriculum, topic: &Topic, state| {
        curriculum.at(&topic.path).is_some_and(|number| TopicState::of(curriculum, number, today) == state)
    };
    let ready = after.topics().iter().filter(|topic| is_in(&after, topic, TopicState::Ready));
    ready.filter(|topic| is_in(before, topic, TopicState::Locked)).map(|topic| topic.label()).collect()
}

async fn plan_status(
    workspace: &Workspace,
    plan: &Planner<'_>,
    names: &[String],
    change: StatusChange,
) -> Result<Changed> {
    let curriculum = workspace.refresh_quietly().await?;
    let (numbers, unread) = topics_named(workspace, &curriculum, names).await?;
    let topics = numbers.iter().map(|number| &curriculum.topics()[*number]);
    let named = match topics.clone().next().filter(|_| numbers.len() == 1) {
        Some(only) => Some(told_apart(workspace, only).await),
        None => None,
    };
    let files = workspace.files_at(topics.map(|topic| &topic.path));
    let apply = |file: OpenNote| -> Result<Option<String>> {
        let open = file.as_topic()?;
        let wanted = change.applies_to(open.topic.status).then(|| change.of_note(&open.note, &open.topic));
        Ok(open.change(wanted)?.then(|| named.clone().unwrap_or_else(|| excerpt(&open.topic.title).into())))
    };
    let (mut titles, mut problems) = (Vec::new(), Vec::new());
    plan.open_each(&files, Phase::Preparing, |_, file| match file.and_then(apply) {
        Ok(title) => titles.extend(title),
        Err(problem) => problems.push(problem),
    })
    .await?;
    if files.len() == 1
        && let Some(problem) = problems.pop()
    {
        return Err(problem);
    }
    problems.extend(unread);
    Ok(Changed { before: curriculum, titles, named, problems })
}
