//! Assembly text for the models of `irkit-model`, in the syntax of each format's reference tools.

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;
