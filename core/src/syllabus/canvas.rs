//! An Obsidian canvas. Its cards and notes are the topics, from the top down, and its arrows their prerequisites.

use std::collections::HashMap;

use super::chart::Chart;
use super::field::Field;
use super::{Item, Syllabus};
use crate::base::order::Order;
use crate::base::problem::Result;
use crate::base::text::{excerpt, one_line};
use crate::roadmap::Tree;

/// Each is compared with every card.
const MOST_GROUPS: usize = 200;

pub fn is_canvas(tree: &Tree) -> bool {
    list(tree, "nodes").first().is_some_and(|node| node.get("x").is_some() && node.get("type").is_some())
}

pub fn read(canvas: &Tree) -> Result<Syllabus> {
    let nodes = list(canvas, "nodes");
    let mut order: Vec<_> =
        nodes.iter().zip(0..).map(|(node, place)| (number(node, "y"), number(node, "x"), place)).collect();
    order.order();
    let groups: Vec<_> =
        nodes.iter().filter(|node| text(node, "type") == "group").take(MOST_GROUPS).collect();
    let (mut chart, mut resources) = (Chart::default(), HashMap::new());
    for (_, _, place) in order {
        let node: &Tree = &nodes[place];
        let (id, file) = (text(node, "id"), text(node, "file"));
        let mut item = match (text(node, "type"), file.strip_suffix(".md")) {
            ("text", _) => card(text(node, "text"), node.line),
            ("file", Some(path)) => {
                let title = one_line(path.rsplit('/').next().unwrap_or(path));
                Item { line: node.line, title, note: Some(file.to_owned()), ..Item::default() }
            }
            ("file", None) => {
                resources.insert(id.to_owned(), format!("[[{file}]]"));
                continue;
            }
            _ => {
                resources.insert(id.to_owned(), text(node, "url").to_owned());
                continue;
            }
        };
        if item.title.is_empty() {
            continue;
        }
        let around: Vec<_> = groups.iter().filter(|group| holds(group, node)).collect();
        if let Some(innermost) = around.iter().min_by_key(|group| number(group, "width")) {
            item.section = one_line(&excerpt(text(innermost, "label")));
        }
        let place = chart.add(id, item)?;
        around
            .iter()
            .for_each(|group| chart.members.entry(text(group, "id").to_owned()).or_default().push(place));
    }
    for edge in list(canvas, "edges") {
        let (from, to) = (text(edge, "fromNode"), text(edge, "toNode"));
        // A web page or an attachment that is joined to a topic is one of its resources.
        for (resource, topic) in [(from, to), (to, from)] {
            let place = chart.members.get(topic).and_then(|places| places.first());
            if let (Some(resource), Some(&place)) = (resources.get(resource), place) {
                chart.syllabus.items[place].add(Some(Field::Resources), "", resource);
            }
        }
        match (text(edge, "fromEnd") == "arrow", text(edge, "toEnd") != "none") {
            (true, false) => chart.connect(to, from, edge.line)?,
            (false, true) => chart.connect(from, to, edge.line)?,
            _ => {}
        }
    }
    Ok(chart.syllabus)
}

/// Its first line is the title.
fn card(words: &str, line: u32) -> Item {
    let (first, rest) = words.trim().split_once('\n').unwrap_or((words.trim(), ""));
    let mut item = Item::titled(first.trim_start_matches('#').trim_start_matches('!'), line);
    item.add(Some(Field::Description), "", rest);
    item
}

fn holds(group: &Tree, node: &Tree) -> bool {
    [("x", "width"), ("y", "height")].iter().all(|(start, size)| {
        let middle = number(node, start) + number(node, size) / 2;
        (number(group, start)..number(group, start) + number(group, size)).contains(&middle)
    })
}

fn list<'a>(tree: &'a Tree, key: &str) -> &'a [Tree] {
    tree.get(key).and_then(Tree::list).unwrap_or_default()
}

fn text<'a>(tree: &'a Tree, key: &str) -> &'a str {
    tree.get(key).and_then(Tree::text).unwrap_or_default()
}

fn number(tree: &Tree, key: &str) -> i64 {
    i64::from(text(tree, key).parse::<f64>().unwrap_or_default() as i32)
}
