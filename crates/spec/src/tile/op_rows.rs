//! The rows of `spec/tile/ops/`.

use std::ops::Range;

use super::{Check, Class, EnumSpec, Field, Opcode, Version};
use crate::{Origin, Rule};

/// A position in the fields of a row.
pub type Slot = usize;

/// The row of an operation.
#[derive(Debug)]
pub struct OpSpec {
    /// Its name in text.
    pub name: &'static str,
    /// Its opcode in the bytes.
    pub code: u16,
    /// The version that brought it.
    pub since: Version,
    /// Whether it touches no memory, apart from what its regions do.
    pub pure: bool,
    /// Whether it is preview content.
    pub preview: bool,
    /// Where the attributes, the operands and the regions start in `fields`.
    pub(super) bounds: [u8; 3],
    /// Whether the number of results stands before them.
    pub counts_results: bool,
    /// Whether one count stands before all operands, rather than one before each list.
    pub shares_count: bool,
    /// The version from which flags follow the results, if they ever do.
    pub flags: Option<Version>,
    /// The bits of those flags that have a meaning.
    pub flag_bits: u32,
    /// One bit for each slot that holds results or operands.
    pub value_slots: u16,
    /// One bit for each slot that is a list.
    pub list_slots: u16,
    /// One bit for each slot whose presence the flags state.
    pub flag_slots: u16,
    /// One bit for each slot that cannot be absent in a version that has it.
    pub required_slots: u16,
    /// Whether each field is one value, flag, enumeration, string or constant.
    pub flat: bool,
    /// The version that brought its newest field.
    pub complete_since: Version,
    /// What it leaves, if it is a terminator.
    pub exit: Option<Exit>,
    /// Its results, attributes, operands and regions, in the order of the bytes.
    pub fields: &'static [FieldSpec],
    /// What it demands of them, each with its row.
    pub rules: &'static [(OpRule, Origin)],
    /// Its text, after its name.
    pub text: &'static [Piece],
}

impl OpSpec {
    /// At least as many fields as any row has.
    pub const MAX_FIELDS: usize = 10;

    /// The slots of the results.
    #[inline]
    pub fn results(&self) -> Range<Slot> {
        0..self.bounds[0].into()
    }

    /// The slots of the attributes.
    #[inline]
    pub fn attributes(&self) -> Range<Slot> {
        self.bounds[0].into()..self.bounds[1].into()
    }

    /// The slots of the operands.
    #[inline]
    pub fn operands(&self) -> Range<Slot> {
        self.bounds[1].into()..self.bounds[2].into()
    }

    /// The slots of the regions.
    #[inline]
    pub fn regions(&self) -> Range<Slot> {
        self.bounds[2].into()..self.fields.len()
    }

    /// Whether it combines the elements of its operands by its region, as `reduce` and `scan` do.
    #[inline]
    pub fn reduces(&self) -> bool {
        self.slot(Field::Identities).is_some()
    }

    /// One bit for each slot that a version has.
    #[inline]
    pub fn slots_in(&self, version: Version) -> u16 {
        if self.complete_since <= version {
            return (1 << self.fields.len()) - 1;
        }
        self.fields.iter().rfold(0, |slots, row| slots << 1 | u16::from(row.since <= version))
    }

    /// The slot of a field, if the operation has it.
    #[inline]
    pub fn slot(&self, field: Field) -> Option<Slot> {
        self.fields.iter().position(|row| row.field == field)
    }
}

/// A result, attribute, operand or region of an operation.
#[derive(Debug)]
pub struct FieldSpec {
    /// Which one it is.
    pub field: Field,
    /// Its name.
    pub name: &'static str,
    /// What it holds.
    pub kind: FieldKind,
    /// Whether it may be absent.
    pub optional: bool,
    /// Whether it is any number of values.
    pub list: bool,
    /// The bit of the operation's flags that says that it is there, or 0.
    pub bit: u32,
    /// The version that brought it.
    pub since: Version,
}

/// What a field holds.
#[derive(Clone, Copy, Debug)]
pub enum FieldKind {
    /// A result, and the stem of its name in text.
    Result(Class, Option<&'static str>),
    /// An operand.
    Operand(Class),
    /// A region, the terminator that its text leaves out, and the names of its arguments.
    Region(Option<Opcode>, ArgumentNames),
    /// Nothing but its presence.
    Flag,
    /// A value of an enumeration, and its default.
    Enum(&'static EnumSpec, Option<u32>),
    /// A 32-bit number.
    I32,
    /// A 64-bit number.
    I64,
    /// True or false.
    Bool,
    /// A string.
    String,
    /// The name of a global.
    Symbol,
    /// The elements of the result.
    Constant,
    /// What `assume` assumes.
    Predicate,
    /// A list of attributes.
    Array,
    /// Optimisation hints.
    Hints,
    /// A list of 32-bit numbers.
    I32s,
    /// One truth value for each index, all false by default.
    Bools,
}

/// How the arguments of a region are named in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentNames {
    /// By number.
    Plain,
    /// As an induction variable and carried values.
    Loop,
    /// As left and right operands.
    Pairs,
}

/// What a terminator leaves.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    /// The operations that it can leave. If there is none, it leaves the function.
    pub targets: &'static [Opcode],
    /// The operations that may stand between it and what it leaves.
    pub through: &'static [Opcode],
}

/// A rule about the fields of an operation.
#[derive(Clone, Copy, Debug)]
pub enum OpRule {
    /// All values of the fields agree in an aspect of their types.
    Same(Aspect, &'static [Slot]),
    /// Two numbers stand in a relation.
    Compare(&'static Rule, Term, Relation, Term),
    /// The last test holds if all the others do.
    Need(&'static Rule, &'static [Test], Test),
    /// An irregular rule.
    Check(Check),
}

/// A number that a rule compares.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// This one.
    Number(i64),
    /// The one that a field holds.
    Field(Slot),
    /// The length of a list.
    Length(Slot),
    /// An aspect of the type of a field's first value.
    Aspect(Aspect, Slot),
}

/// How one number stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// `==`
    Equal,
    /// `!=`
    Unequal,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    Greater,
    /// `>=`
    AtLeast,
}

impl Relation {
    /// Whether `left` stands so to `right`.
    #[inline]
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    /// The words that stand between the two numbers.
    pub fn name(self) -> &'static str {
        match self {
            Self::Equal => "equal to",
            Self::Unequal => "other than",
            Self::Less => "less than",
            Self::AtMost => "at most",
            Self::Greater => "greater than",
            Self::AtLeast => "at least",
        }
    }
}

/// Something that two types can be compared in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// Everything.
    Type,
    /// The shape.
    Shape,
    /// The number of dimensions.
    Rank,
    /// The element type.
    Element,
    /// The kind of the element type.
    ElementKind,
    /// The kind of what the elements point to.
    Pointee,
    /// The type that it is made of.
    Inner,
    /// The mark of its pointers, or of its tensor view.
    Mark,
    /// The number of elements.
    Count,
    /// The width of an element.
    Width,
    /// The bits that all elements take in memory.
    Bits,
    /// How many values an element can take.
    Capacity,
    /// The side before the last two, or 1.
    Batch,
    /// The side before the last, or 1.
    Rows,
    /// The last side, or 1.
    Columns,
    /// How many sizes of a tensor view are known only at run time.
    DynamicSizes,
    /// How many of its strides are.
    DynamicStrides,
}

impl Aspect {
    /// Whether it is an amount, rather than something that is only equal or not.
    pub fn is_amount(self) -> bool {
        use Aspect::*;
        !matches!(self, Type | Shape | Element | ElementKind | Pointee | Inner | Mark)
    }

    /// What a message calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Type => "type",
            Self::Shape => "shape",
            Self::Rank => "rank",
            Self::Element | Self::ElementKind => "element type",
            Self::Pointee => "pointee",
            Self::Inner => "inner type",
            Self::Mark => "mark",
            Self::Count => "number of elements",
            Self::Width => "element width",
            Self::Bits => "number of bits",
            Self::Capacity => "number of different values",
            Self::Batch => "batch size",
            Self::Rows => "number of rows",
            Self::Columns => "number of columns",
            Self::DynamicSizes => "number of dynamic sizes",
            Self::DynamicStrides => "number of dynamic strides",
        }
    }
}

/// A test of an enumeration's value, of a flag, or of a value's element type.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    /// The field.
    pub field: Slot,
    /// One bit for each value, or kind of element, that passes. A flag that is set has the value 0.
    pub mask: u32,
}

impl Test {
    /// The value of a field that is absent.
    pub const ABSENT: u32 = 31;
}

/// A piece of the text of an operation or a debug node.
#[derive(Clone, Copy, Debug)]
pub enum Piece {
    /// Fixed text.
    Text(&'static str),
    /// A field.
    Field(Slot),
    /// The types of a field's values.
    Types(Slot),
    /// The type of a field's first value.
    FirstType(Slot),
    /// Pieces that are printed only if a field is present, or only if it is not.
    Group {
        /// The field. One that is empty or at its default does not count as present.
        field: Slot,
        /// Which of the two it is.
        present: bool,
        /// How many of the next pieces belong to the group.
        len: usize,
    },
    /// Irregular text.
    Custom(Custom),
}

/// Irregular text, which is a function of the printer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Custom {
    /// The arguments of the body with their types, on a new line.
    Arguments,
    /// Each carried value of a loop, with its initial value.
    Carried,
    /// The types of the indices, only once if they are all the same.
    IndexTypes,
    /// The induction variable.
    Induction,
    /// The alias of a location's file, line and column.
    Position,
    /// The sizes of a tensor view, static or not.
    Shape,
    /// The strides of a tensor view, static or not.
    Strides,
    /// The types that a tensor view is made from, where its own type does not imply them.
    ViewSources,
}

#[test]
fn no_row_has_more_fields_than_the_maximum() {
    assert!(Opcode::ALL.iter().all(|opcode| opcode.spec().fields.len() <= OpSpec::MAX_FIELDS));
}
