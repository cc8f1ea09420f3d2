//! What a planner is handed: it opens notes fresh from the disk, and gathers edits and log entries.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::guards::{Consent, Links};
use super::{NewNotes, OpenNote, Workspace};
use crate::base::id::OperationId;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::log::{Event, LogEntry, LogLine};
use crate::note::decode;
use crate::vault::{FileInfo, Phase};
use crate::write::history::{HistoryEntry, TakenBack, Undid};
use crate::write::{Edit, Operation, Plan};

pub struct Planner<'w> {
    workspace: &'w Workspace,
    /// None in a preview, which checks each edit and keeps none.
    edits: Option<RefCell<Vec<Edit>>>,
    /// One that names no operation is about this one.
    entries: RefCell<Vec<LogEntry>>,
    /// Those that bring their own time and operation.
    earlier_lines: RefCell<Vec<LogLine>>,
    taken_back: RefCell<Option<TakenBack>>,
    undoes: RefCell<Option<OperationId>>,
    pub(super) consent: Cell<Consent>,
    is_one_by_one: Cell<bool>,
}

impl<'w> Planner<'w> {
    pub(super) fn for_change(workspace: &'w Workspace) -> Self {
        Self { edits: Some(RefCell::default()), ..Self::for_preview(workspace) }
    }

    pub(super) fn for_preview(workspace: &'w Workspace) -> Self {
        Self {
            workspace,
            edits: None,
            entries: RefCell::default(),
            earlier_lines: RefCell::default(),
            taken_back: RefCell::default(),
            undoes: RefCell::default(),
            consent: Cell::new(Consent::NotOffered),
            is_one_by_one: Cell::default(),
        }
    }

    /// The note of the topic that the learner names by id, path, link or title.
    pub async fn open_topic(&self, typed: &str) -> Result<OpenNote<'_>> {
        self.open(&self.workspace.path_of_topic(typed).await?).await
    }

    /// Like [`Self::open_topic`], with the study that the log has. New study would otherwise bury it.
    pub async fn open_for_study(&self, typed: &str) -> Result<OpenNote<'_>> {
        let mut file = self.open_topic(typed).await?;
        file.caught_up = self.workspace.caught_up(&file.path, file.text()).await?;
        Ok(file)
    }

    pub async fn open(&self, path: &VaultPath) -> Result<OpenNote<'_>> {
        let text = self.workspace.read_note(path).await?;
        let file = self.workspace.file_at(path);
        let links = Links::above(self.workspace, std::slice::from_ref(&file)).await?;
        Ok(OpenNote::new(self, &file, &links, text.into()))
    }

    /// Hands `visit` the number of each of `files`, and its note or the reason why it cannot be read.
    pub async fn open_each(
        &self,
        files: &[FileInfo],
        phase: Phase,
        mut visit: impl FnMut(usize, Result<OpenNote>),
    ) -> Result<()> {
        let links = Links::above(self.workspace, files).await?;
        let open = |number: usize, read: Result<&[u8]>| {
            let file = &files[number];
            let text = read.and_then(decode).map_err(|problem| problem.at(&file.path));
            visit(number, text.map(|text| OpenNote::new(self, file, &links, text.into())));
        };
        self.workspace.read_each(files, phase, open).await
    }

    /// `folders` has, for each note that will be created, the folders to make for it, the outermost first.
    pub async fn new_notes(&self, folders: &[&[VaultPath]]) -> Result<NewNotes<'_>> {
        NewNotes::new(self, self.workspace, folders).await
    }

    /// For a command that asks whether it may replace values of the learner's own. Without this, none are.
    pub fn may_replace_own_values(&self, agreed: bool) {
        self.consent.set(if agreed { Consent::Given } else { Consent::Withheld });
    }

    /// Lets each edit stand or fall alone.
    pub fn one_by_one(&self) {
        self.is_one_by_one.set(true);
    }

    pub fn log(&self, event: Event) {
        self.entries.borrow_mut().push(LogEntry::new(self.workspace.now(), None, event));
    }

    /// Takes back what `operation` wrote to the log.
    pub fn retract(&self, operation: &OperationId) {
        self.entries.borrow_mut().push(LogEntry::new(
            self.workspace.now(),
            Some(operation.clone()),
            Event::Retract,
        ));
    }

    /// Writes an entry that has its time and its operation already. `title` is for a topic that the index lacks.
    pub fn log_again(&self, entry: &LogEntry, title: Option<&str>) {
        let line = match title {
            Some(title) => self.workspace.line_about(entry, title),
            None => self.workspace.line_of(entry, ""),
        };
        self.earlier_lines.borrow_mut().push(line);
    }

    /// Makes this an undo, which takes `operations` out of the history. A redo brings back them and `log`.
    pub fn undoes(&self, label: &str, operations: Vec<OperationId>, log: Vec<LogEntry>) {
        self.taken_back.replace(Some(TakenBack { undid: Undid { label: label.into(), operations }, log }));
    }

    /// Makes this a redo, which takes `undo` out of the history and puts back what that took out.
    pub fn redoes(&self, undo: &HistoryEntry) {
        self.undoes.replace(Some(undo.operation.id.clone()));
    }

    pub(super) fn add(&self, edit: impl FnOnce() -> Option<Edit>) {
        if let Some(edits) = &self.edits {
            edits.borrow_mut().extend(edit());
        }
    }

    pub(super) fn workspace(&self) -> &Workspace {
        self.workspace
    }

    pub(super) fn is_one_by_one(&self) -> bool {
        self.is_one_by_one.get()
    }

    pub(super) fn into_plan(self, operation: &Operation) -> Plan {
        let edits = self.edits.unwrap_or_default().into_inner();
        let curriculum = self.workspace.curriculum();
        let studied = if self.entries.borrow().is_empty() { &[] } else { &edits[..] };
        let edited: HashMap<_, _> =
            studied.iter().filter_map(|edit| Some((edit.topic()?.clone(), edit.path.clone()))).collect();
        let line = |mut entry: LogEntry| {
            entry.operation.get_or_insert_with(|| operation.id.clone());
            // Of two notes with one id, the line names the one that was studied.
            match entry.event.topic().and_then(|id| edited.get(id)).and_then(|path| curriculum.at(path)) {
                Some(number) => self.workspace.line_about(&entry, &curriculum.topics()[number].title),
                None => self.workspace.line_of(&entry, &operation.label),
            }
        };
        Plan {
            groups: match self.is_one_by_one.get() {
                true => edits.into_iter().map(|edit| vec![edit]).collect(),
                false => vec![edits],
            },
            log: self.entries.into_inner().into_iter().map(line).chain(self.earlier_lines.take()).collect(),
            taken_back: self.taken_back.into_inner(),
            undoes: self.undoes.into_inner(),
        }
    }
}
