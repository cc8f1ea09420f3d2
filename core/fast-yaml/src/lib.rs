//! `granit-parser` over text, compiled for speed.
//!
//! Generic code takes the settings of the crate that uses it, and the core is compiled for size.

pub use granit_parser::{ErrorKind, Event, Options, ScalarStyle, ScanError, Span, StructureStyle};

pub struct Parser<'a>(granit_parser::Parser<'a, granit_parser::StrInput<'a>>);

impl<'a> Parser<'a> {
    #[inline(never)]
    pub fn new(text: &'a str, options: Options) -> Self {
        Self(granit_parser::Parser::new_from_str_with_options(text, options))
    }

    #[inline(never)]
    pub fn next_event(&mut self) -> Option<Result<(Event<'a>, Span), ScanError>> {
        self.0.next_event()
    }
}
