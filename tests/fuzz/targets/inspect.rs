//! `info`, `dump` and `cfg`.

#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    _ = irkit::Input::new("-", file).dump(&Default::default(), &mut std::io::sink());
    irkit_fuzz::each_module(file, |module| {
        _ = module.info();
        _ = module.flow(&Default::default(), |_| true);
    });
});
