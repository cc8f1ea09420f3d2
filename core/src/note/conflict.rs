//! Finds the markers that Git leaves where it could not merge two versions of a note.

use std::ops::Range;

use super::{Layout, markdown};
use crate::base::encoding::without_mark;
use crate::base::problem::{Code, Problem};
use crate::base::text::{line_at, lines_with_starts};

/// Byte offsets in the note.
#[derive(Debug, Clone)]
pub struct Conflict {
    /// From the `<<<<<<<` line to the end of the `>>>>>>>` line, or of what is left of the markers.
    pub whole: Range<usize>,
    /// The two versions. None if a marker is missing.
    pub sides: Option<[Range<usize>; 2]>,
}

impl Conflict {
    /// The first one, if it begins before the body does.
    pub fn in_properties(text: &str) -> Option<Self> {
        let conflict = Self::first_from(text, 0)?;
        let end = Layout::of(text).map_or(0, |layout| layout.block.map_or(0, |block| block.end));
        (conflict.whole.start <= end).then_some(conflict)
    }

    /// The first one from the byte `body` on, unless it is shown as code.
    pub fn in_body(text: &str, body: usize) -> Option<Self> {
        Self::first_from(text, body).filter(|conflict| {
            conflict.sides.is_some()
                && !markdown::is_in_code_block(&text[body..], conflict.whole.start - body)
        })
    }

    fn first_from(text: &str, start: usize) -> Option<Self> {
        let rest = &text[start..];
        let has = |marker: &str| memchr::memmem::find(rest.as_bytes(), marker.as_bytes()).is_some();
        if !has("<<<<<<<") && !has(">>>>>>>") {
            return None;
        }
        let mut markers = lines_with_starts(rest)
            .filter_map(|(at, line)| Some((marker_in(line)?, start + at..start + at + line.len())));
        let (sign, opener) = markers.find(|(sign, _)| matches!(sign, b'<' | b'>'))?;
        let inner: Vec<_> = markers.take_while(|(sign, _)| *sign != b'<').collect();
        let closer = inner.iter().position(|(sign, _)| *sign == b'>').filter(|_| sign == b'<');
        Some(match &inner[..closer.map_or(0, |closer| closer + 1)] {
            // Between `|||||||` and `=======` stands what both versions began from.
            [(b'|', first_end), (b'=', middle), (_, closer)] | [(b'=', first_end @ middle), (_, closer)] => {
                Self {
                    whole: opener.start..closer.end,
                    sides: Some([opener.end..first_end.start, middle.end..closer.start]),
                }
            }
            _ => Self { whole: opener, sides: None },
        })
    }

    pub fn problem(&self, text: &str) -> Problem {
        Problem::usage(
            Code::ConflictMarkers,
            "It holds Git's conflict markers, from a merge that was not finished.",
        )
        .on_line(line_at(text.as_bytes(), self.whole.start))
        .hint("Keep the lines that you want, and delete the <<<<<<<, ======= and >>>>>>> lines.")
    }
}

/// The sign that a marker line repeats seven times.
fn marker_in(line: &str) -> Option<u8> {
    let (signs, label) = without_mark(line).trim_end().as_bytes().split_at_checked(7)?;
    let sign = signs[0];
    let fits = label.is_empty() || (label[0] == b' ' && sign != b'=');
    (fits && b"<|=>".contains(&sign) && signs.iter().all(|other| *other == sign)).then_some(sign)
}
