//! What a person means by an answer in the terminal's dialogue.

use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reply {
    Blank,
    None,
    Back,
    Here,
    Number { number: u32 },
    More { number: Option<u32> },
    Path,
}

impl Reply {
    pub fn read(answer: &str) -> Self {
        // The list spells its numbers `2.`, and the prompt puts its words in quotes.
        let answer = answer.trim().trim_matches('"').to_lowercase();
        let number = |word: &str| word.strip_suffix('.').unwrap_or(word).parse().ok();
        match answer.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Blank,
            ["none"] => Self::None,
            ["back"] => Self::Back,
            ["here"] => Self::Here,
            ["more"] => Self::More { number: None },
            ["more", word] | [word, "more"] if number(word).is_some() => Self::More { number: number(word) },
            [word] => number(word).map_or(Self::Path, |number| Self::Number { number }),
            _ => Self::Path,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Reply;

    #[test]
    fn answers_are_read_as_people_type_them() {
        assert_eq!(Reply::read(" 2. "), Reply::Number { number: 2 });
        assert_eq!(Reply::read("\"None\""), Reply::None);
        assert_eq!(["MORE  3", "3 more"].map(Reply::read), [3, 3].map(|n| Reply::More { number: Some(n) }));
        for path in ["2/", "more/", "more maths", "1.2"] {
            assert_eq!(Reply::read(path), Reply::Path, "{path}");
        }
    }
}
