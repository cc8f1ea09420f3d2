//! Nests the lines of an outline by their headings, markers and indentation.

use crate::base::limits;
use crate::base::problem::Result;
use crate::syllabus::field::Field;
use crate::syllabus::position::Position;
use crate::syllabus::words::{Shown, is_sentence, split_bold, undecorated};

/// The rank of an item's marker. At one indentation, a higher one nests below a lower.
pub const ROMAN: usize = 0;
const CAPITAL: usize = 1;
/// `1.` has this rank, and `1.2` the next.
pub const NUMBER: usize = 2;
pub const LETTER: usize = 8;
pub const BULLET: usize = 9;
/// No marker, in an outline that has none.
pub const BARE: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Heading(usize),
    /// Such as `Week 1: Basics`, with its level.
    Position(u8),
    /// A line in bold, or a short one above a list.
    Caption,
    /// A line that ends in a colon.
    Label,
    /// With its indentation, and the rank of its marker.
    Item(usize, usize),
    Prose,
}

pub struct Node<'a> {
    pub style: Style,
    pub line: u32,
    /// Without its marker.
    pub raw: &'a str,
    /// As it reads.
    pub text: String,
    /// The number that it is listed under, if any.
    pub number: &'a str,
    pub children: Vec<usize>,
    /// It is worded like a label, such as `Reading`, but stands where a subject does.
    pub is_subject: bool,
}

/// The first node is the root, and each other comes after its parent.
pub fn nest(text: &str) -> Result<Vec<Node<'_>>> {
    let root = Node {
        style: Style::Heading(0),
        line: 0,
        raw: "",
        text: String::new(),
        number: "",
        children: Vec::new(),
        is_subject: false,
    };
    let (mut nodes, mut open) = (vec![root], vec![0]);
    let has_markers = text.lines().any(|line| marker(line.trim()).is_some());
    let mut lines = (1..).zip(text.lines().map(|line| line.trim_start_matches('>'))).peekable();
    let mut follows_blank = true;
    while let Some((line, source)) = lines.next() {
        if !source.contains(char::is_alphanumeric)
            || source.trim_start().starts_with('|')
            || source.contains("[!")
        {
            follows_blank = true;
            continue;
        }
        let blanks = &source[..source.len() - source.trim_start().len()];
        // One space more or less, as before a ` 9.` above a `10.`, means nothing.
        let indent = blanks.chars().map(|blank| if blank == '\t' { 4 } else { 1 }).sum::<usize>() / 2;
        let next = lines.peek().map_or("", |(_, next)| next.trim());
        let mut node = classify(source.trim(), next, line, indent, has_markers);
        let item_above = open
            .last()
            .and_then(|&top| if let Style::Item(indent, _) = nodes[top].style { Some(indent) } else { None });
        let is_within_item = item_above.is_some_and(|above| indent > above);
        if is_within_item && matches!(node.style, Style::Position(_) | Style::Label) {
            node.style = Style::Item(indent, LETTER);
        }
        let goes_on =
            item_above.is_some() && (is_within_item || (!follows_blank && node.style == Style::Prose));
        if goes_on && node.style == Style::Caption {
            node.style = Style::Prose;
        }
        if !(goes_on && node.style == Style::Prose) {
            let closed =
                open.iter().position(|&above| closes(node.style, nodes[above].style, &nodes, above, &open));
            open.truncate(closed.unwrap_or(open.len()).max(1));
        }
        if open.len() > limits::YAML_DEPTH {
            return Err(limits::plan_too_deep().on_line(line));
        }
        if nodes.len() > 10 * limits::ROADMAP_TOPICS {
            return Err(limits::too_many_topics().on_line(line));
        }
        let place = nodes.len();
        nodes[open[open.len() - 1]].children.push(place);
        open.extend((node.style != Style::Prose).then_some(place));
        nodes.push(node);
        follows_blank = false;
    }
    Ok(nodes)
}

/// Whether a line of this style ends the open one at `above`, with all that is open within that.
fn closes(style: Style, open_style: Style, nodes: &[Node], above: usize, open: &[usize]) -> bool {
    match (style, open_style) {
        (Style::Heading(level), Style::Heading(outer)) => level <= outer,
        (_, Style::Heading(_)) => false,
        (Style::Heading(_), _) => true,
        (Style::Item(indent, rank), Style::Item(outer, outer_rank)) => (indent, rank) <= (outer, outer_rank),
        (Style::Item(..), _) => false,
        // Prose that comes before a label's list does not end the label.
        (Style::Prose, Style::Label) => open.last() != Some(&above) || !nodes[above].children.is_empty(),
        (_, Style::Item(..) | Style::Label) | (Style::Caption, Style::Caption) => true,
        (Style::Position(level), Style::Position(outer)) => level <= outer,
        _ => false,
    }
}

fn classify<'a>(source: &'a str, next: &str, line: u32, indent: usize, has_markers: bool) -> Node<'a> {
    let hashes = source.len() - source.trim_start_matches('#').len();
    let is_underlined = |sign: char| next.len() > 2 && next.chars().all(|own| own == sign);
    let (mut style, mut raw, mut number) = (None, source, "");
    if (1..=6).contains(&hashes) && source[hashes..].starts_with([' ', '\t']) {
        (style, raw) = (Some(Style::Heading(hashes)), source[hashes..].trim().trim_end_matches(" #"));
    }
    // `**1. Basics**` has its number inside.
    let bold = split_bold(raw)
        .filter(|(_, rest)| undecorated(rest).trim_matches(':').is_empty())
        .map(|(bold, _)| bold);
    if let Some((rank, own, rest)) = marker(bold.unwrap_or(raw)) {
        (raw, number) = (rest, own);
        style = style.or(Some(Style::Item(indent, rank)));
    }
    let text = undecorated(&Shown::of(raw).text.replace("**", "")).to_owned();
    let is_short = !is_sentence(&text) && !text.contains(". ");
    // As a label, it does not swallow the weeks that follow it.
    let is_aside = || {
        let stands_out = bold.is_some() || !text.contains(char::is_lowercase) || marker(next).is_some();
        stands_out
            && !text.contains(':')
            && matches!(Field::of_label(&text), Some(Field::Aside | Field::Resources))
    };
    let style = style.unwrap_or_else(|| match Position::of(&text) {
        Some(position) => Style::Position(position.level),
        None if is_short && is_underlined('=') => Style::Heading(1),
        None if is_short && is_underlined('-') => Style::Heading(2),
        None if text.ends_with([':', '：']) => Style::Label,
        None if is_aside() => Style::Label,
        None if is_short && bold.is_some() => Style::Caption,
        None if is_short && !text.contains(": ") && marker(next).is_some() => Style::Caption,
        None if is_short && !has_markers => Style::Item(indent, BARE),
        None => Style::Prose,
    });
    Node { style, line, raw, text, number, children: Vec::new(), is_subject: false }
}

/// The rank of the list marker that opens the line, its number, and the rest without a checkbox.
fn marker(line: &str) -> Option<(usize, &str, &str)> {
    let (sign, rest) = line.split_once([' ', '\t', '、'])?;
    let number = sign.trim_end_matches(['.', ')', '\u{fe0f}', '\u{20e3}']).trim_start_matches('(');
    let is_closed = number.len() < sign.len() || line[sign.len()..].starts_with(['\t', '、']);
    let is_number = number
        .split('.')
        .all(|part| (1..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit()));
    let rank = match number.as_bytes() {
        _ if "- * + • ◦ ▪ ▫ ‣ · – — ● ○ ■ □ ☐ ☑ ✅ ⬜ ➤ → \u{f0b7} \u{f0a7} [x]"
            .split(' ')
            .any(|bullet| bullet == sign) =>
        {
            BULLET
        }
        b"[" if rest.starts_with(']') => return Some((BULLET, "", rest[1..].trim_start())),
        _ if is_number && (is_closed || number.contains('.')) => NUMBER + number.matches('.').count().min(4),
        _ if !is_closed => return None,
        b"o" if sign == "o" => BULLET,
        [_, ..] if number.chars().all(|letter| "IVX".contains(letter)) => ROMAN,
        [b'A'..=b'Z'] => CAPITAL,
        [b'a'..=b'z'] => LETTER,
        _ => return None,
    };
    let rest = rest.trim_start();
    let rest = ["[ ]", "[x]", "[X]", "[-]", "[/]"]
        .iter()
        .find_map(|mark| rest.strip_prefix(mark).filter(|after| after.starts_with(' ')))
        .unwrap_or(rest);
    Some((rank, if is_number { number } else { "" }, rest.trim_start()))
}
