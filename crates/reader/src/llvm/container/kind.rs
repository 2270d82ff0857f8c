//! Telling from its first bytes what a file is.

use irkit_model::Format;

use super::piece::Piece;
use super::window::Window;
#[cfg(feature = "object")]
use super::{archive, sections};
use super::{dxbc, metallib, offload};
use crate::llvm::error::Result;

/// Adds the pieces of the container that starts a window to a list, and gives the size of the container.
///
/// If it fails, the list keeps the pieces that came before the damage.
pub type Lister = fn(&Window, &mut Vec<Piece>) -> Result<u64>;

#[derive(Clone, Copy)]
pub enum Kind {
    Module(Format),
    Container(Lister),
}

/// How many bytes tell the kind.
pub const MAGIC_BYTES: u64 = 32;

const CONTAINERS: &[(&[u8], Lister)] = &[
    (b"DXBC", dxbc::parts),
    (b"MTLB", metallib::functions),
    (offload::BUNDLE_MAGIC, offload::bundle),
    (b"CCOB", offload::compressed_bundle),
    (b"\x10\xFF\x10\xAD", offload::binary),
    (b"\x50\xED\x55\xBA", offload::nvidia_fat_binary),
];

#[cfg(feature = "object")]
const OBJECTS: &[(&[u8], Lister)] = &[
    (b"!<arch>\n", archive::members),
    (b"!<thin>\n", archive::members),
    (&object::archive::AIX_BIG_MAGIC, archive::members),
    (&object::archive::ZOS_MAGIC, archive::members),
    (b"\xCA\xFE\xBA\xBE", archive::universal_32),
    (b"\xCA\xFE\xBA\xBF", archive::universal_64),
    (b"\x7FELF\x01", sections::elf_32),
    (b"\x7FELF\x02", sections::elf_64),
    (b"\xCE\xFA\xED\xFE", sections::mach_o_32),
    (b"\xFE\xED\xFA\xCE", sections::mach_o_32),
    (b"\xCF\xFA\xED\xFE", sections::mach_o_64),
    (b"\xFE\xED\xFA\xCF", sections::mach_o_64),
    (b"\0asm\x01\0\0\0", sections::webassembly),
    (b"MZ", sections::portable_executable),
    (b"\0\0\xFF\xFF\x02\0", sections::big_coff),
];

#[cfg(not(feature = "object"))]
const OBJECTS: &[(&[u8], Lister)] = &[];

impl Kind {
    pub fn of(start: &[u8]) -> Option<Self> {
        if let Some(format) = Format::detect(start) {
            return Some(Self::Module(format));
        }
        if let Some(&(_, lister)) = CONTAINERS.iter().chain(OBJECTS).find(|(magic, _)| start.starts_with(magic)) {
            return Some(Self::Container(lister));
        }
        // A COFF object starts with the number of its processor.
        #[cfg(feature = "object")]
        if object::FileKind::parse(start) == Ok(object::FileKind::Coff) {
            return Some(Self::Container(sections::coff));
        }
        None
    }

    pub fn at(window: &Window) -> Result<Option<Self>> {
        Ok(Self::of(&window.head(MAGIC_BYTES)?))
    }
}
