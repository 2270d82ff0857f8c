//! Telling from its content what a file is.

use irkit_model::Format;

use super::{formats, hex};

/// What a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// A binary module.
    Binary(Format),
    /// An archive, an object file or another container, which need not hold any module.
    Container,
    /// Assembly text.
    Text(Format),
    /// A binary module that is spelled in hexadecimal, as in a C header.
    Hexadecimal(Format),
}

/// What a file is, judged by its content. For a binary file, the first 32 bytes are enough.
pub fn detect(start: &[u8]) -> Option<FileKind> {
    if let Some(format) = Format::detect(start) {
        return Some(FileKind::Binary(format));
    }
    #[cfg(feature = "llvm")]
    if irkit_reader::llvm::may_hold_bitcode(start) {
        return Some(FileKind::Container);
    }
    formats::of_text(start).map(FileKind::Text).or_else(|| hex::format(start).map(FileKind::Hexadecimal))
}
