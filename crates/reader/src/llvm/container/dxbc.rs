//! DirectX's container, in which DXIL is bitcode.

use nom::Parser;
use nom::bytes::complete::{tag, take};
use nom::number::complete::le_u32;
use nom::sequence::preceded;

use super::piece::{Piece, Role};
use super::window::Window;
use crate::llvm::error::Result;

/// The count of parts follows the magic number, a digest, a version and the size.
const COUNT_OFFSET: u64 = 28;
/// A part starts with its name and its size.
const PART_HEADER: u64 = 8;
/// In a part that holds a program, the header of the bitcode follows the shader model and a size.
const BITCODE_HEADER_OFFSET: u64 = PART_HEADER + 8;

pub fn parts(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    let word_at = |offset| window.parse(offset, 4, |bytes| le_u32(bytes)).map(u64::from);
    for index in 1..=word_at(COUNT_OFFSET)? {
        let start = word_at(COUNT_OFFSET + 4 * index)?;
        let name = window.read(start, 4)?;
        let part = window.slice(start, PART_HEADER + word_at(start + 4)?)?;
        let stream = part.parse(BITCODE_HEADER_OFFSET, 16, |bytes| {
            preceded((tag(&b"DXIL"[..]), take(4u8)), (le_u32, le_u32)).parse(bytes)
        });
        let (offset, size) = match &name[..] {
            b"DXIL" | b"ILDB" => stream?,
            // An old STAT part holds numbers, and no program.
            b"STAT" if let Ok(stream) = stream => stream,
            _ => continue,
        };
        let offset = BITCODE_HEADER_OFFSET + u64::from(offset);
        part.slice(offset, size.into())?;
        pieces.push(Piece::new(&name, start + offset, size.into(), Role::Module));
    }
    Ok(window.size())
}
