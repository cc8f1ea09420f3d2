//! A named course, and the Markdown file that holds it.

use crate::base::fingerprint::Fingerprint;
use crate::base::path::{VaultPath, follow_rename};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{fold, one_line};
use crate::index::{Curriculum, RecordKind, Scope, ScopeEdit};
use crate::note::yaml::Value;
use crate::note::{Change, Note, decode};
use crate::workspace::Workspace;

const BODY: &str =
    "A course of PALEE's: where its notes come from. Without this file it offers no new notes.\n";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct CourseRecord {
    pub name: String,
    pub scope: Scope,
    /// It takes in the notes that its own link to.
    pub with_linked: bool,
    /// The paths of notes that match, and that the learner did not want.
    pub left_out: Vec<String>,
}

impl CourseRecord {
    /// Those that have topics. The record of a course that was undone lies idle, and a redo wakes it.
    pub async fn all(workspace: &Workspace) -> Result<Vec<Self>> {
        let (curriculum, mut all) = (workspace.curriculum(), Vec::<Self>::new());
        for file in
            workspace.records_in(RecordKind::COURSE_FOLDER, RecordKind::Course, RecordKind::is_course).await?
        {
            let bytes = workspace.read_own(&file.path).await?.unwrap_or_default();
            let Some(course) = decode(&bytes).and_then(Note::parse).ok().and_then(|note| Self::read(&note))
            else {
                continue;
            };
            match all.iter().position(|known| known.is_named(&course.name)) {
                // A sync's conflict copy.
                Some(known) => {
                    let mut left_out = std::mem::take(&mut all[known].left_out);
                    left_out.extend_from_slice(&course.left_out);
                    if file.path == course.file(workspace) {
                        all[known] = course;
                    }
                    all[known].left_out = left_out;
                }
                None if course.topics(&curriculum).is_empty() => {}
                None => all.push(course),
            }
        }
        Ok(all)
    }

    pub fn is_named(&self, name: &str) -> bool {
        fold(&self.name) == fold(&one_line(name))
    }

    /// By their numbers.
    pub fn topics(&self, curriculum: &Curriculum) -> Vec<usize> {
        let (topics, name) = (curriculum.topics(), fold(&self.name));
        (0..topics.len()).filter(|&at| topics[at].tracks.iter().any(|own| fold(&own.track) == name)).collect()
    }

    fn read(note: &Note) -> Option<Self> {
        note.property(RecordKind::COURSE_KEY)?.number().filter(|version| *version == 1.0)?;
        let left_out = note.property("left_out").map(|node| node.items()).unwrap_or_default();
        Some(Self {
            name: one_line(note.value("name")?.text()?),
            scope: Some(Scope::stored_in(note)).filter(|scope| *scope != Scope::default())?,
            with_linked: note.value("with_linked").and_then(|node| node.text()) == Some("true"),
            left_out: left_out.into_iter().map(String::from).collect(),
        })
    }

    fn file(&self, workspace: &Workspace) -> VaultPath {
        let name = format!("course-{}.md", &Fingerprint::of(fold(&self.name)).short()[..8]);
        workspace.settings().shared_folder().join(RecordKind::COURSE_FOLDER).join(&name)
    }

    /// Keeps whatever else the learner has written into the file.
    pub async fn save(&self, workspace: &Workspace) -> Result<()> {
        let file = self.file(workspace);
        let saving = workspace.change_records(async |writer| {
            let old = workspace.read_own(&file).await?.filter(|old| !old.is_empty());
            let text = match &old {
                None => self.written_into(&format!("---\n{}: 1\n---\n{BODY}", RecordKind::COURSE_KEY)),
                Some(old) => decode(old)
                    .ok()
                    .and_then(|old| Self::read(&Note::parse(old).ok()?).and(self.written_into(old))),
            };
            let unreadable = || {
                let message = "The course's file cannot be read, so it was kept as it is.";
                Problem::conflict(Code::RecordDiffers, message).at(&file).hint("Mend it, or delete it.")
            };
            writer.write(&file, text.ok_or_else(unreadable)?.as_bytes()).await
        });
        saving.await
    }

    fn written_into(&self, text: &str) -> Option<String> {
        let note = Note::parse(text).ok()?;
        let own = [("name", Value::text(&self.name)), ("left_out", Value::texts(&self.left_out))];
        let mut changes: Vec<_> = own
            .into_iter()
            .chain(self.scope.to_store())
            .map(|(key, value)| (key, Change::Set(value)))
            .collect();
        for (key, _) in Scope::stored_in(&note).to_store() {
            if changes.iter().all(|(kept, _)| *kept != key) {
                changes.push((key, Change::Remove));
            }
        }
        changes.push((
            "with_linked",
            if self.with_linked { Change::Restore(" true".into()) } else { Change::Remove },
        ));
        note.edit(changes).ok()?.patch.apply(text)
    }
}

/// After a folder or a note has been renamed or moved.
pub async fn follow_rename_in_courses(workspace: &Workspace, from: &str, to: &str) -> Result<()> {
    for old in CourseRecord::all(workspace).await? {
        let course = CourseRecord {
            scope: workspace.edit_scope(&old.scope, ScopeEdit::Follow { from: from.into(), to: to.into() }),
            left_out: old.left_out.iter().map(|path| follow_rename(path, from, to)).collect(),
            ..old.clone()
        };
        if course != old {
            course.save(workspace).await?;
        }
    }
    Ok(())
}
