//! The standard streams and the exit status.

use std::io::{Read, Write};

use crate::report::Style;

/// The standard streams of one run.
pub struct Console<'a> {
    /// What the path `-` reads.
    pub stdin: &'a mut dyn Read,
    /// Where results go.
    pub stdout: Stream<'a>,
    /// Where messages for people go.
    pub stderr: Stream<'a>,
}

/// An output stream, and what is behind it.
pub struct Stream<'a> {
    /// The stream itself.
    pub writer: &'a mut dyn Write,
    /// Whether it is a terminal.
    pub terminal: bool,
    /// Whether colour is wanted.
    pub color: bool,
}

impl<'a> Stream<'a> {
    /// A stream that is no terminal.
    pub fn plain(writer: &'a mut dyn Write) -> Self {
        Self { writer, terminal: false, color: false }
    }

    pub(super) fn style(&self) -> Style {
        if self.color { Style::Colored } else { Style::Plain }
    }

    /// Writes a message. If even that fails, nobody is left to tell.
    pub(super) fn say(&mut self, text: &str) {
        _ = self.writer.write_all(text.as_bytes());
    }
}

/// How a run ended. A worse end compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Everything is valid, or the work is done.
    Success = 0,
    /// An input is invalid.
    Invalid = 1,
    /// Wrong usage, an unreadable or unwritable path, or nothing to check.
    Trouble = 2,
}
