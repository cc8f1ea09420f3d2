//! Tells apart courses that were imported under one name. Only the history knows them.

use crate::base::problem::Result;
use crate::base::text::fold;
use crate::note::Note;
use crate::note::yaml::Style;
use crate::topic::{Placement, keys};
use crate::workspace::Workspace;
use crate::write::{Action, Edit, OperationKind};

/// For each topic, whether it came with another course of that `title` than the `listed` ones did.
///
/// An import began a course if it gave the first place, and changed no topic that an earlier one had brought.
pub async fn of_other_courses(workspace: &Workspace, title: &str, listed: &[usize]) -> Result<Vec<bool>> {
    let (curriculum, history) = (workspace.curriculum(), workspace.history().await.unwrap_or_default());
    let (title, topics) = (fold(title), curriculum.topics());
    let is_in_track = |topic: &usize| topics[*topic].tracks.iter().any(|own| fold(&own.track) == title);
    // Courses are numbered from 1.
    let (mut course_of, mut courses, mut latest) = (vec![0; topics.len()], 0, 0);
    for entry in history.iter().rev().filter(|entry| entry.operation.kind == OperationKind::Import) {
        workspace.let_shell_paint().await?;
        let (mut edited, mut has_first) = (Vec::new(), false);
        for edit in workspace.edits_of(entry).await.unwrap_or_default() {
            let topic = edit.topic().and_then(|id| curriculum.with_id(id.as_str()));
            if let Some(topic) = topic.filter(is_in_track) {
                edited.push(topic);
                has_first = has_first || joins_as_first(&edit, &title);
            }
        }
        let known = |topic: &usize| Some(course_of[*topic]).filter(|course| *course > 0);
        let of_needed = || edited.iter().flat_map(|&topic| curriculum.graph().needs(topic)).find_map(known);
        latest = match edited.iter().find_map(known) {
            Some(course) => course,
            None if has_first => {
                courses += 1;
                courses
            }
            None => of_needed().unwrap_or(latest),
        };
        for topic in edited {
            if course_of[topic] == 0 {
                course_of[topic] = latest;
            }
        }
    }
    let mut is_listed = vec![false; courses + 1];
    listed.iter().for_each(|&topic| is_listed[course_of[topic]] = true);
    // Topics that the history does not know may belong to any of them.
    Ok(course_of.iter().map(|&course| course > 0 && !is_listed[course] && !is_listed[0]).collect())
}

fn joins_as_first(edit: &Edit, title: &str) -> bool {
    let line = |key: &str| {
        let value = edit.key(key).and_then(|change| change.new.as_ref()).map(|new| new.spell(Style::Block));
        [key, ": ", &value.unwrap_or_default(), "\n"].concat()
    };
    let text = match &edit.action {
        Action::Create { text, .. } => text.clone(),
        _ => ["---\n", &line(keys::TRACKS), &line(keys::ORDER), "---\n"].concat(),
    };
    let placements = Note::parse(&text).map(|note| Placement::all_in(&note)).unwrap_or_default();
    placements.iter().any(|own| own.position == Some(1) && fold(&own.track) == title)
}
