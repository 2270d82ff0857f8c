//! Places in a file that is text.

use std::num::NonZeroU32;

use irkit_model::{Diagnostic, Limits, Place, SourceLocation};

use crate::rules::TEXT_SYNTAX;

pub const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// The diagnostic for a fault of `text` at `offset`.
pub fn syntax_fault(text: &[u8], offset: usize, message: impl Into<String>) -> Diagnostic {
    let mut diagnostic = Diagnostic::error(&TEXT_SYNTAX, Place::at_offset(offset as u64), message);
    diagnostic.source = Some(Lines::new(text).position(offset));
    diagnostic
}

/// Finds lines by offset.
pub struct Lines<'a> {
    text: &'a [u8],
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let first = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let later = text.iter().enumerate().filter(|(_, byte)| **byte == b'\n').map(|(at, _)| at + 1);
        Self { text, starts: [first].into_iter().chain(later).collect() }
    }

    /// The line that holds `offset`, as a location in the input itself.
    pub fn line(&self, offset: usize) -> SourceLocation {
        let line = self.starts.partition_point(|&start| start <= offset).max(1);
        let start = self.starts[line - 1];
        let end = self.starts.get(line).copied().unwrap_or(self.text.len());
        // A whole module may stand on one line, whose start would not show the fault.
        let is_short = end - start <= Limits::QUOTED_LINE;
        let text = is_short.then(|| String::from_utf8_lossy(&self.text[start..end]).trim_end().into());
        SourceLocation { file: String::new(), directory: None, line: line as u32, column: None, text }
    }

    /// As [`Self::line`], with the column.
    pub fn position(&self, offset: usize) -> SourceLocation {
        let line = self.line(offset);
        let start = self.starts[line.line as usize - 1];
        let before = String::from_utf8_lossy(&self.text[start..offset.clamp(start, self.text.len())]);
        SourceLocation { column: NonZeroU32::new(before.chars().count() as u32 + 1), ..line }
    }
}
