//! The prerequisites that an entry gives its note, spelled so that the note's own links stay links.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::index::Names;
use crate::path::VaultPath;
use crate::topic::Reference;

#[derive(Clone)]
pub struct Prerequisites {
    /// Ids, but for those that a topic already spells otherwise.
    pub(super) spelled: Vec<Reference>,
    /// The note behind each id.
    pub(super) notes: HashMap<VaultPath, Reference>,
    /// Assumed by the roadmap and missing from the vault.
    pub(super) missing: HashSet<Reference>,
    pub(super) names: Rc<Names>,
}

impl Prerequisites {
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
