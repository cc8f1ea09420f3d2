//! The notes that have come to match a course since it was started.

use foldhash::HashSet;
use serde::Serialize;
use tsify::Tsify;

use super::notes::Matches;
use super::record::CourseRecord;
use crate::base::problem::{ProblemKind, Result};
use crate::base::text::{count, excerpt};
use crate::course::housekeeping::obstacles;
use crate::index::{Scope, ScopeChoice, ScopePart};
use crate::workspace::Workspace;

#[derive(Debug, Serialize, Tsify)]
pub struct CourseNews {
    pub name: String,
    pub notes: usize,
    pub message: String,
}

/// Of the courses that `scope` names, or of all if it is the whole vault.
pub async fn course_news(workspace: &Workspace, scope: &Scope) -> Result<Vec<CourseNews>> {
    let mut news = Vec::new();
    if *scope != Scope::default() && scope.tracks.is_empty() {
        return Ok(news);
    }
    for course in CourseRecord::all(workspace).await? {
        if scope.tracks.is_empty() || scope.tracks.iter().any(|track| course.is_named(track)) {
            let notes = new_notes(workspace, &course).await?;
            let verb = if notes == 1 { "matches" } else { "match" };
            let message = format!("{} {verb} {}.", count(notes, "new note"), excerpt(&course.name));
            news.extend((notes > 0).then_some(CourseNews { name: course.name, notes, message }));
        }
    }
    Ok(news)
}

/// As of the last refresh. A course whose hub note is gone has none.
pub(super) async fn new_notes(workspace: &Workspace, course: &CourseRecord) -> Result<usize> {
    let matches = match Matches::of(workspace, course, course.with_linked).await {
        Err(problem) if problem.kind == ProblemKind::Usage => return Ok(0),
        other => other?,
    };
    let left_out: HashSet<_> = course.left_out.iter().map(String::as_str).collect();
    let mut new = matches.notes;
    new.retain(|note| !left_out.contains(note.as_str()));
    Ok(obstacles(workspace, &new).await?.iter().filter(|obstacle| obstacle.is_none()).count())
}

/// What to narrow to, as of the last refresh, with the named courses first.
pub async fn scope_choices(workspace: &Workspace, typed: &str) -> Result<Vec<ScopeChoice>> {
    let courses = CourseRecord::all(workspace).await?;
    let is_course = |it: &ScopeChoice| {
        it.part == ScopePart::Track && courses.iter().any(|course| course.is_named(&it.name))
    };
    let (mut choices, others): (Vec<_>, Vec<_>) =
        workspace.scope_choices(typed).await?.into_iter().partition(is_course);
    for choice in &mut choices {
        choice.description = format!("{} in this course", count(choice.topics, "topic"));
    }
    choices.extend(others);
    Ok(choices)
}
