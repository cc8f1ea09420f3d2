//! Reads the vault once, and groups its notes by folder, property, tag and hub note.

use foldhash::HashMap;

use crate::adopt::Special;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::{fold, is_among};
use crate::course::draft::Extras;
use crate::course::housekeeping::{
    Barred, is_bookkeeping, is_diary, is_in_chores, is_in_diaries, names_a_subject,
};
use crate::course::suggest::COURSE_KEYS;
use crate::index::{ScopeName, ScopePart};
use crate::note::{Note, decode, links_in, says_nothing};
use crate::vault::Phase;
use crate::workspace::Workspace;

pub const FEWEST_LINKS: usize = 4;
/// A hub is mostly links. A note with more text than this for each is about something itself.
const BYTES_PER_LINK: usize = 120;
const HUB_WORDS: [&str; 6] = ["moc", "index", "hub", "syllabus", "curriculum", "contents"];

pub struct Group {
    pub scope: ScopeName,
    /// What to call the course.
    pub name: String,
    /// By their numbers in [`Groups::notes`], each once.
    pub notes: Vec<usize>,
    /// Its property is one that people use for courses.
    pub is_declared: bool,
}

#[derive(Default)]
pub struct Groups {
    /// Those that may be learned, in natural order.
    pub notes: Vec<VaultPath>,
    pub all: Vec<Group>,
    numbers: HashMap<String, usize>,
}

impl Groups {
    /// The index must have been refreshed.
    pub async fn of(workspace: &Workspace) -> Result<Self> {
        let barred = Barred::of(workspace).await?;
        let mut files: Vec<_> = workspace.index().notes().map(|note| note.file.clone()).collect();
        let extras = Extras::new(&VaultPath::root(), files.iter().map(|file| &file.path));
        files.retain(|file| barred.reason(&file.path).is_none() && extras.kind_of(&file.path).is_none());
        let (mut groups, mut hubs) = (Self::default(), Vec::new());
        let visit = |number: usize, bytes: Result<&[u8]>| {
            let path = &files[number].path;
            let note = bytes.and_then(decode).and_then(Note::parse).ok();
            if let Some(note) = note.filter(|note| Special::of(note, path).is_none())
                && groups.add_note(&note, path)
                && is_hub(&note, path)
            {
                hubs.push(path.clone());
            }
        };
        workspace.read_each(&files, Phase::Reading, visit).await?;

        // A diary that names a course only mentions it, unless the course has no other notes.
        let is_entry: Vec<_> = groups.notes.iter().map(is_in_diaries).collect();
        for group in groups.all.iter_mut().filter(|group| group.notes.iter().any(|&note| !is_entry[note])) {
            group.notes.retain(|&note| !is_entry[note]);
        }
        let numbers: HashMap<_, usize> = groups.notes.iter().cloned().zip(0..).collect();
        for (hub, links) in hubs.iter().zip(workspace.links_from(&hubs).await?) {
            let folder = hub.parts().rev().nth(1).filter(|_| says_nothing(hub.stem()));
            groups.all.push(Group {
                scope: ScopeName {
                    part: ScopePart::LinkedFrom,
                    name: hub.as_str().trim_end_matches(".md").into(),
                },
                name: folder.unwrap_or(hub.stem()).to_owned(),
                notes: links.iter().filter_map(|note| numbers.get(note).copied()).collect(),
                is_declared: false,
            });
        }
        Ok(groups)
    }

    /// False for a diary or a chore, which counts only for a course that it names.
    fn add_note(&mut self, note: &Note, path: &VaultPath) -> bool {
        let (number, is_aside) = (self.notes.len(), is_diary(path) || is_in_chores(path));
        let mut counts = !is_aside;
        for (key, value) in note.fields() {
            let is_declared = is_among(COURSE_KEYS, &key);
            let is_code =
                is_declared && value.len() <= 8 && value.bytes().all(|it| it.is_ascii_digit() || it == b'.');
            if (is_declared || !is_aside && !is_bookkeeping(&key)) && (is_code || names_a_subject(&value)) {
                self.add(number, ScopePart::Where, format!("{key}={value}"), &value).is_declared =
                    is_declared;
                counts = true;
            }
        }
        if !is_aside {
            for tag in note.tags() {
                let ends = tag.match_indices('/').map(|(at, _)| at).chain([tag.len()]);
                for tag in ends.map(|end| &tag[..end]).filter(|tag| names_a_subject(tag)) {
                    self.add(number, ScopePart::Tag, tag.into(), tag.rsplit('/').next().unwrap_or(tag));
                }
            }
            for (folder, name) in path.folders().zip(path.parts()) {
                self.add(number, ScopePart::Folder, folder.into(), name);
            }
        }
        self.notes.extend(counts.then(|| path.clone()));
        !is_aside
    }

    fn add(&mut self, note: usize, part: ScopePart, selector: String, name: &str) -> &mut Group {
        let number = *self.numbers.entry([part.noun(), &fold(&selector)].join(" ")).or_insert(self.all.len());
        if number == self.all.len() {
            let scope = ScopeName { part, name: selector };
            self.all.push(Group { scope, name: name.into(), notes: Vec::new(), is_declared: false });
        }
        let group = &mut self.all[number];
        if group.notes.last() != Some(&note) {
            group.notes.push(note);
        }
        group
    }
}

fn is_hub(note: &Note, path: &VaultPath) -> bool {
    let (body, name) = (note.body(), fold(path.stem()));
    let is_called_so =
        name.split(|letter: char| !letter.is_alphabetic()).any(|word| HUB_WORDS.contains(&word));
    let is_enough =
        |links: usize| links >= FEWEST_LINKS && (is_called_so || links * BYTES_PER_LINK >= body.len());
    // Counting brackets first saves parsing most notes.
    is_enough(memchr::memchr_iter(b'[', body.as_bytes()).count()) && is_enough(links_in(body).len())
}
