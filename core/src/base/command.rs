//! Commands that a message suggests. Ids and paths come from other people's roadmaps, and must stay one word.

/// `palee` and the words of `template`, such as `review {TOPIC} 0-5`, with `values` in place of those in braces.
///
/// A template has its options last. A value that no quoting can make safe shows as its name, to be filled in.
pub fn suggested_command(template: &str, values: &[&str], is_windows: bool) -> String {
    let (mut values, mut operands, mut options) = (values.iter(), Vec::new(), Vec::new());
    let mut first_dashed = None;
    for word in template.split(' ') {
        let name = word.strip_prefix('{').and_then(|word| word.strip_suffix('}'));
        let value = name.and_then(|_| values.next());
        let shown = value.and_then(|value| quoted(value, is_windows));
        let shown = shown.unwrap_or_else(|| name.unwrap_or(word).to_owned());
        if word.starts_with('-') || !options.is_empty() {
            options.push(shown);
            continue;
        }
        if value.is_some_and(|value| value.starts_with('-')) {
            first_dashed.get_or_insert(operands.len());
        }
        operands.push(shown);
    }
    // Quotes do not keep a word from being read as an option. Only `--` does.
    if let Some(at) = first_dashed {
        options.push("--".into());
        options.extend(operands.drain(at..));
    }
    format!("palee {}", [operands, options].concat().join(" "))
}

pub fn quoted(value: &str, is_windows: bool) -> Option<String> {
    if value.is_empty() || value.contains(char::is_control) {
        return None;
    }
    if !is_windows {
        return shlex::try_quote(value).ok().map(Into::into);
    }
    if value.chars().all(|letter| letter.is_alphanumeric() || "-_/".contains(letter)) {
        return Some(value.into());
    }
    // The line must be safe in both cmd and PowerShell. Each reads some of these even within double quotes.
    let is_live = value.contains(['"', '“', '”', '„', '$', '`', '%', '!']) || value.ends_with('\\');
    (!is_live).then(|| format!("\"{value}\""))
}

#[cfg(test)]
mod tests {
    use super::suggested_command;

    fn review(id: &str, is_windows: bool) -> String {
        suggested_command("review {TOPIC} 4", &[id], is_windows)
    }

    #[test]
    fn a_value_stays_one_word_in_a_posix_shell() {
        assert_eq!(review("T-sets", false), "palee review T-sets 4");
        assert_eq!(review("x;touch HIT", false), "palee review 'x;touch HIT' 4");
        for id in ["it's", "$(date) `date`", "a\\", "~", "*", "#a", "{a,b}", "é \"!\""] {
            assert_eq!(shlex::split(&review(id, false)).unwrap(), ["palee", "review", id, "4"]);
            assert!(review(id, false).contains(['\'', '"']), "{id}");
        }
    }

    #[test]
    fn what_cannot_be_quoted_is_left_to_fill_in() {
        assert_eq!(review("a & b; c", true), "palee review \"a & b; c\" 4");
        for id in ["$(calc)", "%PATH%", "a\" & b", "a” ; b", "a\\"] {
            assert_eq!(review(id, true), "palee review TOPIC 4");
        }
        assert_eq!(review("a\nb", false), "palee review TOPIC 4");
    }

    #[test]
    fn a_value_never_becomes_an_option() {
        let command = suggested_command("review {TOPIC} 4 --in {FOLDER}", &["--force", "-a"], false);
        assert_eq!(command, "palee review --in -a -- --force 4");
    }
}
