//! Numbers, lists and padding: the pieces that everything else is made of.

use irkit_model::Idx;
use irkit_model::tile::encoding::{Form, Spelling};
use irkit_spec::tile::PADDING;

/// A part of the file. It uses a recorded spelling wherever the same number comes to stand at the same offset.
pub(super) struct Output<'a> {
    pub(super) bytes: Vec<u8>,
    /// Where the part stood in the file that the spellings are from.
    origin: u32,
    spellings: &'a [Spelling],
}

impl<'a> Output<'a> {
    pub(super) fn new(origin: u32, spellings: &'a [Spelling]) -> Self {
        Self { bytes: Vec::new(), origin, spellings }
    }

    /// Starts another part in the same buffer.
    pub(super) fn restart(&mut self, origin: u32, spellings: &'a [Spelling]) {
        self.bytes.clear();
        (self.origin, self.spellings) = (origin, spellings);
    }

    /// Writes the recorded spelling, if there is one.
    #[inline]
    pub(super) fn spell(&mut self, form: Form, value: u64) -> bool {
        if self.spellings.is_empty() {
            return false;
        }
        let key = (self.origin as usize + self.bytes.len(), form, value);
        let found = self.spellings.binary_search_by_key(&key, |each| (each.offset as usize, each.form, each.value));
        found.map(|index| self.bytes.extend(&self.spellings[index].bytes)).is_ok()
    }

    #[inline]
    pub(super) fn number(&mut self, form: Form, value: impl Into<u64>) {
        let mut value = value.into();
        if !self.spell(form, value) {
            while value >= 0x80 {
                self.bytes.push(value as u8 | 0x80);
                value >>= 7;
            }
            self.bytes.push(value as u8);
        }
    }

    #[inline]
    pub(super) fn varint(&mut self, value: impl Into<u64>) {
        self.number(Form::Varint, value);
    }

    pub(super) fn signed(&mut self, value: i64) {
        self.varint((value << 1 ^ value >> 63) as u64);
    }

    #[inline]
    pub(super) fn count(&mut self, count: usize) {
        self.varint(count as u64);
    }

    #[inline]
    pub(super) fn id(&mut self, id: impl Idx) {
        self.number(Form::Index, id.index() as u64);
    }

    pub(super) fn bool(&mut self, value: bool) {
        self.number(Form::Bool, value);
    }

    /// A length, and that many bytes.
    pub(super) fn sized(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.bytes.extend(bytes);
    }

    pub(super) fn i32s(&mut self, numbers: &[i64]) {
        self.count(numbers.len());
        self.bytes.extend(numbers.iter().flat_map(|&number| (number as i32).to_le_bytes()));
    }

    pub(super) fn i64s(&mut self, numbers: &[i64]) {
        self.count(numbers.len());
        self.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    /// Pads to a multiple of `alignment` from the start of the part.
    pub(super) fn align(&mut self, alignment: u64) {
        let length = (self.bytes.len() as u64).wrapping_neg() & (alignment - 1);
        if !self.spell(Form::Padding, length) {
            self.bytes.resize(self.bytes.len() + length as usize, PADDING);
        }
    }
}
