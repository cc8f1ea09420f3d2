//! Topics to pick from.

use super::Engine;
use crate::path::VaultPath;
use crate::sorting::Arrange;
use crate::text::fold;
use crate::topic::{Topic, TopicLabel};

impl Engine {
    /// Topics, as of the last refresh, with every typed word in their title, path or id. Titles come first.
    pub fn suggest_topics(&self, typed: &str, most: usize) -> Vec<TopicLabel> {
        let typed = fold(typed.trim());
        let has_words = |text: &str| typed.split_whitespace().all(|word| text.contains(word));
        let rank = |topic: &Topic| {
            let title = fold(&topic.title);
            let elsewhere =
                || has_words(&format!("{title} {} {}", fold(topic.path.as_str()), fold(topic.id.as_str())));
            match () {
                () if title.starts_with(&typed) => Some(u8::from(title != typed)),
                () if has_words(&title) => Some(2),
                () => elsewhere().then_some(3),
            }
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
