//! Commands of `crate::find`.

mod create;
mod follow;
mod search;

pub use create::CreatedTopic;
pub use search::TopicFolder;

use crate::find::{SearchIndex, Tree};

/// What these commands remember between calls.
#[derive(Default)]
pub(super) struct Memory {
    index: SearchIndex,
    tree: Tree,
    /// The index's count of changes when the tree was made from it.
    tree_as_of: u64,
    is_complete: bool,
}
