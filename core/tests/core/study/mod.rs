//! The study loop, on notes as text.

mod assess;
mod exam;
mod goals;
mod known;
mod links;
mod log;
mod memory;
mod minutes;
mod placement;
mod progress;
mod questions;
mod records;
mod review;
mod round;
mod selection;
mod sessions;
mod skip;
mod stuck;
mod today;

use palee_core::base::problem::Result;
use palee_core::index::Scope;
use palee_core::log::LogEntry;
use palee_core::study::{
    AssessReceipt, AssessRequest, ReviewReceipt, ReviewRequest, Today, TodayRequest, TodayRow, assess,
    review, today,
};

use crate::support::{Course, block_on, topic};

const REVIEWED: &str = "repetition: 2\nlast_reviewed_at: 2026-12-30\ndue_at: 2027-01-05";

/// Each name gives a note `NAME.md` with the id `T-NAME` and these further lines.
fn course(topics: &[(&str, &str)]) -> Course {
    let course = Course::new(&[]);
    for (name, lines) in topics {
        let id = name.rsplit('/').next().unwrap();
        course.write(&format!("{name}.md"), topic(&format!("T-{id}"), lines));
    }
    course
}

fn titles(rows: &[TodayRow]) -> Vec<&str> {
    rows.iter().map(|row| row.title.as_str()).collect()
}

impl Course {
    fn go_to(&self, day: &str) {
        self.set_clock(&format!("{day}T12:00:00Z"), 0);
    }

    fn today(&self) -> Today {
        self.today_in(Scope::default()).unwrap()
    }

    fn today_in(&self, scope: Scope) -> Result<Today> {
        block_on(today(&self.workspace, &TodayRequest { scope, ..TodayRequest::default() }))
    }

    fn review(&self, topic: &str, grade: impl ToString) -> Result<ReviewReceipt> {
        let request = ReviewRequest { topic: topic.into(), grade: grade.to_string(), ..Default::default() };
        block_on(review(&self.workspace, &request))
    }

    /// With the same score for every pillar.
    fn assess(&self, topic: &str, score: &str) -> Result<AssessReceipt> {
        let [conceptual, practical, debug, feynman] = [score; 4].map(|score| Some(score.to_owned()));
        let request =
            AssessRequest { topic: topic.into(), conceptual, practical, debug, feynman, replace: false };
        block_on(assess(&self.workspace, &request))
    }

    /// Every line of the logs, retractions included.
    fn logs(&self) -> Vec<LogEntry> {
        let text: String = self.files_in("PALEE/log").iter().map(|file| self.text(file)).collect();
        text.lines().filter_map(|line| LogEntry::parse(line.as_bytes())).collect()
    }
}
