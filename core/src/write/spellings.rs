//! Obsidian and the disk may spell one path differently, and either shell may recover what the other began.

use std::collections::{HashMap, HashSet};

use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::normalized;
use crate::vault::Vault;

#[derive(Default)]
pub struct Spellings {
    listed: HashSet<VaultPath>,
    by_normalized: HashMap<String, VaultPath>,
}

impl Spellings {
    pub async fn in_vault(vault: &dyn Vault) -> Result<Self> {
        let listing = vault.list().await.map_err(|fault| fault.explain("list", &VaultPath::root()))?;
        let listed: HashSet<_> = listing.files.into_iter().map(|file| file.path).collect();
        let respelled = listed.iter().filter(|path| !path.as_str().is_ascii());
        let by_normalized = respelled.map(|path| (normalized(path.as_str()), path.clone())).collect();
        Ok(Self { listed, by_normalized })
    }

    /// As this shell lists the file.
    pub fn of(&self, path: VaultPath) -> VaultPath {
        if self.listed.contains(&path) {
            return path;
        }
        let normal = normalized(path.as_str());
        self.listed.get(normal.as_str()).or(self.by_normalized.get(&normal)).cloned().unwrap_or(path)
    }
}
