//! Shaping a course: the map, prerequisites, drafts, exports and goals.
