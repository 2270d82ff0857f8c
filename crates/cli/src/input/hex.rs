//! Modules that are spelled in hexadecimal: as a bare list, as the lines of a dump, or as arrays in source code.

use irkit_model::{Diagnostic, Format};

use super::lines::{BYTE_ORDER_MARK, syntax_fault};

/// The longest magic number of any format.
const MAGIC_BYTES: usize = 8;

/// A module that a text spells.
pub struct Spelled {
    pub format: Format,
    pub bytes: Vec<u8>,
}

/// The format of the first module that a text spells.
pub fn format(text: &[u8]) -> Option<Format> {
    Lists::new(text).next_start().map(|start| start.format)
}

/// Each module that a text spells, up to the first fault.
pub fn modules(text: &[u8]) -> Vec<Result<Spelled, Box<Diagnostic>>> {
    let mut lists = Lists::new(text);
    let mut modules = Vec::new();
    while let Some(start) = lists.next_start() {
        let bytes = lists.read(start);
        let is_fault = bytes.is_err();
        modules.push(bytes.map(|bytes| Spelled { format: start.format, bytes }));
        if is_fault {
            break;
        }
    }
    modules
}

/// What each number of a list holds.
#[derive(Clone, Copy)]
enum Unit {
    /// `0x07230203`
    Word,
    /// `0x03`
    Byte,
    /// `03022307`
    Bytes,
}

impl Unit {
    /// The unit of a list that starts with this number.
    fn of(first: &[u8]) -> Self {
        match prefixed_value(first) {
            Some(0..=0xFF) => Self::Byte,
            Some(_) => Self::Word,
            None => Self::Bytes,
        }
    }

    /// Appends the bytes that a number spells, if it is one.
    fn decode(self, number: &[u8], bytes: &mut Vec<u8>) -> Option<()> {
        match self {
            Self::Word => bytes.extend(prefixed_value(number)?.to_le_bytes()),
            Self::Byte => bytes.push(prefixed_value(number)?.try_into().ok()?),
            Self::Bytes => {
                for pair in number.chunks(2) {
                    bytes.push(hex_value(pair).filter(|_| pair.len() == 2)? as u8);
                }
            }
        }
        Some(())
    }

    fn example(self) -> &'static str {
        match self {
            Self::Word => "a word such as 0x00010000",
            Self::Byte => "a byte such as 0x2a",
            Self::Bytes => "pairs of hexadecimal digits",
        }
    }
}

fn hex_value(digits: &[u8]) -> Option<u32> {
    digits.first()?;
    digits.iter().try_fold(0u32, |sum, &digit| Some(sum.checked_mul(16)? + char::from(digit).to_digit(16)?))
}

fn prefixed_value(number: &[u8]) -> Option<u32> {
    let ([b'0', b'x' | b'X', digits @ ..] | [b'x' | b'X', digits @ ..]) = number else { return None };
    // C marks a number as unsigned with a letter at its end.
    hex_value(digits.strip_suffix(b"u").or(digits.strip_suffix(b"U")).unwrap_or(digits))
}

/// The start of a list whose first numbers are a magic number.
#[derive(Clone, Copy)]
struct Start {
    format: Format,
    unit: Unit,
    /// Whether a bracket opened the list, so that one has to close it.
    is_bracketed: bool,
}

/// Finds the lists of a text that spell modules. One starts the text, or follows an opening bracket.
struct Lists<'a> {
    text: &'a [u8],
    tokens: Tokens<'a>,
    is_at_start: bool,
}

impl<'a> Lists<'a> {
    fn new(text: &'a [u8]) -> Self {
        let rest = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        Self { text, tokens: Tokens { rest, is_in_dump: false }, is_at_start: true }
    }

    fn next_start(&mut self) -> Option<Start> {
        if std::mem::take(&mut self.is_at_start)
            && let Some(start) = self.start_here(false)
        {
            return Some(start);
        }
        loop {
            self.tokens.find(|token| matches!(*token, b"{" | b"["))?;
            if let Some(start) = self.start_here(true) {
                return Some(start);
            }
        }
    }

    fn start_here(&self, is_bracketed: bool) -> Option<Start> {
        let unit = Unit::of(self.tokens.clone().next()?);
        let mut magic = Vec::new();
        for number in self.tokens.clone() {
            if magic.len() >= MAGIC_BYTES || unit.decode(number, &mut magic).is_none() {
                break;
            }
        }
        Some(Start { format: Format::detect(&magic)?, unit, is_bracketed })
    }

    fn read(&mut self, Start { unit, is_bracketed, .. }: Start) -> Result<Vec<u8>, Box<Diagnostic>> {
        let mut bytes = Vec::new();
        for token in &mut self.tokens {
            if is_bracketed && matches!(token, b"}" | b"]") {
                return Ok(bytes);
            } else if unit.decode(token, &mut bytes).is_none() {
                let offset = token.as_ptr().addr() - self.text.as_ptr().addr();
                let message = format!("expected {}, as at the start of the module", unit.example());
                return Err(syntax_fault(self.text, offset, message).into());
            }
        }
        if is_bracketed {
            let end = self.text.trim_ascii_end().len();
            return Err(syntax_fault(self.text, end, "the text ends before the array is closed").into());
        }
        Ok(bytes)
    }
}

/// The words and brackets of a text, without commas and the comments of C.
#[derive(Clone)]
struct Tokens<'a> {
    rest: &'a [u8],
    /// Whether the line started with an offset, as those of `xxd` do.
    is_in_dump: bool,
}

impl<'a> Tokens<'a> {
    /// The digits of an offset in a dump.
    const OFFSET_DIGITS: usize = 8;

    fn skip_past(&mut self, end: &[u8]) {
        let position = self.rest.windows(end.len()).position(|window| window == end);
        self.rest = position.map_or(&[], |position| &self.rest[position + end.len()..]);
    }

    fn skip_line(&mut self) {
        self.take(self.rest.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count());
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        let (token, rest) = self.rest.split_at(length);
        self.rest = rest;
        token
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        // Text that was embedded in a C program ends with a NUL.
        let is_separator = |byte: &u8| byte.is_ascii_whitespace() || b",\0".contains(byte);
        let is_punctuation = |byte: &u8| b"{}[]/".contains(byte);
        loop {
            match self.rest {
                [] => return None,
                // After two spaces, a dump shows the same bytes again as letters.
                [b' ', b' ', ..] | [b'\n' | b'\r', ..] if self.is_in_dump => {
                    self.is_in_dump = false;
                    self.skip_line();
                }
                [b'/', b'/', ..] => self.skip_line(),
                [b'/', b'*', ..] => self.skip_past(b"*/"),
                [first, rest @ ..] if is_separator(first) => self.rest = rest,
                [first, ..] if is_punctuation(first) => return Some(self.take(1)),
                rest => {
                    let length = rest.iter().take_while(|byte| !is_separator(byte) && !is_punctuation(byte)).count();
                    let word = self.take(length);
                    let offset = word.strip_suffix(b":").filter(|digits| digits.len() == Self::OFFSET_DIGITS);
                    if offset.and_then(hex_value).is_none() {
                        return Some(word);
                    }
                    self.is_in_dump = true;
                }
            }
        }
    }
}
