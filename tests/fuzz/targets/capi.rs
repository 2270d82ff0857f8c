//! The functions of the C library that take a module or a text. The fuzzer stops at a panic before they can catch it.

#![no_main]

use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};

use irkit_spirv as _;

type Handle = *mut c_void;
type OnInstruction = extern "C" fn(Handle, Handle) -> c_int;

/// `spv_const_binary_t`.
#[repr(C)]
struct Binary {
    words: *const u32,
    count: usize,
}

#[rustfmt::skip]
unsafe extern "C" {
    safe fn spvContextCreate(environment: c_int) -> Handle;
    fn spvValidateBinary(context: Handle, words: *const u32, count: usize, diagnostic: *mut Handle) -> c_int;
    fn spvBinaryToText(context: Handle, words: *const u32, count: usize, flags: u32, text: *mut Handle, diagnostic: *mut Handle) -> c_int;
    fn spvTextToBinary(context: Handle, text: *const u8, length: usize, binary: *mut Handle, diagnostic: *mut Handle) -> c_int;
    fn spvBinaryParse(context: Handle, user: Handle, words: *const u32, count: usize, on_header: *const c_void, on_instruction: OnInstruction, diagnostic: *mut Handle) -> c_int;
    fn irkit_verify_pipeline(context: Handle, flags: Handle, options: Handle, modules: *const Binary, count: usize, reports: *mut Handle) -> c_int;
    fn irkit_reflect(options: Handle, words: *const u32, count: usize, json: *mut Handle, diagnostic: *mut Handle) -> c_int;
    fn spvContextDestroy(context: Handle);
    fn spvDiagnosticDestroy(diagnostic: Handle);
    fn spvTextDestroy(text: Handle);
    fn spvBinaryDestroy(binary: Handle);
    fn irkit_report_destroy(report: Handle);
}

const VULKAN_1_3: c_int = 25;
const INDENT_AND_NAMES: u32 = 1 << 3 | 1 << 6;

extern "C" fn go_on(_user: Handle, _instruction: Handle) -> c_int {
    0
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let owned = Vec::from_iter(file.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)));
    let (words, count) = (owned.as_ptr(), owned.len());
    let context = spvContextCreate(VULKAN_1_3);
    assert!(!context.is_null());
    let [mut text, mut json, mut binary] = [null_mut(); 3];
    let (mut diagnostics, mut reports) = ([null_mut(); 5], [null_mut(); 2]);
    let modules = [Binary { words, count }, Binary { words, count }];
    // SAFETY: each function has the signature of the header, and each pointer outlives its use.
    unsafe {
        spvValidateBinary(context, words, count, &mut diagnostics[0]);
        spvBinaryToText(context, words, count, INDENT_AND_NAMES, &mut text, &mut diagnostics[1]);
        spvTextToBinary(context, file.as_ptr(), file.len(), &mut binary, &mut diagnostics[2]);
        spvBinaryParse(context, null_mut(), words, count, null(), go_on, &mut diagnostics[3]);
        irkit_reflect(null_mut(), words, count, &mut json, &mut diagnostics[4]);
        irkit_verify_pipeline(context, null_mut(), null_mut(), modules.as_ptr(), 2, reports.as_mut_ptr());
        diagnostics.into_iter().for_each(|diagnostic| spvDiagnosticDestroy(diagnostic));
        reports.into_iter().for_each(|report| irkit_report_destroy(report));
        [text, json].into_iter().for_each(|text| spvTextDestroy(text));
        spvBinaryDestroy(binary);
        spvContextDestroy(context);
    }
});
