//! Verifies, prints and rewrites any file of SPIR-V, LLVM bitcode or CUDA Tile IR, whether binary, text or an archive.
//!
//! This crate is the command `irkit`, and all that the command does as a library.
//!
//! ```
//! # #[cfg(feature = "llvm")] {
//! use irkit::{Input, VerifyOptions, report};
//!
//! // `Input::open` takes a path instead.
//! let input = Input::new("twice.ll", b"define i32 @twice(i32 %x) { %y = fadd i32 %x, %x  ret i32 %y }");
//! let verdict = input.verify(&VerifyOptions::default()).unwrap();
//! assert!(!verdict.is_valid());
//! assert!(report::text(&verdict, report::Style::Plain).starts_with("error[llvm/instruction/type]"));
//! # }
//! ```
//!
//! An [`Input`] is a file, a [`Member`] is one of its modules, and a [`Verdict`] is all that was found in it.
//! [`report`] renders a verdict as text, JSON or SARIF. To work on a module itself, use the crates that are re-exported
//! as [`model`], [`reader`], [`writer`], [`verifier`], [`text`] and [`spec`].
//!
//! The features `spirv`, `llvm` and `tile` each add a format, `edit` adds SPIR-V's editor, and `cli` adds the command.
//! All are on by default.

#![forbid(unsafe_code)]
// A build without any format can only say which feature a file needs.
#![cfg_attr(not(any(feature = "spirv", feature = "llvm", feature = "tile")), allow(unused))]

pub mod report;
pub mod rules;

#[cfg(feature = "cli")]
mod command;
mod error;
mod input;
mod options;
#[cfg(feature = "spirv")]
mod profiles;
mod verdict;
mod views;

#[cfg(feature = "cli")]
pub use command::{Console, Status, Stream, run, verify_options};
pub use error::Error;
#[cfg(any(feature = "spirv", feature = "llvm", feature = "tile"))]
pub use input::Module;
#[cfg(feature = "spirv")]
pub use input::verify_pipeline;
pub use input::{Converted, FileKind, Input, Member, detect};
pub use irkit_model::{self as model, Diagnostic, Format, Limits};
pub use irkit_reader as reader;
pub use irkit_spec as spec;
pub use irkit_text as text;
pub use irkit_verifier::{self as verifier, Report};
pub use irkit_writer as writer;
pub use options::{AssembleOptions, CopyOptions, PrintOptions, Target, UnknownTarget, VerifyOptions};
#[cfg(feature = "spirv")]
pub use profiles::{NoSuchProfile, ProfileError, Profiles};
pub use verdict::{ModuleVerdict, Origin, Quote, Verdict};
pub use views::{Block, Flow, FlowGraph, Function, Info};
