//! Reads and writes the exams. A change goes to a new file, and the old one is removed once that is whole.

use std::cmp::Reverse;

use super::Exam;
use super::record::{BODY, is_same_name};
use crate::base::encoding::decode_lossy;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::index::RecordKind;
use crate::note::{Note, decode};
use crate::workspace::{RecordWriter, Workspace};

#[derive(Default)]
pub struct Stored {
    /// The latest revision of each, the nearest first.
    pub exams: Vec<Exam>,
    pub unreadable: Vec<Problem>,
    /// Settings that another device made meanwhile, and that do not hold.
    pub rivals: Vec<(Exam, VaultPath)>,
    /// Each with the name of its exam, and what the learner has written below its properties.
    files: Vec<(VaultPath, String, String)>,
    /// Writes that were cut off.
    stumps: Vec<VaultPath>,
}

impl Stored {
    pub async fn read(workspace: &Workspace) -> Result<Self> {
        let (mut stored, mut found, mut damaged) = (Self::default(), Vec::new(), Vec::new());
        for file in
            workspace.records_in(RecordKind::EXAM_FOLDER, RecordKind::Exam, RecordKind::is_exam).await?
        {
            let Some(bytes) = workspace.read_own(&file.path).await? else { continue };
            if RecordKind::is_exam(&file.path) && is_stump(&decode_lossy(&bytes)) {
                stored.stumps.push(file.path);
            } else if RecordKind::of(&bytes) == Some(RecordKind::Exam) {
                let note = decode(&bytes).and_then(Note::parse);
                let own = note.as_ref().map(own_text).unwrap_or_default();
                match note.as_ref().map_err(Problem::clone).and_then(Exam::read) {
                    Ok(exam) => found.push((exam, file.path, own)),
                    Err(problem) if problem.code == Code::NewerSchema => {
                        stored.unreadable.push(problem.at(&file.path))
                    }
                    Err(problem) => {
                        let name = note.as_ref().ok().and_then(|note| note.filled("name")?.text());
                        let hint = problem
                            .hint
                            .iter()
                            .map(String::as_str)
                            .chain(["Mend this exam's file, or delete it."]);
                        let hint = hint.collect::<Vec<_>>().join(" ");
                        stored.unreadable.push(problem.at(&file.path).hint(hint));
                        damaged.extend(name.map(|name| (file.path, name.to_owned(), own)));
                    }
                }
            }
        }
        // Where nothing tells which was set later, it is safer to be ready by the earlier day.
        found.order_by_key(|(exam, path, _)| {
            (Reverse((exam.revision, exam.since)), exam.on, path.to_string())
        });
        for (exam, path, own) in found {
            stored.files.push((path.clone(), exam.name.clone(), own));
            match stored.named(&exam.name) {
                None => stored.exams.push(exam),
                Some(holds) if holds.revision == exam.revision && holds.differs_from(&exam) => {
                    stored.rivals.push((exam, path))
                }
                Some(_) => {}
            }
        }
        // Those that still tell their name can be replaced and removed by it.
        stored.files.extend(damaged);
        stored.exams.order_by(|a, b| (a.on, &a.name).cmp(&(b.on, &b.name)));
        Ok(stored)
    }

    pub fn named(&self, name: &str) -> Option<&Exam> {
        self.exams.iter().find(|exam| exam.is_named(name))
    }

    /// Takes the place of `old`, and keeps what the learner has written in their files.
    pub async fn replace(
        &self,
        workspace: &Workspace,
        writer: &RecordWriter<'_>,
        old: &[&Exam],
        exam: &Exam,
    ) -> Result<()> {
        let names: Vec<_> = old.iter().map(|old| &*old.name).chain([&*exam.name]).collect();
        let mut own: Vec<_> = self.files_of(&names).map(|(.., own)| own.as_str()).collect();
        own.dedup();
        let revision = old.iter().map(|old| old.revision).max().unwrap_or(0).saturating_add(1);
        let text = Exam { revision, ..exam.clone() }.text() + &own.concat();
        let folder = workspace.settings().shared_folder().join(RecordKind::EXAM_FOLDER);
        let file = loop {
            let file = folder.join(&format!("exam-{:08x}.md", workspace.random() as u32));
            if workspace.read_own(&file).await?.is_none() {
                break file;
            }
        };
        if let Err(problem) = writer.write(&file, text.as_bytes()).await {
            writer.remove(&[file]).await.ok();
            return Err(problem);
        }
        self.remove(writer, &names).await.map_err(|problem| problem.hint("The exam itself is saved."))
    }

    /// The oldest revision goes first, so that an interruption never brings one back.
    pub async fn remove(&self, writer: &RecordWriter<'_>, names: &[&str]) -> Result<()> {
        let files: Vec<_> =
            self.stumps.iter().chain(self.files_of(names).rev().map(|(file, ..)| file)).cloned().collect();
        if files.is_empty() { Ok(()) } else { writer.remove(&files).await }
    }

    /// The file that holds for an exam, even if it cannot be read.
    pub fn file_of(&self, name: &str) -> Option<VaultPath> {
        self.files_of(&[name]).next().map(|(file, ..)| file.clone())
    }

    /// The file of this exam in which the learner has written something, if there is one.
    pub fn written_in(&self, name: &str) -> Option<VaultPath> {
        self.files_of(&[name]).find(|(.., own)| !own.trim().is_empty()).map(|(file, ..)| file.clone())
    }

    fn files_of<'a>(
        &'a self,
        names: &'a [&str],
    ) -> impl DoubleEndedIterator<Item = &'a (VaultPath, String, String)> {
        self.files.iter().filter(|(_, name, _)| names.iter().any(|other| is_same_name(name, other)))
    }
}

fn own_text(note: &Note) -> String {
    let body = note.body().replace("\r\n", "\n");
    if BODY.starts_with(&body) { String::new() } else { body.replacen(BODY, "", 1) }
}

/// Whether the text is the beginning of an exam's properties, and no more.
fn is_stump(text: &str) -> bool {
    let opening = format!("---\n{}: 1\n", RecordKind::EXAM_KEY);
    let is_unfinished = |rest: &str| !rest.contains("\n---") && !rest.contains(BODY.trim_end());
    opening.starts_with(text) || text.strip_prefix(&opening).is_some_and(is_unfinished)
}
