//! Text on its way to a destination, and the bound on its length.

use std::io::Write;
use std::ops::{Deref, DerefMut};

use super::Text;
use crate::error::{Error, Result};

/// A [`Text`] that is handed on in large pieces, until it has used up a budget.
pub struct Output<'a> {
    pub(crate) text: Text,
    /// Without one, the text stays in the buffer, and printing stops when that is full.
    sink: Option<&'a mut dyn Write>,
    /// How many more bytes may be written.
    room: u64,
}

impl<'a> Output<'a> {
    /// How much text is gathered for one write.
    pub const CHUNK: usize = 1 << 16;

    /// An output of at most `budget` bytes. One without a `sink` is for quoting.
    pub fn new(sink: Option<&'a mut dyn Write>, budget: u64) -> Self {
        Self { text: Text::default(), sink, room: budget }
    }

    /// Lets `fill` write at most `budget` bytes to `sink`, and hands on the last of them even if it fails.
    pub fn with<E: From<Error>>(
        sink: &'a mut dyn Write,
        budget: u64,
        fill: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut out = Self::new(Some(sink), budget);
        let filled = fill(&mut out);
        filled.and(out.flush().map_err(E::from))
    }

    /// How much of the budget is left.
    pub fn room(&self) -> u64 {
        self.room
    }

    /// Hands on the text if there is much of it. Whatever can repeat without bound calls this each time.
    #[inline]
    pub fn spill(&mut self) -> Result {
        if self.text.len() < Self::CHUNK { Ok(()) } else { self.flush() }
    }

    /// Hands on the text.
    pub fn flush(&mut self) -> Result {
        self.spend(self.text.len())?;
        let written = self.sink.as_mut().ok_or_else(Self::overrun)?.write_all(&self.text);
        self.text.clear();
        Ok(written?)
    }

    /// Counts text that is kept elsewhere against the budget.
    pub fn spend(&mut self, bytes: usize) -> Result {
        let left = self.room.checked_sub(bytes as u64);
        self.room = left.unwrap_or(0);
        left.map(drop).ok_or_else(Self::overrun)
    }

    /// Hands on the text, and then `spent`, which has been counted already and is not copied.
    pub fn flush_with(&mut self, spent: &[u8]) -> Result {
        self.flush()?;
        Ok(self.sink.iter_mut().try_for_each(|sink| sink.write_all(spent))?)
    }

    fn overrun() -> Error {
        Error::too_large(
            irkit_model::Limit::TextPerByte,
            "the text would be far larger than the module, and is past the limit",
        )
    }
}

impl Deref for Output<'_> {
    type Target = Text;

    #[inline]
    fn deref(&self) -> &Text {
        &self.text
    }
}

impl DerefMut for Output<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Text {
        &mut self.text
    }
}

#[test]
fn nothing_past_the_budget_is_written() {
    let mut written = Vec::new();
    let endless = |out: &mut Output| {
        std::iter::repeat(()).try_for_each(|()| {
            out.put("word ");
            out.spill()
        })
    };
    let error = Output::with(&mut written, 200_000, endless).unwrap_err();
    std::assert_matches!(error, Error::Invalid(fault) if fault.rule.id == crate::TOO_LARGE.id);
    assert!((200_000 - Output::CHUNK..=200_000).contains(&written.len()));
}
