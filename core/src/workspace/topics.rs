//! Topics to pick from.

use super::Workspace;
use crate::base::name_filter::{Fit, NameFilter};
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::index::Content;
use crate::note::FieldChange;
use crate::topic::{Topic, TopicLabel, keys};
use crate::vault::Shell;

impl Workspace {
    /// Topics, as of the last refresh, with every typed word in their title, path or id. Titles and names
    /// come first.
    pub fn suggest_topics(&self, typed: &str, most: usize) -> Vec<TopicLabel> {
        let filter = NameFilter::new(typed);
        let rank = |topic: &Topic| {
            let elsewhere = || filter.fit(&format!("{} {} {}", topic.title, topic.path, topic.id));
            topic.fit(&filter).map(|fit| (false, fit)).or_else(|| elsewhere().map(|_| (true, Fit::Words)))
        };
        let curriculum = self.index.borrow().curriculum();
        let mut found: Vec<_> =
            curriculum.topics().iter().filter_map(|topic| Some((rank(topic)?, topic))).collect();
        found.order_by_key(|(rank, _)| *rank);
        found.into_iter().take(most).map(|(_, topic)| topic.label()).collect()
    }

    /// For a dialog: prerequisites by their titles. The terminal keeps the ids, which its commands take.
    pub fn name_prerequisites(&self, changes: &mut [FieldChange]) {
        let curriculum = self.curriculum();
        let title = |id: &str| curriculum.with_id(id).map(|at| curriculum.topics()[at].title.clone());
        let is_shown = |it: &&mut FieldChange| {
            self.host().shell == Shell::Plugin && it.key.eq_ignore_ascii_case(keys::PREREQUISITES)
        };
        changes.iter_mut().filter(is_shown).for_each(|change| change.name_items(title));
    }

    /// For a menu, which cannot wait: as of the last refresh.
    pub fn topic_at(&self, path: &VaultPath) -> Option<TopicLabel> {
        match &self.index.borrow().get(path)?.content {
            Content::Topic(topic) => Some(topic.label()),
            _ => None,
        }
    }

    /// As of the last refresh.
    pub fn topic_with_id(&self, id: &str) -> Option<TopicLabel> {
        let curriculum = self.curriculum();
        curriculum.with_id(id).map(|number| curriculum.topics()[number].label())
    }

    /// For a menu, which cannot wait: whether the note is a topic, or the folder holds one.
    pub fn has_topics(&self, place: &VaultPath) -> bool {
        self.index.borrow().notes().any(|note| note.content.id().is_some() && note.file.path.is_within(place))
    }
}
