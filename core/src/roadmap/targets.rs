//! Gives each entry of a roadmap its note and its prerequisites, and validates the graph that they would form.

use std::collections::HashSet;
use std::rc::Rc;

use super::claims::Claims;
use super::matcher::{Matcher, Vertex};
use super::past::Past;
use super::prerequisites::Prerequisites;
use super::revision::Revision;
use super::{Entry, Roadmap, Snapshot};
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{closest, excerpt, fold};
use crate::graph::{Graph, describe_cycle};
use crate::index::Curriculum;
use crate::topic::{ImportedEntry, Reference, Topic, TopicId};
use crate::vault::Pacer;

/// Only this many unknown prerequisites get a "Did you mean", since each is compared with every id.
const SUGGESTIONS: usize = 10;

/// The note that an entry means.
#[derive(Clone)]
pub struct Target {
    pub path: VaultPath,
    /// The note's own id if it is a topic already, else the entry's if that is free, else a new one.
    pub id: TopicId,
    /// The entry's id, for a topic that has another, if it is free.
    pub new_alias: Option<TopicId>,
    /// What the note is to remember of the entry.
    pub mark: Option<ImportedEntry>,
    /// The folders to make, if the note is new.
    pub new_in: Option<Vec<VaultPath>>,
    /// If None, the note keeps its prerequisites.
    pub prerequisites: Option<Prerequisites>,
    /// Its place in the track. If None, the note keeps the one it has.
    pub position: Option<u32>,
}

/// A roadmap matched against the vault.
pub struct Resolution {
    /// One for each entry, unless there are errors.
    pub targets: Vec<Target>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub revision: Revision,
    /// How many of the errors are unknown prerequisites.
    unknown_prerequisites: usize,
}

/// `real_paths` holds, for each entry with a path, that path with symbolic links followed. None means that it
/// leaves the vault.
pub async fn resolve(
    roadmap: &Roadmap,
    vault: &Snapshot,
    past: &Past,
    real_paths: Vec<Option<VaultPath>>,
    pacer: Pacer<'_>,
) -> Result<Resolution> {
    let mut resolution = Resolution {
        targets: Vec::new(),
        errors: roadmap.errors.clone(),
        warnings: Vec::new(),
        revision: Revision::default(),
        unknown_prerequisites: 0,
    };
    let (curriculum, mut real_paths) = (Rc::clone(&vault.curriculum), real_paths.into_iter());
    let real_path = |entry: &Entry| entry.path.as_ref().and_then(|_| real_paths.next().flatten());
    let real_paths: Vec<_> = roadmap.entries.iter().map(real_path).collect();
    let mut at_path = Vec::with_capacity(real_paths.len());
    for (number, path) in real_paths.iter().enumerate() {
        pacer.step(number).await?;
        at_path.push(path.as_ref().and_then(|path| curriculum.at(&vault.note_at(path)?)));
    }
    let claims = Claims::new(roadmap, &curriculum, at_path, past, pacer).await?;
    let has_namesake = claims.has_namesake();
    if has_namesake {
        let message = format!(
            "Other topics are in a track \"{}\" already, and these will join it.",
            excerpt(&roadmap.title)
        );
        let hint =
            "If this is another course, give it a title of its own, with a line such as \"title: Biology\".";
        resolution.warnings.push(Problem::invalid(Code::UntitledRoadmap, message).hint(hint));
    }
    let mut new_ids = vault.new_ids.clone();
    new_ids.reserve(past.studied.iter().cloned().chain(missed_by_other_courses(&curriculum, &claims)));
    let (mut matcher, mut placed) = (Matcher::new(vault, claims, new_ids), Vec::new());
    for (number, (entry, real)) in roadmap.entries.iter().zip(real_paths).enumerate() {
        pacer.step(number).await?;
        placed.push(matcher.add(number, entry, real, &mut resolution.errors));
    }
    let current_needs = |(vertex, own): (usize, &Vertex)| {
        own.current_prerequisites
            .iter()
            .filter_map(|reference| matcher.named_in_note(reference, vertex))
            .collect()
    };
    let mut needs: Vec<Vec<_>> = matcher.vertices.iter().enumerate().map(current_needs).collect();
    let targeted: HashSet<_> = placed.iter().map(|(vertex, _)| &matcher.vertices[*vertex].path).collect();
    for (number, (entry, (vertex, new_in))) in roadmap.entries.iter().zip(placed).enumerate() {
        pacer.step(number).await?;
        let Vertex { id, new_alias, path, current_prerequisites, .. } = &matcher.vertices[vertex];
        // An entry that has failed has no note.
        if !path.is_root() {
            let surprise = match curriculum.at(path).map(|topic| &curriculum.topics()[topic]) {
                Some(topic) => retitling(roadmap, entry, topic),
                None => reused_id(&matcher.claims, number, entry, &targeted),
            };
            resolution.warnings.extend(surprise.map(|problem| entry.fault(entry.lines.entry, problem)));
        }
        let prerequisites = entry.prerequisites.as_ref().map(|wanted| {
            let is_missing = |one: &Reference| {
                roadmap.assumed.contains(one) && matcher.named_in_entry(one, vertex).is_empty()
            };
            let (missing, wanted): (Vec<_>, Vec<_>) = wanted.iter().cloned().partition(is_missing);
            for lost in missing.iter().filter(|lost| !current_prerequisites.contains(lost)) {
                let message =
                    format!("It builds on {}, which is no topic in this vault.", excerpt(lost.as_str()));
                resolution.warnings.push(
                    entry.fault(
                        entry.lines.prerequisites,
                        Problem::invalid(Code::UnknownPrerequisite, message),
                    ),
                );
            }
            let wanted = resolution.look_up_prerequisites(&matcher, entry, vertex, &wanted);
            let current = std::mem::replace(&mut needs[vertex], wanted);
            if let Some(topic) = curriculum.at(path) {
                let current: HashSet<_> = current.into_iter().collect();
                needs[vertex].retain(|needed| {
                    let gained =
                        curriculum.at(&matcher.vertices[*needed].path).filter(|_| !current.contains(needed));
                    let removed = gained.filter(|&gained| past.gave(topic, gained));
                    resolution.revision.gains.extend(gained.map(|gained| (topic, gained)));
                    resolution.revision.removed.extend(removed.map(|removed| (topic, removed)));
                    removed.is_none() || past.is_overruled
                });
            }
            Prerequisites::new(&matcher, vertex, &needs[vertex], HashSet::from_iter(missing))
        });
        let position = Some(entry.position);
        resolution.targets.push(Target {
            path: path.clone(),
            id: id.clone(),
            new_alias: new_alias.clone(),
            // A list of links uses the vault's ids, and a generated id needs no help to find its note.
            mark: (matcher.claims.mark_of(number).cloned())
                .filter(|_| !(entry.title.is_empty() || (entry.id == *id && id.is_generated()))),
            new_in,
            prerequisites,
            position,
        });
    }
    let graph = Graph::new(needs);
    if !has_namesake {
        resolution.revision.compare(&curriculum, &matcher, past);
    }
    if positions_match_orders(roadmap, &resolution.targets, &curriculum) {
        resolution.targets.iter_mut().for_each(|target| target.position = None);
    }
    pacer.checkpoint().await?;
    resolution.check_cycles(&matcher.vertices, &graph);
    resolution.errors.order_by_key(|error| error.line);
    if roadmap.is_printed {
        resolution.errors.iter_mut().chain(&mut resolution.warnings).for_each(|problem| problem.line = None);
    }
    resolution.warnings.splice(..0, roadmap.warnings.iter().cloned());
    pacer.checkpoint().await?;
    Ok(resolution)
}

/// The ids that another course's notes still need, although the note that had them is gone. One that starts
/// with `T-` may rather be waiting for this roadmap.
fn missed_by_other_courses(curriculum: &Curriculum, claims: &Claims) -> Vec<TopicId> {
    let topics = curriculum.topics().iter().enumerate();
    topics
        .map(|(number, topic)| (curriculum.unknown_prerequisites(number), topic))
        .filter(|(missing, topic)| {
            !missing.is_empty() && !topic.tracks.is_empty() && !claims.is_in_course(topic)
        })
        .flat_map(|(missing, _)| missing)
        .filter(|missing| !missing.as_str().starts_with("T-"))
        .map(|missing| TopicId::new(missing.as_str()))
        .collect()
}

/// A warning where the entry gives another title to a topic that was studied, or that another course has.
fn retitling(roadmap: &Roadmap, entry: &Entry, topic: &Topic) -> Option<Problem> {
    if entry.title.is_empty() || fold(&entry.title) == fold(&topic.title) {
        return None;
    }
    let (path, title) = (&topic.path, excerpt(&topic.title));
    let problem = match topic.tracks.iter().find(|placement| fold(&placement.track) != fold(&roadmap.title)) {
        Some(other) => {
            let track = excerpt(&other.track);
            Problem::invalid(
                Code::SharedNote,
                format!("{path} is also \"{title}\" of {track}, and will be retitled."),
            )
        }
        None if topic.is_studied() => {
            let message =
                format!("{path} was studied as \"{title}\". It will be retitled, and keeps its progress.");
            Problem::invalid(Code::RetitledNote, message)
        }
        None => return None,
    };
    Some(problem.hint("If this is another subject, give it another path."))
}

/// A warning where the roadmap's `number`th entry makes a new topic, though an earlier import had its id.
fn reused_id(
    claims: &Claims,
    number: usize,
    entry: &Entry,
    targeted: &HashSet<&VaultPath>,
) -> Option<Problem> {
    let had_its_path = |topic: &Topic| {
        claims.mark_of(number).is_some_and(|mark| topic.entries.iter().any(|old| old.path == mark.path))
    };
    let former = claims.holders_of(entry.id.as_str()).find(|topic| {
        !targeted.contains(&topic.path)
            && (topic.tracks.is_empty() || claims.is_in_course(topic) || had_its_path(topic))
    })?;
    let (title, old_path) = (excerpt(&former.title), &former.path);
    let message = format!("This id was that of \"{title}\", which keeps its note and its progress.");
    Some(
        Problem::invalid(Code::ReusedId, message)
            .hint(format!("If it is the same subject, give the path {old_path}.")),
    )
}

/// Whether each topic's position in the track already equals its `order`. Then the positions are left alone,
/// so that importing an export does not close its gaps.
fn positions_match_orders(roadmap: &Roadmap, targets: &[Target], curriculum: &Curriculum) -> bool {
    let track = fold(&roadmap.title);
    roadmap.entries.iter().zip(targets).all(|(entry, target)| {
        let Some(topic) = curriculum.at(&target.path).map(|number| &curriculum.topics()[number]) else {
            return false;
        };
        let placement = topic.tracks.iter().find(|placement| fold(&placement.track) == track);
        placement.is_some_and(|placement| placement.position.map(f64::from) == entry.order)
    })
}

impl Resolution {
    fn look_up_prerequisites(
        &mut self,
        matcher: &Matcher,
        entry: &Entry,
        vertex: usize,
        wanted: &[Reference],
    ) -> Vec<usize> {
        let (mut needs, mut seen) = (Vec::new(), HashSet::new());
        for reference in wanted {
            if let [needed, ref others @ ..] = matcher.named_in_entry(reference, vertex)[..] {
                if let Some(&other) = others.first() {
                    let [taken, other] = [needed, other].map(|vertex| &matcher.vertices[vertex].path);
                    let name = excerpt(reference.as_str());
                    let message = format!("It needs {name}, which is taken to be {taken} and not {other}.");
                    let problem = Problem::invalid(Code::AmbiguousTopic, message)
                        .hint("To choose, write a link such as \"[[Folder/Note]]\" instead of the id.");
                    self.warnings.push(entry.fault(entry.lines.prerequisites, problem));
                }
                needs.extend(seen.insert(needed).then_some(needed));
                continue;
            }
            let (name, ids) = (reference.as_str(), matcher.vertices.iter().map(Vertex::name));
            self.unknown_prerequisites += 1;
            let meant = (self.unknown_prerequisites <= SUGGESTIONS).then(|| closest(name, ids)).flatten();
            let message =
                format!("It needs {}, which is in neither the roadmap nor the vault.", excerpt(name));
            let problem = Problem {
                hint: meant.map(|id| format!("Did you mean {id}?")),
                ..Problem::invalid(Code::UnknownPrerequisite, message)
            };
            self.errors.push(entry.fault(entry.lines.prerequisites, problem));
        }
        needs
    }

    /// A cycle through one of the roadmap's topics is an error, and any other a warning.
    fn check_cycles(&mut self, vertices: &[Vertex], graph: &Graph) {
        for group in graph.cyclic_groups() {
            let involves_roadmap = group.topics.iter().any(|&vertex| vertices[vertex].entry.is_some());
            for cycle in
                graph.cycles_in(&group, |vertex| !involves_roadmap || vertices[vertex].entry.is_some())
            {
                let path = describe_cycle(&cycle, |vertex| vertices[vertex].name());
                let (first, problem) = (&vertices[cycle[0]], cycle_problem(&path));
                match first.entry {
                    Some(entry) => self.errors.push(problem.on_line(entry.lines.prerequisites)),
                    None => {
                        let message = format!("The vault already has a cycle: {path}.");
                        self.warnings.push(Problem { message, ..problem.at(&first.path) });
                    }
                }
            }
        }
    }
}

/// `path` is the cycle in words.
pub fn cycle_problem(path: &str) -> Problem {
    Problem::invalid(Code::Cycle, format!("The prerequisites form a cycle: {path}."))
        .hint("Each needs the next. Remove one of these prerequisites.")
}
