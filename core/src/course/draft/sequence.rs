//! Reads the order of a course from its tree of numbered notes and folders.

use std::collections::HashMap;

use super::numbering::series;
use crate::path::VaultPath;
use crate::text::fold;
use crate::vault::FileInfo;

/// A numbered folder with more unordered notes than this is a drawer, not a step of a course.
const WIDEST_STEP: usize = 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Lesson,
    /// The contents page of a folder.
    Overview,
    /// It goes with the lesson of that number, or else with the whole course.
    Supporting(Option<usize>),
}

/// Notes are numbered by their place in the list that was given.
pub struct Sequence {
    pub roles: Vec<Role>,
    /// For each note, those that come right before it.
    pub follows: Vec<Vec<usize>>,
}

/// A note or a folder. Its children come after it in the tree.
#[derive(Default)]
struct Node<'a> {
    name: &'a str,
    parent: usize,
    note: Option<usize>,
    children: Vec<usize>,
    series: Vec<Vec<usize>>,
    is_numbered: bool,
    holds_series: bool,
    /// The notes through which one enters it, and those that finish it.
    starts: Vec<usize>,
    ends: Vec<usize>,
}

impl Sequence {
    /// `notes` lie below `folder`, in natural order.
    pub fn of(folder: &VaultPath, notes: &[&FileInfo]) -> Self {
        let mut tree = tree_of(folder, notes);
        let mut sequence =
            Self { roles: vec![Role::Lesson; notes.len()], follows: vec![Vec::new(); notes.len()] };
        find_series(&mut tree);
        sequence.cast(&tree, notes);
        for node in (0..tree.len()).rev() {
            (tree[node].starts, tree[node].ends) = sequence.chain(&tree, &tree[node]);
        }
        sequence
    }

    /// A numbered folder with a note of its own (`README.md`) and no series in it is one lesson: that note.
    fn cast(&mut self, tree: &[Node], notes: &[&FileInfo]) {
        let mut lesson_of = vec![None; tree.len()];
        let mut is_in_series = vec![false; tree.len()];
        let (mut lesson_folders, mut loose) = (0, Vec::new());
        for (place, node) in tree.iter().enumerate() {
            lesson_of[place] = lesson_of[node.parent];
            is_in_series[place] = node.is_numbered || is_in_series[node.parent];
            match (node.note, lesson_of[place]) {
                (Some(note), Some(lesson)) if note != lesson => {
                    self.roles[note] = Role::Supporting(Some(lesson))
                }
                (Some(note), None) if !is_in_series[place] && self.roles[note] == Role::Lesson => {
                    loose.push(note)
                }
                (None, None) => {
                    let Some(own) = own_note(tree, node) else { continue };
                    let sizes =
                        node.children.iter().filter_map(|&child| tree[child].note).map(|n| notes[n].size);
                    let (count, total) = sizes.fold((0, 0), |(count, total), size| (count + 1, total + size));
                    // Far shorter than the notes beside it, it only introduces them.
                    let is_slight = notes[own].size * count * 3 < total;
                    if node.holds_series || (place == 0 && notes.len() > 1) || (node.is_numbered && is_slight)
                    {
                        self.roles[own] = Role::Overview;
                    } else if node.is_numbered {
                        lesson_of[place] = Some(own);
                        lesson_folders += 1;
                    }
                }
                _ => {}
            }
        }
        // Where the lessons are folders, the few notes outside them are about the course.
        if lesson_folders > loose.len().max(1) {
            loose.into_iter().for_each(|note| self.roles[note] = Role::Supporting(None));
        }
    }

    /// Joins the members of each series in `node`, and gives its own starts and ends.
    fn chain(&mut self, tree: &[Node], node: &Node) -> (Vec<usize>, Vec<usize>) {
        if let Some(note) = node.note {
            let own = if self.roles[note] == Role::Lesson { vec![note] } else { Vec::new() };
            return (own.clone(), own);
        }
        let (mut starts, mut ends) = (Vec::new(), Vec::new());
        for series in &node.series {
            let is_step =
                |member: &&Node| (1..=WIDEST_STEP).contains(&member.starts.len().max(member.ends.len()));
            let steps: Vec<_> = series.iter().map(|&member| &tree[member]).filter(is_step).collect();
            for pair in steps.windows(2) {
                pair[1].starts.iter().for_each(|&start| self.follows[start].extend(&pair[0].ends));
            }
            starts.extend(steps.first().into_iter().flat_map(|first| &first.starts));
            ends.extend(steps.last().into_iter().flat_map(|last| &last.ends));
        }
        for child in node.children.iter().map(|&child| &tree[child]).filter(|child| !child.is_numbered) {
            starts.extend(&child.starts);
            // A glossary beside a chapter's numbered lessons does not hold up the next chapter.
            if child.holds_series || !node.holds_series {
                ends.extend(&child.ends);
            }
        }
        (starts, ends)
    }
}

fn tree_of<'a>(folder: &'a VaultPath, notes: &[&'a FileInfo]) -> Vec<Node<'a>> {
    let mut tree = vec![Node { name: folder.name(), ..Node::default() }];
    let add = |tree: &mut Vec<Node<'a>>, node: Node<'a>| {
        let place = tree.len();
        tree[node.parent].children.push(place);
        tree.push(node);
        place
    };
    let mut folders = HashMap::new();
    for (number, FileInfo { path, .. }) in notes.iter().enumerate() {
        let mut parent = 0;
        for name in path
            .below(folder)
            .and_then(|below| below.rsplit_once('/'))
            .iter()
            .flat_map(|(above, _)| above.split('/'))
        {
            parent = *folders
                .entry((parent, name))
                .or_insert_with(|| add(&mut tree, Node { name, parent, ..Node::default() }));
        }
        add(&mut tree, Node { name: path.stem(), parent, note: Some(number), ..Node::default() });
    }
    tree
}

fn find_series(tree: &mut [Node]) {
    for place in (0..tree.len()).rev() {
        let children = tree[place].children.clone();
        let names: Vec<_> = children.iter().map(|&child| tree[child].name).collect();
        let mut found = series(&names, |child| tree[children[child]].note.is_none());
        // A lone `1.md` orders nothing, but a chapter's only lesson is a lesson all the same.
        found.retain(|series| series.len() > 1 || tree[children[series[0]]].note.is_none());
        for member in found.iter_mut().flatten() {
            *member = children[*member];
            tree[*member].is_numbered = true;
        }
        tree[place].holds_series =
            !found.is_empty() || children.iter().any(|&child| tree[child].holds_series);
        tree[place].series = found;
    }
}

/// The note that speaks for a folder: its README, its index, or the one of its own name.
fn own_note(tree: &[Node], folder: &Node) -> Option<usize> {
    let own_name = fold(folder.name);
    folder.children.iter().map(|&child| &tree[child]).filter(|child| child.note.is_some()).find_map(|child| {
        let name = fold(child.name);
        let word = name.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let is_namesake = name == own_name && folder.is_numbered;
        child.note.filter(|_| word == "readme" || (!child.is_numbered && (word == "index" || is_namesake)))
    })
}
