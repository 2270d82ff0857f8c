//! Metal's libraries, which have a module for each function.

use nom::bytes::complete::{tag, take};
use nom::multi::{length_data, many_till};
use nom::number::complete::{le_u16, le_u32, le_u64};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::piece::{Piece, Role, damaged};
use super::window::Window;
use crate::llvm::error::Result;

/// The header ends with the offset and the size of each of four lists.
const LISTS_OFFSET: u64 = 24;

/// The four letters of a tag, and its value.
type Tag<'a> = (&'a [u8], &'a [u8]);

pub fn functions(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    // Two lists of metadata stand between the functions and their modules.
    let (functions, _, modules, modules_size) =
        window.parse(LISTS_OFFSET, 64, |bytes| (le_u64, take(40u8).map(drop), le_u64, le_u64).parse(bytes))?;
    let module_list = window.slice(modules, modules_size)?;
    let count = window.parse(functions, 4, |bytes| le_u32(bytes))?;

    let mut entry = functions + 4;
    let mut places = Vec::new();
    for _ in 0..count {
        let size = window.parse(entry, 4, |bytes| le_u32(bytes))?;
        let bytes = window.read(entry, size.into())?;
        let (_, tags) = tags(&bytes).map_err(|_| damaged("an entry of the list of functions is malformed"))?;
        let value = |name: &[u8]| tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1);
        let number = |name, index| value(name)?.as_chunks().0.get(index).copied().map(u64::from_le_bytes);
        // The offset of the module follows those of the two kinds of metadata.
        let offset = number(b"OFFT", 2).filter(|&offset| offset <= modules_size);
        let offset = offset.ok_or_else(|| damaged("a function does not say where its module is"))?;
        let name = value(b"NAME").unwrap_or_default();
        places.push((name.strip_suffix(b"\0").unwrap_or(name).to_vec(), offset, number(b"MDSZ", 0)));
        entry += u64::from(size);
    }

    // Old libraries state no size, so there a module reaches to the next one.
    let mut starts: Vec<_> = places.iter().map(|&(_, offset, _)| offset).collect();
    starts.sort_unstable();
    for (name, offset, size) in places {
        let next = starts.get(starts.partition_point(|&start| start <= offset));
        let size = size.unwrap_or(next.unwrap_or(&module_list.size()) - offset);
        pieces.push(Piece::new(&name, modules + offset, size, Role::Module));
    }
    Ok(window.size())
}

/// An entry starts with its own size.
fn tags(entry: &[u8]) -> IResult<&[u8], Vec<Tag<'_>>> {
    let tags = many_till((take(4u8), length_data(le_u16)), tag(&b"ENDT"[..]));
    preceded(le_u32, tags).map(|(tags, _)| tags).parse(entry)
}
