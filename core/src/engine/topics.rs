//! Topics to pick from.

use super::Engine;
use crate::path::VaultPath;
use crate::sieve::{Fit, Sieve};
use crate::sorting::Arrange;
use crate::topic::{Topic, TopicLabel};

impl Engine {
    /// Topics, as of the last refresh, with every typed word in their title, path or id. Titles come first.
    pub fn suggest_topics(&self, typed: &str, most: usize) -> Vec<TopicLabel> {
        let sieve = Sieve::new(typed);
        let rank = |topic: &Topic| {
            let elsewhere = || sieve.fit(&format!("{} {} {}", topic.title, topic.path, topic.id));
            sieve
                .fit(&topic.title)
                .map(|fit| (false, fit))
                .or_else(|| elsewhere().map(|_| (true, Fit::Words)))
        };
        let curriculum = self.index.borrow().curriculum();
        let mut found: Vec<_> =
            curriculum.topics().iter().filter_map(|topic| Some((rank(topic)?, topic))).collect();
        found.arrange_by_key(|(rank, _)| *rank);
        found.into_iter().take(most).map(|(_, topic)| topic.label()).collect()
    }

    /// For a menu, which cannot wait: as of the last refresh.
    pub fn topic_at(&self, path: &VaultPath) -> Option<TopicLabel> {
        match &self.index.borrow().get(path)?.content {
            crate::index::Content::Topic(topic) => Some(topic.label()),
            _ => None,
        }
    }

    /// For a menu, which cannot wait: whether the note is a topic, or the folder holds one.
    pub fn has_topics(&self, place: &VaultPath) -> bool {
        self.index.borrow().notes().any(|note| note.content.id().is_some() && note.file.path.is_within(place))
    }
}
