//! Include and exclude patterns, without regard to letter case or Unicode form.

use std::collections::HashSet;

use globset::GlobBuilder;
use regex_lite::Regex;

use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{count, excerpt, fold};
use crate::index::Index;
use crate::topic::split_list;

/// In one pattern.
const MOST_COMMAS: usize = 16;

#[derive(Debug, Default)]
pub struct Patterns(Vec<Pattern>);

#[derive(Debug)]
struct Pattern {
    typed: String,
    /// What every match holds. Looking for it is much quicker than matching.
    literal: String,
    /// `globset` only translates. Its own matcher counts bytes, not letters, and would add 7% to `main.js`.
    regex: Regex,
}

impl Pattern {
    fn new(typed: &str) -> Result<Self> {
        let (spellings, mut choices) = (spellings(typed), Vec::new());
        for spelled in &spellings {
            let glob = GlobBuilder::new(spelled).literal_separator(true).empty_alternates(true).build();
            choices.push(over_letters(glob.map_err(|error| invalid(typed, error.kind()))?.regex()));
        }
        let regex = Regex::new(&choices.join("|")).map_err(|error| invalid(typed, error))?;
        let certain = spellings[0].split(['[', '{']).next().unwrap_or_default();
        let literal = certain.split(['*', '?', '/', '}']).max_by_key(|run| run.len()).unwrap_or_default();
        Ok(Self { typed: typed.to_owned(), literal: literal.to_owned(), regex })
    }

    fn matches(&self, folded: &str) -> bool {
        folded.contains(&self.literal) && self.regex.is_match(folded)
    }
}

impl Patterns {
    /// Each of `lists` may hold several patterns, separated by commas or line breaks. A comma within the
    /// name of one of the index's notes or folders separates nothing.
    pub fn new(lists: &[String], index: &Index) -> Result<Self> {
        let names = if lists.iter().any(|list| list.contains(',')) {
            names_with_commas(index)
        } else {
            HashSet::new()
        };
        let typed = lists.iter().flat_map(|list| split_patterns(list, &names));
        typed.map(Pattern::new).collect::<Result<_>>().map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For each plain name that matches none of `notes`, where a wildcard would: `Spanish` for `Spanish verbs`.
    pub fn near_misses(&self, notes: &[&VaultPath]) -> Vec<Problem> {
        let near_miss = |typed: &String| {
            let word = fold(typed);
            let (mut begins, mut holds) = (0, 0);
            for note in notes {
                let name = fold(note.stem());
                if name == word || fold(note.parent().as_str()).split('/').any(|folder| folder == word) {
                    return None;
                }
                (begins, holds) = (
                    begins + usize::from(name.starts_with(&word)),
                    holds + usize::from(name.contains(&word)),
                );
            }
            let (before, found) = if begins > 0 { ("", begins) } else { ("*", holds) };
            let message = format!("No note or folder has the whole name \"{}\".", excerpt(typed));
            let hint = format!("{before}{}* matches {}.", excerpt(typed), count(found, "note"));
            (found > 0).then(|| Problem::usage(Code::BadPattern, message).hint(hint))
        };
        self.0
            .iter()
            .map(|pattern| &pattern.typed)
            .filter(|typed| !typed.contains(['*', '?', '[', '{', '/', '\\']))
            .filter_map(near_miss)
            .collect()
    }

    /// A pattern that matches the note's name, or its path from the vault or from the `chosen` folder.
    pub fn matching(&self, note: &VaultPath, chosen: &VaultPath) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        let anchored = format!("/{note}");
        let names = [Some(note.name()), Some(note.as_str()), note.below(chosen), Some(&anchored)];
        let mut names = names.into_iter().flatten().map(fold);
        names.find_map(|name| self.0.iter().find(|pattern| pattern.matches(&name))).map(|found| &*found.typed)
    }
}

/// Folded. A note goes by its name with and without `.md`.
fn names_with_commas(index: &Index) -> HashSet<String> {
    let notes = index.notes().flat_map(|note| [note.file.path.name(), note.file.path.stem()]);
    let names = notes.chain(index.folders().iter().map(VaultPath::name));
    names.filter(|name| name.contains(',')).map(fold).collect()
}

fn split_patterns<'a>(list: &'a str, names: &HashSet<String>) -> Vec<&'a str> {
    let start_of = |piece: &str| piece.as_ptr().addr() - list.as_ptr().addr();
    let pieces = split_list(list);
    let joined = |first: usize, last: usize| {
        &list[start_of(pieces[first])..start_of(pieces[last]) + pieces[last].len()]
    };
    let is_one_pattern = |text: &str| {
        let text = fold(text);
        text.contains(',')
            && !text.contains('\n')
            && text.split(['/', '\\']).all(|part| !part.contains(',') || names.contains(part))
    };
    let (mut patterns, mut first) = (Vec::new(), 0);
    while first < pieces.len() {
        let mut lasts = (first + 1..pieces.len().min(first + MOST_COMMAS + 1)).rev();
        let last = lasts.find(|&last| is_one_pattern(joined(first, last))).unwrap_or(first);
        patterns.push(joined(first, last));
        first = last + 1;
    }
    patterns
}

/// The globs that a typed pattern stands for.
fn spellings(typed: &str) -> Vec<String> {
    let folded = fold(typed).replace('\\', "/");
    let pattern = folded.trim_start_matches("./");
    let anywhere = if pattern.starts_with('/') { "" } else { "**/" };
    if pattern.ends_with('/') {
        vec![format!("{anywhere}{pattern}**")]
    } else if pattern.contains(['*', '?', '[']) {
        vec![pattern.to_owned()]
    } else {
        // A plain name is a note, with or without its extension, or a folder.
        ["", ".md", "/**"].map(|ending| format!("{anywhere}{pattern}{ending}")).into()
    }
}

/// `globset`'s own translation, with its escaped bytes joined into letters again.
fn over_letters(regex: &str) -> String {
    let mut pieces = regex.trim_start_matches("(?-u)").split("\\x");
    let mut bytes = [b"(?s)", pieces.next().unwrap_or_default().as_bytes()].concat();
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2).unwrap_or_default();
        bytes.extend(u8::from_str_radix(digits, 16));
        bytes.extend(rest.bytes());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn invalid(pattern: &str, cause: impl std::fmt::Display) -> Problem {
    Problem::usage(Code::BadPattern, format!("The pattern \"{}\" is invalid: {cause}.", excerpt(pattern)))
        .hint("Patterns take *, **, ?, [a-z], {a,b} and folder/. Write a literal bracket as [[].")
}
