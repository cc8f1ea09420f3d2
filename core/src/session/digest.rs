//! `hot.md` and `index.md`, which are rebuilt from the records.

use std::fmt::Write;

use super::record::file_text;
use super::store::all_sessions;
use super::{Records, Session};
use crate::base::calendar::Day;
use crate::base::encoding::decode_lossy;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::one_line;
use crate::note::markdown::escape;
use crate::note::yaml::Value;
use crate::workspace::settings::default_data_folder;
use crate::workspace::{RecordWriter, Workspace};

pub(super) const HOT_WORDS: usize = 250;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Digest {
    /// Where the learner left off.
    Hot,
    Index,
}

impl Digest {
    pub const ALL: [Self; 2] = [Self::Hot, Self::Index];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Hot => "hot.md",
            Self::Index => "index.md",
        }
    }

    /// Whether a file of that name may be overwritten, and is not a note of the learner's.
    pub fn is_ours(self, text: &str) -> bool {
        let mark = if self == Self::Hot { "H-active" } else { "session_index" };
        text.trim().is_empty() || (text.contains(mark) && text.contains("palee_schema"))
    }

    /// Outside `.palee`, an `index.md` may well be the learner's.
    pub fn is_the_learners(self, file: &VaultPath, text: &str) -> bool {
        file.parent() != default_data_folder() && !self.is_ours(text)
    }

    pub async fn may_overwrite(self, workspace: &Workspace, file: &VaultPath) -> Result<bool> {
        let bytes = workspace.read_own(file).await?.unwrap_or_default();
        Ok(!self.is_the_learners(file, &decode_lossy(&bytes)))
    }

    /// Gives those that it wrote.
    pub async fn write_both(workspace: &Workspace, writer: &RecordWriter<'_>) -> Result<Vec<Self>> {
        let (records, mut written) = (all_sessions(workspace).await?, Vec::new());
        for digest in Self::ALL {
            let file = workspace.settings().data_folder.join(digest.file_name());
            if digest.may_overwrite(workspace, &file).await? {
                writer.write(&file, digest.text(&records, workspace.today()).as_bytes()).await?;
                written.push(digest);
            }
        }
        Ok(written)
    }

    /// What to tell the learner after a rebuild.
    pub fn rebuilt(written: &[Self], folder: &VaultPath) -> String {
        match written {
            [] => format!("Rebuilt nothing: hot.md and index.md in {folder} are your own."),
            [only] => {
                let other = if *only == Self::Hot { Self::Index } else { Self::Hot };
                format!(
                    "Rebuilt {} in {folder}. Left your own {} as it is.",
                    only.file_name(),
                    other.file_name()
                )
            }
            _ => format!("Rebuilt hot.md and index.md in {folder}."),
        }
    }

    fn text(self, records: &Records, today: Day) -> String {
        let completed: Vec<_> = records.completed().map(|record| &record.session).collect();
        let updated = ("updated_at", Value::date(today));
        if self == Self::Index {
            return file_text(
                &[("type", Value::text("session_index")), updated],
                &index(&completed, records.unreadable.len()),
            );
        }
        let properties = [
            ("memory_id", Value::text("H-active")),
            ("last_session", completed.first().map_or(Value::Null, |last| Value::text(&last.sitting().id))),
            ("active_topic", records.topics().next().map_or(Value::Null, Value::text)),
            updated,
        ];
        let body = completed.first().map(|last| first_words(last.body()));
        file_text(&properties, body.as_deref().unwrap_or("No learning history recorded yet.\n"))
    }
}

fn first_words(body: String) -> String {
    let words: Vec<_> = body.split_whitespace().take(HOT_WORDS + 1).collect();
    if words.len() > HOT_WORDS { words[..HOT_WORDS].join(" ") + "...\n" } else { body }
}

fn index(completed: &[&Session], unreadable: usize) -> String {
    let mut body = format!("# PALEE Session Index\n\nTotal Sessions: {}\n\n", completed.len());
    for sitting in completed.iter().map(|session| session.sitting()) {
        let (topic, started) = (escape(&one_line(sitting.topic.as_str())), sitting.started.to_string());
        writeln!(body, "- [[{}]] - Topic: {topic} ({})", sitting.id, &started[..10]).ok();
    }
    if completed.is_empty() {
        body += "No confirmed sessions recorded.\n";
    }
    if unreadable > 0 {
        writeln!(body, "\nSkipped (unreadable or unsupported schema): {unreadable}").ok();
    }
    body
}
