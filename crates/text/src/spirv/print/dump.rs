//! Each instruction's offset and words, beside its text.

use std::io::Write;

use irkit_model::Limits;
use irkit_model::spirv::{ByteOrder, Header, Module};

use super::{Disassembler, PrintOptions, text_budget};
use crate::buffer::{Output, hex_word};
use crate::error::Error;

const WORDS_PER_LINE: usize = 4;
const BYTES_PER_LINE: u64 = 4 * WORDS_PER_LINE as u64;
/// The width of an offset with its colon, and of a word with the space before it.
const COLUMN: usize = 9;
/// The offset, the words, and two spaces before the text.
const LINE: usize = COLUMN * (1 + WORDS_PER_LINE) + 2;

/// What follows the last instruction that could be read.
#[derive(Clone, Copy, Debug)]
pub struct Damage<'a> {
    /// Where it starts in the file.
    pub offset: u64,
    /// The file from there on.
    pub bytes: &'a [u8],
}

/// Lists the header and the instructions of a module, and then the first words of any `damage`.
pub fn dump(module: &Module, damage: Option<Damage>, limits: &Limits, out: &mut dyn Write) -> Result<(), Error> {
    let options = PrintOptions { raw_ids: true, no_indent: true, escape_controls: true, ..PrintOptions::default() };
    let disassembler = Disassembler { one_line: true, ..Disassembler::new(module, &options) };
    let Header { byte_order, version, generator, bound, schema } = module.header;
    Output::with(out, text_budget(module, limits), |out| {
        let tool = generator.name().unwrap_or("unknown");
        let header = [
            (Header::MAGIC, format_args!("magic{}", if byte_order == ByteOrder::Big { ", big-endian" } else { "" })),
            (version.0, format_args!("version {version}")),
            (generator.0, format_args!("generator {tool}, version {}", generator.version())),
            (bound, format_args!("bound {bound}")),
            (schema, format_args!("schema")),
        ];
        for ((word, meaning), offset) in header.into_iter().zip((0..).step_by(4)) {
            writeln!(out.put(line(offset, [word])), "; {meaning}");
        }
        for (instruction, offset) in module.instructions().zip(module.offsets()) {
            let head = (instruction.words.len() as u32 + 1) << 16 | u32::from(instruction.op.0);
            let (first, rest) = instruction.words.split_at(instruction.words.len().min(WORDS_PER_LINE - 1));
            disassembler.print_leniently(instruction, out.put(line(offset, [head].iter().chain(first).copied())));
            out.put("\n");
            let ((whole, last), mut offset) = (rest.as_chunks::<WORDS_PER_LINE>(), offset + BYTES_PER_LINE);
            for &words in whole {
                further_line(offset, &words, out)?;
                offset += BYTES_PER_LINE;
            }
            if !last.is_empty() {
                further_line(offset, last, out)?;
            }
            out.spill()?;
        }
        if let Some(Damage { offset, bytes }) = damage {
            let read = if byte_order == ByteOrder::Big { u32::from_be_bytes } else { u32::from_le_bytes };
            if bytes.len() >= size_of::<u32>() {
                out.put(line(offset, bytes.as_chunks().0.iter().copied().map(read))).put("; damaged\n");
            }
        }
        Ok(())
    })
}

/// A line that has only words.
#[inline(always)]
fn further_line(offset: u64, words: &[u32], out: &mut Output) -> Result<(), Error> {
    out.put_first(COLUMN * (1 + words.len()), &line(offset, words.iter().copied())).put("\n");
    out.spill()
}

/// The offset and as many words as fit on a line, padded with spaces.
#[inline(always)]
fn line(offset: u64, words: impl IntoIterator<Item = u32>) -> [u8; LINE] {
    let mut line = [b' '; LINE];
    let [start, columns @ ..] = line.as_chunks_mut::<COLUMN>().0 else { return line };
    start[..8].copy_from_slice(&hex_word(offset as u32, b'a'));
    start[8] = b':';
    columns.iter_mut().zip(words).for_each(|(column, word)| column[1..].copy_from_slice(&hex_word(word, b'a')));
    line
}
