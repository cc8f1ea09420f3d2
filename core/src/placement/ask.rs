//! What the learner is shown of a topic, to judge whether they know it.

use serde::Serialize;
use tsify::Tsify;

use crate::note::Note;
use crate::note::questions::{self, AnswerOption, Cue, Question, cues};
use crate::quiz::card_style;
use crate::topic::{Topic, TopicLabel};
use crate::workspace::Workspace;

const MOST_QUESTIONS: usize = 2;
const MOST_CUES: usize = 8;
/// A longer question is no quick check.
const LONGEST_QUESTION: usize = 10_000;

#[derive(Debug, Serialize, Tsify)]
pub struct Ask {
    #[serde(flatten)]
    pub topic: TopicLabel,
    pub prompt: &'static str,
    pub questions: Vec<SampleQuestion>,
    /// Only if there are no questions.
    pub cues: Vec<Cue>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SampleQuestion {
    /// Markdown, as are the answer and the options.
    pub text: String,
    /// Empty if none is written yet.
    pub answer: String,
    pub options: Vec<AnswerOption>,
}

impl Ask {
    /// A note that cannot be read is asked about by its title alone.
    pub(super) async fn about(workspace: &Workspace, topic: &Topic) -> Self {
        let text = workspace.read_note(&topic.path).await.unwrap_or_default();
        let questions = pick(questions::read(&text, &card_style(workspace).await));
        let cues = match Note::parse(&text) {
            Ok(note) if questions.is_empty() => outermost(cues(note.body(), &topic.title)),
            _ => Vec::new(),
        };
        let prompt = match (questions.len(), cues.len()) {
            (0, 0) => "Could you explain it, and use it, without looking it up?",
            (0, _) => "Could you explain these without looking them up?",
            (1, _) => "Can you answer this?",
            _ => "Can you answer these?",
        };
        Self { topic: topic.label(), prompt, questions, cues }
    }
}

/// From all over the note, and with answers if any have one.
fn pick(mut all: Vec<Question>) -> Vec<SampleQuestion> {
    let has_answer = |question: &Question| !question.answer.is_empty() || !question.options.is_empty();
    all.retain(|question| question.text.len() + question.answer.len() <= LONGEST_QUESTION);
    if all.iter().any(has_answer) {
        all.retain(has_answer);
    }
    let stride = all.len().div_ceil(MOST_QUESTIONS).max(1);
    let picked = all.into_iter().skip((stride - 1) / 2).step_by(stride).take(MOST_QUESTIONS);
    picked.map(|Question { text, answer, options, .. }| SampleQuestion { text, answer, options }).collect()
}

/// Of too many, the deepest go first.
fn outermost(mut cues: Vec<Cue>) -> Vec<Cue> {
    while let Some(deepest @ 1..) = cues.iter().map(|cue| cue.depth).max().filter(|_| cues.len() > MOST_CUES)
    {
        // A note may have one heading above all that it says.
        if cues.iter().filter(|cue| cue.depth < deepest).count() < 2 {
            break;
        }
        cues.retain(|cue| cue.depth < deepest);
    }
    cues.truncate(MOST_CUES);
    cues
}
