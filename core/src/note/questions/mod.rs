//! The questions that a note asks, in whichever form its writer chose.
//!
//! Each form has a file, which finds the [`lead::Lead`]s: places where a question may begin. `among` judges
//! the doubtful ones by their neighbours, `reveals` and `options` say where their answers are, and `nesting`
//! drops those that are only part of another's answer.

mod among;
mod asking;
mod blocks;
mod bold;
mod callouts;
mod cards;
mod cues;
mod fields;
mod folds;
mod headings;
mod identity;
mod inline;
mod items;
mod labels;
mod lead;
mod make;
mod nesting;
mod numbering;
mod options;
mod page;
mod reveals;
mod tidy;
mod vocabulary;

pub use cards::{CardStart, CardStyle};
pub use cues::{Cue, cues};
pub use identity::{QuestionId, in_plain_words};
pub use make::{MadeQuestion, make_question};
pub use options::AnswerOption;

use serde::Serialize;
use tsify::Tsify;

use super::{Layout, Note};
use crate::base::order::Order;
use crate::base::text::line_at;
use page::Page;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum QuestionForm {
    Heading,
    Bold,
    Item,
    Callout,
    Fold,
    /// `Q:` and `A:`.
    Label,
    /// Plain text that is numbered, or stands above options or a folded answer.
    Paragraph,
    Card,
    Gap,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub id: QuestionId,
    /// What it was known by while it had fewer namesakes, or more.
    pub other_ids: Vec<QuestionId>,
    pub form: QuestionForm,
    /// Counted from 1, in the whole file.
    pub line: u32,
    /// The heading that it stands under.
    pub section: Option<String>,
    /// Markdown, as are the answer and the options.
    pub text: String,
    /// Empty if none is written yet. With options, it is what explains the right ones.
    pub answer: String,
    pub options: Vec<AnswerOption>,
    pub start: Option<CardStart>,
}

/// A question that has no id yet.
struct Draft {
    /// Where it begins on the page.
    at: usize,
    form: QuestionForm,
    text: String,
    answer: String,
    options: Vec<AnswerOption>,
    start: Option<CardStart>,
}

/// The questions of a whole note, in its order. Properties that cannot be read only cost it their tags.
pub fn read(text: &str, style: &CardStyle) -> Vec<Question> {
    let body = Layout::of(text).map_or(0, |layout| layout.body);
    let page = Page::new(&text[body..], line_at(text.as_bytes(), body));
    let tags = Note::parse_with_repeats(text).map(|note| note.tags()).unwrap_or_default();
    let cards = cards::read(&page, style, &tags);

    let mut leads = lead::all(&page);
    leads.retain(|lead| !cards.holds(lead.head.start));
    among::promote(&mut leads);
    reveals::attach(&page, &mut leads);
    options::attach(&page, &mut leads);
    leads.retain(|lead| !fields::are_all_below(&page, lead));

    let mut drafts = cards.drafts;
    drafts.extend(nesting::outermost(leads).into_iter().filter_map(|lead| lead.into_draft(&page)));
    // What a template fills in later is not a question yet.
    drafts.retain(|draft| !draft.text.is_empty() && !draft.text.starts_with("<%"));
    drafts.order_by_key(|draft| draft.at);
    identity::name(&page, drafts)
}
