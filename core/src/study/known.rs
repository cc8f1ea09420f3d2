//! Marking topics as known, one or many at a time.

use super::assess::{AssessReceipt, unlocked, with_unlocked};
use super::assessment::Assessment;
use super::named::{told_apart, topics_named};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::count;
use crate::topic::{Score, Status, TopicId, TopicLabel};
use crate::vault::Phase;
use crate::workspace::{OpenNote, Planned, Planner, Workspace};
use crate::write::OperationKind;

/// A topic that a placement has found to be known.
pub struct Placed {
    pub path: VaultPath,
    /// The topic whose pass stands for it, unless the learner vouched for it.
    pub inferred_from: Option<TopicId>,
}

#[derive(Clone, Copy)]
enum Claim<'a> {
    Named(&'a [String]),
    Placed(&'a [Placed]),
}

struct Known {
    /// One topic's title, or how many there are.
    in_words: String,
    /// Each with its new mastery.
    topics: Vec<(TopicLabel, Score)>,
    unlocked: Vec<TopicLabel>,
    /// Topics that are left as they are.
    problems: Vec<Problem>,
    /// How many lacked study that the log has.
    caught_up: usize,
    /// Whether a topic was passed over only because it is archived.
    has_skipped: bool,
}

/// "I already know this", for topics, notes and folders.
pub async fn mark_known(workspace: &Workspace, names: &[String]) -> Result<AssessReceipt> {
    mark(workspace, Claim::Named(names)).await
}

/// Their first checks come in the order of `topics`.
pub async fn mark_placed(workspace: &Workspace, topics: &[Placed]) -> Result<AssessReceipt> {
    mark(workspace, Claim::Placed(topics)).await
}

async fn mark(workspace: &Workspace, claim: Claim<'_>) -> Result<AssessReceipt> {
    let planner = async |plan: &Planner| {
        let known = plan_known(workspace, plan, claim).await?;
        Ok(Planned { label: format!("Mark {} as known", known.in_words), found: known })
    };
    let (done, known) = workspace.change(OperationKind::Assess, planner).await?;
    let message = match known.topics.is_empty() && known.problems.is_empty() {
        true if known.has_skipped => "Nothing was marked as known. Resume what is skipped first.".to_owned(),
        true => "There is nothing left to mark as known.".to_owned(),
        false if known.caught_up > 0 => {
            let behind = count(known.caught_up, "note");
            format!("Marked {} as known. {behind} first caught up with the log.", known.in_words)
        }
        false => format!("Marked {} as known.", known.in_words),
    };
    let mut receipt = done.receipt(with_unlocked(message, &known.unlocked));
    receipt.problems.extend(known.problems);
    let mastery = if let [(_, mastery)] = known.topics[..] { Some(mastery) } else { None };
    Ok(AssessReceipt { receipt, mastery, unlocked: known.unlocked })
}

async fn plan_known(workspace: &Workspace, plan: &Planner<'_>, claim: Claim<'_>) -> Result<Known> {
    let curriculum = workspace.refresh_quietly().await?;
    let mut inferred_from = vec![None; curriculum.topics().len()];
    let (numbers, unread) = match claim {
        Claim::Named(names) => {
            let (numbers, unread) = topics_named(workspace, &curriculum, names).await?;
            (Vec::from_iter(numbers), unread)
        }
        Claim::Placed(topics) => {
            let number_of = |placed: &Placed| {
                let number = curriculum.at(&placed.path)?;
                inferred_from[number].clone_from(&placed.inferred_from);
                Some(number)
            };
            (topics.iter().filter_map(number_of).collect(), Vec::new())
        }
    };
    let named = numbers.into_iter().map(|number| &curriculum.topics()[number]);
    let unmastered = named.filter(|topic| !topic.mastery.is_mastered());
    let has_skipped = unmastered.clone().any(|topic| topic.status == Status::Archived);
    let wanted = unmastered.filter(|topic| topic.status != Status::Archived);
    let files = workspace.files_at(wanted.map(|topic| &topic.path));
    let today = workspace.today();
    let mut days = workspace.first_days();
    let lost = workspace.lost_study(files.iter().map(|file| &file.path)).await?;
    let mut mark = |mut file: OpenNote| {
        if let Some(entries) = lost.get(&file.path) {
            file.catch_up(entries, &mut days)?;
        }
        let open = file.as_topic()?;
        let assessment = Assessment::known(&open.note);
        open.change(assessment.changes(&open.note, &open.topic, today, &mut days))?;
        let source = curriculum.at(&file.path).and_then(|number| inferred_from[number].take());
        plan.log(assessment.event(&open.topic, source));
        Ok((open.topic.label(), assessment.mastery))
    };
    let (mut topics, mut problems) = (Vec::new(), Vec::new());
    plan.open_each(&files, Phase::Preparing, |_, file| match file.and_then(&mut mark) {
        Ok(marked) => topics.push(marked),
        Err(own) if own.code == Code::OwnValue => problems.push(own.hint("Assess this topic alone.")),
        Err(problem) => problems.push(problem),
    })
    .await?;
    if files.len() == 1
        && let Some(problem) = problems.pop()
    {
        return Err(problem);
    }
    problems.extend(unread);
    let caught_up = topics.iter().filter(|(topic, _)| lost.contains_key(&topic.path)).count();
    let only = if let [(only, _)] = &topics[..] { curriculum.at(&only.path) } else { None };
    Ok(Known {
        in_words: match only {
            Some(only) => told_apart(workspace, &curriculum.topics()[only]).await,
            None => count(topics.len(), "topic"),
        },
        caught_up,
        has_skipped,
        unlocked: unlocked(workspace, topics.iter().map(|(topic, _)| &topic.path)),
        topics,
        problems,
    })
}
