//! The courses that a vault has: those that were started, and the groups of notes that look like one.

use foldhash::HashSet;
use serde::Serialize;
use tsify::Tsify;

use super::groups::{FEWEST_LINKS, Group, Groups};
use super::news::new_notes;
use super::record::CourseRecord;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::{count, fold, grouped, is_among};
use crate::course::draft::numbered_before;
use crate::course::housekeeping::names_a_subject;
use crate::course::naming::{NamesInUse, name_of_folder};
use crate::index::{Scope, ScopePart};
use crate::note::says_nothing;
use crate::workspace::Workspace;

const MOST_OFFERED: usize = 40;
/// More notes than this are a collection, unless a property or their numbers say otherwise.
const LARGE: usize = 150;
/// The rank of a folder of numbered notes.
const NUMBERED: usize = 1;
/// Folders that go by their parent's name too.
const PLAIN_FOLDERS: &str = "lessons lectures notes labs docs exercises concepts topics src chapters";

#[derive(Debug, Serialize, Tsify)]
pub struct CourseList {
    pub summary: String,
    /// Those that were started, and then the others, the likeliest first.
    pub courses: Vec<CourseOffer>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CourseOffer {
    pub name: String,
    /// What gathers its notes.
    pub by: ScopePart,
    pub scope: Scope,
    pub notes: usize,
    pub started: bool,
    /// How many have come to match since it was started.
    pub new_notes: usize,
    pub description: String,
}

/// Reads every note, and writes nothing.
pub async fn courses(workspace: &Workspace) -> Result<CourseList> {
    let curriculum = workspace.refresh_quietly().await?;
    let groups = Groups::of(workspace).await?;
    let mut courses = Vec::new();
    for course in CourseRecord::all(workspace).await? {
        let (notes, new_notes) = (course.topics(&curriculum).len(), new_notes(workspace, &course).await?);
        courses.push(CourseOffer {
            by: course.scope.names().first().map_or(ScopePart::Track, |it| it.part),
            description: started_with(notes, new_notes),
            name: course.name,
            scope: course.scope,
            notes,
            started: true,
            new_notes,
        });
    }
    let in_use = NamesInUse::of(&curriculum);
    for group in distinct(workspace, &groups) {
        let offer = CourseOffer::of(group, &courses, &in_use);
        if courses.iter().all(|other| other.scope != offer.scope) {
            courses.push(offer.or_imported(group.notes.iter().map(|&note| &groups.notes[note]), &in_use));
        }
    }
    courses.order_by_key(|course| !course.started);
    let started = courses.partition_point(|course| course.started);
    let is_repository = groups.notes.iter().any(|note| note.parent().is_root() && says_nothing(note.stem()));
    let whole = Scope { folders: vec!["/".into()], ..Scope::default() };
    let is_offered = courses.iter().any(|other| other.scope == whole || other.notes >= groups.notes.len());
    if !is_offered && groups.notes.len() > 1 && (courses.is_empty() || is_repository) {
        courses.push(CourseOffer {
            name: name_of_folder(workspace, &VaultPath::root()),
            by: ScopePart::Folder,
            scope: whole,
            notes: groups.notes.len(),
            started: false,
            new_notes: 0,
            description: format!("{} in the whole vault", count(groups.notes.len(), "note")),
        });
    }
    let summary = match courses.len() - started {
        0 if started == 0 => "No notes here look like a course yet.".to_owned(),
        0 => format!("You have started {}.", count(started, "course")),
        found if started == 0 => format!("Your notes hold {}.", count(found, "possible course")),
        found => format!(
            "You have started {}, and your notes hold {} more.",
            count(started, "course"),
            grouped(found)
        ),
    };
    Ok(CourseList { summary, courses })
}

impl CourseOffer {
    fn of(group: &Group, earlier: &[Self], in_use: &NamesInUse) -> Self {
        let (by, selector) = (group.scope.part, &group.scope.name);
        let folder = VaultPath::exact(selector).ok().filter(|_| by == ScopePart::Folder);
        let is_taken = |name: &str| {
            earlier.iter().any(|other| fold(&other.name) == fold(name))
                || folder.as_ref().is_some_and(|folder| in_use.is_elsewhere(name, folder))
        };
        let is_plain = is_among(PLAIN_FOLDERS, &fold(&group.name));
        let with_parent = selector.rsplit('/').nth(1).map(|parent| format!("{parent} {}", group.name));
        let mut name =
            with_parent.filter(|_| is_plain || is_taken(&group.name)).unwrap_or_else(|| group.name.clone());
        if is_taken(&name) {
            name = format!("{} ({})", group.name, if by == ScopePart::Where { selector } else { by.noun() });
        }
        let how = match by {
            ScopePart::Where => format!("with {}", selector.replacen('=', ": ", 1)),
            ScopePart::Tag => format!("tagged #{selector}"),
            ScopePart::LinkedFrom => format!("linked from {selector}"),
            _ => format!("in the folder {selector}"),
        };
        let (notes, mut scope) = (group.notes.len(), Scope::default());
        scope.add(group.scope.clone());
        Self {
            name,
            by,
            scope,
            notes,
            started: false,
            new_notes: 0,
            description: format!("{} notes {how}", grouped(notes)),
        }
    }

    /// A roadmap leaves no record of a course, but one whose topics are among `notes` has started this one.
    fn or_imported<'a>(self, notes: impl Iterator<Item = &'a VaultPath>, in_use: &NamesInUse) -> Self {
        let topics: HashSet<_> = in_use.topics(&self.name).iter().map(|topic| &topic.path).collect();
        let new_notes = notes.filter(|note| !topics.contains(note)).count();
        if new_notes == self.notes {
            return self;
        }
        let (notes, description) = (topics.len(), started_with(topics.len(), new_notes));
        Self { notes, started: true, new_notes, description, ..self }
    }
}

fn started_with(topics: usize, new_notes: usize) -> String {
    let news = if new_notes > 0 { format!(", and {}", count(new_notes, "new note")) } else { String::new() };
    format!("Started, with {}{news}", count(topics, "topic"))
}

/// The likeliest first. Of groups with nearly the same notes, only the first.
fn distinct<'a>(workspace: &Workspace, groups: &'a Groups) -> Vec<&'a Group> {
    let total = groups.notes.len();
    let place = |group| Some(rank(workspace, groups, group)? * (total + 1) + total - group.notes.len());
    let mut ranked: Vec<(usize, usize)> =
        groups.all.iter().zip(0..).filter_map(|(it, at)| Some((place(it)?, at))).collect();
    ranked.order();
    let (mut kept, mut holders) = (Vec::<&Group>::new(), vec![Vec::<usize>::new(); total]);
    let mut numbered = Vec::new();
    for (place, at) in ranked {
        let (group, rank) = (&groups.all[at], place / (total + 1));
        if group.scope.part == ScopePart::Folder {
            // An unnumbered folder within a numbered one is one of its lessons.
            let folder = format!("{}/", group.scope.name);
            if rank == NUMBERED {
                numbered.push(folder);
            } else if numbered.iter().any(|course| folder.starts_with(course)) {
                continue;
            }
        }
        let mut shared = vec![0; kept.len()];
        group.notes.iter().flat_map(|&note| &holders[note]).for_each(|&other| shared[other] += 1);
        let is_same =
            |(other, shared): (&&Group, usize)| shared * 5 >= other.notes.len().max(group.notes.len()) * 4;
        if kept.len() < MOST_OFFERED && !kept.iter().zip(shared).any(is_same) {
            group.notes.iter().for_each(|&note| holders[note].push(kept.len()));
            kept.push(group);
        }
    }
    kept
}

/// The lower, the likelier it is a course. None if it is too small, or is the whole vault's habit.
fn rank(workspace: &Workspace, groups: &Groups, group: &Group) -> Option<usize> {
    let size = group.notes.len();
    let is_habit = size * 10 > groups.notes.len() * 9;
    let rank = match group.scope.part {
        ScopePart::Where if group.is_declared => return (size >= 2).then_some(0),
        _ if size < 3 => return None,
        ScopePart::Folder if is_numbered(workspace, groups, &group.scope.name, &group.notes) => {
            return Some(NUMBERED);
        }
        ScopePart::Folder if names_a_subject(&group.name) => 2,
        ScopePart::LinkedFrom if size >= FEWEST_LINKS => 2,
        ScopePart::Tag if size >= 4 && !is_habit => 2,
        ScopePart::Where if size >= 5 && !is_habit => 3,
        _ => return None,
    };
    Some(if size > LARGE { rank + 2 } else { rank })
}

/// Whether its notes follow one another. A lesson may have several beside it that support it.
fn is_numbered(workspace: &Workspace, groups: &Groups, folder: &str, notes: &[usize]) -> bool {
    let files = workspace.files_at(notes.iter().map(|&note| &groups.notes[note]));
    let follows =
        numbered_before(&VaultPath::exact(folder).unwrap_or_default(), &files.iter().collect::<Vec<_>>());
    let steps = follows.iter().filter(|before| before.len() == 1).count();
    steps >= 2 && steps * 10 >= notes.len()
}
