//! Finds the lines that are worded like a label for resources, and are subjects: `Reading`, `Links`, `References`.

use std::collections::HashMap;

use super::lines::{Node, Style};
use super::{Role, role};
use crate::base::text::is_among;
use crate::syllabus::field::Field;
use crate::syllabus::position::Position;
use crate::syllabus::words::name_key;

/// Beside one of these, `Reading` is a skill too.
const SKILLS: &str = "listening speaking writing";
/// The labels that also name something to learn.
const SUBJECTS: &str = "links urls references sources materials video";

pub fn mark(nodes: &mut [Node]) {
    let is_label = |node: &Node| matches!(role(node), Role::Detail(Field::Resources, _, ""));
    let mut uses = HashMap::<_, usize>::new();
    nodes
        .iter()
        .filter(|node| is_label(node))
        .for_each(|node| *uses.entry(name_key(&node.text)).or_default() += 1);
    let mut subjects = Vec::new();
    for parent in nodes.iter() {
        let sibling = |at: Option<usize>| Some(&nodes[*parent.children.get(at?)?]);
        for (at, &place) in parent.children.iter().enumerate().filter(|(_, place)| is_label(&nodes[**place]))
        {
            let (node, name) = (&nodes[place], name_key(&nodes[place].text));
            let neighbours = [sibling(at.checked_sub(1)), sibling(Some(at + 1))];
            let is_skill = name == "reading"
                && !node.text.ends_with(':')
                && neighbours.iter().flatten().any(|other| is_among(SKILLS, &name_key(&other.text)));
            let is_peer = |other: &Node| {
                other.style == node.style
                    && other.number.is_empty()
                    && Position::of(&other.text).is_none()
                    && matches!(role(other), Role::Subject)
            };
            let is_between_subjects = matches!(node.style, Style::Heading(_))
                && is_among(SUBJECTS, &name)
                && uses[&name] == 1
                && neighbours.iter().all(|other| other.is_some_and(is_peer))
                && node.children.iter().all(|&child| !nodes[child].raw.contains("://"));
            subjects.extend((is_skill || is_between_subjects).then_some(place));
        }
    }
    subjects.into_iter().for_each(|place| nodes[place].is_subject = true);
}
