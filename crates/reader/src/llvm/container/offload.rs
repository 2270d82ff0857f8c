//! The containers in which compilers keep the code of GPUs.

use irkit_model::{Limits, Severity};
use nom::Parser;
use nom::bytes::complete::take;
use nom::number::complete::{le_u16, le_u32, le_u64};
use nom::sequence::preceded;

use super::piece::{Piece, Role, damaged};
use super::unpack::{Method, Packing};
use super::window::Window;
use crate::llvm::error::Result;

/// What starts a bundle, and the name of each section of a bundled object.
pub const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";

/// What `clang-offload-bundler` writes: a count, and then the offset, the size and the name of each entry.
pub fn bundle(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    const NUMBERS: u64 = 24;
    let count = window.parse(BUNDLE_MAGIC.len() as u64, 8, |bytes| le_u64(bytes))?;
    let mut entry = BUNDLE_MAGIC.len() as u64 + 8;
    let mut end = 0;
    for _ in 0..count {
        let (offset, size, name_size) = window.parse(entry, NUMBERS, |bytes| (le_u64, le_u64, le_u64).parse(bytes))?;
        let name = window.read(entry + NUMBERS, name_size)?;
        pieces.push(Piece::new(&name, offset, size, Role::File));
        entry += NUMBERS + name_size;
        end = end.max(offset.saturating_add(size));
    }
    Ok(end.max(entry))
}

/// A bundle that was compressed as a whole.
pub fn compressed_bundle(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    let (version, method) = window.parse(4, 4, |bytes| (le_u16, le_u16).parse(bytes))?;
    let word_at = |offset| window.parse(offset, 4, |bytes| le_u32(bytes)).map(u64::from);
    let long_at = |offset| window.parse(offset, 8, |bytes| le_u64(bytes));
    // Each header ends with eight bytes of a hash. The first version does not state its own size.
    let (header, total, unpacked) = match version {
        1 => (20, window.size(), word_at(8)?),
        2 => (24, word_at(8)?, word_at(12)?),
        3 => (32, long_at(8)?, long_at(16)?),
        _ => return Err(damaged(format!("version {version} of compressed offload bundles is not known"))),
    };
    let method = match method {
        0 => Some(Method::Zlib),
        1 => Some(Method::Zstandard),
        _ => None,
    };
    let size = total.checked_sub(header).ok_or_else(|| damaged("the bundle is smaller than its header"))?;
    let packing = Some(Packing { method, size: unpacked });
    pieces.push(Piece { name: None, offset: header, size, role: Role::Module, packing });
    Ok(total)
}

/// What `llvm-offload-binary` writes: images, each with a table of strings that describe it.
pub fn binary(window: &Window, pieces: &mut Vec<Piece>) -> Result<u64> {
    const ENTRY: u64 = 40;
    const BITCODE_IMAGE: u16 = 2;

    let (version, size, entries, count) = window.parse(4, 28, |bytes| (le_u32, le_u64, le_u64, le_u64).parse(bytes))?;
    // The first version has one entry, whose size stands in the place of the count, and strings without a size.
    let (count, string_entry) = match version {
        1 => (1, 16),
        2 => (count, 24),
        _ => return Err(damaged(format!("version {version} of offload binaries is not known"))),
    };
    let binary = window.slice(0, size)?;
    let entries = binary.slice(entries, count.max(1).saturating_mul(ENTRY))?;
    for index in 0..count {
        let (image_kind, (strings, string_count, offset, size)) = entries.parse(index * ENTRY, ENTRY, |bytes| {
            (le_u16, preceded(take(6u8), (le_u64, le_u64, le_u64, le_u64))).parse(bytes)
        })?;
        let strings = (0..string_count).map(|index| strings.saturating_add(index * string_entry));
        let name = target_name(&binary, strings)?;
        binary.slice(offset, size)?;
        pieces.push(Piece::new(
            &name,
            offset,
            size,
            if image_kind == BITCODE_IMAGE { Role::Module } else { Role::File },
        ));
    }
    Ok(size)
}

/// The triple and the processor of an image. Each of `strings` is the offset of a key and a value.
fn target_name(binary: &Window, strings: impl Iterator<Item = u64>) -> Result<Vec<u8>> {
    /// Real tables have a handful of strings, and any number of images may share a long one.
    const SEARCHED: usize = 16;

    let string_at = |offset| {
        let mut text = binary.after(offset).head(Limits::QUOTED_NAME as u64)?;
        text.truncate(text.iter().position(|&byte| byte == 0).unwrap_or(text.len()));
        Result::Ok(text)
    };
    let (mut triple, mut processor) = (b"image".to_vec(), Vec::new());
    for entry in strings.take(SEARCHED) {
        let (key, value) = binary.parse(entry, 16, |bytes| (le_u64, le_u64).parse(bytes))?;
        match &string_at(key)?[..] {
            b"triple" => triple = string_at(value)?,
            b"arch" => processor = string_at(value)?,
            _ => {}
        }
    }
    Ok(if processor.is_empty() { triple } else { [triple, processor].join(&b'-') })
}

/// NVIDIA does not publish this format. Most such files hold only machine code and PTX, so naming one is a warning.
pub fn nvidia_fat_binary(_: &Window, _: &mut Vec<Piece>) -> Result<u64> {
    let mut error = damaged("an NVIDIA fat binary cannot be opened, so any module in it is not checked");
    error.0.severity = Severity::Warning;
    Err(error)
}
