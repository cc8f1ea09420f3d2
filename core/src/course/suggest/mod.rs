//! Suggests prerequisites from what the notes say.
//!
//! Each note becomes a `reading`, made of `sentences`. The `lexicon` finds other notes' names in it, `evidence`
//! scores what was found by the `cues` around it, and `choice` drops what is implied or would close a cycle.

mod accept;
mod choice;
mod cues;
mod evidence;
mod lexicon;
mod reading;
mod sentences;
mod survey;

pub(super) use accept::add_prerequisites;
pub use accept::{Accepted, accept_suggestions};
pub(super) use evidence::Need;
pub(super) use reading::COURSE_KEYS;
pub(super) use survey::Survey;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::{count, grouped};
use crate::index::Scope;
use crate::workspace::Workspace;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct SuggestRequest {
    /// The topics that are read.
    pub scope: Scope,
    /// Only what this one builds on: an id, a path or a part of a title.
    pub topic: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Suggestions {
    pub summary: String,
    /// The likely ones first. Any choice among them makes no cycle.
    pub suggestions: Vec<Suggestion>,
}

/// The topic at `path` may need the one at `needs`.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Suggestion {
    pub path: VaultPath,
    pub title: String,
    pub needs: VaultPath,
    pub needs_title: String,
    pub likely: bool,
    /// In the note's own words.
    pub reason: String,
}

/// Writes nothing.
pub async fn suggest(workspace: &Workspace, request: &SuggestRequest) -> Result<Suggestions> {
    let curriculum = workspace.refresh_quietly().await?;
    workspace.gather(&request.scope).await?;
    let members = request.scope.members(&curriculum)?;
    let only = match &request.topic {
        Some(typed) => Some(&curriculum.topics()[workspace.resolve_topic(&curriculum, typed).await?].path),
        None => None,
    };
    let notes: Vec<_> = members.iter().map(|&number| curriculum.topics()[number].path.clone()).collect();
    let survey = Survey::of(workspace, &notes, &|_| true).await?;
    let mut suggestions: Vec<_> = survey.needs.iter().map(|need| survey.suggestion(need)).collect();
    suggestions.retain(|it| only.is_none_or(|only| it.path == *only));

    let likely = suggestions.iter().filter(|it| it.likely).count();
    let mut summary = match suggestions.len() - likely {
        _ if notes.is_empty() => "There are no topics yet.".to_owned(),
        0 if likely == 0 => "The notes suggest no further prerequisites.".to_owned(),
        0 => format!("{}.", count(likely, "likely prerequisite")),
        others => format!("{}, and {} less sure.", count(likely, "likely prerequisite"), grouped(others)),
    };
    let has_guesses = |it: &Suggestion| {
        let topic = curriculum.at(&it.path).map(|number| &curriculum.topics()[number]);
        topic.is_some_and(|topic| topic.guessed_prerequisites && !topic.prerequisites.is_empty())
    };
    if suggestions.iter().any(has_guesses) {
        summary += " A topic that gains one is from then on also locked by those that a tool guessed for it.";
    }
    Ok(Suggestions { summary, suggestions })
}
