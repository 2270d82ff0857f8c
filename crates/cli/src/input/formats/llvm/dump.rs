//! `irkit dump` for any LLVM bitstream.

use std::borrow::Cow;
use std::collections::HashMap;

use irkit_model::llvm::NodeKind;
use irkit_model::llvm::bitstream::{AbbreviationId, BlockCode};
use irkit_model::{Format, Limits, excerpt};
use irkit_reader::llvm::bitstream::{Cursor, Entry, Record, Stream};
use irkit_spec::llvm::{BlockInfoCode, ModuleCode, TypeCode};
use irkit_text::buffer::{Output, Text};

use crate::input::formats::driver::{Encoded, Outcome};
use crate::verdict::Origin;

/// How much of a blob is shown.
const BLOB_PREVIEW: usize = 64;

/// `is_2x` says that the block stands in a module of 2.x, where two ids meant something else.
pub fn block_name(code: BlockCode, is_2x: bool) -> Cow<'static, str> {
    match code {
        BlockCode::OLD_TYPES if is_2x => "types".into(),
        BlockCode::OLD_TYPE_NAMES if is_2x => "type-names".into(),
        _ => code.name().map_or_else(|| format!("block {}", code.0).into(), Cow::from),
    }
}

fn record_name(block: BlockCode, code: u32, is_2x: bool) -> Option<&'static str> {
    match block {
        BlockCode::OLD_TYPES if is_2x && code == TypeCode::OLD_STRUCT.0 => Some("struct"),
        BlockCode::OLD_TYPES if is_2x => TypeCode(code).name(),
        BlockCode::OLD_TYPE_NAMES if is_2x => Some("name"),
        // 2.6 and 2.7 each numbered these in a way of their own.
        BlockCode::METADATA | BlockCode::ATTACHMENTS if is_2x && (2..8).contains(&code) => None,
        BlockCode::METADATA => NodeKind::of_record(code).map(|kind| kind.definition().name).or(block.record_name(code)),
        _ => block.record_name(code),
    }
}

/// Whether the header of a block follows the four bytes of a magic number, which each user of the format chooses.
pub fn starts_like_bitstream(start: &[u8]) -> bool {
    let Some(header) = start.get(4..12) else { return false };
    let mut bits = Cursor::new(header);
    let id = AbbreviationId(bits.fixed(2) as u32);
    let _code = bits.vbr(8);
    let id_width = bits.vbr(4);
    let padding = 32u64.checked_sub(bits.position()).map(|count| bits.fixed(count as u32));
    id == AbbreviationId::ENTER && (2..=32).contains(&id_width) && padding == Some(0)
}

/// The names that a stream gives its own blocks and records, in BLOCKINFO.
#[derive(Default)]
struct StatedNames {
    /// The block that the next names are for.
    subject: Option<BlockCode>,
    blocks: HashMap<BlockCode, String>,
    records: HashMap<(BlockCode, u32), String>,
}

impl StatedNames {
    fn note(&mut self, record: &Record) {
        let name = |letters: &[u64]| {
            let letters: Vec<_> = letters.iter().map(|&letter| letter as u8).collect();
            Text::default().printable(&*excerpt(&letters, Limits::QUOTED_NAME)).to_string_lossy()
        };
        match (BlockInfoCode(record.code), &record.operands[..], self.subject) {
            (BlockInfoCode::SET_BLOCK, &[code, ..], _) => self.subject = Some(BlockCode(code as u32)),
            (BlockInfoCode::BLOCK_NAME, letters, Some(block)) => _ = self.blocks.insert(block, name(letters)),
            (BlockInfoCode::RECORD_NAME, &[code, ref letters @ ..], Some(block)) => {
                self.records.insert((block, code as u32), name(letters));
            }
            _ => {}
        }
    }

    fn block(&self, code: BlockCode) -> &str {
        self.blocks.get(&code).map_or("block", String::as_str)
    }

    fn record(&self, block: BlockCode, code: u32) -> Option<&str> {
        self.records.get(&(block, code)).map(String::as_str)
    }
}

pub fn dump(file: &Encoded, out: &mut Output) -> Outcome {
    let mut stream = Stream::of_file(file.bytes, &file.limits)?;
    let base = if let Origin::Stored(start) = file.origin { start } else { 0 };
    // In a stream that holds no IR, only BLOCKINFO means the same.
    let is_ir = Format::detect(file.bytes) == Some(Format::Llvm);
    let is_known = |block| is_ir || block == BlockCode::BLOCKINFO;
    let mut stated = StatedNames::default();
    let mut record = Record::default();
    let mut open = Vec::new();
    let mut has_version = false;
    loop {
        let entry = stream.next(&mut record)?;
        if entry == Entry::End && open.pop().is_none() {
            return Ok(());
        }
        let is_2x = !has_version && open.first() == Some(&BlockCode::MODULE);
        let bit = b'0' + (stream.entry_position() % 8) as u8;
        out.padded(base + u64::from(stream.offset()), 8).put([b'.', bit]).spaces(2 + 2 * open.len());
        match entry {
            Entry::End => _ = out.put("}\n"),
            Entry::Abbreviation => _ = writeln!(out, "define {:?}", stream.last_abbreviation()),
            Entry::Enter(code) => {
                let name = if is_known(code) { block_name(code, is_2x) } else { stated.block(code).into() };
                out.put(&*name).put(" (").number(code.0).put(", ");
                out.number(stream.remaining() / 8).put(" bytes, ").number(stream.id_width()).put("-bit ids) {\n");
                has_version = has_version && !open.is_empty() || code == BlockCode::TYPES;
                open.push(code);
            }
            Entry::Record => {
                has_version |= open == [BlockCode::MODULE] && record.code == ModuleCode::VERSION.0;
                if open.last() == Some(&BlockCode::BLOCKINFO) {
                    stated.note(&record);
                }
                let name = match open.last() {
                    Some(&block) if is_known(block) => record_name(block, record.code, is_2x),
                    Some(&block) => stated.record(block, record.code),
                    None => None,
                };
                out.put(name.unwrap_or("record")).number_after(b" (", record.code).put(")");
                operands(&record, stream.entry_id(), out);
            }
        }
        out.spill()?;
    }
}

fn operands(record: &Record, abbreviation: AbbreviationId, out: &mut Text) {
    for &operand in &record.operands {
        out.number_after(b" ", operand);
    }
    let letters = record.operands.iter().rev().take_while(|operand| (32..127).contains(*operand)).count();
    if letters >= 3 && letters + 2 >= record.operands.len() {
        out.put("  \"");
        for &letter in &record.operands[record.operands.len() - letters..] {
            out.put_if(matches!(letter as u8, b'"' | b'\'' | b'\\'), "\\").push(letter as u8);
        }
        out.put("\"");
    }
    if let Some(blob) = record.blob {
        let shown = blob[..blob.len().min(BLOB_PREVIEW)].escape_ascii();
        write!(out, "  blob of {} bytes \"{shown}\"", blob.len()).put_if(blob.len() > BLOB_PREVIEW, "...");
    }
    if abbreviation != AbbreviationId::PLAIN {
        out.put("  ; abbreviation").number_after(b" ", abbreviation.0);
    }
    out.put("\n");
}
