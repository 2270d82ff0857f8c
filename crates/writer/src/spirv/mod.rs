//! Encodes a SPIR-V module as bytes or words.
//!
//! ```
//! use irkit_model::spirv::{Header, Instruction, Module, Op, Version};
//!
//! let mut module = Module::new(Header::new(Version::new(1, 0)));
//! module.push(Instruction { op: Op::Capability, words: &[1] })?;
//! assert_eq!(irkit_writer::spirv::write_words(&module), [0x0723_0203, 0x0001_0000, 0, 1, 0, 0x0002_0011, 1]);
//! # Ok::<(), irkit_model::EditError>(())
//! ```

use std::io;

use irkit_model::spirv::{ByteOrder, Header, Instruction, Module};

/// The module as a file, in the byte order that its header records.
pub fn write(module: &Module) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(length(module) * 4);
    // A vector takes all that it is given.
    _ = write_to(module, &mut bytes);
    bytes
}

/// Like [`write()`], in large pieces.
pub fn write_to(module: &Module, out: &mut dyn io::Write) -> io::Result<()> {
    const PIECE_WORDS: usize = 16 << 10;
    let swaps = (module.header.byte_order == ByteOrder::Big) != cfg!(target_endian = "big");
    let mut flush = |words: &mut [u32]| {
        if swaps {
            words.iter_mut().for_each(|word| *word = word.swap_bytes());
        }
        out.write_all(bytemuck::cast_slice(words))
    };
    let mut pending = Vec::from(header(module));
    for instruction in module.instructions() {
        encode(instruction, &mut pending);
        // A file system takes whole pieces faster.
        let whole = pending.len() / PIECE_WORDS * PIECE_WORDS;
        if whole > 0 {
            flush(&mut pending[..whole])?;
            pending.drain(..whole);
        }
    }
    flush(&mut pending)
}

/// The module as words, as graphics APIs take them.
pub fn write_words(module: &Module) -> Vec<u32> {
    let mut words = Vec::with_capacity(length(module));
    words.extend(header(module));
    module.instructions().for_each(|instruction| encode(instruction, &mut words));
    words
}

fn length(module: &Module) -> usize {
    module.offsets().last().unwrap_or(0) as usize / 4
}

fn header(module: &Module) -> [u32; Header::WORDS] {
    let Header { version, generator, bound, schema, .. } = module.header;
    [Header::MAGIC, version.0, generator.0, bound, schema]
}

#[inline]
fn encode(Instruction { op, words }: Instruction, out: &mut Vec<u32>) {
    out.push((words.len() as u32 + 1) << 16 | u32::from(op.0));
    out.extend(words.iter().copied());
}
