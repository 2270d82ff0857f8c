//! The plain form of each instruction, in which it needs no decoding.

/// The words of an instruction that has no rare operand. They fit the grammar, and a shader can use each enumerant in them.
///
/// Positions count from the word after the opcode's.
#[derive(Clone, Copy, Debug)]
pub struct PlainForm {
    /// The fewest words. It is above [`Self::most`] if the instruction has no plain form.
    pub fewest: u16,
    /// The most words, without the literal of an enumerant.
    pub most: u16,
    /// The position of the first id that it uses, other than its result type.
    pub first_id: u16,
    /// The position after the last such id.
    pub ids_end: u16,
    /// What else must hold.
    pub detail: Detail,
}

/// The one operand of a [`PlainForm`] that not every word suits.
#[derive(Clone, Copy, Debug)]
pub enum Detail {
    /// There is none.
    None,
    /// An enumerant that every version has.
    Enumerant {
        /// Its position.
        at: u16,
        /// The values that have no operand, as bits.
        bare: u64,
        /// The values that one integer follows, which ends the instruction.
        with_literal: u64,
    },
    /// A string from this position to the end.
    String(u16),
    /// A number of the result type, in one word.
    Number,
    /// The ids come in pairs.
    Pairs,
    /// The number of an extended instruction, and then the operands that its set gives it.
    Call,
}

pub(super) const fn form(fewest: u16, most: u16, first_id: u16, ids_end: u16, detail: Detail) -> PlainForm {
    PlainForm { fewest, most, first_id, ids_end, detail }
}
