//! From any file to a rendered report: SPIR-V, LLVM bitcode and CUDA Tile IR, alone or in containers.
//!
//! ```no_run
//! let verdict = irkit::Input::open("libfoo.rlib")?.verify(&irkit::VerifyOptions::default())?;
//! if !verdict.is_valid() {
//!     eprint!("{}", irkit::report::text(&verdict, irkit::report::Style::Plain));
//! }
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! An [`Input`] is a file, a [`Member`] one of its modules, and a [`Verdict`] all that was found in it. [`report`]
//! renders a verdict as text, JSON or SARIF. The crates that do the work are re-exported under their short names.
//!
//! The features `spirv`, `llvm` and `tile` each add a format. `cli` adds the command, which is written on this same
//! interface. All four are on by default.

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
