//! Checks SPIR-V, LLVM and CUDA Tile IR modules against the rules of their formats.
//!
//! Use it in place of `spirv-val`, LLVM's verifier or `tileirdisasm`. Each format has a function `verify`, which takes a
//! module from the crate `irkit-reader` or from a builder of `irkit-model`. The [`Report`] has every independent fault
//! in file order, each with its rule and its place.
//!
//! ```
//! # #[cfg(feature = "spirv")] {
//! use irkit_model::spirv::spec::{AddressingModel, Capability, MemoryModel};
//! use irkit_model::spirv::{Builder, Op, Version};
//!
//! let mut builder = Builder::new(Version::new(1, 0));
//! builder.add(Op::Capability, Capability::Shader);
//! builder.add(Op::Capability, Capability::Linkage);
//! builder.add(Op::MemoryModel, (AddressingModel::Logical, MemoryModel::GLSL450));
//! builder.ty(Op::TypeFloat, 64);
//!
//! let report = irkit_verifier::spirv::verify(&builder.finish().unwrap(), &Default::default());
//! assert!(!report.is_valid());
//! assert!(report.diagnostics[0].message.contains("Float64"));
//! # }
//! ```
//!
//! [`Settings`] choose which [`Pass`]es run, which rules are muted, and how many threads check the functions.
//!
//! The modules `spirv`, `llvm` and `tile` are behind features of those names, which are all on by default.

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
