//! Prerequisites that YAML or JSON lists apart from the topics: as edges, or as a mapping from each topic.

use std::collections::HashSet;

use super::Syllabus;
use super::field::Field;
use super::names::Names;
use crate::base::text::excerpt;
use crate::roadmap::Tree;

/// A topic's name, and the names of what it needs.
pub struct Arrows {
    pub line: u32,
    pub topic: String,
    needs: Vec<String>,
}

/// `edges: [{from: a, to: b}]` or `dependencies: {b: [a]}`. Empty if the value is neither.
pub fn beside_topics(key: &str, value: &Tree) -> Vec<Arrows> {
    if value.is_map() && Field::of_name(key) == Some(Field::Needs) {
        return of_mapping(value);
    }
    let of_edge = |edge: &Tree| {
        let end = |keys: &str| keys.split(' ').find_map(|key| edge.get(key));
        let topic = end("to target topic")?.text()?.to_owned();
        let needs = end("from source requires depends_on prerequisite prerequisites")?.in_lines();
        Some(Arrows { line: edge.line, topic, needs })
    };
    value.list().unwrap_or_default().iter().filter_map(of_edge).collect()
}

/// `{Sets: [], Logic: [Sets]}`, whose lists mostly name its own keys. Empty for any other mapping.
pub fn as_topics(tree: &Tree) -> Vec<Arrows> {
    let is_names = |value: &Tree| {
        value.is_null() || value.list().is_some_and(|names| names.iter().all(|name| name.text().is_some()))
    };
    if !tree.pairs().iter().all(|[_, value]| is_names(value)) {
        return Vec::new();
    }
    let all = of_mapping(tree);
    let keys: HashSet<&str> = all.iter().map(|arrows| arrows.topic.as_str()).collect();
    let vote = |arrows: &Arrows| -> i64 {
        let is_other_key = |name: &String| *name != arrows.topic && keys.contains(name.as_str());
        arrows.needs.iter().map(|name| if is_other_key(name) { 1 } else { -1 }).sum()
    };
    if all.iter().map(vote).sum::<i64>() > 0 { all } else { Vec::new() }
}

fn of_mapping(tree: &Tree) -> Vec<Arrows> {
    let of_pair = |[key, value]: &[Tree; 2]| {
        Some(Arrows { line: key.line, topic: key.text()?.to_owned(), needs: value.in_lines() })
    };
    tree.pairs().iter().filter_map(of_pair).collect()
}

/// Gives each topic its prerequisites. The order then gives none.
pub fn draw(all: Vec<Arrows>, syllabus: &mut Syllabus) {
    if all.is_empty() {
        return;
    }
    let names = Names::of(&syllabus.items);
    for Arrows { line, topic, needs } in all {
        let Some(place) = names.place_of(&topic) else {
            let message = format!("\"{}\" has prerequisites, and is no topic of the plan.", excerpt(&topic));
            syllabus.warn(line, message, "List it among the topics.");
            continue;
        };
        syllabus.is_sequence = false;
        needs.iter().for_each(|name| syllabus.items[place].add(Some(Field::Needs), "", name));
    }
}
