//! Reading bits, a word at a time.

use std::cell::RefCell;
use std::iter::Enumerate;

use irkit_model::llvm::bitstream::Quirk;
use nom::error::{ErrorKind, make_error};
use nom::{IResult, Needed};

/// Where a cursor notes each [`Quirk`], with its position.
pub(super) type QuirkLog = RefCell<Vec<(u64, Quirk)>>;

/// A position in a string of bits, which are taken from the low end of each byte. It is also a nom input.
///
/// Reading past the end gives zeros, so that a caller need check [`Cursor::is_overrun`] only once per record.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    bytes: &'a [u8],
    position: u64,
    end: u64,
    pub(super) quirks: Option<&'a QuirkLog>,
}

impl<'a> Cursor<'a> {
    /// The bits that [`Self::peek`] is sure to give.
    const WINDOW: u32 = 57;

    /// A cursor at the first bit of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0, end: bytes.len() as u64 * 8, quirks: None }
    }

    /// The number of bits before the cursor.
    #[inline]
    pub fn position(&self) -> u64 {
        self.position
    }

    /// Moves to a position.
    #[inline]
    pub(super) fn seek(&mut self, position: u64) {
        self.position = position;
    }

    /// The number of bits after the cursor.
    #[inline]
    pub fn remaining(&self) -> u64 {
        self.end.saturating_sub(self.position)
    }

    /// Whether more was read than there is, or a VBR did not end within 64 bits.
    #[inline]
    pub fn is_overrun(&self) -> bool {
        self.position > self.end
    }

    #[inline(always)]
    pub(super) fn peek(&self) -> u64 {
        window_at(self.bytes, self.position)
    }

    /// Reads a number of up to 32 bits.
    #[inline(always)]
    pub fn fixed(&mut self, width: u32) -> u64 {
        let value = self.peek() & ((1 << width) - 1);
        self.position += u64::from(width);
        value
    }

    /// Reads a number in chunks of 1 to 32 bits.
    #[inline(always)]
    pub fn vbr(&mut self, width: u32) -> u64 {
        let more = 1 << (width - 1);
        let mut word = self.peek();
        let mut value = word & (more - 1);
        let (mut used, mut shift) = (width, 0);
        while word & more != 0 {
            (word, used, shift) = (word >> width, used + width, shift + width - 1);
            if used > Self::WINDOW || word & (2 * more - 1) == 0 {
                return self.long_vbr(width);
            }
            value |= (word & (more - 1)) << shift;
        }
        self.position += u64::from(used);
        value
    }

    /// Reads a number in chunks of six bits, as most are.
    #[inline(always)]
    pub(super) fn vbr6(&mut self) -> u64 {
        let Some((value, length)) = short_vbr6(self.peek()) else { return self.long_vbr(6) };
        self.position += u64::from(length);
        value
    }

    /// Reads two such numbers. Each load waits for the length before it, so it serves both.
    #[inline(always)]
    pub(super) fn vbr6_pair(&mut self) -> [u64; 2] {
        let word = self.peek();
        if let Some((first, skipped)) = short_vbr6(word)
            && let Some((second, length)) = short_vbr6(word >> skipped)
        {
            self.position += u64::from(skipped + length);
            return [first, second];
        }
        [self.long_vbr(6), self.long_vbr(6)]
    }

    /// Fills `values` with such numbers.
    #[inline(always)]
    pub(super) fn vbr6_array(&mut self, values: &mut [u64]) {
        let (pairs, last) = values.as_chunks_mut();
        for pair in pairs {
            *pair = self.vbr6_pair();
        }
        if let [last] = last {
            *last = self.vbr6();
        }
    }

    /// Reads a number that may be longer than the window, or than it needs to be.
    #[inline(always)]
    fn long_vbr(&mut self, width: u32) -> u64 {
        // The call does not get the cursor itself, which then could not stay in registers.
        let (value, end) = long_vbr(self.bytes, self.position, width, self.quirks).unwrap_or((0, self.end + 1));
        self.position = end;
        value
    }

    /// Skips to the next multiple of 32 bits.
    #[inline(always)]
    pub fn align(&mut self) {
        let start = self.position;
        let padding = self.fixed((start.wrapping_neg() % 32) as u32);
        if padding != 0 {
            note(self.quirks, start, Quirk::Padding(padding as u32));
        }
    }

    /// Takes whole bytes, from a position that is a multiple of 8.
    #[inline(always)]
    pub fn bytes(&mut self, count: u64) -> Option<&'a [u8]> {
        let start = (self.position / 8) as usize;
        let bytes = self.bytes.get(start..(self.end / 8) as usize)?.get(..usize::try_from(count).ok()?)?;
        self.position += count * 8;
        Some(bytes)
    }

    /// Makes a nom parser of a read, such as `|bits| bits.vbr(8)`.
    pub fn parser<T>(read: impl Fn(&mut Self) -> T) -> impl Fn(Self) -> IResult<Self, T> {
        move |input| {
            let mut rest = input;
            let value = read(&mut rest);
            if rest.is_overrun() { Err(nom::Err::Error(make_error(input, ErrorKind::Eof))) } else { Ok((rest, value)) }
        }
    }
}

/// At least [`Cursor::WINDOW`] bits from a position on.
#[inline(always)]
fn window_at(bytes: &[u8], position: u64) -> u64 {
    let start = (position / 8) as usize;
    let word = match bytes.get(start..start + 8).and_then(<[u8]>::first_chunk) {
        Some(word) => u64::from_le_bytes(*word),
        None => last_word(bytes, start),
    };
    word >> (position % 8)
}

/// The VBR at `start` and the position after it, unless it does not end within 64 bits.
#[cold]
#[inline(never)]
fn long_vbr(bytes: &[u8], start: u64, width: u32, quirks: Option<&QuirkLog>) -> Option<(u64, u64)> {
    let more = 1 << (width - 1);
    let (mut value, mut weight, mut position) = (0, 1u64, start);
    for chunks in 1..=64 {
        let chunk = window_at(bytes, position) & (2 * more - 1);
        value |= (chunk & (more - 1)).checked_mul(weight)?;
        position += u64::from(width);
        if chunk < more {
            if chunk == 0 && chunks > 1 {
                note(quirks, start, Quirk::Chunks(chunks));
            }
            return Some((value, position));
        }
        weight = weight.checked_mul(more)?;
    }
    None
}

#[cold]
fn note(quirks: Option<&QuirkLog>, position: u64, quirk: Quirk) {
    if let Some(log) = quirks {
        log.borrow_mut().push((position, quirk));
    }
}

/// For twelve bits that start with a number in its shortest form: that number, and in the low four bits its length.
static SHORT_VBR6: [u16; 1 << 12] = {
    let (mut table, mut bits) = ([0; 1 << 12], 0);
    while bits < 1 << 12 {
        table[bits as usize] = match (bits & 63, bits >> 6) {
            (low @ ..32, _) => low << 4 | 6,
            (low, high @ 1..32) => (high << 5 | low & 31) << 4 | 12,
            _ => 0,
        };
        bits += 1;
    }
    table
};

/// The number at the start of a word and its length, if it is at most four chunks of six bits and has no surplus one.
#[inline(always)]
fn short_vbr6(word: u64) -> Option<(u64, u32)> {
    if let known @ 1.. = SHORT_VBR6[word as usize % SHORT_VBR6.len()] {
        return Some(((known >> 4).into(), (known & 15).into()));
    }
    // The length is hard to predict, so no further branch depends on it.
    let ends = !word & 0x82_0820;
    let through_end = ends ^ ends.wrapping_sub(1);
    let chunks = word & through_end;
    let value = chunks & 0x1f | chunks >> 1 & 0x3e0 | chunks >> 2 & 0x7c00 | chunks >> 3 & 0xf_8000;
    (ends != 0 && chunks | 1 > through_end >> 6).then(|| (value, ends.trailing_zeros() + 1))
}

#[cold]
fn last_word(bytes: &[u8], start: usize) -> u64 {
    bytes.get(start..).unwrap_or_default().iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// The bits after a cursor.
#[derive(Clone, Debug)]
pub struct Bits<'a>(Cursor<'a>);

impl Iterator for Bits<'_> {
    type Item = bool;

    fn next(&mut self) -> Option<bool> {
        (self.0.remaining() > 0).then(|| self.0.fixed(1) == 1)
    }
}

impl<'a> nom::Input for Cursor<'a> {
    type Item = bool;
    type Iter = Bits<'a>;
    type IterIndices = Enumerate<Bits<'a>>;

    fn input_len(&self) -> usize {
        self.remaining() as usize
    }

    fn take(&self, index: usize) -> Self {
        Self { end: self.position + index as u64, ..*self }
    }

    fn take_from(&self, index: usize) -> Self {
        Self { position: self.position + index as u64, ..*self }
    }

    fn take_split(&self, index: usize) -> (Self, Self) {
        (self.take_from(index), self.take(index))
    }

    fn position<P: Fn(bool) -> bool>(&self, predicate: P) -> Option<usize> {
        Bits(*self).position(predicate)
    }

    fn iter_elements(&self) -> Bits<'a> {
        Bits(*self)
    }

    fn iter_indices(&self) -> Self::IterIndices {
        Bits(*self).enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.input_len() { Ok(count) } else { Err(Needed::new(count - self.input_len())) }
    }
}
