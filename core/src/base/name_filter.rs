//! Narrows a picker's list to the names that hold every typed word.

use crate::base::spelling::plain_name;

/// How well a name matches what was typed, from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Whole,
    Beginning,
    /// It has every typed word, anywhere.
    Words,
}

pub struct NameFilter(String);

impl NameFilter {
    pub fn new(typed: &str) -> Self {
        Self(plain_name(typed.trim()))
    }

    /// For a path, which may be typed with either slash, and with one at either end.
    pub fn for_paths(typed: &str) -> Self {
        Self::new(typed.replace('\\', "/").trim().trim_matches('/'))
    }

    /// Whether nothing was typed, in which case every name fits.
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn fit(&self, name: &str) -> Option<Fit> {
        let name = plain_name(name);
        match name.strip_prefix(&self.0) {
            Some("") => Some(Fit::Whole),
            Some(_) => Some(Fit::Beginning),
            None => self.0.split_whitespace().all(|word| name.contains(word)).then_some(Fit::Words),
        }
    }

    /// Like [`Self::fit`], but a match at the beginning of the last part counts as `Beginning` too.
    pub fn fit_path(&self, path: &str) -> Option<Fit> {
        let fit = self.fit(path)?;
        let by_name = path.rsplit_once('/').and_then(|(_, name)| self.fit(name));
        Some(by_name.map_or(fit, |by_name| fit.min(by_name.max(Fit::Beginning))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_fits_whole_by_its_beginning_or_by_its_words() {
        let filter = NameFilter::new(" Café au ");
        assert_eq!(
            ["CAFE\u{301} AU", "café au lait", "au café", "café"].map(|name| filter.fit(name)),
            [Some(Fit::Whole), Some(Fit::Beginning), Some(Fit::Words), None]
        );
    }

    #[test]
    fn a_path_also_fits_by_its_last_part() {
        let filter = NameFilter::for_paths("\\web");
        assert_eq!(
            ["Web", "Code/Web", "Cobweb/a"].map(|path| filter.fit_path(path)),
            [Fit::Whole, Fit::Beginning, Fit::Words].map(Some)
        );
    }
}
