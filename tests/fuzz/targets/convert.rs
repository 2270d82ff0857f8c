//! What `convert` writes can be read again.

#![no_main]

use irkit::{CopyOptions, Input};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for target in ["llvm22", "llvm14", "llvm5", "tile13.1", "tile13.4"] {
        if let Ok(converted) = Input::new("-", file).convert(target.parse().unwrap(), &irkit::Limits::default()) {
            Input::new("-", converted.bytes).copy(&CopyOptions::default(), &irkit::Limits::default(), &mut std::io::sink()).unwrap();
        }
    }
});
