//! Plans what an undo does to the notes.

use std::collections::{HashMap, HashSet};

use super::later::{Chain, Link};
use super::outcome::{Blocked, LaterChange, UndoOutcome, not_found};
use super::renamed::{NoteName, present_notes};
use super::revert::{Reverted, is_untouched, parse_edited, revert};
use super::studied::{Study, makes_topic, without_later_study};
use crate::adopt::dependents;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::base::wording::listing;
use crate::log::LogEntry;
use crate::note::Note;
use crate::topic::{Reference, Status, TopicId, keys, references_in};
use crate::vault::{FileInfo, Phase};
use crate::workspace::{OpenNote, Planner, Workspace, topic_in};
use crate::write::{Action, Edit};

/// A note's edits, the newest first.
type Edits<'a> = Vec<(&'a Link<'a>, &'a Edit)>;

/// Also gives the notes that must be mended first.
pub(super) async fn plan_notes(
    workspace: &Workspace,
    plan: &Planner<'_>,
    chain: &Chain<'_>,
) -> Result<(UndoOutcome, Vec<Problem>)> {
    let (mut outcome, mut blocked) = (UndoOutcome::default(), Blocked::default());
    let (files, edits) = notes_of(workspace, chain, &mut outcome.left).await?;
    outcome.later = chain.links[1..].iter().map(LaterChange::of).collect();
    let mut elsewhere = HashMap::<_, Vec<_>>::new();
    for entry in &chain.elsewhere {
        entry.event.topic().into_iter().for_each(|topic| elsewhere.entry(topic).or_default().push(*entry));
    }

    let (mut leaving, mut rewired, mut still_needed) = (Vec::new(), HashSet::new(), Vec::new());
    plan.open_each(&files, Phase::Preparing, |number, file| {
        let (path, edits) = (&files[number].path, &edits[number]);
        let topics = edits.iter().filter_map(|(_, edit)| edit.topic());
        let logged: Vec<_> = topics.filter_map(|topic| elsewhere.remove(topic)).flatten().collect();
        let references = match file.and_then(|file| take_back(&file, edits, &logged, &mut outcome)) {
            Ok(references) => references,
            Err(problem) => return blocked.add(problem.at(path)),
        };
        let is_leaving = edits.last().is_some_and(|(_, edit)| makes_topic(edit));
        leaving.extend(is_leaving.then_some(path));
        if is_leaving || edits.iter().any(|(_, edit)| edit.key(keys::PREREQUISITES).is_some()) {
            rewired.insert(path);
            still_needed.push((path, references));
        }
    })
    .await?;
    let mut without_note: Vec<(&TopicId, _)> = elsewhere.into_iter().collect();
    without_note.order_by_key(|(topic, _)| *topic);
    for (topic, logged) in without_note {
        outcome.later.extend(logged.iter().map(|entry| LaterChange::logged(topic.as_str(), entry)));
    }
    warn_of_dead_ids(workspace, &leaving, &still_needed, &mut outcome);
    warn_of_dependents(workspace, &leaving, &rewired, &mut outcome);
    Ok((outcome, blocked.into_notes()?))
}

/// `left` gets the notes that are gone.
async fn notes_of<'a>(
    workspace: &Workspace,
    chain: &'a Chain<'a>,
    left: &mut Vec<Problem>,
) -> Result<(Vec<FileInfo>, Vec<Edits<'a>>)> {
    let (mut files, mut edits) = (Vec::new(), Vec::<Edits>::new());
    let (mut by_name, mut by_path) = (HashMap::new(), HashMap::new());
    for link in chain.links.iter().rev() {
        let mut earlier_names = Vec::new();
        for (edit, file) in link.edits.iter().zip(present_notes(workspace, &link.edits).await?) {
            let number_of = |file: FileInfo| {
                *by_path.entry(file.path.clone()).or_insert_with(|| {
                    files.push(file);
                    edits.push(Vec::new());
                    files.len() - 1
                })
            };
            // A later edit may have taken the id by which this one would find its note.
            let number = by_name.remove(&NoteName::after(edit)).unwrap_or_else(|| {
                let number = file.map(number_of);
                let is_missed = number.is_none() && !matches!(edit.action, Action::Create { .. });
                left.extend(is_missed.then(|| not_found(&edit.path)));
                number
            });
            number.into_iter().for_each(|number| edits[number].push((link, edit)));
            earlier_names.extend(NoteName::before(edit).map(|name| (name, number)));
        }
        by_name.extend(earlier_names);
    }
    Ok((files, edits))
}

/// `elsewhere` is the note's study that only the log has. Gives the prerequisites that stay in a
/// note which others have edited.
fn take_back(
    file: &OpenNote,
    edits: &Edits,
    elsewhere: &[&LogEntry],
    outcome: &mut UndoOutcome,
) -> Result<Vec<Reference>> {
    let logged: Vec<_> = elsewhere.iter().filter_map(|entry| Study::of(&entry.event)).collect();
    let (mut text, mut left, mut gone) = (file.text().to_owned(), Vec::new(), None);
    let (mut is_studied, mut is_edited) = (false, false);
    for (link, edit) in edits {
        if (!edit.keys().is_empty() || makes_topic(edit)) && !is_untouched(edit, &text) {
            let note = parse_edited(&text)?;
            is_edited = true;
            if link.is_retracted && !edit.keys().iter().all(|change| change.stands_in(&note)) {
                continue;
            }
            if let Some(unstudied) = without_later_study(edit, &note, &logged)? {
                (text, is_studied) = (unstudied, true);
            }
        }
        match revert(edit, &text, &mut left)? {
            Reverted::Text(reverted) => text = reverted,
            Reverted::Gone { folders } => gone = Some(folders),
        }
    }
    let stays = Note::parse(&text).ok().filter(|_| is_edited && gone.is_none());
    left.extend(stays.as_ref().and_then(stray_status));
    let references = stays.as_ref().map(references_in).unwrap_or_default();
    if let Some(folders) = gone {
        file.remove(folders)?;
        outcome.removed.push(file.path.clone());
    } else if file.restore(&text)? {
        outcome.restored.push(file.path.clone());
    }
    let topic = topic_in(&file.path, file.text()).ok().map(|(_, topic)| topic);
    let title = topic.as_ref().map_or(file.path.stem(), |topic| &topic.title);
    outcome.later.extend(elsewhere.iter().map(|entry| LaterChange::logged(title, entry)));
    if is_studied && elsewhere.is_empty() {
        let unnamed = || LaterChange { label: format!("Study of {title}"), at: None };
        outcome.later.push(topic.as_ref().map_or_else(unnamed, LaterChange::noted));
    }
    outcome.left.extend(left.into_iter().map(|problem| problem.at(&file.path)));
    Ok(references)
}

/// A pause in a note that is no topic any more. Nothing tells it from the author's own word, so it stays.
fn stray_status(note: &Note) -> Option<Problem> {
    if note.property(keys::ID).is_some() || !Status::of(note).is_set_aside() {
        return None;
    }
    let key = if note.value(keys::OWN_STATUS).is_some() { keys::OWN_STATUS } else { keys::STATUS };
    let message = format!("{key} stays \"{}\".", note.value(key)?.describe());
    Some(Problem::conflict(Code::ChangedSince, message).hint("Remove it if PALEE set it on another device."))
}

/// `needed` has what the restored notes still list as prerequisites. A link goes on meaning its note.
fn warn_of_dead_ids(
    workspace: &Workspace,
    leaving: &[&VaultPath],
    needed: &[(&VaultPath, Vec<Reference>)],
    outcome: &mut UndoOutcome,
) {
    let (curriculum, leaving) = (workspace.curriculum(), leaving.iter().copied().collect::<HashSet<_>>());
    for (path, references) in needed {
        let topics = references.iter().filter_map(|reference| curriculum.with_id(reference.as_str()));
        for topic in topics.map(|number| &curriculum.topics()[number]).filter(|it| leaving.contains(&it.path))
        {
            let message =
                format!("It depends on {}, which PALEE will no longer know.", excerpt(&topic.title));
            let problem = Problem::invalid(Code::UnknownPrerequisite, message).at(path);
            outcome.left.push(problem.hint("Remove that id from depends_on."));
        }
    }
}

/// `rewired` notes get their earlier prerequisites back.
fn warn_of_dependents(
    workspace: &Workspace,
    leaving: &[&VaultPath],
    rewired: &HashSet<&VaultPath>,
    outcome: &mut UndoOutcome,
) {
    let curriculum = workspace.curriculum();
    outcome.dependents =
        dependents(&curriculum, leaving.iter().filter_map(|path| curriculum.at(path)).collect());
    outcome.dependents.retain(|dependent| !rewired.contains(&dependent.topic.path));
    for dependent in &outcome.dependents {
        let needs = listing(dependent.needs.iter().map(String::as_str));
        let message = format!("It depends on {needs}, which PALEE will no longer know.");
        outcome.left.push(Problem::invalid(Code::UnknownPrerequisite, message).at(&dependent.topic.path));
    }
}
