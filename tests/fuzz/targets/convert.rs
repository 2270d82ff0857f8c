//! What `convert` writes can be read again.

#![no_main]

use irkit::formats::{CopyOptions, detect};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(driver) = detect(file) else { return };
    for converted in
        ["llvm22", "tile13.1", "tile13.4"].into_iter().filter_map(|target| driver.convert(file, target).ok())
    {
        driver.copy(&converted.bytes, &CopyOptions::default(), &mut std::io::sink()).unwrap();
    }
});
