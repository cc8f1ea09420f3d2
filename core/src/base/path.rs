//! Paths that cannot leave the vault.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize};
use tsify::Tsify;

use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;

/// Folders that are never scanned, beside those whose names start with a dot.
pub const UNSCANNED_FOLDERS: [&str; 1] = ["node_modules"];

/// A path from the vault's root, with `/` between its parts and no `.` or `..`. The root is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Tsify)]
pub struct VaultPath(#[tsify(type = "string")] Rc<str>);

impl VaultPath {
    pub fn root() -> Self {
        Self::default()
    }

    /// A path as a person types it: either kind of slash, `./`, and `..` that stays inside.
    pub fn typed(text: &str) -> Result<Self> {
        let text = text.trim();
        let has_drive =
            matches!(text.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
        if has_drive || text.starts_with(['/', '\\']) || text.starts_with("~/") {
            return Err(leaves_the_vault(text));
        }
        let mut parts = Vec::new();
        for part in text.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop().ok_or_else(|| leaves_the_vault(text))?),
                name => parts.push(name),
            }
        }
        Ok(Self(parts.join("/").into()))
    }

    /// A path exactly as a shell or one of our files spells it. Obsidian calls the root `/`.
    pub fn exact(text: &str) -> Result<Self> {
        if matches!(text, "" | "/") {
            return Ok(Self::root());
        }
        let goes_up = || text.split(['/', '\\']).any(|part| part == "..");
        let is_untidy = any_part(text, |part| matches!(part, [] | [b'.'] | [b'.', b'.']));
        if is_untidy || (text.as_bytes().contains(&b'\\') && goes_up()) {
            return Err(leaves_the_vault(text));
        }
        Ok(Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_root(&self) -> bool {
        self.0.is_empty()
    }

    /// `below` is one of our own names, or comes from another `VaultPath`.
    pub fn join(&self, below: &str) -> Self {
        Self(if self.is_root() { below.into() } else { format!("{self}/{below}").into() })
    }

    pub fn parts(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.split('/').filter(|part| !part.is_empty())
    }

    /// The path of each folder that holds it, from the top, and not the root.
    pub fn folders(&self) -> impl Iterator<Item = &str> {
        self.0.match_indices('/').map(|(at, _)| &self.0[..at])
    }

    pub fn name(&self) -> &str {
        &self.0[self.0.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)..]
    }

    /// The name without its extension.
    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// Its stem, or its folder's name if it is a `README` or an `index`.
    pub fn subject(&self) -> &str {
        let is_of_folder = ["readme", "index"].iter().any(|name| self.stem().eq_ignore_ascii_case(name));
        if is_of_folder { self.parts().nth_back(1).unwrap_or_default() } else { self.stem() }
    }

    pub fn parent(&self) -> Self {
        Self(self.0.rsplit_once('/').map_or("", |(parent, _)| parent).into())
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        let ending = self.0.len().checked_sub(extension.len() + 1).map(|dot| &self.0.as_bytes()[dot..]);
        matches!(ending, Some([b'.', own @ ..]) if own.eq_ignore_ascii_case(extension.as_bytes()))
    }

    /// Whether the scan passes over it.
    pub fn is_hidden(&self) -> bool {
        let is_unscanned = |part: &[u8]| UNSCANNED_FOLDERS.iter().any(|name| name.as_bytes() == part);
        any_part(&self.0, |part| part.first() == Some(&b'.') || is_unscanned(part))
    }

    pub fn is_note(&self) -> bool {
        self.has_extension("md") && !self.is_hidden()
    }

    /// What follows `folder`, if the path lies below it.
    pub fn below(&self, folder: &Self) -> Option<&str> {
        if folder.is_root() { Some(&self.0) } else { self.0.strip_prefix(folder.as_str())?.strip_prefix('/') }
    }

    /// Where it is once the note or folder `old` has been renamed to `new`.
    pub fn after_rename(&self, old: &Self, new: &Self) -> Self {
        match self.below(old) {
            _ if self == old => new.clone(),
            Some(rest) => new.join(rest),
            None => self.clone(),
        }
    }

    /// Whether the path is `other` or lies below it.
    pub fn is_within(&self, other: &Self) -> bool {
        self == other || self.below(other).is_some()
    }
}

/// Whether any part between slashes `fits`. A plain loop, since every path of a listing passes through here
/// before the wasm has been optimised.
fn any_part(path: &str, fits: impl Fn(&[u8]) -> bool) -> bool {
    let (bytes, mut start) = (path.as_bytes(), 0);
    for (at, byte) in bytes.iter().enumerate() {
        if *byte == b'/' {
            if fits(&bytes[start..at]) {
                return true;
            }
            start = at + 1;
        }
    }
    fits(&bytes[start..])
}

pub fn leaves_the_vault(path: &str) -> Problem {
    Problem::usage(Code::OutsideVault, format!("The path \"{}\" leaves the vault.", excerpt(path)))
        .hint("Give a path from the vault's root that stays inside it, also through links.")
}

/// Why Windows, macOS or Android would refuse a new file or folder of this name.
pub fn unportable_name(name: &str) -> Option<String> {
    if let Some(letter) = name.chars().find(|letter| letter.is_control() || r#"\:*?"<>|"#.contains(*letter)) {
        return Some(format!("it contains {letter:?}"));
    }
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_port = matches!(stem.as_bytes(), [b'C', b'O', b'M', digit] | [b'L', b'P', b'T', digit] if digit.is_ascii_digit());
    if is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()) {
        Some(format!("{stem} is the name of a device on Windows"))
    } else if name.ends_with([' ', '.']) {
        Some("it ends with a space or a dot".into())
    } else {
        (name.len() > 255).then(|| "it is longer than 255 bytes".into())
    }
}

/// [`VaultPath::after_rename`] for a path that a shell has stored. What is no path stays as it is.
pub fn follow_rename(path: &str, old: &str, new: &str) -> String {
    match [path, old, new].map(VaultPath::exact) {
        [Ok(path), Ok(old), Ok(new)] => path.after_rename(&old, &new).to_string(),
        _ => path.into(),
    }
}

impl fmt::Display for VaultPath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::borrow::Borrow<str> for VaultPath {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for VaultPath {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::exact(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_paths_are_tidied() {
        for typed in ["a/b.md", "./a//b.md", r"a\b.md", " a/c/../b.md "] {
            assert_eq!(VaultPath::typed(typed).unwrap().as_str(), "a/b.md");
        }
    }

    #[test]
    fn no_path_leaves_the_vault() {
        for text in ["../a.md", "a/../../b.md", "/etc/a.md", r"C:\a.md", r"\\server\a.md", "~/a.md"] {
            assert!(VaultPath::typed(text).is_err(), "{text}");
        }
        for text in ["../a.md", "/a.md", r"a\..\..\b.md"] {
            assert!(VaultPath::exact(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_path_follows_the_rename_of_itself_or_of_a_folder_above() {
        let followed = ["A", "A/b/c.md", "AB/c.md"].map(|path| follow_rename(path, "A", "X/Y"));
        assert_eq!(followed, ["X/Y", "X/Y/b/c.md", "AB/c.md"]);
    }

    #[test]
    fn names_that_some_system_forbids() {
        for name in ["what?.md", "a:b.md", "con.md", "LPT1", "dots.", "tab\t.md", &"x".repeat(256)] {
            assert!(unportable_name(name).is_some(), "{name}");
        }
        for name in ["C#.md", "console.md", "comb.md", "前端.md"] {
            assert_eq!(unportable_name(name), None);
        }
    }
}
