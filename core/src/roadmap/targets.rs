//! Gives each entry of a roadmap its note and its prerequisites, and validates the graph that they would form.

use std::collections::HashSet;

use super::matches::{Matches, Vertex};
use super::prerequisites::Prerequisites;
use super::{Entry, Roadmap};
use crate::graph::{Graph, describe_cycle};
use crate::index::{Content, Index};
use crate::path::VaultPath;
use crate::problem::Problem;
use crate::sorting::Arrange;
use crate::text::{closest, excerpt, fold};
use crate::topic::{Reference, TopicId};

/// Each suggestion compares with every id.
const SUGGESTIONS: usize = 10;

/// The note that an entry means.
#[derive(Clone)]
pub struct Target {
    pub path: VaultPath,
    /// The note's own id if it is a topic already, else the entry's.
    pub id: TopicId,
    /// The folders to make, if the note is new.
    pub new_in: Option<Vec<VaultPath>>,
    /// None leaves the note's.
    pub prerequisites: Option<Prerequisites>,
    /// Its place in the track. None leaves the note's.
    pub position: Option<u32>,
}

pub struct Resolution {
    /// One for each entry, unless there are errors.
    pub targets: Vec<Target>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// How many of the errors are unknown prerequisites.
    unknown: usize,
}

/// `real_paths` has, for each entry with a path, where that leads through links. None is outside the vault.
pub fn resolve(roadmap: &Roadmap, index: &Index, real_paths: Vec<Option<VaultPath>>) -> Resolution {
    let mut resolution = Resolution {
        targets: Vec::new(),
        errors: roadmap.errors.clone(),
        warnings: roadmap.warnings.clone(),
        unknown: 0,
    };
    let (mut matches, mut real_paths) = (Matches::new(index), real_paths.into_iter());
    let mut placed = Vec::new();
    for entry in &roadmap.entries {
        let real = entry.path.as_ref().and_then(|_| real_paths.next().flatten());
        placed.push(matches.add(entry, real, &mut resolution.errors));
    }
    let as_written = |(vertex, own): (usize, &Vertex)| {
        own.written.iter().filter_map(|reference| matches.lookup(reference, vertex)).collect()
    };
    let mut needs: Vec<Vec<_>> = matches.vertices.iter().enumerate().map(as_written).collect();
    for (entry, (vertex, new_in)) in roadmap.entries.iter().zip(placed) {
        let Vertex { id, path, written, .. } = &matches.vertices[vertex];
        let prerequisites = entry.prerequisites.as_ref().map(|wanted| {
            let is_missing =
                |one: &Reference| roadmap.assumed.contains(one) && matches.lookup(one, vertex).is_none();
            let (missing, wanted): (Vec<_>, Vec<_>) = wanted.iter().cloned().partition(is_missing);
            if let Some(first) = missing.first().filter(|first| !written.contains(first)) {
                let message =
                    format!("It builds on {}, which is no topic in this vault.", excerpt(first.as_str()));
                resolution.warnings.push(entry.fault(entry.lines.prerequisites, Problem::invalid(message)));
            }
            needs[vertex] = resolution.needs_as_typed(&matches, entry, vertex, &wanted);
            Prerequisites::new(&matches, vertex, &needs[vertex], HashSet::from_iter(missing))
        });
        let position = Some(entry.position);
        resolution.targets.push(Target {
            path: path.clone(),
            id: id.clone(),
            new_in,
            prerequisites,
            position,
        });
    }
    if is_placed_as_ordered(roadmap, &resolution.targets, index) {
        resolution.targets.iter_mut().for_each(|target| target.position = None);
    }
    resolution.check_cycles(&matches.vertices, &Graph::new(needs));
    resolution.errors.arrange_by_key(|error| error.line);
    resolution
}

/// Whether every topic stands in the track just where its `order` says, as in an export with gaps.
fn is_placed_as_ordered(roadmap: &Roadmap, targets: &[Target], index: &Index) -> bool {
    let track = fold(&roadmap.title);
    roadmap.entries.iter().zip(targets).all(|(entry, target)| {
        let Some(Content::Topic(topic)) = index.get(&target.path).map(|note| &note.content) else {
            return false;
        };
        let placement = topic.tracks.iter().find(|placement| fold(&placement.track) == track);
        placement.is_some_and(|placement| placement.position.map(f64::from) == entry.order)
    })
}

impl Resolution {
    fn needs_as_typed(
        &mut self,
        matches: &Matches,
        entry: &Entry,
        vertex: usize,
        wanted: &[Reference],
    ) -> Vec<usize> {
        let (mut needs, mut seen) = (Vec::new(), HashSet::new());
        for reference in wanted {
            if let Some(needed) = matches.lookup(reference, vertex) {
                needs.extend(seen.insert(needed).then_some(needed));
                continue;
            }
            let (name, ids) = (reference.as_str(), matches.vertices.iter().map(Vertex::name));
            self.unknown += 1;
            let meant = (self.unknown <= SUGGESTIONS).then(|| closest(name, ids)).flatten();
            let message =
                format!("It needs {}, which is in neither the roadmap nor the vault.", excerpt(name));
            let problem =
                Problem { hint: meant.map(|id| format!("Did you mean {id}?")), ..Problem::invalid(message) };
            self.errors.push(entry.fault(entry.lines.prerequisites, problem));
        }
        needs
    }

    /// A cycle through one of the roadmap's topics is an error, and any other a warning.
    fn check_cycles(&mut self, vertices: &[Vertex], graph: &Graph) {
        for knot in graph.knots() {
            let is_touched = knot.0.iter().any(|&vertex| vertices[vertex].entry.is_some());
            for cycle in graph.cycles_in(&knot, |vertex| !is_touched || vertices[vertex].entry.is_some()) {
                let path = describe_cycle(&cycle, |vertex| vertices[vertex].name());
                let (first, problem) = (&vertices[cycle[0]], cycle_problem(&path));
                match first.entry {
                    Some(entry) => self.errors.push(problem.on_line(entry.lines.prerequisites)),
                    None => {
                        let message = format!("The vault already has a cycle: {path}.");
                        self.warnings.push(Problem { message, ..problem.at(&first.path) });
                    }
                }
            }
        }
    }
}

/// `path` is the cycle in words.
pub fn cycle_problem(path: &str) -> Problem {
    Problem::invalid(format!("The prerequisites form a cycle: {path}."))
        .hint("Each needs the next. Remove one of these prerequisites.")
}
