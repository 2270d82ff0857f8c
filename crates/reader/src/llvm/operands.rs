//! Taking a record's operands in turn, and turning the numbers of a file into the ids of the model.

use foldhash::HashMap;
use irkit_model::Span;
use irkit_model::llvm::bitstream::decode_signed;
use irkit_model::llvm::*;

use super::error::{Error, Result};

/// The operands of a record that are still to be read.
#[derive(Clone, Copy)]
pub struct Operands<'r>(pub &'r [u64]);

impl<'r> Operands<'r> {
    #[inline]
    pub fn len(self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    #[inline]
    pub fn next(&mut self) -> Result<u64> {
        self.optional().ok_or_else(too_short)
    }

    #[inline]
    pub fn narrow<T: TryFrom<u64>>(&mut self, what: &str) -> Result<T> {
        narrow(self.next()?, what)
    }

    pub fn take(&mut self, count: u64) -> Result<&'r [u64]> {
        self.0.split_off(..usize::try_from(count).unwrap_or(usize::MAX)).ok_or_else(too_short)
    }

    /// A count, then that many operands.
    pub fn counted(&mut self) -> Result<&'r [u64]> {
        let count = self.next()?;
        self.take(count)
    }

    #[inline]
    pub fn rest(&mut self) -> &'r [u64] {
        std::mem::take(&mut self.0)
    }

    /// The operands before the next zero, which is skipped.
    pub fn terminated(&mut self) -> Result<&'r [u64]> {
        let text = self.take(self.0.iter().take_while(|&&operand| operand != 0).count() as u64)?;
        self.next().map(|_| text)
    }

    pub fn range(&mut self, bits: u32) -> Result<IntegerRange> {
        let counts = if bits > 64 { self.next()? } else { 1 << 32 | 1 };
        let mut bound = |words| Ok(self.take(words)?.iter().map(|&word| decode_signed(word) as u64).collect());
        Ok(IntegerRange { bits, lower: bound(counts & 0xffff_ffff)?, upper: bound(counts >> 32)? })
    }
}

#[cold]
fn too_short() -> Error {
    Error::record("a record has too few operands")
}

#[inline]
pub fn narrow<T: TryFrom<u64>>(operand: u64, what: &str) -> Result<T> {
    T::try_from(operand).map_err(|_| out_of_range(operand, what))
}

#[cold]
pub fn out_of_range(operand: u64, what: &str) -> Error {
    Error::record(format!("{operand} is no valid {what}"))
}

#[inline]
pub fn align(operand: u64) -> Result<Align> {
    Align::from_stored(operand).ok_or_else(|| out_of_range(operand, "alignment exponent"))
}

pub fn integer_width(operand: u64) -> Result<u32> {
    if (1..=Type::WIDEST.into()).contains(&operand) {
        Ok(operand as u32)
    } else {
        Err(out_of_range(operand, "integer width"))
    }
}

/// Stores a string that has one operand for each byte.
#[inline]
pub fn string(store: &mut Store, operands: &[u64]) -> Str {
    store.bytes.add(operands.iter().map(|&operand| operand as u8))
}

pub fn wide_words(store: &mut Store, operands: &[u64]) -> Span<u64> {
    store.numbers.add(operands.iter().map(|&word| decode_signed(word) as u64))
}

/// An entry of a table that a record names by its position plus one, or by zero for none.
pub fn optional_index(operand: u64, count: usize, what: &str) -> Result<Option<u32>> {
    if operand > count as u64 { Err(Error::undefined(what, operand)) } else { Ok((operand as u32).checked_sub(1)) }
}

/// What the numbers in a module's records stand for.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    pub types: Vec<TypeId>,
    pub kinds: HashMap<u64, AttachmentKind>,
    /// The operand of the VERSION record.
    pub version: Option<u64>,
    /// Whether the types stand in the table of 2.x.
    pub is_2x: bool,
    /// Whether the producer is a release after the newest that is known.
    pub is_newer: bool,
    /// The entries of the module's store that have a number. A body's own numbers follow.
    pub values: usize,
    pub metadata: usize,
    pub attribute_lists: usize,
    pub alloca_space: AddressSpace,
}

impl Tables {
    #[inline]
    pub fn ty(&self, number: u64) -> Result<TypeId> {
        self.types.get(number as usize).copied().ok_or_else(|| Error::undefined("type", number))
    }

    pub fn kind(&self, number: u64) -> Result<AttachmentKind> {
        self.kinds.get(&number).copied().ok_or_else(|| Error::undefined("metadata kind", number))
    }
}

/// Turns numbers into ids before their entries exist, and checks afterwards that they do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbering {
    /// The number of the first entry of the store that is being filled.
    first: u64,
    /// The entries of the module's store, when a body is being read.
    shared: u64,
    is_local: bool,
    /// One more than the largest number so far, and the offset of the record that had it.
    end: u64,
    blamed: u32,
}

impl Numbering {
    pub fn of_body(shared: usize, first: usize) -> Self {
        Self { first: first as u64, shared: shared as u64, is_local: true, end: first as u64, blamed: 0 }
    }

    pub fn is_local(&self) -> bool {
        self.is_local
    }

    /// The position in its store, and whether that is the body's.
    #[inline]
    fn position(&mut self, number: u64, offset: u32) -> Option<(usize, bool)> {
        if number < self.shared {
            return Some((number as usize, false));
        }
        let index = number.wrapping_sub(self.first);
        if index >= MetadataId::LIMIT as u64 {
            return None;
        }
        if number >= self.end {
            (self.end, self.blamed) = (number + 1, offset);
        }
        Some((index as usize, self.is_local))
    }

    #[inline]
    pub fn value(&mut self, number: u64, offset: u32) -> Result<ValueId> {
        let (index, is_local) = self.position(number, offset).ok_or_else(|| Error::undefined("value", number))?;
        Ok(if is_local { ValueId::local(index) } else { ValueId::module(index) })
    }

    #[inline]
    pub fn metadata(&mut self, number: u64, offset: u32) -> Result<MetadataId> {
        let (index, is_local) = self.position(number, offset).ok_or_else(|| Error::undefined("metadata", number))?;
        Ok(if is_local { MetadataId::local(index) } else { MetadataId::module(index) })
    }

    /// Metadata by its number plus one, or zero for null.
    #[inline]
    pub fn nullable(&mut self, operand: u64, offset: u32) -> Result<Option<MetadataId>> {
        operand.checked_sub(1).map(|number| self.metadata(number, offset)).transpose()
    }

    /// Checks that every number so far is one of the `count` entries that the store has.
    pub fn check(&self, count: usize, what: &str) -> Result<()> {
        if count >= MetadataId::LIMIT {
            Err(Error::limit(format!("there are {count} entries of {what}")))
        } else if self.end > self.first + count as u64 {
            Err(Error::undefined(what, self.end - 1).at(self.blamed))
        } else {
            Ok(())
        }
    }
}

/// The numberings of the module or of one body.
#[derive(Debug, Default)]
pub struct Ids {
    pub values: Numbering,
    pub metadata: Numbering,
    /// References of nodes in old files that hold a value directly, by their position in the pool. Each gets metadata
    /// of its own once the numbered entries are all there.
    pub unwrapped: Vec<(usize, ValueId)>,
}

impl Ids {
    /// Checks that everything that was named exists, and wraps the values that are waiting.
    pub fn finish(&mut self, store: &mut Store) -> Result<()> {
        self.values.check(store.values.len(), "value")?;
        self.metadata.check(store.metadata.len(), "metadata")?;
        for (position, value) in self.unwrapped.drain(..) {
            let id = if self.metadata.is_local() { MetadataId::local } else { MetadataId::module };
            store.references.values_mut()[position] = Some(id(store.metadata.len()));
            store.metadata.push(Metadata::Value(value));
        }
        Ok(())
    }
}
