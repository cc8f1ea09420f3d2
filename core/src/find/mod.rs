//! Finding a topic in the knowledge tree.
//!
//! A note becomes an `outline` and enters the `index`. A `query` gathers `evidence` from there, `rank` scores
//! the folders of the `tree` by it, and `report` makes a `layer` of them, from which a shell lists an `offer`.

mod blocks;
pub mod create;
mod evidence;
mod grammar;
mod index;
mod layer;
mod marks;
mod offer;
mod outline;
mod query;
mod rank;
mod reply;
mod report;
mod tree;
mod vocabulary;
mod words;

pub use evidence::{Evidence, Tier};
pub use index::SearchIndex;
pub use layer::{Found, Layer};
pub use offer::{Group, Offer};
pub use outline::{Outline, SEARCHED_BYTES, shortened};
pub use query::Query;
pub use rank::Ranking;
pub use reply::Reply;
pub use report::Reporter;
pub use tree::{Description, LAYERS, Sapling, Tree};
