//! Why a file cannot be split into instructions.

use std::num::NonZeroU32;

use irkit_spec::spirv::{Op, rules};

use crate::Error;

/// What a reader expected, and what it found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Damage {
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

impl Damage {
    #[cold]
    pub(super) fn at(self, offset: u64, instruction: Option<NonZeroU32>) -> Error {
        let rule =
            if let Self::ShortHeader | Self::Magic(_) = self { &rules::BINARY_HEADER } else { &rules::BINARY_FRAMING };
        let mut error = Error::new(rule, offset, self.to_string());
        error.0.place.instruction = instruction;
        error
    }
}
