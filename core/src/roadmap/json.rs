//! JSON with comments, as assistants write it. YAML would read a comment as part of the next value.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use crate::base::problem::{Code, Problem, Result};

/// What is no JSON is left as it is, since in YAML `//` and `#` may belong to a value.
pub fn without_json_comments(text: &str) -> Result<Cow<'_, str>> {
    let start = text.trim_start();
    if !start.starts_with(['{', '[', '/']) {
        return Ok(text.into());
    }
    let mut bytes = text.as_bytes().to_vec();
    let is_stripped = json_strip_comments::strip_slice(&mut bytes).is_ok();
    if is_stripped && bytes == text.as_bytes() {
        return Ok(text.into());
    }
    if is_stripped && serde_json::from_slice::<IgnoredAny>(&bytes).is_ok() {
        // A comment of several lines has become spaces, and what follows it must keep its line.
        memchr::memchr_iter(b'\n', text.as_bytes()).for_each(|at| bytes[at] = b'\n');
        return Ok(String::from_utf8(bytes).map_or(text.into(), Cow::Owned));
    }
    let opens_like_json = start.lines().next().is_some_and(|line| ["{", "["].contains(&line.trim()));
    let has_comment = |line: &str| line.trim_start().starts_with("//") || line.contains(", //");
    match text.lines().position(has_comment).filter(|_| opens_like_json) {
        None => Ok(text.into()),
        Some(above) => {
            Err(Problem::usage(Code::InvalidYaml, "A comment can be read only in otherwise valid JSON.")
                .on_line(above as u32 + 1)
                .hint("Take the comments out."))
        }
    }
}
