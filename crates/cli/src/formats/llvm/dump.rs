//! `irkit dump` for bitcode.

use std::borrow::Cow;

use irkit_model::Limits;
use irkit_model::llvm::NodeKind;
use irkit_model::llvm::bitstream::{AbbreviationId, BlockCode};
use irkit_reader::llvm::bitstream::{Entry, Record, Stream};
use irkit_spec::llvm::{ModuleCode, TypeCode};
use irkit_text::buffer::{Output, Text};

use crate::Failure;
use crate::formats::Member;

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

pub fn dump(member: &Member, out: &mut Output) -> Result<(), Failure> {
    // The first module of a file stands for the whole stream.
    if member.index > 0 {
        return Ok(());
    }
    let mut stream = Stream::of_file(member.bytes, &Limits::default()).map_err(Failure::invalid)?;
    let (mut record, mut open, mut has_version) = (Record::default(), Vec::new(), false);
    loop {
        let entry = stream.next(&mut record).map_err(Failure::invalid)?;
        if entry == Entry::End && open.pop().is_none() {
            return Ok(());
        }
        let is_2x = !has_version && open.first() == Some(&BlockCode::MODULE);
        let bit = b'0' + (stream.entry_position() % 8) as u8;
        out.padded(member.offset + u64::from(stream.offset()), 8).put([b'.', bit]).spaces(2 + 2 * open.len());
        match entry {
            Entry::End => _ = out.put("}\n"),
            Entry::Abbreviation => _ = writeln!(out, "define {:?}", stream.last_abbreviation()),
            Entry::Enter(code) => {
                out.put(&*block_name(code, is_2x)).put(" (").number(code.0).put(", ");
                out.number(stream.remaining() / 8).put(" bytes, ").number(stream.id_width()).put("-bit ids) {\n");
                has_version = has_version && !open.is_empty() || code == BlockCode::TYPES;
                open.push(code);
            }
            Entry::Record => {
                has_version |= open == [BlockCode::MODULE] && record.code == ModuleCode::VERSION.0;
                let name = open.last().and_then(|&block| record_name(block, record.code, is_2x));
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
