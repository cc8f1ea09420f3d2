//! Commands of `crate::course`.

mod depend;
mod draft;
mod map;
mod share;
mod sources;

pub use map::MapMatches;
pub use share::SavedRoadmap;
