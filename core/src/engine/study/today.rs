//! Today and progress, which read no note that has not changed.

use crate::engine::Engine;
use crate::problem::Result;
use crate::study::{Done, ProgressReport, Scope, ScopeChoice, Situation, Today, TodayRequest};
use crate::vault::Phase;

impl Engine {
    pub async fn today(&self, request: &TodayRequest) -> Result<Today> {
        let curriculum = self.refresh().await?;
        let day = self.now().today();
        let has_studied = curriculum.topics().iter().any(|topic| topic.schedule.last_reviewed == Some(day));
        // The notes alone give a fair count, so a log that cannot be read must not hide the day's work.
        let log =
            if has_studied { self.logged_reviews(Some(day)).await.unwrap_or_default() } else { Vec::new() };
        self.vault().checkpoint(Phase::Preparing, 0, 0).await?;
        let situation = Situation {
            curriculum: &curriculum,
            day,
            settings: &self.settings(),
            done: Done::on(day, &curriculum, &log),
            unreadable: self.index.borrow().broken().count(),
        };
        Today::of(&situation, request)
    }

    pub async fn progress(&self, scope: &Scope) -> Result<ProgressReport> {
        let curriculum = self.refresh().await?;
        let log = self.logged_reviews(None).await?;
        self.vault().checkpoint(Phase::Preparing, 0, 0).await?;
        ProgressReport::of(&curriculum, scope, &log, self.now().today())
    }

    /// As of the last refresh.
    pub fn scope_choices(&self, typed: &str, most: usize) -> Vec<ScopeChoice> {
        let mut choices = ScopeChoice::matching(&self.index.borrow().curriculum(), typed);
        choices.truncate(most);
        choices
    }
}
