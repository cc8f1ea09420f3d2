//! Matches a roadmap's entries to notes, and validates the graph that both would form.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::places::Places;
use super::prerequisites::Prerequisites;
use super::{Entry, Roadmap};
use crate::graph::{Graph, describe_cycle};
use crate::index::{Content, Index, Names};
use crate::path::{VaultPath, leaves_the_vault};
use crate::problem::{Problem, Result};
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

#[derive(Default)]
pub struct Resolution {
    /// One for each entry, unless there are errors.
    pub targets: Vec<Target>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// A topic of the vault, or one that the roadmap would add.
struct Vertex<'a> {
    id: TopicId,
    path: VaultPath,
    written: &'a [Reference],
    entry: Option<&'a Entry>,
}

struct Resolver<'a> {
    index: &'a Index,
    names: Rc<Names>,
    places: Places,
    vertices: Vec<Vertex<'a>>,
    by_id: HashMap<&'a str, Vec<usize>>,
    by_path: HashMap<VaultPath, usize>,
    /// The roadmap's own ids, which come before the vault's.
    by_entry_id: HashMap<&'a str, usize>,
    by_entry_path: HashMap<String, usize>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// `real_paths` has, for each entry with a path, where that leads through links. None is outside the vault.
pub fn resolve(roadmap: &Roadmap, index: &Index, real_paths: Vec<Option<VaultPath>>) -> Resolution {
    let mut resolver = Resolver::new(index);
    let mut real_paths = real_paths.into_iter();
    let mut placed = Vec::new();
    for entry in &roadmap.entries {
        let real = entry.path.as_ref().and_then(|_| real_paths.next().flatten());
        placed.push(resolver.add(entry, real));
    }
    let mut needs: Vec<_> =
        (0..resolver.vertices.len()).map(|vertex| resolver.needs_as_written(vertex)).collect();
    let mut targets = Vec::new();
    for (entry, (vertex, new_in)) in roadmap.entries.iter().zip(placed) {
        let prerequisites = entry.prerequisites.as_ref().map(|wanted| {
            let is_missing =
                |one: &Reference| roadmap.assumed.contains(one) && resolver.lookup(one, vertex).is_none();
            let (missing, wanted): (Vec<_>, Vec<_>) = wanted.iter().cloned().partition(is_missing);
            needs[vertex] = resolver.needs_as_typed(entry, vertex, &wanted);
            resolver.prerequisites(entry, vertex, &needs[vertex], missing)
        });
        let Vertex { id, path, .. } = &resolver.vertices[vertex];
        targets.push(Target {
            path: path.clone(),
            id: id.clone(),
            new_in,
            prerequisites,
            position: Some(entry.position),
        });
    }
    if is_placed_as_ordered(roadmap, &targets, index) {
        targets.iter_mut().for_each(|target| target.position = None);
    }
    let cycles = resolver.check_cycles(&Graph::new(needs));
    let mut errors = [roadmap.errors.clone(), resolver.errors].concat();
    errors.sort_by_key(|error| error.line);
    Resolution { targets, errors, warnings: [roadmap.warnings.clone(), resolver.warnings, cycles].concat() }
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

impl<'a> Resolver<'a> {
    fn new(index: &'a Index) -> Self {
        let mut vertices = Vec::new();
        let (mut by_id, mut by_alias) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for note in index.notes() {
            let Some(id) = note.content.id() else { continue };
            let topic = if let Content::Topic(topic) = &note.content { Some(topic) } else { None };
            by_id.entry(id.as_str()).or_default().push(vertices.len());
            for alias in topic.iter().flat_map(|topic| &topic.aliases) {
                by_alias.entry(alias.as_str()).or_default().push(vertices.len());
            }
            let written = topic.map_or(&[][..], |topic| &topic.prerequisites);
            vertices.push(Vertex { id: id.clone(), path: note.file.path.clone(), written, entry: None });
        }
        by_alias.extend(by_id);
        Self {
            index,
            names: index.names(),
            places: Places::new(index),
            by_path: vertices
                .iter()
                .enumerate()
                .map(|(number, vertex)| (vertex.path.clone(), number))
                .collect(),
            vertices,
            by_id: by_alias,
            by_entry_id: HashMap::new(),
            by_entry_path: HashMap::new(),
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    fn fault(&mut self, entry: &Entry, line: u32, problem: Problem) {
        let message = format!("{}: {}", excerpt(entry.id.as_str()), problem.message);
        self.errors.push(Problem { message, ..problem.on_line(line) });
    }

    /// Gives the entry its vertex. A faulty entry gets one too, so that those that need it are not blamed.
    fn add(&mut self, entry: &'a Entry, real: Option<VaultPath>) -> (usize, Option<Vec<VaultPath>>) {
        let twin = self.by_entry_id.get(entry.id.as_str()).and_then(|&vertex| self.vertices[vertex].entry);
        if let Some(twin) = twin {
            let message = format!("This id is also used on line {}.", twin.lines.entry);
            self.fault(entry, entry.lines.entry, Problem::invalid(message));
        }
        let found = entry.path.as_ref().map(|typed| self.find_note(entry, typed, real, twin.is_some()));
        let found =
            found.and_then(|found| found.map_err(|fault| self.fault(entry, entry.lines.path, fault)).ok());
        let (path, new_in) = found.unwrap_or_default();
        let vertex = self.by_path.get(&path).copied().unwrap_or_else(|| {
            self.vertices.push(Vertex {
                id: entry.id.clone(),
                path: path.clone(),
                written: &[],
                entry: None,
            });
            self.vertices.len() - 1
        });
        self.vertices[vertex].entry = Some(entry);
        self.by_entry_id.entry(entry.id.as_str()).or_insert(vertex);
        if !path.is_root() {
            self.by_entry_path.insert(fold(path.as_str()), vertex);
            self.by_path.insert(path, vertex);
        }
        (vertex, new_in)
    }

    fn find_note(
        &mut self,
        entry: &Entry,
        typed: &VaultPath,
        real: Option<VaultPath>,
        is_twin: bool,
    ) -> Result<(VaultPath, Option<Vec<VaultPath>>)> {
        let real = real.ok_or_else(|| leaves_the_vault(typed.as_str()))?;
        if typed.is_hidden() || !real.is_note() {
            return Err(Problem::invalid(format!("The path \"{}\" is hidden.", excerpt(typed.as_str())))
                .hint("PALEE never looks into node_modules, or at names that start with a dot."));
        }
        let at_path = self.index.get(&real).map(|note| &note.file.path).or_else(|| self.names.at(&real));
        let holders = self.by_id.get(entry.id.as_str()).filter(|_| !is_twin).map_or(&[][..], Vec::as_slice);
        let holders: Vec<_> = holders.iter().map(|&vertex| &self.vertices[vertex].path).collect();
        let found = match (&holders[..], at_path) {
            ([only], _) => ((*only).clone(), None),
            (_, Some(note)) if holders.is_empty() || holders.contains(&note) => (note.clone(), None),
            ([one, other, ..], _) => {
                return Err(Problem::invalid(format!("Both {one} and {other} have this id."))
                    .hint("Run the vault check to choose the note that keeps it."));
            }
            _ => self.places.for_new_note(&real).map(|(path, folders)| (path, Some(folders)))?,
        };
        match self.by_entry_path.get(&fold(found.0.as_str())).and_then(|&vertex| self.vertices[vertex].entry)
        {
            Some(other) => Err(Problem::invalid(format!(
                "The note \"{}\" is also that of {}, on line {}.",
                excerpt(found.0.as_str()),
                excerpt(other.id.as_str()),
                other.lines.entry
            ))),
            None => Ok(found),
        }
    }

    fn lookup(&self, reference: &Reference, from: usize) -> Option<usize> {
        let Some(target) = reference.link_target() else {
            let id = reference.as_str();
            return self.by_entry_id.get(id).or_else(|| self.by_id.get(id)?.first()).copied();
        };
        let existing =
            self.names.resolve(target, &self.vertices[from].path).and_then(|note| self.by_path.get(note));
        existing.or_else(|| self.by_entry_path.get(&fold(&format!("{target}.md")))).copied()
    }

    fn needs_as_written(&self, vertex: usize) -> Vec<usize> {
        self.vertices[vertex].written.iter().filter_map(|reference| self.lookup(reference, vertex)).collect()
    }

    fn needs_as_typed(&mut self, entry: &Entry, vertex: usize, wanted: &[Reference]) -> Vec<usize> {
        let mut needs = Vec::new();
        for reference in wanted {
            let Some(needed) = self.lookup(reference, vertex) else {
                let ids = self
                    .vertices
                    .iter()
                    .map(|vertex| vertex.entry.map_or(&vertex.id, |entry| &entry.id).as_str());
                let meant =
                    (self.errors.len() < SUGGESTIONS).then(|| closest(reference.as_str(), ids)).flatten();
                let message = format!(
                    "It needs {}, which is in neither the roadmap nor the vault.",
                    excerpt(reference.as_str())
                );
                let problem = Problem {
                    hint: meant.map(|id| format!("Did you mean {id}?")),
                    ..Problem::invalid(message)
                };
                self.fault(entry, entry.lines.prerequisites, problem);
                continue;
            };
            needs.push(needed);
        }
        let mut seen = HashSet::new();
        needs.retain(|needed| seen.insert(*needed));
        needs
    }

    fn prerequisites(
        &mut self,
        entry: &Entry,
        vertex: usize,
        needs: &[usize],
        missing: Vec<Reference>,
    ) -> Prerequisites {
        if let Some(first) = missing.first().filter(|first| !self.vertices[vertex].written.contains(first)) {
            let (id, first) = (excerpt(entry.id.as_str()), excerpt(first.as_str()));
            let message = format!("{id}: It builds on {first}, which is no topic in this vault.");
            self.warnings.push(Problem::invalid(message).on_line(entry.lines.prerequisites));
        }
        let missing = HashSet::from_iter(missing);
        let notes = needs.iter().map(|&needed| &self.vertices[needed]);
        Prerequisites {
            spelled: self.spell(vertex, needs, &missing),
            notes: notes.map(|needed| (needed.path.clone(), Reference::new(needed.id.as_str()))).collect(),
            missing,
            names: Rc::clone(&self.names),
        }
    }

    /// As ids, but a prerequisite that the topic has already keeps its spelling.
    fn spell(&self, vertex: usize, needs: &[usize], missing: &HashSet<Reference>) -> Vec<Reference> {
        let written = self.vertices[vertex].written;
        let spellings: HashMap<_, _> = written
            .iter()
            .filter(|own| !missing.contains(own))
            .map(|reference| (self.lookup(reference, vertex), reference))
            .collect();
        if spellings.len() == needs.len() && needs.iter().all(|needed| spellings.contains_key(&Some(*needed)))
        {
            return written.to_vec();
        }
        let by_id = |needed: usize| Reference::new(self.vertices[needed].id.as_str());
        needs
            .iter()
            .map(|&needed| spellings.get(&Some(needed)).map_or_else(|| by_id(needed), |&own| own.clone()))
            .collect()
    }

    /// A cycle through one of the roadmap's topics is an error. The others are returned as warnings.
    fn check_cycles(&mut self, graph: &Graph) -> Vec<Problem> {
        let mut warnings = Vec::new();
        let vertices = &self.vertices;
        let name =
            |vertex: usize| vertices[vertex].entry.map_or(&vertices[vertex].id, |entry| &entry.id).as_str();
        for knot in graph.knots() {
            let is_touched = knot.0.iter().any(|&vertex| vertices[vertex].entry.is_some());
            for cycle in graph.cycles_in(&knot, |vertex| !is_touched || vertices[vertex].entry.is_some()) {
                let path = describe_cycle(&cycle, name);
                let first = &vertices[cycle[0]];
                let hint = "Each needs the next. Remove one of these prerequisites.";
                match first.entry {
                    Some(entry) => self.errors.push(
                        Problem::invalid(format!("The prerequisites form a cycle: {path}."))
                            .on_line(entry.lines.prerequisites)
                            .hint(hint),
                    ),
                    None => warnings.push(
                        Problem::invalid(format!("The vault already has a cycle: {path}."))
                            .at(&first.path)
                            .hint(hint),
                    ),
                }
            }
        }
        warnings
    }
}
