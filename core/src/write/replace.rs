//! Hands the shell notes to replace, none of them through a link that leaves the vault.

use crate::base::order::Order;
use crate::base::path::{VaultPath, leaves_the_vault};
use crate::base::problem::Problem;
use crate::vault::{Fault, Replacement, Stopped, Vault};

pub struct Halt {
    /// How many replacements were made. The next one failed.
    pub done: usize,
    pub problem: Problem,
    /// How many notes may have changed, since a failed write can leave one cut off.
    pub touched: usize,
}

pub fn replacement<'a>(
    path: &'a VaultPath,
    from: &'a Option<Vec<u8>>,
    to: &'a Option<Vec<u8>>,
) -> Replacement<'a> {
    Replacement { path, expected: from.as_deref(), text: to.as_deref() }
}

pub async fn replace(vault: &dyn Vault, replacements: &[Replacement<'_>]) -> Result<(), Halt> {
    let untouched = |done, problem| Halt { done, problem, touched: done };
    let paths: Vec<_> = replacements.iter().map(|replacement| replacement.path).collect();
    let real = vault.real_paths(&paths).await.map_err(|problem| untouched(0, problem))?;
    let inside = real.iter().take_while(|real| real.is_some()).count();
    if inside > 0 {
        vault.replace(&replacements[..inside]).await.map_err(|Stopped { done, fault }| {
            let touched =
                done.map_or(inside, |done| done + usize::from(matches!(fault, Fault::Failed { .. })));
            let done = done.filter(|done| *done < inside).unwrap_or(0);
            Halt { done, problem: fault.explain("write", paths[done]), touched: touched.min(inside) }
        })?;
    }
    paths.get(inside).map_or(Ok(()), |path| Err(untouched(inside, leaves_the_vault(path.as_str()).at(path))))
}

/// Deepest first. A folder that holds anything stays, and so does one that cannot be removed.
pub async fn prune_folders(vault: &dyn Vault, folders: impl Iterator<Item = &VaultPath>) {
    let mut folders: Vec<_> = folders.filter(|folder| !folder.is_root() && !folder.is_hidden()).collect();
    folders.order_by(|a, b| b.cmp(a));
    folders.dedup();
    let real = vault.real_paths(&folders).await.unwrap_or_default();
    for (folder, _) in folders.iter().zip(real).filter(|(_, real)| real.is_some()) {
        vault.remove_empty_folder(folder).await.ok();
    }
}
