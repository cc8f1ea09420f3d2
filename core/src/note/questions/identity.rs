//! A question is known by its wording, whatever its number, its emphasis, its answer and its place.

use std::fmt;

use foldhash::{HashMap, HashSet};
use pulldown_cmark::{Event, TagEnd};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::asking::is_mark;
use super::blocks::Kind;
use super::numbering::without_any_number;
use super::page::{Page, names_an_answer};
use super::{Draft, Question, QuestionForm, folds};
use crate::base::fingerprint::Fingerprint;
use crate::base::text::{excerpt, fold, one_line};
use crate::note::markdown::{parser, shown_for_html, without_block_id, without_highlights};

/// Unique within a note. The log holds these, so the way in which they are made must never change.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct QuestionId(String);

impl QuestionId {
    fn of(wording: &str) -> Self {
        Self(["Q-", &Fingerprint::of(wording).short()[..10]].concat())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for QuestionId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// `drafts` are in the order of the page.
pub(super) fn name(page: &Page, drafts: Vec<Draft>) -> Vec<Question> {
    let wordings: Vec<_> = drafts.iter().map(|draft| wording(&draft.text)).collect();
    let is_bare = |draft: &Draft| {
        draft.form == QuestionForm::Item && draft.answer.is_empty() && draft.options.is_empty()
    };
    let in_full: HashSet<_> =
        drafts.iter().zip(&wordings).filter(|(draft, _)| !is_bare(draft)).map(|it| it.1).collect();

    // A list of the questions that are answered elsewhere in the note is its table of contents.
    let is_asked = |(draft, wording): &(Draft, &String)| !(is_bare(draft) && in_full.contains(wording));
    let (mut sections, mut repeats) = (Sections::new(page), HashMap::<_, usize>::default());
    let (mut questions, mut bearers) = (Vec::new(), HashMap::<QuestionId, usize>::default());
    questions.reserve(drafts.len());
    bearers.reserve(2 * drafts.len());
    let (mut last_section, mut place) = (None, String::new());
    for (draft, wording) in drafts.into_iter().zip(&wordings).filter(is_asked) {
        let Draft { at, form, text, answer, options, start } = draft;
        let section = sections.above(at);
        if section != last_section {
            place = section.as_deref().map(self::wording).unwrap_or_default();
            last_section.clone_from(&section);
        }
        let choices: String = options.iter().map(|option| &*option.text).collect();
        let answered = QuestionId::of(&[wording, "\n\n", &choices, &answer].concat());
        let times = repeats.entry(answered.clone()).or_default();
        *times += 1;
        // By its wording, with its section, and with its answer. Only the last is sure to be its own.
        let id = if *times == 1 { answered } else { QuestionId::of(&format!("{answered}\n{times}")) };
        let other_ids =
            vec![QuestionId::of(wording), QuestionId::of(&[wording, "\n", &place, "\n"].concat())];
        other_ids.iter().for_each(|id| *bearers.entry(id.clone()).or_default() += 1);
        let line = page.line_number(at);
        questions.push(Question { id, other_ids, form, line, section, text, answer, options, start });
    }
    let mut taken = HashSet::default();
    for Question { id, other_ids, .. } in &mut questions {
        if let Some(plainest) = other_ids.iter_mut().find(|id| bearers[&**id] == 1) {
            std::mem::swap(id, plainest);
        }
        // The log does not say which of them once stood alone. New ones are mostly added below.
        other_ids.retain(|id| taken.insert(id.clone()));
    }
    questions
}

fn wording(markdown: &str) -> String {
    let is_ornament = |letter: char| {
        !letter.is_ascii() && !letter.is_alphanumeric() && !matches!(letter, '\u{2190}'..='\u{22ff}')
    };
    let (head, rest) = markdown.split_at(markdown.find("\n\n").unwrap_or(markdown.len()));
    let words = in_plain_words(&[without_tags(head), rest].concat());
    let words = without_any_number(words.trim_start_matches(|letter| letter == ' ' || is_ornament(letter)));
    let words =
        words.trim_end_matches(|letter| is_mark(letter) || is_ornament(letter) || " .!:".contains(letter));
    let straight = |letter| match letter {
        '’' => '\'',
        '“' | '”' => '"',
        other => other,
    };
    let mut wording = String::with_capacity(words.len());
    wording.extend(fold(words).chars().filter(|letter| !letter.is_whitespace()).map(straight));
    // A question may be nothing but a picture or a sign.
    if wording.is_empty() { markdown.to_owned() } else { wording }
}

/// Without those at its end.
fn without_tags(mut text: &str) -> &str {
    let is_name = |name: &str| {
        name.chars().all(|it| it.is_alphanumeric() || "_-/".contains(it))
            && !name.chars().all(char::is_numeric)
    };
    while let Some((before, _)) = text.rsplit_once(" #").filter(|(_, name)| is_name(name)) {
        text = before.trim_end();
    }
    text
}

/// On one line, without markup.
pub fn in_plain_words(markdown: &str) -> String {
    plain(markdown, |code| code)
}

/// The same, with code as `X`, so that nothing in it asks.
pub(super) fn words_for_asking(markdown: &str) -> String {
    plain(markdown, |_| "X")
}

fn plain(markdown: &str, show_code: fn(&str) -> &str) -> String {
    let mut words = String::with_capacity(markdown.len());
    if !markdown.contains(['*', '_', '`', '[', '<', '\\', '&', '$', '~', '\n']) {
        return one_line(&without_highlights(markdown));
    }
    for event in parser(markdown) {
        match event {
            Event::Text(text) | Event::Html(text) => words += &without_highlights(&text),
            Event::Code(code) | Event::InlineMath(code) | Event::DisplayMath(code) => {
                words += show_code(&code)
            }
            Event::InlineHtml(html) => words += shown_for_html(&html),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item) => {
                words.push(' ')
            }
            _ => {}
        }
    }
    one_line(&words)
}

/// Follows the headings down the page.
struct Sections<'a> {
    page: &'a Page,
    next: usize,
    /// The level, the number and the words of each that is open. The words are read when first needed.
    open: Vec<(usize, usize, Option<String>)>,
}

impl<'a> Sections<'a> {
    fn new(page: &'a Page) -> Self {
        Self { page, next: 0, open: Vec::new() }
    }

    /// The nearest heading that is not the question itself. `at` must never go back.
    fn above(&mut self, at: usize) -> Option<String> {
        let page = self.page;
        while let Some(block) = page.blocks.get(self.next).filter(|block| block.span.start <= at) {
            if let Kind::Heading(level) = block.kind
                && block.quotes == 0
                && !names_an_answer(block)
                && folds::around(&page.folds, block.span.start).is_none()
            {
                self.open.retain(|(above, ..)| *above < level);
                self.open.push((level, self.next, None));
            }
            self.next += 1;
        }
        let (_, number, words) =
            self.open.iter_mut().rfind(|(_, number, _)| page.blocks[*number].span.end <= at)?;
        let read = || {
            let source = &page.text[page.blocks[*number].inline.source.clone()];
            excerpt(without_block_id(&in_plain_words(source))).into_owned()
        };
        Some(words.get_or_insert_with(read).clone()).filter(|words| !words.is_empty())
    }
}
