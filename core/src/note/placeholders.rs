//! Tells a template's placeholders from braces that a note merely quotes, as in `Syntax: grep {{text}} {{file}}`.

use super::Note;

impl Note<'_> {
    /// Whether a property waits for Templates, Templater or the like to fill it in.
    pub fn has_placeholders(&self) -> bool {
        let yaml = self.yaml();
        memchr::memchr2(b'{', b'%', yaml.as_bytes()).is_some() && yaml.lines().any(is_placeholder_line)
    }
}

fn is_placeholder_line(line: &str) -> bool {
    let value =
        line.split_once(": ").filter(|(key, _)| !key.contains(['{', '<'])).map_or(line, |(_, value)| value);
    [("{{", "}}"), ("<%", "%>")].into_iter().any(|(open, close)| {
        let mut pieces = value.split(open);
        let before = pieces.next().unwrap_or_default();
        let found: Vec<_> = pieces.filter_map(|piece| piece.split_once(close)).collect();
        let is_whole_value = match found[..] {
            [(_, after)] => ![before, after].iter().any(|text| text.contains(char::is_alphanumeric)),
            _ => false,
        };
        is_whole_value || found.iter().any(|(inside, _)| is_known(inside))
    })
}

/// The variables of Templates, Periodic Notes, QuickAdd and Templater.
fn is_known(placeholder: &str) -> bool {
    let placeholder = placeholder.trim();
    let name = placeholder.split([':', '+', '-', '|']).next().unwrap_or_default().trim();
    ["title", "date", "yesterday", "tomorrow"].iter().any(|known| name.eq_ignore_ascii_case(known))
        || ["VALUE", "VDATE"].contains(&name)
        || placeholder.starts_with("time:")
        || placeholder.starts_with('*')
        || placeholder.contains("tp.")
}
