//! CUDA Tile IR as text, in the syntax of `tileirdisasm`.
//!
//! Any module that bytecode can hold is printed, valid or not. What does not exist is shown in double angle brackets.

mod attributes;
mod dump;
mod locations;
mod names;
mod numbers;
mod ops;
mod parse;
mod printer;
mod spelling;

use std::io;

pub use dump::dump;
use irkit_model::Limits;
use irkit_model::tile::{Body, FunctionId, Module, OpId, Source};
pub use parse::{is_assembly, parse};
use printer::Printer;

use crate::error::{Error, Result};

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

/// Prints a module, whole or lazily read.
pub fn print(module: &impl Source, options: &Options, out: &mut dyn io::Write) -> Result<(), Error> {
    Printer::new(module.module(), options, Some(out)).module(module, None)
}

/// Prints one function, and decodes no other body.
pub fn print_function(
    module: &impl Source,
    function: FunctionId,
    options: &Options,
    out: &mut dyn io::Write,
) -> Result<(), Error> {
    Printer::new(module.module(), options, Some(out)).module(module, Some(function))
}

/// The text of some operations of a body, each on one line and without its regions. `ops` must be sorted.
pub fn quote(module: &Module, body: &Body, ops: &[OpId]) -> Vec<String> {
    Printer::new(module, &Options { escape_bare_text: true, ..Options::default() }, None).quote(body, ops)
}
