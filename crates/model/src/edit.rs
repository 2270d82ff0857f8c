//! What the editors and builders of all formats share.

/// Where a builder puts the instructions that it makes. Each goes after the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position<Block, Instruction> {
    /// At the start of a block, after the instructions that have to come first.
    Start(Block),
    /// At the end of a block, before its terminator if it has one.
    End(Block),
    /// Directly before an instruction.
    Before(Instruction),
    /// Directly after an instruction.
    After(Instruction),
}

/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct EditError {
    /// What is wrong, for a program to match.
    pub kind: EditErrorKind,
    /// What is wrong, for a person to read.
    pub message: String,
}

/// The kind of an [`EditError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EditErrorKind {
    /// An id names nothing, something that was erased, or something of another sort than the call takes.
    NotFound,
    /// The id or the name is defined already.
    Duplicate,
    /// What is to be removed is still used.
    InUse,
    /// The instruction cannot stand at that position, or the edit cannot be made there.
    Misplaced,
    /// The operands are not those that the instruction takes.
    Operands,
    /// A value has another type than it must have, or a result type does not follow from the operands.
    Type,
    /// A number or a string has no encoding in its type.
    Literal,
    /// The format has no room for so much.
    TooLarge,
}

impl EditError {
    /// An error of a kind.
    #[cold]
    pub fn new(kind: EditErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }
}
