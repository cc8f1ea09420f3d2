//! Sorts a note's text by how much each part says about its subject.

use super::blocks::{Block, BlockKind, each_block};
use super::grammar::is_stop_word;
use super::words::each_word;
use crate::base::encoding::without_mark;
use crate::base::text::one_line;
use crate::note::{Layout, Note};
use crate::roadmap::STUB_TEXT;

/// So that one huge note neither stalls the page nor fills the memory.
pub const SEARCHED_BYTES: usize = 128 * 1024;
const SENTENCE_ENDS: [char; 9] = ['.', '!', '?', '。', '！', '？', '؟', '۔', '।'];

/// The parts of a note, from the one that says most about its subject to the one that says least.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Its file name, title and aliases.
    Name,
    /// Those with their camel case taken apart: `Java Script` is not quite about Java.
    SplitName,
    Definition,
    /// What belongs to the topic: a section such as "Scope" or "Includes".
    Boundary,
    /// The rest of the first paragraph.
    Opening,
    /// Headings, bold phrases and tags.
    Emphasis,
    Body,
}

impl Part {
    pub const COUNT: usize = 7;
    pub const ALL: [Self; Self::COUNT] = [
        Self::Name,
        Self::SplitName,
        Self::Definition,
        Self::Boundary,
        Self::Opening,
        Self::Emphasis,
        Self::Body,
    ];

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::SplitName)
    }

    /// The part that a heading or a label such as `Scope:` announces.
    fn announced_by(label: &str) -> Option<Self> {
        let mut words = String::new();
        each_word(Some(label).filter(|label| label.len() <= 48)?, |word| {
            let is_numbering = word.spelling.chars().all(|c| c.is_numeric() || "一二三四五".contains(c));
            if !is_numbering && !is_stop_word(word.spelling) {
                words += word.spelling;
            }
        });
        let mut rest = words.as_str();
        let mut announced = None;
        while !rest.is_empty() {
            let (word, part) = LABELS.iter().find(|(word, _)| rest.starts_with(word))?;
            (rest, announced) = (&rest[word.len()..], announced.or(*part));
        }
        announced
    }
}

/// The words that a label may consist of, with the part that each announces. Any other word makes it no
/// label, as in "Variable scope". A word comes before those that it begins with.
const LABELS: [(&str, Option<Part>); 22] = [
    ("definitions", Some(Part::Definition)),
    ("definition", Some(Part::Definition)),
    ("定义", Some(Part::Definition)),
    ("定義", Some(Part::Definition)),
    ("boundaries", Some(Part::Boundary)),
    ("boundary", Some(Part::Boundary)),
    ("scope", Some(Part::Boundary)),
    ("includes", Some(Part::Boundary)),
    ("included", Some(Part::Boundary)),
    ("边界", Some(Part::Boundary)),
    ("邊界", Some(Part::Boundary)),
    ("范围", Some(Part::Boundary)),
    ("範圍", Some(Part::Boundary)),
    ("範囲", Some(Part::Boundary)),
    ("包含", Some(Part::Boundary)),
    ("包括", Some(Part::Boundary)),
    ("topic", None),
    ("主题", None),
    ("与", None),
    ("和", None),
    ("及", None),
    ("と", None),
];

#[derive(Default)]
pub struct Outline {
    /// Its title property, else its first top-level heading.
    pub title: Option<String>,
    /// The Definition section that it opens with, else its description property, else its first sentence.
    pub definition: String,
    /// Like `definition`, but with the whole first paragraph in place of the first sentence.
    pub summary: String,
    /// By [`Part`], one passage on each line.
    texts: [String; Part::COUNT],
}

impl Outline {
    /// Reads whatever it is given: a note with broken properties can still be found.
    pub fn of(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
        let mut builder = OutlineBuilder::default();
        if let Ok(note) = Note::parse_with_repeats(text) {
            if note.property("excalidraw-plugin").is_some() {
                return Self::default();
            }
            builder.take_properties(&note);
        }
        let body = Layout::of(text).map_or(text, |layout| &text[layout.body..]);
        each_block(without_mark(body), |block| builder.take(block));
        builder.finish()
    }

    pub fn passages(&self, part: Part) -> impl Iterator<Item = &str> {
        self.texts[part as usize].lines()
    }

    /// On one line.
    pub fn boundary(&self) -> String {
        self.passages(Part::Boundary).map(one_line).collect::<Vec<_>>().join(" · ")
    }

    fn add(&mut self, part: Part, passage: &str) {
        let text = &mut self.texts[part as usize];
        for line in passage.lines() {
            text.extend([line, " "]);
        }
        text.push('\n');
    }
}

#[derive(Default)]
struct OutlineBuilder {
    outline: Outline,
    /// The Definition or Boundary section that is open, with the level of its heading.
    section: Option<(u8, Part)>,
    has_title_heading: bool,
    /// Whether anything has followed the first paragraph, other than the label of a definition.
    is_past_opening: bool,
    description: Option<String>,
    first_paragraph: Option<String>,
}

impl OutlineBuilder {
    fn take_properties(&mut self, note: &Note) {
        let values = |key| note.property(key).map(|node| node.items()).unwrap_or_default();
        self.outline.title = values("title").first().map(|title| one_line(title));
        self.description = ["definition", "description", "summary"]
            .into_iter()
            .find_map(|key| note.property(key)?.text().map(one_line));
        let keys = [
            ("title", Part::Name),
            ("aliases", Part::Name),
            ("boundary", Part::Boundary),
            ("scope", Part::Boundary),
            ("includes", Part::Boundary),
            ("tags", Part::Emphasis),
            ("keywords", Part::Emphasis),
        ];
        for (key, part) in keys {
            values(key).iter().for_each(|value| self.outline.add(part, value));
        }
    }

    fn take(&mut self, block: &Block) {
        self.outline.texts[Part::Emphasis as usize] += &block.bold;
        let follows_opening = self.first_paragraph.is_some();
        let label = block.text.split([':', '：']).next().unwrap_or_default();
        let is_heading = matches!(block.kind, BlockKind::Heading(_));
        // "Definitions" are of the terms that it uses.
        let announces_definition =
            follows_opening && !self.is_past_opening && Part::announced_by(label) == Some(Part::Definition);
        self.is_past_opening |= announces_definition && label.to_ascii_lowercase().contains("definitions");
        match block.kind {
            BlockKind::Heading(level) => self.take_heading(level, &block.text),
            BlockKind::Code => self.outline.add(Part::Body, &block.text),
            BlockKind::Prose | BlockKind::Fragment => self.take_passage(block),
        }
        self.is_past_opening |= follows_opening && !(is_heading && announces_definition);
    }

    fn take_heading(&mut self, level: u8, text: &str) {
        let announced = Part::announced_by(text);
        self.section = self.section.filter(|(above, _)| *above < level);
        let opens_the_note = self.first_paragraph.is_none() && self.outline.definition.is_empty();
        let may_be_title = announced.is_none_or(|part| part == Part::Boundary && opens_the_note);
        if level == 1 && !self.has_title_heading && may_be_title {
            self.has_title_heading = true;
            self.outline.title.get_or_insert_with(|| one_line(text));
            self.outline.add(Part::Name, text);
        } else if let Some(part) = announced {
            self.section = Some((level, part));
        } else {
            let in_boundary = self.section.is_some_and(|(_, part)| part == Part::Boundary);
            self.outline.add(if in_boundary { Part::Boundary } else { Part::Emphasis }, text);
        }
    }

    /// From a line that opens with a label such as `Scope:`, the rest of the block belongs to that part.
    fn take_passage(&mut self, block: &Block) {
        let mut part = self.section.map(|(_, part)| part);
        let mut passage = String::new();
        for line in block.text.lines() {
            let (announced, line) = without_label(line);
            if announced.is_some() {
                self.add_passage(part, block.kind, &std::mem::take(&mut passage));
                part = announced;
            }
            passage.extend([line, " "]);
        }
        self.add_passage(part, block.kind, &passage);
    }

    fn add_passage(&mut self, part: Option<Part>, kind: BlockKind, passage: &str) {
        if passage.trim().is_empty() {
            return;
        }
        if part == Some(Part::Definition) {
            self.take_definition(kind, passage);
        }
        match part {
            _ if passage.trim() == STUB_TEXT => {}
            None if kind == BlockKind::Prose && self.first_paragraph.is_none() => {
                self.first_paragraph = Some(one_line(passage));
            }
            _ => self.outline.add(part.unwrap_or(Part::Body), passage),
        }
    }

    /// After opening prose, only a sentence that follows at once sums the note up. A list of terms or a formal
    /// definition further down does not.
    fn take_definition(&mut self, kind: BlockKind, passage: &str) {
        let is_whole = self.section.is_none() || passage.trim_end().ends_with(SENTENCE_ENDS);
        let follows_at_once = kind == BlockKind::Prose && is_whole && !self.is_past_opening;
        let opens = kind != BlockKind::Code && self.first_paragraph.is_none();
        if self.outline.definition.is_empty() && (opens || follows_at_once) {
            self.outline.definition = one_line(passage);
        }
    }

    fn finish(self) -> Outline {
        let mut outline = self.outline;
        let paragraph = self.first_paragraph.unwrap_or_default();
        let has_section = !outline.definition.is_empty();
        let (sentence, rest) = paragraph.split_at(if has_section { 0 } else { end_of_sentence(&paragraph) });
        outline.add(Part::Definition, sentence);
        outline.add(Part::Definition, self.description.as_deref().unwrap_or_default());
        outline.add(Part::Opening, rest);
        let stated = has_section.then(|| outline.definition.clone()).or(self.description);
        outline.definition = stated.clone().unwrap_or_else(|| sentence.into());
        outline.summary = stated.unwrap_or(paragraph);
        outline
    }
}

/// Takes `Scope:`, or a callout's `[!definition]`, off the line.
fn without_label(line: &str) -> (Option<Part>, &str) {
    if let Some((callout, title)) = line.strip_prefix("[!").and_then(|rest| rest.split_once(']')) {
        let title = title.trim_start_matches(['+', '-']);
        return Part::announced_by(title)
            .map_or((Part::announced_by(callout), title), |part| (Some(part), ""));
    }
    let labelled = line.split_once([':', '：']).map(|(label, rest)| (Part::announced_by(label), rest));
    labelled.filter(|(part, _)| part.is_some()).unwrap_or((None, line))
}

fn end_of_sentence(paragraph: &str) -> usize {
    let ends_here = |(at, mark): &(usize, &str)| {
        let (before, after) = (&paragraph[..*at], &paragraph[at + mark.len()..]);
        // `J. Smith` and `1. Sets`, but not `in 3.2.9. It`.
        let is_initial = || match before.chars().rev().nth(1) {
            Some('.') => before.ends_with(char::is_alphabetic),
            other => other.is_none_or(|letter| letter == ' '),
        };
        let goes_on = after.strip_prefix(' ').is_none_or(|next| next.starts_with(char::is_lowercase));
        !mark.is_ascii() || !(goes_on || *mark == "." && is_initial())
    };
    let mut marks = paragraph.match_indices(SENTENCE_ENDS);
    marks.find(ends_here).map_or(paragraph.len(), |(at, mark)| at + mark.len())
}

/// The text, cut between words and ended with an ellipsis if it has more than `most_letters`.
pub fn shortened(text: &str, most_letters: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(most_letters) else { return text.into() };
    let end = text[..end].rfind(' ').filter(|space| end - space < 24).unwrap_or(end);
    format!("{}…", &text[..end])
}
