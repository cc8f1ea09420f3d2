//! An outline or a syllabus: decides which of its lines are sections, which topics, and which about a topic.

mod lines;
mod subjects;

use super::field::Field;
use super::position::{Position, SITTING};
use super::words::{is_address, is_sentence, name_key, split_names, word_count};
use super::{Item, Syllabus};
use crate::base::problem::Result;
use crate::base::text::{excerpt, is_among};
use crate::base::wording::listing;
use lines::{BARE, BULLET, LETTER, NUMBER, Node, ROMAN, Style};

/// How a thing to do begins, as opposed to a subject.
const TASK_WORDS: &str = "read watch practice practise complete solve do write build review install try finish work \
    create make implement listen revise attempt submit";
/// Words with which an assistant leads into its offers and its advice.
const CHAT_WORDS: &str = "tips tip would let want remember advice";

pub fn read(text: &str) -> Result<Syllabus> {
    let mut nodes = lines::nest(text)?;
    subjects::mark(&mut nodes);
    let mut reader = Reader {
        nodes: &nodes,
        syllabus: Syllabus { is_sequence: true, ..Syllabus::default() },
        left_out: Vec::new(),
    };
    let title = reader.title();
    reader.read_children(&nodes[0], "", title)?;
    let Reader { mut syllabus, left_out, .. } = reader;
    syllabus.title =
        title.map(|title| nodes[title].text.trim_end_matches(':').to_owned()).unwrap_or_default();
    if let Some(first) = left_out.first() {
        let names = listing(left_out.iter().map(|node| node.text.trim_end_matches(':')));
        syllabus.warn(
            first.line,
            format!("Taken for no topics, and left out: {names}."),
            "To keep one, make it a numbered item.",
        );
    }
    // A short line or two in prose make no outline.
    let listed = nodes
        .iter()
        .filter(|node| !matches!(node.style, Style::Prose | Style::Label | Style::Item(_, BARE)))
        .count();
    let sentences = nodes.iter().filter(|node| node.style == Style::Prose).count();
    // The lines of a wrapped paragraph are long, or go on in lower case.
    let is_wrapped = |node: &&Node| {
        node.style != Style::Prose
            && word_count(&node.text) > if node.text.starts_with(char::is_lowercase) { 3 } else { 7 }
    };
    let wordy = sentences + nodes.iter().filter(is_wrapped).count();
    let is_prose = sentences > syllabus.items.len() || (sentences > 0 && 2 * wordy >= nodes.len());
    if listed < 2 && (is_prose || syllabus.items.len() < 2) {
        syllabus.items.clear();
    }
    Ok(syllabus)
}

enum Role<'a> {
    /// A topic, or a section of them.
    Subject,
    /// `Topics: sets, maps`, or a line that only leads into a list. With what follows the colon.
    List(&'a str),
    /// With its name, and what follows the colon.
    Detail(Field, &'a str, &'a str),
    Aside,
    Prose,
}

struct Reader<'a> {
    nodes: &'a [Node<'a>],
    syllabus: Syllabus,
    left_out: Vec<&'a Node<'a>>,
}

impl<'a> Reader<'a> {
    fn children(&self, node: &'a Node) -> impl Iterator<Item = &'a Node<'a>> + use<'a> {
        let nodes = self.nodes;
        node.children.iter().map(move |&child| &nodes[child])
    }

    /// The first line, if it holds all the subjects or stands alone above them.
    fn title(&self) -> Option<usize> {
        let mut top = &self.nodes[0];
        // `Here is your plan:`
        while let Some(lead) = self.children(top).find(|node| node.style != Style::Prose).filter(|node| {
            node.style == Style::Label
                && self.children(top).filter(|other| other.style != Style::Prose).count() == 1
        }) {
            top = lead;
        }
        let may_be_title = |&place: &usize| {
            let node = &self.nodes[place];
            let is_first_line = place == 1 && node.style == Style::Prose && !is_sentence(&node.text);
            is_first_line || (node.style != Style::Prose && matches!(role(node), Role::Subject))
        };
        let mut subjects = top.children.iter().copied().filter(may_be_title);
        let (place, next) = (subjects.next()?, subjects.next().map(|next| &self.nodes[next]));
        let first = &self.nodes[place];
        let is_title = match (first.style, next) {
            _ if Position::of(&first.text).is_some() || !first.number.is_empty() => false,
            (Style::Item(_, BARE), Some(next)) => {
                first.children.is_empty()
                    && (next.style != first.style
                        || self.children(top).any(|node| matches!(node.style, Style::Position(_)))
                        || next.line > first.line + 1
                            && self.nodes.get(place + 2).is_some_and(|third| third.line == next.line + 1))
            }
            (Style::Item(_, rank), None) => rank == BARE && !first.children.is_empty(),
            (Style::Item(..), _) => false,
            (_, None) | (Style::Prose, _) => true,
            (_, Some(next)) => {
                self.children(first).all(|child| !matches!(role(child), Role::Subject))
                    && (next.style != first.style || Position::of(&next.text).is_some())
            }
        };
        is_title.then_some(place)
    }

    /// `title` is the node of the plan's title. What is said under that is about the course, not a section.
    fn read_children(&mut self, parent: &'a Node, section: &str, title: Option<usize>) -> Result<()> {
        let (first, mut details) = (self.syllabus.items.len(), Item::default());
        let is_placed = |node: &&Node| Position::of(&node.text).is_some();
        let first_placed = self.children(parent).find(is_placed).map_or(0, |node| node.line);
        for (&place, node) in parent.children.iter().zip(self.children(parent)) {
            let has_topics = self.syllabus.items.len() > first;
            let is_listed = matches!(node.style, Style::Item(..));
            match role(node) {
                _ if Some(place) == title => self.read_children(node, "", None)?,
                Role::Subject
                    if node.line < first_placed
                        && !matches!(node.style, Style::Item(_, ..BARE))
                        && !self.is_section(node) =>
                {
                    self.left_out.push(node)
                }
                Role::Subject if self.is_section(node) => {
                    self.read_children(node, &excerpt(node.text.trim_end_matches(':')), title)?
                }
                Role::Subject => {
                    let mut item = Item::from_line(node.raw, node.line);
                    if item.key.is_empty() {
                        item.key = node.number.to_owned();
                    }
                    self.children(node).for_each(|child| self.absorb(child, None, &mut item));
                    self.syllabus.push_scheduled(Item { section: section.to_owned(), ..item })?;
                }
                Role::List(names) => {
                    for name in split_names(names) {
                        self.syllabus
                            .push(Item { section: section.to_owned(), ..Item::titled(name, node.line) })?;
                    }
                    self.read_children(node, section, title)?;
                }
                Role::Detail(..) if is_listed && has_topics => {
                    let mut last = self.syllabus.items.pop().unwrap_or_default();
                    self.absorb(node, None, &mut last);
                    self.syllabus.items.push(last);
                }
                Role::Detail(field, ..) if field == Field::Resources || !section.is_empty() => {
                    self.absorb(node, None, &mut details)
                }
                Role::Prose if !has_topics && !section.is_empty() => self.absorb(node, None, &mut details),
                Role::Aside | Role::Detail(..)
                    if !node.children.is_empty() || matches!(node.style, Style::Item(_, ..BARE)) =>
                {
                    self.left_out.push(node)
                }
                _ => {}
            }
        }
        if let Some(topic) = self.syllabus.items.get_mut(first) {
            topic.take_details(details);
        }
        Ok(())
    }

    /// Whether the subjects below it are topics, rather than what there is to say about it.
    fn is_section(&self, node: &'a Node) -> bool {
        let mut subjects = Vec::new();
        let mut lists_topics = false;
        for child in self.children(node) {
            match role(child) {
                Role::Subject => subjects.push(child),
                Role::List(names) => lists_topics |= !names.is_empty() || !child.children.is_empty(),
                _ => {}
            }
        }
        let position = Position::of(&node.text);
        let has_parts = subjects.iter().any(|child| {
            let is_numbered_within =
                matches!(child.style, Style::Item(_, rank) if rank > NUMBER && rank < LETTER);
            is_numbered_within
                || matches!(child.style, Style::Heading(_))
                || Position::of(&child.text).is_some()
                || child.raw.starts_with("[[")
        });
        let tasks = subjects.iter().filter(|child| is_task(child)).count();
        // One plain line under a heading describes it.
        let is_one_line = matches!(subjects[..], [Node { style: Style::Item(0, BARE), .. }]);
        match (position, node.style) {
            _ if subjects.is_empty() && !lists_topics => false,
            (Some(Position { rest: "", .. }), _) => true,
            (Some(Position { level: SITTING, .. }), _) => false,
            _ if has_parts => true,
            _ if is_one_line || 2 * tasks > subjects.len() => false,
            (None, Style::Item(_, rank)) => {
                rank == BARE || rank == ROMAN || (lists_topics && subjects.is_empty() && rank == BULLET)
            }
            // `### 2. Loops` with bullets is a topic and its points.
            (None, Style::Heading(3..)) => {
                node.number.is_empty() || subjects.iter().any(|child| !child.number.is_empty())
            }
            _ => true,
        }
    }

    /// Adds a line and all below it to what is known of `item`. `within` is the field that it is listed under.
    fn absorb(&mut self, node: &'a Node, within: Option<Field>, item: &mut Item) {
        let mut field = within;
        let is_link = is_address(&node.text)
            || (node.raw.starts_with('[') && node.raw.contains("](http") && node.raw.ends_with(')'));
        match (role(node), within) {
            (Role::Detail(own, name, value), None | Some(Field::Description)) => {
                item.add(Some(own), name, value);
                field = Some(own)
                    .filter(|own| matches!(own, Field::Needs | Field::Resources | Field::Description));
                if value.is_empty() && field.is_none() {
                    item.describe(&node.text);
                }
            }
            (Role::Aside, _) if !node.children.is_empty() => return self.left_out.push(node),
            // A chat's last words, after the last list.
            (Role::Prose, Some(Field::Needs | Field::Resources))
                if is_sentence(&node.text) && !node.raw.contains("http") => {}
            (_, Some(Field::Needs | Field::Resources)) => item.add(within, "", node.raw),
            _ if is_link => item.add(Some(Field::Resources), "", node.raw),
            _ if matches!(node.style, Style::Item(_, ..BARE)) => {
                item.add(Some(Field::Description), "", &format!("- {}", node.raw))
            }
            _ => item.add(Some(Field::Description), "", node.raw),
        }
        self.children(node).for_each(|child| self.absorb(child, field, item));
    }
}

fn role<'a>(node: &'a Node) -> Role<'a> {
    let (name, has_colon) =
        node.text.split_once([':', '：']).map_or((&*node.text, false), |(name, _)| (name, true));
    let value =
        node.raw.split_once([':', '：']).map_or("", |(_, value)| value.trim_start_matches(['*', '_']).trim());
    let is_item = matches!(node.style, Style::Item(..));
    let is_numbered = !node.number.is_empty() || Position::of(&node.text).is_some();
    // `- Practice` and `## Project: a calculator` are subjects.
    let is_label = match node.style {
        Style::Heading(_) => value.is_empty(),
        _ => has_colon || !node.children.is_empty(),
    };
    let is_chat = || name_key(name).split(' ').any(|word| is_among(CHAT_WORDS, word));
    match Field::of_label(name).filter(|_| is_label && !is_numbered && !node.is_subject) {
        Some(Field::Title(_)) if has_colon || !is_item => Role::List(value),
        Some(Field::Aside) => Role::Aside,
        Some(Field::Key | Field::Section | Field::Title(_)) | None => match node.style {
            Style::Prose => Role::Prose,
            _ if is_item || is_numbered => Role::Subject,
            _ if name_key(name) == "next steps" => Role::Aside,
            Style::Label if is_chat() && word_count(name) > 2 && node.line > 3 => Role::Aside,
            Style::Label if word_count(name) > 4 || node.children.is_empty() => Role::List(""),
            _ if is_among(
                "schedule plan outline syllabus curriculum roadmap",
                name_key(name).trim_start_matches("weekly ").trim_start_matches("course "),
            ) && node.style != Style::Heading(1) =>
            {
                Role::List("")
            }
            _ => Role::Subject,
        },
        Some(field) => Role::Detail(field, name, value),
    }
}

fn is_task(node: &Node) -> bool {
    let title = Item::from_line(node.raw, node.line).title;
    let first = name_key(title.split(' ').next().unwrap_or_default());
    let is_said_in_full = word_count(&title) > 8
        || (word_count(&title) > 3 && node.text.trim_end_matches('.') == title && node.text != title);
    is_said_in_full || is_address(&title) || (is_among(TASK_WORDS, &first) && title.contains(' '))
}
