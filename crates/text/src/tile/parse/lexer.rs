//! The tokens of Tile IR text. Nothing is read ahead: the grammar says what stands at the cursor.

use std::borrow::Cow;

use irkit_model::Rule;
use irkit_spec::tile::rules::TEXT_SYNTAX;

use crate::parsing::{Integer, Marks, Result, fault};

/// What may stand before the name of an operation, and after `!` or `#` before that of a type or an attribute.
pub const DIALECT: &[u8] = b"cuda_tile.";

#[inline(always)]
fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')
}

/// A number as it is spelled, before its type is known.
pub enum Literal {
    Truth(bool),
    Decimal(Integer),
    Hexadecimal(Integer),
    Float(f64),
}

/// A cursor that always stands at the start of a token. Copy it to come back.
#[derive(Clone, Copy)]
pub struct Lexer<'t> {
    pub text: &'t [u8],
    pub at: usize,
    /// The first byte of the token, or 0 at the end.
    pub next: u8,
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
        let mut lexer = Self { text, at, next: 0 };
        lexer.seek(at);
        lexer
    }

    #[inline(always)]
    pub fn rest(&self) -> &'t [u8] {
        &self.text[self.at..]
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.text.len()
    }

    /// Goes to the first token at or after an offset.
    #[inline(always)]
    pub fn seek(&mut self, mut at: usize) {
        loop {
            match self.text.get(at) {
                Some(b' ' | b'\n' | b'\t' | b'\r') => at += 1,
                Some(b'/') if self.text.get(at + 1) == Some(&b'/') => at = self.end_of_line(at),
                next => return (self.at, self.next) = (at, next.copied().unwrap_or(0)),
            }
        }
    }

    #[cold]
    pub fn end_of_line(&self, at: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.text[at..]).map_or(self.text.len(), |length| at + length)
    }

    #[inline(always)]
    fn run(&self, start: usize, continues: impl Fn(u8) -> bool) -> &'t [u8] {
        let rest = &self.text[start..];
        &rest[..rest.iter().position(|&byte| !continues(byte)).unwrap_or(rest.len())]
    }

    /// The word at the cursor, which is empty if there is none.
    #[inline(always)]
    pub fn word(&self) -> &'t [u8] {
        self.run(self.at, is_in_word)
    }

    #[inline(always)]
    pub fn skip(&mut self, bytes: usize) {
        self.seek(self.at + bytes);
    }

    /// Takes the tokens of a phrase, with any space between them. A word may be qualified as a type of the dialect.
    #[inline]
    pub fn eat_phrase(&mut self, phrase: &str) -> bool {
        match phrase.as_bytes().trim_ascii() {
            [] => true,
            &[mark] if !is_in_word(mark) => self.eat(mark),
            &[first, ..] if first != self.next && self.next != b'!' => false,
            tokens => self.eat_tokens(tokens),
        }
    }

    fn eat_tokens(&mut self, mut rest: &[u8]) -> bool {
        let mut ahead = *self;
        while let Some(&first) = rest.first() {
            let length = if is_in_word(first) { rest.iter().take_while(|&&byte| is_in_word(byte)).count() } else { 1 };
            let token = rest.split_off(..length).unwrap_or_default();
            if is_in_word(first) {
                ahead.eat_qualifier(b'!');
                if ahead.word() != token {
                    return false;
                }
                ahead.skip(length);
            } else if first != b' ' && !ahead.eat(first) {
                return false;
            }
        }
        *self = ahead;
        true
    }

    #[inline]
    pub fn expect_phrase(&mut self, phrase: &str) -> Result {
        if self.eat_phrase(phrase) { Ok(()) } else { Err(self.expected(&format!("`{}`", phrase.trim()))) }
    }

    /// Takes a sigil with the name of the dialect behind it.
    #[inline(always)]
    pub fn eat_qualifier(&mut self, sigil: u8) -> bool {
        let is_there = self.next == sigil && self.rest()[1..].starts_with(DIALECT);
        if is_there {
            self.skip(1 + DIALECT.len());
        }
        is_there
    }

    /// Takes the word, if `meaning` knows it.
    #[inline]
    pub fn eat_known<T>(&mut self, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let word = self.word();
        let value = meaning(word)?;
        self.skip(word.len());
        Some(value)
    }

    /// Takes a sigil and the name directly behind it, and gives the name.
    #[inline(always)]
    pub fn name_after(&mut self, sigil: u8, what: &str) -> Result<&'t [u8]> {
        if self.next != sigil {
            return Err(self.expected(what));
        }
        let name = match self.text.get(self.at + 1) {
            Some(b'0'..=b'9') => self.run(self.at + 1, |byte| byte.is_ascii_digit()),
            _ => self.run(self.at + 1, |byte| is_in_word(byte) || byte == b'-'),
        };
        if name.is_empty() {
            return Err(self.expected(what));
        }
        self.skip(1 + name.len());
        Ok(name)
    }

    /// A word or a string.
    pub fn identifier(&mut self) -> Result<Cow<'t, [u8]>> {
        match self.word() {
            _ if self.next == b'"' => self.string(),
            [] => Err(self.expected("a name")),
            word => {
                self.skip(word.len());
                Ok(word.into())
            }
        }
    }

    /// The key of a hint, which is printed without quotes whatever it holds.
    pub fn bare_key(&mut self) -> Result<Cow<'t, [u8]>> {
        match self.run(self.at, |byte| !byte.is_ascii_whitespace() && !b"\"=,<>{}".contains(&byte)) {
            [] => self.identifier(),
            key => {
                self.skip(key.len());
                Ok(key.into())
            }
        }
    }

    pub fn string(&mut self) -> Result<Cow<'t, [u8]>> {
        if self.next != b'"' {
            return Err(self.expected("a string"));
        }
        let digit = |byte: u8| char::from(byte).to_digit(16);
        let (mut contents, mut at) = (Cow::Borrowed(&[][..]), self.at + 1);
        loop {
            let plain = self.run(at, |byte| !matches!(byte, b'"' | b'\\' | b'\n'));
            match contents.is_empty() {
                true => contents = plain.into(),
                false => contents.to_mut().extend_from_slice(plain),
            }
            at += plain.len();
            let (byte, length) = match self.text[at..] {
                [b'"', ..] => break,
                [b'\\', byte @ (b'"' | b'\\'), ..] => (byte, 2),
                [b'\\', b'n', ..] => (b'\n', 2),
                [b'\\', b't', ..] => (b'\t', 2),
                [b'\\', high, low, ..] if let Some((high, low)) = digit(high).zip(digit(low)) => {
                    ((high << 4 | low) as u8, 3)
                }
                [b'\\', ..] => {
                    return Err(fault(
                        &TEXT_SYNTAX,
                        at,
                        "expected `\\n`, `\\t`, `\\\"`, `\\\\` or two hexadecimal digits",
                    ));
                }
                _ => return Err(fault(&TEXT_SYNTAX, self.at, "this string does not end on its line")),
            };
            contents.to_mut().push(byte);
            at += length;
        }
        self.seek(at + 1);
        Ok(contents)
    }

    pub fn at_number(&self) -> bool {
        self.next.is_ascii_digit() || self.next == b'-'
    }

    /// A signed number in decimal. Anything may follow its last digit, as in the shape `4x8xf32`.
    #[inline]
    pub fn decimal(&mut self) -> Result<i64> {
        let sign = usize::from(self.next == b'-');
        let digits = self.run(self.at + sign, |byte| byte.is_ascii_digit());
        let value = Integer::from_decimal(sign == 1, digits).filter(|_| !digits.is_empty());
        let value = value.and_then(|value| value.small()?.try_into().ok());
        let value = value.ok_or_else(|| self.expected("a whole number of 64 bits"))?;
        self.skip(sign + digits.len());
        Ok(value)
    }

    /// A number that is the signed or the unsigned value of some integer of this width.
    pub fn integer(&mut self, bits: u32) -> Result<i64> {
        let before = *self;
        match self.literal()? {
            Literal::Decimal(value) | Literal::Hexadecimal(value) if value.fits(bits) => Ok(value.wrapped() as i64),
            _ => Err(before.expected(&format!("a whole number of {bits} bits"))),
        }
    }

    pub fn literal(&mut self) -> Result<Literal> {
        if !self.at_number() {
            let truth = self.eat_known(|word| matches!(word, b"true" | b"false").then_some(word == b"true"));
            return truth.map(Literal::Truth).ok_or_else(|| self.expected("a number"));
        }
        let is_negative = self.next == b'-';
        let start = self.at + usize::from(is_negative);
        let digits = |start| self.run(start, |byte| byte.is_ascii_digit()).len();
        let mut end = start + digits(start);
        let literal = match self.text[end..] {
            _ if end == start => None,
            [b'x', ..] if self.text[start..end] == *b"0" => {
                let digits = self.run(end + 1, |byte| byte.is_ascii_hexdigit());
                end += 1 + digits.len();
                Integer::from_hexadecimal(digits).map(|mut value| {
                    value.is_negative = is_negative;
                    Literal::Hexadecimal(value)
                })
            }
            [b'.', ..] => {
                end += 1 + digits(end + 1);
                if let [b'e' | b'E', b'+' | b'-' | b'0'..=b'9', ..] = self.text[end..] {
                    end += 2 + digits(end + 2);
                }
                str::from_utf8(&self.text[self.at..end]).ok().and_then(|text| text.parse().ok()).map(Literal::Float)
            }
            _ => Integer::from_decimal(is_negative, &self.text[start..end]).map(Literal::Decimal),
        };
        let literal = literal.ok_or_else(|| self.expected("a number"))?;
        self.seek(end);
        Ok(literal)
    }
}
