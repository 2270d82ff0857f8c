//! The `irkit` command as a function: [`run`] takes a command line and its streams.
//!
//! To work with modules from Rust, use `irkit-reader`, `irkit-verifier`, `irkit-writer` and `irkit-text` instead.

mod commands;
mod console;
mod contents;
mod failure;
mod report;

pub use commands::run;
pub use console::{Console, Status, Stream};

// The project's own tasks and fuzz targets work beneath the command line. None of this is a stable API.
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub use {console::printable, failure::Failure};
