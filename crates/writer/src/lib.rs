//! Encodes the models of `irkit-model` as binary modules.
//!
//! A writer sees only the model. An untouched module comes out byte for byte, and an edited one comes out correct.

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

mod error;

pub use error::Error;
