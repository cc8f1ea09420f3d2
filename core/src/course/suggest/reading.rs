//! What is kept of a note to judge what it builds on.

use super::sentences::{Sentence, sentences_in};
use crate::base::path::VaultPath;
use crate::base::text::{fold, is_among};
use crate::course::draft::stated_prerequisites;
use crate::note::{Note, says_nothing};
use crate::topic::{Reference, references_in};

/// Properties that name the course of a note.
pub const COURSE_KEYS: &str = "course courses course-code course_code subject subjects module modules class classes \
    discipline paper fach kurs modul vorlesung curso asignatura materia cours matière matiere corso vak 课程 科目 предмет курс";
const PARENT_KEYS: [&str; 4] = ["up", "parent", "parents", "broader"];
const MOST_STATED: usize = 100;

#[derive(Default)]
pub struct Reading {
    pub title: String,
    /// With the name of its file.
    pub aliases: Vec<String>,
    /// Folded, and empty if it names none. Lectures are numbered within their course.
    pub course: String,
    pub depends_on: Vec<Reference>,
    /// The targets of the links that it calls its prerequisites.
    pub stated: Vec<String>,
    /// Each with the property that names it.
    pub parents: Vec<(String, String)>,
    pub sentences: Vec<Sentence>,
    /// Whether prerequisites can be added to it.
    pub is_open: bool,
}

impl Reading {
    pub fn of(note: &Note, path: &VaultPath, title: String, is_open: bool) -> Self {
        let mut aliases = Vec::from_iter((!says_nothing(path.stem())).then(|| path.stem().to_owned()));
        for node in ["aliases", "alias"].into_iter().filter_map(|key| note.property(key)) {
            aliases.extend(node.items().into_iter().map(String::from));
        }
        aliases.retain(|alias| *alias != title);
        let mut parents = note.fields();
        let course = parents.iter().find(|(key, _)| is_among(COURSE_KEYS, key));
        let course = course.map(|(_, value)| fold(value)).unwrap_or_default();
        parents.retain(|(key, _)| PARENT_KEYS.contains(&key.as_str()));
        parents.truncate(MOST_STATED);
        parents.shrink_to_fit();
        Self {
            title,
            aliases,
            course,
            depends_on: references_in(note),
            stated: stated_prerequisites(note)
                .into_iter()
                .take(MOST_STATED)
                .map(|(target, _)| target)
                .collect(),
            parents,
            sentences: sentences_in(note.body()),
            is_open,
        }
    }
}
