//! Modules that arrive as text: assembly, or the hexadecimal that debuggers and C headers hold.

use std::num::NonZeroU32;

use irkit_model::spirv::Header;
use irkit_model::{Diagnostic, Format, Level, Limits, Place, Rule, SourceLocation};
use irkit_text::spirv::is_assembly;

pub static SYNTAX: Rule = Rule::new(
    "spirv/text/syntax",
    Level::Unchecked,
    "Assembly text has the syntax of spirv-as, and hexadecimal text is a list of words or of bytes.",
    "SPIRV-Tools, SPIR-V Assembly language syntax",
);

/// How a file spells a module.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Binary,
    Hex,
    Assembly,
}

impl Spelling {
    pub fn of(file: &[u8]) -> Self {
        if Format::detect(file).is_some() {
            Self::Binary
        } else if hex_tokens(file).next().is_some_and(|(_, token)| hex_unit(token).is_some()) {
            Self::Hex
        } else if is_assembly(file) {
            Self::Assembly
        } else {
            Self::Binary
        }
    }
}

/// The diagnostic for a fault of `text` at `offset`.
pub fn fault(text: &[u8], offset: usize, message: impl Into<String>) -> Diagnostic {
    let mut diagnostic = Diagnostic::error(&SYNTAX, Place::at_offset(offset as u64), message);
    diagnostic.source = Some(Lines::new(text).locate(offset, true));
    diagnostic
}

/// Finds lines by offset.
pub struct Lines<'a> {
    text: &'a [u8],
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let later = text.iter().enumerate().filter(|(_, byte)| **byte == b'\n').map(|(at, _)| at + 1);
        Self {
            text,
            starts: [if text.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 }].into_iter().chain(later).collect(),
        }
    }

    /// The line that holds `offset`, as a location in the input itself.
    pub fn locate(&self, offset: usize, with_column: bool) -> SourceLocation {
        let line = self.starts.partition_point(|&start| start <= offset).max(1);
        let (start, end) = (self.starts[line - 1], self.starts.get(line).copied().unwrap_or(self.text.len()));
        let column = || String::from_utf8_lossy(&self.text[start..offset.clamp(start, end)]).chars().count() as u32 + 1;
        SourceLocation {
            file: String::new(),
            line: line as u32,
            column: with_column.then(column).and_then(NonZeroU32::new),
            // A whole module may stand on one line, whose start would not show the fault.
            text: (end - start <= Limits::QUOTED_LINE)
                .then(|| String::from_utf8_lossy(&self.text[start..end]).trim_end().into()),
        }
    }
}

/// What each token of hexadecimal text holds.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    /// `0x07230203`
    Word,
    /// `0x03`
    Byte,
    /// `03022307`
    Bytes,
}

fn hex_tokens(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let tokens = text
        .strip_prefix("\u{FEFF}".as_bytes())
        .unwrap_or(text)
        .split(|byte| byte.is_ascii_whitespace() || b",\0".contains(byte));
    tokens.filter(|token| !token.is_empty()).map(|token| (token.as_ptr().addr() - text.as_ptr().addr(), token))
}

fn hex_value(digits: &[u8]) -> Option<u32> {
    digits.first()?;
    digits.iter().try_fold(0u32, |sum, &digit| Some(sum.checked_mul(16)? + char::from(digit).to_digit(16)?))
}

fn prefixed_value(token: &[u8]) -> Option<u32> {
    let ([b'0', b'x' | b'X', digits @ ..] | [b'x' | b'X', digits @ ..]) = token else { return None };
    hex_value(digits)
}

/// The unit of a text that starts with this token, which must start the magic number.
fn hex_unit(first: &[u8]) -> Option<Unit> {
    match (prefixed_value(first), first) {
        (Some(Header::MAGIC), _) => Some(Unit::Word),
        (Some(3 | 7), _) => Some(Unit::Byte),
        (_, [b'0', b'3' | b'7', ..]) => Some(Unit::Bytes),
        _ => None,
    }
}

/// The bytes that hexadecimal text spells.
pub fn from_hex(text: &[u8]) -> Result<Vec<u8>, Box<Diagnostic>> {
    let (mut bytes, unit) = (Vec::new(), hex_tokens(text).next().and_then(|(_, first)| hex_unit(first)));
    for (offset, token) in hex_tokens(text) {
        let (decoded, expected) = match unit {
            Some(Unit::Word) => {
                (prefixed_value(token).map(|word| bytes.extend(word.to_le_bytes())), "a word such as 0x00010000")
            }
            Some(Unit::Byte) => (
                prefixed_value(token).and_then(|byte| byte.try_into().ok()).map(|byte| bytes.push(byte)),
                "a byte such as 0x2a",
            ),
            _ => {
                let mut pairs = token.chunks(2).map(|pair| hex_value(pair).filter(|_| pair.len() == 2));
                (pairs.try_for_each(|byte| byte.map(|byte| bytes.push(byte as u8))), "pairs of hexadecimal digits")
            }
        };
        decoded.ok_or_else(|| fault(text, offset, format!("expected {expected}, as at the start of the text")))?;
    }
    Ok(bytes)
}
