//! Appends to this device's log, and reads those of all devices.

use super::data_folder::LOGS;
use crate::calendar::{Day, Now};
use crate::engine::Engine;
use crate::fingerprint::Fingerprint;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::study::log::{Event, LogEntry, Reviewed, Reviews, lines};
use crate::vault::Phase;
use crate::write::{Operation, OperationId, OperationKind};

const LINES_PER_SLICE: usize = 1_000;

/// Markdown, because Obsidian Sync leaves other kinds of text behind unless it is told otherwise.
pub(super) fn is_log(file: &VaultPath) -> bool {
    file.name().starts_with("log-") && file.has_extension("md")
}

impl Engine {
    fn log_path(&self) -> VaultPath {
        let device = Fingerprint::of(&self.vault().host().device).short();
        self.settings().data_folder.join(LOGS).join(&format!("log-{device}.md"))
    }

    pub(super) async fn require_log_inside(&self) -> Result<()> {
        self.vault().require_inside(&[&self.log_path()]).await
    }

    /// The notes have been written by now, so a failure is only worth a remark.
    pub(super) async fn log(
        &self,
        now: Now,
        operation: Option<&OperationId>,
        events: Vec<Event>,
    ) -> Option<Problem> {
        let append = async {
            self.require_log_inside().await?;
            for slice in events.chunks(LINES_PER_SLICE) {
                let line = |event: &Event| LogEntry::new(now, operation.cloned(), event.clone()).line();
                let text: String = slice.iter().map(line).collect();
                self.vault().append_own(&self.log_path(), text.as_bytes()).await?;
            }
            Ok::<_, Problem>(())
        };
        append
            .await
            .err()
            .map(|problem| problem.hint("The notes are up to date, but the log lacks this entry."))
    }

    /// For an operation that has just been undone.
    pub(in crate::engine) async fn retract(&self, undone: &Operation) -> Option<Problem> {
        match undone.kind {
            OperationKind::Review | OperationKind::Assess => {
                self.log(self.now(), Some(&undone.id), vec![Event::Retract]).await
            }
            _ => None,
        }
    }

    /// With a day, which must be today, only lines that mention it are parsed.
    pub(super) async fn logged_reviews(&self, today: Option<Day>) -> Result<Vec<Reviewed>> {
        let mention = today.map(|day| day.to_string()).unwrap_or_default();
        let mention = memchr::memmem::Finder::new(&mention);
        let mut reviews = Reviews::default();
        for file in self.records_in(LOGS, is_log).await? {
            let log = self.vault().read_own(&file.path).await?.unwrap_or_default();
            for (done, line) in lines(&log).filter(|line| mention.find(line).is_some()).enumerate() {
                if done % LINES_PER_SLICE == 0 {
                    self.vault().checkpoint(Phase::Preparing, 0, 0).await?;
                }
                LogEntry::parse(line).into_iter().for_each(|entry| reviews.add(entry));
            }
        }
        Ok(reviews.standing())
    }
}
