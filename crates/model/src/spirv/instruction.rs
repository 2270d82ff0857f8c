//! A view of one instruction. No accessor panics: a word that is missing reads as 0.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use super::{Id, Op};

/// An opcode and the words that follow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Instruction<'a> {
    /// The opcode.
    pub op: Op,
    /// Every word after the first, result type and result included.
    pub words: &'a [u32],
}

impl<'a> Instruction<'a> {
    /// The result type, if the opcode has one.
    #[inline]
    pub fn result_type(self) -> Option<Id> {
        self.words.first().filter(|_| self.op.shape().has_type).map(|&word| Id(word))
    }

    /// The id that the instruction defines, if the opcode has one.
    #[inline]
    pub fn result(self) -> Option<Id> {
        let shape = self.op.shape();
        self.words.get(usize::from(shape.has_type)).filter(|_| shape.has_result).map(|&word| Id(word))
    }

    /// The words after the result type and result.
    #[inline]
    pub fn arguments(self) -> &'a [u32] {
        let shape = self.op.shape();
        self.words.get(usize::from(shape.has_type) + usize::from(shape.has_result)..).unwrap_or_default()
    }

    /// The first [arguments](Self::arguments), with the types and names that the caller gives them.
    ///
    /// ```
    /// use irkit_model::spirv::{Id, Instruction, Op, spec::StorageClass};
    ///
    /// let pointer = Instruction { op: Op::TypePointer, words: &[9, 1, 4] };
    /// let (storage, pointee): (StorageClass, Id) = pointer.fields();
    /// assert_eq!((storage, pointee), (StorageClass::Input, Id(4)));
    /// ```
    #[inline]
    pub fn fields<F: Fields<'a>>(self) -> F {
        F::take(&mut self.arguments())
    }

    /// The operand that starts at a word.
    #[inline]
    pub(super) fn field<F: Fields<'a>>(self, word: usize) -> F {
        F::take(&mut self.words.get(word..).unwrap_or_default())
    }
}

/// What can be taken from the front of a list of words.
///
/// That is a one-word value, a string, an enumerant with [its operands](super::typed), all remaining words as a slice
/// or a [`List`], and options, tuples and arrays of these.
pub trait Fields<'a> {
    /// Takes the value and leaves the rest.
    fn take(words: &mut &'a [u32]) -> Self;
}

impl Fields<'_> for u32 {
    #[inline]
    fn take(words: &mut &[u32]) -> Self {
        words.split_off_first().copied().unwrap_or(0)
    }
}

impl Fields<'_> for f32 {
    fn take(words: &mut &[u32]) -> Self {
        Self::from_bits(u32::take(words))
    }
}

impl Fields<'_> for String {
    fn take(words: &mut &[u32]) -> Self {
        LiteralString::take(words).to_string()
    }
}

impl Fields<'_> for Vec<u32> {
    fn take(words: &mut &[u32]) -> Self {
        std::mem::take(words).to_vec()
    }
}

impl<'a, T: Fields<'a>> Fields<'a> for Option<T> {
    #[inline]
    fn take(words: &mut &'a [u32]) -> Self {
        if words.is_empty() { None } else { Some(T::take(words)) }
    }
}

/// The operands that repeat to the end of an instruction.
#[derive(Clone, Debug)]
pub struct List<'a, T>(&'a [u32], PhantomData<T>);

impl<'a, T> Fields<'a> for List<'a, T> {
    #[inline]
    fn take(words: &mut &'a [u32]) -> Self {
        Self(std::mem::take(words), PhantomData)
    }
}

impl<'a, T: Fields<'a>> Iterator for List<'a, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        Fields::take(&mut self.0)
    }
}

impl<'a> Fields<'a> for &'a [u32] {
    #[inline]
    fn take(words: &mut &'a [u32]) -> Self {
        std::mem::take(words)
    }
}

impl<'a, T: Fields<'a>, const N: usize> Fields<'a> for [T; N] {
    #[inline]
    fn take(words: &mut &'a [u32]) -> Self {
        std::array::from_fn(|_| T::take(words))
    }
}

macro_rules! tuple_fields {
    ($(($($part:ident),*))*) => {$(
        impl<'a, $($part: Fields<'a>),*> Fields<'a> for ($($part,)*) {
            #[inline]
            fn take(words: &mut &'a [u32]) -> Self {
                ($($part::take(words),)*)
            }
        }
    )*};
}

tuple_fields!((A, B)(A, B, C)(A, B, C, D)(A, B, C, D, E)(A, B, C, D, E, F)(A, B, C, D, E, F, G)(
    A, B, C, D, E, F, G, H
));

/// The words of a string operand, with its terminator and padding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LiteralString<'a>(pub &'a [u32]);

impl<'a> LiteralString<'a> {
    /// The string that starts `words`, unless it has no terminator.
    #[inline]
    pub fn starting(words: &'a [u32]) -> Option<Self> {
        #[inline]
        fn has_zero_byte(word: &u32) -> bool {
            word.wrapping_sub(0x0101_0101) & !word & 0x8080_8080 != 0
        }
        // Embedded source text is long, and a test of a whole chunk becomes a few vector instructions.
        #[inline(never)]
        fn skip_chunks(words: &[u32]) -> usize {
            let lacks_zero = |chunk: &&[u32; 32]| !chunk.iter().fold(false, |any, word| any | has_zero_byte(word));
            32 * words.as_chunks().0.iter().take_while(lacks_zero).count()
        }
        let skipped = if words.len() < 32 { 0 } else { skip_chunks(words) };
        words[skipped..].iter().position(has_zero_byte).map(|last| Self(&words[..=skipped + last]))
    }

    /// The words that spell `text`.
    pub fn encode(text: &[u8]) -> impl Iterator<Item = u32> {
        let (whole, rest) = text.as_chunks::<4>();
        let last = rest.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
        whole.iter().map(|&bytes| u32::from_le_bytes(bytes)).chain([last])
    }

    /// The bytes before the terminator. They should be UTF-8, but need not be.
    pub fn bytes(self) -> Cow<'a, [u8]> {
        let padding = self.0.last().map_or(0, |last| last.to_le_bytes().iter().skip_while(|&&byte| byte != 0).count());
        let length = self.0.len() * 4 - padding;
        if cfg!(target_endian = "little") {
            Cow::Borrowed(&bytemuck::cast_slice(self.0)[..length])
        } else {
            self.0.iter().flat_map(|word| word.to_le_bytes()).take(length).collect()
        }
    }
}

impl<'a> Fields<'a> for LiteralString<'a> {
    fn take(words: &mut &'a [u32]) -> Self {
        let string = Self::starting(words).unwrap_or(Self(words));
        *words = &words[string.0.len()..];
        string
    }
}

impl fmt::Display for LiteralString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.bytes()))
    }
}
