//! The vault check's findings in session records, `hot.md` and `index.md`.

use std::collections::HashSet;

use super::digest::HOT_WORDS;
use super::store::{read_sessions, session_files};
use super::{Digest, Session};
use crate::base::encoding::decode_lossy;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::index::Curriculum;
use crate::note::Note;
use crate::note::yaml::Node;
use crate::topic::Schema;
use crate::workspace::Workspace;

#[derive(Default)]
pub struct SessionFaults {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

pub async fn check_sessions(workspace: &Workspace, curriculum: &Curriculum) -> Result<SessionFaults> {
    let mut faults = SessionFaults::default();
    // A broken topic has its own finding, and any other is named once.
    let mut named: HashSet<_> = workspace.index().broken().map(|(id, _)| id.to_string()).collect();
    let mut is_missing = |id: &str| curriculum.with_id(id).is_none() && named.insert(id.to_owned());
    let mut check = |file: &VaultPath, note: &Note, session: &Session| {
        check_record(file, note, session, is_missing(session.sitting().topic.as_str()), &mut faults)
    };
    let records = read_sessions(workspace, &session_files(workspace).await?, &mut check).await?;
    let completed: HashSet<_> = records.completed().map(|record| record.file.stem()).collect();
    for digest in Digest::ALL {
        let file = workspace.settings().data_folder.join(digest.file_name());
        faults.warnings.extend(match workspace.read_own(&file).await {
            Ok(bytes) => {
                bytes.and_then(|bytes| check_digest(digest, &file, &decode_lossy(&bytes), &completed))
            }
            Err(problem) => Some(problem),
        });
    }
    faults.errors.extend(records.unreadable.iter().cloned());
    Ok(faults)
}

/// What is wrong with a record that could be read all the same.
fn check_record(
    file: &VaultPath,
    note: &Note,
    session: &Session,
    lacks_topic: bool,
    SessionFaults { errors, warnings }: &mut SessionFaults,
) {
    let sitting = session.sitting();
    let said = |key| note.property(key).and_then(Node::text);
    let about = |key, message: &str, hint: &str| Problem {
        line: note.line_of(key),
        ..Problem::invalid(Code::BadSessionRecord, message).at(file).hint(hint)
    };
    errors.extend(Schema::of(note).problem().map(|problem| problem.at(file)));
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
    if lacks_topic {
        let message = format!("The session is about {}, which is no topic.", excerpt(sitting.topic.as_str()));
        warnings.push(about("topic_id", &message, "Mend topic_id, or delete the record."));
    }
}

/// `completed` holds the ids of the completed sessions.
fn check_digest(digest: Digest, file: &VaultPath, text: &str, completed: &HashSet<&str>) -> Option<Problem> {
    let fault = match Note::parse(text) {
        Ok(note) if digest.is_ours(text) && !text.trim().is_empty() => fault_in(digest, &note, completed)?,
        // A rebuild leaves a note of the learner's alone, so it is no fault that one could mend.
        _ if digest.is_the_learners(file, text) => return None,
        _ => format!("It is not the {} that PALEE writes.", digest.file_name()),
    };
    let hint = "Run \"Rebuild the session index\", or \"palee session rebuild\" in the terminal.";
    Some(Problem::invalid(Code::StaleDigest, fault).at(file).hint(hint))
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
