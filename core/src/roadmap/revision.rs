//! What a roadmap that was imported before no longer lists, and what the learner has removed from it since.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::matcher::Matcher;
use super::past::Past;
use super::{ImportFate, ImportRow};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::base::wording::listing;
use crate::index::Curriculum;
use crate::note::yaml::Value;
use crate::note::{Change, FieldChange};
use crate::topic::{Status, Topic, TopicLabel};
use crate::vault::Shell;
use crate::workspace::OpenNote;

#[derive(Debug, Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct ImportOptions {
    pub archive_dropped: bool,
    /// Put back the prerequisites that the learner has removed.
    pub restore_prerequisites: bool,
}

/// Topics go by their numbers in the curriculum.
#[derive(Default)]
pub struct Revision {
    /// The track's topics that the roadmap no longer lists, and that are not archived.
    pub dropped: Vec<usize>,
    /// The dropped ones that no other course has.
    pub unused: Vec<usize>,
    /// The track's topics that it lists.
    pub listed: Vec<usize>,
    /// Those that it lists, and that are archived.
    pub archived: Vec<usize>,
    /// Each topic with a prerequisite that it would gain from among the topics that exist.
    pub gains: Vec<(usize, usize)>,
    /// The gains that an earlier import gave, and the learner has removed.
    pub removed: Vec<(usize, usize)>,
}

/// A prerequisite that the roadmap gives, and the learner has removed.
#[derive(Debug, Serialize, Tsify)]
pub struct RemovedPrerequisite {
    pub topic: TopicLabel,
    pub prerequisite: TopicLabel,
}

impl Revision {
    /// Finds what is dropped and what is archived.
    pub(super) fn compare(&mut self, curriculum: &Curriculum, matcher: &Matcher, past: &Past) {
        for own in &matcher.vertices {
            let Some(number) = curriculum.at(&own.path) else { continue };
            let topic = &curriculum.topics()[number];
            if !matcher.claims.is_in_track(topic) || past.is_namesakes.get(number) == Some(&true) {
                continue;
            }
            self.listed.extend(own.entry.is_some().then_some(number));
            match (own.entry.is_some(), topic.status == Status::Archived) {
                (false, false) => {
                    self.dropped.push(number);
                    self.unused.extend((topic.tracks.len() < 2).then_some(number));
                }
                (true, true) => self.archived.push(number),
                _ => {}
            }
        }
    }

    pub fn archivable<'a>(&self, curriculum: &'a Curriculum) -> Vec<&'a Topic> {
        self.unused.iter().map(|&number| &*curriculum.topics()[number]).collect()
    }

    pub fn warnings(&self, curriculum: &Curriculum, options: ImportOptions, shell: Shell) -> Vec<Problem> {
        let title = |number: usize| curriculum.topics()[number].title.as_str();
        let titles = |numbers: &[usize]| listing(numbers.iter().map(|&number| title(number)));
        let is_terminal = shell == Shell::Terminal;
        let mut warnings = Vec::new();
        if !self.dropped.is_empty() {
            let archivable = self.unused.len();
            let hint = match (options.archive_dropped || archivable == 0, is_terminal) {
                (true, _) if archivable < self.dropped.len() => {
                    "What another course has too is not archived."
                }
                (true, _) => "Archiving keeps notes and progress.",
                (false, true) => {
                    "Dropped topics stay in your study. Add --archive-dropped to set them aside."
                }
                (false, false) => "Dropped topics stay in your study, unless you archive them.",
            };
            let message = format!("The roadmap no longer lists {}.", titles(&self.dropped));
            warnings.push(Problem::invalid(Code::DroppedTopic, message).hint(hint));
        }
        if !self.archived.is_empty() {
            let message = format!("The roadmap lists what you have archived: {}.", titles(&self.archived));
            warnings
                .push(Problem::invalid(Code::ArchivedTopic, message).hint("To study one again, resume it."));
        }
        for &(topic, needed) in &self.removed {
            let outcome = if options.restore_prerequisites { "It is put back" } else { "It stays removed" };
            let [topic, needed] = [topic, needed].map(|number| excerpt(title(number)));
            let message = format!("You removed {needed} from the prerequisites of {topic}. {outcome}.");
            let hint = "Add --restore-prerequisites to put it back.";
            let hint = (is_terminal && !options.restore_prerequisites).then(|| hint.to_owned());
            warnings.push(Problem { hint, ..Problem::invalid(Code::RemovedPrerequisite, message) });
        }
        warnings
    }
}

/// A failure goes into the row.
pub fn archive(topic: &Topic, file: Result<OpenNote>) -> ImportRow {
    let mut row = ImportRow::of(topic.label(), ImportFate::Archive);
    let planned = file.and_then(|file| {
        let note = file.parse()?;
        let edited = note.edit(vec![(Status::key_in(&note), Change::Set(Value::text("archived")))])?;
        row.changes = FieldChange::all_in(&note, &edited);
        file.edit(&note, edited)
    });
    if let Err(problem) = planned {
        row.fail(problem);
    }
    row
}
