//! A roadmap as a list of links, in a note marked `palee_roadmap: true`.
//!
//! Each linked note needs the one before it. A heading below the title starts a new chain.

use std::collections::HashMap;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::{Entry, Lines, NewIds, Roadmap};
use crate::base::limits;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, line_at, one_line};
use crate::index::{Index, Names};
use crate::note::{Note, linked_note, markdown, may_have_own_key};
use crate::topic::{Reference, keys};

const MARKER_KEY: &str = "palee_roadmap";

#[derive(Debug, Clone)]
pub struct ListedLink {
    target: String,
    line: u32,
    starts_chain: bool,
}

/// An item of a list, while it is being read.
#[derive(Default)]
struct ListItem {
    is_task: bool,
    links: usize,
}

pub fn is_marked(text: &str) -> bool {
    let is_true = |note: Note| {
        note.property(MARKER_KEY)
            .and_then(|node| node.text())
            .is_some_and(|word| word.eq_ignore_ascii_case("true"))
    };
    may_have_own_key(text, MARKER_KEY) && Note::parse(text).is_ok_and(is_true)
}

/// Gives a roadmap with `links` but no `entries`, which need the vault: see [`Roadmap::with_links_resolved`].
pub fn read(text: &str, default_title: &str) -> Result<Roadmap> {
    let note = Note::parse(text)?;
    let title = note.filled(keys::TITLE).and_then(|node| node.text_or_link());
    let mut roadmap =
        Roadmap { title: title.map_or(default_title.into(), |own| one_line(&own)), ..Roadmap::default() };
    let shown = markdown::without_comments(note.body());
    let mut lines = LineFinder { text, at: text.len() - note.body().len(), line: 0 };
    lines.line = line_at(text.as_bytes(), lines.at);
    let (mut items, mut starts_chain) = (Vec::new(), true);
    for (event, span) in markdown::parser(&shown).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { level, .. }) if level > HeadingLevel::H1 => starts_chain = true,
            Event::Start(Tag::Item) => items.push(ListItem::default()),
            Event::End(TagEnd::Item) => drop(items.pop()),
            Event::TaskListMarker(_) => items.last_mut().into_iter().for_each(|item| item.is_task = true),
            _ => {}
        }
        let Some(target) = linked_note(&event) else { continue };
        let line = lines.next(&shown[span]);
        let Some(item) = items.last_mut() else { continue };
        if item.is_task {
            roadmap.warnings.push(
                Problem::invalid(
                    Code::DoubtfulLink,
                    format!("\"{}\" is in a task, and was ignored.", excerpt(&target)),
                )
                .on_line(line)
                .hint("Remove the checkbox to make it a topic."),
            );
            continue;
        }
        if roadmap.links.len() == limits::ROADMAP_TOPICS {
            return Err(limits::too_many_topics());
        }
        item.links += 1;
        if item.links == 2 {
            let message = format!("This item has several links, so \"{}\" is a step too.", excerpt(&target));
            let hint = "If it is only an aside, move it out of the list.";
            roadmap.warnings.push(Problem::invalid(Code::DoubtfulLink, message).on_line(line).hint(hint));
        }
        roadmap.links.push(ListedLink { target, line, starts_chain: std::mem::take(&mut starts_chain) });
    }
    if roadmap.links.is_empty() {
        return Err(Problem::usage(Code::NoRoadmap, "It is marked as a roadmap, but lists no links.")
            .hint("List its notes in order, such as \"- [[Limits]]\", without checkboxes."));
    }
    Ok(roadmap)
}

/// Finds each link's line in the original file. The parser's offsets are into a copy without comments.
struct LineFinder<'a> {
    text: &'a str,
    at: usize,
    line: u32,
}

impl LineFinder<'_> {
    fn next(&mut self, source: &str) -> u32 {
        let rest = &self.text[self.at..];
        let (start, end) = rest.find(source).map_or((rest.len(), rest.len()), |at| (at, at + source.len()));
        let line = self.line + line_at(rest.as_bytes(), start) - 1;
        (self.at, self.line) = (self.at + end, self.line + line_at(rest.as_bytes(), end) - 1);
        line
    }
}

impl Roadmap {
    /// The roadmap with an entry for each of its links. None if it is in another format.
    pub fn with_links_resolved(&self, index: &Index) -> Option<Self> {
        self.links.first()?;
        let mut roadmap = Self { links: Vec::new(), ..self.clone() };
        let (names, mut new_ids) = (index.names(), NewIds::new(index));
        let (mut listed_on, mut previous) = (HashMap::new(), None);
        for link in &self.links {
            previous = previous.filter(|_| !link.starts_chain);
            let found =
                note_named(&link.target, &names).and_then(|path| match listed_on.insert(path, link.line) {
                    Some(line) => Err(Problem::invalid(
                        Code::RepeatedNote,
                        format!("{path} is also listed on line {line}."),
                    )),
                    None => Ok(path),
                });
            let Ok(path) = found.map_err(|problem| roadmap.errors.push(problem.on_line(link.line))) else {
                continue;
            };
            let own = index.get(path).and_then(|note| note.content.id()).cloned();
            let id = own.unwrap_or_else(|| new_ids.for_note(path));
            roadmap.entries.push(Entry {
                prerequisites: previous.replace(Reference::new(id.as_str())).map(|before| vec![before]),
                id,
                title: String::new(),
                path: Some(path.clone()),
                difficulty: None,
                order: None,
                description: String::new(),
                resources: Vec::new(),
                position: roadmap.entries.len() as u32 + 1,
                lines: Lines { entry: link.line, path: link.line, prerequisites: link.line },
            });
        }
        Some(roadmap)
    }
}

/// The note that a link means: by its path, else by a name that only one note has. Exact letter case breaks a
/// tie.
fn note_named<'a>(target: &str, names: &'a Names) -> Result<&'a VaultPath> {
    let path_ending = target.trim_start_matches("./").trim_start_matches("../").trim_start_matches('/');
    if let Some(path) = VaultPath::typed(path_ending).ok().and_then(|path| names.at(&path)) {
        return Ok(path);
    }
    let all = names.ending_in(path_ending);
    let is_exact = |path: &&VaultPath| {
        path.as_str().trim_end_matches(".md").ends_with(path_ending.trim_end_matches(".md"))
    };
    let exact: Vec<_> = all.iter().filter(is_exact).take(2).collect();
    match (all, &exact[..]) {
        ([only], _) | (_, &[only]) => Ok(only),
        ([one, other, ..], _) => Err(Problem::invalid(
            Code::AmbiguousPath,
            format!("\"{}\" could be {one} or {other}.", excerpt(target)),
        )
        .hint("Link it with its folder.")),
        _ => Err(Problem::invalid(Code::NotFound, format!("There is no note \"{}\".", excerpt(target)))
            .hint("A list of links creates no notes. Create it, or mend the link.")),
    }
}
