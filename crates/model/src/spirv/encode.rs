//! From Rust values to the words of operands.

use super::{Id, LiteralString, Op, spec};
use crate::{EditError, EditErrorKind, Literal};

/// What can be written as operands: ids, enumerants, numbers, strings, and options, slices, arrays and tuples of these.
pub trait Operands {
    /// Appends the words.
    fn encode(&self, out: &mut Encoder);
}

/// The words of an instruction that is being made.
#[derive(Clone, Debug, Default)]
pub struct Encoder {
    pub(super) words: Vec<u32>,
    /// The latest number that is not in a slice, and the word at which it starts. A constant encodes it anew.
    pub(super) number: Option<(Literal, usize)>,
    /// Whether a string has a zero byte, at which a reader would end it.
    has_cut_string: bool,
}

impl Encoder {
    /// Appends a word as it is.
    #[inline]
    pub fn push(&mut self, word: u32) {
        self.words.push(word);
    }

    pub(super) fn check_strings(&self) -> Result<(), EditError> {
        let cut = || EditError::new(EditErrorKind::Literal, "a string cannot hold a zero byte");
        if self.has_cut_string { Err(cut()) } else { Ok(()) }
    }

    pub(super) fn clear(&mut self) {
        self.words.clear();
        self.number = None;
        self.has_cut_string = false;
    }
}

/// Lets a type that is one word be read as a field and written as an operand.
macro_rules! one_word {
    ($ty:ty) => {
        impl $crate::spirv::Fields<'_> for $ty {
            #[inline]
            fn take(words: &mut &[u32]) -> Self {
                spec::FromWord::from_word($crate::spirv::Fields::take(words))
            }
        }

        impl Operands for $ty {
            #[inline]
            fn encode(&self, out: &mut Encoder) {
                out.push(self.0.into());
            }
        }
    };
}

one_word!(Id);
one_word!(Op);
one_word!(spec::ExtOp);

macro_rules! numbers {
    ($($ty:ty),*) => {$(
        impl Operands for $ty {
            #[inline]
            fn encode(&self, out: &mut Encoder) {
                out.number = Some(((*self).into(), out.words.len()));
                out.words.extend(self.to_le_bytes().as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)));
            }
        }
    )*};
}

numbers!(u32, i32, f32, u64, i64, f64);

impl Operands for str {
    fn encode(&self, out: &mut Encoder) {
        out.has_cut_string |= self.contains('\0');
        out.words.extend(LiteralString::encode(self.as_bytes()));
    }
}

impl Operands for String {
    fn encode(&self, out: &mut Encoder) {
        self.as_str().encode(out);
    }
}

impl<T: Operands + ?Sized> Operands for &T {
    fn encode(&self, out: &mut Encoder) {
        T::encode(self, out);
    }
}

impl<T: Operands> Operands for [T] {
    fn encode(&self, out: &mut Encoder) {
        self.iter().for_each(|item| item.encode(out));
        out.number = None;
    }
}

impl<T: Operands, const N: usize> Operands for [T; N] {
    fn encode(&self, out: &mut Encoder) {
        self[..].encode(out);
    }
}

impl<T: Operands> Operands for Vec<T> {
    fn encode(&self, out: &mut Encoder) {
        self[..].encode(out);
    }
}

impl<T: Operands> Operands for Option<T> {
    fn encode(&self, out: &mut Encoder) {
        self.iter().for_each(|item| item.encode(out));
    }
}

impl Operands for () {
    fn encode(&self, _: &mut Encoder) {}
}

macro_rules! tuples {
    ($($($part:ident $index:tt),*;)*) => {$(
        impl<$($part: Operands),*> Operands for ($($part,)*) {
            fn encode(&self, out: &mut Encoder) {
                $(self.$index.encode(out);)*
            }
        }
    )*};
}

tuples! {
    A 0, B 1;
    A 0, B 1, C 2;
    A 0, B 1, C 2, D 3;
    A 0, B 1, C 2, D 3, E 4;
    A 0, B 1, C 2, D 3, E 4, F 5;
    A 0, B 1, C 2, D 3, E 4, F 5, G 6;
}
