//! The verifiers, and the reports of what they find.

#![no_main]

use std::sync::LazyLock;

use irkit::{Input, VerifyOptions, report};

const FLAGS: [&str; 4] =
    ["", "--target-env vulkan1.3", "--target-env vulkan1.0 --specialize 0=3", "--target-env opencl2.2"];

static OPTIONS: LazyLock<Vec<VerifyOptions>> = LazyLock::new(|| {
    FLAGS.into_iter().filter_map(|flags| irkit::verify_options(flags.split_whitespace()).ok()).collect()
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let verdict = Input::new("-", file).verify(&OPTIONS[file.len() / 4 % OPTIONS.len()]).unwrap();
    _ = (report::text(&verdict, report::Style::Plain), report::sarif([&verdict]));
});
