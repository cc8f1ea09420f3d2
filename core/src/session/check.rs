//! The vault check's findings in session records, `hot.md` and `index.md`.

use std::collections::HashSet;

use super::digest::HOT_WORDS;
use super::{Digest, Session};
use crate::index::Curriculum;
use crate::note::Note;
use crate::path::VaultPath;
use crate::problem::Problem;
use crate::text::excerpt;
use crate::topic::Schema;
use crate::validate::{Finding, Rule};
use crate::yaml::Node;

/// What is wrong with a record that could be read all the same.
pub fn check_record(
    file: &VaultPath,
    note: &Note,
    session: &Session,
    curriculum: &Curriculum,
) -> Vec<Finding> {
    let sitting = session.sitting();
    let said = |key| note.property(key).and_then(Node::text);
    let about = |key, message: &str, hint: &str| Problem {
        line: note.line_of(key),
        ..Problem::invalid(message).at(file).hint(hint)
    };
    let mut errors: Vec<_> = Schema::of(note).problem().map(|problem| problem.at(file)).into_iter().collect();
    let mut warnings = Vec::new();
    if said("session_id") != Some(&sitting.id) {
        errors.push(about("session_id", "session_id is not the file's name.", "Make them the same."));
    }
    if !said("status").is_some_and(|status| status.eq_ignore_ascii_case(session.status())) {
        let hint = format!("Set it to {}.", session.status());
        errors.push(about("status", "status does not agree with the file's name.", &hint));
    }
    match session.ended() {
        Some(ended) if ended < sitting.started => {
            errors.push(about("ended_at", "The session ends before it starts.", "Mend one of the times."));
        }
        None if said("ended_at").is_some() => {
            warnings.push(about("ended_at", "It is a draft, but has an end.", "Resume, save or discard it."));
        }
        _ => {}
    }
    if curriculum.with_id(sitting.topic.as_str()).is_none() {
        let message = format!("The session is about {}, which is no topic.", excerpt(sitting.topic.as_str()));
        warnings.push(about("topic_id", &message, "Mend topic_id, or delete the record."));
    }
    let errors = errors.into_iter().map(|problem| Finding::error(Rule::Session, problem));
    errors.chain(warnings.into_iter().map(|problem| Finding::warning(Rule::Session, problem))).collect()
}

/// `completed` holds the ids of the completed sessions.
pub fn check_digest(
    digest: Digest,
    file: &VaultPath,
    text: &str,
    completed: &HashSet<&str>,
) -> Option<Finding> {
    let fault = match Note::parse(text) {
        Ok(note) if digest.is_ours(text) && !text.trim().is_empty() => fault_in(digest, &note, completed)?,
        _ => format!("It is not the {} that PALEE writes.", digest.file_name()),
    };
    let hint = "Run \"Rebuild the session index\", or \"palee session rebuild\" in the terminal.";
    Some(Finding::warning(Rule::Session, Problem::invalid(fault).at(file).hint(hint)))
}

fn fault_in(digest: Digest, note: &Note, completed: &HashSet<&str>) -> Option<String> {
    let named: HashSet<_> = match digest {
        Digest::Hot => note.property("last_session").and_then(Node::text).into_iter().collect(),
        Digest::Index => {
            let links = note.body().lines().filter_map(|line| line.strip_prefix("- [[")?.split_once("]]"));
            links.map(|(id, _)| id).collect()
        }
    };
    if let Some(id) = named.iter().filter(|id| **id != "(none)" && !completed.contains(*id)).min() {
        return Some(format!("It names {}, which is no completed session.", excerpt(id)));
    }
    match digest {
        Digest::Hot => (note.body().split_whitespace().filter(|word| *word != "...").count() > HOT_WORDS)
            .then(|| format!("It is longer than {HOT_WORDS} words.")),
        Digest::Index => completed.difference(&named).min().map(|id| format!("It lacks the session {id}.")),
    }
}
