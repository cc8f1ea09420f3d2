//! Finding a topic in the knowledge tree, which is the vault's tree of folders. Here a topic is a folder, and
//! its layer is its depth.
//!
//! A note becomes an `outline` and enters the `index`. A `query` gathers `evidence` from there, `rank` scores
//! the folders of the `tree` by it and `rating` gives each a tier. `report` makes a `layer` of them, from which a
//! shell lists an `offer`.

mod blocks;
mod cache;
mod create;
mod dialogue;
mod evidence;
mod follow;
mod grammar;
mod index;
mod layer;
mod marks;
mod offer;
mod outline;
mod packing;
mod query;
mod rank;
mod rating;
mod reply;
mod report;
mod tree;
mod vocabulary;
mod words;

pub use create::{CreatedTopic, NewTopic, create_topic};
pub use dialogue::TopicFolder;
pub use layer::{Found, Layer};
pub use offer::{Group, Offer};
pub use rating::Tier;
pub use reply::Reply;
pub use words::each_word;

use std::cell::RefCell;

use cache::CacheState;
use index::SearchIndex;
use tree::Tree;

/// What searching remembers between calls.
#[derive(Default)]
pub struct Search(RefCell<Searched>);

#[derive(Default)]
struct Searched {
    index: SearchIndex,
    tree: Tree,
    /// The index's count of changes when the tree was made from it.
    tree_as_of: u64,
    is_complete: bool,
    cache: CacheState,
}
