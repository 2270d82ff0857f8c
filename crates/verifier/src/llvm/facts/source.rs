//! The source line of what the cursor is at.

use std::sync::PoisonError;

use irkit_model::llvm::*;
use irkit_model::{Limits, SourceLocation};

use super::{Cursor, View};

impl<'a> View<'a> {
    pub fn source(&self) -> Option<SourceLocation> {
        let (_, body) = self.body?;
        let location = match self.cursor.get() {
            Cursor::Place(_) => return None,
            Cursor::Instruction(id) => body.locations[body.instructions[id].location?],
            Cursor::Record(id, position) => self.scope.location(self.record(id, position)?.location)?,
        };
        let mut source = self.scope.source_location(location)?;
        let file = self.node(self.node(location.scope)?.reference(Reference::File))?;
        let line = file.reference(Reference::Source).and_then(|text| self.line(text, location.line as usize - 1));
        source.text = line.map(|line| irkit_model::excerpt(line, Limits::QUOTED_LINE).into_owned());
        Some(source)
    }

    /// A line of an embedded source, counted from 0.
    fn line(&self, source: MetadataId, index: usize) -> Option<&'a [u8]> {
        let text = self.scope.string(source)?;
        let find_ends = || (0..=text.len()).filter(|&at| matches!(text.get(at), None | Some(b'\n'))).collect();
        let mut known = self.line_ends.lock().unwrap_or_else(PoisonError::into_inner);
        let ends: &Vec<usize> = known.entry(self.key(source)).or_insert_with(find_ends);
        let end = *ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |previous| ends[previous] + 1);
        Some(&text[start..end])
    }
}
