//! Makes one block of properties out of two versions, and drops nothing that the author wrote.
//!
//! The schedule comes from the later review and the scores from the later assessment. Lists of names are
//! joined. Of any other value the first version stays, and the second follows it as a comment.

use super::merge::{Resolved, assessment_rank, review_rank};
use crate::note::yaml::{Node, Value};
use crate::note::{Change, FieldChange, Note};
use crate::topic::own_values::own_value;
use crate::topic::{Schema, TopicId, aliases_in, keys, split_list};

const LISTS: [&str; 4] = [keys::PREREQUISITES, keys::ALIASES, "tags", "aliases"];

/// The text is the block alone, with its `---` lines. None if a version is no plain list of properties.
pub fn unite(yaml: [&str; 2], line_end: &str) -> Option<Resolved> {
    let fenced = |yaml: &str| format!("---{line_end}{yaml}---{line_end}");
    let texts = yaml.map(fenced);
    let notes = [Note::parse_top(&texts[0]).ok()?, Note::parse_top(&texts[1]).ok()?];
    if notes.iter().any(|note| Schema::refuse_newer(note).is_err() || !note.is_plain_to_extend()) {
        return None;
    }
    let [first, second] = &notes;
    let reviews = notes.each_ref().map(|note| review_rank(|key| note.property(key)));
    let assessments = notes.each_ref().map(|note| assessment_rank(|key| note.property(key)));
    let (review_side, assessment_side) =
        (usize::from(reviews[1] > reviews[0]), usize::from(assessments[1] > assessments[0]));

    let ((top, ours), (other_top, mut theirs)) = (sources(first), sources(second));
    let mut united = top.to_owned() + &left_over(other_top, top, true);
    let (mut changes, mut lists) = (Vec::new(), Vec::new());
    for (name, source) in ours {
        let Some(place) = theirs.iter().position(|(other, _)| other.eq_ignore_ascii_case(name)) else {
            united += source;
            continue;
        };
        let (key, sources) = (name.to_ascii_lowercase(), [source, theirs.remove(place).1]);
        let values = [first.property(name)?, second.property(name)?];
        let is_studied = keys::studied().any(|studied| studied == key);
        let side = match () {
            () if values.iter().any(|value| value.is_blank()) => usize::from(values[0].is_blank()),
            () if key == keys::ID || keys::SCHEDULE.contains(&&*key) => review_side,
            () if is_studied => assessment_side,
            () => 0,
        };
        let (kept, lost) = (values[side], values[1 - side]);
        let is_same = kept == lost || lost.is_blank();
        let list =
            LISTS.into_iter().find(|list| *list == key && values.iter().all(|it| it.is_list_of_text()));
        let is_ours = key == keys::ID || (is_studied && own_value(&notes[1 - side], &key).is_none());
        united += sources[side];
        united += &left_over(sources[1 - side], sources[side], is_same || is_ours || list.is_some());
        if !is_same {
            let joined = list.map(|list| (list, joined(list, values)));
            let new = joined.as_ref().map_or_else(|| kept.describe(), |(_, items)| items.join(", "));
            let old = format!("{} and {}", values[0].describe(), values[1].describe());
            changes.push(FieldChange { key: name.into(), old: Some(old), new: Some(new) });
            lists.extend(joined.map(|(list, items)| (list, Change::Set(Value::texts(items)))));
        }
    }
    united.extend(theirs.into_iter().map(|(_, source)| source));

    let text = fenced(&united);
    let text = Note::parse(&text).ok()?.edit(lists).ok()?.patch.apply(&text)?;
    let ids = notes.iter().filter_map(|note| TopicId::of(note).ok().flatten());
    Some(Resolved { text: with_aliases(&text, ids)?, changes })
}

/// Keeps the ids that lost as aliases. If two devices adopted the note, prerequisites may name it by either.
pub fn with_aliases(text: &str, ids: impl Iterator<Item = TopicId>) -> Option<String> {
    let note = Note::parse(text).ok()?;
    let (own, mut aliases) = (TopicId::of(&note).ok()??, aliases_in(&note));
    let lost: Vec<_> = ids.filter(|id| *id != own && !aliases.contains(id)).collect();
    aliases.extend_from_slice(&lost);
    let changes = (!lost.is_empty()).then(|| (keys::ALIASES, Change::Set(Value::texts(aliases))));
    note.edit(changes).ok()?.patch.apply(text)
}

/// The lines above the first property, then each property's name with its lines.
fn sources<'n>(note: &'n Note) -> (&'n str, Vec<(&'n str, &'n str)>) {
    let (yaml, entries) = (note.yaml(), note.entries());
    let start = |index: usize| entries.get(index).map_or(yaml.len(), |entry| entry.key_bytes.start);
    let source = |index: usize| (entries[index].name(), &yaml[start(index)..start(index + 1)]);
    (&yaml[..start(0)], (0..entries.len()).map(source).collect())
}

/// What must stay of the lines that lost, as comments: all of them, or only those that may hold a comment.
fn left_over(lost: &str, kept: &str, is_value_settled: bool) -> String {
    let is_kept = |line: &str| kept.lines().any(|other| other.trim() == line.trim());
    let stays = |line: &&str| {
        !line.trim().is_empty() && (!is_value_settled || (line.contains('#') && !is_kept(line)))
    };
    let as_comment =
        |line: &str| if line.starts_with('#') { line.to_owned() } else { format!("# was: {line}") };
    lost.split_inclusive('\n').filter(stays).map(as_comment).collect()
}

/// Prerequisites and tags may be one text with commas. In an alias, a comma is part of the name.
fn joined(list: &str, values: [&Node; 2]) -> Vec<String> {
    let [mut known, other]: [Vec<String>; 2] = values.map(|value| match value.text() {
        Some(text) if [keys::PREREQUISITES, "tags"].contains(&list) => {
            split_list(text).into_iter().map(|item| item.trim().into()).collect()
        }
        _ => value.items().into_iter().map(String::from).collect(),
    });
    let added: Vec<_> = other.into_iter().filter(|item| !known.contains(item)).collect();
    known.extend(added);
    known
}
