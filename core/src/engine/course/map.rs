//! The map, and the way to a goal.

use serde::Serialize;
use tsify::Tsify;

use crate::course::GoalPath;
use crate::course::map::{CourseMap, MapFocus, MapRequest};
use crate::engine::Engine;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::vault::Phase;

const MATCHES_LISTED: usize = 500;

#[derive(Debug, Serialize, Tsify)]
pub struct MapMatches {
    pub total: usize,
    /// The best of them.
    pub paths: Vec<VaultPath>,
}

impl Engine {
    pub async fn map(&self, request: &MapRequest) -> Result<CourseMap> {
        let curriculum = self.refresh().await?;
        self.vault().checkpoint(Phase::Preparing, 0, 0).await?;
        CourseMap::of(request, &curriculum, self.now().today())
    }

    /// As of the last refresh. None if the note is no topic.
    pub fn map_focus(&self, path: &VaultPath, shown: &[VaultPath]) -> Option<MapFocus> {
        let curriculum = self.index.borrow().curriculum();
        let shown: Vec<_> = shown.iter().filter_map(|path| curriculum.at(path)).collect();
        Some(MapFocus::on(curriculum.at(path)?, &curriculum, &shown, self.now().today()))
    }

    /// As of the last refresh.
    pub fn search_map(&self, request: &MapRequest, typed: &str) -> MapMatches {
        let curriculum = self.index.borrow().curriculum();
        let found = request.search(&curriculum, typed).unwrap_or_default();
        let paths = found.iter().take(MATCHES_LISTED).map(|&number| curriculum.topics()[number].path.clone());
        MapMatches { total: found.len(), paths: paths.collect() }
    }

    pub async fn goal_path(&self, topic: &str) -> Result<GoalPath> {
        let curriculum = self.refresh().await?;
        let goal = self.resolve_topic(&curriculum, topic).await?;
        self.vault().checkpoint(Phase::Preparing, 0, 0).await?;
        Ok(GoalPath::to(goal, &curriculum, self.now().today()))
    }
}
