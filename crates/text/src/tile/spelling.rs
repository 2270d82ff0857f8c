//! MLIR's way to spell names, and the short words of an operation's syntax.

use crate::buffer::{Text, leading};

impl Text {
    /// A name, in quotes unless it is an identifier.
    pub(super) fn identifier(&mut self, name: &[u8]) -> &mut Self {
        let starts_well = name.first().is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'_');
        let is_bare = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'_' | b'$' | b'.');
        if starts_well && leading(name, is_bare) == name.len() { self.put(name) } else { self.quoted(name) }
    }

    /// Text that is likely to have a few bytes, which a call would take longer to copy.
    #[inline(always)]
    pub(super) fn short(&mut self, text: &str) {
        match *text.as_bytes() {
            [a] => self.put([a]),
            [a, b] => self.put([a, b]),
            [a, b, c] => self.put([a, b, c]),
            [a, b, c, d] => self.put([a, b, c, d]),
            _ => self.put(text),
        };
    }
}
