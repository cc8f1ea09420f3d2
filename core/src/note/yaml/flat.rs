//! Reads properties as PALEE and Obsidian write them, several times as fast as the parser: a name and a simple
//! value on each line, or a list of such values. The parser judges everything else.

use std::iter::Peekable;

use super::value::needs_escape;
use super::{Entry, Mapping, Node};

/// YAML itself allows no more than 1,024 letters.
const LONGEST_NAME: usize = 100;

/// None unless every line is simple.
pub fn read(text: &str) -> Option<Mapping<'_>> {
    let (mut entries, mut lines) = (Vec::with_capacity(16), text.lines().zip(1..).peekable());
    while let Some((line, number)) = lines.next() {
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b' ');
        let (name, rest) = line.split_at(line.bytes().take_while(is_in_name).count());
        if name.len() > LONGEST_NAME || !name.starts_with(char::is_alphabetic) || name.ends_with(' ') {
            return None;
        }
        let value = match rest.strip_prefix(':')?.trim_end_matches(' ') {
            "" => list_below(&mut lines)?,
            rest => value(rest.strip_prefix(' ')?.trim_start_matches(' '))?,
        };
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        entries.push(Entry { key: plain(name), key_bytes: start..start + name.len(), line: number, value });
    }
    Some(Mapping { entries, end: text.len(), ..Mapping::default() })
}

/// A blank value if no item follows.
fn list_below<'a>(lines: &mut Peekable<impl Iterator<Item = (&'a str, u32)>>) -> Option<Node<'a>> {
    let first = lines.peek().map_or("", |(line, _)| line);
    let Some(item) = first.trim_start_matches(' ').strip_prefix("- ") else { return Some(plain("")) };
    let (dash, mut items) = (&first[..first.len() - item.len()], Vec::new());
    while let Some((line, _)) = lines.next_if(|(line, _)| line.starts_with(dash)) {
        items.push(scalar(line[dash.len()..].trim_matches(' '))?);
    }
    Some(Node::List(items.into()))
}

fn value(text: &str) -> Option<Node<'_>> {
    let Some(opened) = text.strip_prefix('[') else { return scalar(text) };
    let (inside, mut items) = (opened.strip_suffix(']')?, Vec::new());
    for item in inside.split(',').filter(|_| !inside.is_empty()).map(|item| item.trim_matches(' ')) {
        let is_clear = item.starts_with(['"', '\'']) || !item.contains(['[', ']', '{', '}', ':', '?', '#']);
        items.push(scalar(item).filter(|_| is_clear)?);
    }
    Some(Node::List(items.into()))
}

fn scalar(text: &str) -> Option<Node<'_>> {
    if text.contains(needs_escape) {
        return None;
    }
    match text.as_bytes() {
        [quote @ (b'"' | b'\''), inside @ .., last] if last == quote => {
            let is_literal = !inside.iter().any(|byte| byte == quote || *byte == b'\\');
            is_literal.then(|| Node::Scalar { text: text[1..text.len() - 1].into(), plain: false })
        }
        bytes => {
            let is_whole = text.starts_with(char::is_alphanumeric)
                && !text.ends_with(':')
                && !bytes.windows(2).any(|pair| matches!(pair, b": " | b" #"));
            is_whole.then(|| plain(text))
        }
    }
}

fn plain(text: &str) -> Node<'_> {
    Node::Scalar { text: text.into(), plain: true }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BEGINNINGS: [&str; 12] =
        ["a: ", "b c: ", "due_at: ", "d:", "d:", "e:  ", "- ", "  - ", "  - ", "    - ", "  f: ", ""];
    const VALUES: [&str; 10] =
        ["", "x", "1.5", "two words", "[]", "[a, b]", "\"[[A]]\"", "'q'", "[\"a\", 'b']", "é: 语"];
    const JUNK: &str = " \t\r\n:#-,?[]{}\"'\\&*!|>%@`~.a0\u{0}\u{7f}\u{85}\u{a0}\u{2028}\u{3000}\u{feff}🦀";

    #[test]
    fn whatever_it_reads_the_parser_reads_alike() {
        let (mut random, mut read_flat) = (fastrand::Rng::with_seed(17), 0);
        let junk: Vec<_> = JUNK.chars().collect();
        for _ in 0..100_000 {
            let (line_end, mut letters) = (if random.bool() { "\n" } else { "\r\n" }, Vec::new());
            for _ in 0..random.usize(1..4) {
                let parts = [random.choice(BEGINNINGS).unwrap(), random.choice(VALUES).unwrap(), line_end];
                letters.extend(parts.concat().chars());
            }
            for _ in 0..random.usize(..3) {
                letters.insert(random.usize(..=letters.len()), *random.choice(&junk).unwrap());
            }
            let text = String::from_iter(letters);
            let Some(flat) = read(&text) else { continue };
            assert_eq!(Ok(flat), Mapping::by_parser(&text), "{text:?}");
            read_flat += 1;
        }
        assert!(read_flat > 5_000, "{read_flat}");
    }

    #[test]
    fn a_topic_as_obsidian_saves_it_needs_no_parser() {
        let text = "tags:\n  - bio/cell\naliases:\nup: \"[[Cells]]\"\npalee_id: T-1\ndepends_on: [T-2, T-3]\n\
            assessed_at: 2027-01-09T12:00:00Z\ndue_at: null\n";
        assert_eq!(read(text).unwrap().entries.len(), 7);
    }
}
