//! Knows by their paths the copies of notes that sync services and other apps leave.

use super::Index;
use crate::base::path::VaultPath;
use crate::base::text::fold;

impl Index {
    pub fn is_conflict_copy(&self, path: &VaultPath) -> bool {
        let is_beside = |name: &str| self.get(&path.parent().join(&format!("{name}.md"))).is_some();
        is_named_as_conflict(path)
            || before_conflict_aside(path.stem()).is_some_and(is_beside)
            || before_computer_name(path.stem()).is_some_and(is_beside)
    }
}

/// `Cell`, of `Cell (Kopie in Konflikt 2027-01-01)`.
fn before_conflict_aside(name: &str) -> Option<&str> {
    const WORDS: [&str; 8] = ["conflict", "conflit", "konflikt", "конфликт", "冲突", "衝突", "競合", "충돌"];
    let (original, aside) = name.strip_suffix(')')?.rsplit_once('(')?;
    let (is_dated, aside) = (aside.bytes().filter(u8::is_ascii_digit).count() >= 8, fold(aside));
    (is_dated && WORDS.iter().any(|word| aside.contains(&*fold(word)))).then(|| original.trim_end())
}

/// `Cell`, of OneDrive's `Cell-DESKTOP-AB12CD3`, for the names that Windows gives to a computer.
fn before_computer_name(name: &str) -> Option<&str> {
    let (original, rest) = name.rsplit_once("-DESKTOP-").or_else(|| name.rsplit_once("-LAPTOP-"))?;
    let code = rest.split('-').next()?;
    let is_code = code.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    (is_code && (7..=8).contains(&code.len())).then_some(original)
}

/// Names of Obsidian Sync, Dropbox, Nextcloud, Syncthing, ownCloud and Seafile, which leave no doubt. Those of
/// iCloud look like any other.
fn is_named_as_conflict(path: &VaultPath) -> bool {
    let name = path.stem().to_ascii_lowercase();
    let is_dated = |mark| {
        name.split_once(mark)
            .is_some_and(|(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count() == 8)
    };
    name.split('(').skip(1).any(|aside| aside.contains("conflicted copy") || aside.starts_with("sfconflict"))
        || is_dated(".sync-conflict-")
        || is_dated("_conflict-")
}

/// Of Logseq, VNote, a Synology drive, Windows, a Mac's archive, an editor or Git's merge tool.
pub fn is_backup(path: &VaultPath) -> bool {
    const FOLDERS: [&str; 8] = [
        "/logseq/bak/",
        "/logseq/version-files/",
        "/vx_recycle_bin/",
        "/_v_recycle_bin/",
        "/@eadir/",
        "/#recycle/",
        "/$recycle.bin/",
        "/__macosx/",
    ];
    let (whole, name) = (format!("/{path}").to_ascii_lowercase(), path.stem());
    let unnumbered = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_of_merge =
        ["_BACKUP_", "_BASE_", "_LOCAL_", "_REMOTE_"].iter().any(|end| unnumbered.ends_with(end));
    FOLDERS.iter().any(|folder| whole.contains(folder))
        || [".bak.md", ".backup.md", ".orig.md"].iter().any(|end| whole.ends_with(end))
        || (is_of_merge && unnumbered != name)
}
