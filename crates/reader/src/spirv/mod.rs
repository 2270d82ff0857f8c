//! Reads SPIR-V from bytes or words, in either byte order.
//!
//! [`read`] and [`read_words`] give a whole module; [`Stream`] gives one instruction at a time. Both keep unknown
//! opcodes, and leave it to [`Instruction::visit_operands`](irkit_model::spirv::Instruction::visit_operands) to decode
//! operands on demand.
//!
//! ```
//! use irkit_model::spirv::Op;
//!
//! let words = [0x0723_0203, 0x0001_0000, 0, 1, 0, 0x0002_0011, 1];
//! let module = irkit_reader::spirv::read_words(&words)?;
//! assert_eq!(module.instructions().next().unwrap().op, Op::Capability);
//! # Ok::<(), irkit_reader::spirv::Error>(())
//! ```

mod damage;
mod parser;
mod stream;

pub use crate::Error;
use irkit_model::spirv::Module;
pub use stream::Stream;

/// Reads a module. If `bytes` is aligned to four and in this machine's order, the module borrows it.
pub fn read(bytes: &[u8]) -> Result<Module<'_>, Error> {
    whole(Stream::new(bytes)?)
}

/// Reads a module from words, as graphics APIs pass them.
pub fn read_words(words: &[u32]) -> Result<Module<'_>, Error> {
    whole(Stream::from_words(words)?)
}

fn whole(stream: Stream<'_>) -> Result<Module<'_>, Error> {
    let (module, damage) = stream.into_module();
    damage.map_or(Ok(module), Err)
}
