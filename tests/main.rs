//! Tests that tie the crates together. They need no reference tool and no corpus.
//!
//! A fixture is one file, and its snapshot lies beside it. `INSTA_UPDATE=always cargo test` refreshes the snapshots.

#[cfg(feature = "llvm")]
mod llvm;
#[cfg(feature = "spirv")]
mod spirv;
#[cfg(feature = "tile")]
mod tile;

mod any_file;
mod edit_sequences;
mod graphs;
mod prefixes;
pub mod support;
#[cfg(any(feature = "spirv", feature = "llvm", feature = "tile"))]
mod verifiers;
