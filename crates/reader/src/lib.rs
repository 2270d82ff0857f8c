//! Reads binary modules into the models of `irkit-model`.
//!
//! A reader refuses only what it cannot represent. Whether a module is valid is the question of `irkit-verifier`.

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

mod error;

pub use error::{Error, ErrorKind};
