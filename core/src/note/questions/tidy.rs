//! Makes a piece of a page into Markdown that stands alone.

use std::ops::Range;

use super::page::Page;

const WRAPPERS: [(&str, &str); 13] = [
    ("**", "**"),
    ("__", "__"),
    ("*", "*"),
    ("_", "_"),
    ("<b>", "</b>"),
    ("<strong>", "</strong>"),
    ("<p>", "</p>"),
    ("<div>", "</div>"),
    ("<blockquote>", "</blockquote>"),
    ("<h2>", "</h2>"),
    ("<h3>", "</h3>"),
    ("<h4>", "</h4>"),
    ("<h5>", "</h5>"),
];
const SPACERS: [&str; 7] = ["<br>", "<br/>", "<br />", "</br>", "<hr>", "<hr/>", "&nbsp;"];

/// The text of `range` without the marks of the `quotes` around it, its indentation, and what only spaces it.
pub fn markdown(page: &Page, range: Range<usize>, quotes: usize) -> String {
    let Some(source) = page.text.get(range.clone()) else { return String::new() };
    let (mut text, mut at, mut indent) = (String::with_capacity(source.len()), range.start, None);
    let starts_midway = page.line_start(range.start) < range.start;
    for whole in source.split_inclusive('\n') {
        let line = match at == range.start && starts_midway {
            true => whole.trim_start_matches([' ', '\t']),
            false => {
                let line = (0..quotes).fold(whole, |line, _| unquoted(line));
                let words = line.trim_start_matches([' ', '\t']);
                let own = line.len() - words.len();
                if !words.trim().is_empty() {
                    let is_indented_code = !words.starts_with(['`', '~', '$'])
                        && page.is_literal(at + whole.len() - words.len());
                    indent.get_or_insert(if is_indented_code { 0 } else { own });
                }
                &line[own.min(indent.unwrap_or(own))..]
            }
        };
        text += line;
        at += whole.len();
    }
    without_spacing(&text).to_owned()
}

fn unquoted(line: &str) -> &str {
    let inner = line.trim_start_matches([' ', '\t']).strip_prefix('>');
    inner.map_or(line, |inner| inner.strip_prefix(' ').unwrap_or(inner))
}

fn without_spacing(mut text: &str) -> &str {
    // Bounded, since a turn may search all of the text.
    for _ in 0..16 {
        let before = text.len();
        text = text.trim_start_matches('\n').trim_end();
        let has_html = text.starts_with(['<', '&']) || text.ends_with(['>', ';']);
        for spacer in SPACERS.into_iter().filter(|_| has_html) {
            text = text.strip_prefix(spacer).map_or(text, |rest| rest.trim_start_matches(' '));
            text = text.strip_suffix(spacer).unwrap_or(text);
        }
        for (open, close) in WRAPPERS.into_iter().filter(|(open, _)| has_html && open.starts_with('<')) {
            let inner = text.strip_prefix(open).map(|rest| rest.strip_suffix(close).unwrap_or(rest));
            text = inner
                .filter(|inner| !inner.contains(close))
                .map_or(text, |inner| inner.trim_start_matches(' '));
            text = text
                .strip_suffix(close)
                .filter(|rest| !rest.contains(open.trim_end_matches('>')))
                .unwrap_or(text);
        }
        let (above, last) = text.rsplit_once('\n').unwrap_or(("", text));
        if is_way_back(last) || (is_rule(last) && (above.is_empty() || above.ends_with('\n'))) {
            text = above;
        }
        if text.len() == before {
            break;
        }
    }
    text
}

fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && ['-', '*', '_'].iter().any(|mark| line.chars().all(|letter| letter == *mark))
}

/// A link such as "Back to top", on a line of its own.
fn is_way_back(line: &str) -> bool {
    let line = line.trim().trim_matches('*');
    line.starts_with('[') && line.ends_with(')') && line.matches("](").count() == 1 && line.contains("](#")
}

/// Without the emphasis around all of it, and without what `strip` takes from its beginning, bold or not.
pub fn unlabelled(text: &str, strip: fn(&str) -> &str) -> String {
    let mut text = strip(text).to_owned();
    for (open, close) in WRAPPERS {
        let Some((inner, rest)) = text.strip_prefix(open).and_then(|rest| rest.split_once(close)) else {
            continue;
        };
        let joined = format!("{inner}{rest}");
        let stripped = strip(&joined);
        // A mark within code closes nothing.
        let is_emphasis = !inner.is_empty() && !inner.starts_with(' ') && inner.matches('`').count() % 2 == 0;
        if is_emphasis && (stripped.len() < joined.len() || !rest.contains(char::is_alphanumeric)) {
            text = stripped.to_owned();
        }
    }
    text
}
