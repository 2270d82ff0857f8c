//! The parsers of all formats, and the rendering of their errors.

#![no_main]

use irkit::{FileKind, Format, detect};
use irkit_fuzz::irkit;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if !matches!(detect(text), Some(FileKind::Text(Format::Llvm | Format::Tile))) {
        irkit(["assemble - -o -", "assemble --preserve-numeric-ids - -o -"][text.len() % 2], text);
    } else if let Some(module) = irkit("assemble - -o -", text) {
        assert!(irkit("verify -", &module).is_some(), "what is assembled is valid");
    } else {
        irkit(["print -g -", "assemble --no-verify - -o -"][text.len() % 2], text);
    }
});
