//! The note that a link in Markdown points to.

use pulldown_cmark::{Event, LinkType, Tag};

/// Without its heading. None for anything but a link into the vault.
pub fn linked_note(event: &Event) -> Option<String> {
    let Event::Start(Tag::Link { link_type, dest_url, .. }) = event else { return None };
    let target = dest_url.split('#').next()?;
    let target = match link_type {
        // In a table, the bar before the shown text is escaped.
        LinkType::WikiLink { .. } => target.trim_end_matches('\\').to_owned(),
        LinkType::Autolink | LinkType::Email => return None,
        _ if target.starts_with("//") || target.split('/').next()?.contains(':') => return None,
        _ => percent_decoded(target.trim_end_matches('/')),
    };
    Some(target.trim().to_owned()).filter(|target| !target.is_empty())
}

fn percent_decoded(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(piece[2..].bytes())),
            None => bytes.extend([b'%'].into_iter().chain(piece.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
