//! What cannot be put back is named, and its bytes are kept.

use super::journal::{Journal, Slice};
use crate::base::fingerprint::Fingerprint;
use crate::base::limits;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::vault::{Vault, own_folder};

/// Keeps bytes for the user, where PALEE never removes them.
pub async fn set_aside(vault: &dyn Vault, folder: &str, name: &str, bytes: &[u8]) -> Result<VaultPath> {
    let copy = own_folder("recovered").join(folder).join(name);
    vault.require_inside(&[&copy]).await?;
    vault.write_own(&copy, bytes).await?;
    Ok(copy)
}

/// The slice, then each note that may hold an edit which it cannot take back.
///
/// Nothing, if all its notes are as they were: a crash while a slice is saved cuts it off too, and does no harm.
pub async fn damage_in(journal: &Journal<'_>, path: &VaultPath, slice: &Slice) -> Result<Vec<Problem>> {
    let vault = journal.vault;
    let mut problems = Vec::new();
    for step in &slice.lost {
        let now = vault.read(&[&step.edit.path], limits::FILE_BYTES).await.remove(0);
        if !now.is_ok_and(|now| now.map(Fingerprint::of) == step.edit.before()) {
            let message =
                "It is not as it was, and its original in the journal is damaged, so it was left as it is.";
            problems.push(Problem::io(Code::JournalDamaged, message).at(&step.edit.path));
        }
    }
    if slice.is_listed && problems.is_empty() {
        return Ok(problems);
    }
    let fate = match vault.read_own(path).await? {
        Some(bytes) => {
            format!(
                "is damaged. It is kept as {}",
                set_aside(vault, &journal.id.0, path.name(), &bytes).await?
            )
        }
        None => "is missing".to_owned(),
    };
    let hint = match slice.is_listed {
        true => "Look at the notes that are named. What is left of their originals is in that file, as text.",
        false => "Which notes it covered cannot be told, so some may still hold the change. Check the vault.",
    };
    let problem = Problem::io(Code::JournalDamaged, format!("This part of the journal {fate}."));
    problems.insert(0, problem.at(path).hint(hint));
    Ok(problems)
}
