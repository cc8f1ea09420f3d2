//! Matches a roadmap's entries to the vault's notes, and references to either.

use std::collections::HashMap;
use std::rc::Rc;

use super::Entry;
use super::places::{Places, Unportable};
use crate::index::{Content, Index, Names};
use crate::path::{VaultPath, leaves_the_vault};
use crate::problem::{Problem, Result};
use crate::text::{excerpt, fold};
use crate::topic::{Reference, TopicId};

const LONGEST_PATH: usize = 1_000;

/// A topic of the vault, or one that the roadmap would add.
pub struct Vertex<'a> {
    pub id: TopicId,
    pub path: VaultPath,
    pub written: &'a [Reference],
    pub entry: Option<&'a Entry>,
}

impl Vertex<'_> {
    /// The id that the roadmap's author knows it by.
    pub fn name(&self) -> &str {
        self.entry.map_or(&self.id, |entry| &entry.id).as_str()
    }
}

pub struct Matches<'a> {
    pub vertices: Vec<Vertex<'a>>,
    pub names: Rc<Names>,
    index: &'a Index,
    places: Places<'a>,
    by_id: HashMap<&'a str, Vec<usize>>,
    by_path: HashMap<VaultPath, usize>,
    /// The roadmap's own ids, which come before the vault's.
    by_entry_id: HashMap<&'a str, usize>,
    by_entry_path: HashMap<String, usize>,
}

impl<'a> Matches<'a> {
    pub fn new(index: &'a Index) -> Self {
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
        }
    }

    /// Gives the entry its vertex. A faulty entry gets one too, so that those that need it are not blamed.
    pub fn add(
        &mut self,
        entry: &'a Entry,
        real: Option<VaultPath>,
        errors: &mut Vec<Problem>,
    ) -> (usize, Option<Vec<VaultPath>>) {
        let twin = self.by_entry_id.get(entry.id.as_str()).and_then(|&vertex| self.vertices[vertex].entry);
        if let Some(twin) = twin {
            let message = format!("This id is also used on line {}.", twin.lines.entry);
            errors.push(entry.fault(entry.lines.entry, Problem::invalid(message)));
        }
        let found = entry.path.as_ref().map(|typed| self.find_note(entry, typed, real, twin.is_some()));
        let found = found
            .and_then(|found| found.map_err(|fault| errors.push(entry.fault(entry.lines.path, fault))).ok());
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
            _ => self.place(&real)?,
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

    pub fn lookup(&self, reference: &Reference, from: usize) -> Option<usize> {
        let Some(target) = reference.link_target() else {
            let id = reference.as_str();
            return self.by_entry_id.get(id).or_else(|| self.by_id.get(id)?.first()).copied();
        };
        let existing =
            self.names.resolve(target, &self.vertices[from].path).and_then(|note| self.by_path.get(note));
        existing.or_else(|| self.by_entry_path.get(&fold(&format!("{target}.md")))).copied()
    }

    /// The note's path, and the folders to make for it.
    fn place(&mut self, path: &VaultPath) -> Result<(VaultPath, Option<Vec<VaultPath>>)> {
        let refuse = |why: &str| {
            Problem::invalid(format!(
                "The path \"{}\" cannot be created on every device: {why}.",
                excerpt(path.as_str())
            ))
        };
        if path.as_str().len() > LONGEST_PATH {
            return Err(refuse("it is longer than 1,000 bytes"));
        }
        let note = self.places.for_new_note(path).map_err(|Unportable { why, .. }| refuse(&why))?;
        Ok((note.path, Some(note.new_folders)))
    }
}
