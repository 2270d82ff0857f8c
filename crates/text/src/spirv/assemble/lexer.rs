//! Splitting assembly text into words.

use irkit_model::{Limits, excerpt};

/// A run of characters between blanks, or one of `(`, `,` and `)`. It is empty at the end of the text.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a [u8],
    /// Bytes from the start of the text.
    pub offset: usize,
}

impl Word<'_> {
    pub fn is_opcode(self) -> bool {
        matches!(self.text, [b'O', b'p', b'A'..=b'Z', ..])
    }

    /// The word in backticks, for a message.
    pub fn quoted(self) -> String {
        let shown = excerpt(self.text, Limits::QUOTED_NAME);
        match shown.chars().find(|&c| !c.is_ascii() && c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}')) {
            _ if shown.is_empty() => "the end of the text".into(),
            Some(blank) => format!("`{shown}` (whose U+{:04X} is no plain space)", u32::from(blank)),
            None => format!("`{shown}`"),
        }
    }
}

/// The words of a text, with one word of lookahead.
#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a [u8],
    pub next: Word<'a>,
    /// Where the word after `next` starts.
    position: usize,
}

const ENDS_WORD: [bool; 256] = {
    let (mut table, mut rest): (_, &[u8]) = ([false; 256], b" \t\r\n;,()");
    while let [byte, tail @ ..] = rest {
        (table[*byte as usize], rest) = (true, tail);
    }
    table
};

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        // Text that was embedded in a C program ends with a NUL.
        let text = text.strip_suffix(b"\0").unwrap_or(text);
        let position = if text.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
        let mut lexer = Self { text, next: Word { text: &[], offset: 0 }, position };
        lexer.skip_blanks();
        lexer.take();
        lexer
    }

    #[inline]
    pub fn take(&mut self) -> Word<'a> {
        let (start, rest) = (self.position, &self.text[self.position..]);
        let length = word_length(rest);
        self.position += length;
        self.skip_blanks();
        std::mem::replace(&mut self.next, Word { text: &rest[..length], offset: start })
    }

    /// Whether no operand follows: the text ends, or goes on with `Op...` or `%id =`.
    #[inline]
    pub fn at_instruction(&self) -> bool {
        match self.next.text {
            [b'%', ..] => self.text.get(self.position) == Some(&b'='),
            text => text.is_empty() || self.next.is_opcode(),
        }
    }

    #[inline]
    fn skip_blanks(&mut self) {
        loop {
            let rest = &self.text[self.position..];
            self.position += match rest {
                [b' ', b'%'..=b':' | b'<'.., ..] => return self.position += 1,
                [b' ' | b'\n' | b'\t' | b'\r', indent @ ..] => {
                    let spaces = indent.first_chunk().map_or(0, |&chunk| {
                        (u128::from_le_bytes(chunk) ^ u128::from_le_bytes([b' '; 16])).trailing_zeros() / 8
                    });
                    1 + spaces as usize
                }
                [b';', ..] => memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()),
                _ => return,
            };
        }
    }
}

/// The length of the word that starts `text`. Quotes and backslashes protect what would end it.
#[inline]
fn word_length(text: &[u8]) -> usize {
    let mut length = 0;
    loop {
        match text.get(length) {
            Some(b'\\') => length += 2,
            Some(b'"') => length += 1 + quoted_length(&text[length + 1..]),
            Some(&byte) if ENDS_WORD[usize::from(byte)] => return length.max(1),
            Some(_) => length += 1 + plain_run(&text[length + 1..]),
            None => return text.len(),
        }
    }
}

/// How many of the next bytes are sure to be nothing special. Looking at eight at once saves a branch for each.
#[inline]
fn plain_run(text: &[u8]) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let below = |chunk: u64, limit: u8| chunk.wrapping_sub(ONES * u64::from(limit)) & !chunk & ONES << 7;
    let equal = |chunk: u64, byte: u8| below(chunk ^ (ONES * u64::from(byte)), 1);
    let mut chunks = text.as_chunks::<8>().0.iter().map(|&chunk| u64::from_le_bytes(chunk)).enumerate();
    let found = chunks.find_map(|(index, chunk)| {
        let suspects = below(chunk, b',' + 1) | equal(chunk, b';') | equal(chunk, b'\\');
        (suspects != 0).then(|| index * 8 + suspects.trailing_zeros() as usize / 8)
    });
    found.unwrap_or(text.len() / 8 * 8)
}

/// The length of the rest of a string, with its closing quote.
#[cold]
fn quoted_length(text: &[u8]) -> usize {
    let mut length = 0;
    while let Some(special) = text.get(length..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
        length += special + 1;
        if text[length - 1] == b'"' {
            return length;
        }
        length += 1;
    }
    text.len()
}
