//! Files that hold whole other files: archives and Apple's universal files.

use nom::number::complete::be_u32;
use object::macho::{FatArch32, FatArch64};
use object::read::archive::ArchiveFile;
use object::read::macho::{FatArch, MachOFatFile};

use super::piece::{Piece, Role, damaged};
use super::window::Window;
use crate::llvm::error::Result;

pub fn members(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    let cache = window.cache();
    let archive = ArchiveFile::parse(&cache).map_err(damaged)?;
    if archive.is_thin() {
        return Err(damaged("a thin archive only names its members: give those files themselves"));
    }
    for member in archive.members() {
        let member = member.map_err(damaged)?;
        let (offset, size) = member.file_range();
        let is_named_as_module = [&b".bc"[..], b".spv", b".tileirbc"].iter().any(|end| member.name().ends_with(end));
        pieces.push(Piece::new(
            member.name(),
            offset,
            size,
            if is_named_as_module { Role::Module } else { Role::File },
        ));
    }
    Ok(window.size())
}

pub fn universal_32(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    /// A Java class file has the same magic number, and its version in the place of the count.
    const OLDEST_JAVA_VERSION: u32 = 45;

    if window.parse(4, 4, |bytes| be_u32(bytes))? >= OLDEST_JAVA_VERSION {
        return Ok(window.size());
    }
    slices::<FatArch32>(window, pieces)
}

pub fn universal_64(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    slices::<FatArch64>(window, pieces)
}

fn slices<Slice: FatArch>(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    let cache = window.cache();
    for slice in MachOFatFile::<Slice>::parse(&cache).map_err(damaged)?.arches() {
        let (offset, size) = slice.file_range();
        pieces.push(Piece::new(format!("{:?}", slice.architecture()).as_bytes(), offset, size, Role::File));
    }
    Ok(window.size())
}
