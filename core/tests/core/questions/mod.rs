//! Finding a note's questions, and asking them.

mod cards;
mod forms;
mod identity;
mod properties;
mod quiz;
mod writing;

pub use quiz::asking;

use palee_core::note::questions::{CardStyle, Question, read};

fn questions(note: &str) -> Vec<Question> {
    read(note, &CardStyle::default())
}

/// Each as `question → answer`.
fn pairs(questions: Vec<Question>) -> Vec<String> {
    questions.iter().map(|it| format!("{} → {}", it.text, it.answer).trim_end().to_owned()).collect()
}

/// Lists every note that gives something else, so that one run shows them all.
#[track_caller]
fn check(notes: &[(&str, &[&str])]) {
    let fault = |(note, wanted): &(&str, &[&str])| {
        let found = pairs(questions(note));
        (found != *wanted).then(|| format!("{note:?}\n   found {found:?}\n  wanted {wanted:?}\n"))
    };
    let faults: String = notes.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}
