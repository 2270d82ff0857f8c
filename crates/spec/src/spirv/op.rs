//! Core opcodes.

use std::fmt;

use super::entry::List;
use super::tables::{ENTRIES, INSTRUCTIONS, SHAPES, SLOTS};
use super::{Class, Entry, FromWord};

/// An opcode. The constants have the specification's names without `Op`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Op(pub u16);

/// What a decoder needs to know about an opcode before it looks at the operands.
#[derive(Clone, Copy, Debug)]
pub struct OpShape {
    /// Whether the first operand is a result type.
    pub has_type: bool,
    /// Whether the instruction defines an id.
    pub has_result: bool,
    /// How many plain ids are certain to follow the result.
    pub leading_ids: u8,
    /// What may follow those.
    pub tail: Tail,
    /// The chapter that lists the instruction.
    pub class: Class,
    /// Whether every version has it, with no capability.
    pub is_always_there: bool,
    groups: u64,
}

/// The operands of an instruction after its leading ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    /// There need not be any.
    Optional,
    /// Any number of further ids.
    Ids,
    /// Any number of integer literals.
    Integers,
    /// There is at least one.
    Required,
}

impl OpShape {
    pub(crate) const UNKNOWN: Self = Self::new(false, false, 0, Tail::Required, Class::Reserved, false, 0);

    pub(crate) const fn new(
        has_type: bool,
        has_result: bool,
        leading_ids: u8,
        tail: Tail,
        class: Class,
        is_always_there: bool,
        groups: u64,
    ) -> Self {
        Self { has_type, has_result, leading_ids, tail, class, is_always_there, groups }
    }
}

impl Op {
    /// More than the largest [`Self::slot`].
    pub const SLOTS: usize = SHAPES.len();

    /// A dense number for tables that are keyed by opcode. It is 0 for every unknown opcode.
    #[inline]
    pub const fn slot(self) -> usize {
        let number = if (self.0 as usize) < SLOTS.len() { self.0 as usize } else { SLOTS.len() - 1 };
        SLOTS[number] as usize % Self::SLOTS
    }

    /// The opcode that has a [slot](Self::slot), or an unknown one.
    pub const fn in_slot(slot: usize) -> Self {
        let List(start, length) = INSTRUCTIONS.0;
        let is_known = slot != 0 && slot <= length as usize;
        Self(if is_known { ENTRIES[start as usize + slot - 1].number as u16 } else { u16::MAX })
    }

    /// Every known opcode, in order.
    pub fn all() -> impl Iterator<Item = Op> {
        INSTRUCTIONS.all().iter().map(|entry| Op::from_word(entry.number))
    }

    /// The grammar's row, unless the opcode is unknown.
    #[inline]
    pub fn entry(self) -> Option<&'static Entry> {
        INSTRUCTIONS.all().get(self.slot().wrapping_sub(1))
    }

    /// The opcode with this name or alias, given without `Op`.
    pub fn named(name: impl AsRef<[u8]>) -> Option<Op> {
        INSTRUCTIONS.by_name(name.as_ref()).map(|entry| Op::from_word(entry.number))
    }

    /// The outline of the operands. An unknown opcode has no result.
    #[inline(always)]
    pub const fn shape(self) -> &'static OpShape {
        &SHAPES[self.slot()]
    }

    #[inline]
    pub(crate) const fn groups(self) -> u64 {
        self.shape().groups
    }
}

impl FromWord for Op {
    /// A word that does not fit becomes the highest opcode, which is unknown.
    #[inline]
    fn from_word(word: u32) -> Self {
        Self(word.try_into().unwrap_or(u16::MAX))
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.entry() {
            Some(entry) => write!(f, "Op{}", entry.name()),
            None => write!(f, "opcode {}", self.0),
        }
    }
}

impl fmt::Debug for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
