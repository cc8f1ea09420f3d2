//! Reads the order of a course from its tree of numbered notes and folders.

use std::collections::HashMap;

use super::body::{Body, SUBSTANTIAL};
use super::numbering::series;
use crate::base::path::VaultPath;
use crate::base::text::fold;
use crate::vault::FileInfo;

/// A numbered folder with more unordered notes than this is a collection, and no step of a course.
const MOST_NOTES_IN_A_STEP: usize = 30;

/// Unnumbered notes with these words come before the numbered ones, and any others after them.
const OPENING_WORDS: [&str; 8] =
    ["readme", "index", "intro", "welcome", "preface", "overview", "syllabus", "getting"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Lesson,
    /// The contents page of a folder.
    Overview,
    /// It accompanies the lesson with that index, or the whole course if None.
    Supporting(Option<usize>),
}

/// The role and the predecessors of each note, by its index in the list that was given.
pub struct Sequence {
    pub roles: Vec<Role>,
    /// For each note, those that come right before it.
    pub follows: Vec<Vec<usize>>,
    /// All notes, in the order to study them in where no prerequisite decides.
    pub order: Vec<usize>,
}

/// A note or a folder. Its children come after it in the tree.
#[derive(Default)]
struct Node<'a> {
    name: &'a str,
    parent: usize,
    note: Option<usize>,
    children: Vec<usize>,
    /// Each run of children that are numbered in sequence, such as `01`, `02`, `03`.
    series: Vec<Vec<usize>>,
    is_numbered: bool,
    /// Whether it or a folder below it has a series.
    holds_series: bool,
    /// The bytes of prose in it, and the number of notes.
    prose: usize,
    notes: usize,
    /// Its first lessons, which follow whatever comes before it, and its last ones, which the next step
    /// follows.
    starts: Vec<usize>,
    ends: Vec<usize>,
}

impl Sequence {
    /// Every note is a lesson, in the order of a plan.
    pub fn as_listed(follows: Vec<Vec<usize>>) -> Self {
        Self { roles: vec![Role::Lesson; follows.len()], order: (0..follows.len()).collect(), follows }
    }

    /// By their paths alone. `notes` lie below `folder`, in natural order.
    pub fn of(folder: &VaultPath, notes: &[&FileInfo]) -> Self {
        Self::with_bodies(folder, notes, &vec![&Body::default(); notes.len()])
    }

    /// Like [`Self::of`], and a note's body may make it a lesson.
    pub fn with_bodies(folder: &VaultPath, notes: &[&FileInfo], bodies: &[&Body]) -> Self {
        let mut tree = tree_of(folder, notes, bodies);
        let mut sequence = Self::as_listed(vec![Vec::new(); notes.len()]);
        find_series(&mut tree);
        sequence.order = order_of(&tree);
        sequence.assign_roles(&tree, notes, bodies);
        for node in (0..tree.len()).rev() {
            (tree[node].starts, tree[node].ends) = sequence.link_series(&tree, &tree[node]);
        }
        sequence
    }

    /// A numbered folder with a note of its own (`README.md`) and no series in it is one lesson: that note.
    fn assign_roles(&mut self, tree: &[Node], notes: &[&FileInfo], bodies: &[&Body]) {
        let mut lesson_of = vec![None; tree.len()];
        let mut is_in_series = vec![false; tree.len()];
        let (mut lesson_folders, mut loose, mut is_main) = (0, Vec::new(), vec![false; notes.len()]);
        for (index, node) in tree.iter().enumerate() {
            lesson_of[index] = lesson_of[node.parent];
            is_in_series[index] = node.is_numbered || is_in_series[node.parent];
            match (node.note, lesson_of[index]) {
                (Some(note), Some(lesson)) if note != lesson => {
                    self.roles[note] = Role::Supporting(Some(lesson))
                }
                (Some(note), None)
                    if !is_in_series[index] && self.roles[note] == Role::Lesson && !is_main[note] =>
                {
                    loose.push(note)
                }
                (None, None) => {
                    let Some(own) = folder_note(tree, node) else { continue };
                    let sizes =
                        node.children.iter().filter_map(|&child| tree[child].note).map(|n| notes[n].size);
                    let (count, total) = sizes.fold((0, 0), |(count, total), size| (count + 1, total + size));
                    // Far shorter than the notes beside it, it only introduces them.
                    let is_introduction = notes[own].size * count * 3 < total;
                    // It is a lesson all the same if it outweighs a series beside it, or the average other note.
                    let body = bodies[own];
                    let shares = if node.holds_series { 1 } else { node.notes.saturating_sub(1).max(1) };
                    let teaches = !body.is_contents
                        && body.prose > ((node.prose - body.prose) / shares).max(1)
                        && (body.prose >= SUBSTANTIAL
                            || node.prose - body.prose < SUBSTANTIAL && !node.holds_series);
                    if teaches && (node.holds_series || index == 0) {
                        is_main[own] = true;
                    } else if node.holds_series
                        || (index == 0 && notes.len() > 1)
                        || (node.is_numbered && is_introduction)
                    {
                        self.roles[own] = Role::Overview;
                    } else if node.is_numbered {
                        lesson_of[index] = Some(own);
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

    /// Makes each member of a series in `node` follow the one before it, and gives the `starts` and `ends` of
    /// `node`.
    fn link_series(&mut self, tree: &[Node], node: &Node) -> (Vec<usize>, Vec<usize>) {
        if let Some(note) = node.note {
            let own = if self.roles[note] == Role::Lesson { vec![note] } else { Vec::new() };
            return (own.clone(), own);
        }
        let (mut starts, mut ends) = (Vec::new(), Vec::new());
        for series in &node.series {
            let is_step = |member: &&Node| {
                (1..=MOST_NOTES_IN_A_STEP).contains(&member.starts.len().max(member.ends.len()))
            };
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

fn tree_of<'a>(folder: &'a VaultPath, notes: &[&'a FileInfo], bodies: &[&Body]) -> Vec<Node<'a>> {
    let mut tree = vec![Node { name: folder.name(), ..Node::default() }];
    let add = |tree: &mut Vec<Node<'a>>, node: Node<'a>| {
        let index = tree.len();
        tree[node.parent].children.push(index);
        tree.push(node);
        index
    };
    let mut folders = HashMap::new();
    for (number, (file, body)) in notes.iter().zip(bodies).enumerate() {
        let (path, mut parent) = (&file.path, 0);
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
        add(
            &mut tree,
            Node {
                name: path.stem(),
                parent,
                note: Some(number),
                prose: body.prose,
                notes: 1,
                ..Node::default()
            },
        );
    }
    for index in (1..tree.len()).rev() {
        let Node { parent, prose, notes, .. } = tree[index];
        tree[parent].prose += prose;
        tree[parent].notes += notes;
    }
    tree
}

/// In each folder: what introduces it, then what is numbered, then the rest, such as notes on its configuration.
fn order_of(tree: &[Node]) -> Vec<usize> {
    let rank = |node: &Node| match fold(node.name) {
        _ if node.is_numbered || node.holds_series => 1,
        name if OPENING_WORDS.iter().any(|word| name.starts_with(word))
            && (node.note.is_some() || tree[node.parent].holds_series) =>
        {
            0
        }
        _ => 2,
    };
    let (mut order, mut pending) = (Vec::new(), vec![0]);
    while let Some(index) = pending.pop() {
        order.extend(tree[index].note);
        let ranks: Vec<_> = tree[index].children.iter().map(|&child| (child, rank(&tree[child]))).collect();
        for wanted in [2, 1, 0] {
            pending.extend(ranks.iter().rev().filter(|(_, rank)| *rank == wanted).map(|(child, _)| child));
        }
    }
    order
}

fn find_series(tree: &mut [Node]) {
    for index in (0..tree.len()).rev() {
        let children = tree[index].children.clone();
        let names: Vec<_> = children.iter().map(|&child| tree[child].name).collect();
        let mut found = series(&names, |child| tree[children[child]].note.is_none());
        // A lone `1.md` is no series, but a lone numbered folder is.
        found.retain(|series| series.len() > 1 || tree[children[series[0]]].note.is_none());
        for member in found.iter_mut().flatten() {
            *member = children[*member];
            tree[*member].is_numbered = true;
        }
        tree[index].holds_series =
            !found.is_empty() || children.iter().any(|&child| tree[child].holds_series);
        tree[index].series = found;
    }
}

/// The note that describes a folder: its README, its index, or the one with its name.
fn folder_note(tree: &[Node], folder: &Node) -> Option<usize> {
    let own_name = fold(folder.name);
    folder.children.iter().map(|&child| &tree[child]).filter(|child| child.note.is_some()).find_map(|child| {
        let name = fold(child.name);
        let word = name.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let is_namesake = name == own_name && folder.is_numbered;
        child.note.filter(|_| word == "readme" || (!child.is_numbered && (word == "index" || is_namesake)))
    })
}
