//! Metal's libraries, which list a module for each function.

use nom::bytes::complete::{tag, take};
use nom::multi::{length_data, many_till};
use nom::number::complete::{le_u16, le_u32, le_u64};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::piece::{Piece, Role, damaged};
use super::unpack::{Method, Packing};
use super::window::Window;
use crate::llvm::error::Result;

/// The header ends with the offset and the size of each of four lists.
const LISTS_OFFSET: u64 = 24;

/// A compressed module starts with this, and with its size as stored and as unpacked.
const PACKED_MAGIC: &[u8] = b"\x1B\xC7\xD0\x0E";
const PACKED_HEADER: u64 = 12;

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

    // The functions of a dynamic library share one module, which then has the name of the first.
    places.sort_by_key(|&(_, offset, size)| (offset, size));
    places.dedup_by_key(|&mut (_, offset, size)| (offset, size));
    for (index, (name, offset, size)) in places.iter().enumerate() {
        // Old libraries state no size, so there a module reaches to the next one.
        let next = places.get(index + 1).map_or(module_list.size(), |&(_, start, _)| start);
        let piece = Piece::new(name, modules + offset, size.unwrap_or(next - offset), Role::Module);
        pieces.push(with_packing(window, piece));
    }
    Ok(window.size())
}

/// The piece as compressed data, if it starts as such.
fn with_packing(window: &Window, piece: Piece) -> Piece {
    let sizes =
        window.parse(piece.offset, PACKED_HEADER, |bytes| preceded(tag(PACKED_MAGIC), (le_u32, le_u32)).parse(bytes));
    let Ok((stored, unpacked)) = sizes else { return piece };
    let packing = Some(Packing { method: Some(Method::Bzip2), size: unpacked.into() });
    Piece { offset: piece.offset + PACKED_HEADER, size: stored.into(), packing, ..piece }
}

/// An entry starts with its own size.
fn tags(entry: &[u8]) -> IResult<&[u8], Vec<Tag<'_>>> {
    let tags = many_till((take(4u8), length_data(le_u16)), tag(&b"ENDT"[..]));
    preceded(le_u32, tags).map(|(tags, _)| tags).parse(entry)
}
