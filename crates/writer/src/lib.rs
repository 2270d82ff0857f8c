//! Writes the models of the crate `irkit-model` as SPIR-V, LLVM bitcode and CUDA Tile IR bytecode.
//!
//! Each format has a function `write`. It encodes from the model alone, so it takes a module that you have read, edited
//! or built. It does not check that the module is valid, which is the job of the crate `irkit-verifier`.
//!
//! ```
//! # #[cfg(feature = "spirv")] {
//! use irkit_model::spirv::{Builder, Op, Version, spec::Capability};
//!
//! let mut builder = Builder::new(Version::new(1, 0));
//! builder.add(Op::Capability, Capability::Shader);
//! let words = irkit_writer::spirv::write_words(&builder.finish().unwrap());
//! assert_eq!(words[5..], [0x0002_0011, 1]);
//! # }
//! ```
//!
//! LLVM and Tile IR also have a function `convert`, which gives a module the forms of another release.
//!
//! The modules `spirv`, `llvm` and `tile` are behind features of those names, which are all on by default.

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

mod error;

pub use error::Error;
