//! Reads a roadmap's entries as people type them, and collects every fault.

use super::document::Document;
use super::source::no_topics;
use super::tree::Tree;
use super::{Entry, Lines, Roadmap};
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::base::text::{closest, excerpt, one_line};
use crate::topic::{Difficulty, Reference, TopicId, split_list};
use crate::vault::Pacer;

const ENTRY_KEYS: [&str; 8] =
    ["id", "title", "path", "difficulty", "depends_on", "order", "description", "resources"];

/// `lines_above` is how many lines of the file stand above the YAML.
pub async fn read(
    document: &Document,
    lines_above: u32,
    is_frontmatter: bool,
    default_title: &str,
    pacer: Pacer<'_>,
) -> Result<Roadmap> {
    let mut reader = Reader { roadmap: Roadmap { is_loose: true, ..Roadmap::default() }, lines_above };
    let mut topics = None;
    for [key, value] in document.tree.pairs() {
        let (line, key) = (key.line + lines_above, key.text().unwrap_or_default());
        match normalised_key(key).as_str() {
            "topics" if topics.is_some() => {
                return Err(
                    Problem::usage(Code::InvalidRoadmap, "There are two lists of topics.").on_line(line)
                );
            }
            "topics" => topics = Some(value.list().ok_or_else(|| no_topics().on_line(line))?),
            "title" => {
                reader.roadmap.title = value.text_or_link().as_deref().map(one_line).unwrap_or_default()
            }
            "assumes" => match prerequisites([Some((value, line)).filter(|_| !value.is_null()), None]) {
                Ok(assumed) => reader.roadmap.assumed.extend(assumed.into_iter().flatten()),
                Err(_) => reader.roadmap.errors.push(invalid("assumes is not a list of ids.".into(), line)),
            },
            // There, unknown keys are the note's own properties.
            other if is_frontmatter && closest(other, ["title", "topics"]).is_none() => {}
            _ => reader.warn_of_key(key, &["title", "topics", "assumes"], line),
        }
    }
    let topics = topics.filter(|topics| topics.iter().any(Tree::is_map)).ok_or_else(no_topics)?;
    for (index, item) in topics.iter().enumerate() {
        pacer.step(index).await?;
        match item {
            _ if item.is_null() => {}
            _ if item.is_map() => reader.read_entry(item),
            _ => reader.roadmap.errors.push(
                Problem::invalid(Code::BadEntry, "This topic is not a set of keys.")
                    .on_line(item.line + lines_above)
                    .hint("Give it an id, a title and a path."),
            ),
        }
    }
    let mut roadmap = reader.roadmap;
    roadmap.warnings.extend(document.cut.iter().map(|problem| problem.clone().below(lines_above)));
    assign_positions(&mut roadmap.entries);
    if roadmap.title.is_empty() {
        roadmap.title = default_title.to_owned();
    }
    Ok(roadmap)
}

/// Numbers the entries by their `order`. Those without one come last, in the order of the file.
fn assign_positions(entries: &mut [Entry]) {
    let orders: Vec<_> = entries.iter().map(|entry| entry.order.unwrap_or(f64::INFINITY)).collect();
    let mut indices: Vec<_> = (0..entries.len()).collect();
    indices.order_by(|&a, &b| orders[a].total_cmp(&orders[b]));
    (1..).zip(indices).for_each(|(position, index)| entries[index].position = position);
}

struct Reader {
    roadmap: Roadmap,
    lines_above: u32,
}

/// A value that is there, and the line of its key.
type Field<'v> = Option<(&'v Tree, u32)>;

impl Reader {
    /// Adds the entry unless it has no id.
    fn read_entry(&mut self, mapping: &Tree) {
        let start = mapping.line + self.lines_above;
        let mut fields: [Field; 9] = [None; 9];
        let mut faults = Vec::new();
        for [key, value] in mapping.pairs() {
            let (line, key) = (key.line + self.lines_above, key.text().unwrap_or_default());
            let normalised = normalised_key(key);
            match ENTRY_KEYS.iter().chain(&["dependencies"]).position(|known| *known == normalised) {
                Some(_) if value.is_null() => {}
                Some(slot) if fields[slot].is_some() => {
                    faults.push(invalid(format!("{normalised} is there twice."), line))
                }
                Some(slot) => fields[slot] = Some((value, line)),
                None => self.warn_of_key(key, &ENTRY_KEYS, line),
            }
        }
        let [id, title, path, difficulty, depends_on, order, description, resources, dependencies] = fields;
        self.roadmap.is_loose &= id.is_none() || path.is_none();
        let lines_of = |field: Field| field.map(|(value, _)| value.in_lines()).unwrap_or_default();
        let line_of = |field: Field| field.map_or(start, |(_, line)| line);
        let lines =
            Lines { entry: start, path: line_of(path), prerequisites: line_of(depends_on.or(dependencies)) };

        let id = ok_or_record(required_text(id, "id", start), &mut faults).map(|id| TopicId::new(&id));
        // A title may be meant to stand in curly quotes, unless the path does too.
        let has_curly_quotes =
            path.and_then(|(value, _)| value.text()).is_some_and(|path| unquoted(path) != path);
        let title = ok_or_record(required_text(title, "title", start), &mut faults)
            .map(|title| if has_curly_quotes { unquoted(&title).to_owned() } else { title });
        let typed_path = ok_or_record(required_text(path, "path", start), &mut faults);
        let path = typed_path
            .as_ref()
            .and_then(|path| ok_or_record(note_path(path).map_err(|p| p.on_line(lines.path)), &mut faults));
        let difficulty = ok_or_record(difficulty_of(difficulty), &mut faults).flatten();
        let prerequisites = ok_or_record(prerequisites([depends_on, dependencies]), &mut faults).flatten();
        let order = ok_or_record(order_of(order), &mut faults).flatten();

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
            description: lines_of(description).join("\n"),
            resources: lines_of(resources),
            lines,
        });
    }

    fn warn_of_key(&mut self, key: &str, known: &[&'static str], line: u32) {
        let normalised = normalised_key(key);
        let synonym = match normalised.as_str() {
            "name" | "topic" => "title",
            "file" | "note" | "filename" => "path",
            "level" => "difficulty",
            "summary" | "notes" => "description",
            "links" | "reading" => "resources",
            "prerequisites" | "prerequisite" | "prereqs" | "requires" | "needs" | "depends" | "deps"
            | "after" => "depends_on",
            _ => "",
        };
        let meant = known
            .iter()
            .copied()
            .find(|known| *known == synonym)
            .or_else(|| closest(&normalised, known.iter().copied()));
        let hint = meant.map_or_else(
            || format!("The keys here are {}.", known.join(", ")),
            |key| format!("Did you mean {key}?"),
        );
        self.roadmap.warnings.push(
            Problem::invalid(
                Code::UnknownKey,
                format!("The key \"{}\" is unknown, and was ignored.", excerpt(key)),
            )
            .on_line(line)
            .hint(hint),
        );
    }
}

fn ok_or_record<T>(result: Result<T>, faults: &mut Vec<Problem>) -> Option<T> {
    result.map_err(|fault| faults.push(fault)).ok()
}

fn invalid(message: String, line: u32) -> Problem {
    Problem::invalid(Code::BadEntry, message).on_line(line)
}

fn normalised_key(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

/// Without the curly quotes that a word processor or a phone has made of YAML's straight ones.
fn unquoted(text: &str) -> &str {
    let pairs: [&[char]; 3] = [&['“', '”', '„'], &['‘', '’', '‚'], &['«', '»']];
    let inside = |quotes: &[char]| {
        text.strip_prefix(quotes)?.strip_suffix(quotes).filter(|inside| !inside.contains(['“', '”', '«']))
    };
    pairs.into_iter().find_map(inside).map_or(text, str::trim)
}

fn optional_text(field: Field, key: &str) -> Result<Option<String>> {
    let Some((value, line)) = field else { return Ok(None) };
    let text = value
        .text_or_link()
        .ok_or_else(|| invalid(format!("{key} is not text."), line).hint("Put it in quotes."))?;
    let text = if key == "path" { text.trim().to_owned() } else { one_line(&text) };
    let text = if key == "title" { text } else { unquoted(&text).to_owned() };
    Ok(Some(text).filter(|text| !text.is_empty()))
}

fn required_text(field: Field, key: &str, entry_line: u32) -> Result<String> {
    optional_text(field, key)?.ok_or_else(|| invalid(format!("{key} is missing."), entry_line))
}

fn difficulty_of(field: Field) -> Result<Option<Difficulty>> {
    let located = |problem: Problem| Problem {
        line: field.map(|(_, line)| line),
        ..problem.of_kind(ProblemKind::Invalid)
    };
    optional_text(field, "difficulty")?.map(|text| Difficulty::parse(&text).map_err(located)).transpose()
}

fn order_of(field: Field) -> Result<Option<f64>> {
    let no_number = || invalid("order is not a number.".into(), field.map_or(0, |(_, line)| line));
    optional_text(field, "order")?.map(|text| text.parse().map_err(|_| no_number())).transpose()
}

fn prerequisites(fields: [Field; 2]) -> Result<Option<Vec<Reference>>> {
    let mut all: Option<Vec<_>> = None;
    for (value, line) in fields.into_iter().flatten() {
        let no_list = || invalid("depends_on is not a list of ids.".into(), line);
        let references = all.get_or_insert_default();
        match value.text_or_link() {
            Some(text) => references
                .extend(split_list(unquoted(&text)).into_iter().map(|item| Reference::new(unquoted(item)))),
            None => {
                for item in value.list().ok_or_else(no_list)?.iter().filter(|item| !item.is_null()) {
                    let item = one_line(&item.text_or_link().ok_or_else(no_list)?);
                    references.extend((!item.is_empty()).then(|| Reference::new(unquoted(&item))));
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
        return Err(Problem::invalid(
            Code::NotANote,
            format!("The path \"{}\" names a folder, not a note.", excerpt(typed)),
        ));
    }
    Ok(if path.has_extension("md") { path } else { path.parent().join(&format!("{}.md", path.name())) })
}
