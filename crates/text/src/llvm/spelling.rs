//! LLVM's ways to spell wide numbers, names and flags.

use irkit_model::Limits;
use irkit_model::llvm::{AddressSpace, Align};

use crate::buffer::{Text, leading};

#[inline]
fn is_bare(byte: u8) -> bool {
    // Without a branch, the compiler tests many bytes at once.
    let is_letter = (byte | 0x20).wrapping_sub(b'a') < 26;
    let is_digit = byte.wrapping_sub(b'0') < 10;
    is_letter | is_digit | (byte == b'-') | (byte == b'.') | (byte == b'_')
}

impl Text {
    /// Takes back the last bytes.
    pub(super) fn retract(&mut self, bytes: usize) {
        let end = self.len() - bytes;
        self.truncate(end);
    }

    /// An integer of any width, from its words with the lowest first.
    pub(super) fn wide(&mut self, words: &[u64], bits: u32, is_signed: bool, limits: &Limits) -> &mut Self {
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
        self.wide_magnitude(words, limits)
    }

    fn wide_magnitude(&mut self, mut words: Vec<u64>, limits: &Limits) -> &mut Self {
        const GROUP: u128 = 10u128.pow(19);
        words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        // Division takes a step for each pair of words. Where that is too many for the bytes that hold them, the
        // hexadecimal form serves, which LLVM also reads.
        if words.len() > size_of::<u64>() * limits.items_per_byte as usize {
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
        groups.iter().rfold(self, |text, group| write!(text, "{group:019}"))
    }

    /// The name of a value, a type or a comdat, in quotes if it needs them.
    #[inline]
    pub(super) fn name(&mut self, name: &[u8]) -> &mut Self {
        if name.first().is_some_and(|first| !first.is_ascii_digit()) && leading(name, is_bare) == name.len() {
            self.put(name)
        } else {
            self.quoted(name)
        }
    }

    /// The name of named metadata or of an attachment kind, which has escapes and no quotes.
    pub(super) fn metadata_name(&mut self, name: &[u8]) -> &mut Self {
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

    /// The names of the sets of bits that make up `bits`, taken greedily, and then any bits that are left.
    pub(super) fn bit_names(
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

    pub(super) fn address_space(&mut self, before: &str, space: AddressSpace) -> &mut Self {
        self.put(before).put("addrspace(").number(space.0).put(")")
    }

    #[inline]
    pub(super) fn align(&mut self, before: &str, align: Align) -> &mut Self {
        match align.bytes() {
            Some(bytes) => self.put(before).put("align ").number(bytes),
            None => self,
        }
    }
}
