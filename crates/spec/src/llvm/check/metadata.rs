//! Conditions on attachments, named metadata and module flags.

use super::{AnyOf, AttachmentCheck, GlobalCheck, Names, Row, Traits};
use crate::llvm::Opcode;

/// The operands of a metadata tuple.
#[derive(Debug)]
pub struct Shape {
    /// Its position among the rows, which tells it from the others.
    pub position: u8,
    /// How a message describes it.
    pub text: &'static str,
    /// The first operands.
    pub items: &'static [Item],
    /// How many of those every such tuple has.
    pub required: usize,
    /// Any further ones.
    pub rest: Option<Item>,
}

/// An operand of a [`Shape`].
#[derive(Clone, Copy, Debug)]
pub enum Item {
    /// Anything, even null.
    Any,
    /// Any node.
    Node,
    /// A string.
    String,
    /// A string that is not empty.
    Name,
    /// One of these strings.
    Words(Names),
    /// An integer.
    Int,
    /// An integer that is not negative.
    Natural,
    /// An integer of this many bits.
    Bits(u32),
    /// An integer from the first number to the second, and how a message describes that.
    Within(u64, u64, &'static str),
    /// A constant or a global.
    Constant,
    /// A constant pointer.
    Pointer,
    /// A function, after any pointer casts and aliases.
    Function,
    /// No operand.
    Null,
    /// The tuple that it is an operand of.
    Itself,
    /// A distinct node without operands.
    Group,
    /// A tuple of this shape.
    Tuple(&'static Shape),
    /// One of two items.
    Either(&'static Item, &'static Item),
    /// Both of two items.
    Both(&'static Item, &'static Item),
}

/// What a rule demands of the attachment of an instruction.
#[derive(Debug)]
pub enum AttachmentDemand {
    /// The instruction has one of these opcodes.
    Instruction(&'static [Opcode]),
    /// The type of its result is in this set.
    Result(&'static AnyOf<Traits>),
    /// The node has this form.
    Node(Item),
    /// An irregular rule holds.
    Check(AttachmentCheck),
}

/// What a rule demands of the attachment of a global.
#[derive(Debug)]
pub enum GlobalDemand {
    /// The node has this form.
    Node(Item),
    /// An irregular rule holds.
    Check(GlobalCheck),
}

/// The conditions on one kind of attachment of a global.
#[derive(Debug)]
pub struct GlobalRule {
    /// The name of the kind.
    pub kind: &'static str,
    /// Which attachments of that kind LLVM looks at.
    pub reach: Reach,
    /// The conditions.
    pub demands: &'static [(Row, GlobalDemand)],
}

/// Which attachments a [`GlobalRule`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// All of them.
    All,
    /// The first that a global has.
    First,
    /// Those of functions.
    Functions,
}

/// The form of each node of some named metadata.
#[derive(Debug)]
pub struct NamedRule {
    /// Where it is stated.
    pub row: Row,
    /// The names of the lists.
    pub names: Names,
    /// The form.
    pub item: Item,
}

/// A part of a module flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlagPart {
    /// How the linker merges it.
    Behaviour,
    /// Its value.
    Value,
}

/// The form of a part of some module flags.
#[derive(Debug)]
pub struct FlagRule {
    /// Where it is stated.
    pub row: Row,
    /// The names of the flags.
    pub names: Names,
    /// The part.
    pub part: FlagPart,
    /// Its form.
    pub item: Item,
}
