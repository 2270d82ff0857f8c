//! Saying what a file seems to be when it is in none of the formats.

use irkit_model::{Diagnostic, Format, Level, Place, Rule};

pub(crate) static UNKNOWN_FORMAT: Rule = Rule::new(
    "input/unknown-format",
    Level::Unchecked,
    "A file starts with the magic number of SPIR-V, LLVM bitcode or Tile IR, or is a container of such modules.",
    "SPIR-V 2.3 Physical Layout; LLVM Bitcode File Format, Magic Numbers; Tile IR Binary Format",
);

const STARTS: &[(&[u8], &str)] = &[
    (b"\x1F\x8B", "a gzip file; decompress it first"),
    (b"\x28\xB5\x2F\xFD", "a Zstandard file; decompress it first"),
    (b"\xFD7zXZ", "an xz file; decompress it first"),
    (b"PK\x03\x04", "a zip archive; unpack it first"),
    (b"version https://git-lfs", "a Git LFS pointer; fetch the real file with `git lfs pull`"),
    (b"\xFF\xFE", "UTF-16 text; save it as UTF-8"),
    (b"\xFE\xFF", "UTF-16 text; save it as UTF-8"),
    (b"ML\xEFR", "MLIR bytecode, which is a different format from Tile IR bytecode"),
];

const PHRASES: &[(&[&str], &str)] = &[
    (&["#version "], "GLSL source; compile it first, as with `glslang -V`"),
    (
        &["; ModuleID", "target triple", "source_filename", "\ndefine ", "\ndeclare "],
        "LLVM IR text; `llvm-as` makes bitcode of it",
    ),
    (&["cuda_tile.", "entry @"], "Tile IR text; only its bytecode can be read"),
    (&["SV_", "[numthreads", "cbuffer "], "HLSL or Slang source; compile it to SPIR-V first"),
    (&["@vertex", "@fragment", "@compute"], "WGSL source; compile it to SPIR-V first"),
];

/// The diagnostic for a file that no driver claims.
pub(crate) fn unknown_format(file: &[u8]) -> Diagnostic {
    let message = match (file, Format::detect(file), guess(file)) {
        ([], ..) => "the file is empty".into(),
        (_, Some(format), _) => format!("this irkit was built without the `{format}` feature"),
        (.., Some(kind)) => format!("this seems to be {kind}"),
        _ => format!("this is not SPIR-V, LLVM bitcode or Tile IR: it starts with {:02x?}", &file[..file.len().min(4)]),
    };
    Diagnostic::error(&UNKNOWN_FORMAT, Place::default(), message)
}

pub(super) fn guess(file: &[u8]) -> Option<&'static str> {
    let start = &file[..file.len().min(super::SNIFFED_BYTES)];
    let text = (!start.contains(&0)).then(|| format!("\n{}", String::from_utf8_lossy(start)));
    STARTS.iter().find(|(magic, _)| file.starts_with(magic)).map(|row| row.1).or_else(|| {
        let text = text?;
        PHRASES.iter().find(|(phrases, _)| phrases.iter().any(|phrase| text.contains(phrase))).map(|row| row.1)
    })
}
