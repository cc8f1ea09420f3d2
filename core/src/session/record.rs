//! A study session, and the Markdown file that holds it.

use std::fmt::Write;

use crate::base::calendar::Instant;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::note::yaml::{Node, Style, Value};
use crate::note::{Change, Note};
use crate::topic::{SCHEMA, Schema, TopicId, keys};

pub const DRAFT_PREFIX: &str = "DRAFT-";
const AWAY: &str = "away_minutes";
const DRAFT_HEADING: &str = "# Draft Session: ";
/// The command-line tool writes this, and a draft's file name, into the session that used the draft.
const CHECKPOINT: &str = "Draft checkpoint: ";

#[derive(Debug, Clone, PartialEq)]
pub enum Session {
    /// Running, or interrupted.
    Draft(Sitting),
    Completed {
        sitting: Sitting,
        ended: Instant,
    },
}

/// What a session has, ended or not.
#[derive(Debug, Clone, PartialEq)]
pub struct Sitting {
    /// Also the name of its file.
    pub id: String,
    pub topic: TopicId,
    pub started: Instant,
    /// Long breaks, such as the night before it was resumed.
    pub away_minutes: u32,
    pub notes: String,
    /// Lines that someone else added to a draft's properties.
    pub own_properties: String,
    /// The draft whose heading its body has. The command-line tool copies that when it saves one.
    pub saved_from: Option<String>,
}

impl Sitting {
    pub fn begin(topic: TopicId, now: Instant, random: u16) -> Self {
        Self {
            id: format!("{DRAFT_PREFIX}{}", id_of(now, random)),
            topic,
            started: now,
            away_minutes: 0,
            notes: String::new(),
            own_properties: String::new(),
            saved_from: None,
        }
    }

    /// The id of this draft once it has ended: always the same, so that ending it twice makes one record.
    pub fn completed_id(&self) -> String {
        let suffix = self.id.rsplit('-').next().and_then(|suffix| u32::from_str_radix(suffix, 16).ok());
        id_of(self.started, suffix.unwrap_or(0) as u16)
    }

    /// The ids of the drafts that the command-line tool marked as used by this session.
    pub fn checkpoints(&self) -> impl Iterator<Item = &str> {
        let ends_id = |letter: char| !letter.is_ascii_alphanumeric() && letter != '-';
        self.notes.split(CHECKPOINT).skip(1).filter_map(move |rest| rest.split(ends_id).next())
    }

    /// The last line that the learner wrote.
    pub fn last_words(&self) -> &str {
        let is_learners = |line: &&str| !line.trim().is_empty() && !line.contains(CHECKPOINT);
        self.notes.lines().rfind(is_learners).unwrap_or_default()
    }

    pub fn add_notes(&mut self, more: &str) {
        let gap = if self.notes.is_empty() { "" } else { "\n" };
        self.notes = tidy(&[&self.notes, gap, more].concat());
    }

    /// Takes `typed` for the notes, and below it what someone else has written `meanwhile`, which it gives.
    pub fn rewrite_notes(&mut self, typed: &str, meanwhile: &str) -> Option<String> {
        let theirs = tidy(meanwhile.strip_prefix(&self.notes).unwrap_or(meanwhile));
        let is_cut_off = self.notes.starts_with(meanwhile);
        self.notes = tidy(typed);
        let as_lines = |text: &str| format!("\n{text}\n");
        let is_new = !is_cut_off && !theirs.is_empty() && !as_lines(&self.notes).contains(&as_lines(&theirs));
        is_new.then_some(theirs).inspect(|theirs| self.add_notes(theirs))
    }
}

pub fn id_of(started: Instant, suffix: u16) -> String {
    format!("S-{}-{suffix:04x}", started.compact())
}

fn tidy(notes: &str) -> String {
    notes.replace("\r\n", "\n").trim_start_matches('\n').trim_end().to_owned()
}

impl Session {
    pub fn is_record(file: &VaultPath) -> bool {
        file.has_extension("md") && file.name().trim_start_matches(DRAFT_PREFIX).starts_with("S-")
    }

    /// The file's name says whether it is a draft, because an early tool gave drafts an end.
    pub fn read(file: &VaultPath, note: &Note) -> Result<Self> {
        Schema::refuse_newer(note)?;
        let heading = note.body().lines().find_map(|line| line.strip_prefix(DRAFT_HEADING));
        let is_draft = file.name().starts_with(DRAFT_PREFIX);
        let sitting = Sitting {
            id: file.stem().to_owned(),
            topic: TopicId::new(text_under(note, "topic_id")?),
            started: instant_under(note, "started_at")?,
            away_minutes: note.property(AWAY).and_then(Node::number).unwrap_or_default() as u32,
            notes: notes_in(note.body()),
            own_properties: is_draft.then(|| own_properties(note)).flatten().unwrap_or_default(),
            saved_from: heading.map(|id| id.trim().to_owned()),
        };
        Ok(match is_draft {
            true => Self::Draft(sitting),
            false => Self::Completed { sitting, ended: instant_under(note, "ended_at")? },
        })
    }

    pub fn sitting(&self) -> &Sitting {
        let (Self::Draft(sitting) | Self::Completed { sitting, .. }) = self;
        sitting
    }

    pub fn ended(&self) -> Option<Instant> {
        match self {
            Self::Draft(_) => None,
            Self::Completed { ended, .. } => Some(*ended),
        }
    }

    /// Without its breaks. None for a draft.
    pub fn minutes(&self) -> Option<u32> {
        let whole = (self.ended()?.0 - self.sitting().started.0 + 30_000) / 60_000;
        Some(u32::try_from(whole).unwrap_or(0).saturating_sub(self.sitting().away_minutes))
    }

    pub fn status(&self) -> &'static str {
        if self.ended().is_some() { "completed" } else { "draft" }
    }

    pub fn body(&self) -> String {
        let Sitting { id, notes, .. } = self.sitting();
        match self {
            // With no final line break, more notes only ever lengthen the file.
            Self::Draft(_) => format!("{DRAFT_HEADING}{id}\n\n{notes}"),
            Self::Completed { .. } => format!("# Session: {id}\n\n{notes}").trim_end().to_owned() + "\n",
        }
    }

    pub fn text(&self) -> String {
        let sitting = self.sitting();
        let mut properties = vec![
            ("session_id", Value::text(&sitting.id)),
            ("topic_id", Value::text(&sitting.topic)),
            ("started_at", Value::text(sitting.started)),
            ("ended_at", self.ended().map_or(Value::Null, Value::text)),
            ("status", Value::text(self.status())),
        ];
        if sitting.away_minutes > 0 {
            properties.push((AWAY, sitting.away_minutes.into()));
            // The command-line tool's key, for readers that would otherwise subtract the two times.
            properties.extend(self.minutes().map(|minutes| ("duration_minutes", minutes.into())));
        }
        format!("{}{}---\n{}", opening(&properties), sitting.own_properties, self.body())
    }
}

pub(super) fn text_under<'n>(note: &'n Note, key: &str) -> Result<&'n str> {
    note.property(key)
        .and_then(Node::text)
        .ok_or_else(|| Problem::invalid(Code::BadSessionRecord, format!("{key} is missing.")))
}

pub(super) fn instant_under(note: &Note, key: &str) -> Result<Instant> {
    Instant::parse(text_under(note, key)?).ok_or_else(|| Problem {
        line: note.line_of(key),
        ..Problem::invalid(Code::BadSessionRecord, format!("{key} is not a time with its zone."))
            .hint("Write it like 2027-01-09T12:00:00Z.")
    })
}

pub(super) fn file_text(properties: &[(&str, Value)], body: &str) -> String {
    opening(properties) + "---\n" + body
}

fn opening(properties: &[(&str, Value)]) -> String {
    let mut text = format!("---\n{}: {SCHEMA}\n", keys::SCHEMA);
    for (key, value) in properties {
        writeln!(text, "{key}: {}", value.spell(Style::Block)).ok();
    }
    text
}

fn own_properties(draft: &Note) -> Option<String> {
    let ours = [keys::SCHEMA, "session_id", "topic_id", "started_at", "ended_at", "status", AWAY];
    let rest = draft.edit(ours.map(|key| (key, Change::Remove))).ok()?.patch.apply(draft.text())?;
    let lines = Note::parse(&rest).ok()?.yaml().replace("\r\n", "\n");
    // What is left of a map in braces could not follow our lines.
    let fits = Note::parse(&format!("{}{lines}---\n", opening(&[]))).is_ok();
    fits.then_some(lines)
}

/// A session that the command-line tool saved from a draft has both headings.
fn notes_in(body: &str) -> String {
    let notes = ["# Session: S-", "# Draft Session: DRAFT-"].iter().fold(body, |text, heading| {
        let line = text.trim_start().strip_prefix(heading);
        line.map_or(text, |line| line.split_once('\n').map_or("", |(_, rest)| rest))
    });
    tidy(notes)
}
