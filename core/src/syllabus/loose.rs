//! YAML or JSON of any likely shape: topics as text or as mappings, within phases, weeks or modules.

use std::ops::Range;

use super::arrows::{self, Arrows};
use super::field::Field;
use super::position::Position;
use super::words::{camel_apart, name_key};
use super::{Item, Syllabus};
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::{excerpt, is_among, one_line};
use crate::roadmap::Tree;

/// The last word of a key whose value lists the parts of a plan.
const PARTS: &str = "topics lessons modules phases weeks days units chapters sections stages steps items parts nodes \
    children courses levels months sessions lectures curriculum syllabus schedule roadmap plan course outline";

pub fn read(tree: &Tree) -> Result<Syllabus> {
    let mut reader = Reader::default();
    reader.visit(tree, None, "", true)?;
    let mut syllabus = Syllabus { is_sequence: !reader.has_stated_needs, ..reader.syllabus };
    arrows::draw(reader.arrows, &mut syllabus);
    if !syllabus.is_sequence {
        hand_down(&reader.phase_needs, &mut syllabus.items)?;
    }
    Ok(syllabus)
}

/// Where no order chains a phase's topics, each that names no prerequisites needs what the phase does.
fn hand_down(phases: &[(Range<usize>, Vec<String>)], items: &mut [Item]) -> Result<()> {
    let mut bytes = 0;
    for (topics, needs) in phases {
        for item in items[topics.clone()].iter_mut().filter(|item| !item.states_needs) {
            bytes += needs.iter().map(|name| (name.len() + size_of::<String>()) as u64).sum::<u64>();
            if bytes > limits::FILE_BYTES {
                return Err(limits::too_many_prerequisites().on_line(item.line));
            }
            item.named_needs.extend_from_slice(needs);
        }
    }
    Ok(())
}

#[derive(Default)]
struct Reader {
    syllabus: Syllabus,
    /// Whether any topic, as opposed to a phase, says what it needs.
    has_stated_needs: bool,
    arrows: Vec<Arrows>,
    /// The topics of each phase that has prerequisites, and those.
    phase_needs: Vec<(Range<usize>, Vec<String>)>,
}

impl Reader {
    /// `name` is the key that the value stands under, if that is a title. The top is about the whole plan.
    fn visit(&mut self, tree: &Tree, name: Option<&str>, section: &str, is_top: bool) -> Result<()> {
        if tree.is_map() {
            let topics = arrows::as_topics(tree);
            if topics.is_empty() {
                return self.visit_mapping(tree, name, section, is_top);
            }
            for Arrows { line, topic, .. } in &topics {
                let section = excerpt(section).into_owned();
                self.syllabus.push(Item { section, ..Item::titled(topic, *line) })?;
            }
            self.arrows.extend(topics);
            return Ok(());
        }
        let mut item = match (name, tree.text_or_link(), tree.list()) {
            (_, None, Some(parts @ [_, ..])) => {
                return parts
                    .iter()
                    .try_for_each(|part| self.visit(part, None, name.unwrap_or(section), false));
            }
            (Some(name), Some(text), _) if is_only_position(name) => {
                Item { key: name.into(), ..Item::from_line(&text, tree.line) }
            }
            (Some(name), text, _) => {
                let mut item = Item::titled(name, tree.line);
                item.add(Some(Field::Description), "", &text.unwrap_or_default());
                item
            }
            (None, Some(text), _) if !is_top => Item::from_line(&text, tree.line),
            _ => return Ok(()),
        };
        item.section = excerpt(section).into_owned();
        self.syllabus.push(item)
    }

    fn visit_mapping(&mut self, tree: &Tree, name: Option<&str>, section: &str, is_top: bool) -> Result<()> {
        let pairs: Vec<_> =
            tree.pairs().iter().filter_map(|[key, value]| Some((key.text()?, value))).collect();
        let title_rank = |(key, value): &(&str, &Tree)| match Field::of_name(key) {
            _ if value.text_or_link().is_none_or(|text| !text.contains(char::is_alphabetic))
                && *key != "title" =>
            {
                None
            }
            _ if Position::of(&key.replace('_', " ")).is_some() => None,
            Some(Field::Title(rank)) => Some(rank),
            Some(Field::Section) => Some(8),
            _ => (is_top && lists_parts(key)).then_some(9),
        };
        let title_at = (0..pairs.len())
            .filter(|at| title_rank(&pairs[*at]).is_some())
            .min_by_key(|at| title_rank(&pairs[*at]));
        let title = title_at.and_then(|at| pairs[at].1.text_or_link()).or(name.map(str::to_owned));
        let mut item = Item::titled(title.as_deref().unwrap_or_default(), tree.line);
        let (label, mut place) = (std::mem::take(&mut item.key), String::new());
        let has_parts = pairs.iter().any(|(key, value)| lists_parts(key) && value.text().is_none());
        let mut parts = Vec::new();
        for (at, &(key, value)) in pairs.iter().enumerate().filter(|(at, _)| Some(*at) != title_at) {
            let (field, text) = (Field::of_label(key), value.text_or_link());
            let holds_mappings =
                value.is_map() || value.list().is_some_and(|list| list.iter().any(Tree::is_map));
            let is_title = Position::of(&key.replace('_', " ")).is_some()
                || (title_at.is_none()
                    && field.is_none()
                    && !has_parts
                    && (name.is_none() || text.is_none()));
            match text {
                None if lists_parts(key) && !value.is_null() => parts.push((at, None)),
                None if matches!(field, Some(Field::Title(_))) && (holds_mappings || title.is_none()) => {
                    parts.push((at, None))
                }
                _ if is_title => parts.push((at, Some(key.replace('_', " ")))),
                Some(number)
                    if number.parse::<u32>().is_ok()
                        && is_only_position(&format!("{key} {number}"))
                        && field != Some(Field::Difficulty) =>
                {
                    place = format!(
                        "{}{} {number}",
                        key[..key.ceil_char_boundary(1)].to_uppercase(),
                        &key[key.ceil_char_boundary(1)..]
                    );
                }
                _ => {
                    let edges = if is_top { arrows::beside_topics(key, value) } else { Vec::new() };
                    if !edges.is_empty() {
                        self.arrows.extend(edges);
                        continue;
                    }
                    let field = Field::of_name(key);
                    item.states_needs |= field == Some(Field::Needs);
                    value.in_lines().iter().for_each(|line| item.add(field, key, line));
                }
            }
        }
        let heading = match (&title, &*place) {
            (Some(title), "") => one_line(title),
            (Some(title), place) => one_line(&format!("{place}: {title}")),
            (None, "") => section.to_owned(),
            (None, place) => place.to_owned(),
        };
        if parts.is_empty() {
            item.key = [item.key, name.unwrap_or_default().into(), place, label]
                .into_iter()
                .find(|key| !key.is_empty())
                .unwrap_or_default();
            if item.title.is_empty() {
                item.title = Item::titled(&item.key, item.line).title;
            }
            if item.title.is_empty() && !is_top {
                self.syllabus.warn(
                    tree.line,
                    "This entry has no title, and was left out.",
                    "Give it a title or a name.",
                );
            }
            self.has_stated_needs |= item.states_needs;
            return if is_top || item.title.is_empty() {
                Ok(())
            } else {
                self.syllabus.push(Item { section: excerpt(section).into_owned(), ..item })
            };
        }
        if is_top && self.syllabus.title.is_empty() {
            self.syllabus.title = title.as_deref().map(one_line).unwrap_or_default();
        }
        let first = self.syllabus.items.len();
        for (at, name) in &parts {
            let value = pairs[*at].1;
            let is_wrapper = is_top
                && parts.len() == 1
                && value.is_map()
                && !name.as_deref().is_some_and(is_only_position);
            self.visit(value, name.as_deref(), if is_top { "" } else { &heading }, is_wrapper)?;
        }
        // Another phase may name this one by its id, and then means its last topic.
        if let Some(last) = self.syllabus.items[first..].last_mut().filter(|last| last.key.is_empty()) {
            last.key = std::mem::take(&mut item.key);
        }
        if !is_top && !item.named_needs.is_empty() {
            self.phase_needs.push((first..self.syllabus.items.len(), item.named_needs.clone()));
        }
        if let Some(topic) = self.syllabus.items.get_mut(first) {
            topic.take_details(if is_top {
                Item { resources: item.resources, ..Item::default() }
            } else {
                item
            });
        }
        Ok(())
    }
}

fn lists_parts(key: &str) -> bool {
    let words = name_key(&camel_apart(key));
    let is_about_one =
        Field::of_name(key).is_some_and(|field| matches!(field, Field::Needs | Field::Resources));
    !is_about_one
        && (is_among(PARTS, words.rsplit(' ').next().unwrap_or_default())
            || is_among("learningpath studyplan", &words.replace(' ', "")))
}

fn is_only_position(text: &str) -> bool {
    Position::of(text).is_some_and(|position| position.rest.is_empty())
}
