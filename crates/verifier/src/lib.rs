//! Judges the models of `irkit-model`, and reports every independent fault in file order.
//!
//! Each format's `verify` runs a list of [`Pass`]es. Module-level facts are checked first, then each function on its
//! own, on as many threads as [`Settings::threads`] allows.

#![forbid(unsafe_code)]
// Each format uses only a part of what the formats share.
#![cfg_attr(not(all(feature = "spirv", feature = "llvm", feature = "tile")), allow(unused))]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;

mod budget;
mod fault;
mod message;
mod report;
mod settings;
mod sink;

pub use irkit_model::{Diagnostic, Severity};
pub use irkit_spec::Pass;
pub use report::Report;
pub use settings::{Passes, Settings};
