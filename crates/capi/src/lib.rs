//! `libirkit_spirv`: the C interface of libspirv's validator, assembler and disassembler, and a few functions of irkit's own.
//!
//! The headers in `assets/` are its documentation. Nothing here is meant for Rust, which has the crate `irkit`.
//!
//! Every exported function has the same contract, which is C's: a pointer is null, or it points to as much as the header
//! says and stays valid during the call. Only `boundary` and `heap` turn such pointers into references.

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
