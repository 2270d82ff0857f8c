//! `info`, `dump` and `cfg`.

#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    irkit_fuzz::each_module(file, |driver, module| {
        _ = driver.info(module);
        _ = driver.dump(module, &mut std::io::sink());
        _ = driver.cfg(module, &Default::default(), &|_| true);
    });
});
