//! Findings within one note, each with the change that repairs it where one is safe.

use std::collections::HashSet;

use super::rebuild::{rebuild, second_block};
use super::{Finding, Rule};
use crate::base::calendar::Day;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem};
use crate::note::yaml::{Node, Style, Value};
use crate::note::{Conflict, Note};
use crate::topic::{
    Pillar, Pillars, SCHEMA, Schedule, Schema, Score, Status, TopicId, field, keys, references_in,
};

/// Notes that are not PALEE's have no findings, whatever their YAML is like.
pub fn check_note(path: &VaultPath, text: &str) -> Vec<Finding> {
    let findings = match Note::parse(text).and_then(|note| TopicId::of(&note).map(|id| (note, id))) {
        Ok((note, Some(_))) => Inspection::of(&note).findings.into_iter().chain(in_body(&note)).collect(),
        Ok((note, None)) => stray_schema(&note).into_iter().collect(),
        Err(_) if TopicId::salvage(text).is_none() => Vec::new(),
        Err(problem) => {
            let repair = rebuild(text).map(|(words, _)| words.into());
            vec![Finding { repair, ..Finding::error(Rule::BrokenTopic, problem) }]
        }
    };
    findings.into_iter().map(|finding| Finding { problem: finding.problem.at(path), ..finding }).collect()
}

/// What a merge or another tool has left in the text of a topic that can still be read.
fn in_body(note: &Note) -> Option<Finding> {
    let text = note.text();
    if let Some(block) = second_block(text) {
        let repair = rebuild(text).map(|(words, _)| words.into());
        return Some(Finding { repair, ..Finding::warning(Rule::Leftover, block.problem(text)) });
    }
    let conflict = Conflict::in_body(text, text.len() - note.body().len())?;
    Some(Finding::warning(Rule::Leftover, conflict.problem(text)))
}

fn is_session_file(note: &Note) -> bool {
    note.filled("session_id").or(note.filled("memory_id")).is_some()
        || note.property("type").and_then(Node::text) == Some("session_index")
}

fn stray_schema(note: &Note) -> Option<Finding> {
    let line =
        note.filled(keys::SCHEMA).filter(|_| !is_session_file(note)).and(note.line_of(keys::SCHEMA))?;
    let problem =
        Problem::invalid(Code::NotATopic, "It has palee_schema but no palee_id, so it is no topic.");
    Some(Finding::warning(
        Rule::NoteKind,
        problem.on_line(line).hint("Adopt the note, or remove palee_schema."),
    ))
}

pub(super) struct Inspection<'n, 'a> {
    note: &'n Note<'a>,
    findings: Vec<Finding>,
    pub repairs: Vec<(&'static str, Value)>,
}

impl<'n, 'a> Inspection<'n, 'a> {
    pub fn of(note: &'n Note<'a>) -> Self {
        let mut inspection = Self { note, findings: Vec::new(), repairs: Vec::new() };
        let schema = Schema::of(note);
        if let Some(problem) = schema.problem() {
            let finding =
                Finding::error(Rule::Schema, Problem { line: note.line_of(keys::SCHEMA), ..problem });
            inspection.add(finding, (schema == Schema::Missing).then(|| (keys::SCHEMA, SCHEMA.into())));
        }
        if !matches!(schema, Schema::Newer(_)) {
            inspection.check_identity();
            inspection.check_prerequisites();
            inspection.check_assessment();
            inspection.check_mastery();
            inspection.check_schedule();
        }
        inspection
    }

    fn add(&mut self, mut finding: Finding, repair: Option<(&'static str, Value)>) {
        finding.repair = repair.as_ref().map(|(key, value)| match value {
            Value::Null => format!("Clear {key}."),
            _ => format!("Set {key} to {}.", value.spell(Style::Block)),
        });
        self.findings.push(finding);
        self.repairs.extend(repair);
    }

    fn about(&self, key: &str, message: impl Into<String>, hint: &str) -> Problem {
        Problem { line: self.note.line_of(key), ..Problem::invalid(Code::BadValue, message).hint(hint) }
    }

    /// A value such as `80%` or `6 days` holds study, which a reset would lose.
    fn has_digits(&self, key: &str) -> bool {
        self.note.value(key).is_some_and(|node| node.describe().contains(char::is_numeric))
    }

    fn check_identity(&mut self) {
        if is_session_file(self.note) {
            let message = "It is marked both as a topic and as a session record.";
            let problem =
                self.about(keys::ID, message, "Remove session_id, memory_id or \"type: session_index\".");
            self.add(Finding::warning(Rule::NoteKind, problem), None);
        }
        if let Some(status) =
            self.note.value(keys::OWN_STATUS).filter(|status| Status::named(&status.describe()).is_none())
        {
            let message = format!("palee_status is \"{}\", which is no status.", status.describe());
            let problem =
                self.about(keys::OWN_STATUS, message, "Use not_started, learning, paused or archived.");
            self.add(Finding::error(Rule::Status, problem), None);
        }
    }

    fn check_prerequisites(&mut self) {
        let note = self.note;
        let listed = note.filled(keys::PREREQUISITES);
        let items = listed.map(Node::items).unwrap_or_default();
        if listed.is_some_and(|node| !node.is_list_of_text()) {
            let problem = self.about(
                keys::PREREQUISITES,
                "depends_on is not a list of ids.",
                "List ids or \"[[links]]\".",
            );
            self.add(Finding::error(Rule::DependencyList, problem), None);
        } else if items.iter().collect::<HashSet<_>>().len() < items.len() {
            let problem =
                self.about(keys::PREREQUISITES, "depends_on names a prerequisite twice.", "Keep one.");
            let once = Value::texts(references_in(note));
            self.add(Finding::warning(Rule::DependencyList, problem), Some((keys::PREREQUISITES, once)));
        }
        let legacy = note.filled(keys::LEGACY_PREREQUISITES).map(Node::items).unwrap_or_default();
        if legacy.iter().any(|item| item.starts_with("T-")) {
            let message = "dependencies is an old name for depends_on.";
            let problem = self.about(keys::LEGACY_PREREQUISITES, message, "Move its ids to depends_on.");
            self.add(Finding::warning(Rule::DependencyList, problem), None);
        }
        let is_known =
            |source: &&Node| matches!(source.text(), Some("numbered" | "declared" | "toc" | "tie"));
        if let Some(source) = note.value(keys::PREREQUISITE_SOURCE).filter(|source| !is_known(source)) {
            let message = format!("depends_on_source is \"{}\", which is unknown.", source.describe());
            self.add(
                Finding::error(
                    Rule::DependencyList,
                    self.about(keys::PREREQUISITE_SOURCE, message, "Remove it."),
                ),
                None,
            );
        }
    }

    fn check_assessment(&mut self) {
        for key in Pillar::ALL.map(Pillar::key) {
            let Err(problem) = field::score(self.note, key) else { continue };
            let finding = match Score::of(self.note, key) {
                Some(_) => Finding::error(Rule::Assessment, problem.hint("Assess the topic again.")),
                None => Finding::warning(
                    Rule::Assessment,
                    problem.hint("If the value is yours, rename the property."),
                ),
            };
            self.add(finding, None);
        }
        if let Err(problem) = field::day(self.note, keys::ASSESSED)
            && field::epoch_millis(self.note, keys::ASSESSED).is_none()
        {
            self.add(Finding::error(Rule::Assessment, problem), None);
        }
    }

    fn check_mastery(&mut self) {
        let pillars = Pillars::of(self.note);
        let computed = pillars.mastery();
        let is_sound = |pillar: &Pillar| matches!(field::score(self.note, pillar.key()), Ok(Some(_)));
        let is_assessed = Pillar::ALL.iter().all(is_sound);
        match field::score(self.note, keys::MASTERY) {
            Err(problem) => {
                // Without pillars, 70 might mean 0.7 or 1, and only the learner knows.
                let is_clear = is_assessed || !self.has_digits(keys::MASTERY);
                self.add(
                    Finding::error(Rule::Mastery, problem),
                    is_clear.then(|| (keys::MASTERY, computed.into())),
                );
            }
            Ok(Some(stored)) if is_assessed && Score::clamped(stored) != computed => {
                let message =
                    format!("topic_mastery is {stored}, but the four pillars give {}.", computed.value());
                let problem =
                    self.about(keys::MASTERY, message, "It is topic_mastery that unlocks other topics.");
                self.add(Finding::warning(Rule::Mastery, problem), Some((keys::MASTERY, computed.into())));
            }
            Ok(_) => {}
        }
    }

    fn check_schedule(&mut self) {
        let (schedule, faults) = Schedule::with_faults(self.note);
        for (key, problem) in faults {
            let is_unread = self.has_digits(key) && self.note.value(key).and_then(Node::number).is_none();
            let reset = match key {
                _ if is_unread => None,
                keys::EASE => Some(Value::Number(Schedule::FIRST_EASE)),
                keys::INTERVAL => Some(1.into()),
                keys::REPETITION | keys::LAPSES => Some(0.into()),
                keys::LAST_QUALITY => Some(Value::Null),
                _ => None,
            };
            self.add(Finding::error(Rule::Review, problem), reset.map(|value| (key, value)));
        }
        let is_backwards = |(due, reviewed): &(Day, Day)| due < reviewed;
        if let Some((due, reviewed)) = schedule.due.zip(schedule.last_reviewed).filter(is_backwards) {
            let message = format!("due_at ({due}) is before last_reviewed_at ({reviewed}).");
            self.add(
                Finding::error(
                    Rule::Review,
                    self.about(keys::DUE, message, "Review the topic, or mend a day."),
                ),
                None,
            );
        }
    }
}
