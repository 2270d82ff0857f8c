//! Reads LLVM bitcode of every release from 2.6 on.
//!
//! [`read`] gives a whole module, and [`open`] one whose bodies are read on demand. [`modules`] finds each module of a
//! file that has several, [`embedded`] the bitcode in a container, and [`search`] all that a container holds.
//! [`bitstream`] is the layer below, and can be used alone.

pub mod bitstream;

mod attributes;
mod body;
mod constants;
mod container;
mod error;
mod file;
mod globals;
mod instruction;
mod lazy;
mod metadata;
mod module;
mod operands;
mod string_table;
mod types;

use irkit_model::Limits;
use irkit_model::llvm::Module;

pub use crate::Error;
pub use container::{Content, Embedded, Part, embedded, may_hold_bitcode, search};
pub use file::{ModuleEntry, ModulePlace, modules, places};
pub use lazy::LazyModule;

/// How a module is opened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The bounds on the work that it may cause.
    pub limits: Limits,
    /// Reads only the types and the globals, for listing them. Their values and bodies cannot be looked up then.
    pub symbols_only: bool,
}

/// Reads a file that holds one module, with every body.
pub fn read(file: &[u8]) -> Result<Module, Error> {
    open(file)?.load_all()
}

/// Reads a file that holds one module, without any body.
pub fn open(file: &[u8]) -> Result<LazyModule<'_>, Error> {
    let options = Options::default();
    match <[ModuleEntry; 1]>::try_from(modules(file, &options.limits)?) {
        Ok([module]) => module.open(&options),
        Err(modules) => {
            Err(Error::structure(format!("the file holds {} modules, where one is expected", modules.len())))
        }
    }
}
