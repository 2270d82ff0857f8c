//! The sections of object files that hold modules.
//!
//! Only the tables of sections are read. `object::File` would read the symbols too, and all of a WebAssembly file.

use object::read::Bytes;
use object::read::coff::{CoffHeader, SectionTable};
use object::read::elf::{CompressionHeader, FileHeader, SectionHeader};
use object::read::macho::{MachHeader, Section, Segment};
use object::read::pe::ImageNtHeaders;
use object::{Endianness, FileKind, ReadRef, elf, macho, pe};

use super::offload::BUNDLE_MAGIC;
use super::piece::{Piece, Role, damaged};
use super::unpack::{Method, Packing};
use super::window::Window;
use crate::llvm::error::Result;

const SECTIONS: &[&[u8]] = &[
    b".llvmbc",
    b".llvm.lto",
    b"__bitcode",
    b"__bundle",
    b".llvm.offloading",
    b".hip_fatbin",
    b".nv_fatbin",
    b"__nv_relfatbin",
    // A linked Windows program keeps only eight letters of a name.
    b".llvm.lt",
    b".llvm.of",
    b".hip_fat",
    b".nv_fatb",
];

/// No section of interest has a longer name.
const LONGEST_NAME: u64 = 128;

/// The name that starts `text`, as far as it can matter. Any number of sections may share a very long one.
fn clipped_name(text: &[u8]) -> &[u8] {
    let length = text.iter().take(LONGEST_NAME as usize).take_while(|&&byte| byte != 0).count();
    &text[..length]
}

/// What a section of this name holds, if it may hold a module.
fn role_of(name: &[u8]) -> Option<Role> {
    if SECTIONS.contains(&name) { Some(Role::Section) } else { name.starts_with(BUNDLE_MAGIC).then_some(Role::File) }
}

pub fn elf_32(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    elf::<elf::FileHeader32<Endianness>>(&window.cache(), pieces).map_err(damaged).map(|()| window.size())
}

pub fn elf_64(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    elf::<elf::FileHeader64<Endianness>>(&window.cache(), pieces).map_err(damaged).map(|()| window.size())
}

fn elf<'a, Header: FileHeader>(file: impl ReadRef<'a>, pieces: &mut Vec<Piece>) -> object::Result<()> {
    let header = Header::parse(file)?;
    let endian = header.endian()?;
    let table = header.section_headers(endian, file)?;
    if table.is_empty() {
        return Ok(());
    }
    let names =
        header.sections(endian, file)?.section(header.section_strings_index(endian, file)?)?.data(endian, file)?;
    for section in table {
        let name = clipped_name(names.get(section.sh_name(endian) as usize..).unwrap_or_default());
        let Some((role, (offset, size))) = role_of(name).zip(section.file_range(endian)) else { continue };
        pieces.push(match section.compression(endian, file)? {
            None => Piece::new(name, offset, size, role),
            Some((header, offset, size)) => {
                let method = match header.ch_type(endian) {
                    elf::ELFCOMPRESS_ZLIB => Some(Method::Zlib),
                    elf::ELFCOMPRESS_ZSTD => Some(Method::Zstandard),
                    _ => None,
                };
                let packing = Some(Packing { method, size: header.ch_size(endian).into() });
                Piece { packing, ..Piece::new(name, offset, size, role) }
            }
        });
    }
    Ok(())
}

pub fn mach_o_32(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    mach_o::<macho::MachHeader32<Endianness>>(&window.cache(), pieces).map_err(damaged).map(|()| window.size())
}

pub fn mach_o_64(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    mach_o::<macho::MachHeader64<Endianness>>(&window.cache(), pieces).map_err(damaged).map(|()| window.size())
}

fn mach_o<'a, Header: MachHeader>(file: impl ReadRef<'a>, pieces: &mut Vec<Piece>) -> object::Result<()> {
    let header = Header::parse(file, 0)?;
    let endian = header.endian()?;
    let mut commands = header.load_commands(endian, file, 0)?;
    while let Some(command) = commands.next()? {
        let Some((segment, table)) = Header::Segment::from_command(command)? else { continue };
        for section in segment.sections(endian, table)? {
            // A file of debug symbols lists the sections of its program, at offset 0 and without their content.
            let offset = u64::from(section.offset(endian));
            let range = section.file_range(endian, offset).filter(|_| offset != 0);
            if let Some((role, (offset, size))) = role_of(section.name()).zip(range) {
                pieces.push(Piece::new(section.name(), offset, size, role));
            }
        }
    }
    Ok(())
}

pub fn coff(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    coff_object::<pe::ImageFileHeader>(window, pieces)
}

pub fn big_coff(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    coff_object::<pe::AnonObjectHeaderBigobj>(window, pieces)
}

fn coff_object<Header: CoffHeader>(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    let cache = window.cache();
    let mut offset = 0;
    // The magic number is so short that any file may start with it. Only a table with a likely name makes an object.
    if let Ok(header) = Header::parse(&cache, &mut offset)
        && let Ok(table) = header.sections(&cache, offset)
        && table.iter().next().is_some_and(|first| matches!(first.name[0], b'.' | b'/'))
    {
        coff_sections(window, header, table, |section| section.coff_file_range(), pieces)?;
    }
    Ok(window.size())
}

pub fn portable_executable(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    match FileKind::parse(&window.cache()) {
        Ok(FileKind::Pe32) => image::<pe::ImageNtHeaders32>(window, pieces)?,
        Ok(FileKind::Pe64) => image::<pe::ImageNtHeaders64>(window, pieces)?,
        // Any file may start with "MZ".
        _ => {}
    }
    Ok(window.size())
}

fn image<Headers: ImageNtHeaders>(window: &Window, pieces: &mut Vec<Piece>) -> Result<()> {
    let cache = window.cache();
    let mut offset = pe::ImageDosHeader::parse(&cache).map_err(damaged)?.nt_headers_offset().into();
    let (headers, _) = Headers::parse(&cache, &mut offset).map_err(damaged)?;
    let table = headers.sections(&cache, offset).map_err(damaged)?;
    coff_sections(window, headers.file_header(), table, |section| Some(section.pe_file_range()), pieces)
}

fn coff_sections<Header: CoffHeader>(
    window: &Window,
    header: &Header,
    table: SectionTable,
    range_of: impl Fn(&pe::ImageSectionHeader) -> Option<(u32, u32)>,
    pieces: &mut Vec<Piece>,
) -> Result<()> {
    // Long names stand in a table that follows the symbols.
    let symbols_size = u64::from(header.number_of_symbols()) * size_of::<Header::SymbolBytes>() as u64;
    let strings_offset = u64::from(header.pointer_to_symbol_table()) + symbols_size;
    for section in table.iter() {
        let name = match section.name_offset().map_err(damaged)? {
            None => section.raw_name().to_vec(),
            Some(offset) => {
                let offset = strings_offset + u64::from(offset);
                window.slice(offset, 1)?;
                clipped_name(&window.after(offset).head(LONGEST_NAME)?).to_vec()
            }
        };
        if let Some((role, (offset, size))) = role_of(&name).zip(range_of(section)) {
            pieces.push(Piece::new(&name, offset.into(), size.into(), role));
        }
    }
    Ok(())
}

/// Each section has an id and a size. A custom one goes on with its name.
pub fn webassembly(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    const CUSTOM: u8 = 0;
    let malformed = || damaged("a WebAssembly section is cut short or malformed");

    let mut start = 8;
    while start < window.size() {
        let header = window.after(start).head(LONGEST_NAME)?;
        let mut rest = Bytes(&header[1..]);
        let position = |rest: &Bytes| start + (header.len() - rest.len()) as u64;
        let size = rest.read_uleb128().map_err(|()| malformed())?;
        let end = position(&rest).checked_add(size).filter(|&end| end <= window.size()).ok_or_else(malformed)?;
        if header[0] == CUSTOM
            && let Ok(name_size) = rest.read_uleb128()
            && let Ok(Bytes(name)) = rest.read_bytes(name_size as usize)
            && let Some(role) = role_of(name)
        {
            let offset = position(&rest);
            pieces.push(Piece::new(name, offset, end.checked_sub(offset).ok_or_else(malformed)?, role));
        }
        start = end;
    }
    Ok(window.size())
}
