//! Include and exclude patterns, without regard to letter case or Unicode form.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use regex_automata::meta::Regex;

use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::text::{excerpt, fold};
use crate::topic::split_list;

#[derive(Debug, Default)]
pub struct Patterns {
    typed: Vec<String>,
    globs: GlobSet,
    /// For each of `globs`, the place in `typed` of the pattern that it came from.
    origins: Vec<usize>,
    /// `globset` counts bytes, which is wrong for `?` and `[…]` beyond ASCII. These count letters.
    by_letter: Vec<(Regex, usize)>,
}

impl Patterns {
    /// Each of `lists` may hold several patterns, separated by commas or line breaks.
    pub fn new(lists: &[String]) -> Result<Self> {
        let mut patterns = Self::default();
        let mut globs = GlobSetBuilder::new();
        for (place, typed) in lists.iter().flat_map(|list| split_list(list)).enumerate() {
            for spelled in spellings(typed) {
                let glob = GlobBuilder::new(&spelled).literal_separator(true).empty_alternates(true).build();
                let glob = glob.map_err(|error| invalid(typed, error.kind()))?;
                if spelled.contains(['?', '[']) {
                    let regex =
                        Regex::new(&over_letters(glob.regex())).map_err(|error| invalid(typed, error))?;
                    patterns.by_letter.push((regex, place));
                } else {
                    globs.add(glob);
                    patterns.origins.push(place);
                }
            }
            patterns.typed.push(typed.to_owned());
        }
        patterns.globs = globs.build().map_err(|error| invalid(&lists.join(","), error.kind()))?;
        Ok(patterns)
    }

    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    /// A pattern that matches the note's name, or its path from the vault or from the `chosen` folder.
    pub fn matching(&self, note: &VaultPath, chosen: &VaultPath) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        let anchored = format!("/{note}");
        let names = [Some(note.name()), Some(note.as_str()), note.below(chosen), Some(&anchored)];
        let place = names.into_iter().flatten().map(fold).find_map(|name| {
            let by_glob = self.globs.matches(&name).first().map(|&glob| self.origins[glob]);
            by_glob.or_else(|| {
                self.by_letter.iter().find(|(regex, _)| regex.is_match(&name)).map(|found| found.1)
            })
        })?;
        Some(&self.typed[place])
    }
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
    Problem::usage(format!("The pattern \"{}\" is invalid: {cause}.", excerpt(pattern)))
        .hint("Patterns take *, **, ?, [a-z], {a,b} and folder/. Write a literal bracket as [[].")
}
