//! Titles that PALEE stored, and that it would not choose today.

use std::borrow::Cow;

use super::{Finding, Rule};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::index::{Content, Entry};
use crate::note::{Note, SharedHeadings, decode, first_heading, markdown, says_nothing};
use crate::topic::{Schema, Topic, keys};
use crate::vault::Phase;
use crate::workspace::{Workspace, topic_in};

pub async fn check_titles(workspace: &Workspace) -> Result<Vec<Finding>> {
    let headings = workspace.shared_headings().await;
    let files: Vec<_> = {
        let index = workspace.index();
        let doubtful = index.notes().filter(|note| may_be_mistitled(note) && !index.is_template(note));
        doubtful.map(|note| note.file.clone()).collect()
    };
    let mut findings = Vec::new();
    let check = |number: usize, bytes: Result<&[u8]>| {
        let read = bytes.and_then(decode).and_then(|text| topic_in(&files[number].path, text));
        findings.extend(read.ok().and_then(|(note, topic)| finding(&note, &topic, &headings)));
    };
    workspace.read_each(&files, Phase::Preparing, check).await?;
    Ok(findings)
}

/// A title that a roadmap gave is its author's choice, and the next import would put it back.
fn may_be_mistitled(entry: &Entry) -> bool {
    let Content::Topic(topic) = &entry.content else { return false };
    let has_roadmap_id = !topic.id.is_generated() || !topic.aliases.is_empty() || !topic.entries.is_empty();
    let is_from_roadmap = !topic.tracks.is_empty() && has_roadmap_id;
    let is_from_heading = entry.heading.as_ref().is_some_and(|heading| topic.title.starts_with(heading));
    (is_from_heading || says_nothing(&topic.title))
        && topic.title != topic.path.stem()
        && topic.schema == Schema::Current
        && !is_from_roadmap
}

fn finding(note: &Note, topic: &Topic, headings: &SharedHeadings) -> Option<Finding> {
    // Adoption adds its keys below the note's own, so a title above the id is the author's.
    let line = note.line_of(keys::TITLE).filter(|line| Some(*line) > note.line_of(keys::ID))?;
    let better = note.title_without_property(&topic.path).among(&topic.path, headings);
    let why = match () {
        () if better == topic.title || says_nothing(&better) => return None,
        () if first_heading(note.body()).as_ref() == Some(&topic.title) => {
            "a heading that does not title the note"
        }
        () if says_nothing(&topic.title) => "a former name of the note",
        () if matches!(markdown::with_line_feeds(note.body()), Cow::Owned(_)) => {
            "a heading with the lines below it"
        }
        () => return None,
    };
    let problem =
        Problem::invalid(Code::DoubtfulTitle, format!("Its title, \"{}\", is {why}.", excerpt(&topic.title)))
            .hint("To keep it, move title above palee_id.");
    Some(Finding {
        repair: Some(format!("Set title to \"{}\".", excerpt(&better))),
        title: Some(better),
        ..Finding::warning(Rule::Title, problem.at(&topic.path).on_line(line))
    })
}
