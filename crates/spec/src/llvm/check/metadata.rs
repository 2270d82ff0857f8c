//! The forms of metadata.

use super::Names;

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
