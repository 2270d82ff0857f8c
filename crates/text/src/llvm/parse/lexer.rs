//! The tokens of `.ll` text. Only keywords are read ahead: the grammar says what else stands at the cursor.

use std::borrow::Cow;

use irkit_model::Rule;
use irkit_spec::llvm::rules::{TEXT_LIMIT, TEXT_SYNTAX};

use crate::parsing::{Fault, Integer, Marks, Name, Result, fault};

const BLANK: u8 = 1;
const LETTER: u8 = 2;
const DIGIT: u8 = 4;
/// The other characters of a name.
const MARK: u8 = 8;

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 256 {
        classes[byte] = match byte as u8 {
            // The last two may start a comment.
            0 | b' ' | b'\t' | b'\r' | b'\n' | b';' | b'/' => BLANK,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => LETTER,
            b'0'..=b'9' => DIGIT,
            b'-' | b'$' | b'.' => MARK,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
fn is(byte: u8, classes: u8) -> bool {
    CLASSES[usize::from(byte)] & classes != 0
}

/// A 1 in each of eight bytes.
const ONES: u64 = u64::MAX / 255;

/// How many of eight bytes are in some classes, counted from the first. Names have any length, so a loop over their
/// bytes would mostly end in a wrong guess of the processor.
#[inline(always)]
fn leading(chunk: u64, classes: u8) -> usize {
    let ascii = chunk & (0x7f * ONES);
    // The highest bit of each byte says whether that is in the range.
    let within = |bytes: u64, first: u8, last: u8| {
        (bytes + u64::from(0x80 - first) * ONES) & !(bytes + u64::from(0x7f - last) * ONES)
    };
    let of = |class: u8, bits: u64| if classes & class != 0 { bits } else { 0 };
    let members = of(LETTER, within(ascii | (0x20 * ONES), b'a', b'z') | within(ascii, b'_', b'_'))
        | of(DIGIT, within(ascii, b'0', b'9'))
        | of(MARK, within(ascii, b'-', b'.') | within(ascii, b'$', b'$'));
    ((!members | chunk) & (0x80 * ONES)).trailing_zeros() as usize / 8
}

/// A cursor that always stands at the start of a token. Copy it to come back.
#[derive(Clone, Copy)]
pub struct Lexer<'t> {
    pub text: &'t [u8],
    pub at: usize,
    /// The first byte of the token, or 0 at the end.
    pub next: u8,
    /// The token if it starts with a letter, and otherwise nothing.
    pub word: &'t [u8],
}

impl Marks for Lexer<'_> {
    const SYNTAX: &'static Rule = &TEXT_SYNTAX;

    fn position(&self) -> (&[u8], usize) {
        (self.text, self.at)
    }

    #[inline(always)]
    fn eat(&mut self, mark: u8) -> bool {
        let is_there = self.next == mark;
        if is_there {
            self.seek(self.at + 1);
        }
        is_there
    }
}

impl<'t> Lexer<'t> {
    pub fn new(text: &'t [u8], at: usize) -> Self {
        let mut lexer = Self { text, at, next: 0, word: &[] };
        lexer.seek(at);
        lexer
    }

    /// The byte at an offset, or 0 beyond the end.
    #[inline(always)]
    pub fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    /// The eight bytes from an offset on, unless the text ends before them.
    #[inline(always)]
    fn chunk(&self, at: usize) -> Option<u64> {
        self.text.get(at..at + 8)?.first_chunk().copied().map(u64::from_le_bytes)
    }

    /// The offset of the first byte from `at` on that is in none of some classes.
    #[inline(always)]
    fn end_of(&self, mut at: usize, classes: u8) -> usize {
        while let Some(chunk) = self.chunk(at) {
            let length = leading(chunk, classes);
            at += length;
            if length < 8 {
                return at;
            }
        }
        while is(self.byte(at), classes) {
            at += 1;
        }
        at
    }

    /// Goes to the first token at or after an offset.
    #[inline(always)]
    pub fn seek(&mut self, mut at: usize) {
        let mut next = self.byte(at);
        if next == b' ' {
            at += 1;
            next = self.byte(at);
        }
        (self.at, self.next, self.word) = (at, next, &self.word[..0]);
        if is(next, LETTER) {
            self.take_word();
        } else if is(next, BLANK) {
            self.skip_blanks();
        }
    }

    #[inline(never)]
    fn take_word(&mut self) {
        let rest = &self.text[self.at..];
        let length = rest.iter().position(|&byte| !is(byte, LETTER | DIGIT));
        self.word = &rest[..length.unwrap_or(rest.len())];
    }

    #[inline(never)]
    fn skip_blanks(&mut self) {
        self.at = self.after_blanks(self.at);
        self.next = self.byte(self.at);
        if is(self.next, LETTER) {
            self.take_word();
        }
    }

    #[inline(always)]
    fn after_blanks(&self, mut at: usize) -> usize {
        loop {
            // A line is mostly followed by an indentation.
            at += usize::from(self.byte(at) == b'\n');
            let others = self.chunk(at).unwrap_or(0) ^ (u64::from(b' ') * ONES);
            let spaces = others.trailing_zeros() as usize / 8;
            at += spaces;
            if !is(self.byte(at), BLANK) {
                return at;
            }
            if spaces == 8 {
                continue;
            }
            match self.blank_length(at) {
                0 => return at,
                length => at += length,
            }
        }
    }

    /// The length of the blank or the comment at an offset.
    #[inline(never)]
    fn blank_length(&self, at: usize) -> usize {
        match &self.text[at..] {
            [0 | b' ' | b'\t' | b'\r' | b'\n', ..] => 1,
            rest @ [b';', ..] => memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()),
            [b'/', b'*', rest @ ..] => memchr::memmem::find(rest, b"*/").map_or(0, |length| length + 4),
            _ => 0,
        }
    }

    pub fn eat_ellipsis(&mut self) -> bool {
        let is_there = self.next == b'.' && self.text[self.at..].starts_with(b"...");
        if is_there {
            self.seek(self.at + 3);
        }
        is_there
    }

    #[inline(always)]
    pub fn skip_word(&mut self) {
        self.seek(self.at + self.word.len());
    }

    #[inline(always)]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let is_there = self.word == word.as_bytes();
        if is_there {
            self.skip_word();
        }
        is_there
    }

    #[inline(always)]
    pub fn expect_word(&mut self, word: &str) -> Result {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// Takes the keyword, if `meaning` knows it.
    #[inline(always)]
    pub fn eat_known<T>(&mut self, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let value = Some(self.word).filter(|word| !word.is_empty()).and_then(meaning)?;
        self.skip_word();
        Some(value)
    }

    #[inline(always)]
    pub fn known<T>(&mut self, what: &str, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Result<T> {
        self.eat_known(meaning).ok_or_else(|| self.expected(what))
    }

    /// The text from the cursor on, as far as it could belong to a float.
    #[inline]
    pub fn float_literal(&self) -> &'t [u8] {
        let mut end = self.end_of(self.at, LETTER | DIGIT);
        while matches!(self.byte(end), b'+' | b'-' | b'.') {
            end = self.end_of(end + 1, LETTER | DIGIT);
        }
        // The payload of a NaN follows it in parentheses.
        if self.byte(end) == b'(' && self.text[self.at..end].ends_with(b"nan") {
            end += self.text[end..].iter().take(40).position(|&byte| byte == b')').map_or(0, |length| length + 1);
        }
        &self.text[self.at..end]
    }

    /// Takes a keyword with a colon directly behind it, and gives the keyword.
    #[inline(always)]
    pub fn eat_field_label(&mut self) -> Option<&'t [u8]> {
        let (word, end) = (self.word, self.at + self.word.len());
        (!word.is_empty() && self.byte(end) == b':').then(|| {
            self.seek(end + 1);
            word
        })
    }

    /// Whether the token is a `!` with a name.
    #[inline(always)]
    pub fn at_metadata_name(&self) -> bool {
        self.next == b'!' && (is(self.byte(self.at + 1), LETTER | MARK) || self.byte(self.at + 1) == b'\\')
    }

    /// Takes a `!` with a name, and gives the name.
    #[inline(always)]
    pub fn metadata_name(&mut self) -> Cow<'t, [u8]> {
        let (start, end) = (self.at + 1, self.end_of(self.at + 1, LETTER | DIGIT | MARK));
        if self.byte(end) == b'\\' {
            return self.escaped_name(start, end).into();
        }
        self.seek(end);
        self.text[start..end].into()
    }

    /// Takes the name from `start` on, whose first backslash stands at `end`.
    #[cold]
    fn escaped_name(&mut self, start: usize, mut end: usize) -> Vec<u8> {
        while self.byte(end) == b'\\' {
            end = self.end_of(end + 1, LETTER | DIGIT | MARK);
        }
        self.seek(end);
        unescape(&self.text[start..end])
    }

    /// Takes a comma, unless an attachment follows it.
    #[inline(always)]
    pub fn eat_operand_comma(&mut self) -> bool {
        let at = self.at;
        if self.eat(b',') && self.next == b'!' {
            self.seek(at);
        }
        self.at != at
    }

    /// The contents of the string whose quote is at `start`, and its end.
    #[inline]
    fn quoted(&self, start: usize) -> Result<(Cow<'t, [u8]>, usize)> {
        let rest = &self.text[start + 1..];
        let plain = memchr::memchr3(b'"', b'\\', b'\r', rest).unwrap_or(rest.len());
        if rest.get(plain) == Some(&b'"') {
            return Ok((rest[..plain].into(), start + plain + 2));
        }
        let length = memchr::memchr(b'"', rest).ok_or_else(|| fault(&TEXT_SYNTAX, start, "this string never ends"))?;
        Ok((unescape(&rest[..length]).into(), start + length + 2))
    }

    #[inline]
    pub fn string(&mut self) -> Result<Cow<'t, [u8]>> {
        if self.next != b'"' {
            return Err(self.expected("a string"));
        }
        let (contents, end) = self.quoted(self.at)?;
        self.seek(end);
        Ok(contents)
    }

    /// The value of the digits from `start` on if it fits, and their end.
    #[inline(always)]
    fn digits(&self, start: usize) -> (Option<u64>, usize) {
        const SURE_TO_FIT: usize = 19;
        let (mut value, mut end) = (0u64, start);
        while let digit @ b'0'..=b'9' = self.byte(end) {
            value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
            end += 1;
        }
        match end - start {
            1..=SURE_TO_FIT => (Some(value), end),
            _ => (self.text.get(start..end).and_then(parse_decimal), end),
        }
    }

    /// Takes the sigil at the cursor with its name or number.
    #[inline(always)]
    pub fn name(&mut self) -> Result<Name<'t>> {
        let start = self.at + 1;
        let (name, end) = match self.byte(start) {
            b'0'..=b'9' if let (Some(number @ ..0xffff_ffff), end) = self.digits(start) => {
                (Name::Number(number as u32), end)
            }
            first if is(first, LETTER | MARK) => {
                let end = self.end_of(start + 1, LETTER | DIGIT | MARK);
                (Name::Text(self.text[start..end].into()), end)
            }
            b'"' => self.quoted_name(start)?,
            _ => return Err(self.expected("a name, or a number of 32 bits, after the sigil")),
        };
        self.seek(end);
        Ok(name)
    }

    fn quoted_name(&self, start: usize) -> Result<(Name<'t>, usize)> {
        match self.quoted(start)? {
            (name, _) if name.contains(&0) => Err(fault(&TEXT_SYNTAX, self.at, "a name cannot hold a zero byte")),
            (name, end) => Ok((Name::Text(name), end)),
        }
    }

    /// Like [`Self::name`], where the sigil may be missing.
    #[inline(always)]
    pub fn name_after(&mut self, sigil: u8, what: &str) -> Result<Name<'t>> {
        if self.next == sigil { self.name() } else { Err(self.expected(what)) }
    }

    /// Takes the label of a block, if one stands here.
    #[inline]
    pub fn block_label(&mut self) -> Result<Option<Name<'t>>> {
        let end = self.end_of(self.at, LETTER | DIGIT | MARK);
        let (name, end) = match self.digits(self.at) {
            _ if self.next == b'"' => self.quoted_name(self.at)?,
            _ if end == self.at || self.byte(end) != b':' => return Ok(None),
            (_, digits_end) if digits_end < end => (Name::Text(self.text[self.at..end].into()), end),
            (Some(number @ ..0xffff_ffff), _) => (Name::Number(number as u32), end),
            _ => return Err(self.expected("a label whose number has 32 bits")),
        };
        Ok((self.byte(end) == b':').then(|| {
            self.seek(end + 1);
            name
        }))
    }

    /// Whether the label of a block stands here.
    pub fn at_block_label(&self) -> Result<bool> {
        let mut ahead = *self;
        Ok(ahead.block_label()?.is_some())
    }

    /// A number without a sign that has at most this many bits.
    #[inline(always)]
    pub fn unsigned(&mut self, bits: u32) -> Result<u64> {
        let (value, end) = match self.word {
            [b'u', b'0', b'x', digits @ ..] => {
                let value = Integer::from_hexadecimal(digits).filter(|value| value.fits(64));
                (value.map(|value| value.low), self.at + self.word.len())
            }
            _ => self.digits(self.at),
        };
        match value {
            Some(value) if value.bit_width() <= bits => {
                self.seek(end);
                Ok(value)
            }
            _ => Err(self.expected_number(bits)),
        }
    }

    #[cold]
    fn expected_number(&self, bits: u32) -> Fault {
        self.expected(&format!("a number from 0 to {}", u64::MAX >> (64 - bits)))
    }

    #[inline(always)]
    pub fn u32(&mut self) -> Result<u32> {
        self.unsigned(32).map(|value| value as u32)
    }

    /// A number that has at most this many bits with its sign.
    pub fn signed(&mut self, bits: u32) -> Result<i64> {
        let (before, bound) = (*self, 1 << (bits - 1));
        let value = self.integer()?.small().filter(|value| (-bound..bound).contains(value));
        value.map(|value| value as i64).ok_or_else(|| before.expected(&format!("a signed number of {bits} bits")))
    }

    /// Whether the token starts like an integer.
    #[inline(always)]
    pub fn at_integer(&self) -> bool {
        matches!(self.next, b'0'..=b'9' | b'-') || matches!(self.word, [b'u' | b's', b'0', b'x', ..])
    }

    /// An integer of any width.
    #[inline(always)]
    pub fn integer(&mut self) -> Result<Integer> {
        let is_negative = self.next == b'-';
        let start = self.at + usize::from(is_negative);
        let (magnitude, end) = self.digits(start);
        if end == start || matches!(self.byte(end), b'.' | b'x') {
            return self.hexadecimal_integer();
        }
        let too_long = || fault(&TEXT_LIMIT, start, "this integer is too long for decimal: spell it with `u0x`");
        let integer = match magnitude {
            Some(magnitude) => Integer::from_word(is_negative, magnitude),
            None => Integer::from_decimal(is_negative, &self.text[start..end]).ok_or_else(too_long)?,
        };
        self.seek(end);
        Ok(integer)
    }

    fn hexadecimal_integer(&mut self) -> Result<Integer> {
        self.known("an integer", |word| match word {
            [b'u', b'0', b'x', digits @ ..] => Integer::from_hexadecimal(digits),
            [b's', b'0', b'x', digits @ ..] => Integer::from_hexadecimal(digits).map(Integer::with_top_bit_as_sign),
            _ => None,
        })
    }

    /// Takes the `!` at the cursor and the number of a node, if one follows.
    #[inline(always)]
    pub fn eat_node_number(&mut self) -> Result<Option<u32>> {
        let mut start = self.at + 1;
        if self.byte(start) == b' ' {
            std::hint::cold_path();
            start += 1;
        }
        if self.next != b'!' || !self.byte(start).is_ascii_digit() {
            return Ok(None);
        }
        match self.digits(start) {
            (Some(number @ ..=0xffff_ffff), end) => {
                self.seek(end);
                Ok(Some(number as u32))
            }
            _ => {
                self.seek(start);
                Err(self.expected_number(32))
            }
        }
    }

    /// What `inside` reads between parentheses.
    #[inline]
    pub fn parenthesized<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(b'(')?;
        let value = inside(self)?;
        self.expect(b')')?;
        Ok(value)
    }
}

#[cold]
fn parse_decimal(digits: &[u8]) -> Option<u64> {
    str::from_utf8(digits).ok()?.parse().ok()
}

/// A backslash stands before another one or before two hexadecimal digits, and is otherwise itself. A line that ends
/// in CR LF counts as ending in LF.
fn unescape(mut rest: &[u8]) -> Vec<u8> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let mut bytes = Vec::with_capacity(rest.len());
    loop {
        let (byte, length) = match *rest {
            [] => return bytes,
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if let Some((high, low)) = digit(high).zip(digit(low)) => {
                ((high << 4 | low) as u8, 3)
            }
            [b'\r', b'\n', ..] => (b'\n', 2),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}
