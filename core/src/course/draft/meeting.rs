//! Finds the note that each item of a plan means, or a safe path for a new one.

use std::collections::{HashMap, HashSet};

use crate::base::order::Order;
use crate::base::path::{VaultPath, unportable_name};
use crate::base::problem::{Code, Problem};
use crate::base::text::{excerpt, fold, one_line};
use crate::base::wording::listing;
use crate::course::housekeeping::is_diary;
use crate::index::{Content, Curriculum, Entry, Index, is_backup};
use crate::syllabus::{Item, name_key, without_position};
use crate::topic::{NameMark, Topic};

/// Every course has these, so only a note in its own folder is meant.
const COMMON_NAMES: &str = "introduction,intro,overview,basics,fundamentals,getting started,setup,review,revision,\
    recap,summary,conclusion,practice,exercises,project,final project,exam,final exam,midterm,quiz,notes,readme,index";
const LONGEST_NAME: usize = 120;
/// Of more notes with one name, the others are not weighed.
const NAMESAKES: usize = 50;

pub struct Meeting<'a> {
    index: &'a Index,
    track: String,
    /// Where new notes go.
    folder: VaultPath,
    /// The places in the index of the notes, by the key of each of their names.
    by_name: HashMap<String, Vec<usize>>,
    /// The folded paths that items have been given.
    taken: HashSet<String>,
    /// How many new notes have had each folded name.
    uses: HashMap<String, usize>,
}

impl<'a> Meeting<'a> {
    pub fn new(index: &'a Index, title: &str) -> Self {
        let (mut by_name, track) = (HashMap::<_, Vec<_>>::new(), NameMark::of(title));
        let folder = VaultPath::root().join(&safe_name(title));
        for (place, entry) in index.entries().iter().enumerate() {
            let path = &entry.file.path;
            let is_special = entry.is_roadmap || matches!(entry.content, Content::Record(_));
            if !path.is_note() || is_special || index.is_template(entry) || is_backup(path) {
                continue;
            }
            let title = topic_of(entry).map(|topic| topic.title.as_str()).or(entry.heading.as_deref());
            let names =
                [path.stem()].into_iter().chain(title).flat_map(|name| [name, without_position(name)]);
            // A note that was renamed and retitled since still knows the title that it was imported with.
            let marks =
                topic_of(entry).into_iter().flat_map(|topic| &topic.entries).filter(|old| old.track == track);
            for key in names.map(name_key).chain(marks.map(|old| mark_key(old.title))) {
                let places = by_name.entry(key).or_default();
                if places.last() != Some(&place) && (places.len() < NAMESAKES || path.is_within(&folder)) {
                    places.push(place);
                }
            }
        }
        Self { index, track: fold(title), folder, by_name, taken: HashSet::new(), uses: HashMap::new() }
    }

    pub fn is_in_track(&self, topic: &Topic) -> bool {
        topic.tracks.iter().any(|placement| fold(&placement.track) == self.track)
    }

    /// The topics that the course has already, in its order.
    pub fn course<'c>(&self, curriculum: &'c Curriculum) -> Vec<&'c Topic> {
        let position =
            |topic: &Topic| topic.tracks.iter().find(|own| fold(&own.track) == self.track)?.position;
        let mut placed: Vec<_> = curriculum
            .topics()
            .iter()
            .zip(0..)
            .filter_map(|(topic, at)| Some((position(topic)?, at)))
            .collect();
        placed.order();
        placed.into_iter().map(|(_, at): (u32, usize)| &*curriculum.topics()[at]).collect()
    }

    /// The note that the item links to. Links are met before names, which are less sure.
    pub fn linked(&mut self, item: &Item) -> Option<VaultPath> {
        let path = self.index.names().resolve(item.note.as_ref()?, &self.folder.join("plan.md"))?.clone();
        self.taken.insert(fold(path.as_str())).then_some(path)
    }

    /// The one note of the item's name. That of this course comes first, then one in its folder.
    pub fn named(&mut self, item: &Item, warnings: &mut Vec<Problem>) -> Option<VaultPath> {
        let (key, folder) = (name_key(&item.title), fold(self.folder.as_str()));
        let is_at_home = |entry: &Entry| entry.file.path.parent().parts().any(|part| fold(part) == folder);
        let may_be_meant =
            |entry: &&Entry| topic_of(entry).is_some() || is_at_home(entry) || !is_diary(&entry.file.path);
        let keys = [mark_key(NameMark::of(&item.title)), key.clone()];
        let places = keys.iter().filter_map(|key| self.by_name.get(key)).flatten();
        let named = places.map(|&place| &self.index.entries()[place]);
        let (found, diaries): (Vec<_>, Vec<_>) = named
            .filter(|entry| !self.taken.contains(&fold(entry.file.path.as_str())))
            .partition(may_be_meant);
        let ours = found.iter().find(|entry| topic_of(entry).is_some_and(|topic| self.is_in_track(topic)));
        let is_free = |entry: &Entry| topic_of(entry).is_none_or(|topic| topic.tracks.is_empty());
        let entry = match (ours.or_else(|| found.iter().find(|entry| is_at_home(entry))), &found[..]) {
            (Some(entry), _) => entry,
            _ if (found.is_empty() && diaries.is_empty()) || is_common(&key) => return None,
            (_, [only]) if is_free(only) => only,
            _ => {
                let (notes, doubt) = match found.len() {
                    0 => (&diaries, "may belong to a diary"),
                    1 => (&found, "is another course's"),
                    _ => (&found, "have its name"),
                };
                let notes = listing(notes.iter().map(|entry| entry.file.path.as_str()));
                let message = format!("\"{}\" gets a new note, since {notes} {doubt}.", excerpt(&item.title));
                let hint = "To use a note that exists, link to it: [[Folder/Note]].";
                warnings.push(Problem::invalid(Code::AmbiguousTopic, message).on_line(item.line).hint(hint));
                return None;
            }
        };
        self.taken.insert(fold(entry.file.path.as_str()));
        Some(entry.file.path.clone())
    }

    /// The topic of the vault that a prerequisite names, if only one has that name.
    pub fn topic_named(&self, name: &str) -> Option<&'a Topic> {
        let places = self.by_name.get(&name_key(name))?;
        let mut topics = places.iter().filter_map(|&place| topic_of(&self.index.entries()[place]));
        topics.next().filter(|_| topics.next().is_none())
    }

    /// A path that the plan gives is kept as far as it is safe. A link to no note gives its name.
    pub fn new_path(&mut self, item: &Item) -> VaultPath {
        let given = item
            .note
            .as_deref()
            .and_then(|note| VaultPath::typed(note.strip_suffix(".md").unwrap_or(note)).ok());
        let (folder, name) = match given.filter(|path| !path.is_root() && path.parts().count() < 8) {
            Some(path) if path.parts().count() > 1 => (
                path.parent().parts().fold(VaultPath::root(), |above, part| above.join(&safe_name(part))),
                safe_name(path.name()),
            ),
            Some(path) => (self.folder.clone(), safe_name(path.name())),
            None => (self.folder.clone(), safe_name(&item.title)),
        };
        let (names, uses) =
            (self.index.names(), self.uses.entry(fold(folder.join(&name).as_str())).or_default());
        loop {
            *uses += 1;
            let path =
                folder.join(&if *uses == 1 { format!("{name}.md") } else { format!("{name} {uses}.md") });
            if names.at(&path).is_none() && self.taken.insert(fold(path.as_str())) {
                return path;
            }
        }
    }
}

/// Whether a plan and a course share half of the subjects of the shorter. Names that every course has do not count.
pub fn is_revision_of(items: &[Item], topics: &[&Topic]) -> bool {
    let is_subject = |title: &str| !is_common(&name_key(title));
    let listed: HashSet<_> = items.iter().map(|item| name_key(&item.title)).collect();
    let marks: HashSet<_> = items.iter().map(|item| mark_key(NameMark::of(&item.title))).collect();
    let is_listed = |topic: &&&Topic| {
        [&topic.title, topic.path.stem()].iter().any(|name| listed.contains(&name_key(name)))
            || topic.entries.iter().any(|old| marks.contains(&mark_key(old.title)))
    };
    let subjects = || topics.iter().filter(|topic| is_subject(&topic.title));
    let sizes = [items.iter().filter(|item| is_subject(&item.title)).count(), subjects().count()];
    let shared = subjects().filter(is_listed).count();
    sizes == [0, 0] || (shared > 0 && 2 * shared >= sizes[0].min(sizes[1]))
}

fn is_common(key: &str) -> bool {
    COMMON_NAMES.split(',').any(|name| name == key)
}

fn topic_of(entry: &Entry) -> Option<&Topic> {
    if let Content::Topic(topic) = &entry.content { Some(topic) } else { None }
}

/// No name has such a key.
fn mark_key(mark: NameMark) -> String {
    format!("\n{mark}")
}

/// A name for a file or a folder that every system takes and a link can spell.
pub fn safe_name(title: &str) -> String {
    let spelled = title
        .replace("C#", "C sharp")
        .replace("F#", "F sharp")
        .replace(": ", " - ")
        .replace(['/', '\\', ':', '|'], "-");
    let plain = one_line(&spelled.replace(['*', '?', '"', '<', '>', '#', '^', '[', ']', '\u{feff}'], " "));
    let name = plain[..plain.floor_char_boundary(LONGEST_NAME)]
        .trim_matches(|sign: char| sign == '.' || sign.is_whitespace());
    match name {
        "" => "Untitled".into(),
        _ if unportable_name(name).is_some() || name == "node_modules" => format!("On {name}"),
        _ => name.into(),
    }
}
