//! Adds and removes one topic's prerequisites. The others keep their place and their spelling.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::graph::describe_cycle;
use crate::index::Curriculum;
use crate::note::{Edited, FieldChange, Note};
use crate::topic::{Reference, Topic, TopicId, TopicLabel, choose_prerequisites, references_in};

/// Topics are named by id, path or title. One to remove may also be named as `depends_on` spells it.
#[derive(Debug, Clone, Default, Deserialize, Tsify)]
pub struct DependRequest {
    pub topic: String,
    #[serde(default)]
    pub add: Vec<String>,
    #[serde(default)]
    pub remove: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct DependPreview {
    pub summary: String,
    pub topic: TopicLabel,
    /// As they would be afterwards.
    pub prerequisites: Vec<Prerequisite>,
    pub changes: Vec<FieldChange>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Prerequisite {
    /// As `depends_on` spells it.
    pub reference: String,
    /// None if it names no topic.
    pub topic: Option<TopicLabel>,
}

/// One topic's list of prerequisites, while it is being edited.
pub struct Rewiring<'a> {
    curriculum: &'a Curriculum,
    number: usize,
    note: &'a Note<'a>,
    references: Vec<Reference>,
}

impl<'a> Rewiring<'a> {
    /// `note` is that of the topic `number`, freshly read.
    pub fn new(curriculum: &'a Curriculum, number: usize, note: &'a Note<'a>) -> Result<Self> {
        if TopicId::of(note)?.as_ref() != Some(&curriculum.topics()[number].id) {
            return Err(Problem::conflict(Code::NoteChanged, "Its id changed while PALEE was working.")
                .hint("Try again."));
        }
        Ok(Self { curriculum, number, note, references: references_in(note) })
    }

    fn topic(&self) -> &'a Topic {
        &self.curriculum.topics()[self.number]
    }

    fn topic_named_by(&self, reference: &Reference) -> Option<usize> {
        self.curriculum.resolve(reference, &self.topic().path)
    }

    /// Removes the prerequisites that are written as `spelling`, even if they name no topic. False if there
    /// is none.
    pub fn remove_spelled(&mut self, spelling: &str) -> bool {
        let (before, spelling) = (self.references.len(), spelling.trim());
        self.references.retain(|own| own.as_str() != spelling && own.link_target() != Some(spelling));
        self.references.len() < before
    }

    pub fn remove(&mut self, needed: usize) -> Result<()> {
        let kept: Vec<_> =
            self.references.iter().filter(|own| self.topic_named_by(own) != Some(needed)).cloned().collect();
        if kept.len() == self.references.len() {
            let [needed, topic] =
                [&*self.curriculum.topics()[needed], self.topic()].map(|topic| excerpt(&topic.title));
            return Err(Problem::usage(
                Code::NotAPrerequisite,
                format!("{needed} is not a prerequisite of {topic}."),
            ));
        }
        self.references = kept;
        Ok(())
    }

    pub fn add(&mut self, needed: usize) -> Result<()> {
        let topics = self.curriculum.topics();
        let id = Reference::new(topics[needed].id.as_str());
        if self.topic_named_by(&id) != Some(needed) {
            let duplicate =
                Problem::invalid(Code::DuplicateId, "Another note has the same id.").at(&topics[needed].path);
            return Err(duplicate.hint("Run the vault check to choose the note that keeps it."));
        }
        if self.references.iter().any(|own| self.topic_named_by(own) == Some(needed)) {
            return Ok(());
        }
        if let Some(mut cycle) = self.curriculum.graph().shortest_path(needed, self.number, |_| true) {
            cycle.rotate_right(1);
            let path = describe_cycle(&cycle, |topic| &topics[topic].title);
            let hint = match cycle.len() {
                1 => "A topic cannot be its own prerequisite.",
                _ => "Each would need the next. Remove one of the other prerequisites first.",
            };
            return Err(
                Problem::invalid(Code::Cycle, format!("That would close a cycle: {path}.")).hint(hint)
            );
        }
        // A link that is removed and added in one request stays a link, and does not become an id.
        let earlier =
            references_in(self.note).into_iter().find(|own| self.topic_named_by(own) == Some(needed));
        self.references.push(earlier.unwrap_or(id));
        Ok(())
    }

    pub fn edit(&self) -> Result<Edited> {
        if self.references == references_in(self.note) {
            return Ok(Edited::default());
        }
        let mut changes = Vec::new();
        choose_prerequisites(&mut changes, &self.references);
        self.note.edit(changes)
    }

    pub fn preview(&self, edited: &Edited) -> DependPreview {
        let described = |own: &Reference| Prerequisite {
            reference: own.to_string(),
            topic: self.topic_named_by(own).map(|needed| self.curriculum.topics()[needed].label()),
        };
        let prerequisites: Vec<_> = self.references.iter().map(described).collect();
        let name =
            |one: &'_ Prerequisite| one.topic.as_ref().map_or(&one.reference, |topic| &topic.title).clone();
        let title = excerpt(&self.topic().title);
        let summary = match &prerequisites[..] {
            [] => format!("{title} has no prerequisites."),
            [only] => format!("{title} needs {}.", excerpt(&name(only))),
            [one, other] => format!("{title} needs {} and {}.", excerpt(&name(one)), excerpt(&name(other))),
            many => format!("{title} needs {} topics.", many.len()),
        };
        DependPreview {
            summary,
            topic: self.topic().label(),
            prerequisites,
            changes: FieldChange::all_in(self.note, edited),
        }
    }
}
