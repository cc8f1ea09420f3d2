//! Finds the note for each entry of a roadmap, and the entry or topic that each prerequisite names.

use std::collections::HashMap;
use std::rc::Rc;

use super::claims::Claims;
use super::new_note::{NewNotePaths, Unportable};
use super::{Entry, NewIds, Snapshot};
use crate::base::order::Order;
use crate::base::path::{VaultPath, leaves_the_vault};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, fold};
use crate::index::Names;
use crate::topic::{Reference, Topic, TopicId};

const LONGEST_PATH: usize = 1_000;

/// A topic of the vault, or one that the roadmap would add.
pub struct Vertex<'a> {
    /// Its id in the vault.
    pub id: TopicId,
    /// The entry's id, if the note is to answer to it throughout the vault from now on.
    pub new_alias: Option<TopicId>,
    pub path: VaultPath,
    /// What its note lists in `depends_on` now.
    pub current_prerequisites: &'a [Reference],
    /// None for a topic that the roadmap does not mention.
    pub entry: Option<&'a Entry>,
}

impl Vertex<'_> {
    /// The id that the roadmap's author knows it by.
    pub fn name(&self) -> &str {
        self.entry.map_or(&self.id, |entry| &entry.id).as_str()
    }
}

pub struct Matcher<'a> {
    pub vertices: Vec<Vertex<'a>>,
    pub names: Rc<Names>,
    pub claims: Claims<'a>,
    vault: &'a Snapshot,
    new_ids: NewIds,
    new_note_paths: NewNotePaths<'a>,
    /// By the ids and aliases that notes have, or will have after the import.
    by_id: HashMap<TopicId, usize>,
    by_path: HashMap<VaultPath, usize>,
    by_entry_id: HashMap<&'a str, usize>,
    by_entry_path: HashMap<String, usize>,
}

impl<'a> Matcher<'a> {
    pub fn new(vault: &'a Snapshot, claims: Claims<'a>, new_ids: NewIds) -> Self {
        let mut vertices = Vec::new();
        let (mut by_id, mut by_alias) = (HashMap::new(), HashMap::new());
        for (path, id, topic) in &vault.holders {
            by_id.entry(id.clone()).or_insert(vertices.len());
            for alias in topic.iter().flat_map(|topic| &topic.aliases) {
                by_alias.entry(alias.clone()).or_insert(vertices.len());
            }
            vertices.push(Vertex {
                id: id.clone(),
                new_alias: None,
                path: path.clone(),
                current_prerequisites: topic.as_ref().map_or(&[][..], |topic| &topic.prerequisites),
                entry: None,
            });
        }
        by_alias.extend(by_id);
        Self {
            vault,
            claims,
            new_ids,
            names: Rc::clone(&vault.names),
            new_note_paths: NewNotePaths::among(&vault.folders),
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

    /// Gives the vertex of the roadmap's `number`th entry and, if its note is new, the folders to make.
    /// `real_path` is the entry's path with symbolic links followed, or None if that leaves the vault.
    ///
    /// A faulty entry gets a vertex too, so that entries that need it report no further error.
    pub fn add(
        &mut self,
        number: usize,
        entry: &'a Entry,
        real_path: Option<VaultPath>,
        errors: &mut Vec<Problem>,
    ) -> (usize, Option<Vec<VaultPath>>) {
        let same_id = self.by_entry_id.get(entry.id.as_str()).and_then(|&vertex| self.vertices[vertex].entry);
        if let Some(same_id) = same_id {
            let message = format!("This id is also used on line {}.", same_id.lines.entry);
            errors.push(entry.fault(entry.lines.entry, Problem::invalid(Code::DuplicateId, message)));
        }
        let found = entry.path.as_ref().map(|typed| self.find_note(number, entry, typed, real_path));
        let found = found
            .and_then(|found| found.map_err(|fault| errors.push(entry.fault(entry.lines.path, fault))).ok());
        let (path, new_in) = found.unwrap_or_default();
        let vertex = self.vertex_for(entry, &path);
        self.by_entry_id.entry(entry.id.as_str()).or_insert(vertex);
        if !path.is_root() {
            self.by_entry_path.insert(fold(path.as_str()), vertex);
            self.by_path.insert(path, vertex);
        }
        (vertex, new_in)
    }

    /// The entry's id becomes the note's, or an alias, only if it means nothing else in the vault.
    fn vertex_for(&mut self, entry: &'a Entry, path: &VaultPath) -> usize {
        let is_known = self.claims.holders_of(entry.id.as_str()).any(|topic| topic.path == *path);
        let free_id = if is_known { None } else { self.new_ids.take(&entry.id) };
        let vertex = match self.by_path.get(path) {
            Some(&vertex) => {
                self.vertices[vertex].new_alias.clone_from(&free_id);
                vertex
            }
            None => {
                self.vertices.push(Vertex {
                    id: free_id.clone().unwrap_or_else(|| self.new_ids.for_note(path)),
                    new_alias: None,
                    path: path.clone(),
                    current_prerequisites: &[],
                    entry: None,
                });
                self.vertices.len() - 1
            }
        };
        self.vertices[vertex].entry = Some(entry);
        for id in free_id.into_iter().chain([self.vertices[vertex].id.clone()]) {
            self.by_id.entry(id).or_insert(vertex);
        }
        vertex
    }

    fn find_note(
        &mut self,
        number: usize,
        entry: &Entry,
        typed: &VaultPath,
        real_path: Option<VaultPath>,
    ) -> Result<(VaultPath, Option<Vec<VaultPath>>)> {
        let real_path = real_path.ok_or_else(|| leaves_the_vault(typed.as_str()))?;
        if typed.is_hidden() || !real_path.is_note() {
            return Err(Problem::invalid(
                Code::HiddenPath,
                format!("The path \"{}\" is hidden.", excerpt(typed.as_str())),
            )
            .hint("PALEE never looks into node_modules, or at names that start with a dot."));
        }
        let claimed = self.claims.topic_of(number)?.map(|topic| topic.path.clone());
        let existing =
            claimed.or_else(|| self.vault.note_at(&real_path)).or_else(|| self.broken_holder(&entry.id));
        let found = match existing {
            Some(path) => (path, None),
            None => self.new_note(&real_path)?,
        };
        match self.by_entry_path.get(&fold(found.0.as_str())).and_then(|&vertex| self.vertices[vertex].entry)
        {
            Some(other) => Err(Problem::invalid(
                Code::RepeatedNote,
                format!(
                    "The note \"{}\" is also that of {}, on line {}.",
                    excerpt(found.0.as_str()),
                    excerpt(other.id.as_str()),
                    other.lines.entry
                ),
            )
            .hint(
                "Give each topic a path of its own. A note stays with the subject that it was imported for.",
            )),
            None => Ok(found),
        }
    }

    /// Nobody can tell whose topic a broken note is. The entry fails on it, rather than make it a twin.
    fn broken_holder(&self, id: &TopicId) -> Option<VaultPath> {
        let vertex = *self.by_id.get(id)?;
        let (path, _, topic) = self.vault.holders.get(vertex)?;
        (self.vertices[vertex].entry.is_none() && topic.is_none()).then(|| path.clone())
    }

    /// The vertex that a prerequisite in the note of the vertex `from` names. Notes use the vault's ids.
    pub fn named_in_note(&self, reference: &Reference, from: usize) -> Option<usize> {
        let Some(target) = reference.link_target() else {
            return self.by_id.get(reference.as_str()).copied();
        };
        let existing =
            self.names.resolve(target, &self.vertices[from].path).and_then(|note| self.by_path.get(note));
        let planned = || self.by_entry_path.get(&fold(&format!("{}.md", target.trim_end_matches(".md"))));
        existing.or_else(planned).copied()
    }

    /// The vertices that a prerequisite in the entry of the vertex `from` may name, the likeliest first. The
    /// roadmap's own ids take precedence. Several courses may know another id.
    pub fn named_in_entry(&self, reference: &Reference, from: usize) -> Vec<usize> {
        if let Some(&vertex) = self.by_entry_id.get(reference.as_str()) {
            return vec![vertex];
        }
        let in_vault = self.named_in_note(reference, from);
        let mut holders: Vec<_> = self.claims.holders_of(reference.as_str()).collect();
        holders.retain(|topic| !matches!(self.by_path.get(&topic.path), Some(&vertex) if vertex == from));
        let vertex_of = |topic: &&Topic| self.by_path.get(&topic.path).copied();
        let mut found: Vec<_> = holders.iter().filter_map(vertex_of).collect();
        if found.len() < 2 {
            return found.pop().or(in_vault).into_iter().collect();
        }
        let current = self.vertices[from].current_prerequisites.iter();
        let mut current = current.filter_map(|own| self.named_in_note(own, from));
        let in_course = || holders.iter().find(|topic| self.claims.is_in_course(topic)).and_then(vertex_of);
        if let Some(vertex) = current.find(|vertex| found.contains(vertex)).or_else(in_course) {
            return vec![vertex];
        }
        found.order_by_key(|&vertex| Some(vertex) != in_vault);
        found
    }

    /// The note's path, and the folders to make for it.
    fn new_note(&mut self, path: &VaultPath) -> Result<(VaultPath, Option<Vec<VaultPath>>)> {
        let refuse = |why: &str| {
            Problem::invalid(
                Code::UnportableName,
                format!("The path \"{}\" cannot be created on every device: {why}.", excerpt(path.as_str())),
            )
        };
        if path.as_str().len() > LONGEST_PATH {
            return Err(refuse("it is longer than 1,000 bytes"));
        }
        let note = self.new_note_paths.for_new_note(path).map_err(|Unportable { why, .. }| refuse(&why))?;
        Ok((note.path, Some(note.new_folders)))
    }
}
