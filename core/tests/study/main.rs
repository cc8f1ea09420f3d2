//! The study loop, on notes as text.

mod assess;
mod progress;
mod records;
mod review;
mod round;
mod sessions;
#[path = "../support/mod.rs"]
mod support;
mod today;

use palee_core::engine::study::{AssessReceipt, AssessRequest, ReviewReceipt, ReviewRequest};
use palee_core::problem::Result;
use palee_core::study::{Scope, Today, TodayRequest, TodayRow};
use support::{Course, block_on, topic};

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
        block_on(self.engine.today(&TodayRequest { scope, ..TodayRequest::default() }))
    }

    fn review(&self, topic: &str, grade: impl ToString) -> Result<ReviewReceipt> {
        let request = ReviewRequest { topic: topic.into(), grade: grade.to_string(), ..Default::default() };
        block_on(self.engine.review(&request))
    }

    /// With the same score for every pillar.
    fn assess(&self, topic: &str, score: &str) -> Result<AssessReceipt> {
        let [conceptual, practical, debug, feynman] = [score; 4].map(|score| Some(score.to_owned()));
        let request =
            AssessRequest { topic: topic.into(), conceptual, practical, debug, feynman, replace: false };
        block_on(self.engine.assess(&request))
    }

    fn logs(&self) -> Vec<serde_json::Value> {
        let text: String = self.files_in(".palee/log").iter().map(|file| self.text(file)).collect();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
