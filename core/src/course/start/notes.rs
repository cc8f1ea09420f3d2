//! The notes of a course, for the learner to tick.

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::courses;
use super::record::CourseRecord;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{closest, excerpt, fold, one_line};
use crate::course::draft::{DraftRequest, Omission, draft};
use crate::course::housekeeping::{is_diary, is_in_diaries, obstacles};
use crate::course::naming::NamesInUse;
use crate::index::{Scope, ScopePart};
use crate::note::says_nothing;
use crate::workspace::Workspace;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct CourseRequest {
    /// A scope of one folder needs none.
    pub name: String,
    /// If it is empty, that of the started or offered course with this name.
    pub scope: Scope,
    /// Whether to take in the notes that its own link to. Without it, as the course has it.
    pub with_linked: Option<bool>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CourseNotes {
    pub name: String,
    pub scope: Scope,
    pub with_linked: bool,
    /// How many topics a course of this name has already. They have no rows.
    pub topics: usize,
    /// The ticked first. The linked ones are among them, whether or not they are asked for.
    pub rows: Vec<CourseNote>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CourseNote {
    pub path: VaultPath,
    /// Its first heading, if its name says nothing.
    pub title: Option<String>,
    /// It does not match, but a note that does links to it.
    pub is_linked: bool,
    /// At first, and for a linked note once those are taken in.
    pub is_ticked: bool,
    /// False if it cannot be a topic.
    pub is_usable: bool,
    /// Why it is not ticked.
    pub reason: String,
}

/// The notes that match a course, and are not its topics yet.
pub(super) struct Matches {
    /// Its own, in the order of the scope, and then the linked ones.
    pub notes: Vec<VaultPath>,
    pub own: usize,
}

impl Matches {
    pub async fn of(workspace: &Workspace, course: &CourseRecord, with_linked: bool) -> Result<Self> {
        let curriculum = workspace.curriculum();
        let within = workspace.notes_within(&course.scope).await?;
        let topics =
            course.topics(&curriculum).into_iter().map(|topic| curriculum.topics()[topic].path.clone());
        let mut seen: HashSet<_> = topics.collect();
        let mut notes: Vec<_> = within.iter().filter(|note| seen.insert((*note).clone())).cloned().collect();
        let own = notes.len();
        if with_linked {
            // What was left out brings in nothing.
            let left_out: HashSet<_> = course.left_out.iter().map(String::as_str).collect();
            let linking: Vec<_> =
                within.into_iter().filter(|note| !left_out.contains(note.as_str())).collect();
            let links = workspace.links_from(&linking).await?.into_iter().flatten();
            notes.extend(links.filter(|note| !is_diary(note) && seen.insert(note.clone())));
        }
        Ok(Self { notes, own })
    }
}

impl CourseRequest {
    /// With the scope that is stored for the course, if any. The index must have been refreshed.
    pub(super) async fn record(&self, workspace: &Workspace) -> Result<(CourseRecord, Option<Scope>)> {
        let started = CourseRecord::all(workspace).await?;
        let name = match (one_line(&self.name), &self.scope.folders[..]) {
            (name, _) if !name.is_empty() => name,
            (_, [folder]) => match started.iter().find(|course| course.scope.folders.contains(folder)) {
                Some(course) => course.name.clone(),
                None => {
                    let folder = workspace.locate_folder(folder).await?;
                    NamesInUse::of(&workspace.curriculum()).for_folder(workspace, &folder)
                }
            },
            _ => return Err(Problem::usage(Code::BadRequest, "The course needs a name.")),
        };
        let known = started.into_iter().find(|course| course.is_named(&name));
        let stored_scope = known.as_ref().map(|course| course.scope.clone());
        let mut course = known.unwrap_or(CourseRecord { name, ..CourseRecord::default() });
        course.with_linked = self.with_linked.unwrap_or(course.with_linked);
        if self.scope != Scope::default() {
            // An imported course has no record, and its scope is the one that it is listed with.
            if course.scope == Scope::default() && !course.topics(&workspace.curriculum()).is_empty() {
                let listed =
                    courses(workspace).await?.courses.into_iter().find(|it| course.is_named(&it.name));
                course.scope = listed.filter(|it| it.started).map(|it| it.scope).unwrap_or_default();
            }
            course.scope = joined(workspace, &course.scope, Scope { goal: None, ..self.scope.clone() }).await;
        } else if course.scope == Scope::default() {
            let offers = courses(workspace).await?.courses;
            let Some(offer) = offers.iter().find(|offer| course.is_named(&offer.name)) else {
                let (names, typed) = (|| offers.iter().map(|offer| offer.name.as_str()), fold(&course.name));
                let hint = match closest(&course.name, names())
                    .or_else(|| names().find(|name| fold(name).contains(&typed)))
                {
                    Some(name) => format!("Did you mean \"{name}\"?"),
                    None => "Choose one of the vault's courses, or say which notes it has.".to_owned(),
                };
                let message = format!("There is no course \"{}\".", excerpt(&course.name));
                return Err(Problem::usage(Code::NoSuchTrack, message).hint(hint));
            };
            (course.name, course.scope) = (offer.name.clone(), offer.scope.clone());
        }
        Ok((course, stored_scope))
    }
}

/// Folders join folders, tags tags, and hub notes hub notes. Other mixes would only narrow each other.
async fn joined(workspace: &Workspace, former: &Scope, given: Scope) -> Scope {
    let names = [former.names(), given.names()].concat();
    let are_alike = names.iter().all(|name| name.part == names[0].part && name.part != ScopePart::Where);
    let can_join = are_alike && *former != given && *former != Scope::default();
    if !can_join || workspace.notes_within(former).await.is_err() {
        return given;
    }
    let mut both = Scope::default();
    names.into_iter().for_each(|name| both.add(name));
    both
}

/// Writes nothing.
pub async fn course_notes(workspace: &Workspace, request: &CourseRequest) -> Result<CourseNotes> {
    let curriculum = workspace.refresh_quietly().await?;
    let (course, _) = request.record(workspace).await?;
    let (Matches { notes, own }, topics) =
        (Matches::of(workspace, &course, true).await?, course.topics(&curriculum).len());
    if own + topics == 0 {
        return Err(Problem::usage(Code::NoTopics, format!("No note matches {}.", excerpt(&course.name))));
    }
    let left_out: HashSet<_> = course.left_out.iter().map(String::as_str).collect();
    // A note that is added later was written for the course, whatever it lies beside.
    let omissions = if topics == 0 { omissions(workspace, &course.scope).await? } else { HashMap::default() };
    let names_its_notes = course.scope.folders.is_empty() && course.scope.tags.is_empty();
    let has_other_notes = !notes[..own].iter().all(is_in_diaries);
    let is_entry = |path: &VaultPath| {
        if names_its_notes { has_other_notes && is_in_diaries(path) } else { is_diary(path) }
    };
    let is_hub =
        |path: &VaultPath| fold(path.stem()) == fold(&course.name) && course.scope.folders.is_empty();
    let row = |(place, (path, obstacle)): (usize, (&VaultPath, Option<String>))| {
        let (is_usable, is_linked) = (obstacle.is_none(), place >= own);
        let reason = obstacle.or_else(|| match omissions.get(path) {
            _ if left_out.contains(path.as_str()) => Some("Left out before".into()),
            _ if topics > 0 => None,
            _ if is_entry(path) => Some("A diary entry".into()),
            _ if is_hub(path) && notes.len() > 1 => Some("The course's own page".into()),
            omission => omission.map(|it| it.noun()[..1].to_uppercase() + &it.noun()[1..]),
        });
        CourseNote {
            path: path.clone(),
            title: workspace
                .index()
                .get(path)
                .filter(|_| says_nothing(path.stem()))
                .and_then(|it| it.heading.clone()),
            is_linked,
            is_ticked: reason.is_none(),
            is_usable,
            reason: reason.unwrap_or_default(),
        }
    };
    let all = notes.iter().zip(obstacles(workspace, &notes).await?).enumerate().map(row);
    let (mut rows, others): (Vec<_>, Vec<_>) =
        all.filter(|row| row.is_usable || !row.is_linked).partition(|row| row.is_ticked);
    rows.extend(others);
    Ok(CourseNotes { name: course.name, scope: course.scope, with_linked: course.with_linked, topics, rows })
}

/// What a draft would leave out, such as translations and the notes beside a lesson.
async fn omissions(workspace: &Workspace, scope: &Scope) -> Result<HashMap<VaultPath, Omission>> {
    let folder = if let [only] = &scope.folders[..] { only } else { "/" };
    let request = DraftRequest { folder: folder.into(), scope: scope.clone(), ..DraftRequest::default() };
    match draft(workspace, &request).await {
        Ok(draft) => Ok(draft.left_out.into_iter().map(|note| (note.path, note.reason)).collect()),
        Err(problem) if problem.code == Code::Cancelled => Err(problem),
        Err(_) => Ok(HashMap::default()),
    }
}
