//! The vocabulary of the rows that describe instructions.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::instructions::{INSTRUCTION_LAYOUTS, OPCODES};
use super::{Era, FunctionCode, Opcode, since};

/// The flags of an instruction or a constant expression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags(pub u32);

impl Flags {
    /// No flag.
    pub const NONE: Self = Self(0);
    /// All seven fast-math flags.
    pub const FAST: Self = Self(0x7f);

    /// The flags of a record's flags operand, and some others.
    pub(super) const fn all_of(bits: &[(Self, Era)], others: u32) -> Self {
        match bits {
            [] => Self(others),
            [(first, _), rest @ ..] => Self::all_of(rest, others | first.0),
        }
    }

    /// Whether every one of `flags` is set.
    #[inline]
    pub fn contains(self, flags: Self) -> bool {
        self & flags == flags
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn intersects(self, flags: Self) -> bool {
        self & flags != Self::NONE
    }

    /// These flags if `condition` holds, and otherwise none.
    #[inline]
    #[must_use]
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

impl BitOr for Flags {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Flags {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Flags {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Flags {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A set of opcodes that share a record, and are told apart by a number in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Operators with one operand.
    Unary,
    /// Operators with two operands.
    Binary,
    /// Conversions.
    Cast,
    /// An opcode with a record of its own, or a comparison.
    Other,
}

/// Where the type of an instruction's result comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultRule {
    /// There is no result.
    Void,
    /// It is `token`.
    Token,
    /// The record states it.
    Stated,
    /// It is the type of the first operand.
    First,
    /// It is the type of the second operand.
    Second,
    /// It is what the callee returns.
    Returned,
    /// It points to the stated type.
    Allocated,
    /// The record states it, or in old files the first operand points to it.
    Loaded,
    /// It is a pointer, or a vector of pointers, to what the indices select.
    Address,
    /// It pairs the second operand's type with `i1`. Before 3.5 it is that type alone.
    Exchanged,
    /// It is `i1`, or a vector of them like the first operand.
    Truth,
    /// It is an element of the first operand.
    Element,
    /// It has the elements of the first operand and the length of the third.
    Shuffled,
    /// It is the member of the first operand that the indices select.
    Member,
}

/// What an instruction has besides values, blocks and flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DetailKind {
    /// Nothing.
    None,
    /// A predicate.
    Compare,
    /// An alignment, orderings and a scope.
    Access,
    /// The type, alignment and address space of new memory.
    Allocation,
    /// The type that it indexes.
    Source,
    /// A function type, a convention, attributes and bundles.
    Call,
    /// Constant indices.
    Indices,
    /// A personality, which only a `landingpad` before 3.7 has.
    Personality,
}

/// What is known about an opcode.
#[derive(Debug)]
pub struct OpcodeDef {
    /// Its spelling.
    pub name: &'static str,
    /// Where its result type comes from.
    pub result: ResultRule,
    /// Whether it ends a block.
    pub is_terminator: bool,
    /// Whether it is still a constant expression.
    pub is_constant: bool,
    /// Whether LLVM has stopped reading it.
    pub is_retired: bool,
    /// The first release that has it, if that is later than its record.
    pub since: Era,
    /// The record that it shares with others.
    pub family: Family,
    /// Its number within the family.
    pub number: u8,
    /// What each bit of its record's flags operand means, from the lowest up, and the release that brought it.
    pub flag_bits: &'static [(Flags, Era)],
    /// Every flag that it can have.
    pub flags: Flags,
    /// What else it has.
    pub detail: DetailKind,
    /// Its operands, in the order of the model.
    pub operands: &'static [Part],
    /// Its successors, or the incoming blocks of a phi.
    pub targets: &'static [Part],
}

/// An operand or a target of an opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// What the rules and their messages call it.
    pub name: &'static str,
    /// How often it stands.
    pub count: Count,
}

/// How often a [`Part`] stands. Only the last of a list can be other than `One`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Once.
    One,
    /// Once, or not at all.
    Optional,
    /// Any number of times.
    Any,
}

impl Part {
    /// Whether a list of such parts can have this length.
    pub fn allow(parts: &[Self], length: usize) -> bool {
        match parts.last().map(|last| last.count) {
            None | Some(Count::One) => length == parts.len(),
            Some(Count::Optional) => length == parts.len() || length + 1 == parts.len(),
            Some(Count::Any) => length + 1 >= parts.len(),
        }
    }
}

impl Opcode {
    /// What is known about the opcode.
    #[inline]
    pub fn definition(self) -> &'static OpcodeDef {
        &OPCODES[self as usize]
    }

    /// The spelling.
    #[inline]
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Whether it ends a block.
    #[inline]
    pub fn is_terminator(self) -> bool {
        self.definition().is_terminator
    }

    /// The opcode that its record stands for, with operands that are floats or are not.
    #[inline]
    #[must_use]
    pub fn for_operands(self, are_floats: bool) -> Self {
        match self {
            Self::ICmp | Self::FCmp if are_floats => Self::FCmp,
            Self::ICmp | Self::FCmp => Self::ICmp,
            _ => Self::of_family(self.definition().family, self.definition().number.into(), are_floats).unwrap_or(self),
        }
    }

    /// The flags that a record's flags operand stands for.
    #[inline]
    pub fn decode_flags(self, mut operand: u64) -> Flags {
        let (bits, mut flags) = (self.definition().flag_bits, Flags::NONE);
        while let Some(&(flag, _)) = bits.get(operand.trailing_zeros() as usize) {
            flags |= flag;
            operand &= operand - 1;
        }
        flags
    }

    /// Whether a record's flags operand has no bit that is unknown for the opcode.
    #[inline]
    pub fn knows_flags(self, operand: u64) -> bool {
        operand >> self.definition().flag_bits.len() == 0
    }

    /// What is left of `flags` in a release.
    #[inline]
    pub fn flags_in(self, flags: Flags, era: Era) -> Flags {
        let later = self.definition().flag_bits.iter().filter(|&&(_, since)| since > era);
        later.fold(flags, |left, &(flag, _)| left & !flag)
    }

    /// The flags operand that stands for `flags` in a release.
    #[inline]
    pub fn encode_flags(self, flags: Flags, era: Era) -> u64 {
        if flags == Flags::NONE {
            return 0;
        }
        let is_stored = |flag| flags.contains(flag) && (flag != Flags::FAST || era < since::SEPARATE_MATH_FLAGS);
        let bits = self.definition().flag_bits.iter().enumerate();
        bits.map(|(bit, &(flag, _))| u64::from(is_stored(flag)) << bit).sum()
    }
}

/// A part of an instruction's record. Values are relative to the instruction unless they are called absolute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// A value, followed by its type if it is defined later.
    TypedValue,
    /// Such values up to the end of the record.
    TypedValues,
    /// A count, then that many such values.
    CountedValues,
    /// Such a value. Before 3.5 it is an `i32`, whose type is never stated.
    VectorIndex,
    /// A value without its type.
    Value,
    /// A value by its absolute number.
    AbsoluteValue,
    /// The type of the next value.
    OperandType,
    /// The type that the instruction states.
    Type,
    /// A pointer to the type that the instruction states.
    PointerType,
    /// The stated type, if more than two operands are left.
    LoadType,
    /// The stated type, if more than four operands are left.
    AtomicLoadType,
    /// A block.
    Block,
    /// Blocks up to the end of the record.
    Blocks,
    /// A count, then that many blocks.
    CountedBlocks,
    /// The block to unwind to.
    Unwind,
    /// Pairs of an absolute value and a block.
    Cases,
    /// Pairs of a signed value and a block.
    Incoming,
    /// Constant indices up to the end of the record.
    Indices,
    /// The number of a unary opcode.
    Unary,
    /// The number of a binary opcode.
    Binary,
    /// The number of a cast.
    Cast,
    /// The predicate of a comparison.
    Predicate,
    /// The opcode's flag bits.
    Flags,
    /// No operand: the code itself says `inbounds`.
    Inbounds,
    /// No operand: the two values so far stand in the other order.
    Swap,
    /// The logarithm of the alignment, plus one.
    Align,
    /// Whether the access is volatile.
    Volatile,
    /// Whether the exchange is weak.
    Weak,
    /// The ordering.
    Ordering,
    /// The ordering of a failed exchange.
    FailureOrdering,
    /// The synchronisation scope.
    Scope,
    /// The operation of `atomicrmw`, and [`ELEMENTWISE_BIT`].
    Rmw,
    /// The alignment and flags of `alloca`.
    AllocaBits,
    /// The address space of `alloca`.
    AddressSpace,
    /// The attribute list, plus one.
    Attributes,
    /// The convention and flags of a call, and then its fast-math flags if it has any.
    CallBits,
    /// The convention of an invoke.
    InvokeBits,
    /// The function type if the bits announced it, then the callee as a typed value.
    Callee,
    /// A value for each parameter, then typed values.
    Arguments,
    /// Whether a landing pad is a cleanup.
    Cleanup,
    /// The personality of a landing pad before 3.7, as a typed value.
    Personality,
    /// A count, then that many pairs of a kind and a typed value.
    Clauses,
}

/// In the record of an operand bundle, announces an operand that is metadata.
pub const METADATA_MARKER: u64 = 0x8000_0000;

/// Beside the operation of `atomicrmw`, says that it is `elementwise`.
pub const ELEMENTWISE_BIT: u64 = 1 << 5;

/// The upper half of the first operand of a switch with case ranges, which 3.2 and 3.3 wrote.
pub const RANGE_SWITCH_MAGIC: u64 = 0x4b5;

/// A record that holds an instruction.
#[derive(Debug)]
pub struct InstructionLayout {
    /// The code of the record.
    pub code: FunctionCode,
    /// The opcode, unless a field gives it.
    pub opcode: Option<Opcode>,
    /// The parts, in order.
    pub fields: &'static [Field],
    /// How many of them every record has.
    pub required: usize,
    /// The first release that wrote it.
    pub since: Era,
    /// Whether any release that irkit tells apart wrote it.
    pub is_written: bool,
    /// Whether LLVM passes over further operands.
    pub is_open: bool,
    /// Whether it is the record for an access with an ordering.
    pub is_atomic: bool,
    pub(super) row: u8,
}

/// Work that is written once for every [`InstructionLayout`], and compiled for each. See [`InstructionLayout::run`].
///
/// Going through the fields of a row at run time costs several times as much as what is done with them.
pub trait LayoutTask {
    /// What it gives.
    type Output;

    /// Does the work for this row of [`INSTRUCTION_LAYOUTS`].
    fn run<const ROW: usize>(self) -> Self::Output;
}

/// Calls `visit` with each field of a row of [`INSTRUCTION_LAYOUTS`] and whether a record may end before it, for as
/// long as that gives true. The loop is unrolled, so that each field is a constant in a `visit` that is inlined.
#[inline(always)]
pub fn visit_fields<const ROW: usize, E>(mut visit: impl FnMut(Field, bool) -> Result<bool, E>) -> Result<(), E> {
    macro_rules! unrolled {
        ($($position:literal)*) => {
            const { assert!(INSTRUCTION_LAYOUTS[ROW].fields.len() <= [$($position),*].len()) };
            $(if const { $position < INSTRUCTION_LAYOUTS[ROW].fields.len() } {
                let (field, is_optional) = const { INSTRUCTION_LAYOUTS[ROW].field($position) };
                if !visit(field, is_optional)? {
                    return Ok(());
                }
            })*
        };
    }
    unrolled!(0 1 2 3 4 5 6 7 8);
    Ok(())
}

impl InstructionLayout {
    /// A constant is evaluated even where it is not reached, so any position has to give some field.
    const fn field(&self, position: usize) -> (Field, bool) {
        (if position < self.fields.len() { self.fields[position] } else { Field::Flags }, position >= self.required)
    }
}
