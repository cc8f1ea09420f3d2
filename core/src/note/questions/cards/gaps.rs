//! `==text==` as a gap to fill.

use std::ops::Range;

use crate::base::order::Order;
use crate::note::questions::page::Page;

/// Each gap repeats its whole paragraph.
const MOST_GAPS: usize = 40;

/// What a pattern such as `==[123;;]answer[;;hint]==` says.
#[derive(Debug)]
pub struct GapMarks {
    open: String,
    close: String,
    after_number: String,
    before_hint: String,
}

impl GapMarks {
    pub fn parse(pattern: &str) -> Option<Self> {
        let (before, after) = pattern.split_once("answer")?;
        let (open, number) = before.split_once("[123").unwrap_or((before, ""));
        let (hint, close) = after.split_once("hint]").unwrap_or(("", after));
        let close = close.split_once('[').map_or(close, |(close, _)| close);
        Some(Self {
            open: open.replace('\\', ""),
            close: close.replace('\\', ""),
            after_number: number.trim_end_matches(']').into(),
            before_hint: hint.trim_start_matches('[').into(),
        })
        .filter(|marks| !marks.open.is_empty() && !marks.close.is_empty())
    }

    fn find<'a>(&self, page: &'a Page, within: &Range<usize>) -> Vec<Gap<'a>> {
        let (mut gaps, mut from) = (Vec::new(), within.start);
        let next = |mark: &str, from: usize| {
            page.text[from..within.end]
                .match_indices(mark)
                .map(|(at, _)| from + at)
                .find(|at| !page.is_literal(*at))
        };
        while let Some(start) = next(&self.open, from).filter(|_| gaps.len() < MOST_GAPS) {
            from = start + self.open.len();
            // As in `a == b`, or a row of `=`.
            if page.text[from..within.end]
                .starts_with(|it: char| it.is_whitespace() || self.open.ends_with(it))
            {
                continue;
            }
            let Some(end) = next(&self.close, from) else { break };
            let inner = &page.text[from..end];
            from = end + self.close.len();
            let split = |text: &'a str, mark: &str| text.split_once(mark).filter(|_| !mark.is_empty());
            let numbered = split(inner, &self.after_number)
                .and_then(|(number, rest)| Some((number.parse().ok()?, rest)));
            let rest = numbered.map_or(inner, |(_, rest)| rest);
            let (answer, hint) = split(rest, &self.before_hint).unwrap_or((rest, "…"));
            if !answer.trim().is_empty() {
                gaps.push(Gap {
                    span: start..from,
                    number: numbered.map(|(number, _)| number),
                    answer,
                    hint,
                });
            }
        }
        gaps
    }
}

struct Gap<'a> {
    span: Range<usize>,
    /// Gaps of one number are asked together.
    number: Option<u32>,
    answer: &'a str,
    hint: &'a str,
}

/// Where each question's first gap is, the paragraph with its gaps left open, and what fills them.
pub fn questions(page: &Page, within: &Range<usize>, marks: &[GapMarks]) -> Vec<(usize, String, String)> {
    let mut gaps: Vec<_> = marks.iter().flat_map(|marks| marks.find(page, within)).collect();
    gaps.order_by_key(|gap| gap.span.start);
    gaps.dedup_by(|inner, outer| inner.span.start < outer.span.end);
    let mut leaders: Vec<_> = gaps.iter().collect();
    leaders.order_by_key(|gap| gap.number);
    leaders.dedup_by(|a, b| a.number.is_some() && a.number == b.number);

    let question = |leader: &Gap| {
        let (mut text, mut answers, mut done) = (String::new(), Vec::new(), within.start);
        for gap in &gaps {
            text += &page.text[done..gap.span.start];
            done = gap.span.end;
            if gap.span == leader.span || (gap.number.is_some() && gap.number == leader.number) {
                text.extend(["**[", gap.hint, "]**"]);
                answers.push(gap.answer);
            } else {
                text += gap.answer;
            }
        }
        (leader.span.start, text + &page.text[done..within.end], answers.join(", "))
    };
    leaders.into_iter().map(question).collect()
}
