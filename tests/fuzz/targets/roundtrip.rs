//! Whatever a reader accepts is written back to the same bytes, and can be written in the other ways too.

#![no_main]

use irkit::{CopyOptions, FileKind, Input};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let input = Input::new("-", file);
    let is_binary = matches!(input.kind(), Some(FileKind::Binary(_) | FileKind::Container));
    let mut copy = Vec::new();
    if is_binary && input.copy(&CopyOptions::default(), &irkit::Limits::default(), &mut copy).is_ok() {
        assert!(copy == file);
        _ = input.copy(&CopyOptions { canonical: true, strip_debug: file.len() % 8 < 4 }, &irkit::Limits::default(), &mut std::io::sink());
    }
});
