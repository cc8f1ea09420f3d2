//! Marking topics as known, one or many at a time.

use std::collections::{BTreeSet, HashSet};

use super::assess::{AssessReceipt, logged, with_unlocked};
use super::chosen::with_topic;
use crate::engine::unwritable::Unwritable;
use crate::engine::{Engine, Located, Receipt};
use crate::index::Curriculum;
use crate::index::scan::read_each;
use crate::note::decode;
use crate::problem::{Problem, Result};
use crate::study::assess::{Assessment, FirstDays};
use crate::study::log::Event;
use crate::text::{count, excerpt};
use crate::topic::{Status, TopicLabel};
use crate::vault::Phase;
use crate::write::{OperationKind, Plan};

#[derive(Default)]
struct Known {
    titles: Vec<String>,
    events: Vec<Event>,
    unlocked: Vec<TopicLabel>,
    /// Topics that are left as they are.
    problems: Vec<Problem>,
}

impl Engine {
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
}
