//! Recognises by their paths the notes that come with a course but are no lessons, such as translations,
//! solutions and licences.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::text::{fold, is_among};

/// Why a note of the folder is not in its draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Omission {
    /// It lies beside a lesson's own note, or beside the lessons' folders.
    Supporting,
    /// A table of contents.
    Overview,
    Translation,
    /// Another note has its name and is the lesson. This one has the same text, or none yet.
    Placeholder,
    Solution,
    Template,
    Asset,
    /// A licence, or another of a repository's formalities.
    Formality,
    /// A drawing, a board, a roadmap, or one of PALEE's records.
    Tool,
    /// A sync's conflict copy, or another app's backup.
    Copy,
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
            Self::Placeholder => "placeholder or duplicate",
            Self::Solution => "solution",
            Self::Template => "template",
            Self::Asset => "asset note",
            Self::Formality => "licence or project file",
            Self::Tool => "drawing, board or roadmap note",
            Self::Copy => "backup or conflict file",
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
    licences license licenses sidebar navbar coverpage";
/// These are subjects too, unless they are written in capitals.
const FORMALITIES_IN_CAPITALS: &str =
    "AGENTS AUTHORS BACKERS CHANGES CLAUDE CREDITS GOVERNANCE MAINTAINERS NOTICE SECURITY SUPPORT";
const TASK_WORDS: &str = "assignment exercise homework problem question quiz readme";
const LANGUAGES: &str = "ar bg bn ca cn cs da de el es et fa fi fr he hi hr hu id it ja jp ka ko kr lt ms nl no pl pt \
    ro ru sk sl sr sv sw ta th tr tw uk ur uz vi zh az br eo eu gu hy kk km kn lv mk ml mn mr ne pa sq te tl ua \
    arabic bengali chinese czech danish dutch finnish french german greek hebrew hindi hungarian indonesian italian \
    japanese korea korean persian polish portuguese romanian russian spanish swedish tamil thai turkish ukrainian urdu \
    uzbek vietnamese deutsch español espanol français francais italiano português portugues русский 中文 简体中文 日本語 한국어";

pub struct Extras {
    /// Every note's [`relative_name`].
    notes: HashSet<String>,
    folders_with_tasks: HashSet<String>,
    /// The folders with a language's name in which half of the notes or more have an original outside.
    translated: HashSet<String>,
    folder: VaultPath,
}

impl Extras {
    pub fn new<'a>(folder: &VaultPath, notes: impl Iterator<Item = &'a VaultPath>) -> Self {
        let notes: HashSet<_> = notes.map(|note| relative_name(note, folder)).collect();
        let sets_tasks = |(_, name): &(&str, &str)| TASK_WORDS.split(' ').any(|word| name.contains(word));
        let folders_with_tasks = notes
            .iter()
            .map(|note| split_name(note))
            .filter(sets_tasks)
            .map(|(parent, _)| parent.into())
            .collect();
        Self { translated: translated_folders(&notes), notes, folders_with_tasks, folder: folder.clone() }
    }

    /// Only what lies below the drafted folder counts, so a folder of solutions can itself be drafted.
    pub fn kind_of(&self, note: &VaultPath) -> Option<Omission> {
        let relative = relative_name(note, &self.folder);
        let (parent, name) = split_name(&relative);
        let mut start = 0;
        let by_folder = parent.split_terminator('/').find_map(|folder| {
            let (above, below) = (&relative[..start], &relative[start + folder.len() + 1..]);
            start += folder.len() + 1;
            let is_translated = self.translated.contains(&relative[..start])
                || (is_language(folder) && has_original(&self.notes, above, below));
            folder_kind(folder).or(is_translated.then_some(Omission::Translation))
        });
        by_folder.or_else(|| self.note_kind(parent, name, note.stem()))
    }

    fn note_kind(&self, parent: &str, name: &str, original_case: &str) -> Option<Omission> {
        let exists = |name: &str| self.notes.contains(&[parent, name].concat());
        let (rest, last_word) = name.rsplit_once([' ', '-', '_', '.']).unwrap_or(("", name));
        let rest = rest.trim_end_matches([' ', '-', '_']);
        let plain = name.trim_start_matches('_').replace(['_', ' '], "-");
        let is_translation = name.rmatch_indices(['.', '_', '-', ' ']).take(2).any(|(at, gap)| {
            let language = &name[at + 1..];
            let language = if gap == " " {
                language.strip_prefix('(').unwrap_or_default().trim_end_matches(')')
            } else {
                language
            };
            is_language(language) && (exists(&name[..at]) || exists(&format!("{}en", &name[..=at])))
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
        if is_among(FORMALITIES, &plain)
            || is_among(FORMALITIES_IN_CAPITALS, original_case)
            || original_case.starts_with("LICENSE")
            || original_case.starts_with("LICENCE")
        {
            Some(Omission::Formality)
        } else if is_translation {
            Some(Omission::Translation)
        } else if is_among(SOLUTION_WORDS, last_word) && has_task {
            Some(Omission::Solution)
        } else {
            (last_word == "template" && !is_numbered(name)).then_some(Omission::Template)
        }
    }
}

fn has_original(names: &HashSet<String>, above: &str, below: &str) -> bool {
    ["", "en/"].iter().any(|english| names.contains(&[above, english, below].concat()))
}

/// A translation may rename its notes, as `02_Dia/02_variaveis` for `02_Day/02_variables`, but keeps their numbers.
fn translated_folders(notes: &HashSet<String>) -> HashSet<String> {
    let split = |note: &str| {
        let mut folders = note.split_inclusive('/').filter(|part| part.ends_with('/'));
        let mut start = 0;
        folders.find_map(|folder| {
            start += folder.len();
            is_language(folder.trim_end_matches('/')).then_some((start - folder.len(), start))
        })
    };
    let numbers = |path: &str| {
        let each = path
            .split('/')
            .map(|name| name.split(|sign: char| !sign.is_ascii_digit()).find(|digits| !digits.is_empty()));
        each.flatten().map(|digits| digits.trim_start_matches('0')).collect::<Vec<_>>().join("/")
    };
    let mut originals = HashSet::new();
    for note in notes.iter().filter(|note| split(note).is_none()) {
        for start in note.match_indices('/').map(|(at, _)| at + 1).chain([0]) {
            // `Maths/Lesson 1` is no original of `Spanish/Lesson 1`.
            let first = note[start..].split('/').next().unwrap_or_default();
            originals.extend(
                first
                    .contains(char::is_numeric)
                    .then(|| [&note[..start], "\n", &numbers(&note[start..])].concat()),
            );
        }
    }
    let mut balance = HashMap::<String, usize>::new();
    for (note, (above, below)) in notes.iter().filter_map(|note| Some((note, split(note)?))) {
        let is_translated = has_original(notes, &note[..above], &note[below..])
            || originals.contains(&[&note[..above], "\n", &numbers(&note[below..])].concat());
        let sum = balance.entry(note[..below].to_owned()).or_insert(notes.len());
        *sum = if is_translated { *sum + 1 } else { *sum - 1 };
    }
    balance.into_iter().filter(|(_, sum)| *sum >= notes.len()).map(|(folder, _)| folder).collect()
}

fn folder_kind(name: &str) -> Option<Omission> {
    let name = name.trim_matches(|letter: char| !letter.is_alphanumeric());
    let last_word = name.rsplit([' ', '-', '_']).next().unwrap_or_default();
    [
        (is_among(TRANSLATION_FOLDERS, name), Omission::Translation),
        (is_among(SOLUTION_WORDS, name), Omission::Solution),
        (is_among(TEMPLATE_WORDS, last_word) && !is_numbered(name), Omission::Template),
        (is_among(ASSET_FOLDERS, name), Omission::Asset),
        (is_among(FORMALITIES, name) && name.starts_with("licen"), Omission::Formality),
    ]
    .into_iter()
    .find_map(|(fits, kind)| fits.then_some(kind))
}

/// A numbered name such as `07-templates` is a lesson about templates.
fn is_numbered(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_digit())
}

/// `README.fr.md` beside `README.md` or `README.de.md`.
pub fn are_translations(one: &VaultPath, other: &VaultPath) -> bool {
    fn original(note: &VaultPath) -> &str {
        let split = note.stem().rsplit_once('.').filter(|(_, code)| is_language(&fold(code)));
        split.map_or(note.stem(), |(name, _)| name)
    }
    original(one) == original(other) && one.parent() == other.parent()
}

/// `french`, `fr`, `pt-br` or `zh_hans`.
fn is_language(code: &str) -> bool {
    let (language, region) = code.split_once(['-', '_']).unwrap_or((code, ""));
    is_among(LANGUAGES, language) && (matches!(region.len(), 0 | 2) || region.starts_with("han"))
}

/// The note's path from `folder`, folded and without `.md`.
fn relative_name(note: &VaultPath, folder: &VaultPath) -> String {
    let below = note.below(folder).unwrap_or(note.name());
    fold(below.rsplit_once('.').map_or(below, |(stem, _)| stem))
}

/// The folders, with their last slash, and the name.
fn split_name(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |at| at + 1))
}
