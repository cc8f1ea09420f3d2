//! Finds the roadmap in a file: the whole of it, its frontmatter, a fenced block, or a list of links.

use std::borrow::Cow;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::outline::{Likeness, Outline};
use super::{Roadmap, entries, list};
use crate::limits;
use crate::note::{Layout, decode, markdown};
use crate::problem::{Problem, Result};
use crate::text::{BYTE_ORDER_MARK, line_at, one_line};

/// YAML that might be the roadmap, with the number of lines above it.
struct Candidate<'a> {
    yaml: Cow<'a, str>,
    lines_above: u32,
}

impl Candidate<'_> {
    fn is_roadmap(&self) -> bool {
        names_topics(&self.yaml)
            && Outline::of(&self.yaml).is_ok_and(|outline| outline.likeness == Likeness::Roadmap)
    }
}

/// `file_name` is None for pasted text. An error means that no roadmap could be made out at all.
pub fn read(file_name: Option<&str>, bytes: &[u8]) -> Result<Roadmap> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let text = decode_any(bytes)?;
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let (stem, extension) =
        file_name.map_or(("Pasted roadmap", ""), |name| name.rsplit_once('.').unwrap_or((name, "")));
    let is_yaml = ["yaml", "yml"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        // Saved with the fence that it was copied in, it is Markdown all the same.
        && !text.trim_start().starts_with("```");
    let whole = Candidate { yaml: text.into(), lines_above: 0 };
    let candidates: Vec<_> = if is_yaml { vec![whole] } else { in_markdown(text).chain([whole]).collect() };

    let mut best: Option<(Outline, usize)> = None;
    let mut fault = None;
    for (place, candidate) in candidates.iter().enumerate() {
        // Read as YAML, the whole of a Markdown file only repeats the fault of its block, less clearly.
        let is_last_resort = place > 0 && place + 1 == candidates.len();
        match Outline::of(&candidate.yaml) {
            Ok(outline) if best.as_ref().is_none_or(|(best, _)| outline.likeness > best.likeness) => {
                best = Some((outline, place));
            }
            Err(problem)
                if is_yaml || (names_topics(&candidate.yaml) && !(is_last_resort && best.is_some())) =>
            {
                fault.get_or_insert(problem.below(candidate.lines_above));
            }
            _ => {}
        }
        if fault.is_some() || best.as_ref().is_some_and(|(best, _)| best.likeness == Likeness::Roadmap) {
            break;
        }
    }
    let has_entries = best.as_ref().is_some_and(|(best, _)| best.likeness == Likeness::Roadmap);
    if !is_yaml && !has_entries && list::is_marked(text) {
        return list::read(text, &one_line(stem));
    }
    match (best, fault) {
        (_, Some(problem)) => Err(problem),
        (Some((outline, place)), _) if outline.likeness > Likeness::None => {
            let mut roadmap = entries::read(&outline, candidates[place].lines_above, &one_line(stem))?;
            if file_name.is_none() && roadmap.title == stem {
                let untitled =
                    Problem::invalid(format!("The roadmap has no title, so its track is \"{stem}\"."));
                roadmap.warnings.push(untitled.hint("Add a line such as \"title: Biology\"."));
            }
            let later =
                candidates[place + 1..].iter().filter(|other| other.lines_above > 0 && other.is_roadmap());
            roadmap.warnings.extend(later.take(1).map(|other| {
                Problem::invalid("This second list of topics was ignored.")
                    .on_line(other.lines_above + 1)
                    .hint("Keep all topics in one block.")
            }));
            Ok(roadmap)
        }
        _ => Err(no_topics()),
    }
}

pub(super) fn no_topics() -> Problem {
    Problem::usage("There is no list of topics in it.").hint(
        "A roadmap has \"topics:\" and under it entries with an id, a title and a path: \
         as a YAML file, in a note's properties, or in a yaml code block. \
         Or it is a note with the property \"palee_roadmap: true\" and a list of links.",
    )
}

/// Whether a note holds a roadmap. Quick for those that do not.
pub fn is_roadmap(note: &str) -> bool {
    let bytes = note.as_bytes();
    let ends_key = |colon: usize| {
        let key = bytes[..colon].strip_suffix(b"\"").unwrap_or(&bytes[..colon]);
        key.last_chunk::<6>().is_some_and(|word| word.eq_ignore_ascii_case(b"topics"))
    };
    list::is_marked(note)
        || (memchr::memchr_iter(b':', bytes).any(ends_key)
            && in_markdown(note).any(|block| block.is_roadmap()))
}

/// Whether a YAML file might be a roadmap, even a broken one. It is not parsed.
pub fn may_be_roadmap(yaml: &[u8]) -> bool {
    let text = decode_any(yaml).unwrap_or_else(|_| String::from_utf8_lossy(yaml));
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let has_telling_key = || {
        let before_colons = text.split(':').map(|before| before.trim_end_matches([' ', '"', '\'']));
        let mut keys = before_colons
            .filter_map(|before| before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next());
        keys.any(|key| key.eq_ignore_ascii_case("id") || key.eq_ignore_ascii_case("path"))
    };
    names_topics(text) && has_telling_key()
}

fn names_topics(yaml: &str) -> bool {
    yaml.lines().any(|line| {
        let key = line.split_once(':').map_or("", |(key, _)| key);
        key.trim_matches([' ', '\t', '"', '\'', '{']).eq_ignore_ascii_case("topics")
    }) || yaml.contains("\"topics\":")
}

fn in_markdown(text: &str) -> impl Iterator<Item = Candidate<'_>> {
    let layout = Layout::of(text).ok();
    let body = layout.as_ref().map_or(0, |layout| layout.body);
    let frontmatter = layout.and_then(|layout| layout.block);
    let frontmatter = frontmatter.map(|block| Candidate { yaml: text[block].into(), lines_above: 1 });

    let has_fence = text[body..].contains("```") || text[body..].contains("~~~");
    let mut events = markdown::parser(if has_fence { &text[body..] } else { "" }).into_offset_iter();
    let (mut counted, mut lines_above) = (0, 1);
    let fences = std::iter::from_fn(move || {
        let (_, fence) = events.find(|(event, _)| opens_yaml(event))?;
        let mut yaml = String::new();
        for (event, _) in events.by_ref().take_while(|(event, _)| *event != Event::End(TagEnd::CodeBlock)) {
            if let Event::Text(lines) = event {
                yaml += &lines;
            }
        }
        lines_above += line_at(&text.as_bytes()[counted..], body + fence.start - counted) - 1;
        counted = body + fence.start;
        Some(Candidate { yaml: yaml.into(), lines_above })
    });
    frontmatter.into_iter().chain(fences)
}

fn opens_yaml(event: &Event) -> bool {
    let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { return false };
    let language = info.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
    language.eq_ignore_ascii_case("yaml") || language.eq_ignore_ascii_case("yml")
}

/// A roadmap is only read, so the UTF-16 that PowerShell and Notepad save can be accepted.
fn decode_any(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return decode(bytes).map(Cow::from),
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units)
        .map(Cow::from)
        .map_err(|_| Problem::usage("The file is neither UTF-8 nor UTF-16."))
}
