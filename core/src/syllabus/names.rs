//! What a plan's items and sections may be called: by id, number, title or section.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::Item;
use super::position::{Position, without_position};
use super::words::{Shown, name_key};

/// The place of an item, or those of a section's.
pub type Places = RangeInclusive<usize>;

pub struct Names {
    everywhere: HashMap<String, Places>,
    /// For an id or a title that stands in several sections, by the section's first place.
    in_section: HashMap<(usize, String), usize>,
    /// For each item, the first place of its section.
    pub sections: Vec<usize>,
}

impl Names {
    /// An id wins over a title, and the first of a title over the others.
    pub fn of(items: &[Item]) -> Self {
        let mut sections = Vec::with_capacity(items.len());
        for section in items.chunk_by(|one, next| one.section == next.section) {
            sections.extend(std::iter::repeat_n(sections.len(), section.len()));
        }
        let (mut everywhere, mut in_section) = (HashMap::new(), HashMap::new());
        // What nothing else is called: `2` for `Week 2` or `Day 2`, and a title without its brackets.
        for (place, item) in items.iter().enumerate() {
            everywhere.insert(number_in(&item.section), sections[place]..=place);
        }
        for (place, item) in items.iter().enumerate().rev() {
            everywhere.insert(number_in(&item.key), place..=place);
            everywhere.extend(item.title.split_once(" (").map(|(bare, _)| (name_key(bare), place..=place)));
        }
        for (place, item) in items.iter().enumerate() {
            let parts = Position::of(&item.section).map(|position| [position.label, position.rest]);
            for name in parts.into_iter().flatten().chain([&*item.section]) {
                everywhere.insert(name_key(name), sections[place]..=place);
            }
        }
        let own_names: [fn(&Item) -> &str; 2] = [|item| &item.title, |item| &item.key];
        for own_name in own_names {
            let mut first = HashMap::new();
            for (place, item) in items.iter().enumerate().filter(|(_, item)| !own_name(item).is_empty()) {
                let name = name_key(own_name(item));
                if sections[*first.entry(name.clone()).or_insert(place)] != sections[place] {
                    in_section.entry((sections[place], name)).or_insert(place);
                }
            }
            everywhere.extend(first.into_iter().map(|(name, place)| (name, place..=place)));
        }
        everywhere.remove("");
        Self { everywhere, in_section, sections }
    }

    /// A section stands for its last item.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.places_of(name, 0).map(|places| *places.end())
    }

    /// As the item at `from` means it.
    pub fn exactly(&self, name: &str, from: usize) -> Option<Places> {
        self.as_shown(&Shown::of(name), from)
    }

    /// Also for `#2`, `Lesson 2` and `2. Logic`, but not for `Weeks 1 & 2` or `Week 1 / Week 2`.
    pub fn places_of(&self, name: &str, from: usize) -> Option<Places> {
        let shown = Shown::of(name);
        self.as_shown(&shown, from)
            .or_else(|| self.get(shown.text.trim_start_matches('#'), from))
            .or_else(|| self.by_a_part(&shown.text, from))
    }

    fn as_shown(&self, shown: &Shown, from: usize) -> Option<Places> {
        self.get(&shown.text, from).or_else(|| self.get(shown.note.as_deref()?, from))
    }

    fn by_a_part(&self, text: &str, from: usize) -> Option<Places> {
        let Some(Position { label, rest, .. }) = Position::of(text) else {
            let title = Some(without_position(text)).filter(|title| title.contains(char::is_alphabetic))?;
            return self.get(title, from);
        };
        if rest.starts_with(['&', '/', '+']) || label.contains(['&', '-', '–']) || label.contains(" to ") {
            return None;
        }
        [rest, label, label.rsplit(' ').next()?].into_iter().find_map(|part| self.get(part, from))
    }

    fn get(&self, name: &str, from: usize) -> Option<Places> {
        let key = (*self.sections.get(from)?, name_key(name));
        match self.in_section.get(&key).filter(|place| **place < from) {
            Some(&place) => Some(place..=place),
            None => self.everywhere.get(&key.1).cloned(),
        }
    }
}

/// The `2` of `Week 2: Logic`. Empty if there is no position.
fn number_in(text: &str) -> String {
    Position::of(text)
        .and_then(|position| position.label.rsplit(' ').next())
        .map(name_key)
        .unwrap_or_default()
}
