//! Saying what a file seems to be when it is in none of the formats.

use irkit_model::{Diagnostic, Format, Place};

use super::formats;
use crate::rules::UNKNOWN_FORMAT;

/// How much of a text is searched for a telling phrase.
const SEARCHED_BYTES: usize = 4096;

/// Files that may hold anything, by the offset and the bytes of their magic numbers.
const PACKAGINGS: &[(usize, &[u8], &str)] = &[
    (0, b"\x1F\x8B", "a gzip file"),
    (0, b"\x28\xB5\x2F\xFD", "a Zstandard file"),
    (0, b"\xFD7zXZ", "an xz file"),
    (4, b"1AY&SY", "a bzip2 file"),
    (0, b"\x04\x22\x4D\x18", "an LZ4 file"),
    (0, b"PK\x03\x04", "a zip archive"),
    (0, b"7z\xBC\xAF\x27\x1C", "a 7z archive"),
    (0, b"xar!", "a xar archive"),
    (257, b"ustar", "a tar archive"),
];

const STARTS: &[(&[u8], &str)] = &[
    (b"version https://git-lfs", "a Git LFS pointer; fetch the real file with `git lfs pull`"),
    (b"\xFF\xFE", "UTF-16 text; save it as UTF-8"),
    (b"\xFE\xFF", "UTF-16 text; save it as UTF-8"),
    (b"ML\xEFR", "MLIR bytecode, which is a different format from Tile IR bytecode"),
];

const PHRASES: &[(&[&str], &str)] = &[
    (&["__CLANG_OFFLOAD_BUNDLE____START__"], "an offload bundle of texts; `clang-offload-bundler` takes it apart"),
    (&["\x1B["], "text with colour codes; print it again with `--no-color`"),
    (&["#version "], "GLSL source; compile it first, as with `glslang -V`"),
    (&["SV_", "[numthreads", "cbuffer "], "HLSL or Slang source; compile it to SPIR-V first"),
    (&["@vertex", "@fragment", "@compute"], "WGSL source; compile it to SPIR-V first"),
];

/// Phrases by which a text is known even if its first token is at fault.
const TEXTS: &[(&[&str], Format)] = &[
    (&["; ModuleID", "\ntarget triple", "\nsource_filename", "\ndefine ", "\ndeclare "], Format::Llvm),
    (&["cuda_tile.", "entry @"], Format::Tile),
];

/// What stands beside the first of these phrases that the start of a text has.
fn find_phrase<T: Copy>(start: &[u8], phrases: &[(&[&str], T)]) -> Option<T> {
    let start = Some(&start[..start.len().min(SEARCHED_BYTES)]).filter(|start| !start.contains(&0))?;
    let text = format!("\n{}", String::from_utf8_lossy(start));
    phrases.iter().find(|(phrases, _)| phrases.iter().any(|phrase| text.contains(phrase))).map(|&(_, meaning)| meaning)
}

/// The format of a text that does not start as one should.
pub fn faulty_text(start: &[u8]) -> Option<Format> {
    find_phrase(start, TEXTS).filter(|_| guess(start).is_none())
}

/// The diagnostic for a file of no known kind.
pub fn fault(start: &[u8]) -> Diagnostic {
    let message = match guess(start) {
        _ if start.is_empty() => "the file is empty".into(),
        Some(kind) => format!("this seems to be {kind}"),
        None => {
            let magic = &start[..start.len().min(4)];
            format!("this is not SPIR-V, LLVM bitcode or Tile IR: it starts with {magic:02x?}")
        }
    };
    Diagnostic::error(&UNKNOWN_FORMAT, Place::default(), message)
}

/// The diagnostic for a module whose format is not in this build.
pub fn missing_feature(format: Format) -> Diagnostic {
    Diagnostic::error(&UNKNOWN_FORMAT, Place::default(), format!("this irkit was built without the `{format}` feature"))
}

pub fn packaging(start: &[u8]) -> Option<&'static str> {
    let has_magic = |offset, magic| start.get(offset..).is_some_and(|rest: &[u8]| rest.starts_with(magic));
    PACKAGINGS.iter().find(|&&(offset, magic, _)| has_magic(offset, magic)).map(|&(.., name)| name)
}

/// What the file seems to be, and what to do about it.
pub fn guess(start: &[u8]) -> Option<String> {
    if let Some(packaging) = packaging(start) {
        return Some(format!("{packaging}; unpack it first"));
    } else if let Some(&(_, kind)) = STARTS.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Some(kind.into());
    } else if formats::is_other_bitstream(start) {
        return Some("an LLVM bitstream that holds no IR; `irkit dump` shows it".into());
    }
    find_phrase(start, PHRASES).map(String::from)
}
