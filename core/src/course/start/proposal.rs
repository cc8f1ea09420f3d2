//! An order and prerequisites for the notes that were ticked. Nothing is written.

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use tsify::Tsify;

use super::CourseRequest;
use super::notes::Matches;
use super::record::CourseRecord;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{count, excerpt};
use crate::base::wording::listing;
use crate::course::housekeeping::obstacles;
use crate::course::suggest::{Need, Suggestion, Survey};
use crate::course::{CourseMap, CourseTopic};
use crate::graph::Graph;
use crate::index::{Scope, TopicState};
use crate::topic::{Score, TopicId};
use crate::workspace::{LastPreview, PreviewId, Workspace};

/// What starting a course remembers between calls.
#[derive(Default)]
pub struct Start(pub(super) LastPreview<Proposal>);

pub(super) struct Proposal {
    pub course: CourseRecord,
    pub survey: Survey,
    /// The notes that join, by their numbers in `survey`, in the order to keep where prerequisites allow.
    pub joining: Vec<usize>,
    /// The topics that the course has already.
    pub members: Vec<usize>,
    /// The scope that the course has had, if it is given another.
    pub former_scope: Option<Scope>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CourseProposal {
    pub id: PreviewId,
    pub name: String,
    /// How many notes join.
    pub notes: usize,
    /// Whether the course has topics already.
    pub is_started: bool,
    /// The likely ones first. Later calls name them by their places here.
    pub suggestions: Vec<Suggestion>,
}

impl Start {
    /// The course's other notes are left out, and will not be offered again.
    pub async fn propose(
        &self,
        workspace: &Workspace,
        request: &CourseRequest,
        ticked: &[VaultPath],
    ) -> Result<CourseProposal> {
        let curriculum = workspace.refresh_quietly().await?;
        let (mut course, stored_scope) = request.record(workspace).await?;
        let ticked: HashSet<_> = ticked.iter().cloned().collect();
        course.left_out.clear();
        let Matches { notes, own } = Matches::of(workspace, &course, course.with_linked).await?;
        // A note that could not be ticked is offered once it has been mended.
        let unticked: Vec<_> = notes.iter().filter(|note| !ticked.contains(*note)).cloned().collect();
        let unwanted =
            unticked.iter().zip(obstacles(workspace, &unticked).await?).filter(|(_, it)| it.is_none());
        course.left_out = unwanted.map(|(note, _)| note.to_string()).collect();

        let members: HashSet<_> =
            course.topics(&curriculum).into_iter().map(|at| curriculum.topics()[at].path.clone()).collect();
        let mut own_notes = notes[..own].to_vec();
        own_notes.retain(|note| ticked.contains(note));
        let linked: HashSet<_> = notes[own..].iter().filter(|note| ticked.contains(*note)).cloned().collect();
        // A linked note comes just before the first that links to it.
        let links = if linked.is_empty() { Vec::new() } else { workspace.links_from(&own_notes).await? };
        let before = |at: usize| links.get(at).into_iter().flatten().filter(|note| linked.contains(*note));
        let in_turn = own_notes.iter().enumerate().flat_map(|(at, note)| before(at).chain([note]));
        let mut joins = HashSet::default();
        let rest = notes[own..].iter().filter(|note| linked.contains(*note));
        let joining: Vec<_> = in_turn.chain(rest).filter(|note| joins.insert((*note).clone())).collect();
        if joining.is_empty() && members.is_empty() {
            return Err(Problem::usage(Code::NoTopics, "The course would have no notes.")
                .hint("Choose at least one."));
        }

        let is_read = |note: &VaultPath| joins.contains(note) || members.contains(note);
        let read: Vec<_> =
            workspace.index().notes().map(|note| &note.file.path).filter(|it| is_read(it)).cloned().collect();
        let survey = Survey::of(workspace, &read, &|note| joins.contains(note)).await?;
        let numbers: HashMap<_, usize> = read.iter().cloned().zip(0..).collect();
        let joining: Vec<_> = joining.into_iter().filter_map(|note| numbers.get(note).copied()).collect();
        let members: Vec<_> = (0..read.len()).filter(|&at| members.contains(&read[at])).collect();
        let suggestions = survey.needs.iter().map(|need| survey.suggestion(need)).collect();
        let (name, notes, is_started) = (course.name.clone(), joining.len(), !members.is_empty());
        let former_scope = stored_scope.filter(|scope| *scope != course.scope);
        let id = self.0.keep(workspace, Proposal { course, survey, joining, members, former_scope }).await?;
        Ok(CourseProposal { id, name, notes, is_started, suggestions })
    }

    /// The course as it would be with the `accepted` suggestions. Its summary says what starting it would do.
    pub fn map(&self, workspace: &Workspace, id: PreviewId, accepted: &[usize]) -> Result<CourseMap> {
        let (proposal, curriculum) = (self.0.named(id)?, workspace.curriculum());
        let (Proposal { survey, members, .. }, graph) = (&*proposal, proposal.graph(accepted));
        let order = proposal.order(&graph);
        let existing = |note: usize| curriculum.at(&survey.paths[note]);
        let is_mastered =
            |note: &usize| existing(*note).is_some_and(|at| curriculum.topics()[at].mastery.is_mastered());
        let topic = |&note: &usize| {
            let state = if graph.needs(note).iter().all(is_mastered) {
                TopicState::Ready
            } else {
                TopicState::Locked
            };
            let (title, path) = (survey.titles[note].clone(), survey.paths[note].clone());
            match existing(note).map(|at| CourseTopic::of(&curriculum, at, workspace.today())) {
                Some(topic) if topic.state == TopicState::Ready => CourseTopic { state, ..topic },
                Some(topic) => topic,
                None => CourseTopic { id: TopicId::new(""), title, path, state, mastery: Score::default() },
            }
        };
        let shown = [&order[..], members].concat();
        let map = CourseMap::proposed(shown.iter().map(topic).collect(), &graph.subgraph(&shown));
        let size = proposal.size(accepted);
        let mut summary = match order.first() {
            Some(&first) => {
                format!("{size}, beginning with {}.", excerpt(&survey.titles[first]))
            }
            None => "No notes join.".to_owned(),
        };
        if map.topics.len() < map.total {
            summary += &format!(" The map shows {}.", map.topics.len());
        }
        if let Some(former) = &proposal.former_scope {
            let [new, old] = [&proposal.course.scope, former]
                .map(|scope| listing(scope.names().iter().map(|part| part.name.as_str())));
            let name = excerpt(&proposal.course.name);
            summary +=
                &format!(" {name} exists already, and would take its new notes from {new} instead of {old}.");
        }
        Ok(CourseMap { summary, ..map })
    }
}

impl Proposal {
    pub fn accepted<'a>(&'a self, places: &'a [usize]) -> impl Iterator<Item = &'a Need> {
        places.iter().filter_map(|&place| self.survey.needs.get(place))
    }

    /// `5 topics and 4 prerequisites`.
    pub fn size(&self, accepted: &[usize]) -> String {
        let topics = count(self.joining.len(), "topic");
        match self.accepted(accepted).count() {
            0 => topics,
            some => format!("{topics} and {}", count(some, "prerequisite")),
        }
    }

    pub fn graph(&self, accepted: &[usize]) -> Graph {
        let fixed = &self.survey.fixed;
        let mut needs: Vec<_> = (0..fixed.len()).map(|note| fixed.needs(note).to_vec()).collect();
        self.accepted(accepted).for_each(|need| needs[need.note].push(need.needs));
        Graph::new(needs)
    }

    /// The notes that join, each after those that it needs.
    pub fn order(&self, graph: &Graph) -> Vec<usize> {
        graph.subgraph(&self.joining).study_order().into_iter().map(|place| self.joining[place]).collect()
    }
}
