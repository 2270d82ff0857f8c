//! Why a file cannot be split into instructions.

use std::num::NonZeroU32;

use irkit_model::{Diagnostic, Place};
use irkit_spec::spirv::{Op, rules};

/// Damage to a file, with its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at byte {offset}: {kind}")]
pub struct Error {
    /// Bytes from the start of the file.
    pub offset: u64,
    /// The instruction that is damaged, counted from 1.
    pub instruction: Option<NonZeroU32>,
    /// What was expected there.
    pub kind: ErrorKind,
}

/// What a reader expected, and what it found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file ends within the header.
    #[error("expected a header of 20 bytes, but the file ends")]
    ShortHeader,
    /// The file starts with this word instead of the magic number.
    #[error("expected the SPIR-V magic number 0x07230203, found {0:#010x}")]
    Magic(u32),
    /// This many bytes follow the last whole word.
    #[error("expected a whole word, but the file ends after {0} more byte(s)")]
    PartialWord(u8),
    /// An instruction claims to have no words.
    #[error("expected a word count of at least 1, but {0} states 0")]
    ZeroWordCount(Op),
    /// An instruction reaches past the end of the file.
    #[error("expected the {stated} words that {op} states, but the file ends after {left}")]
    Truncated {
        /// Its opcode.
        op: Op,
        /// Its word count.
        stated: u16,
        /// The words that are there.
        left: u16,
    },
    /// The file has 2^32 words or more.
    #[error("expected a module of less than 16 GiB")]
    TooLarge,
}

impl From<Error> for Diagnostic {
    fn from(Error { offset, instruction, kind }: Error) -> Self {
        let rule = match kind {
            ErrorKind::ShortHeader | ErrorKind::Magic(_) => &rules::BINARY_HEADER,
            _ => &rules::BINARY_FRAMING,
        };
        Diagnostic::error(rule, Place { offset, function: None, instruction }, kind.to_string())
    }
}
