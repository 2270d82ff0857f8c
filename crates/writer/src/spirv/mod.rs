//! Encodes a SPIR-V module as bytes or words.
//!
//! ```
//! use irkit_model::spirv::{Header, Instruction, Module, Op, Version};
//!
//! let mut module = Module::new(Header::new(Version::new(1, 0)));
//! module.push(Instruction { op: Op::Capability, words: &[1] })?;
//! assert_eq!(irkit_writer::spirv::write_words(&module), [0x0723_0203, 0x0001_0000, 0, 1, 0, 0x0002_0011, 1]);
//! # Ok::<(), irkit_model::spirv::TooLong>(())
//! ```

use irkit_model::spirv::{ByteOrder, Header, Instruction, Module};

/// The module as a file, in the byte order that its header records.
pub fn write(module: &Module) -> Vec<u8> {
    match module.header.byte_order {
        ByteOrder::Little => encode(module, u32::to_le_bytes).into_flattened(),
        ByteOrder::Big => encode(module, u32::to_be_bytes).into_flattened(),
    }
}

/// The module as words, as graphics APIs take them.
pub fn write_words(module: &Module) -> Vec<u32> {
    encode(module, |word| word)
}

fn encode<T>(module: &Module, unit: impl Fn(u32) -> T) -> Vec<T> {
    let Header { version, generator, bound, schema, .. } = module.header;
    let mut out = Vec::with_capacity(module.offsets().last().unwrap_or(0) as usize / 4);
    out.extend([Header::MAGIC, version.0, generator.0, bound, schema].map(&unit));
    for Instruction { op, words } in module.instructions() {
        out.push(unit((words.len() as u32 + 1) << 16 | u32::from(op.0)));
        out.extend(words.iter().copied().map(&unit));
    }
    out
}
