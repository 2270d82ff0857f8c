//! CUDA Tile IR as text, in the syntax of `tileirdisasm`.
//!
//! Any module can be printed, valid or not. What does not exist is shown in double angle brackets.

mod attributes;
mod dump;
mod locations;
mod names;
mod numbers;
mod ops;
mod output;
mod printer;

use std::io;

pub use dump::dump;
use irkit_model::tile::{Bodies, Body, Module, OpId};
use irkit_model::{Diagnostic, Limits};
use printer::Printer;

/// How to print a module.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Show source locations, like `tileirdisasm -g`.
    pub locations: bool,
    /// Escape the keys of hints and the name of the producer, which the syntax has bare. Set this for a terminal.
    pub escape_bare_text: bool,
    /// Bounds on the nesting and the length of the text.
    pub limits: Limits,
}

/// Why the text is incomplete.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The module goes past a limit, or has a body that cannot be decoded.
    #[error("{}", .0.message)]
    Module(Box<Diagnostic>),
}

type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Prints a module, or the outline of one. It writes in large pieces, so `out` needs no buffer.
pub fn print(module: &impl Bodies, options: &Options, out: &mut impl io::Write) -> Result {
    Printer::new(module.module(), options, out).module(module)
}

/// The text of some operations of a body, each on one line and without its regions. `ops` must be sorted.
pub fn quote(module: &Module, body: &Body, ops: &[OpId]) -> Vec<String> {
    Printer::new(module, &Options { escape_bare_text: true, ..Options::default() }, &mut io::sink()).quote(body, ops)
}
