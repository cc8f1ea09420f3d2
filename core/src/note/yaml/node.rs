//! A parsed YAML value, and lenient ways to read it.

use std::borrow::Cow;
use std::rc::Rc;

use super::Value;

#[derive(Debug, Clone, PartialEq)]
pub enum Node<'a> {
    /// `plain` scalars may be null, booleans or numbers; quoted ones are always text.
    Scalar {
        text: Cow<'a, str>,
        plain: bool,
    },
    List(Rc<[Node<'a>]>),
    Map(Rc<[(Node<'a>, Node<'a>)]>),
}

/// What a scalar means in the core schema of YAML 1.2, which Obsidian uses.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Scalar<'a> {
    Null,
    Bool(bool),
    Number(f64),
    Text(&'a str),
}

impl<'a> Scalar<'a> {
    pub fn of_plain(text: &'a str) -> Self {
        match text {
            _ if is_null(text) => Self::Null,
            "true" | "True" | "TRUE" => Self::Bool(true),
            "false" | "False" | "FALSE" => Self::Bool(false),
            _ => plain_number(text).map_or(Self::Text(text), Self::Number),
        }
    }
}

fn is_null(plain: &str) -> bool {
    matches!(plain.as_bytes(), b"" | b"~" | b"null" | b"Null" | b"NULL")
}

fn plain_number(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let in_radix = |digits, radix| u128::from_str_radix(digits, radix).ok().map(|number| number as f64);
    match unsigned {
        ".inf" | ".Inf" | ".INF" => {
            Some(if text.starts_with('-') { f64::NEG_INFINITY } else { f64::INFINITY })
        }
        ".nan" | ".NaN" | ".NAN" => Some(f64::NAN),
        _ if !unsigned.starts_with(|first: char| first.is_ascii_digit() || first == '.') => None,
        _ if text.starts_with("0x") => in_radix(&text[2..], 16),
        _ if text.starts_with("0o") => in_radix(&text[2..], 8),
        _ => text.parse::<u32>().map(f64::from).or_else(|_| text.parse()).ok(),
    }
}

/// Not `1,000`, whose comma may as well set off the thousands.
fn with_decimal_comma(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once(',')?;
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_clear = is_digits(whole) && is_digits(fraction) && (whole == "0" || fraction.len() != 3);
    is_clear.then(|| format!("{whole}.{fraction}").parse().ok())?
}

impl Node<'_> {
    pub fn scalar(&self) -> Option<Scalar<'_>> {
        match self {
            Self::Scalar { text, plain: true } => Some(Scalar::of_plain(text)),
            Self::Scalar { text, plain: false } => Some(Scalar::Text(text)),
            _ => None,
        }
    }

    /// Whether it is empty, `null` or `""`, each of which Obsidian may leave of a cleared property.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Scalar { .. }) && self.text().is_none()
    }

    /// A scalar as it is spelled, trimmed: `1.10` stays `1.10`. None if it is blank.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Scalar { text, plain } if !(*plain && is_null(text)) => {
                Some(text.trim()).filter(|text| !text.is_empty())
            }
            _ => None,
        }
    }

    /// A finite number, quoted or not, with a decimal point or comma.
    pub fn number(&self) -> Option<f64> {
        let text = self.text()?;
        plain_number(text).or_else(|| with_decimal_comma(text)).filter(|number| number.is_finite())
    }

    /// The only item of a list, else the node itself. Where the vault has made a property a list, Obsidian
    /// writes even one value as a list.
    pub fn unlisted(&self) -> &Self {
        match self {
            Self::List(items) if matches!(items[..], [Self::Scalar { .. }]) => &items[0],
            _ => self,
        }
    }

    /// Like [`Self::text`], but an unquoted `[[link]]`, which YAML reads as nested lists, is text too.
    pub fn text_or_link(&self) -> Option<Cow<'_, str>> {
        if let Self::List(outer) = self
            && let [Self::List(inner)] = &outer[..]
        {
            let parts = inner.iter().map(Node::text).collect::<Option<Vec<_>>>()?;
            return Some(format!("[[{}]]", parts.join(", ")).into());
        }
        self.text().map(Cow::from)
    }

    /// The items of a list, or a lone value as its only item. Blank items are dropped.
    pub fn items(&self) -> Vec<Cow<'_, str>> {
        match (self.text_or_link(), self) {
            (Some(only), _) => vec![only],
            (None, Self::List(items)) => items.iter().filter_map(Node::text_or_link).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether [`Self::items`] gives everything that the value holds.
    pub fn is_list_of_text(&self) -> bool {
        let is_item = |node: &Self| node.is_blank() || node.text_or_link().is_some();
        is_item(self) || matches!(self, Self::List(items) if items.iter().all(is_item))
    }

    /// The node as a value, for a later comparison by [`Value::is_said_by`].
    pub fn to_value(&self) -> Value {
        match (self.number(), self.text_or_link()) {
            (Some(number), _) => Value::Number(number),
            (_, Some(text)) => Value::text(text),
            _ => Value::texts(self.items()),
        }
    }

    /// The value as one short line, for messages and previews.
    pub fn describe(&self) -> String {
        let whole = match self {
            Self::Scalar { .. } => self.text().unwrap_or_default().to_owned(),
            _ if self.is_list_of_text() => self.items().join(", "),
            _ => "a nested value".to_owned(),
        };
        crate::base::text::one_line(&crate::base::text::excerpt(&whole))
    }
}
