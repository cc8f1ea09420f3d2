//! The Spaced Repetition plugin's settings, as far as they say what a card is.

use serde::Deserialize;

use super::gaps::GapMarks;
use crate::base::text::fold;

#[derive(Debug, Clone, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct CardStyle {
    flashcard_tags: Vec<String>,
    flashcard_tags_to_ignore: Vec<String>,
    convert_folders_to_decks: bool,
    pub(super) single_line_card_separator: String,
    pub(super) single_line_reversed_card_separator: String,
    pub(super) multiline_card_separator: String,
    pub(super) multiline_reversed_card_separator: String,
    pub(super) multiline_card_end_marker: String,
    /// Older versions have the three switches instead.
    cloze_patterns: Option<Vec<String>>,
    convert_highlights_to_clozes: bool,
    convert_bold_text_to_clozes: bool,
    convert_curly_brackets_to_clozes: bool,
}

impl Default for CardStyle {
    fn default() -> Self {
        Self {
            flashcard_tags: vec!["#flashcards".into()],
            flashcard_tags_to_ignore: Vec::new(),
            convert_folders_to_decks: false,
            single_line_card_separator: "::".into(),
            single_line_reversed_card_separator: ":::".into(),
            multiline_card_separator: "?".into(),
            multiline_reversed_card_separator: "??".into(),
            multiline_card_end_marker: String::new(),
            cloze_patterns: None,
            convert_highlights_to_clozes: true,
            convert_bold_text_to_clozes: false,
            convert_curly_brackets_to_clozes: false,
        }
    }
}

impl CardStyle {
    /// Within Obsidian's config folder.
    pub const FILE: &str = "plugins/obsidian-spaced-repetition/data.json";

    /// The defaults, if the file is missing or damaged.
    pub fn parse(json: &str) -> Self {
        #[derive(Deserialize)]
        struct Data {
            settings: CardStyle,
        }
        serde_json::from_str::<Data>(json).map(|data| data.settings).unwrap_or_default()
    }

    pub(super) fn is_tagged(&self, tags: &[String]) -> bool {
        has_any(tags, &self.flashcard_tags)
    }

    pub(super) fn has_cards(&self, tags: &[String]) -> bool {
        (self.convert_folders_to_decks || self.is_tagged(tags))
            && !has_any(tags, &self.flashcard_tags_to_ignore)
    }

    pub(super) fn gap_marks(&self) -> Vec<GapMarks> {
        let switches = [
            (self.convert_highlights_to_clozes, "==[123;;]answer[;;hint]=="),
            (self.convert_bold_text_to_clozes, "**[123;;]answer[;;hint]**"),
            (self.convert_curly_brackets_to_clozes, "{{[123;;]answer[;;hint]}}"),
        ];
        match &self.cloze_patterns {
            Some(patterns) => patterns.iter().filter_map(|pattern| GapMarks::parse(pattern)).collect(),
            None => switches
                .iter()
                .filter(|(is_on, _)| *is_on)
                .filter_map(|(_, it)| GapMarks::parse(it))
                .collect(),
        }
    }
}

/// Whether a tag is one of `wanted`, or below one.
fn has_any(tags: &[String], wanted: &[String]) -> bool {
    wanted.iter().map(|wanted| fold(wanted.trim().trim_start_matches('#'))).any(|wanted| {
        tags.iter()
            .any(|tag| tag.strip_prefix(&wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with('/')))
    })
}
