//! The names of a topic's properties.

pub const ID: &str = "palee_id";
pub const SCHEMA: &str = "palee_schema";
pub const ALIASES: &str = "palee_aliases";
pub const ENTRIES: &str = "palee_entries";
pub const TRACKS: &str = "palee_tracks";
pub const ORDER: &str = "palee_order";
pub const OWN_STATUS: &str = "palee_status";
pub const STATUS: &str = "status";
pub const TITLE: &str = "title";
pub const DIFFICULTY: &str = "difficulty";
pub const PREREQUISITES: &str = "depends_on";
pub const LEGACY_PREREQUISITES: &str = "dependencies";
pub const PREREQUISITE_SOURCE: &str = "depends_on_source";
pub const MASTERY: &str = "topic_mastery";
pub const ASSESSED: &str = "assessed_at";
pub const EASE: &str = "ease_factor";
pub const INTERVAL: &str = "interval_days";
pub const REPETITION: &str = "repetition";
pub const LAPSES: &str = "lapses";
pub const LAST_QUALITY: &str = "last_quality";
pub const LAST_REVIEWED: &str = "last_reviewed_at";
pub const DUE: &str = "due_at";

/// What a review writes.
pub const SCHEDULE: [&str; 7] = [EASE, INTERVAL, REPETITION, LAPSES, LAST_QUALITY, LAST_REVIEWED, DUE];

/// What studying writes, as opposed to adopting.
pub fn studied() -> impl Iterator<Item = &'static str> {
    super::Pillar::ALL.map(super::Pillar::key).into_iter().chain([MASTERY, ASSESSED]).chain(SCHEDULE)
}

/// Whether the name can only be PALEE's.
pub fn is_reserved(key: &str) -> bool {
    key.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("palee_"))
}

/// The names that PALEE writes, but that an author may have used first.
pub fn shared() -> impl Iterator<Item = &'static str> {
    [TITLE, DIFFICULTY, PREREQUISITES, PREREQUISITE_SOURCE, MASTERY, ASSESSED]
        .into_iter()
        .chain(super::Pillar::ALL.map(super::Pillar::key))
        .chain(SCHEDULE)
}
