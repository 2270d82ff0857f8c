//! The buffer that all printers, and the listings of the `irkit` command, gather their text in. It is no stable API.

mod escape;
mod output;

use std::fmt;
use std::ops::{Deref, DerefMut};

pub use escape::leading;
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

/// The numbers that [`decimal`] takes.
pub const EIGHT_DIGITS: u32 = 100_000_000;

/// The digits of a number below [`EIGHT_DIGITS`], with the first in the lowest byte, and how many they are.
#[inline]
pub fn decimal(value: u32) -> (u64, usize) {
    // Each step halves all the parts so far at once.
    let fours = u64::from(value / 10_000) | u64::from(value % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
    let digits = tens | (twos - 10 * tens) << 8;
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    ((digits | 0x3030_3030_3030_3030) >> (8 * zeros), 8 - zeros as usize)
}

/// The eight hexadecimal digits of a word, where `ten` is `a` or `A`.
#[inline(always)]
pub fn hex_word(word: u32, ten: u8) -> [u8; 8] {
    const ONES: u64 = u64::MAX / 255;
    let halves = (u64::from(word) << 16 | u64::from(word)) & 0x0000_ffff_0000_ffff;
    let bytes = (halves << 8 | halves) & 0x00ff_00ff_00ff_00ff;
    let digits = (bytes << 4 | bytes) & (15 * ONES);
    let letters = (digits + 6 * ONES) >> 4 & ONES;
    (digits + u64::from(b'0') * ONES + letters * u64::from(ten - b'9' - 1)).to_be_bytes()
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
    #[inline]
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

    /// Adds a number in decimal.
    #[inline]
    pub fn number(&mut self, value: impl itoa::Integer + TryInto<u32>) -> &mut Self {
        match value.try_into() {
            Ok(small @ ..EIGHT_DIGITS) => {
                let (digits, count) = decimal(small);
                self.put_first(count, &digits.to_le_bytes())
            }
            _ => self.put(itoa::Buffer::new().format(value)),
        }
    }

    /// Adds a number at the right of a column.
    #[inline]
    pub fn padded(&mut self, value: u64, width: usize) -> &mut Self {
        self.spaces(width.saturating_sub((value | 1).ilog10() as usize + 1)).number(value)
    }

    /// Adds a name, or the number if it has none.
    #[inline]
    pub fn named(&mut self, name: Option<&str>, number: impl itoa::Integer + TryInto<u32>) -> &mut Self {
        match name {
            Some(name) => self.put(name),
            None => self.number(number),
        }
    }

    /// Adds the lowest 1 to 16 hexadecimal digits of a number, in upper case.
    #[inline]
    pub fn hex(&mut self, value: u64, digits: u32) -> &mut Self {
        let aligned = value << (64 - 4 * digits);
        let halves = [aligned >> 32, aligned].map(|half| hex_word(half as u32, b'A'));
        let end = self.len() + digits as usize;
        self.put(halves.as_flattened()).truncate(end);
        self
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

#[test]
fn numbers_are_decimal() {
    let edges = (0..64).flat_map(|shift| (0..2000).map(move |step: u64| (step << shift).wrapping_sub(1)));
    for number in edges.chain((0..=u32::MAX.into()).step_by(9_991)).chain([99_999_999, 100_000_000]) {
        let mut text = Text::default();
        assert_eq!(text.padded(number, 9).to_string_lossy(), format!("{number:9}"));
    }
}
