//! Assessing a topic, and marking topics as known.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::chosen::with_topic;
use crate::engine::unwritable::Unwritable;
use crate::engine::{Engine, Located, Receipt};
use crate::index::Curriculum;
use crate::index::scan::read_each;
use crate::note::decode;
use crate::problem::{Problem, Result};
use crate::study::assess::{Assessment, FirstDays, parse_score, unlocked_by};
use crate::study::log::Event;
use crate::study::{Question, wording};
use crate::text::{count, excerpt};
use crate::topic::{Pillar, Score, Status, Topic, TopicLabel};
use crate::vault::Phase;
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

    /// "I already know this", for topics, notes and folders.
    pub async fn mark_known(&self, names: &[String]) -> Result<AssessReceipt> {
        let now = self.now();
        let (outcome, known) = self.change(async || self.plan_known(names).await).await?;
        let message = match known.titles.len() {
            0 if known.problems.is_empty() => "There is nothing left to mark as known.".to_owned(),
            1 => format!("Marked {} as known.", excerpt(&known.titles[0])),
            many => format!("Marked {} as known.", count(many, "topic")),
        };
        let mut receipt = Receipt::new(with_unlocked(message, &known.unlocked), outcome.whole()?);
        receipt.problems.extend(known.problems);
        let mastery = match known.events[..] {
            [Event::Assess { mastery, .. }] => Some(mastery),
            _ => None,
        };
        receipt.problems.extend(self.log(now, receipt.operation.as_ref(), known.events).await);
        Ok(AssessReceipt { receipt, mastery, unlocked: known.unlocked })
    }

    async fn plan_known(&self, names: &[String]) -> Result<(Plan, Known)> {
        self.require_log_inside().await?;
        let curriculum = self.refresh_quietly().await?;
        let topics = curriculum.topics();
        let mut numbers = self.topics_named(&curriculum, names).await?;
        numbers.retain(|n| !topics[*n].mastery.is_mastered() && topics[*n].status != Status::Archived);
        let files = self.files_at(numbers.iter().map(|number| &topics[*number].path));
        let unwritable = Unwritable::among(self, &files).await?;
        let now = self.now();
        let mut first_days = FirstDays::new(&curriculum, now.today());
        let (mut known, mut edits, mut mastered) = (Known::default(), Vec::new(), HashSet::new());
        let plan_one = |place: usize, read: Result<&[u8]>| {
            let path = &files[place].path;
            let text = unwritable.refuse(&files[place]).and(read).and_then(decode);
            let planned = text.and_then(|text| {
                with_topic(path, text, |note, topic| {
                    let assessment = Assessment::known(note);
                    assessment.refuse_own_values(note).map_err(|own| own.hint("Assess this topic alone."))?;
                    edits.extend(assessment.write(note, topic, now, &mut first_days)?);
                    mastered.extend(curriculum.at(path));
                    known.titles.push(topic.title.clone());
                    known.events.push(logged(topic, &assessment));
                    Ok(())
                })
            });
            known.problems.extend(planned.err().map(|problem| problem.at(path)));
        };
        read_each(self.vault(), &files, Phase::Preparing, plan_one).await?;
        if files.len() == 1 && !known.problems.is_empty() {
            return Err(known.problems.remove(0));
        }
        known.unlocked = self.unlocked(&curriculum, mastered);
        let label = match &known.titles[..] {
            [only] => format!("Mark {} as known", excerpt(only)),
            many => format!("Mark {} as known", count(many.len(), "topic")),
        };
        Ok((Plan::all_or_nothing(OperationKind::Assess, label, edits), known))
    }

    /// Of several names, notes that are no topics are passed over.
    async fn topics_named(&self, curriculum: &Curriculum, names: &[String]) -> Result<BTreeSet<usize>> {
        let (mut numbers, mut places) = (BTreeSet::new(), Vec::new());
        for name in names {
            let is_id = curriculum.with_id(name.trim()).is_some();
            match self.locate(name).await {
                Ok(folder @ Located::Folder(_)) if !is_id => places.push(folder),
                Ok(file) if !is_id && names.len() > 1 => places.push(file),
                _ => drop(numbers.insert(self.resolve_topic(curriculum, name).await?)),
            }
        }
        numbers.extend(self.notes_in(&places).iter().filter_map(|(file, _)| curriculum.at(&file.path)));
        Ok(numbers)
    }

    fn unlocked(&self, curriculum: &Curriculum, mastered: HashSet<usize>) -> Vec<TopicLabel> {
        let numbers = unlocked_by(curriculum, &mastered, self.now().today());
        numbers.into_iter().map(|number| curriculum.topics()[number].label()).collect()
    }
}

#[derive(Default)]
struct Known {
    titles: Vec<String>,
    events: Vec<Event>,
    unlocked: Vec<TopicLabel>,
    /// Topics that are left as they are.
    problems: Vec<Problem>,
}

fn logged(topic: &Topic, assessment: &Assessment) -> Event {
    let given =
        |pillar| assessment.scores.iter().find(|(other, _)| *other == pillar).map(|(_, score)| *score);
    Event::Assess { topic: topic.id.clone(), scores: Pillar::ALL.map(given), mastery: assessment.mastery }
}

fn titles(topics: &[TopicLabel]) -> String {
    wording::listing(topics.iter().map(|topic| topic.title.as_str()))
}

fn with_unlocked(message: String, unlocked: &[TopicLabel]) -> String {
    if unlocked.is_empty() { message } else { format!("{message} Unlocked: {}.", titles(unlocked)) }
}
