//! Reads the numbers that a learner types in reply to a multiple choice.

/// Counted from 0. None unless the reply is nothing but numbers from 1 up.
pub fn options_named(reply: &str) -> Option<Vec<usize>> {
    let words = reply.split(|letter: char| letter.is_whitespace() || ",;.、，".contains(letter));
    let place = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    let chosen: Vec<_> = words.filter(|word| !word.is_empty()).map(place).collect::<Option<_>>()?;
    (!chosen.is_empty()).then_some(chosen)
}

#[cfg(test)]
mod tests {
    use super::options_named;

    #[test]
    fn numbers_count_from_one_however_they_are_separated() {
        for reply in ["1 3", "1,3", " 1 , 3, ", "1; 03", "1. 3.", "1、3"] {
            assert_eq!(options_named(reply), Some(vec![0, 2]), "{reply}");
        }
        for reply in ["", ",", "0", "1 0", "s", "1 s", "-1", "1-3", "99999999999999999999999"] {
            assert_eq!(options_named(reply), None, "{reply}");
        }
    }
}
