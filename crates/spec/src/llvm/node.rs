//! The vocabulary of the rows that describe debug-info nodes.
//!
//! A node has one list of references and one of numbers. Its kind gives each field a slot in one of them.

use super::metadata::{NODES, NUMBERS, REFERENCES};
use super::{Era, NodeKind, Number, Reference};

/// What is known about a kind of node.
#[derive(Debug)]
pub struct NodeDef {
    /// Its spelling.
    pub name: &'static str,
    /// The code of its record.
    pub code: u32,
    /// The field in each slot for a reference.
    pub references: &'static [Reference],
    /// The field in each slot for a number.
    pub numbers: &'static [Number],
    /// The value of each number where a record does not give it.
    pub defaults: &'static [u64],
    /// Its records, the current one first.
    pub layouts: &'static [NodeLayout],
    /// The fields of its text.
    pub text: &'static [TextField],
    pub(super) reference_slots: [u8; REFERENCES],
    pub(super) number_slots: [u8; NUMBERS],
}

const ABSENT: u8 = u8::MAX;

#[inline]
const fn present(slot: u8) -> Option<usize> {
    if slot == ABSENT { None } else { Some(slot as usize) }
}

impl NodeDef {
    /// A kind of node that is only a list of references.
    pub(super) const fn list(name: &'static str) -> Self {
        let (reference_slots, number_slots) = ([ABSENT; REFERENCES], [ABSENT; NUMBERS]);
        Self {
            name,
            code: 0,
            references: &[],
            numbers: &[],
            defaults: &[],
            layouts: &[],
            text: &[],
            reference_slots,
            number_slots,
        }
    }
}

impl NodeKind {
    /// What is known about the kind.
    #[inline]
    pub const fn definition(self) -> &'static NodeDef {
        &NODES[self as usize]
    }

    /// The slot of a reference, if this kind has the field.
    #[inline]
    pub const fn reference_slot(self, field: Reference) -> Option<usize> {
        present(self.definition().reference_slots[field as usize])
    }

    /// The slot of a number, if this kind has the field.
    #[inline]
    pub const fn number_slot(self, field: Number) -> Option<usize> {
        present(self.definition().number_slots[field as usize])
    }
}

/// One form of a node's record. The first operand is a header, whose lowest bit says `distinct`.
#[derive(Debug)]
pub struct NodeLayout {
    /// The first release that wrote it.
    pub since: Era,
    /// The bits of the header that tell this form from others.
    pub mask: u64,
    /// Their value.
    pub header: u64,
    /// The fewest operands, with the header.
    pub min: usize,
    /// The most operands, with the header.
    pub max: usize,
    /// The slot of the number that is bit 1 of the header.
    pub header_bit: Option<u8>,
    /// Where each operand after the header goes.
    pub slots: &'static [Slot],
    /// Where any further operands go.
    pub rest: Rest,
    /// Where the operands after a [`Rest::Fraction`] go.
    pub last_slots: &'static [Slot],
    /// The release that added each of `slots` and `last_slots`.
    pub slots_since: &'static [Era],
    /// The references that only other layouts of the kind store.
    pub absent_references: &'static [u8],
    /// The numbers that only other layouts of the kind store.
    pub absent_numbers: &'static [u8],
}

/// Where an operand of a node's record goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Nowhere.
    Unused,
    /// To this reference. The operand is an id plus one, or zero for null.
    Reference(u8),
    /// To this reference. The operand is an id.
    Required(u8),
    /// To this number.
    Number(u8),
    /// To some bits of a number: its slot, their shift and their width.
    Bits(u8, u8, u8),
}

/// Where the operands after the last slot go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// There are none.
    None,
    /// LLVM passes over them.
    Ignored,
    /// After the references that have a slot.
    References,
    /// After the numbers that have a slot.
    Numbers,
    /// The same, for two integers. Each follows a word with its count of words in the upper half.
    Fraction,
}

/// A field of a node's text.
#[derive(Debug)]
pub struct TextField {
    /// The label, with its colon and space.
    pub label: &'static str,
    /// The slot of the reference that it shows.
    pub reference: Option<u8>,
    /// The slot of the number that it shows.
    pub number: Option<u8>,
    /// How it is shown.
    pub format: TextFormat,
    /// The value, zero for null, at which the field is left out.
    pub omitted: Option<u64>,
    /// Whether a text has to give the field.
    pub need: Need,
    /// The most bits that its number may have in a text.
    pub bits: u8,
    /// The release that added it to the newest layout.
    pub since: Era,
}

/// What a text has to say of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It may leave the field out.
    Nothing,
    /// It gives the field.
    Present,
    /// It gives the field, and not as `null`.
    NonNull,
}

/// How a field of a node is shown.
#[derive(Clone, Copy, Debug)]
pub enum TextFormat {
    /// As any metadata.
    Node,
    /// As a quoted string.
    String,
    /// As a quoted string, which is left out only if it is null.
    PresentString,
    /// In decimal.
    Number,
    /// As a signed 32-bit number.
    Signed,
    /// In decimal, less one.
    LessOne,
    /// As `true` or `false`.
    Bool,
    /// By the name that the first function gives, and in decimal if it gives none. The second is its inverse.
    Named(fn(u32) -> Option<&'static str>, fn(&[u8]) -> Option<u32>),
    /// As `DIFlag` names.
    Flags,
    /// As `DISPFlag` names.
    SubprogramFlags,
    /// Unsigned if it is a constant, and otherwise as metadata.
    Size,
    /// Signed if it is a constant, and otherwise as metadata.
    Bound,
    /// Signed if it is a constant expression, and otherwise as metadata.
    GenericBound,
    /// As a list of the references without a slot.
    Rest,
    /// As the value of an enumerator.
    Enumerator,
    /// As the factor, or the numerator and denominator, of a fixed-point type.
    Scale,
    /// As the kind and the value of a checksum.
    Checksum,
    /// As the five fields of pointer authentication.
    PointerAuth,
    /// As a language, or as a language's name and version.
    Language,
    /// In decimal, and even if zero when the subprogram is virtual.
    VirtualIndex,
}
