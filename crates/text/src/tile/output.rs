//! The buffer that text is gathered in, and the bound on its length.

use std::fmt::Display;
use std::io::Write;

use irkit_model::{Diagnostic, Place};
use irkit_spec::tile::rules;

use super::{Error, Result};

const CHUNK: usize = 32 << 10;

pub(super) struct Output<'a> {
    pub(super) buffer: Vec<u8>,
    sink: &'a mut dyn Write,
    /// How much more may be written.
    pub(super) budget: u64,
}

#[cold]
pub(super) fn past_limit(message: &str) -> Error {
    Error::Module(Box::new(Diagnostic::error(&rules::LIMIT_EXCEEDED, Place::default(), message)))
}

/// The text of a number of up to eight digits, for [`Output::packed`].
#[inline]
pub(super) fn digits(number: u32) -> u64 {
    // Splits the number into two fours, four pairs and eight digits, with the leading one in the lowest byte.
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((fours * 5243) >> 19) & 0x7F_0000_007F;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000F_000F_000F_000F;
    let digits = tens | (pairs - tens * 10) << 8;
    let zeros = (digits.trailing_zeros() / 8).min(7);
    (digits | 0x3030_3030_3030_3030) >> (zeros * 8)
}

impl<'a> Output<'a> {
    pub(super) fn new(sink: &'a mut dyn Write, budget: u64) -> Self {
        Self { buffer: Vec::new(), sink, budget }
    }

    #[inline]
    pub(super) fn push(&mut self, text: impl AsRef<[u8]>) {
        self.buffer.extend_from_slice(text.as_ref());
    }

    #[inline]
    pub(super) fn number(&mut self, number: impl itoa::Integer) {
        self.push(itoa::Buffer::new().format(number));
    }

    /// Like [`Self::push`], for text that is likely to have a few bytes, which a call would take longer to copy.
    #[inline(always)]
    pub(super) fn short(&mut self, text: &str) {
        match *text.as_bytes() {
            [a] => self.push([a]),
            [a, b] => self.push([a, b]),
            [a, b, c] => self.push([a, b, c]),
            [a, b, c, d] => self.push([a, b, c, d]),
            _ => self.push(text),
        }
    }

    /// Writes the bytes of a word, from the lowest, up to the last that is not 0.
    #[inline(always)]
    pub(super) fn packed(&mut self, text: u64) {
        let end = self.buffer.len() + 8 - text.leading_zeros() as usize / 8;
        self.push(text.to_le_bytes());
        self.buffer.truncate(end);
    }

    /// Like [`Self::number`], for the most frequent numbers.
    #[inline]
    pub(super) fn index(&mut self, number: u32) {
        if number < 100_000_000 { self.packed(digits(number)) } else { self.number(number) }
    }

    /// Hands on the text if there is much of it. Whatever can repeat without bound calls this each time.
    #[inline]
    pub(super) fn spill(&mut self) -> Result {
        if self.buffer.len() < CHUNK { Ok(()) } else { self.flush() }
    }

    pub(super) fn flush(&mut self) -> Result {
        let left = self.budget.checked_sub(self.buffer.len() as u64);
        self.budget = left.ok_or_else(|| past_limit("the text is longer than the limit for a module of this size"))?;
        self.sink.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }

    pub(super) fn display(&mut self, text: impl Display) -> Result {
        Ok(write!(self.buffer, "{text}")?)
    }

    pub(super) fn hex(&mut self, byte: u8) {
        self.push([byte >> 4, byte & 15].map(|digit| b"0123456789ABCDEF"[usize::from(digit)]));
    }

    /// Printable ASCII as it is, and any other byte as a backslash and two hex digits.
    pub(super) fn escaped(&mut self, text: &[u8]) {
        for &byte in text {
            match byte {
                b'\\' => self.push("\\\\"),
                b' '..=b'~' if byte != b'"' => self.buffer.push(byte),
                _ => {
                    self.push("\\");
                    self.hex(byte);
                }
            }
        }
    }

    pub(super) fn quoted(&mut self, text: &[u8]) {
        self.push("\"");
        self.escaped(text);
        self.push("\"");
    }

    /// A name, in quotes unless it is an identifier.
    pub(super) fn name(&mut self, text: &[u8]) {
        let starts_well = text.first().is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'_');
        if starts_well && text.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_$.".contains(byte)) {
            self.push(text);
        } else {
            self.quoted(text);
        }
    }
}

#[test]
fn indices_are_decimal() {
    let mut sink = std::io::sink();
    let mut out = Output::new(&mut sink, 0);
    for number in (0..20_000).chain((0..=u32::MAX).step_by(99_991)).chain([99_999_999, 100_000_000]) {
        out.index(number);
        assert_eq!(std::mem::take(&mut out.buffer), number.to_string().into_bytes());
    }
}
