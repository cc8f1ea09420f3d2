//! What a shell asks of the map: its topics, the one in focus, and a search.

use serde::Serialize;
use tsify::Tsify;

use super::{CourseMap, MapFocus, MapRequest};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::wording;
use crate::index::standing::Standings;
use crate::index::{Curriculum, Scope};
use crate::study::running_scopes;
use crate::vault::Phase;
use crate::workspace::Workspace;

const MATCHES_LISTED: usize = 500;

#[derive(Debug, Serialize, Tsify)]
pub struct MapMatches {
    pub total: usize,
    /// The best of them.
    pub paths: Vec<VaultPath>,
}

impl MapMatches {
    pub(super) fn of(curriculum: &Curriculum, found: &[usize]) -> Self {
        let paths = found.iter().take(MATCHES_LISTED).map(|&number| curriculum.topics()[number].path.clone());
        Self { total: found.len(), paths: paths.collect() }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct MapRecall {
    pub chance: f64,
    #[tsify(type = "\"strong\" | \"fading\" | \"weak\"")]
    pub band: &'static str,
    pub words: String,
}

/// In per cent. Below it, a topic is fading.
pub(super) const STRONG_RECALL: u8 = 90;

impl MapRecall {
    fn of(chance: f64) -> Self {
        let band = match (chance * 100.0).round() as u8 {
            STRONG_RECALL.. => "strong",
            75.. => "fading",
            _ => "weak",
        };
        Self { chance, band, words: format!("Recall about {}", wording::percent(chance)) }
    }
}

pub async fn map(workspace: &Workspace, request: &MapRequest) -> Result<CourseMap> {
    let curriculum = workspace.refresh().await?;
    workspace.gather(&request.scope).await?;
    workspace.checkpoint(Phase::Preparing, 0, 0).await?;
    let exams = running_scopes(workspace).await;
    let standings = Standings::new(&curriculum, workspace.today(), &exams);
    let mut map = CourseMap::of(request, &standings, workspace.pacer()).await?;
    map.exams = exams;
    let memories = workspace.memories().await?;
    let recall = |path| memories.recall(&curriculum.topics()[curriculum.at(path)?]).map(MapRecall::of);
    map.recall = map.topics.iter().map(|topic| recall(&topic.path)).collect();
    Ok(map)
}

/// As of the last refresh. None if the note is no topic. `exams` are those of the map.
pub fn map_focus(
    workspace: &Workspace,
    path: &VaultPath,
    shown: &[VaultPath],
    exams: &[Scope],
) -> Option<MapFocus> {
    let curriculum = workspace.curriculum();
    exams.iter().for_each(|scope| workspace.gather_as_read(scope));
    let shown: Vec<_> = shown.iter().filter_map(|path| curriculum.at(path)).collect();
    Some(MapFocus::on(curriculum.at(path)?, &Standings::new(&curriculum, workspace.today(), exams), &shown))
}

/// As of the last refresh.
pub fn search_map(workspace: &Workspace, request: &MapRequest, typed: &str) -> MapMatches {
    let curriculum = workspace.curriculum();
    workspace.gather_as_read(&request.scope);
    let found = request.search(&curriculum, typed).unwrap_or_default();
    MapMatches::of(&curriculum, &found)
}
