//! The note that a link in Markdown points to.

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Tag};

use super::markdown;

/// The target of a link event, without its `#heading`. None for other events and for links out of the vault.
pub fn linked_note(event: &Event) -> Option<String> {
    let Event::Start(Tag::Link { link_type, dest_url, .. }) = event else { return None };
    let target = dest_url.split('#').next()?;
    let target = match link_type {
        // In a table, the bar before the shown text is escaped.
        LinkType::WikiLink { .. } => target.trim_end_matches('\\').to_owned(),
        LinkType::Autolink | LinkType::Email => return None,
        _ if target.starts_with("//") || target.split('/').next()?.contains(':') => return None,
        _ => percent_decode_str(target.trim_end_matches('/')).decode_utf8_lossy().into_owned(),
    };
    Some(target.trim().to_owned()).filter(|target| !target.is_empty())
}

/// The targets of a body's links and embeds, in their order.
pub fn links_in(body: &str) -> Vec<String> {
    if !body.contains('[') {
        return Vec::new();
    }
    let target = |event| match event {
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            linked_note(&Event::Start(Tag::Link { link_type, dest_url, title, id }))
        }
        other => linked_note(&other),
    };
    markdown::parser(&markdown::without_comments(body)).filter_map(target).collect()
}
