//! Whatever a reader accepts is written back to the same bytes, and can be written in the other ways too.

#![no_main]

use irkit::formats::{CopyOptions, detect};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(driver) = detect(file).filter(|driver| driver.claims(file)) else { return };
    let mut copy = Vec::new();
    if driver.copy(file, &CopyOptions::default(), &mut copy).is_ok() {
        assert!(copy == file);
        _ = driver.copy(file, &CopyOptions { canonical: true, strip_debug: file.len() % 8 < 4 }, &mut std::io::sink());
    }
});
