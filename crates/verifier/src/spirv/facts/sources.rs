//! The source text that debug info embeds.

use foldhash::HashMap;
use irkit_model::spirv::{Id, LiteralString, Lookup};
use irkit_spec::spirv::{ExtOp, ExtSet, debug_info};

use super::Facts;

impl Facts<'_> {
    /// The column just past the end of each line of a `DebugSource`.
    pub fn line_ends(&self, source: Id) -> &[u32] {
        self.lazy().line_ends.get_or_init(|| self.measure_sources()).get(&source).map_or(&[], Vec::as_slice)
    }

    fn measure_sources(&self) -> HashMap<Id, Vec<u32>> {
        let mut texts: Vec<(Id, Vec<u8>)> = Vec::new();
        for (at, instruction) in self.declarations().filter(|(_, instruction)| instruction.op.is_extended()) {
            let (import, op, first, second): (Id, ExtOp, Id, Id) = instruction.fields();
            let text = match op {
                _ if !self.ext_set(import).is_some_and(ExtSet::is_debug_info) => continue,
                debug_info::DebugSource => {
                    texts.push((instruction.result().unwrap_or_default(), Vec::new()));
                    second
                }
                debug_info::DebugSourceContinued => first,
                _ => continue,
            };
            // Finding the end of the string is the cost, so its words are counted before.
            let words: &[u32] = self.fields(text);
            let is_affordable = self.work.allows(4 * words.len(), "source text that is named again and again", at);
            if let Some((_, whole)) = texts.last_mut().filter(|_| is_affordable) {
                whole.extend_from_slice(&self.fields::<LiteralString>(text).bytes());
            }
        }
        texts.iter().map(|(id, text)| (*id, line_ends(text))).collect()
    }
}

/// A line ends with LF, CR LF or CR.
fn line_ends(text: &[u8]) -> Vec<u32> {
    let (mut ends, mut start) = (Vec::new(), 0);
    for end in memchr::memchr2_iter(b'\n', b'\r', text) {
        if text[end] == b'\r' || end == 0 || text[end - 1] != b'\r' {
            ends.push((end - start) as u32 + 1);
        }
        start = end + 1;
    }
    ends.extend((start < text.len()).then(|| (text.len() - start) as u32 + 1));
    ends
}
