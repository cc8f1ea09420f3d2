//! One topic of a plan, as the plan gives it.

use super::field::Field;
use super::position::Position;
use super::words::{SEPARATORS, Shown, is_address, says_none, split_bold, undecorated, word_count};
use crate::base::text::{excerpt, is_among, one_line};
use crate::topic::Difficulty;

const DASHES: [&str; 6] = [" → ", " - ", " – ", " — ", " -- ", "—"];
const TIME_WORDS: &str = "h hr hrs hour hours min mins minutes day days week weeks";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Item {
    pub line: u32,
    pub title: String,
    /// The plan's own id or number for it, if any.
    pub key: String,
    /// The week or module that it is in, if any.
    pub section: String,
    /// The note that it links to.
    pub note: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// Line by line.
    pub description: Vec<String>,
    pub resources: Vec<String>,
    /// Whether the plan says what it needs, even if that is nothing.
    pub states_needs: bool,
    /// The items that it needs, by their places.
    pub needs: Vec<usize>,
    /// What it needs, in the plan's words. Once the plan is read, only those that name no item are left.
    pub named_needs: Vec<String>,
}

impl Item {
    /// From text that is only a title, such as a cell.
    pub(super) fn titled(raw: &str, line: u32) -> Self {
        let mut item = Self { line, ..Self::default() };
        let text = item.shown(raw, true);
        let title = item.without_position(&text);
        item.set_title(title);
        item
    }

    /// From a line of an outline, where a description may follow the title.
    pub(super) fn from_line(raw: &str, line: u32) -> Self {
        let mut item = Self { line, ..Self::default() };
        let is_set_off = |(bold, rest): &(&str, &str)| {
            bold.trim_end().ends_with([':', '.'])
                || rest.trim_start().starts_with([':', '-', '–', '—', '(', '：'])
        };
        let (head, tail) = split_bold(raw).filter(is_set_off).unwrap_or((raw, ""));
        let head = item.shown(head, true);
        let (mut text, mut rest) =
            (item.without_position(&head).to_owned(), tail.trim_start_matches(SEPARATORS));
        // In `**Day 1:** Loops`, the title comes after the bold words.
        if !rest.is_empty()
            && Position::of(undecorated(&head)).is_some_and(|position| position.rest.is_empty())
        {
            (text, rest) = (item.shown(rest, true), "");
        }
        let text = item.without_remarks(&text);
        let (title, explanation) = if rest.is_empty() { split_explanation(&text) } else { (&*text, "") };
        let title = item.without_remarks(title);
        item.set_title(&title);
        let rest = item.shown(rest, false);
        for words in [explanation, &rest] {
            let words = item.without_remarks(words);
            let words = item.without_needs(&words);
            item.describe(words);
        }
        item
    }

    /// `name` is what the plan calls the field.
    pub(super) fn add(&mut self, field: Option<Field>, name: &str, value: &str) {
        self.states_needs |= field == Some(Field::Needs);
        let lines = value.lines().flat_map(|line| line.split("<br>")).map(str::trim);
        for line in lines.filter(|line| !says_none(line)) {
            match field {
                Some(Field::Needs) => self.named_needs.push(line.to_owned()),
                Some(Field::Key) if self.key.is_empty() => self.key = one_line(line),
                Some(Field::Note) => self.note = Shown::of(line).note.or_else(|| Some(line.to_owned())),
                Some(Field::Difficulty) if difficulty_in(line).is_some() => {
                    self.difficulty = difficulty_in(line)
                }
                Some(Field::Resources) => self.add_resource(line),
                Some(Field::Description) => {
                    let text = self.shown(line, false);
                    self.describe(&text);
                }
                _ => {
                    let (text, name) = (self.shown(line, false), excerpt(name).replace('_', " "));
                    let (first, rest) = name.split_at(name.chars().next().map_or(0, char::len_utf8));
                    let separator = if name.is_empty() { "" } else { ": " };
                    self.describe(&[&first.to_uppercase(), rest, separator, &text].concat());
                }
            }
        }
    }

    /// Takes over what a plan says of a whole week or module.
    pub(super) fn take_details(&mut self, section: Self) {
        self.description.extend(section.description);
        self.resources.extend(section.resources);
        self.named_needs.extend(section.named_needs);
        self.states_needs |= section.states_needs;
        self.difficulty = self.difficulty.or(section.difficulty);
    }

    pub(super) fn describe(&mut self, text: &str) {
        // `++, --` says something, and the punctuation that is left over from a title does not.
        let says_something = |sign: char| sign.is_alphanumeric() || "+<>=&%$@!?^~/\\{}[]".contains(sign);
        self.description.extend(Some(one_line(text)).filter(|text| text.contains(says_something)));
    }

    fn add_resource(&mut self, raw: &str) {
        let shown = Shown::of(raw);
        let is_only_link = |link: &String| link.starts_with(&shown.text);
        match &shown.note {
            Some(note) if raw.starts_with("[[") && raw.ends_with("]]") => {
                self.resources.push(format!("[[{note}]]"))
            }
            _ if shown.links.iter().any(is_only_link) => {}
            _ => self.resources.push(shown.text),
        }
        self.resources.extend(shown.links);
    }

    /// The text as it reads. Its links go to the resources, and in a title one may name the item's note.
    fn shown(&mut self, raw: &str, is_title: bool) -> String {
        let Shown { text, note, links } = Shown::of(raw);
        self.resources.extend(links);
        if !is_title {
            return text;
        }
        // A link that comes after a dash or a bracket is an aside.
        let lead = raw.split('[').next().unwrap_or_default();
        let lead = undecorated(lead).trim_matches(['*', ' ']);
        if lead.is_empty() || Position::of(lead).is_some_and(|position| position.rest.is_empty()) {
            self.note = self.note.take().or(note);
        }
        let mut words = Vec::new();
        for word in text.split(' ') {
            match word.trim_matches(['(', ')', ',']) {
                address if is_address(address) && word.len() < text.len() => {
                    self.resources.push(address.into())
                }
                _ => words.push(word),
            }
        }
        words.join(" ")
    }

    /// The position becomes the key, by which other items may name this one.
    fn without_position<'a>(&mut self, text: &'a str) -> &'a str {
        let text = undecorated(text);
        let text = match split_number(text) {
            Some((number, title)) => {
                self.key = number.to_owned();
                title
            }
            None => text,
        };
        let Some(position) = Position::of(text) else { return text };
        self.key = position.label.to_owned();
        if position.rest.is_empty() { position.label } else { position.rest }
    }

    /// Takes a last sentence such as `Prerequisites: Sets` off an explanation.
    fn without_needs<'a>(&mut self, words: &'a str) -> &'a str {
        let start = [". ", "| "].iter().filter_map(|gap| words.rfind(gap)).max().map_or(0, |at| at + 2);
        let last = words[start..].trim_end_matches('.');
        // `needs practice` and `after lunch` are no prerequisites here.
        let is_plain = last.contains(':') || last.to_ascii_lowercase().starts_with("requires ");
        let Some(names) = needs_in(last).filter(|_| is_plain) else { return words };
        self.add(Some(Field::Needs), "", names);
        words[..start].trim_end_matches([' ', '|'])
    }

    /// Takes `(2 hours)`, `(Week 3)`, `(advanced)` and `(requires Sets)` off the end.
    fn without_remarks(&mut self, text: &str) -> String {
        let mut text = undecorated(text);
        while let Some((before, remark)) = split_remark(text) {
            let mut words = remark.split(|sign: char| !sign.is_alphabetic());
            let is_time = [words.next(), words.next_back()]
                .into_iter()
                .flatten()
                .any(|unit| is_among(TIME_WORDS, &unit.to_lowercase()));
            if let Some(names) = needs_in(remark) {
                self.add(Some(Field::Needs), "", names);
            } else if let Some(level) =
                difficulty_in(remark).filter(|_| remark.chars().all(char::is_alphabetic))
            {
                self.difficulty = Some(level);
            } else if remark.contains(char::is_numeric) && is_time {
                self.add(None, "Time", remark);
            } else {
                break;
            }
            text = before.trim_end();
        }
        text.to_owned()
    }

    fn set_title(&mut self, title: &str) {
        let title = undecorated(title).trim_end_matches(SEPARATORS);
        let title = title.strip_suffix('.').filter(|words| !words.contains('.')).unwrap_or(title);
        self.title = one_line(&excerpt(title));
        if self.title.ends_with('…') {
            self.describe(title);
        }
    }
}

/// `2. Loops`, `2) Loops` and `2.Loops`, but not `2.5D graphics`.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let rest = rest.strip_prefix(['.', ')']).filter(|_| (1..=3).contains(&number.len()))?;
    let is_title =
        rest.starts_with(|sign: char| sign == ' ' || (sign.is_alphabetic() && !sign.is_lowercase()));
    is_title.then(|| (number, rest.trim_start()))
}

/// What stands before the brackets that end the text, and what is in them.
fn split_remark(text: &str) -> Option<(&str, &str)> {
    [('(', ')'), ('[', ']')]
        .iter()
        .find_map(|&(open, close)| text.trim_end_matches('.').strip_suffix(close)?.rsplit_once(open))
}

/// The names in `requires Sets`, `builds on Sets` or `Prerequisites: Sets`.
fn needs_in(remark: &str) -> Option<&str> {
    let (label, names) = remark.split_once(':').or_else(|| remark.split_once(' ')).unwrap_or((remark, ""));
    let is_label = Field::of_label(label) == Some(Field::Needs)
        || (label.eq_ignore_ascii_case("builds") && names.starts_with("on "));
    is_label.then(|| names.trim().trim_start_matches("on "))
}

/// A dash sets off an explanation, and so does a colon if more than a subtitle follows.
fn split_explanation(text: &str) -> (&str, &str) {
    let at_dash = DASHES.iter().filter_map(|dash| text.split_once(dash)).min_by_key(|(title, _)| title.len());
    let is_explanation =
        |(_, rest): &(&str, &str)| word_count(rest) > 5 || rest.contains(", ") || rest.ends_with('.');
    let at_colon = text.split_once(": ").or_else(|| text.split_once('：')).filter(is_explanation);
    let is_whole = |(title, _): &(&str, &str)| {
        !title.is_empty() && title.matches('(').count() == title.matches(')').count()
    };
    at_dash.filter(is_whole).or(at_colon.filter(is_whole)).unwrap_or((text, ""))
}

fn difficulty_in(text: &str) -> Option<Difficulty> {
    match text.trim_matches(|sign: char| !sign.is_alphanumeric()).to_lowercase().as_str() {
        "easy" | "basic" | "low" | "introductory" | "novice" => Some(Difficulty::Beginner),
        "medium" | "moderate" => Some(Difficulty::Intermediate),
        "hard" | "difficult" | "high" | "expert" => Some(Difficulty::Advanced),
        other => Difficulty::parse(other).ok(),
    }
}
