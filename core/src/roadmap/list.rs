//! The fourth format: a note marked `palee_roadmap: true`, whose lists of links are chains of topics.

use std::collections::HashMap;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::{Entry, Lines, NewIds, Roadmap, linked_note};
use crate::index::{Index, Names};
use crate::limits;
use crate::note::{Note, markdown, may_have_own_key};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::text::{excerpt, line_at, one_line};
use crate::topic::{Reference, keys};

const MARK: &str = "palee_roadmap";

#[derive(Debug, Clone)]
pub struct ListedLink {
    target: String,
    line: u32,
    starts_chain: bool,
}

/// An item of a list, while it is being read.
#[derive(Default)]
struct Item {
    is_task: bool,
    links: usize,
}

pub fn is_marked(text: &str) -> bool {
    let is_true = |note: Note| {
        note.property(MARK).and_then(|node| node.text()).is_some_and(|word| word.eq_ignore_ascii_case("true"))
    };
    may_have_own_key(text, MARK) && Note::parse(text).is_ok_and(is_true)
}

/// A roadmap with links and no entries yet.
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
            Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) => starts_chain = true,
            Event::Start(Tag::Item) => items.push(Item::default()),
            Event::End(TagEnd::Item) => drop(items.pop()),
            Event::TaskListMarker(_) => items.last_mut().into_iter().for_each(|item| item.is_task = true),
            _ => {}
        }
        let Some(target) = linked_note(&event) else { continue };
        let line = lines.next(&shown[span]);
        let Some(item) = items.last_mut() else { continue };
        if item.is_task {
            roadmap.warnings.push(
                Problem::invalid(format!("\"{}\" is in a task, and was ignored.", excerpt(&target)))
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
            roadmap.warnings.push(Problem::invalid(message).on_line(line).hint(hint));
        }
        roadmap.links.push(ListedLink { target, line, starts_chain: std::mem::take(&mut starts_chain) });
    }
    if roadmap.links.is_empty() {
        return Err(Problem::usage("It is marked as a roadmap, but lists no links.")
            .hint("List its notes in order, such as \"- [[Limits]]\", without checkboxes."));
    }
    Ok(roadmap)
}

/// Finds links again in the file, since taking comments out has moved them.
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
                    Some(line) => Err(Problem::invalid(format!("{path} is also listed on line {line}."))),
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
                position: roadmap.entries.len() as u32 + 1,
                lines: Lines { entry: link.line, path: link.line, prerequisites: link.line },
            });
        }
        Some(roadmap)
    }
}

/// By its path, else by a name that only one note has. The exact letter case breaks a tie.
fn note_named<'a>(target: &str, names: &'a Names) -> Result<&'a VaultPath> {
    let ending = target.trim_start_matches("./").trim_start_matches("../").trim_start_matches('/');
    if let Some(path) = VaultPath::typed(ending).ok().and_then(|path| names.at(&path)) {
        return Ok(path);
    }
    let all = names.ending_in(ending);
    let is_exact =
        |path: &&VaultPath| path.as_str().trim_end_matches(".md").ends_with(ending.trim_end_matches(".md"));
    let exact: Vec<_> = all.iter().filter(is_exact).take(2).collect();
    match (all, &exact[..]) {
        ([only], _) | (_, &[only]) => Ok(only),
        ([one, other, ..], _) => {
            Err(Problem::invalid(format!("\"{}\" could be {one} or {other}.", excerpt(target)))
                .hint("Link it with its folder."))
        }
        _ => Err(Problem::invalid(format!("There is no note \"{}\".", excerpt(target)))
            .hint("A list of links creates no notes. Create it, or mend the link.")),
    }
}
