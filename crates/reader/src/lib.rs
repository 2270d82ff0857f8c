//! Reads SPIR-V, LLVM bitcode and CUDA Tile IR bytecode into the models of the crate `irkit-model`.
//!
//! Each format has a function `read`, which takes the bytes of a file. It refuses only what the model cannot represent,
//! with an [`Error`] that says where the damage is. To learn whether a module is valid, use the crate `irkit-verifier`.
//!
//! ```
//! # #[cfg(feature = "spirv")] {
//! use irkit_model::spirv::Op;
//!
//! // These are a header and the instruction `OpCapability Shader`.
//! let words = [0x0723_0203, 0x0001_0000, 0, 1, 0, 0x0002_0011, 1];
//! let module = irkit_reader::spirv::read_words(&words).unwrap();
//! assert_eq!(module.instructions().next().unwrap().op, Op::Capability);
//!
//! let error = irkit_reader::spirv::read_words(&words[..6]).unwrap_err();
//! assert_eq!(error.kind(), irkit_reader::ErrorKind::Framing);
//! # }
//! ```
//!
//! LLVM and Tile IR also have a `LazyModule`, which reads a function's body only when you ask for it.
//!
//! The modules `spirv`, `llvm` and `tile` are behind features of those names, which are all on by default.
//! The feature `object` lets `llvm::search` find modules in archives, object files and compressed data.

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

mod error;

pub use error::{Error, ErrorKind};
