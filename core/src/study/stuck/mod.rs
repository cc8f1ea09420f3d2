//! "Why am I stuck?": what a failure may be owed to.

mod inferred;
mod suspects;

pub use suspects::Suspect;

use serde::Serialize;
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::excerpt;
use crate::base::wording;
use crate::index::Curriculum;
use crate::log::{Log, LogEntry};
use crate::quiz::{QuestionLink, weak_questions};
use crate::topic::{Topic, TopicLabel};
use crate::workspace::Workspace;

/// Of the topics that were inferred along with a failed one, a round checks no more than this at once.
const MOST_CHECKED: usize = 5;

#[derive(Debug, Clone, Default, Serialize, Tsify)]
pub struct Diagnosis {
    /// None if there is nothing to say.
    pub diagnosis: Option<String>,
    /// The prerequisites that are most likely at fault, the likeliest first.
    pub check_first: Vec<Suspect>,
    /// The topic's own, if its prerequisites are sound.
    pub missed_questions: Vec<QuestionLink>,
    /// After a failed first check: the topics that rest on the same answer of a placement, and are unchecked.
    pub inferred_with: Vec<TopicLabel>,
    /// The paths of the topics to review, in order, if the learner takes the advice.
    pub detour: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct StuckReport {
    pub topic: TopicLabel,
    #[serde(flatten)]
    pub found: Diagnosis,
}

/// For a learner who asks, whatever the topic's last grades were.
pub async fn why_stuck(workspace: &Workspace, typed: &str) -> Result<StuckReport> {
    let curriculum = workspace.refresh().await?;
    let (number, log) = (workspace.resolve_topic(&curriculum, typed).await?, workspace.log_quietly().await?);
    let found = Diagnosis::of_prerequisites(workspace, &curriculum, &log, number).await?;
    Ok(StuckReport { topic: curriculum.topics()[number].label(), found })
}

/// For a menu, which cannot wait: whether the topic's last review had failed at the last refresh.
pub fn is_failing(workspace: &Workspace, path: &VaultPath) -> bool {
    let curriculum = workspace.curriculum();
    curriculum.at(path).is_some_and(|number| curriculum.topics()[number].has_failed_last_review())
}

impl Diagnosis {
    /// `before` is the topic as it was until the failure, which is in the log by now.
    pub(super) async fn after_failure(workspace: &Workspace, before: &Topic) -> Result<Self> {
        let (curriculum, log) = (workspace.refresh_quietly().await?, workspace.log_quietly().await?);
        let Some(number) = curriculum.at(&before.path) else { return Ok(Self::default()) };
        if before.awaits_first_check() {
            return Ok(Self::of_failed_check(&curriculum, &log, number));
        }
        let entries = log.of_all(curriculum.logged_ids(&before.id));
        let mut earlier = entries.into_iter().rev().filter_map(LogEntry::as_review).skip(1).take(2);
        if before.has_failed_last_review() || earlier.any(|review| !review.grade.is_pass()) {
            return Self::of_prerequisites(workspace, &curriculum, &log, number).await;
        }
        Ok(Self::default())
    }

    async fn of_prerequisites(
        workspace: &Workspace,
        curriculum: &Curriculum,
        log: &Log,
        number: usize,
    ) -> Result<Self> {
        let topic: &Topic = &curriculum.topics()[number];
        let (check_first, title) =
            (suspects::under(workspace, curriculum, log, number).await?, excerpt(&topic.title));
        if !check_first.is_empty() {
            let titles = wording::listing(check_first.iter().map(|suspect| suspect.topic.title.as_str()));
            let paths = check_first.iter().map(|suspect| &suspect.topic.path).chain([&topic.path]);
            return Ok(Self {
                diagnosis: Some(format!("The trouble with {title} may lie in what it builds on: {titles}.")),
                detour: paths.map(ToString::to_string).collect(),
                check_first,
                ..Self::default()
            });
        }
        let missed_questions = weak_questions(workspace, &[topic]).await?;
        let ground = match () {
            () if topic.prerequisites.is_empty() => "has no prerequisites",
            () if suspects::nearest(curriculum, number).is_empty() => "has no prerequisite to review",
            () => "builds on topics that all look sound",
        };
        let advice = match missed_questions[..] {
            [] => "Read it again, and try to put it in your own words or to split it.",
            _ => "Go over the questions that you missed.",
        };
        let diagnosis =
            Some(format!("{title} {ground}, so the trouble is likely in the topic itself. {advice}"));
        Ok(Self { diagnosis, missed_questions, ..Self::default() })
    }

    fn of_failed_check(curriculum: &Curriculum, log: &Log, number: usize) -> Self {
        let topics = curriculum.topics();
        let source = inferred::source_of(log, &topics[number]);
        let others = inferred::along_with(curriculum, log, number, source.unwrap_or(&topics[number].id));
        if others.is_empty() {
            return Self::default();
        }
        let inferred_with: Vec<_> = others.into_iter().map(|other| topics[other].label()).collect();
        let title = excerpt(&topics[number].title);
        let titles = wording::listing(inferred_with.iter().map(|topic| topic.title.as_str()));
        let diagnosis = match source.map(|id| curriculum.with_id(id.as_str())) {
            Some(Some(source)) => {
                format!("{title} was inferred from {}, along with {titles}.", excerpt(&topics[source].title))
            }
            Some(None) => format!("{title} was inferred along with {titles}."),
            None => format!("Your answer on {title} also stood for {titles}."),
        };
        Self {
            diagnosis: Some(diagnosis),
            detour: inferred_with.iter().take(MOST_CHECKED).map(|topic| topic.path.to_string()).collect(),
            inferred_with,
            ..Self::default()
        }
    }
}
