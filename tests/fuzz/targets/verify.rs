//! The verifiers, and the quoting of what they find.

#![no_main]

use std::sync::LazyLock;

use irkit::formats::VerifyOptions;

const FLAGS: [&str; 4] =
    ["", "--target-env vulkan1.3", "--target-env vulkan1.0 --specialize 0=3", "--target-env opencl2.2"];

static OPTIONS: LazyLock<Vec<VerifyOptions>> =
    LazyLock::new(|| FLAGS.into_iter().filter_map(|flags| VerifyOptions::parse(flags).ok()).collect());

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    irkit_fuzz::each_module(file, |driver, module| {
        let mut report = driver.verify(module, &OPTIONS[file.len() / 4 % OPTIONS.len()]);
        driver.quote(module, &report.diagnostics.iter().map(|diagnostic| diagnostic.place).collect::<Vec<_>>());
        driver.use_friendly_names(module, &mut report.diagnostics);
    });
});
