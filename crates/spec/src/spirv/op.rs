//! Core opcodes.

use std::fmt;

use super::entry::List;
use super::tables::{ENTRIES, INSTRUCTIONS, OWN_SLOTS, SHAPES, SLOTS};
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
    pub(crate) groups: u64,
    /// The index among the known instructions.
    pub(crate) entry: u16,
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
    /// One string.
    String,
    /// There is at least one.
    Required,
}

impl OpShape {
    /// How many words are certain to be ids, with the result type and the result.
    #[inline(always)]
    pub const fn certain_ids(&self) -> usize {
        self.has_type as usize + self.has_result as usize + self.leading_ids as usize
    }

    pub(crate) const UNKNOWN: Self = Self {
        has_type: false,
        has_result: false,
        leading_ids: 0,
        tail: Tail::Required,
        class: Class::Reserved,
        is_always_there: false,
        groups: 0,
        entry: u16::MAX,
    };
}

impl Op {
    /// More than the largest [`Self::slot`].
    pub const SLOTS: usize = SHAPES.len();

    /// A number for tables that are keyed by opcode. Only unknown opcodes share one.
    #[inline(always)]
    pub const fn slot(self) -> usize {
        let number = self.0 as usize;
        if number < OWN_SLOTS {
            return number;
        }
        SLOTS[if number < SLOTS.len() { number } else { SLOTS.len() - 1 }] as usize % Self::SLOTS
    }

    /// The opcode that has a [slot](Self::slot), or an unknown one.
    pub const fn in_slot(slot: usize) -> Self {
        let (List(start, length), entry) = (INSTRUCTIONS.0, SHAPES[slot % Self::SLOTS].entry);
        Self(if entry < length { ENTRIES[(start + entry) as usize].number as u16 } else { u16::MAX })
    }

    /// Every known opcode, in order.
    pub fn all() -> impl Iterator<Item = Op> {
        INSTRUCTIONS.all().iter().map(|entry| Op::from_word(entry.number))
    }

    /// The grammar's row, unless the opcode is unknown.
    #[inline]
    pub fn entry(self) -> Option<&'static Entry> {
        INSTRUCTIONS.all().get(usize::from(self.shape().entry))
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
