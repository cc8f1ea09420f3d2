//! Assessing a topic.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::PillarPrompt;
use super::assessment::{Assessment, parse_score};
use super::named::told_apart;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::base::wording;
use crate::index::standing::unlocked_by;
use crate::topic::{Pillar, Score, TopicLabel};
use crate::workspace::{Planned, Planner, Receipt, Workspace, topic_in};
use crate::write::OperationKind;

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
    pub questions: Vec<PillarPrompt>,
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

/// The questions, and what the answers so far would come to.
pub async fn preview_assessment(workspace: &Workspace, request: &AssessRequest) -> Result<AssessPreview> {
    let scores = request.scores()?;
    let path = workspace.path_of_topic(&request.topic).await?;
    let text = workspace.read_note(&path).await?;
    let text = workspace.caught_up(&path, &text).await?.map_or(text, |caught_up| caught_up.text);
    let (note, topic) = topic_in(&path, &text)?;
    let unlocks = unlocked(workspace, [&path]);
    let assessment = Assessment::new(&note, scores);
    let mastery = if assessment.scores.is_empty() { topic.mastery } else { assessment.mastery };
    let verb = if mastery.is_mastered() { "Unlocks" } else { "Mastering it unlocks" };
    Ok(AssessPreview {
        topic: topic.label(),
        questions: PillarPrompt::all_for(&note),
        mastery,
        needed: Score::MASTERED,
        is_mastered: mastery.is_mastered(),
        summary: match mastery.is_mastered() {
            true => format!("Mastered, at {}", mastery.in_words()),
            false => format!("Mastery {}", mastery.of_needed()),
        },
        unlocks: (!unlocks.is_empty()).then(|| format!("{verb} {}.", titles(&unlocks))),
        replaces: assessment.replaces(&note),
    })
}

pub async fn assess(workspace: &Workspace, request: &AssessRequest) -> Result<AssessReceipt> {
    let scores = request.scores()?;
    if scores.is_empty() {
        return Err(Problem::usage(Code::BadRequest, "No score was given.")
            .hint("Give one from 0 to 1 for any of conceptual, practical, debug and feynman."));
    }
    let today = workspace.today();
    let planner = async |plan: &Planner| {
        plan.may_replace_own_values(request.replace);
        let file = plan.open_for_study(&request.topic).await?;
        let open = file.as_topic()?;
        let assessment = Assessment::new(&open.note, scores);
        let mut days = workspace.first_days();
        open.change(assessment.changes(&open.note, &open.topic, today, &mut days))?;
        plan.log(assessment.event(&open.topic, None));
        let (title, mastery) = (told_apart(workspace, &open.topic).await, assessment.mastery);
        let message = match mastery.is_mastered() {
            true => format!("{title} is mastered, at {}.", mastery.in_words()),
            false => format!("{title} is at {}.", mastery.of_needed()),
        };
        let unlocked = unlocked(workspace, mastery.is_mastered().then_some(&file.path));
        Ok(Planned {
            label: format!("Assess {}", excerpt(&open.topic.title)),
            found: (message + &file.catching_up(), mastery, unlocked),
        })
    };
    let (done, (message, mastery, unlocked)) = workspace.change(OperationKind::Assess, planner).await?;
    Ok(AssessReceipt {
        receipt: done.receipt(with_unlocked(message, &unlocked)),
        mastery: Some(mastery),
        unlocked,
    })
}

/// The topics that would be ready once those at `mastered` are mastered.
pub(super) fn unlocked<'a>(
    workspace: &Workspace,
    mastered: impl IntoIterator<Item = &'a VaultPath>,
) -> Vec<TopicLabel> {
    let curriculum = workspace.curriculum();
    let mastered = mastered.into_iter().filter_map(|path| curriculum.at(path)).collect();
    let numbers = unlocked_by(&curriculum, &mastered, workspace.today());
    numbers.into_iter().map(|number| curriculum.topics()[number].label()).collect()
}

fn titles(topics: &[TopicLabel]) -> String {
    wording::listing(topics.iter().map(|topic| topic.title.as_str()))
}

pub(super) fn with_unlocked(message: String, unlocked: &[TopicLabel]) -> String {
    if unlocked.is_empty() { message } else { format!("{message} Unlocked: {}.", titles(unlocked)) }
}
