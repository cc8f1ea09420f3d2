//! Sorts a note's text by how much each part says about its subject.

use super::blocks::{Block, Kind, each_block};
use super::grammar::is_filler;
use super::words::each_word;
use crate::note::{Layout, Note};
use crate::roadmap::STUB_TEXT;
use crate::text::{BYTE_ORDER_MARK, one_line};

/// So that one huge note neither stalls the page nor fills the memory.
pub const SEARCHED_BYTES: usize = 128 * 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Name,
    Definition,
    Boundary,
    /// The rest of the first paragraph.
    Opening,
    /// Headings, bold phrases and tags.
    Emphasis,
    Body,
}

impl Part {
    pub const ALL: [Self; 6] =
        [Self::Name, Self::Definition, Self::Boundary, Self::Opening, Self::Emphasis, Self::Body];

    /// The part that a heading or a label such as `Scope:` announces.
    fn announced_by(label: &str) -> Option<Self> {
        let mut said = String::new();
        each_word(Some(label).filter(|label| label.len() <= 48)?, |word| {
            let is_numbering = word.spelling.chars().all(|c| c.is_numeric() || "一二三四五".contains(c));
            if !is_numbering && !is_filler(word.spelling) {
                said += word.spelling;
            }
        });
        let mut rest = said.as_str();
        let mut announced = None;
        while !rest.is_empty() {
            let (word, part) = LABELS.iter().find(|(word, _)| rest.starts_with(word))?;
            (rest, announced) = (&rest[word.len()..], announced.or(*part));
        }
        announced
    }
}

/// A label consists of these alone, so that a section on "Variable scope" is none. Longer words come first.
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
    /// Its Definition section, else its description property, else its first sentence.
    pub definition: String,
    /// The same, but with the whole first paragraph.
    pub summary: String,
    /// By [`Part`], one passage on each line.
    texts: [String; 6],
}

impl Outline {
    /// Reads whatever it is given: a note with broken properties can still be found.
    pub fn of(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
        let mut sorter = Sorter::default();
        if let Ok(note) = Note::parse_with_repeats(text) {
            if note.property("excalidraw-plugin").is_some() {
                return Self::default();
            }
            sorter.take_properties(&note);
        }
        let body = Layout::of(text).map_or(text, |layout| &text[layout.body..]);
        each_block(body.trim_start_matches(BYTE_ORDER_MARK), |block| sorter.take(block));
        sorter.finish()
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
struct Sorter {
    outline: Outline,
    /// The level of the heading that announced the part.
    section: Option<(u8, Part)>,
    has_heading: bool,
    description: Option<String>,
    first_paragraph: Option<String>,
}

impl Sorter {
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
        match block.kind {
            Kind::Heading(level) => self.take_heading(level, &block.text),
            Kind::Code => self.outline.add(Part::Body, &block.text),
            Kind::Prose | Kind::Aside => self.take_passage(block),
        }
    }

    fn take_heading(&mut self, level: u8, text: &str) {
        let announced = Part::announced_by(text);
        self.section = self.section.filter(|(above, _)| *above < level);
        let opens_the_note = self.first_paragraph.is_none() && self.outline.definition.is_empty();
        let may_be_title = announced.is_none_or(|part| part == Part::Boundary && opens_the_note);
        if level == 1 && !self.has_heading && may_be_title {
            self.has_heading = true;
            self.outline.title.get_or_insert_with(|| one_line(text));
            self.outline.add(Part::Name, text);
        } else if let Some(part) = announced {
            self.section = Some((level, part));
        } else {
            let in_boundary = self.section.is_some_and(|(_, part)| part == Part::Boundary);
            self.outline.add(if in_boundary { Part::Boundary } else { Part::Emphasis }, text);
        }
    }

    /// A line that opens with a label takes the rest of its block into that part.
    fn take_passage(&mut self, block: &Block) {
        let mut part = self.section.map(|(_, part)| part);
        let mut passage = String::new();
        for line in block.text.lines() {
            let (announced, line) = without_label(line);
            if announced.is_some() {
                self.place(part, block.kind, &std::mem::take(&mut passage));
                part = announced;
            }
            passage.extend([line, " "]);
        }
        self.place(part, block.kind, &passage);
    }

    fn place(&mut self, part: Option<Part>, kind: Kind, passage: &str) {
        if passage.trim().is_empty() {
            return;
        }
        if part == Some(Part::Definition) && self.outline.definition.is_empty() {
            self.outline.definition = one_line(passage);
        }
        match part {
            _ if passage.trim() == STUB_TEXT => {}
            None if kind == Kind::Prose && self.first_paragraph.is_none() => {
                self.first_paragraph = Some(one_line(passage));
            }
            _ => self.outline.add(part.unwrap_or(Part::Body), passage),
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
        let is_initial = || before.chars().rev().nth(1).is_none_or(|letter| matches!(letter, '.' | ' '));
        let goes_on = after.strip_prefix(' ').is_none_or(|next| next.starts_with(char::is_lowercase));
        !mark.is_ascii() || !(goes_on || *mark == "." && is_initial())
    };
    let mut marks = paragraph.match_indices(['.', '!', '?', '。', '！', '？']);
    marks.find(ends_here).map_or(paragraph.len(), |(at, mark)| at + mark.len())
}

/// Cut at a word, with an ellipsis.
pub fn shortened(text: &str, most_letters: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(most_letters) else { return text.into() };
    let end = text[..end].rfind(' ').filter(|space| end - space < 24).unwrap_or(end);
    format!("{}…", &text[..end])
}
