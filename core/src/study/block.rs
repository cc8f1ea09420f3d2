//! Reads a `palee` code block.

use serde::Serialize;
use tsify::Tsify;

use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::index::Scope;

#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
pub struct StudyBlock {
    pub view: BlockView,
    pub scope: Scope,
}

#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum BlockView {
    #[default]
    Today,
    Progress,
}

impl StudyBlock {
    /// Lines, not YAML, in which `tag: #maths` would be a comment.
    pub fn parse(source: &str) -> Result<Self> {
        let mut block = Self::default();
        for line in source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (key, value) = line.split_once(':').unwrap_or(("view", line));
            let value = value.trim();
            let unquoted = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
            let value = unquoted('"').or_else(|| unquoted('\'')).unwrap_or(value);
            let given = (!value.is_empty()).then(|| value.to_owned());
            match (key.trim().to_lowercase().as_str(), value.to_lowercase().as_str()) {
                ("view", "today") => block.view = BlockView::Today,
                ("view", "progress") => block.view = BlockView::Progress,
                ("track" | "course", _) => block.scope.tracks.extend(given),
                ("folder", _) => block.scope.folders.extend(given),
                ("tag", _) => block.scope.tags.extend(given),
                ("where", _) => block.scope.properties.extend(given),
                ("linked-from" | "linked from" | "linked_from", _) => block.scope.hubs.extend(given),
                _ => {
                    return Err(Problem::usage(
                        Code::BadCodeBlock,
                        format!("PALEE does not understand \"{}\".", excerpt(line)),
                    )
                    .hint("Write today or progress, and below it any of track:, folder:, tag:, where: and linked-from:."));
                }
            }
        }
        Ok(block)
    }
}
