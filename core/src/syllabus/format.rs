//! Finds the plan in a file or in a chat's whole reply, and hands it to the reader of its format.

use super::words::{Shown, undecorated};
use super::{Syllabus, canvas, cells, loose, mermaid, needs, outline, table};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::one_line;
use crate::base::{encoding, limits};
use crate::note::{Note, markdown};
use crate::roadmap::{Tree, without_json_comments};
use crate::topic::keys;

/// With fewer topics in the prose, YAML or JSON beside it is the plan whatever its keys.
const LEAST_AROUND_AN_EXAMPLE: usize = 3;

/// `file_name` is None for pasted text.
pub fn read(file_name: Option<&str>, bytes: &[u8]) -> Result<Syllabus> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let bytes = encoding::to_utf8(bytes)?;
    let text = encoding::decode(&bytes).map_err(|problem| {
        problem.hint(
            "Save it as UTF-8. In a spreadsheet, choose \"CSV UTF-8\", or copy the cells and paste them.",
        )
    })?;
    let text = encoding::without_mark(text).replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let extension = file_name.and_then(|name| name.rsplit_once('.')).map_or("", |(_, extension)| extension);
    let has_fence = text.lines().any(|line| fence_of(line).is_some() && !line.starts_with("    "));
    let whole = if has_fence && extension != "csv" { None } else { read_as(extension, &text)? };
    let mut syllabus = match whole {
        Some(syllabus) => syllabus,
        None => read_document(&text)?,
    };
    syllabus
        .items
        .iter_mut()
        .filter(|item| item.title.is_empty())
        .for_each(|item| item.title = "Untitled".into());
    if syllabus.items.is_empty() {
        return Err(Problem::usage(Code::NoRoadmap, "There is no plan in it: no list, table or chart of topics.").hint(
            "Give an outline with a topic on each line, a table or CSV with a Topic column, a Mermaid flowchart, \
             a canvas, or YAML or JSON.",
        ));
    }
    needs::link(&mut syllabus)?;
    Ok(syllabus)
}

/// By a file's extension or a code block's language, or else by its looks. None if it is Markdown or prose.
fn read_as(language: &str, text: &str) -> Result<Option<Syllabus>> {
    let text = &*without_json_comments(text)?;
    let from_tree = || {
        let tree = Tree::of(text)?;
        if canvas::is_canvas(&tree) { canvas::read(&tree) } else { loose::read(&tree) }
    };
    let has_table = || text.lines().any(table::is_rule);
    match language.to_ascii_lowercase().as_str() {
        _ if mermaid::is_flowchart(text) => mermaid::read(text),
        "yaml" | "yml" | "json" | "jsonc" | "canvas" => from_tree(),
        "csv" | "tsv" => cells::read(text),
        _ if looks_like_data(text) => from_tree(),
        _ if !has_table() && cells::is_cells(text) => cells::read(text),
        _ => return Ok(None),
    }
    .map(Some)
}

/// JSON, or YAML with keys in lower case. An outline with lines such as `Week 1:` is valid YAML too.
fn looks_like_data(text: &str) -> bool {
    let has_key = |line: &str| {
        let key = line
            .trim_start_matches([' ', '\t', '-', '{'])
            .split_once(':')
            .filter(|(_, value)| !value.starts_with('/'));
        key.is_some_and(|(key, _)| {
            key.starts_with(char::is_lowercase)
                && key.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_')
        })
    };
    let start = text.trim_start();
    let is_json = start.starts_with('{')
        || start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', '"']));
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    let has_properties =
        start.starts_with("---") && lines().skip(1).skip_while(|line| line.trim() != "---").nth(1).is_some();
    let opens_with_key = lines().find(|line| line.trim() != "---").is_some_and(has_key);
    let is_nested = || {
        lines().any(|line| {
            has_key(line)
                && (line.trim_end().ends_with(':') || line.starts_with(' ') || line.contains(['[', '{']))
        })
    };
    is_json || (opens_with_key && !has_properties && is_nested())
}

/// Of all that may be the plan, the most exact form wins, unless another has more than twice its topics.
fn read_document(text: &str) -> Result<Syllabus> {
    let note = Note::parse_top(text).ok();
    let body = note.as_ref().map_or(text, Note::body);
    let above = text[..text.len() - body.len()].matches('\n').count();
    let (mut prose, mut blocks) = ("\n".repeat(above), Vec::new());
    let mut lines = (above as u32 + 1..).zip(body.lines());
    while let Some((line, words)) = lines.next() {
        let Some((fence, language)) = fence_of(words) else {
            prose.extend([words, "\n"]);
            continue;
        };
        let is_closer =
            |line: &str| fence_of(line).is_some_and(|(own, rest)| own.starts_with(fence) && rest.is_empty());
        let block: String = lines
            .by_ref()
            .take_while(|(_, line)| !is_closer(line))
            .flat_map(|(_, line)| [line, "\n"])
            .collect();
        let may_be_plan =
            |languages: &[&str]| languages.iter().any(|known| language.eq_ignore_ascii_case(known));
        let is_text = may_be_plan(&["", "md", "markdown", "text", "txt", "plaintext"]);
        let is_data = may_be_plan(&["yaml", "yml", "json", "jsonc"]);
        if is_text || is_data || may_be_plan(&["csv", "tsv", "mermaid"]) {
            let read = match read_as(language, &block) {
                Ok(None) if is_text => read_markdown(&block).map(Some),
                other => other,
            };
            let read =
                read.map_err(|problem| problem.below(line)).map(|it| it.map(|it| moved_down(it, line)));
            blocks.push((is_data && !speaks_of_study(&block), read));
        }
        prose += &"\n".repeat(block.matches('\n').count() + 2);
    }
    let (around, mut found) = (read_markdown(&prose)?, Vec::new());
    for (may_be_example, read) in blocks {
        if !may_be_example || around.items.len() < LEAST_AROUND_AN_EXAMPLE {
            found.extend(read?);
        }
    }
    found.push(around);
    let mut syllabus = best_of(found);
    let own_title = note.as_ref().and_then(|note| note.filled(keys::TITLE)?.text()).map(one_line);
    let heading =
        || prose.lines().find_map(|line| line.strip_prefix("# ")).map(|heading| Shown::of(heading).text);
    if let Some(title) = own_title.or_else(|| {
        heading().filter(|_| {
            syllabus.title.is_empty()
                && syllabus.items.first().is_some_and(|item| item.section.is_empty() && !syllabus.is_sequence)
        })
    }) {
        syllabus.title = undecorated(&title).to_owned();
    }
    Ok(syllabus)
}

fn speaks_of_study(data: &str) -> bool {
    let data = data.to_ascii_lowercase();
    ["topic", "title", "lesson", "module", "week", "phase", "prereq", "roadmap", "course", "curriculum"]
        .iter()
        .any(|word| data.contains(word))
}

fn read_markdown(text: &str) -> Result<Syllabus> {
    let text = markdown::with_comments_blank(text);
    let best = best_of(vec![table::read(&text, false)?, outline::read(&text)?]);
    if best.items.len() < 2 { Ok(best_of(vec![table::read(&text, true)?, best])) } else { Ok(best) }
}

fn best_of(found: Vec<Syllabus>) -> Syllabus {
    let most = found.iter().map(|syllabus| syllabus.items.len()).max().unwrap_or_default();
    found.into_iter().find(|syllabus| 2 * syllabus.items.len() >= most).unwrap_or_default()
}

/// The fence that opens or closes a code block on this line, and the language after it.
fn fence_of(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let (fence, language) = line.split_at(line.find(|sign| sign != '`' && sign != '~').unwrap_or(line.len()));
    (fence.len() >= 3 && !language.contains('`'))
        .then(|| (fence, language.split_whitespace().next().unwrap_or_default()))
}

fn moved_down(mut syllabus: Syllabus, lines: u32) -> Syllabus {
    syllabus.items.iter_mut().for_each(|item| item.line += lines);
    syllabus.warnings = syllabus.warnings.into_iter().map(|warning| warning.below(lines)).collect();
    syllabus
}
