//! Names a course that was given no name, so that it never joins another by accident.

use foldhash::HashMap;

use crate::base::path::VaultPath;
use crate::base::text::{fold, one_line};
use crate::index::Curriculum;
use crate::topic::Topic;
use crate::workspace::Workspace;

/// The topics of each course, by its folded name.
pub struct NamesInUse<'a>(HashMap<String, Vec<&'a Topic>>);

impl<'a> NamesInUse<'a> {
    pub fn of(curriculum: &'a Curriculum) -> Self {
        let mut courses = HashMap::<_, Vec<_>>::default();
        for topic in curriculum.topics() {
            topic.tracks.iter().for_each(|own| courses.entry(fold(&own.track)).or_default().push(&**topic));
        }
        Self(courses)
    }

    /// Empty if no course has that name.
    pub fn topics(&self, name: &str) -> &[&'a Topic] {
        self.0.get(&fold(name)).map_or(&[], Vec::as_slice)
    }

    /// The name that the course has already, or else the first free one: `name`, `longer`, `name 2` and so on.
    /// `is_same` judges by the topics of a course whether it is the one being named.
    pub fn choose(&self, name: &str, longer: Option<String>, is_same: &dyn Fn(&[&Topic]) -> bool) -> String {
        let numbered = (2..self.0.len() + 2).map(|number| format!("{name} {number}"));
        let names: Vec<_> = [name.to_owned()].into_iter().chain(longer).chain(numbered).collect();
        let is_free = |name: &&String| self.topics(name).is_empty();
        let own = names.iter().find(|name| !is_free(name) && is_same(self.topics(name)));
        own.or_else(|| names.iter().find(is_free)).map_or(name, String::as_str).into()
    }

    pub fn for_folder(&self, workspace: &Workspace, folder: &VaultPath) -> String {
        let (name, parent) = (name_of_folder(workspace, folder), folder.parent());
        let with_parent = (!parent.is_root()).then(|| format!("{} {name}", one_line(parent.name())));
        self.choose(&name, with_parent, &|topics| any_within(topics, folder))
    }

    /// Whether a course of that name has all its topics outside the folder.
    pub fn is_elsewhere(&self, name: &str, folder: &VaultPath) -> bool {
        let topics = self.topics(name);
        !topics.is_empty() && !any_within(topics, folder)
    }
}

fn any_within(topics: &[&Topic], folder: &VaultPath) -> bool {
    topics.iter().any(|topic| topic.path.is_within(folder))
}

/// The root goes by the vault's name.
pub fn name_of_folder(workspace: &Workspace, folder: &VaultPath) -> String {
    let vault = workspace.host().root.rsplit(['/', '\\']).find(|part| !part.is_empty());
    one_line(if folder.is_root() { vault.unwrap_or("Vault") } else { folder.name() })
}
