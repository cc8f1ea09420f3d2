//! Knows by their paths the notes that come with a course but are no part of it.

use std::collections::HashSet;

use serde::Serialize;
use tsify::Tsify;

use crate::path::VaultPath;
use crate::text::fold;

/// Why a note of the folder is not in its draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Omission {
    /// It lies beside a lesson's own note, or beside the lessons' folders.
    Supporting,
    /// A table of contents.
    Overview,
    Translation,
    Solution,
    Template,
    Asset,
    /// A licence, or another of a repository's formalities.
    Formality,
    /// A drawing, a board, a roadmap, or one of PALEE's records.
    Tool,
    Excluded,
    /// It could not be imported.
    Attention,
}

impl Omission {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Supporting => "supporting note",
            Self::Overview => "overview",
            Self::Translation => "translation",
            Self::Solution => "solution",
            Self::Template => "template",
            Self::Asset => "asset note",
            Self::Formality => "licence or project file",
            Self::Tool => "drawing, board or roadmap note",
            Self::Excluded => "excluded note",
            Self::Attention => "unusable note",
        }
    }
}

const ASSET_FOLDERS: &str = "asset assets attachment attachments image images img imgs media static";
const SOLUTION_WORDS: &str = "answer answers solution solutions";
const TEMPLATE_WORDS: &str = "templ template templates tmpl";
const TRANSLATION_FOLDERS: &str = "i18n l10n locale locales translated translation translations";
const FORMALITIES: &str = "attributions changelog code-of-conduct contributing contributors copying licence \
    licences license licenses sidebar navbar";
/// These are subjects too, unless they are written in capitals.
const FORMALITIES_IN_CAPITALS: &str =
    "AUTHORS BACKERS CHANGES CREDITS GOVERNANCE MAINTAINERS NOTICE SECURITY SUPPORT";
const TASK_WORDS: &str = "assignment exercise homework problem question quiz readme";
const LANGUAGES: &str = "ar bg bn ca cn cs da de el es et fa fi fr he hi hr hu id it ja jp ka ko kr lt ms nl no pl pt \
    ro ru sk sl sr sv sw ta th tr tw uk ur uz vi zh";

pub struct Extras {
    /// Folded, from the drafted folder, and without `.md`.
    notes: HashSet<String>,
    folders_with_tasks: HashSet<String>,
    folder: VaultPath,
}

impl Extras {
    pub fn new<'a>(folder: &VaultPath, notes: impl Iterator<Item = &'a VaultPath>) -> Self {
        let notes: HashSet<_> = notes.map(|note| key(note, folder)).collect();
        let sets_tasks = |(_, name): &(&str, &str)| TASK_WORDS.split(' ').any(|word| name.contains(word));
        let folders_with_tasks =
            notes.iter().map(|key| split(key)).filter(sets_tasks).map(|(parent, _)| parent.into()).collect();
        Self { notes, folders_with_tasks, folder: folder.clone() }
    }

    /// Only what lies below the drafted folder counts, so a folder of solutions can itself be drafted.
    pub fn kind_of(&self, note: &VaultPath) -> Option<Omission> {
        let key = key(note, &self.folder);
        let (parent, name) = split(&key);
        let mut start = 0;
        let by_folder = parent.split_terminator('/').find_map(|folder| {
            let (above, below) = (&key[..start], &key[start + folder.len() + 1..]);
            start += folder.len() + 1;
            let has_original =
                || ["", "en/"].iter().any(|en| self.notes.contains(&[above, en, below].concat()));
            folder_kind(folder)
                .or_else(|| (is_language(folder) && has_original()).then_some(Omission::Translation))
        });
        by_folder.or_else(|| self.note_kind(parent, name, note.stem()))
    }

    fn note_kind(&self, parent: &str, name: &str, spelled: &str) -> Option<Omission> {
        let exists = |name: &str| self.notes.contains(&[parent, name].concat());
        let (rest, last_word) = name.rsplit_once([' ', '-', '_', '.']).unwrap_or(("", name));
        let rest = rest.trim_end_matches([' ', '-', '_']);
        let plain = name.trim_start_matches('_').replace(['_', ' '], "-");
        let is_translation = name.rmatch_indices(['.', '_', '-']).take(2).any(|(at, _)| {
            is_language(&name[at + 1..]) && (exists(&name[..at]) || exists(&format!("{}en", &name[..=at])))
        });
        // Chemists study solutions, so the word alone is not enough.
        let has_task = match rest {
            "" => !name.ends_with('s') || self.folders_with_tasks.contains(parent),
            _ => {
                exists(rest)
                    || rest.ends_with(|last: char| last.is_ascii_digit())
                        && rest.starts_with(char::is_alphabetic)
            }
        };
        if among(FORMALITIES, &plain)
            || among(FORMALITIES_IN_CAPITALS, spelled)
            || spelled.starts_with("LICENSE")
            || spelled.starts_with("LICENCE")
        {
            Some(Omission::Formality)
        } else if is_translation {
            Some(Omission::Translation)
        } else if among(SOLUTION_WORDS, last_word) && has_task {
            Some(Omission::Solution)
        } else {
            (last_word == "template" && !is_numbered(name)).then_some(Omission::Template)
        }
    }
}

fn folder_kind(name: &str) -> Option<Omission> {
    let name = name.trim_matches(|letter: char| !letter.is_alphanumeric());
    let last_word = name.rsplit([' ', '-', '_']).next().unwrap_or_default();
    [
        (among(TRANSLATION_FOLDERS, name), Omission::Translation),
        (among(SOLUTION_WORDS, name), Omission::Solution),
        (among(TEMPLATE_WORDS, last_word) && !is_numbered(name), Omission::Template),
        (among(ASSET_FOLDERS, name), Omission::Asset),
        (among(FORMALITIES, name) && name.starts_with("licen"), Omission::Formality),
    ]
    .into_iter()
    .find_map(|(fits, kind)| fits.then_some(kind))
}

/// `07-templates` is a lesson on them.
fn is_numbered(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_digit())
}

/// `fr`, `pt-br` or `zh_hans`.
fn is_language(code: &str) -> bool {
    let (language, region) = code.split_once(['-', '_']).unwrap_or((code, ""));
    among(LANGUAGES, language) && (matches!(region.len(), 0 | 2) || region.starts_with("han"))
}

fn among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn key(note: &VaultPath, folder: &VaultPath) -> String {
    let below = note.below(folder).unwrap_or(note.name());
    fold(below.rsplit_once('.').map_or(below, |(stem, _)| stem))
}

/// The folders, with their last slash, and the name.
fn split(key: &str) -> (&str, &str) {
    key.split_at(key.rfind('/').map_or(0, |at| at + 1))
}
