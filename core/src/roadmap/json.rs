//! JSON with comments, as assistants write it. YAML would read a comment as part of the next value.

use std::borrow::Cow;

use serde::de::IgnoredAny;

/// Any other text is left as it is, since in YAML `//` and `#` may belong to a value.
pub fn without_json_comments(text: &str) -> Cow<'_, str> {
    if !text.trim_start().starts_with(['{', '[', '/']) {
        return text.into();
    }
    let mut bytes = text.as_bytes().to_vec();
    let is_json = json_strip_comments::strip_slice(&mut bytes).is_ok()
        && bytes != text.as_bytes()
        && serde_json::from_slice::<IgnoredAny>(&bytes).is_ok();
    // A comment of several lines has become spaces, and what follows it must keep its line.
    memchr::memchr_iter(b'\n', text.as_bytes()).for_each(|at| bytes[at] = b'\n');
    String::from_utf8(bytes).ok().filter(|_| is_json).map_or(text.into(), Cow::Owned)
}
