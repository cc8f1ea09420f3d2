//! The exams that lie ahead, and how they share the day's minutes.

use super::Exam;
use super::plan::{Item, Pool, Preparation};
use super::store::Stored;
use crate::base::calendar::Day;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::index::{Curriculum, Scope, TopicState};
use crate::schedule::past::Studied;
use crate::study::minutes::{Effort, Pace};
use crate::study::queue::Task;
use crate::workspace::{Memories, Workspace};

pub struct Exams<'a> {
    pub(super) curriculum: &'a Curriculum,
    pub(super) memories: &'a Memories,
    pub(super) today: Day,
    /// Today's too. The nearest comes first.
    pub(super) ahead: Vec<Ahead>,
    /// Has them in the same order.
    pub(super) pool: Pool,
    pub unreadable: Vec<Problem>,
}

pub(super) struct Ahead {
    pub exam: Exam,

    /// A name in its scope that no longer fits any topic.
    pub slip: Option<Problem>,
}

/// What the exams ask for.
#[derive(Default)]
pub struct ExamWork {
    pub today: Vec<Task>,
    /// Unread or due, but beyond today's minutes.
    pub waiting: Vec<Task>,
    /// By topic number: its nearest exam, as a place in `exams`. Empty if there is none at all.
    covered: Vec<Option<usize>>,
    exams: Vec<(String, Day)>,
}

impl<'a> Exams<'a> {
    /// Exams that cannot be read do not bar the ordinary plan.
    pub async fn ahead(
        workspace: &Workspace,
        curriculum: &'a Curriculum,
        memories: &'a Memories,
    ) -> Result<Self> {
        let (exams, unreadable) = match Stored::read(workspace).await {
            Ok(stored) => (stored.exams, stored.unreadable),
            Err(problem) if problem.code == Code::Cancelled => return Err(problem),
            Err(problem) => (Vec::new(), vec![problem]),
        };
        Ok(Self { unreadable, ..Self::among(exams, workspace, curriculum, memories).await? })
    }

    pub(super) async fn among(
        mut exams: Vec<Exam>,
        workspace: &Workspace,
        curriculum: &'a Curriculum,
        memories: &'a Memories,
    ) -> Result<Self> {
        let (today, pace, topics) = (workspace.today(), Pace::of(curriculum, memories), curriculum.topics());
        exams.retain(|exam| exam.on >= today);
        exams.order_by_key(|exam| exam.on);
        let (mut ahead, mut pool, mut place_of) = (Vec::new(), Pool::default(), vec![None; topics.len()]);
        for exam in exams {
            workspace.let_shell_paint().await?;
            workspace.gather(&exam.scope).await?;
            let (mut members, slips) = exam.scope.members_and_slips(curriculum);
            members.retain(|number| !topics[*number].status.is_set_aside());
            let members = in_reading_order(curriculum, &exam.scope, &members);
            workspace.let_shell_paint().await?;
            let (on, since, minutes) = (exam.on, exam.since.min(today), exam.minutes);
            let mut preparation =
                Preparation { on, since, minutes, places: Vec::new(), spent: 0.0, spent_reading: 0.0 };
            for number in members {
                let topic = &topics[number];
                let [reading, review] = [true, false].map(|is_new| pace.minutes(Effort::of(topic, is_new)));
                let place = *place_of[number].get_or_insert(pool.items.len());
                if place == pool.items.len() {
                    pool.items.push(Item {
                        topic: number,
                        exams: Vec::new(),
                        memory: memories.of(topic),
                        reading,
                        review,
                        is_due: TopicState::of(curriculum, number, today) == TopicState::Due,
                        weight: 1,
                        begun: 0,
                    });
                }
                let (spent, spent_reading) = match memories.studied_today(topic).filter(|_| on > today) {
                    Some(Studied::Learned) => (reading, reading),
                    Some(_) => (review, 0.0),
                    None => (0.0, 0.0),
                };
                let holders = &mut pool.items[place].exams;
                if holders.iter().all(|other| pool.exams[*other].on == today) {
                    pool.spent += spent;
                }
                holders.push(pool.exams.len());
                preparation.places.push(place);
                preparation.spent += spent;
                preparation.spent_reading += spent_reading;
            }
            pool.exams.push(preparation);
            let slip =
                slips.into_iter().next().map(|slip| slip.hint(exam.how_to_mend(workspace, curriculum)));
            ahead.push(Ahead { exam, slip });
        }
        Ok(Self { curriculum, memories, today, ahead, pool, unreadable: Vec::new() })
    }

    pub async fn work(&self, workspace: &Workspace) -> Result<ExamWork> {
        let served: Vec<_> = self.pool.served_on(self.today).collect();
        if served.is_empty() {
            return Ok(ExamWork::default());
        }
        let topics = self.curriculum.topics();
        let mut work = ExamWork { covered: vec![None; topics.len()], ..ExamWork::default() };
        let mut turns = Vec::new();
        for place in served {
            workspace.let_shell_paint().await?;
            let exam = &self.ahead[place].exam;
            self.pool
                .items_of(place)
                .for_each(|item| _ = work.covered[item.topic].get_or_insert(turns.len()));
            work.exams.push((exam.name.clone(), exam.on));
            turns.push(self.pool.turn(place, &self.memories.model, self.today, 1));
        }
        let pace = Pace::of(self.curriculum, self.memories);
        for (place, fitting) in self.pool.choose(turns, 1).items {
            let Item { topic, memory, is_due, .. } = self.pool.items[place];
            let task = Task {
                topic,
                is_new: memory.is_none(),
                minutes: pace.minutes_for(&topics[topic]),
                is_for_exam: true,
            };
            match fitting {
                0 => work.waiting.extend((task.is_new || is_due).then_some(task)),
                _ => work.today.push(task),
            }
        }
        Ok(work)
    }
}

impl ExamWork {
    /// The name of the nearest exam that the topic is studied for.
    pub fn covering(&self, topic: usize) -> Option<&str> {
        Some(&self.exams[(*self.covered.get(topic)?)?].0)
    }

    /// No lock stands in an exam's way.
    pub fn unlock(&self, states: &mut [TopicState]) {
        for (state, exam) in states.iter_mut().zip(&self.covered) {
            if *state == TopicState::Locked && exam.is_some() {
                *state = TopicState::Ready;
            }
        }
    }

    /// For when the day's work is done.
    pub fn outlook(&self, members: &[usize], today: Day) -> Option<String> {
        let (name, on) =
            &self.exams[members.iter().filter_map(|number| *self.covered.get(*number)?).min()?];
        Some(match on.days_since(today) {
            1 => format!("{} is tomorrow. Good luck!", excerpt(name)),
            _ => format!("The plan for {} goes on tomorrow.", excerpt(name)),
        })
    }
}

/// The name of the nearest exam that the topic is studied for, as of the last refresh.
pub async fn covering(workspace: &Workspace, path: &VaultPath) -> Option<String> {
    let (exams, curriculum) = (running(workspace).await, workspace.curriculum());
    let number = curriculum.at(path)?;
    let covers = |exam: &Exam| exam.scope.members_and_slips(&curriculum).0.binary_search(&number).is_ok();
    exams.into_iter().find(covers).map(|exam| exam.name)
}

pub async fn running_scopes(workspace: &Workspace) -> Vec<Scope> {
    running(workspace).await.into_iter().map(|exam| exam.scope).collect()
}

/// The exams that are still studied for. One that cannot be read counts for nothing.
async fn running(workspace: &Workspace) -> Vec<Exam> {
    let exams = Stored::read(workspace).await.map(|stored| stored.exams).unwrap_or_default();
    let mut running = Vec::new();
    for exam in exams.into_iter().filter(|exam| exam.on > workspace.today()) {
        if workspace.gather(&exam.scope).await.is_ok() {
            running.push(exam);
        }
    }
    running
}

/// By roadmap and path, but each after what it builds on, even by way of topics outside the exam.
fn in_reading_order(curriculum: &Curriculum, scope: &Scope, members: &[usize]) -> Vec<usize> {
    let (graph, position) = (curriculum.graph(), scope.roadmap_order());
    let is_member = |number: &usize| members.binary_search(number).is_ok();
    let mut reached = graph.reach(members, |_| true);
    reached.order_by_key(|number| (is_member(number), position(&curriculum.topics()[*number]), *number));
    graph.subgraph(&reached).study_order().into_iter().map(|place| reached[place]).filter(is_member).collect()
}
