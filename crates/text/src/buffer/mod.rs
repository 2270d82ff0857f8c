//! The buffer that all printers, and the listings of the `irkit` command, gather their text in. It is no stable API.

mod escape;
mod numbers;
mod output;

use std::fmt;
use std::ops::{Deref, DerefMut};

pub use escape::leading;
pub use numbers::{Integer, decimal, hex_word};
pub use output::Output;

/// A part of a [`Text`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Piece {
    start: u32,
    len: u32,
}

impl Piece {
    /// The size of a text in which every piece can be told.
    pub const RANGE: u64 = u32::MAX as u64;

    /// Whether it has no bytes.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// Its size in bytes.
    #[inline]
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// The same without its first byte.
    pub fn tail(self) -> Self {
        Self { start: self.start + 1, len: self.len - 1 }
    }
}

/// The bytes of a text. Every method that adds some returns the buffer, so that calls chain, and so does `write!`.
#[derive(Default)]
pub struct Text(Vec<u8>);

impl Deref for Text {
    type Target = Vec<u8>;

    #[inline]
    fn deref(&self) -> &Vec<u8> {
        &self.0
    }
}

impl DerefMut for Text {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}

impl AsRef<[u8]> for Text {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Text {
    /// Adds bytes as they are.
    #[inline(always)]
    pub fn put(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0.extend_from_slice(text.as_ref());
        self
    }

    /// Adds text if `condition` holds.
    #[inline(always)]
    pub fn put_if(&mut self, condition: bool, text: &str) -> &mut Self {
        if condition { self.put(text) } else { self }
    }

    /// Adds the first `len` bytes. A copy of a fixed size is a move or two, where any other is a call.
    #[inline(always)]
    pub fn put_first<const N: usize>(&mut self, len: usize, bytes: &[u8; N]) -> &mut Self {
        let end = self.len() + len;
        self.put(bytes).truncate(end);
        self
    }

    /// Adds `count` spaces.
    #[inline(always)]
    pub fn spaces(&mut self, mut count: usize) -> &mut Self {
        while count > 32 {
            self.put([b' '; 32]);
            count -= 32;
        }
        self.put_first(count, &[b' '; 32])
    }

    /// Adds a comma before every item of a list but the first.
    #[inline(always)]
    pub fn comma(&mut self, position: usize) -> &mut Self {
        self.put_if(position > 0, ", ")
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> &mut Self {
        std::io::Write::write_fmt(&mut self.0, arguments).expect("a vector takes any text");
        self
    }

    /// Keeps what `write` adds, as a piece.
    #[inline]
    pub fn capture(&mut self, write: impl FnOnce(&mut Self) -> &mut Self) -> Piece {
        let start = self.len();
        Piece { start: start as u32, len: (write(self).len() - start) as u32 }
    }

    /// The bytes of a piece.
    #[inline]
    pub fn piece(&self, piece: Piece) -> &[u8] {
        &self[piece.start as usize..][..piece.len()]
    }

    /// Adds a piece of another text.
    #[inline(always)]
    pub fn copy(&mut self, from: &Text, piece: Piece) -> &mut Self {
        match from[piece.start as usize..].first_chunk::<32>() {
            Some(bytes) if piece.len <= 32 => self.put_first(piece.len(), bytes),
            _ => self.put(from.piece(piece)),
        }
    }

    /// Adds a piece of this text again.
    pub fn repeat(&mut self, piece: Piece) -> &mut Self {
        self.extend_from_within(piece.start as usize..piece.start as usize + piece.len());
        self
    }

    /// The text as a string.
    pub fn to_string_lossy(&self) -> String {
        String::from_utf8_lossy(self).into_owned()
    }
}
