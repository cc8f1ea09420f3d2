//! Finds the roadmap in a file: the whole of it, its frontmatter, a fenced block, or a list of links.

use std::borrow::Cow;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::document::{Document, Resemblance};
use super::{Roadmap, entries, list};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{line_at, one_line};
use crate::base::{encoding, limits};
use crate::note::{Layout, markdown};
use crate::vault::Pacer;
use crate::workspace::Workspace;

/// Of pasted text that names none.
pub const PASTED_TITLE: &str = "Pasted roadmap";
const YAML: [&str; 2] = ["yaml", "yml"];

/// YAML that might be the roadmap, with the number of lines above it.
struct Candidate<'a> {
    yaml: Cow<'a, str>,
    lines_above: u32,
    is_frontmatter: bool,
}

impl Candidate<'_> {
    fn is_roadmap(&self) -> bool {
        has_topics_key(&self.yaml)
            && Pacer::at_once(async |pacer| Document::of(&self.yaml, pacer).await)
                .is_ok_and(|document| document.resemblance == Resemblance::Roadmap)
    }
}

/// Like [`read`], and lets the shell paint and cancel.
pub async fn read_in_slices(workspace: &Workspace, file_name: Option<&str>, bytes: &[u8]) -> Result<Roadmap> {
    read_at(workspace.pacer(), file_name, bytes).await
}

/// `file_name` is None for pasted text. An error means that no roadmap could be made out at all.
pub fn read(file_name: Option<&str>, bytes: &[u8]) -> Result<Roadmap> {
    Pacer::at_once(async |pacer| read_at(pacer, file_name, bytes).await)
}

async fn read_at(pacer: Pacer<'_>, file_name: Option<&str>, bytes: &[u8]) -> Result<Roadmap> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let bytes = encoding::to_utf8(bytes)?;
    let text = encoding::without_mark(encoding::decode(&bytes)?);
    pacer.checkpoint().await?;
    let (stem, extension) =
        file_name.map_or((PASTED_TITLE, ""), |name| name.rsplit_once('.').unwrap_or((name, "")));
    let is_yaml = YAML.iter().any(|known| extension.eq_ignore_ascii_case(known))
        // A `.yaml` file that was saved with its code fence, or with a chat's whole reply, is read as Markdown.
        && !text.trim_start().starts_with("```")
        && !text.lines().any(|line| line.starts_with("```") || line.starts_with("~~~"));
    let whole = Candidate { yaml: text.into(), lines_above: 0, is_frontmatter: false };
    let has_yaml_block = || yaml_blocks(text, &YAML).any(|block| has_topics_key(&block.yaml));
    let candidates: Vec<_> = match () {
        () if is_yaml => vec![whole],
        () if has_yaml_block() => yaml_blocks(text, &YAML).chain([whole]).collect(),
        () => yaml_blocks(text, &["yaml", "yml", "json", "jsonc", ""]).chain([whole]).collect(),
    };

    pacer.checkpoint().await?;
    let mut best: Option<(Document, usize)> = None;
    let mut fault = None;
    for (index, candidate) in candidates.iter().enumerate() {
        // If a block was valid YAML, it is no fault that the Markdown around it is not.
        let is_whole_markdown_file = index > 0 && index + 1 == candidates.len();
        match Document::of(&candidate.yaml, pacer).await {
            Err(problem) if problem.code == Code::Cancelled => return Err(problem),
            Ok(document) if best.as_ref().is_none_or(|(best, _)| document.resemblance > best.resemblance) => {
                best = Some((document, index));
            }
            Err(problem)
                if is_yaml
                    || (has_topics_key(&candidate.yaml) && !(is_whole_markdown_file && best.is_some())) =>
            {
                fault.get_or_insert(problem.below(candidate.lines_above));
            }
            _ => {}
        }
        if fault.is_some() || best.as_ref().is_some_and(|(best, _)| best.resemblance == Resemblance::Roadmap)
        {
            break;
        }
    }
    let has_entries = best.as_ref().is_some_and(|(best, _)| best.resemblance == Resemblance::Roadmap);
    if !is_yaml && !has_entries && list::is_marked(text) {
        return list::read(text, &one_line(stem));
    }
    match (best, fault) {
        (_, Some(problem)) => Err(problem),
        (Some((document, index)), _) if document.resemblance > Resemblance::None => {
            let Candidate { lines_above, is_frontmatter, .. } = candidates[index];
            let mut roadmap =
                entries::read(&document, lines_above, is_frontmatter, &one_line(stem), pacer).await?;
            if file_name.is_none() && roadmap.title == stem {
                let untitled = Problem::invalid(
                    Code::UntitledRoadmap,
                    format!("The roadmap has no title, so its track is \"{stem}\"."),
                );
                roadmap.warnings.push(untitled.hint("Add a line such as \"title: Biology\"."));
            }
            let later =
                candidates[index + 1..].iter().filter(|other| other.lines_above > 0 && other.is_roadmap());
            roadmap.warnings.extend(later.take(1).map(|other| {
                Problem::invalid(Code::IgnoredList, "This second list of topics was ignored.")
                    .on_line(other.lines_above + 1)
                    .hint("Keep all topics in one block.")
            }));
            Ok(roadmap)
        }
        _ => Err(no_topics()),
    }
}

pub(super) fn no_topics() -> Problem {
    Problem::usage(Code::NoRoadmap, "There is no list of topics in it.").hint(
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
            && yaml_blocks(note, &YAML).any(|block| block.is_roadmap()))
}

/// Whether a YAML file might be a roadmap, even a broken one. It is not parsed.
pub fn may_be_roadmap(yaml: &[u8]) -> bool {
    let Ok(yaml) = encoding::to_utf8(yaml) else { return false };
    let text = encoding::decode_lossy(&yaml);
    let has_id_or_path_key = || {
        let before_colons = text.split(':').map(|before| before.trim_end_matches([' ', '"', '\'']));
        let mut keys = before_colons
            .filter_map(|before| before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next());
        keys.any(|key| key.eq_ignore_ascii_case("id") || key.eq_ignore_ascii_case("path"))
    };
    has_topics_key(&text) && has_id_or_path_key()
}

fn has_topics_key(yaml: &str) -> bool {
    yaml.lines().any(|line| {
        let key = line.split_once(':').map_or("", |(key, _)| key);
        key.trim_matches([' ', '\t', '"', '\'', '{']).eq_ignore_ascii_case("topics")
    }) || yaml.contains("\"topics\":")
}

/// A note's frontmatter, then each of its code blocks in one of these languages.
fn yaml_blocks<'a>(text: &'a str, languages: &'a [&str]) -> impl Iterator<Item = Candidate<'a>> {
    let layout = Layout::of(text).ok();
    let body = layout.as_ref().map_or(0, |layout| layout.body);
    let frontmatter = layout.and_then(|layout| layout.block);
    let frontmatter =
        frontmatter.map(|block| Candidate { yaml: text[block].into(), lines_above: 1, is_frontmatter: true });

    let has_fence = text[body..].contains("```") || text[body..].contains("~~~");
    let mut events = markdown::parser(if has_fence { &text[body..] } else { "" }).into_offset_iter();
    let (mut counted, mut lines_above) = (0, 1);
    let fences = std::iter::from_fn(move || {
        let (_, fence) = events.find(|(event, _)| opens_block(event, languages))?;
        let mut yaml = String::new();
        for (event, _) in events.by_ref().take_while(|(event, _)| *event != Event::End(TagEnd::CodeBlock)) {
            if let Event::Text(lines) = event {
                yaml += &lines;
            }
        }
        lines_above += line_at(&text.as_bytes()[counted..], body + fence.start - counted) - 1;
        counted = body + fence.start;
        Some(Candidate { yaml: yaml.into(), lines_above, is_frontmatter: false })
    });
    frontmatter.into_iter().chain(fences)
}

fn opens_block(event: &Event, languages: &[&str]) -> bool {
    let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { return false };
    let language = info.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
    languages.iter().any(|known| language.eq_ignore_ascii_case(known))
}
