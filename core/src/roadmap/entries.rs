//! Reads a roadmap's entries as people type them, and collects every fault.

use std::borrow::Cow;

use serde_yaml::{Mapping, Value};

use super::outline::{KeyLines, Outline};
use super::source::no_topics;
use super::{Entry, Lines, Roadmap};
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::sorting::Arrange;
use crate::text::{closest, excerpt, one_line};
use crate::topic::{Difficulty, Reference, TopicId, split_list};

const ENTRY_KEYS: [&str; 6] = ["id", "title", "path", "difficulty", "depends_on", "order"];

pub fn read(outline: &Outline, lines_above: u32, default_title: &str) -> Result<Roadmap> {
    let unreadable = |error: serde_yaml::Error| Problem {
        line: error.location().map(|at| at.line() as u32 + lines_above),
        ..Problem::usage(format!("Invalid YAML: {}.", without_location(&error.to_string())))
    };
    let mut document: Value = serde_yaml::from_str(&outline.as_text()).map_err(unreadable)?;
    document.apply_merge().map_err(unreadable)?;

    let mut reader = Reader { roadmap: Roadmap::default(), lines_above };
    let mut topics = None;
    for (place, (key, value)) in document.as_mapping().ok_or_else(no_topics)?.iter().enumerate() {
        let key = key.as_str().unwrap_or_default();
        let line = outline.root.of(place, key) + lines_above;
        match normal_key(key).as_str() {
            "topics" if topics.is_some() => {
                return Err(Problem::usage("There are two lists of topics.").on_line(line));
            }
            "topics" => topics = Some(value.as_sequence().ok_or_else(|| no_topics().on_line(line))?),
            "title" => reader.roadmap.title = text_of(value).as_deref().map(one_line).unwrap_or_default(),
            "assumes" => match prerequisites([Some((value, line)).filter(|_| !value.is_null()), None]) {
                Ok(assumed) => reader.roadmap.assumed.extend(assumed.into_iter().flatten()),
                Err(_) => reader.roadmap.errors.push(invalid("assumes is not a list of ids.".into(), line)),
            },
            // Among a note's properties, other keys are the note's.
            other if lines_above == 1 && closest(other, ["title", "topics"]).is_none() => {}
            _ => reader.warn_of_key(key, &["title", "topics", "assumes"], line),
        }
    }
    let topics = topics.filter(|topics| topics.iter().any(Value::is_mapping)).ok_or_else(no_topics)?;
    for (place, item) in topics.iter().enumerate() {
        let lines = outline.entries.get(place).unwrap_or(&outline.root);
        match item {
            Value::Null => {}
            Value::Mapping(fields) => reader.read_entry(fields, lines),
            _ => reader.roadmap.errors.push(
                Problem::invalid("This topic is not a set of keys.")
                    .on_line(lines.start + lines_above)
                    .hint("Give it an id, a title and a path."),
            ),
        }
    }
    let mut roadmap = reader.roadmap;
    number_entries(&mut roadmap.entries);
    if roadmap.title.is_empty() {
        roadmap.title = default_title.to_owned();
    }
    Ok(roadmap)
}

/// The library counts lines from the start of the block.
fn without_location(message: &str) -> &str {
    message.split(" at line ").next().unwrap_or(message)
}

/// By `order` where entries have one, and those without it last, as they stand.
fn number_entries(entries: &mut [Entry]) {
    let orders: Vec<_> = entries.iter().map(|entry| entry.order.unwrap_or(f64::INFINITY)).collect();
    let mut places: Vec<_> = (0..entries.len()).collect();
    places.arrange_by(|&a, &b| orders[a].total_cmp(&orders[b]));
    (1..).zip(places).for_each(|(position, place)| entries[place].position = position);
}

struct Reader {
    roadmap: Roadmap,
    lines_above: u32,
}

/// A value that is there, and the line of its key.
type Field<'v> = Option<(&'v Value, u32)>;

impl Reader {
    /// Adds the entry unless it has no id.
    fn read_entry(&mut self, mapping: &Mapping, lines: &KeyLines) {
        let start = lines.start + self.lines_above;
        let mut fields: [Field; 7] = [None; 7];
        let mut faults = Vec::new();
        for (place, (key, value)) in mapping.iter().enumerate() {
            let key = key.as_str().unwrap_or_default();
            let line = lines.of(place, key) + self.lines_above;
            let normal = normal_key(key);
            match ENTRY_KEYS.iter().chain(&["dependencies"]).position(|known| *known == normal) {
                Some(_) if value.is_null() => {}
                Some(slot) if fields[slot].is_some() => {
                    faults.push(invalid(format!("{normal} is there twice."), line))
                }
                Some(slot) => fields[slot] = Some((value, line)),
                None => self.warn_of_key(key, &ENTRY_KEYS, line),
            }
        }
        let [id, title, path, difficulty, depends_on, order, dependencies] = fields;
        let line_of = |field: Field| field.map_or(start, |(_, line)| line);
        let lines =
            Lines { entry: start, path: line_of(path), prerequisites: line_of(depends_on.or(dependencies)) };

        let id = kept(required(id, "id", start), &mut faults).map(|id| TopicId::new(&id));
        let title = kept(required(title, "title", start), &mut faults);
        let typed_path = kept(required(path, "path", start), &mut faults);
        let path = typed_path
            .as_ref()
            .and_then(|path| kept(note_path(path).map_err(|p| p.on_line(lines.path)), &mut faults));
        let difficulty = kept(level(difficulty), &mut faults).flatten();
        let prerequisites = kept(prerequisites([depends_on, dependencies]), &mut faults).flatten();
        let order = kept(number(order), &mut faults).flatten();

        let name = id.as_ref().map(TopicId::to_string).or(title.clone()).or(typed_path);
        let name = name.as_deref().map_or("A topic".into(), excerpt);
        let named = |fault: Problem| Problem { message: format!("{name}: {}", fault.message), ..fault };
        self.roadmap.errors.extend(faults.into_iter().map(named));
        let title = title.unwrap_or_default();
        let Some(id) = id else { return };
        self.roadmap.entries.push(Entry {
            id,
            title,
            path,
            difficulty,
            prerequisites,
            order,
            position: 0,
            lines,
        });
    }

    fn warn_of_key(&mut self, key: &str, known: &[&'static str], line: u32) {
        let normal = normal_key(key);
        let synonym = match normal.as_str() {
            "name" | "topic" => "title",
            "file" | "note" | "filename" => "path",
            "level" => "difficulty",
            "prerequisites" | "prerequisite" | "prereqs" | "requires" | "needs" | "depends" | "deps"
            | "after" => "depends_on",
            _ => "",
        };
        let meant = known
            .iter()
            .copied()
            .find(|known| *known == synonym)
            .or_else(|| closest(&normal, known.iter().copied()));
        let hint = meant.map_or_else(
            || format!("The keys here are {}.", known.join(", ")),
            |key| format!("Did you mean {key}?"),
        );
        self.roadmap.warnings.push(
            invalid(format!("The key \"{}\" is unknown, and was ignored.", excerpt(key)), line).hint(hint),
        );
    }
}

fn kept<T>(result: Result<T>, faults: &mut Vec<Problem>) -> Option<T> {
    result.map_err(|fault| faults.push(fault)).ok()
}

fn invalid(message: String, line: u32) -> Problem {
    Problem::invalid(message).on_line(line)
}

fn normal_key(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

/// An unquoted `[[link]]`, which YAML reads as nested lists, is text too.
fn text_of(value: &Value) -> Option<Cow<'_, str>> {
    match value.as_sequence().map(Vec::as_slice) {
        Some([Value::Sequence(inner)]) => Some(
            format!("[[{}]]", inner.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(", ")).into(),
        ),
        _ => value.as_str().map(Cow::from),
    }
}

fn optional(field: Field, key: &str) -> Result<Option<String>> {
    let Some((value, line)) = field else { return Ok(None) };
    let text = text_of(value)
        .ok_or_else(|| invalid(format!("{key} is not text."), line).hint("Put it in quotes."))?;
    let text = if key == "path" { text.trim().to_owned() } else { one_line(&text) };
    Ok(Some(text).filter(|text| !text.is_empty()))
}

fn required(field: Field, key: &str, entry_line: u32) -> Result<String> {
    optional(field, key)?.ok_or_else(|| invalid(format!("{key} is missing."), entry_line))
}

fn level(field: Field) -> Result<Option<Difficulty>> {
    let located = |problem: Problem| Problem {
        line: field.map(|(_, line)| line),
        ..problem.of_kind(ProblemKind::Invalid)
    };
    optional(field, "difficulty")?.map(|text| Difficulty::parse(&text).map_err(located)).transpose()
}

fn number(field: Field) -> Result<Option<f64>> {
    let no_number = || invalid("order is not a number.".into(), field.map_or(0, |(_, line)| line));
    optional(field, "order")?.map(|text| text.parse().map_err(|_| no_number())).transpose()
}

fn prerequisites(fields: [Field; 2]) -> Result<Option<Vec<Reference>>> {
    let mut all: Option<Vec<_>> = None;
    for (value, line) in fields.into_iter().flatten() {
        let no_list = || invalid("depends_on is not a list of ids.".into(), line);
        let references = all.get_or_insert_default();
        match text_of(value) {
            Some(text) => references.extend(split_list(&text).into_iter().map(Reference::new)),
            None => {
                for item in value.as_sequence().ok_or_else(no_list)?.iter().filter(|item| !item.is_null()) {
                    let item = one_line(&text_of(item).ok_or_else(no_list)?);
                    references.extend((!item.is_empty()).then(|| Reference::new(&item)));
                }
            }
        }
    }
    Ok(all)
}

fn note_path(typed: &str) -> Result<VaultPath> {
    let link = Reference::new(typed);
    let path = VaultPath::typed(link.link_target().unwrap_or(typed))?;
    if path.is_root() || typed.ends_with(['/', '\\']) {
        return Err(Problem::invalid(format!("The path \"{}\" names a folder, not a note.", excerpt(typed))));
    }
    Ok(if path.has_extension("md") { path } else { path.parent().join(&format!("{}.md", path.name())) })
}
