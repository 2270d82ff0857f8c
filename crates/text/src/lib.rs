//! Assembly text for the models of `irkit-model`, in the syntax of each format's reference tools.
//!
//! Each format's `print` writes in large pieces, so its destination needs no buffer, and fails with an [`Error`].

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

#[doc(hidden)]
pub mod buffer;
mod error;
#[cfg(any(feature = "llvm", feature = "tile"))]
mod parsing;

pub use error::{Error, TOO_LARGE};
#[cfg(any(feature = "llvm", feature = "tile"))]
pub use parsing::{ParseError, SyntaxError};
