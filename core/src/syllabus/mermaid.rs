//! A Mermaid flowchart. An arrow leads from a prerequisite to what it unlocks.

use std::collections::HashSet;

use super::chart::Chart;
use super::field::Field;
use super::position::Position;
use super::words::is_address;
use super::{Item, Syllabus, unreadable};
use crate::base::limits;
use crate::base::problem::{Problem, Result};
use crate::base::text::{excerpt, is_among, one_line};

const STYLING: &str = "graph flowchart direction classDef class style linkStyle accTitle accDescr";
const ARROW_SIGNS: [char; 5] = ['-', '=', '.', '~', '<'];

pub fn is_flowchart(text: &str) -> bool {
    let is_preamble = |line: &&str| {
        line.is_empty()
            || ["%%", "---", "title:", "config:", "theme:"].iter().any(|start| line.starts_with(start))
    };
    let first = text.lines().map(str::trim).find(|line| !is_preamble(line)).unwrap_or_default();
    let mut words = first.split([' ', ';']);
    words.next().is_some_and(|word| is_among("graph flowchart", word))
        && words.next().is_none_or(|direction| direction.is_empty() || is_among("TD TB BT LR RL", direction))
}

pub fn read(text: &str) -> Result<Syllabus> {
    let mut reader = Reader::default();
    let lines = || (1..).zip(text.lines().map(str::trim));
    // An arrow may name a subgraph before it is drawn.
    let subgraphs = lines().filter_map(|(_, line)| line.strip_prefix("subgraph "));
    reader.subgraphs = subgraphs.map(|rest| split_id(rest.trim()).0).collect();
    let mut has_begun = false;
    for (line, mut rest) in lines() {
        if let Some(title) = rest.strip_prefix("title:").filter(|_| !has_begun) {
            reader.chart.syllabus.title = one_line(title.trim().trim_matches(['"', '\'']));
        }
        has_begun |= rest.starts_with("graph") || rest.starts_with("flowchart");
        while has_begun && !rest.is_empty() && !rest.starts_with("%%") {
            rest = reader.statement(rest, line)?.trim_start_matches([' ', '\t', ';']);
        }
    }
    for (from, to, line) in reader.arrows {
        reader.chart.connect(from, to, line)?;
    }
    Ok(reader.chart.syllabus)
}

#[derive(Default)]
struct Reader<'a> {
    chart: Chart,
    subgraphs: HashSet<&'a str>,
    /// The id and the title of each subgraph that has begun and not ended.
    open: Vec<(&'a str, String)>,
    arrows: Vec<(&'a str, &'a str, u32)>,
}

impl<'a> Reader<'a> {
    /// Gives what follows the statement on its line.
    fn statement(&mut self, text: &'a str, line: u32) -> Result<&'a str> {
        let (word, after) = split_id(text);
        let (arguments, next) = after.split_once(';').unwrap_or((after, ""));
        match word {
            "end" => drop(self.open.pop()),
            "subgraph" if self.open.len() == limits::YAML_DEPTH => {
                return Err(limits::plan_too_deep().on_line(line));
            }
            "subgraph" => {
                let (id, shape) = split_id(arguments.trim());
                let title = label(shape.trim_start(), line)?.map_or(arguments, |(label, _)| label);
                self.open.push((id, excerpt(&one_line(&unescaped(title))).into_owned()));
            }
            "click" => {
                let place =
                    self.chart.members.get(split_id(arguments.trim()).0).and_then(|places| places.first());
                if let (Some(&place), Some(address)) =
                    (place, arguments.split('"').find(|part| is_address(part)))
                {
                    self.chart.syllabus.items[place].add(Some(Field::Resources), "", address);
                }
            }
            _ if is_among(STYLING, word) && !after.trim_start().starts_with(['[', '(', '-']) => {}
            _ => return self.chain(text, line),
        }
        Ok(next)
    }

    /// `A & B --> C -->|then| D`.
    fn chain(&mut self, mut rest: &'a str, line: u32) -> Result<&'a str> {
        let (mut before, mut is_linked) = (Vec::new(), false);
        loop {
            let mut ids = Vec::new();
            loop {
                let (id, after) = self.node(rest.trim_start(), line)?;
                ids.push(id);
                rest = after.trim_start();
                let Some(more) = rest.strip_prefix('&') else { break };
                rest = more;
            }
            for &from in before.iter().filter(|_| is_linked) {
                self.arrows.extend(ids.iter().map(|&to| (from, to, line)));
                if self.arrows.len() > limits::PLAN_PREREQUISITES {
                    return Err(limits::too_many_prerequisites().on_line(line));
                }
            }
            if rest.is_empty() || rest.starts_with(';') || rest.starts_with("%%") {
                return Ok(rest);
            }
            // An invisible line only places the boxes, and an arrow both ways says nothing of their order.
            is_linked = !rest.starts_with(['~', '<']);
            (before, rest) =
                (ids, after_arrow(rest).ok_or_else(|| unexpected(rest, "an arrow such as -->", line))?);
        }
    }

    fn node(&mut self, text: &'a str, line: u32) -> Result<(&'a str, &'a str)> {
        let (id, after) = split_id(text);
        if id.is_empty() {
            return Err(unexpected(text, "a box such as A[Sets]", line));
        }
        let (words, mut rest) =
            label(after.trim_start(), line)?.map_or((None, after), |(words, rest)| (Some(words), rest));
        if let Some(class) = rest.strip_prefix(":::") {
            rest = split_id(class).1;
        }
        if self.subgraphs.contains(id) && words.is_none() {
            return Ok((id, rest));
        }
        let place = match self.chart.members.get(id).and_then(|places| places.first()) {
            Some(&place) => place,
            None => self.chart.add(id, Item::titled(&id.replace('_', " "), line))?,
        };
        let item = &mut self.chart.syllabus.items[place];
        if let Some(words) = words.map(unescaped).map(unwrapped) {
            let (title, description) = words.trim().split_once('\n').unwrap_or((&words, ""));
            *item = Item { section: std::mem::take(&mut item.section), ..Item::titled(title, line) };
            item.add(Some(Field::Description), "", description);
            // `Week 1<br>Sets`
            if item.title == item.key && !item.description.is_empty() {
                item.title = excerpt(&item.description.remove(0)).into_owned();
            }
        }
        if let Some((_, title)) = self.open.last().filter(|_| item.section.is_empty()) {
            item.section.clone_from(title);
            self.open
                .iter()
                .for_each(|(id, _)| self.chart.members.entry((*id).to_owned()).or_default().push(place));
        }
        Ok((id, rest))
    }
}

/// A hyphen or a dot belongs to an id unless an arrow starts with it.
fn split_id(text: &str) -> (&str, &str) {
    let is_word = |sign: char| sign.is_alphanumeric() || sign == '_';
    let ends = |&(at, sign): &(usize, char)| {
        !(is_word(sign) || ("-.".contains(sign) && at > 0 && text[at + 1..].starts_with(is_word)))
    };
    text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at))
}

/// The words in a box of any shape, and what follows the box. None if no box opens here.
fn label(text: &str, line: u32) -> Result<Option<(&str, &str)>> {
    let shape = text.strip_prefix('@').unwrap_or(text);
    if !shape.starts_with(['[', '(', '{', '>']) {
        return Ok(None);
    }
    let (mut depth, mut is_quoted) = (0, false);
    let closes = |&(at, sign): &(usize, char)| {
        is_quoted ^= sign == '"';
        depth += match sign {
            '[' | '(' | '{' if !is_quoted => 1,
            '>' if at == 0 => 1,
            ']' | ')' | '}' if !is_quoted => -1,
            _ => 0,
        };
        depth == 0
    };
    let Some((end, _)) = shape.char_indices().find(closes) else {
        let hint = "Close it on the same line, and put words with brackets in double quotes.";
        return Err(unreadable(line, "A box opens here, and never closes.", hint));
    };
    let mut words = &shape[1..end];
    let pairs = [('[', ']'), ('(', ')'), ('{', '}'), ('/', '/'), ('\\', '\\'), ('/', '\\'), ('\\', '/')];
    while let Some(inner) =
        pairs.iter().find_map(|(open, close)| words.strip_prefix(*open)?.strip_suffix(*close))
    {
        words = inner;
    }
    match text.starts_with('@') {
        true => Ok(Some((words.split('"').nth(1).unwrap_or(words), &shape[end + 1..]))),
        false => Ok(Some((words, &shape[end + 1..]))),
    }
}

/// What follows `-->`, `-.->`, `==>`, `---`, `-- words -->` or `-->|words|`.
fn after_arrow(text: &str) -> Option<&str> {
    let mut rest = text.trim_start_matches(ARROW_SIGNS);
    let shaft = text[..text.len() - rest.len()].trim_start_matches('<');
    let has_head =
        |rest: &str| rest.starts_with('>') || (rest.starts_with(['o', 'x']) && rest[1..].starts_with(' '));
    if shaft.len() < 2 {
        return None;
    }
    if shaft.len() == 2 && !has_head(rest) {
        let closer = if shaft == "-." { ".-" } else { shaft };
        rest = rest[rest.find(closer)?..].trim_start_matches(ARROW_SIGNS);
    }
    let rest = rest[usize::from(has_head(rest))..].trim_start();
    rest.strip_prefix('|').map_or(Some(rest), |words| Some(words.split_once('|')?.1))
}

fn unescaped(words: &str) -> String {
    let words = words.trim().trim_matches('"');
    let words = words.strip_prefix('`').and_then(|inner| inner.strip_suffix('`')).unwrap_or(words);
    let spellings = [
        ("<br>", "\n"),
        ("<br/>", "\n"),
        ("<br />", "\n"),
        ("\\n", "\n"),
        ("#quot;", "\""),
        ("#amp;", "&"),
        ("#35;", "#"),
    ];
    spellings.iter().fold(words.to_owned(), |words, (spelling, sign)| words.replace(spelling, sign))
}

/// A break that only fits a title into its box, as in `Linear<br>Algebra`, parts no description from it.
fn unwrapped(words: String) -> String {
    let Some((first, second)) = words.trim().split_once('\n') else { return words };
    let next = second.lines().next().unwrap_or_default().trim();
    let joins = |word: Option<&str>| word.is_some_and(|word| is_among("and & of to for in with vs", word));
    let is_one_name = first.split_whitespace().count() <= 2
        && next.starts_with(char::is_uppercase)
        && second.trim().chars().all(char::is_alphabetic)
        && Position::of(first.trim()).is_none();
    if is_one_name || joins(first.split_whitespace().next_back()) || joins(next.split(' ').next()) {
        [first, " ", second].concat()
    } else {
        words
    }
}

fn unexpected(rest: &str, wanted: &str, line: u32) -> Problem {
    let found =
        if rest.is_empty() { "the end of the line".to_owned() } else { format!("\"{}\"", excerpt(rest)) };
    unreadable(
        line,
        format!("The flowchart needs {wanted} in place of {found}."),
        "Write it as: A[Sets] --> B[Logic]",
    )
}
