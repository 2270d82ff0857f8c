//! The `irkit` command as a function, and the format-neutral layer beneath it.
//!
//! To work with modules from Rust, use `irkit-reader`, `irkit-verifier`, `irkit-writer` and `irkit-text` instead.

mod commands;
mod console;
mod contents;
mod failure;
pub mod files;
pub mod formats;
pub mod judge;
mod report;

pub use commands::run;
pub use console::{Console, Status, Stream, printable};
pub use failure::Failure;
