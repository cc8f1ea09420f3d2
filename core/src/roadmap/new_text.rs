//! The body of a note that an import creates. What a roadmap says stays text: only addresses and plain links live.

use super::Entry;
use crate::base::text::one_line;
use crate::note::markdown::escape;

/// Where the learner's own words go.
pub const STUB_TEXT: &str = "(Add your notes here)";

pub fn body_of(entry: &Entry) -> String {
    let mut body = format!("# {}\n", escape(&entry.title));
    let mut is_in_list = false;
    for line in entry.description.lines().map(one_line).filter(|line| line.contains(char::is_alphanumeric)) {
        let point = line.strip_prefix("- ");
        let start = match (point, is_in_list) {
            (Some(_), true) => "- ",
            (Some(_), false) => "\n- ",
            (None, _) => "\n",
        };
        body.extend([start, &as_text(point.unwrap_or(&line)), "\n"]);
        is_in_list = point.is_some();
    }
    body.extend(["\n", STUB_TEXT, "\n"]);
    if !entry.resources.is_empty() {
        body += "\n## Resources\n\n";
    }
    for resource in &entry.resources {
        body.extend(["- ", &as_resource(&one_line(resource)), "\n"]);
    }
    body
}

fn as_resource(resource: &str) -> String {
    let linked = resource.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
    let in_markdown = resource.strip_prefix('[').and_then(|rest| rest.strip_suffix(')')?.split_once("]("));
    match in_markdown.or_else(|| resource.rsplit_once(": ")) {
        Some((text, address)) if is_plain_address(address) && !address.contains(['(', ')']) => {
            format!("[{}]({address})", escape(text))
        }
        _ if linked.is_some_and(is_inert) => resource.to_owned(),
        _ => as_text(resource),
    }
}

/// An escape would break an address.
fn as_text(line: &str) -> String {
    let word = |word: &str| if is_plain_address(word) { word.to_owned() } else { escape(word) };
    line.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn is_plain_address(word: &str) -> bool {
    (word.starts_with("https://") || word.starts_with("http://")) && !word.contains(' ') && is_inert(word)
}

fn is_inert(text: &str) -> bool {
    !text.contains(['<', '>', '[', ']', '`', '$', '{', '\\']) && !text.contains("%%")
}
