//! Where one bitcode file ends, if others may follow it.

use irkit_model::Format;
use irkit_model::llvm::bitstream::{AbbreviationId, MAGIC, WRAPPER_MAGIC};
use nom::Parser;
use nom::bytes::complete::take;
use nom::number::complete::le_u32;
use nom::sequence::preceded;

use super::kind::Kind;
use super::piece::Role;
use super::window::Window;
use crate::llvm::error::Result;

/// The size of the bitcode file that starts the window. Damage stays within it, for the reader to report.
pub fn size(window: &Window, role: Role) -> Result<u64> {
    let is_wrapped = window.head(4)? == WRAPPER_MAGIC;
    if !is_wrapped && role != Role::Section {
        // LLVM refuses a bare stream with anything after it.
        return Ok(window.size());
    }
    let end = if is_wrapped { wrapper_end(window) } else { blocks_end(window) };
    let Some(end) = end.filter(|&end| end <= window.size()) else { return Ok(window.size()) };
    let rest = window.after(end).without_padding()?;
    let is_followed = matches!(Kind::at(&rest)?, Some(Kind::Module(Format::Llvm)));
    // The reader does not look past a wrapper's stream, so in a section the search has to.
    let ends_here = is_followed || role == Role::Section && (is_wrapped || rest.size() == 0);
    Ok(if ends_here { end } else { window.size() })
}

fn wrapper_end(window: &Window) -> Option<u64> {
    const HEADER: u64 = 20;
    // The offset and the size of the stream follow the magic number and a version.
    let (offset, size) = window.parse(0, HEADER, |bytes| preceded(take(8u8), (le_u32, le_u32)).parse(bytes)).ok()?;
    Some(HEADER.max(u64::from(offset) + u64::from(size)))
}

/// At the top level, a block starts with a word whose lowest two bits are its id, and a word with its length.
fn blocks_end(window: &Window) -> Option<u64> {
    let mut end = MAGIC.len() as u64;
    while let Ok((first, words)) = window.parse(end, 8, |bytes| (le_u32, le_u32).parse(bytes))
        && AbbreviationId(first & 0b11) == AbbreviationId::ENTER
    {
        end += 8 + 4 * u64::from(words);
    }
    (end > MAGIC.len() as u64).then_some(end)
}
