//! A buffer of text, and LLVM's ways to spell numbers, names and strings.

use std::fmt;

/// A part of a [`Text`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Piece {
    start: u32,
    len: u32,
}

impl Piece {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// The same without its first byte.
    pub fn tail(self) -> Self {
        Self { start: self.start + 1, len: self.len - 1 }
    }
}

/// Text in ASCII. Every method returns the buffer, so that calls chain.
#[derive(Default)]
pub struct Text(Vec<u8>);

const HEX: &[u8; 16] = b"0123456789ABCDEF";

/// Whether a byte stands for itself between quotes.
#[inline]
fn is_plain(byte: u8) -> bool {
    matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\')
}

#[inline]
fn is_bare(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() | matches!(byte, b'-' | b'.' | b'_')
}

/// Without an early exit, the compiler tests many bytes at once.
#[inline]
fn all(text: &[u8], test: impl Fn(u8) -> bool) -> bool {
    text.iter().fold(true, |all, &byte| all & test(byte))
}

/// The decimal digits of a number, the first in the lowest byte. Each step halves all the parts so far at once.
#[inline]
fn eight_digits(value: u64) -> u64 {
    let fours = (value / 10_000) | (value % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (twos - 10 * tens) << 8
}

impl Text {
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    /// What was added since the length was `start`.
    #[inline]
    pub fn since(&self, start: usize) -> Piece {
        Piece { start: start as u32, len: (self.len() - start) as u32 }
    }

    #[inline]
    pub fn get(&self, piece: Piece) -> &[u8] {
        &self.0[piece.start as usize..][..piece.len()]
    }

    /// Keeps what `write` adds, as a piece.
    #[inline]
    pub fn capture(&mut self, write: impl FnOnce(&mut Self) -> &mut Self) -> Piece {
        let start = self.len();
        write(self).since(start)
    }

    #[inline(always)]
    pub fn put(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0.extend_from_slice(text.as_ref());
        self
    }

    #[inline(always)]
    pub fn put_if(&mut self, condition: bool, text: &str) -> &mut Self {
        if condition { self.put(text) } else { self }
    }

    /// Adds the first `len` bytes. A copy of a fixed size needs no call.
    #[inline(always)]
    fn put_short<const N: usize>(&mut self, bytes: &[u8; N], len: usize) -> &mut Self {
        let end = self.len() + len;
        self.put(bytes).truncate(end);
        self
    }

    /// Adds a piece of another text.
    #[inline(always)]
    pub fn copy(&mut self, from: &Text, piece: Piece) -> &mut Self {
        match from.0[piece.start as usize..].first_chunk::<32>() {
            Some(bytes) if piece.len <= 32 => self.put_short(bytes, piece.len()),
            _ => self.put(from.get(piece)),
        }
    }

    /// Adds a piece of this text again.
    pub fn repeat(&mut self, piece: Piece) -> &mut Self {
        self.0.extend_from_within(piece.start as usize..piece.start as usize + piece.len());
        self
    }

    #[inline]
    pub fn number(&mut self, value: impl itoa::Integer + TryInto<u32>) -> &mut Self {
        match value.try_into() {
            Ok(small @ ..100_000_000) => {
                let digits = eight_digits(small.into());
                let zeros = (digits | 1 << 56).trailing_zeros() / 8;
                self.put_short(&((digits | 0x3030_3030_3030_3030) >> (8 * zeros)).to_le_bytes(), 8 - zeros as usize)
            }
            _ => self.put(itoa::Buffer::new().format(value)),
        }
    }

    /// An integer of any width, from its words with the lowest first.
    pub fn wide(&mut self, words: &[u64], bits: u32, is_signed: bool) -> &mut Self {
        let unused = bits.wrapping_neg() % 64;
        if bits <= 64 {
            let top = words.first().map_or(0, |word| word << unused);
            return if is_signed { self.number(top as i64 >> unused) } else { self.number(top >> unused) };
        }
        let count = bits.div_ceil(64) as usize;
        let mut words = words[..words.len().min(count)].to_vec();
        if words.len() == count {
            let is_negative = is_signed && words[count - 1] << unused >> 63 == 1;
            let mut carry = true;
            for word in words.iter_mut().filter(|_| is_negative) {
                (*word, carry) = (!*word).overflowing_add(carry.into());
            }
            words[count - 1] &= u64::MAX >> unused;
            self.put_if(is_negative, "-");
        }
        self.decimal(words)
    }

    fn decimal(&mut self, mut words: Vec<u64>) -> &mut Self {
        const GROUP: u128 = 10u128.pow(19);
        // Division takes quadratic time, so the very widest are written in the hexadecimal form that LLVM also reads.
        words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        if words.len() > 128 {
            return words.iter().rfold(self.put("u0x"), |text, &word| text.hex(word, 16));
        }
        let mut groups = Vec::new();
        while words.iter().any(|&word| word != 0) {
            groups.push(words.iter_mut().rfold(0, |rest: u128, word| {
                let value = rest << 64 | u128::from(*word);
                *word = (value / GROUP) as u64;
                value % GROUP
            }));
        }
        self.number(groups.pop().unwrap_or(0));
        groups.iter().rfold(self, |text, group| text.format(format_args!("{group:019}")))
    }

    pub fn hex(&mut self, value: u64, digits: u32) -> &mut Self {
        self.0.extend((0..digits).rev().map(|digit| HEX[(value >> (4 * digit) & 15) as usize]));
        self
    }

    pub fn format(&mut self, arguments: fmt::Arguments) -> &mut Self {
        std::io::Write::write_fmt(&mut self.0, arguments).expect("a vector takes any text");
        self
    }

    #[inline]
    pub fn escaped(&mut self, text: &[u8]) -> &mut Self {
        if all(text, is_plain) {
            return self.put(text);
        }
        for &byte in text {
            let escape = [b'\\', HEX[usize::from(byte >> 4)], HEX[usize::from(byte & 15)], 0];
            match byte {
                b'\\' => self.put("\\\\"),
                _ if is_plain(byte) => self.put([byte]),
                _ => self.put_short(&escape, 3),
            };
        }
        self
    }

    #[inline]
    pub fn quoted(&mut self, text: &[u8]) -> &mut Self {
        self.put("\"").escaped(text).put("\"")
    }

    /// The name of a value, a type or a comdat, in quotes if it needs them.
    #[inline]
    pub fn name(&mut self, name: &[u8]) -> &mut Self {
        if name.first().is_some_and(|first| !first.is_ascii_digit()) && all(name, is_bare) {
            self.put(name)
        } else {
            self.quoted(name)
        }
    }

    /// The name of named metadata or of an attachment kind, which has escapes and no quotes.
    pub fn metadata_name(&mut self, name: &[u8]) -> &mut Self {
        for (position, &byte) in name.iter().enumerate() {
            let is_bare = (is_bare(byte) || byte == b'$') && (position > 0 || !byte.is_ascii_digit());
            if is_bare {
                self.put([byte])
            } else {
                self.put("\\").hex(byte.into(), 2)
            };
        }
        self
    }

    /// A comma before every item of a list but the first.
    #[inline(always)]
    pub fn comma(&mut self, position: usize) -> &mut Self {
        self.put_if(position > 0, ", ")
    }

    /// A name, or the number if it has none.
    #[inline]
    pub fn named(&mut self, name: Option<&str>, number: impl itoa::Integer + TryInto<u32>) -> &mut Self {
        match name {
            Some(name) => self.put(name),
            None => self.number(number),
        }
    }

    /// The names of the sets of bits that make up `bits`, taken greedily, and then any bits that are left.
    pub fn bit_names(
        &mut self,
        mut bits: u64,
        names: impl IntoIterator<Item = (u32, Option<&'static str>)>,
        separator: &str,
    ) -> &mut Self {
        let start = self.len();
        for (mask, name) in names {
            if mask != 0 && bits & u64::from(mask) == mask.into() {
                bits &= !u64::from(mask);
                self.put_if(self.len() > start, separator).put(name.unwrap_or_default());
            }
        }
        if bits != 0 { self.put_if(self.len() > start, separator).number(bits) } else { self }
    }

    pub fn address_space(&mut self, before: &str, space: irkit_model::llvm::AddressSpace) -> &mut Self {
        self.put(before).put("addrspace(").number(space.0).put(")")
    }

    #[inline]
    pub fn align(&mut self, before: &str, align: irkit_model::llvm::Align) -> &mut Self {
        match align.bytes() {
            Some(bytes) => self.put(before).put("align ").number(bytes),
            None => self,
        }
    }
}
