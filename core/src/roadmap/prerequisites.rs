//! The prerequisites that an entry gives its note, spelled so that the note's own links stay links.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::matches::Matches;
use crate::index::Names;
use crate::path::VaultPath;
use crate::topic::Reference;

#[derive(Clone)]
pub struct Prerequisites {
    /// Ids, but for those that a topic already spells otherwise.
    spelled: Vec<Reference>,
    /// The note behind each id.
    notes: HashMap<VaultPath, Reference>,
    /// Assumed by the roadmap and missing from the vault.
    missing: HashSet<Reference>,
    names: Rc<Names>,
}

impl Prerequisites {
    pub(super) fn new(
        matches: &Matches,
        vertex: usize,
        needs: &[usize],
        missing: HashSet<Reference>,
    ) -> Self {
        let notes = needs.iter().map(|&needed| &matches.vertices[needed]);
        Self {
            spelled: spell(matches, vertex, needs, &missing),
            notes: notes.map(|needed| (needed.path.clone(), Reference::new(needed.id.as_str()))).collect(),
            missing,
            names: Rc::clone(&matches.names),
        }
    }

    /// What to write into the note at `path`. Only now is `own` known for a note that is no topic yet.
    pub fn in_place_of(&self, own: &[Reference], path: &VaultPath) -> Vec<Reference> {
        let id_of = |link: &Reference| self.notes.get(self.names.resolve(link.link_target()?, path)?);
        let has: HashSet<_> = own.iter().collect();
        let links: HashMap<_, _> = own.iter().filter_map(|link| Some((id_of(link)?, link))).collect();
        let spelled = self
            .spelled
            .iter()
            .map(|one| links.get(one).filter(|_| !has.contains(one)).map_or(one, |link| *link));
        let mut seen = HashSet::new();
        let all = spelled.chain(own.iter().filter(|one| self.missing.contains(one)));
        all.filter(|one| seen.insert(*one)).cloned().collect()
    }
}

/// As ids, but a prerequisite that the topic has already keeps its spelling.
fn spell(matches: &Matches, vertex: usize, needs: &[usize], missing: &HashSet<Reference>) -> Vec<Reference> {
    let written = matches.vertices[vertex].written;
    let spellings: HashMap<_, _> = written
        .iter()
        .filter(|own| !missing.contains(own))
        .map(|reference| (matches.lookup(reference, vertex), reference))
        .collect();
    if spellings.len() == needs.len() && needs.iter().all(|needed| spellings.contains_key(&Some(*needed))) {
        return written.to_vec();
    }
    let by_id = |needed: usize| Reference::new(matches.vertices[needed].id.as_str());
    needs
        .iter()
        .map(|&needed| spellings.get(&Some(needed)).map_or_else(|| by_id(needed), |&own| own.clone()))
        .collect()
}
