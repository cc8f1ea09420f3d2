//! The four pillars as questions that suit any subject.

use serde::Serialize;
use tsify::Tsify;

use crate::note::Note;
use crate::topic::own_values::own_value;
use crate::topic::{Pillar, Score};

/// The score of "mostly". Four of them reach mastery.
pub const MOSTLY: f64 = 0.75;

const LEVELS: [(f64, &str); 5] =
    [(0.0, "Not yet"), (0.25, "A little"), (0.5, "Partly"), (MOSTLY, "Mostly"), (1.0, "Fully")];

#[derive(Debug, Serialize, Tsify)]
pub struct PillarPrompt {
    pub pillar: Pillar,
    pub name: &'static str,
    pub question: &'static str,
    pub answers: Vec<Answer>,
    /// What the note says now.
    pub score: Option<Score>,
    /// A value of the learner's own that stands where this score would go.
    pub own_value: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Answer {
    pub score: Score,
    pub name: &'static str,
    pub description: &'static str,
}

impl PillarPrompt {
    pub fn all_for(note: &Note) -> Vec<Self> {
        Pillar::ALL.iter().map(|&pillar| Self::of(note, pillar)).collect()
    }

    fn of(note: &Note, pillar: Pillar) -> Self {
        let (question, descriptions) = words(pillar);
        let answer =
            |((score, name), description)| Answer { score: Score::clamped(score), name, description };
        let own_value = own_value(note, pillar.key());
        Self {
            pillar,
            name: pillar_name(pillar),
            question,
            answers: LEVELS.into_iter().zip(descriptions).map(answer).collect(),
            score: Score::of(note, pillar.key()).filter(|_| own_value.is_none()),
            own_value,
        }
    }
}

pub fn pillar_name(pillar: Pillar) -> &'static str {
    match pillar {
        Pillar::Conceptual => "Conceptual",
        Pillar::Practical => "Practical",
        Pillar::Debug => "Debug",
        Pillar::Feynman => "Feynman",
    }
}

fn words(pillar: Pillar) -> (&'static str, [&'static str; 5]) {
    match pillar {
        Pillar::Conceptual => (
            "Do you understand it?",
            [
                "I could not say what it is about.",
                "I know some of the terms.",
                "I know the main ideas, but not how they connect.",
                "I know the ideas and why they hold, with small gaps.",
                "I know how it all connects, and where it ends.",
            ],
        ),
        Pillar::Practical => (
            "Can you use it?",
            [
                "I would not know where to start.",
                "I can follow a worked example.",
                "I can do a task or a question with my notes open.",
                "I can handle the usual cases unaided.",
                "I can apply it to cases that I have never seen.",
            ],
        ),
        Pillar::Debug => (
            "Can you spot mistakes in it?",
            [
                "A wrong claim or solution would pass me by.",
                "I notice only glaring mistakes.",
                "I can tell that something is wrong, but not always why.",
                "I find and correct the usual mistakes.",
                "I find subtle mistakes, and see their cause.",
            ],
        ),
        Pillar::Feynman => (
            "Can you explain it simply?",
            [
                "I would have no words for it.",
                "I can repeat what my notes say.",
                "I can explain parts, leaning on jargon.",
                "A newcomer would follow my own words.",
                "I could teach it, with examples, and take questions.",
            ],
        ),
    }
}
