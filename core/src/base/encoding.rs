//! The one place where a file's bytes become text.
//!
//! The standard library does the decoding. `encoding_rs` would do all of this in one call, but its tables of
//! legacy encodings cannot be linked out, and would make `main.js` 9% larger.

use std::borrow::Cow;

use crate::base::problem::{Code, Problem, Result};
use crate::base::text::line_at;

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// For text that may be written back. It is the file byte for byte, with its byte order mark if it has one.
/// Anything but UTF-8 is refused, because a write would make the damage permanent.
pub fn decode(bytes: &[u8]) -> Result<&str> {
    let refusal = |message| Problem::usage(Code::NotUtf8, message).hint("Save it as UTF-8 in a text editor.");
    // Without its mark, English in UTF-16 is valid UTF-8 in which every other byte is zero.
    if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, 0, ..] | [_, 0, _, 0, ..]) {
        return Err(refusal("The file is not UTF-8: it looks like UTF-16."));
    }
    std::str::from_utf8(bytes)
        .map_err(|error| refusal("The file is not UTF-8.").on_line(line_at(bytes, error.valid_up_to())))
}

/// For text that is only searched or looked at. It has no byte order mark, and invalid bytes become `�`.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

/// Without the half of a letter that an append has left at the end.
pub fn without_cut_letter(bytes: &[u8]) -> &[u8] {
    match std::str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => &bytes[..error.valid_up_to()],
        _ => bytes,
    }
}

/// Converts a file that is marked as UTF-16, as PowerShell and Notepad save it. Any other stays as it is.
pub fn to_utf8(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Ok(bytes.into()),
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units)
        .map(|text| text.into_bytes().into())
        .map_err(|_| Problem::usage(Code::NotUtf8, "The file is neither UTF-8 nor UTF-16."))
}

/// The text after its byte order mark, or after all of them where a tool has added another.
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches(BYTE_ORDER_MARK)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes_of).collect()
    }

    #[test]
    fn only_text_that_may_be_written_keeps_its_mark() {
        let marked = "\u{feff}Café";
        assert_eq!(decode(marked.as_bytes()), Ok(marked));
        assert_eq!(decode_lossy(marked.as_bytes()), "Café");
        assert_eq!(decode_lossy(b"caf\xe9"), "caf\u{fffd}");
    }

    #[test]
    fn utf16_is_refused_with_or_without_its_mark() {
        for text in ["\u{feff}# 笔记", "# Note"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert!(decode(&utf16(text, order)).unwrap_err().message.contains("UTF-16"), "{text}");
            }
        }
    }

    #[test]
    fn marked_utf16_converts_in_either_byte_order() {
        let text = "\u{feff}é 🦀";
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(to_utf8(&utf16(text, order)).unwrap(), text.as_bytes());
        }
        assert!(to_utf8(b"\xff\xfe\x00\xd8").is_err());
    }
}
