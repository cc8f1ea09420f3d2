//! A note's body without its comments, and what every form needs to know of it.

use std::ops::Range;

use foldhash::HashMap;

use super::asking::{Asks, is_field};
use super::blocks::{self, Block, Kind};
use super::folds::{self, Fold};
use super::numbering::is_lettered;
use super::vocabulary::ANSWER;
use crate::note::markdown;

/// How many blocks a search from one place looks at, which keeps reading linear.
pub const NEARBY: usize = 100;

pub struct Page {
    /// With LF line ends. Every offset is into this.
    pub text: String,
    pub blocks: Vec<Block>,
    pub folds: Vec<Fold>,
    /// By block.
    pub limits: Vec<Limits>,
    pub comments: Vec<Comment>,
    literal: Vec<Range<usize>>,
    line_starts: Vec<usize>,
    first_line: u32,
}

pub struct Comment {
    /// Where it was taken out.
    pub at: usize,
    pub text: String,
    /// How many line breaks went with it and with those before it.
    breaks_so_far: usize,
}

/// Where what follows a block ends. Nothing runs past the quote or fold that it is in.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// At the next heading or rule.
    pub stretch: usize,
    /// At the next heading.
    pub passage: usize,
    /// For a heading: at the next that is not below it.
    pub section: usize,
}

impl Page {
    pub fn new(body: &str, first_line: u32) -> Self {
        let body = markdown::with_line_feeds(body).replace("\r\n", "\n");
        let (mut text, mut comments, mut done, mut breaks_so_far) = (String::new(), Vec::new(), 0, 0);
        for comment in markdown::comments(&body) {
            text += &body[done..comment.start];
            done = comment.end;
            breaks_so_far += body[comment.clone()].matches('\n').count();
            comments.push(Comment { at: text.len(), text: body[comment].to_owned(), breaks_so_far });
        }
        text += &body[done..];
        let (blocks, literal) = blocks::read(&text);
        let line_starts =
            [0].into_iter().chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1)).collect();
        let (folds, limits) = Default::default();
        let mut page = Self { text, blocks, folds, limits, comments, literal, line_starts, first_line };
        page.folds = folds::read(&page);
        page.limits = page.find_limits();
        page
    }

    /// In the whole file.
    pub fn line_number(&self, at: usize) -> u32 {
        let comments = &self.comments[..self.comments.partition_point(|comment| comment.at <= at)];
        self.first_line + (self.line_index(at) + comments.last().map_or(0, |last| last.breaks_so_far)) as u32
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.line_starts[self.line_index(at)]
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.line_starts.get(self.line_index(at) + 1).map_or(self.text.len(), |next| next - 1)
    }

    fn line_index(&self, at: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= at) - 1
    }

    /// Without their line breaks.
    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        self.line_starts.iter().map(|start| *start..self.line_end(*start))
    }

    /// Whether this byte is code or maths.
    pub fn is_literal(&self, at: usize) -> bool {
        holds(&self.literal, at)
    }

    /// The number of the first block that begins at or after `at`.
    pub fn block_from(&self, at: usize) -> usize {
        self.blocks.partition_point(|block| block.span.start < at)
    }

    /// Those that begin in `range`.
    pub fn blocks_in(&self, range: Range<usize>) -> &[Block] {
        &self.blocks[self.block_from(range.start)..self.block_from(range.end.max(range.start))]
    }

    pub fn opens_paragraph(&self, line: usize) -> bool {
        line == 0 || self.blocks[line - 1].kind != self.blocks[line].kind
    }

    /// The block's items and quotes, the innermost first.
    pub fn around(&self, block: &Block) -> impl Iterator<Item = &Block> + use<'_> {
        let at = |number: Option<usize>| number.map(|number| &self.blocks[number]);
        std::iter::successors(at(block.parent), move |block| at(block.parent))
    }

    /// Whether `range` could still be part of a question: code, pictures, options and lines that lead on to
    /// them, but no statement, which would be its answer.
    pub fn only_sets_the_scene(&self, range: Range<usize>) -> bool {
        let is_statement = |block: &Block| {
            let words = block.inline.words.trim();
            let is_listed =
                self.around(block).any(|outer| outer.is_item() && outer.span.start >= range.start);
            let leads_on =
                || words.ends_with([':', '：']) || is_lettered(words) || Asks::of(words) == Asks::ByMark;
            block.inline.is_prose && !is_listed && !is_field(words) && !leads_on()
        };
        let blocks = self.blocks_in(range.clone());
        blocks.len() <= NEARBY && !blocks.iter().any(is_statement)
    }

    fn find_limits(&self) -> Vec<Limits> {
        // By the end of a quote or fold: where its next heading of at most each level is, and at 0 its next rule.
        let mut next = HashMap::<usize, [usize; 7]>::default();
        let mut limits = vec![Limits::default(); self.blocks.len()];
        for (number, block) in self.blocks.iter().enumerate().rev() {
            let quote =
                self.around(block).find(|outer| outer.kind == Kind::Quote).map(|quote| quote.span.end);
            let fold = folds::around(&self.folds, block.span.start).map(|fold| fold.inside.end);
            let end = quote.into_iter().chain(fold).min().unwrap_or(self.text.len());
            let next = next.entry(end).or_insert([end; 7]);
            limits[number] = Limits { stretch: next[0].min(next[6]), passage: next[6], section: next[6] };
            match block.kind {
                Kind::Heading(level) if !names_an_answer(block) => {
                    limits[number].section = next[level];
                    next[level..].fill(self.line_start(block.span.start));
                }
                Kind::Rule => next[0] = self.line_start(block.span.start),
                _ => {}
            }
        }
        limits
    }
}

/// Whether the whole line is a word such as "Answer".
pub fn names_an_answer(block: &Block) -> bool {
    let words = block.inline.words.trim();
    words.len() > 2 && ANSWER.has(words)
}

/// `spans` are in order, and do not overlap.
pub fn holds(spans: &[Range<usize>], at: usize) -> bool {
    spans.get(spans.partition_point(|span| span.end <= at)).is_some_and(|span| span.start <= at)
}
