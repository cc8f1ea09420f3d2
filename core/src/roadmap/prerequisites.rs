//! The prerequisites that an entry gives its note, spelled so that the note's own links stay links.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::matcher::Matcher;
use crate::base::path::VaultPath;
use crate::index::Names;
use crate::topic::Reference;

#[derive(Clone)]
pub struct Prerequisites {
    /// Each by its id, unless the topic already lists it in another way, such as by a link.
    spelled: Vec<Reference>,
    /// The id of each prerequisite, by the path of its note.
    ids_by_path: HashMap<VaultPath, Reference>,
    /// Assumed by the roadmap and missing from the vault.
    missing: HashSet<Reference>,
    names: Rc<Names>,
}

impl Prerequisites {
    pub(super) fn new(
        matcher: &Matcher,
        vertex: usize,
        needs: &[usize],
        missing: HashSet<Reference>,
    ) -> Self {
        let notes = needs.iter().map(|&needed| &matcher.vertices[needed]);
        Self {
            spelled: keeping_spellings(matcher, vertex, needs, &missing),
            ids_by_path: notes
                .map(|needed| (needed.path.clone(), Reference::new(needed.id.as_str())))
                .collect(),
            missing,
            names: Rc::clone(&matcher.names),
        }
    }

    /// As they will be written.
    pub fn spelled(&self) -> &[Reference] {
        &self.spelled
    }

    /// The list to write into the note at `path`, which lists `own` now. Its links stay links. That is done
    /// here because the index does not know the links of a note that is no topic yet.
    pub fn in_place_of(&self, own: &[Reference], path: &VaultPath) -> Vec<Reference> {
        let id_of = |link: &Reference| self.ids_by_path.get(self.names.resolve(link.link_target()?, path)?);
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
fn keeping_spellings(
    matcher: &Matcher,
    vertex: usize,
    needs: &[usize],
    missing: &HashSet<Reference>,
) -> Vec<Reference> {
    let current_prerequisites = matcher.vertices[vertex].current_prerequisites;
    let spellings: HashMap<_, _> = current_prerequisites
        .iter()
        .filter(|own| !missing.contains(own))
        .map(|reference| (matcher.named_in_note(reference, vertex), reference))
        .collect();
    if spellings.len() == needs.len() && needs.iter().all(|needed| spellings.contains_key(&Some(*needed))) {
        return current_prerequisites.to_vec();
    }
    let by_id = |needed: usize| Reference::new(matcher.vertices[needed].id.as_str());
    needs
        .iter()
        .map(|&needed| spellings.get(&Some(needed)).map_or_else(|| by_id(needed), |&own| own.clone()))
        .collect()
}
