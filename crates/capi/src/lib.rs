//! `libirkit_spirv`, a C library that replaces the validator, assembler and disassembler of SPIRV-Tools' libspirv.
//!
//! Install it with [cargo-c](https://crates.io/crates/cargo-c), by `cargo cinstall --profile capi`. The headers that
//! this installs are its documentation. From Rust, use the crate `irkit` instead; this example only shows the calls
//! that a C program makes.
//!
//! ```
//! # #[cfg(not(feature = "prefixed"))] {
//! # use irkit_spirv as _;
//! # use std::ffi::c_void;
//! # unsafe extern "C" {
//! #     fn spvContextCreate(environment: i32) -> *mut c_void;
//! #     fn spvValidateBinary(context: *mut c_void, words: *const u32, count: usize, out: *mut c_void) -> i32;
//! #     fn spvContextDestroy(context: *mut c_void);
//! # }
//! # const SPV_ENV_UNIVERSAL_1_0: i32 = 0;
//! # const SPV_SUCCESS: i32 = 0;
//! // A header, the capabilities Shader and Linkage, and a memory model make the smallest valid module.
//! let words = [0x0723_0203, 0x0001_0000, 0, 1, 0, 0x0002_0011, 1, 0x0002_0011, 5, 0x0003_000E, 0, 1];
//! unsafe {
//!     let context = spvContextCreate(SPV_ENV_UNIVERSAL_1_0);
//!     assert_eq!(spvValidateBinary(context, words.as_ptr(), words.len(), std::ptr::null_mut()), SPV_SUCCESS);
//!     spvContextDestroy(context);
//! }
//! # }
//! ```
//!
//! Every exported function has C's usual contract: a pointer is either null, or points to as much as the header says and
//! stays valid during the call. Only the modules `boundary` and `heap` turn such pointers into references.

#![cfg(feature = "spirv")]
#![allow(unsafe_code)]
#![deny(clippy::undocumented_unsafe_blocks)]

#[cfg(all(feature = "capi", panic = "abort"))]
compile_error!("a panic would abort the host program: build with `--profile capi`");

/// The name under which a function of libspirv is exported.
#[cfg(not(feature = "prefixed"))]
macro_rules! symbol {
    ($name:literal) => {
        $name
    };
}

#[cfg(feature = "prefixed")]
macro_rules! symbol {
    ($name:literal) => {
        concat!("irkit_", $name)
    };
}

mod boundary;
mod diagnostic;
mod environment;
mod extras;
mod heap;
mod operand_types;
mod options;
mod parse;
mod result;
mod text;
mod validate;
