//! Splitting assembly text into words.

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
        match self.text.len() {
            0 => "the end of the text".into(),
            1..=60 => format!("`{}`", String::from_utf8_lossy(self.text)),
            _ => format!("`{}...`", String::from_utf8_lossy(&self.text[..60])),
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

/// The bytes that end a word, or change what would.
const SPECIAL: [bool; 256] = {
    let (mut table, mut rest): (_, &[u8]) = ([false; 256], b" \t\r\n;,()\"\\");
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
        let mut length = rest.iter().position(|&byte| SPECIAL[usize::from(byte)]).unwrap_or(rest.len());
        match rest.get(length) {
            Some(b'"' | b'\\') => length = quoted_length(rest),
            Some(_) => length = length.max(1),
            None => {}
        }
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
            match &self.text[self.position..] {
                [b' ', b' ', b' ', b' ', ..] => self.position += 4,
                [b' ' | b'\n' | b'\t' | b'\r', ..] => self.position += 1,
                rest @ [b';', ..] => self.position += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()),
                _ => return,
            }
        }
    }
}

/// The length of a word in which quotes and backslashes protect what would end it.
fn quoted_length(text: &[u8]) -> usize {
    let (mut position, mut quoting) = (0, false);
    while let Some(&byte) = text.get(position) {
        position += match byte {
            b'\\' => 2,
            b'"' => {
                quoting = !quoting;
                1
            }
            _ if quoting => memchr::memchr2(b'"', b'\\', &text[position..]).unwrap_or(text.len()),
            _ if SPECIAL[usize::from(byte)] => break,
            _ => 1,
        };
    }
    position.min(text.len())
}
