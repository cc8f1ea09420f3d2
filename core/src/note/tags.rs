//! A note's tags, and filters on them.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{Note, markdown};
use crate::base::order::Order;
use crate::base::text::fold;

impl Note<'_> {
    /// From the properties and the body: folded, without `#`, sorted, each once.
    pub fn tags(&self) -> Vec<String> {
        let listed = self.property("tags").map(|node| node.items()).unwrap_or_default();
        let mut tags: Vec<_> = listed.iter().flat_map(|item| split_tags(item)).collect();
        tags.extend(inline_tags(self.body()));
        tags.order();
        tags.dedup();
        tags
    }
}

fn split_tags(list: &str) -> impl Iterator<Item = String> {
    let words = list.split(|letter: char| letter == ',' || letter.is_whitespace());
    words.map(|word| fold(word.trim_start_matches('#').trim_matches('/'))).filter(|tag| !tag.is_empty())
}

fn inline_tags(body: &str) -> Vec<String> {
    let Some(last) = memchr::memrchr_iter(b'#', body.as_bytes()).find(|at| tag_at(body, *at).is_some())
    else {
        return Vec::new();
    };
    // Parse only to the end of the paragraph with the last tag: no link or inline code crosses a blank line.
    let paragraph = body[last..].split_inclusive('\n').take_while(|line| !line.trim_ascii().is_empty());
    let head = &body[..last + paragraph.map(str::len).sum::<usize>()];
    let shown =
        markdown::without_comments(if markdown::parses_the_same_alone(head, body) { head } else { body });
    let mut tags = Vec::new();
    let mut open_links_and_code = 0;
    for (event, bytes) in markdown::parser(&shown).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::Link { .. } | Tag::Image { .. }) => {
                open_links_and_code += 1
            }
            Event::End(TagEnd::CodeBlock | TagEnd::Link | TagEnd::Image) => open_links_and_code -= 1,
            // The parser cuts text at underscores, so a tag is read from the source.
            Event::Text(_) if open_links_and_code == 0 => {
                let marks = memchr::memchr_iter(b'#', shown[bytes.clone()].as_bytes());
                tags.extend(marks.filter_map(|at| tag_at(&shown, bytes.start + at)).flat_map(split_tags));
            }
            _ => {}
        }
    }
    tags
}

/// The tag that the `#` at byte `mark` starts, if it starts one.
fn tag_at(text: &str, mark: usize) -> Option<&str> {
    if !text[..mark].chars().next_back().is_none_or(char::is_whitespace) {
        return None;
    }
    let belongs = |letter: char| match letter {
        '_' | '-' | '/' => true,
        _ if letter.is_ascii() => letter.is_ascii_alphanumeric(),
        _ => !letter.is_whitespace() && !"，。、；：！？（）「」“”‘’…—«»".contains(letter),
    };
    let tag = text[mark + 1..].split(|letter| !belongs(letter)).next()?;
    tag.contains(|letter: char| !letter.is_ascii_digit()).then_some(tag)
}

/// Admits notes by tag. A wanted tag matches whole parts of a nested one: `devops` matches `area/devops/ci`.
#[derive(Debug, Default)]
pub struct TagFilter(Option<Vec<String>>);

impl TagFilter {
    /// Each of `lists` may hold several tags, with or without `#`.
    pub fn new(lists: &[String]) -> Self {
        let wanted = lists.iter().flat_map(|list| split_tags(list)).map(|tag| format!("/{tag}/"));
        Self(lists.iter().any(|list| !list.trim().is_empty()).then(|| wanted.collect()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// An empty filter admits everything.
    pub fn admits(&self, tags: &[String]) -> bool {
        let matches = |tag: String| self.0.iter().flatten().any(|wanted| tag.contains(wanted));
        self.is_empty() || tags.iter().map(|tag| format!("/{tag}/")).any(matches)
    }
}
