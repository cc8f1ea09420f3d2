//! Reads notes in slices, so that the shell can paint and cancel.

use crate::limits;
use crate::problem::{Problem, Result};
use crate::vault::{FileInfo, Phase, Vault, slices};

const NOTES_PER_SLICE: usize = 64;
/// Code that has not warmed up yet takes some milliseconds over this much text.
const BYTES_PER_PAUSE: usize = 64 * 1024;

/// Hands `visit` the place of each file in `files`, and its bytes or the reason why there are none.
pub async fn read_each(
    vault: &dyn Vault,
    files: &[FileInfo],
    phase: Phase,
    mut visit: impl FnMut(usize, Result<&[u8]>),
) -> Result<()> {
    let mut done = 0;
    for slice in slices(files, NOTES_PER_SLICE, |file| file.size) {
        vault.checkpoint(phase, done, files.len()).await?;
        let mut unpaused = 0;
        let paths: Vec<_> = slice.iter().map(|file| &file.path).collect();
        for (path, read) in paths.iter().zip(vault.read(&paths, limits::FILE_BYTES).await) {
            if unpaused > BYTES_PER_PAUSE {
                vault.checkpoint(phase, done, files.len()).await?;
                unpaused = 0;
            }
            match read {
                Ok(Some(bytes)) => {
                    unpaused += bytes.len();
                    visit(done, Ok(&bytes));
                }
                Ok(None) => visit(done, Err(Problem::conflict("The note is no longer there.").at(path))),
                Err(fault) => visit(done, Err(fault.explain("read", path))),
            }
            done += 1;
        }
    }
    Ok(())
}
