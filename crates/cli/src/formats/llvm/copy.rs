//! `irkit copy` for bitcode.

use irkit_model::llvm::{Source, Stripped};
use irkit_model::{Diagnostic, Limits};
use irkit_reader::llvm as reader;
use irkit_writer::llvm as writer;

use crate::Failure;

/// Encodes each bitstream of a file anew. What a container has around them stays as it is.
pub fn exact(file: &[u8]) -> Result<Vec<u8>, Failure> {
    let mut container = Vec::new();
    for part in reader::embedded(file, &Limits::default()).map_err(Failure::invalid)? {
        let tree = reader::bitstream::read_tree(part.bytes, &Limits::default()).map_err(|error| {
            let mut fault = Diagnostic::from(error);
            fault.place.offset += part.offset;
            Failure::invalid(fault)
        })?;
        let written = writer::write_tree(&tree).map_err(Failure::invalid)?;
        if part.name.is_none() {
            return Ok(written);
        } else if container.is_empty() {
            container = file.to_vec();
        }
        container.splice(part.offset as usize..part.offset as usize + part.bytes.len(), written);
    }
    if container.is_empty() { Err(Failure::Usage("the container holds no bitcode".into())) } else { Ok(container) }
}

pub fn canonical(file: &[u8], strips_debug_info: bool) -> Result<Vec<u8>, Failure> {
    super::require_bare(file, "--canonical and --strip-debug change sizes, so they take")?;
    let options = reader::Options::default();
    let mut modules: Vec<Box<dyn Source>> = Vec::new();
    for entry in reader::modules(file, &options.limits).map_err(Failure::invalid)? {
        let lazy = entry.open(&options).map_err(Failure::invalid)?;
        modules.push(if strips_debug_info { Box::new(Stripped::new(lazy)) } else { Box::new(lazy) });
    }
    let sources: Vec<_> = modules.iter().map(Box::as_ref).collect();
    writer::write_all(&sources, writer::Options { drop_unused: strips_debug_info }).map_err(Failure::invalid)
}
