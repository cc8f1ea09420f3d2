//! Reads rows of cells by the names of their columns, for tables and spreadsheets alike.

use super::field::Field;
use super::position::{Position, SITTING};
use super::words::{Shown, name_key, says_none, split_names};
use super::{Item, Syllabus, unreadable};
use crate::base::problem::Result;
use crate::base::text::{count, excerpt, is_among};

/// How many rows of titles and remarks may stand above the header.
pub const ROWS_ABOVE: usize = 20;

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    /// How many of its cells name a known column. 0 unless one is that of the topics.
    pub fn known_columns(&self) -> usize {
        let fields: Vec<_> = self.filled().filter_map(Field::of_name).collect();
        let names_topics = |cell: &str| {
            matches!(Field::of_name(cell), Some(Field::Title(_))) && !cell.contains(char::is_numeric)
        };
        if self.filled().any(names_topics) { fields.len() } else { 0 }
    }
}

pub struct Columns {
    names: Vec<String>,
    fields: Vec<Option<Field>>,
    title: usize,
}

impl Columns {
    /// Without a column that is named as the topics', it is the first that holds words.
    pub fn new(header: &[String], rows: &[Row]) -> Option<Self> {
        let width =
            if header.is_empty() { rows.iter().map(|row| row.cells.len()).max()? } else { header.len() };
        let name_at = |column: usize| header.get(column).map(|name| Shown::of(name).text).unwrap_or_default();
        let names: Vec<_> = (0..width).map(name_at).collect();
        let mut fields: Vec<_> = names.iter().map(|name| Field::of_name(name)).collect();
        let has_words = |column: &usize| {
            let cells = rows.iter().take(ROWS_ABOVE).filter_map(|row| row.cells.get(*column));
            let is_words = |cell: &String| {
                let text = Shown::of(cell).text;
                text.contains(char::is_alphabetic)
                    && Position::of(&text).is_none_or(|position| !position.rest.is_empty())
            };
            cells
                .filter(|cell| !cell.trim().is_empty())
                .map(|cell| if is_words(cell) { 1 } else { -1 })
                .sum::<i32>()
                >= 0
        };
        let rank =
            |column: &usize| if let Some(Field::Title(rank)) = fields[*column] { rank } else { usize::MAX };
        let is_filled = |column: &usize| {
            rows.iter()
                .take(ROWS_ABOVE)
                .any(|row| row.cells.get(*column).is_some_and(|cell| !cell.trim().is_empty()))
        };
        let title = (0..width).filter(is_filled).filter(has_words).min_by_key(rank)?;
        for column in (0..width).filter(|column| *column != title) {
            match fields[column] {
                Some(Field::Title(3..)) => fields[column] = Some(Field::Section),
                Some(Field::Title(_)) if !has_words(&column) => fields[column] = Some(Field::Key),
                None if names[column].is_empty() && column < title => fields[column] = Some(Field::Key),
                _ => {}
            }
        }
        Some(Self { names, fields, title })
    }

    /// `section` is the heading above the rows.
    pub fn read(&self, rows: &[Row], section: &str, syllabus: &mut Syllabus) -> Result<()> {
        let has_needs = self.fields.contains(&Some(Field::Needs));
        let section_column = (0..self.fields.len())
            .find(|column| *column != self.title && self.fields[*column] == Some(Field::Section));
        // Under `Topics`, a row for a whole week lists several.
        let lists_several = !has_needs
            && section_column.is_some()
            && is_among("topics concepts", &name_key(&self.names[self.title]));
        let mut section = excerpt(section).into_owned();
        for row in rows {
            let cell = |column: usize| row.cells.get(column).map_or("", |cell| cell.trim());
            if row.cells.iter().skip(self.fields.len()).any(|cell| !cell.trim().is_empty()) {
                let [cells, columns] = [count(row.cells.len(), "cell"), count(self.fields.len(), "column")];
                let message = format!("This row has {cells}, and the header has {columns}.");
                return Err(unreadable(
                    row.line,
                    message,
                    "Put a cell that holds the separator in double quotes.",
                ));
            }
            // A merged cell is filled only in its first row.
            if let Some(column) = section_column.filter(|column| !says_none(cell(*column))) {
                let text = Shown::of(cell(column)).text;
                let text = if text.contains(char::is_alphabetic) {
                    text
                } else {
                    format!("{} {text}", self.names[column])
                };
                section = excerpt(&text).into_owned();
            }
            let titles = if lists_several {
                cell(self.title).replace("<br>", ";").replace('\n', ";")
            } else {
                String::new()
            };
            let mut titles = split_names(&titles)
                .map(|title| Item::titled(title.trim_start_matches(['-', '•']), row.line));
            let mut item = titles.next().unwrap_or_else(|| Item::titled(cell(self.title), row.line));
            let first = Shown::of(row.filled().next().unwrap_or_default()).text;
            let is_alone = row.filled().count() == 1;
            if is_alone
                && self.fields.len() > 1
                && Position::of(&first).is_some_and(|position| position.level < SITTING)
            {
                section = excerpt(&first).into_owned();
                continue;
            }
            let is_header_again = item.title == self.names[self.title];
            if first.is_empty()
                || is_header_again
                || first.trim_end_matches(':').eq_ignore_ascii_case("total")
            {
                continue;
            }
            if !item.title.contains(char::is_alphanumeric) {
                syllabus.warn(row.line, "This row has no topic, and was left out.", "Fill in its topic.");
                continue;
            }
            let label = std::mem::take(&mut item.key);
            for column in (0..self.fields.len())
                .filter(|column| *column != self.title && Some(*column) != section_column)
            {
                item.add(self.fields[column], &self.names[column], cell(column));
            }
            item.key = if item.key.is_empty() { label } else { item.key };
            for item in [item].into_iter().chain(titles) {
                syllabus.push_scheduled(Item {
                    section: section.clone(),
                    states_needs: has_needs,
                    ..item
                })?;
            }
        }
        syllabus.is_sequence = true;
        Ok(())
    }
}
