//! An entry as a list item: words for the learner, then a comment that holds it as JSON.
//!
//! Version 1 was the JSON alone, with the event's fields beside its name.

use memchr::memmem;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::LogEntry;
use crate::base::encoding::decode;
use crate::base::path::VaultPath;
use crate::base::text::{excerpt, one_line};
use crate::note::markdown::escape;

pub const HEADER: &str = "---\npalee_log: 2\n---\n\
    What you have studied on one device. PALEE reads the comments, so leave them as they are.\n";

const OPENING: &str = "{\"version\":";
const VERSION_1: &str = "{\"version\":1,\"at\":";
const VERSION_2: &str = "{\"version\":2,";

/// Text to append to a log.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LogLine {
    pub file: VaultPath,
    pub text: String,
}

impl LogEntry {
    /// It begins with its line break, so that it never continues a line that was cut off.
    pub fn line(&self, subject: &str) -> String {
        let mut json = serde_json::to_string(self).unwrap_or_default();
        for absent in [",\"before\":null", ",\"inferred_from\":null"] {
            json = json.replace(absent, "");
        }
        // These stand only within strings, from where they could end the comment or begin a tag.
        for letter in ['%', '#', '<', '`', '$'] {
            json = json.replace(letter, &format!("\\u{:04x}", u32::from(letter)));
        }
        let subject = escape(&as_logged(subject));
        format!("\n- {} · {subject} · {} %%{VERSION_2}{}%%", self.day, self.event.in_words(), &json[1..])
    }

    /// None for any other line, a damaged one, and one of a later version.
    pub fn parse(line: &[u8]) -> Option<Self> {
        let json = &line[memmem::rfind(line, OPENING.as_bytes())?..];
        let mut reader = serde_json::Deserializer::from_slice(json);
        if json.starts_with(VERSION_2.as_bytes()) {
            return Self::deserialize(&mut reader).ok();
        }
        let mut fields = Map::deserialize(&mut reader).ok().filter(|fields| fields["version"] == 1)?;
        if let Some(name) = fields.get("event")?.as_str().filter(|name| *name != "retract") {
            let event = json!({ name: fields });
            fields.insert("event".into(), event);
        }
        serde_json::from_value(Value::Object(fields)).ok()
    }
}

/// A title as a line keeps it.
pub fn as_logged(title: &str) -> String {
    excerpt(&one_line(title)).into()
}

/// The title that the topic of a line had then. None for a line of version 1.
pub fn title_in(line: &[u8]) -> Option<String> {
    let (words, _) = decode(line).ok()?.rsplit_once(" %%{")?;
    let (escaped, _) = words.split_once(" · ")?.1.rsplit_once(" · ")?;
    let mut letters = escaped.chars();
    let unescaped = || letters.next().and_then(|it| if it == '\\' { letters.next() } else { Some(it) });
    Some(std::iter::from_fn(unescaped).collect())
}

pub fn lines(log: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', log).chain([log.len()]);
    let line = move |end: usize| log[std::mem::replace(&mut start, end + 1)..end].trim_ascii();
    ends.map(line).filter(|line| !line.is_empty())
}

/// Whether a note with these properties and this beginning of a body is a log, even if it has lost its header.
pub fn is_log_text(has_key: impl Fn(&str) -> bool, body: &str) -> bool {
    let first = body.trim_start().lines().next().unwrap_or_default();
    let is_entry = first.starts_with("- ") && first.contains(VERSION_2) && !has_key("palee_id");
    let is_header = HEADER.trim_end().strip_suffix(first).is_some_and(|above| above.ends_with('\n'));
    has_key("palee_log") || first.starts_with(VERSION_1) || is_header || is_entry
}
