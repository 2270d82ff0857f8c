//! Reading a module without its bodies.

use irkit_model::Limits;
use irkit_model::llvm::Module;
use irkit_reader::llvm::{self as reader, Error, LazyModule, ModuleEntry, Options};

use crate::input::formats::driver::Encoded;

pub fn entry<'a>(module: &Encoded<'a>) -> Result<ModuleEntry<'a>, Error> {
    match module.position {
        Some(place) => place.entry(module.bytes, &module.limits),
        None => Ok(reader::modules(module.bytes, &module.limits)?.swap_remove(0)),
    }
}

pub fn open<'a>(module: &Encoded<'a>) -> Result<LazyModule<'a>, Error> {
    entry(module)?.open(&Options { limits: module.limits, ..Options::default() })
}

/// How much of a name a listing shows: all of it, unless names overlap so that they add up to far more than the file.
pub fn listed_bytes(module: &Module) -> usize {
    let total: u64 = module.globals.values().iter().map(|global| global.name.len() as u64).sum();
    if total <= Limits::default().item_budget(module.input_size) { usize::MAX } else { Limits::QUOTED_LINE }
}
