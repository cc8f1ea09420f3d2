//! Every command that writes, for the tests that hold all of them to the same rules.

use palee_core::adopt::{UnadoptRequest, unadopt};
use palee_core::base::problem::{Problem, Result};
use palee_core::course::{
    Accepted, CourseRequest, DependRequest, Start, StartedCourse, accept_suggestions, course_notes, depend,
    save_roadmap,
};
use palee_core::find::{NewTopic, create_topic};
use palee_core::index::Scope;
use palee_core::placement::{Knowing, PlacementAnswer, PlacementRequest, apply_placement};
use palee_core::quiz::{AnswerRequest, answer, set_aside};
use palee_core::schedule::Model;
use palee_core::study::{
    AssessRequest, ExamRequest, Fit, ReviewRequest, StatusChange, assess, keep_fit, mark_known, postpone,
    remove_exam, review, set_exam, set_status,
};
use palee_core::validate::{RepairRequest, repair};
use palee_core::workspace::Receipt;

use super::{Course, block_on, path, strings};

/// The note that each command is about.
pub const NOTE: &str = "dir/a.md";
pub const SAVED_NOTES: &str = "Saved earlier: première séance";

const PLAIN: &str = "\u{feff}---\r\ntitle: 'Mine' # c\r\n---\r\n日本語のノート、日本語のノート";
const TOPIC: &str = "---\npalee_id: T-a\npalee_schema: 1\n---\n日本語のノート、日本語のノート";
const SCHEDULED: &str = "---\npalee_id: T-a\npalee_schema: 1\nrepetition: 1\ndue_at: 2027-01-05\n---\nText";
const ASKING: &str = "---\npalee_id: T-a\npalee_schema: 1\n---\n## What is a set?";
const QUESTION: &str = "Q-566f7b1f2f";
const FAULTY: &str = "---\npalee_id: T-a\npalee_schema: 1\ndepends_on: [T-b, T-b]\n---\nText";
const ORPHAN: &str = "---\npalee_id: T-a\npalee_schema: 1\ndepends_on: [T-x]\n---\nText";
const ROADMAP: &str = "topics:
  - { id: T-a, title: Première, path: dir/a.md }
  - { id: T-n, title: 新しい, path: New/Deep/n.md, depends_on: [T-a] }
  - { id: T-c, title: C, path: c.md }";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Writes {
    /// [`NOTE`], and maybe others.
    Note,
    /// In the folder of [`NOTE`].
    NewNote,
    LogOnly,
    Session,
    /// An exam, or weights.
    Record,
}

pub struct Command {
    pub name: &'static str,
    pub writes: Writes,
    /// Whether all notes stand or fall together, and not each alone.
    pub is_one_group: bool,
    /// The text of [`NOTE`].
    text: &'static str,
    /// Other commands that come first.
    first: fn(&Course),
    /// Gives the problems that did not stop it.
    pub run: fn(&Course) -> Result<Vec<Problem>>,
}

impl Command {
    const fn new(
        name: &'static str,
        writes: Writes,
        text: &'static str,
        run: fn(&Course) -> Result<Vec<Problem>>,
    ) -> Self {
        Self { name, writes, is_one_group: true, text, first: |_| {}, run }
    }

    /// The vault before PALEE has done anything in it.
    pub fn untouched(&self) -> Course {
        let others = [
            ("b.md", "---\npalee_id: T-b\npalee_schema: 1\n---\n"),
            ("c.md", "# Third\n\nA body that is a good deal longer than nothing.\n"),
            ("empty.md", ""),
        ];
        let course = Course::new(&others);
        course.write(NOTE, self.text);
        course
    }

    pub fn prepared(&self) -> Course {
        let course = self.untouched();
        (self.first)(&course);
        course
    }
}

fn told(receipt: Result<Receipt>) -> Result<Vec<Problem>> {
    receipt.map(|receipt| receipt.problems)
}

fn grade(course: &Course) -> Result<Vec<Problem>> {
    let request = ReviewRequest { topic: "T-a".into(), grade: "4".into(), ..Default::default() };
    Ok(block_on(review(&course.workspace, &request))?.receipt.problems)
}

fn begin_session(course: &Course) {
    block_on(course.sessions.add_to(&course.workspace, Some("T-a"), SAVED_NOTES)).unwrap();
}

/// A session that runs, so that a checkpoint can save it.
fn run_session(course: &Course) {
    block_on(course.sessions.start(&course.workspace, Some("T-a"))).unwrap();
    checkpoint(course, SAVED_NOTES).unwrap();
}

fn checkpoint(course: &Course, notes: &str) -> Result<Vec<Problem>> {
    block_on(course.sessions.checkpoint(&course.workspace, notes)).map(|_| Vec::new())
}

pub const COMMANDS: &[Command] = &[
    Command::new("adopt", Writes::Note, PLAIN, |course| told(course.adopt_all())),
    Command {
        is_one_group: false,
        ..Command::new("import", Writes::Note, PLAIN, |course| told(course.import(ROADMAP)))
    },
    Command {
        first: |course| drop(course.import(ROADMAP).unwrap()),
        ..Command::new("undo an import", Writes::Note, PLAIN, |course| told(course.undo()))
    },
    Command::new("stop tracking", Writes::Note, TOPIC, |course| {
        told(block_on(unadopt(
            &course.workspace,
            &UnadoptRequest { paths: strings(&["/"]), also: Vec::new() },
        )))
    }),
    Command::new("repair", Writes::Note, FAULTY, |course| {
        told(block_on(repair(&course.workspace, &RepairRequest { safe_repairs: true, ..Default::default() })))
    }),
    Command::new("remove a missing prerequisite", Writes::Note, ORPHAN, |course| {
        told(block_on(repair(
            &course.workspace,
            &RepairRequest { remove: strings(&["T-x"]), ..Default::default() },
        )))
    }),
    Command::new("depend", Writes::Note, TOPIC, |course| {
        let request = DependRequest { topic: "T-a".into(), add: strings(&["T-b"]), ..Default::default() };
        told(block_on(depend(&course.workspace, &request)))
    }),
    Command::new("accept suggestions", Writes::Note, TOPIC, |course| {
        told(block_on(accept_suggestions(
            &course.workspace,
            &[Accepted { path: path(NOTE), needs: path("b.md") }],
        )))
    }),
    Command::new("start a course", Writes::Note, PLAIN, |course| {
        let scope = Scope { folders: strings(&["/"]), ..Scope::default() };
        let (start, request) =
            (Start::default(), CourseRequest { name: "日本語".into(), scope, with_linked: None });
        let proposal =
            block_on(start.propose(&course.workspace, &request, &[NOTE, "b.md", "c.md"].map(path)))?;
        Ok(block_on(start.begin(&course.workspace, proposal.id, &[]))?.receipt.problems)
    }),
    Command::new("review", Writes::Note, TOPIC, grade),
    Command::new("early pass", Writes::LogOnly, SCHEDULED, grade),
    Command {
        first: |course| drop(grade(course).unwrap()),
        ..Command::new("undo a review", Writes::Note, TOPIC, |course| told(course.undo()))
    },
    Command {
        first: |course| drop((grade(course).unwrap(), course.undo().unwrap())),
        ..Command::new("redo a review", Writes::Note, TOPIC, |course| told(course.redo()))
    },
    Command {
        first: |course| drop((course.import(ROADMAP).unwrap(), course.undo().unwrap())),
        ..Command::new("redo an import", Writes::Note, PLAIN, |course| told(course.redo()))
    },
    Command::new("assess", Writes::Note, TOPIC, |course| {
        let request = AssessRequest { topic: "T-a".into(), debug: Some("1".into()), ..Default::default() };
        Ok(block_on(assess(&course.workspace, &request))?.receipt.problems)
    }),
    Command::new("skip a folder", Writes::Note, TOPIC, |course| {
        told(block_on(set_status(&course.workspace, &strings(&["dir"]), StatusChange::Skip)))
    }),
    Command::new("placement", Writes::Note, TOPIC, |course| {
        let answers = vec![PlacementAnswer { topic: "T-a".into(), reply: Knowing::Knows }];
        let request = PlacementRequest { answers, ..Default::default() };
        Ok(block_on(apply_placement(&course.workspace, &request))?.receipt.problems)
    }),
    Command::new("know", Writes::Note, TOPIC, |course| {
        Ok(block_on(mark_known(&course.workspace, &strings(&["T-a"])))?.receipt.problems)
    }),
    Command::new("pause", Writes::Note, TOPIC, |course| {
        told(block_on(set_status(&course.workspace, &["T-a".into()], StatusChange::Pause)))
    }),
    Command::new("postpone", Writes::Note, SCHEDULED, |course| {
        told(block_on(postpone(&course.workspace, "T-a")))
    }),
    Command::new("answer", Writes::LogOnly, ASKING, |course| {
        let request = AnswerRequest { topic: "T-a".into(), question: QUESTION.into(), grade: "4".into() };
        Ok(block_on(answer(&course.workspace, &request))?.receipt.problems)
    }),
    Command::new("set a question aside", Writes::LogOnly, ASKING, |course| {
        told(block_on(set_aside(&course.workspace, "T-a", QUESTION, true)))
    }),
    Command::new("create a topic", Writes::NewNote, TOPIC, |course| {
        let topic = NewTopic { path: "dir/New".into(), ..Default::default() };
        Ok(block_on(create_topic(&course.workspace, &topic))?.receipt.problems)
    }),
    Command::new("save a roadmap", Writes::NewNote, TOPIC, |course| {
        Ok(block_on(save_roadmap(&course.workspace, &path("dir"), "Plan", ROADMAP))?.receipt.problems)
    }),
    Command::new("start a session", Writes::Session, TOPIC, |course| {
        block_on(course.sessions.start(&course.workspace, Some("T-a"))).map(|_| Vec::new())
    }),
    Command {
        first: begin_session,
        ..Command::new("add to a session", Writes::Session, TOPIC, |course| {
            block_on(course.sessions.add_to(&course.workspace, None, "日本語のノート")).map(|_| Vec::new())
        })
    },
    Command {
        first: run_session,
        ..Command::new("rewrite a session's notes", Writes::Session, TOPIC, |course| {
            checkpoint(course, &format!("先に。{SAVED_NOTES}"))
        })
    },
    Command {
        first: begin_session,
        ..Command::new("end a session", Writes::Session, TOPIC, |course| {
            block_on(course.sessions.end(&course.workspace, None, "Done")).map(|_| Vec::new())
        })
    },
    Command::new("set an exam", Writes::Record, TOPIC, set_final),
    Command {
        first: |course| drop(set_final(course).unwrap()),
        ..Command::new("remove an exam", Writes::Record, TOPIC, |course| {
            block_on(remove_exam(&course.workspace, "Final")).map(|_| Vec::new())
        })
    },
    Command::new("keep weights", Writes::Record, TOPIC, |course| {
        let fit = Fit { reviews: 400, weights: Model::default().weights().into(), is_better: true };
        block_on(keep_fit(&course.workspace, &fit)).map(|_| Vec::new())
    }),
];

fn set_final(course: &Course) -> Result<Vec<Problem>> {
    let request = ExamRequest { name: "Final".into(), on: Some("2027-01-03".into()), ..Default::default() };
    block_on(set_exam(&course.workspace, &request)).map(|_| Vec::new())
}

/// With the notes and the suggestions that are ticked at first, less the notes `unticked`.
pub fn start_course(course: &Course, request: &CourseRequest, unticked: &[&str]) -> Result<StartedCourse> {
    let (workspace, start) = (&course.workspace, Start::default());
    let rows = block_on(course_notes(workspace, request))?.rows.into_iter().filter(|row| row.is_ticked);
    let ticked: Vec<_> = rows.map(|row| row.path).filter(|path| !unticked.contains(&path.as_str())).collect();
    let proposal = block_on(start.propose(workspace, request, &ticked))?;
    let likely: Vec<_> =
        (0..proposal.suggestions.len()).filter(|at| proposal.suggestions[*at].likely).collect();
    assert!(start.map(workspace, proposal.id, &likely)?.total >= proposal.notes);
    block_on(start.begin(workspace, proposal.id, &likely))
}
