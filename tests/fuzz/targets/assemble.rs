//! The SPIR-V assembler, and the rendering of its errors.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    irkit_fuzz::irkit(["assemble - -o -", "assemble --preserve-numeric-ids - -o -"][text.len() % 2], text);
});
