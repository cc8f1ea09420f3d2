//! Tells diaries and the vault's housekeeping from what can be learned.

use crate::adopt::{Patterns, Special, SpecialPaths, check_editable};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::fold;
use crate::topic::{TopicId, keys};
use crate::vault::Phase;
use crate::workspace::{OpenNote, Workspace};

/// Folders and tags, with or without a final `s`.
const DIARIES: &str = "daily dailies weekly monthly quarterly yearly periodic journal journaling diary diaries calendar \
    log meeting tagebuch diario journaux 日记 周记 日志";
const CHORES: &str = "template templ tmpl templater crm attachment attach asset image media file script snippet meta system config \
    inbox trash archive archived bin excalidraw clipping readwise people person contact todo task dashboard homepage \
    utility utilities plugin vorlage plantilla 模板 附件";
/// Tags and values that say what state or kind a note is, and not what it is about.
const STATES: &str = "note draft done wip doing open closed active complete completed incomplete finished pending \
    in-progress progress review revise reviewed important urgent idea fleeting permanent literature evergreen seed seedling \
    sapling stub moc index hub map flashcard card status type concept lecture lesson reference source question publish \
    published private public true false yes no none null untitled category categories example definition unsorted \
    uncategorized misc area project resource para atlas overview zettel zettelkasten atomic test computed external";
/// Properties that do not say what a note is about.
const BOOKKEEPING: &str = "status state stage type kind note-type notetype fileclass cssclass cssclasses tag aliases alias \
    author creator by owner title name id uid created updated modified edited date day week month year time due \
    layout template publish draft priority rating score level language lang locale source url link banner icon cover \
    image description summary license version format mood weather related next prev previous location";
const MONTHS_AND_DAYS: &str = "january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word || Some(known) == word.strip_suffix('s'))
}

/// Whether a folder's or a tag's name, such as `99 Daily notes`, is one of `words`.
fn is_called(words: &str, name: &str) -> bool {
    let name = fold(name);
    let parts = name.split(|letter: char| !letter.is_alphabetic());
    let mut parts =
        parts.filter(|part| part.len() > 1 && !is_among("note my the page entries", part)).peekable();
    parts.peek().is_some() && parts.all(|part| is_among(words, part))
}

/// Its name is a date and no more, or it lies in a folder of diaries.
pub fn is_diary(note: &VaultPath) -> bool {
    let name = fold(note.stem());
    let is_calendar_word =
        |word: &str| word.len() <= 2 || MONTHS_AND_DAYS.split(' ').any(|name| name.starts_with(word));
    let is_year = |digits: &str| {
        matches!(digits.len(), 4 | 6 | 8) && (digits.starts_with("20") || digits.starts_with("19"))
    };
    let numbers = || name.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let is_date = numbers().any(is_year)
        && (6..=8).contains(&numbers().map(str::len).sum::<usize>())
        && name
            .split(|letter: char| !letter.is_alphabetic())
            .all(|word| is_calendar_word(word) || "年月日".contains(word));
    is_date || is_in_diaries(note)
}

pub fn is_in_diaries(note: &VaultPath) -> bool {
    note.parent().parts().any(|folder| is_called(DIARIES, folder))
}

pub fn is_in_chores(note: &VaultPath) -> bool {
    note.parent().parts().any(|folder| is_called(CHORES, folder))
}

/// For a tag, or the value of a property.
pub fn names_a_subject(name: &str) -> bool {
    let is_plain = |part: &str| {
        [DIARIES, CHORES, STATES].iter().any(|words| is_called(words, part) || is_among(words, &fold(part)))
    };
    let (first, last) = (name.split('/').next().unwrap_or(name), name.rsplit('/').next().unwrap_or(name));
    let is_date = name.len() >= 8 && name.bytes().take(4).all(|byte| byte.is_ascii_digit());
    name.contains(char::is_alphabetic)
        && name.len() <= 80
        && !is_date
        && !name.contains(['{', '<', '`', '=', '$'])
        && !name.contains("://")
        && !is_plain(last)
        && !["status", "type", "log"].contains(&first)
}

pub fn is_bookkeeping(key: &str) -> bool {
    keys::is_reserved(key)
        || keys::shared().any(|own| own == key)
        || is_among(BOOKKEEPING, key)
        || key.starts_with("sr-")
        || key.split(['-', '_', '.']).any(|word| is_among("status date type author id", word))
}

/// Knows by their paths the notes that batches pass over.
pub struct Barred {
    special: SpecialPaths,
    excluded: Patterns,
}

impl Barred {
    pub async fn of(workspace: &Workspace) -> Result<Self> {
        let special = SpecialPaths::of(workspace).await?;
        Ok(Self {
            special,
            excluded: Patterns::new(&[workspace.settings().always_exclude], &workspace.index())?,
        })
    }

    pub fn reason(&self, note: &VaultPath) -> Option<&'static str> {
        let excluded = || self.excluded.matching(note, &VaultPath::root()).map(|_| "Always excluded");
        self.special.kind_of(note).map(Special::reason).or_else(excluded)
    }
}

/// For each of `notes`, which the last listing had, why it cannot join a course, if it cannot.
pub async fn obstacles(workspace: &Workspace, notes: &[VaultPath]) -> Result<Vec<Option<String>>> {
    if notes.is_empty() {
        return Ok(Vec::new());
    }
    let (barred, curriculum) = (Barred::of(workspace).await?, workspace.curriculum());
    let (files, rehearsal_id) =
        (notes.iter().map(|note| workspace.file_at(note)).collect::<Vec<_>>(), workspace.mint().topic());
    let judge = |file: OpenNote| {
        let (note, path) = (file.parse()?, &file.path);
        file.foresee_refusal(&note)?;
        Ok(match (TopicId::of(&note)?, curriculum.at(path)) {
            (Some(_), None) => Some(Special::Template.reason()),
            (Some(id), number) => {
                (curriculum.with_id(id.as_str()) != number).then_some("Another note has the same id")
            }
            (None, _) => {
                check_editable(&note, path, &rehearsal_id)?;
                barred.reason(path).or_else(|| Special::of(&note, path).map(Special::reason))
            }
        })
    };
    let mut found = Vec::with_capacity(notes.len());
    let visit = |_, opened: Result<OpenNote>| {
        found.push(
            opened.and_then(judge).map_or_else(|problem| Some(problem.message), |it| it.map(str::to_owned)),
        );
    };
    workspace.look(async |plan| plan.open_each(&files, Phase::Reading, visit).await).await?;
    Ok(found)
}
