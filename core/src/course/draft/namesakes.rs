//! Tells apart the items of a plan that share a title, and knows them again in a revision.

use std::collections::{HashMap, HashSet};

use crate::base::path::VaultPath;
use crate::base::text::fold;
use crate::syllabus::{Item, without_position};
use crate::topic::Topic;

/// Both lists go by the items' places.
pub struct Namesakes {
    /// The first place of its section. Without sections, that of the last title that is not repeated.
    groups: Vec<usize>,
    /// Folded, as the plan gave it.
    titles: Vec<String>,
}

impl Namesakes {
    /// `Review` becomes `Review (Loops)`, after its section's subject or first topic. A week's number would
    /// move to another subject when the weeks are renumbered.
    pub fn tell_apart(items: &mut [Item]) -> Self {
        let titles: Vec<_> = items.iter().map(|item| fold(&item.title)).collect();
        let mut uses = HashMap::<_, usize>::new();
        titles.iter().for_each(|title| *uses.entry(title).or_default() += 1);
        let is_repeated = |place: usize| uses[&titles[place]] > 1;
        let mut groups = Vec::<usize>::new();
        for (place, item) in items.iter().enumerate() {
            let goes_on = place > 0
                && item.section == items[place - 1].section
                && (!item.section.is_empty() || is_repeated(place));
            groups.push(if goes_on { groups[place - 1] } else { place });
        }
        let mut given = HashMap::<_, usize>::new();
        for group in groups.chunk_by(|one, next| one == next) {
            let places = group[0]..group[0] + group.len();
            let section = &items[places.start].section;
            let first_topic = places.clone().find(|place| !is_repeated(*place));
            let subject = match (without_position(section), first_topic) {
                ("", Some(first)) => items[first].title.clone(),
                ("", None) => section.clone(),
                (subject, _) => subject.to_owned(),
            };
            for (place, item) in
                places.clone().zip(&mut items[places]).filter(|(_, item)| item.note.is_none())
            {
                if is_repeated(place) && !subject.is_empty() {
                    item.title = format!("{} ({subject})", item.title);
                }
                let count = given.entry(fold(&item.title)).or_default();
                *count += 1;
                if *count > 1 {
                    item.title = format!("{} ({count})", item.title);
                }
            }
        }
        Self { groups, titles }
    }

    /// A revision may change what is added to a title. So a topic that no item has met goes to the item of its
    /// title that shares a section with the topic before it, or else after it. `course` is in its order.
    pub fn meet_again(&self, course: &[&Topic], paths: &mut [Option<VaultPath>]) {
        let met: HashMap<_, _> =
            paths.iter().zip(0..).filter_map(|(path, at)| Some((path.clone()?, at))).collect();
        let unmet = (0..paths.len()).rev().filter(|place| paths[*place].is_none());
        let unmet: HashMap<_, _> =
            unmet.map(|place| ((self.groups[place], &*self.titles[place]), place)).collect();
        let mut found = HashSet::new();
        for is_after in [true, false] {
            for pair in course.windows(2) {
                let (topic, beside) = if is_after { (pair[1], pair[0]) } else { (pair[0], pair[1]) };
                let Some(&beside): Option<&usize> = met.get(&beside.path) else { continue };
                if met.contains_key(&topic.path) || found.contains(&topic.path) {
                    continue;
                }
                let title = fold(&topic.title);
                let ends = title.match_indices(" (").map(|(end, _)| end).chain([title.len()]);
                let mut places =
                    ends.filter_map(|end| unmet.get(&(self.groups[beside], &title[..end])).copied());
                if let Some(place) =
                    places.find(|place| (*place > beside) == is_after && paths[*place].is_none())
                {
                    paths[place] = Some(topic.path.clone());
                    found.insert(&topic.path);
                }
            }
        }
    }
}
