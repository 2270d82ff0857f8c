//! The printers.

#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let is_spirv = file.starts_with(b"\x03\x02\x23\x07");
    let flags = if is_spirv { "--comment --nested-indent --reorder-blocks --handle-unknown-opcodes" } else { "-g" };
    irkit_fuzz::irkit(&format!("print {flags} -"), file);
});
