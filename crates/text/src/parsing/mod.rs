//! What the parsers of LLVM IR and Tile IR share: their errors, numbers of any width, and tables of names.

// Tile IR has no integers of more than 64 bits, and no table that is cleared.
#![cfg_attr(not(feature = "llvm"), allow(dead_code))]

mod error;
mod integer;
mod marks;
#[cfg(feature = "llvm")]
mod symbols;
mod unique;

pub use self::error::{ParseError, SyntaxError};
#[cfg(feature = "llvm")]
pub(crate) use self::symbols::*;
pub(crate) use self::{error::*, integer::*, marks::*, unique::*};

/// The size from which a text is refused, since ids and offsets have 32 bits or fewer.
pub(crate) const LARGEST_TEXT: usize = 1 << 31;

/// Where the text starts, after any byte-order mark.
pub(crate) fn start_of(text: &[u8]) -> usize {
    text.len() - text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).len()
}

/// Where each line after the one that holds `offset` starts.
pub(crate) fn lines_after(text: &[u8], offset: usize) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'\n', &text[offset..]).map(move |end| offset + end + 1)
}
