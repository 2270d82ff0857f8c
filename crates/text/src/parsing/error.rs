//! Why a text is refused.

use std::fmt;

use irkit_model::{Diagnostic, Place, Rule, excerpt};

/// One fault of a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {}", .diagnostic.message)]
#[non_exhaustive]
pub struct SyntaxError {
    /// The line, counted from 1.
    pub line: u32,
    /// The character within the line, counted from 1.
    pub column: u32,
    /// What was expected and what was found. Its offset counts bytes of the text.
    pub diagnostic: Diagnostic,
}

/// Every fault that a parser found in a text. It shows as one line for each.
#[non_exhaustive]
pub struct ParseError<M> {
    /// The faults, in the order of the text. There is at least one.
    pub errors: Vec<SyntaxError>,
    /// If all faults are inside function bodies, the module with a trivial body in place of each of those. Verifying
    /// it finds the faults of the rest.
    pub remainder: Option<Box<M>>,
}

impl<M> ParseError<M> {
    pub(crate) fn new(text: &[u8], mut faults: Vec<Diagnostic>, remainder: Option<M>) -> Self {
        faults.sort_by_key(|fault| fault.place.offset);
        let (mut line, mut column, mut counted) = (1, 1, super::start_of(text));
        let place = |diagnostic: Diagnostic| {
            let end = (diagnostic.place.offset as usize).clamp(counted, text.len());
            for &byte in &text[counted..end] {
                match byte {
                    b'\n' => (line, column) = (line + 1, 1),
                    // These continue a character of UTF-8.
                    0x80..0xc0 => {}
                    _ => column += 1,
                }
            }
            counted = end;
            SyntaxError { line, column, diagnostic }
        };
        Self { errors: faults.into_iter().map(place).collect(), remainder: remainder.map(Box::new) }
    }
}

impl<M> fmt::Display for ParseError<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.errors.iter().map(SyntaxError::to_string)).join("\n"))
    }
}

impl<M> fmt::Debug for ParseError<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<M> std::error::Error for ParseError<M> {}

pub(crate) type Fault = Box<Diagnostic>;
pub(crate) type Result<T = ()> = std::result::Result<T, Fault>;

#[cold]
pub(crate) fn fault(rule: &'static Rule, offset: usize, message: impl Into<String>) -> Fault {
    Box::new(Diagnostic::error(rule, Place::at_offset(offset as u64), message))
}

/// The token at an offset, in backquotes, as far as that can be told without a grammar.
#[cold]
pub(crate) fn token_at(text: &[u8], offset: usize) -> String {
    const LONGEST: usize = 60;
    let continues = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-$._".contains(byte) || !byte.is_ascii();
    let rest = &text[offset..];
    let length = match rest {
        [] => return "the end of the text".into(),
        [b'"', inside @ ..] => memchr::memchr2(b'"', b'\n', inside).map_or(1, |end| end + 2),
        [b'%' | b'@' | b'$' | b'!', b'"', inside @ ..] => memchr::memchr2(b'"', b'\n', inside).map_or(2, |end| end + 3),
        [first, others @ ..] if continues(&first) || b"%@!#^+".contains(first) => {
            1 + others.iter().take_while(continues).count()
        }
        _ => 1,
    };
    format!("`{}`", excerpt(rest[..length].trim_ascii_end(), LONGEST))
}
