//! Asking the questions that notes hold, and keeping each one's record in the log.

mod answer;
mod handle;
mod list;
mod order;
mod page;
mod record;
mod reply;
mod sitting;
mod sources;
mod weak;

pub use answer::{AnswerReceipt, AnswerRequest, answer, set_aside};
pub use handle::Quiz;
pub use list::{QuestionList, QuestionRow, list_questions, list_quiz};
pub use order::QuizRequest;
pub use page::{AskedQuestion, QuizPage, QuizResult};
pub use record::QuestionState;
pub use reply::options_named;
pub use sitting::QuizMove;
pub use sources::{Subject, card_style};
pub use weak::{QuestionLink, TopicQuestions, topic_questions, weak_questions};
