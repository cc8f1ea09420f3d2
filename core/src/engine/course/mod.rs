//! Commands of `crate::course`.

mod depend;
mod draft;
mod map;
mod share;

pub use map::MapMatches;
pub use share::SavedRoadmap;
