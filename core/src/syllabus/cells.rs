//! CSV as spreadsheets save it, and cells as they paste: parted by commas, semicolons or tabs.

use super::columns::{Columns, ROWS_ABOVE, Row};
use super::field::Field;
use super::{Syllabus, unreadable};
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::{line_at, one_line};

/// Of those that fit equally well, the last is taken.
const DELIMITERS: [u8; 4] = [b'|', b',', b';', b'\t'];
/// A row of its own after the text, unless an open quote swallows it.
const END: &str = "\u{1}";

/// Whether text that is not named as a spreadsheet is one: it has a header, or tabs between all its cells.
pub fn is_cells(text: &str) -> bool {
    let (delimiter, rows) = first_rows(text);
    let is_row = |row: &Row| {
        row.cells.len() > 1
            && row.cells[0].contains(char::is_alphanumeric)
            && !row.cells[0].ends_with(['.', ')'])
    };
    let has_header = header_in(&rows).is_some_and(|header| {
        let (width, below) = (rows[header].cells.len(), &rows[header + 1..]);
        let fitting = below.iter().filter(|row| row.cells.len() == width).count();
        let is_all_names = rows[header].filled().all(|cell| Field::of_label(cell).is_some());
        let is_plain = !rows[..=header]
            .iter()
            .any(|row| row.cells[0].starts_with(['-', '*']) || row.cells[0].starts_with("# "));
        width > 1 && is_plain && (2 * fitting > below.len() || (is_all_names && header == 0))
    });
    has_header || (delimiter == b'\t' && rows.len() > 1 && rows.iter().all(is_row))
}

pub fn read(text: &str) -> Result<Syllabus> {
    let (delimiter, _) = first_rows(text);
    let mut rows = rows_of(&[text, "\n", END].concat(), delimiter, limits::ROADMAP_TOPICS * 2);
    match rows.pop() {
        Some(last) if last.cells == [END] => {}
        Some(last) if !last.cells.iter().any(|cell| cell.ends_with(END)) => {
            return Err(limits::too_many_topics().on_line(last.line));
        }
        last => {
            let hint = "Close it, and write a quote within a quoted cell twice.";
            return Err(unreadable(
                last.map_or(1, |row| row.line),
                "A quote opens in this row, and never closes.",
                hint,
            ));
        }
    }
    let mut syllabus = Syllabus::default();
    let header = header_in(&rows);
    let (above, below) = rows.split_at(header.map_or(0, |header| header + 1));
    if let Some(first) = above.first().filter(|first| above.len() > 1 && first.filled().count() == 1) {
        syllabus.title = one_line(first.filled().next().unwrap_or_default().trim_start_matches('#'));
    }
    if let (None, Some(first)) = (header, rows.first().filter(|first| first.cells.len() > 1)) {
        let message = "No column is called Topic, so the first with words in it was taken for the topics.";
        syllabus.warn(first.line, message, "Add a first row such as: Topic, Prerequisites, Description.");
    }
    if let Some(columns) = Columns::new(above.last().map_or(&[], |header| &header.cells), below) {
        columns.read(below, "", &mut syllabus)?;
    }
    Ok(syllabus)
}

/// The row that names the most columns. A title above it, such as `Topics for the exam`, may name one too.
fn header_in(rows: &[Row]) -> Option<usize> {
    let widest = rows.iter().take(ROWS_ABOVE).map(|row| row.filled().count()).max()?;
    let is_header = |place: &usize| {
        let row = &rows[*place];
        let is_only_names = row.filled().all(|cell| Field::of_label(cell).is_some());
        let is_first_full_row =
            || rows[..*place].iter().all(|above| above.filled().count() < row.filled().count());
        row.known_columns() > 0
            && (is_only_names
                || (widest > 1
                    && row.filled().count() > 1
                    && (row.known_columns() > 1 || is_first_full_row())))
    };
    (0..rows.len().min(ROWS_ABOVE)).rev().filter(is_header).max_by_key(|place| rows[*place].known_columns())
}

/// The delimiter that gives the best header, or else the most even rows, and the first rows by it.
fn first_rows(text: &str) -> (u8, Vec<Row>) {
    let fitness = |(_, rows): &(u8, Vec<Row>)| {
        let header = header_in(rows).map(|header| &rows[header]);
        let width = header.or(rows.first()).map_or(0, |row| row.cells.len());
        let even = rows.iter().filter(|row| width > 1 && row.cells.len() == width).count();
        (header.map_or(0, Row::known_columns), even)
    };
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let tried = DELIMITERS.map(|delimiter| (delimiter, rows_of(start, delimiter, 2 * ROWS_ABOVE)));
    tried.into_iter().max_by_key(fitness).unwrap_or_default()
}

/// Without empty rows, and without the `sep=;` that some programs write for Excel.
fn rows_of(text: &str, delimiter: u8, most: usize) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let (mut record, mut rows) = (csv::ByteRecord::new(), Vec::new());
    let (mut counted, mut line) = (0, 1);
    while rows.len() < most && reader.read_byte_record(&mut record).unwrap_or(false) {
        // The reader's position lies before the blank lines that it has passed over.
        let mut start = record.position().map_or(counted, |position| position.byte() as usize);
        start += text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        line += line_at(&text.as_bytes()[counted..], start - counted) - 1;
        counted = start;
        let row = Row {
            line,
            cells: record.iter().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect(),
        };
        if row.filled().next().is_some_and(|first| !first.starts_with("sep=")) {
            rows.push(row);
        }
    }
    rows
}
