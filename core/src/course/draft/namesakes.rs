//! Tells apart the items of a plan that share a title, in a way that outlasts a renumbering.

use std::collections::HashMap;

use crate::base::text::fold;
use crate::syllabus::{Item, without_position};

/// `Review` becomes `Review (Loops)`, after its section's subject, or else the section's first topic.
///
/// Gives the title that each item would have had if its title were repeated, or if it were not: a revision may
/// change that.
pub fn tell_namesakes_apart(items: &mut [Item]) -> Vec<Option<String>> {
    let mut uses = HashMap::<String, usize>::new();
    items.iter().for_each(|item| *uses.entry(fold(&item.title)).or_default() += 1);
    let is_repeated = |item: &Item| uses[&fold(&item.title)] > 1;
    let (mut given, mut others) = (HashMap::<String, usize>::new(), Vec::new());
    for section in items.chunk_by_mut(|one, next| one.section == next.section) {
        let name = &section[0].section;
        let subject = match without_position(name).split(':').next().unwrap_or_default() {
            "" if !name.is_empty() => {
                section.iter().find(|item| !is_repeated(item)).map_or(name, |it| &it.title)
            }
            subject => subject,
        }
        .to_owned();
        for item in section {
            let mut other = Some(match &*subject {
                "" => item.title.clone(),
                _ => format!("{} ({subject})", item.title),
            })
            .filter(|_| item.note.is_none());
            if let Some(other) = &mut other {
                if is_repeated(item) {
                    std::mem::swap(other, &mut item.title);
                }
                let count = given.entry(fold(&item.title)).or_default();
                *count += 1;
                if *count > 1 {
                    item.title = format!("{} ({count})", item.title);
                }
            }
            others.push(other);
        }
    }
    others
}
