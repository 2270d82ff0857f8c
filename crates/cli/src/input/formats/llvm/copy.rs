//! `irkit copy` for bitcode.

use irkit_model::llvm::{Source, Stripped};
use irkit_reader::llvm as reader;
use irkit_writer::llvm as writer;

use crate::input::formats::driver::{Encoded, Failure, Outcome};

/// Encodes the bitstream anew, with every choice that its writer made.
pub fn exact(file: &Encoded) -> Outcome<Vec<u8>> {
    let tree = reader::bitstream::read_tree(file.bytes, &file.limits)?;
    writer::write_tree(&tree).map_err(Failure::invalid)
}

pub fn canonical(file: &Encoded, strips_debug_info: bool) -> Outcome<Vec<u8>> {
    let options = reader::Options { limits: file.limits, ..reader::Options::default() };
    let mut modules: Vec<Box<dyn Source>> = Vec::new();
    for entry in reader::modules(file.bytes, &options.limits).map_err(Failure::invalid)? {
        let lazy = entry.open(&options).map_err(Failure::invalid)?;
        modules.push(if strips_debug_info { Box::new(Stripped::new(lazy)) } else { Box::new(lazy) });
    }
    let sources: Vec<_> = modules.iter().map(Box::as_ref).collect();
    writer::write_all(&sources, writer::Options { drop_unused: strips_debug_info }).map_err(Failure::invalid)
}
